#pragma once

#include "stage/textblocks.h"
#include "ui/scenecontents.h"

#include <QWidget>

namespace undertone {

class Figure;

/// One step of one scene. It paints everything itself on a canvas 540 units high, so the projector,
/// the previews and the PDF differ only in scale.
class Stage : public QWidget
{
    Q_OBJECT

public:
    Stage();
    ~Stage() override;

    /// Goes to its first step.
    void setScene(const QString& title, const SceneContents& contents);
    const SceneContents& contents() const { return m_contents; }

    /// A content note counts as one.
    int stepCount() const;
    int step() const { return m_step; }
    void setStep(int step);
    bool isAtContentNote() const { return phase() < 0; }
    /// The steps that say all of it on paper.
    QList<int> stepsToPrint() const;

    /// Marks the audience's choice of option, or unmarks it.
    void guess(int option);
    void setBlack(bool black);
    bool isBlack() const { return m_black; }

    void paint(QPainter& painter, const QSizeF& size);
    /// Null where the scene has none.
    Figure* figure() const { return m_figure.get(); }
    /// Where the figure's place whose tooltip starts with this text is, in the widget.
    std::optional<QPoint> spotNamed(const QString& text) const;

signals:
    void stepChanged();
    /// A point of its chart was clicked.
    void opened(const undertone::ViewState& evidence);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    /// The step, not counting a content note, which is −1.
    int phase() const;
    void makeFigure();
    void feedFigure();
    /// Also notes the words, for a screen reader.
    QList<QRectF> write(QPainter& painter, const QRectF& room, const QList<TextBlock>& blocks);
    void paintBody(QPainter& painter, QRectF body);
    void paintFigure(QPainter& painter, const QRectF& room);
    // In casescenes.cpp.
    void paintConversation(QPainter& painter, QRectF body);
    void paintItem(QPainter& painter, const QRectF& body);
    QList<TextBlock> transcriptBlocks() const;
    QList<TextBlock> rowBlocks() const;
    QList<TextBlock> turnBlocks(qsizetype side) const;
    QList<TextBlock> thoughtBlocks(qsizetype side) const;
    QList<TextBlock> optionBlocks(QList<qsizetype>& options) const;
    /// The block, and under it its machine translation if it has one.
    QList<TextBlock> translated(const TextBlock& block, const QString& original) const;

    QString m_title;
    SceneContents m_contents;
    std::unique_ptr<Figure> m_figure;
    int m_step = 0;
    int m_guess = -1;
    bool m_black = false;
    double m_scale = 1; ///< Pixels to a unit, as last painted.
    QRectF m_figurePlace;
    QList<QRectF> m_optionPlaces;
    QStringList m_words;
};

/// The figure of a scene that is an analysis, already drawn, or null if it has no chart.
std::unique_ptr<Figure> figureOfAnalysis(const AnalysisView& view);

/// Loads the scenes one after another on a worker, and passes each on with its place in the list.
/// An Error from `use` is reported, and ends it. It stops if the owner is destroyed.
void forEachScene(QObject* owner, class Document& document, const QList<ViewState>& states,
                  const std::function<void(qsizetype, const SceneContents&)>& use);

} // namespace undertone
