#include "pages/conversations/transcriptreader.h"

#include "jobs/importing/linking.h"
#include "pages/conversations/correctdialog.h"
#include "transcript/memodialog.h"
#include "ui/desk.h"
#include "ui/document.h"
#include "ui/transcriptsmodel.h"
#include <QKeyEvent>
#include <QMenu>

namespace undertone {

TranscriptReader::TranscriptReader(Document& document)
    : m_document(document)
    , m_query(document, nullptr)
    , m_recording(new RecordingBar(document, RecordingBar::Use::Reading))
{
    m_more = makeMoreMenu();
    m_code->setObjectName("codeConversation");
    m_code->setToolTip(tr("Go through it turn by turn, with a codebook"));
    m_labels->setChecked(true);
    m_labels->setObjectName("showLabels");
    m_unspoken->setObjectName("unspoken");
    m_unspoken->setToolTip(tr("Instructions, tool calls and reasoning"));
    m_next->setObjectName("nextMatch");
    m_next->setAccessibleName(tr("Next match"));
    m_previous->setAccessibleName(tr("Previous match"));
    m_find->setAccessibleName(m_find->placeholderText());
    m_find->setClearButtonEnabled(true);
    m_turn->setObjectName("turn");
    m_turn->setAccessibleName(tr("Go to turn"));
    m_turn->setPrefix(tr("Turn") + ' ');
    m_turn->setKeyboardTracking(false);
    m_turn->setMinimumWidth(150);

    QHBoxLayout* heading =
        makeRow({m_title, m_unspoken, m_timeline->toggle(), m_labels, m_more, m_code});
    heading->setStretch(0, 1);
    QHBoxLayout* tools = makeRow({m_find, m_previous, m_next, m_count, nullptr, m_turn}, 6);
    tools->setStretch(0, 2);
    column()->addLayout(heading);
    column()->addWidget(m_facts);
    column()->addWidget(m_wholeLabels);
    column()->addWidget(m_timeline);
    column()->addLayout(tools);
    column()->addWidget(m_view, 1);
    column()->addWidget(m_recording);

    connect(m_find, &QLineEdit::textChanged, this, [this] {
        find();
        if (!m_matches.contains(m_view->turn()))
            step(1);
    });
    connect(m_find, &QLineEdit::returnPressed, this, [this] { step(1); });
    connect(m_next, &QPushButton::clicked, this, [this] { step(1); });
    connect(m_previous, &QPushButton::clicked, this, [this] { step(-1); });
    connect(m_turn, &QSpinBox::valueChanged, this, &TranscriptReader::goToTurn);
    connect(m_view, &TranscriptView::turnReached, this, &TranscriptReader::noteTurn);
    for (const QPushButton* toggle : {m_labels, m_unspoken})
        connect(toggle, &QPushButton::clicked, this,
                [this] { showContents(TranscriptContents(m_view->contents())); });
    connect(m_timeline, &TimelinePane::drawn, this, &TranscriptReader::tracksDrawn);
    connect(m_code, &QPushButton::clicked, this, &TranscriptReader::codingRequested);
    connect(m_view, &TranscriptView::actionRequested, this,
            [this](TurnAction action, const Turn& turn) {
                if (action == TurnAction::Correct)
                    askToCorrect(this, m_document, conversation(), turn);
                else if (action == TurnAction::Memo)
                    askForMemo(this, m_document,
                               memoOn(conversation().row, turn, m_view->selectedSpan()));
                else
                    m_document.desk().labelTurn(conversation().row, turn.row);
            });
    const auto showMemo = [this](const QString& uuid) {
        openMemo(this, m_document, m_view->contents().memos, uuid);
    };
    connect(m_view, &TranscriptView::memoChosen, this, showMemo);
    connect(m_wholeLabels, &ProseView::linkActivated, this, showMemo);
    connectSound();
}

QPushButton* TranscriptReader::makeMoreMenu()
{
    QPushButton* button = makeMenuButton(tr("More"));
    button->menu()->addAction(tr("Memo on the Conversation…"), this, [this] {
        askForMemo(this, m_document, memoOn(conversation().row, {}, {}));
    });
    button->menu()->addAction(tr("Label the Whole Conversation"), this,
                              [this] { m_document.desk().labelTurn(conversation().row, 0); });
    button->menu()->addSeparator();
    button->menu()->addAction(tr("Link a Recording…"), m_recording, &RecordingBar::askForFile);
    QAction* unlink = button->menu()->addAction(tr("Unlink the Recording"), this, [this] {
        m_document.write([this](Database& db) { unlinkRecording(db, conversation().row); });
    });
    connect(button->menu(), &QMenu::aboutToShow, this,
            [this, unlink] { unlink->setEnabled(!m_recording->isHidden()); });
    return button;
}

void TranscriptReader::connectSound()
{
    connect(m_view, &TranscriptView::turnClicked, m_recording, &RecordingBar::playTurn);
    connect(m_timeline->figure(), &TimelineFigure::turnChosen, this, [this](int turn) {
        goToTurn(turn);
        m_recording->playTurn();
    });
    connect(m_recording, &RecordingBar::found, &m_waveform, &Waveform::read);
    connect(&m_waveform, &Waveform::changed, m_timeline, &TimelinePane::setWaveform);
    connect(&m_recording->player(), &Player::moved, this, &TranscriptReader::follow);
}

void TranscriptReader::follow(qint64 milliseconds)
{
    const QList<Turn>& turns = conversation().turns;
    const auto heard = std::find_if(turns.rbegin(), turns.rend(), [&](const Turn& turn) {
        return turn.isSpoken() && turn.startMs && *turn.startMs <= milliseconds;
    });
    if (m_recording->isPlayingOn() && heard != turns.rend() && heard->number != m_view->turn()) {
        m_view->bringIntoView(turns.rend() - heard - 1);
        noteTurn(heard->number);
    }
}

void TranscriptReader::keyPressEvent(QKeyEvent* event)
{
    if (event->text() == " ")
        m_recording->playOn();
    else if (event->text().toLower() == "p")
        m_recording->playTurn();
    else if (event->text() == "[" || event->text() == "]")
        m_recording->changeSpeed(event->text() == "[" ? -1 : 1);
    else
        Card::keyPressEvent(event);
}

void TranscriptReader::open(qint64 row, const Filter& filter, int turn)
{
    m_query.run(
        [row, filter](Database& db) {
            const TranscriptContents contents =
                row == 0 ? TranscriptContents() : loadTranscript(db, row);
            return std::pair(contents, turnsThatFit(db, contents.conversation, filter));
        },
        [this, turn, filter](const auto& loaded) {
            const bool staysPut =
                loaded.first.conversation.row == conversation().row && turn == m_view->turn();
            m_filter = filter;
            m_fitting = loaded.second;
            showContents(loaded.first);
            find();
            if (!staysPut)
                goToTurn(turn > 0 ? turn : m_matches.value(0, 1));
        });
}

void TranscriptReader::showContents(const TranscriptContents& contents)
{
    constexpr int longestField = 70;
    const Conversation& shown = contents.conversation;
    m_view->setContents(contents,
                        {.withUnspoken = m_unspoken->isChecked(),
                         .withLabels = m_labels->isChecked(),
                         .actions = {TurnAction::Label, TurnAction::Memo, TurnAction::Correct}});
    m_timeline->setContents(contents, m_filter.variable, m_filter.speaker);
    m_recording->open(shown.row);
    m_title->setText(shown.row == 0          ? tr("No conversation matches.")
                     : shown.title.isEmpty() ? tr("Conversation %1").arg(shown.id)
                                             : shown.title);
    QStringList facts{shown.title.isEmpty() ? shown.set
                                            : tr("%1, conversation %2").arg(shown.set, shown.id)};
    for (const auto& [name, value] : shown.fields.asKeyValueRange())
        facts << tr("%1: %2").arg(name, value.size() > longestField
                                            ? QString(value.simplified().left(longestField) + "…")
                                            : value.simplified());
    m_facts->setText(facts.mid(0, 12).join("  ·  "));
    m_wholeLabels->setVisible((contents.labels.contains(0) || contents.memos.contains(0))
                              && m_labels->isChecked());
    m_wholeLabels->setFixedHeight(
        (contents.labels.contains(0)
             ? (std::ranges::any_of(contents.labels.value(0),
                                    [](const auto& label) { return !label.reason.isEmpty(); })
                    ? 76
                    : 34)
             : 0)
        + (contents.memos.contains(0) ? 56 : 0));
    ProseView::Writer writer(*m_wholeLabels);
    writeLabels(writer, contents.labels.value(0));
    writeMemos(writer, contents.memos.value(0));
    m_unspoken->setVisible(shown.spokenCount() < shown.turns.size());
    m_labels->setVisible(!contents.labels.isEmpty() || !contents.memos.isEmpty());
    for (QWidget* control : QList<QWidget*>{m_code, m_more, m_find, m_turn})
        control->setEnabled(shown.row != 0);
    const QSignalBlocker quiet(m_turn);
    m_turn->setMaximum(std::max(shown.spokenCount(), 1));
    m_turn->setSuffix(' ' + tr("of %L1").arg(shown.spokenCount()));
}

void TranscriptReader::find()
{
    const QString text = m_find->text();
    m_view->setHighlight(text.isEmpty() ? m_filter.search : text);
    m_matches = text.isEmpty() ? m_fitting : QList<int>();
    for (const Turn& turn : text.isEmpty() ? QList<Turn>() : conversation().turns) {
        if (turn.isSpoken() && turn.text.contains(text, Qt::CaseInsensitive))
            m_matches << turn.number;
    }
    for (QPushButton* arrow : {m_previous, m_next})
        arrow->setEnabled(!m_matches.isEmpty());
    noteTurn(m_view->turn());
}

void TranscriptReader::step(int direction)
{
    if (m_matches.isEmpty())
        return;
    const qsizetype place =
        direction > 0 ? std::ranges::upper_bound(m_matches, m_view->turn()) - m_matches.begin()
                      : std::ranges::lower_bound(m_matches, m_view->turn()) - m_matches.begin() - 1;
    goToTurn(m_matches.at((place + m_matches.size()) % m_matches.size()));
}

void TranscriptReader::goToTurn(int turn)
{
    m_view->goToTurn(turn);
    noteTurn(m_view->turn());
}

void TranscriptReader::noteTurn(int turn)
{
    const QSignalBlocker quiet(m_turn);
    m_turn->setValue(turn);
    m_timeline->figure()->setTurn(turn);
    const qsizetype place = conversation().placeOf(m_view->presentTurn().row);
    m_recording->setTurn(place < 0 ? std::nullopt : stretchOf(conversation(), place));
    const auto count = static_cast<int>(m_matches.size());
    m_count->setText(
        m_matches.contains(turn)
            ? tr("%L1 of %Ln matching turn(s)", nullptr, count).arg(m_matches.indexOf(turn) + 1)
        : count > 0 || !m_find->text().isEmpty() ? tr("%Ln matching turn(s)", nullptr, count)
                                                 : QString());
    emit turnChanged(turn);
}

} // namespace undertone
