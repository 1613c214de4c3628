#include "window/keeper.h"

#include "controls/controls.h"
#include "controls/dialogs.h"
#include "controls/table.h"
#include "domain/text.h"
#include "jobs/safekeeping.h"
#include "ui/document.h"
#include "ui/jobs.h"
#include "ui/reportmodel.h"

#include <QDialog>
#include <QDir>
#include <QPointer>
#include <QtConcurrentRun>

namespace undertone {

Keeper::Keeper(Document& document)
    : m_document(document)
    , m_lock(QDir::temp().filePath(
          "undertone-" + digestOf({QFileInfo(document.path()).canonicalFilePath()}) + ".lock"))
{
    m_lock.setStaleLockTime(0); // Stale only once its process has gone.
    m_lock.tryLock(0);
    connect(&m_timer, &QTimer::timeout, this, &Keeper::backUpIfDue);
    m_timer.start(std::chrono::seconds(20)); // The first waits until the pages have had their turn.
}

QString Keeper::warning() const
{
    if (m_document.db().isReadOnly())
        return {};
    const QString shared = m_lock.error() == QLockFile::LockFailedError
                               ? tr("This study is also open in another window. Both save safely, "
                                    "but neither shows the other’s changes at once.")
                               : QString();
    return QString(shared + ' ' + placeWarning(m_document.path())).trimmed();
}

void Keeper::backUpIfDue()
{
    m_timer.start(std::chrono::minutes(10));
    if (m_document.db().isReadOnly() || m_document.jobs().isImporting()
        || !needsBackup(m_document.path()))
        return;
    m_document.jobs().startTask(
        [](Database& db) {
            backUp(db);
            return std::function<void()>();
        },
        [&document = m_document](const QString& message) {
            emit document.failed(tr("No backup could be made. %1").arg(message));
        });
}

void askToSaveCopy(QWidget* parent, Document& document)
{
    askForSavePath(parent, Keeper::tr("Save a Copy"), Keeper::tr("%1 copy").arg(document.name()),
                   {Keeper::tr("Undertone studies (*.undertone)")},
                   [&document](const QString& path) {
                       document.jobs().startTask([&document, path](Database& db) {
                           saveCopy(db, path);
                           return [&document, path] { document.announceSaved(path); };
                       });
                   });
}

void showCheck(QWidget* parent, Document& document)
{
    emit document.announced(Keeper::tr("Checking every page of the study…"));
    document.jobs().startTask([&document, parent = QPointer(parent)](Database& db) {
        Report report = checkStudy(db.path());
        report.rows.clear(); // Its notes say the same.
        return [&document, parent, report] {
            emit document.announced({});
            if (parent)
                showReport(parent, Keeper::tr("Check"), report);
        };
    });
}

QDialog* askToRestore(QWidget* parent, const QString& study, const QString& problem,
                      const std::function<void(const QString&)>& then)
{
    const Report backups = backupsReport(study);
    const bool any = !backups.rows.isEmpty();
    QVBoxLayout* body = makeColumn(
        {makeParagraph(
            any ? Keeper::tr("The backup is copied to a new file beside the study, and that is "
                             "opened. The study itself stays as it is. Anyone who has withdrawn is "
                             "gone from the backups too.")
                : Keeper::tr("This study has no backup yet. One is made soon after it is opened, "
                             "and then every hour in which it changes."))},
        12);
    QDialog* dialog = makeDialog(parent, Keeper::tr("Restore a Backup"), body,
                                 any ? Keeper::tr("Restore") : QString());
    if (any) {
        auto* model = new ReportModel(dialog);
        auto* table = new Table(model, backups.title);
        table->fitColumns();
        model->setReport(backups);
        table->selectRow(0);
        body->addWidget(new Card({table}, 8), 1);
        body->addWidget(makeParagraph(backups.notes.first(), "small"));
        onSubmit(dialog, [=] {
            // On a thread of its own, since a damaged study has no document to lend one.
            dialog->findChild<QPushButton*>("accept")->setEnabled(false);
            QtConcurrent::run(restoreBackup, study,
                              model->value(table->currentIndex().row(), "path").toString())
                .then(dialog,
                      [dialog, then](const QString& copy) {
                          then(copy);
                          dialog->accept();
                      })
                .onFailed(dialog, [dialog](const Error& error) {
                    showProblem(dialog, error.message());
                    dialog->findChild<QPushButton*>("accept")->setEnabled(true);
                });
        });
    }
    showProblem(dialog, problem);
    openDialog(dialog, 560);
    return dialog;
}

} // namespace undertone
