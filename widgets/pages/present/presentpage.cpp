#include "pages/present/presentpage.h"

#include "analysis/lookups.h"
#include "controls/dialogs.h"
#include "jobs/studyedits.h"
#include "stage/stage.h"

#include <QDialog>
#include <QMenu>
#include <QSplitter>
#include <QStyle>
#include <QStyledItemDelegate>

namespace undertone {

namespace {

/// Qt wraps a row's text at its whole width when it measures, but inside the padding when it draws.
class WrappingDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        constexpr int padding = 8; // As in the style sheet.
        QStyleOptionViewItem inside = option;
        inside.rect.adjust(padding, 0, -padding, 0);
        return QStyledItemDelegate::sizeHint(inside, index);
    }
};

/// Keeps the stage in a projector's shape.
class WideScreen : public QWidget
{
public:
    explicit WideScreen(Stage* stage) : m_stage(stage) { stage->setParent(this); }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override
    {
        m_stage->setGeometry(QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter,
                                                 QSize(16, 9).scaled(size(), Qt::KeepAspectRatio),
                                                 rect()));
    }

private:
    Stage* m_stage;
};

} // namespace

PresentPage::PresentPage(Document& document)
    : Page(document, "present", tr("Present"))
    , m_query(document, nullptr)
    , m_stage(new Stage)
{
    QPushButton* title = makeButton(tr("Add a title…"));
    connect(title, &QPushButton::clicked, this,
            [this] { askToAddScene(this, this->document(), {}); });
    QPushButton* fresh = makeButton(tr("New talk…"));
    connect(fresh, &QPushButton::clicked, this, [this] {
        this->document().attempt([this] { askToStartNewTalk(this, this->document()); });
    });
    QPushButton* exports = makeMenuButton(tr("Export"));
    exports->menu()->addAction(tr("The Talk, as a PDF or for PowerPoint…"), this,
                               [this] { askToSaveTalk(this, this->document()); });
    exports->menu()->addAction(tr("The Findings as a Web Page…"), this,
                               [this] { askToSaveFindings(this, this->document()); });
    QPushButton* here = makeButton(tr("From this scene"));
    QPushButton* start = makeButton(tr("Present  F5"), "primary");
    for (QPushButton* button : {here, start})
        connect(button, &QPushButton::clicked, this, [this, fromHere = button == here] {
            this->document().attempt(
                [&] { startTalk(this, this->document(), fromHere ? m_list->currentRow() : 0); });
        });
    addActions({fresh, title, exports, here, start});
    setBody(makeColumn({makeSplitter(Qt::Horizontal, {makeList(), makeEditor()}, {26, 74})}));
    connect(&document, &Document::talkChanged, this, &PresentPage::invalidate);
    connect(&document, &Document::sceneAdded, this,
            [this](int number) { restore({.view = "present", .selection = {{"scene", number}}}); });
}

QWidget* PresentPage::makeList()
{
    m_list->setObjectName("scenes");
    m_list->setAccessibleName(tr("Scenes"));
    m_list->setDragDropMode(QAbstractItemView::InternalMove);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setWordWrap(true);
    m_list->setItemDelegate(new WrappingDelegate(m_list));
    m_list->setTextElideMode(Qt::ElideNone);
    connect(m_list, &QListWidget::currentRowChanged, this, &PresentPage::openScene);
    connect(m_list->model(), &QAbstractItemModel::rowsMoved, this, &PresentPage::storeOrder,
            Qt::QueuedConnection);
    QPushButton* up = makeButton(tr("Up"));
    QPushButton* down = makeButton(tr("Down"));
    QPushButton* remove = makeButton(tr("Remove…"));
    connect(up, &QPushButton::clicked, this, [this] { move(-1); });
    connect(down, &QPushButton::clicked, this, [this] { move(1); });
    connect(remove, &QPushButton::clicked, this, &PresentPage::remove);
    auto* card = new Card({m_list}, 10);
    card->column()->addLayout(makeRow({up, down, nullptr, remove}, 6));
    return card;
}

QWidget* PresentPage::makeEditor()
{
    QPushButton* back = makeButton(tr("Step back"));
    QPushButton* on = makeButton(tr("Step on"));
    QPushButton* view = makeButton(tr("Open its view"), "link");
    connect(back, &QPushButton::clicked, this, [this] { m_stage->setStep(m_stage->step() - 1); });
    connect(on, &QPushButton::clicked, this, [this] { m_stage->setStep(m_stage->step() + 1); });
    connect(view, &QPushButton::clicked, this,
            [this] { emit document().viewRequested(m_open.state); });
    connect(m_stage, &Stage::opened, &document(), &Document::viewRequested);
    connect(m_stage, &Stage::stepChanged, this, [this, back, on, view] {
        m_steps->setText(tr("Step %1 of %2").arg(m_stage->step() + 1).arg(m_stage->stepCount()));
        back->setEnabled(m_stage->step() > 0);
        on->setEnabled(m_stage->step() + 1 < m_stage->stepCount());
        view->setVisible(!m_open.state.view.isEmpty());
    });
    connect(m_title, &QLineEdit::textEdited, this, &PresentPage::saveText);
    for (const QPlainTextEdit* box : {m_text, m_notes})
        connect(box, &QPlainTextEdit::textChanged, this, &PresentPage::saveText);

    auto* preview = new Card({new WideScreen(m_stage)}, 8);
    preview->column()->setStretch(0, 1);
    preview->column()->addLayout(makeRow({view, nullptr, m_steps, back, on}));
    auto* words = new Card({}, 12);
    words->column()->addWidget(captioned(tr("Title"), m_title));
    words->column()->addLayout(
        makeRow({m_textBox, captioned(tr("Notes, which only you will see"), m_notes)}));
    auto* editor = new QWidget;
    QVBoxLayout* column = makeColumn({preview, words}, cardGap);
    column->setStretch(0, 1);
    editor->setLayout(column);
    return editor;
}

void PresentPage::refresh()
{
    m_scenes = scenesOfTalk(document().db());
    if (m_scenes.isEmpty()) {
        setSubtitle({});
        showInvitation({.icon = "present",
                        .title = tr("No talk yet"),
                        .text = tr("Find a chart, a conversation or an item worth showing, and "
                                   "choose “Add to talk” in the side bar. F5 then shows the scenes "
                                   "full screen, with the charts still live."),
                        .actions = {viewAction(tr("Find a chart"), {.view = "compare"}),
                                    {.text = tr("Add a title…"),
                                     .run = [this] { askToAddScene(this, document(), {}); }}}});
        return;
    }
    showBody();
    setSubtitle(tr("A talk in %n scene(s)", nullptr, static_cast<int>(m_scenes.size())));
    const int place =
        std::clamp(state().selection["scene"].toInt(1), 1, static_cast<int>(m_scenes.size())) - 1;
    {
        const QSignalBlocker quiet(m_list);
        m_list->clear();
        for (const Scene& scene : std::as_const(m_scenes))
            (new QListWidgetItem(QString("%1   %2").arg(m_list->count() + 1).arg(scene.title),
                                 m_list))
                ->setData(Qt::UserRole, scene.row);
        m_list->setCurrentRow(place);
    }
    openScene(place);
}

void PresentPage::openScene(int place)
{
    if (place < 0)
        return;
    const bool same = m_scenes.value(place).row == m_open.row;
    m_open = m_scenes.value(place);
    editableState().selection["scene"] = place + 1;
    const int step =
        editableState().selection.take("step").toInt(same ? m_stage->step() + 1 : 1) - 1;
    syncText(m_title, m_open.title);
    m_textBox->setVisible(m_open.state.view.isEmpty());
    syncText(m_text, m_open.state.selection.value("text").toString());
    syncText(m_notes, m_open.notes);
    m_query.run([catalogue = document().catalogue(),
                 state = m_open.state](Database& db) { return loadScene(db, catalogue, state); },
                [this, step](const SceneContents& contents) {
                    m_stage->setScene(m_open.title, contents);
                    m_stage->setStep(step);
                });
}

void PresentPage::saveText()
{
    m_open.title = m_title->text();
    m_open.notes = m_notes->toPlainText();
    if (m_open.state.view.isEmpty())
        m_open.state.selection["text"] = m_text->toPlainText();
    if (document().attempt([this] { saveScene(document().db(), m_open); }))
        invalidate();
}

void PresentPage::move(int by)
{
    const int from = m_list->currentRow();
    if (from + by >= 0 && from + by < m_list->count())
        m_list->model()->moveRow({}, from, {}, by > 0 ? from + 2 : from - 1);
}

void PresentPage::storeOrder()
{
    QList<qint64> rows;
    for (int place = 0; place < m_list->count(); ++place)
        rows << m_list->item(place)->data(Qt::UserRole).toLongLong();
    document().attempt([&] { reorderTalk(document().db(), rows); });
    editableState().selection["scene"] = m_list->currentRow() + 1;
    invalidate();
}

void PresentPage::remove()
{
    QDialog* dialog = makeDialog(
        this, tr("Remove the Scene?"),
        makeColumn({makeParagraph(
            tr("“%1” and its notes will go. Its data stays in the study.").arg(m_open.title))}),
        tr("Remove"));
    onSubmit(dialog, [this, dialog] {
        undertone::removeScene(document().db(), m_open);
        dialog->accept();
        invalidate();
    });
    openDialog(dialog, 420);
}

} // namespace undertone
