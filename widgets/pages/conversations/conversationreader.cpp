#include "pages/conversations/conversationreader.h"

#include "analysis/conversations/simulationcontents.h"
#include "domain/tasks/judging.h"
#include "pages/conversations/livepanel.h"
#include "theme/theme.h"
#include "transcript/personatext.h"
#include "ui/desk.h"
#include "ui/document.h"

#include <QSplitter>

namespace undertone {

ConversationReader::ConversationReader(Document& document) : m_query(document, nullptr)
{
    QHBoxLayout* transcripts = makeRow({}, cardGap);
    for (Side& side : m_sides) {
        QHBoxLayout* heading = makeRow({side.marker, side.name}, 6);
        heading->setStretch(1, 1);
        side.card->column()->addLayout(heading);
        side.card->column()->addWidget(side.transcript);
        transcripts->addWidget(side.card, 1);
        connect(side.transcript, &TranscriptView::turnReached, this,
                [this, &side](int turn) { goToTurn(turn, side.transcript); });
        connect(side.transcript, &TranscriptView::actionRequested, this,
                [this, &document, &side](TurnAction action, const Turn& turn) {
                    const Conversation& conversation = side.transcript->contents().conversation;
                    if (action == TurnAction::Branch)
                        askToConverse(this, document, conversation.response, turn.number);
                    else
                        document.desk().labelTurn(conversation.row, turn.row);
                });
    }
    m_sides.back().card->hide();
    // Meanwhile it may have been rated or tagged.
    connect(&document, &Document::contentsChanged, this, [this] {
        if (!isVisible())
            m_open.clear();
    });
    auto* below = new QWidget;
    below->setLayout(transcripts);
    m_persona->setObjectName("persona");
    QSplitter* above =
        makeSplitter(Qt::Horizontal, {new Card({m_curves}, 8), m_personaCard}, {62, 38});
    m_personaCard->hide();
    setLayout(makeColumn({makeSplitter(Qt::Vertical, {above, below}, {35, 65})}));
    connect(m_curves, &CurveFigure::turnChosen, this, [this](int turn) { goToTurn(turn); });
}

void ConversationReader::open(const Sides& sides, Extras extras, int turn)
{
    QList<qint64> responses;
    for (const ResponseRow& side : sides)
        responses.append(side.row);
    // The study changes every second during a run, which must not move the reader's place.
    if (!sides.isEmpty() && responses == m_open && extras == m_extras) {
        if (turn != m_curves->turn())
            goToTurn(turn);
        return;
    }
    m_open = responses;
    m_extras = extras;

    m_query.run(
        [sides](Database& db) { return loadSimulations(db, sides); },
        [this, sides, extras, turn](const SimulationContents& loaded) {
            m_curves->showConversations(sides, loaded.rated);

            m_personaCard->setVisible(extras.persona && !sides.isEmpty());
            if (extras.persona) {
                ProseView::Writer writer(*m_persona);
                if (const Translation translation = loaded.sides.value(0).translation;
                    !translation.passages.isEmpty()) {
                    writer.caption(translation.credit(), 0);
                    writePersona(writer, inTranslation(loaded.persona, translation));
                    writer.paragraph(22).text(tr("The original"),
                                              ProseView::look(14, QFont::DemiBold));
                }
                writePersona(writer, loaded.persona);
            }
            m_sides.back().card->setVisible(sides.size() > 1);
            for (int i = 0; Side & side : m_sides) {
                const ResponseRow row = sides.value(i);
                side.marker->setPixmap(
                    row.row == 0 ? QPixmap() : SeriesStyle(row.respondent).icon().pixmap(16, 16));
                side.name->setText(row.ofRun->model);
                side.transcript->setContents(loaded.sides.value(i++),
                                             {.withUnspoken = extras.thoughts,
                                              .actions = {TurnAction::Label, TurnAction::Branch}});
            }
            goToTurn(turn);
        });
}

QList<qint64> ConversationReader::conversations() const
{
    QList<qint64> rows;
    for (const Side& side : m_sides)
        rows << side.transcript->contents().conversation.row;
    rows.removeAll(0);
    return rows;
}

void ConversationReader::goToTurn(int turn, const TranscriptView* leader)
{
    m_curves->setTurn(turn);
    for (const Side& side : m_sides) {
        if (side.transcript != leader)
            side.transcript->goToTurn(turn);
    }
    emit turnChanged(turn);
}

} // namespace undertone
