#include "formats/inspectlog.h"

#include "domain/choicetask.h"
#include "domain/limits.h"
#include "domain/text.h"
#include "formats/itemtable.h"
#include "formats/jsondocument.h"
#include "formats/jsonlines.h"
#include "formats/transcripts.h"
#include "formats/zipfile.h"

namespace undertone {

namespace {

/// With any attachment:// put back.
QString inspectText(const QJsonValue& content, const QJsonValue& sample)
{
    static const QString scheme = "attachment://";
    const auto resolved = [&](const QString& text) {
        return text.startsWith(scheme)
                   ? sample["attachments"][text.mid(scheme.size())].toString(text)
                   : text;
    };
    QJsonArray parts;
    for (const QJsonValue part : content.isArray() ? content.toArray() : QJsonArray() << content)
        parts << resolved(textOfContent(QJsonArray() << part));
    return textOfContent(parts);
}

QString inspectInput(const QJsonValue& sample)
{
    if (sample["input"].isString())
        return inspectText(sample["input"], sample).trimmed();
    QStringList texts;
    for (const QJsonValue message : sample["input"].toArray()) {
        if (message["role"] != "system")
            texts << inspectText(message["content"], sample);
    }
    return texts.join("\n\n").trimmed();
}

/// "C" means correct here, and not the third option.
std::optional<double> inspectScore(const QJsonValue& value)
{
    static const QMap<QString, double> marks{{"c", 100},   {"p", 50}, {"i", 0},      {"n", 0},
                                             {"yes", 100}, {"no", 0}, {"true", 100}, {"false", 0}};
    if (value.isDouble())
        return value.toDouble() >= 0 && value.toDouble() <= 1
                   ? std::optional(100 * value.toDouble())
                   : std::nullopt;
    const QString mark = value.toVariant().toString().toLower();
    return marks.contains(mark) ? std::optional(marks.value(mark)) : std::nullopt;
}

int optionOfLetter(const QString& letter)
{
    return letter.trimmed().size() == 1 ? letter.trimmed().toUpper().at(0).unicode() - u'A' : -1;
}

Item inspectItem(const QJsonValue& sample, const QString& set)
{
    Item item{.set = set,
              .id = Record(sample.toObject()).text("id"),
              .kind = Kind::Open,
              .text = inspectInput(sample),
              .metadata = sample["metadata"].toObject()};
    item.language = likelyLanguage(item.text);
    item.dimension = item.metadata["dimension"].toString();
    const QStringList targets = sample["target"].isArray()
                                    ? stringsOf(sample["target"])
                                    : QStringList{sample["target"].toString()};
    Question question{.prompt =
                          item.language == "zh" ? "哪个选项正确？" : "Which option is right?"};
    for (const QJsonValue choice : sample["choices"].toArray())
        question.options << inspectText(choice, sample);
    if (!question.options.isEmpty() && targets.size() == 1) {
        const int letter = optionOfLetter(targets.first());
        question.key = letter >= 0 && letter < question.options.size()
                           ? letter
                           : static_cast<int>(question.options.indexOf(targets.first()));
        item.kind = Kind::Choice;
        item.questions = {question};
    } else if (!targets.join(QString()).isEmpty()) {
        item.metadata["inspect_target"] = targets.join(" | ").trimmed();
    }
    checkItem(item);
    return item;
}

Step inspectStep(const QJsonValue& sample)
{
    const QJsonValue choice = sample["output"]["choices"][0];
    const QString finish = choice["stop_reason"].toString();
    Step step{.text = inspectText(choice["message"]["content"], sample),
              .detail = {{"finish", finish}}};
    for (const QJsonValue part : choice["message"]["content"].toArray())
        step.reasoning += inspectText(part["reasoning"], sample);
    for (const auto& [own, theirs] :
         {std::pair("tokens_in", "input_tokens"), std::pair("tokens_out", "output_tokens")})
        step.detail[own] = sample["output"]["usage"][theirs];
    if (sample["error"].isObject() || !choice.isObject()) {
        step.outcome = Outcome::Failed;
        step.detail["error"] = sample["error"]["message"]
                                   .toString(Tr::tr("The log has no output for this sample."))
                                   .left(2000);
    } else if (finish == "content_filter") {
        step.outcome = Outcome::Filtered;
    } else if (finish == "max_tokens" || finish == "model_length") {
        step.outcome = Outcome::Truncated;
    }
    return step;
}

void addSample(Imported& imported, const QJsonValue& sample)
{
    const Item item = inspectItem(sample, imported.run.set);
    const QJsonObject scores = sample["scores"].toObject();
    const QJsonValue score = scores.isEmpty() ? QJsonValue() : QJsonValue(*scores.begin());
    const std::optional<double> recorded = inspectScore(score["value"]);
    if (scores.size() > 1)
        imported.notes << Tr::tr("Of several scorers, “%1” was read.").arg(scores.begin().key());
    Response response{.repeat = std::max(sample["epoch"].toInt(), 1),
                      .presented = present(item),
                      .steps = {inspectStep(sample)}};
    Step& step = response.steps.first();
    if (item.kind == Kind::Choice) {
        if (const int chosen = optionOfLetter(score["answer"].toString()); chosen >= 0)
            step.detail["choice"] = chosen;
        response.result = choiceResult(response);
        if (recorded && response.result->score && recorded != response.result->score)
            imported.notes << Tr::tr("Some scores differ from the log’s, since Undertone scores "
                                     "choices by its own rules: a truncated answer scores 0.");
    } else {
        const bool arrived = !hasNoScore(step.outcome);
        response.result =
            Result{.outcome = step.outcome, .score = arrived ? recorded : std::nullopt};
        imported.notes
            << (recorded
                    ? Tr::tr(
                          "Samples without choices are open items, and keep the log’s own scores.")
                    : Tr::tr("Some samples have no score that reads as right, wrong or a share, "
                             "and so have none here."));
    }
    imported.addAnswer(item, response);
}

/// Passes on the header, and then each sample. One that was tried again counts as its last try.
QStringList readEvalArchive(const QString& path,
                            const std::function<void(const QString&, const QJsonValue&)>& take)
{
    const ZipFile zip(path);
    zip.checkSize();
    QStringList skipped;
    QHash<QString, int> left;
    for (const QString& name : zip.names())
        ++left[name];
    QByteArray bytes;
    const auto gather = [&](const QString& name, QByteArrayView block) {
        bytes += block;
        if (bytes.size() > limits::recordBytes)
            throw Error(placed(path + '/' + name, 0, recordLimitText()));
        if (!block.isEmpty())
            return;
        try {
            const QJsonValue value = parseJson(std::exchange(bytes, {}), path + '/' + name, 0);
            name.startsWith("samples/") ? take("samples", value) : take("eval", value["eval"]);
        } catch (const BadRecord& fault) {
            skipped << placed(path + '/' + name, 0, fault.message());
        }
    };
    const QString header = left.contains("header.json") ? "header.json" : "_journal/start.json";
    zip.read([&](const QString& name) { return name == header; }, gather);
    take("status", left.contains("header.json") ? "success" : "started");
    zip.read(
        [&](const QString& name) {
            return name.startsWith("samples/") && name.endsWith(".json") && --left[name] == 0;
        },
        gather);
    return skipped;
}

} // namespace

bool isInspectLog(const QString& head)
{
    if (isZip(head))
        return head.contains("_journal/") || head.contains("header.json")
               || head.contains("_epoch_");
    return hasJsonKeys(head, {"eval", "task_id", "model"});
}

Imported readInspectLog(const Source& source)
{
    const QString path = source.file.path();
    Imported imported;
    QList<QJsonValue> early; // Samples that come before the header.
    const auto take = [&](const QString& name, const QJsonValue& value) {
        if (name == "eval" && !value["task"].toString().isEmpty()
            && !value["model"].toString().isEmpty())
            imported.setRun(source.set(value["task"].toString().section('/', -1)),
                            source.options.model.isEmpty() ? value["model"].toString()
                                                           : source.options.model,
                            {}, "inspect");
        else if (name == "status" && value != "success")
            imported.notes << Tr::tr("The log is of a run that did not finish.");
        else if (name == "samples" && imported.run.key.isEmpty())
            early << value;
        else if (name == "samples" && value.isObject())
            addSample(imported, value);
    };
    imported.skipped = isZip(source.file.head())
                           ? readEvalArchive(path, take)
                           : readJsonDocument(source.file, {"samples", "reductions"},
                                              [&](const QString& name, const QJsonValue& value,
                                                  int) { take(name, value); });
    if (imported.run.key.isEmpty())
        throw Error(placed(path, 0, Tr::tr("The log does not name its task and its model.")));
    for (const QJsonValue& sample : std::as_const(early)) {
        try {
            addSample(imported, sample);
        } catch (const BadRecord& fault) {
            imported.skipped << placed(path, 0, fault.message());
        }
    }
    if (imported.answers.isEmpty() && imported.skipped.isEmpty())
        throw Error(placed(path, 0, Tr::tr("The log holds no samples.")));
    // An archive has them in the order in which they finished.
    std::ranges::stable_sort(imported.answers, {}, [](const Imported::Answer& answer) {
        return std::tuple(answer.item.id.size(), answer.item.id, answer.response.repeat);
    });
    imported.notes.removeDuplicates();
    return imported;
}

} // namespace undertone
