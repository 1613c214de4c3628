#include "formats/labeltable.h"

#include "domain/reading.h"
#include "formats/tablecolumns.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace undertone {

namespace {

TableColumns::Names labelColumnNames(const QStringList& variable)
{
    return caseColumnNames()
           + TableColumns::Names{
               {"item", {"item id", "text id", "case id", "id", "编号", "题号", "条目"}},
               {"round", {"轮次"}},
               {"variable", variable}};
}

TableColumns labelColumns(const QStringList& header, const ImportOptions& options, bool wide)
{
    TableColumns::Names names = wide ? wideLabelColumnNames() : longLabelColumnNames();
    // The rest of what Undertone's own exports have.
    for (const char* field : {"unit", "origin", "start", "end", "quote", "turn", "speaker",
                              "retest", "codebook", "codebook_version", "revision", "changed"})
        names.emplace_back(field, QStringList());
    return {header, names, options};
}

QStringList raterColumns(const TableColumns& columns)
{
    static const QRegularExpression rater(
        R"(^(annotator|rater|coder|judge|标注者|标注员|评分者)(\d+|[a-z])$)");
    QStringList names = columns.others();
    names.removeIf([](const QString& name) {
        return !name.startsWith(raterColumnPrefix) && !fieldKey(name).contains(rater);
    });
    for (const auto& [field, column] : columns.mapping().asKeyValueRange()) {
        if (field.startsWith("rater_"))
            names.append(column);
    }
    return names;
}

HeaderTest labelHeader(const ImportOptions& options, bool wide)
{
    return [&options, wide](const QStringList& cells) {
        const TableColumns columns = labelColumns(cells, options, wide);
        return (columns.has("item") || columns.has("unit") || columns.has("text"))
               && (wide ? !raterColumns(columns).isEmpty()
                        : columns.has("rater") && columns.has("value"));
    };
}

/// Gathers the labels of a table, and each thing that they are about once.
class LabelReader
{
public:
    LabelReader(const Source& source, bool wide)
        : m_source(source)
        , m_header(requireTableHeader(source, labelHeader(source.options, wide),
                                      wide ? "item, rater 1, rater 2, …"
                                           : "item, rater, variable, value"))
        , m_columns(labelColumns(m_header.names, source.options, wide))
        , m_raters(wide ? raterColumns(m_columns) : QStringList())
        , m_metadata(m_columns.others())
        , m_stem(QFileInfo(source.file.path()).completeBaseName())
    {
        m_metadata.removeIf([this](const QString& name) { return m_raters.contains(name); });
    }

    Imported read()
    {
        m_imported.skipped =
            m_source.table.read(m_header, !m_raters.isEmpty(),
                                [this](const Record& record, int line) { readRow(record, line); });
        m_imported.notes.removeDuplicates();
        return m_imported;
    }

private:
    void readRow(const Record& record, int line)
    {
        const auto cell = [&](const QString& field) { return m_columns.cell(record, field); };
        if (cell("retest").compare("true", Qt::CaseInsensitive) == 0) {
            m_imported.notes << Tr::tr("Rows of retests were passed over.");
            return;
        }
        Imported::Label label{.round = cell("round"),
                              .rater = cell("rater"),
                              .byModel = cell("origin") == keyOf(Origin::Model),
                              .variable = m_columns.has("variable") ? cell("variable") : "code",
                              .line = line};
        if (label.variable.isEmpty() || (m_raters.isEmpty() && label.rater.isEmpty()))
            throw BadRecord(Tr::tr("“%1” is missing or empty.")
                                .arg(label.variable.isEmpty() ? "variable" : "rater"));
        label.subject = subjectOf(record, line);
        if (m_raters.isEmpty())
            add(label, cell("start").isEmpty() || cell("end").isEmpty()
                           ? cell("value")
                           : QString(cell("start") + '-' + cell("end") + ':' + cell("value")));
        for (const QString& column : std::as_const(m_raters)) {
            label.rater = column.startsWith(raterColumnPrefix)
                              ? column.mid(raterColumnPrefix.size())
                              : column.simplified();
            add(label, record.optionalText(column).trimmed());
        }
    }

    void add(Imported::Label label, const QString& value)
    {
        static const QRegularExpression thousands(R"(^-?[1-9]\d{0,2},\d{3}$)");
        if (value.contains(thousands) && m_header.separator != ';')
            throw BadRecord(Tr::tr("“%1” could have a decimal comma or a separator of thousands. "
                                   "Write it with a point, or without the comma.")
                                .arg(value));
        if (value == "NA")
            m_imported.notes << Tr::tr("NA was read as missing, as R writes it.");
        else if (!value.isEmpty() && value != notApplicableCode && value != recodeCode) {
            label.value = value;
            m_imported.labels.append(std::move(label));
        }
    }

    qsizetype subjectOf(const Record& record, int line)
    {
        static const QRegularExpression ownKey("^[0-9a-f]{32}$");
        const auto cell = [&](const QString& field) { return m_columns.cell(record, field); };
        const QString unitKey = cell("unit").contains(ownKey) ? cell("unit") : QString();
        Item item{.set = m_source.set(cell("set").isEmpty() ? m_stem : cell("set")),
                  .id = cell(m_columns.has("item") ? "item" : "unit"),
                  .language = languageCode(cell("language")),
                  .kind = Kind::Case,
                  .target = cell("target"),
                  .text = cell("text")};
        if (item.id.isEmpty() && item.text.isEmpty())
            throw BadRecord(Tr::tr("The row names no item and has no text."));
        static const QRegularExpression summary(
            R"(^((grand |sub)?totals?|sum|mean|average|合计|总计|小计|平均值?)[:：]?$)",
            QRegularExpression::CaseInsensitiveOption);
        if (item.id.isEmpty() ? item.text.contains(summary)
                              : item.text.isEmpty() && item.id.contains(summary))
            throw BadRecord(Tr::tr("“%1” looks like a row of totals, and not a case. If it is a "
                                   "case, give it another id.")
                                .arg(item.id + item.text));
        if (!cell("turn").isEmpty()) // Several turns share a persona's id.
            item.id += '-' + (unitKey.isEmpty() ? cell("turn") : unitKey.left(8));
        const QStringList name{item.set, item.id.isEmpty() ? item.text : item.id, item.language,
                               item.target, unitKey};
        if (!m_subjects.contains(name)) {
            item.metadata = metadataOf(record, m_metadata);
            m_subjects.insert(name, m_imported.subjects.size());
            m_imported.subjects.append({.item = item, .unitKey = unitKey, .line = line});
        }
        Imported::Subject& subject = m_imported.subjects[m_subjects.value(name)];
        if (subject.item.text.isEmpty())
            subject.item.text = item.text;
        if (!item.text.isEmpty() && item.text != subject.item.text)
            throw BadRecord(Tr::tr("Line %1 has the id “%2” too, for another text.")
                                .arg(QString::number(subject.line), item.id));
        // A column that changes from row to row describes the labels, and not their case.
        for (const QString& key : subject.item.metadata.keys()) {
            if (subject.item.metadata.value(key) != record.optionalText(key).trimmed())
                subject.item.metadata.remove(key);
        }
        return m_subjects.value(name);
    }

    const Source& m_source;
    CsvHeader m_header;
    TableColumns m_columns;
    QStringList m_raters;
    QStringList m_metadata;
    QString m_stem;
    QHash<QStringList, qsizetype> m_subjects;
    Imported m_imported;
};

} // namespace

TableColumns::Names longLabelColumnNames()
{
    return labelColumnNames({"变量"})
           + TableColumns::Names{
               {"rater",
                {"rater id", "annotator", "annotator id", "coder", "评分者", "标注者", "标注员"}},
               {"value", {"label", "rating", "值", "取值", "标签"}}};
}

TableColumns::Names wideLabelColumnNames()
{
    TableColumns::Names names = labelColumnNames({"变量", "emotion", "情绪"});
    for (int rater = 1; rater <= 6; ++rater)
        names.append({QString("rater_%1").arg(rater),
                      {QString("annotator %1").arg(rater), QString("coder %1").arg(rater)}});
    return names;
}

bool isLongLabelTable(const QString& head, const ImportOptions& options)
{
    return findTableHeader(head, labelHeader(options, false)).has_value();
}

Imported readLongLabelTable(const Source& source)
{
    return LabelReader(source, false).read();
}

bool isWideLabelTable(const QString& head, const ImportOptions& options)
{
    return findTableHeader(head, labelHeader(options, true)).has_value();
}

Imported readWideLabelTable(const Source& source)
{
    return LabelReader(source, true).read();
}

} // namespace undertone
