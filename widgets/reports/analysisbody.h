#pragma once

#include "controls/controls.h"
#include "controls/table.h"
#include "transcript/proseview.h"
#include "ui/analysisview.h"
#include "ui/reportmodel.h"

#include <QStackedLayout>

namespace undertone {

class AnalysisFigure;
class Figure;
class AnalysisRadar;

/// One analysis: its finding, chart, passages and table, or what it lacks.
class AnalysisBody : public QWidget
{
    Q_OBJECT

public:
    AnalysisBody();

    void showView(const AnalysisView& view);
    void showWorking();
    Figure* figure() const { return m_figure; }

signals:
    void opened(const undertone::ViewState& evidence);
    void remedyChosen();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeResults();
    void placeCards();
    void showFigure(const AnalysisView& view);
    void writePassages();
    void showInstead(QWidget* card);
    void openRow(qsizetype row);

    Analysis m_analysis;
    ReportModel m_model;
    QStackedLayout* m_stack = new QStackedLayout(this);
    QLabel* m_finding = makeParagraph({}, "heading");
    QLabel* m_warnings = makeParagraph({}, "problem");
    QLabel* m_lack = makeParagraph();
    QPushButton* m_remedy = makeButton({});
    QLabel* m_notes = makeParagraph({}, "small");
    QMap<Chart::Kind, AnalysisFigure*> m_figures;
    AnalysisRadar* m_radar = nullptr;
    Figure* m_figure = nullptr;
    QWidget* m_figureArea = nullptr;
    Card* m_chartCard = new Card({}, 8);
    Card* m_tableCard = new Card({}, 8);
    QPushButton* m_showTable = makeToggle(tr("Table"));
    ProseView* m_passages = new ProseView(tr("Passages"));
    Table* m_table = new Table(&m_model, tr("Table"));
};

} // namespace undertone
