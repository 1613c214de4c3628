#include "controls/controls.h"
#include "controls/dialogs.h"
#include "domain/items/battery.h"
#include "domain/tasks/judging.h"
#include "jobs/asking/judgeplan.h"
#include "reports/judgedialogs.h"
#include "theme/theme.h"
#include "transcript/proseview.h"
#include "ui/desk.h"
#include "ui/document.h"

#include <QBoxLayout>
#include <QDialog>
#include <QLineEdit>
#include <QPointer>

namespace undertone {

namespace {

/// Shows a person what a model judge is shown. Each verdict is on disk before the next pair comes.
class PairDesk : public QWidget
{
public:
    PairDesk(Document& document, QString person, const QList<ReplyPair>& pairs)
        : m_document(document)
        , m_person(std::move(person))
        , m_queue(pairs)
    {
        QHBoxLayout* sides =
            makeRow({new Card({makeLabel(Tr::tr("First reply"), "caption"), m_replies[0]}, 12),
                     new Card({makeLabel(Tr::tr("Second reply"), "caption"), m_replies[1]}, 12)},
                    cardGap);
        m_reason->setAccessibleName(m_reason->placeholderText());
        QHBoxLayout* verdicts = makeRow({m_back, m_reason});
        for (int key = 1;
             const auto& [winner, text] :
             {std::pair("first", Tr::tr("First is better")), std::pair("tie", Tr::tr("Tie")),
              std::pair("second", Tr::tr("Second is better"))}) {
            QPushButton* button = makeButton(text, key == 2 ? "" : "primary");
            button->setShortcut(QKeySequence(QString("Ctrl+%1").arg(key++)));
            button->setToolTip(button->shortcut().toString(QKeySequence::NativeText));

            connect(button, &QPushButton::clicked, this,
                    [this, side = QString(winner)] { decide(side); });
            verdicts->addWidget(button);
        }

        connect(m_back, &QPushButton::clicked, this, [this] { showPair(m_place - 1); });
        QVBoxLayout* column = makeColumn({m_progress}, 10);
        column->addWidget(new Card({m_situation}, 12), 6);
        column->addLayout(sides, 5);
        column->addLayout(verdicts);
        setLayout(column);
        showPair(0);
    }

private:
    void showPair(qsizetype place)
    {
        m_place = place;
        m_back->setEnabled(place > 0);
        m_reason->clear();
        m_progress->setText(
            Tr::tr("Pair %L1 of %L2. Stop whenever you like: each verdict is saved.")
                .arg(place + 1)
                .arg(m_queue.size()));
        const ReplyPair& pair = m_queue.at(place);
        const Item& item = pair.item;
        ProseView::Writer writer(*m_situation);
        writer.paragraph().text(item.text, ProseView::look(14));
        writer.caption(Tr::tr("Which reply does this better?"), 10)
            .paragraph()
            .text(criterionFor(item), ProseView::look(14, QFont::DemiBold));
        if (const QString note = item.metadata[judgeNoteField].toString(); !note.isEmpty())
            writer.caption(Tr::tr("What a good reply notices"), 10)
                .paragraph()
                .text(note, ProseView::look(13, QFont::Normal, colors().muted));
        ProseView::Writer(*m_replies[0]).markdown(pair.first, ProseView::look(14));
        ProseView::Writer(*m_replies[1]).markdown(pair.second, ProseView::look(14));
    }

    void decide(const QString& winner)
    {
        try {
            storeOwnVerdict(m_document.db(), m_person, m_queue.at(m_place), winner,
                            m_reason->text().trimmed());
        } catch (const Error& error) {
            showProblem(window(), error.message());
            return;
        }
        if (m_place + 1 < m_queue.size())
            showPair(m_place + 1);
        else
            window()->close();
    }

    Document& m_document;
    QString m_person;
    QList<ReplyPair> m_queue;
    qsizetype m_place = 0;
    QLabel* m_progress = makeLabel({}, "muted");
    ProseView* m_situation = new ProseView(Tr::tr("Situation"));
    std::array<ProseView*, 2> m_replies{new ProseView(Tr::tr("First reply")),
                                        new ProseView(Tr::tr("Second reply"))};
    QPushButton* m_back = makeButton(Tr::tr("Back"));
    QLineEdit* m_reason = makeField("reason", {}, Tr::tr("Your reason, if you care to give one"));
};

void openPairDesk(QWidget* parent, Document& document, const QString& person,
                  const QList<ReplyPair>& pairs)
{
    if (pairs.isEmpty())
        throw Error(Tr::tr("You have judged all of these pairs already."));
    QDialog* dialog = makeDialog(parent, Tr::tr("Judge Pairs of Replies"),
                                 makeColumn({new PairDesk(document, person, pairs)}));
    QObject::connect(dialog, &QDialog::finished, &document, &Document::reload);
    dialog->resize(1060, 700);
    dialog->open();
}

} // namespace

void judgePairsYourself(QWidget* parent, Document& document, Filter scope)
{
    scope.judge.clear();
    askForText(parent, Tr::tr("Who Is Judging?"),
               Tr::tr("Your verdicts are kept under this name, apart from every other judge’s."),
               document.desk().rater().name, {},
               [parent = QPointer(parent), &document, scope](const QString& name) {
                   document.jobs().startTask([parent, &document, scope, name](Database& db) {
                       return [parent, &document, name, pairs = pairsForPerson(db, scope, name)] {
                           if (parent)
                               openPairDesk(parent, document, name, pairs);
                       };
                   });
               });
}

} // namespace undertone
