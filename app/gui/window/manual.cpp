#include "window/manual.h"

#include "controls/controls.h"
#include "domain/error.h"
#include "domain/text.h"
#include "theme/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QDialog>
#include <QListWidget>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace undertone {

namespace {

/// Qt's Markdown comes with no spacing, and with ruled tables.
void typeset(QTextDocument& text)
{
    text.setDocumentMargin(14);
    for (QTextBlock block = text.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        const bool tight = cursor.currentTable() || format.nonBreakableLines()
                           || format.hasProperty(QTextFormat::BlockCodeFence);
        format.setLineHeight(format.hasProperty(QTextFormat::BlockCodeFence) ? 100 : 130,
                             QTextBlockFormat::ProportionalHeight);
        format.setTopMargin(format.headingLevel() > 1 ? 22 : tight ? 0 : 8);
        format.setBottomMargin(tight ? 0 : 6);
        if (format.hasProperty(QTextFormat::BlockCodeFence))
            format.setBackground(colors().field);
        format.setNonBreakableLines(false);
        cursor.setBlockFormat(format);
    }
    for (QTextFrame* frame : text.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorder(1);
            format.setBorderBrush(colors().line);
            format.setCellPadding(6);
            table->setFormat(format);
        }
    }
}

void scrollToHeading(QTextBrowser& view, const QString& anchor)
{
    for (QTextBlock block = view.document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && words(block.text()) == words(anchor))
            view.verticalScrollBar()->setValue(
                qRound(view.document()->documentLayout()->blockBoundingRect(block).top()));
    }
}

} // namespace

void openManual(QWidget* parent, const QString& page)
{
    const QList<std::pair<QString, QString>> chapters{
        {"walk-throughs", Tr::tr("Tutorials")},
        {"installing", Tr::tr("Installing")},
        {"running", Tr::tr("Running models")},
        {"profiling", Tr::tr("Testing a model")},
        {"comparing", Tr::tr("Comparing")},
        {"labelling", Tr::tr("Labelling")},
        {"coding", Tr::tr("Coding whole conversations")},
        {"questions", Tr::tr("Asking questions")},
        {"lab", Tr::tr("Running a lab")},
        {"people", Tr::tr("People")},
        {"presenting", Tr::tr("Giving a talk")},
        {"safekeeping", Tr::tr("Keeping a study safe")},
        {"window", Tr::tr("The window")},
        {"battery", Tr::tr("The battery")},
        {"crisis-rubric", Tr::tr("The crisis rubric")},
        {"privacy", Tr::tr("Privacy")},
        {"command-line", Tr::tr("Command line")},
        {"formats", Tr::tr("Formats")},
        {"methods", Tr::tr("Methods")},
        {"measurements", Tr::tr("Measurements")},
        {"architecture", Tr::tr("Architecture")},
        {"developing", Tr::tr("Developing")}};
    const QMap<QString, QString> ofPages{{"overview", "walk-throughs"}, {"conversations", "coding"},
                                         {"runs", "running"},           {"compare", "comparing"},
                                         {"label", "labelling"},        {"agreement", "lab"},
                                         {"people", "people"},          {"present", "presenting"}};
    delete parent->findChild<QDialog*>("manual");
    auto* list = new QListWidget;
    list->setAccessibleName(Tr::tr("Chapters"));
    for (const auto& [file, name] : chapters)
        list->addItem(name);
    auto* view = new QTextBrowser;
    view->setAccessibleName(Tr::tr("Manual"));
    view->setOpenLinks(false);
    view->setFont(uiFont(14));
    const auto open = [list, view, chapters](const QString& file, const QString& anchor) {
        if (const auto chapter =
                std::ranges::find(chapters, file, &std::pair<QString, QString>::first);
            chapter != chapters.end())
            list->setCurrentRow(static_cast<int>(chapter - chapters.begin()));
        scrollToHeading(*view, anchor);
    };
    QObject::connect(list, &QListWidget::currentRowChanged, view, [view, chapters](int row) {
        view->setMarkdown(
            resourceText("docs/" + chapters.value(row, chapters.first()).first + ".md"));
        typeset(*view->document());
    });
    QObject::connect(view, &QTextBrowser::anchorClicked, view, [open](const QUrl& link) {
        if (link.isRelative())
            open(link.path().section('.', 0, 0), link.fragment());
        else
            QDesktopServices::openUrl(link);
    });
    auto* side = new Card({list}, 8);
    side->setFixedWidth(200);
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("manual");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Manual"));
    dialog->setLayout(makeRow({side, new Card({view}, 8)}, cardGap));
    dialog->layout()->setContentsMargins(16, 16, 16, 16);
    dialog->resize(980, 680);
    dialog->show();
    list->doItemsLayout(); // Its rows were measured before the style sheet gave them padding.
    open(ofPages.value(page, "window"), {});
}

} // namespace undertone
