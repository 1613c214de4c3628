#pragma once

#include "report/report.h"
#include "theme/theme.h"

#include <QGraphicsView>

#include <QPainterPath>
#include <functional>

class QChart;

class QPdfWriter;

namespace undertone {

/// A size for a journal or a talk.
struct FigurePreset
{
    QString key{};
    QString name{};
    QSizeF layout{};        ///< In the units in which a figure's usual text is 12 high.
    double millimetres = 0; ///< The width in print.
    int dotsPerInch = 0;
    bool hasHeading = false; ///< A journal sets the title and the note itself.
};

QList<FigurePreset> figurePresets();
std::optional<FigurePreset> figurePresetNamed(const QString& key);

/// A chart with its heading and legend, the same on screen and in a file. A subclass says where
/// everything goes in arrange(), which is called afresh for each size and each change of data.
class Figure : public QGraphicsView
{
    Q_OBJECT

public:
    struct Caption
    {
        QString title{};
        QString subtitle{};
        QString hint{}; ///< What a click does. Only on screen.
        QString note{}; ///< The data, method and origin. Only in a file.
    };

    /// A place that tells its figures under the pointer.
    struct Spot
    {
        QRectF rect{};
        QString toolTip{};
        std::function<void()> click{};
        QPainterPath outline{}; ///< A wider shape, which counts where no place's rectangle does.
    };

    /// The numbers that it draws.
    virtual Report table() const = 0;
    /// As a picture of the file that save() would write.
    void copyToClipboard();

    /// For a figure that is not on screen itself: arranges it at this size without its title and
    /// note, and draws it into the rectangle.
    void paintOnStage(QPainter& painter, const QRectF& target, QSizeF size);
    QByteArray bareSvg(QSize size);

    /// In the scene's coordinates. Where places overlap, the one with the nearest centre wins.
    const Spot* spotAt(QPointF point) const;

    /// Writes .png, .svg or .pdf. Type and lines grow with the size, so any size is legible.
    void save(const QString& path, QSize size);
    void save(const QString& path, const FigurePreset& preset);

    /// The centre of the clickable place whose tooltip starts with this text.
    std::optional<QPoint> spotNamed(const QString& text) const;

    /// Where each piece of text stands, for checking that none overlap.
    QList<QPolygonF> textOutlines() const;

protected:
    struct LegendEntry
    {
        QString name{};
        qint64 respondent = 0;
    };

    /// A line for Qt Charts to draw, in the chart's own units.
    struct Line
    {
        QList<QPointF> points{};
        QPen pen{};
    };

    Figure();

    void setCaption(const Caption& caption);
    bool isExporting() const { return m_purpose != Purpose::Screen; }
    /// Arranges everything again.
    void redraw();

    virtual void arrange(QRectF body) = 0;
    /// False for a figure whose page says around it what it is.
    virtual bool hasHeadingOnScreen() const { return true; }

    /// Called before and after a file is drawn, for a figure that shows texts which may be private.
    virtual void swapTextsForFile() {}

    /// The height under which labels would touch. A scroll area gives it on screen; in a file,
    /// everything is drawn smaller.
    virtual double leastBodyHeight() const { return 0; }
    /// The height past which it would leave a blank. A figure for a journal is cut there.
    virtual std::optional<double> mostBodyHeight() const { return std::nullopt; }

    /// Takes the room that it needs from the body's right side, or if that is narrow, its bottom.
    void addLegend(QRectF& body, const QList<LegendEntry>& entries);
    /// Gives the chart this plot area and these ranges, with no decoration of its own.
    void addChart(QChart* chart, const QRectF& plot, const QRectF& ranges,
                  const QList<Line>& lines);
    /// Wraps with Qt::TextWordWrap among the flags, and is elided otherwise.
    QGraphicsItem* addText(const QRectF& rect, const QString& text, const QFont& font,
                           const QColor& color, int flags);
    void addMarker(const SeriesStyle& style, QPointF centre, double radius = 4.2);
    QGraphicsPathItem* addRoundedRect(const QRectF& rect, const QColor& fill, double radius);
    /// `click` may be empty.
    void addSpot(const QRectF& rect, const QString& toolTip, const std::function<void()>& click);
    void setOutlineOfLastSpot(const QPainterPath& outline) { m_spots.last().outline = outline; }

    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    /// The arrows go from place to place, Enter opens one, T shows the table, and Copy copies.
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;

private:
    enum class Purpose { Screen, File, Stage };

    /// It gives what is left of the size under the captions.
    QRectF arrangeAll(QSizeF size);
    void paintInto(QPaintDevice& device, QSize size);
    QByteArray encoded(const QString& suffix, QSize size, int dotsPerInch = 96);
    QByteArray fileContents(const QString& suffix, QSize size,
                            const std::optional<FigurePreset>& preset = {});
    void showTable();

    Caption m_caption;
    QList<Spot> m_spots;
    qsizetype m_pointed = -1; ///< The spot that the keyboard is on.
    Purpose m_purpose = Purpose::Screen;
    QSizeF m_stageSize;
};

/// Gives the document pages of this many pixels, with no margins.
void setUpPdf(QPdfWriter& pdf, const QString& title, QSize size);

double textWidth(const QString& text, const QFont& font);
/// The square that reaches this far from a point.
QRectF around(QPointF centre, double reach);

} // namespace undertone
