#pragma once

#include "jobs/analysis/sheets.h"
#include "stats/paired.h"

namespace undertone {

/// Two sheets on the items that both have a score for.
struct Duel
{
    PairedTest test{};
    double first = 0;
    double second = 0;
    bool reversible = false; ///< Truncated, filtered and failed items could turn the sign round.

    /// better, worse or cannot_tell, by this p, which may be a corrected one.
    QString verdict(double p) const;
};

/// With a breakdown, on one group of it.
Duel duelOf(const ScoreSheet& first, const ScoreSheet& second, const QString& by = {},
            const QString& group = {}, PairedDepth depth = PairedDepth::Full);

QString verdictName(const QString& verdict);

/// The verdict of each sheet against the one after it, under Holm's correction.
QStringList neighbourVerdicts(const QList<ScoreSheet>& sheets);

/// For the scales that no radar shows: intensity, and the scores that a log brought.
Analysis leaderboardAnalysis(Database& db, const Filter& scope);

/// The difference overall, and by the scope's breakdown.
Analysis compareAnalysis(Database& db, const Filter& scope);

/// The same by both breakdowns that the items have, unless the scope names one.
Analysis forestAnalysis(Database& db, const Filter& scope);
Analysis gapsAnalysis(Database& db, const Filter& scope);
Analysis neighboursAnalysis(Database& db, const Filter& scope);
Analysis languagesAnalysis(Database& db, const Filter& scope);

/// A row for each of these duels, under Holm's correction: the cells of duelColumns().
QList<Report::Row> duelRows(const QList<Duel>& duels);
QList<Column> duelColumns(const QString& first, const QString& second);
QString duelMethod();

} // namespace undertone
