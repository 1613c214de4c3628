#include "charts/figure.h"

#include "domain/error.h"
#include "formats/io/textfile.h"

#include <QBuffer>
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace undertone {

namespace {

QString figureSuffixOf(const QString& path)
{
    QString suffix = QFileInfo(path).suffix().toLower();
    if (!QStringList{"png", "svg", "pdf"}.contains(suffix))
        throw Error(
            placed(path, 0, Figure::tr("The extension picks the format. Use .png, .svg or .pdf.")));
    return suffix;
}

} // namespace

QList<FigurePreset> figurePresets()
{
    // In a column, the usual text comes to about 7 points.
    return {
        {"slide", Figure::tr("A slide, with its title and note"), {960, 540}, 338.667, 144, true},
        {"one-column", Figure::tr("One column of a journal, 85 mm"), {420, 420}, 85, 600},
        {"two-columns", Figure::tr("Two columns of a journal, 180 mm"), {840, 480}, 180, 600}};
}

std::optional<FigurePreset> figurePresetNamed(const QString& key)
{
    const QList<FigurePreset> presets = figurePresets();
    const auto found = std::ranges::find(presets, key, &FigurePreset::key);
    return found == presets.end() ? std::nullopt : std::optional(*found);
}

void setUpPdf(QPdfWriter& pdf, const QString& title, QSize size)
{
    pdf.setTitle(title);
    pdf.setResolution(96);
    pdf.setPageSize(QPageSize(QSizeF(size) * 0.75, QPageSize::Point, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
}

void Figure::paintInto(QPaintDevice& device, QSize size)
{
    QPainter painter(&device);
    painter.setRenderHints(renderHints());
    painter.fillRect(QRect({}, size), colors().card);
    scene()->render(&painter, QRectF({}, size), sceneRect(), Qt::IgnoreAspectRatio);
}

QByteArray Figure::encoded(const QString& suffix, QSize size, int dotsPerInch)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (suffix == "png") {
        QImage image(size, QImage::Format_RGB32);
        paintInto(image, size);
        // Only now, since it would change the size of the type.
        image.setDotsPerMeterX(qRound(dotsPerInch / 0.0254));
        image.setDotsPerMeterY(image.dotsPerMeterX());
        image.save(&buffer, "PNG");
    } else if (suffix == "svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setSize(size);
        svg.setViewBox(QRect({}, size));
        svg.setResolution(96);
        paintInto(svg, size);
    } else {
        QPdfWriter pdf(&buffer);
        setUpPdf(pdf, m_caption.title, size);
        paintInto(pdf, size);
    }
    return buffer.data();
}

QByteArray Figure::fileContents(const QString& suffix, QSize size,
                                const std::optional<FigurePreset>& preset)
{
    const Purpose usual =
        std::exchange(m_purpose, preset && !preset->hasHeading ? Purpose::Stage : Purpose::File);
    swapTextsForFile();
    const QRectF body =
        arrangeAll(preset ? preset->layout
                          : QSizeF(size) / std::min(size.width() / 900.0, size.height() / 600.0));
    if (const auto most = mostBodyHeight();
        most && *most < body.height() && m_purpose == Purpose::Stage) {
        arrangeAll(sceneRect().size() - QSizeF(0, body.height() - *most));
        size.setHeight(qRound(size.width() * sceneRect().height() / sceneRect().width()));
    }
    QByteArray contents = encoded(suffix, size, preset ? preset->dotsPerInch : 96);
    swapTextsForFile();
    m_purpose = usual;
    redraw();
    return contents;
}

void Figure::save(const QString& path, QSize size)
{
    writeFile(path, fileContents(figureSuffixOf(path), size));
}

void Figure::save(const QString& path, const FigurePreset& preset)
{
    const QString suffix = figureSuffixOf(path);
    const double width = preset.millimetres / 25.4 * (suffix == "png" ? preset.dotsPerInch : 96);
    writeFile(path, fileContents(suffix, (preset.layout * width / preset.layout.width()).toSize(),
                                 preset));
}

void Figure::copyToClipboard()
{
    QGuiApplication::clipboard()->setImage(QImage::fromData(fileContents("png", {1800, 1200})));
}

void Figure::paintOnStage(QPainter& painter, const QRectF& target, QSizeF size)
{
    m_purpose = Purpose::Stage;
    if (std::exchange(m_stageSize, size) != size)
        redraw();
    scene()->render(&painter, target, sceneRect(), Qt::IgnoreAspectRatio);
}

QByteArray Figure::bareSvg(QSize size)
{
    m_purpose = Purpose::Stage;
    m_stageSize = size;
    redraw();
    // A page has room for a long figure, which a stage would draw smaller.
    m_stageSize.setHeight(sceneRect().height());
    redraw();
    return encoded("svg", sceneRect().size().toSize());
}

} // namespace undertone
