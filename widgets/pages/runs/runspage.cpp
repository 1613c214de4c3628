#include "pages/runs/runspage.h"

#include "common/exportbutton.h"
#include "jobs/reports.h"
#include "pages/runs/runmonitor.h"
#include "store/runs.h"
#include "ui/jobs.h"

#include <QPushButton>
#include <QSplitter>

namespace undertone {

namespace {

Report withLocalDates(Report report)
{
    const qsizetype created =
        std::ranges::find(report.columns, "created", &Column::key) - report.columns.begin();
    for (Report::Row& row : report.rows)
        row[created] = QLocale().toString(
            QDateTime::fromString(row.at(created).toString(), Qt::ISODate).toLocalTime().date(),
            QLocale::ShortFormat);
    return report;
}

} // namespace

RunsPage::RunsPage(Document& document)
    : Page(document, "runs", tr("Runs"))
    , m_query(document, nullptr)
{
    auto* exports = new ExportButton(document);
    exports->addReport(tr("Runs…"), "runs", [] { return reportReader("runs", {}); });
    exports->addReport(tr("All Responses…"), "responses",
                       [] { return reportReader("responses", {}); });
    addActions({exports});

    auto* history = new Card({}, 14);
    history->column()->addLayout(
        makeRow({makeLabel(tr("All runs"), "heading"), nullptr, m_resume, m_results}));
    history->column()->addWidget(m_table);
    m_table->fitColumns();
    m_form->setFixedWidth(330);
    m_resume->setObjectName("resume");
    m_resume->setToolTip(tr("Ask for what is unfinished or failed"));
    setBody(
        makeRow({m_form, makeSplitter(Qt::Vertical, {new RunMonitor(document), history}, {40, 60})},
                cardGap));

    connect(m_form, &RunForm::started, this, [this] {
        this->document().jobs().startRun(
            [request = m_form->request()](Database& db) { return planRun(db, request); });
    });
    connect(&document.jobs(), &Jobs::activityChanged, this, &RunsPage::syncButtons);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &RunsPage::syncButtons);
    connect(m_resume, &QPushButton::clicked, this, &RunsPage::resume);
    connect(m_table, &Table::doubleClicked, m_results, &QPushButton::click);
    connect(m_results, &QPushButton::clicked, this, [this] {
        const Filter filter{.sets = {current("set").toString()},
                            .models = {current("model").toString()},
                            .simulator = current("simulator").toString()};
        emit this->document().viewRequested({.view = "compare", .filter = filter});
    });
}

QJsonValue RunsPage::current(const QString& column) const
{
    return m_model.value(m_table->currentIndex().row(), column);
}

void RunsPage::refresh()
{
    const Catalogue& catalogue = document().catalogue();
    if (catalogue.setNames(Kind::Choice).isEmpty() && catalogue.results.isEmpty()) {
        setSubtitle({});
        showInvitation({.icon = "runs",
                        .title = tr("No items to run yet"),
                        .text = tr("A run puts a set’s choice items to a model or a baseline. Drop "
                                   "a folder of EmoBench or ToMBench files on this window first."),
                        .actions = {importAction()}});
        return;
    }
    showBody();
    m_form->setCatalogue(catalogue, std::exchange(editableState().filter.sets, {}).value(0));
    m_query.run([](Database& db) { return makeReport(db, "runs"); },
                [this](Report report) {
                    setSubtitle(tr("%Ln run(s), imported ones included", nullptr,
                                   static_cast<int>(report.rows.size())));
                    const bool grew = report.rows.size() != m_model.rowCount();
                    const int row = grew ? 0 : m_table->currentIndex().row();
                    m_model.setReport(withoutBlankColumns(withLocalDates(std::move(report))));
                    m_table->selectRow(row);
                    syncButtons();
                });
}

void RunsPage::syncButtons()
{
    const bool running = document().jobs().isRunning();
    m_form->setBusy(running || document().catalogue().setNames(Kind::Choice).isEmpty());
    m_results->setEnabled(m_table->currentIndex().isValid());
    m_resume->setEnabled(!running && current("origin") != keyOf(Origin::Import)
                         && current("unfinished").toInt() + current("failed").toInt() > 0);
}

void RunsPage::resume()
{
    // A key goes only to the server that it was typed beside.
    const RunRequest typed = m_form->request();
    const bool sameServer = QUrl(typed.url.trimmed()).authority()
                            == QUrl(current("config")["url"].toString()).authority();
    document().jobs().startRun([run = current("run").toInteger(),
                                key = sameServer ? typed.apiKey : QString()](Database& db) {
        return planResume(db, run, key);
    });
}

} // namespace undertone
