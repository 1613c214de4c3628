#include "window/sidebar.h"

#include "common/theme.h"
#include "ui/desk.h"
#include "ui/document.h"
#include "ui/jobs.h"
#include "window/pagelist.h"

#include <QDir>

namespace undertone {

namespace {

QWidget* inset(const QList<QWidget*>& widgets, int spacing)
{
    auto* widget = new QWidget;
    widget->setLayout(makeColumn(widgets, spacing));
    widget->layout()->setContentsMargins(12, 4, 12, 4);
    return widget;
}

} // namespace

Sidebar::Sidebar(Document& document)
{
    setObjectName("navigation");
    setFixedWidth(196);
    auto* study = new ElidedLabel("small");
    study->setText(document.db().isReadOnly() ? tr("%1 (read-only)").arg(document.name())
                                              : document.name());
    study->setToolTip(plainToolTip(QDir::toNativeSeparators(document.path())));
    QVBoxLayout* column = makeColumn({inset({makeLabel("Undertone", "title"), study}, 3)}, 3);
    column->setContentsMargins(10, 14, 10, 12);
    column->addSpacing(10);
    for (const PageEntry& entry :
         document.desk().session().isEmpty() ? pagesFor(document.desk()) : QList<PageEntry>()) {
        QPushButton* button = makeToggle("  " + entry.name);
        button->setObjectName("open-" + entry.view);
        button->setIcon(themedIcon(entry.view, colors().sidebarText));
        button->setIconSize({18, 18});
        connect(button, &QPushButton::clicked, this,
                [this, view = entry.view] { emit pageChosen(view); });
        column->addWidget(button);
        m_buttons.insert(entry.view, button);
    }
    m_back->setObjectName("back");
    connect(m_back, &QPushButton::clicked, this, &Sidebar::backChosen);
    column->addSpacing(8);
    column->addWidget(m_back);
    column->addStretch(1);
    column->addWidget(makeImportProgress(document));
    column->addWidget(makeRunProgress(document));

    auto* rater = new ElidedLabel("small");
    const auto showRater = [rater, &desk = document.desk()] {
        rater->setText(desk.rater().row == 0 ? QString() : tr("Rater: %1").arg(desk.rater().name));
    };
    connect(&document.desk(), &Desk::moved, rater, showRater);
    showRater();
    column->addWidget(inset({rater}, 0));
    setLayout(column);
}

QWidget* Sidebar::makeImportProgress(Document& document)
{
    const Jobs* jobs = &document.jobs();
    auto* file = new ElidedLabel("small");
    QProgressBar* bar = makeProgressBar();
    QPushButton* cancel = makeButton(tr("Cancel the import"), "link");
    auto* panel = new QWidget(this);
    panel->setLayout(
        makeColumn({inset({makeLabel(tr("Importing"), "strong"), file, bar}, 5), cancel}, 2));
    panel->setVisible(jobs->isImporting());
    connect(cancel, &QPushButton::clicked, jobs, &Jobs::cancelImport);
    connect(jobs, &Jobs::activityChanged, panel,
            [panel, jobs] { panel->setVisible(jobs->isImporting()); });
    connect(jobs, &Jobs::importProgressed, panel,
            [file, bar](int done, int total, const QString& path) {
                file->setText(QFileInfo(path).fileName());
                bar->setRange(0, total);
                bar->setValue(done);
            });
    return panel;
}

QWidget* Sidebar::makeRunProgress(Document& document)
{
    const Jobs* jobs = &document.jobs();
    auto* model = new ElidedLabel("small");
    QProgressBar* bar = makeProgressBar();
    QWidget* panel = inset({makeLabel(tr("Running"), "strong"), model, bar}, 5);
    panel->setParent(this);
    panel->setVisible(jobs->isRunning());
    connect(jobs, &Jobs::activityChanged, panel,
            [panel, jobs] { panel->setVisible(jobs->isRunning()); });
    connect(jobs, &Jobs::runProgressed, panel, [model, bar](const RunStatus& status) {
        model->setText(status.run.respondent.name);
        bar->setRange(0, status.total);
        bar->setValue(status.done);
    });
    return panel;
}

void Sidebar::setCurrent(const QString& page, bool canGoBack)
{
    for (const auto& [view, button] : m_buttons.asKeyValueRange())
        button->setChecked(view == page);
    m_back->setVisible(canGoBack);
}

} // namespace undertone
