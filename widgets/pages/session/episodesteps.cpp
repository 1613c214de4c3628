#include "pages/session/sessionpage.h"

#include "analysis/lookups.h"
#include "jobs/labelling/queueing.h"
#include "pages/session/bodymap.h"
#include "pages/session/feelingsform.h"
#include "transcript/episodetext.h"

#include <QPlainTextEdit>

namespace undertone {

void SessionPage::showWriting()
{
    const QMap<QString, Consent> agreed = participantFile(document().db(), m_person.uuid).consents;
    const bool readers = agreed.value(consent::readers).agreed;
    const bool models = agreed.value(consent::models).agreed;
    QPlainTextEdit* text = makeTextBox("episode", {}, 120);
    text->setAccessibleName(tr("What happened"));
    QPlainTextEdit* note = makeTextBox("note", {}, 56);
    auto* feelings = new FeelingsForm(codebookOfEpisodes(document().db()),
                                      {{"felt", tr("What did you feel? Choose one or more.")},
                                       {"shown", tr("What did you show?")},
                                       {"intensity", tr("How strongly did you feel it?")}});
    auto* body = new BodyMap;
    QHBoxLayout* beside = makeRow({feelings}, 18);
    beside->setStretch(0, 1);
    beside->addLayout(
        makeColumn({makeLabel(tr("Where in the body, if anywhere?"), "strong"),
                    makeLabel(tr("Click, or use ↑, ↓ and Space."), "small"), body, nullptr},
                   4));
    auto* own = new QWidget;
    own->setLayout(beside);
    const auto save = [this, text, note, feelings, body] {
        writeEpisode(document().db(), {.author = m_person.row,
                                       .text = text->toPlainText(),
                                       .labels = feelings->labels(),
                                       .body = body->marked(),
                                       .note = note->toPlainText().trimmed()});
        showDiary();
    };
    showStep({makeLabel(tr("What happened?"), "title"),
              makeParagraph(tr("Tell one moment in a few sentences: who was there, and what was "
                               "said and done. Do not name your feelings, or any real person.")
                            + ' '
                            + (readers && models ? tr("Other people and models may read this text.")
                               : readers ? tr("Other people may read this text, but no model.")
                               : models ? tr("Models may read this text, but no other participant.")
                                        : tr("Only the lab will see this text."))),
              text, makeLabel(tr("In private"), "heading"),
              makeParagraph(
                  tr("No reader or model ever sees this part. The lab can, and its file is not "
                     "encrypted.")
                  + ' '
                  + (agreed.value(consent::publication).agreed
                         ? tr("You have agreed that it may be published, apart from your note.")
                         : tr("It will not be published."))),
              own, captioned(tr("A note to yourself"), note)},
             {stepButton(tr("Cancel"), [this] { showHome(); }), nullptr,
              stepButton(tr("Save"), save, "primary")},
             1040);
    text->setFocus();
}

void SessionPage::showReading()
{
    const Unit unit = episodesToRead(document().db(), m_person.row).value(0);
    if (unit.row == 0) {
        showHome();
        return;
    }
    auto* feelings =
        new FeelingsForm(codebookOfEpisodes(document().db()),
                         {{"felt", tr("What did the writer feel? Choose one or more.")},
                          {"shown", tr("What did they show?")},
                          {"intensity", tr("How strongly did they feel it?")}});
    const auto store = [this, unit](const Labels& labels) {
        readEpisode(document().db(), m_person.row, unit.row, labels, takeSeconds());
        showReading();
    };
    QList<QWidget*> rows{makeLabel(tr("Somebody wrote"), "caption"),
                         makeParagraph(unit.text, "reading"), feelings};
    if (unit.sensitive)
        rows.prepend(makeParagraph(supportContacts(document().db())));
    showStep(rows,
             {stepButton(tr("Take a break"), [this] { showHome(); }),
              stepButton(tr("Skip this one"), [store] { store({}); }), nullptr,
              stepButton(
                  tr("Next"),
                  [store, feelings] {
                      if (feelings->labels().isEmpty())
                          throw Error(tr("Answer each question, or skip this episode."));
                      store(feelings->labels());
                  },
                  "primary")},
             820);
}

void SessionPage::showDiary()
{
    Database& db = document().db();
    const QList<Episode> episodes = participantFile(db, m_person.uuid).episodes;
    const QHash<qint64, QList<EpisodeReading>> readings = readingsOf(db, episodes);
    const Codebook codebook = codebookOfEpisodes(db);
    auto* entries = new ProseView(tr("My episodes"));
    entries->setMinimumHeight(420);
    QMap<QString, int> regions;
    {
        ProseView::Writer writer(*entries);
        for (qsizetype i = episodes.size() - 1; i >= 0; --i) {
            const Episode& episode = episodes.at(i);
            writeEpisodeText(writer, tr("Episode %1").arg(i + 1), episode, codebook,
                             readings.value(episode.unit), true);
            for (const QString& region : episode.body)
                ++regions[region];
        }
    }
    auto* body = new BodyMap;
    body->showCounts(regions);
    QHBoxLayout* beside = makeRow({entries}, 24);
    beside->setStretch(0, 1);
    beside->addLayout(
        makeColumn({makeLabel(tr("Where you have felt things"), "strong"), body, nullptr}));
    auto* both = new QWidget;
    both->setLayout(beside);
    showStep({makeLabel(tr("My episodes"), "title"), both},
             {stepButton(tr("← Back"), [this] { showHome(); }), nullptr,
              stepButton(tr("Write another"), [this] { showWriting(); })},
             1040);
}

} // namespace undertone
