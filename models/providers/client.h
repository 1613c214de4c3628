#pragma once

#include "providers/chat.h"

#include <QNetworkAccessManager>
#include <QQueue>

#include <chrono>
#include <functional>

namespace undertone {

/// The address that a user typed. Throws unless it is http or https and free of anything that
/// could be a secret, since a study records it.
QUrl endpointUrl(const QString& address);

struct ClientSettings
{
    int parallel = 4;
    int attempts = 4;
    std::chrono::milliseconds firstWait{500}; ///< Doubles with each retry.
    std::chrono::milliseconds deadline = std::chrono::minutes(10);
};

/// Sends chat requests to one endpoint, and owns their queue, deadlines and retries. Destroying
/// it abandons what is in flight.
class Client : public QObject
{
    Q_OBJECT

public:
    using Handler = std::function<void(const ChatReply&)>;

    Client(Endpoint endpoint, ClientSettings settings, QObject* parent = nullptr);
    ~Client() override;

    /// Calls the handler once, from the event loop, with the last attempt's reply.
    void send(const ChatRequest& request, Handler handler);

private:
    struct Call
    {
        QByteArray body{};
        Handler handler{};
        int attempt = 1;
    };

    void pump();
    void post(const Call& call);
    void settle(Call call, QNetworkReply& reply);
    ChatReply read(QNetworkReply& reply) const;

    Endpoint m_endpoint;
    ClientSettings m_settings;
    QQueue<Call> m_waiting;
    QHash<QNetworkAccessManager*, int> m_loads;
    int m_active = 0; ///< In flight, or waiting to retry.
    bool m_reached = false;
};

} // namespace undertone
