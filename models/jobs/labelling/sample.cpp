#include "jobs/labelling/sample.h"

#include "analysis/reports.h"
#include "analysis/scores.h"
#include "domain/conversation/exchanges.h"
#include "domain/error.h"
#include "domain/labelling/strata.h"
#include "domain/labelling/units.h"
#include "domain/text.h"
#include "jobs/labelling/queueing.h"
#include "jobs/labelling/sequential.h"
#include "store/conversations.h"
#include "store/conversationsearch.h"
#include "store/items.h"
#include "store/labelling/cases.h"
#include "store/labelling/codebooks.h"
#include "store/labelling/labels.h"
#include "store/labelling/rounds.h"
#include "store/labelling/unitrows.h"
#include "store/responses.h"

#include <QSet>

namespace undertone {

namespace {

struct Candidate
{
    QString name{}; ///< The same in any study that holds it.
    QString set{};
    QString stratum{};
    qint64 item = 0;
    qint64 response = 0;
    QList<int> turns{};
    QStringList erring{};
    std::optional<Unit> unit{}; ///< Where the candidate is one turn or one whole conversation.
};

QString contentOf(const Unit& unit)
{
    // Real people can say the same words in the same place twice, and both count.
    if (unit.conversation != 0 && unit.response == 0)
        return unit.key;
    QStringList parts{unit.text.simplified(), unit.target};
    for (const Utterance& said : unit.context)
        parts << said.text;
    return digestOf(parts);
}

/// For each item, the models that got it wrong, if they are at least half of those that answered.
QHash<qint64, QStringList> erringModels(Database& db, const Filter& filter)
{
    QHash<qint64, QMap<QString, QList<double>>> scores;
    for (const ResponseRow& row : responseRows(db, filter)) {
        if (row.chance && row.result.score && row.origin != Origin::Person
            && (row.origin != Origin::Baseline || !filter.models.isEmpty()))
            scores[row.itemRow][row.ofRun->model].append(*row.result.score);
    }
    QHash<qint64, QStringList> erring;
    for (const auto& [item, models] : scores.asKeyValueRange()) {
        if (2
                * std::ranges::count_if(
                    models, [](const QList<double>& repeats) { return meanOf(repeats) < 50; })
            >= models.size())
            erring.insert(item, models.keys());
    }
    return erring;
}

QList<Candidate> itemCandidates(Database& db, const SampleRequest& request, bool forReview)
{
    const QHash<qint64, QStringList> erring =
        request.errors ? erringModels(db, request.filter) : QHash<qint64, QStringList>();
    QList<Candidate> candidates;
    QSet<QString> texts;
    for (const Item& item : findItems(db, request.filter)) {
        const QString content = contentOf(unitsOfItem(item, forReview).first());
        if (item.kind == Kind::Persona || (request.errors && !erring.contains(item.row))
            || texts.contains(content))
            continue;
        texts.insert(content);
        const QMap<QString, QString> fields{{"set", item.set},
                                            {"language", item.language},
                                            {"dimension", item.dimension},
                                            {"branch", item.branch}};
        candidates.append(
            {.name = content,
             .set = item.set,
             .stratum = fields.value(request.strata, item.metadata[request.strata].toString()),
             .item = item.row,
             .erring = erring.value(item.row)});
    }
    return candidates;
}

QList<Candidate> turnCandidates(Database& db, const SampleRequest& request)
{
    Filter filter = request.filter;
    filter.kind = keyOf(Kind::Persona);
    QList<Candidate> candidates;
    const bool isOfImported = !filter.speaker.isEmpty() || request.filter.kind == conversationKind;
    for (const ResponseRow& row : isOfImported ? QList<ResponseRow>() : responseRows(db, filter)) {
        if (request.errors && row.origin == Origin::Person)
            continue;
        const QMap<QString, QString> fields{{"set", row.ofItem->set},
                                            {"language", row.ofItem->language},
                                            {"need", row.ofItem->need},
                                            {"temperament", row.ofItem->temperament},
                                            {"model", row.ofRun->model}};
        Candidate candidate{
            .name =
                digestOf({row.ofItem->set, row.ofItem->id, row.ofItem->language, row.ofRun->model,
                          row.ofRun->simulator, row.ofRun->prompt, QString::number(row.repeat)}),
            .set = row.ofItem->set,
            .stratum = fields.value(request.strata),
            .item = row.itemRow,
            .response = row.row,
            .erring = request.errors ? QStringList{row.ofRun->model} : QStringList()};
        const QList<double>& curve = row.result.curve;
        const qsizetype turns = curve.size();
        for (int turn = 1; turn <= turns; ++turn) {
            if (!request.errors
                || (turn > 1 && turn <= curve.size() && curve.at(turn - 1) < curve.at(turn - 2)))
                candidate.turns.append(turn);
        }
        if (request.cases == CaseKind::Conversations && !candidate.turns.isEmpty())
            candidate.unit = unitOn(db, conversationOfResponse(db, row.row), 0);
        if (!candidate.turns.isEmpty())
            candidates.append(candidate);
    }
    return candidates;
}

/// A candidate for each imported turn that fits the filter, or for each conversation.
QList<Candidate> importedCandidates(Database& db, const SampleRequest& request)
{
    QList<Candidate> candidates;
    for (const ConversationRow& row :
         request.errors ? QList<ConversationRow>() : conversationRows(db, request.filter)) {
        const Conversation conversation = loadConversation(db, row.row);
        Fields shared = row.fields;
        shared.insert({{"set", row.set}, {"language", row.language}, {"conversation", row.id}});
        const QList<qint64> rows = matchingTurns(db, row.row, request.filter);
        const QSet<qint64> fitting(rows.begin(), rows.end());
        for (const Unit& unit : request.cases == CaseKind::Turns
                                    ? unitsOfTurns(conversation)
                                    : QList{unitOfConversation(conversation)}) {
            Fields fields = shared;
            if (unit.turnRow != 0) {
                const Turn& turn = conversation.turns.at(unit.place);
                fields.insert(conversation.speakerOf(turn).fields);
                fields.insert(turn.fields);
                fields.insert(
                    {{"speaker", unit.speaker}, {"model", conversation.speakerOf(turn).model}});
            }
            if (unit.turnRow == 0 || fitting.contains(unit.turnRow))
                candidates.append({.name = unit.key,
                                   .set = row.set,
                                   .stratum = fields.value(request.strata),
                                   .unit = unit});
        }
    }
    return candidates;
}

QList<Candidate> inDrawingOrder(const QList<Candidate>& candidates, const SampleRequest& request)
{
    Strata<Candidate> strata;
    for (const Candidate& candidate : candidates)
        strata[candidate.stratum].insert(digestOf({QString::number(request.seed), candidate.name}),
                                         candidate);
    return stratifiedOrder(strata, request.equalStrata);
}

struct Taken
{
    QSet<QString> contents{};
    QSet<qint64> conversations{};
    QSet<qint64> items{};    ///< In any version.
    QSet<qint64> clusters{}; ///< Of the rounds of the other kind.
    QSet<qint64> imported{}; ///< The conversations of those rounds.
    QSet<qint64> coded{}; ///< For a sequential round: the conversations that have any case taken.
};

Taken takenFor(Database& db, const Round& round, const SampleRequest& request,
               const QHash<qint64, qint64>& clusters)
{
    Taken taken;
    for (const Round& other : loadRounds(db)) {
        for (const CaseRow& row : caseRows(db, other.row)) {
            if (other.isPractice() != round.isPractice()) {
                if (row.conversation != 0 && row.itemRow == 0)
                    taken.imported.insert(row.conversation);
                else
                    taken.clusters.insert(clusters.value(row.itemRow));
            } else if (other.row == round.row || request.fresh) {
                const bool isImported = row.conversation != 0 && row.response == 0;
                if (isImported && round.rules.sequential)
                    taken.coded.insert(row.conversation);
                taken.contents.insert(isImported ? row.key : contentOf(loadUnit(db, row.unit)));
                taken.conversations.insert(row.response);
                for (const Item& version :
                     row.response == 0 && !isImported
                         ? itemVersions(db,
                                        {.set = row.set, .id = row.item, .language = row.language})
                         : QList<Item>())
                    taken.items.insert(version.row);
            }
        }
    }
    taken.conversations.remove(0);
    return taken;
}

/// The candidate's units to try, in a seeded order.
QList<Unit> unitsOf(Database& db, Candidate candidate, int seed, bool forReview)
{
    if (candidate.unit)
        return {*candidate.unit};
    if (candidate.response == 0)
        return unitsOfItem(loadItem(db, candidate.item), forReview);
    QRandomGenerator random = seededBy({QString::number(seed), candidate.name});
    shuffle(candidate.turns, random);
    const QList<Unit> all = turnUnitsOf(db, conversationOfResponse(db, candidate.response));
    QList<Unit> units;
    for (const int turn : std::as_const(candidate.turns))
        std::ranges::copy_if(all, std::back_inserter(units),
                             [&](const Unit& unit) { return unit.turn == turn && !unit.isReply; });
    return units;
}

} // namespace

QStringList caseKindKeys()
{
    return {"items", "turns", "conversations"};
}

CaseKind casesFromKey(const QString& key)
{
    return static_cast<CaseKind>(std::max<qsizetype>(caseKindKeys().indexOf(key), 0));
}

QStringList strataKeys()
{
    return {"set",         "language", "dimension", "branch",      "need",
            "temperament", "model",    "speaker",   "conversation"};
}

bool impliesTurns(Database& db, const Filter& filter)
{
    return !filter.simulator.isEmpty() || !filter.speaker.isEmpty()
           || std::ranges::all_of(itemRows(db, filter),
                                  [](const ItemRow& row) { return row.kind == Kind::Persona; });
}

void takeRules(Database& db, Round& round, const SampleRequest& request)
{
    if (!request.rules)
        return;
    if (request.rules->sequential.has_value() != round.rules.sequential.has_value()
        && !queuedUnits(db, round.row).isEmpty())
        throw Error(Tr::tr("A round holds either single cases or conversations that are coded turn "
                           "by turn, and “%1” has the other kind. Make a new round.")
                        .arg(round.name));
    // Otherwise one round would mix labels that were given under different conditions.
    if (request.rules->withSound != round.rules.withSound
        && !ratersOfRound(db, round.row).isEmpty())
        throw Error(Tr::tr("Raters have begun “%1”, so it cannot gain or lose its sound. Make a "
                           "new round, and compare the two.")
                        .arg(round.name));
    round.rules = *request.rules;
    checkRules(db, round, request.filter.sets);
}

QString sampledText(const Sampled& sampled)
{
    const QString count =
        sampled.isSequential
            ? Tr::tr("Drew %Ln conversation(s), to be coded turn by turn.", nullptr, sampled.added)
            : Tr::tr("Drew %Ln case(s).", nullptr, sampled.added);
    return QStringList(QStringList{count} + sampled.notes).join(' ');
}

Sampled drawSample(Database& db, Round round, SampleRequest request)
{
    Transaction transaction(db);
    takeRules(db, round, request);
    const bool isSequential = round.rules.sequential.has_value();
    if (isSequential) {
        request.cases = CaseKind::Conversations;
        request.filter.kind = conversationKind;
    }
    checkFilter(db, request.filter);
    const bool forReview = loadCodebook(db, round.codebook).showsKey;
    const QHash<qint64, qint64> clusters = itemClusters(db);
    Taken taken = takenFor(db, round, request, clusters);
    QList<Candidate> candidates =
        request.cases == CaseKind::Items
            ? itemCandidates(db, request, forReview)
            : turnCandidates(db, request) + importedCandidates(db, request);
    if (!request.strata.isEmpty() && !candidates.isEmpty()
        && std::ranges::all_of(candidates, &QString::isEmpty, &Candidate::stratum))
        throw Error(Tr::tr("These cases have no “%1” to stratify by.").arg(request.strata));
    const auto apart = static_cast<int>(candidates.removeIf([&](const Candidate& candidate) {
        return candidate.item == 0
                   ? taken.imported.contains(candidate.unit.value_or(Unit()).conversation)
                   : taken.clusters.contains(clusters.value(candidate.item));
    }));
    candidates.removeIf([&](const Candidate& candidate) {
        if (candidate.item == 0)
            return taken.contents.contains(candidate.name)
                   || taken.coded.contains(candidate.unit.value_or(Unit()).conversation);
        return candidate.response == 0 ? taken.items.contains(candidate.item)
                                       : taken.conversations.contains(candidate.response);
    });

    Draw draw{.turns = request.cases == CaseKind::Turns,
              .conversations = request.cases == CaseKind::Conversations,
              .imported = std::ranges::count(candidates, 0, &Candidate::item) > 0,
              .pool = static_cast<int>(candidates.size()),
              .seed = request.seed,
              .strata = request.strata,
              .equalStrata = request.equalStrata};
    QList<Unit> units;
    int leaking = 0;
    for (const Candidate& candidate : inDrawingOrder(candidates, request)) {
        if (request.size > 0 && units.size() >= request.size)
            break;
        for (const Unit& unit : unitsOf(db, candidate, request.seed, forReview)) {
            leaking += leaksScaffolding(unit) ? 1 : 0;
            if (leaksScaffolding(unit) || taken.contents.contains(contentOf(unit)))
                continue;
            taken.contents.insert(contentOf(unit));
            units.append(unit);
            draw.sets << candidate.set;
            draw.errorsOf += candidate.erring;
            // A conversation gives one turn, and an item under review all of its questions.
            if (candidate.response != 0)
                break;
        }
    }
    Sampled sampled{.isSequential = isSequential};
    if (apart > 0)
        sampled.notes << Tr::tr(
            "Practice and main rounds share no persona or story, which ruled out %Ln candidate(s).",
            nullptr, apart);
    if (leaking > 0)
        sampled.notes << Tr::tr("Passed over %Ln turn(s) in which the simulator’s scaffolding "
                                "leaks into what was said.",
                                nullptr, leaking);
    if (units.isEmpty())
        throw Error(QStringList(QStringList{Tr::tr("No case is left to draw with these filters.")}
                                + sampled.notes)
                        .join(' '));
    if (units.size() < request.size)
        sampled.notes << Tr::tr("Only %L1 of the %L2 cases asked for were there to draw.")
                             .arg(units.size())
                             .arg(request.size);
    for (const Unit& whole : isSequential ? units : QList<Unit>())
        sampled.added += queueConversation(db, round, whole.conversation) > 0 ? 1 : 0;
    if (!isSequential)
        sampled.added = static_cast<int>(queueUnits(db, round.row, units).added.size());
    draw.drawn = sampled.added;
    draw.sets.removeDuplicates();
    draw.errorsOf.removeDuplicates();
    round.draws.append(draw);
    if (request.contextTurns)
        round.contextTurns = request.contextTurns;
    updateRound(db, round);
    if (isSequential && round.draws.size() > 1)
        refillSequentialRounds(db);
    transaction.commit();
    return sampled;
}

QString freeRoundName(Database& db, bool practice)
{
    const QList<Round> rounds = loadAllRounds(db);
    for (int number = 1;; ++number) {
        if (QString name = (practice ? Tr::tr("Practice %1") : Tr::tr("Round %1")).arg(number);
            std::ranges::count(rounds, name, &Round::name) == 0)
            return name;
    }
}

} // namespace undertone
