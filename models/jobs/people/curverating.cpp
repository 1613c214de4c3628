#include "jobs/people/curverating.h"

#include "domain/conversation/exchanges.h"
#include "domain/error.h"
#include "domain/text.h"
#include "jobs/labelling/queueing.h"
#include "jobs/people/episodes.h"
#include "store/conversations.h"
#include "store/conversationsearch.h"
#include "store/items.h"
#include "store/labelling/cases.h"
#include "store/labelling/curves.h"
#include "store/labelling/labels.h"
#include "store/labelling/raters.h"
#include "store/labelling/rounds.h"
#include "store/responses.h"

namespace undertone {

QList<qint64> conversationsToRate(Database& db, qint64 rater, Filter filter)
{
    QMap<QString, qint64> shared;
    for (const ConversationRow& row : conversationRows(db, filter))
        shared.insert(digestOf({row.set, row.id}), row.row);
    filter.kind = keyOf(Kind::Persona);
    for (const ResponseRow& row : responseRows(db, filter)) {
        if (row.result.curve.size() > 1)
            shared.insert(
                digestOf({row.ofItem->set, row.ofItem->id, row.ofItem->language, row.ofRun->model,
                          row.ofRun->simulator, QString::number(row.repeat)}),
                conversationOfResponse(db, row.row));
    }
    QList<qint64> ordered = shared.values();
    for (const Curve& curve : ratedEmotions(db)) {
        if (curve.rater.row != rater || !ordered.removeOne(curve.conversation))
            continue;
        if (const CurveRating begun =
                loadCurveRating(db, curve.conversation, rater, filter.speaker);
            begun.values.size() < begun.turns.size())
            ordered.prepend(curve.conversation);
    }
    return ordered;
}

CurveRating loadCurveRating(Database& db, qint64 conversation, qint64 rater, const QString& speaker)
{
    CurveRating rating{.turns = turnUnitsOf(db, conversation)};
    rating.turns.removeIf([&](const Unit& unit) {
        return speaker.isEmpty() ? unit.isReply : unit.speaker != speaker;
    });
    rating.turns.removeIf([person = rating.turns.value(0).speaker](const Unit& unit) {
        return unit.speaker != person;
    });
    for (const Curve& curve : ratedEmotions(db, conversation)) {
        if (curve.rater.row == rater && curve.speaker == rating.turns.value(0).speaker)
            rating.values = curve.values;
    }
    return rating;
}

QStringList mainSpeakersOf(Database& db, const QString& set)
{
    constexpr int most = 8;
    return speakersOf(db, {set}).mid(0, most);
}

void rateTurn(Database& db, qint64 rater, const Unit& turn, double emotion)
{
    Transaction transaction(db);
    Round round = roundWithCodebook(db, curveCodebook);
    if (round.row == 0)
        round = addRoundWith(db, builtInCodebook(curveCodebook), Tr::tr("Emotion curves"));
    exchangeLabels(
        db, {.unit = queueUnits(db, round.row, {turn}).first, .rater = rater, .round = round.row},
        {{"emotion", emotion}});
    transaction.commit();
}

} // namespace undertone
