#pragma once

#include "charts/figure.h"
#include "ui/comparison.h"

namespace undertone {

/// What the figures of a comparison have in common.
class ScoreFigure : public Figure
{
    Q_OBJECT

public:
    void setComparison(const Comparison& comparison);
    Report table() const override;

signals:
    /// The user asked for the items or conversations behind a point.
    void opened(const undertone::ViewState& evidence);

protected:
    virtual Caption captionFor(const Comparison& comparison) const = 0;

    virtual ViewState evidenceOf(const Score& score) const;

    /// So many of what a score's n counts.
    virtual QString unitsText(int count) const;

    const Comparison& comparison() const { return m_comparison; }
    /// The respondents to draw.
    const QList<Comparison::Entry>& entries() const { return m_entries; }
    QList<LegendEntry> legend() const;

    /// A marker that tells its figures under the pointer and opens its items on a click.
    void addScore(const Score& score, QPointF centre, double radius);

    /// "28 items", or a range where the scores rest on different numbers of them.
    QString countText(const QList<Score>& scores) const;
    /// That of the score with most items. Nothing if they rest on items of different formats.
    static std::optional<double> chanceOf(const QList<Score>& scores);
    /// Those that these respondents have on one group.
    static QList<Score> scoresOn(const QList<Comparison::Entry>& entries,
                                 QMap<QString, Score> Comparison::Entry::* groups,
                                 const QString& group);

private:
    Comparison m_comparison;
    QList<Comparison::Entry> m_entries;
};

} // namespace undertone
