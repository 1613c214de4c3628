#include "analysis/sheets.h"

#include "analysis/overall.h"
#include "analysis/scores.h"
#include "domain/error.h"
#include "domain/items/scale.h"
#include "domain/text.h"
#include "stats/bootstrap.h"
#include "store/items.h"

namespace undertone {

QList<ResponseRow> ScoreSheet::responses() const
{
    QList<ResponseRow> all;
    for (const Cell& cell : cells)
        all += cell.responses;
    return all;
}

std::optional<double> ScoreSheet::mean() const
{
    QList<double> means;
    for (const Cell& cell : cells) {
        if (cell.mean && cell.isInOverall)
            means.append(*cell.mean);
    }
    return meanOf(means);
}

QList<Observation> ScoreSheet::overallScores() const
{
    QList<Observation> scores;
    for (const Cell& cell : cells) {
        if (cell.mean && cell.isInOverall)
            scores.append({.value = *cell.mean, .cluster = cell.cluster});
    }
    return scores;
}

QStringList ScoreSheet::overallItems() const
{
    QStringList ids;
    for (const Cell& cell : cells) {
        if (cell.isInOverall)
            ids << cell.row().ofItem->id;
    }
    return ids.size() == cells.size() ? QStringList() : ids;
}

Scale ScoreSheet::scale() const
{
    if (cells.isEmpty())
        return {};
    QList<double> scores;
    if (!isPercentScale(cells.first().row().ofRun->scale))
        std::ranges::transform(overallScores(), std::back_inserter(scores), &Observation::value);
    return scaleOf(cells.first().row(), scores);
}

ScoreSheet ScoreSheet::narrowedTo(const std::function<bool(const Cell&)>& test) const
{
    ScoreSheet part{.model = model, .name = name, .prompt = prompt, .origin = origin};
    for (const auto& [key, cell] : cells.asKeyValueRange()) {
        if (test(cell))
            part.cells.insert(key, cell)->isInOverall = true;
    }
    return part;
}

ScoreSheet readablePart(const ScoreSheet& sheet)
{
    ScoreSheet part = sheet;
    part.cells.removeIf([](const auto& entry) {
        return std::ranges::any_of(entry.value().responses, [](const ResponseRow& row) {
            return row.result.score && row.result.outcome != Outcome::Answered;
        });
    });
    return part;
}

QString cellKey(const QString& set, const QString& item, const QString& language)
{
    return set + '\n' + item + '\n' + language;
}

QList<ScoreSheet> sheetsOf(const QList<ResponseRow>& rows, const QHash<qint64, qint64>& clusters)
{
    QHash<std::pair<QString, QString>, ScoreSheet> byName;
    // Comparing keys is slow, so the rows are gathered by key first. Each sheet then grows only at
    // its end.
    QMap<QString, QList<const ResponseRow*>> byKey;
    QHash<qint64, QList<const ResponseRow*>*> ofItems;
    for (const ResponseRow& row : rows) {
        QList<const ResponseRow*>*& alike = ofItems[row.itemRow];
        if (!alike)
            alike = &byKey[cellKey(row.ofItem->set, row.ofItem->id, row.ofItem->language)];
        alike->append(&row);
    }
    for (const auto& [key, alike] : std::as_const(byKey).asKeyValueRange()) {
        for (const ResponseRow* row : alike) {
            ScoreSheet& sheet = byName[{row->ofRun->model, row->ofRun->prompt}];
            if (sheet.cells.isEmpty())
                sheet = {.model = row->ofRun->model,
                         .name = row->ofRun->model,
                         .prompt = row->ofRun->prompt,
                         .origin = row->origin};
            if (sheet.cells.isEmpty() || sheet.cells.lastKey() != key)
                sheet.cells.insert(sheet.cells.cend(), key, {});
            ScoreSheet::Cell& cell = sheet.cells.last();
            cell.responses.append(*row);
            cell.cluster = clusters.value(row->itemRow);
        }
    }
    QHash<QString, std::optional<double>> means;
    QList<double> scores;
    for (ScoreSheet& sheet : byName) {
        if (std::ranges::count(byName, sheet.model, &ScoreSheet::model) > 1)
            sheet.name += " (" + sheet.prompt + ')';
        OverallItems overall;
        for (const ScoreSheet::Cell& cell : std::as_const(sheet.cells))
            overall.add(cell.row());
        for (ScoreSheet::Cell& cell : sheet.cells) {
            cell.isInOverall = overall.counts(cell.row());
            scores.clear();
            for (const ResponseRow& row : std::as_const(cell.responses)) {
                if (row.result.score)
                    scores.append(*row.result.score);
            }
            cell.mean = meanOf(scores);
        }
        means.insert(sheet.name, sheet.mean());
    }
    QList<ScoreSheet> sheets = byName.values();
    std::ranges::sort(sheets, {},
                      [](const ScoreSheet& sheet) { return std::tie(sheet.model, sheet.prompt); });
    std::ranges::stable_sort(sheets, std::greater(),
                             [&](const ScoreSheet& sheet) { return means.value(sheet.name); });
    return sheets;
}

QList<ScoreSheet> sheetsOf(Database& db, const Filter& scope)
{
    return sheetsOf(responseRows(db, scope), itemClusters(db, scope.sets));
}

QList<ScoreSheet> comparableSheetsOf(Database& db, const Filter& scope)
{
    const QList<ResponseRow> rows = responseRows(db, scope);
    return sheetsOf(differInChance(rows) ? correctedForChance(rows) : rows,
                    itemClusters(db, scope.sets));
}

int optionChosen(const ResponseRow& row)
{
    return row.result.outcome == Outcome::Answered && row.result.answer.size() == 1
               ? row.result.answer.at(0).unicode() - u'A'
               : -1;
}

Item ItemShelf::at(qint64 row)
{
    if (!m_items.contains(row))
        m_items.insert(row, loadItem(m_db, row));
    return m_items.value(row);
}

QString ItemShelf::nameOf(qint64 row)
{
    constexpr int excerpt = 60;
    const Item item = at(row);
    const QString text = item.text.simplified();
    return item.title.isEmpty()
               ? QString(item.id + " · " + text.left(excerpt) + (text.size() > excerpt ? "…" : ""))
               : item.title;
}

ViewState evidenceIn(const Filter& scope, const QStringList& models, const QStringList& items)
{
    const bool conversations = scope.kind == keyOf(Kind::Persona);
    Filter filter = scope;
    filter.models = models;
    filter.items = items.isEmpty() ? scope.items : items;
    filter.by.clear();
    filter.judge.clear();
    return {.view = conversations ? "conversations" : "items",
            .filter = filter,
            .selection = {{"sort", !conversations       ? "wrong"
                                   : models.size() == 2 ? "gap"
                                                        : "lowest"},
                          {"descending", true}}};
}

ViewState evidenceAt(const Filter& scope, const QStringList& models, const ResponseRow& row,
                     int turn)
{
    ViewState state = evidenceIn(scope, models);
    state.selection["item"] = row.itemRow;
    state.selection["response"] = row.row;
    if (turn > 0) {
        state.selection["turn"] = turn;
        state.selection["thoughts"] = true;
    }
    return state;
}

ViewState analysisIn(const QString& topic, Filter scope, const QStringList& models)
{
    scope.models = models;
    scope.by.clear();
    return {.view = topic, .filter = scope};
}

Column modelColumn()
{
    return textColumn("model", Tr::tr("Respondent"));
}

Column groupColumn(const QString& key)
{
    return keyColumn(key, key == "group" ? Tr::tr("Group") : groupName(key), groupName);
}

Column nColumn()
{
    return countColumn("n", Tr::tr("n"));
}

QList<Column> estimateColumns(const QString& key, const QString& title, int decimals)
{
    return {numberColumn(key, title, decimals), numberColumn("low", Tr::tr("Low"), decimals),
            numberColumn("high", Tr::tr("High"), decimals)};
}

Report::Row estimateCells(std::optional<double> value, const std::optional<Interval>& interval)
{
    return {orNull(value), interval ? interval->low : QJsonValue(),
            interval ? interval->high : QJsonValue()};
}

Report::Row meanCells(const QList<Observation>& observations)
{
    QList<double> values;
    for (const Observation& one : observations)
        values.append(one.value);
    return estimateCells(meanOf(values), meanInterval(observations));
}

QString estimateText(const Report& report, qsizetype row, const QString& key)
{
    return report.number(row, "low")
               ? Tr::tr("%1 (95% interval %2 to %3)")
                     .arg(report.text(row, key), report.text(row, "low"), report.text(row, "high"))
               : report.text(row, key);
}

std::optional<qsizetype> standingOut(const Report& report, const QString& key,
                                     const QList<qsizetype>& rows, int sign)
{
    QList<Bounded> estimates;
    for (const qsizetype row : rows) {
        Bounded& estimate =
            estimates.emplace_back(Bounded{.value = sign * report.number(row, key).value_or(0)});
        if (const auto low = report.number(row, "low"), high = report.number(row, "high");
            low && high)
            estimate.interval = sign > 0 ? Interval{*low, *high} : Interval{-*high, -*low};
    }
    const std::optional<qsizetype> place = clearlyHighest(estimates);
    return place ? std::optional(rows.at(*place)) : std::nullopt;
}

QList<qsizetype> allRows(const Report& report)
{
    QList<qsizetype> rows(report.rows.size());
    std::iota(rows.begin(), rows.end(), 0);
    return rows;
}

QString spreadText(const Report& report, const QString& key)
{
    QList<qsizetype> rows = allRows(report);
    rows.removeIf([&](qsizetype row) { return !report.number(row, key); });
    if (rows.isEmpty())
        return Tr::tr("undefined");
    const auto [lowest, highest] =
        std::ranges::minmax(rows, {}, [&](qsizetype row) { return report.number(row, key); });
    const QString from = report.text(lowest, key);
    const QString to = report.text(highest, key);
    return from == to ? from : Tr::tr("from %1 to %2").arg(from, to);
}

QStringList significantOf(const QStringList& names, const QList<double>& ps)
{
    QStringList significant;
    for (qsizetype place = 0; const double p : holm(ps)) {
        if (p < significance)
            significant << names.at(place);
        ++place;
    }
    return significant;
}

QString listText(const QStringList& names)
{
    constexpr int most = 3;
    return joinedList(names.size() <= most + 1
                          ? names
                          : names.first(most) << Tr::tr("%n other(s)", nullptr,
                                                        static_cast<int>(names.size()) - most));
}

} // namespace undertone
