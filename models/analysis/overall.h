#pragma once

#include "stats/interval.h"
#include "store/responses.h"

namespace undertone {

// What goes into one overall score, for the table of scores and for every comparison.

/// Which of one respondent's responses count towards their overall score. Crisis items are reported
/// apart, unless there are no others. An explicit item and its hidden twin are one situation, so
/// where both were answered, the hidden one counts.
class OverallItems
{
public:
    void add(const ResponseRow& row);
    bool counts(const ResponseRow& row) const;

private:
    bool m_hasOthers = false;
    QSet<QStringList> m_twins;
};

/// Whether these are choice responses from sets on which guessing scores differently, so that
/// their raw scores do not mean the same.
bool differInChance(const QList<ResponseRow>& rows);
/// Rescales each score so that guessing gives 0 and a right answer 100.
QList<ResponseRow> correctedForChance(QList<ResponseRow> rows);
QString correctedForChanceNote();

/// The short form, which goes with a finding.
QString correctedForChanceRemark();

/// The scale of the scores that are like this one's. Where it has no known ends, as for a log's
/// grades, the lowest and the highest of `scores` stand for them.
Scale scaleOf(const ResponseRow& row, const QList<double>& scores);

} // namespace undertone
