#pragma once

#include <QLockFile>
#include <QTimer>

class QDialog;

namespace undertone {

class Document;

/// Looks after a study while a window has it: backs it up, and notices what puts it at risk.
class Keeper : public QObject
{
    Q_OBJECT

public:
    explicit Keeper(Document& document);

    /// Of another window on the study, and of a synced or network folder.
    QString warning() const;

private:
    void backUpIfDue();

    Document& m_document;
    QLockFile m_lock;
    QTimer m_timer;
};

void askToSaveCopy(QWidget* parent, Document& document);
void showCheck(QWidget* parent, Document& document);
/// Lists the backups under any problem that the study has, and passes on the restored copy's path.
QDialog* askToRestore(QWidget* parent, const QString& study, const QString& problem,
                      const std::function<void(const QString&)>& then);

} // namespace undertone
