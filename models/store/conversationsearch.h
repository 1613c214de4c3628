#pragma once

#include "domain/conversation/conversation.h"
#include "domain/filter.h"
#include "store/sqlite/database.h"

namespace undertone {

/// What a list needs of an imported conversation.
struct ConversationRow
{
    qint64 row = 0;
    QString set{};
    QString id{};
    QString title{};
    QString language{};
    int turns = 0; ///< Spoken ones.
    std::optional<qint64> lengthMs{};
    QStringList speakers{};
    Fields fields{};

    bool operator==(const ConversationRow&) const = default;
};

/// The imported conversations within the filter, by set and then as they came. Its speaker, its
/// search and each NAME=VALUE of a turn's field or label must all fit one turn. A filter that asks
/// for what only items have, such as a branch, lets none through.
QList<ConversationRow> conversationRows(Database& db, const Filter& filter);
/// The rows of the turns of a conversation that fit in that way.
QList<qint64> matchingTurns(Database& db, qint64 conversation, const Filter& filter);

/// The names in these sets, or without any in all, from the one in the most conversations down.
QStringList speakersOf(Database& db, const QStringList& sets);

/// The sets that hold imported conversations.
QStringList conversationSetNames(Database& db);

/// What the conversations of these sets can be narrowed by.
struct ConversationFacets
{
    QStringList speakers{};
    QMap<QString, QStringList> fields{}; ///< Each one's values, where they are few enough to list.
    QMap<QString, QStringList> labels{}; ///< Each variable's codes.
};
ConversationFacets conversationFacets(Database& db, const QStringList& sets);

} // namespace undertone
