#include "jobs/analysis/topics.h"

#include "domain/error.h"
#include "domain/judging.h"
#include "jobs/analysis/conversationviews.h"
#include "jobs/analysis/feltread.h"
#include "jobs/analysis/headtohead.h"
#include "jobs/analysis/hiddenemotion.h"
#include "jobs/analysis/itemanalysis.h"
#include "jobs/analysis/judgechecks.h"
#include "jobs/analysis/judgedstyle.h"
#include "jobs/analysis/portraits.h"
#include "jobs/analysis/profileviews.h"
#include "jobs/analysis/raterviews.h"
#include "jobs/analysis/ratingviews.h"
#include "jobs/analysis/readerviews.h"
#include "jobs/analysis/sametest.h"
#include "jobs/analysis/wording.h"

namespace undertone {

const QList<Topic>& topics()
{
    using enum Topic::Shape;
    const QList<Kind> choice{Kind::Choice};
    const QList<Kind> talks{Kind::Persona};
    const QList<Kind> open{Kind::Open};
    const QList<Kind> others{Kind::Intensity, Kind::Open};
    const QList<Kind> scored = choice + talks + others;
    static const QList<Topic> all{
        {"leaderboard", "other", Tr::tr("Leaderboard"), leaderboardAnalysis, others},

        {"compare", "", Tr::tr("Head to head"), compareAnalysis, scored, {}, Pair},
        {"forest", "duel", Tr::tr("Difference by group"), forestAnalysis, scored, {}, Pair},
        {"gaps", "duel", Tr::tr("Cases by gap"), gapsAnalysis, scored, {}, Pair},
        {"neighbours", "duel", Tr::tr("Who can be told apart"), neighboursAnalysis, scored},
        {"languages",
         "duel",
         Tr::tr("English against Chinese"),
         languagesAnalysis,
         scored,
         {},
         AllLanguages},

        {"ratings", "judging", Tr::tr("Ratings"), ratingsAnalysis, open, pairwisePass},
        {"interaction", "judging", Tr::tr("Interaction by branch"), interactionAnalysis, open,
         pairwisePass},
        {"polite", "judging", Tr::tr("Against stock sympathy"), politeAnalysis, open, pairwisePass},
        {"verdicts", "judging", Tr::tr("The judge’s reasons"), verdictsAnalysis, open,
         pairwisePass},
        {"judge-bias", "judging", Tr::tr("The judge’s biases"), judgeBiasAnalysis, open,
         pairwisePass},
        {"judge-agreement",
         "judging",
         Tr::tr("People and the judge"),
         judgeAgreementAnalysis,
         {},
         {},
         Whole},

        {"profiles",
         "profiles",
         Tr::tr("Accuracy against interaction"),
         profilesAnalysis,
         choice,
         {},
         Interaction},
        {"layers", "profiles", Tr::tr("Scores by layer"), layersAnalysis, choice, pairwisePass},

        {"masking", "hidden", Tr::tr("The cost of a mask"), maskingAnalysis, choice},
        {"error-types", "hidden", Tr::tr("Types of error"), errorTypesAnalysis, choice},
        {"felt-answered", "hidden", Tr::tr("Felt against answered"), feltAnsweredAnalysis, choice},
        {"fooling", "hidden", Tr::tr("Cases that fool most"), foolingAnalysis, choice},
        {"triage", "hidden", Tr::tr("Crisis triage"), triageAnalysis, choice},

        {"endings", "talks", Tr::tr("Successes and failures"), endingsAnalysis, talks},
        {"mean-curves", "talks", Tr::tr("Mean curves"), meanCurvesAnalysis, talks},
        {"need-map", "talks", Tr::tr("Respondent by need"), needMapAnalysis, talks},
        {"swings", "talks", Tr::tr("Rises and falls"), swingsAnalysis, talks},
        {"length", "talks", Tr::tr("Score against length"), lengthAnalysis, talks},
        {"simulators", "talks", Tr::tr("Simulators compared"), simulatorsAnalysis, {}, {}, Whole},
        {"published", "talks", Tr::tr("Published leaderboard"), publishedAnalysis, {}, {}, Whole},

        {"openings", "style", Tr::tr("Stock openings"), openingsAnalysis, open + talks},
        {"phrases", "style", Tr::tr("Repeated phrases"), phrasesAnalysis, open + talks},
        {"diversity", "style", Tr::tr("Diversity"), diversityAnalysis, open + talks},
        {"strategies", "style", Tr::tr("Strategies"), strategiesAnalysis, talks, strategiesPass},
        {"strategy-change", "style", Tr::tr("Change after use"), strategyChangeAnalysis, talks,
         strategiesPass},
        {"repetition", "style", Tr::tr("Repetition"), repetitionAnalysis, talks, strategiesPass},
        {"coordinate", "style", Tr::tr("Portraits and coordinate"), coordinateAnalysis, talks,
         portraitsPass},
        {"relationship", "style", Tr::tr("Relationship check"), relationshipAnalysis, talks,
         relationshipPass},

        {"people", "", Tr::tr("People against models"), peopleAnalysis, choice},
        {"people-gap", "people", Tr::tr("By dimension"), peopleAnalysis, choice},
        {"people-items", "people", Tr::tr("By item"), peopleItemsAnalysis, choice},
        {"channels", "people", Tr::tr("By cue channel"), channelsAnalysis, choice},
        {"felt-read", "episodes", Tr::tr("Felt against read"), feltReadAnalysis, {}, {}, Whole},
        {"unread", "episodes", Tr::tr("Episodes nobody could read"), unreadAnalysis, {}, {}, Whole},
        {"understood", "readers", Tr::tr("Who supplies it"), understoodAnalysis, {}, {}, Whole},
        {"believability",
         "curves",
         Tr::tr("Raters and the simulator"),
         believabilityAnalysis,
         {},
         {},
         Whole},
        {"rated-curves", "curves", Tr::tr("Each rated curve"), ratedCurvesAnalysis, {}, {}, Whole},
        {"model-raters",
         "raters",
         Tr::tr("Agreement with people"),
         modelRatersAnalysis,
         {},
         {},
         Whole},
        {"confidence", "raters", Tr::tr("Confidence"), confidenceAnalysis, {}, {}, Whole},
        {"item-analysis", "items", Tr::tr("Difficulty and discrimination"), itemAnalysis, choice},
        {"distractors", "items", Tr::tr("Distractors"), distractorsAnalysis, choice},
        {"consistency", "items", Tr::tr("Cronbach’s alpha"), consistencyAnalysis, choice},
    };
    return all;
}

const Topic* topicNamed(const QString& key)
{
    const auto found = std::ranges::find(topics(), key, &Topic::key);
    return found == topics().end() ? nullptr : &*found;
}

QList<std::pair<QString, QString>> peopleTabs()
{
    return {{"people", Tr::tr("The same test")},
            {"episodes", Tr::tr("Felt against read")},
            {"readers", Tr::tr("Feeling understood")},
            {"curves", Tr::tr("Rated curves")},
            {"raters", Tr::tr("Models as raters")}};
}

QList<std::pair<QString, QString>> analysisTabs()
{
    return {{"other", Tr::tr("Other scales")},
            {"duel", Tr::tr("Head to head")},
            {"judging", Tr::tr("Judging")},
            {"profiles", Tr::tr("Profiles")},
            {"hidden", Tr::tr("Hidden emotion")},
            {"talks", Tr::tr("Conversations")},
            {"style", Tr::tr("Style")}};
}

} // namespace undertone
