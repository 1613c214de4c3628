#include "jobs/asking/judgeplan.h"

#include "analysis/reports.h"
#include "domain/error.h"
#include "domain/labelling/units.h"
#include "domain/text.h"
#include "jobs/asking/portraitplan.h"
#include "jobs/asking/runplan.h"
#include "jobs/labelling/queueing.h"
#include "store/conversations.h"
#include "store/conversationsearch.h"
#include "store/items.h"
#include "store/labelling/calls.h"
#include "store/labelling/labels.h"
#include "store/labelling/raters.h"
#include "store/labelling/rounds.h"
#include "store/labelling/unitrows.h"
#include "store/responses.h"

namespace undertone {

namespace {

QList<ResponseRow> judgeableResponses(Database& db, Filter filter, Kind kind, int limit)
{
    filter.kind = keyOf(kind);
    QList<ResponseRow> rows = responseRows(db, filter);
    rows.removeIf([](const ResponseRow& row) { return hasNoScore(row.result.outcome); });
    std::ranges::stable_sort(rows, {}, &ResponseRow::itemRow);
    QHash<QString, QSet<QString>> taken;
    rows.removeIf([&](const ResponseRow& row) {
        QSet<QString>& items = taken[row.ofItem->set + '\n' + row.ofItem->language];
        if (limit == 0 || items.size() < limit)
            items.insert(row.ofItem->id);
        return !items.contains(row.ofItem->id);
    });
    return rows;
}

/// Each pair in its two orders. Replies meet those of the same repeat.
QList<std::array<ReplyPair, 2>> pairsWithin(Database& db, const JudgeRequest& request,
                                            int& truncated)
{
    QList<ResponseRow> rows = judgeableResponses(db, request.filter, Kind::Open, request.limit);
    truncated = static_cast<int>(rows.removeIf(
        [](const ResponseRow& row) { return row.result.outcome == Outcome::Truncated; }));
    QList<Response> responses;
    for (const ResponseRow& row : std::as_const(rows))
        responses << loadResponse(db, row.row);
    QList<std::array<ReplyPair, 2>> pairs;
    for (qsizetype a = 0; a < rows.size(); ++a) {
        const Item item = loadItem(db, rows.at(a).itemRow);
        const auto ordered = [&](const Response& first, const Response& second) {
            return ReplyPair{.item = item,
                             .unit = unitOfPair(item, first, second),
                             .first = first.steps.value(0).text,
                             .second = second.steps.value(0).text};
        };
        for (qsizetype b = a + 1; b < rows.size() && rows.at(b).itemRow == item.row; ++b) {
            if (rows.at(a).respondent != rows.at(b).respondent
                && rows.at(a).repeat == rows.at(b).repeat)
                pairs.append({ordered(responses.at(a), responses.at(b)),
                              ordered(responses.at(b), responses.at(a))});
        }
    }
    if (pairs.isEmpty())
        throw Error(Tr::tr(
            "No two respondents have a whole reply to the same open item within these "
            "filters. Run two models, or a model and the “polite” baseline, on open items."));
    return pairs;
}

QList<SupportedConversation> supportedWithin(Database& db, const JudgeRequest& request)
{
    QList<SupportedConversation> all;
    for (const ResponseRow& row :
         request.filter.speaker.isEmpty()
             ? judgeableResponses(db, request.filter, Kind::Persona, request.limit)
             : QList<ResponseRow>()) {
        if (const qint64 conversation = conversationOfResponse(db, row.row))
            all.append({.conversation = loadConversation(db, conversation),
                        .persona = loadItem(db, row.itemRow),
                        .supporters = {1},
                        .respondent = row.ofRun->model,
                        .setting = {row.ofItem->set, row.ofItem->language, row.ofRun->simulator,
                                    row.ofRun->prompt},
                        .finalEmotion = row.result.score});
    }
    QHash<QStringList, int> taken;
    for (const ConversationRow& row : conversationRows(db, request.filter)) {
        SupportedConversation own{.conversation = loadConversation(db, row.row),
                                  .setting = {row.set, row.language}};
        for (int place = 0; place < own.conversation.speakers.size(); ++place) {
            const Speaker& speaker = own.conversation.speakers.at(place);
            if (request.filter.speaker.isEmpty() ? speaker.givesReplies()
                                                 : speaker.name == request.filter.speaker) {
                own.supporters << place;
                own.respondent = speaker.model.isEmpty() ? speaker.name : speaker.model;
            }
        }
        if (!own.supporters.isEmpty()
            && (request.limit == 0 || ++taken[own.setting] <= request.limit))
            all << own;
    }
    if (all.isEmpty())
        throw Error(
            Tr::tr("There are no finished conversations with a supporter within these filters. Run "
                   "a model on "
                   "personas, or import some, and name a person who supports with --speaker."));
    return all;
}

QList<Inquiry> inquiriesOn(const SupportedConversation& supported, const QString& pass)
{
    const Conversation& conversation = supported.conversation;
    QList<Inquiry> inquiries;
    if (pass == strategiesPass) {
        for (const Unit& unit : unitsOfTurns(conversation, supported.persona)) {
            if (supported.supporters.contains(conversation.turns.at(unit.place).speaker))
                inquiries << passInquiry(pass, unit, 0,
                                         [unit](Database&) { return strategiesChat(unit); });
        }
        return inquiries;
    }
    for (const Unit unit = unitOfConversation(conversation, supported.persona);
         const int call : {0, 1}) {
        if (const std::optional<Chat> chat = relationshipChat(conversation, call))
            inquiries << passInquiry(pass, unit, call, [chat = *chat](Database&) { return chat; });
    }
    return inquiries;
}

/// The rater that this model is as a judge. Under other settings it is another judge, with a
/// suffix.
Rater judgeFor(Database& db, const Llm& llm)
{
    QStringList taken;
    for (const Rater& rater : loadRaters(db)) {
        if (!rater.config.contains("judge"))
            continue;
        if (identityOf(llmFromJson(rater.config["llm"].toObject())) == identityOf(llm))
            return rater;
        taken << rater.config["judge"].toString();
    }
    return judgeRater(freeName(llm.model.trimmed(), taken), toJson(llm));
}

/// Takes out the inquiries that have been answered.
void keepWhatIsLacking(Database& db, AssessmentPlan& plan, bool again)
{
    const auto outcomes = outcomesOfCalls(db, plan.round.row, plan.rater.row);
    plan.client.hasWorked = outcomes.values().count(Outcome::Failed) < outcomes.size();
    for (AssessmentPlan::Task& task : plan.tasks) {
        bool hasNewPortrait = false;
        task.inquiries.removeIf([&](const Inquiry& inquiry) {
            const Outcome outcome =
                outcomes.value({inquiry.unit.key, inquiry.position}, Outcome::Failed);
            const bool isLacking =
                outcome == Outcome::Failed
                || (again && (outcome == Outcome::Unparsed || outcome == Outcome::Truncated))
                || (hasNewPortrait && inquiry.position > 0);
            hasNewPortrait =
                hasNewPortrait
                || (isLacking && plan.round.pass == portraitsPass && inquiry.position == 0);
            return !isLacking;
        });
    }
    plan.tasks.removeIf([](const AssessmentPlan::Task& task) { return task.inquiries.isEmpty(); });
}

} // namespace

AssessmentPlan planJudging(Database& db, const JudgeRequest& request)
{
    db.requireWritable();
    Filter named = request.filter;
    named.judge.clear(); // This one may be new.
    checkFilter(db, named);

    AssessmentPlan plan{.round = findRoundOfPass(db, request.pass),
                        .rater = judgeFor(db, request.llm),
                        .llm = request.llm,
                        .client = request.client};
    plan.round.pass = request.pass;
    int truncated = 0;
    if (request.pass == pairwisePass) {
        for (const auto& orders : pairsWithin(db, request, truncated)) {
            AssessmentPlan::Task& task =
                plan.tasks.emplace_back(AssessmentPlan::Task{.set = orders.front().item.set});
            for (const ReplyPair& pair : orders)
                task.inquiries << passInquiry(pairwisePass, pair.unit, 0, [pair](Database&) {
                    return pairwiseChat(pair.item, pair.first, pair.second);
                });
        }
    } else if (request.pass == portraitsPass) {
        plan.tasks = portraitTasks(db, supportedWithin(db, request), plan.rater);
    } else {
        for (const SupportedConversation& supported : supportedWithin(db, request))
            plan.tasks.append({.set = supported.conversation.set,
                               .inquiries = inquiriesOn(supported, request.pass)});
    }
    keepWhatIsLacking(db, plan, request.again);

    int requests = 0;
    for (const AssessmentPlan::Task& task : std::as_const(plan.tasks))
        requests += static_cast<int>(task.inquiries.size());
    plan.summary =
        requests == 0
            ? Tr::tr("This judge has judged all of it already.")
            : Tr::tr("%1, in %Ln request(s).", nullptr, requests)
                  .arg(Tr::tr("%Ln judgment(s)", nullptr, static_cast<int>(plan.tasks.size())));
    if (truncated > 0)
        plan.summary += ' ' + truncatedRepliesText(truncated);
    return plan;
}

QList<ReplyPair> pairsForPerson(Database& db, const Filter& filter, const QString& person)
{
    db.requireWritable();
    checkFilter(db, filter);
    QSet<QString> own;
    QSet<QString> others;
    for (const Assessment& assessment : loadAssessments(db, pairwisePass))
        (assessment.origin == Origin::Person
                 && assessment.judge.compare(person, Qt::CaseInsensitive) == 0
             ? own
             : others)
            << assessment.unitKey;
    int truncated = 0;
    QList<std::array<ReplyPair, 2>> pairs = pairsWithin(db, {.filter = filter}, truncated);
    const auto isAmong = [](const QSet<QString>& keys) {
        return [&keys](const std::array<ReplyPair, 2>& orders) {
            return keys.contains(orders.front().unit.key) || keys.contains(orders.back().unit.key);
        };
    };
    QRandomGenerator random = seededBy({person});
    shuffle(pairs, random);
    pairs.removeIf(isAmong(own));
    std::ranges::stable_partition(pairs, isAmong(others));
    QList<ReplyPair> shown;
    for (const auto& orders : std::as_const(pairs))
        shown << orders.at(random.bounded(2));
    return shown;
}

void storeOwnVerdict(Database& db, const QString& person, const ReplyPair& pair,
                     const QString& winner, const QString& reason)
{
    Transaction transaction(db);
    const qint64 round = roundOfPass(db, pairwisePass).row;
    exchangeLabels(db,
                   {.unit = queueUnits(db, round, {pair.unit}).first,
                    .rater = peopleNamed(db, {person}).first().row,
                    .round = round},
                   {{"winner", winner}}, reason);
    transaction.commit();
}

int rereadJudgments(Database& db)
{
    Transaction transaction(db);
    int changed = 0;
    for (const QString& pass : {pairwisePass, strategiesPass, relationshipPass}) {
        QHash<qint64, QHash<qint64, Labels>> sheets;
        for (Call call : loadCalls(db, findRoundOfPass(db, pass).row)) {
            if (call.reply.outcome < Outcome::Unparsed)
                continue;
            if (!sheets.contains(call.owner.rater))
                sheets.insert(call.owner.rater, loadLabels(db, call.owner.round, call.owner.rater));
            const Labels stored = sheets[call.owner.rater].value(call.owner.unit);
            const auto judgment = judgmentInReply(
                pass, call.position, loadUnit(db, call.owner.unit, 0).text, call.reply.text);
            if (!judgment
                || std::ranges::all_of(judgment->labels.keys(), [&](const QString& variable) {
                       return stored.value(variable) == judgment->labels.value(variable);
                   }))
                continue;
            call.reply.outcome = Outcome::Answered;
            storeCall(db, call.owner, call.position, call.reply, true);
            exchangeLabels(db, call.owner, judgment->labels, judgment->reason);
            ++changed;
        }
    }
    transaction.commit();
    return changed;
}

} // namespace undertone
