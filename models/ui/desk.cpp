#include "ui/desk.h"

#include "domain/labelling/people.h"
#include "domain/labelling/units.h"
#include "domain/text.h"
#include "jobs/labelling/packets.h"
#include "jobs/labelling/queueing.h"
#include "jobs/labelling/sequential.h"
#include "store/conversations.h"
#include "store/items.h"
#include "store/labelling/codebooks.h"
#include "store/labelling/labels.h"
#include "store/labelling/raters.h"
#include "store/labelling/revisions.h"
#include "store/labelling/rounds.h"
#include "store/labelling/unitrows.h"
#include "store/responses.h"
#include "ui/document.h"
#include "ui/queuecases.h"
#include "ui/setlabels.h"

#include <QFileInfo>

namespace undertone {

Desk::Desk(Document& document) : m_document(document)
{
    load();
}

void Desk::load()
{
    Database& db = m_document.db();
    m_packet = undertone::isPacket(db);
    m_session = setting(db, sessionSetting);
    m_blind = m_packet || !m_session.isEmpty() || !setting(db, "blind").isEmpty();
    const QList<Round> rounds = loadAllRounds(db);
    m_round =
        rounds.value(std::ranges::find(rounds, setting(db, "round"), &Round::uuid) - rounds.begin(),
                     rounds.value(0));
    m_codebook = localised(loadCodebook(db, m_round.codebook));
    const QString uuid = setting(db, "rater");
    m_rater = {};
    m_key.clear();
    for (const Rater& rater : loadRaters(db)) {
        if (rater.uuid == uuid)
            m_rater = rater;
        else if (rater.uuid == m_round.keyRater)
            m_key = loadSheet(rater.row);
    }
    m_labels = loadSheet(m_rater.row);
    loadQueue();
    const qint64 place = setting(db, placeSetting()).toLongLong();
    loadCase(m_queue.contains(place) ? place : m_queue.value(0));
}

void Desk::loadQueue()
{
    Database& db = m_document.db();
    m_queue = m_blind ? loadAssignments(db, m_round.row).value(m_rater.row)
                      : queuedUnits(db, m_round.row);
    m_places = placesOfQueue(db, m_round.row);
    if (isSequential())
        m_queue = inReadingOrder(m_queue, m_places);
    m_conversation = {};
    m_isComplete.clear();
    for (auto sheet = m_labels.keyBegin(); sheet != m_labels.keyEnd(); ++sheet)
        noteCompleteness(*sheet);
}

void Desk::noteCompleteness(qint64 unit)
{
    const Codebook asked = codebookAt(m_codebook, m_round, m_places.value(unit));
    m_isComplete.insert(unit, isComplete(asked, m_labels.value(unit)));
}

void Desk::loadCase(qint64 unit)
{
    Database& db = m_document.db();
    m_unit = unit == 0 ? Unit() : loadUnit(db, unit, isSequential() ? 0 : m_round.contextTurns);
    m_working.start();
    if (!isSequential() || m_unit.conversation == m_conversation.row)
        return;
    m_conversation =
        unit == 0 ? Conversation() : blinded(loadConversation(db, m_unit.conversation));
    m_isConversationSensitive = unitOfConversation(m_conversation).sensitive;
    m_casesOfTurns.clear();
    for (const qint64 other : std::as_const(m_queue)) {
        if (const UnitPlace place = m_places.value(other); place.conversation == m_conversation.row)
            m_casesOfTurns.insert(place.turn, other);
    }
}

QHash<qint64, Labels> Desk::loadSheet(qint64 rater) const
{
    QHash<qint64, Labels> sheet = loadLabels(m_document.db(), m_round.row, rater);
    for (Labels& labels : sheet)
        labels = inPresentCodes(m_codebook, labels);
    return sheet;
}

void Desk::catchUp()
{
    const auto standing = [this] {
        QHash<qint64, Labels> labels = m_labels;
        labels.removeIf([](const auto& entry) { return entry.value().isEmpty(); });
        return std::tuple(m_round.row, m_codebook, labels);
    };
    const auto whole = [&] {
        return std::tuple(standing(), m_queue, m_key, m_round.name, m_round.rules, m_conversation);
    };
    const auto before = whole();
    const QElapsedTimer working = m_working;
    load();
    m_working = working;
    // A step that was recorded before could no longer be undone to anything true.
    if (standing() != std::get<0>(before))
        m_document.undoStack().clear();
    if (whole() != before)
        emit moved();
}

QString Desk::placeSetting() const
{
    return "place/" + m_round.uuid + '/' + m_rater.uuid + (m_blind ? "/blind" : "");
}

void Desk::show(qint64 unit)
{
    Database& db = m_document.db();
    loadCase(unit);
    emit moved();
    if (!db.isReadOnly())
        putSetting(db, placeSetting(), QString::number(unit));
}

void Desk::changeSettings(const QMap<QString, QString>& settings)
{
    m_document.attempt([&] {
        Transaction transaction(m_document.db());
        for (const auto& [name, value] : settings.asKeyValueRange())
            putSetting(m_document.db(), name, value);
        transaction.commit();
        m_document.undoStack().clear();
        m_revealed = 0;
        const bool wasBlind = m_blind;
        load();
        if (m_blind == wasBlind)
            emit moved();
        else
            emit blindnessChanged();
    });
}

void Desk::setRound(const QString& uuid)
{
    changeSettings({{"round", uuid}});
}

void Desk::setRater(const QString& name)
{
    m_document.attempt([&] {
        // Someone who chose a case before giving their name stays on it.
        const qint64 chosen = m_rater.row == 0 ? m_unit.row : 0;
        changeSettings({{"rater", peopleNamed(m_document.db(), {name}).first().uuid}});
        if (m_queue.contains(chosen))
            show(chosen);
    });
}

void Desk::startBlindSession(const Round& round, const Rater& rater)
{
    changeSettings(
        {{"blind", "yes"}, {"round", round.uuid}, {"rater", rater.uuid}, {"lead", m_rater.uuid}});
}

void Desk::endBlindSession()
{
    m_document.attempt(
        [this] { changeSettings({{"blind", {}}, {"rater", setting(m_document.db(), "lead")}}); });
}

void Desk::startSession(const Rater& participant, const QString& word)
{
    m_document.db().requireWritable();
    changeSettings(
        {{sessionSetting, participant.uuid}, {"session_word", digestOf({participant.uuid, word})}});
}

bool Desk::endsSession(const QString& word) const
{
    return setting(m_document.db(), "session_word") == digestOf({m_session, word});
}

void Desk::endSession()
{
    changeSettings({{sessionSetting, {}}, {"session_word", {}}});
    m_document.reload();
}

QMap<QString, Labels> Desk::modelsLabels() const
{
    return m_blind || !labels().contains(checkedVariable)
               ? QMap<QString, Labels>()
               : undertone::modelsLabels(m_document.db(), m_round.row, m_unit.row);
}

bool Desk::hidesModelsLabels() const
{
    return !m_blind && !m_round.isPractice() && !labels().contains(checkedVariable)
           && !undertone::modelsLabels(m_document.db(), m_round.row, m_unit.row).isEmpty();
}

int Desk::completeCount() const
{
    return static_cast<int>(
        std::ranges::count_if(m_queue, [this](qint64 unit) { return m_isComplete.value(unit); }));
}

std::pair<int, int> Desk::conversationCount() const
{
    std::pair count(0, 0);
    for (qint64 last = 0; const qint64 unit : m_queue) {
        const qint64 conversation = m_places.constFind(unit)->conversation;
        count.second += std::exchange(last, conversation) == conversation ? 0 : 1;
        count.first = unit == m_unit.row ? count.second : count.first;
    }
    return count;
}

void Desk::moveToTurn(qint64 turn)
{
    if (const qint64 unit = m_casesOfTurns.value(turn, m_unit.row); unit != m_unit.row)
        moveTo(static_cast<int>(m_queue.indexOf(unit)));
}

bool Desk::moveToConversation(int step)
{
    const auto conversationAt = [this](int place) {
        return m_places.value(m_queue.value(place)).conversation;
    };
    int edge = position();
    while (conversationAt(edge) == m_unit.conversation && m_unit.conversation != 0)
        edge += step;
    const qint64 wanted = conversationAt(edge);
    if (wanted == 0)
        return false;
    while (conversationAt(edge - 1) == wanted)
        --edge;
    int open = edge;
    while (conversationAt(open) == wanted && !isOpen(m_queue.at(open)))
        ++open;
    moveTo(conversationAt(open) == wanted ? open : edge);
    return true;
}

bool Desk::mayBeShown() const
{
    const auto isBegun = [this](qint64 unit) {
        return !m_labels.value(unit).isEmpty() && !m_labels.value(unit).contains(skippedVariable);
    };
    if (isSequential())
        return !m_isConversationSensitive || m_revealed == m_conversation.row
               || std::ranges::any_of(m_casesOfTurns, isBegun);
    return !m_unit.sensitive || m_revealed == m_unit.row || isBegun(m_unit.row);
}

void Desk::passContentNote()
{
    m_revealed = isSequential() ? m_conversation.row : m_unit.row;
}

void Desk::skipSensitive()
{
    if (!isSequential()) {
        setLabel(skippedVariable, "yes");
        advance();
        return;
    }
    m_document.attempt([this] {
        Transaction transaction(m_document.db());
        for (const qint64 unit : std::as_const(m_casesOfTurns)) {
            if (m_labels.value(unit).isEmpty())
                exchangeLabels(m_document.db(),
                               {.unit = unit, .rater = m_rater.row, .round = m_round.row},
                               {{skippedVariable, "yes"}});
        }
        transaction.commit();
        catchUp();
        if (!moveToConversation(1))
            emit m_document.announced(tr("That was the last conversation."));
    });
}

void Desk::addCode(const QString& variable, const QString& name, const QString& means)
{
    addCodeAtDesk(m_document.db(), m_round, variable, name, means);
    load();
    emit moved();
    m_document.reload();
}

bool Desk::isOpen(qint64 unit) const
{
    const Labels labels = m_labels.value(unit);
    if (labels.contains(skippedVariable) || labels.contains(checkedVariable))
        return false;
    // Where only spans and notes are asked, there may be nothing to mark.
    return !m_key.isEmpty()
           || (!m_isComplete.value(unit)
               && (!isSequential()
                   || std::ranges::any_of(m_codebook.variables, [&](const Variable& variable) {
                          return variable.isRequired()
                                 && isAsked(variable, m_round, m_places.value(unit));
                      })));
}

bool Desk::awaitsCheck() const
{
    return isOpen(m_unit.row) && matchWithKey(m_codebook, {}, key());
}

PracticeResult Desk::practice() const
{
    return !m_round.isPractice()
               ? PracticeResult()
               : practiceResult(m_codebook, m_queue, m_labels, m_key, m_round.passMark);
}

void Desk::check()
{
    const auto unanswered =
        std::ranges::find_if(m_codebook.variables, [this](const Variable& variable) {
            return variable.isRequired() && asks(variable)
                   && !readLabel(variable, labels()).isAnswer();
        });
    // Asking only for what the key answers would give away which variables apply.
    if (unanswered != m_codebook.variables.end()) {
        emit m_document.announced(
            tr("Answer “%1” before you check, or skip the case.").arg(unanswered->name));
        return;
    }
    if (m_document.attempt([this] {
            exchange({.unit = m_unit.row, .rater = m_rater.row, .round = m_round.row},
                     {{checkedVariable, "yes"}});
        }))
        m_document.undoStack().clear();
}

void Desk::advance()
{
    const PracticeResult result = practice();
    if (position() + 1 < count()) {
        moveTo(position() + 1);
        return;
    }
    if (!result.passed && moveToNext([this](qint64 unit) { return isOpen(unit); })) {
        emit m_document.announced(
            tr("You reached the end, so here is the first case that still needs labels."));
        return;
    }
    QStringList sentences{tr("Every case is labelled or skipped, and saved.")};
    if (result.passed) {
        sentences =
            QStringList{(*result.passed ? tr("You passed, with %1% against a pass mark of %2%.")
                                        : tr("You scored %1%, under the pass mark of %2%. Talk the "
                                             "cases through with the lead."))
                            .arg(static_cast<int>(result.score.value_or(0) + 1e-9))
                            .arg(m_round.passMark)};
    }
    if (m_packet)
        sentences << tr("Send the file %1 back to the lead.")
                         .arg(QFileInfo(m_document.path()).fileName());
    emit m_document.announced(sentences.join(' '));
}

void Desk::moveTo(int position)
{
    if (position >= 0 && position < count())
        m_document.attempt([&] { show(m_queue.at(position)); });
}

bool Desk::moveToNext(const std::function<bool(qint64)>& test)
{
    const int from = position();
    for (int step = 1; step <= count(); ++step) {
        if (test(m_queue.at((from + step) % count()))) {
            moveTo((from + step) % count());
            return true;
        }
    }
    return false;
}

void Desk::setLabel(const QString& variable, const QJsonValue& value)
{
    const Labels changes = changesFor(m_codebook, labels(), variable, value);
    if (m_unit.row == 0 || m_rater.row == 0 || changes.value(variable) == labels().value(variable))
        return;
    if (labels().contains(checkedVariable) && variable != flaggedVariable) {
        emit m_document.announced(
            m_round.isPractice()
                ? tr("You have seen the key to this case, so your answer stands.")
                : tr("You have seen a model’s labels for this case, so your answer stands."));
        emit labelsChanged();
        return;
    }
    const Variable* known = m_codebook.variable(variable);
    if (known && value.isDouble() && !known->isInRange(value.toDouble())) {
        emit m_document.announced(outOfRangeText(*known, value.toDouble()));
        return;
    }
    if (variable == ownAnswerVariable && !m_unit.answerKey.isEmpty()) {
        // The key shows once there is an answer, so there is no changing or undoing that.
        if (!awaitsOwnAnswer()) {
            emit m_document.announced(
                tr("You have seen the key to this case, so your answer stands."));
            emit labelsChanged();
        } else if (m_document.attempt([&] {
                       exchange({.unit = m_unit.row, .rater = m_rater.row, .round = m_round.row},
                                changes);
                   })) {
            m_document.undoStack().clear();
        }
        return;
    }
    const LabelOwner owner{.unit = m_unit.row, .rater = m_rater.row, .round = m_round.row};
    m_document.undoStack().push(
        new SetLabels(m_document, owner, changes, known && known->type == Variable::Type::Text));
}

Labels Desk::exchange(const LabelOwner& owner, const Labels& changes)
{
    if (owner.unit != m_unit.row) {
        if (!m_blind
            && enqueue(m_document.db(), owner.round, owner.unit)) // It may have been removed since.
            loadQueue();
        show(owner.unit);
    }
    constexpr double longestPause = 180; // Seconds. After that, the rater was probably away.
    Transaction transaction(m_document.db());
    Labels before = exchangeLabels(m_document.db(), owner, changes);
    addEffort(m_document.db(), owner,
              std::min(static_cast<double>(m_working.restart()) / 1000, longestPause));
    transaction.commit();
    for (const auto& [variable, value] : changes.asKeyValueRange()) {
        if (value.isNull())
            m_labels[owner.unit].remove(variable);
        else
            m_labels[owner.unit].insert(variable, value);
    }
    m_labels[owner.unit] = inPresentCodes(m_codebook, m_labels.value(owner.unit));
    noteCompleteness(owner.unit);
    emit labelsChanged();
    return before;
}

void Desk::reloadQueue()
{
    loadQueue();
    show(m_queue.contains(m_unit.row) ? m_unit.row : m_queue.value(0));
}

bool Desk::awaitsOwnAnswer() const
{
    return m_codebook.variable(ownAnswerVariable) && !labels().contains(ownAnswerVariable);
}

void Desk::labelItems(const QList<qint64>& items)
{
    m_document.attempt([&] {
        if (isSequential())
            throw Error(
                tr("“%1” holds whole conversations. Choose another round on the Label page first.")
                    .arg(m_round.name));
        const Queued queued = queueItems(m_document.db(), m_round, items);
        loadQueue();
        show(queued.first);
        if (!queued.added.isEmpty())
            m_document.undoStack().push(new QueueCases(m_document, m_round.row, queued.added));
        emit m_document.viewRequested({.view = "label"});
        if (items.size() > 1)
            emit m_document.announced(tr("Added %Ln case(s) to the queue. Items with the same text "
                                         "and person make one case.",
                                         nullptr, static_cast<int>(queued.added.size())));
    });
}

void Desk::labelTurn(qint64 conversation, qint64 turn)
{
    m_document.attempt([&] {
        Database& db = m_document.db();
        const Unit unit = unitOn(db, conversation, turn);
        if (isSequential() && unit.response != 0)
            throw Error(
                tr("“%1” holds whole conversations. Choose another round on the Label page first.")
                    .arg(m_round.name));
        if (isSequential())
            queueConversation(db, m_round, conversation);
        else
            queueUnits(db, m_round.row, {unit});
        loadQueue();
        // A turn that is not coded in this round leads to the next that is.
        const auto nearest = std::ranges::find_if(m_queue, [&](qint64 other) {
            const UnitPlace place = m_places.value(other);
            return place.conversation == conversation
                   && (place.isWhole() || (turn != 0 && place.position >= unit.place));
        });
        show(!isSequential()            ? findUnit(db, unit)
             : nearest == m_queue.end() ? m_unit.row
                                        : *nearest);
        emit m_document.viewRequested({.view = "label"});
    });
}

void Desk::setTarget(const QString& target)
{
    m_document.attempt([&] {
        Database& db = m_document.db();
        Transaction transaction(db);
        const qint64 unit = storeUnit(db, retargeted(db, m_unit, target, m_codebook.showsKey));
        if (isSpokenFor(db, m_round.row, m_unit.row))
            enqueue(db, m_round.row, unit);
        else
            replaceInQueue(db, m_round.row, m_unit.row, unit);
        transaction.commit();
        loadQueue();
        show(unit);
    });
}

void Desk::removeUnit()
{
    m_document.attempt([&] {
        Database& db = m_document.db();
        if (isSpokenFor(db, m_round.row, m_unit.row))
            throw Error(
                tr("This case has labels or has gone out to a rater, so it stays in the queue."));
        replaceInQueue(db, m_round.row, m_unit.row, 0);
        const qint64 next = m_queue.value(position() + 1, m_queue.value(position() - 1));
        loadQueue();
        show(next);
    });
}

} // namespace undertone
