#include "formats/tables/roles.h"

#include "domain/error.h"
#include "formats/io/record.h"

#include <QRegularExpression>

namespace undertone {
namespace {

struct RoleWords
{
    Role role;
    const char* key;
    const char* name;
    /// The headers that it goes by, as fieldKey() spells them, the surest first.
    const char* headers;
};

const QList<RoleWords>& roleWords()
{
    static const QList<RoleWords> all{
        {Role::Id, "id", QT_TRANSLATE_NOOP("undertone::Tr", "Id"),
         "item itemid textid caseid id docid qid questionid unitid unit sampleid stimulusid "
         "sentenceid tweetid commentid postid exampleid instanceid uid stimulus imagename clipname "
         "filename 编号 题号 条目"},
        {Role::Text, "text", QT_TRANSLATE_NOOP("undertone::Tr", "Text"),
         "text 文本 正文 内容 案例 utterancetext itemtext utterance sentence story scenario "
         "situation vignette passage excerpt tweet commenttext content 故事 句子"},
        {Role::Language, "language", QT_TRANSLATE_NOOP("undertone::Tr", "Language"),
         "language lang 语言"},
        {Role::Target, "target", QT_TRANSLATE_NOOP("undertone::Tr", "Whose feeling"),
         "target 对象 人物 目标人物"},
        {Role::Set, "set", QT_TRANSLATE_NOOP("undertone::Tr", "Set"), "set 题集"},
        {Role::Title, "title", QT_TRANSLATE_NOOP("undertone::Tr", "Title"), "title 标题"},
        {Role::Dimension, "dimension", QT_TRANSLATE_NOOP("undertone::Tr", "Dimension"),
         "dimension 维度"},
        {Role::Branch, "branch", QT_TRANSLATE_NOOP("undertone::Tr", "Branch"), "branch 分支"},
        {Role::Kind, "kind", QT_TRANSLATE_NOOP("undertone::Tr", "Kind"), "kind"},
        {Role::ContentNote, "content_note", QT_TRANSLATE_NOOP("undertone::Tr", "Content note"),
         "contentnote crisis 内容提示"},
        {Role::Question, "question", QT_TRANSLATE_NOOP("undertone::Tr", "Question"),
         "question 问题 题目 stem"},
        {Role::Key, "key", QT_TRANSLATE_NOOP("undertone::Tr", "Key"),
         "key correctanswer answerkey correctoption 正确答案 gold answer 答案"},
        {Role::Option, "option", QT_TRANSLATE_NOOP("undertone::Tr", "An option"), ""},
        {Role::Options, "options", QT_TRANSLATE_NOOP("undertone::Tr", "All the options"),
         "options choices choicestext 选项"},
        {Role::Model, "model", QT_TRANSLATE_NOOP("undertone::Tr", "Model"),
         "model modelname llm respondent 模型"},
        {Role::Answer, "answer", QT_TRANSLATE_NOOP("undertone::Tr", "Answer"),
         "filteredresps modelanswer modeloutput modelresponse prediction predicted pred answer "
         "response reply output completion 答案 回答"},
        {Role::ModelAnswers, "model_answers",
         QT_TRANSLATE_NOOP("undertone::Tr", "One model’s answers"), ""},
        {Role::Variant, "variant", QT_TRANSLATE_NOOP("undertone::Tr", "Way of scoring"), "filter"},
        {Role::Score, "score", QT_TRANSLATE_NOOP("undertone::Tr", "Score"),
         "score grade exactmatch acc accuracy correct iscorrect 得分"},
        {Role::Repeat, "repeat", QT_TRANSLATE_NOOP("undertone::Tr", "Repeat"), "repeat epoch 重复"},
        {Role::Participant, "participant", QT_TRANSLATE_NOOP("undertone::Tr", "Participant"),
         "participant pseudonym participantid respondent respondentid responseid recordid subject "
         "subjectid pid studentid 被试 被试编号"},
        {Role::ItemAnswer, "item_answer", QT_TRANSLATE_NOOP("undertone::Tr", "Answers to an item"),
         ""},
        {Role::Round, "round", QT_TRANSLATE_NOOP("undertone::Tr", "Round"), "round 轮次"},
        {Role::Variable, "variable", QT_TRANSLATE_NOOP("undertone::Tr", "Variable"),
         "variable variablename 变量"},
        {Role::Rater, "rater", QT_TRANSLATE_NOOP("undertone::Tr", "Rater"),
         "rater raterid ratername annotator annotatorid annotatorname coder coderid codername "
         "labeler labeller worker workerid judge judgeid reviewer observer completedby 评分者 "
         "标注者 标注员"},
        {Role::Origin, "origin", QT_TRANSLATE_NOOP("undertone::Tr", "Person or model"), "origin"},
        {Role::Value, "value", QT_TRANSLATE_NOOP("undertone::Tr", "Value"),
         "value label labels rating annotation 值 取值 标签"},
        {Role::Label, "label", QT_TRANSLATE_NOOP("undertone::Tr", "Labels"), ""},
        {Role::Note, "note", QT_TRANSLATE_NOOP("undertone::Tr", "Rater’s note"), ""},
        {Role::Start, "start", QT_TRANSLATE_NOOP("undertone::Tr", "Start"), "start startoffset"},
        {Role::End, "end", QT_TRANSLATE_NOOP("undertone::Tr", "End"), "end endoffset"},
        {Role::Quote, "quote", QT_TRANSLATE_NOOP("undertone::Tr", "Quote"), "quote"},
        {Role::Type, "type", QT_TRANSLATE_NOOP("undertone::Tr", "Type"), "type level 类型"},
        {Role::Code, "code", QT_TRANSLATE_NOOP("undertone::Tr", "Code"),
         "code codes codename values 编码 代码"},
        {Role::Parent, "parent", QT_TRANSLATE_NOOP("undertone::Tr", "Parent"),
         "parent parentcode group 上级"},
        {Role::Definition, "definition", QT_TRANSLATE_NOOP("undertone::Tr", "Definition"),
         "definition means meaning description 定义"},
        {Role::UseWhen, "use_when", QT_TRANSLATE_NOOP("undertone::Tr", "Use when"),
         "usewhen whentouse inclusion inclusioncriteria"},
        {Role::NotWhen, "not_when", QT_TRANSLATE_NOOP("undertone::Tr", "Not when"),
         "notwhen whennottouse exclusion exclusioncriteria"},
        {Role::Example, "example", QT_TRANSLATE_NOOP("undertone::Tr", "Example"),
         "example examples 示例 例子"},
        {Role::Conversation, "conversation", QT_TRANSLATE_NOOP("undertone::Tr", "Conversation"),
         "conversationid convid convoid dialogueid dialogid transcriptid chatid interviewid callid "
         "meetingid threadid conversation sessionid dialogue dialog interview session 对话编号 "
         "会话 dyadid dyad coupleid couple"},
        {Role::Speaker, "speaker", QT_TRANSLATE_NOOP("undertone::Tr", "Speaker"),
         "speaker speakername interlocutor speakerlabel speakerid speakeridx role sender author "
         "who from character talker partner spouse 说话人 发言人 角色"},
        {Role::Turn, "turn", QT_TRANSLATE_NOOP("undertone::Tr", "Turn number"),
         "turn turnid turnnumber turnno turnindex turnidx utteranceid utteranceidx utteranceindex "
         "uttid messageindex messageid linenumber line order sequence seq 话轮"},
        {Role::Stored, "stored", QT_TRANSLATE_NOOP("undertone::Tr", "As exported"), ""},
        {Role::Field, "field", QT_TRANSLATE_NOOP("undertone::Tr", "Keep as a field"), ""},
        {Role::Omit, "omit", QT_TRANSLATE_NOOP("undertone::Tr", "Leave out"), ""}};
    return all;
}

const RoleWords& wordsOf(Role role)
{
    return *std::ranges::find(roleWords(), role, &RoleWords::role);
}

/// The header's words in small letters, with camelCase and digits taken apart.
QStringList headerWords(QString header)
{
    static const QRegularExpression joint(R"((?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\d))");
    static const QRegularExpression gap(R"([^\p{L}\p{N}]+)");
    return header.replace(joint, " ").toCaseFolded().split(gap, Qt::SkipEmptyParts);
}

bool hasWordOf(const QString& header, const QString& list)
{
    const QStringList known = list.split(' ');
    return std::ranges::any_of(headerWords(header),
                               [&](const QString& word) { return known.contains(word); });
}

} // namespace

QString keyOf(Role role)
{
    return wordsOf(role).key;
}

std::optional<Role> roleFromKey(const QString& key)
{
    const auto found = std::ranges::find(roleWords(), key, &RoleWords::key);
    return found == roleWords().end() ? std::nullopt : std::optional(found->role);
}

QString displayName(Role role)
{
    return Tr::tr(wordsOf(role).name);
}

QList<Role> rolesOf(Holding holding)
{
    using enum Role;
    switch (holding) {
    case Holding::Items:
        return {Id,   Text,        Language, Target, Set,     Title, Dimension, Branch,
                Kind, ContentNote, Question, Option, Options, Key,   Field,     Omit};
    case Holding::Results:
        return {Id,  Model, Participant, Answer, ModelAnswers, Score, Variant, Repeat, Language,
                Set, Text,  Question,    Option, Options,      Key,   Field,   Omit};
    case Holding::Survey:
        return {Participant, ItemAnswer, Language, Field, Omit};
    case Holding::Labels:
        return {Id,     Text, Rater,  Label, Variable, Value, Note,  Round, Language,
                Target, Set,  Origin, Start, End,      Quote, Field, Omit};
    case Holding::Codebook:
        return {Variable, Type, Code, Parent, Definition, UseWhen, NotWhen, Example, Omit};
    case Holding::Conversations:
        return {Conversation, Turn, Speaker, Text,     Start, End,   Rater,
                Label,        Note, Title,   Language, Set,   Field, Omit};
    }
    return {};
}

bool isRepeatable(Role role)
{
    using enum Role;
    return QList{Id,    Conversation, Option, ItemAnswer, ModelAnswers,
                 Label, Note,         Stored, Field,      Omit}
        .contains(role);
}

std::optional<qsizetype> rankAsNameOf(Role role, const QString& header)
{
    static const QMap<Role, QStringList> names = [] {
        QMap<Role, QStringList> lists;
        for (const RoleWords& words : roleWords())
            lists.insert(words.role, QString(words.headers).split(' ', Qt::SkipEmptyParts));
        return lists;
    }();
    const QStringList known = names.value(role);
    if (const qsizetype rank = known.indexOf(fieldKey(header)); rank >= 0)
        return rank;
    // Of a nested column such as doc.question or Input.text, the last part can name it.
    const qsizetype rank = header.contains('.') && !header.contains(' ')
                               ? known.indexOf(fieldKey(header.section('.', -1)))
                               : -1;
    return rank < 0 ? std::nullopt : std::optional(known.size() + rank);
}

bool isKnownHeader(const QString& cell)
{
    constexpr int longest = 40;
    // A cell with a separator in it was split in the wrong place.
    static const QRegularExpression separator(R"([,;\t|"])");
    return cell.size() <= longest && !cell.contains(separator)
           && (std::ranges::any_of(
                   roleWords(), [&](const RoleWords& words) { return isNameOf(words.role, cell); })
               || (cell.size() > 2 && (raterInHeader(cell) || optionInHeader(cell))));
}

std::optional<int> optionInHeader(const QString& header)
{
    static const QRegularExpression option(
        "^(?:(?:option|choice|opt|answer|选项)([1-9])|(?:option|choice|opt|answer|选项)?([a-z]))$");
    const QRegularExpressionMatch match =
        option.match(fieldKey(header.section('.', -1, -1, QString::SectionSkipEmpty)));
    if (!match.hasMatch() || isNameOf(Role::Options, header) || fieldKey(header) == "answers")
        return std::nullopt;
    return match.captured(1).isEmpty() ? match.captured(2).at(0).unicode() - u'a'
                                       : match.captured(1).toInt() - 1;
}

std::optional<HeaderParts> raterInHeader(const QString& header)
{
    static const QRegularExpression rater(
        R"((?<![A-Za-z])(?:(?:annotator|rater|coder|judge|reviewer|worker|labell?er|observer|expert|标注者|标注员|评分者)(?:[ _.#-]*\d+|[ _.-]+[a-z]|[a-rt-z])|(?:r|ann)_?\d{1,2})(?![A-Za-z\d]))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression edges(R"(^[\s_.:()-]+|[\s_.:()-]+$)");
    if (header.startsWith(raterColumnPrefix))
        return HeaderParts{.owner = header.mid(raterColumnPrefix.size())};
    const QRegularExpressionMatch match = rater.match(header);
    if (!match.hasMatch())
        return std::nullopt;
    return HeaderParts{
        .owner = match.captured(),
        .variable =
            QString(header).remove(match.capturedStart(), match.capturedLength()).remove(edges)};
}

QList<HeaderParts> crossedHeaders(const QStringList& headers)
{
    static const QRegularExpression joined(R"(^(.+)[ _.:-]([^ _.:-]+)$)");
    QList<HeaderParts> parts;
    QSet<QString> firsts;
    QSet<QString> lasts;
    for (const QString& header : headers) {
        const QRegularExpressionMatch match = joined.match(header);
        if (!match.hasMatch())
            return {};
        parts.append({.owner = match.captured(1), .variable = match.captured(2)});
        firsts << match.captured(1);
        lasts << match.captured(2);
    }
    if (firsts.size() < 2 || lasts.size() < 2 || firsts.size() * lasts.size() != parts.size())
        return {};
    if (std::ranges::count_if(firsts, namesAVariable)
        > std::ranges::count_if(lasts, namesAVariable)) {
        for (HeaderParts& one : parts)
            std::swap(one.owner, one.variable);
    }
    return parts;
}

bool namesADimension(const QString& header)
{
    static const QStringList letters{"V", "A", "D"};
    return letters.contains(header, Qt::CaseInsensitive)
           || hasWordOf(header,
                        "valence arousal dominance intensity confidence empathy 效价 唤醒度 强度");
}

bool namesAnEmotion(const QString& header)
{
    return hasWordOf(header,
                     "joy happiness happy sadness sad anger angry fear disgust surprise contempt "
                     "trust anticipation love shame guilt pride envy anxiety hope neutral "
                     "admiration amusement annoyance "
                     "disappointment embarrassment excitement gratitude grief nervousness optimism "
                     "relief remorse "
                     "高兴 悲伤 愤怒 恐惧 厌恶 惊讶");
}

bool namesAVariable(const QString& header)
{
    return namesADimension(header) || namesAnEmotion(header)
           || hasWordOf(
               header,
               "emotion emotions emot emo feeling sentiment polarity affect mood felt shown hidden "
               "masking 情绪 情感");
}

bool namesTurnLabel(const QString& header)
{
    return namesAVariable(header)
           || hasWordOf(
               header,
               "emotion emotions sentiment label labels code codes strategy act acts intent "
               "behaviour behavior rating feedback affect 情绪 标签 编码");
}

bool namesASummary(const QString& header)
{
    return hasWordOf(header, "gold majority consensus final resolved adjudicated agreed agreement "
                             "truth aggregated mode mean avg average median sd std stdev "
                             "variance total sum 多数 最终 平均 均值 标准差");
}

bool namesAModel(const QString& header)
{
    // Some are people's names too, and so count only with a version.
    static const QRegularExpression model(
        R"((?<![a-z])(chatgpt|gpt|llm|llama|qwen|deepseek|mixtral|(claude|gemini|gemma|mistral|phi)[ _-]?(\d|opus|sonnet|haiku|pro|flash))(?![a-z]))");
    return header.toLower().contains(model);
}

bool namesANote(const QString& header)
{
    return hasWordOf(header,
                     "note notes comment comments remark remarks memo rationale explanation "
                     "justification reasoning solution feedback 备注 理由 说明");
}

bool namesAnIdPart(const QString& header)
{
    static const QStringList whole{"conversation", "dialogue", "dialog",  "transcript", "interview",
                                   "session",      "document", "file",    "clip",       "stimulus",
                                   "case",         "turn",     "segment", "line",       "trial",
                                   "video",        "image",    "audio"};
    static const QStringList endings{"id", "idx", "index", "no", "nr", "num", "number"};
    const QStringList parts = headerWords(header);
    return !parts.isEmpty() && !namesBookkeeping(header)
           && (endings.contains(parts.last())
               || (parts.size() == 1 && whole.contains(parts.first())));
}

bool namesBookkeeping(const QString& header)
{
    return hasWordOf(
        header,
        "annotation assignment hit time timestamp date created updated modified duration seconds "
        "rt progress finished status recorded distribution complete 提交答卷时间 所用时间 序号");
}

bool namesADemographic(const QString& header)
{
    return hasWordOf(header, "age gender sex country nationality education ethnicity language "
                             "group condition 年龄 性别");
}

} // namespace undertone
