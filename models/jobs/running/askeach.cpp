#include "jobs/running/askeach.h"

#include "domain/error.h"

#include <QElapsedTimer>
#include <QEventLoop>

namespace undertone {

void askEach(const Llm& llm, const QString& apiKey, const ClientSettings& settings,
             const QList<Chat>& chats,
             const std::function<void(qsizetype index, const Step& reply)>& take,
             const Progress& progress)
{
    constexpr int longestWaitMs = 5000;
    const auto total = static_cast<int>(chats.size());
    Client client(llm, apiKey, settings);
    QEventLoop loop;
    std::optional<QString> failure;
    int done = 0;
    for (qsizetype index = 0; index < total; ++index) {
        client.send(chats.at(index), [&, index](const ChatReply& reply) {
            try {
                if (reply.fault == ChatReply::Fault::Fatal
                    || reply.fault == ChatReply::Fault::Unreachable)
                    throw Error(reply.step.detail["error"].toString());
                take(index, reply.step);
                progress.report(++done, total, llm.model);
            } catch (const Error& error) {
                failure = error.message();
                client.drain();
            }
        });
    }
    QElapsedTimer stopping;
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, &loop, [&] {
        if (!stopping.isValid() && (failure || progress.cancelled())) {
            client.drain();
            stopping.start();
        }
        if (done == total
            || (stopping.isValid()
                && (client.inFlight() == 0 || stopping.hasExpired(longestWaitMs))))
            loop.quit();
    });
    watch.start(10);
    progress.report(0, total, llm.model);
    loop.exec();
    if (failure)
        throw Error(*failure);
}

} // namespace undertone
