#include "analysis/labels/labelsreport.h"

#include "domain/error.h"
#include "store/labelling/calls.h"
#include "store/labelling/labels.h"
#include "store/labelling/rounds.h"

namespace undertone {

namespace {

void addLabel(Report& report, const Report::Row& start, const Stamp& stamp, const CaseRow& row,
              const Variable* variable, const QString& origin, bool retest, bool timed)
{
    const auto add = [&](const QJsonValue& value, const QStringList& codes,
                         const Report::Row& span) {
        QStringList names;
        for (const QString& code : variable ? codes : QStringList())
            names << variable->codeName(code);
        const bool isTurn = row.turn > 0;
        report.rows.append(
            start + Report::Row{value, origin} + span
            + Report::Row{orNull(row.target), isTurn ? row.turn : QJsonValue(), orNull(row.speaker),
                          orNull(row.model), orNull(row.simulator), orNull(row.set),
                          orNull(row.language), row.key, retest, stamp.codebook,
                          stamp.codebookVersion, stamp.revision,
                          timed ? QJsonValue(stamp.changed) : QJsonValue(), row.text,
                          row.conversation != 0 ? QJsonValue(row.item) : QJsonValue(),
                          // A reason may quote the text, and so is withheld with it.
                          row.text.isEmpty() ? QJsonValue() : orNull(stamp.reason),
                          orNull(names.join(codeSeparator))});
    };
    if (stamp.value[0].isObject()) {
        for (const Span& span : spansFromJson(stamp.value))
            add(span.code, {span.code}, {span.start, span.end, quoteOf(span, row.text)});
    } else {
        add(stamp.value.isArray() ? QJsonValue(codesOf(stamp.value).join(codeSeparator))
                                  : stamp.value,
            variable ? codesUsed(*variable, stamp.value) : QStringList(), Report::Row(3));
    }
}

} // namespace

Report labelsReport(Database& db, const Filter& filter)
{
    Report report{
        .title = Tr::tr("Labels"),
        .columns = {textColumn("item", Tr::tr("Item")), textColumn("rater", Tr::tr("Rater")),
                    textColumn("round", Tr::tr("Round")),
                    textColumn("variable", Tr::tr("Variable")),
                    textColumn("value", Tr::tr("Value")), textColumn("origin", Tr::tr("Origin")),
                    countColumn("start", Tr::tr("Span start")),
                    countColumn("end", Tr::tr("Span end")), textColumn("quote", Tr::tr("Quote")),
                    textColumn("target", Tr::tr("Target")), countColumn("turn", Tr::tr("Turn"))},
        .notes = {Tr::tr("Several codes are joined with |. A span covers the code points [start, "
                         "end) of the text, counting from 0.")}};
    for (const char* key : {"speaker", "model", "simulator", "set", "language", "unit", "retest",
                            "codebook", "codebook_version", "revision", "changed", "text",
                            "conversation", "reason", "value_name"})
        report.columns.append(dataColumn(key));
    for (const RoundData& data : loadRoundData(db, filter, LabelScope::Everything)) {
        QList<QHash<qint64, QMap<QString, Stamp>>> stamps;
        for (const RoundData::Sheet& sheet : data.sheets)
            stamps.append(loadStamps(db, data.round.row, sheet.rater.row));
        for (const CaseRow& row : data.cases) {
            for (const qint64 unit : QList{row.unit} + row.retests) {
                for (qsizetype i = 0; i < data.sheets.size(); ++i) {
                    const Rater& rater = data.sheets.at(i).rater;
                    QMap<QString, Stamp> given = data.sheets.at(i).labels.contains(unit)
                                                     ? stamps.at(i).value(unit)
                                                     : QMap<QString, Stamp>();
                    for (auto [variable, stamp] : given.asKeyValueRange()) {
                        stamp.value = data.released(unit, variable, stamp.value);
                        // When somebody worked can say who they were.
                        if (filter.variable.isEmpty() || filter.variable == variable)
                            addLabel(report, {row.item, rater.name, data.round.name, variable},
                                     stamp, row, data.codebook.variable(variable),
                                     keyOf(rater.origin), unit != row.unit, !filter.pseudonyms);
                    }
                }
            }
        }
    }
    return report;
}

Report finalLabelsReport(Database& db, const Filter& filter)
{
    Report report{
        .title = Tr::tr("Final labels"),
        .columns = {textColumn("round", Tr::tr("Round")), textColumn("item", Tr::tr("Item")),
                    textColumn("variable", Tr::tr("Variable")),
                    textColumn("value", Tr::tr("Value")), textColumn("basis", Tr::tr("Basis")),
                    countColumn("raters", Tr::tr("Raters")),
                    textColumn("reason", Tr::tr("Reason"))},
        .notes = {Tr::tr("Unanimous, majority and adjudicated labels are settled. Ambiguous and "
                         "disputed cases have no value, and single has one rater’s alone.")}};
    for (const char* key : {"unit", "set", "language", "turn", "target", "text"})
        report.columns.append(dataColumn(key));
    for (const RoundData& data : loadRoundData(db, filter)) {
        for (const CaseRow& row : data.cases) {
            const QMap<QString, FinalLabel> finals = data.finalsOf(row);
            for (const Variable& variable : data.variables) {
                if (const auto label = finals.find(variable.id); label != finals.end()) {
                    report.rows.append(
                        {data.round.name, row.item, variable.id,
                         label->value.isArray() ? QJsonValue(valueKey(variable, label->value))
                                                : label->value,
                         keyOf(label->basis), label->raters, orNull(label->reason), row.key,
                         orNull(row.set), orNull(row.language),
                         row.turn > 0 ? row.turn : QJsonValue(), orNull(row.target), row.text});
                }
            }
        }
    }
    return report;
}

Report raterRepliesReport(Database& db, const Filter& filter)
{
    Report report{.title = Tr::tr("Model raters’ replies"),
                  .columns = {textColumn("round", Tr::tr("Round")),
                              textColumn("rater", Tr::tr("Rater")),
                              textColumn("outcome", Tr::tr("Outcome")),
                              quoting(textColumn("text", Tr::tr("Text"))), dataColumn("unit"),
                              dataColumn("set"), dataColumn("settings")}};
    for (const Round& round :
         filter.round.isEmpty() ? loadRounds(db) : QList{roundNamed(db, filter.round)}) {
        // A reply may quote an episode, which only its author's consent lets out.
        for (const Call& call : loadCalls(db, round.row)) {
            if (call.reply.outcome != Outcome::Failed
                && (filter.raters.isEmpty() || filter.raters.contains(call.rater)))
                report.rows.append({round.name, call.rater, keyOf(call.reply.outcome),
                                    call.isOfEpisode ? QJsonValue() : call.reply.text, call.unitKey,
                                    orNull(call.set), call.reply.detail["settings"].toObject()});
        }
    }
    return report;
}

} // namespace undertone
