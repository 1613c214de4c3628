#include "jobs/labelsreport.h"

#include "domain/error.h"
#include "domain/text.h"
#include "store/labels.h"

namespace undertone {

Report labelsReport(Database& db, const Filter& filter)
{
    Report report{
        .title = Tr::tr("Labels"),
        .columns = {textColumn("item", Tr::tr("Item")), textColumn("rater", Tr::tr("Rater")),
                    textColumn("round", Tr::tr("Round")),
                    textColumn("variable", Tr::tr("Variable")),
                    textColumn("value", Tr::tr("Value")), textColumn("origin", Tr::tr("Origin")),
                    countColumn("start", Tr::tr("Start")), countColumn("end", Tr::tr("End")),
                    textColumn("quote", Tr::tr("Quote")), textColumn("target", Tr::tr("Target")),
                    countColumn("turn", Tr::tr("Turn"))}};
    for (const char* key : {"speaker", "model", "simulator", "set", "language", "unit", "codebook",
                            "codebook_version", "revision", "changed", "text"})
        report.columns.append(dataColumn(key));

    for (const LabelRow& label : labelRows(db, filter)) {
        const auto add = [&](const QJsonValue& value, const Report::Row& span) {
            const bool isTurn = label.turn > 0;
            report.rows.append(
                Report::Row{label.item, label.rater, label.round, label.variable, value,
                            keyOf(label.origin)}
                + span
                + Report::Row{orNull(label.target), isTurn ? label.turn : QJsonValue(),
                              isTurn ? QJsonValue(label.isReply ? "respondent" : "person")
                                     : QJsonValue(),
                              orNull(label.model), orNull(label.simulator), orNull(label.set),
                              orNull(label.language), label.unitKey, label.codebook,
                              label.codebookVersion, label.revision, label.changed, label.text});
        };
        if (label.value[0].isObject()) {
            for (const Span& span : spansFromJson(label.value))
                add(span.code, {span.start, span.end, quoteOf(span, label.text)});
        } else {
            add(label.value.isArray() ? stringsOf(label.value).join(codeSeparator) : label.value,
                Report::Row(3));
        }
    }
    report.notes << Tr::tr("Several codes are joined with |. A span covers the code points [start, "
                           "end) of the text, counting from 0.");
    return report;
}

} // namespace undertone
