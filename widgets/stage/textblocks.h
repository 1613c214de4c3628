#pragma once

#include <QColor>
#include <QFont>
#include <QRectF>

class QPainter;

namespace undertone {

/// A paragraph on a stage, in logical pixels.
struct TextBlock
{
    QString text{};
    double pixels = 16;
    QFont::Weight weight = QFont::Normal;
    QColor color{}; ///< The theme's text colour unless given.
    QColor fill{};  ///< With a fill or an outline, it stands in a rounded box.
    QColor outline{};
    double above = 8;
    double left = 0;
    double right = 0;
    Qt::Alignment alignment = Qt::AlignLeft;
    bool hidden = false; ///< It keeps its room, so that nothing moves when it is revealed.
};

double heightOf(const QList<TextBlock>& blocks, double width);

/// Draws them one under another, smaller where they would not fit. Past the smallest legible size,
/// the longest are cut short. Returns where each went.
QList<QRectF> paintBlocks(QPainter& painter, const QRectF& room, QList<TextBlock> blocks);

/// A model's reply without its Markdown signs.
QString withoutMarkup(const QString& reply);

} // namespace undertone
