#include "jobs/newstudy.h"

#include "domain/error.h"
#include "domain/text.h"
#include "jobs/labelling/units.h"
#include "store/codebooks.h"
#include "store/items.h"
#include "store/rounds.h"
#include "store/study.h"

#include <QFile>
#include <QScopeGuard>

namespace undertone {

namespace {

qint64 addBuiltInCodebook(Database& db, const QString& name)
{
    return insertCodebook(
        db, codebookFromJson(jsonValue(resourceText("codebooks/" + name + ".json")).toObject()));
}

void addStarterCases(Database& db, const Round& round)
{
    QList<qint64> english;
    for (const QString& line :
         resourceText("starter/cases.jsonl").split('\n', Qt::SkipEmptyParts)) {
        const QJsonValue object = jsonValue(line);
        const Item item{.set = "starter-cases",
                        .id = object["id"].toString(),
                        .language = object["language"].toString(),
                        .kind = Kind::Case,
                        .origin = Origin::Model,
                        .dimension = "hidden_emotion",
                        .target = object["target"].toString(),
                        .text = object["text"].toString()};
        const qint64 row = insertItem(db, item);
        if (item.language == "en")
            english.append(row);
    }
    suggestBranch(db, "hidden_emotion", "perceiving");
    queueItems(db, round, english);
}

} // namespace

void createStudy(const QString& path, StudyContents contents)
{
    createStudyFile(path);
    auto undo = qScopeGuard([&] { QFile::remove(path); });
    Study study(path);
    Transaction transaction(study);
    const Round round =
        insertRound(study, {.name = Tr::tr("Round 1"),
                            .codebook = addBuiltInCodebook(study, "hidden_emotion")});
    addBuiltInCodebook(study, "key_review");
    if (contents == StudyContents::Starter)
        addStarterCases(study, round);
    transaction.commit();
    undo.dismiss();
}

} // namespace undertone
