#include "formats/itemtable.h"

#include "domain/intensitytask.h"
#include "domain/limits.h"
#include "domain/text.h"
#include "formats/tablecolumns.h"
#include "formats/transcripts.h"

#include <QFileInfo>

namespace undertone {

namespace {

QString optionField(int index)
{
    return "option_" + optionLetter(index).toLower();
}

TableColumns itemColumns(const QStringList& header, const ImportOptions& options)
{
    TableColumns::Names names = itemColumnNames();
    // The rest of what Undertone's own export has.
    for (const char* field : {"questions", "metadata", "persona", "version", "origin"})
        names.emplace_back(field, QStringList());
    return {header, names, options};
}

HeaderTest itemHeader(const ImportOptions& options)
{
    return [&options](const QStringList& cells) { return itemColumns(cells, options).has("text"); };
}

QList<Question> tableQuestions(const Record& record, const TableColumns& columns)
{
    if (const QJsonValue exported = jsonValue(columns.cell(record, "questions"));
        exported.isArray())
        return questionsFromJson(exported.toArray());
    const QString key = columns.cell(record, "key");
    const QString letter = fieldKey(key.normalized(QString::NormalizationForm_KC));
    Question question{.prompt = columns.cell(record, "question"), .key = -1};
    int byText = -1;
    for (int i = 0; i < limits::options; ++i) {
        const QString option = columns.cell(record, optionField(i));
        if (option.isEmpty())
            continue;
        if (letter == optionLetter(i).toLower())
            question.key = static_cast<int>(question.options.size());
        if (key.compare(option, Qt::CaseInsensitive) == 0)
            byText = static_cast<int>(question.options.size());
        question.options.append(option);
    }
    if (byText >= 0 && question.key >= 0 && byText != question.key)
        throw BadRecord(
            Tr::tr("The key “%1” is both one option’s letter and another’s text.").arg(key));
    question.key = std::max(question.key, byText);
    return question.options.isEmpty() ? QList<Question>() : QList{question};
}

QString tableBranch(const QString& cell)
{
    const qsizetype chinese = QStringList{"感知", "促进", "理解", "管理"}.indexOf(cell);
    QString branch = branchKeys().value(chinese, cell.toLower());
    if (!branch.isEmpty() && !branchKeys().contains(branch))
        throw BadRecord(
            Tr::tr("“%1” is not a branch. Choose from: %2.").arg(cell, branchKeys().join(", ")));
    return branch;
}

Item tableItem(const Record& record, const TableColumns& columns, const QString& usualSet)
{
    const auto cell = [&](const QString& field) { return columns.cell(record, field); };

    Item item{.set = cell("set").isEmpty() ? usualSet : cell("set"),
              .id = cell("id"),
              .language = languageCode(cell("language")),
              .origin = cell("version").isEmpty() ? Origin::Import : knownOrigin(cell("origin")),
              .dimension = cell("dimension"),
              .branch = tableBranch(cell("branch")),
              .title = cell("title"),
              .target = cell("target"),
              .text = cell("text"),
              .questions = tableQuestions(record, columns),
              .persona = personaFromJson(jsonValue(cell("persona")).toObject()),
              .metadata = jsonValue(cell("metadata")).toObject()};
    item.kind = cell("kind").toLower() == keyOf(Kind::Open) ? Kind::Open : Kind::Case;
    item.kind = item.questions.isEmpty() ? item.kind : Kind::Choice;
    if (cell("kind") == keyOf(Kind::Persona) || cell("kind") == keyOf(Kind::Intensity))
        item.kind = kindFromKey(cell("kind"));
    if (item.language.isEmpty())
        item.language = likelyLanguage(item.text);
    if (item.id.isEmpty())
        item.id = digestOf({item.text, item.target, cell("question")}).left(8);
    if (item.dimension.isEmpty()) // A branch is reached through a dimension.
        item.dimension = item.branch;
    const QJsonObject more = metadataOf(record, columns.others());
    for (auto it = more.begin(); it != more.end(); ++it)
        item.metadata[it.key()] = it.value();
    for (const QString& field : item.kind == Kind::Case
                                    ? QStringList{contentNoteField, "question", "key"}
                                    : QStringList{contentNoteField}) {
        if (!cell(field).isEmpty())
            item.metadata[field] = cell(field);
    }
    checkItem(item);
    return item;
}

} // namespace

TableColumns::Names itemColumnNames()
{
    TableColumns::Names names = caseColumnNames();
    names += {{"id", {"item", "item id", "text id", "case id", "编号", "题号"}},
              {"title", {"标题"}},
              {"dimension", {"维度"}},
              {"branch", {"分支"}},
              {"kind", {}},
              {contentNoteField, {"crisis", "内容提示"}},
              {"question", {"问题", "题目"}},
              {"key", {"answer", "correct answer", "答案", "正确答案"}}};
    for (int i = 0; i < limits::options; ++i)
        names.append({optionField(i), {"选项" + optionLetter(i)}});
    return names;
}

bool isItemTable(const QString& head, const ImportOptions& options)
{
    return findTableHeader(head, itemHeader(options)).has_value();
}

Imported readItemTable(const Source& source)
{
    const CsvHeader header = requireTableHeader(source, itemHeader(source.options), "text");
    const TableColumns columns = itemColumns(header.names, source.options);
    const QString stem = QFileInfo(source.file.path()).completeBaseName();
    Imported imported;
    QHash<QStringList, std::pair<qsizetype, int>> seen;
    imported.skipped = source.table.read(header, true, [&](const Record& record, int line) {
        Item item = tableItem(record, columns, stem);
        item.set = source.set(item.set);
        const QStringList name{item.set, item.id, item.language};
        if (seen.contains(name) && imported.items.at(seen.value(name).first) != item)
            throw BadRecord(Tr::tr("Line %1 has the id “%2” too, for another item.")
                                .arg(QString::number(seen.value(name).second), item.id));
        seen.insert(name, {imported.items.size(), line});
        imported.items.append(item);
    });
    if (!columns.others().isEmpty())
        imported.notes << Tr::tr("These columns were kept as metadata: %1. If they are raters’ "
                                 "labels, head each as rater:NAME.")
                              .arg(columns.others().join(", "));
    if (!columns.has("language"))
        imported.notes << Tr::tr("With no language column, text with Chinese characters counts as "
                                 "Chinese and the rest as English.");
    return imported;
}

void checkItem(const Item& item)
{
    if (item.text.trimmed().isEmpty())
        throw BadRecord(Tr::tr("The item has no text."));
    if (item.set.isEmpty() || item.id.isEmpty() || item.language.isEmpty())
        throw BadRecord(Tr::tr("An item needs a set, an id and a language."));
    if (item.kind == Kind::Persona && item.persona.portrait.isEmpty()
        && !item.metadata.contains(transcriptField))
        throw BadRecord(Tr::tr("A persona needs a portrait."));
    if (item.kind == Kind::Intensity
        && (item.questions.size() != 1
            || item.metadata[referenceField].toArray().size()
                   != item.questions.first().options.size()))
        throw BadRecord(
            Tr::tr("An intensity item needs a reference rating for each of its emotions."));
    for (const Question& question : item.questions) {
        if (question.prompt.isEmpty())
            throw BadRecord(Tr::tr("The item has options but no question."));
        checkQuestion(question);
    }
}

} // namespace undertone
