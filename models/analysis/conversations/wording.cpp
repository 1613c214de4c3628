#include "analysis/conversations/wording.h"

#include "domain/error.h"
#include "domain/text.h"
#include "jobs/gate.h"
#include "stats/diversity.h"

namespace undertone {

namespace {

struct Utterances
{
    struct One
    {
        ResponseRow row{};
        int turn = 0;
        QString text{};
    };

    QString model{};
    QString name{};
    QList<One> replies{};
};

QList<Utterances> utterancesIn(Database& db, const Filter& scope)
{
    // Names are replaced first, since none could be found once it is in lower case or cut in two.
    const Gate gate(db);
    QList<Utterances> all;
    for (const ScoreSheet& sheet : sheetsOf(db, scope)) {
        Utterances own{.model = sheet.model, .name = sheet.name};
        for (const ResponseRow& row : sheet.responses()) {
            for (int turn = 0; const Written& reply : repliesOf(db, row.row)) {
                if (++turn; !reply.text.trimmed().isEmpty())
                    own.replies.append(
                        {.row = row,
                         .turn = row.ofRun->simulator.isEmpty() ? 0 : turn,
                         .text =
                             gate.released(reply.text, Outlet::DataFile, row.ofItem->set).text});
            }
        }
        if (!own.replies.isEmpty())
            all.append(own);
    }
    return all;
}

/// In how many replies something stands, and the first of them.
struct Sighting
{
    QString text{};
    int replies = 0;
    qsizetype first = 0;
};

QList<Sighting> commonest(const QHash<QString, Sighting>& sightings, qsizetype most)
{
    QList<Sighting> top(std::min(most, sightings.size()));
    std::partial_sort_copy(sightings.begin(), sightings.end(), top.begin(), top.end(),
                           [](const Sighting& a, const Sighting& b) {
                               return std::tie(b.replies, a.text) < std::tie(a.replies, b.text);
                           });
    return top;
}

void sight(QHash<QString, Sighting>& sightings, const QString& text, qsizetype reply)
{
    Sighting& one = sightings[text];
    one = {.text = text, .replies = one.replies + 1, .first = one.replies == 0 ? reply : one.first};
}

/// Runs of letters and spaces, which a phrase does not cross. An apostrophe stays in its word.
QList<QStringList> clausesOf(const QString& text, bool byCharacter)
{
    static const QRegularExpression pause(R"([^\p{L}\p{M}\p{N} '’-]+)");
    QList<QStringList> clauses;
    for (const QString& clause :
         text.toCaseFolded().replace(u'’', u'\'').split(pause, Qt::SkipEmptyParts))
        clauses << (byCharacter ? words(clause) : clause.split(' ', Qt::SkipEmptyParts));
    return clauses;
}

ViewState evidenceOf(const Filter& scope, const Utterances& own, const Sighting& sighting)
{
    const Utterances::One& reply = own.replies.at(sighting.first);
    return evidenceAt(scope, {own.model}, reply.row, reply.turn);
}

bool sharesMost(const QString& phrase, const QString& other, const QString& joint)
{
    const QStringList tokens = phrase.split(joint, Qt::SkipEmptyParts);
    const qsizetype half = tokens.size() / 2;
    return other.contains(tokens.first(half + 1).join(joint))
           || other.contains(tokens.last(half + 1).join(joint));
}

} // namespace

Analysis openingsAnalysis(Database& db, const Filter& scope)
{
    constexpr int stock = 10;
    Analysis analysis{
        .report =
            {.columns = {modelColumn(), nColumn(),
                         numberColumn("share", Tr::tr("Percent with a stock opening")),
                         quoting(textColumn("commonest", Tr::tr("Commonest opening"))),
                         numberColumn("commonest_share", Tr::tr("Percent with that one")),
                         quoting(dataColumn("openings"))},
             .notes = {Tr::tr(
                 "The share of a respondent’s replies that open with one of its own ten commonest "
                 "openings: the first three words, or four Chinese characters. Fewer replies would "
                 "give a higher share, so each respondent has a seeded sample of the same n.")}},
        .chart = {.kind = Chart::Kind::Bars,
                  .legend = Tr::tr(
                      "Replies that open in one of ten ways, in percent, with the commonest."),
                  .label = "model",
                  .series = "model",
                  .parts = {"share"},
                  .remark = "commonest",
                  .range = Chart::Range(0, 100)}};
    QList<Utterances> all = utterancesIn(db, scope);
    // With no more replies than stock openings, the share is 100 whatever they say.
    QStringList terse;
    qsizetype size = std::numeric_limits<qsizetype>::max();
    for (const Utterances& own : std::as_const(all)) {
        if (own.replies.size() <= stock)
            terse << own.name;
        else
            size = std::min(size, own.replies.size());
    }
    if (!terse.isEmpty())
        analysis.warnings
            << Tr::tr("Left out for having ten replies or fewer: %1.").arg(listText(terse));
    all.removeIf([&](const Utterances& own) { return terse.contains(own.name); });

    for (Utterances& own : all) {
        QRandomGenerator random = seededBy({"openings"});
        shuffle(own.replies, random);
        own.replies.resize(size);
        QHash<QString, Sighting> openings;
        for (qsizetype i = 0; i < own.replies.size(); ++i) {
            const bool chinese = own.replies.at(i).row.ofItem->language == "zh";
            const QList<QStringList> clauses = clausesOf(own.replies.at(i).text.left(120), chinese);
            sight(openings,
                  std::accumulate(clauses.begin(), clauses.end(), QStringList())
                      .mid(0, chinese ? 4 : 3)
                      .join(chinese ? "" : " "),
                  i);
        }
        const QList<Sighting> top = commonest(openings, stock);
        const double each = 100 / static_cast<double>(own.replies.size());
        QJsonObject counts;
        double share = 0;
        for (const Sighting& opening : top) {
            counts[opening.text] = opening.replies;
            share += opening.replies * each;
        }
        analysis.add({own.name, own.replies.size(), share, top.first().text,
                      top.first().replies * each, counts},
                     evidenceOf(scope, own, top.first()));
    }
    analysis.sortBy("share");
    analysis.finding = Tr::tr("The percentage of replies with a stock opening is %1.")
                           .arg(spreadText(analysis.report, "share"));
    return analysis;
}

Analysis phrasesAnalysis(Database& db, const Filter& scope)
{
    constexpr int eachRespondent = 5;
    Analysis analysis{
        .report = {.columns = {modelColumn(), quoting(textColumn("phrase", Tr::tr("Phrase"))),
                               nColumn(), countColumn("replies", Tr::tr("Replies with it")),
                               numberColumn("share", Tr::tr("Percent of replies"))},
                   .notes = {Tr::tr(
                       "Each respondent’s five most repeated runs of four words, or six Chinese "
                       "characters, within a clause; n counts its replies. A phrase that mostly "
                       "overlaps a commoner one is left out.")}},
        .chart = {.kind = Chart::Kind::Bars,
                  .legend =
                      Tr::tr("The most repeated phrases, in percent of a respondent’s replies."),
                  .label = "phrase",
                  .series = "model",
                  .parts = {"share"},
                  .remark = "model",
                  .most = 18}};
    for (const Utterances& own : utterancesIn(db, scope)) {
        QHash<QString, Sighting> phrases;
        for (qsizetype i = 0; i < own.replies.size(); ++i) {
            const bool chinese = own.replies.at(i).row.ofItem->language == "zh";
            const qsizetype length = chinese ? 6 : 4;
            QSet<QString> inReply;
            for (const QStringList& clause : clausesOf(own.replies.at(i).text, chinese)) {
                for (qsizetype start = 0; start + length <= clause.size(); ++start)
                    inReply << clause.mid(start, length).join(chinese ? "" : " ");
            }
            for (const QString& phrase : std::as_const(inReply))
                sight(phrases, phrase, i);
        }
        QStringList kept;
        for (const Sighting& phrase : commonest(phrases, 100)) {
            const QString joint = phrase.text.contains(' ') ? " " : "";
            if (kept.size() == eachRespondent || phrase.replies < 2
                || std::ranges::any_of(
                    kept,
                    [&](const QString& other) { return sharesMost(phrase.text, other, joint); }))
                continue;
            kept << phrase.text;
            analysis.add({own.name, phrase.text, own.replies.size(), phrase.replies,
                          100.0 * phrase.replies / static_cast<double>(own.replies.size())},
                         evidenceOf(scope, own, phrase));
        }
    }
    analysis.sortBy("share");
    const Report& report = analysis.report;
    analysis.finding =
        Tr::tr("The most repeated phrase is “%1”, in %2% of the replies of %3.")
            .arg(report.text(0, "phrase"), report.text(0, "share"), report.text(0, "model"));
    if (report.rows.isEmpty())
        analysis.lack.text = Tr::tr("No respondent uses a phrase in more than one reply.");
    return analysis;
}

Analysis diversityAnalysis(Database& db, const Filter& scope)
{
    Analysis analysis{
        .report = {.columns = {modelColumn(), nColumn(), countColumn("replies", Tr::tr("Replies")),
                               numberColumn("distinct_1", Tr::tr("Distinct-1"), 3),
                               numberColumn("distinct_2", Tr::tr("Distinct-2"), 3),
                               numberColumn("mattr", Tr::tr("MATTR"), 3),
                               numberColumn("self_bleu", Tr::tr("Self-BLEU-4"), 3),
                               numberColumn("compression", Tr::tr("Compression ratio"), 2)},
                   .notes = {Tr::tr(
                       "On n tokens from each respondent, in a seeded sample of its replies: as "
                       "many as the tersest has, up to 20,000. A token is a word, or a Chinese "
                       "character. Varied text has higher distinct-n and MATTR (window 50), and "
                       "lower self-BLEU and compression. Diversity is not quality.")}},
        .chart = {.kind = Chart::Kind::Scatter,
                  .legend = Tr::tr("Towards the lower right, replies are more varied."),
                  .label = "model",
                  .series = "model",
                  .value = "self_bleu",
                  .across = "distinct_2"}};
    qsizetype budget = 20'000;
    constexpr qsizetype fewestTokens = 200;
    QStringList terse;
    QList<Utterances> all = utterancesIn(db, scope);
    QList<QList<QStringList>> samples;
    for (Utterances& own : all) {
        QRandomGenerator random = seededBy({"diversity"});
        shuffle(own.replies, random);
        QList<QStringList>& texts = samples.emplace_back();
        qsizetype tokens = 0;
        for (auto reply = own.replies.cbegin(); reply != own.replies.cend() && tokens < budget;
             ++reply)
            tokens += texts.emplace_back(words(reply->text)).size();
        if (tokens < fewestTokens)
            terse << own.name;
        else
            budget = std::min(budget, tokens);
    }
    if (!terse.isEmpty())
        analysis.warnings
            << Tr::tr("Left out for having under 200 tokens: %1.").arg(listText(terse));
    for (qsizetype i = 0; i < all.size(); ++i) {
        if (terse.contains(all.at(i).name))
            continue;
        QList<QStringList> texts;
        for (qsizetype left = budget; const QStringList& text : samples.at(i)) {
            if (left > 0 && !text.isEmpty())
                left -= texts.emplace_back(text.mid(0, left)).size();
        }
        analysis.add({all.at(i).name, budget, texts.size(), orNull(distinctShare(texts, 1)),
                      orNull(distinctShare(texts, 2)), orNull(movingTypeTokenRatio(texts)),
                      orNull(selfBleu(texts)), orNull(compressionRatio(texts))},
                     evidenceIn(scope, {all.at(i).model}));
    }
    analysis.sortBy("distinct_2");
    analysis.finding = Tr::tr("Distinct-2 is %1, and self-BLEU %2.")
                           .arg(spreadText(analysis.report, "distinct_2"),
                                spreadText(analysis.report, "self_bleu"));
    return analysis;
}

} // namespace undertone
