#include "ui/keyring.h"

#include <qt6keychain/keychain.h>

namespace undertone {

namespace {

/// It deletes itself once it has finished.
template <typename Job>
Job* keychainJob(const QString& url)
{
    auto* job = new Job("Undertone");
    job->setKey(url);
    return job;
}

} // namespace

void Keyring::putInKeychain(const QString& url, const QString& key,
                            const std::function<void(bool)>& done)
{
    hold(url, key);
    auto* job = keychainJob<QKeychain::WritePasswordJob>(url);
    job->setTextData(key);
    connect(job, &QKeychain::Job::finished, this,
            [job, done] { done(job->error() == QKeychain::NoError); });
    job->start();
}

void Keyring::forget(const SavedEndpoint& saved)
{
    m_held.remove(saved.endpoint.url);
    if (saved.inKeychain)
        keychainJob<QKeychain::DeletePasswordJob>(saved.endpoint.url)->start();
}

void Keyring::fetch(QList<SavedEndpoint> endpoints, const std::function<void(const Keys&)>& then,
                    const std::function<void(const QString&)>& fail, Keys found)
{
    while (!endpoints.isEmpty()) {
        const SavedEndpoint saved = endpoints.takeFirst();
        const QString url = saved.endpoint.url;
        found[url] = saved.keyVariable.isEmpty()
                         ? m_held.value(url)
                         : qEnvironmentVariable(qPrintable(saved.keyVariable));
        if (!saved.keyVariable.isEmpty() && found.value(url).isEmpty()) {
            fail(tr("The key of %1 is in the environment variable %2, which is not set. Set it and "
                    "start Undertone again, or give the key under Endpoints.")
                     .arg(saved.name, saved.keyVariable));
            return;
        }
        if (!saved.inKeychain || holds(url))
            continue;
        auto* job = keychainJob<QKeychain::ReadPasswordJob>(url);
        connect(job, &QKeychain::Job::finished, this, [=, this] {
            hold(url, job->textData());
            if (holds(url))
                fetch(QList{saved} + endpoints, then, fail, found);
            else
                fail(tr("The keychain did not give the key of %1. Unlock it, or give the key again "
                        "under Endpoints.")
                         .arg(saved.name));
        });
        job->start();
        return;
    }
    then(found);
}

} // namespace undertone
