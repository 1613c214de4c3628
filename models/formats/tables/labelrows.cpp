#include "domain/identifiers.h"
#include "domain/labelling/reading.h"
#include "domain/text.h"
#include "formats/tables/cells.h"
#include "formats/tables/mappedrows.h"

#include <QRegularExpression>

namespace undertone {
namespace {

/// What a variable is called where the table does not say.
const QString unnamedVariable = QStringLiteral("code");

/// Reads labels wherever the raters are, and each thing that they are about once.
class LabelRows
{
public:
    LabelRows(MappedRows& rows, bool namesTurns)
        : m_rows(rows)
        , m_imported(rows.imported)
        , m_place(rows.mapping.raters)
    {
        const TableMapping& mapping = rows.mapping;
        if (!mapping.has(Role::Label) && !mapping.has(Role::Value))
            rows.lacks(Role::Label);
        if (m_place == RaterPlace::Column && !mapping.has(Role::Rater))
            rows.lacks(Role::Rater);
        const bool namesCases = mapping.has(Role::Id) || mapping.has(Role::Text)
                                || rows.hasStored("unit") || namesTurns;
        if (!namesCases && (m_place == RaterPlace::Column || m_place == RaterPlace::Anonymous))
            rows.lacks(Role::Id);
        if (!namesCases && m_place != RaterPlace::Rows)
            m_imported.notes << Tr::tr(
                "No column names the cases, so they are numbered by their rows.");
        readHeaders();
    }

    /// `turn` is the row's subject, in a table of turns.
    void read(const GridRow& row, std::optional<qsizetype> turn = {})
    {
        if (m_place == RaterPlace::Column && m_rows.mapping.has(Role::Value))
            m_rows.requireWholeRow(row);
        if (m_rows.stored(row, "retest").compare("true", Qt::CaseInsensitive) == 0) {
            m_rows.leftOut[Tr::tr("a retest")] << row.line;
            return;
        }
        ++m_rowNumber;
        const QString variable = m_rows.mapping.has(Role::Variable)
                                     ? m_rows.requiredCell(row, Role::Variable)
                                     : QString();
        Imported::Label label{.round = m_rows.cell(row, Role::Round),
                              .rater = raterOf(row),
                              .byModel = m_rows.source.options.byModel
                                         || m_rows.cell(row, Role::Origin) == keyOf(Origin::Model),
                              .line = row.line};
        // A row goes in whole, so its cells are all read before any is added.
        QStringList values;
        for (const LabelColumn& column : std::as_const(m_columns))
            values << valueOf(row, column);

        if (turn) {
            label.subject = *turn;
        } else if (m_place != RaterPlace::Rows) {
            label.subject =
                subjectOf(row, {label.round, label.rater, variable, m_rows.cell(row, Role::Start)});
            keepFields(row, m_imported.subjects[label.subject],
                       variable.isEmpty() ? label.rater : variable);
        }
        const qsizetype before = m_imported.labels.size();
        if (m_place == RaterPlace::Anonymous)
            label.rater = nextAnonymousRater(label, variable);
        for (qsizetype i = 0; i < m_columns.size(); ++i) {
            if (m_columns.at(i).isNote
                || (m_place != RaterPlace::Counts && m_place != RaterPlace::Lists))
                add(label, m_columns.at(i), variable, values.at(i));
            else
                addEachRating(label, m_columns.at(i), variable, values.at(i));
        }
        if (m_imported.labels.size() > before)
            return;
        if (m_place == RaterPlace::Rows)
            m_rows.leftOut[Tr::tr("not filled in")] << row.line;
        else
            m_imported.subjects[label.subject].lines << row.line;
    }

    /// Takes out the missing markers, which depend on what else a variable holds.
    void finish()
    {
        QHash<QString, std::pair<bool, bool>> kinds; // Whether it has numbers, and whether words.
        QHash<QString, bool> areNumbers;
        for (const Imported::Label& label : std::as_const(m_imported.labels)) {
            if (!areNumbers.contains(label.value))
                areNumbers.insert(label.value, numberInCell(label.value).has_value());
            auto& [hasNumbers, hasWords] = kinds[label.variable];
            hasNumbers = hasNumbers || areNumbers.value(label.value);
            hasWords =
                hasWords || (!areNumbers.value(label.value) && !isMissingMarker(label.value, true));
        }
        const QSet<QStringList> outliers = numbersForMissing();
        QStringList markers;
        m_imported.labels.removeIf([&](const Imported::Label& label) {
            const auto [hasNumbers, hasWords] = kinds.value(label.variable);
            if (!isMissingMarker(label.value, hasNumbers && !hasWords)
                && (outliers.isEmpty() || !outliers.contains({label.variable, label.value})))
                return false;
            if (!markers.contains(label.value))
                markers << label.value;
            m_imported.subjects[label.subject].lines << label.line;
            return true;
        });
        noteWordsAmongNumbers(areNumbers);
        findQuotations();
        const auto hasDecimalComma = [&](const QString& value) {
            return value.contains(',') && areNumbers.value(value);
        };
        if (std::ranges::any_of(areNumbers.keys(), hasDecimalComma))
            m_imported.notes << Tr::tr("A comma in a number was read as a decimal comma. If it "
                                       "stands between two codes, add --map codes=,");
        if (!markers.isEmpty())
            m_imported.notes << Tr::tr("These were read as missing: %1.").arg(markers.join(", "));
    }

private:
    /// Each variable with each number, such as -99, that stands far outside its other values and so
    /// for a missing one. Among codes, 99 is more often "other".
    QSet<QStringList> numbersForMissing() const
    {
        static const QRegularExpression nines(R"(^(-(9|77|88|99|999|9999)|99|999|9999)(\.0+)?$)");
        QHash<QString, QSet<QString>> values;
        for (const Imported::Label& label : std::as_const(m_imported.labels))
            values[label.variable] << label.value;
        QSet<QStringList> found;
        for (const auto& [variable, own] : values.asKeyValueRange()) {
            for (const QString& value : own.values().filter(nines)) {
                const double marker = value.toDouble();
                const bool standsApart = std::ranges::all_of(own, [&](const QString& other) {
                    const double number =
                        other.contains(nines) ? 0 : numberInCell(other).value_or(0);
                    return (marker < 0 && number >= 0) || 5 * std::abs(number) < std::abs(marker);
                });
                if (standsApart
                    && (marker < 0 || namesADimension(variable) || namesAnEmotion(variable)))
                    found.insert({variable, value});
            }
        }
        return found;
    }

    /// Words that raters copied from the cases are free text, and as private as the cases are.
    void findQuotations()
    {
        QHash<QString, int> lead; // Quotations less other values.
        for (const Imported::Label& label : std::as_const(m_imported.labels)) {
            const bool isSeveralWords =
                label.value.contains(' ') || (label.value.size() > 4 && hasChinese(label.value));
            lead[label.variable] +=
                isSeveralWords
                        && m_imported.subjects.at(label.subject)
                               .item.text.contains(label.value, Qt::CaseInsensitive)
                    ? 2
                    : -1;
        }
        for (const auto& [variable, count] : lead.asKeyValueRange()) {
            if (count > 0 && !m_imported.freeTexts.contains(variable))
                m_imported.freeTexts << variable;
        }
    }

    /// A slip of the pen, such as "3?", makes codes of a whole variable's ratings.
    void noteWordsAmongNumbers(const QHash<QString, bool>& areNumbers)
    {
        QMap<QString, int> numbers;
        QMap<QString, QStringList> words;
        for (const Imported::Label& label : std::as_const(m_imported.labels)) {
            if (areNumbers.value(label.value))
                ++numbers[label.variable];
            else
                words[label.variable] << label.value;
        }
        for (auto [variable, odd] : words.asKeyValueRange()) {
            if (4 * odd.size() > numbers.value(variable) || odd.first().contains(codeSeparator))
                continue;
            odd.removeDuplicates();
            m_imported.notes << Tr::tr("Most values of “%1” are numbers, but these are not: %2.")
                                    .arg(variable, odd.mid(0, 10).join(", "));
        }
    }

    struct LabelColumn
    {
        qsizetype column = 0;
        HeaderParts parts{}; ///< The owner is a rater or an item, where the header names one.
        bool isNote = false;
    };

    void readHeaders()
    {
        const FileTable& table = m_rows.table;
        const bool headersHaveOwners =
            m_place == RaterPlace::Columns || m_place == RaterPlace::Rows;
        const QList<qsizetype> labels = m_rows.mapping.columnsOf(Role::Label);
        QStringList headers;
        for (const qsizetype column : labels)
            headers << table.names.at(column);
        const QList<HeaderParts> crossed = crossedHeaders(headers);
        for (qsizetype i = 0; i < labels.size(); ++i) {
            HeaderParts parts{.variable = table.isNamed.at(labels.at(i)) || labels.size() > 1
                                              ? headers.at(i)
                                              : QString()};
            if (headersHaveOwners)
                parts =
                    (m_place == RaterPlace::Columns ? raterInHeader(headers.at(i)) : std::nullopt)
                        .value_or(crossed.value(i, {.owner = headers.at(i)}));
            if (m_place == RaterPlace::Columns && isIdentifyingValue(parts.owner, false))
                parts.owner = raterPseudonymFor(parts.owner);
            if (m_place == RaterPlace::Columns && namesAModel(parts.owner))
                m_imported.notes << Tr::tr("“%1” is taken for a model, and counts in agreement "
                                           "only when it is named.")
                                        .arg(parts.owner);
            m_columns.append(
                {.column = labels.at(i), .parts = parts, .isNote = namesANote(parts.variable)});
        }
        if (headersHaveOwners && m_rows.mapping.has(Role::Value))
            throw Error(placed(table.path, 0,
                               Tr::tr("Where each column is a rater’s or an item’s, name the "
                                      "columns of labels with --map label=COLUMN.")));
        for (const qsizetype column : m_rows.mapping.columnsOf(Role::Value))
            m_columns.prepend({.column = column});
        for (const qsizetype column : m_rows.mapping.columnsOf(Role::Note))
            m_columns.append(
                {.column = column, .parts = {.variable = table.names.at(column)}, .isNote = true});
    }

    QString nextAnonymousRater(const Imported::Label& label, const QString& variable)
    {
        QString rater =
            QString("anonymous %1")
                .arg(++m_ratings[{QString::number(label.subject), label.round, variable}]);
        m_imported.raterConfigs[rater] = {{"anonymous", true}, {"file", m_rows.source.names.rater}};
        return rater;
    }

    /// Of a cell that counts the raters who gave its column's code, or lists each one's code.
    void addEachRating(Imported::Label label, const LabelColumn& column, const QString& variable,
                       const QString& value)
    {
        const bool isCount = m_place == RaterPlace::Counts;
        const LabelColumn named = isCount ? LabelColumn() : column;
        for (const QString& code : isCount ? QStringList(value.toInt(), column.parts.variable)
                                           : value.split(codeSeparator, Qt::SkipEmptyParts)) {
            label.rater = nextAnonymousRater(label, variable + named.parts.variable);
            add(label, named, variable, code);
        }
    }

    QString raterOf(const GridRow& row) const
    {
        if (m_rows.mapping.has(Role::Rater)
            && (m_place == RaterPlace::Column || m_place == RaterPlace::Rows))
            return m_rows.person(row, Role::Rater);
        return m_place == RaterPlace::Rows ? QString("row %1").arg(m_rowNumber)
                                           : m_rows.source.names.rater;
    }

    QString valueOf(const GridRow& row, const LabelColumn& column) const
    {
        static const QRegularExpression thousands(R"(^-?[1-9]\d{0,2},\d{3}$)");
        // These stand in Undertone's own tables where a rater gave no code.
        static const QMap<QString, QString> ownMarks{
            {"-997", {}}, {"-998", skippedVariable}, {"-999", {}}};
        const QString cell = FileTable::cell(row, column.column);
        if (column.isNote)
            return cell == "[]" ? QString() : withoutAddresses(cell);
        if (bool isWhole = false; m_place == RaterPlace::Counts && !cell.isEmpty()
                                  && (cell.toUInt(&isWhole) > mostCountedRaters || !isWhole))
            throw BadRecord(Tr::tr("“%1” is not a count of raters from 0 to %L2.")
                                .arg(cell.left(40))
                                .arg(mostCountedRaters));
        if (cell.isEmpty() || cell == notApplicableCode || cell == recodeCode)
            return {};
        if (m_rows.hasStored("unit") && ownMarks.contains(cell))
            return ownMarks.value(cell);

        const QString text = row.cells.value(m_rows.mapping.columnOf(Role::Text));
        if (const QString start = m_rows.cell(row, Role::Start), end = m_rows.cell(row, Role::End);
            m_rows.mapping.holding == Holding::Labels && !start.isEmpty() && !end.isEmpty())
            return text.isEmpty() ? QString(start + '-' + end + ':' + cell)
                                  : placedSpan({.start = start.toInt(),
                                                .end = end.toInt(),
                                                .quote = m_rows.cell(row, Role::Quote),
                                                .code = cell},
                                               text);
        const QString& separator = m_rows.mapping.codeSeparator;
        if (separator.isEmpty() && cell.contains(',') && cell.contains(thousands)
            && m_rows.table.separator != ';')
            throw BadRecord(Tr::tr("“%1” could have a decimal comma or a separator of thousands. "
                                   "Write it with a point, or without the comma.")
                                .arg(cell));
        QString value = labelInCell(cell, text);
        return value != cell || separator.isEmpty() ? value
                                                    : value.replace(separator, codeSeparator);
    }

    void add(Imported::Label label, const LabelColumn& column, const QString& rowsVariable,
             const QString& value)
    {
        if (value.isEmpty())
            return;
        const QString& own = column.parts.variable;
        label.variable = own.isEmpty() ? (rowsVariable.isEmpty() ? unnamedVariable : rowsVariable)
                         : rowsVariable.isEmpty() ? own
                                                  : QString(rowsVariable + '_' + own);
        label.value = value;
        const QString& owner = column.parts.owner;
        if (m_place == RaterPlace::Rows) {
            // A header that is a sentence is the case's text, which an id would not keep private.
            const bool isText = isPhrase(owner);
            label.subject = subjectNamed({.set = m_rows.source.set(m_rows.source.names.set),
                                          .id = isText ? QString() : owner,
                                          .kind = Kind::Case,
                                          .text = isText ? owner : QString()},
                                         {}, 1, label.line);
        } else if (!owner.isEmpty()) {
            label.rater = owner;
            label.byModel = label.byModel || namesAModel(owner);
        }
        if (column.isNote && !m_imported.freeTexts.contains(label.variable))
            m_imported.freeTexts << label.variable;
        m_imported.labels << label;
    }

    /// `rating` is what a case can have only once: one rater's label of one variable in one round.
    qsizetype subjectOf(const GridRow& row, const QStringList& rating)
    {
        static const QRegularExpression summary(
            R"(^((grand |sub)?totals?|sum|mean|average|合计|总计|小计|平均值?)[:：]?$)",
            QRegularExpression::CaseInsensitiveOption);
        const TableMapping& mapping = m_rows.mapping;
        const QString unitKey = m_rows.stored(row, "unit");
        Item item{.set = m_rows.setOf(row),
                  .id = mapping.has(Role::Id) ? m_rows.id(row) : unitKey,
                  .language = languageCode(m_rows.cell(row, Role::Language)),
                  .kind = Kind::Case,
                  .target = m_rows.cell(row, Role::Target),
                  .text = m_rows.cell(row, Role::Text)};
        if (!mapping.has(Role::Id) && !mapping.has(Role::Text) && unitKey.isEmpty())
            item.id = QString::number(m_rowNumber);
        if ((item.id.isEmpty() || item.id == "-") && item.text.isEmpty())
            throw BadRecord(Tr::tr("The row names no item and has no text."));
        if (item.id.isEmpty() ? item.text.contains(summary)
                              : item.text.isEmpty() && item.id.contains(summary))
            throw BadRecord(Tr::tr("“%1” looks like a row of totals, and not a case. If it is a "
                                   "case, give it another id.")
                                .arg(item.id + item.text));
        if (!m_rows.stored(row, "turn").isEmpty()) // Several turns share a persona's id.
            item.id += '-' + unitKey.left(8);
        // Without an id, a text that one rater labels a second time is a second case.
        const int occurrence =
            item.id.isEmpty() && m_place != RaterPlace::Anonymous
                ? ++m_ratings[QStringList{item.set, item.text, item.language, item.target} + rating]
                : 1;
        return subjectNamed(item, unitKey, occurrence, row.line);
    }

    qsizetype subjectNamed(const Item& item, const QString& unitKey, int occurrence, int line)
    {
        const QStringList name{item.set,
                               item.id,
                               item.id.isEmpty() ? item.text : QString(),
                               item.language,
                               item.target,
                               unitKey,
                               QString::number(occurrence)};
        const auto known = m_subjects.constFind(name);
        if (known == m_subjects.constEnd()) {
            // One rater's table of texts is a table of items with labels, and its language is found
            // as theirs is.
            const bool isLikeItems = m_place == RaterPlace::Files && !item.text.isEmpty();
            m_imported.subjects.append(
                {.item = item,
                 .unitKey = unitKey,
                 .line = line,
                 .occurrence = occurrence,
                 .languageIfNew = isLikeItems ? likelyLanguage(item.text) : "und"});
            return *m_subjects.insert(name, m_imported.subjects.size() - 1);
        }
        Imported::Subject& subject = m_imported.subjects[*known];
        if (subject.item.text.isEmpty())
            subject.item.text = item.text;
        if (!item.text.isEmpty() && item.text != subject.item.text
            && comparableText(item.text) != comparableText(subject.item.text))
            throw BadRecord(Tr::tr("Line %1 has the id “%2” too, for another text.")
                                .arg(QString::number(subject.line), item.id));
        return *known;
    }

    /// A field that differs between the rows of one case is kept for each, under the row's variable
    /// or rater.
    void keepFields(const GridRow& row, Imported::Subject& subject, const QString& rowsName) const
    {
        QJsonObject fields = m_rows.fields(row);
        // A data set's own labels are also what a sample of it is stratified by.
        for (const LabelColumn& column : m_place == RaterPlace::Files
                                                 && !m_rows.source.names.hasPeers
                                                 && !m_rows.mapping.has(Role::Variable)
                                             ? m_columns
                                             : QList<LabelColumn>()) {
            if (const QString cell = FileTable::cell(row, column.column);
                !cell.isEmpty() && !column.isNote)
                fields[m_rows.table.names.at(column.column)] = cell;
        }
        QJsonObject& kept = subject.item.metadata;
        for (auto field = fields.constBegin(); field != fields.constEnd(); ++field) {
            QString name = field.key();
            if (kept.contains(name) && kept.value(name) != *field)
                name = freeName(QString("%1 (%2)").arg(name, rowsName), kept.keys());
            kept[name] = *field;
        }
    }

    MappedRows& m_rows;
    Imported& m_imported;
    RaterPlace m_place;
    QList<LabelColumn> m_columns;
    QHash<QStringList, qsizetype> m_subjects;
    QHash<QStringList, int> m_ratings;
    int m_rowNumber = 0;
};

} // namespace

void readLabelRows(MappedRows& rows, const std::function<qsizetype(const GridRow&)>& subjectOf)
{
    LabelRows labels(rows, subjectOf != nullptr);
    rows.forEachRow([&](const GridRow& row) {
        if (!subjectOf)
            labels.read(row);
        else if (const qsizetype subject = subjectOf(row); subject >= 0)
            labels.read(row, subject);
    });
    labels.finish();
}

} // namespace undertone
