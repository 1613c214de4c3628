#include "providers/client.h"

#include "domain/error.h"
#include "domain/limits.h"
#include "providers/openai.h"

#include <QNetworkReply>
#include <QRegularExpression>
#include <QTimer>
#include <QUrlQuery>

namespace undertone {

namespace {

/// A manager runs six requests to a host at once and queues the rest, with their deadlines running.
constexpr int requestsPerManager = 6;

constexpr const char* whyAborted = "whyAborted";
constexpr const char* wasTooLong = "wasTooLong";

bool couldNotConnect(QNetworkReply::NetworkError error)
{
    return error == QNetworkReply::ConnectionRefusedError
           || error == QNetworkReply::HostNotFoundError
           || error == QNetworkReply::SslHandshakeFailedError
           || error == QNetworkReply::UnknownNetworkError || error == QNetworkReply::TimeoutError
           || (error >= QNetworkReply::ProxyConnectionRefusedError
               && error <= QNetworkReply::UnknownProxyError);
}

} // namespace

QUrl endpointUrl(const QString& address)
{
    QUrl url(address.trimmed(), QUrl::StrictMode);
    QUrlQuery query(url);
    query.removeAllQueryItems("api-version");
    if (!url.isValid() || url.host().isEmpty()
        || (url.scheme() != "http" && url.scheme() != "https"))
        throw Error(Tr::tr("The server’s address should look like http://localhost:8080/v1."));
    if (!url.userInfo().isEmpty() || !query.isEmpty())
        throw Error(Tr::tr("The study records the server’s address, so it cannot hold a password "
                           "or a query. Give the API key separately."));
    return url;
}

Client::Client(Endpoint endpoint, ClientSettings settings, QObject* parent)
    : QObject(parent)
    , m_endpoint(std::move(endpoint))
    , m_settings(settings)
{
    static const QRegularExpression unfit("[^!-~]");
    if (m_endpoint.apiKey.contains(unfit))
        throw Error(Tr::tr(
            "The API key holds a space or another character that no key has. Copy it again."));
    for (int room = 0; room < settings.parallel; room += requestsPerManager) {
        auto* manager = new QNetworkAccessManager(this);
        // Qt would send the key along to whatever host a redirect names.
        manager->setRedirectPolicy(QNetworkRequest::ManualRedirectPolicy);
        m_loads.insert(manager, 0);
    }
}

Client::~Client()
{
    for (QNetworkReply* reply : findChildren<QNetworkReply*>()) {
        reply->disconnect(this);
        reply->abort();
    }
}

void Client::send(const ChatRequest& request, Handler handler)
{
    m_waiting.enqueue({.body = openAiBody(request), .handler = std::move(handler)});
    pump();
}

void Client::pump()
{
    while (m_active < m_settings.parallel && !m_waiting.isEmpty()) {
        ++m_active;
        post(m_waiting.dequeue());
    }
}

void Client::post(const Call& call)
{
    QNetworkAccessManager* manager = std::min_element(m_loads.begin(), m_loads.end()).key();
    ++m_loads[manager];
    QNetworkReply* reply = manager->post(openAiRequest(m_endpoint), call.body);

    // A transfer timeout measures only silence, which a server's keep-alives defeat.
    QTimer::singleShot(m_settings.deadline, reply, [reply] {
        reply->setProperty(whyAborted, tr("The server did not finish its reply in time."));
        reply->abort();
    });
    connect(reply, &QNetworkReply::readyRead, this, [reply] {
        if (reply->bytesAvailable() > limits::replyBytes && !reply->property(wasTooLong).toBool()) {
            reply->setProperty(wasTooLong, true);
            reply->abort();
        }
    });
    connect(reply, &QNetworkReply::finished, this, [this, call, reply, manager] {
        --m_loads[manager];
        reply->deleteLater();
        settle(call, *reply);
    });
}

ChatReply Client::read(QNetworkReply& reply) const
{
    using Fault = ChatReply::Fault;
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (reply.property(wasTooLong).toBool())
        return failedReply(Fault::None, tr("The reply is over the limit of 4 MiB."));
    if (reply.property(whyAborted).isValid())
        return failedReply(Fault::Transient, reply.property(whyAborted).toString());
    if (status == 0 && couldNotConnect(reply.error())) {
        return failedReply(Fault::Unreachable,
                           tr("Could not reach %1: %2.\nCheck that the server is running and that "
                              "the address is right.")
                               .arg(m_endpoint.base.toString(), reply.errorString()));
    }
    if (status == 0 || (status == 200 && reply.error() != QNetworkReply::NoError))
        return failedReply(Fault::Transient,
                           tr("The connection was lost: %1").arg(reply.errorString()));

    // Some servers quote the key in an error. One of a few letters, as local servers are often
    // given, is no secret, and blanking it would damage replies.
    constexpr int shortestSecret = 8;
    QByteArray body = reply.readAll();
    if (m_endpoint.apiKey.size() >= shortestSecret) {
        QByteArray key = m_endpoint.apiKey.toUtf8();
        body.replace(key, "[key]");
        body.replace(key.replace("/", "\\/"), "[key]");
    }
    return readOpenAiReply(status, body);
}

void Client::settle(Call call, QNetworkReply& reply)
{
    using namespace std::chrono;
    using Fault = ChatReply::Fault;
    const ChatReply result = read(reply);
    m_reached = m_reached || result.fault != Fault::Unreachable;

    // A server that was never there is reported at once; one that was may be restarting.
    const bool retry =
        result.fault == Fault::Transient || (result.fault == Fault::Unreachable && m_reached);
    if (retry && call.attempt < m_settings.attempts) {
        const duration<double> asked(
            std::clamp(reply.rawHeader("Retry-After").toDouble(), 0.0, 120.0));
        const milliseconds wait = std::max(duration_cast<milliseconds>(asked),
                                           m_settings.firstWait * (1 << (call.attempt - 1)));
        ++call.attempt;
        QTimer::singleShot(wait, Qt::PreciseTimer, this, [this, call] { post(call); });
        return;
    }
    --m_active;
    call.handler(result);
    pump();
}

} // namespace undertone
