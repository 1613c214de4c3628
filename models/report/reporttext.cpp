#include "report/reporttext.h"

#include "domain/error.h"
#include "domain/text.h"
#include "formats/io/csv.h"
#include "report/sav.h"
#include "report/xlsx.h"

#include <QFileInfo>
#include <QLocale>
#include <QRegularExpression>

namespace undertone {

namespace {

/// The header and the rows that people read, as text, with which columns are aligned right.
struct Readable
{
    QList<QStringList> rows{};
    QList<bool> right{};
};

Readable readable(const Report& report)
{
    Readable table{.rows = QList<QStringList>(report.rows.size() + 1)};
    for (qsizetype c = 0; c < report.columns.size(); ++c) {
        const Column& column = report.columns.at(c);
        const bool unused =
            !report.rows.isEmpty() && std::ranges::all_of(report.rows, [&](const Report::Row& row) {
                return row.at(c).isNull();
            });
        if (column.dataOnly || unused)
            continue;
        table.right.append(column.type != Column::Type::Text);
        table.rows[0].append(printable(column.title));
        for (qsizetype r = 0; r < report.rows.size(); ++r)
            table.rows[r + 1].append(printable(cellText(column, report.rows.at(r).at(c))));
    }
    return table;
}

/// Chinese and emoji take two cells of a terminal.
qsizetype terminalWidth(const QString& text)
{
    return text.size() + std::ranges::count_if(text, [](QChar c) {
               return c.unicode() >= 0x2e80 && !c.isSurrogate();
           });
}

QString asTable(const Report& report)
{
    constexpr int longestCell = 48;
    Readable table = readable(report);
    QList<qsizetype> widths(table.right.size());
    for (QStringList& row : table.rows) {
        for (qsizetype c = 0; c < row.size(); ++c) {
            if (const int end = utf16Offset(row.at(c), longestCell); end < row.at(c).size())
                row[c] = row.at(c).left(end) + "…";
            widths[c] = std::max(widths.at(c), terminalWidth(row.at(c)));
        }
    }
    QStringList rule;
    for (const qsizetype width : std::as_const(widths))
        rule.append(QString(width, '-'));
    table.rows.insert(1, rule);
    if (rule.isEmpty())
        table.rows.clear();

    QString text = printable(report.title) + (rule.isEmpty() ? "\n" : "\n\n");
    for (QStringList row : std::as_const(table.rows)) {
        for (qsizetype c = 0; c < row.size(); ++c) {
            const QString gap(widths.at(c) - terminalWidth(row.at(c)), ' ');
            if (table.right.at(c))
                row[c].prepend(gap);
            else if (c + 1 < row.size())
                row[c].append(gap);
        }
        text += row.join("  ") + '\n';
    }
    for (const QString& note : report.notes)
        text += '\n' + printable(note);
    return report.notes.isEmpty() ? text : QString(text + '\n');
}

/// Written by hand because QJsonObject would sort the columns.
QStringList jsonRows(const Report& report)
{
    QStringList keys;
    for (const Column& column : report.columns)
        keys.append(jsonText(column.key) + ": ");
    QStringList rows;
    for (const Report::Row& row : report.rows) {
        QStringList fields = keys;
        for (qsizetype c = 0; c < row.size(); ++c)
            fields[c] += jsonText(row.at(c));
        rows.append('{' + fields.join(", ") + '}');
    }
    return rows;
}

QString asJson(const Report& report)
{
    return QString("{\"title\": %1, \"rows\": [\n%2\n], \"notes\": %3}\n")
        .arg(jsonText(report.title), jsonRows(report).join(",\n"),
             jsonText(QJsonArray::fromStringList(report.notes)));
}

QString asSeparated(const Report& report, char separator, bool withHeader = true)
{
    QStringList cells;
    for (const Column& column : report.columns)
        cells.append(guardFormula(column.key));
    if (report.notesInData)
        cells.append("note");
    QString note = guardFormula(report.notes.join(' '));
    QString text = withHeader ? csvRow(cells, separator) : QString();
    for (const Report::Row& row : report.rows) {
        cells.clear();
        for (const QJsonValue& value : row)
            cells.append(value.isString() || value.isNull() ? guardFormula(value.toString())
                                                            : jsonText(value));
        if (report.notesInData)
            cells.append(std::exchange(note, {}));
        text += csvRow(cells, separator);
    }
    return text;
}

QString asHtml(const Report& report)
{
    QString notes;
    for (const QString& note : report.notes)
        notes += "<p>" + note.toHtmlEscaped() + "</p>\n";
    return fillTemplate(
        resourceText("templates/report.html"),
        {{"title", report.title.toHtmlEscaped()}, {"table", htmlTable(report)}, {"notes", notes}});
}

QString latexEscaped(const QString& text)
{
    static const QHash<QChar, QString> named{
        {'\\', "\\textbackslash{}"},
        {'~', "\\textasciitilde{}"},
        {'^', "\\textasciicircum{}"},
        {'<', "\\textless{}"},
        {'>', "\\textgreater{}"},
        {'|', "\\textbar{}"},
        {'[', "{[}"},
        {'*', "{*}"},
        // Of the reports' own symbols, pdfLaTeX does not know these.
        {u'′', "$'$"},
        {u'−', "$-$"},
        {u'α', "$\\alpha$"},
        {u'κ', "$\\kappa$"}};
    QString escaped;
    for (const QChar c : printable(text))
        escaped += QStringLiteral("&%$#_{}").contains(c) ? QString('\\' + c) : named.value(c, c);
    return escaped;
}

/// Takes out the columns that say the same in every row, and gives a note that says it once.
QStringList takeConstantColumns(Readable& table)
{
    constexpr qsizetype fewestRows = 3;
    QStringList constants;
    for (qsizetype c = table.right.size() - 1; c >= 0 && table.rows.size() > fewestRows; --c) {
        const QString value = table.rows.last().at(c);
        if (table.right.size() > 1
            && std::all_of(table.rows.begin() + 1, table.rows.end(),
                           [&](const QStringList& row) { return row.at(c) == value; })) {
            constants.prepend(Tr::tr("%1: %2").arg(table.rows.first().at(c), value));
            table.right.remove(c);
            for (QStringList& row : table.rows)
                row.remove(c);
        }
    }
    return constants.isEmpty()
               ? QStringList()
               : QStringList{Tr::tr("The same in every row: %1.").arg(constants.join("; "))};
}

QString asLatex(const Report& report)
{
    constexpr qsizetype mostAcrossPage = 10;
    Readable table = readable(report);
    const QStringList notes =
        (table.right.size() > mostAcrossPage ? takeConstantColumns(table) : QStringList())
        + report.notes;
    QString alignment;
    for (const bool right : table.right)
        alignment += right ? 'r' : 'l';
    // A table with many columns takes both columns of a page, in smaller type.
    const bool isWide = table.right.size() > 6;
    const QString environment = isWide ? "{table*}" : "{table}";
    QStringList lines{"\\begin" + environment, "\\centering",
                      "\\caption{" + latexEscaped(report.title) + '}'};
    if (isWide)
        lines << "\\footnotesize"
              << "\\setlength{\\tabcolsep}{3pt}";
    // One that is still too wide shrinks to fit, in a document that has loaded graphicx.
    lines << R"(\providecommand{\resizebox}[3]{#3})"
          << R"(\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%)";
    lines << "\\begin{tabular}{" + alignment + '}' << "\\hline";
    for (qsizetype r = 0; r < table.rows.size(); ++r) {
        QStringList cells;
        for (const QString& text : table.rows.at(r)) {
            const bool isNegative = table.right.at(cells.size()) && text.startsWith('-');
            cells << (isNegative ? QString("$-$" + latexEscaped(text.mid(1))) : latexEscaped(text));
        }
        lines.append(cells.join(" & ") + (r == 0 ? " \\\\ \\hline" : " \\\\"));
    }
    lines << "\\hline" << "\\end{tabular}}";
    if (!notes.isEmpty())
        lines.append("\\par\\smallskip{\\raggedright\\footnotesize " + latexEscaped(notes.join(' '))
                     + "\\par}");
    return lines.join('\n') + "\n\\end" + environment + '\n';
}

} // namespace

QString htmlTable(const Report& report)
{
    const Readable table = readable(report);
    const auto row = [&](qsizetype index, const QString& tag) {
        QString html = "<tr>";
        for (qsizetype c = 0; c < table.right.size(); ++c)
            html += QString("<%1%2>%3</%1>")
                        .arg(tag, table.right.at(c) ? " class=\"n\"" : "",
                             table.rows.at(index).at(c).toHtmlEscaped());
        return QString(html + "</tr>\n");
    };
    QString html = "<table>\n<caption>" + report.title.toHtmlEscaped() + "</caption>\n<thead>\n"
                   + row(0, "th") + "</thead>\n<tbody>\n";
    for (qsizetype r = 1; r < table.rows.size(); ++r)
        html += row(r, "td");
    return html + "</tbody>\n</table>\n";
}

QString printable(QString text)
{
    static const QRegularExpression control(R"([\p{Cc}\x{2028}\x{2029}]+)");
    return text.replace(control, " ");
}

QStringList reportStyles()
{
    return {"table", "json", "csv", "html", "latex", "tsv", "jsonl"};
}

QString renderReport(const Report& report, const QString& style)
{
    if (style == "json")
        return asJson(report);
    if (style == "jsonl")
        return report.rows.isEmpty() ? QString() : QString(jsonRows(report).join('\n') + '\n');
    if (style == "csv" || style == "tsv")
        return asSeparated(report, style == "csv" ? ',' : '\t');
    if (style == "html")
        return asHtml(report);
    return style == "latex" ? asLatex(report) : asTable(report);
}

QStringList reportSuffixes()
{
    return {"csv", "tsv", "jsonl", "json", "html", "tex", "xlsx", "sav"};
}

bool ReportWriter::writes(const QString& path)
{
    return QStringList{"csv", "tsv", "jsonl"}.contains(QFileInfo(path).suffix().toLower());
}

ReportWriter::ReportWriter(const QString& path)
    : m_file(path)
    , m_style(QFileInfo(path).suffix().toLower())
{
}

void ReportWriter::add(const Report& part)
{
    if (m_style == "jsonl") {
        m_file.write(renderReport(part, m_style).toUtf8());
        return;
    }
    // Without a byte-order mark, Excel reads UTF-8 in the system's old code page.
    const bool isFirst = !std::exchange(m_hasHeader, true);
    if (isFirst)
        m_file.write("\xEF\xBB\xBF");
    m_file.write(asSeparated(part, m_style == "csv" ? ',' : '\t', isFirst).toUtf8());
}

void saveReport(const Report& report, const QString& path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    const QString style = suffix == "tex" ? "latex" : suffix;
    if (!reportSuffixes().contains(suffix))
        throw Error(placed(path, 0,
                           Tr::tr("The extension picks the format. Use one of: %1.")
                               .arg(reportSuffixes().join(", "))));
    if (suffix == "sav") {
        saveSav(report, path);
    } else if (suffix == "xlsx") {
        saveXlsx({report}, path);
    } else if (ReportWriter::writes(path)) {
        ReportWriter file(path);
        file.add(report);
        file.commit();
    } else {
        writeFile(path, renderReport(report, style).toUtf8());
    }
}

} // namespace undertone
