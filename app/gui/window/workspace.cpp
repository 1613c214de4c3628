#include "window/workspace.h"

#include "controls/dialogs.h"
#include "jobs/asking/executerun.h"
#include "pages/present/presentpage.h"
#include "ui/desk.h"
#include "ui/jobs.h"
#include "ui/views.h"

#include <QScrollArea>

namespace undertone {

namespace {

/// Gives the pages the whole viewport, and scrolls only where that is under their least size, as
/// with large text. It has no layout, whose wrapped labels would ask for more height than they
/// need.
class PageRoom : public QWidget
{
public:
    explicit PageRoom(QWidget* pages) : m_pages(pages)
    {
        pages->setParent(this);
        setMinimumSize(950, 600);
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { m_pages->resize(size()); }

private:
    QWidget* m_pages;
};

} // namespace

Workspace::Workspace(Document& document)
    : m_document(document)
    , m_entries(pagesFor(document.desk()))
    , m_sidebar(new Sidebar(document))
{
    auto* room = new QScrollArea;
    room->setWidget(new PageRoom(m_stack));
    room->setWidgetResizable(true);
    room->setFocusPolicy(Qt::NoFocus);
    room->widget()->setProperty("role", "plain");
    setLayout(makeRow({m_sidebar, room}, 0));
    connect(m_sidebar, &Sidebar::talkChosen, this, &Workspace::addToTalk);
    m_sidebar->setVisible(document.desk().session().isEmpty());
    m_notice = new Notice(this, *m_sidebar);
    connect(m_sidebar, &Sidebar::pageChosen, m_notice, &QWidget::hide);
    connect(m_sidebar, &Sidebar::pageChosen, this, &Workspace::openPage);
    connect(m_sidebar, &Sidebar::backChosen, this, &Workspace::goBack);
    connect(&document, &Document::viewRequested, this, &Workspace::openView);
    connect(&document, &Document::failed, m_notice, &Notice::alarm);
    // Work that starts or ends changes the room in the side bar.
    connect(&document.jobs(), &Jobs::activityChanged, m_notice, &Notice::place);
    connect(&document, &Document::announced, this,
            [this](const QString& message) { m_notice->announce(message); });

    m_idle.setInterval(150);
    connect(&m_idle, &QTimer::timeout, this, &Workspace::prepareOnePage);
    connect(&document, &Document::contentsChanged, &m_idle, qOverload<>(&QTimer::start));

    // The Runs page says these itself.
    const auto elsewhere = [this] { return currentPage()->objectName() != "runs"; };
    const Jobs* jobs = &document.jobs();
    connect(jobs, &Jobs::importFinished, this, &Workspace::reportImport);
    connect(jobs, &Jobs::runFinished, this, [this, elsewhere](const RunStatus& status) {
        if (elsewhere())
            m_notice->announce(runHeadline(status));
    });
    connect(jobs, &Jobs::runFailed, this, [this, elsewhere](const QString& message) {
        if (elsewhere())
            m_notice->alarm(message);
    });
}

Page* Workspace::currentPage() const
{
    return qobject_cast<Page*>(m_stack->currentWidget());
}

Page* Workspace::pageFor(const QString& page)
{
    const PageEntry entry =
        m_entries.value(std::ranges::find(m_entries, page, &PageEntry::view) - m_entries.begin(),
                        m_entries.first());
    if (!m_pages.contains(entry.view)) {
        Page* made = entry.make(m_document);
        if (m_savedViews.contains(entry.view))
            made->restore(viewStateFromJson(m_savedViews.value(entry.view).toObject()));
        m_pages.insert(entry.view, made);
        m_stack->addWidget(made);
    }
    return m_pages.value(entry.view);
}

void Workspace::prepareOnePage()
{
    if (!m_document.isSettled() || m_document.jobs().isImporting() || m_document.jobs().isRunning())
        return;
    if (std::ranges::none_of(
            m_entries, [this](const PageEntry& entry) { return pageFor(entry.view)->prepare(); }))
        m_idle.stop();
}

void Workspace::remember()
{
    if (const Page* page = currentPage())
        m_history.append(page->state());
}

void Workspace::bringForward(Page* page)
{
    m_stack->setCurrentWidget(page);
    page->setFocus();
    m_notice->place();
    m_sidebar->setCurrent(page->objectName(), !m_history.isEmpty() && m_entries.size() > 1);
}

void Workspace::openPage(const QString& page)
{
    if (currentPage() && currentPage()->objectName() != page)
        remember();
    bringForward(pageFor(page));
}

void Workspace::openView(const ViewState& state)
{
    if (currentPage() && currentPage()->state() != state)
        remember();
    Page* page = pageFor(pageOf(state.view));
    page->restore(state);
    bringForward(page);
}

void Workspace::goBack()
{
    if (m_history.isEmpty())
        return;
    const ViewState state = m_history.takeLast();
    Page* page = pageFor(pageOf(state.view));
    if (page->state() != state)
        page->restore(state);
    bringForward(page);
}

void Workspace::addToTalk()
{
    const ViewState state = currentPage()->sceneState();
    askToAddScene(this, m_document, state.view == "present" ? ViewState() : state);
}

void Workspace::resizeEvent(QResizeEvent* event)
{
    QWidget::resizeEvent(event);
    m_sidebar->setNarrow(width() < 1200);
}

QJsonObject Workspace::saveViews() const
{
    QJsonObject views = m_savedViews;
    for (const auto& [name, page] : m_pages.asKeyValueRange())
        views[name] = toJson(page->state());
    views["current"] = currentPage() ? currentPage()->objectName() : QString();
    return views;
}

void Workspace::restoreViews(const QJsonObject& views)
{
    m_savedViews = views;
    m_idle.start();
    bringForward(pageFor(views["current"].toString()));
}

void Workspace::reportImport(const ImportSummary& summary)
{
    const auto details = [this, summary] {
        showReport(this, tr("Import"), importReport(summary), summary.problems);
    };
    using File = ImportSummary::File;
    if (summary.total(&File::conversations) > 0
        && summary.total(&File::items) + summary.total(&File::responses) == 0)
        emit m_document.viewRequested(
            {.view = "transcripts",
             .filter = {.sets = summary.conversationSets.mid(
                            0, summary.conversationSets.size() == 1 ? 1 : 0)}});
    if (summary.problems.isEmpty())
        m_notice->announce(importHeadline(summary), details);
    else
        details();
}

} // namespace undertone
