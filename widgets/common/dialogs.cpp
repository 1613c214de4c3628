#include "common/dialogs.h"

#include "common/controls.h"
#include "common/proseview.h"
#include "common/table.h"
#include "common/theme.h"
#include "domain/error.h"
#include "ui/reportmodel.h"

#include <QCompleter>
#include <QFileDialog>

namespace undertone {

QDialog* makeDialog(QWidget* parent, const QString& title, QLayout* body, const QString& accept)
{
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    QPushButton* close = makeButton(accept.isEmpty() ? Tr::tr("Close") : Tr::tr("Cancel"));
    QObject::connect(close, &QPushButton::clicked, dialog, &QDialog::reject);
    QHBoxLayout* buttons = makeRow({nullptr, close});

    QVBoxLayout* layout = makeColumn({makeLabel(title, "heading")}, 12);
    layout->setContentsMargins(20, 18, 20, 18);
    layout->addLayout(body, 1);
    layout->addLayout(buttons);
    dialog->setLayout(layout);
    if (!accept.isEmpty()) {
        QPushButton* go = makeButton(accept, "primary");
        go->setObjectName("accept");
        buttons->addWidget(go);
        go->setDefault(true);
        QObject::connect(go, &QPushButton::clicked, dialog, &QDialog::accept);
    }
    return dialog;
}

void askForText(QWidget* parent, const QString& title, const QString& explanation,
                const QString& initial, const QStringList& suggestions,
                const std::function<void(const QString&)>& then)
{
    auto* field = new QLineEdit(initial);
    field->setAccessibleName(title);
    field->setMinimumWidth(380);
    field->selectAll();
    auto* completer = new QCompleter(suggestions, field);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->setCompletionMode(QCompleter::InlineCompletion);
    field->setCompleter(completer);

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
    dialog->open();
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

void showReport(QWidget* parent, const QString& title, const Report& report,
                const QStringList& problems)
{
    QVBoxLayout* body = makeColumn({makeParagraph(report.title)}, 12);
    if (!problems.isEmpty() || !report.notes.isEmpty()) {
        constexpr int mostListed = 500;
        auto* remarks = new ProseView;
        ProseView::Writer writer(*remarks);
        for (const QString& problem : problems.mid(0, mostListed))
            writer.paragraph(5).text(problem, ProseView::look(13, QFont::Normal, colors().bad));
        if (problems.size() > mostListed)
            writer.paragraph(5).text(
                Tr::tr("…and %Ln more.", nullptr, static_cast<int>(problems.size()) - mostListed),
                ProseView::look(13));
        for (const QString& note : report.notes)
            writer.paragraph(5).text(note, ProseView::look(13));
        body->addWidget(new Card({remarks}, 12), 2);
    }
    QDialog* dialog = makeDialog(parent, title, body);
    if (!report.rows.isEmpty()) {
        auto* model = new ReportModel(dialog);
        auto* table = new Table(model, title);
        body->addWidget(new Card({table}, 8), 3);
        table->fitColumns();
        model->setReport(report);
    }
    dialog->resize(860, report.rows.isEmpty() ? 320 : 600);
    dialog->open();
}

} // namespace undertone
