#pragma once

#include "domain/error.h"
#include "domain/viewstate.h"
#include "store/catalogue.h"
#include "store/sqlite/holdopen.h"
#include "store/study.h"
#include "ui/keyring.h"

#include <QThreadPool>
#include <QTimer>
#include <QUndoStack>

namespace undertone {

class Desk;
class Jobs;
class Query;

/// An open study: its connection for this thread, its undo stack and its running jobs.
class Document : public QObject
{
    Q_OBJECT

public:
    /// Throws if the file is not a study that can be opened.
    explicit Document(const QString& path);
    ~Document() override;

    const QString& path() const { return m_study.path(); }
    QString name() const;
    Database& db() { return m_study; }
    QUndoStack& undoStack() { return m_undoStack; }
    Desk& desk() { return *m_desk; }
    Jobs& jobs() { return *m_jobs; }
    Keyring& keyring() { return m_keyring; }
    const Catalogue& catalogue() const { return m_catalogue; }

    /// Rises with each contentsChanged().
    int revision() const { return m_revision; }
    /// Reads the catalogue again, and then announces contentsChanged().
    void reload();

    /// Does the work, and reports an Error in place of letting it reach the event loop.
    template <typename Work>
    bool attempt(const Work& work)
    {
        try {
            work();
            return true;
        } catch (const Error& error) {
            emit failed(error.message());
            return false;
        }
    }

    /// Makes a short change in one transaction, and reloads if it succeeded.
    bool write(const std::function<void(Database&)>& change);

    void announceSaved(const QString& path);

    /// Adds the built-in battery and personas, and says so.
    void addBattery();
    /// Adds the built-in personas of the audit, and offers to run them.
    void addAuditPersonas();

    /// Whether every page has the data that it asked for.
    bool isSettled() const { return m_queries == 0; }

signals:
    /// Items, runs or responses have changed.
    void contentsChanged();
    void talkChanged();
    void sceneAdded(int number);

    void failed(const QString& message);
    void announced(const QString& message);
    /// Asks the window to go to this view, in a way that Back returns from.
    void viewRequested(const undertone::ViewState& state);
    /// Asks the window to let the user choose a folder, or files, to import.
    void importRequested();
    void fileImportRequested();

private:
    friend class Jobs;
    friend class Query;
    void countQuery(int change);
    QThreadPool& readers() { return m_readers; }

    Study m_study;
    HoldOpen m_hold;
    Keyring m_keyring;
    Catalogue m_catalogue;
    int m_revision = 0;
    int m_queries = 0;
    QThreadPool m_readers;
    QTimer m_rest;
    QUndoStack m_undoStack;
    std::unique_ptr<Query> m_reload;
    std::unique_ptr<Desk> m_desk;
    std::unique_ptr<Jobs> m_jobs;
};

} // namespace undertone
