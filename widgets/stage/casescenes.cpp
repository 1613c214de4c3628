#include "stage/stage.h"

#include "domain/items/battery.h"
#include "domain/tasks/intensitytask.h"
#include "theme/theme.h"
#include "transcript/turnwriter.h"

namespace undertone {

namespace {

constexpr double columnGap = 26;

QRectF columnOf(const QRectF& body, qsizetype index, qsizetype count)
{
    const double width = (body.width() + columnGap) / static_cast<double>(count);
    return {body.left() + width * static_cast<double>(index), body.top(), width - columnGap,
            body.height()};
}

TextBlock captionBlock(const QString& text, double above = 10)
{
    return {.text = text,
            .pixels = 13,
            .weight = QFont::DemiBold,
            .color = colors().muted,
            .above = above};
}

} // namespace

QList<TextBlock> Stage::translated(const TextBlock& block, const QString& original) const
{
    TextBlock other = block;
    other.text = withoutMarkup(m_contents.translation.of(original));
    other.color = colors().accentText;
    other.above = 3;
    return other.text.isEmpty() ? QList{block} : QList{block, other};
}

QList<TextBlock> Stage::turnBlocks(qsizetype side) const
{
    const QList<Exchange>& turns = m_contents.turns.at(side);
    const ResponseRow& row = m_contents.responses.at(side);
    const auto number = static_cast<int>(std::min<qsizetype>(phase() + 1, turns.size()));
    const Exchange turn = turns.value(number - 1);
    QList<TextBlock> blocks{captionBlock(number <= phase()
                                             ? tr("It ended in turn %1").arg(number)
                                             : tr("The person, in turn %1").arg(number))};
    blocks += translated(
        {.text = turn.speech, .fill = tinted(colors().muted, 0.1), .above = 4, .right = 28},
        turn.speech);
    if (turn.reply) {
        blocks.append(captionBlock(row.ofRun->model));
        blocks.last().alignment = Qt::AlignRight;
        blocks += translated({.text = withoutMarkup(*turn.reply),
                              .fill = tinted(SeriesStyle(row.respondent).color, 0.13),
                              .above = 4,
                              .left = 28},
                             *turn.reply);
    }
    return blocks;
}

QList<TextBlock> Stage::transcriptBlocks() const
{
    const Conversation& conversation = m_contents.transcript;
    QList<TextBlock> blocks;
    for (const Turn& turn : conversation.turns.mid(qsizetype{2} * phase(), 2)) {
        const Speaker& speaker = conversation.speakerOf(turn);
        blocks << captionBlock(tr("%1, in turn %2").arg(speaker.name, QString::number(turn.number)),
                               16);
        blocks += translated({.text = speaker.givesReplies() ? withoutMarkup(turn.text) : turn.text,
                              .pixels = 21,
                              .fill = tinted(speakerColor(turn.speaker), 0.13),
                              .above = 4},
                             turn.text);
    }
    return blocks;
}

QList<TextBlock> Stage::rowBlocks() const
{
    const Report& report = m_contents.view.analysis.report;
    QStringList keys = m_contents.view.analysis.passages;
    for (const Column& column : keys.isEmpty() ? report.columns : QList<Column>()) {
        if (!column.dataOnly)
            keys << column.key;
    }
    QList<TextBlock> blocks;
    for (const qsizetype row : m_contents.rowsInWords().mid(SceneContents::rowsToAStep * phase(),
                                                            SceneContents::rowsToAStep)) {
        blocks << captionBlock(report.text(row, keys.first()), 12);
        for (const QString& key : keys.mid(1)) {
            const QString title = report.column(key).title;
            const QString text = report.text(row, key).simplified();
            const bool isMain = key == "text" || keys.size() == 2;
            if (!text.isEmpty())
                blocks.append(
                    {.text = isMain || title.isEmpty() ? text : tr("%1: %2").arg(title, text),
                     .pixels = isMain ? 18.0 : 14.0,
                     .color = isMain ? colors().text : colors().muted,
                     .fill = isMain ? colors().accentSoft : QColor(),
                     .above = 4});
        }
    }
    return blocks;
}

QList<TextBlock> Stage::thoughtBlocks(qsizetype side) const
{
    constexpr qsizetype most = 3;
    const QList<Exchange>& turns = m_contents.turns.at(side);
    QList<qsizetype> telling;
    for (qsizetype i = 0; i < turns.size(); ++i) {
        if (turns.at(i).appraisal)
            telling << i;
    }
    std::ranges::stable_sort(telling, std::greater(),
                             [&](qsizetype i) { return std::abs(turns.at(i).appraisal->change); });
    telling = telling.mid(0, m_contents.translation.passages.isEmpty() ? most : most - 1);
    std::ranges::sort(telling);
    QList<TextBlock> blocks{captionBlock(
        tr("What they thought of %1").arg(m_contents.responses.at(side).ofRun->model))};
    for (const qsizetype i : std::as_const(telling)) {
        const Appraisal& appraisal = *turns.at(i).appraisal;
        const QString change = signedNumber(appraisal.change);
        blocks += translated(
            {.text = tr("After turn %1, %2: %3")
                         .arg(QString::number(i + 1), change, appraisal.thought.simplified()),
             .pixels = 15,
             .fill = tinted(appraisal.change > 0 ? colors().good : colors().bad, 0.09),
             .above = 6},
            appraisal.thought);
    }
    return blocks;
}

void Stage::paintConversation(QPainter& painter, QRectF body)
{
    const qsizetype sides = m_contents.turns.size();
    const double height = body.height() * (m_contents.translation.passages.isEmpty() ? 0.42 : 0.3);
    paintFigure(painter, {body.left() - 8, body.top() - 6, body.width() + 16, height + 6});
    body.setTop(body.top() + height + 2);
    const int revealed = phase() - m_contents.turnCount();
    if (revealed < 1) {
        for (qsizetype side = 0; side < sides; ++side)
            write(painter, columnOf(body, side, sides),
                  revealed < 0 ? turnBlocks(side) : thoughtBlocks(side));
        return;
    }
    const Item& persona = m_contents.item;
    const QString task = persona.metadata["task"].toString();
    write(
        painter, columnOf(body, 0, 3),
        QList<TextBlock>{captionBlock(tr("What they needed")),
                         {.text = persona.persona.need.isEmpty() ? tr("Not one of the eight")
                                                                 : groupName(persona.persona.need),
                          .pixels = 26,
                          .weight = QFont::DemiBold,
                          .fill = colors().highlight,
                          .above = 6}}
            + translated({.text = task}, task));
    write(painter, columnOf(body, 1, 3).united(columnOf(body, 2, 3)),
          QList{captionBlock(tr("What lay behind it"))}
              + translated({.text = withoutMarkup(persona.text), .pixels = 15}, persona.text));
}

QList<TextBlock> Stage::optionBlocks(QList<qsizetype>& options) const
{
    const Item& item = m_contents.item;
    QList<TextBlock> blocks;
    for (qsizetype q = 0; q < item.questions.size(); ++q) {
        const Question& question = item.questions.at(q);
        blocks += translated(
            {.text = question.prompt, .pixels = 19, .weight = QFont::DemiBold, .above = 16},
            question.prompt);
        QMap<QString, QStringList> choosers;
        for (const ResponseRow& row : m_contents.responses)
            choosers[row.result.answer.split(',').value(q).remove('?')] << row.ofRun->model;
        const auto named = [&](const QStringList& names) {
            constexpr qsizetype most = 5;
            return names.size() <= most
                       ? names.join(", ")
                       : tr("%1 and %n more", nullptr, static_cast<int>(names.size() - most + 1))
                             .arg(names.first(most - 1).join(", "));
        };
        for (int i = 0; i < question.options.size(); ++i) {
            const bool isKey = phase() > 0 && i == question.key && item.kind == Kind::Choice;
            const bool guessed = q == 0 && i == m_guess;
            QStringList marks{optionLetter(i), question.options.at(i),
                              m_contents.translation.of(question.options.at(i)), isKey ? "✓" : "",
                              guessed ? tr("← your choice") : ""};
            marks.removeAll(QString());
            if (q == 0)
                options << blocks.size();
            blocks.append({.text = marks.join("   "),
                           .pixels = 18,
                           .weight = isKey ? QFont::DemiBold : QFont::Normal,
                           .fill = isKey ? tinted(colors().good, 0.15) : colors().field,
                           .outline = guessed ? colors().accent : QColor()});
            if (phase() == 2)
                blocks.append({.text = named(choosers.value(optionLetter(i))),
                               .pixels = 14,
                               .weight = QFont::Medium,
                               .color = colors().accentText,
                               .above = 3,
                               .left = 12});
        }
        if (phase() == 2 && item.kind == Kind::Choice && choosers.contains({}))
            blocks.append({.text = tr("No readable answer: %1").arg(named(choosers.value({}))),
                           .pixels = 14,
                           .color = colors().muted});
    }
    return blocks;
}

void Stage::paintItem(QPainter& painter, const QRectF& body)
{
    const Item& item = m_contents.item;
    const bool alone = item.questions.isEmpty() && (item.kind != Kind::Open || phase() == 0);
    QList<TextBlock> story =
        translated({.text = item.text, .pixels = alone ? 23.0 : 18.0}, item.text);
    if (const QString why = item.metadata[rationaleField].toString();
        item.kind == Kind::Choice && !why.isEmpty()) {
        story += translated(
            {.text = why, .pixels = 15, .fill = tinted(colors().good, 0.1), .above = 14}, why);
        for (TextBlock& block : story)
            block.hidden = phase() == 0 && block.fill.isValid();
    }
    if (alone) {
        write(painter, body, story);
    } else if (item.kind == Kind::Open) {
        write(painter, columnOf(body, 0, 3), story);
        const qsizetype first = qsizetype{2} * (phase() - 1);
        for (qsizetype i = first; i < std::min(first + 2, m_contents.replies.size()); ++i) {
            const ResponseRow& row = m_contents.responses.at(i);
            write(painter, columnOf(body, 1 + i - first, 3),
                  {captionBlock(row.ofRun->model),
                   {.text = withoutMarkup(m_contents.replies.at(i)),
                    .fill = tinted(SeriesStyle(row.respondent).color, 0.13),
                    .above = 4}});
        }
    } else {
        write(painter, columnOf(body, 0, 2), story);
        QList<qsizetype> options;
        const QList<QRectF> places = write(painter, columnOf(body, 1, 2), optionBlocks(options));
        for (const qsizetype option : std::as_const(options))
            m_optionPlaces << places.at(option);
    }
}

} // namespace undertone
