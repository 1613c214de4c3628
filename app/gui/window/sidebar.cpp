#include "window/sidebar.h"

#include "theme/theme.h"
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

    auto* study = new ElidedLabel("small");
    study->setText(document.db().isReadOnly() ? tr("%1 (read-only)").arg(document.name())
                                              : document.name());
    study->setToolTip(plainToolTip(QDir::toNativeSeparators(document.path())));
    QVBoxLayout* column =
        makeColumn({whenWide(inset({makeLabel("Undertone", "title"), study}, 3))}, 3);
    column->setContentsMargins(10, 14, 10, 12);
    column->addSpacing(10);
    for (const PageEntry& entry :
         document.desk().session().isEmpty() ? pagesFor(document.desk()) : QList<PageEntry>()) {
        QPushButton* button = makeEntry(entry.name, entry.view);
        button->setCheckable(true);
        button->setObjectName("open-" + entry.view);
        connect(button, &QPushButton::clicked, this,
                [this, view = entry.view] { emit pageChosen(view); });
        column->addWidget(button);
        m_buttons.insert(entry.view, button);
    }
    m_talk = makeEntry(tr("Add to talk"), "add", "link");
    m_talk->setObjectName("addToTalk");
    connect(m_talk, &QPushButton::clicked, this, &Sidebar::talkChosen);
    m_back = makeEntry(tr("Back"), "back", "link");
    m_back->setObjectName("back");
    connect(m_back, &QPushButton::clicked, this, &Sidebar::backChosen);
    column->addSpacing(8);
    column->addWidget(m_talk);
    column->addWidget(m_back);
    column->addSpacerItem(m_gap =
                              new QSpacerItem(0, 0, QSizePolicy::Minimum, QSizePolicy::Expanding));
    column->setStretch(column->count() - 1, 1);
    column->addWidget(makeImportProgress(document));
    column->addWidget(makeRunProgress(document));

    auto* rater = new ElidedLabel("small");
    const auto showRater = [rater, &desk = document.desk()] {
        rater->setText(desk.rater().row == 0 ? QString() : tr("Rater: %1").arg(desk.rater().name));
    };
    connect(&document.desk(), &Desk::moved, rater, showRater);
    showRater();
    column->addWidget(whenWide(inset({rater}, 0)));
    setLayout(column);
    setNarrow(false);
}

QPushButton* Sidebar::makeEntry(const QString& name, const QString& icon, const char* role)
{
    QPushButton* button = m_entries.emplace_back(makeButton({}, role));
    button->setAccessibleName(name);
    button->setIcon(themedIcon(icon, colors().sidebarText));
    button->setIconSize({18, 18});
    return button;
}

QWidget* Sidebar::whenWide(QWidget* widget)
{
    return m_wideOnly.emplace_back(widget);
}

void Sidebar::setNarrow(bool narrow)
{
    setFixedWidth(narrow ? 62 : 196);
    for (QWidget* widget : std::as_const(m_wideOnly))
        widget->setVisible(!narrow);
    for (QPushButton* button : std::as_const(m_entries)) {
        button->setText(narrow ? QString() : QString("  " + button->accessibleName()));
        button->setToolTip(narrow ? button->accessibleName() : QString());
    }
}

QWidget* Sidebar::makeImportProgress(Document& document)
{
    const Jobs* jobs = &document.jobs();
    auto* file = new ElidedLabel("small");
    QProgressBar* bar = makeProgressBar();
    QPushButton* cancel = makeEntry(tr("Cancel the import"), "close", "link");
    auto* panel = new QWidget(this);
    panel->setLayout(makeColumn(
        {inset({whenWide(makeLabel(tr("Importing"), "strong")), whenWide(file), bar}, 5), cancel},
        2));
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
    QWidget* panel = inset({whenWide(makeLabel(tr("Running"), "strong")), whenWide(model), bar}, 5);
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

QRect Sidebar::freeRoom() const
{
    layout()->activate();
    return isHidden() ? QRect() : m_gap->geometry().translated(pos());
}

void Sidebar::setCurrent(const QString& page, bool canGoBack)
{
    for (const auto& [view, button] : m_buttons.asKeyValueRange())
        button->setChecked(view == page);
    m_back->setVisible(canGoBack);
    m_talk->setVisible(m_buttons.contains("present") && page != "present");
}

} // namespace undertone
