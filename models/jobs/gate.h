#pragma once

#include "domain/conversation/conversation.h"
#include "domain/items/item.h"
#include "domain/items/response.h"
#include "domain/labelling/label.h"
#include "domain/privacy.h"
#include "domain/tasks/prompts.h"
#include "providers/endpoint.h"
#include "report/analysis.h"

namespace undertone {

class Database;

/// What the user has given a job that asks models.
struct Access
{
    Keys keys{};
    /// The private sets that they have allowed to go to another computer. An empty name stands for
    /// participants' episodes.
    QStringList privateSets{};
    bool allowsAllPrivate = false; ///< As --send does.
};

/// The one place that says whether a text may leave the study, and with which names replaced.
/// It holds the study's rules as they stood when it was made, and no connection.
class Gate
{
public:
    explicit Gate(Database& db);
    /// For requests that hold nothing of any study.
    Gate() = default;
    /// With the list of names that the packet was made under.
    static Gate ofPacket(Database& db, Database& packet);
    /// Records that list's number in a new packet.
    void stamp(Database& packet) const;

    enum class Clearance { AsItIs, Masked, IfAllowed, Withheld };
    /// For the texts of a set, or for one unit, which may be an episode and so in none.
    Clearance clearance(Outlet outlet, const QString& set, qint64 unit = 0) const;
    bool withholds(Outlet outlet, const QString& set, qint64 unit = 0) const
    {
        return clearance(outlet, set, unit) == Clearance::Withheld;
    }

    /// Each is empty where it is withheld. A speaker's name is kept even then if it is only a role.
    MaskedText released(const QString& text, Outlet outlet, const QString& set,
                        qint64 unit = 0) const;
    QString releasedSpeaker(const QString& name, Outlet outlet, const QString& set,
                            qint64 unit = 0) const;
    Item released(Item item, Outlet outlet) const;
    Unit released(Unit unit, Outlet outlet, const QString& set) const;
    Response released(Response response, Outlet outlet, const QString& set) const;
    Conversation released(Conversation conversation, Outlet outlet) const;
    Chat released(Chat chat, const QString& set) const;
    /// Withholds the cells that quote private sets, and replaces names in all the rest.
    Report released(Report report, Outlet outlet) const;
    Analysis released(Analysis analysis, Outlet outlet) const;
    /// For words that belong to no set, such as a title.
    const NameMask& names() const { return m_names; }

    /// Those of these sets that could go to one of these servers only if the user allows it.
    QStringList setsToAskAbout(const QStringList& sets, const QList<Endpoint>& endpoints) const;
    /// Throws, saying how to allow it, if the user has not.
    void requireAllowed(const QStringList& sets, const QList<Endpoint>& endpoints,
                        const Access& access) const;

private:
    /// Gives what stands for each text that was withheld.
    Replacements releaseRows(Report& report, Outlet outlet, bool leavesMarks) const;

    /// A conversation's id is often its file's name, which can hold a person's name or a date.
    void replaceConversationIds(const QList<Column>& columns, Report::Row& row) const;

    QHash<QString, Privacy> m_privacies;
    QStringList m_sets;
    QStringList m_conversationSets;
    QString m_salt; ///< Keeps an alias from being guessed from a name.
    qint64 m_nameList = 0;
    NameMask m_names;
    QSet<qint64> m_episodes;
    QMap<QString, QSet<qint64>> m_refused; ///< By scope of consent, the episodes that lack it.
};

Outlet outletOf(const Endpoint& endpoint);
/// Of a report in this style, or in a file with this extension.
Outlet outletOfStyle(const QString& style);
/// How a list of private sets is named in a question.
QString privateSetsText(QStringList sets);

/// A label with its spans moved to the same words of the other text. Other labels stay as they are.
QJsonValue withSpansInMasked(const QJsonValue& value, const MaskedText& text);
QJsonValue withSpansInOriginal(const QJsonValue& value, const MaskedText& text);

} // namespace undertone
