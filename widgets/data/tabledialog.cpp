#include "controls/controls.h"
#include "controls/dialogs.h"
#include "controls/pickers.h"
#include "controls/table.h"
#include "data/columnroles.h"
#include "data/datadialogs.h"
#include "data/speakernames.h"
#include "jobs/importing/tablepreview.h"
#include "theme/theme.h"
#include "transcript/proseview.h"
#include "transcript/transcriptview.h"
#include "ui/document.h"
#include "ui/query.h"
#include "ui/reportmodel.h"

#include <QCheckBox>
#include <QDialog>
#include <QDir>
#include <QFileInfo>
#include <QHeaderView>
#include <QLineEdit>
#include <QSplitter>

namespace undertone {

namespace {

QList<Choice> headerChoices(const QString& current)
{
    QStringList keys{"1", "1-2", "1-3", "2", "3", "4", "5", "none", current};
    keys.removeDuplicates();
    return choicesOf(keys, {}, [](const QString& key) {
        return key == "none" ? Tr::tr("No header")
               : key.contains('-')
                   ? Tr::tr("Lines %1 to %2").arg(key.section('-', 0, 0), key.section('-', 1))
                   : Tr::tr("Line %1").arg(key);
    });
}

QString flagValue(const MapFlags& flags, const QString& key)
{
    return flags.value(std::ranges::find(flags, key, &MapFlags::value_type::first) - flags.begin())
        .second;
}

class TableForm : public QWidget
{
public:
    /// With `isTable`, there is one path, and its columns can be given roles.
    TableForm(Document& document, const QStringList& paths, bool isTable)
        : m_paths(paths)
        , m_path(paths.first())
        , m_isTable(isTable)
        , m_query(document, nullptr)
    {
        m_format->setObjectName("format");
        m_sheet->setObjectName("sheet");
        m_encoding->setObjectName("encoding");
        m_raters->setObjectName("raters");
        m_header->setObjectName("header");
        m_replace->setObjectName("replace");
        m_byModel->setObjectName("byModel");
        m_set = makeField("set", {}, QFileInfo(m_path).completeBaseName(),
                          document.catalogue().setNames());
        m_encoding->setChoices({{{}, Tr::tr("Unicode (UTF-8)")},
                                {"GB18030", Tr::tr("Simplified Chinese (GB18030)")},
                                {"Big5", Tr::tr("Traditional Chinese (Big5)")},
                                {"windows-1252", Tr::tr("Western (Windows-1252)")},
                                {"windows-1250", Tr::tr("Central European (Windows-1250)")},
                                {"windows-1251", Tr::tr("Cyrillic (Windows-1251)")},
                                {"Shift_JIS", Tr::tr("Japanese (Shift JIS)")},
                                {"macintosh", Tr::tr("Western (Mac Roman)")}},
                               {});
        m_language->setChoices(
            choicesOf(document.catalogue().languages(), Tr::tr("As the table says"), languageName),
            {});
        auto* table = new Table(&m_rows, Tr::tr("The first records, as they will be stored"));
        table->fitColumns();
        table->verticalHeader()->setDefaultSectionSize(28);
        m_remarks->setFixedHeight(64);

        QVBoxLayout* column = makeColumn({}, 10);
        column->addLayout(
            makeRow({m_formatBox, m_ratersBox, m_headerBox, m_firstBox,
                     captioned(Tr::tr("Set"), m_set), m_languageBox, m_sheetBox, m_encodingBox}));
        m_recordsCard = new Card({makeLabel(table->accessibleName(), "caption"), table}, 10);
        m_turnsCards = makeSplitter(
            Qt::Horizontal,
            {new Card({m_speakers}, 10),
             new Card({makeLabel(Tr::tr("The first conversation, as it will be stored"), "caption"),
                       m_turns},
                      10)},
            {36, 64});
        auto* columnsCard = new Card({m_columns}, 10);
        column->addWidget(
            makeSplitter(Qt::Vertical, {columnsCard, m_recordsCard, m_turnsCards}, {1, 1, 1}), 1);
        columnsCard->setVisible(isTable);
        m_formatBox->setVisible(isTable);
        m_recordsCard->setVisible(isTable);
        m_turnsCards->setVisible(!isTable);
        connect(m_speakers, &SpeakerNames::edited, this, &TableForm::preview);
        column->addLayout(makeRow({m_outcome, m_byModel, m_replace}, 14));
        qobject_cast<QHBoxLayout*>(column->itemAt(2)->layout())->setStretch(0, 1);
        column->addWidget(m_remarks);
        setLayout(column);

        for (const auto& [picker, option] : {std::pair(m_format, &ImportOptions::format),
                                             std::pair(m_sheet, &ImportOptions::sheet),
                                             std::pair(m_encoding, &ImportOptions::encoding)}) {
            connect(picker, &Picker::chosen, this, [this, field = option](const QString& key) {
                m_options.*field = key;
                m_options.map.clear();
                preview();
            });
        }
        connect(m_header, &Picker::chosen, this, [this](const QString& lines) {
            m_options.map = {{"header", lines}};
            preview();
        });
        m_first->setObjectName("first");
        m_first->setChoices(
            {{{}, Tr::tr("Not said")}, {"0", Tr::tr("From 0")}, {"1", Tr::tr("From 1")}}, {});
        connect(m_first, &Picker::chosen, this, [this](const QString& first) {
            m_options.map.removeIf([](const auto& flag) { return flag.first == "first"; });
            if (!first.isEmpty())
                m_options.map.emplace_back("first", first);
            preview();
        });
        connect(m_raters, &Picker::chosen, this, [this](const QString& place) {
            m_options.format = m_shown.format;
            m_options.map.removeIf([](const auto& flag) { return flag.first != "header"; });
            m_options.map.emplace_back("raters", place);
            preview();
        });
        connect(m_columns, &ColumnRoles::roleChosen, this,
                [this](const QString& name, const QString& role) {
                    m_options.format = m_shown.format;
                    m_options.map = withRole(m_shown, m_options.map, name, role);
                    preview();
                });
        connect(m_language, &Picker::chosen, this, &TableForm::preview);
        connect(m_set, &QLineEdit::textChanged, this, &TableForm::preview);
        preview();
    }

    /// Throws, with the cause, if nothing would go in.
    ImportOptions options() const
    {
        if (!m_shown.canImport)
            throw Error(m_shown.outcome);
        ImportOptions options = m_options;
        options.format = m_shown.format;
        options.sheet = m_shown.sheet;
        m_speakers->apply(options);
        options.replace = m_replace->isChecked() && m_replace->isVisible();
        options.byModel = m_byModel->isChecked() && m_byModel->isVisible();
        return options;
    }

private:
    void preview()
    {
        m_options.set = m_set->text().simplified();
        m_options.language = m_language->key();
        m_speakers->apply(m_options);
        m_query.run(
            [paths = m_paths, isTable = m_isTable, options = m_options](Database& db) {
                return isTable ? previewTable(db, paths.first(), options)
                               : previewConversations(db, paths, options);
            },
            [this](const TablePreview& shown) { showPreview(shown); });
    }

    void showPreview(const TablePreview& shown)
    {
        m_shown = shown;
        m_format->setChoices(
            choicesOf({"items", "results", "survey", "labels", "codebook", "turns"}, {},
                      tableFormatName),
            shown.format);
        m_raters->setChoices(choicesOf(raterPlaceKeys(), {}, raterPlaceName),
                             flagValue(shown.flags, "raters"));
        m_ratersBox->setVisible(shown.holding == Holding::Labels);
        const bool areTurns = shown.holding == Holding::Conversations;
        m_byModel->setVisible(shown.holding == Holding::Labels || (areTurns && m_isTable));
        m_recordsCard->setVisible(!areTurns);
        m_turnsCards->setVisible(areTurns);
        m_speakers->setSpeakers(shown.speakers);
        m_turns->setContents({.conversation = shown.conversation}, {});
        m_replace->setVisible(shown.holding == Holding::Items);
        const QString header = flagValue(shown.flags, "header");
        m_header->setChoices(headerChoices(header), header);
        m_headerBox->setVisible(!header.isEmpty());
        const QString first = flagValue(shown.flags, "first");
        m_first->setCurrentIndex(std::max(m_first->findData(first), 0));
        m_firstBox->setVisible(!first.isEmpty() || !shown.remarks.filter("first=").isEmpty());
        m_columns->setColumns(shown.columns, shown.holding);
        m_sheet->setChoices(choicesOf(shown.sheets), shown.sheet);
        m_sheetBox->setVisible(!shown.sheets.isEmpty());
        m_encodingBox->setVisible(shown.sheets.isEmpty());
        const bool answers = shown.format == "results" || shown.format == "survey";
        m_languageBox->setVisible(answers);
        m_set->setPlaceholderText(answers && shown.set.isEmpty() ? Tr::tr("The set that it answers")
                                                                 : shown.set);
        m_rows.setReport(shown.records.rows.isEmpty() ? shown.records
                                                      : withoutBlankColumns(shown.records, {}));
        m_outcome->setText(withoutPath(shown.outcome));
        m_remarks->setVisible(!shown.remarks.isEmpty());
        ProseView::Writer writer(*m_remarks);
        for (const QString& problem : shown.remarks.mid(0, 50))
            writer.paragraph().text(withoutPath(problem),
                                    ProseView::look(12, QFont::Normal, colors().muted));
    }

    QString withoutPath(QString message) const
    {
        return message.replace(QDir::toNativeSeparators(m_path), QFileInfo(m_path).fileName());
    }

    QStringList m_paths;
    QString m_path;
    bool m_isTable;
    ImportOptions m_options;
    TablePreview m_shown;
    ReportModel m_rows;
    Query m_query;
    Picker* m_format = new Picker(Tr::tr("What it holds"));
    QWidget* m_formatBox = captioned(Tr::tr("What it holds"), m_format);
    QWidget* m_recordsCard = nullptr;
    QWidget* m_turnsCards = nullptr;
    SpeakerNames* m_speakers = new SpeakerNames;
    TranscriptView* m_turns = new TranscriptView;
    Picker* m_sheet = new Picker(Tr::tr("Sheet"));
    Picker* m_encoding = new Picker(Tr::tr("Encoding"));
    Picker* m_language = new Picker(Tr::tr("Language"));
    QWidget* m_sheetBox = captioned(Tr::tr("Sheet"), m_sheet);
    QWidget* m_encodingBox = captioned(Tr::tr("Encoding"), m_encoding);
    QWidget* m_languageBox = captioned(Tr::tr("Language"), m_language);
    QLineEdit* m_set = nullptr;
    Picker* m_raters = new Picker(Tr::tr("Where the raters are"));
    Picker* m_header = new Picker(Tr::tr("Header"));
    QWidget* m_ratersBox = captioned(Tr::tr("Where the raters are"), m_raters);
    QWidget* m_headerBox = captioned(Tr::tr("Header"), m_header);
    Picker* m_first = new Picker(Tr::tr("Options are numbered"));
    QWidget* m_firstBox = captioned(Tr::tr("Options are numbered"), m_first);
    QCheckBox* m_byModel = new QCheckBox(Tr::tr("The raters are models"));
    QCheckBox* m_replace = new QCheckBox(Tr::tr("Replace the set’s items that have the same ids"));
    ColumnRoles* m_columns = new ColumnRoles;
    QLabel* m_outcome = makeParagraph({}, "strong");
    ProseView* m_remarks = new ProseView(Tr::tr("Remarks"));
};

} // namespace

void askToImport(QWidget* parent, Document& document, const QStringList& paths, bool isTable)
{
    auto* form = new TableForm(document, paths, isTable);
    QDialog* dialog = makeDialog(
        parent,
        paths.size() == 1 ? Tr::tr("Import %1").arg(QFileInfo(paths.first()).fileName())
                          : Tr::tr("Import %Ln File(s)", nullptr, static_cast<int>(paths.size())),
        makeColumn({form}), Tr::tr("Import"));
    onSubmit(dialog, [=, &document] {
        const ImportOptions options = form->options();
        dialog->accept();
        document.jobs().startImport(paths, options);
    });
    dialog->resize(QSize(1080, 780).boundedTo(parent->window()->size()));
    dialog->open();
}

} // namespace undertone
