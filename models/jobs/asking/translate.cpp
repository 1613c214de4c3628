#include "jobs/asking/translate.h"

#include "analysis/reports.h"
#include "domain/error.h"
#include "domain/text.h"
#include "jobs/asking/runplan.h"
#include "store/conversations.h"
#include "store/conversationsearch.h"
#include "store/items.h"
#include "store/people/participants.h"
#include "store/responses.h"

namespace undertone {

namespace {

/// An item, a simulated conversation with its persona, or an imported conversation.
struct Original
{
    Item item{}; ///< For an imported conversation, only its set, id and language.
    qint64 conversation = 0;
    QString model{};
    QString simulator{};
};

QList<Original> originalsWithin(Database& db, Filter filter, const QList<qint64>& chosen)
{
    QList<Original> originals;
    if (chosen.isEmpty() && filter.models.isEmpty() && filter.simulator.isEmpty()) {
        for (const Item& item : findItems(db, filter))
            originals.append({.item = item});
    }
    for (const ConversationRow& row : conversationRows(db, filter))
        originals.append({.item = {.set = row.set, .id = row.id, .language = row.language},
                          .conversation = row.row});
    QSet<qint64> talkedTo;
    if (filter.kind.isEmpty() || filter.kind == keyOf(Kind::Persona)) {
        filter.kind = keyOf(Kind::Persona);
        for (const ResponseRow& row : responseRows(db, filter)) {
            originals.append({.item = loadItem(db, row.itemRow),
                              .conversation = conversationOfResponse(db, row.row),
                              .model = row.ofRun->model,
                              .simulator = row.ofRun->simulator});
            talkedTo << row.itemRow;
        }
    }
    originals.removeIf([&](const Original& one) {
        return one.simulator.isEmpty() && talkedTo.contains(one.item.row)
                   ? true
                   : !chosen.isEmpty() && !chosen.contains(one.conversation);
    });
    return originals;
}

QList<Passage> passagesIn(Database& db, const Original& original)
{
    QList<Passage> passages;
    for (const QString& text : passagesOf(original.item))
        passages.append({.item = original.item.row, .text = text});
    for (const QString& text : original.conversation == 0
                                   ? QStringList()
                                   : passagesOf(loadConversation(db, original.conversation)))
        passages.append({.conversation = original.conversation, .text = text});
    passages.removeIf([](const Passage& passage) { return passage.text.trimmed().isEmpty(); });
    return passages;
}

/// A task for each passage.
class TranslationTasks : public Tasks
{
public:
    TranslationTasks(Database& db, const TranslationPlan& plan, const TranslationRequest& request)
        : m_db(db)
        , m_plan(plan)
        , m_request(request)
    {
    }

    int count() const override { return static_cast<int>(m_plan.requests.size()); }
    std::optional<Request> next(int task) override { return m_plan.requests.at(task); }
    void take(int task, const Step& reply) override
    {
        if (const QString text =
                QString(reply.text).remove("<to_translate>").remove("</to_translate>").trimmed();
            reply.outcome == Outcome::Answered && !text.isEmpty())
            m_texts.insert(task, text);
    }
    void store(const QList<int>& tasks) override
    {
        Transaction transaction(m_db);
        for (const int task : tasks) {
            if (m_texts.contains(task))
                storeTranslation(m_db, m_plan.passages.at(task), m_request.language,
                                 m_request.llm.model.trimmed(), m_texts.value(task));
        }
        transaction.commit();
    }
    std::optional<Outcome> outcome(int task) const override
    {
        return m_texts.contains(task) ? Outcome::Answered : Outcome::Failed;
    }

private:
    Database& m_db;
    const TranslationPlan& m_plan;
    const TranslationRequest& m_request;
    QHash<int, QString> m_texts;
};

} // namespace

QStringList TranslationPlan::sets() const
{
    QStringList names;
    std::ranges::transform(requests, std::back_inserter(names), &Request::set);
    names.removeDuplicates();
    return names;
}

QString firstPromptText(Database& db, const TranslationPlan& plan)
{
    const Request first = plan.requests.value(0);
    return Gate(db).released(first.chat, first.set).messages.value(0).text;
}

QString TranslationPlan::summary() const
{
    return passages.isEmpty() ? Tr::tr("There is nothing left to translate into this language.")
                              : Tr::tr("%Ln passage(s) to translate, in one request each.", nullptr,
                                       static_cast<int>(passages.size()));
}

QString Translated::summary() const
{
    return Tr::tr("Translated %Ln passage(s).", nullptr, stored)
           + (left == 0 ? QString()
                        : QString(' '
                                  + Tr::tr("Ask again for the %L1 that failed, were cut off or "
                                           "were not reached.")
                                        .arg(left)));
}

TranslationPlan planTranslation(Database& db, const TranslationRequest& request)
{
    checkFilter(db, request.filter);
    QList<Original> originals = originalsWithin(db, request.filter, request.conversations);
    originals.removeIf([&](const Original& one) { return one.item.language == request.language; });
    const QString prompt = resourceText("prompts/translate.txt").trimmed();
    TranslationPlan plan;
    QSet<std::pair<std::pair<qint64, qint64>, QString>> planned;
    for (const Original& original :
         request.limit > 0 ? originals.mid(0, request.limit) : originals) {
        const Translation known =
            loadTranslation(db, original.item.row, {original.conversation}, request.language);
        for (const Passage& passage : passagesIn(db, original)) {
            const std::pair key(std::pair(passage.item, passage.conversation), passage.text);
            if (!known.of(passage.text).isEmpty() || planned.contains(key))
                continue;
            planned << key;
            // An option or a question is too short to be translated well alone.
            const bool withStory = passage.item != 0 && original.item.kind != Kind::Persona
                                   && passage.text != original.item.text;
            plan.passages << passage;
            const QString text = fillTemplate(
                prompt,
                {{"language", request.language == "zh" ? "Simplified Chinese" : "English"},
                 {"context", withStory
                                 ? QString("It belongs to this text, which is only for context:\n"
                                           + original.item.text + "\n\n")
                                 : QString()},
                 {"text", passage.text}});
            plan.requests.append(
                {.chat = {.messages = {{.text = text}}}, .set = original.item.set});
        }
    }
    return plan;
}

Translated translateContents(Database& db, const TranslationRequest& request, const Access& access,
                             const Progress& progress)
{
    db.requireWritable();
    const Llm llm = checkedLlm(request.llm);
    const TranslationPlan plan = planTranslation(db, request);
    const Gate gate(db);
    gate.requireAllowed(plan.sets(), {llm.endpoint}, access);
    TranslationTasks tasks(db, plan, request);
    const RunStatus status =
        runTasks(tasks, gate, {.llm = llm, .keys = access.keys, .client = request.client},
                 observerOf(progress));
    const int stored = status.outcomes.value(Outcome::Answered);
    return {.stored = stored, .left = status.total - stored};
}

Report translationsReport(Database& db, const Filter& filter)
{
    Report report{.title = Tr::tr("Machine translations"),
                  .columns = {textColumn("set", Tr::tr("Set")), textColumn("item", Tr::tr("Item")),
                              textColumn("model", Tr::tr("Respondent")), dataColumn("simulator"),
                              dataColumn("into"), textColumn("translator", Tr::tr("Translator")),
                              quoting(textColumn("original", Tr::tr("Original"))),
                              quoting(textColumn("translation", Tr::tr("Translation")))}};
    QSet<qint64> listed;
    for (const Original& original : originalsWithin(db, filter, {})) {
        const Translation translation =
            loadTranslation(db, original.item.row, {original.conversation});
        for (const Passage& passage :
             translation.passages.isEmpty() ? QList<Passage>() : passagesIn(db, original)) {
            const Original about = passage.conversation == 0 ? Original() : original;
            if (const QString text = translation.of(passage.text);
                !text.isEmpty() && (passage.conversation != 0 || !listed.contains(passage.item)))
                report.rows.append({original.item.set, original.item.id, orNull(about.model),
                                    orNull(about.simulator), translation.language,
                                    translation.translator, passage.text, text});
        }
        listed << original.item.row;
    }
    return report;
}

} // namespace undertone
