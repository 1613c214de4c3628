#include "theme/theme.h"

#include "domain/text.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QFocusEvent>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QSvgRenderer>

namespace undertone {

namespace {

constexpr Colors lightColors{.window = QColor(0xf5, 0xf6, 0xf8),
                             .card = QColor(0xff, 0xff, 0xff),
                             .field = QColor(0xf7, 0xf8, 0xfa),
                             .hover = QColor(0xf4, 0xf5, 0xf9),
                             .line = QColor(0xe4, 0xe7, 0xec),
                             .border = QColor(0xcf, 0xd4, 0xdd),
                             .text = QColor(0x1c, 0x22, 0x33),
                             .muted = QColor(0x60, 0x6a, 0x80),
                             .faint = QColor(0x82, 0x8c, 0xa0),
                             .accent = QColor(0x4f, 0x46, 0xe5),
                             .accentText = QColor(0x4f, 0x46, 0xe5),
                             .accentSoft = QColor(0xee, 0xee, 0xff),
                             .good = QColor(0x06, 0x76, 0x47),
                             .bad = QColor(0xb4, 0x23, 0x18),
                             .highlight = QColor(0xfe, 0xf6, 0xe3),
                             .sidebar = QColor(0x17, 0x1a, 0x26),
                             .sidebarActive = QColor(0x2e, 0x33, 0x52),
                             .sidebarText = QColor(0xb4, 0xba, 0xcc)};

constexpr Colors darkColors{.window = QColor(0x14, 0x16, 0x1f),
                            .card = QColor(0x1d, 0x20, 0x2d),
                            .field = QColor(0x17, 0x1a, 0x25),
                            .hover = QColor(0x25, 0x29, 0x39),
                            .line = QColor(0x2c, 0x31, 0x42),
                            .border = QColor(0x40, 0x47, 0x5c),
                            .text = QColor(0xe8, 0xea, 0xf2),
                            .muted = QColor(0xa0, 0xa8, 0xbc),
                            .faint = QColor(0x6c, 0x75, 0x8c),
                            .accent = QColor(0x62, 0x5a, 0xf0),
                            .accentText = QColor(0xb0, 0xab, 0xff),
                            .accentSoft = QColor(0x2c, 0x2d, 0x55),
                            .good = QColor(0x5a, 0xd3, 0x9a),
                            .bad = QColor(0xf9, 0x8b, 0x82),
                            .highlight = QColor(0x33, 0x2e, 0x22),
                            .sidebar = QColor(0x0c, 0x0e, 0x15),
                            .sidebarActive = QColor(0x2a, 0x2e, 0x4c),
                            .sidebarText = QColor(0xb4, 0xba, 0xcc)};

bool isDark(const QPalette& palette)
{
    return palette.color(QPalette::Window).lightness() < 128;
}

QString styleSheetFor(const Colors& c)
{
    return fillTemplate(resourceText("theme/style.qss"), {{"window", c.window.name()},
                                                          {"card", c.card.name()},
                                                          {"field", c.field.name()},
                                                          {"hover", c.hover.name()},
                                                          {"line", c.line.name()},
                                                          {"border", c.border.name()},
                                                          {"text", c.text.name()},
                                                          {"muted", c.muted.name()},
                                                          {"faint", c.faint.name()},
                                                          {"accent", c.accent.name()},
                                                          {"accentText", c.accentText.name()},
                                                          {"accentSoft", c.accentSoft.name()},
                                                          {"bad", c.bad.name()},
                                                          {"sidebar", c.sidebar.name()},
                                                          {"sidebarActive", c.sidebarActive.name()},
                                                          {"sidebarText", c.sidebarText.name()}});
}

class Style : public QProxyStyle
{
public:
    Style() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override
    {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons
                   ? 0
                   : QProxyStyle::styleHint(hint, option, widget, result);
    }
};

/// Rings a table, list, text or chart that the keyboard has come to. A style sheet's :focus would
/// ring it after every click as well.
class FocusRinger : public QObject
{
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() != QEvent::FocusIn && event->type() != QEvent::FocusOut)
            return false;
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        const bool ringed = event->type() == QEvent::FocusIn
                            && (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason);
        if (auto* area = qobject_cast<QAbstractScrollArea*>(watched);
            area && area->property("ringed").toBool() != ringed) {
            area->setProperty("ringed", ringed);
            area->style()->polish(area);
            area->update();
        }
        return false;
    }
};

QPixmap clearPixmap(QSize size)
{
    constexpr int density = 3; // Sharp on any screen.
    QPixmap pixmap(size * density);
    pixmap.setDevicePixelRatio(density);
    pixmap.fill(Qt::transparent);
    return pixmap;
}

} // namespace

void applyTheme(Theme theme)
{
    // Qt 6.4 tells the system's choice only through the palette that it starts with.
    static const bool systemIsDark = [] {
        const bool dark = isDark(QApplication::palette());
        QApplication::setStyle(new Style);
        qApp->installEventFilter(new FocusRinger(qApp));
        return dark;
    }();
    const Colors& c =
        theme == Theme::Dark || (theme == Theme::System && systemIsDark) ? darkColors : lightColors;

    QPalette palette(c.card, c.window);
    palette.setColor(QPalette::Base, c.card);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, c.text);
        palette.setColor(QPalette::Disabled, role, c.faint);
    }
    palette.setColor(QPalette::PlaceholderText, c.muted);
    palette.setColor(QPalette::Highlight, c.accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, c.accentText);
    QApplication::setPalette(palette);
    QApplication::setFont(uiFont(13));
    qApp->setStyleSheet(styleSheetFor(c));
}

const Colors& colors()
{
    return isDark(QApplication::palette()) ? darkColors : lightColors;
}

QFont uiFont(int pixels, QFont::Weight weight)
{
    QFont font;
    // Left to itself, Qt draws Chinese with the Japanese face and emoji as boxes.
    font.setFamilies({"Inter", "Segoe UI", "Noto Sans CJK SC", "PingFang SC", "Microsoft YaHei",
                      "Noto Color Emoji"});
    font.setPixelSize(pixels);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

QIcon themedIcon(const QString& name, const QColor& color)
{
    constexpr QSize size(24, 24);
    QPixmap pixmap = clearPixmap(size);
    QPainter painter(&pixmap);
    QSvgRenderer(
        resourceText("icons/" + name + ".svg").replace("currentColor", color.name()).toUtf8())
        .render(&painter, QRectF({}, size));
    painter.end();
    return pixmap;
}

QColor tinted(const QColor& color, double strength)
{
    const QColor card = colors().card;
    const auto mix = [&](int from, int to) { return qRound(from + (to - from) * strength); };
    return {mix(card.red(), color.red()), mix(card.green(), color.green()),
            mix(card.blue(), color.blue())};
}

QColor inkOn(const QColor& fill)
{
    // The relative luminance at which WCAG's contrast with black equals that with white.
    constexpr double even = 0.179;
    const auto linear = [](double channel) { return std::pow(channel, 2.2); };
    return 0.2126 * linear(fill.redF()) + 0.7152 * linear(fill.greenF())
                       + 0.0722 * linear(fill.blueF())
                   > even
               ? Qt::black
               : Qt::white;
}

QColor categoryColor(qint64 index)
{
    // Their yellow is left out, their black is slate, and their orange and sky blue are darker, so
    // that each has a contrast of 3 on white. The dark theme lightens the two darkest.
    constexpr std::array<QRgb, 7> onLight{0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7,
                                          0xc48600, 0x3a9bd4, 0x475069};
    constexpr std::array<QRgb, 7> onDark{0x3d8fe0, 0xee7420, 0x00b685, 0xcc79a7,
                                         0xe6b000, 0x8fd4fa, 0xd4d8e4};
    return (&colors() == &darkColors ? onDark : onLight)
        .at(static_cast<size_t>(index) % onLight.size());
}

SeriesStyle::SeriesStyle(qint64 respondent)
    : color(categoryColor(respondent - 1))
    , pattern(static_cast<int>(std::abs(respondent - 1) % 4))
    , shape(static_cast<int>((pattern + std::abs(respondent - 1) / 4 * 3) % 4))
{
    // Sixteen series differ in pattern or shape, and those of one colour differ in both.
}

QPen SeriesStyle::pen(double width) const
{
    QPen pen(color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    if (pattern > 0)
        pen.setDashPattern(
            QList<QList<qreal>>{{3, 2.4}, {0.1, 2.2}, {4, 2.2, 0.1, 2.2}}.at(pattern - 1));
    return pen;
}

QPainterPath SeriesStyle::marker(QPointF centre, double radius) const
{
    QPainterPath path;
    if (shape == 0) {
        path.addEllipse(centre, radius, radius);
        return path;
    }
    // A square, a diamond and a triangle, each of about the circle's area.
    const QList<QPolygonF> shapes{QPolygonF({{-0.9, -0.9}, {0.9, -0.9}, {0.9, 0.9}, {-0.9, 0.9}}),
                                  QPolygonF({{0, -1.3}, {1.3, 0}, {0, 1.3}, {-1.3, 0}}),
                                  QPolygonF({{0, -1.3}, {1.25, 0.95}, {-1.25, 0.95}})};
    path.addPolygon(
        QTransform::fromScale(radius, radius).map(shapes.at(shape - 1)).translated(centre));
    path.closeSubpath();
    return path;
}

QIcon SeriesStyle::icon() const
{
    QPixmap pixmap = clearPixmap({16, 16});
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(marker({8, 8}, 4.8), color);
    painter.end();
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

} // namespace undertone
