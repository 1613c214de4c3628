#include "formats/tables/table.h"

#include "domain/text.h"
#include "formats/io/csv.h"
#include "formats/tables/cells.h"
#include "formats/tables/roles.h"

#include <QRegularExpression>

namespace undertone {
namespace {

constexpr qsizetype rowsToJudgeBy = 200;

ColumnFacts factsOf(const QList<GridRow>& rows, qsizetype column)
{
    ColumnFacts facts;
    QHash<QString, int> counts;
    for (const GridRow& row : rows) {
        if (const QString cell = FileTable::cell(row, column); !cell.isEmpty())
            ++counts[cell];
    }
    int markers = 0;
    int sampled = 0;
    for (const auto& [cell, count] : counts.asKeyValueRange()) {
        if (isMissingMarker(cell, false))
            continue;
        facts.filled += count;
        facts.numbers += numberInCell(cell) ? count : 0;
        markers += isMissingMarker(cell, true) ? count : 0;
        facts.values << cell;
    }
    if (facts.numbers > 0 && facts.numbers + markers == facts.filled) {
        facts.filled = facts.numbers;
        facts.values.removeIf([](const QString& cell) { return isMissingMarker(cell, true); });
    }
    for (auto row = rows.begin(); row != rows.end() && sampled < rowsToJudgeBy; ++row) {
        if (const QString cell = FileTable::cell(*row, column).left(400); !cell.isEmpty()) {
            ++sampled;
            // Two Chinese characters are about a word.
            const double length = hasChinese(cell)
                                      ? static_cast<double>(cell.size()) / 2
                                      : static_cast<double>(cell.simplified().count(' ') + 1);
            facts.meanWords += (length - facts.meanWords) / sampled;
            facts.isJson = facts.isJson || cell.startsWith("[{") || cell.startsWith("[[")
                           || cell.startsWith("[\"") || cell.startsWith("['")
                           || cell.startsWith("{\"");
        }
    }
    return facts;
}

/// The first row that is about as full as the table is wide, unless one soon after it has more of
/// the names that headers have.
qsizetype headerRowOf(const QList<GridRow>& top,
                      const std::function<qsizetype(const GridRow&)>& knownIn)
{
    constexpr qsizetype furthest = 30;
    const qsizetype fullest =
        std::ranges::max(top.mid(0, furthest), {}, &GridRow::filledCells).filledCells();
    const qsizetype first =
        std::ranges::find_if(
            top,
            [&](const GridRow& row) { return 2 * row.filledCells() > fullest || knownIn(row) > 1; })
        - top.begin();
    for (qsizetype row = first + 1; row < std::min(first + 6, top.size()); ++row) {
        const qsizetype known = knownIn(top.at(row));
        if (known > knownIn(top.at(first))
            && (top.at(row).filledCells() > top.at(first).filledCells()
                || (known > 1 && knownIn(top.at(first)) == 0)))
            return row;
    }
    return std::min(first, top.size() - 1);
}

/// Whether a row without any known name is like the rows under it, and so is no header.
bool looksLikeData(const GridRow& row, const QList<GridRow>& below)
{
    static const QRegularExpression numbers(R"(^-?[\d.,]+$)");
    // pandas and R number the columns of a table that has no names.
    if (row.cells.size() > 2
        && (row.cells.mid(0, 3) == QStringList{"0", "1", "2"}
            || row.cells.mid(0, 3) == QStringList{"", "0", "1"}
            || row.cells.mid(0, 4) == QStringList{"", "1", "2", "3"}))
        return false;
    for (qsizetype column = 0; column < row.cells.size(); ++column) {
        const QString cell = FileTable::cell(row, column);
        const ColumnFacts facts = factsOf(below, column);
        const bool amongNumbers =
            facts.filled > 0 && std::ranges::all_of(facts.values, [](const QString& value) {
                return value.contains(numbers);
            });
        if (facts.values.contains(cell) || (amongNumbers && cell.contains(numbers))
            || (facts.isProse() && factsOf({row}, column).meanWords > 3 && !cell.endsWith('?')))
            return true;
    }
    return false;
}

/// Whether the row says again what the columns are, in other words or in another language.
bool isSecondHeader(const GridRow& row, const QStringList& names, const QList<GridRow>& below)
{
    const auto namesItsOwnId = [](const GridRow& one) {
        return one.cells.value(0).contains("\"ImportId\"");
    };
    if (namesItsOwnId(row) || namesItsOwnId(below.value(0)))
        return true; // Qualtrics writes the questions, and then its own ids.
    int echoes = 0;
    int oddAmongNumbers = 0;
    int oddAmongCodes = 0;
    int ordinary = 0;
    for (qsizetype column = 0; column < names.size(); ++column) {
        const QString cell = FileTable::cell(row, column);
        const ColumnFacts facts = factsOf(below, column);
        if (cell.isEmpty() || isMissingMarker(cell, true))
            continue;
        const bool namesSameRole = std::ranges::any_of(
            rolesOf(Holding::Labels) + rolesOf(Holding::Results),
            [&](Role role) { return isNameOf(role, cell) && isNameOf(role, names.at(column)); });
        echoes += !facts.values.contains(cell)
                          && (namesSameRole
                              || (cell.size() > 2 && fieldKey(cell) == fieldKey(names.at(column))))
                      ? 1
                      : 0;
        if (facts.isNumeric())
            ++(numberInCell(cell) || cell.front().isDigit() ? ordinary : oddAmongNumbers);
        else if (facts.filled >= 6 && 2 * facts.values.size() <= facts.filled)
            ++(facts.values.contains(cell) ? ordinary : oddAmongCodes);
    }
    return echoes > 1
           || (ordinary == 0 && echoes + oddAmongNumbers + oddAmongCodes > 1
               && (echoes + oddAmongNumbers > 0 || isKnownHeader(row.cells.value(0))));
}

void nameColumns(FileTable& table, QStringList header, qsizetype width)
{
    static const QRegularExpression madeUp(R"(^(Unnamed: ?\d+|\.\.\.\d+)$)");
    header.resize(std::max(width, header.size()));
    for (const QString& cell : std::as_const(header)) {
        const QString name = cell.simplified();
        table.isNamed << (!name.isEmpty() && !name.contains(madeUp));
        table.names << freeName(
            table.isNamed.last() ? name : QString("column %1").arg(table.names.size() + 1),
            table.names);
    }
}

/// The header's first and last rows, by their places. The last is before the first if there is
/// none.
std::pair<qsizetype, qsizetype> givenHeaderRows(const QList<GridRow>& rows, const QString& lines,
                                                const QString& path)
{
    if (lines == "none")
        return {0, -1};
    const auto rowAt = [&](const QString& line) {
        const auto found = std::ranges::find(rows, line.toInt(), &GridRow::line);
        if (found == rows.end())
            throw Error(placed(
                path, 0,
                Tr::tr("The header cannot be at “%1”. Give its line, its lines as in 1-3, or none.")
                    .arg(lines)));
        return found - rows.begin();
    };
    const qsizetype first = rowAt(lines.section('-', 0, 0));
    return {first, std::max<qsizetype>(first, rowAt(lines.section('-', -1)))};
}

/// Whether the first row has cells that were merged over several of the second's, as "Rater 1" over
/// "valence" and "arousal". A file then has the name in the first of those cells alone.
bool groupsColumns(const GridRow& upper, const GridRow& lower, const QList<GridRow>& below)
{
    bool hasGroup = false;
    for (qsizetype column = 0; column < lower.cells.size(); ++column) {
        const QString name = FileTable::cell(lower, column);
        if (!name.isEmpty() && (numberInCell(name) || factsOf(below, column).values.contains(name)))
            return false;
        hasGroup = hasGroup
                   || (column > 0 && !name.isEmpty() && FileTable::cell(upper, column).isEmpty()
                       && !FileTable::cell(lower, column - 1).isEmpty());
    }
    return hasGroup && !below.isEmpty()
           && std::ranges::any_of(lower.cells, [](const QString& cell) {
                  return isKnownHeader(cell.trimmed()) || namesAVariable(cell.trimmed());
              });
}

/// The lower names, each after its group's where it would not be distinct without.
QStringList groupedNames(const GridRow& upper, const GridRow& lower)
{
    QStringList names;
    QString group;
    for (qsizetype column = 0; column < std::max(upper.cells.size(), lower.cells.size());
         ++column) {
        const QString above = FileTable::cell(upper, column);
        const QString name = FileTable::cell(lower, column);
        group = above.isEmpty() ? group : above;
        names << (name.isEmpty()                                     ? above
                  : lower.cells.count(lower.cells.value(column)) > 1 ? QString(group + '_' + name)
                                                                     : name);
    }
    return names;
}

/// Takes the header, and what is above it, off the rows.
QStringList takeHeader(FileTable& table, const QString& headerLines, const QStringList& knownNames)
{
    QList<GridRow>& rows = table.rows;
    const QList<GridRow> top = rows.mid(0, rowsToJudgeBy);
    const auto knownIn = [&](const GridRow& row) -> qsizetype {
        return std::ranges::count_if(row.cells, [&](const QString& cell) {
            return isKnownHeader(cell.trimmed())
                   || knownNames.contains(cell.trimmed(), Qt::CaseInsensitive);
        });
    };
    // It numbers its own columns in the first header, and names them in the second.
    const bool isOlderQualtrics =
        top.first().cells.value(0) == "V1" && top.value(1).cells.value(0) == "ResponseID";
    qsizetype first = 0;
    qsizetype last = 0;
    if (!headerLines.isEmpty()) {
        std::tie(first, last) = givenHeaderRows(rows, headerLines, table.path);
    } else if (isOlderQualtrics) {
        last = 1;
    } else {
        first = last = headerRowOf(top, knownIn);
        if (first > 0 && top.at(first - 1).filledCells() > 1
            && groupsColumns(top.at(first - 1), top.at(first), top.mid(first + 1)))
            --first;
        else if (groupsColumns(top.at(first), top.value(first + 1), top.mid(first + 2)))
            ++last;
        else if (knownIn(top.at(first)) == 0 && looksLikeData(top.at(first), top.mid(first + 1)))
            --last;
        while (last >= first && last - first < 2 && last + 1 < top.size()
               && isSecondHeader(top.at(last + 1), top.at(first).cells, top.mid(last + 2)))
            ++last;
    }

    for (qsizetype row = 0; row <= last || row < first; ++row) {
        if (row != first)
            table.leftOut[row < first ? Tr::tr("above the header") : Tr::tr("a further header")]
                << rows.at(row).line;
    }
    table.headerLines = last < first ? QString("none") : QString::number(rows.at(first).line);
    if (last > first)
        table.headerLines += '-' + QString::number(rows.at(last).line);
    QStringList header = last < first ? QStringList() : rows.at(first).cells;
    if (last > first && groupsColumns(rows.at(first), rows.at(first + 1), top.mid(last + 1)))
        header = groupedNames(rows.at(first), rows.at(first + 1));
    table.descriptions = last > first ? rows.at(first + 1).cells : QStringList();
    for (qsizetype column = 0;
         isOlderQualtrics && header.value(column) == QString("V%1").arg(column + 1); ++column)
        header[column] = table.descriptions.value(column, header.at(column));
    rows.remove(0, last + 1);
    return header;
}

} // namespace

bool ColumnFacts::isProse() const
{
    return !isJson && meanWords >= 3;
}

qsizetype FileTable::columnNamed(const QString& name) const
{
    if (const qsizetype exact = names.indexOf(name.simplified()); exact >= 0)
        return exact;
    if (const auto alike = std::ranges::find(names, fieldKey(name), fieldKey); alike != names.end())
        return alike - names.begin();
    return name.toInt() <= names.size() ? std::max(name.toInt(), 0) - 1 : -1;
}

FileTable tableOf(Grid grid, const QString& path, const QString& headerLines,
                  const QStringList& knownNames)
{
    FileTable table{.path = path,
                    .rows = std::move(grid.rows),
                    .separator = grid.separator,
                    .isJson = grid.isJson};
    // A table that was copied from a chat or a Markdown file stands between two such lines.
    table.rows.removeIf([&](const GridRow& row) {
        const bool isFence = row.filledCells() == 1 && row.cells.first().startsWith("```");
        if (isFence)
            table.leftOut[Tr::tr("the fence of a Markdown block")] << row.line;
        return isFence;
    });
    if (table.rows.isEmpty())
        return table;
    QStringList header = grid.isJson ? grid.keys : takeHeader(table, headerLines, knownNames);
    const auto extentOf = [](const QStringList& cells) -> qsizetype {
        return std::find_if(cells.rbegin(), cells.rend(),
                            [](const QString& cell) { return !cell.trimmed().isEmpty(); })
                   .base()
               - cells.begin();
    };

    if (!grid.isJson && !header.isEmpty()) {
        // Files that were joined end to end repeat their header.
        table.rows.removeIf([&](const GridRow& row) {
            const bool repeats = row.cells.size() == header.size()
                                 && row.cells.last() == header.last()
                                 && row.cells.mid(1) == header.mid(1)
                                 && fieldKey(row.cells.first()) == fieldKey(header.first());
            if (repeats)
                table.leftOut[Tr::tr("a further header")] << row.line;
            return repeats;
        });
        // R writes no header over its row names. They differ from row to row, unlike a row's first
        // cell that only has a separator too many.
        const auto isOneLonger = [&](const GridRow& row) {
            return row.cells.size() == header.size() + 1;
        };
        const auto reachesEnd = [&](const GridRow& row) {
            return extentOf(row.cells) == header.size() + 1;
        };
        if (grid.separator != 0 && std::ranges::all_of(table.rows, isOneLonger)
            && std::ranges::any_of(table.rows, reachesEnd) && !header.last().isEmpty()
            && factsOf(table.rows, 0).isUnique())
            header.prepend(QString());
    }

    // A cell beyond a line's header shows a separator too many. In a sheet, it is only a column
    // without a name.
    qsizetype width = extentOf(header);
    for (GridRow& row : table.rows) {
        const qsizetype extent = extentOf(row.cells);
        if (grid.separator != 0 && !header.isEmpty() && extent > header.size())
            row = {.line = row.line, .fault = brokenRowText(header.size())};
        else
            width = std::max(width, extent);
    }
    nameColumns(table, header.mid(0, width), width);
    for (qsizetype column = 0; column < table.names.size(); ++column)
        table.facts << factsOf(table.rows, column);
    return table;
}

} // namespace undertone
