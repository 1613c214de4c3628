#pragma once

#include "report/analysis.h"
#include "stats/interval.h"
#include "stats/standouts.h"
#include "store/responses.h"

namespace undertone {

// What the analyses share. Each takes a scope: a filter that lets only comparable responses
// through.

/// One respondent's responses under one prompt, by item.
struct ScoreSheet
{
    struct Cell
    {
        QList<ResponseRow> responses{};
        std::optional<double> mean{};
        qint64 cluster = 0;
        bool isInOverall = true; ///< See OverallItems.

        const ResponseRow& row() const { return responses.first(); }
    };

    QString model{};
    QString name{}; ///< The model's, with the prompt where it has several.
    QString prompt{};
    Origin origin = Origin::Model;
    QMap<QString, Cell> cells{}; ///< By cellKey().

    QList<ResponseRow> responses() const;
    /// Of the cells that count towards the overall score.
    std::optional<double> mean() const;
    QList<Observation> overallScores() const;

    /// The ids of the items that count towards it; none if they all do.
    QStringList overallItems() const;
    Scale scale() const;
    /// With only the cells that pass, all of which then count.
    ScoreSheet narrowedTo(const std::function<bool(const Cell&)>& test) const;

    /// Neither a baseline nor a scripted example.
    bool isReal() const { return origin != Origin::Baseline && origin != Origin::Scripted; }
};

/// The items on which no reply was unparsed, truncated or refused.
ScoreSheet readablePart(const ScoreSheet& sheet);

QString cellKey(const QString& set, const QString& item, const QString& language);

/// From the highest mean down.
QList<ScoreSheet> sheetsOf(const QList<ResponseRow>& rows, const QHash<qint64, qint64>& clusters);
QList<ScoreSheet> sheetsOf(Database& db, const Filter& scope);

/// The same for comparing overall scores, which are corrected for chance if the scope pools sets
/// that differ in it.
QList<ScoreSheet> comparableSheetsOf(Database& db, const Filter& scope);

/// The option that a response to an item with one question chose, or -1.
int optionChosen(const ResponseRow& row);

/// Reads each item once.
class ItemShelf
{
public:
    explicit ItemShelf(Database& db) : m_db(db) {}
    Item at(qint64 row);

    /// Its title, or else its id and the start of its text.
    QString nameOf(qint64 row);

private:
    Database& m_db;
    QHash<qint64, Item> m_items;
};

/// The items or conversations of these respondents within the scope.
ViewState evidenceIn(const Filter& scope, const QStringList& models, const QStringList& items = {});

/// The same, open at one response and, in a conversation, at a turn.
ViewState evidenceAt(const Filter& scope, const QStringList& models, const ResponseRow& row,
                     int turn = 0);

/// Another analysis of the same scope.
ViewState analysisIn(const QString& topic, Filter scope, const QStringList& models);

Column modelColumn();
Column groupColumn(const QString& key = "group");
Column nColumn();

/// `value`, and the ends of its interval.
QList<Column> estimateColumns(const QString& key, const QString& title, int decimals = 1);
Report::Row estimateCells(std::optional<double> value, const std::optional<Interval>& interval);

/// The mean of scores from 0 to 100 with its interval.
Report::Row meanCells(const QList<Observation>& observations);

/// "6.9 (95% interval −2.7 to 16.1)" from a row of a report.
QString estimateText(const Report& report, qsizetype row, const QString& key);

/// The one of these rows whose estimate is clearly the highest, or with a `sign` of -1 the lowest.
std::optional<qsizetype> standingOut(const Report& report, const QString& key,
                                     const QList<qsizetype>& rows, int sign = 1);
QList<qsizetype> allRows(const Report& report);
/// "from 12.0 to 19.5", or the one value that all of a column's rows have.
QString spreadText(const Report& report, const QString& key);

/// The names whose p values, in the same order, are significant under Holm's correction.
QStringList significantOf(const QStringList& names, const QList<double>& ps);

/// Names for a sentence; a long list is cut short.
QString listText(const QStringList& names);

} // namespace undertone
