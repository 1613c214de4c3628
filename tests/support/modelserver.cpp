#include "support/modelserver.h"

#include "domain/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTcpSocket>
#include <QTimer>

namespace undertone {

namespace {

void deliver(QTcpSocket& socket, const ModelServer::Reply& reply)
{
    using Reply = ModelServer::Reply;
    const qint64 promised = reply.manner == Reply::Whole ? reply.body.size() : 1LL << 40;
    socket.write("HTTP/1.1 " + QByteArray::number(reply.status)
                 + " Status\r\nContent-Type: application/json\r\nContent-Length: "
                 + QByteArray::number(promised) + "\r\n" + reply.headers + "\r\n" + reply.body);
    if (reply.manner == Reply::Dropped)
        socket.disconnectFromHost();
    if (reply.manner == Reply::Endless)
        QObject::connect(&socket, &QTcpSocket::bytesWritten, &socket, [&socket] {
            socket.write(QByteArray(socket.bytesToWrite() == 0 ? 1 << 16 : 0, ' '));
        });
}

} // namespace

QString ModelServer::Request::protocol() const
{
    if (head.contains(" /api/"))
        return "ollama";
    return head.toLower().contains("anthropic-version") ? "anthropic" : "openai";
}

QString ModelServer::Request::prompt() const
{
    return body["messages"][body["messages"].toArray().size() - 1]["content"].toString();
}

ModelServer::ModelServer()
{
    setMaxPendingConnections(256);
    setListenBacklogSize(256);
    listen(QHostAddress::LocalHost);
    m_port = serverPort();
    connect(this, &QTcpServer::newConnection, this, [this] {
        while (QTcpSocket* socket = nextPendingConnection())
            connect(socket, &QTcpSocket::readyRead, this, [this, socket] { serve(*socket); });
    });
}

ModelServer::Reply ModelServer::saying(const Request& request, const QJsonValue& text,
                                       Ending ending)
{
    const QJsonObject message{{"role", "assistant"}, {"content", text}};
    const auto finish = [&](const char* complete, const char* truncated, const char* blocked) {
        return QList<QJsonValue>{complete, truncated, blocked, {}}.at(ending);
    };
    QJsonObject body{
        {"id", "scripted"},
        {"object", "chat.completion"},
        {"created", 0},
        {"model", request.body["model"]},
        {"choices", QJsonArray() << QJsonObject{{"index", 0},
                                                {"message", message},
                                                {"finish_reason",
                                                 finish("stop", "length", "content_filter")}}},
        {"usage",
         QJsonObject{{"prompt_tokens", 7}, {"completion_tokens", 3}, {"total_tokens", 10}}}};
    if (request.protocol() == "anthropic") {
        body = {{"content", QJsonArray{QJsonObject{{"type", "redacted_thinking"}},
                                       QJsonObject{{"type", "text"}, {"text", text}}}},
                {"stop_reason", finish("end_turn", "max_tokens", "refusal")},
                {"usage", QJsonObject{{"input_tokens", 4},
                                      {"cache_read_input_tokens", 3},
                                      {"output_tokens", 3}}}};
    } else if (request.protocol() == "ollama") {
        body = {{"message", message},
                {"done", ending != BrokenOff},
                {"done_reason", finish("stop", "length", "stop")},
                {"prompt_eval_count", 7},
                {"eval_count", 3}};
    }
    return {.body = QJsonDocument(body).toJson(QJsonDocument::Compact)};
}

ModelServer::Reply ModelServer::simulating(const Request& request, int change, bool leaving)
{
    if (request.head.startsWith("GET"))
        return {.body = request.protocol() == "ollama" ? "{\"models\": [{\"name\": \"scripted\"}]}"
                                                       : "{\"data\": [{\"id\": \"scripted\"}]}"};
    if (request.prompt().contains("\"change\""))
        return saying(request, jsonText(QJsonObject{{"meaning", "SECRET-MEANING"},
                                                    {"fit", "SECRET-FIT"},
                                                    {"thought", "SECRET-THOUGHT"},
                                                    {"feeling", "SECRET-FEELING"},
                                                    {"change", change},
                                                    {"more", 1}}));
    if (request.prompt().contains("\"leaving\""))
        return saying(request,
                      "<think>SECRET-PLAN</think>```json\n"
                          + jsonText(QJsonObject{{"reply", "Go on."}, {"leaving", leaving}})
                          + "\n```");
    return saying(request, "<think>PRIVATE-REASONING</think>ANSWER: B");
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
    if (const Reply reply = answer(requests.last()); reply.manner != Reply::Silent)
        QTimer::singleShot(reply.delayMs, Qt::PreciseTimer, &socket,
                           [&socket, reply] { deliver(socket, reply); });
}

} // namespace undertone
