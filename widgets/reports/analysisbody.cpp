#include "reports/analysisbody.h"

#include "charts/analysisradar.h"
#include "charts/flowfigure.h"
#include "charts/heatfigure.h"
#include "charts/linesfigure.h"
#include "charts/rowfigure.h"
#include "charts/scatterfigure.h"
#include "controls/page.h"
#include "theme/theme.h"

#include <QHeaderView>
#include <QProgressBar>
#include <QScrollArea>
#include <QScrollBar>
#include <QSplitter>

namespace undertone {

namespace {

QString remedyText(const Lack& lack)
{
    return QStringList{{},
                       AnalysisBody::tr("Add the battery"),
                       AnalysisBody::tr("Start a run…"),
                       AnalysisBody::tr("Run the baseline"),
                       AnalysisBody::tr("Start judging…"),
                       AnalysisBody::tr("Start judging yourself…"),
                       AnalysisBody::tr("See the runs"),
                       AnalysisBody::tr("Enrol participants…"),
                       AnalysisBody::tr("Have a model label…"),
                       AnalysisBody::tr("Make the round…"),
                       AnalysisBody::tr("Rate curves…"),
                       AnalysisBody::tr("Label cases"),
                       AnalysisBody::tr("Code conversations…"),
                       AnalysisBody::tr("Ask a question…"),
                       AnalysisBody::tr("Check the judge…"),
                       AnalysisBody::tr("Group the reasons…"),
                       AnalysisBody::tr("Run the audit personas…"),
                       AnalysisBody::tr("Profile a model…"),
                       AnalysisBody::tr("Get public data…")}
        .at(static_cast<int>(lack.remedy));
}

} // namespace

AnalysisBody::AnalysisBody()
{
    m_stack->addWidget(makeResults());
    connect(m_remedy, &QPushButton::clicked, this, &AnalysisBody::remedyChosen);
    connect(m_table, &Table::opened, this,
            [this](const QModelIndex& index) { openRow(index.row()); });
    connect(m_passages, &ProseView::linkActivated, this,
            [this](const QString& row) { openRow(row.toInt()); });
    showWorking();
}

QWidget* AnalysisBody::makeResults()
{
    using enum Chart::Kind;
    auto* rows = new RowFigure;
    m_figures = {{Dots, rows},           {Bars, rows},
                 {Tally, rows},          {Scatter, new ScatterFigure},
                 {Heat, new HeatFigure}, {Lines, new LinesFigure},
                 {Flow, new FlowFigure}};
    m_radar = new AnalysisRadar;
    connect(m_radar, &ScoreFigure::opened, this, &AnalysisBody::opened);
    QVBoxLayout* figures = makeColumn({m_radar});
    for (const Chart::Kind kind : {Dots, Scatter, Heat, Lines, Flow}) {
        figures->addWidget(m_figures.value(kind));
        connect(m_figures.value(kind), &AnalysisFigure::opened, this, &AnalysisBody::opened);
    }
    m_passages->setObjectName("passages");
    m_figureArea = makeScrollArea(figures);
    QHBoxLayout* beside = makeRow({m_figureArea, m_passages}, cardGap);
    beside->setStretch(0, 1);
    beside->setStretch(1, 1);
    m_chartCard->column()->addLayout(beside);
    m_tableCard->column()->addWidget(m_table);
    m_showTable->setObjectName("showTable");
    connect(m_showTable, &QPushButton::toggled, this, &AnalysisBody::placeCards);

    m_finding->setObjectName("finding");
    m_finding->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_remedy->setObjectName("remedy");
    QPushButton* method = makeButton(tr("Method"), "link");
    method->setCheckable(true);
    connect(method, &QPushButton::toggled, m_notes, &QWidget::setVisible);
    auto* finding = new Card({}, 12);
    QHBoxLayout* headline = makeRow({m_finding});
    headline->addWidget(method, 0, Qt::AlignTop);
    headline->addWidget(m_showTable, 0, Qt::AlignTop);
    QHBoxLayout* lack = makeRow({m_lack, m_remedy});
    finding->column()->setSpacing(4);
    for (QHBoxLayout* row : {headline, lack}) {
        row->setStretch(0, 1);
        finding->column()->addLayout(row);
    }
    finding->column()->addWidget(m_warnings);
    finding->column()->addWidget(m_notes);
    m_notes->hide();

    m_table->fitColumns();
    m_table->verticalHeader()->setDefaultSectionSize(28);
    auto* results = new QWidget;
    QVBoxLayout* column = makeColumn({finding}, cardGap);
    column->addWidget(makeSplitter(Qt::Vertical, {m_chartCard, m_tableCard}, {70, 30}), 1);
    results->setLayout(column);
    return results;
}

void AnalysisBody::resizeEvent(QResizeEvent* event)
{
    QWidget::resizeEvent(event);
    placeCards();
}

/// In a low window, the chart and the table take turns.
void AnalysisBody::placeCards()
{
    const bool hasChart =
        m_analysis.chart.kind != Chart::Kind::None || !m_analysis.passages.isEmpty();
    const bool takeTurns = hasChart && isLow(*this);
    m_showTable->setVisible(takeTurns);
    m_chartCard->setVisible(hasChart && !(takeTurns && m_showTable->isChecked()));
    m_tableCard->setVisible(!takeTurns || m_showTable->isChecked());
}

void AnalysisBody::showInstead(QWidget* card)
{
    if (QWidget* old = m_stack->widget(1)) {
        m_stack->removeWidget(old);
        old->deleteLater();
    }
    m_stack->setCurrentIndex(m_stack->addWidget(card));
}

void AnalysisBody::showWorking()
{
    QProgressBar* bar = makeProgressBar();
    bar->setRange(0, 0);
    bar->setFixedWidth(220);
    auto* card = new Card({nullptr});
    for (QWidget* widget : QList<QWidget*>{makeLabel(tr("Working it out…"), "muted"), bar})
        card->column()->addWidget(widget, 0, Qt::AlignHCenter);
    card->column()->addStretch(1);
    showInstead(card);
}

void AnalysisBody::showView(const AnalysisView& view)
{
    const bool sameTopic = view.analysis.report.title == m_analysis.report.title;
    m_analysis = view.analysis;
    const Lack& lack = m_analysis.lack;
    if (m_analysis.report.rows.isEmpty()) {
        Invitation invitation{.icon = lack.remedy == Lack::Remedy::Profile ? "compare"
                                      : !m_analysis.choices.isEmpty()      ? "conversations"
                                      : lack.remedy >= Lack::Remedy::Enrol ? "people"
                                                                           : "compare",
                              .title = m_analysis.report.title,
                              .text = (QStringList{lack.text} + m_analysis.warnings).join(' ')};
        if (lack.remedy != Lack::Remedy::None)
            invitation.actions.append(
                {.text = remedyText(lack), .run = [this] { emit remedyChosen(); }});
        showInstead(makeInvitation(invitation));
        return;
    }
    m_stack->setCurrentIndex(0);
    const QStringList notes = m_analysis.report.notes.mid(m_analysis.warnings.size());
    for (const auto& [label, text] :
         {std::pair(m_finding, m_analysis.finding),
          std::pair(m_warnings, m_analysis.warnings.join(' ')), std::pair(m_lack, lack.text)}) {
        label->setText(text);
        label->setVisible(!text.isEmpty());
    }
    m_notes->setText(notes.join(' '));
    m_remedy->setText(remedyText(lack));
    m_remedy->setVisible(lack.remedy != Lack::Remedy::None);

    // A run that is under way brings new figures every second, which must not move the reader.
    const int tableAt = sameTopic ? m_table->verticalScrollBar()->value() : 0;
    const int passagesAt = sameTopic ? m_passages->verticalScrollBar()->value() : 0;
    m_model.setReport(withoutBlankColumns(
        m_analysis.report, QStringList{"n", "wins", "ties", "losses", m_analysis.chart.value}
                               + m_analysis.chart.parts));
    m_table->verticalScrollBar()->setValue(tableAt);
    writePassages();
    m_passages->verticalScrollBar()->setValue(passagesAt);
    placeCards();
    showFigure(view);
}

void AnalysisBody::showFigure(const AnalysisView& view)
{
    m_figureArea->setHidden(view.analysis.chart.kind == Chart::Kind::None);
    m_figure = nullptr;
    if (m_figureArea->isHidden())
        return;
    AnalysisFigure* own = m_figures.value(view.analysis.chart.kind);
    m_figure = own ? static_cast<Figure*>(own) : m_radar;
    own ? own->setView(view) : m_radar->setView(view);
    m_radar->setVisible(!own);
    for (AnalysisFigure* figure : std::as_const(m_figures))
        figure->setVisible(figure == own);
}

void AnalysisBody::writePassages()
{
    constexpr qsizetype most = 60;
    const Report& report = m_analysis.report;
    const QStringList& keys = m_analysis.passages;
    m_passages->setVisible(!keys.isEmpty());
    ProseView::Writer writer(*m_passages);
    for (qsizetype row = 0; row < std::min(report.rows.size(), most) && !keys.isEmpty(); ++row) {
        if (m_analysis.evidence.at(row).view.isEmpty() || report.value(row, keys.first()).isNull())
            continue;
        writer.beginBox({.fill = colors().field}, 10)
            .paragraph()
            .text(report.text(row, keys.first()) + "  ", ProseView::look(13, QFont::DemiBold))
            .link(tr("Open"), QString::number(row));
        for (const QString& key : keys.mid(1)) {
            constexpr int longest = 700;
            const QString text = report.text(row, key).simplified();
            if (!text.isEmpty())
                writer.paragraph(4)
                    .text(report.column(key).title.isEmpty()
                              ? QString()
                              : QString(report.column(key).title + "  "),
                          ProseView::look(11, QFont::DemiBold, colors().muted))
                    .text(text.size() > longest ? QString(text.left(longest) + "…") : text,
                          ProseView::look(13));
        }
        writer.endBox();
    }
    if (report.rows.size() > most && !keys.isEmpty())
        writer.paragraph(10).text(tr("These are the first %1. The table has them all.").arg(most),
                                  ProseView::look(12, QFont::Normal, colors().muted));
}

void AnalysisBody::openRow(qsizetype row)
{
    if (const ViewState evidence = m_analysis.evidence.value(row); !evidence.view.isEmpty())
        emit opened(evidence);
}

} // namespace undertone
