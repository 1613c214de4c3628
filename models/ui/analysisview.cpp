#include "ui/analysisview.h"

#include "analysis/sheets.h"
#include "jobs/gate.h"
#include "store/sqlite/database.h"

namespace undertone {

namespace {

QStringList leadingPair(Database& db, const Catalogue& catalogue, const Topic& topic, Filter filter)
{
    QStringList wanted = std::exchange(filter.models, {});
    for (const Filter& scope : scopesOf(catalogue, topic, filter)) {
        if (!wanted.isEmpty() && !modelsIn(catalogue, topic, scope).contains(wanted.first()))
            continue;
        QList<ScoreSheet> sheets = sheetsOf(db, scope);
        std::ranges::stable_partition(sheets, &ScoreSheet::isReal);
        QStringList models = wanted;
        for (const ScoreSheet& sheet : std::as_const(sheets))
            models << sheet.model;
        models.removeDuplicates();
        return models.mid(0, 2);
    }
    return wanted;
}

/// Each scope alone, and then sets and languages pooled where that joins any.
QList<Filter> scopesOnOffer(const Catalogue& catalogue, const Topic& topic, Filter filter)
{
    QList<Filter> scopes = scopesOf(catalogue, topic, filter);
    if (topic.shape == Topic::Shape::Whole || topic.shape == Topic::Shape::Interaction)
        return scopes;
    const QList<Filter> alone = scopes;
    filter.pool = QStringList{"sets"};
    for (const Filter& scope : scopesOf(catalogue, topic, filter)) {
        if (scope.sets.size() > 1)
            scopes.append(scope);
    }
    filter.pool = QStringList{"languages"};
    for (const Filter& scope : scopesOf(catalogue, topic, filter)) {
        if (std::ranges::count_if(alone,
                                  [&](const Filter& one) {
                                      return std::tie(one.sets, one.kind, one.simulator, one.prompt,
                                                      one.judge)
                                             == std::tie(scope.sets, scope.kind, scope.simulator,
                                                         scope.prompt, scope.judge);
                                  })
            > 1)
            scopes.append(scope);
    }
    return scopes;
}

} // namespace

const Topic* topicOfView(const QString& view)
{
    const Topic* topic = topicNamed(view);
    return topic && !topic->tab.isEmpty() ? topic : nullptr;
}

Filter withoutScope(Filter filter)
{
    for (QString* field : {&filter.language, &filter.simulator, &filter.prompt, &filter.judge,
                           &filter.kind, &filter.scale})
        field->clear();
    filter.sets.clear();
    filter.pool.clear();
    return filter;
}

AnalysisView loadAnalysisView(Database& db, const Catalogue& catalogue, const Topic& topic,
                              const Filter& given)
{
    const Transaction snapshot(db, Transaction::Read);
    const bool isPair = topic.shape == Topic::Shape::Pair;
    Filter filter = given;
    if (isPair && filter.models.size() != 2)
        filter.models = leadingPair(db, catalogue, topic, filter);

    AnalysisView view{.scope = filter};
    const QList<Filter> scopes = scopesOf(catalogue, topic, filter);
    if (scopes.isEmpty())
        view.analysis = analyse(db, catalogue, topic, filter, std::nullopt);
    for (const Filter& scope : scopes) {
        const Analysis analysis = analyse(db, catalogue, topic, filter, scope);
        if (scope == scopes.first() || !analysis.report.rows.isEmpty())
            view = {.analysis = analysis, .scope = scope};
        if (!analysis.report.rows.isEmpty())
            break;
    }
    view.released = Gate(db).released(view.analysis, Outlet::Publication);
    view.scopeName = scopeName(catalogue, view.scope);
    if (topic.shape == Topic::Shape::Coded || topic.tab == "published") {
        // Its series are not the study's respondents, and take their colours in their order.
        for (const Analysis* analysis : {&view.analysis, &view.released}) {
            QStringList names;
            for (qsizetype row = 0; row < analysis->report.rows.size(); ++row) {
                if (const QString name = analysis->report.text(row, analysis->chart.series);
                    !names.contains(name)) {
                    names << name;
                    view.respondents.insert(name, names.size());
                }
            }
        }
        return view;
    }

    Filter offered = withoutScope(filter);
    if (!isPair)
        offered.models.clear();
    view.scopes = scopesOnOffer(catalogue, topic, offered);
    if (!scopes.isEmpty() && std::ranges::none_of(view.scopes, [&](const Filter& scope) {
            return scopeName(catalogue, scope) == view.scopeName;
        }))
        view.scopes.prepend(view.scope);
    Filter everyone = isPair ? Filter() : view.scope;
    everyone.models.clear();
    view.models = modelsIn(catalogue, topic, everyone);
    for (const Catalogue::Results& entry : catalogue.results)
        view.respondents.insert(entry.model, entry.respondent);
    return view;
}

} // namespace undertone
