#pragma once

#include <QFutureWatcher>

#include <functional>

namespace undertone {

class Database;
class Document;

/// Reads the study on a worker thread with a connection of its own. Only the newest request is
/// delivered, and those that it overtakes before they start are never run.
class Query : public QObject
{
    Q_OBJECT

public:
    Query(Document& document, QObject* parent);
    ~Query() override;

    /// `read` runs on the worker, so it captures values alone. `deliver` takes its result on this
    /// thread. An Error from either is reported through the document.
    template <typename Read, typename Deliver>
    void run(const Read& read, const Deliver& deliver)
    {
        request([read, deliver](Database& db) -> Delivery {
            return [deliver, result = read(db)] { deliver(result); };
        });
    }

private:
    using Delivery = std::function<void()>;
    using Work = std::function<Delivery(Database&)>;

    void request(Work work);
    void start();
    void finish();

    Document& m_document;
    QFutureWatcher<Delivery> m_watcher;
    Work m_waiting;
    bool m_running = false;
};

} // namespace undertone
