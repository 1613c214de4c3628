#include "analysis/overall.h"

#include "domain/error.h"
#include "domain/items/battery.h"
#include "domain/items/scale.h"

namespace undertone {

void OverallItems::add(const ResponseRow& row)
{
    m_hasOthers = m_hasOthers || row.ofItem->dimension != crisisDimension;
    if (!row.ofItem->twin.isEmpty())
        m_twins.insert({row.ofItem->set, row.ofItem->twin, row.ofItem->language});
}

bool OverallItems::counts(const ResponseRow& row) const
{
    if (row.ofItem->dimension == crisisDimension)
        return !m_hasOthers;
    return m_twins.isEmpty()
           || !m_twins.contains({row.ofItem->set, row.ofItem->id, row.ofItem->language});
}

bool differInChance(const QList<ResponseRow>& rows)
{
    QHash<QString, std::pair<double, int>> bySet;
    for (const ResponseRow& row : rows) {
        if (row.chance) {
            auto& [sum, count] = bySet[row.ofItem->set];
            sum += *row.chance;
            ++count;
        }
    }
    QSet<int> levels;
    for (const auto& [sum, count] : std::as_const(bySet))
        levels << qRound(sum / count);
    return levels.size() > 1;
}

QList<ResponseRow> correctedForChance(QList<ResponseRow> rows)
{
    for (ResponseRow& row : rows) {
        if (!row.chance || *row.chance >= 100)
            continue;
        if (row.result.score)
            row.result.score = 100 * (*row.result.score - *row.chance) / (100 - *row.chance);
        row.chance = 0;
        row.human.reset();
    }
    return rows;
}

QString correctedForChanceNote()
{
    return Tr::tr("Guessing scores differently on the pooled sets, so these scores are corrected "
                  "for chance: 0 is guessing, and 100 is a perfect score.");
}

QString correctedForChanceRemark()
{
    return Tr::tr("Scores are corrected for chance.");
}

Scale scaleOf(const ResponseRow& row, const QList<double>& scores)
{
    if (isPercentScale(row.ofRun->scale) || scores.isEmpty())
        return {.hasFloor = row.kind != Kind::Intensity && row.chance != 0.0};
    const auto [least, most] = std::ranges::minmax(scores);
    // Grades that are all alike show nothing of their scale, so one step each way stands for it.
    return least < most ? Scale{.least = least, .most = most}
                        : Scale{.least = least - 1, .most = most + 1};
}

} // namespace undertone
