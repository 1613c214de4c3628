#include "analysis/labels/rounddata.h"

#include "domain/error.h"
#include "domain/text.h"
#include "jobs/gate.h"
#include "store/labelling/codebooks.h"
#include "store/labelling/labels.h"
#include "store/labelling/raters.h"
#include "store/labelling/rounds.h"
#include "store/people/episodes.h"

#include <QCollator>

namespace undertone {

/// Pseudonyms follow a digest, so that they keep neither the order of names nor that of joining.
QList<Rater> namedRaters(Database& db, const Filter& filter)
{
    QList<Rater> raters = loadRaters(db);
    QStringList names;
    for (const Rater& rater : std::as_const(raters))
        names.append(rater.name);
    for (const QString& name : filter.raters) {
        if (!names.contains(name))
            throw Error(Tr::tr("The study has no rater “%1”. It has: %2.")
                            .arg(name, names.isEmpty() ? Tr::tr("none yet") : names.join(", ")));
    }
    std::ranges::sort(raters, {}, [](const Rater& rater) { return digestOf({rater.uuid}); });
    QList<Rater> chosen;
    for (int number = 1; Rater rater : std::as_const(raters)) {
        const bool wanted = filter.raters.isEmpty() || filter.raters.contains(rater.name);
        if (filter.pseudonyms && rater.origin != Origin::Model)
            rater.name = QString("R%1").arg(number++);
        if (wanted)
            chosen.append(rater);
    }
    QCollator natural{QLocale(QLocale::English)};
    natural.setNumericMode(true);
    std::ranges::stable_sort(chosen, natural, &Rater::name);
    return chosen;
}

namespace {

/// With one variable wanted, only it and what it depends on need be read.
QStringList variablesNeeded(const Codebook& codebook, const Filter& filter)
{
    const Variable* variable = codebook.variable(filter.variable);
    if (!variable || variable->type == Variable::Type::Span || !filter.where.isEmpty()
        || !filter.across.isEmpty())
        return {};
    QStringList needed{skippedVariable, flaggedVariable};
    for (; variable && !needed.contains(variable->id);
         variable = codebook.variable(variable->parent))
        needed.append(variable->id);
    return needed;
}

void loadSheets(Database& db, RoundData& data, const QList<Rater>& raters, const Filter& filter,
                LabelScope scope)
{
    const qint64 round = data.round.row;
    const QList<qint64> present = ratersOfRound(db, round);
    const QMap<qint64, QList<qint64>> shares = loadAssignments(db, round);
    const bool reordered =
        std::ranges::any_of(data.codebook.variables, [](const Variable& variable) {
            return !variable.retired.isEmpty() || variable.type == Variable::Type::Multiple;
        });
    const QList<Episode> episodes = loadEpisodes(db);
    const auto labelsOf = [&](const Rater& rater) {
        QHash<qint64, Labels> labels =
            loadLabels(db, round, rater.row, variablesNeeded(data.codebook, filter));
        // An author's labels of their own episode would be its private part.
        for (const Episode& episode : episodes) {
            if (episode.author == rater.row)
                labels.remove(episode.unit);
        }
        for (auto it = labels.begin(); reordered && it != labels.end(); ++it)
            *it = inPresentCodes(data.codebook, *it);
        return labels;
    };
    for (const Rater& rater : data.round.isPractice() ? loadRaters(db) : QList<Rater>()) {
        if (rater.uuid == data.round.keyRater)
            data.key = labelsOf(rater);
    }
    const bool modelsAlone =
        data.round.isForModels && (!filter.round.isEmpty() || !hasPeoplesLabels(db))
        && std::ranges::none_of(raters, [&](const Rater& rater) {
               return rater.origin != Origin::Model && present.contains(rater.row);
           });
    QStringList names;
    for (Rater rater : raters) {
        const bool leftOut = scope == LabelScope::Analysis && filter.raters.isEmpty()
                             && ((rater.origin == Origin::Model && !modelsAlone)
                                 || rater.uuid == data.round.keyRater);
        if (leftOut || !present.contains(rater.row))
            continue;
        names.append(rater.name);
        if (const qsizetype namesakes = names.count(rater.name); namesakes > 1)
            rater.name += QString(" (%1)").arg(namesakes);
        data.sheets.append(
            {.rater = rater, .labels = labelsOf(rater), .share = shares.value(rater.row)});
    }
}

void passThroughGate(RoundData& data, const Gate& gate, Outlet outlet)
{
    for (CaseRow& row : data.cases) {
        const MaskedText text = gate.released(row.text, outlet, row.set, row.unit);
        row.target = gate.released(row.target, outlet, row.set, row.unit).text;
        if (row.response == 0)
            row.speaker = gate.releasedSpeaker(row.speaker, outlet, row.set, row.unit);
        if (text.text == row.text)
            continue;
        row.text = text.text;
        for (const qint64 unit : QList{row.unit} + row.retests)
            data.gated.insert(unit, text);
        if (row.text.isEmpty() && outlet != Outlet::Screen) {
            for (Decision& decision : data.decisions[row.unit])
                decision.reason.clear();
        }
    }
    for (RoundData::Sheet& sheet : data.sheets) {
        for (const qint64 unit : outlet == Outlet::Screen ? QList<qint64>() : data.gated.keys()) {
            if (!sheet.labels.contains(unit))
                continue;
            for (auto [variable, value] : sheet.labels[unit].asKeyValueRange())
                value = data.released(unit, variable, value);
        }
    }
}

/// Puts the variable's codes in the order that the user gave, if that names them all.
bool takeOrder(Variable& variable, const QStringList& order)
{
    const auto placeOf = [&](const Code& code) {
        return std::ranges::find_if(order, [&](const QString& name) {
            return name.compare(code.id, Qt::CaseInsensitive) == 0
                   || name.compare(code.name, Qt::CaseInsensitive) == 0;
        });
    };
    if (order.isEmpty() || !variable.isCoded() || variable.type == Variable::Type::Multiple
        || std::ranges::count(variable.codes, order.end(), placeOf) > 0)
        return false;
    std::ranges::stable_sort(variable.codes, {}, placeOf);
    variable.type = Variable::Type::Ordinal;
    return true;
}

void keepWhere(RoundData& data, const QStringList& tests)
{
    data.cases.removeIf([&](const CaseRow& row) {
        bool kept = false;
        for (RoundData::Sheet& sheet : data.sheets) {
            if (std::ranges::all_of(tests, [&](const QString& test) {
                    return facetValues(data, row, sheet, test.section('=', 0, 0))
                        .contains(test.section('=', 1));
                }))
                kept = true;
            else
                sheet.labels.remove(row.unit);
        }
        return !kept;
    });
}

} // namespace

QMap<QString, FinalLabel> RoundData::finalsOf(const CaseRow& row) const
{
    QList<Labels> labels;
    for (const Sheet& sheet : sheets)
        labels.append(sheet.labels.value(row.unit));
    return finalLabels(codebook, labels, decisions.value(row.unit));
}

QJsonValue RoundData::released(qint64 unit, const QString& variable, const QJsonValue& value) const
{
    const auto text = gated.constFind(unit);
    if (text == gated.constEnd())
        return value;
    // A variable that a later version dropped could have been text.
    const Variable* known = codebook.variable(variable);
    const bool isFreeText =
        known ? known->type == Variable::Type::Text : !isMark(variable) && value.isString();
    return isFreeText && text->text.isEmpty() ? Tr::tr("(private)")
                                              : withSpansInMasked(value, *text);
}

bool RoundData::hasAnonymousRaters() const
{
    return std::ranges::any_of(sheets,
                               [](const Sheet& sheet) { return sheet.rater.isAnonymous(); });
}

QList<RoundData> loadRoundData(Database& db, const Filter& filter, LabelScope scope)
{
    const QList<Rater> raters = namedRaters(db, filter);
    const Gate gate(db);
    QList<RoundData> rounds;
    bool isOrdered = filter.order.isEmpty();
    QStringList facets{"rater", "round", skippedVariable, flaggedVariable};
    for (const Round& round :
         filter.round.isEmpty() ? loadRounds(db) : QList{roundNamed(db, filter.round)}) {
        RoundData data{.round = round,
                       .codebook = localised(loadCodebook(db, round.codebook)),
                       .cases = caseRows(db, round.row, filter)};
        for (Variable& variable : data.codebook.variables) {
            isOrdered = takeOrder(variable, filter.order) || isOrdered;
            facets.append(variable.id);
            if (filter.variable.isEmpty() || filter.variable == variable.id)
                data.variables.append(variable);
        }
        for (const CaseRow& row : std::as_const(data.cases)) {
            for (auto it = row.fields.keyBegin(); it != row.fields.keyEnd(); ++it) {
                if (!facets.contains(*it))
                    facets.append(*it);
            }
        }
        if (filter.round.isEmpty()
            && (data.cases.isEmpty() || (round.isPractice() && scope == LabelScope::Analysis)))
            continue;
        loadSheets(db, data, raters, filter, scope);
        data.decisions = loadDecisions(db, round.row);
        if (!filter.where.isEmpty())
            keepWhere(data, filter.where);
        passThroughGate(data, gate, filter.outlet);
        rounds.append(std::move(data));
    }
    if (!isOrdered)
        throw Error(Tr::tr("The order “%1” does not name every code of any variable. The "
                           "dictionary lists the codes.")
                        .arg(filter.order.join(", ")));
    facets.removeDuplicates();
    for (const QString& named : QStringList{filter.variable, filter.across} + filter.where) {
        if (const QString facet = named.section('=', 0, 0);
            !named.isEmpty() && !facets.contains(facet) && !facets.contains(named))
            throw Error(Tr::tr("There is no variable or field “%1”. There are: %2.")
                            .arg(facet, facets.join(", ")));
    }
    return rounds;
}

QStringList facetValues(const RoundData& data, const CaseRow& row, const RoundData::Sheet& sheet,
                        const QString& facet)
{
    const Labels labels = sheet.labels.value(row.unit);
    if (const Variable* variable = data.codebook.variable(facet)) {
        const Reading reading = readLabel(*variable, labels);
        if (reading.state == Reading::Skipped || reading.state == Reading::NotApplicable)
            return {reading.state == Reading::Skipped ? skippedVariable : notApplicableCode};
        QStringList codes = reading.value.isDouble()
                                ? QStringList{numberKey(reading.value.toDouble())}
                                : codesUsed(*variable, reading.value);
        codes.removeDuplicates();
        return codes;
    }
    if (facet == "rater" || facet == "round")
        return {facet == "rater" ? sheet.rater.name : data.round.name};
    if (facet == skippedVariable || facet == flaggedVariable)
        return {labels.contains(facet) ? "yes" : "no"};
    return row.fields.contains(facet) ? QStringList{row.fields.value(facet)} : QStringList();
}

} // namespace undertone
