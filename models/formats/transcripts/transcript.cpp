#include "formats/transcripts/transcript.h"

#include "domain/identifiers.h"
#include "formats/tables/cells.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QTimeZone>

namespace undertone {

namespace {

bool namesChatPart(const QString& name)
{
    static const QStringList parts{"user",   "human",    "assistant",   "agent",
                                   "bot",    "ai",       "system",      "chatgpt",
                                   "claude", "you said", "chatgpt said"};
    return parts.contains(name, Qt::CaseInsensitive);
}

/// Short, with each word in capitals or a number, as "Dr Lee" and "Speaker 2" are.
bool looksLikeName(const QString& name)
{
    static const QRegularExpression heading(
        R"(^(notes?|nb|ps|example|tip|step|option|warning|caution|summary|answer|question|first|second|third|)"
        R"(remember|reminder|important|update|edit|source|translation|try|for|so|but|and|like)\b|.[说道]$)",
        QRegularExpression::CaseInsensitiveOption);
    const QStringList parts = name.split(' ', Qt::SkipEmptyParts);
    return parts.size() <= 4 && !name.contains(heading)
           && std::ranges::none_of(parts,
                                   [](const QString& part) { return part.front().isLower(); })
           && (!hasChinese(name) || name.size() <= 5);
}

void markModels(Conversation& conversation, const ImportOptions& options, bool areStated)
{
    static const QStringList ofModels{"assistant", "model",        "gpt", "bot",
                                      "chatbot",   "ai",           "llm", "chatgpt",
                                      "claude",    "chatgpt said", "助手"};
    const bool hasUser = std::ranges::any_of(conversation.speakers, [](const Speaker& one) {
        return one.name.compare("user", Qt::CaseInsensitive) == 0;
    });
    for (Speaker& speaker : conversation.speakers) {
        const QString name = speaker.name.toLower();
        // Without a user, "Claude" and "Ai" are more likely to be people.
        const bool seemsModel = (ofModels.contains(name)
                                 && (hasUser || (speaker.name != "Claude" && speaker.name != "Ai")))
                                || (hasUser && name == "agent");
        if (options.modelSpeakers && speaker.kind != Speaker::Kind::Simulated)
            speaker.kind = options.modelSpeakers->contains(speaker.name) ? Speaker::Kind::Model
                                                                         : Speaker::Kind::Person;
        else if (seemsModel && !areStated)
            speaker.kind = Speaker::Kind::Model;
        if (speaker.kind == Speaker::Kind::Model && !options.model.isEmpty())
            speaker.model = options.model;
    }
}

/// A chat's messages have dates, and a recording's turns count from its start.
void countFromStart(Conversation& conversation)
{
    constexpr qint64 earliestDate = 100'000'000'000; // In 1973; no recording is that long.
    std::optional<qint64> first;
    for (const Turn& turn : std::as_const(conversation.turns)) {
        if (turn.startMs > earliestDate)
            first = std::min(first.value_or(*turn.startMs), *turn.startMs);
    }
    if (!first)
        return;
    conversation.fields.insert(
        "started", QDateTime::fromMSecsSinceEpoch(*first, QTimeZone::utc()).toString(Qt::ISODate));
    for (Turn& turn : conversation.turns) {
        for (std::optional<qint64>* time : {&turn.startMs, &turn.endMs}) {
            if (*time >= first)
                *time = time->value_or(0) - *first;
        }
    }
}

} // namespace

std::optional<qint64> millisecondsIn(const QString& text)
{
    static const QRegularExpression clock(
        R"(^(?:(?:(\d{1,4}):)?(\d{1,4}):)?(\d{1,13})(?:[.,](\d+))?s?$)");
    const QRegularExpressionMatch parts = clock.match(text.trimmed());
    if (parts.hasMatch())
        return ((parts.captured(1).toLongLong() * 60 + parts.captured(2).toLongLong()) * 60
                + parts.captured(3).toLongLong())
                   * 1000
               + qRound64(1000 * ("0." + parts.captured(4) + '0').toDouble());
    QDateTime date = QDateTime::fromString(text.trimmed().replace(' ', 'T'), Qt::ISODateWithMs);
    if (!date.isValid() || !text.contains(':'))
        return std::nullopt;
    if (date.timeSpec() == Qt::LocalTime)
        date.setTimeZone(QTimeZone::utc());
    return date.toMSecsSinceEpoch();
}

Turn::Kind kindOfRole(const QString& role)
{
    static const QMap<QString, Turn::Kind> kinds{
        {"system", Turn::Kind::Instruction},     {"developer", Turn::Kind::Instruction},
        {"function_call", Turn::Kind::ToolCall}, {"tool", Turn::Kind::ToolResult},
        {"function", Turn::Kind::ToolResult},    {"ipython", Turn::Kind::ToolResult},
        {"observation", Turn::Kind::ToolResult}};
    return kinds.value(role, Turn::Kind::Speech);
}

qsizetype addConversation(Imported& imported, const Conversation& conversation, int line)
{
    if (conversation.spokenCount() == 0)
        throw BadRecord(Tr::tr("Nothing is said in this conversation."));
    imported.conversations.append({.conversation = conversation, .lines = {line}});
    return imported.conversations.size() - 1;
}

void addOnlyConversation(Imported& imported, const Conversation& conversation, const Source& source)
{
    try {
        addConversation(imported, conversation, 0);
    } catch (const BadRecord& fault) {
        throw Error(imported.skipped.value(0, placed(source.file.path(), 0, fault.message())));
    }
}

void keepField(Imported& imported, Fields& fields, const QString& name, const QString& value)
{
    if (value.trimmed().isEmpty())
        return;
    if (!isIdentifyingName(name, false))
        fields.insert(name, withoutAddresses(value.trimmed()));
    else if (const QString note = identifiersNote({name}).first(); !imported.notes.contains(note))
        imported.notes << note;
}

void addOrContinueTurn(Conversation& conversation, const QString& speaker, const QString& text,
                       std::optional<qint64> startMs, std::optional<qint64> endMs)
{
    if (text.isEmpty())
        return;
    // Where nobody is named, nothing shows that it is still the same person.
    if (!conversation.turns.isEmpty() && speaker != unnamedSpeaker
        && conversation.speakerOf(conversation.turns.last()).name == speaker) {
        Turn& last = conversation.turns.last();
        const bool hasSpaces =
            text.front().script() != QChar::Script_Han && !hasChinese(last.text.right(2));
        last.text += (hasSpaces ? " " : "") + text;
        last.endMs = std::max(last.endMs, endMs);
        return;
    }
    Turn& turn = conversation.addTurn(speaker, text);
    turn.startMs = startMs;
    turn.endMs = endMs;
}

NamedLine splitName(const QString& line)
{
    static const QRegularExpression named(
        R"(^(?:>>\s*|-\s+)?(?:\[([^\[\]:]{1,40})\]\s*[:：]|\[((?i:speaker)[^\[\]:]{1,12})\]|\(((?i:speaker)[^():]{1,12})\)|)"
        R"(\*{0,2}([\p{L}][^:：?!"“”，。*\t\n]{0,48}?)\*{0,2}\s*(?::(?!//|\d)|：)\*{0,2})\s*(.*)$)",
        QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch parts = named.match(line);
    const QString name =
        QString(parts.captured(1) + parts.captured(2) + parts.captured(3) + parts.captured(4))
            .simplified();
    constexpr int mostWords = 6;
    if (!parts.hasMatch() || name.count(' ') >= mostWords)
        return {.rest = line};
    return {.name = name, .rest = parts.captured(5)};
}

QSet<QString> likelySpeakers(const QStringList& names)
{
    QHash<QString, int> counts;
    for (const QString& name : names)
        ++counts[name];
    counts.remove({});
    // A model's reply is full of headings with colons, and only the two parts speak in its chat.
    const bool isChat = std::ranges::count_if(counts.keys(), namesChatPart) >= 2;
    QSet<QString> speakers;
    for (const auto& [name, count] : counts.asKeyValueRange()) {
        const bool isOneOfFew = counts.size() <= 2 && !name.contains(' ');
        if (isChat ? namesChatPart(name)
                   : looksLikeName(name) || isOneOfFew
                         || (count > 1 && name.count(' ') < 3
                             && (name.front().isLower() || count > 2)))
            speakers << name;
    }
    return speakers;
}

void settleConversations(Imported& imported, const Source& source)
{
    constexpr qsizetype enoughForLanguage = 2000;
    for (int number = 0; auto& [conversation, lines] : imported.conversations) {
        conversation.set =
            source.set(conversation.set.isEmpty() ? source.names.set : conversation.set);
        ++number;
        if (conversation.id.isEmpty())
            conversation.id = imported.conversations.size() == 1
                                  ? source.names.rater
                                  : QString("%1-%2").arg(source.names.rater).arg(number);
        QString sample;
        for (int place = 0; Turn & turn : conversation.turns) {
            turn.key = QString::number(++place);
            turn.text = withPlainLineEnds(turn.text);
            if (sample.size() < enoughForLanguage && turn.isSpoken())
                sample += turn.text;
        }
        conversation.language =
            languageCode(!conversation.language.isEmpty()     ? conversation.language
                         : !source.options.language.isEmpty() ? source.options.language
                                                              : likelyLanguage(sample));
        QMap<QString, QString> names = source.options.speakerNames;
        for (const Speaker& speaker : std::as_const(conversation.speakers)) {
            if (!names.contains(speaker.name) && isIdentifyingValue(speaker.name, true)) {
                const QString pseudonym = pseudonymFor(speaker.name, source.study.uuid);
                names.insert(speaker.name, names.value(pseudonym, pseudonym));
            }
        }
        renameSpeakers(conversation, names);
        markModels(conversation, source.options, imported.statesModels);
        countFromStart(conversation);
        numberTurns(conversation);
    }
    for (Imported::Subject& subject : imported.subjects) {
        if (subject.conversation >= 0)
            subject.item.set = imported.conversations.at(subject.conversation).conversation.set;
    }
}

} // namespace undertone
