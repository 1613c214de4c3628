#include "jobs/gate.h"

#include "domain/conversation/roles.h"
#include "domain/error.h"
#include "domain/labelling/people.h"
#include "domain/text.h"
#include "store/conversationsearch.h"
#include "store/items.h"
#include "store/people/episodes.h"
#include "store/privacies.h"
#include "store/study.h"

#include <QHostAddress>
#include <QUrl>

namespace undertone {
namespace {

const QString nameListSetting = QStringLiteral("name_list");

QString consentNeededFor(Outlet outlet)
{
    switch (outlet) {
    case Outlet::LocalServer:
    case Outlet::RemoteServer:
        return consent::models;
    case Outlet::Packet:
        return consent::readers;
    case Outlet::Screen: // A table on the screen can be copied from.
    case Outlet::DataFile:
    case Outlet::Publication:
        break;
    }
    return consent::publication;
}

QJsonValue maskedValue(const QJsonValue& value, const NameMask& names)
{
    if (value.isString())
        return names.masked(value.toString());
    if (value.isArray()) {
        QJsonArray array;
        for (const QJsonValue part : value.toArray())
            array << maskedValue(part, names);
        return array;
    }
    if (!value.isObject())
        return value;
    const QJsonObject object = value.toObject();
    QJsonObject masked;
    for (auto member = object.begin(); member != object.end(); ++member) {
        // A server's raw reply has the text again, with escapes in which no name could be found.
        if (member.key() != "body")
            masked[names.masked(member.key())] = maskedValue(*member, names);
    }
    return masked;
}

QJsonValue withSpansMoved(const QJsonValue& value, const std::function<int(int, bool)>& place)
{
    if (!value[0].isObject())
        return value;
    QList<Span> spans = spansFromJson(value);
    for (Span& span : spans)
        span = {.start = place(span.start, false), .end = place(span.end, true), .code = span.code};
    return toJson(spans);
}

/// The longest first, since one text may be part of another.
QString withTextsReplaced(QString text, const Replacements& marks)
{
    constexpr qsizetype shortestQuoted = 3;
    QStringList quoted = marks.keys();
    quoted.removeIf(
        [&](const QString& one) { return one.size() < shortestQuoted || !text.contains(one); });
    std::ranges::stable_sort(quoted, std::greater(), [](const QString& one) { return one.size(); });
    for (const QString& one : std::as_const(quoted))
        text.replace(Tr::tr("“%1”").arg(one), marks.value(one));
    return text;
}

} // namespace

Gate::Gate(Database& db)
    : m_privacies(loadPrivacies(db))
    , m_sets(setNames(db))
    , m_conversationSets(conversationSetNames(db))
    , m_salt(setting(db, "uuid"))
{
    if (const QMap<qint64, Replacements> lists = loadNameLists(db); !lists.isEmpty()) {
        m_nameList = lists.lastKey();
        m_names = NameMask(lists.last());
    }
    for (const Episode& episode : loadEpisodes(db))
        m_episodes << episode.unit;
    for (const QString& scope : {consent::readers, consent::models, consent::publication})
        m_refused.insert(scope, episodesWithout(db, scope));
}

Gate Gate::ofPacket(Database& db, Database& packet)
{
    Gate gate(db);
    gate.m_nameList = setting(packet, nameListSetting).toLongLong();
    gate.m_names = NameMask(loadNameLists(db).value(gate.m_nameList));
    return gate;
}

void Gate::stamp(Database& packet) const
{
    putSetting(packet, nameListSetting, QString::number(m_nameList));
}

Gate::Clearance Gate::clearance(Outlet outlet, const QString& set, qint64 unit) const
{
    if (unit != 0 && m_refused.value(consentNeededFor(outlet)).contains(unit))
        return Clearance::Withheld;
    const Privacy privacy = m_privacies.value(set, Privacy::Private);
    if (outlet == Outlet::Screen || privacy == Privacy::Published)
        return Clearance::AsItIs;
    if (privacy == Privacy::Private && outlet == Outlet::RemoteServer)
        return Clearance::IfAllowed;
    // An episode's author has decided on its publication.
    if (privacy == Privacy::Private && outlet == Outlet::Publication && !m_episodes.contains(unit))
        return Clearance::Withheld;
    return Clearance::Masked;
}

MaskedText Gate::released(const QString& text, Outlet outlet, const QString& set, qint64 unit) const
{
    const Clearance given = clearance(outlet, set, unit);
    if (given == Clearance::Withheld)
        return {};
    return given == Clearance::AsItIs ? MaskedText{.text = text} : m_names.apply(text);
}

QString Gate::releasedSpeaker(const QString& name, Outlet outlet, const QString& set,
                              qint64 unit) const
{
    return roleNamed(name) && withholds(outlet, set, unit) ? m_names.masked(name)
                                                           : released(name, outlet, set, unit).text;
}

Item Gate::released(Item item, Outlet outlet) const
{
    const Clearance given = clearance(outlet, item.set);
    if (given == Clearance::Withheld)
        return {.set = item.set, .kind = item.kind};
    if (given == Clearance::AsItIs || m_names.isEmpty())
        return item;
    for (QString* text : {&item.id, &item.title, &item.target, &item.text, &item.persona.portrait,
                          &item.persona.opening})
        *text = m_names.masked(*text);
    for (Question& question : item.questions) {
        question.prompt = m_names.masked(question.prompt);
        for (QString& option : question.options)
            option = m_names.masked(option);
    }
    item.metadata = maskedValue(item.metadata, m_names).toObject();
    return item;
}

Unit Gate::released(Unit unit, Outlet outlet, const QString& set) const
{
    const qint64 original = unit.repeats == 0 ? unit.row : unit.repeats;
    QList<QString*> texts{&unit.target, &unit.speaker, &unit.text};
    for (Utterance& said : unit.context)
        texts << &said.speaker << &said.text;
    for (QString* text : std::as_const(texts))
        *text = released(*text, outlet, set, original).text;
    return unit;
}

Response Gate::released(Response response, Outlet outlet, const QString& set) const
{
    const Clearance given = clearance(outlet, set);
    if (given == Clearance::Withheld)
        response.steps.clear();
    if (given == Clearance::AsItIs)
        return response;
    for (Step& step : response.steps) {
        step.text = m_names.masked(step.text);
        step.reasoning = m_names.masked(step.reasoning);
        step.detail = maskedValue(step.detail, m_names).toObject();
    }
    return response;
}

Conversation Gate::released(Conversation conversation, Outlet outlet) const
{
    const Clearance given = clearance(outlet, conversation.set);
    if (given == Clearance::Withheld) {
        Conversation outline{.set = conversation.set};
        for (const Speaker& speaker : std::as_const(conversation.speakers))
            outline.speakers.append(
                {.name = releasedSpeaker(speaker.name, outlet, conversation.set)});
        return outline;
    }
    if (given == Clearance::AsItIs || m_names.isEmpty())
        return conversation;
    const auto mask = [&](const QList<QString*>& texts, Fields& fields) {
        for (QString* text : texts)
            *text = m_names.masked(*text);
        for (const Fields original = std::exchange(fields, {});
             const auto& [name, value] : original.asKeyValueRange())
            fields.insert(m_names.masked(name), m_names.masked(value));
    };
    mask({&conversation.set, &conversation.id, &conversation.title}, conversation.fields);
    for (Speaker& speaker : conversation.speakers)
        mask({&speaker.name, &speaker.model}, speaker.fields);
    for (Turn& turn : conversation.turns)
        mask({&turn.text}, turn.fields);
    return conversation;
}

Chat Gate::released(Chat chat, const QString& set) const
{
    // A model on this computer gets the same words as one elsewhere, so that their results compare.
    chat.system = released(chat.system, Outlet::LocalServer, set).text;
    for (Message& message : chat.messages)
        message.text = released(message.text, Outlet::LocalServer, set).text;
    return chat;
}

void Gate::replaceConversationIds(const QList<Column>& columns, Report::Row& row) const
{
    const qsizetype heading = std::ranges::find(columns, "heading", &Column::key) - columns.begin();
    for (qsizetype column = 0; column < row.size(); ++column) {
        const QString id = row.at(column).toString();
        if (id.isEmpty() || !QStringList{"conversation", "item"}.contains(columns.at(column).key))
            continue;
        const QString alias = "c-" + digestOf({m_salt, id}).left(8);
        row[column] = alias;
        if (heading < row.size())
            row[heading] = row.at(heading).toString().replace(
                QRegularExpression("(^| · )" + QRegularExpression::escape(id) + "(?=,| ·|，|$)"),
                "\\1" + alias);
    }
}

Replacements Gate::releaseRows(Report& report, Outlet outlet, bool leavesMarks) const
{
    Replacements marks;
    const qsizetype setColumn =
        std::ranges::find(report.columns, "set", &Column::key) - report.columns.begin();
    const bool hasSets = setColumn < report.columns.size();
    for (Report::Row& row : report.rows) {
        // A row that does not say where it is from gets the care that the most private source
        // needs.
        const QString own = row.value(setColumn).toString();
        QStringList sets = !hasSets               ? (report.sets.isEmpty() ? m_sets : report.sets)
                           : m_sets.contains(own) ? QStringList{own}
                                                  : own.split('+');
        Clearance given = sets.isEmpty() ? clearance(outlet, {}) : Clearance::AsItIs;
        for (const QString& set : std::as_const(sets))
            given = std::max(given, clearance(outlet, set));
        if (given == Clearance::AsItIs && (hasSets || !report.sets.isEmpty()))
            continue;
        if (given == Clearance::Withheld
            && std::ranges::find_first_of(sets, m_conversationSets) != sets.end())
            replaceConversationIds(report.columns, row);
        for (qsizetype column = 0; column < row.size(); ++column) {
            if (given == Clearance::Withheld && report.columns.at(column).quotesText
                && !row.at(column).isNull() && !roleNamed(row.at(column).toString())) {
                // One text has one mark, so that a chart still groups its rows by it.
                const QString text = row.at(column).toString();
                const QString mark = !text.isEmpty() && marks.contains(text)
                                         ? marks.value(text)
                                         : Tr::tr("(private text %1)").arg(marks.size() + 1);
                marks.insert(text, mark);
                row[column] = leavesMarks ? QJsonValue(mark) : QJsonValue();
            } else if (!m_names.isEmpty()) {
                row[column] = maskedValue(row.at(column), m_names);
            }
        }
    }
    return marks;
}

Report Gate::released(Report report, Outlet outlet) const
{
    return released(Analysis{.report = std::move(report)}, outlet).report;
}

Analysis Gate::released(Analysis analysis, Outlet outlet) const
{
    if (outlet == Outlet::Screen)
        return analysis;
    Report& report = analysis.report;
    const Replacements marks =
        releaseRows(report, outlet, analysis.chart.kind != Chart::Kind::None);
    for (QString* text : {&report.title, &analysis.finding, &analysis.chart.legend})
        *text = m_names.masked(withTextsReplaced(*text, marks));
    for (QStringList* texts : {&report.notes, &analysis.warnings}) {
        for (QString& text : *texts)
            text = m_names.masked(withTextsReplaced(text, marks));
    }
    for (Column& column : report.columns) {
        column.key = m_names.masked(column.key);
        column.title = m_names.masked(column.title);
        for (QString& label : column.valueLabels)
            label = m_names.masked(label);
    }
    if (!marks.isEmpty())
        report.notes << Tr::tr(
            "The texts of private sets are left out. Mark a set public to include them.");
    return analysis;
}

QStringList Gate::setsToAskAbout(const QStringList& sets, const QList<Endpoint>& endpoints) const
{
    QStringList asked = sets;
    asked.removeDuplicates();
    asked.removeIf([&](const QString& set) {
        return std::ranges::none_of(endpoints, [&](const Endpoint& endpoint) {
            return clearance(outletOf(endpoint), set) == Clearance::IfAllowed;
        });
    });
    return asked;
}

void Gate::requireAllowed(const QStringList& sets, const QList<Endpoint>& endpoints,
                          const Access& access) const
{
    QStringList lacking = setsToAskAbout(sets, endpoints);
    lacking.removeIf([&](const QString& set) {
        return access.allowsAllPrivate || access.privateSets.contains(set);
    });
    if (lacking.isEmpty())
        return;
    const Endpoint remote = *std::ranges::find(endpoints, Outlet::RemoteServer, outletOf);
    throw Error(Tr::tr("Nothing was sent. This would send private text (%1) to %2, which is not "
                       "this computer. To allow that, add --send, or mark the set public.")
                    .arg(privateSetsText(lacking), QUrl(remote.url).host()));
}

Outlet outletOf(const Endpoint& endpoint)
{
    const QString host = QUrl(endpoint.url.trimmed()).host();
    return host == "localhost" || QHostAddress(host).isLoopback() ? Outlet::LocalServer
                                                                  : Outlet::RemoteServer;
}

Outlet outletOfStyle(const QString& style)
{
    if (style == "table")
        return Outlet::Screen;
    return QStringList{"html", "latex", "tex"}.contains(style.toLower()) ? Outlet::Publication
                                                                         : Outlet::DataFile;
}

QString privateSetsText(QStringList sets)
{
    std::ranges::replace(sets, QString(), Tr::tr("participants’ episodes"));
    return joinedList(sets);
}

QJsonValue withSpansInMasked(const QJsonValue& value, const MaskedText& text)
{
    return withSpansMoved(value,
                          [&](int place, bool isEnd) { return text.placeInMasked(place, isEnd); });
}

QJsonValue withSpansInOriginal(const QJsonValue& value, const MaskedText& text)
{
    return withSpansMoved(
        value, [&](int place, bool isEnd) { return text.placeInOriginal(place, isEnd); });
}

} // namespace undertone
