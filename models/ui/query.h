#pragma once

#include <QFutureWatcher>

#include <atomic>
#include <functional>
#include <memory>

namespace undertone {

class Database;
class Document;

/// Reads the study on a worker thread with a connection of its own. Only the newest request is
/// delivered, and those that it overtakes are stopped.
class Query : public QObject
{
    Q_OBJECT

public:
    /// A search shows this many rows, which fill any window, before it looks for all.
    static constexpr int firstRows = 60;
    static constexpr int allRows = std::numeric_limits<int>::max();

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
    std::shared_ptr<std::atomic_bool> m_overtaken;
};

} // namespace undertone
