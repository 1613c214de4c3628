#include "controls/codeguide.h"

#include "domain/error.h"
#include "domain/labelling/consensus.h"
#include "theme/theme.h"

#include <QRegularExpression>

namespace undertone {

void writeFeedback(ProseView::Writer& writer, const Codebook& codebook, const Labels& labels,
                   const Labels& key)
{
    writer.paragraph().text(Tr::tr("You matched %1% of the key")
                                .arg(qRound(100 * matchWithKey(codebook, labels, key).value_or(0))),
                            ProseView::look(15, QFont::DemiBold));
    for (const Variable& variable : codebook.variables) {
        if (variable.type == Variable::Type::Text && key.contains(variable.id))
            writer.paragraph(5)
                .hanging(20)
                .text("\t" + Tr::tr("Why:") + ' ', ProseView::look(13, QFont::DemiBold))
                .text(key.value(variable.id).toString(), ProseView::look(13));
    }
    for (const bool showingRight : {false, true}) {
        for (const Variable& variable : codebook.variables) {
            const Reading right = readLabel(variable, key);
            const Reading given = readLabel(variable, labels);
            if (!variable.hasFinalLabel() || right.state != Reading::Given
                || (given.value == right.value) != showingRight)
                continue;
            writer.paragraph(3).hanging(20).text(
                showingRight ? "✓\t" : "✗\t",
                ProseView::look(13, QFont::DemiBold, showingRight ? colors().good : colors().bad));
            writer.text(variable.name + "  ", ProseView::look(13, QFont::Normal, colors().muted))
                .text(valueName(variable, right.value), ProseView::look(13, QFont::DemiBold));
            if (!showingRight && given.isAnswer())
                writer.text("  " + Tr::tr("You chose: %1").arg(valueName(variable, given.answer())),
                            ProseView::look(13));
        }
    }
}

void writeModelsLabels(ProseView::Writer& writer, const Codebook& codebook, const Labels& own,
                       const QMap<QString, Labels>& models)
{
    for (const auto& [name, given] : models.asKeyValueRange()) {
        const Labels labels = inPresentCodes(codebook, given);
        writer.paragraph(name == models.firstKey() ? 0 : 10)
            .text(Tr::tr("Model-labelled, by %1").arg(name), ProseView::look(15, QFont::DemiBold))
            .paragraph(4);
        for (const Variable& variable : codebook.variables) {
            if (!variable.hasFinalLabel() || !labels.contains(variable.id))
                continue;
            const bool same = labels.value(variable.id) == own.value(variable.id);
            writer
                .text(same ? "✓ " : "≠ ",
                      ProseView::look(13, QFont::DemiBold, same ? colors().good : colors().bad))
                .text(variable.name + ' ', ProseView::look(13, QFont::Normal, colors().muted))
                .text(valueName(variable, labels.value(variable.id)) + "     ",
                      ProseView::look(13, QFont::DemiBold));
        }
    }
}

void writeCodeGuide(ProseView::Writer& writer, const Codebook& codebook, const Variable& variable,
                    const QString& code)
{
    const Code* found = variable.code(code);
    const QString source = Tr::tr("%1, version %2")
                               .arg(codebook.name, QString::number(codebook.version))
                               .replace(QRegularExpression(" (?=\\d+$)"), QString(QChar::Nbsp));
    writer.paragraph().text(Tr::tr("Codebook: %1").arg(found ? found->name : variable.name) + "   ",
                            ProseView::look(15, QFont::DemiBold));
    writer.text(source, ProseView::look(12, QFont::Normal, colors().muted));
    const auto entry = [&](const QString& name, const QString& text) {
        if (!text.isEmpty())
            writer.paragraph(5)
                .hanging(84)
                .text(name + '\t', ProseView::look(12, QFont::DemiBold, colors().muted))
                .text(text, ProseView::look(13));
    };
    if (found) {
        entry(Tr::tr("Means"), found->means);
        entry(Tr::tr("Use when"), found->useWhen);
        entry(Tr::tr("Not when"), found->notWhen);
        entry(Tr::tr("Example"), found->example);
        return;
    }
    entry(Tr::tr("Asks"), variable.help);
    entry(
        Tr::tr("Keys"),
        variable.type == Variable::Type::Span
            ? Tr::tr("Select words with the mouse or Shift and the arrows, then press a digit. "
                     "Delete removes a mark. Esc goes back to the codes.")
            : Tr::tr("A digit picks a code, and Tab changes the question. ← and → show each code’s "
                     "definition, and Space picks it. C marks cues, and N writes a note."));
}

} // namespace undertone
