#include "providers/openai.h"

#include "domain/answerparser.h"
#include "domain/error.h"
#include "domain/text.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace undertone {

namespace {

using Fault = ChatReply::Fault;

bool mentions(const QString& text, const QString& pattern)
{
    return text.contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
}

ChatReply readOpenAiError(int status, const QJsonValue& error, const QByteArray& body)
{
    constexpr int longestQuote = 300;
    const QString raw = QString::fromUtf8(body.left(8192));
    const QString said =
        error["message"].toString(error.toString(raw)).simplified().left(longestQuote);
    const QString why =
        Tr::tr("The server answered HTTP %1: %2").arg(QString::number(status), said);
    const auto fatal = [&](const QString& advice) {
        return failedReply(Fault::Fatal, why + '\n' + advice);
    };

    if (mentions(raw, "content_filter|content_policy|invalid_prompt|cyber_policy|data_?inspection_?"
                      "failed|Content Exists Risk|flagged_input"))
        return {.step = {.outcome = Outcome::Filtered, .detail = {{"error", why}}}};
    if (status == 401 || status == 403)
        return fatal(Tr::tr("Check the API key."));
    if (status == 402
        || mentions(raw, "credit_balance_exhausted|_(spend|usage)_limit_exceeded|Arrearage"))
        return fatal(Tr::tr("Check the account’s credit."));
    if (status == 404 || status == 405)
        return fatal(Tr::tr("Check the model’s name and the address, which usually ends in /v1."));
    if (status >= 300 && status < 400)
        return fatal(Tr::tr("A redirect is not followed, since the key would go with it. Use the "
                            "address that it leads to."));
    if (mentions(raw, "unsupported_(value|parameter)"))
        return fatal(Tr::tr("Leave that setting at the server’s default."));
    const bool transient =
        status == 200 || status == 408 || status == 409 || status == 429 || status >= 500;
    return failedReply(transient ? Fault::Transient : Fault::None, why);
}

QString contentText(const QJsonValue& content)
{
    QString text = content.toString();
    for (const QJsonValue part : content.toArray())
        text += part["text"].toString();
    return text;
}

} // namespace

QNetworkRequest openAiRequest(const Endpoint& endpoint)
{
    static const QRegularExpression tail("(/chat/completions)?/*$");
    QUrl url = endpoint.base;
    url.setPath(url.path().remove(tail) + "/chat/completions");
    QNetworkRequest request(url);
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    if (!endpoint.apiKey.isEmpty())
        request.setRawHeader("Authorization", "Bearer " + endpoint.apiKey.toUtf8());
    return request;
}

QByteArray openAiBody(const ChatRequest& request)
{
    QJsonObject body = request.sampling;
    body.insert("model", request.model);
    body.insert("messages", QJsonArray()
                                << QJsonObject{{"role", "user"}, {"content", request.prompt}});
    return QJsonDocument(body).toJson(QJsonDocument::Compact);
}

ChatReply readOpenAiReply(int status, const QByteArray& body)
{
    const QJsonDocument document = QJsonDocument::fromJson(body);
    // Gemini wraps its errors in an array.
    const QJsonValue root = document.isArray() ? document[0] : QJsonValue(document.object());
    const QJsonValue choice = root["choices"][0];
    const QJsonValue error = choice["error"].isObject() ? choice["error"] : root["error"];
    if (status != 200 || error.isObject() || error.isString() || !choice.isObject())
        return readOpenAiError(status, error, body);

    const QJsonValue message = choice["message"];
    const QString finish = choice["finish_reason"].toString();
    // Ollama gives up on a looping model with an explicit null here.
    if (choice["finish_reason"].isNull()
        || mentions(finish, "^(error|aborted|insufficient_system_resource)$"))
        return failedReply(Fault::Transient, Tr::tr("The server broke off its reply."));

    const SplitReply split = splitReasoning(contentText(message["content"]));
    Step step{.text = split.visible,
              .reasoning = message["reasoning_content"].toString(message["reasoning"].toString())
                           + split.reasoning,
              .detail = {{"body", QString::fromUtf8(body)}, {"finish", finish}}};
    if (root["usage"].isObject())
        step.detail.insert("usage", root["usage"]);
    if (mentions(finish, "^(content_filter|SAFETY|PROHIBITED_CONTENT|BLOCKLIST|SPII|RECITATION)")) {
        step.outcome = Outcome::Filtered;
    } else if (!message["refusal"].toString().isEmpty()) {
        step.outcome = Outcome::Refused;
        step.text = message["refusal"].toString();
    } else if (finish == "length") {
        step.outcome = Outcome::Truncated;
    }
    return {.step = step};
}

} // namespace undertone
