#include "analysis/listings.h"

#include "domain/error.h"
#include "domain/identifiers.h"
#include "store/runs.h"

namespace undertone {

namespace {

Report responsesReport(Database&, const QList<ResponseRow>& rows)
{
    Report report{
        .title = Tr::tr("Responses"),
        .columns = {
            countColumn("run", Tr::tr("Run")), textColumn("set", Tr::tr("Set")),
            textColumn("item", Tr::tr("Item")), textColumn("language", Tr::tr("Language")),
            textColumn("model", Tr::tr("Respondent")), countColumn("repeat", Tr::tr("Repeat")),
            textColumn("outcome", Tr::tr("Outcome")), textColumn("answer", Tr::tr("Answer")),
            numberColumn("score", Tr::tr("Score"), 0), textColumn("simulator", Tr::tr("Simulator")),
            dataColumn("prompt"), dataColumn("origin"), dataColumn("scale")}};
    for (const ResponseRow& row : rows) {
        report.rows.append({row.run, row.ofItem->set, row.ofItem->id, row.ofItem->language,
                            row.ofRun->model, row.repeat, keyOf(row.result.outcome),
                            orNull(row.result.answer), orNull(row.result.score),
                            orNull(row.ofRun->simulator), orNull(row.ofRun->prompt),
                            keyOf(row.origin), orNull(row.ofRun->scale)});
    }
    return report;
}

/// All that is stored of each response, from which an import makes it again.
Report wholeResponsesReport(Database& db, const QList<ResponseRow>& rows)
{
    Report report = responsesReport(db, rows);
    for (const char* key : {"key", "run_key", "run_details", "curve"})
        report.columns.append(dataColumn(key));
    report.columns << quoting(dataColumn("presented")) << quoting(dataColumn("steps"));
    const qsizetype model =
        std::ranges::find(report.columns, "model", &Column::key) - report.columns.begin();
    QHash<qint64, Run> runs;
    for (qsizetype i = 0; const ResponseRow& row : rows) {
        const bool isFirst = !runs.contains(row.run);
        if (isFirst)
            runs.insert(row.run, loadRun(db, row.run));
        const Run run = runs.value(row.run);
        QJsonObject details{{"settings", withoutIdentifyingGroups(run.respondent.settings)}};
        if (isFirst) // It holds the prompts, which are long.
            details["config"] = withoutIdentifyingGroups(run.config);
        const Response response = loadResponse(db, row.row);
        if (row.person != 0) // The people's group is not a respondent that an import could make.
            report.rows[i][model] = run.respondent.name;
        report.rows[i++] += Report::Row{response.key,
                                        run.key,
                                        details,
                                        toJson(row.result.curve),
                                        toJson(response.presented),
                                        toJson(response.steps)};
    }
    return report;
}

Report repliesReport(Database& db, const QList<ResponseRow>& rows)
{
    Report report{
        .title = Tr::tr("Replies"),
        .columns = {countColumn("run", Tr::tr("Run")), textColumn("item", Tr::tr("Item")),
                    textColumn("model", Tr::tr("Respondent")), countColumn("step", Tr::tr("Step")),
                    textColumn("role", Tr::tr("Role")), textColumn("outcome", Tr::tr("Outcome")),
                    quoting(textColumn("text", Tr::tr("Text"))),
                    quoting(textColumn("error", Tr::tr("Error"))), dataColumn("set"),
                    dataColumn("language"), dataColumn("repeat"), quoting(dataColumn("reasoning")),
                    dataColumn("finish"), dataColumn("tokens_in"), dataColumn("tokens_out"),
                    quoting(dataColumn("fields"))}};
    for (const ResponseRow& row : rows) {
        for (int number = 1; const Step& step : loadResponse(db, row.row).steps) {
            const auto detail = [&](const char* key) {
                return step.detail.contains(key) ? step.detail[key] : QJsonValue();
            };
            report.rows.append({row.run, row.ofItem->id, row.ofRun->model, number++,
                                keyOf(step.role), keyOf(step.outcome), step.text, detail("error"),
                                row.ofItem->set, row.ofItem->language, row.repeat,
                                orNull(step.reasoning), detail("finish"), detail("tokens_in"),
                                detail("tokens_out"), detail("fields")});
        }
    }
    return report;
}

} // namespace

const QMap<QString, Listing>& listings()
{
    static const QMap<QString, Listing> all{{"replies", repliesReport},
                                            {"responses", responsesReport},
                                            {"responses-whole", wholeResponsesReport}};
    return all;
}

QList<ResponseRow> rowsToList(Database& db, const QString& name, const Filter& filter)
{
    QList<ResponseRow> rows = responseRows(db, filter);
    if (name == "responses-whole")
        std::ranges::stable_sort(rows, {}, &ResponseRow::run);
    return rows;
}

QJsonObject withoutIdentifyingGroups(QJsonObject settings)
{
    if (settings.contains("groups"))
        settings["groups"] = withoutIdentifiers(settings.value("groups").toObject(), true);
    return settings;
}

} // namespace undertone
