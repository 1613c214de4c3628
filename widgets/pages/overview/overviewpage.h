#pragma once

#include "charts/analysisradar.h"
#include "charts/curvefigure.h"
#include "charts/linesfigure.h"
#include "charts/radarfigure.h"
#include "controls/page.h"
#include "controls/table.h"
#include "pages/overview/guides.h"
#include "ui/query.h"
#include "ui/reportmodel.h"

namespace undertone {

struct ScoreSheet;

class OverviewPage : public Page
{
    Q_OBJECT

public:
    explicit OverviewPage(Document& document);

    ViewState sceneState() const override;

protected:
    void refresh() override;

private:
    QWidget* makeTile(QLabel* count, const QString& name, const ViewState& target);
    QWidget* makeGuideTile(const QString& name, qsizetype place);
    static QString endingsOf(const QList<ScoreSheet>& sheets);
    void showCurves(const QList<ResponseRow>& rows, const QString& finding);
    void showCounts();
    void showGuides();
    void loadReferences();
    void loadFigures();

    ReportModel m_sets;
    Query m_scores;
    Query m_conversations;
    QLabel* m_itemCount = makeLabel({}, "figure");
    QLabel* m_respondentCount = makeLabel({}, "figure");
    QLabel* m_conversationCount = makeLabel({}, "figure");
    QLabel* m_labelCount = makeLabel({}, "figure");
    RadarFigure* m_radar = new RadarFigure;
    CurveFigure* m_curves = new CurveFigure;
    QLabel* m_radarScope = makeParagraph({}, "small");
    QLabel* m_curvesScope = makeParagraph({}, "small");
    QLabel* m_radarFinding = makeParagraph({}, "strong");
    QLabel* m_curvesFinding = makeParagraph({}, "strong");
    Card* m_radarCard = new Card({m_radar, m_radarFinding, m_radarScope}, 8);
    Card* m_curvesCard = new Card({m_curves, m_curvesFinding, m_curvesScope}, 8);
    // These stand in for a figure that the study has no results of its own for.
    Query m_references;
    AnalysisRadar* m_referenceRadar = new AnalysisRadar;
    LinesFigure* m_referenceCurves = new LinesFigure;
    QList<QLabel*> m_nextSteps; ///< One on each guide's tile.
};

} // namespace undertone
