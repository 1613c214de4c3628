#pragma once

#include "charts/dotfigure.h"
#include "charts/radarfigure.h"
#include "controls/page.h"
#include "controls/pickers.h"
#include "controls/table.h"
#include "pages/compare/leaderboardmodel.h"
#include "ui/query.h"

namespace undertone {

class AnalysisPanel;

class ComparePage : public Page
{
    Q_OBJECT

public:
    explicit ComparePage(Document& document);

    Figure* figure(const QString& view) override;

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QSplitter* makeScores();
    void placeCards();
    void connectControls();
    void syncTabs(const QString& current);
    void showComparison(const Comparison& comparison);
    void syncControls();
    void showModels(const QStringList& models);
    void switchTo(const QString& breakdown);
    void openCell(const QModelIndex& index);

    Comparison m_comparison;
    LeaderboardModel m_leaderboard;
    Query m_query;
    QMap<QString, QPushButton*> m_tabs; ///< "branch", "need", and each tab of analyses.
    QHash<QString, ViewState> m_tabStates;
    QSplitter* m_scores = nullptr;
    QSplitter* m_figures = nullptr; ///< The upper part of those.
    Card* m_board = nullptr;
    Card* m_dotsCard = nullptr;
    QPushButton* m_showDots = makeToggle(tr("Dot plot"));
    QWidget* m_scoreControls = new QWidget;
    QPushButton* m_consensus = makeToggle(tr("Against consensus"));
    AnalysisPanel* m_analyses;
    MultiPicker* m_sets = new MultiPicker(tr("Sets"));
    Picker* m_language = new Picker(tr("Language"));
    Picker* m_simulator = new Picker(tr("Simulator"));
    MultiPicker* m_models = new MultiPicker(tr("Respondents"));
    RadarFigure* m_radar = new RadarFigure;
    DotFigure* m_dots = new DotFigure;
    QLabel* m_finding = makeParagraph({}, "heading");
    QLabel* m_caution = makeParagraph({}, "small");
    Table* m_table = new Table(&m_leaderboard, tr("Leaderboard"));
};

} // namespace undertone
