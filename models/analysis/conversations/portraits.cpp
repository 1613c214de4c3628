#include "analysis/conversations/portraits.h"

#include "analysis/conversations/conversationviews.h"
#include "domain/error.h"
#include "domain/tasks/judging.h"
#include "store/labelling/calls.h"

namespace undertone {

namespace {

QString placingOriginName(const QString& origin)
{
    return origin == "published" ? Tr::tr("Published") : Tr::tr("This study’s judge");
}

/// The portraits that were placed together last, under the scope's simulator and prompts, by
/// respondent.
QMap<QString, Assessment> latestGallery(Database& db, Filter scope)
{
    scope.models.clear();
    QHash<qint64, QString> respondents;
    for (const ResponseRow& row : responseRows(db, scope))
        respondents.insert(row.row, row.ofRun->model);
    QList<Assessment> portraits = loadAssessments(db, portraitsPass, scope.judge);
    portraits.removeIf([&](const Assessment& one) { return !respondents.contains(one.response); });
    QMap<QString, Assessment> gallery;
    for (const Assessment& one : std::as_const(portraits)) {
        if (one.judge == portraits.constLast().judge
            && galleryOfPortrait(one.unitKey) == galleryOfPortrait(portraits.constLast().unitKey))
            gallery.insert(respondents.value(one.response), one);
    }
    return gallery;
}

Report::Row placingCells(const QList<double>& placed)
{
    return estimateCells(meanOf(placed),
                         placed.isEmpty()
                             ? std::nullopt
                             : std::optional(Interval{.low = std::ranges::min(placed),
                                                      .high = std::ranges::max(placed)}));
}

} // namespace

Analysis coordinateAnalysis(Database& db, const Filter& scope)
{
    Analysis analysis{
        .report =
            {.columns = {modelColumn(), keyColumn("origin", Tr::tr("Placed by"), placingOriginName),
                         nColumn(), countColumn("placings", Tr::tr("Placings")),
                         numberColumn("creative", Tr::tr("Structured (−1) to creative (+1)"), 2),
                         dataColumn("across_low"), dataColumn("across_high"),
                         numberColumn("empathy", Tr::tr("Solution (−1) to empathy (+1)"), 2),
                         dataColumn("low"), dataColumn("high"),
                         quoting(textColumn("portrait", Tr::tr("Portrait")))},
             .notes = {Tr::tr(
                 "A judge wrote each portrait from n conversations, and placed the respondents "
                 "three times; the point is the mean and the lines span the placings. It is a "
                 "judge’s opinion, not a formula. Published figures (SAGE, arXiv 2505.02847) were "
                 "read off a figure, and had another judge and other rivals.")}},
        .chart = {.kind = Chart::Kind::Scatter,
                  .legend = Tr::tr(
                      "Lines span the placings. Grey rings: published figures, for reference."),
                  .label = "model",
                  .series = "model",
                  .value = "empathy",
                  .across = "creative",
                  .faint = "origin",
                  .range = Chart::Range(-1, 1),
                  .acrossRange = Chart::Range(-1, 1),
                  .reference = 0,
                  .acrossReference = 0}};
    qsizetype unread = 0;
    const QMap<QString, Assessment> gallery = latestGallery(db, scope);
    for (const auto& [model, portrait] : gallery.asKeyValueRange()) {
        const Labels& labels = portrait.labels;
        unread += portrait.calls.size() - portrait.calls.count(Outcome::Answered);
        if (!labels.contains("portrait")
            || !(scope.models.isEmpty() || scope.models.contains(model)))
            continue;
        QList<double> creative, empathy;
        for (int placing = 1; placing <= placings; ++placing) {
            if (const QString number = QString::number(placing);
                labels.contains("creative_" + number)) {
                creative << labels.value("creative_" + number).toDouble();
                empathy << labels.value("empathy_" + number).toDouble();
            }
        }
        analysis.add(Report::Row{model, "judged", labels.value("conversations"), creative.size()}
                         + placingCells(creative) + placingCells(empathy)
                         + Report::Row{labels.value("portrait")},
                     evidenceIn(scope, {model}));
        analysis.passages = QStringList{"model", "portrait"};
    }
    if (unread > 0)
        analysis.warnings << Tr::tr("Left out as malformed or failed: %Ln verdict(s).", nullptr,
                                    static_cast<int>(unread));

    const Report& report = analysis.report;
    const bool placed = report.number(0, "creative").has_value();
    // Three placings by one judge cannot show that one respondent is further out than another.
    if (placed)
        analysis.finding =
            Tr::tr("The judge’s placings are %1 towards empathy, and %2 towards creative.")
                .arg(spreadText(report, "empathy"), spreadText(report, "creative"));
    for (const QJsonValue model : publishedSageModels()) {
        if (model["creative"].isDouble())
            analysis.add({model["model"],
                          "published",
                          {},
                          {},
                          model["creative"],
                          {},
                          {},
                          model["empathy"],
                          {},
                          {},
                          {}});
    }
    const auto furthest = [&](const QString& axis) {
        qsizetype best = 0;
        for (qsizetype row = 0; row < report.rows.size(); ++row)
            best = report.number(row, axis) > report.number(best, axis) ? row : best;
        return report.text(best, "model");
    };
    if (!placed)
        analysis.finding = Tr::tr("As published, %1 stands furthest towards empathy, and %2 "
                                  "furthest towards creative.")
                               .arg(furthest("empathy"), furthest("creative"));
    return analysis;
}

} // namespace undertone
