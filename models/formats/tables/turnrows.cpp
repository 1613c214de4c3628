#include "domain/text.h"
#include "formats/tables/cells.h"
#include "formats/tables/mappedrows.h"
#include "formats/transcripts/transcript.h"

#include <QRegularExpression>
#include <set>

namespace undertone {

namespace {

/// One turn, which has a row for each rater who labelled it.
struct TableTurn
{
    std::optional<double> order{};
    QString speaker{};
    Turn turn{};
    QList<const GridRow*> rows{};
};

class TurnRows
{
public:
    explicit TurnRows(MappedRows& rows) : m_rows(rows)
    {
        if (!rows.mapping.has(Role::Text))
            rows.lacks(Role::Text);
        rows.imported.statesModels = rows.hasStored("speaker_kind");
    }

    void read(const GridRow& row)
    {
        // EmpatheticDialogues spells its commas out.
        const QString text = m_rows.cell(row, Role::Text).replace("_comma_", ",");
        QStringList parts;
        for (const qsizetype column : m_rows.mapping.columnsOf(Role::Conversation))
            parts << FileTable::cell(row, column);
        if (!parts.value(0).isEmpty()
            && text.contains('\n' + parts.first() + m_rows.table.separator))
            throw BadRecord(
                Tr::tr("A quotation mark at the start of the text makes it run on into the rows "
                       "below. Put the cell in quotation marks, and double those inside it."));
        // A spreadsheet often names a conversation or a speaker only where it changes.
        const bool isCarried =
            (!parts.isEmpty() && parts.join(QString()).isEmpty() && !m_ids.isEmpty());
        const QStringList id =
            isCarried ? m_lastId : QStringList{m_rows.cell(row, Role::Set), parts.join('-')};
        if (id != std::exchange(m_lastId, id))
            m_lastSpeaker = unnamedSpeaker;
        const QString speaker = m_rows.cell(row, Role::Speaker).simplified();
        m_lastSpeaker = speaker.isEmpty() ? m_lastSpeaker : speaker;
        if (text.isEmpty()) {
            m_rows.leftOut[Tr::tr("nothing is said in it")] << row.line;
            return;
        }
        m_hasCarried =
            m_hasCarried || isCarried || (speaker.isEmpty() && m_rows.mapping.has(Role::Speaker));
        const Turn turn{.kind = turnKindFromKey(m_rows.stored(row, "turn_kind"))
                                    .value_or(m_rows.hasStored("turn_kind") ? Turn::Kind::Speech
                                                                            : kindOfRole(speaker)),
                        .text = text,
                        .startMs = timeIn(row, Role::Start),
                        .endMs = timeIn(row, Role::End)};
        if (!m_turns.contains(id))
            m_ids << id;
        QList<TableTurn>& turns = m_turns[id];

        // Rows are one turn only if they say the same in the same place, for different raters.
        QStringList identity = id
                               + QStringList{m_rows.cell(row, Role::Turn),
                                             m_rows.cell(row, Role::Start), m_lastSpeaker, text};
        identity << QString::number(
            ++m_seen[identity + QStringList{m_rows.cell(row, Role::Rater)}]);
        if (!m_places.contains(identity)) {
            m_places.insert(identity, turns.size());
            turns.append({.order = numberInCell(m_rows.cell(row, Role::Turn)),
                          .speaker = m_lastSpeaker,
                          .turn = turn});
        }
        TableTurn& own = turns[m_places.value(identity)];
        own.rows << &row;
        const QJsonObject fields = m_rows.fields(row);
        for (auto field = fields.begin(); field != fields.end(); ++field) {
            const QString value = field->toString();
            own.turn.fields.insert(own.turn.fields.value(field.key(), value) == value
                                       ? field.key()
                                       : freeName(field.key(), own.turn.fields.keys()),
                                   value);
        }
    }

    /// Gives each row that is a spoken turn the places of its conversation and of the turn.
    QHash<const GridRow*, std::pair<qsizetype, qsizetype>> finish()
    {
        QHash<const GridRow*, std::pair<qsizetype, qsizetype>> places;
        QList<Imported::Transcript>& all = m_rows.imported.conversations;
        for (const QStringList& id : std::as_const(m_ids)) {
            QList<TableTurn> turns = m_turns.value(id);
            putInOrder(turns);
            const GridRow& first = *turns.first().rows.first();
            Imported::Transcript transcript{
                .conversation = {.set = id.first(),
                                 .id = id.last(),
                                 .title = m_rows.cell(first, Role::Title),
                                 .language = m_rows.cell(first, Role::Language)}};
            Conversation& conversation = transcript.conversation;
            for (TableTurn& one : turns) {
                one.turn.speaker = conversation.speakerNamed(one.speaker);
                conversation.speakers[one.turn.speaker].kind =
                    speakerKindFromKey(m_rows.stored(*one.rows.first(), "speaker_kind"))
                        .value_or(Speaker::Kind::Person);
                conversation.speakers[one.turn.speaker].model =
                    m_rows.stored(*one.rows.first(), "model");
                for (const GridRow* row : std::as_const(one.rows)) {
                    transcript.lines << row->line;
                    if (one.turn.isSpoken())
                        places.insert(row, {all.size(), conversation.turns.size()});
                }
                conversation.turns << one.turn;
            }
            all << transcript;
        }
        liftFields();
        mendMilliseconds();
        if (m_hasCarried)
            m_rows.imported.notes << Tr::tr(
                "Where a row names no conversation or no speaker, it has that of the row above.");
        return places;
    }

private:
    /// By their numbers, unless one lacks a number or a speaker's number comes round again. To sort
    /// then would shuffle two conversations together.
    void putInOrder(QList<TableTurn>& turns)
    {
        std::set<std::pair<std::optional<double>, QString>> seen;
        for (const TableTurn* previous = nullptr; const TableTurn& one : std::as_const(turns)) {
            if (!one.order)
                return;
            if (!seen.emplace(one.order, one.speaker).second && previous
                && previous->order != one.order) {
                m_rows.imported.notes
                    << Tr::tr("The turn numbers start again on line %1, so the turns keep the "
                              "file’s order. If another conversation begins there, add a column "
                              "that names each one.")
                           .arg(one.rows.first()->line);
                return;
            }
            previous = &one;
        }
        std::ranges::stable_sort(turns, {}, &TableTurn::order);
    }

    std::optional<qint64> timeIn(const GridRow& row, Role role) const
    {
        const QString cell = m_rows.cell(row, role);
        if (cell.isEmpty() || isMissingMarker(cell, true))
            return std::nullopt;
        const std::optional<qint64> time = millisecondsIn(cell);
        if (!time)
            throw BadRecord(Tr::tr("“%1” is not a time, such as 1:02:03.5 or a number of seconds.")
                                .arg(cell.left(40)));
        static const QRegularExpression milliseconds(R"((^|[^a-z])ms(ec)?\b|[a-z]Ms$|milli)");
        constexpr qint64 latestDate =
            100'000'000'000'000; // A count that goes past it is not of seconds.
        const bool isInMilliseconds =
            m_rows.table.names.at(m_rows.mapping.columnOf(role)).contains(milliseconds)
            || *time > latestDate;
        return isInMilliseconds && !cell.contains(':') ? *time / 1000 : *time;
    }

    /// Whisper's tables count whole milliseconds without saying so. Read as seconds, each word
    /// would take minutes.
    void mendMilliseconds()
    {
        constexpr qint64 slowestWordMs = 20'000;
        QList<Turn*> timed;
        qsizetype slow = 0;
        for (Imported::Transcript& transcript : m_rows.imported.conversations) {
            for (Turn& turn : transcript.conversation.turns) {
                if (turn.startMs.value_or(0) % 1000 != 0 || turn.endMs.value_or(0) % 1000 != 0)
                    return;
                timed << &turn;
                if (turn.startMs && turn.endMs
                    && *turn.endMs - *turn.startMs > slowestWordMs * (words(turn.text).size() + 1))
                    ++slow;
            }
        }
        if (2 * slow <= timed.size())
            return;
        for (Turn* turn : std::as_const(timed)) {
            for (std::optional<qint64>* time : {&turn->startMs, &turn->endMs})
                *time = *time ? std::optional(**time / 1000) : std::nullopt;
        }
        m_rows.imported.notes << Tr::tr(
            "The times were read as milliseconds, since they are far too long for seconds.");
    }

    /// A field that has one value in each conversation is the conversation's, and failing that,
    /// one that has one value for each speaker is the speaker's.
    void liftFields()
    {
        QList<Imported::Transcript>& all = m_rows.imported.conversations;
        for (const qsizetype column : m_rows.mapping.columnsOf(Role::Field)) {
            const QString name = m_rows.table.names.at(column);
            const auto isShared = [&](bool bySpeaker) {
                bool isRepeated = !bySpeaker;
                for (const Imported::Transcript& transcript : std::as_const(all)) {
                    QHash<int, QString> values;
                    for (const Turn& turn : transcript.conversation.turns) {
                        const int owner = bySpeaker ? turn.speaker : 0;
                        isRepeated = isRepeated || values.contains(owner);
                        if (values.value(owner, turn.fields.value(name)) != turn.fields.value(name))
                            return false;
                        values.insert(owner, turn.fields.value(name));
                    }
                }
                return isRepeated;
            };
            const bool isConversations = isShared(false);
            if (!isConversations && !isShared(true))
                continue;
            for (auto& [conversation, lines] : all) {
                for (Turn& turn : conversation.turns) {
                    if (turn.fields.contains(name))
                        (isConversations ? conversation.fields
                                         : conversation.speakers[turn.speaker].fields)
                            .insert(name, turn.fields.take(name));
                }
            }
        }
    }

    MappedRows& m_rows;
    QList<QStringList> m_ids; ///< Each conversation's set and id, in the order in which they came.
    QHash<QStringList, QList<TableTurn>> m_turns;
    QHash<QStringList, qsizetype> m_places;
    QHash<QStringList, int> m_seen;
    QStringList m_lastId;
    QString m_lastSpeaker = unnamedSpeaker;
    bool m_hasCarried = false;
};

} // namespace

void readTurnRows(MappedRows& rows)
{
    TurnRows turns(rows);
    rows.forEachRow([&](const GridRow& row) { turns.read(row); });
    const QHash<const GridRow*, std::pair<qsizetype, qsizetype>> places = turns.finish();
    if (!rows.mapping.has(Role::Label))
        return;
    // The rows are gone through a second time, and what was said of them once stands.
    const auto leftOut = rows.leftOut;
    readLabelRows(rows, [&](const GridRow& row) {
        const auto place = places.constFind(&row);
        return place == places.constEnd()
                   ? -1
                   : rows.imported.subjectOnTurn(place->first, place->second, row.line);
    });
    rows.leftOut = leftOut;
    rows.imported.skipped.removeDuplicates();
}

} // namespace undertone
