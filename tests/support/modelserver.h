#pragma once

#include <QJsonObject>
#include <QTcpServer>

namespace undertone {

/// An OpenAI-compatible server on a free loopback port, which answers as a test tells it to.
class ModelServer : public QTcpServer
{
public:
    struct Request
    {
        QByteArray head{};
        QJsonObject body{};

        QString prompt() const;
    };

    struct Reply
    {
        int status = 200; ///< 0 leaves the request unanswered.
        QByteArray body{};
        QByteArray headers{};
    };

    ModelServer();

    static Reply saying(const QString& text, const QString& finish = "stop");
    QString url() const { return QString("http://127.0.0.1:%1/v1").arg(m_port); }

    std::function<Reply(const Request&)> answer = [](const Request&) {
        return saying("ANSWER: B");
    };
    QList<Request> requests;

private:
    void serve(QTcpSocket& socket);

    quint16 m_port = 0;
};

} // namespace undertone
