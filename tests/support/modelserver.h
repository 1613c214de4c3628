#pragma once

#include <QJsonObject>
#include <QTcpServer>

namespace undertone {

/// A model server on a free loopback port, in all three protocols, which answers as a test tells it
/// to.
class ModelServer : public QTcpServer
{
public:
    struct Request
    {
        QByteArray head{};
        QJsonObject body{};

        QString protocol() const;

        /// The last message.
        QString prompt() const;
    };

    struct Reply
    {
        enum Manner { Whole, Silent, Dropped, Endless };

        int status = 200;
        QByteArray body{};
        QByteArray headers{};
        Manner manner = Whole;
        int delayMs = 0;
    };

    enum Ending { Complete, Truncated, Blocked, BrokenOff };

    ModelServer();

    /// In the shape of the request's protocol.
    static Reply saying(const Request& request, const QJsonValue& text, Ending ending = Complete);

    /// As a simulator that moves by this much each turn, and otherwise as a model that answers B.
    static Reply simulating(const Request& request, int change = 10, bool leaving = false);

    QString url() const { return QString("http://127.0.0.1:%1/v1").arg(m_port); }

    std::function<Reply(const Request&)> answer = [](const Request& request) {
        return simulating(request);
    };
    QList<Request> requests;

private:
    void serve(QTcpSocket& socket);

    quint16 m_port = 0;
};

} // namespace undertone
