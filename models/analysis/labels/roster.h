#pragma once

#include "domain/labelling/round.h"
#include "store/labelling/revisions.h"

namespace undertone {

// Who is in a round and where it stands, as its dialogs and tabs show it.

/// The names of the raters who are people.
QStringList namesOfPeople(Database& db);
/// Empty if nobody has this uuid.
QString nameOfRater(Database& db, const QString& uuid);
/// Of those who have a label or a share in the round.
QStringList namesInRound(Database& db, const Round& round);
/// Those who have a share in the round.
QList<Rater> assignedRaters(Database& db, const Round& round);
/// The names of those, or if it has none, of those of the latest round that has any.
QStringList likelyRaters(Database& db, const Round& round);

struct RoundProgress
{
    QList<qint64> units{};
    int assigned = 0;
    int conflicts = 0;
};
RoundProgress progressOf(Database& db, const Round& round);

/// A conflict with what is needed to settle it.
struct DescribedConflict
{
    Conflict conflict{};
    Variable variable{};
    QString rater{};
    QString text{};
};
QList<DescribedConflict> describedConflicts(Database& db, const Round& round);

/// A case of the round as its raters saw it.
Unit caseAsShown(Database& db, const Round& round, qint64 unit);

/// The round's codebook in the window's language, and what limits an edit of it.
struct CodebookInUse
{
    Codebook codebook{};
    QStringList namedVariables{}; ///< Those that labels, or the rules of a round, name.
    bool isFrozen = false;
    bool isUnused = false; ///< It was made here, and nothing holds the ids of its codes yet.
};
CodebookInUse codebookInUse(Database& db, const QString& round);
/// Those that a new round can have, in the window's language. A built-in one that the study lacks
/// has no row.
QList<Codebook> codebooksOnOffer(Database& db);

} // namespace undertone
