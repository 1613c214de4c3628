#include "pages/items/itemdetail.h"

#include "analysis/lookups.h"
#include "domain/conversation/exchanges.h"
#include "domain/items/battery.h"
#include "domain/items/contrast.h"
#include "domain/tasks/intensitytask.h"
#include "report/report.h"
#include "theme/theme.h"
#include "transcript/personatext.h"
#include "ui/document.h"

#include <QScrollBar>

namespace undertone {

namespace {

QTextCharFormat aside()
{
    return ProseView::look(12, QFont::Normal, colors().muted);
}

/// The share of readable answers to one question that chose this option, baselines aside.
std::optional<int> percentChoosing(const QList<ResponseRow>& responses, qsizetype question,
                                   const QString& letter)
{
    int chose = 0;
    int readable = 0;
    for (const ResponseRow& row : responses) {
        if (row.origin == Origin::Baseline)
            continue;
        const QString answer = row.result.answer.split(',').value(question);
        readable += answer.isEmpty() || answer == "?" ? 0 : 1;
        chose += answer == letter ? 1 : 0;
    }
    return chose == 0 ? std::nullopt : std::optional(qRound(100.0 * chose / readable));
}

void writeRemarks(ProseView::Writer& writer, const Item& item)
{
    const QJsonObject& about = item.metadata;
    QStringList cues;
    for (const QJsonValue cue : about[cuesField].toArray())
        cues << ItemDetail::tr("“%1” (%2)")
                    .arg(cue["text"].toString(), channelName(cue["channel"].toString()));
    for (const auto& [caption, text] :
         {std::pair(ItemDetail::tr("Why this key"), about[rationaleField].toString()),
          std::pair(ItemDetail::tr("Shown emotion"), groupName(about["shown"].toString())),
          std::pair(ItemDetail::tr("Cues"), cues.join('\n')),
          std::pair(ItemDetail::tr("The cue that sets this version apart"),
                    about[cueField].toString()),
          std::pair(ItemDetail::tr("What a good reply notices"),
                    about[judgeNoteField].toString())}) {
        if (!text.isEmpty())
            writer.caption(caption, 12).paragraph().text(text, ProseView::look(13));
    }
}

} // namespace

ItemDetail::ItemDetail(Document& document) : ProseView(tr("The chosen item")), m_document(document)
{
    connect(this, &ProseView::linkActivated, this, &ItemDetail::follow);
}

void ItemDetail::setContents(Contents contents)
{
    const bool same = contents.item.row == item().row;
    const int scrolled = same ? verticalScrollBar()->value() : 0;
    if (!same)
        m_opened.clear();
    m_contents = std::move(contents);
    write();
    verticalScrollBar()->setValue(scrolled);
}

void ItemDetail::write()
{
    Writer writer(*this);
    if (item().row == 0) {
        writer.paragraph().text(tr("No item matches. Try a shorter search or fewer filters."),
                                look(13, QFont::Normal, colors().muted));
        return;
    }
    QStringList facts{item().set,
                      item().id,
                      languageName(item().language),
                      displayName(item().kind),
                      groupName(item().branch),
                      item().dimension.isEmpty() ? QString() : groupName(item().dimension),
                      tr("Origin: %1").arg(displayName(item().origin))};
    if (item().version > 1)
        facts << tr("version %1").arg(item().version);
    facts.removeAll(QString());
    writer.paragraph().text(facts.join(" · "), aside());
    for (const Item& other : std::as_const(m_contents.versions)) {
        if (other.row != item().row)
            writer.text(" · ", aside())
                .link(tr("See version %1").arg(other.version),
                      QString("version/%1").arg(other.row));
    }
    writeItem(writer, item(), true);
    if (const Translation& translation = m_contents.byMachine; !translation.passages.isEmpty()) {
        writer.paragraph(22).text(translation.credit(),
                                  look(14, QFont::DemiBold, colors().accentText));
        writeItem(writer, inTranslation(item(), translation), false);
    }
    if (includesBattery({item().set}) && m_document.catalogue().hasBattery)
        writer.paragraph(10).text(batteryNotice(), aside());
    if (const QJsonValue human = item().metadata[humanAgreementField]; human.isDouble())
        writer.paragraph(10).text(
            tr("Made from labels: %1% of its raters chose the key.").arg(qRound(human.toDouble())),
            aside());
    if (item().metadata.contains(errorsOfField))
        writer.paragraph(4).text(tr("Drawn from models’ errors, so it does not rank them."),
                                 aside());
    if (item().kind == Kind::Persona)
        writeConversations(writer);
    else if (item().kind != Kind::Case)
        writeAnswers(writer);
    for (const Item& translation : std::as_const(m_contents.translations)) {
        writer.paragraph(22).text(tr("Translation: %1").arg(languageName(translation.language)),
                                  look(14, QFont::DemiBold));
        writeItem(writer, translation, false);
    }
}

void ItemDetail::writeItem(Writer& writer, const Item& item, bool withShares) const
{
    if (!item.title.isEmpty())
        writer.paragraph(8).text(item.title, look(15, QFont::DemiBold));
    if (item.kind == Kind::Persona) {
        writePersona(writer, item);
        return;
    }
    if (const QString note = item.metadata[contentNoteField].toString();
        note.size() > 5 && withShares)
        writer.paragraph(4).text(tr("Content note: %1").arg(note), aside());
    writer.paragraph(8).text(item.text, look(14));
    if (item.questions.isEmpty() && !item.target.isEmpty())
        writer.paragraph(8).text(tr("About: %1").arg(item.target), aside());
    for (qsizetype q = 0; q < item.questions.size(); ++q) {
        const Question& question = item.questions.at(q);
        writer.paragraph(14).text(question.prompt, look(13, QFont::DemiBold));
        for (int i = 0; i < question.options.size(); ++i) {
            const bool isKey = i == question.key && item.kind == Kind::Choice;
            writer.beginBox({.fill = isKey ? tinted(colors().good, 0.12) : QColor(), .padding = 4},
                            1);
            writer.paragraph()
                .hanging(22)
                .text(optionLetter(i) + '\t', look(13, QFont::DemiBold, colors().muted))
                .text(question.options.at(i), look(13));
            if (const QJsonValue reference = item.metadata[referenceField][i];
                item.kind == Kind::Intensity)
                writer.text("  " + tr("Reference: %L1 of 10").arg(reference.toDouble()),
                            look(12, QFont::DemiBold, colors().good));
            if (isKey)
                writer.text("  " + tr("Key"), look(12, QFont::DemiBold, colors().good));
            if (const auto percent = percentChoosing(m_contents.responses, q, optionLetter(i));
                percent && withShares)
                writer.text("  " + tr("%1% of answers").arg(*percent).replace(' ', QChar::Nbsp),
                            aside());
            writer.endBox();
        }
    }
    writeRemarks(writer, item);
}

void ItemDetail::writeAnswers(Writer& writer)
{
    writer.paragraph(20).text(tr("How each respondent answered"), look(14, QFont::DemiBold));
    if (m_contents.responses.isEmpty())
        writer.paragraph(4).text(tr("Nobody has yet. Start a run on the Runs page."), aside());
    QMap<QString, QList<ResponseRow>> byModel;
    for (const ResponseRow& row : std::as_const(m_contents.responses))
        byModel[row.ofRun->model].append(row);
    for (const QList<ResponseRow>& rows : std::as_const(byModel)) {
        const qint64 respondent = rows.first().respondent;
        writer.paragraph(7)
            .hanging(16)
            .text("●\t", look(11, QFont::Normal, SeriesStyle(respondent).color))
            .text(rows.first().ofRun->model + "  ", look(13, QFont::Medium));
        if (item().kind == Kind::Open) {
            for (const ResponseRow& row : rows) {
                if (row.result.score)
                    writer.text(tr("Score %L1").arg(*row.result.score) + "  ", aside());
            }
            m_document.attempt([&] { writeReplies(writer, rows); });
            continue;
        }
        for (const ResponseRow& row : rows) {
            if (item().kind == Kind::Intensity && row.result.score) {
                writer.text(tr("%1, scoring %2")
                                    .arg(QString(row.result.answer).replace(",", " · "),
                                         numberText(*row.result.score, 0))
                                + "  ",
                            look(13));
                continue;
            }
            const bool right = row.result.score == 100.0;
            const QString answer = row.result.outcome == Outcome::Answered
                                       ? row.result.answer
                                       : displayName(row.result.outcome);
            const QColor color = right ? colors().good : colors().bad;
            writer.text((right ? QString("✓") : QString("✗")) + QChar::Nbsp + answer + "  ",
                        look(13, QFont::Normal, color));
        }
        const bool open = m_opened.contains(respondent);
        writer.link(open ? tr("Hide") : tr("Replies"), QString("replies/%1").arg(respondent));
        if (open)
            m_document.attempt([&] { writeReplies(writer, rows); });
    }
}

void ItemDetail::writeReplies(Writer& writer, const QList<ResponseRow>& responses)
{
    for (const ResponseRow& row : responses) {
        const Response response = responseAt(m_document.db(), row.row);
        writer.beginBox({.fill = colors().field, .left = 16}, 5)
            .caption(tr("Repeat %1 · %2").arg(QString::number(row.repeat), displayName(row.origin)),
                     0);
        for (qsizetype i = 0; i < response.steps.size(); ++i) {
            const Step& step = response.steps.at(i);
            // The reply's letters are those of the options as they were presented.
            if (const Presented shown = response.presented.value(i);
                !shown.options.isEmpty() && shown.options != item().questions.value(i).options) {
                QStringList options;
                for (const QString& option : shown.options)
                    options << optionLetter(options.size()) + ") " + option;
                writer.paragraph(4).text(tr("Presented as: %1").arg(options.join("  ")), aside());
            }
            if (!step.reasoning.isEmpty())
                writer.paragraph(4).text(step.reasoning, aside());
            writer.paragraph(4).text(
                step.text.isEmpty() ? step.detail["error"].toString(tr("(empty)")) : step.text,
                look(13));
        }
        writer.endBox();
    }
}

void ItemDetail::writeConversations(Writer& writer) const
{
    if (!m_contents.responses.isEmpty())
        writer.paragraph(20).text(tr("Conversations"), look(14, QFont::DemiBold));
    for (qsizetype i = 0; i < m_contents.responses.size(); ++i) {
        const ResponseRow& row = m_contents.responses.at(i);
        writer.paragraph(6)
            .hanging(16)
            .text("●\t", look(11, QFont::Normal, SeriesStyle(row.respondent).color))
            .link(row.ofRun->model, QString("conversation/%1").arg(i), 13);
        writer.text(
            "  " + tr("%1, %2").arg(endingName(row.result), simulatorText(row.ofRun->simulator)),
            aside());
    }
}

void ItemDetail::follow(const QString& link)
{
    const qint64 number = link.section('/', 1).toLongLong();
    if (link.startsWith("version/")) {
        m_document.attempt([&] { setContents(itemContents(m_document.db(), number)); });
        return;
    }
    if (link.startsWith("conversation/")) {
        const ResponseRow row = m_contents.responses.value(number);
        emit m_document.viewRequested(
            {.view = "conversations",
             .filter = {.models = {row.ofRun->model}, .simulator = row.ofRun->simulator},
             .selection = {{"item", row.itemRow}, {"response", row.row}}});
        return;
    }
    if (!m_opened.remove(number))
        m_opened.insert(number);
    setContents(m_contents);
}

} // namespace undertone
