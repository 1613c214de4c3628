#include "analysis/topics.h"
#include "domain/text.h"
#include "jobs/application.h"
#include "jobs/newstudy.h"
#include "store/labelling/codebooks.h"
#include "support/driver.h"
#include "support/scratch.h"
#include "support/testing.h"
#include "theme/theme.h"
#include "ui/views.h"

#include <QAbstractButton>
#include <QDirIterator>
#include <QTextBrowser>

namespace undertone {

class TestDesign : public QObject
{
    Q_OBJECT

    /// WCAG 2's ratio.
    static double contrast(const QColor& first, const QColor& second)
    {
        const auto luminance = [](const QColor& color) {
            const auto linear = [](double c) {
                return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4);
            };
            return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF())
                   + 0.0722 * linear(color.blueF()) + 0.05;
        };
        return std::max(luminance(first) / luminance(second), luminance(second) / luminance(first));
    }

    /// Each page and each of its tabs, in the smallest window that is promised.
    void checkEveryPage()
    {
        Driver user(m_starter);
        user.window().resize(1024, 700);
        QList<ViewState> views;
        for (const QString& view : pageViews()
                                       + QStringList{"needs", "curves", "forest", "masking",
                                                     "people-gap", "felt-read", "item-analysis"})
            views.append({.view = view});
        for (const char* tab : {"codebook", "reliability", "tables", "adjudicate"})
            views.append({.view = "agreement", .selection = {{"tab", tab}}});
        QStringList faults;
        for (const ViewState& view : std::as_const(views)) {
            user.window().workspace().openView(view);
            user.settle();
            const QString place = view.view + ' ' + view.selection["tab"].toString() + ": ";
            for (const QString& fault : user.accessFaults())
                faults << place + fault;
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    Scratch m_scratch;
    QString m_starter = m_scratch.path("starter.undertone");

private slots:
    void initTestCase() { createStudy(m_starter, StudyContents::Starter); }

    void contrastMeetsWcagAA()
    {
        for (const Theme theme : {Theme::Dark, Theme::Light}) {
            applyTheme(theme);
            const Colors& c = colors();
            for (const QColor& ground :
                 {c.window, c.card, c.field, c.hover, c.accentSoft, c.highlight}) {
                for (const QColor& ink : {c.text, c.muted, c.accentText, c.good, c.bad})
                    QVERIFY2(contrast(ink, ground) >= 4.5,
                             qPrintable(ink.name() + " on " + ground.name()));
            }
            QVERIFY(contrast(Qt::white, c.accent) >= 4.5
                    && contrast(c.sidebarText, c.sidebarActive) >= 4.5);
            QVERIFY(contrast(c.faint, c.field) >= 3 && contrast(c.faint, c.card) >= 3);
            for (int series = 0; series < 7; ++series)
                QVERIFY2(contrast(categoryColor(series), c.card) >= 3,
                         qPrintable(categoryColor(series).name()));
        }
    }

    void thePaletteFindsCommandsAnalysesAndCases()
    {
        Driver user(m_starter);
        for (const auto& [typed, page, shown] :
             {std::tuple("cost of a mask", "compare", "Hiding the feeling"),
              {"Gwilym", "items", "Gwilym"},
              {"brought you some plums", "conversations", "Ten past three"},
              {"view people", "people", "Nobody has taken part"},
              {"consent and", "people", "ethics board"}}) {
            user.press(Qt::Key_K, Qt::ControlModifier);
            user.type(typed);
            user.press(Qt::Key_Return);
            QCOMPARE(user.page(), page);
            VERIFY_HAS(user.text(), shown);
        }
    }

    void theManualOpensAtThePagesChapterAndItsLinksLeadSomewhere()
    {
        Driver user(m_starter);
        user.open("present");
        user.press(Qt::Key_F1);
        VERIFY_HAS(
            user.window().findChild<QWidget*>("manual")->findChild<QTextBrowser*>()->toPlainText(),
            "Giving a talk");
        for (QDirIterator chapters(":/docs"); chapters.hasNext();) {
            const QString text = QString::fromUtf8(readBytes(chapters.next()));
            for (const QRegularExpressionMatch& link :
                 QRegularExpression("\\]\\(([a-z-]+\\.md)?(?:#([a-z-]+))?\\)").globalMatch(text)) {
                const QString target =
                    link.captured(1).isEmpty() ? text : resourceText("docs/" + link.captured(1));
                QVERIFY2(link.captured(2).isEmpty()
                             || std::ranges::any_of(target.split('\n'),
                                                    [&](const QString& line) {
                                                        return line.startsWith('#')
                                                               && words(line)
                                                                      == words(link.captured(2));
                                                    }),
                         qPrintable(link.captured()));
            }
        }
    }

    void everyControlFitsAndHasAName() { checkEveryPage(); }

    // Last, since the catalogues then stay.
    void soItDoesInChinese()
    {
        const Codebook english = builtInCodebook("hidden_emotion");
        useLanguage("zh");
        QCOMPARE(interfaceLanguage(), "zh");
        checkEveryPage();
        for (const char* id : {"hidden_emotion", "key_review", "understood", "curve",
                               "valence_arousal", "helping"}) {
            const Codebook original = builtInCodebook(id);
            const QString shown = jsonText(toJson(localised(original)));
            static const QRegularExpression wording(
                "\"(?:name|help|question|means|use_when|not_when|example)\":\"([ -!#-~’“”]{2,})\"");
            QCOMPARE(wording.match(shown).captured(1), QString());
            QVERIFY(withOriginalWording(localised(original), original) == original);
        }
        Driver user(m_starter);
        user.window().workspace().openView({.view = "radar"});
        user.settle();
        VERIFY_HAS(user.text(), "明显领先");
        QVERIFY(loadCodebooks(user.document().db()).first().variables == english.variables);
    }
};

UNDERTONE_TEST(TestDesign)

} // namespace undertone

#include "tst_design.moc"
