#include "common/codeguide.h"

#include "common/theme.h"
#include "domain/error.h"

namespace undertone {

void writeCodeGuide(ProseView::Writer& writer, const Codebook& codebook, const Variable& variable,
                    const QString& code)
{
    const Code* found = variable.code(code);
    const QString source =
        Tr::tr("%1, version %2").arg(codebook.name, QString::number(codebook.version));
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
            : Tr::tr("A digit picks a code. ↑ and ↓ change the question; ← and → show each code’s "
                     "definition, and Space picks it. C marks cues, and N writes a note."));
}

} // namespace undertone
