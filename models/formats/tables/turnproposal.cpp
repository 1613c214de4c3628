#include "formats/tables/draftmapping.h"
#include "formats/transcripts/transcript.h"

namespace undertone {

namespace {

qsizetype textOfTurns(const DraftMapping& draft)
{
    const qsizetype named = draft.candidate(Role::Text);
    return named >= 0 ? named
                      : draft.openNamed({"message", "transcript", "transcription", "speech",
                                         "words", "said", "value", "body", "发言", "话语"});
}

/// The first column with one of these names in which most cells are times. The rows of any others
/// are reported.
qsizetype columnOfTimes(const DraftMapping& draft, const QString& names)
{
    for (const QString& name : names.split(' ')) {
        if (const qsizetype column = draft.openNamed({name});
            column >= 0
            && 3 * std::ranges::count_if(draft.facts(column).values, [](const QString& cell) {
                   return millisecondsIn(cell).has_value();
               }) >= 2 * draft.facts(column).values.size())
            return column;
    }
    return -1;
}

qsizetype columnOfStarts(const DraftMapping& draft)
{
    return columnOfTimes(
        draft,
        "start starttime begin begintime startms starttimems begintimemsec startsec startseconds "
        "starts onset tmin timestamp timecode time createdat datetime 开始时间 时间");
}

qsizetype columnOfEnds(const DraftMapping& draft)
{
    return columnOfTimes(draft, "end endtime stop stoptime endms endtimems endtimemsec endsec "
                                "endseconds ends offset tmax 结束时间");
}

/// Whether rows that agree in those columns always agree in this one.
bool isConstantWithin(const FileTable& table, const QList<qsizetype>& groups, qsizetype column)
{
    QHash<QStringList, QString> values;
    for (const GridRow& row : table.rows) {
        QStringList group;
        for (const qsizetype part : groups)
            group << FileTable::cell(row, part);
        const QString cell = FileTable::cell(row, column);
        if (values.value(group, cell) != cell)
            return false;
        values.insert(group, cell);
    }
    return true;
}

/// Whether, among rows that agree in those columns, a speaker's turn number comes round again with
/// other words. Rows that follow each other may share a number, as the sentences of a turn do.
bool reusesTurnNumbers(const DraftMapping& draft, QList<qsizetype> groups)
{
    groups += draft.mapping.columnsOf(Role::Turn) + draft.mapping.columnsOf(Role::Speaker);
    QHash<QStringList, QSet<QString>> said;
    QStringList previous;
    for (const GridRow& row : draft.table.rows) {
        QStringList place;
        for (const qsizetype part : std::as_const(groups))
            place << FileTable::cell(row, part);
        QSet<QString>& texts = said[place];
        const QString text = FileTable::cell(row, draft.mapping.columnOf(Role::Text));
        if (std::exchange(previous, place) != place && !texts.isEmpty() && !texts.contains(text))
            return true;
        texts << text;
    }
    return false;
}

/// Where the turn numbers start again, the column that says which conversation each run of them
/// is, whatever its name. -1 if they do not, or no column does.
qsizetype columnThatPartsConversations(const DraftMapping& draft)
{
    const QList<qsizetype> known = draft.mapping.columnsOf(Role::Conversation);
    if (!draft.mapping.has(Role::Turn) || !draft.mapping.has(Role::Text)
        || !reusesTurnNumbers(draft, known))
        return -1;
    return draft
        .open([&](qsizetype column) {
            // A label can happen to tell the rows apart too, but its values do not each open a run.
            QHash<QString, QString> firstNumbers;
            for (auto row = draft.table.rows.rbegin(); row != draft.table.rows.rend(); ++row)
                firstNumbers.insert(FileTable::cell(*row, column),
                                    FileTable::cell(*row, draft.mapping.columnOf(Role::Turn)));
            return std::ranges::count(firstNumbers, *firstNumbers.cbegin()) == firstNumbers.size()
                   && !reusesTurnNumbers(draft, known + QList{column});
        })
        .value(0, -1);
}

} // namespace

bool holdsTurns(const DraftMapping& draft)
{
    using enum Role;
    if (draft.mapping.has(Speaker) || draft.mapping.has(Conversation) || draft.mapping.has(Turn))
        return true;
    // A speech recogniser writes times and words, perhaps with its confidence, and names nobody.
    if (columnOfStarts(draft) >= 0 && columnOfEnds(draft) >= 0 && textOfTurns(draft) >= 0
        && draft.table.names.size() == (draft.openNamed({"confidence"}) >= 0 ? 4 : 3))
        return true;
    const qsizetype speaker = draft.candidate(Speaker);
    DraftMapping withText = draft;
    withText.give(speaker, Speaker);
    withText.give(textOfTurns(draft), Text);
    proposeText(withText);
    // Undertone's own tables of labels and of items name speakers too.
    if (speaker < 0 || draft.mapping.has(Id) || draft.setting("raters")
        || draft.openNamed({"unit", "questions"}) >= 0 || !withText.mapping.has(Text))
        return false;
    if (draft.candidate(Conversation) >= 0 || draft.candidate(Turn) >= 0
        || columnOfStarts(draft) >= 0)
        return true;
    // Without any of those, it must say "speaker" or "role", and have no ids of separate cases.
    return draft.candidate(Id) < 0 && draft.candidate(Target) < 0
           && draft.openNamed(
                  {"speaker", "speakername", "interlocutor", "role", "说话人", "发言人"})
                  == speaker;
}

void proposeTurns(DraftMapping& draft)
{
    using enum Role;
    TableMapping& mapping = draft.mapping;
    const bool isOwn = draft.openNamed({"speaker_kind"}) >= 0;
    for (const QString& name :
         isOwn ? QStringList{"speaker_kind", "turn_kind", "model"} : QStringList())
        draft.give(draft.openNamed({name}), Stored);
    draft.give(textOfTurns(draft), Text);
    if (const qsizetype conversation = draft.candidate(Conversation);
        conversation >= 0 && (isOwn || !draft.facts(conversation).isProse()))
        draft.give(conversation, Conversation);
    draft.giveByName({Speaker, Rater, Language});
    draft.giveByName(isOwn ? QList{Set} : QList<Role>());
    if (const qsizetype turn = draft.candidate(Turn); turn >= 0 && draft.facts(turn).isNumeric())
        draft.give(turn, Turn);
    draft.give(columnOfStarts(draft), Start);
    draft.give(columnOfEnds(draft), End);
    proposeText(draft);
    draft.give(columnThatPartsConversations(draft), Conversation);

    const QList<qsizetype> conversation = mapping.columnsOf(Conversation);
    if (const qsizetype title = draft.openNamed({"title", "videotitle", "标题"});
        title >= 0 && isConstantWithin(draft.table, conversation, title))
        draft.give(title, Title);

    const QList<qsizetype> ofRaters =
        draft.open([&](qsizetype column) { return raterInHeader(draft.name(column)).has_value(); });
    const bool hasRaterColumns =
        !mapping.has(Rater) && !isOwn
        && (draft.setting("raters") == "columns" || (!mapping.has(Label) && ofRaters.size() > 1));
    mapping.raters = mapping.has(Rater) ? RaterPlace::Column
                     : hasRaterColumns  ? RaterPlace::Columns
                                        : RaterPlace::Files;
    constexpr qsizetype mostCodes = 40;
    const auto isLabel = [&](qsizetype column) {
        const QString& name = draft.name(column);
        const ColumnFacts& facts = draft.facts(column);
        if (facts.filled == 0 || namesAnIdPart(name) || namesBookkeeping(name)
            || namesADemographic(name) || namesANote(name) || facts.meanWords > 6
            || (!conversation.isEmpty() && isConstantWithin(draft.table, conversation, column)))
            return false;
        return namesTurnLabel(name)
               || (facts.values.size() <= mostCodes && 2 * facts.values.size() <= facts.filled
                   && !isConstantWithin(draft.table, conversation + mapping.columnsOf(Speaker),
                                        column));
    };
    for (const qsizetype column : isOwn             ? QList<qsizetype>()
                                  : hasRaterColumns ? ofRaters
                                                    : draft.open(isLabel))
        draft.give(column, Label);
    for (const qsizetype column :
         mapping.has(Label) && mapping.has(Rater)
             ? draft.open([&](qsizetype one) { return namesANote(draft.name(one)); })
             : QList<qsizetype>())
        draft.give(column, Note);
    mapping.isSure = true;
}

} // namespace undertone
