#include "formats/io/csv.h"
#include "formats/io/pythonlist.h"
#include "report/reporttext.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <QRandomGenerator>

namespace undertone {

class TestTables : public QObject
{
    Q_OBJECT

private slots:
    void anyTextSurvivesExportAndImport()
    {
        const QStringList pieces{"a", ",", ";", "\"",  "\n",   "'",  "=",
                                 "-", "@", " ", "007", "委屈", "🙂", "\t"};
        QRandomGenerator random(3);
        Report report{.columns = {textColumn("one", "One"), textColumn("two", "Two")}};
        for (int row = 0; row < 500; ++row) {
            QString text;
            for (int n = random.bounded(6); n >= 0; --n)
                text += pieces.at(random.bounded(pieces.size()));
            report.rows.append({text, "end"});
        }
        const Scratch scratch;
        saveReport(report, scratch.path("table.csv"));
        QCOMPARE(readTable(scratch.path("table.csv")), rowsOf(report));
    }

    void textIsNeverMarkupOrAFormula()
    {
        const Report report{
            .columns = {textColumn("text", "Text"), numberColumn("number", "Number")},
            .rows = {{"=1+1 <i> 5% & $", -2.5}}};
        VERIFY_HAS(renderReport(report, "csv"), "'=1+1 <i> 5% & $,-2.5");
        VERIFY_HAS(renderReport(report, "html"), "=1+1 &lt;i&gt; 5% &amp; $");
        VERIFY_HAS(renderReport(report, "latex"), "5\\% \\& \\$");
    }

    void aWideLatexTableSaysOnceWhatEveryRowHas()
    {
        Report report{.columns = {textColumn("set", "Set")},
                      .rows = QList<Report::Row>(3, {"mine"})};
        for (int column = 0; column < 11; ++column) {
            report.columns << numberColumn(QString("c%1").arg(column), "C");
            for (int row = 0; row < 3; ++row)
                report.rows[row] << -1.5 - row;
        }
        const QString latex = renderReport(report, "latex");
        VERIFY_HAS(latex, "\\begin{table*}");
        VERIFY_HAS(latex, "\n$-$2.5 & $-$2.5");
        VERIFY_HAS(latex, "The same in every row: Set: mine.");
        QCOMPARE(latex.count("mine"), 1);
    }

    void readsPythonLists()
    {
        QCOMPARE(parsePythonList("['a, b', \"it's\", 'c\\'d']"),
                 QStringList({"a, b", "it's", "c'd"}));
        QVERIFY(!parsePythonList("['cut"));
    }
};

UNDERTONE_TEST(TestTables)

} // namespace undertone

#include "tst_tables.moc"
