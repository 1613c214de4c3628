#include "stage/showing.h"

#include "controls/controls.h"
#include "controls/finder.h"
#include "theme/theme.h"
#include "transcript/proseview.h"
#include "ui/document.h"

#include <QApplication>
#include <QKeyEvent>
#include <QScreen>
#include <QTime>
#include <QTimer>
#include <QWindow>

namespace undertone {

namespace {

constexpr int lastStep = std::numeric_limits<int>::max();

void fillScreen(QWidget& window, QScreen* screen)
{
    if (window.isVisible() && window.screen() == screen && window.geometry() == screen->geometry())
        return;
    window.hide();
    window.setWindowState(Qt::WindowNoState);
    window.setScreen(screen);
    window.setGeometry(screen->geometry());
    window.showFullScreen();
}

} // namespace

Showing::Showing(QWidget* owner, Document& document, const QList<Scene>& scenes, qsizetype first)
    : QObject(owner)
    , m_owner(owner)
    , m_document(document)
    , m_scenes(scenes)
    , m_place(first)
{
    m_clock.start();
    makeSpeakersWindow();
    for (QWidget* window : {static_cast<QWidget*>(m_stage.get()), m_speaker.get()}) {
        window->setWindowTitle("Undertone");
        window->setFocusPolicy(Qt::StrongFocus);
        window->setAttribute(Qt::WA_QuitOnClose, false);
        window->installEventFilter(this);
    }
    connect(m_stage.get(), &Stage::stepChanged, this, &Showing::syncSpeaker);
    connect(m_stage.get(), &Stage::opened, this, [this](const ViewState& evidence) {
        const bool lists = (evidence.view == "items" || evidence.view == "conversations")
                           && evidence.filter.items.size() != 1
                           && !evidence.selection.contains("response");
        if (lists)
            find(evidence);
        else if (evidence.view != "people"
                 && evidence.view != "agreement") // These lead to the lab's own records.
            detour(evidence);
    });
    // Queued, so that the list of screens is the new one.
    const auto follow = [this] { placeOn(QGuiApplication::screens()); };
    connect(qApp, &QGuiApplication::screenAdded, this, follow, Qt::QueuedConnection);
    connect(qApp, &QGuiApplication::screenRemoved, this, follow, Qt::QueuedConnection);
    follow();

    QList<ViewState> states;
    for (qsizetype i = 0; i < scenes.size(); ++i)
        states << scenes.at((first + i) % scenes.size()).state;
    forEachScene(this, document, states,
                 [this, first](qsizetype index, const SceneContents& contents) {
                     const qsizetype place = (first + index) % m_scenes.size();
                     m_loaded.insert(place, contents);
                     if (!m_leftAt && (place == m_place || place == m_place + 1))
                         goTo(m_place, m_stage->step());
                 });
}

Showing::~Showing() = default;

void Showing::makeSpeakersWindow()
{
    m_notes = new ProseView(tr("Notes"));
    m_notes->setFocusPolicy(Qt::NoFocus);
    m_where = makeLabel({}, "heading");
    QLabel* clock = makeLabel({}, "figure");
    clock->setObjectName("clock");
    const auto tick = [this, clock] {
        clock->setText(QTime(0, 0).addMSecs(static_cast<int>(m_clock.elapsed())).toString("H:mm:ss")
                       + "   ·   " + QTime::currentTime().toString("HH:mm"));
    };
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, clock, tick);
    timer->start(500);
    tick();

    m_next->setEnabled(false);
    auto* next = new Card({makeLabel(tr("Next scene"), "caption"), m_next}, 12);
    next->column()->setStretch(1, 1);
    QVBoxLayout* side = makeColumn(
        {next,
         makeParagraph(tr(
             "Page Down or → steps on, and Page Up or ← goes back. S skips a scene, B blacks the "
             "screen, 1 to 9 mark the audience’s guess, / finds a case, and Esc returns or ends.")),
         nullptr},
        cardGap);
    side->setStretch(0, 2);
    QHBoxLayout* both = makeRow({}, cardGap);
    both->addWidget(new Card({m_notes}, 24), 11);
    both->addLayout(side, 9);
    QVBoxLayout* column = makeColumn({}, cardGap);
    column->setContentsMargins(28, 22, 28, 28);
    column->addLayout(makeRow({m_where, nullptr, clock}));
    column->addLayout(both, 1);
    m_speaker = std::make_unique<QWidget>();
    m_speaker->setLayout(column);
}

void Showing::placeOn(const QList<QScreen*>& screens)
{
    if (screens.isEmpty())
        return;
    QScreen* own = screens.contains(m_owner->screen()) ? m_owner->screen() : screens.first();
    const bool two = screens.size() > 1;
    fillScreen(*m_stage, two && screens.first() == own ? screens.last() : screens.first());
    two ? fillScreen(*m_speaker, own) : m_speaker->hide();
    (two ? *m_speaker : *m_stage).activateWindow();
}

void Showing::goTo(qsizetype place, int step)
{
    m_leftAt.reset();
    m_place = place;
    m_stage->setScene(m_scenes.at(place).title, m_loaded.value(place));
    m_stage->setStep(step);
    m_next->setScene(m_scenes.value(place + 1, {.title = tr("The end")}).title,
                     m_loaded.value(place + 1));
    m_next->setStep(m_next->contents().form == SceneContents::Form::Radar ? lastStep : 0);
    ProseView::Writer(*m_notes).paragraph().text(m_scenes.at(place).notes, ProseView::look(24));
}

void Showing::syncSpeaker()
{
    m_where->setText(m_leftAt ? tr("A case from the study. Esc returns to the talk.")
                              : tr("Scene %1 of %2, step %3 of %4")
                                    .arg(m_place + 1)
                                    .arg(m_scenes.size())
                                    .arg(m_stage->step() + 1)
                                    .arg(m_stage->stepCount()));
}

void Showing::advance(int direction)
{
    const int step = m_stage->step() + direction;
    if (step >= 0 && step < m_stage->stepCount())
        m_stage->setStep(step);
    else if (m_leftAt)
        comeBack();
    else if (m_place + direction >= 0
             && m_place + direction
                    < m_scenes
                          .size()) // The last scene stays up: the window behind has names in it.
        goTo(m_place + direction, direction > 0 ? 0 : lastStep);
}

void Showing::find(const ViewState& within)
{
    openFinder(m_speaker->isVisible() ? m_speaker.get() : m_stage.get(), m_document,
               {.within = within, .forTalk = true, .open = [this](const ViewState& state) {
                    detour(state);
                }});
}

void Showing::detour(const ViewState& state)
{
    forEachScene(this, m_document, {state}, [this](qsizetype, const SceneContents& contents) {
        m_leftAt = m_leftAt.value_or(m_stage->step());
        m_stage->setBlack(false);
        m_stage->setScene({}, contents);
    });
}

void Showing::comeBack()
{
    goTo(m_place, m_leftAt.value_or(0));
}

bool Showing::press(const QKeyEvent& event)
{
    const int key = event.key();
    const bool forwards =
        QList<int>{Qt::Key_PageDown, Qt::Key_Right, Qt::Key_Down, Qt::Key_Space, Qt::Key_Return}
            .contains(key);
    if (forwards
        || QList<int>{Qt::Key_PageUp, Qt::Key_Left, Qt::Key_Up, Qt::Key_Backspace}.contains(key)) {
        m_stage->isBlack() ? m_stage->setBlack(false) : advance(forwards ? 1 : -1);
    } else if (key == Qt::Key_B || key == Qt::Key_Period) {
        m_stage->setBlack(!m_stage->isBlack());
    } else if (key == Qt::Key_Slash
               || (event.modifiers() & Qt::ControlModifier
                   && (key == Qt::Key_K || key == Qt::Key_F))) {
        find({});
    } else if (key >= Qt::Key_1 && key <= Qt::Key_9) {
        m_stage->guess(key - Qt::Key_1);
    } else if (m_leftAt && (key == Qt::Key_Escape || key == Qt::Key_S)) {
        comeBack();
    } else if (key == Qt::Key_S && m_place + 1 < m_scenes.size()) {
        goTo(m_place + 1, 0);
    } else if (key == Qt::Key_Home || key == Qt::Key_End) {
        goTo(key == Qt::Key_Home ? 0 : m_scenes.size() - 1, 0);
    } else if (key == Qt::Key_Escape) {
        m_stage->close();
    } else {
        return false;
    }
    return true;
}

bool Showing::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Close) {
        m_stage->hide();
        m_speaker->hide();
        m_owner->activateWindow();
        deleteLater();
    }
    return event->type() == QEvent::KeyPress ? press(*static_cast<QKeyEvent*>(event))
                                             : QObject::eventFilter(watched, event);
}

} // namespace undertone
