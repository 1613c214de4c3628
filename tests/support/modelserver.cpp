#include "support/modelserver.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTcpSocket>

namespace undertone {

QString ModelServer::Request::prompt() const
{
    return body["messages"][0]["content"].toString();
}

ModelServer::ModelServer()
{
    listen(QHostAddress::LocalHost);
    m_port = serverPort();
    connect(this, &QTcpServer::newConnection, this, [this] {
        while (QTcpSocket* socket = nextPendingConnection())
            connect(socket, &QTcpSocket::readyRead, this, [this, socket] { serve(*socket); });
    });
}

ModelServer::Reply ModelServer::saying(const QString& text, const QString& finish)
{
    const QJsonObject choice{{"message", QJsonObject{{"content", text}}},
                             {"finish_reason", finish}};
    return {.body = QJsonDocument(QJsonObject{{"choices", QJsonArray() << choice}}).toJson()};
}

void ModelServer::serve(QTcpSocket& socket)
{
    static const QRegularExpression length(R"(content-length: *(\d+))",
                                           QRegularExpression::CaseInsensitiveOption);
    const QByteArray waiting = socket.peek(socket.bytesAvailable());
    const qsizetype headSize = waiting.indexOf("\r\n\r\n") + 4;
    const int bodySize =
        length.match(QString::fromLatin1(waiting.left(headSize))).captured(1).toInt();
    if (headSize < 4 || waiting.size() < headSize + bodySize)
        return;
    requests.append({.head = socket.read(headSize),
                     .body = QJsonDocument::fromJson(socket.read(bodySize)).object()});
    if (const Reply reply = answer(requests.last()); reply.status != 0)
        socket.write("HTTP/1.1 " + QByteArray::number(reply.status)
                     + " Status\r\nContent-Length: " + QByteArray::number(reply.body.size())
                     + "\r\n" + reply.headers + "\r\n" + reply.body);
}

} // namespace undertone
