#include "controls/dialogs.h"

#include "controls/controls.h"
#include "controls/table.h"
#include "domain/error.h"
#include "theme/theme.h"
#include "transcript/proseview.h"
#include "ui/document.h"
#include "ui/reportmodel.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QPointer>

namespace undertone {

QDialog* makeDialog(QWidget* parent, const QString& title, QLayout* body, const QString& accept)
{
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    QPushButton* close = makeButton(accept.isEmpty() ? Tr::tr("Close") : Tr::tr("Cancel"));
    QObject::connect(close, &QPushButton::clicked, dialog, &QDialog::reject);
    QProgressBar* busy = makeProgressBar();
    busy->setRange(0, 0);
    busy->setFixedWidth(120);
    QLabel* problem = makeParagraph({}, "problem");
    problem->setObjectName("problem");
    QHBoxLayout* buttons = makeRow({busy, nullptr, close});

    QVBoxLayout* layout = makeColumn({makeLabel(title, "heading")}, 12);
    layout->setContentsMargins(20, 18, 20, 18);
    layout->addLayout(body, 1);
    layout->addWidget(problem);
    layout->addLayout(buttons);
    dialog->setLayout(layout);
    busy->hide();
    problem->hide();
    if (!accept.isEmpty()) {
        QPushButton* go = makeButton(accept, "primary");
        go->setObjectName("accept");
        buttons->addWidget(go);
        go->setDefault(true);
        QObject::connect(go, &QPushButton::clicked, dialog, &QDialog::accept);
    }
    return dialog;
}

namespace {

void showDialogState(QDialog& dialog, bool busy, const QString& problem)
{
    dialog.findChild<QPushButton*>("accept")->setEnabled(!busy);
    dialog.findChild<QProgressBar*>()->setVisible(busy);
    showProblem(&dialog, problem);
}

} // namespace

void openDialog(QDialog* dialog, int width)
{
    dialog->ensurePolished();
    dialog->layout()->activate();
    dialog->resize(width, std::max(dialog->layout()->totalHeightForWidth(width),
                                   dialog->layout()->totalMinimumSize().height()));
    dialog->open();
}

bool showProblem(QWidget* window, const QString& message)
{
    auto* label = window->findChild<QLabel*>("problem", Qt::FindDirectChildrenOnly);
    if (!label)
        return false;
    label->setText(message);
    label->setVisible(!message.isEmpty());
    window->resize(
        window->width(),
        std::max(window->height(), window->layout()->totalHeightForWidth(window->width())));
    return true;
}

void onSubmit(QDialog* dialog, const std::function<void()>& submit)
{
    const auto* go = dialog->findChild<QPushButton*>("accept");
    QObject::disconnect(go, &QPushButton::clicked, dialog, &QDialog::accept);
    QObject::connect(go, &QPushButton::clicked, dialog, [dialog, submit] {
        try {
            submit();
        } catch (const Error& error) {
            showDialogState(*dialog, false, error.message());
        }
    });
}

void workBehind(QDialog* dialog, Document& document, const Jobs::Task& work)
{
    showDialogState(*dialog, true, {});
    const QPointer<QDialog> open(dialog);
    const auto task = [open, work](Database& db) -> std::function<void()> {
        return [open, then = work(db)] {
            if (open)
                open->accept();
            then();
        };
    };
    document.jobs().startTask(task, [open, &document](const QString& message) {
        if (open)
            showDialogState(*open, false, message);
        else
            emit document.failed(message);
    });
}

QWidget* withFolderButton(QLineEdit* field)
{
    QPushButton* browse = makeButton(Tr::tr("Choose…"));
    QObject::connect(browse, &QPushButton::clicked, field, [field] {
        askForFiles(field, Tr::tr("Choose a Folder"), FileChoice::Folder, {},
                    [field](const QStringList& paths) {
                        field->setText(QDir::toNativeSeparators(paths.first()));
                    });
    });
    field->setObjectName("folder");
    field->setAccessibleName(Tr::tr("Folder"));
    auto* row = new QWidget;
    row->setLayout(makeRow({field, browse}));
    return row;
}

void askForText(QWidget* parent, const QString& title, const QString& explanation,
                const QString& initial, const QStringList& suggestions,
                const std::function<void(const QString&)>& then)
{
    QLineEdit* field = makeField("text", initial, {}, suggestions);
    field->setAccessibleName(title);
    field->setMinimumWidth(380);
    field->selectAll();

    QDialog* dialog =
        makeDialog(parent, title, makeColumn({makeParagraph(explanation), field}), Tr::tr("OK"));
    const auto check = [dialog, field] {
        dialog->findChild<QPushButton*>("accept")->setEnabled(!field->text().trimmed().isEmpty());
    };
    QObject::connect(field, &QLineEdit::textChanged, dialog, check);
    QObject::connect(dialog, &QDialog::accepted, parent,
                     [field, then] { then(field->text().simplified()); });
    check();
    field->setFocus();
    openDialog(dialog, 460);
}

void askForSavePath(QWidget* parent, const QString& title, const QString& name,
                    const QStringList& filters, const std::function<void(const QString&)>& then)
{
    auto* dialog = new QFileDialog(parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->selectFile(name);
    const auto follow = [dialog](const QString& filter) {
        dialog->setDefaultSuffix(filter.section("*.", -1).chopped(1));
    };
    follow(filters.first());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, follow);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, then);
    dialog->open();
}

void askForFiles(QWidget* parent, const QString& title, FileChoice choice, const QString& filter,
                 const std::function<void(const QStringList&)>& then)
{
    auto* dialog = new QFileDialog(parent, title, {}, filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    if (choice == FileChoice::Folder)
        dialog->setFileMode(QFileDialog::Directory);
    else
        dialog->setFileMode(choice == FileChoice::One ? QFileDialog::ExistingFile
                                                      : QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, then, Qt::QueuedConnection);
    dialog->open();
}

QDialog* showReport(QWidget* parent, const QString& title, const Report& report,
                    const QStringList& problems, const QString& accept)
{
    QVBoxLayout* body = makeColumn({makeParagraph(report.title)}, 12);
    if (!problems.isEmpty() || !report.notes.isEmpty()) {
        constexpr int mostListed = 500;
        auto* remarks = new ProseView(Tr::tr("Remarks"));
        ProseView::Writer writer(*remarks);
        for (const QString& problem : problems.mid(0, mostListed))
            writer.paragraph(5).text(problem, ProseView::look(13, QFont::Normal, colors().bad));
        if (problems.size() > mostListed)
            writer.paragraph(5).text(
                Tr::tr("…and %Ln more.", nullptr, static_cast<int>(problems.size()) - mostListed),
                ProseView::look(13));
        for (const QString& note : report.notes)
            writer.paragraph(5).text(note, ProseView::look(13));
        body->addWidget(new Card({remarks}, 12), report.rows.size() < 4 ? 5 : 2);
    }
    QDialog* dialog = makeDialog(parent, title, body, accept);
    if (!report.rows.isEmpty()) {
        auto* model = new ReportModel(dialog);
        auto* table = new Table(model, title);
        body->addWidget(new Card({table}, 8), 3);
        table->fitColumns();
        model->setReport(report);
    }
    const int tableHeight =
        report.rows.isEmpty()
            ? 0
            : 90 + 34 * static_cast<int>(std::min<qsizetype>(report.rows.size(), 9));
    dialog->resize(report.columns.size() > 6 ? 920 : 720,
                   140 + tableHeight + (problems.isEmpty() && report.notes.isEmpty() ? 0 : 130));
    dialog->open();
    return dialog;
}

QString folderIn(const Document& document, const QLineEdit& field)
{
    if (field.text().trimmed().isEmpty())
        throw Error(Tr::tr("Choose a folder."));
    return QDir::toNativeSeparators(
        QFileInfo(document.path()).dir().absoluteFilePath(field.text().trimmed()));
}

} // namespace undertone
