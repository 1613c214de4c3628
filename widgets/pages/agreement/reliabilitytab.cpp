#include "pages/agreement/reliabilitytab.h"

#include "analysis/labels/agreementreport.h"
#include "analysis/labels/crosstab.h"
#include "analysis/labels/roster.h"
#include "controls/page.h"
#include "pages/present/presentpage.h"
#include "theme/theme.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace undertone {

struct ReliabilityTab::Findings
{
    Report variables{};
    VariableAgreement chosen{};
    Crosstab confusion{};
    QStringList raters{}; ///< Those compared, by sheet.
    QStringList everyRater{};
    QMap<QList<qsizetype>, QList<qint64>> disagreements{}; ///< By pair.
};

namespace {

QString twoDecimals(double value)
{
    return numberText(value, 2);
}

QJsonValue intervalText(const Estimate& estimate)
{
    return estimate.interval ? QJsonValue(Tr::tr("%1 to %2")
                                              .arg(twoDecimals(estimate.interval->low),
                                                   twoDecimals(estimate.interval->high)))
                             : QJsonValue();
}

/// Draws a coefficient and its interval against the usual marks for alpha.
class IntervalDelegate : public QStyledItemDelegate
{
public:
    IntervalDelegate(const ReportModel& model, QObject* parent)
        : QStyledItemDelegate(parent)
        , m_model(model)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& /*index*/) const override
    {
        return {96, 30};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        const QJsonValue value = m_model.value(index.row(), "value");
        if (value.isNull())
            return;
        const QRectF plot = QRectF(option.rect).adjusted(12, 7, -12, -7);
        const auto at = [&](double number) {
            return QPointF(plot.left() + plot.width() * std::clamp(number, 0.0, 1.0),
                           plot.center().y());
        };
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(QPen(colors().border, 1));
        painter->drawLine(at(0), at(1));
        painter->setPen(QPen(colors().faint, 1));
        for (const double mark : {0.667, 0.8})
            painter->drawLine(QPointF(at(mark).x(), plot.top()),
                              QPointF(at(mark).x(), plot.bottom()));
        painter->setPen(QPen(colors().accentText, 2.2, Qt::SolidLine, Qt::RoundCap));
        painter->setBrush(colors().accentText);
        painter->drawLine(at(m_model.value(index.row(), "low").toDouble(value.toDouble())),
                          at(m_model.value(index.row(), "high").toDouble(value.toDouble())));
        painter->drawEllipse(at(value.toDouble()), 3, 3);
        painter->restore();
    }

private:
    const ReportModel& m_model;
};

Report variablesTable(const RoundData& data, const QString& level)
{
    Report report{.columns = {textColumn("name", Tr::tr("Variable")),
                              numberColumn("value", Tr::tr("α"), 3),
                              textColumn("plot", Tr::tr("From 0 to 1")),
                              textColumn("verdict", Tr::tr("Verdict")), dataColumn("variable"),
                              dataColumn("low"), dataColumn("high")}};
    for (const Variable& variable : data.codebook.variables) {
        const VariableAgreement agreement =
            agreementOn(data, variable, level, Depth::Headline).value_or(VariableAgreement());
        if (agreement.raters == 0)
            continue;
        const Estimate& estimate = agreement.coefficients.first().estimate;
        const bool isAlpha = variable.isRequired();
        const QString verdict =
            estimate.value ? verdictOn(agreement.coefficients.first()) : Tr::tr("undefined");
        report.rows.append(
            {variable.name, isAlpha ? orNull(estimate.value) : QJsonValue(), QJsonValue(),
             isAlpha || !estimate.value ? verdict
                                        : Tr::tr("F1 %1").arg(twoDecimals(*estimate.value)),
             variable.id, estimate.interval ? estimate.interval->low : QJsonValue(),
             estimate.interval ? estimate.interval->high : QJsonValue()});
    }
    return report;
}

} // namespace

ReliabilityTab::ReliabilityTab(Document& document) : AgreementTab(document)
{
    auto* coefficients = new Table(&m_coefficients, tr("Coefficients"));
    coefficients->setSelectionMode(QAbstractItemView::NoSelection);
    m_variableTable->setObjectName("variables");
    m_variableTable->setItemDelegateForColumn(2, new IntervalDelegate(m_variables, this));
    for (Table* table : {m_variableTable, coefficients}) {
        table->fitColumns();
        table->verticalHeader()->setDefaultSectionSize(29);
    }
    m_confusion->setObjectName("confusion");
    auto* variables = new Card({}, 14);
    variables->column()->addLayout(
        makeRow({makeLabel(tr("Before adjudication"), "heading"), nullptr, m_raters, m_level}));
    variables->column()->addWidget(m_variableTable);
    variables->column()->addWidget(makeParagraph(
        tr("The ticks are at .667 and .80, the usual marks for tentative and for reliable."),
        "small"));
    QPushButton* toTalk = makeButton(tr("Add to talk"), "link");
    connect(toTalk, &QPushButton::clicked, this, [this] {
        askToAddScene(this, this->document(),
                      {.view = "agreement",
                       .filter = withField(state().filter, "variable", m_variable),
                       .selection = {{"confusion", true}}});
    });
    auto* confusion = new Card({m_confusionNote, m_confusion}, 14);
    confusion->column()->insertLayout(
        0, makeRow({makeLabel(tr("What is confused with what"), "heading"), nullptr, toTalk}));
    QSplitter* left = makeSplitter(
        Qt::Vertical, {variables, new Card({m_title, coefficients, m_notes}, 14)}, {50, 50});
    QSplitter* right = makeSplitter(
        Qt::Vertical,
        {new Card({makeLabel(tr("Rater by rater"), "heading"), m_pairsNote, m_pairs}, 14),
         confusion},
        {40, 60});
    setLayout(m_views);
    m_views->addWidget(makeSplitter(Qt::Horizontal, {left, right}, {53, 47}));
    m_views->addWidget(makeInvitation(
        {.icon = "agreement",
         .title = tr("No labels in this round yet"),
         .text = tr("Agreement needs two raters’ labels of the same cases. Merge returned packets, "
                    "or import a table of labels, long or wide, from anywhere."),
         .actions = {
             {tr("Import labels…"), [&document] { emit document.fileImportRequested(); }}}}));

    bind(m_level, &Filter::level);
    connect(m_raters, &MultiPicker::chosen, this, [this](const QStringList& names) {
        change([&](ViewState& state) { state.filter.raters = names; });
    });
    connect(m_variableTable->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) {
                if (const QString variable = m_variables.value(index.row(), "variable").toString();
                    index.isValid() && variable != m_variable)
                    change([&](ViewState& state) { state.filter.variable = variable; });
            });
    for (const HeatTable* table : {m_pairs, m_confusion})
        connect(table, &HeatTable::opened, this,
                [this](const QList<qint64>& units) { openCases(units, m_variable); });
}

ReliabilityTab::Findings ReliabilityTab::read(Database& db, const Filter& filter)
{
    Filter whole = filter;
    whole.variable.clear();
    const RoundData data = loadRoundData(db, whole).first();
    Findings findings{.variables = variablesTable(data, filter.level)};
    findings.everyRater = namesInRound(db, data.round);
    if (findings.variables.rows.isEmpty())
        return findings;
    const Variable* asked = data.codebook.variable(filter.variable);
    const Variable& variable =
        asked && asked->type != Variable::Type::Text
            ? *asked
            : *data.codebook.variable(findings.variables.rows.first().at(4).toString());
    findings.chosen =
        agreementOn(data, variable, filter.level, Depth::Full).value_or(VariableAgreement());
    findings.confusion = confusionOf(data, variable);
    for (const RoundData::Sheet& sheet : data.sheets)
        findings.raters.append(sheet.rater.name);
    for (const Coefficient& each : std::as_const(findings.chosen.coefficients)) {
        if (!each.pair.isEmpty() && !findings.disagreements.contains(each.pair))
            findings.disagreements.insert(each.pair, disagreementsOf(data, variable, each.pair));
    }
    return findings;
}

void ReliabilityTab::refresh()
{
    m_level->setChoices(levelChoices(), state().filter.level);
    query().run([filter = state().filter](Database& db) { return read(db, filter); },
                [this](const Findings& findings) { showFindings(findings); });
}

void ReliabilityTab::showFindings(const Findings& findings)
{
    m_views->setCurrentIndex(
        findings.variables.rows.isEmpty() && findings.everyRater.isEmpty() ? 1 : 0);
    m_raters->setChoices(findings.everyRater, findings.raters,
                         tr("%n rater(s)", nullptr, static_cast<int>(findings.raters.size())));
    const Variable& variable = findings.chosen.variable;
    m_variable = variable.id;
    m_variables.setReport(findings.variables);
    for (int row = 0; row < m_variables.rowCount(); ++row) {
        if (m_variables.value(row, "variable") == m_variable)
            m_variableTable->selectRow(row);
    }
    Report table{
        .columns = {textColumn("statistic", tr("Statistic")), numberColumn("value", tr("Value"), 2),
                    numberColumn("interval", tr("95% interval")), countColumn("n", tr("Cases"))}};
    QStringList notes = findings.chosen.notes;
    for (const Coefficient& each : findings.chosen.coefficients) {
        if (!each.pair.isEmpty() && findings.raters.size() > 2)
            continue;
        const QString name = each.code.isEmpty()
                                 ? statisticName(each.statistic)
                                 : tr("α of “%1”").arg(variable.codeName(each.code));
        table.rows.append(
            {name,
             each.estimate.value ? QJsonValue(*each.estimate.value) : QJsonValue(tr("undefined")),
             intervalText(each.estimate), each.estimate.units});
        if (const QString why = whyUndefined(each.estimate);
            !why.isEmpty() && each.code.isEmpty() && notes.filter(why).isEmpty())
            notes.prepend(tr("%1 is %2.").arg(name, why));
    }
    m_coefficients.setReport(table);
    m_title->setText(variable.name);
    m_notes->setText(findings.variables.rows.isEmpty() ? tr("These raters have no labels yet.")
                                                       : notes.join(' '));
    m_notes->setVisible(!m_notes->text().isEmpty());
    m_confusionNote->setText(
        findings.confusion.rows.isEmpty()
            ? tr("No two raters gave codes to one case.")
            : QString(findings.confusion.note + ' ' + tr("Click a cell to read its cases.")));
    showCrosstab(*m_confusion, findings.confusion, true);
    showPairs(findings);
}

void ReliabilityTab::showPairs(const Findings& findings)
{
    QMap<QList<qsizetype>, Coefficient> pairs;
    for (const Coefficient& each : findings.chosen.coefficients) {
        if (!each.pair.isEmpty() && !pairs.contains(each.pair))
            pairs.insert(each.pair, each);
    }
    m_pairsNote->setText(pairs.isEmpty() ? tr("There is no pair of raters to compare.")
                                         : tr("%1. Click a cell to read where the two differ.")
                                               .arg(statisticName(pairs.first().statistic)));
    const QStringList names = pairs.isEmpty() ? QStringList() : findings.raters;
    m_pairs->setCells(names, names, [&](int row, int column) {
        const QList<qsizetype> pair{std::min(row, column), std::max(row, column)};
        const Estimate estimate = pairs.value(pair).estimate;
        if (row == column || !estimate.value)
            return HeatTable::Cell{.text = row == column ? "" : "–",
                                   .toolTip = whyUndefined(estimate)};
        return HeatTable::Cell{
            .text = twoDecimals(*estimate.value),
            .weight = std::max(*estimate.value, 0.01),
            .toolTip = tr("%1 and %2, on %Ln case(s)", nullptr, estimate.units)
                           .arg(names.at(row), names.at(column))
                       + '\n' + tr("95% interval: %1").arg(intervalText(estimate).toString("–")),
            .units = findings.disagreements.value(pair)};
    });
}

} // namespace undertone
