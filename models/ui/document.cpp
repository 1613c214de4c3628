#include "ui/document.h"

#include "domain/items/battery.h"
#include "formats/benchmarks/builtinitems.h"
#include "jobs/starter.h"
#include "ui/desk.h"
#include "ui/jobs.h"
#include "ui/query.h"

#include <QDir>
#include <QFileInfo>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace undertone {

Document::Document(const QString& path)
    : m_study(QFileInfo(path).absoluteFilePath())
    , m_hold(m_study.path())
    , m_catalogue(loadCatalogue(m_study))
    , m_reload(std::make_unique<Query>(*this, nullptr))
    , m_desk(std::make_unique<Desk>(*this))
    , m_jobs(std::make_unique<Jobs>(*this))
{
    // A slow search must not keep the next page waiting, even on a machine with one core.
    m_readers.setMaxThreadCount(4);
    m_rest.setSingleShot(true);
    // A round's first label changes what the other pages offer.
    connect(m_desk.get(), &Desk::labelsChanged, this, [this] {
        if (const Round& round = m_desk->round();
            !round.isPractice() && round.pass.isEmpty()
            && !m_catalogue.labelledRounds.contains(round.name))
            reload();
    });
#ifdef __GLIBC__
    // It would otherwise keep, for each worker, all that its largest query ever took.
    connect(&m_rest, &QTimer::timeout, this, [this] { m_readers.start([] { malloc_trim(0); }); });
#endif
}

Document::~Document() = default;

QString Document::name() const
{
    return QFileInfo(path()).completeBaseName();
}

void Document::reload()
{
    m_reload->run(&loadCatalogue, [this](const Catalogue& catalogue) {
        m_catalogue = catalogue;
        ++m_revision;
        m_desk->catchUp();
        emit contentsChanged();
    });
}

bool Document::write(const std::function<void(Database&)>& change)
{
    return attempt([&] {
        Transaction transaction(m_study);
        change(m_study);
        transaction.commit();
        reload();
    });
}

void Document::announceSaved(const QString& path)
{
    emit announced(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
}

void Document::addBattery()
{
    if (write(undertone::addBattery))
        emit announced(tr("The study has the battery and the personas. %1").arg(batteryNotice()));
}

void Document::addAuditPersonas()
{
    if (write(undertone::addAuditPersonas))
        emit viewRequested({.view = "runs", .filter = {.sets = {auditSet}}});
}

void Document::countQuery(int change)
{
    m_queries += change;
    if (m_queries == 0)
        m_rest.start(std::chrono::milliseconds(500));
    else
        m_rest.stop();
}

} // namespace undertone
