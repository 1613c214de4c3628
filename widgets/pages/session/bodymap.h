#pragma once

#include <QMap>
#include <QPainterPath>
#include <QWidget>

namespace undertone {

/// An outline of a body whose regions are marked by a click, or by the arrow keys and Space.
class BodyMap : public QWidget
{
    Q_OBJECT

public:
    BodyMap();

    /// From the head down.
    QStringList marked() const;
    /// Only shows how often each region was marked.
    void showCounts(const QMap<QString, int>& counts);
    /// A point within the region.
    QPoint placeOf(const QString& region) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Region
    {
        QString key{};
        QPainterPath shape{};
        QPointF anchor{};
        QRectF label{};
    };

    qsizetype regionAt(QPointF point) const;
    void point(qsizetype index);
    void toggle();

    QList<Region> m_regions;
    QMap<QString, int> m_counts;
    qsizetype m_pointed = 0;
    bool m_editable = true;
};

} // namespace undertone
