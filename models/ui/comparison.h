#pragma once

#include "analysis/scores.h"
#include "domain/viewstate.h"
#include "store/catalogue.h"

namespace undertone {

/// Respondents side by side on one scale: accuracy on choice items, or final emotion under one
/// simulator. The radar, the dot plot and the leaderboard are all drawn from it.
struct Comparison
{
    struct Entry
    {
        Score overall{};
        QMap<QString, Score> onAxes{};
        QMap<QString, Score> inRows{};
        bool shown = false;
        QString againstNext{}; ///< The verdict against the next entry, where the two can be ranked.
    };

    bool conversations = false;
    QString
        leader{};    ///< The entry that is clearly ahead of every other that it can be ranked with.
    Filter filter{}; ///< With every default filled in. Its models are those shown.
    QStringList absent{}; ///< Those who were asked for, but have no results here.
    QString axesBy{};
    QString rowsBy{};
    QStringList axes{};
    QStringList rows{};
    /// Those who answered most items come first, each lot from the highest score down.
    QList<Entry> entries{};
    QString notice{}; ///< What must stand with these items' scores.

    QList<Entry> shown() const;

    /// The axes on which some entry has a score.
    QStringList measuredAxes() const;

    bool isCorrectedForChance() const;
};

/// Whether this view is of conversations, by what it asks for or else by what the study has.
bool comparesConversations(const Catalogue& catalogue, const ViewState& state);

/// The simulator asked for, or else the one with most conversations of the filter's models.
QString simulatorFor(const Catalogue& catalogue, const Filter& filter);

/// Where the view names no models, it shows the top four, with the one that its selection
/// names as "with", or all with selection "everyone". Where it names no sets, it starts from the
/// selection's "set".
Comparison loadComparison(Database& db, const Catalogue& catalogue, const ViewState& state);

/// What is being compared, such as "emobench-eu, English, 200 choice items".
QString scopeOf(const Comparison& comparison);
/// One sentence on who leads.
/// One that `standsAlone` has no leaderboard beside it, and so says how many it is about.
QString findingOf(const Comparison& comparison, bool standsAlone = false);
/// Why the rows should be compared with care, if they should.
QString cautionOf(const QList<Comparison::Entry>& entries);

/// The two to set against each other: the two that are shown, or else the pair that was last
/// compared, or else the best of those shown, with the study's own models first.
QStringList rivalsOn(const Comparison& comparison, const QStringList& last);

/// A row for each entry. The columns of the measured axes have those axes' keys.
Report leaderboardOf(const Comparison& comparison);

/// The items or conversations behind one respondent's score on one group.
ViewState evidenceFor(const Comparison& comparison, const QString& model, const QString& by,
                      const QString& group);

} // namespace undertone
