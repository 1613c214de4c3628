#include "ui/query.h"

#include "ui/document.h"

#include <QtConcurrentRun>

namespace undertone {

Query::Query(Document& document, QObject* parent) : QObject(parent), m_document(document)
{
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &Query::finish);
}

Query::~Query()
{
    if (m_running) {
        *m_overtaken = true;
        m_document.countQuery(-1);
    }
}

void Query::request(Work work)
{
    m_waiting = std::move(work);
    if (m_running) {
        *m_overtaken = true;
    } else {
        m_document.countQuery(1);
        start();
    }
}

void Query::start()
{
    m_running = true;
    m_overtaken = std::make_shared<std::atomic_bool>(false);
    m_watcher.setFuture(QtConcurrent::run(
        &m_document.readers(),
        [path = m_document.path(), work = std::exchange(m_waiting, {}), overtaken = m_overtaken] {
            Study study(path);
            study.stopWhen(*overtaken);
            const Transaction snapshot(study, Transaction::Read);
            return withinMemory([&] { return work(study); });
        }));
}

void Query::finish()
{
    if (!m_waiting)
        // Taken, since the future would otherwise keep a large result until the next request.
        m_document.attempt([this] { m_watcher.future().takeResult()(); });
    if (m_waiting) {
        start();
        return;
    }
    m_running = false;
    m_document.countQuery(-1);
}

} // namespace undertone
