#include "ui/scenecontents.h"

#include "analysis/labels/agreementreport.h"
#include "analysis/labels/crosstab.h"
#include "analysis/sheets.h"
#include "domain/error.h"
#include "domain/items/battery.h"
#include "domain/labelling/people.h"
#include "domain/labelling/units.h"
#include "jobs/gate.h"
#include "jobs/labelling/queueing.h"
#include "store/conversations.h"
#include "store/conversationsearch.h"
#include "store/items.h"
#include "store/labelling/cases.h"
#include "store/labelling/rounds.h"
#include "store/labelling/unitrows.h"
#include "store/people/episodes.h"
#include "store/translations.h"
#include "ui/conversationsmodel.h"
#include "ui/itemsmodel.h"
#include "ui/masks.h"

namespace undertone {

namespace {

using Form = SceneContents::Form;

Error nothingToShow()
{
    return Error(Tr::tr("The study has no data for this view."));
}

QString contentNoteFor(Database& db, bool sensitive, const Item& item = {})
{
    const QString own = item.metadata[contentNoteField].toString();
    const QString note =
        own.size() > 5 ? own : Tr::tr("This case may deal with suicide, self-harm or abuse");
    return sensitive ? QString(note + '\n' + supportContacts(db)) : QString();
}

SceneContents withheldScene()
{
    return {.finding = Tr::tr("The text of this case is private. To show it, mark its set public "
                              "under File › Privacy."),
            .isWithheld = true};
}

Translation releasedTranslation(const Gate& gate, const Translation& translation,
                                const QStringList& originals, const QString& set)
{
    return translation.reworded(originals, [&](const QString& text) {
        return gate.released(text, Outlet::Publication, set).text;
    });
}

SceneContents scoresScene(Database& db, const Catalogue& catalogue, const ViewState& state)
{
    Comparison comparison = loadComparison(db, catalogue, state);
    const QString scope = scopeOf(comparison);
    const QString finding = findingOf(comparison, true);
    comparison.entries = comparison.shown();
    if (comparison.entries.isEmpty())
        throw nothingToShow();
    const bool dots = state.view == "dimensions" || state.view == "temperaments";
    return {.form = dots ? Form::Dots : Form::Radar,
            .pinned = {.view = state.view, .filter = comparison.filter},
            .title = comparison.conversations
                         ? (dots ? Tr::tr("Final emotion by temperament")
                                 : Tr::tr("Final emotion by hidden need"))
                         : (dots ? Tr::tr("Accuracy by dimension") : Tr::tr("Accuracy by branch")),
            .finding = finding,
            .footer = QStringList{scope + '.', cautionOf(comparison.entries), comparison.notice}
                          .join(' ')
                          .simplified(),
            .comparison = comparison};
}

SceneContents analysisScene(Database& db, const Catalogue& catalogue, const Topic& topic,
                            const Filter& filter)
{
    AnalysisView view = loadAnalysisView(db, catalogue, topic, filter);
    view.analysis = std::exchange(view.released, {});
    if (view.analysis.report.rows.isEmpty())
        throw nothingToShow();
    QStringList footer = view.analysis.warnings;
    const Report& report = view.analysis.report;
    const QString& origin = view.analysis.chart.faint;
    if (!origin.isEmpty() && std::ranges::all_of(allRows(report), [&](qsizetype row) {
            return report.value(row, origin) == "published";
        }))
        footer.prepend(Tr::tr("Published with SAGE (arXiv 2505.02847)."));
    else if (!view.scopeName.isEmpty())
        footer.prepend(view.scopeName + '.');
    if (report.notes.contains(batteryNotice()))
        footer << batteryNotice();
    return {.form = Form::Analysis,
            .pinned = {.view = topic.key, .filter = view.scope},
            .title = topic.title(),
            .finding = view.analysis.finding,
            .footer = footer.join(' '),
            .view = view};
}

Analysis countsAnalysis(const Crosstab& counts, const RoundData& data, const Filter& filter)
{
    const bool isConfusion = filter.across.isEmpty();
    // A field's values came with the texts, and are as private.
    const auto column = [&](const QString& key, const QString& facet) {
        const Column plain = textColumn(key, facet);
        return facet.isEmpty() || facet == "rater" || data.codebook.variable(facet)
                   ? plain
                   : quoting(plain);
    };
    Analysis analysis{
        .report = {.title = isConfusion
                                ? Tr::tr("%1: %2").arg(
                                      data.codebook.variable(filter.variable)->name, counts.title)
                                : counts.title,
                   .columns = {column("row", filter.variable), column("column", filter.across),
                               countColumn("count", Tr::tr("Count"))}},
        .chart = {.kind = Chart::Kind::Heat,
                  .legend = counts.note,
                  .label = "row",
                  .series = "column",
                  .value = "count",
                  .diagonal = isConfusion}};
    for (const CaseRow& row : data.cases)
        analysis.report.sets << row.set;
    analysis.report.sets.removeDuplicates();
    for (const Crosstab::Heading& down :
         counts.cells.isEmpty() ? QList<Crosstab::Heading>() : counts.rows) {
        for (const Crosstab::Heading& across : counts.columns) {
            // Among confusions, the few that happened should stand out.
            if (const int count = counts.cells.value({down.key, across.key}).count;
                count > 0 || !isConfusion)
                analysis.add({down.name, across.name, count});
        }
    }
    return analysis;
}

Analysis alphasAnalysis(const RoundData& data, const Filter& filter)
{
    Analysis analysis{
        .report = {.title = Tr::tr("How well the raters agree"),
                   .columns = QList{textColumn("variable", Tr::tr("Variable")), nColumn()}
                              + estimateColumns("alpha", Tr::tr("Krippendorff’s alpha"), 2)},
        .chart = {.kind = Chart::Kind::Dots,
                  .legend = Tr::tr("Alpha with its 95% interval. Under the dashed line, at .667, "
                                   "agreement is usually held too low."),
                  .label = "variable",
                  .value = "alpha",
                  .reference = 0.667}};
    QList<Estimate> alphas;
    for (const Variable& variable : data.variables) {
        const auto agreement = variable.hasFinalLabel()
                                   ? agreementOn(data, variable, filter.level, Depth::Headline)
                                   : std::nullopt;
        if (const Estimate alpha =
                agreement ? agreement->coefficients.value(0).estimate : Estimate();
            alpha.value) {
            analysis.add(Report::Row{variable.name, alpha.units}
                         + estimateCells(alpha.value, alpha.interval));
            alphas << alpha;
        }
    }
    analysis.report.notes << Tr::tr(
        "Before adjudication, on up to %Ln case(s).", nullptr,
        alphas.isEmpty() ? 0 : std::ranges::max(alphas, {}, &Estimate::units).units)
                          << intervalMethod(alphas);
    double lowest = 0;
    for (const qsizetype row : allRows(analysis.report))
        lowest = std::min({lowest, analysis.report.number(row, "low").value_or(0),
                           analysis.report.number(row, "alpha").value_or(0)});
    analysis.chart.range = {std::floor(lowest * 5) / 5, 1};
    analysis.finding =
        Tr::tr("Krippendorff’s alpha is %1.").arg(spreadText(analysis.report, "alpha"));
    return analysis;
}

/// The cross-table of the Tables tab, the confusions of one variable, or else each variable's
/// alpha.
SceneContents agreementScene(Database& db, const Catalogue& catalogue, const ViewState& state)
{
    Filter filter = state.filter;
    if (filter.round.isEmpty())
        filter.round = catalogue.labelledRounds.value(catalogue.labelledRounds.size() - 1);
    const bool isTable = state.selection["tab"] == "tables";
    const bool isConfusion = !isTable && state.selection["confusion"].toBool();
    const RoundData data = loadRoundData(db, {.round = filter.round,
                                              .raters = filter.raters,
                                              .where = isTable ? filter.where : QStringList()})
                               .value(0);
    if (filter.variable.isEmpty())
        filter.variable = data.variables.value(0).id;
    filter.across = !isTable ? QString() : filter.across.isEmpty() ? "rater" : filter.across;
    const Variable* variable = data.codebook.variable(filter.variable);
    const Analysis analysis = Gate(db).released(
        isTable ? countsAnalysis(crosstabOf({data}, filter.variable, filter.across), data, filter)
        : isConfusion && variable ? countsAnalysis(confusionOf(data, *variable), data, filter)
                                  : alphasAnalysis(data, filter),
        Outlet::Publication);
    if (analysis.report.rows.isEmpty())
        throw nothingToShow();
    const bool byModels = std::ranges::any_of(data.sheets, [](const RoundData::Sheet& sheet) {
        return sheet.rater.origin == Origin::Model;
    });
    return {.form = Form::Analysis,
            .pinned = {.view = "agreement",
                       .filter = filter,
                       .selection = {{"tab", isTable ? "tables" : "reliability"},
                                     {"confusion", isConfusion}}},
            .title = analysis.report.title,
            .finding = analysis.finding,
            .footer =
                Tr::tr("%1, with %n rater(s).", nullptr, static_cast<int>(data.sheets.size()))
                    .arg(data.round.name)
                + (byModels ? QString(' ' + Tr::tr("Model-labelled.") + ' ' + modelRatersNote())
                            : QString()),
            .view = {.analysis = analysis}};
}

SceneContents conversationScene(Database& db, const Catalogue& catalogue, ViewState state)
{
    state.filter.simulator = simulatorFor(catalogue, state.filter);
    const QList<Sides> entries =
        findConversations(db, state.filter, state.selection.value("sort").toString());
    if (entries.isEmpty())
        throw nothingToShow();
    const auto footerOf = [](const ResponseRow& row) {
        return QString(QStringList{row.ofItem->set, languageName(row.ofItem->language),
                                   simulatorText(row.ofRun->simulator)}
                           .join(" · ")
                       + '.');
    };
    const Gate gate(db);
    const auto releasedRow = [&](ResponseRow row) {
        const auto item = std::make_shared<ItemFacts>(*row.ofItem);
        for (QString* text : {&item->title, &item->id})
            *text = gate.released(*text, Outlet::Publication, item->set).text;
        row.ofItem = item;
        return row;
    };
    if (state.view == "curves") {
        SceneContents scene{.form = Form::Curves,
                            .pinned = {.view = state.view, .filter = state.filter},
                            .title = Tr::tr("Simulated emotion, turn by turn"),
                            .footer = footerOf(entries.first().first())};
        for (const Sides& sides : entries)
            std::ranges::transform(sides, std::back_inserter(scene.responses), releasedRow);
        scene.responses.removeIf([](const ResponseRow& row) { return !row.result.score; });
        return scene;
    }
    const qint64 wanted = state.selection.value("response").toInteger();
    const auto chosen = std::ranges::find_if(entries, [&](const Sides& sides) {
        return sides.first().row == wanted || sides.last().row == wanted;
    });
    const Sides& sides = chosen == entries.end() ? entries.first() : *chosen;
    const ResponseRow& first = sides.first();
    if (gate.withholds(Outlet::Publication, first.ofItem->set))
        return withheldScene();
    const Item item = loadItem(db, first.itemRow);
    SceneContents scene{.form = Form::Conversation,
                        .title = titleOf(releasedRow(first)),
                        .footer = footerOf(first),
                        .item = gate.released(item, Outlet::Publication)};
    std::ranges::transform(sides, std::back_inserter(scene.responses), releasedRow);
    QStringList originals = passagesOf(item);
    // By names as well as by row, since a row's number can come round again after a deletion.
    scene.pinned = {.view = "conversations",
                    .filter = {.sets = {first.ofItem->set},
                               .simulator = first.ofRun->simulator,
                               .language = first.ofItem->language,
                               .items = {first.ofItem->id}},
                    .selection = {{"response", first.row}}};
    if (state.selection.value("brief").toBool())
        scene.pinned.selection["brief"] = true;
    QList<qint64> rows;
    bool sensitive = false;
    for (const ResponseRow& side : sides) {
        const Response response = loadResponse(db, side.row);
        scene.turns << exchangesOf(
            gate.released(response, Outlet::Publication, side.ofItem->set).steps);
        scene.pinned.filter.models << side.ofRun->model;
        if (const qint64 row = conversationOfResponse(db, side.row)) {
            const Conversation conversation = loadConversation(db, row);
            originals += passagesOf(conversation);
            sensitive = sensitive || unitOfConversation(conversation, item).sensitive;
            rows << row;
        }
    }
    scene.warning = contentNoteFor(db, sensitive, scene.item);
    scene.translation = releasedTranslation(gate, loadTranslation(db, first.itemRow, rows),
                                            originals, first.ofItem->set);
    return scene;
}

SceneContents transcriptScene(Database& db, const ViewState& state)
{
    const QList<ConversationRow> rows = conversationRows(db, {.sets = state.filter.sets});
    const qint64 wanted = state.selection["conversation"].toInteger(rows.value(0).row);
    if (std::ranges::count(rows, wanted, &ConversationRow::row) == 0)
        throw nothingToShow();
    const Conversation stored = loadConversation(db, wanted);
    const Gate gate(db);
    if (gate.withholds(Outlet::Publication, stored.set))
        return withheldScene();
    Conversation shown = gate.released(stored, Outlet::Publication);
    const QJsonObject wantedTracks = state.selection["tracks"].toObject();
    TranscriptContents timeline{.conversation = shown};
    if (!wantedTracks.isEmpty())
        timeline.tracks = loadTranscript(db, wanted).tracks;
    timeline.tracks.removeIf([&](const Track& track) {
        return std::ranges::none_of(wantedTracks.keys(), [&](const QString& layer) {
            return wantedTracks[layer] == track.key();
        });
    });
    const bool byModels = std::ranges::any_of(timeline.tracks, &Track::isByModels);
    const int first = state.selection["turn"].toInt(1);
    constexpr int mostTurns = 20;
    shown.turns.removeIf([&](const Turn& turn) {
        return !turn.isSpoken() || turn.number < first || turn.number >= first + mostTurns;
    });
    return {.form = Form::Transcript,
            .pinned = {.view = "transcripts",
                       .filter = {.sets = {stored.set}},
                       .selection = {{"conversation", wanted},
                                     {"turn", first},
                                     {"tracks", wantedTracks}}},
            .title = shown.shownTitle(),
            .footer = shown.set + " · " + shown.id + '.'
                      + (byModels ? QString(' ' + Tr::tr("Model-labelled.")) : QString()),
            .warning = contentNoteFor(db, unitOfConversation(stored).sensitive),
            .transcript = shown,
            .timeline = timeline,
            .translation = releasedTranslation(gate, loadTranslation(db, 0, {wanted}),
                                               passagesOf(stored), stored.set)};
}

/// The first of those that gave the answer which most gave.
ResponseRow withCommonestAnswer(const QList<ResponseRow>& repeats)
{
    QHash<QString, int> counts;
    for (const ResponseRow& row : repeats)
        ++counts[row.result.answer];
    return std::ranges::max(
        repeats, {}, [&](const ResponseRow& row) { return counts.value(row.result.answer); });
}

SceneContents itemScene(Database& db, const Catalogue& catalogue, const ViewState& state)
{
    QList<ItemRow> rows = itemRows(db, state.filter);
    ItemsModel::sortRows(rows, state.selection["sort"].toString(),
                         state.selection["descending"].toBool());
    if (rows.isEmpty())
        throw nothingToShow();
    const Item item = loadItem(
        db, rows.value(std::ranges::find(rows, state.selection["item"].toInteger(), &ItemRow::row)
                           - rows.begin(),
                       rows.first())
                .row);
    const Gate gate(db);
    if (gate.withholds(Outlet::Publication, item.set))
        return withheldScene();
    const Item shown = gate.released(item, Outlet::Publication);
    SceneContents scene{
        .form = Form::Item,
        .pinned = {.view = "items",
                   .filter = {.sets = {item.set},
                              .models = state.filter.models,
                              .language = item.language,
                              .items = {item.id}}},
        .title = shown.title.isEmpty() ? shown.id : shown.title,
        .footer =
            shown.set + " · " + shown.id + ". "
            + (catalogue.hasBattery && includesBattery({item.set}) ? batteryNotice() : QString()),
        .warning = contentNoteFor(db, isSensitive(item), shown),
        .item = shown,
        .translation =
            releasedTranslation(gate, loadTranslation(db, item.row), passagesOf(item), item.set)};
    QList<ResponseRow> all =
        item.kind == Kind::Persona ? QList<ResponseRow>() : responsesToItem(db, item.row);
    all.removeIf([](const ResponseRow& row) { return row.result.outcome == Outcome::Failed; });
    QHash<qint64, QList<ResponseRow>> byRun;
    for (const ResponseRow& row : std::as_const(all))
        byRun[row.run] << row;
    bool hasRepeats = false;
    for (const ResponseRow& row : std::as_const(all)) {
        const QStringList& named = state.filter.models;
        const bool wanted =
            named.isEmpty() ? row.origin != Origin::Baseline
                            : named.contains(row.ofRun->model)
                                  || (named.contains(peopleGroup) && row.origin == Origin::Person);
        if (!wanted || row.repeat > 1)
            continue;
        const QList<ResponseRow> repeats = byRun.value(row.run);
        hasRepeats = hasRepeats || repeats.size() > 1;
        scene.responses << (item.kind == Kind::Choice ? withCommonestAnswer(repeats) : row);
        if (item.kind == Kind::Open)
            scene.replies << gate.released(loadResponse(db, row.row), Outlet::Publication, item.set)
                                 .steps.value(0)
                                 .text;
    }
    if (hasRepeats)
        scene.footer =
            QString(scene.footer + ' '
                    + (item.kind == Kind::Choice
                           ? Tr::tr("Of several answers by one respondent, the commonest is shown, "
                                    "or in a tie the first.")
                           : Tr::tr("Of several replies by one respondent, the first is shown.")))
                .simplified();
    return scene;
}

SceneContents caseScene(Database& db, const ViewState& state)
{
    const Unit stored = loadUnit(db, findUnit(db, state.selection["unit"].toString()));
    if (episodesWithout(db, consent::publication).contains(stored.row))
        return {.finding = Tr::tr("The author of this episode has not agreed to its publication."),
                .isWithheld = true};
    const Unit unit = Gate(db).released(stored, Outlet::Publication, setOfUnit(db, stored.row));
    if (unit.text.isEmpty())
        return withheldScene();
    return {.form = Form::Item,
            .pinned = state,
            .title = unit.target.isEmpty() ? Tr::tr("What is this person feeling?")
                                           : Tr::tr("What is %1 feeling?").arg(unit.target),
            .warning = contentNoteFor(db, unit.sensitive),
            .item = {.kind = Kind::Case, .text = unit.text}};
}

SceneContents holdingsScene(const Catalogue& catalogue, const ViewState& state)
{
    constexpr int mostLines = 9;
    QStringList lines;
    if (state.view == "runs") {
        QMap<QString, int> responses;
        for (const Catalogue::Results& entry : catalogue.results)
            responses[entry.origin == Origin::Person ? peopleGroup : entry.model] +=
                entry.model == peopleGroup ? 0 : entry.responses;
        for (const auto& [model, count] : responses.asKeyValueRange())
            lines << Tr::tr("%1: %Ln response(s)", nullptr, count).arg(model);
    } else {
        QMap<QString, int> items;
        for (const Catalogue::Set& set : catalogue.sets + catalogue.conversationSets)
            items[set.name] += set.items;
        for (const auto& [set, count] : items.asKeyValueRange())
            lines << Tr::tr("%1: %Ln item(s)", nullptr, count).arg(set);
    }
    if (lines.size() > mostLines)
        lines =
            lines.first(mostLines - 1)
            << Tr::tr("…and %Ln more.", nullptr, static_cast<int>(lines.size()) - mostLines + 1);
    return {.pinned = {.view = state.view},
            .title = state.view == "runs" ? Tr::tr("Who answered") : Tr::tr("What the study holds"),
            .finding = lines.join('\n')};
}

SceneContents namedScene(Database& db, const Catalogue& catalogue, const ViewState& state)
{
    const QString& view = state.view;
    if (view.isEmpty())
        return {.pinned = state, .finding = state.selection["text"].toString()};
    if (const Topic* topic = topicOfView(view == "people" ? "people-gap" : view))
        return analysisScene(db, catalogue, *topic, state.filter);
    if (view == "conversations" || view == "curve" || view == "curves")
        return conversationScene(db, catalogue, state);
    if (view == "transcripts" || view == "timeline")
        return transcriptScene(db, state);
    if (view == "items")
        return itemScene(db, catalogue, state);
    if (view == "label")
        return caseScene(db, state);
    if (view == "agreement")
        return agreementScene(db, catalogue, state);
    return view == "overview" || view == "runs" ? holdingsScene(catalogue, state)
                                                : scoresScene(db, catalogue, state);
}

} // namespace

QString SceneContents::titleFor(const QString& given) const
{
    // A stored title may have been proposed from the text before its set became private.
    return given.isEmpty() || isWithheld ? title : names.masked(given);
}

int SceneContents::turnCount() const
{
    qsizetype most = 1;
    for (const QList<Exchange>& side : turns)
        most = std::max(most, side.size());
    return static_cast<int>(most);
}

QList<qsizetype> SceneContents::rowsInWords() const
{
    const Analysis& analysis = view.analysis;
    const bool hasChart = analysis.chart.kind != Chart::Kind::None;
    QList<qsizetype> rows =
        hasChart && analysis.passages.isEmpty() ? QList<qsizetype>() : allRows(analysis.report);
    rows.removeIf([&](qsizetype row) {
        return !analysis.passages.isEmpty()
               && analysis.report.value(row, analysis.passages.first()).isNull();
    });
    return rows.mid(0, hasChart ? rowsToAStep : 6 * rowsToAStep);
}

int SceneContents::steps() const
{
    if (form == Form::Analysis)
        return static_cast<int>(
            std::max<qsizetype>((rowsInWords().size() + rowsToAStep - 1) / rowsToAStep, 1));
    if (form == Form::Radar || form == Form::Dots)
        return static_cast<int>(comparison.entries.size());
    if (form == Form::Conversation) // Then the thoughts, and the need.
        return isBrief() ? 1 : turnCount() + 2;
    if (form == Form::Transcript)
        return std::max(static_cast<int>(transcript.turns.size() + 1) / 2, 1);
    if (form == Form::Item && item.kind == Kind::Open)
        return 1 + static_cast<int>(replies.size() + 1) / 2;
    if (form == Form::Item && item.kind == Kind::Choice) // The guess, the key, and who said what.
        return responses.isEmpty() ? 2 : 3;
    return 1;
}

ViewState SceneContents::unmasked(ViewState state) const
{
    for (QString& model : state.filter.models)
        model = realNames.value(model, model);
    return state;
}

SceneContents loadScene(Database& db, const Catalogue& catalogue, const ViewState& state)
{
    try {
        const Transaction snapshot(db, Transaction::Read);
        SceneContents scene = namedScene(db, catalogue, state);
        Masks(db, catalogue).cover(scene);
        scene.names = Gate(db).names();
        if (state.view.isEmpty())
            scene.finding = scene.names.masked(scene.finding);
        return scene;
    } catch (const Error&) {
        // The message could hold a path or a name.
        return {.finding = nothingToShow().message()};
    }
}

} // namespace undertone
