#include "formats/resultstable.h"

#include "domain/choicetask.h"
#include "domain/reading.h"
#include "domain/task.h"
#include "domain/text.h"

#include <QFileInfo>

namespace undertone {

namespace {

/// The study's items by set and id, as fieldKey() spells it: R turns hidden-01 into hidden.01.
class ItemFinder
{
public:
    explicit ItemFinder(const Source& source) : m_source(source) {}

    QList<Item> all(const QString& set, const QString& id)
    {
        if (!m_sets.contains(set)) {
            QHash<QString, QList<Item>>& index = m_sets[set];
            for (const Item& item : m_source.itemsOf(set))
                index[fieldKey(item.id)] << item;
            if (index.isEmpty())
                throw Error(placed(m_source.file.path(), 0,
                                   Tr::tr("These answers need their items, and the study has no "
                                          "set “%1”. Import its items too.")
                                       .arg(set)));
        }
        QList<Item> items = m_sets[set].value(fieldKey(id));
        if (std::ranges::count(items, id, &Item::id) > 0)
            items.removeIf([&](const Item& item) { return item.id != id; });
        return items;
    }

    Item one(const QString& set, const QString& id, const QString& languageCell)
    {
        const QString language =
            languageCode(languageCell.isEmpty() ? m_source.options.language : languageCell);
        QList<Item> items = all(set, id);
        items.removeIf(
            [&](const Item& item) { return !language.isEmpty() && item.language != language; });
        if (items.isEmpty())
            throw BadRecord(Tr::tr("The set %1 has no item “%2” in this language.").arg(set, id));
        if (items.size() > 1)
            throw Error(placed(m_source.file.path(), 0,
                               Tr::tr("The item “%1” is in the study in several languages. Add a "
                                      "language column, or name the language with --language.")
                                   .arg(id)));
        return items.first();
    }

private:
    const Source& m_source;
    QHash<QString, QHash<QString, QList<Item>>> m_sets;
};

/// A cell holds a reply, an option's letter or text, or with commas, one for each question or
/// emotion.
Response responseInCell(const Item& item, const QString& cell)
{
    static const QRegularExpression comma(R"(\s*[,;，；、|]\s*)");
    if (item.kind == Kind::Persona || item.kind == Kind::Case)
        throw BadRecord(
            Tr::tr("The item “%1” is of a kind that takes no single answer.").arg(item.id));
    Response response{.presented = present(item)};
    const QStringList parts = item.questions.size() > 1 ? cell.split(comma) : QStringList{cell};
    if (item.questions.size() > 1 && parts.size() != item.questions.size() && !cell.isEmpty())
        throw BadRecord(Tr::tr("The item “%1” has %n question(s), so its answer needs as many "
                               "letters, with commas between them.",
                               nullptr, static_cast<int>(item.questions.size()))
                            .arg(item.id));
    for (qsizetype i = 0; i < std::max<qsizetype>(item.questions.size(), 1); ++i) {
        Step& step = response.steps.emplace_back(Step{.text = parts.value(i)});
        const QString plain = step.text.normalized(QString::NormalizationForm_KC).simplified();
        const QStringList options = item.questions.value(i).options;
        for (int option = 0; option < options.size() && item.kind == Kind::Choice; ++option) {
            if (plain.compare(optionLetter(option), Qt::CaseInsensitive) == 0
                || (plain.size() > 1
                    && fieldKey(plain)
                           == fieldKey(
                               options.at(option).normalized(QString::NormalizationForm_KC)))
                || plain == options.at(option))
                step.detail["choice"] = option;
        }
        if (item.kind == Kind::Choice && !step.detail.contains("choice") && plainNumber(plain))
            throw BadRecord(Tr::tr("The answer “%1” to “%2” is a number, which could count from 0 "
                                   "or from 1. Use letters, or the options’ texts.")
                                .arg(plain, item.id));
        if (const QJsonValue ratings = jsonValue('[' + cell.split(comma).join(',') + ']');
            item.kind == Kind::Intensity && ratings[0].isDouble())
            step.detail["ratings"] = ratings;
    }
    response.result = resultOf(item, response);
    return response;
}

/// A row of Undertone's own export, which has everything that was stored.
void addExportedResponse(Imported& imported, const Record& record, const TableColumns& columns,
                         const Item& item, int repeat)
{
    const auto cell = [&](const char* field) { return columns.cell(record, field); };
    const QJsonValue run = jsonValue(cell("run_details"));
    imported.run = {.key = cell("run_key"),
                    .respondent = {.name = cell("model"),
                                   .origin = knownOrigin(cell("origin")),
                                   .settings = run["settings"].toObject()},
                    .set = item.set,
                    .simulator = cell("simulator"),
                    .prompt = cell("prompt"),
                    .config = run["config"].toObject()};
    Response response{.key = cell("key"),
                      .repeat = repeat,
                      .presented = presentedFromJson(jsonValue(cell("presented")).toArray()),
                      .steps = stepsFromJson(jsonValue(cell("steps")).toArray())};
    const auto outcome =
        std::ranges::find(allOutcomes, cell("outcome"), [](Outcome one) { return keyOf(one); });
    if (outcome == allOutcomes.end() || response.steps.isEmpty() || response.key.isEmpty()
        || imported.run.key.isEmpty()
        || (item.kind == Kind::Choice && response.presented.size() != item.questions.size()))
        throw BadRecord(Tr::tr("The row has lost part of what Undertone exported. Remove the "
                               "column “steps” to import the answers alone."));
    response.result = Result{.outcome = *outcome,
                             .answer = cell("answer"),
                             .curve = curveFromJson(jsonValue(cell("curve")).toArray())};
    if (!cell("score").isEmpty())
        response.result->score = columns.number(record, "score");
    imported.answers.append({.item = item, .run = imported.run, .response = response});
}

HeaderTest resultsHeader(const ImportOptions& options)
{
    return [&options](const QStringList& cells) {
        const TableColumns columns(cells, resultColumnNames(), options);
        return columns.has("item") && columns.has("answer")
               && (columns.has("model")
                   || (!options.model.isEmpty() && !hasColumns({"text"})(cells)));
    };
}

} // namespace

TableColumns::Names resultColumnNames()
{
    return {{"item", {"item id", "id", "qid", "question id", "题号", "编号"}},
            {"model", {"respondent", "模型"}},
            {"answer", {"response", "reply", "prediction", "答案", "回答"}},
            {"language", {"lang", "语言"}},
            {"repeat", {"epoch", "重复"}},
            {"set", {"题集"}}};
}

bool isResultsTable(const QString& head, const ImportOptions& options)
{
    return findTableHeader(head, resultsHeader(options)).has_value();
}

Imported readResultsTable(const Source& source)
{
    const CsvHeader header =
        requireTableHeader(source, resultsHeader(source.options), "item, model, answer");
    TableColumns::Names names = resultColumnNames();
    for (const char* own : {"run", "outcome", "score", "simulator", "prompt", "origin", "key",
                            "run_key", "run_details", "curve", "presented", "steps"})
        names.emplace_back(own, QStringList());
    const TableColumns columns(header.names, names, source.options);
    if (!columns.has("set") && source.options.set.isEmpty())
        throw Error(placed(source.file.path(), 0,
                           Tr::tr("A table of results needs the set that it answers. Name it with "
                                  "--set, or in a set column.")));
    Imported imported;
    ItemFinder items(source);
    QHash<QStringList, int> repeats;
    imported.skipped = source.table.read(header, false, [&](const Record& record, int) {
        const auto cell = [&](const char* field) { return columns.cell(record, field); };
        const QString model = source.options.model.isEmpty() ? cell("model") : source.options.model;
        if (model.isEmpty() && cell("answer").isEmpty())
            return; // A template's row that was not filled in.
        if (model.isEmpty() || cell("item").isEmpty())
            throw BadRecord(
                Tr::tr("“%1” is missing or empty.").arg(model.isEmpty() ? "model" : "item"));
        const Item item = items.one(source.set(cell("set")), cell("item"), cell("language"));
        const double repeat = cell("repeat").isEmpty()
                                  ? ++repeats[{model, item.set, item.id, item.language}]
                                  : columns.number(record, "repeat");
        if (repeat < 1 || repeat > 1e6 || repeat != std::trunc(repeat))
            throw BadRecord(
                Tr::tr("A repeat counts from 1, so it cannot be “%1”.").arg(cell("repeat")));
        if (columns.has("steps")) {
            addExportedResponse(imported, record, columns, item, qRound(repeat));
            return;
        }
        Response response = responseInCell(item, cell("answer"));
        response.repeat = qRound(repeat);
        imported.setRun(item.set, model, {}, {});
        imported.addAnswer(item, response);
    });
    if (!columns.others().isEmpty())
        imported.notes
            << Tr::tr("These columns were passed over: %1.").arg(columns.others().join(", "));
    return imported;
}

TableColumns::Names surveyColumnNames()
{
    return {{"participant",
             {"participant id", "respondent", "response id", "subject", "pseudonym", "id", "name",
              "被试", "被试编号", "编号", "姓名"}},
            {"language", {"lang", "语言"}}};
}

bool isSurveyTable(const QString& head, const ImportOptions& options)
{
    return !options.set.isEmpty() && findTableHeader(head, [](const QStringList& cells) {
                                         return cells.size() > 1;
                                     }).has_value();
}

Imported readSurveyTable(const Source& source)
{
    const QString set = source.options.set;
    if (set.isEmpty())
        throw Error(placed(source.file.path(), 0,
                           Tr::tr("A survey needs the set that it answers. Name it with --set.")));
    ItemFinder items(source);
    const auto isItem = [&](const QString& name) {
        return !fieldKey(name).isEmpty() && !items.all(set, name.trimmed()).isEmpty();
    };
    const CsvHeader header = requireTableHeader(
        source,
        [&](const QStringList& cells) {
            return cells.size() > 1 && std::ranges::any_of(cells, isItem);
        },
        Tr::tr("participant, and the ids of items of %1").arg(set));
    const TableColumns columns(header.names, surveyColumnNames(), source.options);
    QStringList groups = columns.others();
    groups.removeIf(isItem);

    Imported imported;
    const QString stem = QFileInfo(source.file.path()).completeBaseName();
    QHash<QString, int> lines;
    const QStringList broken = source.table.read(header, true, [&](const Record& record, int line) {
        const QString name = columns.has("participant")
                                 ? columns.cell(record, "participant")
                                 : QString("%1 %2").arg(stem, QString::number(lines.size() + 1));
        if (name.isEmpty())
            throw BadRecord(Tr::tr("“%1” is missing or empty.").arg("participant"));
        if (lines.contains(name))
            throw BadRecord(Tr::tr("Line %1 has the participant “%2” too.")
                                .arg(QString::number(lines.value(name)), name));
        lines.insert(name, line);
        const QJsonObject own = metadataOf(record, groups);
        imported.run = {
            .key = digestOf({set, "survey", name, jsonText(own)}),
            .respondent = {.name = name, .origin = Origin::Person, .settings = {{"groups", own}}},
            .set = set,
            .config = {{"groups", own}}};
        for (const QString& column : columns.others()) {
            const QString cell = record.optionalText(column).trimmed();
            if (groups.contains(column) || cell.isEmpty() || cell == "NA")
                continue;
            try {
                const Item item =
                    items.one(set, column.trimmed(), columns.cell(record, "language"));
                const Response response = responseInCell(item, cell);
                if (response.result->outcome != Outcome::Answered)
                    throw BadRecord(Tr::tr("“%1” is not one of the options of “%2”.")
                                        .arg(cell.left(40), item.id));
                imported.addAnswer(item, response);
            } catch (const BadRecord& fault) {
                imported.skipped << placed(source.file.path(), line, fault.message());
            }
        }
    });
    imported.skipped += broken;
    if (!groups.isEmpty())
        imported.notes
            << Tr::tr("These columns are no item’s id, and were kept as participants’ groups: %1.")
                   .arg(groups.join(", "));
    return imported;
}

} // namespace undertone
