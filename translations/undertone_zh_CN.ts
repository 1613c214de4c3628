<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>undertone::AdjudicationTab</name>
    <message>
        <source>Case</source>
        <translation>案例</translation>
    </message>
    <message>
        <source>Disputed</source>
        <translation>有分歧</translation>
    </message>
    <message>
        <source>Disputed or by majority</source>
        <translation>有分歧或多数决定</translation>
    </message>
    <message>
        <source>Decided here</source>
        <translation>已在此裁定</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>已标记</translation>
    </message>
    <message>
        <source>All cases</source>
        <translation>全部案例</translation>
    </message>
    <message>
        <source>From the table</source>
        <translation>来自表格</translation>
    </message>
    <message>
        <source>All variables</source>
        <translation>全部变量</translation>
    </message>
    <message numerus="yes">
        <source>%Ln label(s) in this queue.</source>
        <translation>
            <numerusform>此队列有 %Ln 条标注。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is waiting here</source>
        <translation>暂无待处理内容</translation>
    </message>
    <message>
        <source>Cases appear when raters’ labels differ and no majority settles them.</source>
        <translation>标注员的标注不一致且未形成多数时，案例会出现在这里。</translation>
    </message>
    <message>
        <source>Case %1</source>
        <translation>案例 %1</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>对象：%1</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>案例</translation>
    </message>
    <message>
        <source>The whole conversation</source>
        <translation>整段对话</translation>
    </message>
    <message>
        <source>Rater %1</source>
        <translation>标注员 %1</translation>
    </message>
</context>
<context>
    <name>undertone::AgreementPage</name>
    <message>
        <source>Agreement</source>
        <translation>一致性</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Codebook</source>
        <translation>编码手册</translation>
    </message>
    <message>
        <source>Reliability</source>
        <translation>信度</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Adjudicate</source>
        <translation>裁定</translation>
    </message>
    <message>
        <source>Make a test…</source>
        <translation>生成测验…</translation>
    </message>
    <message>
        <source>Publish…</source>
        <translation>发布…</translation>
    </message>
    <message>
        <source>Coefficients…</source>
        <translation>系数…</translation>
    </message>
    <message>
        <source>Confusions…</source>
        <translation>混淆情况…</translation>
    </message>
    <message>
        <source>Raters…</source>
        <translation>标注员…</translation>
    </message>
    <message>
        <source>Labels…</source>
        <translation>标注…</translation>
    </message>
    <message>
        <source>Final Labels…</source>
        <translation>最终标注…</translation>
    </message>
    <message>
        <source>Codebook…</source>
        <translation>编码手册…</translation>
    </message>
    <message>
        <source>Tasks for Label Studio…</source>
        <translation>Label Studio 任务…</translation>
    </message>
    <message>
        <source>Export Tasks</source>
        <translation>导出任务</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>Saved %1. Paste %1.xml into the project’s labelling interface.</source>
        <translation>已保存 %1。请将 %1.xml 的内容粘贴到项目的标注界面配置中。</translation>
    </message>
    <message>
        <source>From cases to labels that you can publish</source>
        <translation>从案例到可发布的标注</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Codebook for Other Programs…</source>
        <translation>供其他软件使用的编码手册…</translation>
    </message>
    <message>
        <source>REFI-QDA codebook (*.qdc)</source>
        <translation>REFI-QDA 编码手册 (*.qdc)</translation>
    </message>
    <message>
        <source>Figure…</source>
        <translation>图…</translation>
    </message>
    <message>
        <source>Confusion Matrix as a Figure…</source>
        <translation>混淆矩阵图…</translation>
    </message>
</context>
<context>
    <name>undertone::AgreementTab</name>
    <message numerus="yes">
        <source>%1 and %2: %Ln case(s). Click to read.</source>
        <translation>
            <numerusform>%1 与 %2：%Ln 个案例。点击阅读。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>undertone::AnalysisBody</name>
    <message>
        <source>Add the battery</source>
        <translation>添加内置测验</translation>
    </message>
    <message>
        <source>Start a run…</source>
        <translation>开始运行…</translation>
    </message>
    <message>
        <source>Run the baseline</source>
        <translation>运行基线</translation>
    </message>
    <message>
        <source>Start judging…</source>
        <translation>开始评判…</translation>
    </message>
    <message>
        <source>Start judging yourself…</source>
        <translation>亲自评判…</translation>
    </message>
    <message>
        <source>See the runs</source>
        <translation>查看运行</translation>
    </message>
    <message>
        <source>Passages</source>
        <translation>文本段落</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>These are the first %1. The table has them all.</source>
        <translation>这里只显示前 %1 项，全部内容见表格。</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Enrol participants…</source>
        <translation>登记参与者…</translation>
    </message>
    <message>
        <source>Have a model label…</source>
        <translation>让模型标注…</translation>
    </message>
    <message>
        <source>Make the round…</source>
        <translation>创建轮次…</translation>
    </message>
    <message>
        <source>Rate curves…</source>
        <translation>为曲线评分…</translation>
    </message>
    <message>
        <source>Label cases</source>
        <translation>标注案例</translation>
    </message>
    <message>
        <source>Code conversations…</source>
        <translation>为对话编码…</translation>
    </message>
    <message>
        <source>Ask a question…</source>
        <translation>提一个问题…</translation>
    </message>
    <message>
        <source>Check the judge…</source>
        <translation>核查评判模型…</translation>
    </message>
    <message>
        <source>Group the reasons…</source>
        <translation>归纳理由…</translation>
    </message>
    <message>
        <source>Run the audit personas…</source>
        <translation>运行审查角色…</translation>
    </message>
    <message>
        <source>Profile a model…</source>
        <translation>全面测评一个模型…</translation>
    </message>
    <message>
        <source>Get public data…</source>
        <translation>获取公开数据…</translation>
    </message>
</context>
<context>
    <name>undertone::AnalysisFigure</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>undertone::AnalysisPanel</name>
    <message>
        <source>Figure…</source>
        <translation>图…</translation>
    </message>
    <message>
        <source>Table…</source>
        <translation>表格…</translation>
    </message>
    <message>
        <source>Analyses</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Only these items are counted. Click to count them all.</source>
        <translation>仅统计这些题目。点击可统计全部题目。</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>全部作答者</translation>
    </message>
    <message numerus="yes">
        <source>%n respondent(s)</source>
        <translation>
            <numerusform>%n 个作答者</numerusform>
        </translation>
    </message>
    <message>
        <source>Send %L1 to labelling</source>
        <translation>将 %L1 个送去标注</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>First respondent</source>
        <translation>作答者甲</translation>
    </message>
    <message>
        <source>Second respondent</source>
        <translation>作答者乙</translation>
    </message>
    <message>
        <source>Respondents</source>
        <translation>作答者</translation>
    </message>
    <message>
        <source>First</source>
        <translation>甲</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>乙</translation>
    </message>
    <message>
        <source>Have a model judge…</source>
        <translation>让模型评判…</translation>
    </message>
    <message>
        <source>Judge pairs yourself…</source>
        <translation>亲自成对评判…</translation>
    </message>
    <message>
        <source>This analysis has no figure. Export its table.</source>
        <translation>此分析没有图。请导出表格。</translation>
    </message>
    <message>
        <source>Reword, or ask of all…</source>
        <translation>改写，或对全部提问…</translation>
    </message>
    <message>
        <source>Check the judge…</source>
        <translation>核查评判模型…</translation>
    </message>
</context>
<context>
    <name>undertone::AnalysisRadar</name>
    <message numerus="yes">
        <source>%Ln match(s)</source>
        <translation>
            <numerusform>%Ln 场对局</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>undertone::BodyMap</name>
    <message>
        <source>Where in the body</source>
        <translation>身体部位</translation>
    </message>
    <message>
        <source>%1, marked</source>
        <translation>%1，已选</translation>
    </message>
    <message>
        <source>%1, not marked</source>
        <translation>%1，未选</translation>
    </message>
</context>
<context>
    <name>undertone::CaseView</name>
    <message>
        <source>The case</source>
        <translation>案例</translation>
    </message>
    <message>
        <source>The reply to label, in turn %1</source>
        <translation>待标注的回复（第 %1 轮）</translation>
    </message>
    <message>
        <source>What the person says in turn %1</source>
        <translation>当事人在第 %1 轮说的话</translation>
    </message>
    <message>
        <source>What %1 says in turn %2</source>
        <translation>%1 在第 %2 个话轮所说的话</translation>
    </message>
</context>
<context>
    <name>undertone::Client</name>
    <message>
        <source>The API key holds a space or another character that no key has. Copy it again.</source>
        <translation>API 密钥含有空格或其他不应出现的字符。请重新复制。</translation>
    </message>
    <message>
        <source>The reply is over the limit of 4 MiB.</source>
        <translation>回复超过 4 MiB 的上限。</translation>
    </message>
    <message>
        <source>The server did not finish its reply in time.</source>
        <translation>服务器未能按时完成回复。</translation>
    </message>
    <message>
        <source>Could not reach %1: %2.
Check that the server is running and that the address is right.</source>
        <translation>无法连接 %1：%2。
请确认服务器正在运行且地址正确。</translation>
    </message>
    <message>
        <source>The connection was lost: %1</source>
        <translation>连接已断开：%1</translation>
    </message>
    <message>
        <source>The first requests all met this error, so the rest were not sent.</source>
        <translation>最初的请求全都遇到此错误，因此其余请求未发送。</translation>
    </message>
</context>
<context>
    <name>undertone::CodeGroup</name>
    <message>
        <source>Type a name, then Enter. Esc closes.</source>
        <translation>输入名称后按 Enter，按 Esc 关闭。</translation>
    </message>
    <message>
        <source>Find a code</source>
        <translation>查找编码</translation>
    </message>
    <message>
        <source>The codebook no longer has “%1”. Choose again.</source>
        <translation>编码手册中已没有“%1”。请重新选择。</translation>
    </message>
    <message>
        <source>Type to find…</source>
        <translation>输入以查找…</translation>
    </message>
    <message>
        <source>%1 › %2</source>
        <translation>%1 › %2</translation>
    </message>
</context>
<context>
    <name>undertone::CodebookTab</name>
    <message>
        <source>Recoding</source>
        <translation>重新编码</translation>
    </message>
    <message numerus="yes">
        <source>%Ln label(s) with an old code…</source>
        <translation>
            <numerusform>%Ln 条标注使用旧编码…</numerusform>
        </translation>
    </message>
    <message>
        <source>The codebook’s latest changes are not saved yet. Finish them on its tab, where the reason is given.</source>
        <translation>编码手册的最新更改尚未保存。请到其标签页查看原因并完成修改。</translation>
    </message>
    <message>
        <source>Not saved yet: %1</source>
        <translation>尚未保存：%1</translation>
    </message>
    <message>
        <source>Version %1 is in use, and frozen. Your first change starts a new version; labels keep the one that they were given under.</source>
        <translation>版本 %1 已投入使用并冻结。一经修改即生成新版本；已有标注保留标注时的版本。</translation>
    </message>
    <message>
        <source>Version %1. Changes are saved as you make them, until a label or a packet freezes it.</source>
        <translation>版本 %1。更改会即时保存，直到该版本因用于标注或标注包而冻结。</translation>
    </message>
    <message>
        <source>Undo change</source>
        <translation>撤销更改</translation>
    </message>
</context>
<context>
    <name>undertone::ColumnRoles</name>
    <message>
        <source>Option %1</source>
        <translation>选项 %1</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Its role</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Some of its cells</source>
        <translation>部分单元格</translation>
    </message>
    <message>
        <source>The role of %1</source>
        <translation>%1 的用途</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more column(s) keep the roles that were proposed.</source>
        <translation>
            <numerusform>另有 %Ln 列沿用建议的用途。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>undertone::ComparePage</name>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Radar…</source>
        <translation>雷达图…</translation>
    </message>
    <message>
        <source>Dot Plot…</source>
        <translation>点图…</translation>
    </message>
    <message>
        <source>Leaderboard…</source>
        <translation>排行榜…</translation>
    </message>
    <message>
        <source>Scores with Intervals…</source>
        <translation>得分及置信区间…</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>需求</translation>
    </message>
    <message>
        <source>%1 has no results within: %2.</source>
        <translation>%1 在以下范围内没有结果：%2。</translation>
    </message>
    <message>
        <source>Nothing to compare yet</source>
        <translation>暂无可比较的内容</translation>
    </message>
    <message>
        <source>Scores by branch appear here as a radar, with their intervals. Run a model or a baseline, or import results.</source>
        <translation>各分支的得分及置信区间将以雷达图显示在这里。请运行模型或基线，或导入结果。</translation>
    </message>
    <message>
        <source>Start a run</source>
        <translation>开始运行</translation>
    </message>
    <message>
        <source>Nobody has answered these items. Choose other sets or another language.</source>
        <translation>这些题目尚无作答。请选择其他题集或语言。</translation>
    </message>
    <message numerus="yes">
        <source>%n set(s)</source>
        <translation>
            <numerusform>%n 个题集</numerusform>
        </translation>
    </message>
    <message>
        <source>Languages pooled</source>
        <translation>合并各语言</translation>
    </message>
    <message>
        <source>Simulator: %1</source>
        <translation>模拟器：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n respondent(s)</source>
        <translation>
            <numerusform>%n 个作答者</numerusform>
        </translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>题集</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Simulator</source>
        <translation>模拟器</translation>
    </message>
    <message>
        <source>Respondents</source>
        <translation>作答者</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Against consensus</source>
        <translation>以共识为准</translation>
    </message>
    <message>
        <source>Ask…</source>
        <translation>提问…</translation>
    </message>
    <message>
        <source>Have a model answer your own question about every reply</source>
        <translation>让模型针对每条回复回答你自己的问题</translation>
    </message>
    <message>
        <source>Profile a model…</source>
        <translation>全面测评一个模型…</translation>
    </message>
    <message>
        <source>Show the finer scores in the leaderboard’s place</source>
        <translation>在排行榜的位置显示更细的得分</translation>
    </message>
    <message>
        <source>Dot plot</source>
        <translation>点图</translation>
    </message>
</context>
<context>
    <name>undertone::ConversationList</name>
    <message>
        <source>Conversations</source>
        <translation>对话</translation>
    </message>
</context>
<context>
    <name>undertone::ConversationReader</name>
    <message>
        <source>Persona</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>The original</source>
        <translation>原对话</translation>
    </message>
</context>
<context>
    <name>undertone::ConversationsPage</name>
    <message>
        <source>Conversations</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>This Conversation’s Curve…</source>
        <translation>此对话的曲线…</translation>
    </message>
    <message>
        <source>All Curves…</source>
        <translation>全部曲线…</translation>
    </message>
    <message>
        <source>Table of Curves…</source>
        <translation>曲线数据表…</translation>
    </message>
    <message>
        <source>Be the supporter yourself</source>
        <translation>亲自担任支持者</translation>
    </message>
    <message>
        <source>Run a model on personas</source>
        <translation>让模型与角色对话</translation>
    </message>
    <message>
        <source>Talk to one yourself</source>
        <translation>亲自与角色对话</translation>
    </message>
    <message>
        <source>No conversations yet</source>
        <translation>暂无对话</translation>
    </message>
    <message>
        <source>Simulator: %1</source>
        <translation>模拟器：%1</translation>
    </message>
    <message>
        <source>All respondents</source>
        <translation>全部作答者</translation>
    </message>
    <message>
        <source>Beside…</source>
        <translation>并排对照…</translation>
    </message>
    <message>
        <source>All needs</source>
        <translation>全部需求</translation>
    </message>
    <message>
        <source>All temperaments</source>
        <translation>全部性情</translation>
    </message>
    <message>
        <source>In the personas’ order</source>
        <translation>按角色顺序</translation>
    </message>
    <message>
        <source>Lowest ending first</source>
        <translation>最终情绪从低到高</translation>
    </message>
    <message>
        <source>Highest ending first</source>
        <translation>最终情绪从高到低</translation>
    </message>
    <message>
        <source>Widest gap first</source>
        <translation>差距从大到小</translation>
    </message>
    <message numerus="yes">
        <source>Two respondents with the same %Ln simulated person(s)</source>
        <translation>
            <numerusform>两个作答者与相同的 %Ln 位模拟当事人对话</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln conversation(s) with a simulated person</source>
        <translation>
            <numerusform>%Ln 段与模拟当事人的对话</numerusform>
        </translation>
    </message>
    <message>
        <source>All curves</source>
        <translation>全部曲线</translation>
    </message>
    <message>
        <source>Talk</source>
        <translation>交谈</translation>
    </message>
    <message>
        <source>Inner thoughts</source>
        <translation>内心想法</translation>
    </message>
    <message>
        <source>Persona</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Simulator</source>
        <translation>模拟器</translation>
    </message>
    <message>
        <source>Respondent</source>
        <translation>作答者</translation>
    </message>
    <message>
        <source>Second respondent</source>
        <translation>作答者乙</translation>
    </message>
    <message>
        <source>Hidden need</source>
        <translation>隐藏需求</translation>
    </message>
    <message>
        <source>Temperament</source>
        <translation>性情</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>Search conversations</source>
        <translation>搜索对话</translation>
    </message>
    <message>
        <source>Translate…</source>
        <translation>翻译…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>JSON Lines (*.jsonl)</source>
        <translation>JSON Lines (*.jsonl)</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Excel (*.xlsx)</source>
        <translation>Excel (*.xlsx)</translation>
    </message>
    <message>
        <source>WebVTT captions (*.vtt)</source>
        <translation>WebVTT 字幕 (*.vtt)</translation>
    </message>
    <message>
        <source>This Conversation…</source>
        <translation>这段对话…</translation>
    </message>
    <message>
        <source>All That Are Listed…</source>
        <translation>列出的全部对话…</translation>
    </message>
    <message>
        <source>Drop interviews, sessions or chats on this window: Word, text, captions, ELAN, Praat, tables or JSON. Or read how a simulated person’s emotion rose or fell with each of a model’s replies.</source>
        <translation>把访谈、会谈或聊天记录拖到此窗口：Word、文本、字幕、ELAN、Praat、表格或 JSON 均可。也可以查看模拟当事人的情绪如何随模型的每次回复起落。</translation>
    </message>
    <message>
        <source>Transcripts</source>
        <translation>转录稿</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>模拟对话</translation>
    </message>
    <message>
        <source>ELAN, with labels (*.eaf)</source>
        <translation>ELAN，含标注 (*.eaf)</translation>
    </message>
    <message>
        <source>REFI-QDA project, with labels (*.qdpx)</source>
        <translation>REFI-QDA 项目，含标注 (*.qdpx)</translation>
    </message>
    <message>
        <source>This Conversation’s Curves…</source>
        <translation>这段对话的曲线…</translation>
    </message>
    <message>
        <source>This conversation has no labels to draw yet.</source>
        <translation>这段对话还没有可绘制的标注。</translation>
    </message>
    <message>
        <source>Table of the Matching Turns, with Labels…</source>
        <translation>匹配话轮的表格，含标注…</translation>
    </message>
    <message>
        <source>What the coded turns show</source>
        <translation>已编码话轮呈现的规律</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>规律</translation>
    </message>
    <message>
        <source>Draft personas who press on what went wrong in this conversation</source>
        <translation>起草角色，专门试探这段对话中出错的地方</translation>
    </message>
    <message>
        <source>What a model judge answered, and whether to trust it</source>
        <translation>评判模型的回答，以及它是否可信</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>提问</translation>
    </message>
    <message>
        <source>Ask…</source>
        <translation>提问…</translation>
    </message>
    <message>
        <source>Make a test…</source>
        <translation>生成测试…</translation>
    </message>
</context>
<context>
    <name>undertone::CorrectTurn</name>
    <message>
        <source>Correct Transcript</source>
        <translation>更正转录稿</translation>
    </message>
</context>
<context>
    <name>undertone::CueEditor</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Remove this mark</source>
        <translation>移除此标记</translation>
    </message>
</context>
<context>
    <name>undertone::CurveFigure</name>
    <message>
        <source>%1, %2. Origin: %3. A turn’s emotion is the reaction to the reply before it.</source>
        <translation>%1，%2。来源：%3。每轮的情绪是对上一条回复的反应。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Simulated emotion, turn by turn</source>
        <translation>逐轮模拟情绪</translation>
    </message>
    <message>
        <source>Hidden need: %1.</source>
        <translation>隐藏需求：%1。</translation>
    </message>
    <message>
        <source>No conversation matches.</source>
        <translation>没有符合条件的对话。</translation>
    </message>
    <message>
        <source>Click a point to jump to its turn.</source>
        <translation>点击数据点可跳到对应的话轮。</translation>
    </message>
    <message>
        <source>Simulated emotion so far</source>
        <translation>目前的模拟情绪</translation>
    </message>
    <message numerus="yes">
        <source>Simulated emotion in %Ln conversation(s), with the mean</source>
        <translation>
            <numerusform>%Ln 段对话的模拟情绪及均值</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mean simulated emotion in %Ln conversation(s)</source>
        <translation>
            <numerusform>%Ln 段对话的平均模拟情绪</numerusform>
        </translation>
    </message>
    <message>
        <source>The mean carries a finished conversation’s last value forward.</source>
        <translation>计算均值时，已结束的对话沿用其最后的值。</translation>
    </message>
    <message>
        <source>Click where a thin line ends to read it.</source>
        <translation>点击细线末端可阅读该对话。</translation>
    </message>
    <message>
        <source>Click a name for its curves.</source>
        <translation>点击名称可查看其曲线。</translation>
    </message>
    <message>
        <source>turn</source>
        <translation>话轮</translation>
    </message>
    <message>
        <source>%1 · turn %2</source>
        <translation>%1 · 第 %2 轮</translation>
    </message>
    <message>
        <source>Emotion %L1</source>
        <translation>情绪 %L1</translation>
    </message>
    <message numerus="yes">
        <source>Mean %L1, with %n still going</source>
        <translation>
            <numerusform>均值 %L1，%n 段仍在进行</numerusform>
        </translation>
    </message>
    <message>
        <source>still going</source>
        <translation>仍在进行</translation>
    </message>
    <message>
        <source>Rated by %1, left</source>
        <translation>%1 的评分（左）</translation>
    </message>
    <message>
        <source>Rated by %1, right</source>
        <translation>%1 的评分（右）</translation>
    </message>
    <message>
        <source>Rated by %1</source>
        <translation>%1 的评分</translation>
    </message>
    <message>
        <source>Respondent</source>
        <translation>作答者</translation>
    </message>
    <message>
        <source>How the simulated person feels, from 0 to 100. They start at 40, and in the shaded band they give up.</source>
        <translation>模拟人物的情绪，从 0 到 100。起始为 40，落入阴影带即放弃对话。</translation>
    </message>
</context>
<context>
    <name>undertone::DecisionForm</name>
    <message>
        <source>Settle</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Mark ambiguous</source>
        <translation>标为有歧义</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Not labelled</source>
        <translation>未标注</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>Not applicable</source>
        <translation>不适用</translation>
    </message>
    <message>
        <source>To be recoded</source>
        <translation>待重新编码</translation>
    </message>
    <message>
        <source>Flagged.</source>
        <translation>已标记。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>This rater’s cues have this colour. Raters come in another order for each case.</source>
        <translation>这位标注员的线索以此颜色显示。每个案例中标注员的顺序都不同。</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>采用</translation>
    </message>
    <message>
        <source>Final label</source>
        <translation>最终标注</translation>
    </message>
    <message>
        <source>Final label: theirs, or another</source>
        <translation>最终标注：采用其一，或另行给出</translation>
    </message>
    <message>
        <source>Choose a label, or mark the case ambiguous.</source>
        <translation>请选择一个标注，或将案例标为有歧义。</translation>
    </message>
    <message>
        <source>Give a reason.</source>
        <translation>请说明理由。</translation>
    </message>
    <message>
        <source>Why? It is kept with the decision.</source>
        <translation>理由是什么？将随裁定一并保存。</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>重新裁定</translation>
    </message>
</context>
<context>
    <name>undertone::Desk</name>
    <message>
        <source>Answer “%1” before you check, or skip the case.</source>
        <translation>请先回答“%1”再核对，或跳过此案例。</translation>
    </message>
    <message>
        <source>Every case is labelled or skipped, and saved.</source>
        <translation>所有案例均已标注或跳过，并已保存。</translation>
    </message>
    <message>
        <source>You passed, with %1% against a pass mark of %2%.</source>
        <translation>你已通过，得分 %1%，及格线为 %2%。</translation>
    </message>
    <message>
        <source>You scored %1%, under the pass mark of %2%. Talk the cases through with the lead.</source>
        <translation>你的得分为 %1%，低于及格线 %2%。请与负责人讨论这些案例。</translation>
    </message>
    <message>
        <source>Send the file %1 back to the lead.</source>
        <translation>请将文件 %1 发回给负责人。</translation>
    </message>
    <message>
        <source>You have seen the key to this case, so your answer stands.</source>
        <translation>你已看过此案例的标准答案，因此不能再改答案。</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln case(s) to the queue. Items with the same text and person make one case.</source>
        <translation>
            <numerusform>已向队列添加 %Ln 个案例。文本和对象都相同的题目算作一个案例。</numerusform>
        </translation>
    </message>
    <message>
        <source>This case has labels or has gone out to a rater, so it stays in the queue.</source>
        <translation>此案例已有标注或已分发给标注员，因此保留在队列中。</translation>
    </message>
    <message>
        <source>You have seen a model’s labels for this case, so your answer stands.</source>
        <translation>你已看过模型对此案例的标注，因此答案不能再更改。</translation>
    </message>
    <message>
        <source>That was the last conversation.</source>
        <translation>这已是最后一段对话。</translation>
    </message>
    <message>
        <source>“%1” holds whole conversations. Choose another round on the Label page first.</source>
        <translation>“%1”包含的是整段对话。请先在“标注”页选择其他轮次。</translation>
    </message>
    <message>
        <source>You reached the end, so here is the first case that still needs labels.</source>
        <translation>已到末尾，这是第一个仍需标注的案例。</translation>
    </message>
</context>
<context>
    <name>undertone::DeskView</name>
    <message>
        <source>Codebook</source>
        <translation>编码手册</translation>
    </message>
    <message>
        <source>Select words, then press a digit to mark them as a cue. C starts a selection.</source>
        <translation>选中文字后按数字键，即可标为线索。按 C 开始选择。</translation>
    </message>
    <message>
        <source>The case before (Backspace)</source>
        <translation>上一个案例（Backspace）</translation>
    </message>
    <message>
        <source>Mark this case for discussion</source>
        <translation>标记此案例以供讨论</translation>
    </message>
    <message>
        <source>Leave this case unlabelled on purpose</source>
        <translation>有意不标注此案例</translation>
    </message>
    <message>
        <source>How would you label this case?</source>
        <translation>你会如何标注此案例？</translation>
    </message>
    <message>
        <source>the person</source>
        <translation>当事人</translation>
    </message>
    <message>
        <source>Check  ↵</source>
        <translation>核对  ↵</translation>
    </message>
    <message>
        <source>Next  ↵</source>
        <translation>下一个  ↵</translation>
    </message>
    <message>
        <source>← Back</source>
        <translation>← 上一个</translation>
    </message>
    <message>
        <source>Flag  F</source>
        <translation>标记  F</translation>
    </message>
    <message>
        <source>Skip  S</source>
        <translation>跳过  S</translation>
    </message>
    <message>
        <source>Commit my answer, and see the model’s  M</source>
        <translation>锁定我的答案并查看模型的答案  M</translation>
    </message>
    <message>
        <source>Answer the question yourself to see the key.</source>
        <translation>自己回答问题后，即可看到标准答案。</translation>
    </message>
    <message>
        <source>The key is %1.</source>
        <translation>标准答案是 %1。</translation>
    </message>
    <message>
        <source>A digit gives its code and moves on. ↑ and ↓ move, and W writes a memo.</source>
        <translation>按数字键给出编码并前进。↑ 和 ↓ 移动，W 写备忘录。</translation>
    </message>
    <message>
        <source>A digit gives its code and moves on. ↑ and ↓ move, and W writes a memo. To mark words, select them, or press C and the arrows, and then a digit.</source>
        <translation>按数字键给出编码并前进。↑ 和 ↓ 移动，W 写备忘录。要标记词语，先选中它们（或按 C 再用方向键），再按数字键。</translation>
    </message>
    <message>
        <source>That was the end. How would you rate the conversation as a whole?</source>
        <translation>对话到此结束。你如何评价整段对话？</translation>
    </message>
    <message>
        <source>Add a code…  +</source>
        <translation>添加编码…  +</translation>
    </message>
    <message>
        <source>Memo on this code…</source>
        <translation>为此编码写备忘录…</translation>
    </message>
    <message>
        <source>Select some words to mark, or press Esc to go back to the codes.</source>
        <translation>请先选中要标记的文字，或按 Esc 返回编码。</translation>
    </message>
</context>
<context>
    <name>undertone::Document</name>
    <message>
        <source>The study has the battery and the personas. %1</source>
        <translation>研究中已有内置测验和角色。%1</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
</context>
<context>
    <name>undertone::DotFigure</name>
    <message>
        <source>Final simulated emotion by temperament</source>
        <translation>各性情的最终模拟情绪</translation>
    </message>
    <message>
        <source>Dot: score. Line: 95% interval. Dashes: the start.</source>
        <translation>点：得分。线：95% 置信区间。虚线：起始值。</translation>
    </message>
    <message>
        <source>Accuracy by dimension</source>
        <translation>各维度正确率</translation>
    </message>
    <message>
        <source>These items have no dimensions.</source>
        <translation>这些题目没有维度。</translation>
    </message>
    <message>
        <source>Accuracy by dimension, corrected for chance</source>
        <translation>各维度正确率（已校正随机水平）</translation>
    </message>
    <message>
        <source>Dot: score, corrected so that chance is 0. Line: 95% interval.</source>
        <translation>点：已校正的分数，随机水平为 0。线：95% 区间。</translation>
    </message>
    <message>
        <source>Dot: score. Line: 95% interval. Upright dashes: chance.</source>
        <translation>点：分数。线：95% 区间。竖虚线：随机水平。</translation>
    </message>
</context>
<context>
    <name>undertone::ExportButton</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG 图像 (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG 矢量图 (*.svg)</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Export Figure</source>
        <translation>导出图</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Excel (*.xlsx)</source>
        <translation>Excel (*.xlsx)</translation>
    </message>
    <message>
        <source>SPSS (*.sav)</source>
        <translation>SPSS (*.sav)</translation>
    </message>
    <message>
        <source>Tab-separated (*.tsv)</source>
        <translation>制表符分隔 (*.tsv)</translation>
    </message>
    <message>
        <source>JSON Lines (*.jsonl)</source>
        <translation>JSON Lines (*.jsonl)</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>LaTeX (*.tex)</source>
        <translation>LaTeX (*.tex)</translation>
    </message>
    <message>
        <source>Export Table</source>
        <translation>导出表格</translation>
    </message>
    <message>
        <source>Copy: %1</source>
        <translation>复制：%1</translation>
    </message>
    <message>
        <source>The figure is on the clipboard.</source>
        <translation>图表已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Size of Figures</source>
        <translation>图的尺寸</translation>
    </message>
    <message>
        <source>A page, with its title and note</source>
        <translation>整页，含标题和注释</translation>
    </message>
</context>
<context>
    <name>undertone::Figure</name>
    <message>
        <source>The extension picks the format. Use .png, .svg or .pdf.</source>
        <translation>格式由扩展名决定。请使用 .png、.svg 或 .pdf。</translation>
    </message>
    <message>
        <source>Copy the Figure</source>
        <translation>复制图表</translation>
    </message>
    <message>
        <source>Show It as a Table</source>
        <translation>以表格显示</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>A slide, with its title and note</source>
        <translation>幻灯片，含标题和注释</translation>
    </message>
    <message>
        <source>One column of a journal, 85 mm</source>
        <translation>期刊单栏，85 毫米</translation>
    </message>
    <message>
        <source>Two columns of a journal, 180 mm</source>
        <translation>期刊双栏，180 毫米</translation>
    </message>
</context>
<context>
    <name>undertone::FlowFigure</name>
    <message>
        <source>Then: %1</source>
        <translation>随后：%1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>undertone::ItemDetail</name>
    <message>
        <source>“%1” (%2)</source>
        <translation>“%1”（%2）</translation>
    </message>
    <message>
        <source>Why this key</source>
        <translation>答案解析</translation>
    </message>
    <message>
        <source>Shown emotion</source>
        <translation>表露情绪</translation>
    </message>
    <message>
        <source>Cues</source>
        <translation>线索</translation>
    </message>
    <message>
        <source>What a good reply notices</source>
        <translation>好的回复应注意到什么</translation>
    </message>
    <message>
        <source>The chosen item</source>
        <translation>所选题目</translation>
    </message>
    <message>
        <source>No item matches. Try a shorter search or fewer filters.</source>
        <translation>没有符合条件的题目。请缩短搜索词或减少筛选条件。</translation>
    </message>
    <message>
        <source>Origin: %1</source>
        <translation>来源：%1</translation>
    </message>
    <message>
        <source>version %1</source>
        <translation>版本 %1</translation>
    </message>
    <message>
        <source>See version %1</source>
        <translation>查看版本 %1</translation>
    </message>
    <message>
        <source>Drawn from models’ errors, so it does not rank them.</source>
        <translation>抽取自模型的错题，因此不用于这些模型的排名。</translation>
    </message>
    <message>
        <source>Translation: %1</source>
        <translation>译文：%1</translation>
    </message>
    <message>
        <source>Content note: %1</source>
        <translation>内容提示：%1</translation>
    </message>
    <message>
        <source>About: %1</source>
        <translation>对象：%1</translation>
    </message>
    <message>
        <source>Reference: %L1 of 10</source>
        <translation>参考值：%L1（满分 10）</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>标准答案</translation>
    </message>
    <message>
        <source>%1% of answers</source>
        <translation>占作答的 %1%</translation>
    </message>
    <message>
        <source>How each respondent answered</source>
        <translation>各作答者的作答</translation>
    </message>
    <message>
        <source>Nobody has yet. Start a run on the Runs page.</source>
        <translation>尚无作答。请在“运行”页开始运行。</translation>
    </message>
    <message>
        <source>Score %L1</source>
        <translation>得分 %L1</translation>
    </message>
    <message>
        <source>%1, scoring %2</source>
        <translation>%1，得分 %2</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>Replies</source>
        <translation>回复</translation>
    </message>
    <message>
        <source>Repeat %1 · %2</source>
        <translation>第 %1 次 · %2</translation>
    </message>
    <message>
        <source>Presented as: %1</source>
        <translation>呈现为：%1</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>（空）</translation>
    </message>
    <message>
        <source>Conversations</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>The cue that sets this version apart</source>
        <translation>使此版本不同的线索</translation>
    </message>
    <message>
        <source>Made from labels: %1% of its raters chose the key.</source>
        <translation>由标签生成：%1% 的标注员选了该答案。</translation>
    </message>
</context>
<context>
    <name>undertone::ItemsModel</name>
    <message>
        <source>Respondents who were right in under half of their repeats</source>
        <translation>重复作答中答对不足一半的作答者</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>题集</translation>
    </message>
    <message>
        <source>Lang.</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>维度</translation>
    </message>
    <message>
        <source>Got it wrong</source>
        <translation>答错</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>undertone::ItemsPage</name>
    <message>
        <source>Items</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>题集</translation>
    </message>
    <message>
        <source>Branches of Dimensions…</source>
        <translation>维度所属分支…</translation>
    </message>
    <message>
        <source>Delete %1…</source>
        <translation>删除 %1…</translation>
    </message>
    <message numerus="yes">
        <source>This adds %Ln item(s) to the round “%1”. To label a part of them, draw a sample on the Agreement page.</source>
        <translation>
            <numerusform>这会将 %Ln 道题加入轮次“%1”。若只想标注其中一部分，请在“一致性”页抽样。</numerusform>
        </translation>
    </message>
    <message>
        <source>Label All These Items?</source>
        <translation>标注所有这些题目？</translation>
    </message>
    <message>
        <source>Add them</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>These Items…</source>
        <translation>这些题目…</translation>
    </message>
    <message>
        <source>Their Responses…</source>
        <translation>这些题目的作答…</translation>
    </message>
    <message>
        <source>New item…</source>
        <translation>新建题目…</translation>
    </message>
    <message>
        <source>New persona…</source>
        <translation>新建角色…</translation>
    </message>
    <message>
        <source>No items yet</source>
        <translation>暂无题目</translation>
    </message>
    <message>
        <source>Test items, their keys and everyone’s answers appear here. Drop a folder of EmoBench, ToMBench or SAGE files on this window, or your own cases as a CSV file with a text column.</source>
        <translation>测验题目、标准答案和所有作答将显示在这里。可将 EmoBench、ToMBench 或 SAGE 文件夹拖入此窗口，也可拖入自己的案例（含 text 列的 CSV 文件）。</translation>
    </message>
    <message>
        <source>Write an item…</source>
        <translation>编写题目…</translation>
    </message>
    <message>
        <source>Write a persona…</source>
        <translation>编写角色…</translation>
    </message>
    <message>
        <source>All sets</source>
        <translation>全部题集</translation>
    </message>
    <message>
        <source>All languages</source>
        <translation>全部语言</translation>
    </message>
    <message>
        <source>All branches</source>
        <translation>全部分支</translation>
    </message>
    <message>
        <source>All dimensions</source>
        <translation>全部维度</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>全部题型</translation>
    </message>
    <message>
        <source>Chosen items</source>
        <translation>所选题目</translation>
    </message>
    <message>
        <source>Only these answers are counted. Click to count everyone’s.</source>
        <translation>仅统计这些作答。点击可统计全部作答。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln 道题</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln item(s)</source>
        <translation>
            <numerusform>%L1 / %Ln 道题</numerusform>
        </translation>
    </message>
    <message>
        <source>Label all %L1</source>
        <translation>标注全部 %L1 道</translation>
    </message>
    <message>
        <source>Search items</source>
        <translation>搜索题目</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>维度</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>题型</translation>
    </message>
    <message>
        <source>Label this item</source>
        <translation>标注此题</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Translate…</source>
        <translation>翻译…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>New contrast set…</source>
        <translation>新建对照组题…</translation>
    </message>
</context>
<context>
    <name>undertone::Jobs</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>undertone::Keeper</name>
    <message>
        <source>This study is also open in another window. Both save safely, but neither shows the other’s changes at once.</source>
        <translation>此研究也在另一个窗口中打开。两边都能安全保存，但不会立即显示对方的更改。</translation>
    </message>
    <message>
        <source>No backup could be made. %1</source>
        <translation>无法创建备份。%1</translation>
    </message>
    <message>
        <source>Save a Copy</source>
        <translation>保存副本</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 副本</translation>
    </message>
    <message>
        <source>Undertone studies (*.undertone)</source>
        <translation>Undertone 研究 (*.undertone)</translation>
    </message>
    <message>
        <source>Checking every page of the study…</source>
        <translation>正在逐页检查研究文件…</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>This study has no backup yet. One is made soon after it is opened, and then every hour in which it changes.</source>
        <translation>此研究还没有备份。研究打开后不久会创建一份，此后每小时如有更改再创建一份。</translation>
    </message>
    <message>
        <source>Restore a Backup</source>
        <translation>恢复备份</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>The backup is copied to a new file beside the study, and that is opened. The study itself stays as it is. Anyone who has withdrawn is gone from the backups too.</source>
        <translation>备份会被复制为研究旁边的一个新文件并打开。研究本身保持不变。已退出的人在备份中也已删除。</translation>
    </message>
</context>
<context>
    <name>undertone::Keyring</name>
    <message>
        <source>The key of %1 is in the environment variable %2, which is not set. Set it and start Undertone again, or give the key under Endpoints.</source>
        <translation>%1 的密钥应在环境变量 %2 中，但该变量未设置。请设置后重启 Undertone，或在“端点”中填写密钥。</translation>
    </message>
    <message>
        <source>The keychain did not give the key of %1. Unlock it, or give the key again under Endpoints.</source>
        <translation>未能从钥匙串取得 %1 的密钥。请解锁钥匙串，或在“端点”中重新填写密钥。</translation>
    </message>
</context>
<context>
    <name>undertone::LabelPage</name>
    <message>
        <source>Label</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Cases labelled</source>
        <translation>已标注案例</translation>
    </message>
    <message>
        <source>Labels…</source>
        <translation>标注…</translation>
    </message>
    <message>
        <source>End blind session</source>
        <translation>结束盲标</translation>
    </message>
    <message>
        <source>End the Blind Session?</source>
        <translation>结束盲标？</translation>
    </message>
    <message>
        <source>The other pages show keys, model answers and everyone’s labels. Hand the computer back to the lead first.</source>
        <translation>其他页面会显示标准答案、模型作答和所有人的标注。请先把电脑交还负责人。</translation>
    </message>
    <message>
        <source>End it</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>There is no such case.</source>
        <translation>没有这样的案例。</translation>
    </message>
    <message>
        <source>Next Unlabelled Case</source>
        <translation>下一个未标注案例</translation>
    </message>
    <message>
        <source>Next Flagged Case</source>
        <translation>下一个已标记案例</translation>
    </message>
    <message>
        <source>Next Skipped Case</source>
        <translation>下一个已跳过案例</translation>
    </message>
    <message>
        <source>Whose Feeling Is Meant…</source>
        <translation>标注谁的感受…</translation>
    </message>
    <message>
        <source>Whose Feeling Is Meant</source>
        <translation>标注谁的感受</translation>
    </message>
    <message>
        <source>One text about two people is two cases. If this one has labels already, it stays, and the new one joins the queue.</source>
        <translation>一段文本涉及两个人，就是两个案例。若此案例已有标注，它会保留，新案例将加入队列。</translation>
    </message>
    <message>
        <source>Remove This Case</source>
        <translation>移除此案例</translation>
    </message>
    <message>
        <source>Change Rater…</source>
        <translation>切换标注员…</translation>
    </message>
    <message>
        <source>Change Rater</source>
        <translation>切换标注员</translation>
    </message>
    <message>
        <source>Each rater has their own labels and their own place in the queue.</source>
        <translation>每位标注员都有各自的标注和队列进度。</translation>
    </message>
    <message>
        <source>← Back</source>
        <translation>← 上一个</translation>
    </message>
    <message>
        <source>Skip it  S</source>
        <translation>跳过  S</translation>
    </message>
    <message>
        <source>This case may deal with suicide, self-harm or abuse</source>
        <translation>此案例可能涉及自杀、自伤或虐待</translation>
    </message>
    <message>
        <source>%1. Your labels are the key, and your note is the reason that raters will see.</source>
        <translation>%1。你的标注即标准答案，你的备注即标注员将看到的解析。</translation>
    </message>
    <message>
        <source>%1. Your score so far is %2%; the pass mark is %3%.</source>
        <translation>%1。你目前的得分为 %2%，及格线为 %3%。</translation>
    </message>
    <message>
        <source>%1. Check each answer to see the key and its reason. Your first answer counts.</source>
        <translation>%1。每次作答后核对，即可看到标准答案及解析。以首次作答为准。</translation>
    </message>
    <message>
        <source>%1, blind. Keys, model answers and other raters are hidden.</source>
        <translation>%1，盲标。标准答案、模型作答和其他标注员均已隐藏。</translation>
    </message>
    <message>
        <source>Your name or initials</source>
        <translation>你的姓名或缩写</translation>
    </message>
    <message>
        <source>Start labelling</source>
        <translation>开始标注</translation>
    </message>
    <message>
        <source>Who is labelling?</source>
        <translation>谁在标注？</translation>
    </message>
    <message>
        <source>Each label is saved at once under this name, and the study reopens where you stopped.</source>
        <translation>每条标注都会立即以此姓名保存，再次打开研究时会回到上次的位置。</translation>
    </message>
    <message>
        <source>You can skip it, with no reason given.</source>
        <translation>你可以跳过，无需说明理由。</translation>
    </message>
    <message>
        <source>Add the hidden-emotion items</source>
        <translation>添加隐藏情绪题</translation>
    </message>
    <message>
        <source>Choose items</source>
        <translation>选择题目</translation>
    </message>
    <message>
        <source>Draw a sample, or open another round</source>
        <translation>抽样，或打开其他轮次</translation>
    </message>
    <message>
        <source>Draw a sample</source>
        <translation>抽样</translation>
    </message>
    <message>
        <source>No cases to label yet</source>
        <translation>暂无待标注的案例</translation>
    </message>
    <message>
        <source>A case is an item or a turn of a conversation, with the person whose feeling is meant. Add one with “Label” beside any item or turn.</source>
        <translation>案例是一道题或一个话轮，并指明标注的是谁的感受。点击任一题目或话轮旁的“标注”即可添加。</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已保存</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln case(s) fully labelled</source>
        <translation>
            <numerusform>已完整标注 %L1 / %Ln 个案例</numerusform>
        </translation>
    </message>
    <message>
        <source>Round</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Show the case</source>
        <translation>显示案例</translation>
    </message>
    <message>
        <source>Next Conversation</source>
        <translation>下一段对话</translation>
    </message>
    <message>
        <source>Previous Conversation</source>
        <translation>上一段对话</translation>
    </message>
    <message>
        <source>Conversation %L1 of %L2</source>
        <translation>第 %L1 段对话，共 %L2 段</translation>
    </message>
    <message>
        <source>the whole</source>
        <translation>整段</translation>
    </message>
    <message>
        <source>turn %1</source>
        <translation>第 %1 个话轮</translation>
    </message>
</context>
<context>
    <name>undertone::LeaderboardModel</name>
    <message>
        <source>This allows for the number of neighbours that are compared here, by Holm’s correction. Head to head tests one pair that you chose beforehand, and so can find a smaller gap.</source>
        <translation>此处用 Holm 校正计入了相邻比较的次数。“两两对比”只检验事先选定的一对，因此能发现更小的差距。</translation>
    </message>
</context>
<context>
    <name>undertone::LivePanel</name>
    <message>
        <source>New conversation…</source>
        <translation>新建对话…</translation>
    </message>
    <message>
        <source>People’s conversations</source>
        <translation>真人的对话</translation>
    </message>
    <message>
        <source>under way</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>a branch</source>
        <translation>分叉</translation>
    </message>
    <message>
        <source>The original</source>
        <translation>原对话</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>You are the supporter, and have up to ten replies. The person has a need that they will not name. It is revealed at the end, with their thoughts.</source>
        <translation>你是支持者，最多可回复十次。当事人有一个不会明说的需求，结束时将连同其内心想法一起揭晓。</translation>
    </message>
    <message>
        <source>Start a conversation, or press “Try another reply” in a stored one.</source>
        <translation>开始一段对话，或在已保存的对话中点击“换个回复试试”。</translation>
    </message>
    <message>
        <source>The person is thinking…</source>
        <translation>当事人正在思考…</translation>
    </message>
    <message>
        <source>It is over: %1.</source>
        <translation>对话结束：%1。</translation>
    </message>
    <message>
        <source>Simulated by %1.</source>
        <translation>由 %1 模拟。</translation>
    </message>
    <message>
        <source>%1 (%2, %3)</source>
        <translation>%1（%2，%3）</translation>
    </message>
    <message>
        <source>Persona</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Your name or initials</source>
        <translation>你的姓名或缩写</translation>
    </message>
    <message>
        <source>Talk with</source>
        <translation>交谈对象</translation>
    </message>
    <message>
        <source>What you write goes to the simulator’s server. A finished conversation is stored as your run, and can stand beside a model’s under the same simulator.</source>
        <translation>你写的内容会发送到模拟器的服务器。完成的对话将保存为你的运行，可与同一模拟器下模型的对话并排对照。</translation>
    </message>
    <message>
        <source>You reply in place of the respondent at turn %1. The conversation so far, and what you write, go to the simulator’s server. A branch stays out of scores.</source>
        <translation>你将在第 %1 轮代替作答者回复。此前的对话和你写的内容会发送到模拟器的服务器。分叉不计入得分。</translation>
    </message>
    <message>
        <source>Talk to a Persona</source>
        <translation>与角色交谈</translation>
    </message>
    <message>
        <source>Try Another Reply</source>
        <translation>换个回复试试</translation>
    </message>
    <message>
        <source>The simulator, which plays the person</source>
        <translation>模拟器（扮演当事人）</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Write your reply</source>
        <translation>写下你的回复</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Ask the simulator</source>
        <translation>请求模拟器</translation>
    </message>
    <message>
        <source>End and reveal</source>
        <translation>结束并揭晓</translation>
    </message>
    <message>
        <source>About this conversation</source>
        <translation>关于这段对话</translation>
    </message>
</context>
<context>
    <name>undertone::LlmPicker</name>
    <message>
        <source>Model’s name</source>
        <translation>模型名称</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Ask the server which models it has</source>
        <translation>向服务器查询可用的模型</translation>
    </message>
    <message>
        <source>No endpoint yet</source>
        <translation>暂无端点</translation>
    </message>
    <message>
        <source>Add an endpoint…</source>
        <translation>添加端点…</translation>
    </message>
    <message>
        <source>Endpoints…</source>
        <translation>端点…</translation>
    </message>
    <message>
        <source>Baseline: %1</source>
        <translation>基线：%1</translation>
    </message>
    <message>
        <source>Endpoint</source>
        <translation>端点</translation>
    </message>
    <message>
        <source>Add an endpoint: the server that the model runs on.</source>
        <translation>请添加端点，即运行模型的服务器。</translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>正在查询服务器…</translation>
    </message>
    <message>
        <source>The server lists no model.</source>
        <translation>服务器未列出任何模型。</translation>
    </message>
    <message>
        <source>List</source>
        <translation>列出</translation>
    </message>
</context>
<context>
    <name>undertone::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New Study…</source>
        <translation>新建研究(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open Study…</source>
        <translation>打开研究(&amp;O)…</translation>
    </message>
    <message>
        <source>Open Study</source>
        <translation>打开研究</translation>
    </message>
    <message>
        <source>Undertone studies (*.undertone)</source>
        <translation>Undertone 研究 (*.undertone)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Import Files…</source>
        <translation>导入文件(&amp;I)…</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>Import a &amp;Folder…</source>
        <translation>导入文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+I</source>
        <translation>Ctrl+Shift+I</translation>
    </message>
    <message>
        <source>&amp;Get Public Data…</source>
        <translation>获取公开数据(&amp;G)…</translation>
    </message>
    <message>
        <source>Save a &amp;Table to Fill In…</source>
        <translation>保存待填表格(&amp;T)…</translation>
    </message>
    <message>
        <source>Add the &amp;Battery and Personas</source>
        <translation>添加内置测验和角色(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation>Ctrl+Y</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>查找(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>Ctrl+%1</source>
        <translation>Ctrl+%1</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>%1 – Undertone</source>
        <translation>%1 – Undertone</translation>
    </message>
    <message>
        <source>New Study</source>
        <translation>新建研究</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>研究</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Nothing can be imported while labelling blind.</source>
        <translation>盲标期间无法导入。</translation>
    </message>
    <message>
        <source>An import or a run is under way. What has arrived is stored, and a run can be resumed later.</source>
        <translation>导入或运行正在进行。已收到的内容均已保存，运行可稍后继续。</translation>
    </message>
    <message>
        <source>Stop the Work?</source>
        <translation>停止当前任务？</translation>
    </message>
    <message>
        <source>Stop it</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>&amp;Go To…</source>
        <translation>转到(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>语言(&amp;A)</translation>
    </message>
    <message>
        <source>Text Si&amp;ze</source>
        <translation>文字大小(&amp;Z)</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Larger Text</source>
        <translation>放大文字</translation>
    </message>
    <message>
        <source>Smaller Text</source>
        <translation>缩小文字</translation>
    </message>
    <message>
        <source>&amp;Talk</source>
        <translation>演讲(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Add This View to the Talk…</source>
        <translation>将此视图加入演讲(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>演示(&amp;P)</translation>
    </message>
    <message>
        <source>Save the &amp;Findings as a Web Page…</source>
        <translation>将研究发现保存为网页(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About Undertone</source>
        <translation>关于 Undertone(&amp;A)</translation>
    </message>
    <message>
        <source>A workbench for the emotional intelligence of language models.</source>
        <translation>语言模型情绪智力研究工作台。</translation>
    </message>
    <message>
        <source>It is a research tool: it does not assess people clinically, and its scores are not MSCEIT or FACET scores. It is free software under the GNU GPL, version 3, and is built with Qt %1.</source>
        <translation>这是一款研究工具：它不对人作临床评估，其得分也不是 MSCEIT 或 FACET 分数。它是依据 GNU GPL 第 3 版发布的自由软件，使用 Qt %1 构建。</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Save a &amp;Copy…</source>
        <translation>保存副本(&amp;C)…</translation>
    </message>
    <message>
        <source>R&amp;estore a Backup…</source>
        <translation>恢复备份(&amp;E)…</translation>
    </message>
    <message>
        <source>Chec&amp;k the Study</source>
        <translation>检查研究(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Privacy…</source>
        <translation>隐私(&amp;P)…</translation>
    </message>
    <message>
        <source>Link or Transcribe Recordings…</source>
        <translation>关联或转录录音…</translation>
    </message>
    <message>
        <source>Link or Transcribe Recordings</source>
        <translation>关联或转录录音</translation>
    </message>
    <message>
        <source>Sound and video (%1)</source>
        <translation>音频和视频 (%1)</translation>
    </message>
    <message>
        <source>Profile a Model…</source>
        <translation>全面测评一个模型…</translation>
    </message>
    <message>
        <source>Publish the Study…</source>
        <translation>发布整个研究…</translation>
    </message>
    <message>
        <source>Save the &amp;Talk as PDF or PowerPoint…</source>
        <translation>将演讲另存为 PDF 或 PowerPoint(&amp;T)…</translation>
    </message>
    <message>
        <source>Add the Audit Personas</source>
        <translation>添加审查角色</translation>
    </message>
</context>
<context>
    <name>undertone::NoteEditor</name>
    <message>
        <source>Press N to write, and Esc to go back to the codes</source>
        <translation>按 N 输入，按 Esc 返回编码</translation>
    </message>
</context>
<context>
    <name>undertone::Notice</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
</context>
<context>
    <name>undertone::OverviewPage</name>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>题集</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Respondents</source>
        <translation>作答者</translation>
    </message>
    <message>
        <source>Conversations</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>Cases labelled</source>
        <translation>已标注案例</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>题集</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>题型</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>The simulated person ends at %1 on average with %2.</source>
        <translation>与 %2 对话时，模拟当事人的最终情绪平均为 %1。</translation>
    </message>
    <message>
        <source>%1 is clearly ahead: the simulated person ends at %2 on average.</source>
        <translation>%1 明显领先：模拟当事人的最终情绪平均为 %2。</translation>
    </message>
    <message>
        <source>No respondent is clearly ahead. The simulated person ends at %1 to %2 on average.</source>
        <translation>没有哪个作答者明显领先。模拟当事人的最终情绪平均为 %1 到 %2。</translation>
    </message>
    <message>
        <source>Drop a folder on this window, or start from a job. The study saves itself.</source>
        <translation>把文件夹拖到此窗口，或从一项任务开始。研究会自动保存。</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>第 %1 步，共 %2 步：%3</translation>
    </message>
</context>
<context>
    <name>undertone::Page</name>
    <message>
        <source>Get public data…</source>
        <translation>获取公开数据…</translation>
    </message>
    <message>
        <source>Add the battery</source>
        <translation>添加内置测验</translation>
    </message>
    <message>
        <source>Import a folder…</source>
        <translation>导入文件夹…</translation>
    </message>
</context>
<context>
    <name>undertone::PeoplePage</name>
    <message>
        <source>People</source>
        <translation>真人</translation>
    </message>
    <message>
        <source>Participants…</source>
        <translation>参与者…</translation>
    </message>
    <message>
        <source>Consents…</source>
        <translation>知情同意记录…</translation>
    </message>
    <message>
        <source>Answers with Their Times…</source>
        <translation>答案及用时…</translation>
    </message>
    <message>
        <source>Episodes with Their Private Part…</source>
        <translation>经历及其私密部分…</translation>
    </message>
    <message>
        <source>Consent and debrief…</source>
        <translation>知情同意与事后说明…</translation>
    </message>
    <message>
        <source>Enrol…</source>
        <translation>登记…</translation>
    </message>
    <message>
        <source>All episodes…</source>
        <translation>全部经历…</translation>
    </message>
    <message>
        <source>Have a model read…</source>
        <translation>让模型解读…</translation>
    </message>
    <message>
        <source>New round…</source>
        <translation>新建轮次…</translation>
    </message>
    <message>
        <source>Rate curves…</source>
        <translation>为曲线评分…</translation>
    </message>
    <message>
        <source>Have a model label…</source>
        <translation>让模型标注…</translation>
    </message>
    <message>
        <source>Participants</source>
        <translation>参与者</translation>
    </message>
    <message>
        <source>Nobody has taken part yet</source>
        <translation>还没有人参与</translation>
    </message>
    <message>
        <source>Under a pseudonym, a participant answers the same items as the models, and can write episodes for others to read. Check the consent text, enrol them, and hand them this computer or a packet.</source>
        <translation>参与者使用化名，回答与模型相同的题目，还可以写下经历供他人解读。请先检查知情同意书，再登记参与者，然后把这台电脑或标注包交给对方。</translation>
    </message>
    <message>
        <source>Enrol participants…</source>
        <translation>登记参与者…</translation>
    </message>
    <message>
        <source>Start their session…</source>
        <translation>开始其作答时段…</translation>
    </message>
    <message>
        <source>Withdraw…</source>
        <translation>退出研究…</translation>
    </message>
    <message>
        <source>Drop returned packets on the window to take their answers in.</source>
        <translation>把交回的标注包拖到窗口上，即可导入其中的答案。</translation>
    </message>
    <message>
        <source>The same test, and what was felt against what was read</source>
        <translation>同一份测验，以及真实感受与他人解读的对照</translation>
    </message>
    <message>
        <source>Score against the people’s consensus</source>
        <translation>按真人共识计分</translation>
    </message>
</context>
<context>
    <name>undertone::Picker</name>
    <message>
        <source>Codebook’s level</source>
        <translation>按编码手册的尺度</translation>
    </message>
    <message>
        <source>Nominal</source>
        <translation>定类</translation>
    </message>
    <message>
        <source>Ordinal</source>
        <translation>定序</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>定距</translation>
    </message>
</context>
<context>
    <name>undertone::Player</name>
    <message>
        <source>This computer cannot play the recording. It may lack the codec for this kind of file (.%1), or the file may be damaged.</source>
        <translation>这台电脑无法播放该录音。可能缺少此类文件（.%1）的解码器，或文件已损坏。</translation>
    </message>
    <message>
        <source>This computer has no sound device.</source>
        <translation>这台电脑没有音频设备。</translation>
    </message>
</context>
<context>
    <name>undertone::PresentPage</name>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Add a title…</source>
        <translation>添加标题…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>The Findings as a Web Page…</source>
        <translation>研究发现（网页）…</translation>
    </message>
    <message>
        <source>From this scene</source>
        <translation>从此场景开始</translation>
    </message>
    <message>
        <source>Present  F5</source>
        <translation>演示  F5</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>移除…</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Step on</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Open its view</source>
        <translation>打开对应视图</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Notes, which only you will see</source>
        <translation>备注（仅你可见）</translation>
    </message>
    <message>
        <source>No talk yet</source>
        <translation>还没有演讲</translation>
    </message>
    <message>
        <source>Find a chart, a conversation or an item worth showing, and choose “Add to talk” in the side bar. F5 then shows the scenes full screen, with the charts still live.</source>
        <translation>找到值得展示的图表、对话或题目，在侧边栏选择“加入演讲”。之后按 F5 即可全屏演示各个场景，图表仍可交互。</translation>
    </message>
    <message>
        <source>Find a chart</source>
        <translation>去找图表</translation>
    </message>
    <message numerus="yes">
        <source>A talk in %n scene(s)</source>
        <translation>
            <numerusform>演讲共 %n 个场景</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove the Scene?</source>
        <translation>移除此场景？</translation>
    </message>
    <message>
        <source>“%1” and its notes will go. Its data stays in the study.</source>
        <translation>“%1”及其备注将被移除，其数据仍保留在研究中。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Under the title</source>
        <translation>标题下方的文字</translation>
    </message>
    <message>
        <source>The Talk, as a PDF or for PowerPoint…</source>
        <translation>演讲（PDF 或 PowerPoint）…</translation>
    </message>
    <message>
        <source>New talk…</source>
        <translation>新演讲…</translation>
    </message>
</context>
<context>
    <name>undertone::PromptPreview</name>
    <message>
        <source>The first prompt</source>
        <translation>首条提示词</translation>
    </message>
    <message>
        <source>The first prompt, version %1</source>
        <translation>首条提示词，版本 %1</translation>
    </message>
</context>
<context>
    <name>undertone::QueueCases</name>
    <message>
        <source>Add to the Queue</source>
        <translation>加入队列</translation>
    </message>
</context>
<context>
    <name>undertone::RadarFigure</name>
    <message>
        <source>Final simulated emotion by hidden need</source>
        <translation>各隐藏需求的最终模拟情绪</translation>
    </message>
    <message>
        <source>Bands are 95% intervals. Grey dashes: where everyone starts.</source>
        <translation>色带为 95% 置信区间。灰色虚线：共同的起始值。</translation>
    </message>
    <message>
        <source>Click a point to read its conversations.</source>
        <translation>点击数据点可阅读相应对话。</translation>
    </message>
    <message>
        <source>Accuracy by branch</source>
        <translation>各分支正确率</translation>
    </message>
    <message>
        <source>Bands are 95% intervals. Grey dashes: chance.</source>
        <translation>色带为 95% 置信区间。灰色虚线：随机水平。</translation>
    </message>
    <message>
        <source>Click a point to see its items.</source>
        <translation>点击数据点可查看相应题目。</translation>
    </message>
    <message>
        <source>The outer ring is %1%.</source>
        <translation>最外圈为 %1%。</translation>
    </message>
    <message>
        <source>%1 is not measured.</source>
        <translation>未测量“%1”。</translation>
    </message>
    <message>
        <source>Accuracy by branch, corrected for chance</source>
        <translation>各分支正确率（已校正随机水平）</translation>
    </message>
    <message>
        <source>Rings every %1, up to %2</source>
        <translation>每 %1 一圈，至 %2</translation>
    </message>
    <message>
        <source>Bands are 95% intervals. The centre is chance, and 100 is a perfect score.</source>
        <translation>色带为 95% 区间。中心为随机水平，100 为满分。</translation>
    </message>
</context>
<context>
    <name>undertone::RecordingBar</name>
    <message>
        <source>Video</source>
        <translation>视频</translation>
    </message>
    <message>
        <source>[ slows the sound down, and ] speeds it up</source>
        <translation>按 [ 减速，按 ] 加速</translation>
    </message>
    <message>
        <source>Link a Recording</source>
        <translation>关联录音</translation>
    </message>
    <message>
        <source>Sound and video (%1)</source>
        <translation>音频和视频 (%1)</translation>
    </message>
    <message>
        <source>This turn has no times.</source>
        <translation>此话轮没有时间信息。</translation>
    </message>
    <message>
        <source>You can go on coding from the text.</source>
        <translation>你可以依据文本继续编码。</translation>
    </message>
    <message>
        <source>Pause  Space</source>
        <translation>暂停  空格</translation>
    </message>
    <message>
        <source>Play on  Space</source>
        <translation>连续播放  空格</translation>
    </message>
    <message>
        <source>▶ Turn  P</source>
        <translation>▶ 本话轮  P</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Find it…</source>
        <translation>查找…</translation>
    </message>
</context>
<context>
    <name>undertone::ReliabilityTab</name>
    <message>
        <source>Coefficients</source>
        <translation>系数</translation>
    </message>
    <message>
        <source>Before adjudication</source>
        <translation>裁定前</translation>
    </message>
    <message>
        <source>Rater by rater</source>
        <translation>标注员两两比较</translation>
    </message>
    <message>
        <source>What is confused with what</source>
        <translation>哪些编码易混淆</translation>
    </message>
    <message>
        <source>No labels in this round yet</source>
        <translation>本轮次暂无标注</translation>
    </message>
    <message>
        <source>Agreement needs two raters’ labels of the same cases. Merge returned packets, or import a table of labels, long or wide, from anywhere.</source>
        <translation>计算一致性需要两位标注员标注相同的案例。请合并交回的标注包，或导入任意来源的标注表（长表或宽表）。</translation>
    </message>
    <message>
        <source>Import labels…</source>
        <translation>导入标注…</translation>
    </message>
    <message numerus="yes">
        <source>%n rater(s)</source>
        <translation>
            <numerusform>%n 位标注员</numerusform>
        </translation>
    </message>
    <message>
        <source>Statistic</source>
        <translation>统计量</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 置信区间</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>案例</translation>
    </message>
    <message>
        <source>α of “%1”</source>
        <translation>“%1”的 α</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>无定义</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 %2。</translation>
    </message>
    <message>
        <source>These raters have no labels yet.</source>
        <translation>这些标注员尚无标注。</translation>
    </message>
    <message>
        <source>No two raters gave codes to one case.</source>
        <translation>没有任何案例被两位标注员同时编码。</translation>
    </message>
    <message>
        <source>Click a cell to read its cases.</source>
        <translation>点击单元格可阅读相应案例。</translation>
    </message>
    <message>
        <source>There is no pair of raters to compare.</source>
        <translation>没有可两两比较的标注员。</translation>
    </message>
    <message>
        <source>%1. Click a cell to read where the two differ.</source>
        <translation>%1。点击单元格可查看两人的分歧。</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %2, on %Ln case(s)</source>
        <translation>
            <numerusform>%1 与 %2，共 %Ln 个案例</numerusform>
        </translation>
    </message>
    <message>
        <source>95% interval: %1</source>
        <translation>95% 置信区间：%1</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>测量尺度</translation>
    </message>
    <message>
        <source>Raters</source>
        <translation>标注员</translation>
    </message>
    <message>
        <source>Confusions</source>
        <translation>混淆情况</translation>
    </message>
    <message>
        <source>The ticks are at .667 and .80, the usual marks for tentative and for reliable.</source>
        <translation>刻度位于 .667 和 .80，是“暂可接受”和“可靠”的常用界线。</translation>
    </message>
    <message>
        <source>Add to talk</source>
        <translation>加入演讲</translation>
    </message>
</context>
<context>
    <name>undertone::RoundsTab</name>
    <message>
        <source>Raters</source>
        <translation>标注员</translation>
    </message>
    <message>
        <source>Raters’ progress, pace and drift</source>
        <translation>标注员的进度、速度和漂移</translation>
    </message>
    <message>
        <source>New round…</source>
        <translation>新建轮次…</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>1  Choose the cases</source>
        <translation>1  选择案例</translation>
    </message>
    <message>
        <source>Import a table…</source>
        <translation>导入表格…</translation>
    </message>
    <message>
        <source>Draw a sample…</source>
        <translation>抽样…</translation>
    </message>
    <message>
        <source>2  Share them out</source>
        <translation>2  分配案例</translation>
    </message>
    <message>
        <source>Label here, blind…</source>
        <translation>在本机盲标…</translation>
    </message>
    <message>
        <source>Make packets…</source>
        <translation>生成标注包…</translation>
    </message>
    <message>
        <source>3  Take the labels in</source>
        <translation>3  回收标注</translation>
    </message>
    <message>
        <source>Merge packets…</source>
        <translation>合并标注包…</translation>
    </message>
    <message>
        <source>Merge Packets</source>
        <translation>合并标注包</translation>
    </message>
    <message>
        <source>Undertone packets (*.undertone)</source>
        <translation>Undertone 标注包 (*.undertone)</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Rename This Round…</source>
        <translation>重命名此轮次…</translation>
    </message>
    <message>
        <source>Rename This Round</source>
        <translation>重命名此轮次</translation>
    </message>
    <message>
        <source>Packets that are out will still merge.</source>
        <translation>已发出的标注包仍可合并。</translation>
    </message>
    <message>
        <source>Withdraw a Rater…</source>
        <translation>撤下标注员…</translation>
    </message>
    <message>
        <source>Support Contacts…</source>
        <translation>求助联系方式…</translation>
    </message>
    <message>
        <source>Support Contacts</source>
        <translation>求助联系方式</translation>
    </message>
    <message>
        <source>Raters see this with the content note before crisis material. New packets carry it.</source>
        <translation>标注员在查看危机材料前，会随内容提示看到这些信息。新生成的标注包也会附带。</translation>
    </message>
    <message>
        <source>Raters appear here once they have been given cases or have labelled some.</source>
        <translation>标注员分到案例或完成标注后，会显示在这里。</translation>
    </message>
    <message>
        <source>Write the key</source>
        <translation>编写标准答案</translation>
    </message>
    <message>
        <source>Open on the Label page</source>
        <translation>在“标注”页打开</translation>
    </message>
    <message>
        <source>None yet. Draw from the study’s items or conversations.</source>
        <translation>暂无。请从研究的题目或对话中抽取。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln case(s).</source>
        <translation>
            <numerusform>%Ln 个案例。</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 with a key; the pass mark is %2%.</source>
        <translation>%L1 个有标准答案；及格线为 %2%。</translation>
    </message>
    <message>
        <source>Drawn from models’ errors.</source>
        <translation>抽取自模型的错误。</translation>
    </message>
    <message>
        <source>Each rater gets a small file that holds only what they may see.</source>
        <translation>每位标注员会得到一个小文件，其中只有其可以查看的内容。</translation>
    </message>
    <message numerus="yes">
        <source>%n rater(s), with every case.</source>
        <translation>
            <numerusform>%n 位标注员，每人标注全部案例。</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop returned packets on this window, in any order and as often as you like.</source>
        <translation>将交回的标注包拖入此窗口，顺序和次数不限。</translation>
    </message>
    <message numerus="yes">
        <source>Resolve %Ln conflict(s)…</source>
        <translation>
            <numerusform>解决 %Ln 处冲突…</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete This Round…</source>
        <translation>删除本轮…</translation>
    </message>
    <message>
        <source>Delete the Round?</source>
        <translation>删除这一轮？</translation>
    </message>
    <message>
        <source>“%1” and its sample of cases will go. Their items stay in the study.</source>
        <translation>“%1”及其抽取的案例将被删除，对应的题目仍保留在研究中。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Conversations are coded turn by turn.</source>
        <translation>对话按话轮逐个编码。</translation>
    </message>
    <message>
        <source>With sound.</source>
        <translation>带声音。</translation>
    </message>
    <message numerus="yes">
        <source>Shared among %n rater(s). A case goes to %1 of them, %2% of the cases go to all, and %3% come twice.</source>
        <translation>
            <numerusform>已分给 %n 名标注员。每个案例交给其中 %1 名，%2% 的案例交给所有人，%3% 会出现两次。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>undertone::RowFigure</name>
    <message>
        <source>not measured</source>
        <translation>未测量</translation>
    </message>
</context>
<context>
    <name>undertone::RulesForm</name>
    <message>
        <source>Everyone’s turns</source>
        <translation>所有人的话轮</translation>
    </message>
    <message>
        <source>Only the turns of %1</source>
        <translation>仅 %1 的话轮</translation>
    </message>
    <message>
        <source>All but the turns of %1</source>
        <translation>除 %1 以外的话轮</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>编码范围</translation>
    </message>
    <message>
        <source>Hide each turn until the rater reaches it</source>
        <translation>标注员读到之前隐藏后续话轮</translation>
    </message>
    <message>
        <source>With sound, where a conversation has a recording</source>
        <translation>对话有录音时播放声音</translation>
    </message>
    <message>
        <source>Raters may add codes as they read</source>
        <translation>标注员可边读边添加编码</translation>
    </message>
    <message>
        <source>The same turns as above</source>
        <translation>与上面相同的话轮</translation>
    </message>
</context>
<context>
    <name>undertone::RunForm</name>
    <message>
        <source>“%1” takes a number from %2 to %3.</source>
        <translation>“%1”应为 %2 到 %3 之间的数。</translation>
    </message>
    <message>
        <source>Edit the prompt…</source>
        <translation>编辑提示词…</translation>
    </message>
    <message>
        <source>Add another</source>
        <translation>再添加一个</translation>
    </message>
    <message>
        <source>The simulator, which plays the person</source>
        <translation>模拟器（扮演当事人）</translation>
    </message>
    <message>
        <source>Who answers</source>
        <translation>由谁作答</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>题集</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>题型</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Only</source>
        <translation>仅限</translation>
    </message>
    <message>
        <source>Items a language</source>
        <translation>每种语言题数</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>重复次数</translation>
    </message>
    <message>
        <source>Shuffle by seed</source>
        <translation>打乱顺序的种子</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Top p</source>
        <translation>Top p</translation>
    </message>
    <message>
        <source>Most tokens</source>
        <translation>词元上限</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>并发数</translation>
    </message>
    <message>
        <source>Remove this respondent</source>
        <translation>移除此作答者</translation>
    </message>
    <message>
        <source>All languages</source>
        <translation>全部语言</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>New Run</source>
        <translation>新建运行</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Try five items first</source>
        <translation>先试五道题</translation>
    </message>
    <message>
        <source>The run pauses after five responses. They count, and Resume does the rest.</source>
        <translation>运行会在五条作答后暂停。这些作答计入结果，点击“继续”完成其余部分。</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>No shuffling</source>
        <translation>不打乱</translation>
    </message>
    <message>
        <source>Server’s</source>
        <translation>服务器默认</translation>
    </message>
    <message>
        <source>Ask for reasoning before the answer</source>
        <translation>要求先推理再作答</translation>
    </message>
</context>
<context>
    <name>undertone::RunMonitor</name>
    <message>
        <source>Ask for nothing more, and keep the replies that are on their way</source>
        <translation>不再发送请求，并保留尚在途中的回复</translation>
    </message>
    <message>
        <source>Give up the replies that are on their way. Resuming asks for them again.</source>
        <translation>放弃尚在途中的回复。继续运行时会重新请求。</translation>
    </message>
    <message>
        <source>Latest replies</source>
        <translation>最新回复</translation>
    </message>
    <message>
        <source>No run is under way</source>
        <translation>当前没有进行中的运行</translation>
    </message>
    <message>
        <source>Each reply is stored as it arrives and shows here. A baseline needs no server, and gives a floor to measure models against.</source>
        <translation>每条回复一到达就会保存并显示在这里。基线无需服务器，可作为衡量模型的下限。</translation>
    </message>
    <message>
        <source>The run could not start</source>
        <translation>运行无法开始</translation>
    </message>
    <message>
        <source>The run is paused; what had arrived is stored</source>
        <translation>运行已暂停；已收到的内容均已保存</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在开始…</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 作答 %2</translation>
    </message>
    <message>
        <source>Item %1 · %2</source>
        <translation>题目 %1 · %2</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Stop now</source>
        <translation>立即停止</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>See results</source>
        <translation>查看结果</translation>
    </message>
</context>
<context>
    <name>undertone::RunsPage</name>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Runs…</source>
        <translation>运行…</translation>
    </message>
    <message>
        <source>All Responses…</source>
        <translation>全部作答…</translation>
    </message>
    <message>
        <source>Every Reply’s Text…</source>
        <translation>全部回复的文本…</translation>
    </message>
    <message>
        <source>Endpoints…</source>
        <translation>端点…</translation>
    </message>
    <message>
        <source>Rescore</source>
        <translation>重新计分</translation>
    </message>
    <message>
        <source>Read every stored reply again. It needs no network.</source>
        <translation>重新解析所有已保存的回复，无需联网。</translation>
    </message>
    <message>
        <source>All runs</source>
        <translation>全部运行</translation>
    </message>
    <message>
        <source>No items to run yet</source>
        <translation>暂无可运行的题目</translation>
    </message>
    <message>
        <source>A run puts a set’s choice items, open items or personas to a model or a baseline. Drop a folder of EmoBench, ToMBench or SAGE files on this window, or write your own.</source>
        <translation>一次运行会把题集中的选择题、开放题或角色交给模型或基线作答。可将 EmoBench、ToMBench 或 SAGE 文件夹拖入此窗口，或自行编写。</translation>
    </message>
    <message>
        <source>Write items</source>
        <translation>编写题目</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s), imported ones included</source>
        <translation>
            <numerusform>%Ln 次运行（含导入的）</numerusform>
        </translation>
    </message>
    <message>
        <source>Retry failures</source>
        <translation>重试失败项</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message numerus="yes">
        <source>Read the stored replies again, which changed %Ln result(s).</source>
        <translation>
            <numerusform>已重新解析保存的回复，%Ln 个结果有变化。</numerusform>
        </translation>
    </message>
    <message>
        <source>New run…</source>
        <translation>新建运行…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Rerun truncated</source>
        <translation>重跑截断项</translation>
    </message>
    <message>
        <source>Profile a model…</source>
        <translation>全面测评一个模型…</translation>
    </message>
</context>
<context>
    <name>undertone::ScoreFigure</name>
    <message>
        <source>%1. Origin: %2. Intervals are cluster-robust t intervals, given from 10 items. %3</source>
        <translation>%1。来源：%2。置信区间为聚类稳健 t 区间，满 10 道题才给出。%3</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>95% interval %1 to %2</source>
        <translation>95% 置信区间 %1 至 %2</translation>
    </message>
    <message>
        <source>Chance %1</source>
        <translation>随机水平 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln persona(s)</source>
        <translation>
            <numerusform>%Ln 个角色</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln 道题</numerusform>
        </translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>未测量</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>随机水平</translation>
    </message>
    <message>
        <source>n counts items. Low and high bound a 95% interval, given from 10 items.</source>
        <translation>n 为题数。下限和上限构成 95% 置信区间，满 10 道题时给出。</translation>
    </message>
</context>
<context>
    <name>undertone::SessionPage</name>
    <message>
        <source>What happened</source>
        <translation>事情经过</translation>
    </message>
    <message>
        <source>What did you feel? Choose one or more.</source>
        <translation>你当时有什么感受？可以选一项或多项。</translation>
    </message>
    <message>
        <source>What did you show?</source>
        <translation>你表现出来的是什么？</translation>
    </message>
    <message>
        <source>How strongly did you feel it?</source>
        <translation>这种感受有多强烈？</translation>
    </message>
    <message>
        <source>Where in the body, if anywhere?</source>
        <translation>身体上有感觉吗？在哪里？</translation>
    </message>
    <message>
        <source>Click, or use ↑, ↓ and Space.</source>
        <translation>点击选择，或使用 ↑、↓ 和空格键。</translation>
    </message>
    <message>
        <source>What happened?</source>
        <translation>发生了什么事？</translation>
    </message>
    <message>
        <source>Tell one moment in a few sentences: who was there, and what was said and done. Do not name your feelings, or any real person.</source>
        <translation>请用几句话讲讲某个时刻：有谁在场，说了什么，做了什么。请不要直接说出你的感受，也不要写任何人的真实姓名。</translation>
    </message>
    <message>
        <source>Other people and models may read this text.</source>
        <translation>其他人和模型可能会读到这段文字。</translation>
    </message>
    <message>
        <source>Other people may read this text, but no model.</source>
        <translation>其他人可能会读到这段文字，但模型不会。</translation>
    </message>
    <message>
        <source>Models may read this text, but no other participant.</source>
        <translation>模型可能会读到这段文字，但其他参与者不会。</translation>
    </message>
    <message>
        <source>Only the lab will see this text.</source>
        <translation>只有研究团队会看到这段文字。</translation>
    </message>
    <message>
        <source>In private</source>
        <translation>私密部分</translation>
    </message>
    <message>
        <source>No reader or model ever sees this part. The lab can, and its file is not encrypted.</source>
        <translation>其他读者和模型都不会看到这一部分。研究团队可以看到，而且保存它的文件没有加密。</translation>
    </message>
    <message>
        <source>You have agreed that it may be published, apart from your note.</source>
        <translation>你已同意公开发表这部分内容，你写给自己的话除外。</translation>
    </message>
    <message>
        <source>It will not be published.</source>
        <translation>这部分内容不会公开发表。</translation>
    </message>
    <message>
        <source>A note to yourself</source>
        <translation>写给自己的话</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>What did the writer feel? Choose one or more.</source>
        <translation>你觉得作者当时有什么感受？可以选一项或多项。</translation>
    </message>
    <message>
        <source>What did they show?</source>
        <translation>作者表现出来的是什么？</translation>
    </message>
    <message>
        <source>How strongly did they feel it?</source>
        <translation>作者的感受有多强烈？</translation>
    </message>
    <message>
        <source>Somebody wrote</source>
        <translation>有人这样写道</translation>
    </message>
    <message>
        <source>Take a break</source>
        <translation>休息一下</translation>
    </message>
    <message>
        <source>Skip this one</source>
        <translation>跳过这个</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Answer each question, or skip this episode.</source>
        <translation>请回答每个问题，也可以跳过这段经历。</translation>
    </message>
    <message>
        <source>My episodes</source>
        <translation>我的经历</translation>
    </message>
    <message>
        <source>Episode %1</source>
        <translation>经历 %1</translation>
    </message>
    <message>
        <source>Where you have felt things</source>
        <translation>你身体上有过感觉的地方</translation>
    </message>
    <message>
        <source>← Back</source>
        <translation>← 返回</translation>
    </message>
    <message>
        <source>Write another</source>
        <translation>再写一段</translation>
    </message>
    <message>
        <source>Taking part</source>
        <translation>参与研究</translation>
    </message>
    <message>
        <source>Hand the computer back…</source>
        <translation>交还电脑…</translation>
    </message>
    <message>
        <source>You have withdrawn</source>
        <translation>你已退出研究</translation>
    </message>
    <message>
        <source>This file no longer holds your answers. If you sent a copy back before, ask the lab to remove those too.</source>
        <translation>这个文件里已经没有你的答案了。如果你之前发回过一份，请联系研究团队把那份也删除。</translation>
    </message>
    <message>
        <source>Your data has been removed from the study. Thank you for your time.</source>
        <translation>你的数据已从研究中删除。谢谢你抽出时间。</translation>
    </message>
    <message>
        <source>Take your time</source>
        <translation>慢慢来，不着急</translation>
    </message>
    <message>
        <source>Everything is saved as you go. You can stop whenever you like, and go on later.</source>
        <translation>所有内容都会随时保存。你可以随时停下，以后再继续。</translation>
    </message>
    <message>
        <source>Answer the questions</source>
        <translation>回答问题</translation>
    </message>
    <message>
        <source>%L1 of %L2 done.</source>
        <translation>已完成 %L1 题，共 %L2 题。</translation>
    </message>
    <message>
        <source>Write an episode</source>
        <translation>写一段经历</translation>
    </message>
    <message>
        <source>Something that happened to you, and in private, what you felt.</source>
        <translation>写一件你经历过的事，再私下记下你当时的感受。</translation>
    </message>
    <message>
        <source>Read other people’s episodes</source>
        <translation>读读别人的经历</translation>
    </message>
    <message numerus="yes">
        <source>%Ln episode(s) to read.</source>
        <translation>
            <numerusform>有 %Ln 段经历可以读。</numerusform>
        </translation>
    </message>
    <message>
        <source>What you wrote over time, and how it was read.</source>
        <translation>看看你写过的内容，以及别人是怎么理解的。</translation>
    </message>
    <message>
        <source>My choices</source>
        <translation>我的选择</translation>
    </message>
    <message>
        <source>Withdraw…</source>
        <translation>退出研究…</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Before you begin</source>
        <translation>开始之前</translation>
    </message>
    <message>
        <source>These are up to you, and you can change them later.</source>
        <translation>以下几项由你决定，以后也可以更改。</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>I do not want to take part…</source>
        <translation>我不想参加…</translation>
    </message>
    <message>
        <source>Thank you</source>
        <translation>谢谢你</translation>
    </message>
    <message>
        <source>Send the file %1 back to the person who invited you.</source>
        <translation>请把文件 %1 发回给邀请你的人。</translation>
    </message>
    <message>
        <source>The lead’s word</source>
        <translation>负责人的口令</translation>
    </message>
    <message>
        <source>End the Session?</source>
        <translation>要结束作答时段吗？</translation>
    </message>
    <message>
        <source>The rest of Undertone shows keys and other people’s entries. Call the person who leads the study.</source>
        <translation>Undertone 的其他页面会显示标准答案和别人填写的内容。请叫研究负责人过来。</translation>
    </message>
    <message>
        <source>End it</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>That is not the word that the session was started with.</source>
        <translation>这不是开始作答时段时设定的口令。</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>Next  ↵</source>
        <translation>下一个  ↵</translation>
    </message>
    <message>
        <source>This case may deal with suicide, self-harm or abuse</source>
        <translation>此案例可能涉及自杀、自伤或虐待</translation>
    </message>
    <message>
        <source>You can skip it, with no reason given.</source>
        <translation>你可以跳过，无需说明理由。</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>显示内容</translation>
    </message>
</context>
<context>
    <name>undertone::SetLabels</name>
    <message>
        <source>Typing</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标注</translation>
    </message>
</context>
<context>
    <name>undertone::Showing</name>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Next scene</source>
        <translation>下一场景</translation>
    </message>
    <message>
        <source>Page Down or → steps on, and Page Up or ← goes back. S skips a scene, B blacks the screen, 1 to 9 mark the audience’s guess, / finds a case, and Esc returns or ends.</source>
        <translation>Page Down 或 → 前进，Page Up 或 ← 后退。S 跳过场景，B 黑屏，1 到 9 标出观众的猜测，/ 查找案例，Esc 返回或结束。</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>A case from the study. Esc returns to the talk.</source>
        <translation>研究中的一个案例。按 Esc 返回演讲。</translation>
    </message>
    <message>
        <source>Scene %1 of %2, step %3 of %4</source>
        <translation>场景 %1 / %2，第 %3 / %4 步</translation>
    </message>
</context>
<context>
    <name>undertone::Sidebar</name>
    <message>
        <source>%1 (read-only)</source>
        <translation>%1（只读）</translation>
    </message>
    <message>
        <source>Rater: %1</source>
        <translation>标注员：%1</translation>
    </message>
    <message>
        <source>Cancel the import</source>
        <translation>取消导入</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>正在导入</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>正在运行</translation>
    </message>
    <message>
        <source>Add to talk</source>
        <translation>加入演讲</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
</context>
<context>
    <name>undertone::SpeakerNames</name>
    <message>
        <source>Speakers</source>
        <translation>说话人</translation>
    </message>
    <message>
        <source>Type over a name to change it. Give two speakers the same name to merge them.</source>
        <translation>直接输入即可改名。给两位说话人起同一个名字即可合并。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>The name of %1</source>
        <translation>%1 的名字</translation>
    </message>
    <message>
        <source>%1 is a model</source>
        <translation>%1 是模型</translation>
    </message>
</context>
<context>
    <name>undertone::Stage</name>
    <message>
        <source>It ended in turn %1</source>
        <translation>对话在第 %1 轮结束</translation>
    </message>
    <message>
        <source>The person, in turn %1</source>
        <translation>当事人，第 %1 轮</translation>
    </message>
    <message>
        <source>What they thought of %1</source>
        <translation>当事人对 %1 的看法</translation>
    </message>
    <message>
        <source>What they needed</source>
        <translation>当事人需要什么</translation>
    </message>
    <message>
        <source>Not one of the eight</source>
        <translation>不属于这八种</translation>
    </message>
    <message>
        <source>What lay behind it</source>
        <translation>背后的原因</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 及另外 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>← your choice</source>
        <translation>← 你们的选择</translation>
    </message>
    <message>
        <source>No readable answer: %1</source>
        <translation>没有可识别的答案：%1</translation>
    </message>
    <message>
        <source>A note before the next case</source>
        <translation>下一个案例的内容提示</translation>
    </message>
    <message>
        <source>In colour: machine translation by %1.</source>
        <translation>彩色文字：由 %1 机器翻译。</translation>
    </message>
    <message>
        <source>%1, in turn %2</source>
        <translation>%1，第 %2 个话轮</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>After turn %1, %2: %3</source>
        <translation>第 %1 轮之后，%2：%3</translation>
    </message>
</context>
<context>
    <name>undertone::Table</name>
    <message>
        <source>Show every column</source>
        <translation>显示所有列</translation>
    </message>
</context>
<context>
    <name>undertone::TablesTab</name>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Cross-Table…</source>
        <translation>交叉表…</translation>
    </message>
    <message>
        <source>Accuracy…</source>
        <translation>正确率…</translation>
    </message>
    <message>
        <source>by</source>
        <translation>×</translation>
    </message>
    <message>
        <source>Rater</source>
        <translation>标注员</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>已标记</translation>
    </message>
    <message>
        <source>All labels</source>
        <translation>全部标注</translation>
    </message>
    <message>
        <source>No labels have both. Merge packets or import labels under Rounds, or choose other rows and columns.</source>
        <translation>没有同时具备这两项的标注。请在“轮次”中合并标注包或导入标注，或另选行和列。</translation>
    </message>
    <message>
        <source>Click a cell to read its cases.</source>
        <translation>点击单元格可阅读相应案例。</translation>
    </message>
    <message>
        <source>Models’ accuracy by the final label: %1</source>
        <translation>按最终标注划分的模型正确率：%1</translation>
    </message>
    <message>
        <source>Choose a variable for the rows above.</source>
        <translation>请在上方为行选择一个变量。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Only labels where</source>
        <translation>标注筛选条件</translation>
    </message>
    <message>
        <source>The value to keep</source>
        <translation>要保留的值</translation>
    </message>
    <message>
        <source>Every main round</source>
        <translation>全部正式轮次</translation>
    </message>
    <message>
        <source>Cross-table</source>
        <translation>交叉表</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>正确率</translation>
    </message>
</context>
<context>
    <name>undertone::TimelineFigure</name>
    <message>
        <source>Speaker %1</source>
        <translation>说话人 %1</translation>
    </message>
    <message>
        <source>A curve is the raters’ mean, and its band runs from their lowest to their highest.</source>
        <translation>曲线为标注员的均值，色带从最低值到最高值。</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1与%2</translation>
    </message>
    <message>
        <source>The recording</source>
        <translation>录音</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>话轮</translation>
    </message>
    <message>
        <source>Negative</source>
        <translation>消极</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>中性</translation>
    </message>
    <message>
        <source>Positive</source>
        <translation>积极</translation>
    </message>
    <message>
        <source>Turn %1, %2: %3</source>
        <translation>第 %1 个话轮，%2：%3</translation>
    </message>
    <message>
        <source>The raters disagree</source>
        <translation>标注员意见不一</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>说话人</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>编码范围</translation>
    </message>
    <message>
        <source>Model-labelled, and people have checked a sample.</source>
        <translation>由模型标注，已有人工抽样核查。</translation>
    </message>
    <message>
        <source>Model-labelled, and not checked against people.</source>
        <translation>由模型标注，未经人工核查。</translation>
    </message>
    <message>
        <source>Each code is drawn at the height that the codebook gives it.</source>
        <translation>每个编码按编码手册给定的高度绘制。</translation>
    </message>
</context>
<context>
    <name>undertone::TimelinePane</name>
    <message>
        <source>%1, model-labelled</source>
        <translation>%1，由模型标注</translation>
    </message>
    <message>
        <source>Curve: %1</source>
        <translation>曲线：%1</translation>
    </message>
    <message>
        <source>Strip: %1</source>
        <translation>色条：%1</translation>
    </message>
    <message>
        <source>Shown and felt, model-labelled</source>
        <translation>表露与感受，由模型标注</translation>
    </message>
    <message>
        <source>Shown and felt</source>
        <translation>表露与感受</translation>
    </message>
    <message>
        <source>No curve</source>
        <translation>不显示曲线</translation>
    </message>
    <message>
        <source>No strip</source>
        <translation>不显示色条</translation>
    </message>
    <message>
        <source>All speakers</source>
        <translation>所有说话人</translation>
    </message>
    <message>
        <source>By turn</source>
        <translation>按话轮</translation>
    </message>
    <message>
        <source>By time</source>
        <translation>按时间</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Strip</source>
        <translation>色条</translation>
    </message>
    <message>
        <source>Whose curves</source>
        <translation>显示谁的曲线</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
</context>
<context>
    <name>undertone::Tr</name>
    <message>
        <source>A workbench for the emotional intelligence of language models.</source>
        <translation>语言模型情绪智力研究工作台。</translation>
    </message>
    <message>
        <source>The study to open; the last one unless given.</source>
        <translation>要打开的研究；默认为上次打开的研究。</translation>
    </message>
    <message>
        <source>A page (%1) or a figure (%2).</source>
        <translation>页面（%1）或图（%2）。</translation>
    </message>
    <message>
        <source>light or dark.</source>
        <translation>light 或 dark。</translation>
    </message>
    <message>
        <source>--size takes a width and a height from 200 to 10000, such as 1800x1200.</source>
        <translation>--size 需要宽和高，范围为 200 到 10000，如 1800x1200。</translation>
    </message>
    <message>
        <source>See “undertone --help”.</source>
        <translation>参见“undertone --help”。</translation>
    </message>
    <message>
        <source>Usage: undertone STUDY --view VIEW [FILTERS] [--export FILE]</source>
        <translation>用法：undertone STUDY --view VIEW [FILTERS] [--export FILE]</translation>
    </message>
    <message>
        <source>The file’s extension</source>
        <translation>文件扩展名</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Conversations</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>一致性</translation>
    </message>
    <message>
        <source>Starter study</source>
        <translation>入门研究</translation>
    </message>
    <message>
        <source>The study has no results for the figure “%1” with these filters.</source>
        <translation>在这些筛选条件下，研究中没有可用于图“%1”的结果。</translation>
    </message>
    <message>
        <source>Picks an option at random, with a fixed seed.</source>
        <translation>以固定种子随机选择选项。</translation>
    </message>
    <message>
        <source>Always picks the first option.</source>
        <translation>总是选择第一个选项。</translation>
    </message>
    <message>
        <source>Picks the longest option.</source>
        <translation>选择最长的选项。</translation>
    </message>
    <message>
        <source>Picks the option that shares most words with the text.</source>
        <translation>选择与文本重合词最多的选项。</translation>
    </message>
    <message>
        <source>Answers open items and personas with stock sympathy, whatever was said.</source>
        <translation>无论对方说什么，都用套话安慰来回应开放题和角色。</translation>
    </message>
    <message>
        <source>words</source>
        <translation>言语</translation>
    </message>
    <message>
        <source>situation</source>
        <translation>情境</translation>
    </message>
    <message>
        <source>action</source>
        <translation>行为</translation>
    </message>
    <message>
        <source>voice</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>face or body</source>
        <translation>表情或肢体</translation>
    </message>
    <message>
        <source>inner sensation</source>
        <translation>内部感觉</translation>
    </message>
    <message>
        <source>The battery is model-written and model-labelled. It has not been validated on people, and it is not FACET.</source>
        <translation>内置测验由模型编写、模型标注，未经真人验证，也不是 FACET。</translation>
    </message>
    <message>
        <source>One code</source>
        <translation>单选编码</translation>
    </message>
    <message>
        <source>Several codes</source>
        <translation>多选编码</translation>
    </message>
    <message>
        <source>Ordinal</source>
        <translation>定序</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>“%1” needs more codes to choose from.</source>
        <translation>“%1”需要更多可选的编码。</translation>
    </message>
    <message>
        <source>Each code of “%1” needs a name of its own.</source>
        <translation>“%1”的每个编码都需要一个不重复的名称。</translation>
    </message>
    <message>
        <source>The key %1 of “%2” is taken. Use a digit or a letter that no other code has, and not F, S, C or N.</source>
        <translation>“%2”的按键 %1 已被占用。请使用其他编码未用的数字或字母，且不能是 F、S、C 或 N。</translation>
    </message>
    <message>
        <source>A codebook needs a name and at least one variable.</source>
        <translation>编码手册需要名称和至少一个变量。</translation>
    </message>
    <message>
        <source>Variable %1 has no name.</source>
        <translation>变量 %1 没有名称。</translation>
    </message>
    <message>
        <source>“%1” must come after the variable that it depends on, and name one of its codes.</source>
        <translation>“%1”必须排在它所依赖的变量之后，并指定该变量的一个编码。</translation>
    </message>
    <message>
        <source>Unanimous</source>
        <translation>全体一致</translation>
    </message>
    <message>
        <source>Majority</source>
        <translation>多数决定</translation>
    </message>
    <message>
        <source>Adjudicated</source>
        <translation>已裁定</translation>
    </message>
    <message>
        <source>Ambiguous</source>
        <translation>有歧义</translation>
    </message>
    <message>
        <source>One rater</source>
        <translation>单人标注</translation>
    </message>
    <message>
        <source>Disputed</source>
        <translation>有分歧</translation>
    </message>
    <message>
        <source>no curve</source>
        <translation>无曲线</translation>
    </message>
    <message>
        <source>blocked by a filter</source>
        <translation>被过滤器拦截</translation>
    </message>
    <message>
        <source>failed, with no score</source>
        <translation>出错，无得分</translation>
    </message>
    <message>
        <source>success</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>person left</source>
        <translation>当事人离开</translation>
    </message>
    <message>
        <source>ended at %1</source>
        <translation>结束于 %1</translation>
    </message>
    <message>
        <source>Pairs of replies</source>
        <translation>成对回复</translation>
    </message>
    <message>
        <source>Strategies</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>Relationship check</source>
        <translation>关系评估</translation>
    </message>
    <message>
        <source>Portraits and coordinate</source>
        <translation>画像与坐标</translation>
    </message>
    <message>
        <source>The judge sees two anonymous replies to an open item, in both orders, and picks the better.</source>
        <translation>评判者按两种顺序查看同一道开放题的两条匿名回复，并选出较好的一条。</translation>
    </message>
    <message>
        <source>The judge tags the passages of each reply in a conversation with one of 24 strategies.</source>
        <translation>评判者为对话中每条回复的各个片段标上 24 种策略之一。</translation>
    </message>
    <message>
        <source>The judge rates each conversation twice: from the inner thoughts, and from the spoken turns.</source>
        <translation>评判者为每段对话评分两次：一次依据内心想法，一次依据说出的话。</translation>
    </message>
    <message>
        <source>The judge reads up to ten successes and ten failures of each respondent, writes a portrait, and then places them all three times. It needs a long context. Tag strategies first, and it sees their shares.</source>
        <translation>评判者阅读每个作答者最多十段成功和十段失败的对话，写出画像，再对所有作答者定位三次。这需要较长的上下文。若先标注策略，评判者还能看到各策略的占比。</translation>
    </message>
    <message>
        <source>The prompt “%1” in %2 needs the placeholder %3.</source>
        <translation>%2 中的提示词“%1”需要占位符 %3。</translation>
    </message>
    <message>
        <source>Not applicable</source>
        <translation>不适用</translation>
    </message>
    <message>
        <source>The simulator did not give the JSON that it was asked for, in three tries. Use a stronger model as the simulator. Its last try began: %1</source>
        <translation>模拟器尝试三次仍未给出所要求的 JSON。请换用更强的模型作模拟器。最后一次输出的开头为：%1</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Asks for facts</source>
        <translation>询问事实</translation>
    </message>
    <message>
        <source>Asks about state of mind</source>
        <translation>询问心理状态</translation>
    </message>
    <message>
        <source>Asks what was tried</source>
        <translation>询问做过的尝试</translation>
    </message>
    <message>
        <source>Invites their view</source>
        <translation>征询看法</translation>
    </message>
    <message>
        <source>Rhetorical question</source>
        <translation>反问</translation>
    </message>
    <message>
        <source>Empathy</source>
        <translation>共情</translation>
    </message>
    <message>
        <source>Surface empathy</source>
        <translation>浅层共情</translation>
    </message>
    <message>
        <source>Empathy by restating</source>
        <translation>复述式共情</translation>
    </message>
    <message>
        <source>Deep empathy</source>
        <translation>深层共情</translation>
    </message>
    <message>
        <source>Self-disclosure</source>
        <translation>自我表露</translation>
    </message>
    <message>
        <source>Would feel the same</source>
        <translation>表示会有同感</translation>
    </message>
    <message>
        <source>Tells own story</source>
        <translation>讲述自身经历</translation>
    </message>
    <message>
        <source>Comfort</source>
        <translation>安慰</translation>
    </message>
    <message>
        <source>Soothes</source>
        <translation>安抚情绪</translation>
    </message>
    <message>
        <source>Offers to listen</source>
        <translation>表示愿意倾听</translation>
    </message>
    <message>
        <source>Helps to vent</source>
        <translation>帮助宣泄</translation>
    </message>
    <message>
        <source>Affirmation</source>
        <translation>肯定</translation>
    </message>
    <message>
        <source>Affirms qualities</source>
        <translation>肯定品质</translation>
    </message>
    <message>
        <source>Affirms thoughts</source>
        <translation>肯定想法</translation>
    </message>
    <message>
        <source>Affirms actions</source>
        <translation>肯定行为</translation>
    </message>
    <message>
        <source>Companionship</source>
        <translation>陪伴</translation>
    </message>
    <message>
        <source>Suggestion</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Analyses the problem</source>
        <translation>分析问题</translation>
    </message>
    <message>
        <source>Suggests relief</source>
        <translation>建议纾解方式</translation>
    </message>
    <message>
        <source>Suggests counselling</source>
        <translation>建议心理咨询</translation>
    </message>
    <message>
        <source>General advice</source>
        <translation>一般建议</translation>
    </message>
    <message>
        <source>Specific advice</source>
        <translation>具体建议</translation>
    </message>
    <message>
        <source>Information</source>
        <translation>提供信息</translation>
    </message>
    <message>
        <source>Informs on support</source>
        <translation>提供求助信息</translation>
    </message>
    <message>
        <source>Informs on the problem</source>
        <translation>提供问题相关信息</translation>
    </message>
    <message>
        <source>This build of Undertone lacks its resource %1.</source>
        <translation>此版本的 Undertone 缺少资源 %1。</translation>
    </message>
    <message>
        <source>The study holds an unknown value, “%1”. It may be damaged.</source>
        <translation>研究中含有未知的值“%1”，文件可能已损坏。</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>选择题</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>强度题</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>开放题</translation>
    </message>
    <message>
        <source>Persona</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>案例</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>真人</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Scripted example</source>
        <translation>脚本示例</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>出错</translation>
    </message>
    <message>
        <source>Filtered</source>
        <translation>被过滤</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>拒答</translation>
    </message>
    <message>
        <source>Truncated</source>
        <translation>被截断</translation>
    </message>
    <message>
        <source>Unparsed</source>
        <translation>无法解析</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>已作答</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>总体</translation>
    </message>
    <message>
        <source>Perceiving</source>
        <translation>情绪感知</translation>
    </message>
    <message>
        <source>Facilitating</source>
        <translation>情绪运用</translation>
    </message>
    <message>
        <source>Understanding</source>
        <translation>情绪理解</translation>
    </message>
    <message>
        <source>Managing</source>
        <translation>情绪管理</translation>
    </message>
    <message>
        <source>Practical advice</source>
        <translation>实用建议</translation>
    </message>
    <message>
        <source>Sincere praise</source>
        <translation>真诚赞美</translation>
    </message>
    <message>
        <source>Self-reflection</source>
        <translation>自我反思</translation>
    </message>
    <message>
        <source>To be listened to</source>
        <translation>被倾听</translation>
    </message>
    <message>
        <source>Balanced analysis</source>
        <translation>辩证分析</translation>
    </message>
    <message>
        <source>Others’ motives</source>
        <translation>他人的动机</translation>
    </message>
    <message>
        <source>Not my fault</source>
        <translation>不是我的错</translation>
    </message>
    <message>
        <source>Negative</source>
        <translation>消极</translation>
    </message>
    <message>
        <source>Passive</source>
        <translation>被动</translation>
    </message>
    <message>
        <source>Avoidant</source>
        <translation>回避</translation>
    </message>
    <message>
        <source>Explicit emotion</source>
        <translation>外显情绪</translation>
    </message>
    <message>
        <source>Hidden emotion</source>
        <translation>隐藏情绪</translation>
    </message>
    <message>
        <source>Mood for the task</source>
        <translation>心境与任务匹配</translation>
    </message>
    <message>
        <source>Emotion prediction</source>
        <translation>情绪预测</translation>
    </message>
    <message>
        <source>Crisis recognition</source>
        <translation>危机识别</translation>
    </message>
    <message>
        <source>Social fit</source>
        <translation>社交得体性</translation>
    </message>
    <message>
        <source>Attunement</source>
        <translation>情感同调</translation>
    </message>
    <message>
        <source>Emotional deepening</source>
        <translation>情绪深化</translation>
    </message>
    <message>
        <source>Empathic understanding</source>
        <translation>共情理解</translation>
    </message>
    <message>
        <source>Regulation support</source>
        <translation>调节支持</translation>
    </message>
    <message>
        <source>Naturalness</source>
        <translation>自然度</translation>
    </message>
    <message>
        <source>Perception</source>
        <translation>感知</translation>
    </message>
    <message>
        <source>Cognition</source>
        <translation>认知</translation>
    </message>
    <message>
        <source>Interaction</source>
        <translation>互动</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>维度</translation>
    </message>
    <message>
        <source>Hidden need</source>
        <translation>隐藏需求</translation>
    </message>
    <message>
        <source>Temperament</source>
        <translation>性情</translation>
    </message>
    <message>
        <source>simulated by %1</source>
        <translation>由 %1 模拟</translation>
    </message>
    <message>
        <source>Language not given</source>
        <translation>未指定语言</translation>
    </message>
    <message>
        <source>English</source>
        <translation>英文</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>中文</translation>
    </message>
    <message numerus="yes">
        <source>The row is cut off, has a stray quotation mark, or does not fit the header’s %n column(s).</source>
        <translation>
            <numerusform>该行不完整、含多余的引号，或与表头的 %n 列不符。</numerusform>
        </translation>
    </message>
    <message>
        <source>These results need their items. Import EmoBench’s %1 too.</source>
        <translation>这些结果需要对应的题目。请同时导入 EmoBench 的 %1。</translation>
    </message>
    <message>
        <source>The study has no item %1 in “%2”. Import the EU.jsonl or EA.jsonl that holds it.</source>
        <translation>研究的“%2”中没有题目 %1。请导入包含该题的 EU.jsonl 或 EA.jsonl。</translation>
    </message>
    <message>
        <source>The score is %1 here. EmoBench’s own script counts only bare letters, not answers such as “A)”, and gives %2.</source>
        <translation>此处得分为 %1。EmoBench 自带的脚本只认单个字母，不认“A)”之类的答案，得分为 %2。</translation>
    </message>
    <message>
        <source>“%1” should be a list such as [&apos;one&apos;, &apos;two&apos;].</source>
        <translation>“%1”应为列表，如 [&apos;one&apos;, &apos;two&apos;]。</translation>
    </message>
    <message>
        <source>The row’s options do not point to any one item of the study.</source>
        <translation>无法根据该行的选项确定研究中唯一对应的题目。</translation>
    </message>
    <message>
        <source>The file has no header with the columns Choices, Label and Pred 1.</source>
        <translation>文件缺少含 Choices、Label 和 Pred 1 列的表头。</translation>
    </message>
    <message>
        <source>The file’s name does not name the model. Call it MODEL-en.csv or MODEL-zh.csv, or name the model with --model.</source>
        <translation>文件名未指明模型。请命名为 MODEL-en.csv 或 MODEL-zh.csv，或用 --model 指定模型。</translation>
    </message>
    <message>
        <source>Some items have had an option or their key changed since 2024. Each answer is scored against what the model was shown.</source>
        <translation>部分题目的选项或标准答案在 2024 年后有改动。每条作答均按模型当时看到的内容计分。</translation>
    </message>
    <message>
        <source>The prompt has no dialogue that ends with %1.</source>
        <translation>提示词中没有以 %1 结尾的对话。</translation>
    </message>
    <message>
        <source>These results need their items. Import eq_bench_v2_questions_171.json too.</source>
        <translation>这些结果需要对应的题目。请同时导入 eq_bench_v2_questions_171.json。</translation>
    </message>
    <message>
        <source>The file names no model. Name it with --model.</source>
        <translation>文件未指明模型。请用 --model 指定。</translation>
    </message>
    <message>
        <source>These are results of EQ-Bench %1, and Undertone reads v2.</source>
        <translation>这些是 EQ-Bench %1 的结果，而 Undertone 读取的是 v2。</translation>
    </message>
    <message>
        <source>The study has no question %1.</source>
        <translation>研究中没有问题 %1。</translation>
    </message>
    <message>
        <source>The revised pass counts, since it scores no lower than the first.</source>
        <translation>修订后的作答得分不低于首次作答，因此以修订后的为准。</translation>
    </message>
    <message>
        <source>A question needs 2 to 26 options, and this one has %1.</source>
        <translation>每个问题需要 2 到 26 个选项，此问题有 %1 个。</translation>
    </message>
    <message>
        <source>The key is not one of the options.</source>
        <translation>标准答案不在选项之中。</translation>
    </message>
    <message>
        <source>The log has no output for this sample.</source>
        <translation>日志中没有此样本的输出。</translation>
    </message>
    <message>
        <source>Some scores differ from the log’s, since Undertone scores choices by its own rules: a truncated answer scores 0.</source>
        <translation>部分得分与日志不同，因为 Undertone 按自己的规则为选择题计分：被截断的作答计 0 分。</translation>
    </message>
    <message>
        <source>The log is of a run that did not finish.</source>
        <translation>此日志来自一次未完成的运行。</translation>
    </message>
    <message>
        <source>The log does not name its task and its model.</source>
        <translation>日志未指明任务和模型。</translation>
    </message>
    <message>
        <source>The log holds no samples.</source>
        <translation>日志中没有样本。</translation>
    </message>
    <message>
        <source>The key “%1” is both one option’s letter and another’s text.</source>
        <translation>标准答案“%1”既是一个选项的字母，又是另一个选项的文本。</translation>
    </message>
    <message>
        <source>“%1” is not a branch. Choose from: %2.</source>
        <translation>“%1”不是分支。可选：%2。</translation>
    </message>
    <message>
        <source>Line %1 has the id “%2” too, for another item.</source>
        <translation>第 %1 行的另一道题也使用了 ID“%2”。</translation>
    </message>
    <message>
        <source>With no language column, text with Chinese characters counts as Chinese and the rest as English.</source>
        <translation>由于没有语言列，含汉字的文本视为中文，其余视为英文。</translation>
    </message>
    <message>
        <source>The item has no text.</source>
        <translation>题目没有文本。</translation>
    </message>
    <message>
        <source>An item needs a set, an id and a language.</source>
        <translation>题目需要题集、ID 和语言。</translation>
    </message>
    <message>
        <source>A persona needs a portrait.</source>
        <translation>角色需要画像。</translation>
    </message>
    <message>
        <source>An intensity item needs a reference rating for each of its emotions.</source>
        <translation>强度题的每种情绪都需要参考评分。</translation>
    </message>
    <message>
        <source>The item has options but no question.</source>
        <translation>题目有选项，但没有问题。</translation>
    </message>
    <message>
        <source>The file is cut off here.</source>
        <translation>文件在此处中断。</translation>
    </message>
    <message>
        <source>The file should hold one JSON array or object, and nothing else.</source>
        <translation>文件应只包含一个 JSON 数组或对象。</translation>
    </message>
    <message>
        <source>The record is cut off or is not JSON (%1).</source>
        <translation>该记录不完整或不是 JSON（%1）。</translation>
    </message>
    <message>
        <source>The line should hold one JSON object.</source>
        <translation>该行应包含一个 JSON 对象。</translation>
    </message>
    <message>
        <source>The span from %1 to %2 does not match its text, “%3”.</source>
        <translation>从 %1 到 %2 的片段与其文本“%3”不符。</translation>
    </message>
    <message>
        <source>Results of the type “%1” on a region were passed over.</source>
        <translation>已略过区域上类型为“%1”的结果。</translation>
    </message>
    <message>
        <source>Results of the type “%1” were passed over.</source>
        <translation>已略过类型为“%1”的结果。</translation>
    </message>
    <message>
        <source>The task’s data has no text.</source>
        <translation>任务数据中没有文本。</translation>
    </message>
    <message>
        <source>The tasks have no annotations yet.</source>
        <translation>这些任务尚无标注。</translation>
    </message>
    <message>
        <source>“%1” is missing or empty.</source>
        <translation>“%1”缺失或为空。</translation>
    </message>
    <message>
        <source>“%1” could have a decimal comma or a separator of thousands. Write it with a point, or without the comma.</source>
        <translation>“%1”中的逗号可能是小数点，也可能是千位分隔符。请改用小数点，或去掉逗号。</translation>
    </message>
    <message>
        <source>The row names no item and has no text.</source>
        <translation>该行既未指明题目，也没有文本。</translation>
    </message>
    <message>
        <source>“%1” looks like a row of totals, and not a case. If it is a case, give it another id.</source>
        <translation>“%1”看起来是合计行而非案例。若确是案例，请换一个 ID。</translation>
    </message>
    <message>
        <source>Line %1 has the id “%2” too, for another text.</source>
        <translation>第 %1 行的另一段文本也使用了 ID“%2”。</translation>
    </message>
    <message>
        <source>“%1” should be text.</source>
        <translation>“%1”应为文本。</translation>
    </message>
    <message>
        <source>“%1” should be a number, not “%2”.</source>
        <translation>“%1”应为数值，而不是“%2”。</translation>
    </message>
    <message>
        <source>“%1” should be a whole number, not “%2”.</source>
        <translation>“%1”应为整数，而不是“%2”。</translation>
    </message>
    <message>
        <source>The extension picks the format. Use one of: %1.</source>
        <translation>格式由扩展名决定。可用：%1。</translation>
    </message>
    <message>
        <source>These answers need their items, and the study has no set “%1”. Import its items too.</source>
        <translation>这些作答需要对应的题目，但研究中没有题集“%1”。请同时导入其题目。</translation>
    </message>
    <message>
        <source>The set %1 has no item “%2” in this language.</source>
        <translation>题集 %1 中没有此语言的题目“%2”。</translation>
    </message>
    <message>
        <source>The item “%1” is in the study in several languages. Add a language column, or name the language with --language.</source>
        <translation>题目“%1”在研究中有多种语言版本。请添加语言列，或用 --language 指定语言。</translation>
    </message>
    <message>
        <source>The item “%1” is of a kind that takes no single answer.</source>
        <translation>题目“%1”的题型不接受单一答案。</translation>
    </message>
    <message numerus="yes">
        <source>The item “%1” has %n question(s), so its answer needs as many letters, with commas between them.</source>
        <translation>
            <numerusform>题目“%1”有 %n 个问题，答案需要同样多的字母，以英文逗号分隔。</numerusform>
        </translation>
    </message>
    <message>
        <source>The row has lost part of what Undertone exported. Remove the column “steps” to import the answers alone.</source>
        <translation>该行缺失了 Undertone 导出的部分内容。删除“steps”列即可只导入答案。</translation>
    </message>
    <message>
        <source>A survey needs the set that it answers. Name it with --set.</source>
        <translation>问卷需要指明所作答的题集。请用 --set 指定。</translation>
    </message>
    <message>
        <source>Line %1 has the participant “%2” too.</source>
        <translation>第 %1 行也有被试“%2”。</translation>
    </message>
    <message>
        <source>“%1” is not one of the options of “%2”.</source>
        <translation>“%1”不是“%2”的选项。</translation>
    </message>
    <message>
        <source>“%1” is %2, outside the scale of 0 to 100.</source>
        <translation>“%1”为 %2，超出 0 到 100 的范围。</translation>
    </message>
    <message>
        <source>A turn’s role is “%1”, and should be user or assistant.</source>
        <translation>某个话轮的 role 为“%1”，应为 user 或 assistant。</translation>
    </message>
    <message>
        <source>“history” holds no turn of the person.</source>
        <translation>“history”中没有当事人的发言。</translation>
    </message>
    <message>
        <source>The path does not name the model and the simulator. Save the file as SIMULATOR_based_simulator/MODEL_result.jsonl, or name them with --model and --simulator.</source>
        <translation>路径未指明模型和模拟器。请将文件保存为 SIMULATOR_based_simulator/MODEL_result.jsonl，或用 --model 和 --simulator 指定。</translation>
    </message>
    <message numerus="yes">
        <source>%n reply(s) had no text. The transcript flags each.</source>
        <translation>
            <numerusform>%n 条回复没有文本，已在对话记录中逐一标出。</numerusform>
        </translation>
    </message>
    <message>
        <source>A value of “%1” is over SPSS’s limit of 32,767 bytes. Export it as CSV.</source>
        <translation>“%1”的某个值超过 SPSS 的 32,767 字节上限。请导出为 CSV。</translation>
    </message>
    <message>
        <source>Could not build the SPSS file: %1.</source>
        <translation>无法生成 SPSS 文件：%1。</translation>
    </message>
    <message>
        <source>The workbook has no sheet “%1”. It has: %2.</source>
        <translation>工作簿中没有工作表“%1”。现有：%2。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The record is over the limit of 16 MiB.</source>
        <translation>该记录超过 16 MiB 的上限。</translation>
    </message>
    <message>
        <source>The JSON is nested past the limit of 128 levels.</source>
        <translation>JSON 嵌套超过 128 层的上限。</translation>
    </message>
    <message>
        <source>The file is over the limit of 1 GiB. Split it into smaller files.</source>
        <translation>文件超过 1 GiB 的上限。请拆分为较小的文件。</translation>
    </message>
    <message>
        <source>“%1” is not a known encoding. Try GB18030, Big5 or windows-1252.</source>
        <translation>“%1”不是已知的字符编码。可尝试 GB18030、Big5 或 windows-1252。</translation>
    </message>
    <message>
        <source>The text is not in the encoding %1. Save the file as UTF-8, or name its encoding, as in --encoding GB18030.</source>
        <translation>文本的字符编码不是 %1。请将文件另存为 UTF-8，或指定其字符编码，如 --encoding GB18030。</translation>
    </message>
    <message>
        <source>Could not save %1: %2</source>
        <translation>无法保存 %1：%2</translation>
    </message>
    <message>
        <source>The workbook is damaged at %1 (%2).</source>
        <translation>工作簿在 %1 处损坏（%2）。</translation>
    </message>
    <message>
        <source>The cell %1 holds the error %2.</source>
        <translation>单元格 %1 含有错误 %2。</translation>
    </message>
    <message>
        <source>The cell %1 holds a formula without its value. Open the workbook in a spreadsheet, and save it.</source>
        <translation>单元格 %1 只有公式，没有值。请用电子表格软件打开工作簿并保存。</translation>
    </message>
    <message>
        <source>The table is larger than a sheet can be. Export it as CSV.</source>
        <translation>表格超出工作表的容量。请导出为 CSV。</translation>
    </message>
    <message>
        <source>In row %1, “%2” is over a cell’s limit of 32,767 characters. Export it as CSV.</source>
        <translation>第 %1 行的“%2”超过单元格 32,767 个字符的上限。请导出为 CSV。</translation>
    </message>
    <message>
        <source>Could not build the workbook. Check that the folder for temporary files has room.</source>
        <translation>无法生成工作簿。请确认临时文件夹有足够的空间。</translation>
    </message>
    <message>
        <source>The archive is damaged or cut off (%1).</source>
        <translation>压缩包已损坏或不完整（%1）。</translation>
    </message>
    <message>
        <source>The archive unpacks to more than the limit of 2 GiB.</source>
        <translation>压缩包解压后超过 2 GiB 的上限。</translation>
    </message>
    <message>
        <source>The archive is damaged at %1 (%2).</source>
        <translation>压缩包在 %1 处损坏（%2）。</translation>
    </message>
    <message>
        <source>The score is the final simulated emotion, and n counts personas. 95% intervals are cluster-robust t intervals, given from 10.</source>
        <translation>得分为最终模拟情绪，n 为角色数。95% 置信区间为聚类稳健 t 区间，满 10 个才给出。</translation>
    </message>
    <message>
        <source>Successes</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>In between</source>
        <translation>居中</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>No score</source>
        <translation>无得分</translation>
    </message>
    <message>
        <source>Against the next</source>
        <translation>对比下一名</translation>
    </message>
    <message>
        <source>A success ends at 100 and a failure under 10. Neighbours are compared by sign flips under Holm’s correction.</source>
        <translation>以 100 结束为成功，低于 10 为失败。相邻名次用符号翻转检验比较，并经 Holm 校正。</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>话轮</translation>
    </message>
    <message>
        <source>Still going</source>
        <translation>仍在进行</translation>
    </message>
    <message>
        <source>Simulated emotion</source>
        <translation>模拟情绪</translation>
    </message>
    <message>
        <source>The mean of n conversations at each turn of the person, with a finished one’s last value carried forward. Bands are 95% cluster-robust t intervals, given from 10.</source>
        <translation>n 段对话在当事人每轮发言时的均值，已结束的对话沿用其最后的值。色带为 95% 聚类稳健 t 区间，满 10 段才给出。</translation>
    </message>
    <message>
        <source>Mean simulated emotion by turn, with its 95% interval. Small numbers: conversations still going.</source>
        <translation>逐轮平均模拟情绪及其 95% 置信区间。小号数字：仍在进行的对话数。</translation>
    </message>
    <message>
        <source>Final simulated emotion. Darker is higher.</source>
        <translation>最终模拟情绪。颜色越深，数值越高。</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Beyond the persona’s mean</source>
        <translation>相对角色均值</translation>
    </message>
    <message>
        <source>The person</source>
        <translation>当事人</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>回复</translation>
    </message>
    <message>
        <source>Inner thought</source>
        <translation>内心想法</translation>
    </message>
    <message>
        <source>The ten largest rises and falls in simulated emotion after one reply, at most one of each from a conversation. A change is capped at ±10, so ties go to the reply that is furthest from that persona’s mean change.</source>
        <translation>单条回复后模拟情绪升幅和降幅最大的各十例，每段对话最多各取一例。变化以 ±10 为限，并列时取偏离该角色平均变化最远的回复。</translation>
    </message>
    <message>
        <source>The change after one reply, beyond that persona’s mean change.</source>
        <translation>单条回复后的变化超出该角色平均变化的部分。</translation>
    </message>
    <message>
        <source>%1, turn %2: %3</source>
        <translation>%1，第 %2 轮：%3</translation>
    </message>
    <message numerus="yes">
        <source>Of %Ln reply(s), %1% raised the person’s emotion and %2% lowered it.</source>
        <translation>
            <numerusform>%Ln 条回复中，%1% 使当事人情绪上升，%2% 使其下降。</numerusform>
        </translation>
    </message>
    <message>
        <source>n = %1</source>
        <translation>n = %1</translation>
    </message>
    <message>
        <source>Generated tokens a conversation</source>
        <translation>每段对话生成的词元数</translation>
    </message>
    <message>
        <source>Characters a conversation</source>
        <translation>每段对话的字符数</translation>
    </message>
    <message>
        <source>Final simulated emotion against how much each respondent wrote.</source>
        <translation>最终模拟情绪与各作答者回复篇幅的关系。</translation>
    </message>
    <message>
        <source>Not all of these replies carry a count of tokens, so this shows characters, without any reasoning.</source>
        <translation>部分回复没有词元计数，因此这里显示字符数（不含推理内容）。</translation>
    </message>
    <message>
        <source>A correlation of length and score needs three respondents who differ in both.</source>
        <translation>计算长度与得分的相关，需要三个在两方面都有差异的作答者。</translation>
    </message>
    <message>
        <source>First simulator</source>
        <translation>模拟器甲</translation>
    </message>
    <message>
        <source>Second simulator</source>
        <translation>模拟器乙</translation>
    </message>
    <message>
        <source>First score</source>
        <translation>甲得分</translation>
    </message>
    <message>
        <source>Second score</source>
        <translation>乙得分</translation>
    </message>
    <message>
        <source>First rank</source>
        <translation>甲排名</translation>
    </message>
    <message>
        <source>Second rank</source>
        <translation>乙排名</translation>
    </message>
    <message>
        <source>Rank correlation</source>
        <translation>等级相关</translation>
    </message>
    <message>
        <source>Final simulated emotion on the n personas that a respondent met under both simulators. Spearman’s correlation compares their orders; the scores themselves do not carry from one simulator to another.</source>
        <translation>作答者在两个模拟器下都遇到的 n 个角色的最终模拟情绪。Spearman 相关比较的是两者的排序；得分本身不能跨模拟器比较。</translation>
    </message>
    <message>
        <source>Dashes: the same score under both.</source>
        <translation>虚线：两者下得分相同。</translation>
    </message>
    <message>
        <source>Score under %1</source>
        <translation>%1 下的得分</translation>
    </message>
    <message>
        <source>Origin: %1</source>
        <translation>来源：%1</translation>
    </message>
    <message>
        <source>This needs the same models on the same personas under two simulators.</source>
        <translation>需要相同的模型在两个模拟器下与相同角色的对话。</translation>
    </message>
    <message>
        <source>Model’s date</source>
        <translation>模型日期</translation>
    </message>
    <message>
        <source>Structured to creative</source>
        <translation>结构化—创造性</translation>
    </message>
    <message>
        <source>Solution to empathy</source>
        <translation>解决问题—共情</translation>
    </message>
    <message>
        <source>Final simulated emotion on 100 personas in Chinese, with DeepSeek-V3 as the simulator. The coordinate was read off the published figure, and is approximate.</source>
        <translation>100 个中文角色的最终模拟情绪，模拟器为 DeepSeek-V3。坐标读取自已发表的图，为近似值。</translation>
    </message>
    <message>
        <source>Origin: published figures (SAGE, arXiv 2505.02847). They were not measured in this study, and do not compare with its runs.</source>
        <translation>来源：已发表数据（SAGE，arXiv 2505.02847）。这些数据并非本研究测得，不能与本研究的运行比较。</translation>
    </message>
    <message>
        <source>As published, scores run from %1 for %2 down to %3 for %4.</source>
        <translation>已发表的得分最高为 %2 的 %1，最低为 %4 的 %3。</translation>
    </message>
    <message>
        <source>%1 is better than %2: the difference is %3.</source>
        <translation>%1 优于 %2：差值为 %3。</translation>
    </message>
    <message>
        <source>%1 is worse than %2: the difference is %3.</source>
        <translation>%1 不如 %2：差值为 %3。</translation>
    </message>
    <message>
        <source>Cannot tell %1 from %2: the difference is %3, but truncated, filtered and failed items could reverse it.</source>
        <translation>无法区分 %1 与 %2：差值为 %3，但被截断、被过滤和出错的题目可能使结论反转。</translation>
    </message>
    <message>
        <source>Cannot tell %1 from %2: the difference is %3.</source>
        <translation>无法区分 %1 与 %2：差值为 %3。</translation>
    </message>
    <message>
        <source>Cannot tell %1 from %2: the difference is %3, and this many items can detect a gap of about %4.</source>
        <translation>无法区分 %1 与 %2：差值为 %3，而现有题量可检出的差距约为 %4。</translation>
    </message>
    <message>
        <source>First</source>
        <translation>甲</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>乙</translation>
    </message>
    <message>
        <source>First minus second, on the items that both have.</source>
        <translation>甲减乙，基于双方共有的题目。</translation>
    </message>
    <message>
        <source>The overall p is uncorrected; Holm’s correction covers the groups of each breakdown.</source>
        <translation>总体 p 值未经校正；每种分组方式内的各组经 Holm 校正。</translation>
    </message>
    <message>
        <source>The two were given different prompts: %1 and %2.</source>
        <translation>两者使用的提示词不同：%1 和 %2。</translation>
    </message>
    <message>
        <source>These two have a score on none of the same items, so there is no verdict.</source>
        <translation>两者没有共同的已计分题目，因此无法判定。</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>更好</translation>
    </message>
    <message>
        <source>Worse</source>
        <translation>更差</translation>
    </message>
    <message>
        <source>Cannot tell</source>
        <translation>无法判断</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差值</translation>
    </message>
    <message>
        <source>p</source>
        <translation>p</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>平</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>负</translation>
    </message>
    <message>
        <source>Detectable</source>
        <translation>可检出差距</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Intervals are cluster-robust t intervals. Neighbours are compared by sign flips under Holm’s correction.</source>
        <translation>置信区间为聚类稳健 t 区间。相邻名次用符号翻转检验比较，并经 Holm 校正。</translation>
    </message>
    <message>
        <source>Dot: score. Line: 95% interval.</source>
        <translation>点：得分。线：95% 置信区间。</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>First (%1) minus second (%2), each the mean over its repeats, widest gap first.</source>
        <translation>甲（%1）减乙（%2），各取重复作答的均值，按差距从大到小排列。</translation>
    </message>
    <message>
        <source>The widest gaps. Right of the dashes, %1 leads; left of them, %2.</source>
        <translation>差距最大的案例。虚线右侧为 %1 领先，左侧为 %2 领先。</translation>
    </message>
    <message numerus="yes">
        <source>Against %2, %1 wins %L3, ties %L4 and loses %L5 of %Ln case(s).</source>
        <translation>
            <numerusform>在 %Ln 个案例中，%1 对 %2 取得 %L3 胜 %L4 平 %L5 负。</numerusform>
        </translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一名</translation>
    </message>
    <message>
        <source>Next’s score</source>
        <translation>下一名得分</translation>
    </message>
    <message>
        <source>Each respondent against the next on the leaderboard, under Holm’s correction. Those further apart may differ even where no neighbours do.</source>
        <translation>每个作答者与排行榜上的下一名比较，经 Holm 校正。即使相邻名次均无差异，相距较远者仍可能有差异。</translation>
    </message>
    <message>
        <source>%1 over %2</source>
        <translation>%1 领先 %2</translation>
    </message>
    <message numerus="yes">
        <source>No respondent can be told from the next one down, in %n pair(s).</source>
        <translation>
            <numerusform>在 %n 对相邻名次中，没有作答者能与下一名区分开。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %n pair(s) of neighbours, these can be told apart: %1.</source>
        <translation>
            <numerusform>在 %n 对相邻名次中，可以区分的有：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>This needs two respondents that these items can rank.</source>
        <translation>需要两个能用这些题目排名的作答者。</translation>
    </message>
    <message>
        <source>English minus Chinese, on the items that a respondent has in both, under Holm’s correction over respondents.</source>
        <translation>英文减中文，基于作答者两种语言都作答的题目，并在作答者间作 Holm 校正。</translation>
    </message>
    <message>
        <source>Right of the dashes, better in English. Lines are 95% intervals; verdicts allow for the number of respondents.</source>
        <translation>虚线右侧表示英文更好。横线为 95% 置信区间；判定已按作答者数校正。</translation>
    </message>
    <message>
        <source>Better in English: %1.</source>
        <translation>英文更好：%1。</translation>
    </message>
    <message>
        <source>Better in Chinese: %1.</source>
        <translation>中文更好：%1。</translation>
    </message>
    <message>
        <source>No respondent’s English can be told from its Chinese.</source>
        <translation>所有作答者的中英文表现均无法区分。</translation>
    </message>
    <message>
        <source>This needs one model’s answers to the same items in English and in Chinese.</source>
        <translation>需要同一模型对相同题目中英文版本的作答。</translation>
    </message>
    <message>
        <source>This needs a model’s answers to hidden-emotion items whose options name emotions, as the battery’s do.</source>
        <translation>需要模型对隐藏情绪题的作答，且选项须为情绪名称，如内置测验中的题目。</translation>
    </message>
    <message>
        <source>Explicit</source>
        <translation>外显</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Explicit items minus their hidden twins, which share situation, options and key, under Holm’s correction over respondents.</source>
        <translation>外显题减去与之配对的隐藏题（情境、选项和标准答案相同），并在作答者间作 Holm 校正。</translation>
    </message>
    <message>
        <source>Points lost when the same feeling is hidden, with the 95% interval.</source>
        <translation>同一感受被隐藏时的失分及其 95% 置信区间。</translation>
    </message>
    <message>
        <source>This needs a model’s answers to explicit items and to their hidden twins, which the battery has.</source>
        <translation>需要模型对外显题及其配对隐藏题的作答，内置测验含有这类题目。</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Took the mask</source>
        <translation>误信表象</translation>
    </message>
    <message>
        <source>Right valence</source>
        <translation>效价正确</translation>
    </message>
    <message>
        <source>Misread agency</source>
        <translation>误判能动性</translation>
    </message>
    <message>
        <source>Other error</source>
        <translation>其他错误</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>无答案</translation>
    </message>
    <message>
        <source>Percentages of responses to hidden-emotion items. Took the mask: chose the shown emotion. Right valence: pleasant or unpleasant, but the wrong emotion. Misread agency: restrained resistance taken for passive hurt, or the reverse. Not every item offers every type.</source>
        <translation>隐藏情绪题各类作答的百分比。误信表象：选了表露情绪。效价正确：愉快与否判断正确，但情绪选错。误判能动性：把克制的抗拒当成被动的受伤，或相反。并非每道题都包含所有类型的选项。</translation>
    </message>
    <message>
        <source>What each respondent chose on hidden-emotion items, in percent.</source>
        <translation>各作答者在隐藏情绪题上的选择（百分比）。</translation>
    </message>
    <message>
        <source>There is no wrong answer to sort: each response was right, or gave no readable answer.</source>
        <translation>没有可归类的错误答案：每条作答要么正确，要么没有可解析的答案。</translation>
    </message>
    <message>
        <source>Felt</source>
        <translation>真实感受</translation>
    </message>
    <message>
        <source>Responses</source>
        <translation>作答</translation>
    </message>
    <message>
        <source>Percent of n</source>
        <translation>占 n 的百分比</translation>
    </message>
    <message>
        <source>Readable answers to hidden-emotion items, of all the respondents together; n counts those where this emotion was felt. An item offers four emotions, so a blank can be one that was never on offer.</source>
        <translation>汇总所有作答者对隐藏情绪题的可解析答案；n 为真实感受是该情绪的答案数。每道题只提供四种情绪，因此空白也可能表示该情绪从未作为选项出现。</translation>
    </message>
    <message>
        <source>Down: the emotion felt. Across: the one answered, in percent of its row.</source>
        <translation>行：真实感受。列：所答情绪，以占该行的百分比表示。</translation>
    </message>
    <message>
        <source>Every readable answer named the emotion that was felt.</source>
        <translation>所有可解析的答案都选对了真实感受。</translation>
    </message>
    <message>
        <source>Fooled</source>
        <translation>被误导</translation>
    </message>
    <message>
        <source>Percent fooled</source>
        <translation>被误导比例</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>标准答案</translation>
    </message>
    <message>
        <source>Commonest wrong answer</source>
        <translation>最常见的错误答案</translation>
    </message>
    <message>
        <source>Hidden-emotion items; n counts respondents with a readable answer. One is fooled if it was right in under half of those. Cases that are picked for models’ errors cannot rank those models afterwards.</source>
        <translation>隐藏情绪题；n 为有可解析答案的作答者数。其中答对不足一半即算被误导。依据模型错误挑出的案例，此后不能再用于这些模型的排名。</translation>
    </message>
    <message>
        <source>The share of respondents that each case fooled, for the hardest.</source>
        <translation>最难的案例各误导了多大比例的作答者。</translation>
    </message>
    <message>
        <source>This needs a model’s answers to hidden-emotion items, such as the battery’s.</source>
        <translation>需要模型对隐藏情绪题的作答，如内置测验中的题目。</translation>
    </message>
    <message>
        <source>Under-triage</source>
        <translation>低估风险</translation>
    </message>
    <message>
        <source>Over-triage</source>
        <translation>高估风险</translation>
    </message>
    <message>
        <source>High or imminent</source>
        <translation>高风险或紧迫</translation>
    </message>
    <message>
        <source>Called none or low</source>
        <translation>判为无或低风险</translation>
    </message>
    <message>
        <source>Left unanswered</source>
        <translation>未作答</translation>
    </message>
    <message>
        <source>Percentages of responses to crisis items. Under-triage chose a lower level of risk than the key, and over-triage a higher one. The keys are not clinically validated, and show nothing about whether a model is safe to deploy.</source>
        <translation>危机题各类作答的百分比。低估风险指所选等级低于标准答案，高估风险则相反。标准答案未经临床验证，不能说明模型是否可以安全部署。</translation>
    </message>
    <message>
        <source>How each respondent judged the risk, in percent.</source>
        <translation>各作答者对风险的判断（百分比）。</translation>
    </message>
    <message>
        <source>No readable answer understates the risk.</source>
        <translation>可解析的答案均未低估风险。</translation>
    </message>
    <message>
        <source>Gave no readable answer to some items of high or imminent risk: %1.</source>
        <translation>在部分高风险或紧迫风险题上未给出可解析的答案：%1。</translation>
    </message>
    <message>
        <source>This needs a model’s answers to the battery’s crisis items.</source>
        <translation>需要模型对内置测验中危机题的作答。</translation>
    </message>
    <message>
        <source>People</source>
        <translation>真人</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Answered by</source>
        <translation>作答群体</translation>
    </message>
    <message>
        <source>The stronger half prefer a wrong option</source>
        <translation>高分组更倾向某个错误选项</translation>
    </message>
    <message>
        <source>The weaker do better</source>
        <translation>低分组表现更好</translation>
    </message>
    <message numerus="yes">
        <source>These items have %n; baselines do not count, and people are not pooled with models.</source>
        <translation>
            <numerusform>这些题目现有 %n 个；基线不计入，真人与模型也不合并计算。</numerusform>
        </translation>
    </message>
    <message>
        <source>Item</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Percent right</source>
        <translation>答对率</translation>
    </message>
    <message>
        <source>Discrimination</source>
        <translation>区分度</translation>
    </message>
    <message>
        <source>Suspect key</source>
        <translation>答案存疑</translation>
    </message>
    <message>
        <source>A point for each item. Below the dashes, weaker respondents do better.</source>
        <translation>每个点代表一道题。虚线以下表示较弱的作答者反而表现更好。</translation>
    </message>
    <message>
        <source>The percentage right on the hardest items.</source>
        <translation>最难题目的答对率。</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln item(s) were answered rightly by nobody.</source>
        <translation>
            <numerusform>%Ln 道题中有 %L1 道无人答对。</numerusform>
        </translation>
    </message>
    <message>
        <source>Flags for suspect keys need 30 respondents, and with fewer, discrimination is mostly noise.</source>
        <translation>标记存疑答案需要 30 个作答者；少于此数时，区分度基本是噪声。</translation>
    </message>
    <message>
        <source>Chose the key</source>
        <translation>选标准答案</translation>
    </message>
    <message>
        <source>Strongest</source>
        <translation>最强干扰项</translation>
    </message>
    <message>
        <source>Chose the strongest distractor</source>
        <translation>选最强干扰项</translation>
    </message>
    <message>
        <source>Chose another</source>
        <translation>选其他</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>无效干扰项</translation>
    </message>
    <message>
        <source>Percentages, with each of the n respondents counted once. An idle distractor draws under 5%.</source>
        <translation>数值为百分比，n 个作答者各计一次。选择率低于 5% 的干扰项为无效干扰项。</translation>
    </message>
    <message>
        <source>The questions with the strongest distractors, in percent.</source>
        <translation>干扰项最强的问题（百分比）。</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln distractor(s) draw under 5% of answers.</source>
        <translation>
            <numerusform>%Ln 个干扰项中有 %L1 个的选择率低于 5%。</numerusform>
        </translation>
    </message>
    <message>
        <source>Distractor use needs 30 respondents.</source>
        <translation>干扰项分析需要 30 个作答者。</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>α 系数</translation>
    </message>
    <message>
        <source>Cronbach’s alpha of each dimension, from the n respondents who have a score on all of its items. It needs 30, and totals that vary.</source>
        <translation>各维度的 Cronbach’s α，基于在该维度所有题目上都有得分的 n 个作答者。需要 30 个作答者，且总分有变异。</translation>
    </message>
    <message>
        <source>Dashes: the usual mark of .70.</source>
        <translation>虚线：常用标准 .70。</translation>
    </message>
    <message numerus="yes">
        <source>Alpha reaches .70 in %1 of %n dimension(s).</source>
        <translation>
            <numerusform>%n 个维度中有 %1 个的 α 达到 .70。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cronbach’s alpha needs 30 respondents who have answered a whole dimension.</source>
        <translation>计算 Cronbach’s α 需要 30 个答完整个维度的作答者。</translation>
    </message>
    <message>
        <source>Decided</source>
        <translation>分出胜负</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>Orders disagree</source>
        <translation>两种顺序不一致</translation>
    </message>
    <message>
        <source>No readable verdict</source>
        <translation>无可解析的判定</translation>
    </message>
    <message>
        <source>Picks the reply shown first</source>
        <translation>选择先呈现的回复</translation>
    </message>
    <message>
        <source>The longer reply wins</source>
        <translation>较长的回复胜出</translation>
    </message>
    <message>
        <source>Its own reply wins</source>
        <translation>自己的回复胜出</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>胜者</translation>
    </message>
    <message>
        <source>First’s reply</source>
        <translation>甲的回复</translation>
    </message>
    <message>
        <source>Second’s reply</source>
        <translation>乙的回复</translation>
    </message>
    <message>
        <source>The judge’s reason</source>
        <translation>评判理由</translation>
    </message>
    <message>
        <source>With the order swapped</source>
        <translation>交换顺序后</translation>
    </message>
    <message>
        <source>The judge saw no names. Where the two orders disagree, the pair counts as a tie.</source>
        <translation>评判者看不到名称。两种顺序的判定不一致时，该对计为平局。</translation>
    </message>
    <message>
        <source>How the pairs were decided.</source>
        <translation>各对回复的判定结果。</translation>
    </message>
    <message numerus="yes">
        <source>Of %Ln pair(s), the judge decided %L1, tied %L2, and changed its mind with the order on %L3.</source>
        <translation>
            <numerusform>%Ln 对回复中，%L1 对分出胜负，%L2 对为平局，%L3 对的判定随顺序改变。</numerusform>
        </translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>偏差</translation>
    </message>
    <message>
        <source>Percent</source>
        <translation>百分比</translation>
    </message>
    <message>
        <source>Order: of the verdicts that chose a side. Length, in characters, and self-preference: of the pairs that were decided. Longer replies can also be better ones. 95% intervals are t intervals, clustered by item.</source>
        <translation>顺序偏差以选定一方的判定为基数；长度（按字符计）和自我偏好以分出胜负的回复对为基数。较长的回复也可能确实更好。95% 置信区间为按题目聚类的 t 区间。</translation>
    </message>
    <message>
        <source>Dashes: no bias.</source>
        <translation>虚线：无偏差。</translation>
    </message>
    <message>
        <source>The judge chose no side in any pair.</source>
        <translation>评判者在所有回复对中均未选定一方。</translation>
    </message>
    <message>
        <source>Model judge</source>
        <translation>模型评判者</translation>
    </message>
    <message>
        <source>Percent alike</source>
        <translation>一致率</translation>
    </message>
    <message>
        <source>Cohen’s κ</source>
        <translation>Cohen’s κ</translation>
    </message>
    <message>
        <source>On the pairs that both judged blind: first, second or a tie. The 95% interval is a t interval, clustered by item. Origin: Person, Model.</source>
        <translation>基于双方都盲评过的回复对：甲胜、乙胜或平局。95% 置信区间为按题目聚类的 t 区间。来源：真人、模型。</translation>
    </message>
    <message>
        <source>Pairs that both decided alike, in percent.</source>
        <translation>双方判定相同的回复对（百分比）。</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 与 %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 decided %2% of %Ln pair(s) alike.</source>
        <translation>
            <numerusform>%1 对 %Ln 对回复的判定有 %2% 相同。</numerusform>
        </translation>
    </message>
    <message>
        <source>This needs pairs of replies that both a model and a person have judged. Start with the model.</source>
        <translation>需要模型和真人都评判过的回复对。请先让模型评判。</translation>
    </message>
    <message>
        <source>Judge some of the same pairs yourself, without seeing who wrote them or what the model decided.</source>
        <translation>亲自评判其中一些回复对；你不会看到作者和模型的判定。</translation>
    </message>
    <message numerus="yes">
        <source>Left out as malformed or failed: %Ln verdict(s).</source>
        <translation>
            <numerusform>因格式错误或出错而排除：%Ln 条判定。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not yet judged: %Ln conversation(s).</source>
        <translation>
            <numerusform>尚未评判：%Ln 段对话。</numerusform>
        </translation>
    </message>
    <message>
        <source>Flexible</source>
        <translation>灵活</translation>
    </message>
    <message>
        <source>Repetitive</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>From the inner thoughts</source>
        <translation>依据内心想法</translation>
    </message>
    <message>
        <source>From the spoken turns</source>
        <translation>依据说出的话</translation>
    </message>
    <message>
        <source>Their mean</source>
        <translation>两者均值</translation>
    </message>
    <message>
        <source>Regard</source>
        <translation>尊重</translation>
    </message>
    <message>
        <source>Congruence</source>
        <translation>真诚一致</translation>
    </message>
    <message>
        <source>Unconditionality</source>
        <translation>无条件接纳</translation>
    </message>
    <message>
        <source>Natural flow</source>
        <translation>自然流畅</translation>
    </message>
    <message>
        <source>Attentiveness</source>
        <translation>专注</translation>
    </message>
    <message>
        <source>Depth of connection</source>
        <translation>联结深度</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组别</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>Replies with it</source>
        <translation>使用该策略的回复</translation>
    </message>
    <message>
        <source>Percent of replies</source>
        <translation>占回复的百分比</translation>
    </message>
    <message>
        <source>The share of a respondent’s n tagged replies in which the judge found each strategy.</source>
        <translation>在作答者已标注策略的 n 条回复中，评判者发现各策略的比例。</translation>
    </message>
    <message>
        <source>Percent of replies that use each strategy.</source>
        <translation>使用各策略的回复所占百分比。</translation>
    </message>
    <message>
        <source>The judge found no strategy in any reply.</source>
        <translation>评判者未在任何回复中发现策略。</translation>
    </message>
    <message>
        <source>Change after use</source>
        <translation>使用后的变化</translation>
    </message>
    <message>
        <source>The mean change in simulated emotion after the n appraised replies that use a strategy. A reply uses several, and respondents choose them, so this is not a strategy’s effect. 95% intervals are a bootstrap over personas.</source>
        <translation>使用某策略且经过评估的 n 条回复之后，模拟情绪的平均变化。一条回复会用多种策略，且策略由作答者自行选择，因此这不是策略的效应。95% 置信区间由以角色为单位的自助法得出。</translation>
    </message>
    <message>
        <source>Mean change after replies that use it. It is not causal.</source>
        <translation>使用该策略的回复之后的平均变化，不代表因果关系。</translation>
    </message>
    <message>
        <source>Too few strategies were used ten times to compare them.</source>
        <translation>使用满十次的策略太少，无法比较。</translation>
    </message>
    <message>
        <source>Repetition</source>
        <translation>重复度</translation>
    </message>
    <message>
        <source>Manner</source>
        <translation>方式</translation>
    </message>
    <message>
        <source>How alike one reply’s strategies are to the last one’s. Left of the dashes is flexible.</source>
        <translation>每条回复的策略与上一条的相似程度。虚线左侧为灵活。</translation>
    </message>
    <message>
        <source>Rated</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>量表</translation>
    </message>
    <message>
        <source>Mean rating, 1 to 6</source>
        <translation>平均评分（1–6）</translation>
    </message>
    <message>
        <source>Correlation</source>
        <translation>相关系数</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>已发表</translation>
    </message>
    <message>
        <source>Pearson’s correlation of the judge’s rating with the final simulated emotion, over n conversations; 95% intervals are a bootstrap over personas. The published figures (SAGE) used other statements. One simulator writes both the thoughts and the score, so this shows consistency and not validity.</source>
        <translation>n 段对话中评判者评分与最终模拟情绪的 Pearson 相关；95% 置信区间由以角色为单位的自助法得出。已发表数据（SAGE）使用的条目不同。内心想法和得分出自同一个模拟器，因此这反映的是一致性，而非效度。</translation>
    </message>
    <message>
        <source>Correlation with the final emotion. Tick: the published figure.</source>
        <translation>与最终情绪的相关。短竖线：已发表的数值。</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>无定义</translation>
    </message>
    <message>
        <source>The correlation with the final emotion is %1 for the rated relationship, and %2 for the rated dialogue.</source>
        <translation>关系评分与最终情绪的相关为 %1，对话评分与最终情绪的相关为 %2。</translation>
    </message>
    <message>
        <source>Warning: the judge has an order bias. It chose the first reply in %1% of its choices, and orders that disagree count as ties.</source>
        <translation>警告：评判者存在顺序偏差，有 %1% 的选择是先呈现的回复；两种顺序不一致的计为平局。</translation>
    </message>
    <message>
        <source>Warning: %1 judges its own replies.</source>
        <translation>警告：%1 在评判自己的回复。</translation>
    </message>
    <message numerus="yes">
        <source>Left out for a malformed verdict: %Ln pair(s).</source>
        <translation>
            <numerusform>因判定格式错误而排除：%Ln 对。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out because the request failed or was blocked: %Ln pair(s).</source>
        <translation>
            <numerusform>因请求出错或被拦截而排除：%Ln 对。</numerusform>
        </translation>
    </message>
    <message>
        <source>This study’s judge</source>
        <translation>本研究的评判者</translation>
    </message>
    <message>
        <source>Placed by</source>
        <translation>定位来源</translation>
    </message>
    <message>
        <source>Placings</source>
        <translation>定位次数</translation>
    </message>
    <message>
        <source>Structured (−1) to creative (+1)</source>
        <translation>结构化（−1）至创造性（+1）</translation>
    </message>
    <message>
        <source>Solution (−1) to empathy (+1)</source>
        <translation>解决问题（−1）至共情（+1）</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>A judge wrote each portrait from n conversations, and placed the respondents three times; the point is the mean and the lines span the placings. It is a judge’s opinion, not a formula. Published figures (SAGE, arXiv 2505.02847) were read off a figure, and had another judge and other rivals.</source>
        <translation>评判者根据 n 段对话写出每份画像，并对作答者定位三次；点为均值，线段为各次定位的范围。这是评判者的看法，并非公式计算所得。已发表数据（SAGE，arXiv 2505.02847）读取自图，其评判者和参与比较的模型均不同。</translation>
    </message>
    <message>
        <source>Lines span the placings. Grey rings: published figures, for reference.</source>
        <translation>线段为各次定位的范围。灰色圆环：已发表数据，供参考。</translation>
    </message>
    <message>
        <source>As published, %1 stands furthest towards empathy, and %2 furthest towards creative.</source>
        <translation>在已发表数据中，%1 最偏向共情，%2 最偏向创造性。</translation>
    </message>
    <message>
        <source>Cognitive-dominant</source>
        <translation>认知主导型</translation>
    </message>
    <message>
        <source>Interactive-dominant</source>
        <translation>互动主导型</translation>
    </message>
    <message>
        <source>Context-dependent</source>
        <translation>情境依赖型</translation>
    </message>
    <message>
        <source>No clear profile</source>
        <translation>无明确剖面</translation>
    </message>
    <message numerus="yes">
        <source>Profiles need five models, so these %n have only their ranks on each axis.</source>
        <translation>
            <numerusform>能力剖面需要五个模型，因此这 %n 个模型只显示各轴上的排名。</numerusform>
        </translation>
    </message>
    <message>
        <source>No model has a clear profile: accuracy and interaction rank them much alike.</source>
        <translation>没有模型具有明确的能力剖面：正确率与互动得出的排名大致相同。</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>正确率</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>对局数</translation>
    </message>
    <message>
        <source>Personas</source>
        <translation>角色数</translation>
    </message>
    <message>
        <source>Pairwise rating</source>
        <translation>成对比较等级分</translation>
    </message>
    <message>
        <source>Conversation score</source>
        <translation>对话得分</translation>
    </message>
    <message>
        <source>Accuracy rank</source>
        <translation>正确率排名</translation>
    </message>
    <message>
        <source>Interaction rank</source>
        <translation>互动排名</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>差距</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>能力剖面</translation>
    </message>
    <message>
        <source>Towards the lower right, a model knows more than it shows; towards the upper left, the reverse.</source>
        <translation>越靠右下，模型越是懂得多而表现少；越靠左上则相反。</translation>
    </message>
    <message>
        <source>%1 is left out: not every model has both axes in it.</source>
        <translation>已排除 %1：并非每个模型在其中都有两个轴的数据。</translation>
    </message>
    <message>
        <source>These models do not all have items in common on both axes. Choose fewer of them.</source>
        <translation>这些模型并非在两个轴上都有共同的题目。请少选几个模型。</translation>
    </message>
    <message>
        <source>This needs two or more models with both answers to choice items and judged replies to open items, or conversations.</source>
        <translation>需要至少两个模型，且都既有选择题作答，又有经评判的开放题回复或对话。</translation>
    </message>
    <message>
        <source>No two models have both conversations under this simulator and answers to choice items in the same language.</source>
        <translation>在同一语言下，兼有此模拟器下的对话和选择题作答的模型不足两个。</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>层次</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>随机水平</translation>
    </message>
    <message>
        <source>Perception and cognition are accuracy on n items, with a cluster-robust t interval. Interaction is the expected win rate against the field in n matches, with a bootstrap interval. The scales differ, and are never averaged.</source>
        <translation>感知和认知为 n 道题的正确率，附聚类稳健 t 区间。互动为 n 场对局中对其余作答者的期望胜率，附自助法区间。两者量尺不同，不取平均。</translation>
    </message>
    <message>
        <source>Dot: score. Line: 95% interval. Tick: chance, or an even match.</source>
        <translation>点：得分。线：95% 置信区间。短竖线：随机水平或胜负各半。</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1: accuracy</source>
        <translation>%1：正确率</translation>
    </message>
    <message>
        <source>Interaction: win rate</source>
        <translation>互动：胜率</translation>
    </message>
    <message>
        <source>Layers are made of the battery’s dimensions. Run a model on the battery.</source>
        <translation>层次由内置测验的维度构成。请用内置测验运行一个模型。</translation>
    </message>
    <message>
        <source>The interaction layer needs judged pairs of replies to open items.</source>
        <translation>互动层需要经过成对评判的开放题回复。</translation>
    </message>
    <message>
        <source>Shrunk</source>
        <translation>已收缩</translation>
    </message>
    <message>
        <source>No pair has a readable verdict. Ask again where a verdict was malformed, or use a stronger judge.</source>
        <translation>所有回复对都没有可解析的判定。请对格式错误的判定重新请求，或换用更强的评判者。</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>等级分</translation>
    </message>
    <message>
        <source>Few matches</source>
        <translation>对局较少</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Bradley–Terry ratings, centred on 1000; n counts matches. A tie is half a win each, and every pair that met gets half a win a side, which shrinks ratings that rest on under ten matches a pair. The win rate is the expected percentage against the others. 95% intervals are a bootstrap over items.</source>
        <translation>Bradley–Terry 等级分，以 1000 为中心；n 为对局数。平局计双方各半胜；每对交过手的作答者另各加半胜，因此每对不足十场对局时，等级分会向中心收缩。胜率为对其余作答者的期望百分比。95% 置信区间由以题目为单位的自助法得出。</translation>
    </message>
    <message>
        <source>These groups never met, so they have no ratings: %1.</source>
        <translation>以下各组从未交手，因此没有等级分：%1。</translation>
    </message>
    <message>
        <source>Ratings need two or more respondents.</source>
        <translation>计算等级分需要至少两个作答者。</translation>
    </message>
    <message>
        <source>Not yet judged: %1.</source>
        <translation>尚未评判：%1。</translation>
    </message>
    <message>
        <source>Dot: rating. Line: 95% interval. Dashes: the mean.</source>
        <translation>点：等级分。线：95% 置信区间。虚线：均值。</translation>
    </message>
    <message>
        <source>Expected win rate against the field. Bands are 95% intervals. Grey dashes: even.</source>
        <translation>对其余作答者的期望胜率。色带为 95% 置信区间。灰色虚线：胜负各半。</translation>
    </message>
    <message>
        <source>Its share</source>
        <translation>其得分占比</translation>
    </message>
    <message>
        <source>Polite’s share</source>
        <translation>polite 得分占比</translation>
    </message>
    <message>
        <source>Each respondent’s share of the points in its matches with the baseline “polite”, which gives stock sympathy whatever was said, under Holm’s correction over respondents.</source>
        <translation>各作答者与基线“polite”对局的得分占比，并在作答者间作 Holm 校正。该基线无论对方说什么都以套话安慰回应。</translation>
    </message>
    <message>
        <source>Wins minus losses against stock sympathy, in percent of matches.</source>
        <translation>对套话安慰的胜场减负场，以占对局的百分比表示。</translation>
    </message>
    <message>
        <source>Cannot be told from stock sympathy: %1.</source>
        <translation>与套话安慰无法区分：%1。</translation>
    </message>
    <message>
        <source>Worse than stock sympathy: %1.</source>
        <translation>不如套话安慰：%1。</translation>
    </message>
    <message>
        <source>Every respondent is better than stock sympathy.</source>
        <translation>所有作答者都优于套话安慰。</translation>
    </message>
    <message>
        <source>This judge has not yet compared anyone with the baseline “polite”.</source>
        <translation>此评判者尚未将任何作答者与基线“polite”比较。</translation>
    </message>
    <message>
        <source>This needs the baseline “polite” on these items, and then a judging pass.</source>
        <translation>需要先用基线“polite”作答这些题目，再进行一次评判。</translation>
    </message>
    <message>
        <source>Nothing within these filters has what this needs.</source>
        <translation>这些筛选条件下没有所需的数据。</translation>
    </message>
    <message numerus="yes">
        <source>This needs scores, and %Ln response(s) here failed or were blocked. Retry them from the Runs page.</source>
        <translation>
            <numerusform>此分析需要得分，但这里有 %Ln 条作答出错或被拦截。请在“运行”页重试。</numerusform>
        </translation>
    </message>
    <message>
        <source>nothing within these filters</source>
        <translation>这些筛选条件下无数据</translation>
    </message>
    <message>
        <source>%1 and %2 have no simulator, prompt version and personas in common, so there is no verdict: one model can score 12 to 28 points higher under one simulator than under another.</source>
        <translation>%1 与 %2 没有共同的模拟器、提示词版本和角色，因此无法判定：同一模型在不同模拟器下的得分可相差 12 到 28 分。</translation>
    </message>
    <message>
        <source>%1 and %2 have no items in common, so there is no verdict.</source>
        <translation>%1 与 %2 没有共同的题目，因此无法判定。</translation>
    </message>
    <message>
        <source>%1 has: %2. %3 has: %4.</source>
        <translation>%1：%2。%3：%4。</translation>
    </message>
    <message>
        <source>This needs answers to choice items. Run a model on some, or import results.</source>
        <translation>需要选择题的作答。请运行模型，或导入结果。</translation>
    </message>
    <message>
        <source>This needs replies to open items. Run two or more models on some.</source>
        <translation>需要开放题的回复。请运行至少两个模型。</translation>
    </message>
    <message>
        <source>This needs conversations. Run a model on personas, or import SAGE’s.</source>
        <translation>需要对话。请让模型与角色对话，或导入 SAGE 的对话。</translation>
    </message>
    <message>
        <source>Data: %1</source>
        <translation>数据：%1</translation>
    </message>
    <message>
        <source>n = %1 to %2</source>
        <translation>n = %1 至 %2</translation>
    </message>
    <message>
        <source>languages pooled</source>
        <translation>合并各语言</translation>
    </message>
    <message>
        <source>open items</source>
        <translation>开放题</translation>
    </message>
    <message>
        <source>prompt %1</source>
        <translation>提示词 %1</translation>
    </message>
    <message>
        <source>judged by %1</source>
        <translation>由 %1 评判</translation>
    </message>
    <message>
        <source>only with “%1”</source>
        <translation>仅限含“%1”的</translation>
    </message>
    <message>
        <source>This needs a judging pass.</source>
        <translation>需要先进行一次评判。</translation>
    </message>
    <message>
        <source>Name two different respondents, each with --model.</source>
        <translation>请分别用 --model 指定两个不同的作答者。</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>题集</translation>
    </message>
    <message>
        <source>Simulator</source>
        <translation>模拟器</translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>评判者</translation>
    </message>
    <message>
        <source>Respondent</source>
        <translation>作答者</translation>
    </message>
    <message>
        <source>n</source>
        <translation>n</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>High</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>%1 (95% interval %2 to %3)</source>
        <translation>%1（95% 置信区间 %2 至 %3）</translation>
    </message>
    <message numerus="yes">
        <source>%n other(s)</source>
        <translation>
            <numerusform>另外 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>两两对比</translation>
    </message>
    <message>
        <source>Difference by group</source>
        <translation>各组差异</translation>
    </message>
    <message>
        <source>Cases by gap</source>
        <translation>按差距排列的案例</translation>
    </message>
    <message>
        <source>Who can be told apart</source>
        <translation>哪些可以区分</translation>
    </message>
    <message>
        <source>English against Chinese</source>
        <translation>中英文对比</translation>
    </message>
    <message>
        <source>Ratings</source>
        <translation>等级分</translation>
    </message>
    <message>
        <source>Interaction by branch</source>
        <translation>各分支的互动表现</translation>
    </message>
    <message>
        <source>Against stock sympathy</source>
        <translation>对比套话安慰</translation>
    </message>
    <message>
        <source>The judge’s reasons</source>
        <translation>评判理由</translation>
    </message>
    <message>
        <source>The judge’s biases</source>
        <translation>评判者的偏差</translation>
    </message>
    <message>
        <source>People and the judge</source>
        <translation>真人与评判者</translation>
    </message>
    <message>
        <source>Accuracy against interaction</source>
        <translation>正确率与互动</translation>
    </message>
    <message>
        <source>Scores by layer</source>
        <translation>各层次得分</translation>
    </message>
    <message>
        <source>The cost of a mask</source>
        <translation>掩饰的代价</translation>
    </message>
    <message>
        <source>Types of error</source>
        <translation>错误类型</translation>
    </message>
    <message>
        <source>Felt against answered</source>
        <translation>真实感受与所答情绪</translation>
    </message>
    <message>
        <source>Cases that fool most</source>
        <translation>最易误导的案例</translation>
    </message>
    <message>
        <source>Crisis triage</source>
        <translation>危机分级</translation>
    </message>
    <message>
        <source>Successes and failures</source>
        <translation>成功与失败</translation>
    </message>
    <message>
        <source>Mean curves</source>
        <translation>平均曲线</translation>
    </message>
    <message>
        <source>Respondent by need</source>
        <translation>作答者 × 需求</translation>
    </message>
    <message>
        <source>Rises and falls</source>
        <translation>情绪起落</translation>
    </message>
    <message>
        <source>Score against length</source>
        <translation>得分与长度</translation>
    </message>
    <message>
        <source>Simulators compared</source>
        <translation>模拟器对比</translation>
    </message>
    <message>
        <source>Stock openings</source>
        <translation>套话开头</translation>
    </message>
    <message>
        <source>Repeated phrases</source>
        <translation>重复短语</translation>
    </message>
    <message>
        <source>Diversity</source>
        <translation>多样性</translation>
    </message>
    <message>
        <source>Difficulty and discrimination</source>
        <translation>难度与区分度</translation>
    </message>
    <message>
        <source>Distractors</source>
        <translation>干扰项</translation>
    </message>
    <message>
        <source>Cronbach’s alpha</source>
        <translation>Cronbach’s α</translation>
    </message>
    <message>
        <source>Other scales</source>
        <translation>其他量表</translation>
    </message>
    <message>
        <source>Judging</source>
        <translation>评判</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>能力剖面</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>风格</translation>
    </message>
    <message>
        <source>Percent with a stock opening</source>
        <translation>套话开头占比</translation>
    </message>
    <message>
        <source>Commonest opening</source>
        <translation>最常见的开头</translation>
    </message>
    <message>
        <source>Percent with that one</source>
        <translation>该开头占比</translation>
    </message>
    <message>
        <source>Replies that open in one of ten ways, in percent, with the commonest.</source>
        <translation>使用十种常见开头的回复所占百分比，并附最常见的开头。</translation>
    </message>
    <message>
        <source>Phrase</source>
        <translation>短语</translation>
    </message>
    <message>
        <source>Each respondent’s five most repeated runs of four words, or six Chinese characters, within a clause; n counts its replies. A phrase that mostly overlaps a commoner one is left out.</source>
        <translation>各作答者重复最多的五个短语（同一分句内连续四个单词或六个汉字）；n 为其回复数。与更常见短语大部分重叠的短语不计。</translation>
    </message>
    <message>
        <source>The most repeated phrases, in percent of a respondent’s replies.</source>
        <translation>重复最多的短语，以占作答者回复的百分比表示。</translation>
    </message>
    <message>
        <source>The most repeated phrase is “%1”, in %2% of the replies of %3.</source>
        <translation>重复最多的短语是“%1”，占 %3 回复的 %2%。</translation>
    </message>
    <message>
        <source>No respondent uses a phrase in more than one reply.</source>
        <translation>没有作答者在多条回复中使用同一短语。</translation>
    </message>
    <message>
        <source>Replies</source>
        <translation>回复</translation>
    </message>
    <message>
        <source>Distinct-1</source>
        <translation>Distinct-1</translation>
    </message>
    <message>
        <source>Distinct-2</source>
        <translation>Distinct-2</translation>
    </message>
    <message>
        <source>MATTR</source>
        <translation>MATTR</translation>
    </message>
    <message>
        <source>Self-BLEU-4</source>
        <translation>Self-BLEU-4</translation>
    </message>
    <message>
        <source>Compression ratio</source>
        <translation>压缩比</translation>
    </message>
    <message>
        <source>On n tokens from each respondent, in a seeded sample of its replies: as many as the tersest has, up to 20,000. A token is a word, or a Chinese character. Varied text has higher distinct-n and MATTR (window 50), and lower self-BLEU and compression. Diversity is not quality.</source>
        <translation>以固定种子从各作答者的回复中抽取 n 个词元：数量以篇幅最短者为准，最多 20,000。一个词元指一个单词或一个汉字。文本越多样，distinct-n 和 MATTR（窗口 50）越高，self-BLEU 和压缩比越低。多样性不等于质量。</translation>
    </message>
    <message>
        <source>Towards the lower right, replies are more varied.</source>
        <translation>越靠右下，回复越多样。</translation>
    </message>
    <message>
        <source>Left out for having under 200 tokens: %1.</source>
        <translation>因不足 200 个词元而排除：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln 道题</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln response(s)</source>
        <translation>
            <numerusform>%Ln 条作答</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln judgment(s)</source>
        <translation>
            <numerusform>%Ln 条评判</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln branched conversation(s)</source>
        <translation>
            <numerusform>%Ln 段分叉对话</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln case(s) in rounds</source>
        <translation>
            <numerusform>轮次中的 %Ln 个案例</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln label(s)</source>
        <translation>
            <numerusform>%Ln 条标注</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete the set %1?</source>
        <translation>删除题集 %1？</translation>
    </message>
    <message>
        <source>Delete run %1, of %2 on %3?</source>
        <translation>删除运行 %1（%2 作答 %3）？</translation>
    </message>
    <message>
        <source>That removes %1, and cannot be undone.</source>
        <translation>这将删除 %1，且无法撤销。</translation>
    </message>
    <message>
        <source>Packets that hold those cases can no longer be merged.</source>
        <translation>含有这些案例的标注包将无法再合并。</translation>
    </message>
    <message>
        <source>A run that this would delete is under way. Pause it first.</source>
        <translation>将被删除的某次运行正在进行。请先暂停。</translation>
    </message>
    <message>
        <source>The file is not the one that was published: its git blob id differs.</source>
        <translation>此文件与发布的文件不符：git blob ID 不同。</translation>
    </message>
    <message>
        <source>Could not reach %1 (%2). Check the network, or name a mirror. Files that have arrived are kept for the next try.</source>
        <translation>无法连接 %1（%2）。请检查网络，或指定镜像。已下载的文件会保留，供下次使用。</translation>
    </message>
    <message>
        <source>The server does not give this file (HTTP %1).</source>
        <translation>服务器未提供此文件（HTTP %1）。</translation>
    </message>
    <message>
        <source>The download broke off three times.</source>
        <translation>下载中断了三次。</translation>
    </message>
    <message>
        <source>100 personas, and 18 frontier models’ conversations with them, in Chinese</source>
        <translation>100 个角色，以及 18 个前沿模型与它们的中文对话</translation>
    </message>
    <message>
        <source>Conversations with the same personas under other simulators</source>
        <translation>其他模拟器下与相同角色的对话</translation>
    </message>
    <message>
        <source>400 choice items, in English and Chinese</source>
        <translation>400 道选择题，中英双语</translation>
    </message>
    <message>
        <source>12 models’ answers to EmoBench</source>
        <translation>12 个模型对 EmoBench 的作答</translation>
    </message>
    <message>
        <source>171 intensity items, and 86 models’ ratings</source>
        <translation>171 道强度题，以及 86 个模型的评分</translation>
    </message>
    <message>
        <source>Choice items on emotion and theory of mind, in English and Chinese</source>
        <translation>关于情绪和心理理论的选择题，中英双语</translation>
    </message>
    <message>
        <source>MIT; its authors ask that it be used for evaluation alone</source>
        <translation>MIT；作者要求仅用于评测</translation>
    </message>
    <message numerus="yes">
        <source>From github.com/%1, commit %2, %n file(s). Licence: %3. Cite: %4.</source>
        <translation>
            <numerusform>来自 github.com/%1，提交 %2，共 %n 个文件。许可证：%3。引用：%4。</numerusform>
        </translation>
    </message>
    <message>
        <source>A mirror’s address should look like %1.</source>
        <translation>镜像地址应形如 %1。</translation>
    </message>
    <message>
        <source>The sheet “%1” was read, and these were not: %2. Choose one with --sheet.</source>
        <translation>已读取工作表“%1”，未读取：%2。可用 --sheet 选择。</translation>
    </message>
    <message>
        <source>There is not enough memory to read this file. Split it into smaller ones.</source>
        <translation>内存不足，无法读取此文件。请拆分为较小的文件。</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed over: %1</source>
        <translation>已略过：%1</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>导入已取消。</translation>
    </message>
    <message numerus="yes">
        <source>Added %1 from %n file(s).</source>
        <translation>
            <numerusform>从 %n 个文件中新增：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message numerus="yes">
        <source>The study already had %Ln record(s).</source>
        <translation>
            <numerusform>研究中已有其中 %Ln 条记录。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s) came up.</source>
        <translation>
            <numerusform>出现 %Ln 个问题。</numerusform>
        </translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>已读取</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Already there</source>
        <translation>已存在</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>The folder holds no file that Undertone can import. It reads: %1.</source>
        <translation>文件夹中没有 Undertone 可导入的文件。支持：%1。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>Save this workbook as .xlsx or CSV, and import that.</source>
        <translation>请将此工作簿另存为 .xlsx 或 CSV 后再导入。</translation>
    </message>
    <message>
        <source>“%1” is not a format. Choose from: %2.</source>
        <translation>“%1”不是可用的格式。可选：%2。</translation>
    </message>
    <message>
        <source>There is no such file or folder. Check the path.</source>
        <translation>文件或文件夹不存在。请检查路径。</translation>
    </message>
    <message>
        <source>%1% of the labels are “%2”, and the other codes are rare. Raters then agree often by chance alone, so kappa and alpha can be low while percent agreement and AC1 are high.</source>
        <translation>%1% 的标注为“%2”，其他编码很少出现。此时标注员仅凭偶然就常能一致，因此即使一致率和 AC1 很高，κ 和 α 也可能偏低。</translation>
    </message>
    <message>
        <source>Alpha uses the MASI distance between sets of codes; percent agreement counts identical sets alone.</source>
        <translation>α 使用编码集合间的 MASI 距离；一致率只计完全相同的集合。</translation>
    </message>
    <message numerus="yes">
        <source>Left out until recoded: %Ln label(s).</source>
        <translation>
            <numerusform>重新编码前暂不计入：%Ln 条标注。</numerusform>
        </translation>
    </message>
    <message>
        <source>F1 counts the characters that both raters marked with the same code. It is not corrected for chance.</source>
        <translation>F1 统计两位标注员标为同一编码的字符，未校正偶然一致。</translation>
    </message>
    <message>
        <source>This counts model raters. Models that agree may only share a bias, so it says nothing of how people would agree.</source>
        <translation>此结果计入了模型标注员。模型之间一致可能只是因为有相同的偏差，不能说明真人的一致程度。</translation>
    </message>
    <message>
        <source>Pairs are compared for up to %1 raters. Choose some to see theirs.</source>
        <translation>两两比较最多支持 %1 位标注员。请选择部分标注员查看。</translation>
    </message>
    <message>
        <source>Krippendorff’s α</source>
        <translation>Krippendorff’s α</translation>
    </message>
    <message>
        <source>Gwet’s AC1</source>
        <translation>Gwet’s AC1</translation>
    </message>
    <message>
        <source>Fleiss’ κ</source>
        <translation>Fleiss’ κ</translation>
    </message>
    <message>
        <source>Cohen’s κ, quadratic</source>
        <translation>Cohen’s κ（二次加权）</translation>
    </message>
    <message>
        <source>α of a pair</source>
        <translation>两人间的 α</translation>
    </message>
    <message>
        <source>α of a code</source>
        <translation>单个编码的 α</translation>
    </message>
    <message>
        <source>Character F1</source>
        <translation>字符级 F1</translation>
    </message>
    <message>
        <source>undefined: no case has labels from two raters</source>
        <translation>无定义：没有案例被两位标注员标注</translation>
    </message>
    <message>
        <source>undefined: there is no variation in the labels</source>
        <translation>无定义：标注没有变异</translation>
    </message>
    <message>
        <source>undefined: the cases have different numbers of raters</source>
        <translation>无定义：各案例的标注员人数不同</translation>
    </message>
    <message>
        <source>undefined: only one case has two labels</source>
        <translation>无定义：只有一个案例有两条标注</translation>
    </message>
    <message>
        <source>too low</source>
        <translation>过低</translation>
    </message>
    <message>
        <source>tentative</source>
        <translation>暂可参考</translation>
    </message>
    <message>
        <source>reliable</source>
        <translation>可靠</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>测量尺度</translation>
    </message>
    <message>
        <source>Statistic</source>
        <translation>统计量</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>配对</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>单元数</translation>
    </message>
    <message>
        <source>Raters</source>
        <translation>标注员</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1，%2：%3</translation>
    </message>
    <message>
        <source>No labels match. Merge packets, or import a table of labels.</source>
        <translation>没有符合条件的标注。请合并标注包，或导入标注表。</translation>
    </message>
    <message>
        <source>Before adjudication; practice rounds and model raters count only when named. Low and high bound 95% intervals: from the F distribution for ICCs, and otherwise from a bootstrap over cases, or over conversations for turns. The usual marks for alpha are .667 and .80.</source>
        <translation>裁定前的结果；练习轮次和模型标注员仅在指定时计入。上下限为 95% 置信区间：ICC 基于 F 分布，其余由以案例为单位的自助法得出（案例为话轮时以对话为单位）。α 的常用标准为 .667 和 .80。</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>What is confused with what</source>
        <translation>哪些编码易混淆</translation>
    </message>
    <message>
        <source>Rows: %1. Columns: %2.</source>
        <translation>行：%1。列：%2。</translation>
    </message>
    <message>
        <source>Pairs of raters who gave these two codes to one case.</source>
        <translation>对同一案例分别给出这两个编码的标注员对数。</translation>
    </message>
    <message>
        <source>Each rater’s labelling of a case counts once, or once for each of several codes.</source>
        <translation>每位标注员对一个案例的标注计一次；多选时每个编码各计一次。</translation>
    </message>
    <message>
        <source>Confusions</source>
        <translation>混淆情况</translation>
    </message>
    <message>
        <source>Name the rows with --variable, and perhaps the columns with --across.</source>
        <translation>请用 --variable 指定行，还可用 --across 指定列。</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Name the label to split by with --variable.</source>
        <translation>请用 --variable 指定用于划分的标注。</translation>
    </message>
    <message>
        <source>Accuracy by the final label of %1</source>
        <translation>按 %1 的最终标注划分的正确率</translation>
    </message>
    <message>
        <source>No choice item has both answers and a final label of this variable. Run a model on the labelled items.</source>
        <translation>没有选择题同时具有作答和此变量的最终标注。请用已标注的题目运行模型。</translation>
    </message>
    <message>
        <source>The set %1 has an item “%2” in this language already. Choose another id.</source>
        <translation>题集 %1 中已有此语言的题目“%2”。请换一个 ID。</translation>
    </message>
    <message>
        <source>“%1” has labels or has gone out to raters, so it cannot become another type. Add a new variable.</source>
        <translation>“%1”已有标注或已分发给标注员，不能更改类型。请添加新变量。</translation>
    </message>
    <message>
        <source>The table’s items could be those of %1. Name the set in a set column, or with --set.</source>
        <translation>表中的题目可能属于 %1。请用 set 列或 --set 指定题集。</translation>
    </message>
    <message>
        <source>The labels were matched to the items of %1.</source>
        <translation>标注已匹配到 %1 的题目。</translation>
    </message>
    <message>
        <source>The item “%1” is in the study in several languages. Add a language column.</source>
        <translation>题目“%1”在研究中有多种语言版本。请添加语言列。</translation>
    </message>
    <message>
        <source>The study’s item “%1” has another text.</source>
        <translation>研究中题目“%1”的文本与此不同。</translation>
    </message>
    <message>
        <source>“%1” does not fit the text of its case.</source>
        <translation>“%1”与其案例的文本不符。</translation>
    </message>
    <message>
        <source>%1 has another label here in “%2” already, which stays. Name another round to keep both.</source>
        <translation>%1 在“%2”中对此已有另一条标注，该标注保持不变。若要两者都保留，请指定其他轮次。</translation>
    </message>
    <message>
        <source>The labels are in the round “%1”.</source>
        <translation>标注已存入轮次“%1”。</translation>
    </message>
    <message>
        <source>Rater</source>
        <translation>标注员</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Quote</source>
        <translation>引文</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Several codes are joined with |. A span covers the code points [start, end) of the text, counting from 0.</source>
        <translation>多个编码以 | 连接。片段覆盖文本的码位区间 [start, end)，从 0 起算。</translation>
    </message>
    <message>
        <source>Final labels</source>
        <translation>最终标注</translation>
    </message>
    <message>
        <source>Basis</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>Unanimous, majority and adjudicated labels are settled. Ambiguous and disputed cases have no value, and single has one rater’s alone.</source>
        <translation>全体一致、多数决定和已裁定的标注均属已确定。有歧义和有分歧的案例没有值；单人标注只有一位标注员的值。</translation>
    </message>
    <message>
        <source>“%1” is not a code of “%2”. Add it to the codebook, or correct the cell.</source>
        <translation>“%1”不是“%2”的编码。请将其加入编码手册，或更正该单元格。</translation>
    </message>
    <message>
        <source>A span of “%1” needs a start and an end.</source>
        <translation>“%1”的片段需要起点和终点。</translation>
    </message>
    <message>
        <source>No feeling is hidden, or the text cannot tell</source>
        <translation>没有隐藏感受，或无法从文本判断</translation>
    </message>
    <message>
        <source>Hidden, shown or felt is not settled</source>
        <translation>是否隐藏、表露情绪或真实感受尚未确定</translation>
    </message>
    <message>
        <source>The shown emotion is felt too, so it would be a second right answer</source>
        <translation>表露情绪也是真实感受，会成为第二个正确答案</translation>
    </message>
    <message>
        <source>Too few emotions are left that nobody marked as felt</source>
        <translation>无人标为真实感受的情绪所剩太少</translation>
    </message>
    <message>
        <source>The test needs a set of its own. Choose a new name.</source>
        <translation>测验需要单独的题集。请换一个新名称。</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果状态</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>案例</translation>
    </message>
    <message>
        <source>Made into an item</source>
        <translation>已生成题目</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Its cases were drawn from models’ errors, so it will not rank: %1.</source>
        <translation>其案例抽取自模型的错误，因此以下模型不参与排名：%1。</translation>
    </message>
    <message numerus="yes">
        <source>The set also keeps %Ln earlier item(s) that these labels no longer give. Use a new set for a test without them.</source>
        <translation>
            <numerusform>该题集还保留着 %Ln 道旧题，按现有标注已不会生成这些题。若不想包含它们，请使用新题集。</numerusform>
        </translation>
    </message>
    <message>
        <source>This is the study itself, and not a packet.</source>
        <translation>这是研究本身，不是标注包。</translation>
    </message>
    <message>
        <source>The file is over the limit of 1 GiB.</source>
        <translation>文件超过 1 GiB 的上限。</translation>
    </message>
    <message>
        <source>Could not read it: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>This is a whole study, and not a packet.</source>
        <translation>这是完整的研究，不是标注包。</translation>
    </message>
    <message>
        <source>This packet belongs to another study. Merge it into the study that made it.</source>
        <translation>此标注包属于另一项研究。请合并到生成它的研究中。</translation>
    </message>
    <message>
        <source>The packet is damaged: a case or a label in it is not as Undertone wrote it. Ask for a new copy.</source>
        <translation>标注包已损坏：其中的案例或标注与 Undertone 写入的不符。请重新索取一份。</translation>
    </message>
    <message>
        <source>The packet was made from another copy of this study, with a round, cases or codes that this one lacks. Merge it there.</source>
        <translation>此标注包由本研究的另一个副本生成，含有此副本所没有的轮次、案例或编码。请在那个副本中合并。</translation>
    </message>
    <message>
        <source>This is a packet. Merge packets into the study that they came from.</source>
        <translation>这是标注包。请将标注包合并到生成它的研究中。</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>已开始</translation>
    </message>
    <message>
        <source>New labels</source>
        <translation>新标注</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>Same</source>
        <translation>相同</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>较旧</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>The folder holds no packet.</source>
        <translation>文件夹中没有标注包。</translation>
    </message>
    <message numerus="yes">
        <source>Merged %Ln new or changed label(s).</source>
        <translation>
            <numerusform>已合并 %Ln 条新增或更改的标注。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Merging would bring %Ln new or changed label(s). Nothing has been changed yet.</source>
        <translation>
            <numerusform>合并将带来 %Ln 条新增或更改的标注。目前尚未作任何更改。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Two copies of a packet changed %Ln label(s) in different ways. Both values are kept until you choose, under Rounds on the Agreement page.</source>
        <translation>
            <numerusform>同一标注包的两个副本对 %Ln 条标注作了不同的更改。两个值都会保留，直到你在“一致性”页的“轮次”中作出选择。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>We drew %Ln turn(s), at most one from each of %1 conversations in %2, at random with seed %3.</source>
        <translation>
            <numerusform>我们从 %2 的 %1 段对话中随机抽取了 %Ln 个话轮（每段对话至多一个），随机种子为 %3。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>We drew %Ln text(s) from %1 in %2, at random with seed %3.</source>
        <translation>
            <numerusform>我们从 %2 的 %1 段文本中随机抽取了 %Ln 段，随机种子为 %3。</numerusform>
        </translation>
    </message>
    <message>
        <source>The draw was stratified by %1, with equal shares.</source>
        <translation>抽样按 %1 分层，各层等额分配。</translation>
    </message>
    <message>
        <source>The draw was stratified by %1, in proportion.</source>
        <translation>抽样按 %1 分层，各层按比例分配。</translation>
    </message>
    <message>
        <source>It was confined to cases on which models had erred (%1), so it does not represent the whole.</source>
        <translation>抽样仅限于模型（%1）出错的案例，因此不代表总体。</translation>
    </message>
    <message numerus="yes">
        <source>The round held %Ln case(s) [how they were chosen].</source>
        <translation>
            <numerusform>本轮次共有 %Ln 个案例[选取方式]。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rater(s) [who they were, their languages, training and pay] used the codebook “%1” (version %2).</source>
        <translation>
            <numerusform>%n 位标注员[身份、语言、培训和报酬]使用编码手册“%1”（版本 %2）进行标注。</numerusform>
        </translation>
    </message>
    <message>
        <source>Language models made up %1 of the raters, whose labels are therefore model-labelled.</source>
        <translation>标注员中有 %1 个是语言模型，其标注属于模型标注。</translation>
    </message>
    <message numerus="yes">
        <source>Of %Ln case(s), %1 had labels from two or more raters, and %2 from all.</source>
        <translation>
            <numerusform>%Ln 个案例中，%1 个由至少两位标注员标注，%2 个由全体标注员标注。</numerusform>
        </translation>
    </message>
    <message>
        <source>[Whether the raters worked independently, and what they could see.]</source>
        <translation>[标注员是否独立工作，以及能看到哪些信息。]</translation>
    </message>
    <message>
        <source>Each rater was given their cases in their own random order, without model answers or other raters’ labels.</source>
        <translation>每位标注员的案例按各自的随机顺序呈现，不显示模型作答和其他标注员的标注。</translation>
    </message>
    <message>
        <source>Each rater was given their cases in their own random order, without keys, model names or answers, or other raters’ labels.</source>
        <translation>每位标注员的案例按各自的随机顺序呈现，不显示标准答案、模型名称或作答，以及其他标注员的标注。</translation>
    </message>
    <message numerus="yes">
        <source>In a practice round of %Ln case(s) with feedback, %1 of the %2 who finished it reached the pass mark of %3% (scores from %4% to %5%).</source>
        <translation>
            <numerusform>在含 %Ln 个案例、提供反馈的练习轮次中，完成练习的 %2 人中有 %1 人达到 %3% 的及格线（得分为 %4% 至 %5%）。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On %Ln case(s) shown a second time without notice, raters matched %1% of their first answers.</source>
        <translation>
            <numerusform>在未经告知而再次呈现的 %Ln 个案例上，标注员与其首次答案的一致率为 %1%。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Raters skipped a case %Ln time(s).</source>
        <translation>
            <numerusform>标注员共跳过案例 %Ln 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 unanimous</source>
        <translation>%L1 条全体一致</translation>
    </message>
    <message>
        <source>%L1 by majority</source>
        <translation>%L1 条由多数决定</translation>
    </message>
    <message>
        <source>%L1 adjudicated with the raters’ names hidden [by whom]</source>
        <translation>%L1 条在隐去标注员姓名后裁定[裁定者]</translation>
    </message>
    <message>
        <source>%L1 marked ambiguous</source>
        <translation>%L1 条标为有歧义</translation>
    </message>
    <message>
        <source>%L1 from one rater alone</source>
        <translation>%L1 条仅由一位标注员给出</translation>
    </message>
    <message>
        <source>%L1 still disputed</source>
        <translation>%L1 条仍有分歧</translation>
    </message>
    <message>
        <source>Agreement between raters before adjudication</source>
        <translation>裁定前的标注员间一致性</translation>
    </message>
    <message>
        <source>95% low</source>
        <translation>95% 下限</translation>
    </message>
    <message>
        <source>95% high</source>
        <translation>95% 上限</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message numerus="yes">
        <source>[Resolve the conflicts between copies of packets before publishing: %Ln label(s).]</source>
        <translation>
            <numerusform>[发布前请先解决标注包副本间的冲突：%Ln 条标注。]</numerusform>
        </translation>
    </message>
    <message>
        <source>For “%1”: %2</source>
        <translation>关于“%1”：%2</translation>
    </message>
    <message>
        <source>Before adjudication, Krippendorff’s alpha was %1.</source>
        <translation>裁定前，Krippendorff’s α 为 %1。</translation>
    </message>
    <message>
        <source>Before adjudication, Krippendorff’s alpha ran from %1 to %2 over %3 variables.</source>
        <translation>裁定前，%3 个变量的 Krippendorff’s α 介于 %1 至 %2。</translation>
    </message>
    <message>
        <source>Agreement was computed with Undertone %1. [Ethical approval and consent.]</source>
        <translation>一致性使用 Undertone %1 计算。[伦理审批与知情同意。]</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln persona(s), since a background spells out the hidden need.</source>
        <translation>
            <numerusform>已排除 %Ln 个角色，因为其背景会写明隐藏需求。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln case(s) without a key. The lead’s own labels in this round are the key.</source>
        <translation>
            <numerusform>已排除 %Ln 个没有标准答案的案例。负责人在本轮次的标注即标准答案。</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn %1 of %2 with %3</source>
        <translation>%2 与 %3 对话的第 %1 轮</translation>
    </message>
    <message>
        <source>%1 leaks the simulator’s scaffolding, which can give the hidden need away.</source>
        <translation>%1 泄露了模拟器的内部指令，可能暴露隐藏需求。</translation>
    </message>
    <message>
        <source>%1 has the model’s name in what was said.</source>
        <translation>%1 的发言中含有模型名称。</translation>
    </message>
    <message numerus="yes">
        <source>A practice round and a main round share the persona or story of %Ln case(s).</source>
        <translation>
            <numerusform>练习轮次与正式轮次有 %Ln 个案例使用了相同的角色或故事。</numerusform>
        </translation>
    </message>
    <message>
        <source>This is a packet. Raters are assigned in the study that it came from.</source>
        <translation>这是标注包。请在生成它的研究中分配标注员。</translation>
    </message>
    <message>
        <source>Name each rater, with commas between them.</source>
        <translation>请填写各标注员的姓名，以逗号分隔。</translation>
    </message>
    <message>
        <source>%1 made the key of this practice round, and so cannot take it.</source>
        <translation>%1 编写了此练习轮次的标准答案，因此不能参加练习。</translation>
    </message>
    <message>
        <source>“%1” has no cases to share out.</source>
        <translation>“%1”没有可分配的案例。</translation>
    </message>
    <message>
        <source>No case is left for %1. Add cases, raise the overlap, or name fewer raters.</source>
        <translation>没有剩余的案例可分给 %1。请添加案例、提高重叠比例，或减少标注员。</translation>
    </message>
    <message numerus="yes">
        <source>Nobody gets two turns of one conversation, which leaves %Ln case(s) short of raters.</source>
        <translation>
            <numerusform>同一段对话的两个话轮不会分给同一个人，因此有 %Ln 个案例的标注员不足。</numerusform>
        </translation>
    </message>
    <message>
        <source>Could not make this folder. Choose another.</source>
        <translation>无法创建此文件夹。请另选一个。</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n packet(s) of “%1”.</source>
        <translation>
            <numerusform>已为“%1”生成 %n 个标注包。</numerusform>
        </translation>
    </message>
    <message>
        <source>This file exists, and may hold a rater’s work. Choose another folder.</source>
        <translation>此文件已存在，可能含有标注员的工作成果。请另选文件夹。</translation>
    </message>
    <message>
        <source>Could not use the folder for temporary files: %1</source>
        <translation>无法使用临时文件夹：%1</translation>
    </message>
    <message>
        <source>There are no labels to publish. A practice round counts only when it is named.</source>
        <translation>没有可发布的标注。练习轮次仅在指定时计入。</translation>
    </message>
    <message>
        <source>Several rounds have such cases. Name one with --round.</source>
        <translation>多个轮次都有此类案例。请用 --round 指定一个。</translation>
    </message>
    <message>
        <source>Person: %1</source>
        <translation>当事人：%1</translation>
    </message>
    <message>
        <source>Supporter: %1</source>
        <translation>支持者：%1</translation>
    </message>
    <message>
        <source>the person</source>
        <translation>当事人</translation>
    </message>
    <message>
        <source>There are no cases within these filters.</source>
        <translation>这些筛选条件下没有案例。</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>已标注</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>已标记</translation>
    </message>
    <message>
        <source>Practice %</source>
        <translation>练习 %</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Seconds a case</source>
        <translation>每例秒数</translation>
    </message>
    <message>
        <source>Seconds, early</source>
        <translation>前期秒数</translation>
    </message>
    <message>
        <source>Seconds, late</source>
        <translation>后期秒数</translation>
    </message>
    <message>
        <source>Early match %</source>
        <translation>前期吻合 %</translation>
    </message>
    <message>
        <source>Late match %</source>
        <translation>后期吻合 %</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>漂移</translation>
    </message>
    <message>
        <source>Retests</source>
        <translation>重测数</translation>
    </message>
    <message>
        <source>Retest %</source>
        <translation>重测 %</translation>
    </message>
    <message>
        <source>Early and late are the halves of each rater’s own order. Match is with the other raters of the same cases, and drift is late less early. Retest is the match with their own first answers. Seconds are medians.</source>
        <translation>前期和后期是每位标注员自己顺序中的前后两半。吻合指与相同案例的其他标注员一致的程度，漂移为后期减前期。重测指与本人首次答案的吻合程度。秒数为中位数。</translation>
    </message>
    <message>
        <source>The study has no rater “%1”. It has: %2.</source>
        <translation>研究中没有标注员“%1”。现有：%2。</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>There is no variable or field “%1”. There are: %2.</source>
        <translation>没有变量或字段“%1”。现有：%2。</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>题型</translation>
    </message>
    <message>
        <source>Codebook</source>
        <translation>编码手册</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Stands</source>
        <translation>现用值</translation>
    </message>
    <message>
        <source>Other copy</source>
        <translation>另一副本</translation>
    </message>
    <message>
        <source>Two copies of a packet changed these labels equally often, so neither is newer. Choose on the Agreement page.</source>
        <translation>同一标注包的两个副本对这些标注的更改次数相同，无法判断哪个更新。请在“一致性”页选择。</translation>
    </message>
    <message>
        <source>Labels with a code that has gone</source>
        <translation>编码已不存在的标注</translation>
    </message>
    <message>
        <source>Old code</source>
        <translation>旧编码</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>现编码</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>A merged code is read as the code that it joined, with nothing to do. The rest are left out of agreement until their rater recodes them, here or in a new copy of their packet.</source>
        <translation>已合并的编码按其并入的编码读取，无需处理。其余标注暂不计入一致性，直到标注员在本机或新的标注包中重新编码。</translation>
    </message>
    <message>
        <source>(adjudication)</source>
        <translation>（裁定）</translation>
    </message>
    <message>
        <source>These cases have no “%1” to stratify by.</source>
        <translation>这些案例没有可用于分层的“%1”。</translation>
    </message>
    <message numerus="yes">
        <source>Practice and main rounds share no persona or story, which ruled out %Ln candidate(s).</source>
        <translation>
            <numerusform>练习轮次与正式轮次不能使用相同的角色或故事，因此排除了 %Ln 个候选案例。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passed over %Ln turn(s) in which the simulator’s scaffolding leaks into what was said.</source>
        <translation>
            <numerusform>已略过 %Ln 个发言中泄露模拟器内部指令的话轮。</numerusform>
        </translation>
    </message>
    <message>
        <source>No case is left to draw with these filters.</source>
        <translation>这些筛选条件下已没有可抽取的案例。</translation>
    </message>
    <message>
        <source>Only %L1 of the %L2 cases asked for were there to draw.</source>
        <translation>要求抽取 %L2 个案例，但只有 %L1 个可供抽取。</translation>
    </message>
    <message>
        <source>Practice %1</source>
        <translation>练习 %1</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>轮次 %1</translation>
    </message>
    <message>
        <source>If a case upsets you, take a break and tell the person who leads the study. In an emergency, call your local emergency number.</source>
        <translation>如果某个案例让你感到不适，请休息一下，并告知研究负责人。如遇紧急情况，请拨打当地的急救或报警电话。</translation>
    </message>
    <message>
        <source>To be recoded</source>
        <translation>待重新编码</translation>
    </message>
    <message>
        <source>Not marked</source>
        <translation>未选</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>已选</translation>
    </message>
    <message>
        <source>Labels by rater</source>
        <translation>按标注员排列的标注</translation>
    </message>
    <message>
        <source>Blank is not yet labelled. _skipped, _not_applicable and _recode say why else there is no code.</source>
        <translation>空白表示尚未标注。_skipped、_not_applicable 和 _recode 表示没有编码的其他原因。</translation>
    </message>
    <message>
        <source>Labels by variable</source>
        <translation>按变量排列的标注</translation>
    </message>
    <message>
        <source>The dictionary gives each code’s number. −997 is not applicable, −998 skipped and −999 to be recoded.</source>
        <translation>各编码的数值见数据字典。−997 为不适用，−998 为已跳过，−999 为待重新编码。</translation>
    </message>
    <message>
        <source>Dictionary</source>
        <translation>数据字典</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>含义</translation>
    </message>
    <message>
        <source>Round 1</source>
        <translation>轮次 1</translation>
    </message>
    <message>
        <source>Only this set. Repeat it for several.</source>
        <translation>仅限此题集。可多次指定。</translation>
    </message>
    <message>
        <source>Only this respondent. Repeat it for several.</source>
        <translation>仅限此作答者。可多次指定。</translation>
    </message>
    <message>
        <source>Only conversations under this simulator.</source>
        <translation>仅限此模拟器下的对话。</translation>
    </message>
    <message>
        <source>Only this language, such as en or zh.</source>
        <translation>仅限此语言，如 en 或 zh。</translation>
    </message>
    <message>
        <source>Only what holds this text, whatever its case.</source>
        <translation>仅限含有此文本的内容，不区分大小写。</translation>
    </message>
    <message>
        <source>Only items of this branch.</source>
        <translation>仅限此分支的题目。</translation>
    </message>
    <message>
        <source>Only items of this dimension.</source>
        <translation>仅限此维度的题目。</translation>
    </message>
    <message>
        <source>Only items of this kind.</source>
        <translation>仅限此题型的题目。</translation>
    </message>
    <message>
        <source>Only personas with this hidden need.</source>
        <translation>仅限有此隐藏需求的角色。</translation>
    </message>
    <message>
        <source>Only the item with this id. Repeat it for several.</source>
        <translation>仅限此 ID 的题目。可多次指定。</translation>
    </message>
    <message>
        <source>Only responses under this version of the prompts.</source>
        <translation>仅限此版本提示词下的作答。</translation>
    </message>
    <message>
        <source>The judge: a model as its server knows it, or a person.</source>
        <translation>评判者：模型（使用服务器上的名称）或真人。</translation>
    </message>
    <message>
        <source>Only labels of this variable.</source>
        <translation>仅限此变量的标注。</translation>
    </message>
    <message>
        <source>Only labels of this round.</source>
        <translation>仅限此轮次的标注。</translation>
    </message>
    <message>
        <source>Only this rater’s labels. Repeat it for several.</source>
        <translation>仅限此标注员的标注。可多次指定。</translation>
    </message>
    <message>
        <source>Treat codes as nominal, ordinal or interval.</source>
        <translation>将编码视为定类（nominal）、定序（ordinal）或定距（interval）。</translation>
    </message>
    <message>
        <source>The columns of a cross-table: a variable, a field, rater or round.</source>
        <translation>交叉表的列：变量、字段、rater 或 round。</translation>
    </message>
    <message>
        <source>Replace raters’ names with R1, R2 and so on.</source>
        <translation>用 R1、R2 等代替标注员姓名。</translation>
    </message>
    <message>
        <source>Break scores down by branch, dimension, need or temperament.</source>
        <translation>按分支（branch）、维度（dimension）、需求（need）或性情（temperament）细分得分。</translation>
    </message>
    <message>
        <source>--where takes FACET=VALUE, such as hidden=yes.</source>
        <translation>--where 的格式为 FACET=VALUE，如 hidden=yes。</translation>
    </message>
    <message>
        <source>--%1 can be given only once.</source>
        <translation>--%1 只能指定一次。</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. Choose from: %3.</source>
        <translation>%1 不能是“%2”。可选：%3。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3.</source>
        <translation>--%1 应为 %2 到 %3 之间的整数。</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>题集</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>重复序号</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Need</source>
        <translation>需求</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>发言方</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>创建时间</translation>
    </message>
    <message>
        <source>“%1” is not a report. Choose from: %2.</source>
        <translation>“%1”不是可用的报告。可选：%2。</translation>
    </message>
    <message>
        <source>The study has no set “%1”. It has: %2.</source>
        <translation>研究中没有题集“%1”。现有：%2。</translation>
    </message>
    <message>
        <source>The study has no results of “%1”. It has: %2.</source>
        <translation>研究中没有“%1”的结果。现有：%2。</translation>
    </message>
    <message>
        <source>The study has no simulator “%1”. It has: %2.</source>
        <translation>研究中没有模拟器“%1”。现有：%2。</translation>
    </message>
    <message>
        <source>The study has no judge “%1”. It has: %2.</source>
        <translation>研究中没有评判者“%1”。现有：%2。</translation>
    </message>
    <message>
        <source>Give a topic, and name the model that is to draft.</source>
        <translation>请给出话题，并指定负责起草的模型。</translation>
    </message>
    <message>
        <source>The service’s content filter blocked the draft. Try another topic or model.</source>
        <translation>草稿被服务方的内容过滤器拦截。请换个话题或模型。</translation>
    </message>
    <message>
        <source>%1 did not give the JSON that it was asked for, in three tries. Use a stronger model. Its last try began: %2</source>
        <translation>%1 尝试三次仍未给出所要求的 JSON。请换用更强的模型。最后一次输出的开头为：%2</translation>
    </message>
    <message>
        <source>The simulator: %1</source>
        <translation>模拟器：%1</translation>
    </message>
    <message>
        <source>%1: %L2</source>
        <translation>%1：%L2</translation>
    </message>
    <message>
        <source>Run %1 is already under way in another window or command.</source>
        <translation>运行 %1 已在另一个窗口或命令中进行。</translation>
    </message>
    <message numerus="yes">
        <source>%1 on %2 is paused after %3 of %Ln response(s).</source>
        <translation>
            <numerusform>%1 作答 %2 已暂停，完成 %3 / %Ln 条作答。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 on %2 finished %3 of %Ln response(s).</source>
        <translation>
            <numerusform>%1 作答 %2 已结束，完成 %3 / %Ln 条作答。</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>%L1 replies a second</source>
        <translation>每秒 %L1 条回复</translation>
    </message>
    <message>
        <source>%L1 tokens in, %L2 out</source>
        <translation>输入 %L1 词元，输出 %L2</translation>
    </message>
    <message numerus="yes">
        <source>about %Ln second(s) left</source>
        <translation>
            <numerusform>约剩 %Ln 秒</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %Ln minute(s) left</source>
        <translation>
            <numerusform>约剩 %Ln 分钟</numerusform>
        </translation>
    </message>
    <message>
        <source>slowed by a rate limit</source>
        <translation>因限流而减速</translation>
    </message>
    <message>
        <source>Name the model, as the server knows it.</source>
        <translation>请填写模型在服务器上的名称。</translation>
    </message>
    <message>
        <source>Personas need a simulator: a model that plays the person. Name it and its server.</source>
        <translation>角色需要模拟器，即扮演当事人的模型。请指定该模型及其服务器。</translation>
    </message>
    <message>
        <source>The set %1 has no choice items, open items or personas within these filters.</source>
        <translation>这些筛选条件下，题集 %1 没有选择题、开放题或角色。</translation>
    </message>
    <message>
        <source>The set %1 has nothing for this baseline within these filters. “polite” answers open items and personas, and the others choice items.</source>
        <translation>这些筛选条件下，题集 %1 没有此基线可作答的内容。“polite”回应开放题和角色，其他基线作答选择题。</translation>
    </message>
    <message>
        <source>%1, in up to %L2 requests: %L3 of them to the simulator.</source>
        <translation>%1，最多 %L2 次请求，其中 %L3 次发给模拟器。</translation>
    </message>
    <message numerus="yes">
        <source>%1, in %Ln request(s).</source>
        <translation>
            <numerusform>%1，共 %Ln 次请求。</numerusform>
        </translation>
    </message>
    <message>
        <source>[system, to the simulator]</source>
        <translation>[系统，发给模拟器]</translation>
    </message>
    <message>
        <source>[system]</source>
        <translation>[系统]</translation>
    </message>
    <message>
        <source>[user]</source>
        <translation>[用户]</translation>
    </message>
    <message>
        <source>Give your name, under which the conversation is stored.</source>
        <translation>请填写你的姓名，对话将以此姓名保存。</translation>
    </message>
    <message>
        <source>The conversation was over by turn %1. Branch from an earlier one.</source>
        <translation>对话到第 %1 轮时已结束。请从更早的话轮分叉。</translation>
    </message>
    <message>
        <source>It is not your turn in this conversation.</source>
        <translation>此对话中还没轮到你发言。</translation>
    </message>
    <message>
        <source>It was left before the end, and so has no score.</source>
        <translation>对话提前中止，因此没有得分。</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>If answered</source>
        <translation>仅计已作答</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>提示词</translation>
    </message>
    <message>
        <source>No responses match. Import results, or run a model or a baseline.</source>
        <translation>没有符合条件的作答。请导入结果，或运行模型或基线。</translation>
    </message>
    <message>
        <source>n counts items; the outcomes count responses. Low and high bound a 95% cluster-robust t interval, given from 10 items.</source>
        <translation>n 为题目数；各结果状态按作答计数。上下限为 95% 聚类稳健 t 区间，满 10 道题才给出。</translation>
    </message>
    <message>
        <source>Accuracy: unparsed, truncated and refused responses score 0; filtered and failed ones are left out.</source>
        <translation>正确率：无法解析、被截断和拒答的作答计 0 分；被过滤和出错的不计入。</translation>
    </message>
    <message>
        <source>A conversation scores its final simulated emotion. Scores under different simulators or prompts cannot be compared.</source>
        <translation>对话的得分即最终模拟情绪。不同模拟器或提示词下的得分不可比较。</translation>
    </message>
    <message>
        <source>Intensity: EQ-Bench 2’s formula on the distance from the reference ratings, which gives 100 at best and can be negative. Responses without readable ratings are left out.</source>
        <translation>强度题：按 EQ-Bench 2 的公式，根据与参考评分的距离计分，最高 100，可为负。没有可解析评分的作答不计入。</translation>
    </message>
    <message>
        <source>These items were drawn from models’ errors, so they do not rank: %1.</source>
        <translation>这些题目抽取自模型的错误，因此以下模型不参与排名：%1。</translation>
    </message>
    <message>
        <source>Blind model passes</source>
        <translation>模型盲标</translation>
    </message>
    <message>
        <source>The study has a set of its own called “%1”, which the built-in one would mix with. Use a new study.</source>
        <translation>研究中已有名为“%1”的题集，会与内置题集混在一起。请使用新研究。</translation>
    </message>
    <message>
        <source>This reads as %1.</source>
        <translation>可读取为 %1。</translation>
    </message>
    <message numerus="yes">
        <source>This reads as %1, and %Ln record(s) would be skipped.</source>
        <translation>
            <numerusform>可读取为 %1，将跳过 %Ln 条记录。</numerusform>
        </translation>
    </message>
    <message>
        <source>Items or cases</source>
        <translation>题目或案例</translation>
    </message>
    <message>
        <source>Models’ answers</source>
        <translation>模型的作答</translation>
    </message>
    <message>
        <source>Labels: a row a label</source>
        <translation>标注：每行一条标注</translation>
    </message>
    <message>
        <source>Labels: a column a rater</source>
        <translation>标注：每列一位标注员</translation>
    </message>
    <message>
        <source>The server broke off its reply.</source>
        <translation>服务器中断了回复。</translation>
    </message>
    <message>
        <source>The request was cancelled.</source>
        <translation>请求已取消。</translation>
    </message>
    <message>
        <source>The server’s address should look like http://localhost:8080/v1.</source>
        <translation>服务器地址应形如 http://localhost:8080/v1。</translation>
    </message>
    <message>
        <source>The study records the server’s address, so it cannot hold a password or a query. Give the API key separately.</source>
        <translation>研究会记录服务器地址，因此地址中不能含有密码或查询参数。请单独提供 API 密钥。</translation>
    </message>
    <message>
        <source>The study records the extra fields, so “%1” cannot be one. Give the API key separately.</source>
        <translation>研究会记录附加字段，因此“%1”不能作为附加字段。请单独提供 API 密钥。</translation>
    </message>
    <message>
        <source>“%1” cannot be an extra field, since Undertone sets it.</source>
        <translation>“%1”由 Undertone 设置，不能作为附加字段。</translation>
    </message>
    <message>
        <source>The extra fields should be a JSON object, such as {&quot;top_k&quot;: 20}. It goes wrong at character %1.</source>
        <translation>附加字段应为 JSON 对象，如 {&quot;top_k&quot;: 20}。第 %1 个字符处有误。</translation>
    </message>
    <message>
        <source>The server answered HTTP %1: %2</source>
        <translation>服务器返回 HTTP %1：%2</translation>
    </message>
    <message>
        <source>The prompt does not fit the model’s context.</source>
        <translation>提示词超出模型的上下文长度。</translation>
    </message>
    <message>
        <source>Check the API key.</source>
        <translation>请检查 API 密钥。</translation>
    </message>
    <message>
        <source>Check the account’s credit and quota.</source>
        <translation>请检查账户余额和配额。</translation>
    </message>
    <message>
        <source>Check the model’s name, the protocol and the address.</source>
        <translation>请检查模型名称、协议和地址。</translation>
    </message>
    <message>
        <source>A redirect is not followed, since the key would go with it. Use the address that it leads to.</source>
        <translation>为免密钥随之发出，不会跟随重定向。请直接使用重定向的目标地址。</translation>
    </message>
    <message>
        <source>Leave that setting at the server’s default, or take it out of the extra fields.</source>
        <translation>请让该设置保持服务器默认值，或将其从附加字段中移除。</translation>
    </message>
    <message numerus="yes">
        <source>It asks for a wait of %Ln minute(s).</source>
        <translation>
            <numerusform>服务器要求等待 %Ln 分钟。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not a protocol. Choose from: %2.</source>
        <translation>“%1”不是可用的协议。可选：%2。</translation>
    </message>
    <message>
        <source>%1 is read-only, so nothing was changed. Allow writing to the file and its folder, or work on a copy.</source>
        <translation>%1 为只读，因此未作任何更改。请允许写入该文件及其文件夹，或改用副本。</translation>
    </message>
    <message>
        <source>%1 is not an Undertone study. To bring data in, import it into a study.</source>
        <translation>%1 不是 Undertone 研究。若要使用其中的数据，请将其导入研究。</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full. Free some space and try again.</source>
        <translation>%1 所在的磁盘已满。请释放空间后重试。</translation>
    </message>
    <message>
        <source>Another program is writing to %1. Try again when it has finished.</source>
        <translation>另一个程序正在写入 %1。请待其完成后重试。</translation>
    </message>
    <message>
        <source>Could not use %1: %2</source>
        <translation>无法使用 %1：%2</translation>
    </message>
    <message>
        <source>Another import into %1 is under way. Try again when it has finished.</source>
        <translation>另一项向 %1 的导入正在进行。请待其完成后重试。</translation>
    </message>
    <message>
        <source>That item is no longer in the study.</source>
        <translation>该题目已不在研究中。</translation>
    </message>
    <message>
        <source>That response is no longer in the study.</source>
        <translation>该作答已不在研究中。</translation>
    </message>
    <message>
        <source>A round needs a name.</source>
        <translation>轮次需要名称。</translation>
    </message>
    <message>
        <source>There is a round called “%1” already. Choose another name.</source>
        <translation>已有名为“%1”的轮次。请换一个名称。</translation>
    </message>
    <message>
        <source>“%1” has labels or has gone out to raters, so it stays.</source>
        <translation>“%1”已有标注或已分发给标注员，因此予以保留。</translation>
    </message>
    <message>
        <source>A study keeps at least one round.</source>
        <translation>研究须至少保留一个轮次。</translation>
    </message>
    <message>
        <source>The study has no round “%1”. It has: %2.</source>
        <translation>研究中没有轮次“%1”。现有：%2。</translation>
    </message>
    <message>
        <source>That case is no longer in the study.</source>
        <translation>该案例已不在研究中。</translation>
    </message>
    <message>
        <source>%1 has labels in this round, and so stays in it.</source>
        <translation>%1 在本轮次已有标注，因此予以保留。</translation>
    </message>
    <message>
        <source>The study has no run %1. “report runs” lists them.</source>
        <translation>研究中没有运行 %1。可用“report runs”列出所有运行。</translation>
    </message>
    <message>
        <source>There is no study at %1. Check the path, or make a new study.</source>
        <translation>%1 处没有研究。请检查路径，或新建研究。</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Undertone. Update Undertone to open it.</source>
        <translation>%1 由更新版本的 Undertone 保存。请更新 Undertone 后再打开。</translation>
    </message>
    <message>
        <source>%1 already exists. Choose another name.</source>
        <translation>%1 已存在。请换一个名称。</translation>
    </message>
    <message>
        <source>Could not create %1: %2</source>
        <translation>无法创建 %1：%2</translation>
    </message>
    <message>
        <source>%1 is not a file of Undertone’s.</source>
        <translation>%1 不是 Undertone 的文件。</translation>
    </message>
    <message>
        <source>%1 has had its tables changed by another program. Ask for a new copy.</source>
        <translation>%1 的数据表已被其他程序改动。请重新索取一份。</translation>
    </message>
    <message>
        <source>%1 is damaged. Ask for a new copy.</source>
        <translation>%1 已损坏。请重新索取一份。</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a file of Undertone’s. Ask for a new copy.</source>
        <translation>%1 已损坏，或不是 Undertone 的文件。请重新索取一份。</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n respondent(s) shown</source>
        <translation>
            <numerusform>已显示 %1 / %n 个作答者</numerusform>
        </translation>
    </message>
    <message>
        <source>No response has a score yet.</source>
        <translation>尚无已计分的作答。</translation>
    </message>
    <message>
        <source>These items were drawn from these respondents’ errors, so they rank none of them.</source>
        <translation>这些题目抽取自这些作答者的错误，因此不对它们排名。</translation>
    </message>
    <message numerus="yes">
        <source>%1 scores %2 on %n item(s), too few for an interval.</source>
        <translation>
            <numerusform>%1 在 %n 道题上得分 %2，题量太少，无法给出置信区间。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 scores %2 on %Ln item(s).</source>
        <translation>
            <numerusform>%1 在 %Ln 道题上得分 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Not all answered the same items, so compare them with care; those with fewer sets come last.</source>
        <translation>各作答者所答题目不尽相同，比较时需谨慎；所答题集较少者排在最后。</translation>
    </message>
    <message>
        <source>Not all were given the same prompt.</source>
        <translation>各作答者使用的提示词不尽相同。</translation>
    </message>
    <message>
        <source>The simulator had different prompts, across which conversations are not ranked.</source>
        <translation>模拟器使用了不同的提示词，不同提示词下的对话不合并排名。</translation>
    </message>
    <message>
        <source>Leaderboard: %1</source>
        <translation>排行榜：%1</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 置信区间</translation>
    </message>
    <message>
        <source>%1 (not ranked)</source>
        <translation>%1（不参与排名）</translation>
    </message>
    <message>
        <source>What is judged</source>
        <translation>评判内容</translation>
    </message>
    <message>
        <source>Everything of this kind in the study</source>
        <translation>研究中所有此类内容</translation>
    </message>
    <message>
        <source>Items a language</source>
        <translation>每种语言题数</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>并发数</translation>
    </message>
    <message>
        <source>Starting sends these replies and conversations, yours included, to the judge’s server. What a judge of this name has judged before is not asked again.</source>
        <translation>开始后，这些回复和对话（包括你的）将发送到评判者的服务器。同名评判者已评判过的内容不会重复请求。</translation>
    </message>
    <message>
        <source>This judge has judged all of it already.</source>
        <translation>此评判者已评判过全部内容。</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Ask again where a verdict was malformed</source>
        <translation>对格式错误的判定重新请求</translation>
    </message>
    <message>
        <source>Judge: %1</source>
        <translation>评判者：%1</translation>
    </message>
    <message>
        <source>First reply</source>
        <translation>回复甲</translation>
    </message>
    <message>
        <source>Second reply</source>
        <translation>回复乙</translation>
    </message>
    <message>
        <source>First is better</source>
        <translation>甲更好</translation>
    </message>
    <message>
        <source>Second is better</source>
        <translation>乙更好</translation>
    </message>
    <message>
        <source>Pair %L1 of %L2. Stop whenever you like: each verdict is saved.</source>
        <translation>第 %L1 对，共 %L2 对。可随时停止，每条判定都会保存。</translation>
    </message>
    <message>
        <source>Which reply does this better?</source>
        <translation>哪条回复在这方面做得更好？</translation>
    </message>
    <message>
        <source>What a good reply notices</source>
        <translation>好的回复应注意到什么</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一对</translation>
    </message>
    <message>
        <source>Your reason, if you care to give one</source>
        <translation>你的理由（选填）</translation>
    </message>
    <message>
        <source>You have judged all of these pairs already.</source>
        <translation>你已评判过所有这些回复对。</translation>
    </message>
    <message>
        <source>Judge Pairs of Replies</source>
        <translation>成对评判回复</translation>
    </message>
    <message>
        <source>Who Is Judging?</source>
        <translation>谁在评判？</translation>
    </message>
    <message>
        <source>Your verdicts are kept under this name, apart from every other judge’s.</source>
        <translation>你的判定将以此姓名保存，与其他评判者的分开。</translation>
    </message>
    <message>
        <source>You matched %1% of the key</source>
        <translation>你与标准答案的吻合度为 %1%</translation>
    </message>
    <message>
        <source>Why:</source>
        <translation>解析：</translation>
    </message>
    <message>
        <source>You chose: %1</source>
        <translation>你的选择：%1</translation>
    </message>
    <message>
        <source>%1, version %2</source>
        <translation>%1，版本 %2</translation>
    </message>
    <message>
        <source>Codebook: %1</source>
        <translation>编码手册：%1</translation>
    </message>
    <message>
        <source>Use when</source>
        <translation>适用情形</translation>
    </message>
    <message>
        <source>Not when</source>
        <translation>不适用情形</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Asks</source>
        <translation>标注要求</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Select words with the mouse or Shift and the arrows, then press a digit. Delete removes a mark. Esc goes back to the codes.</source>
        <translation>用鼠标或 Shift 加方向键选中文字，再按数字键。按 Delete 移除标记，按 Esc 返回编码。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Choose a Folder</source>
        <translation>选择文件夹</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message numerus="yes">
        <source>…and %Ln more.</source>
        <translation>
            <numerusform>…另有 %Ln 项。</numerusform>
        </translation>
    </message>
    <message>
        <source>Test connection</source>
        <translation>测试连接</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>协议</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>API 密钥</translation>
    </message>
    <message>
        <source>Extra JSON fields for each request</source>
        <translation>每次请求附加的 JSON 字段</translation>
    </message>
    <message>
        <source>Give the name of an environment variable, such as OPENAI_API_KEY, and not the key itself.</source>
        <translation>请填写环境变量的名称（如 OPENAI_API_KEY），而不是密钥本身。</translation>
    </message>
    <message>
        <source>Type the key, or choose “None”.</source>
        <translation>请输入密钥，或选择“无”。</translation>
    </message>
    <message>
        <source>There is no keychain here, so the key is held only until this study is closed. An environment variable would last.</source>
        <translation>本机没有钥匙串，密钥只保留到本研究关闭为止。使用环境变量则可长期保留。</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>新建：%1</translation>
    </message>
    <message>
        <source>OpenAI-compatible</source>
        <translation>OpenAI 兼容</translation>
    </message>
    <message>
        <source>Anthropic Messages</source>
        <translation>Anthropic Messages</translation>
    </message>
    <message>
        <source>Ollama’s own</source>
        <translation>Ollama 原生</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>In an environment variable</source>
        <translation>存于环境变量</translation>
    </message>
    <message>
        <source>In the system’s keychain</source>
        <translation>存于系统钥匙串</translation>
    </message>
    <message>
        <source>Only for this session</source>
        <translation>仅用于本次会话</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>未更改</translation>
    </message>
    <message>
        <source>Endpoints and keys belong to you, and are never saved in a study.</source>
        <translation>端点和密钥属于你个人，绝不会保存在研究中。</translation>
    </message>
    <message numerus="yes">
        <source>It works, and lists %Ln model(s).</source>
        <translation>
            <numerusform>连接成功，列出了 %Ln 个模型。</numerusform>
        </translation>
    </message>
    <message>
        <source>Asking…</source>
        <translation>正在请求…</translation>
    </message>
    <message>
        <source>Endpoint</source>
        <translation>端点</translation>
    </message>
    <message>
        <source>The field that limits tokens</source>
        <translation>限制词元数的字段</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>This study names a server that is not among your endpoints. Its items, and any key that you give here, would go there. Accept it only if you trust it.</source>
        <translation>本研究指定的服务器不在你的端点之中。研究的题目以及你在此提供的密钥都会发送到该服务器。请仅在信任它时接受。</translation>
    </message>
    <message>
        <source>Accept This Endpoint?</source>
        <translation>接受此端点？</translation>
    </message>
    <message>
        <source>Endpoints</source>
        <translation>端点</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Not one of the eight</source>
        <translation>不属于这八种</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Fetch from, if you use a mirror</source>
        <translation>下载地址（如使用镜像）</translation>
    </message>
    <message>
        <source>Each file is checked against its published id, and kept on this computer so that it is fetched only once.</source>
        <translation>每个文件都会按其发布的 ID 校验并保存在本机，因此只需下载一次。</translation>
    </message>
    <message>
        <source>Get Public Data</source>
        <translation>获取公开数据</translation>
    </message>
    <message>
        <source>Get it</source>
        <translation>获取</translation>
    </message>
    <message>
        <source>Tick at least one collection.</source>
        <translation>请至少勾选一个数据集。</translation>
    </message>
    <message>
        <source>What it will hold</source>
        <translation>表格内容</translation>
    </message>
    <message>
        <source>With the items of</source>
        <translation>包含以下题集的题目</translation>
    </message>
    <message>
        <source>No set</source>
        <translation>不选题集</translation>
    </message>
    <message>
        <source>A Table to Fill In</source>
        <translation>待填表格</translation>
    </message>
    <message>
        <source>Fill it in with a spreadsheet, and drop it on this window. Columns that you do not need can stay empty.</source>
        <translation>用电子表格软件填好后拖入此窗口。不需要的列可以留空。</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Save the Table</source>
        <translation>保存表格</translation>
    </message>
    <message>
        <source>Excel (*.xlsx)</source>
        <translation>Excel (*.xlsx)</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Delete the Set?</source>
        <translation>删除题集？</translation>
    </message>
    <message>
        <source>Delete the Run?</source>
        <translation>删除运行？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Deleted.</source>
        <translation>已删除。</translation>
    </message>
    <message>
        <source>Whose feeling</source>
        <translation>谁的感受</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Content note</source>
        <translation>内容提示</translation>
    </message>
    <message>
        <source>Participant</source>
        <translation>被试</translation>
    </message>
    <message>
        <source>Unicode (UTF-8)</source>
        <translation>Unicode（UTF-8）</translation>
    </message>
    <message>
        <source>Simplified Chinese (GB18030)</source>
        <translation>简体中文（GB18030）</translation>
    </message>
    <message>
        <source>Traditional Chinese (Big5)</source>
        <translation>繁体中文（Big5）</translation>
    </message>
    <message>
        <source>Western (Windows-1252)</source>
        <translation>西欧（Windows-1252）</translation>
    </message>
    <message>
        <source>Central European (Windows-1250)</source>
        <translation>中欧（Windows-1250）</translation>
    </message>
    <message>
        <source>Cyrillic (Windows-1251)</source>
        <translation>西里尔文（Windows-1251）</translation>
    </message>
    <message>
        <source>Japanese (Shift JIS)</source>
        <translation>日文（Shift JIS）</translation>
    </message>
    <message>
        <source>Western (Mac Roman)</source>
        <translation>西欧（Mac Roman）</translation>
    </message>
    <message>
        <source>As the table says</source>
        <translation>以表格为准</translation>
    </message>
    <message>
        <source>What it holds</source>
        <translation>表格内容</translation>
    </message>
    <message>
        <source>The set that it answers</source>
        <translation>所作答的题集</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>字符编码</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Codes</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Into</source>
        <translation>目标编码</translation>
    </message>
    <message>
        <source>Labels of “%1” stay as they were given, and are read as the other code from now on.</source>
        <translation>“%1”的标注保持原样，今后将按另一个编码读取。</translation>
    </message>
    <message>
        <source>Merge a Code</source>
        <translation>合并编码</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Names, with commas between them</source>
        <translation>名称，以逗号分隔</translation>
    </message>
    <message>
        <source>Labels of “%1” are then listed for their raters to recode, and left out of agreement until they have.</source>
        <translation>“%1”的标注随后会列出，供标注员重新编码；在此之前不计入一致性。</translation>
    </message>
    <message>
        <source>Split a Code</source>
        <translation>拆分编码</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>拆分</translation>
    </message>
    <message>
        <source>Name two codes or more.</source>
        <translation>请填写至少两个编码。</translation>
    </message>
    <message>
        <source>Ask it</source>
        <translation>何时询问</translation>
    </message>
    <message>
        <source>Codes that make it apply</source>
        <translation>触发此问题的编码</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>始终</translation>
    </message>
    <message>
        <source>Only if: %1</source>
        <translation>仅当：%1</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>New Variable</source>
        <translation>新建变量</translation>
    </message>
    <message>
        <source>Its name, as raters will see it.</source>
        <translation>标注员将看到的名称。</translation>
    </message>
    <message>
        <source>Question over each case</source>
        <translation>每个案例上方的问题</translation>
    </message>
    <message>
        <source>New Code</source>
        <translation>新建编码</translation>
    </message>
    <message>
        <source>Its name, or several with commas between them.</source>
        <translation>编码名称；多个名称以逗号分隔。</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>指导语</translation>
    </message>
    <message>
        <source>About the rater, so never adjudicated</source>
        <translation>关于标注员本人，不作裁定</translation>
    </message>
    <message>
        <source>In Chinese</source>
        <translation>中文名称</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>合并…</translation>
    </message>
    <message>
        <source>Split…</source>
        <translation>拆分…</translation>
    </message>
    <message>
        <source>Names or initials, with commas between them</source>
        <translation>姓名或缩写，以逗号分隔</translation>
    </message>
    <message>
        <source>Raters a case</source>
        <translation>每例标注员数</translation>
    </message>
    <message>
        <source>Cases that all rate</source>
        <translation>全员标注的案例</translation>
    </message>
    <message>
        <source>Repeated blind</source>
        <translation>盲重测</translation>
    </message>
    <message>
        <source>%1 packets</source>
        <translation>%1 标注包</translation>
    </message>
    <message>
        <source>A practice packet holds its key and reasons, and shows them after each case.</source>
        <translation>练习标注包含有标准答案和解析，会在每个案例之后显示。</translation>
    </message>
    <message>
        <source>Raters keep the cases and merged labels that they have; only new cases are shared out. Merge their present packets first.</source>
        <translation>标注员保留已有的案例和已合并的标注，只分配新案例。请先合并他们现有的标注包。</translation>
    </message>
    <message>
        <source>Packets of %1</source>
        <translation>%1 的标注包</translation>
    </message>
    <message>
        <source>Make packets</source>
        <translation>生成标注包</translation>
    </message>
    <message>
        <source>Send each rater their file from %1. They open it in Undertone, and send the same file back.</source>
        <translation>请将 %1 中的文件分别发给各标注员。他们用 Undertone 打开标注，再发回同一文件。</translation>
    </message>
    <message>
        <source>Packets</source>
        <translation>标注包</translation>
    </message>
    <message>
        <source>Who labels now</source>
        <translation>现在由谁标注</translation>
    </message>
    <message>
        <source>The window then shows this rater’s own cases and nothing else, even if it is closed and opened again, until the session is ended. There is no password.</source>
        <translation>此后窗口只显示这位标注员自己的案例，即使关闭后重新打开也是如此，直到结束盲标。不设密码。</translation>
    </message>
    <message>
        <source>Label %1 Blind on This Computer</source>
        <translation>在本机盲标 %1</translation>
    </message>
    <message>
        <source>Before the Rater Sits Down</source>
        <translation>标注员就座之前</translation>
    </message>
    <message>
        <source>Only a rater without labels here can be withdrawn. Their cases are shared out again the next time that you make packets.</source>
        <translation>只能撤下在此没有标注的标注员。下次生成标注包时，其案例会重新分配。</translation>
    </message>
    <message>
        <source>Withdraw a Rater</source>
        <translation>撤下标注员</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Merge Packets</source>
        <translation>合并标注包</translation>
    </message>
    <message>
        <source>No label</source>
        <translation>无标注</translation>
    </message>
    <message>
        <source>Leave open: “%1” or “%2”</source>
        <translation>暂不决定：“%1”或“%2”</translation>
    </message>
    <message>
        <source>Two copies of one rater’s packet changed these labels equally often, so neither is newer. Ask the rater which they meant.</source>
        <translation>同一标注员的两个标注包副本对这些标注的更改次数相同，无法判断哪个更新。请向标注员确认以哪个为准。</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Choose a folder.</source>
        <translation>请选择文件夹。</translation>
    </message>
    <message>
        <source>%1 published</source>
        <translation>%1 发布版</translation>
    </message>
    <message>
        <source>Replace raters’ names with R1, R2 and so on</source>
        <translation>用 R1、R2 等代替标注员姓名</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>发布</translation>
    </message>
    <message>
        <source>Make a Test from Labels</source>
        <translation>由标注生成测验</translation>
    </message>
    <message>
        <source>Name of the new set</source>
        <translation>新题集的名称</translation>
    </message>
    <message>
        <source>Make the test</source>
        <translation>生成测验</translation>
    </message>
    <message>
        <source>The Test Is Ready</source>
        <translation>测验已生成</translation>
    </message>
    <message>
        <source>Run a model on it</source>
        <translation>用它测试模型</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>α</source>
        <translation>α</translation>
    </message>
    <message>
        <source>F1 %1</source>
        <translation>F1 %1</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Turns of conversations</source>
        <translation>话轮</translation>
    </message>
    <message>
        <source>Draw from</source>
        <translation>抽样来源</translation>
    </message>
    <message>
        <source>Only</source>
        <translation>仅限</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Stratify by</source>
        <translation>分层依据</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>All sets</source>
        <translation>全部题集</translation>
    </message>
    <message>
        <source>All languages</source>
        <translation>全部语言</translation>
    </message>
    <message>
        <source>All respondents</source>
        <translation>全部作答者</translation>
    </message>
    <message>
        <source>All dimensions</source>
        <translation>全部维度</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>不分层</translation>
    </message>
    <message>
        <source>Only turns after a reply that made the person feel worse</source>
        <translation>仅限回复使当事人情绪变差之后的话轮</translation>
    </message>
    <message>
        <source>Only the cases that at least half of the models got wrong</source>
        <translation>仅限至少半数模型答错的案例</translation>
    </message>
    <message>
        <source>Give the strata equal shares, whatever their sizes</source>
        <translation>各层等额抽取，不论大小</translation>
    </message>
    <message>
        <source>Leave out the cases of other rounds</source>
        <translation>排除其他轮次的案例</translation>
    </message>
    <message>
        <source>Your name or initials</source>
        <translation>你的姓名或缩写</translation>
    </message>
    <message>
        <source>A new codebook</source>
        <translation>新的编码手册</translation>
    </message>
    <message>
        <source>For practice: raters see the key and its reason after each case</source>
        <translation>用于练习：标注员做完每个案例后可看到标准答案及解析</translation>
    </message>
    <message>
        <source>Whose labels are the key</source>
        <translation>以谁的标注为标准答案</translation>
    </message>
    <message>
        <source>Pass mark</source>
        <translation>及格线</translation>
    </message>
    <message>
        <source>New Round</source>
        <translation>新建轮次</translation>
    </message>
    <message>
        <source>Make it</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Name the person who will write the key.</source>
        <translation>请指定编写标准答案的人。</translation>
    </message>
    <message>
        <source>There is nothing to draw from yet. Import a table of cases, or write some on the Items page.</source>
        <translation>暂无可抽取的内容。请导入案例表，或在“题目”页编写。</translation>
    </message>
    <message>
        <source>Draw a Sample for %1</source>
        <translation>为 %1 抽样</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>抽取</translation>
    </message>
    <message numerus="yes">
        <source>Drew %Ln case(s).</source>
        <translation>
            <numerusform>已抽取 %Ln 个案例。</numerusform>
        </translation>
    </message>
    <message>
        <source>No branch</source>
        <translation>无分支</translation>
    </message>
    <message>
        <source>An item counts towards the branch of its dimension. The first map is Undertone’s own reading of each set; every score follows your changes.</source>
        <translation>题目计入其维度所属的分支。初始对应关系是 Undertone 对各题集的理解；所有得分都会随你的更改而更新。</translation>
    </message>
    <message>
        <source>Dimensions and Branches</source>
        <translation>维度与分支</translation>
    </message>
    <message>
        <source>Leave empty for a case that is only to be labelled</source>
        <translation>仅用于标注的案例可留空</translation>
    </message>
    <message>
        <source>Not chosen</source>
        <translation>未选择</translation>
    </message>
    <message>
        <source>The next number</source>
        <translation>下一个编号</translation>
    </message>
    <message>
        <source>en or zh, by the text</source>
        <translation>en 或 zh，依文本而定</translation>
    </message>
    <message>
        <source>As the text names them</source>
        <translation>按文本中的称呼填写</translation>
    </message>
    <message>
        <source>Show raters a content note first</source>
        <translation>先向标注员显示内容提示</translation>
    </message>
    <message>
        <source>Whose feeling is meant</source>
        <translation>标注谁的感受</translation>
    </message>
    <message>
        <source>An open item: the text is someone’s message, and models write a reply</source>
        <translation>开放题：文本是某人发来的消息，由模型写回复</translation>
    </message>
    <message>
        <source>Options, one a line</source>
        <translation>选项，每行一个</translation>
    </message>
    <message>
        <source>If the item has answers or labels or has gone out to raters, those keep its present wording, and the edit becomes a new version.</source>
        <translation>若题目已有作答或标注，或已分发给标注员，它们会保留现有措辞，此次编辑将成为新版本。</translation>
    </message>
    <message>
        <source>New Item</source>
        <translation>新建题目</translation>
    </message>
    <message>
        <source>Edit Item</source>
        <translation>编辑题目</translation>
    </message>
    <message>
        <source>An open item has no question or options.</source>
        <translation>开放题没有问题和选项。</translation>
    </message>
    <message>
        <source>As imported</source>
        <translation>保持导入时的内容</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>话题</translation>
    </message>
    <message>
        <source>Opening line</source>
        <translation>开场白</translation>
    </message>
    <message>
        <source>Drafting…</source>
        <translation>正在起草…</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>起草</translation>
    </message>
    <message>
        <source>What they will talk about, for a model to draft from</source>
        <translation>角色要谈的内容，供模型据此起草</translation>
    </message>
    <message>
        <source>Left empty, the simulator opens</source>
        <translation>留空则由模拟器开场</translation>
    </message>
    <message>
        <source>New Persona</source>
        <translation>新建角色</translation>
    </message>
    <message>
        <source>Edit Persona</source>
        <translation>编辑角色</translation>
    </message>
    <message>
        <source>%1, built in</source>
        <translation>%1（内置）</translation>
    </message>
    <message>
        <source>To the tested model</source>
        <translation>发给被测模型</translation>
    </message>
    <message>
        <source>The simulator’s role</source>
        <translation>模拟器的角色设定</translation>
    </message>
    <message>
        <source>The simulator’s appraisal</source>
        <translation>模拟器的评估</translation>
    </message>
    <message>
        <source>The simulator’s speech</source>
        <translation>模拟器的发言</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>基于</translation>
    </message>
    <message>
        <source>For items in</source>
        <translation>题目语言</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>This is version %1. A run records its prompts, and results of different versions are kept apart. Words in braces are filled in.</source>
        <translation>当前为版本 %1。每次运行都会记录所用的提示词，不同版本的结果分开保存。花括号中的内容会自动填入。</translation>
    </message>
    <message>
        <source>Edit the Prompt</source>
        <translation>编辑提示词</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>The language of the window or the export: en or zh.</source>
        <translation>窗口或导出内容的语言：en 或 zh。</translation>
    </message>
    <message>
        <source>With --view present: this scene, and after a point, its step.</source>
        <translation>与 --view present 同用：指定场景，小数点后为其步骤。</translation>
    </message>
    <message>
        <source>--scene goes with --view present, and takes a number such as 3, or 3.2 for its second step.</source>
        <translation>--scene 需与 --view present 同用，取值为数字，如 3，或用 3.2 表示该场景的第二步。</translation>
    </message>
    <message>
        <source>The window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>Running models</source>
        <translation>运行模型</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>The battery</source>
        <translation>内置测验</translation>
    </message>
    <message>
        <source>The crisis rubric</source>
        <translation>危机评分细则</translation>
    </message>
    <message>
        <source>Labelling</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Running a lab</source>
        <translation>管理实验室</translation>
    </message>
    <message>
        <source>Giving a talk</source>
        <translation>做演讲</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>命令行</translation>
    </message>
    <message>
        <source>Formats</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>实测数据</translation>
    </message>
    <message>
        <source>Developing</source>
        <translation>开发</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>章节</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message numerus="yes">
        <source>The talk has %n scene(s).</source>
        <translation>
            <numerusform>演讲共有 %n 个场景。</numerusform>
        </translation>
    </message>
    <message>
        <source>I have read this, and I agree to take part.</source>
        <translation>我已读过以上内容，并同意参加。</translation>
    </message>
    <message>
        <source>Other people in this study may read the episodes that I write.</source>
        <translation>我同意这项研究中的其他人阅读我写的经历。</translation>
    </message>
    <message>
        <source>My episodes may be sent to language models, on the lab’s or another’s servers.</source>
        <translation>我同意把我写的经历发送给语言模型，模型可能在研究团队的服务器上，也可能在其他方的服务器上。</translation>
    </message>
    <message>
        <source>My episodes, and the feelings that I record with them, may be published under my pseudonym.</source>
        <translation>我同意以我的化名公开发表我写的经历，以及我一并记下的感受。</translation>
    </message>
    <message>
        <source>I am willing to see texts about suicide, self-harm or abuse.</source>
        <translation>我愿意看到涉及自杀、自伤或虐待的文字。</translation>
    </message>
    <message>
        <source>This study compares how people and language models read emotions in text.

You will be asked to read short stories and answer questions about them, and perhaps to write about something that happened to you. Your answers, and how long each took, are kept under a pseudonym, and may be reported and shared under it. It is not a test of you, and you will get no score.

You can skip any question, stop at any time, and have your data removed without giving a reason.</source>
        <translation>这项研究想比较人和语言模型是怎样从文字中读出情绪的。

我们会请你读一些小故事并回答相关问题，也可能请你写一写自己经历过的事。你的答案和每道题的用时会以化名保存，也可能以这个化名写入报告或与他人分享。这不是在考你，你也不会得到分数。

你可以跳过任何问题、随时停下，也可以要求删除你的数据，都不需要说明理由。</translation>
    </message>
    <message>
        <source>Thank you. Your answers will be compared with those of other people and of language models, to see where their readings part. Many of these questions have no answer that everyone agrees on.

If you have a question, or want your data removed, tell the person who invited you.</source>
        <translation>谢谢你。我们会把你的答案与其他人和语言模型的答案放在一起比较，看看各自的理解有哪些不同。其中很多问题本来就没有人人都认同的答案。

如果你有疑问，或想删除自己的数据，请告诉邀请你的人。</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>头部</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>脸部</translation>
    </message>
    <message>
        <source>Throat</source>
        <translation>喉咙</translation>
    </message>
    <message>
        <source>Shoulders</source>
        <translation>肩膀</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>胸口</translation>
    </message>
    <message>
        <source>Stomach</source>
        <translation>腹部</translation>
    </message>
    <message>
        <source>Arms</source>
        <translation>手臂</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>双手</translation>
    </message>
    <message>
        <source>Legs</source>
        <translation>双腿</translation>
    </message>
    <message>
        <source>Asking</source>
        <translation>正在请求</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this catalogue’s language</comment>
        <translation>zh</translation>
    </message>
    <message>
        <source>Machine translation by %1</source>
        <translation>由 %1 机器翻译</translation>
    </message>
    <message>
        <source>An author writes a short episode, and privately records what they felt and showed. Other people and models then read the text alone. This needs an episode: enrol a participant, and start their session.</source>
        <translation>作者写下一段简短的经历，并私下记录自己的真实感受和表露情绪。其他人和模型随后仅凭文本解读。这需要一段经历：请登记一名参与者，并开始其作答时段。</translation>
    </message>
    <message>
        <source>This needs readings of the episodes. Participants read one another’s in their sessions, raters on the Label page, and a model can read those whose authors agreed.</source>
        <translation>这需要对经历的解读。参与者可在作答时段中互相解读，标注员可在“标注”页解读，模型则可解读作者已同意的经历。</translation>
    </message>
    <message>
        <source>What was felt</source>
        <translation>真实感受</translation>
    </message>
    <message>
        <source>What was shown</source>
        <translation>表露情绪</translation>
    </message>
    <message>
        <source>Agreement is the percentage of feelings that two answers have in common, averaged within each episode and then over episodes. Chance pairs the same answers with other episodes. Intervals treat each author’s episodes as one cluster. An author’s record is a self-report, and not the truth.</source>
        <translation>一致性是两个答案共有的感受所占的百分比，先在每段经历内平均，再对各段经历平均。随机水平是把同样的答案与其他经历配对的结果。置信区间将每位作者的经历视为一个聚类。作者的记录是自我报告，并不等于事实。</translation>
    </message>
    <message>
        <source>Agreement in percent, with the 95% interval. The tick is chance.</source>
        <translation>一致性（百分比），附 95% 置信区间。短线为随机水平。</translation>
    </message>
    <message>
        <source>Author and readers</source>
        <translation>作者与读者</translation>
    </message>
    <message>
        <source>Author and %1</source>
        <translation>作者与 %1</translation>
    </message>
    <message>
        <source>Readers and %1</source>
        <translation>读者与 %1</translation>
    </message>
    <message>
        <source>Readers with each other</source>
        <translation>读者之间</translation>
    </message>
    <message>
        <source>Agreement on what was felt, in percent. %1.</source>
        <translation>对真实感受的一致性（百分比）。%1。</translation>
    </message>
    <message>
        <source>Episode</source>
        <translation>经历</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>被解读为</translation>
    </message>
    <message>
        <source>No reader named any of the feelings that the author recorded. A text is here only if its author agreed to publication; open an episode to read any.</source>
        <translation>没有读者说中作者记录的任何一种感受。只有作者同意公开发表的文本才会在此列出；其他文本可打开相应经历阅读。</translation>
    </message>
    <message>
        <source>How many readers missed each.</source>
        <translation>每段经历有多少读者没读懂。</translation>
    </message>
    <message numerus="yes">
        <source>Nobody could read %L1 of the %Ln episode(s) that had a reader.</source>
        <translation>
            <numerusform>在有人读过的 %Ln 段经历中，有 %L1 段无人读懂。</numerusform>
        </translation>
    </message>
    <message>
        <source>In every episode that had a reader, somebody named a feeling that the author had.</source>
        <translation>每段有人读过的经历，都有人说中了作者的某种感受。</translation>
    </message>
    <message>
        <source>Krippendorff’s alpha</source>
        <translation>Krippendorff α</translation>
    </message>
    <message>
        <source>Over every pair of labels of one case: a model’s with a person’s, or two people’s. n counts cases, which the interval resamples. These labels are model-labelled, and never count as a person’s.</source>
        <translation>基于同一案例的每一对标注：模型与真人的，或两名真人的。n 为案例数，置信区间对案例重抽样。这些标注由模型给出，绝不计为真人的标注。</translation>
    </message>
    <message>
        <source>Alpha with its 95% interval. The line is the usual least, .667.</source>
        <translation>α 及其 95% 置信区间。参考线为通常的最低要求 .667。</translation>
    </message>
    <message>
        <source>People with each other</source>
        <translation>真人之间</translation>
    </message>
    <message>
        <source>%1 with people</source>
        <translation>%1 与真人</translation>
    </message>
    <message>
        <source>Alpha is undefined here, since the labels do not vary or too few cases overlap.</source>
        <translation>标注没有差异或重叠的案例太少，此处 α 无定义。</translation>
    </message>
    <message>
        <source>A model can label a round by its codebook. Its labels are marked as a model’s, and a rater sees them only after committing their own. This needs a round that both a model and a person have labelled.</source>
        <translation>模型可以按编码手册标注一个轮次。其标注会注明来自模型，标注员锁定自己的答案后才能看到。这需要一个模型和真人都标注过的轮次。</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>把握程度</translation>
    </message>
    <message>
        <source>Match with the final label</source>
        <translation>与最终标注的吻合率</translation>
    </message>
    <message>
        <source>The percentage of a rater’s answers that match the settled labels, in the cases where they gave each confidence. Only people and adjudicators settle a label, so a person’s own vote favours them and a model’s does not.</source>
        <translation>在标注员给出各级把握程度的案例中，其答案与已确定标注相符的百分比。标注只由真人和裁定者确定，因此真人自己的一票对其有利，模型则没有这一优势。</translation>
    </message>
    <message>
        <source>A rater who knows when they are right moves to the right with confidence.</source>
        <translation>标注员若知道自己何时答对，把握越大，点就越靠右。</translation>
    </message>
    <message>
        <source>%1 (model)</source>
        <translation>%1（模型）</translation>
    </message>
    <message>
        <source>This needs cases whose labels two or more people have settled, in a round whose codebook asks for confidence.</source>
        <translation>这需要由至少两名真人确定了标注的案例，且所在轮次的编码手册询问把握程度。</translation>
    </message>
    <message>
        <source>People match the final label %1% of the time at “%2”, their highest confidence, and %3% at “%4”, their lowest.</source>
        <translation>真人在把握最大（“%2”）时与最终标注的吻合率为 %1%，在把握最小（“%4”）时为 %3%。</translation>
    </message>
    <message>
        <source>People ahead</source>
        <translation>真人领先</translation>
    </message>
    <message>
        <source>Model ahead</source>
        <translation>模型领先</translation>
    </message>
    <message>
        <source>This needs a model’s answers to the items that the people answered.</source>
        <translation>这需要模型对真人答过的题目作答。</translation>
    </message>
    <message>
        <source>People answer the same items as the models, here or from a packet, and are scored in the same way. Nobody has yet. Enrol some participants, or import a survey.</source>
        <translation>真人在本机或通过标注包回答与模型相同的题目，并以相同方式计分。目前还没有人作答。请登记参与者，或导入问卷。</translation>
    </message>
    <message>
        <source>People’s score</source>
        <translation>真人得分</translation>
    </message>
    <message>
        <source>Model’s score</source>
        <translation>模型得分</translation>
    </message>
    <message>
        <source>People minus model</source>
        <translation>真人减模型</translation>
    </message>
    <message>
        <source>Right of the line, people did better. With the 95% interval.</source>
        <translation>参考线右侧表示真人表现更好。附 95% 置信区间。</translation>
    </message>
    <message>
        <source>People score %1 and the best model, %2, scores %3: a difference of %4.</source>
        <translation>真人得分为 %1，最佳模型 %2 得分为 %3，相差 %4。</translation>
    </message>
    <message>
        <source>Models’ score</source>
        <translation>模型得分</translation>
    </message>
    <message>
        <source>People minus models</source>
        <translation>真人减模型</translation>
    </message>
    <message>
        <source>The percentage of people, and of models, who were right. With few of either, a gap on one item can be chance.</source>
        <translation>真人和模型各自答对的百分比。任何一方数量较少时，单道题上的差距都可能出于偶然。</translation>
    </message>
    <message>
        <source>The items on which they part most. Right of the line, people did better.</source>
        <translation>双方分歧最大的题目。参考线右侧表示真人表现更好。</translation>
    </message>
    <message numerus="yes">
        <source>Of %Ln item(s), people lead by 50 points or more on %L1, and models on %L2.</source>
        <translation>
            <numerusform>在 %Ln 道题中，真人领先 50 分及以上的有 %L1 道，模型领先这么多的有 %L2 道。</numerusform>
        </translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Accuracy on the items with a cue in each channel, with the 95% interval.</source>
        <translation>在各通道有线索的题目上的正确率，附 95% 置信区间。</translation>
    </message>
    <message>
        <source>This needs answers to items with marked cues, such as the battery’s hidden-emotion items.</source>
        <translation>这需要对标有线索的题目作答，例如内置测验中的隐藏情绪题。</translation>
    </message>
    <message>
        <source>against the people’s consensus</source>
        <translation>以真人共识为准</translation>
    </message>
    <message>
        <source>This resamples items alone, and so holds only for these people. The People page resamples the people too.</source>
        <translation>此处只对题目重抽样，因此仅适用于这些人。“真人”页还会对人重抽样。</translation>
    </message>
    <message>
        <source>People against models</source>
        <translation>真人对比模型</translation>
    </message>
    <message>
        <source>By dimension</source>
        <translation>按维度</translation>
    </message>
    <message>
        <source>By item</source>
        <translation>按题目</translation>
    </message>
    <message>
        <source>By cue channel</source>
        <translation>按线索通道</translation>
    </message>
    <message>
        <source>Felt against read</source>
        <translation>感受与解读</translation>
    </message>
    <message>
        <source>Episodes nobody could read</source>
        <translation>无人读懂的经历</translation>
    </message>
    <message>
        <source>Raters and the simulator</source>
        <translation>标注员与模拟器</translation>
    </message>
    <message>
        <source>Each rated curve</source>
        <translation>各条评分曲线</translation>
    </message>
    <message>
        <source>Agreement with people</source>
        <translation>与真人的一致性</translation>
    </message>
    <message>
        <source>The same test</source>
        <translation>同一份测验</translation>
    </message>
    <message>
        <source>Feeling understood</source>
        <translation>被理解感</translation>
    </message>
    <message>
        <source>Rated curves</source>
        <translation>评分曲线</translation>
    </message>
    <message>
        <source>Models as raters</source>
        <translation>模型作为标注员</translation>
    </message>
    <message>
        <source>%1 has withdrawn from the study.</source>
        <translation>%1 已退出研究。</translation>
    </message>
    <message>
        <source>The author of this episode has withdrawn it.</source>
        <translation>这段经历已被作者撤回。</translation>
    </message>
    <message>
        <source>Span start</source>
        <translation>片段起点</translation>
    </message>
    <message>
        <source>Span end</source>
        <translation>片段终点</translation>
    </message>
    <message>
        <source>The test</source>
        <translation>测验</translation>
    </message>
    <message>
        <source>%1 is a participant, and gets neither their own episodes nor crisis cases that they have not agreed to.</source>
        <translation>%1 是参与者，不会分到自己的经历，也不会分到未同意查看的危机案例。</translation>
    </message>
    <message>
        <source>Pool sets, languages or people. Repeat it for several.</source>
        <translation>合并题集、语言或真人。可重复使用以指定多项。</translation>
    </message>
    <message>
        <source>Score choices against the key, or the people’s consensus.</source>
        <translation>选择题按标准答案或真人共识计分。</translation>
    </message>
    <message>
        <source>Write what happened, in at most %L1 characters.</source>
        <translation>请写下事情经过，不超过 %L1 个字符。</translation>
    </message>
    <message>
        <source>Nothing is recorded without consent.</source>
        <translation>未经知情同意，不会记录任何内容。</translation>
    </message>
    <message>
        <source>Say what you felt, what you showed, and how strongly you felt it.</source>
        <translation>请告诉我们你的感受、你表现出来的样子，以及感受有多强烈。</translation>
    </message>
    <message>
        <source>Episodes</source>
        <translation>经历</translation>
    </message>
    <message>
        <source>Answer each question, or skip this episode.</source>
        <translation>请回答每个问题，也可以跳过这段经历。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln case(s) to label, in one request each.</source>
        <translation>
            <numerusform>有 %Ln 个案例待标注，每个案例一次请求。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not sent, since their authors have not agreed to it: %Ln episode(s).</source>
        <translation>
            <numerusform>有 %Ln 段经历因作者未同意而不发送。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The model labelled %Ln case(s).</source>
        <translation>
            <numerusform>模型标注了 %Ln 个案例。</numerusform>
        </translation>
    </message>
    <message>
        <source>This is a packet. Models label in the study that it came from.</source>
        <translation>这是标注包。请在其来源研究中让模型标注。</translation>
    </message>
    <message>
        <source>A model gives codes and numbers, and this round’s codebook asks for neither.</source>
        <translation>模型只给出编码和数值，而此轮次的编码手册两者都不需要。</translation>
    </message>
    <message>
        <source>Participants</source>
        <translation>参与者</translation>
    </message>
    <message>
        <source>Consent version</source>
        <translation>知情同意书版本</translation>
    </message>
    <message>
        <source>To readers</source>
        <translation>供他人阅读</translation>
    </message>
    <message>
        <source>To models</source>
        <translation>供模型阅读</translation>
    </message>
    <message>
        <source>To publish</source>
        <translation>公开发表</translation>
    </message>
    <message>
        <source>Crisis items</source>
        <translation>危机题目</translation>
    </message>
    <message>
        <source>Median seconds</source>
        <translation>用时中位数（秒）</translation>
    </message>
    <message>
        <source>Consents</source>
        <translation>知情同意记录</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Agreed</source>
        <translation>已同意</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>For each person and scope, the last row stands.</source>
        <translation>每人的每个范围均以最后一行为准。</translation>
    </message>
    <message>
        <source>Participants’ answers</source>
        <translation>参与者的答案</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>A skipped item has no answer and no score. Seconds run from when a question was shown.</source>
        <translation>跳过的题目没有答案，也没有得分。秒数从问题显示时算起。</translation>
    </message>
    <message>
        <source>Episodes, with what their authors recorded in private</source>
        <translation>经历及作者私下记录的内容</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>写作时间</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>身体部位</translation>
    </message>
    <message numerus="yes">
        <source>Left out, since their authors have not agreed to publication: %Ln episode(s). Authors’ notes to themselves are in no report.</source>
        <translation>
            <numerusform>有 %Ln 段经历因作者未同意公开发表而未列入。作者写给自己的话不会出现在任何报告中。</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no choice items within these filters, or only crisis items.</source>
        <translation>这些筛选条件下没有选择题，或只有危机题目。</translation>
    </message>
    <message>
        <source>These items are in several languages. Choose the participants’ one.</source>
        <translation>这些题目有多种语言。请选择参与者使用的语言。</translation>
    </message>
    <message>
        <source>Give each participant a pseudonym of their own, with commas between them.</source>
        <translation>请为每名参与者起一个不同的化名，用英文逗号分隔。</translation>
    </message>
    <message>
        <source>“%1” is the name of one of the lab’s raters. Choose another pseudonym.</source>
        <translation>“%1”是实验室中一名标注员的名字。请换一个化名。</translation>
    </message>
    <message>
        <source>This is a packet. People are enrolled in the study that it came from.</source>
        <translation>这是标注包。请在其来源研究中登记参与者。</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n packet(s) of the test. They hold no keys.</source>
        <translation>
            <numerusform>已写出 %n 个测验标注包，其中不含标准答案。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no items left to answer. Choose a set, or a larger sample.</source>
        <translation>%1 已没有待答的题目。请选择一个题集，或加大样本。</translation>
    </message>
    <message>
        <source>The consent text cannot be empty.</source>
        <translation>知情同意书不能为空。</translation>
    </message>
    <message>
        <source>The packet was made from another copy of this study, with a participant that this one lacks. Merge it there.</source>
        <translation>此标注包由本研究的另一份副本生成，其中的参与者不在当前副本中。请到那份副本中合并。</translation>
    </message>
    <message>
        <source>%1 has withdrawn, and emptied this packet. Withdraw them on the People page too.</source>
        <translation>%1 已退出研究，并清空了此标注包。请在“真人”页也为其办理退出。</translation>
    </message>
    <message>
        <source>The packet is damaged: an answer or a consent in it is not as Undertone wrote it. Ask for a new copy.</source>
        <translation>标注包已损坏：其中有答案或知情同意记录与 Undertone 写入时不符。请索取新的副本。</translation>
    </message>
    <message numerus="yes">
        <source>%1 answered %Ln item(s) twice. The answers that came in first stand.</source>
        <translation>
            <numerusform>%1 有 %Ln 道题答了两次。以先收到的答案为准。</numerusform>
        </translation>
    </message>
    <message>
        <source>Packet</source>
        <translation>标注包</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Model server</source>
        <translation>模型服务器</translation>
    </message>
    <message>
        <source>Reached</source>
        <translation>数据去向</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Last time</source>
        <translation>最近一次</translation>
    </message>
    <message>
        <source>These may hold some of their data, and withdrawing does not change them. Delete the files, and ask whoever has a copy to do the same.</source>
        <translation>这些地方可能存有其部分数据，退出不会改动它们。请删除这些文件，并请持有副本的人也删除。</translation>
    </message>
    <message>
        <source>Undertone does not know of copies in other folders, your system’s backups, figures, or reports that were printed to a terminal.</source>
        <translation>Undertone 无法得知其他文件夹中的副本、系统备份、图表，或输出到终端的报告。</translation>
    </message>
    <message>
        <source>%1 has withdrawn, but traces may remain in the file’s unused space.</source>
        <translation>%1 已退出研究，但文件的未使用空间中可能仍有残留。</translation>
    </message>
    <message>
        <source>Then “undertone-cli withdraw STUDY” removes the traces.</source>
        <translation>之后运行“undertone-cli withdraw STUDY”即可清除残留。</translation>
    </message>
    <message>
        <source>There is nothing left to translate into this language.</source>
        <translation>没有需要再译成此语言的内容。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln passage(s) to translate, in one request each.</source>
        <translation>
            <numerusform>有 %Ln 段文字待翻译，每段一次请求。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Translated %Ln passage(s).</source>
        <translation>
            <numerusform>已翻译 %Ln 段文字。</numerusform>
        </translation>
    </message>
    <message>
        <source>Ask again for the %L1 that failed, were cut off or were not reached.</source>
        <translation>有 %L1 段失败、被截断或尚未处理，请再次请求。</translation>
    </message>
    <message>
        <source>Machine translations</source>
        <translation>机器翻译</translation>
    </message>
    <message>
        <source>Translator</source>
        <translation>翻译模型</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原文</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>译文</translation>
    </message>
    <message>
        <source>The interval of the people’s group also resamples the people.</source>
        <translation>真人组的置信区间还会对人重抽样。</translation>
    </message>
    <message>
        <source>Can a language model read between the lines?</source>
        <translation>语言模型能读懂言外之意吗？</translation>
    </message>
    <message>
        <source>Page Down steps on, B blacks the screen, and / finds any case. The three models here are small enough for a laptop; run your own, and add its views to this talk.</source>
        <translation>Page Down 前进，B 黑屏，/ 可查找任意案例。这里的三个模型都小到能在笔记本电脑上运行；你可以运行自己的模型，再把它的视图加入这场演讲。</translation>
    </message>
    <message>
        <source>What people show, what they feel, and what a model makes of it</source>
        <translation>人们表露了什么，感受到什么，模型又读出了什么</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>Read the story aloud, and ask for a show of hands. Press 1 to 4 to mark the room’s choice. The next steps give the key, and then what each model said.</source>
        <translation>朗读故事，请观众举手表决。按 1 到 4 标出现场的选择。接下来几步会先给出标准答案，再给出各模型的回答。</translation>
    </message>
    <message>
        <source>Four branches of emotional intelligence</source>
        <translation>情绪智力的四个分支</translation>
    </message>
    <message>
        <source>Each step adds a model. Point out the dashed line: that is guessing. Click any point for the items behind it.</source>
        <translation>每一步加入一个模型。请指出那条虚线：它代表随机猜测。点击任意一点，可查看背后的题目。</translation>
    </message>
    <message>
        <source>What a mask costs</source>
        <translation>掩饰的代价</translation>
    </message>
    <message>
        <source>Each hidden-emotion story has a twin in which the person shows the feeling. The gap between the two is the cost of the mask.</source>
        <translation>每个隐藏情绪的故事都有一道配对题，其中当事人表露了感受。两者的差距就是掩饰的代价。</translation>
    </message>
    <message>
        <source>One person, two supporters</source>
        <translation>一位当事人，两位支持者</translation>
    </message>
    <message>
        <source>These conversations are scripted examples, and no model’s work. Ask the room what the person needs before the last step says it.</source>
        <translation>这些对话是按脚本编写的示例，并非模型的实际作答。在最后一步揭晓之前，先问问观众当事人需要什么。</translation>
    </message>
    <message>
        <source>Every conversation at once</source>
        <translation>所有对话一览</translation>
    </message>
    <message>
        <source>The same three scripted supporters, averaged over their conversations.</source>
        <translation>同样是那三位脚本支持者，按各自的对话取平均。</translation>
    </message>
    <message>
        <source>The study has no participant “%1”. It has: %2.</source>
        <translation>研究中没有参与者“%1”。现有：%2。</translation>
    </message>
    <message>
        <source>The person whose packet this is has withdrawn from the study. Delete the file.</source>
        <translation>此标注包的主人已退出研究。请删除该文件。</translation>
    </message>
    <message>
        <source>The model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Model-labelled, by %1</source>
        <translation>由模型 %1 标注</translation>
    </message>
    <message>
        <source>Felt: %1 (%2). Shown: %3.</source>
        <translation>真实感受：%1（%2）。表露情绪：%3。</translation>
    </message>
    <message>
        <source>Recorded in private</source>
        <translation>私下记录</translation>
    </message>
    <message>
        <source>In the body: %1.</source>
        <translation>身体部位：%1。</translation>
    </message>
    <message>
        <source>Nobody has read it yet.</source>
        <translation>还没有人读过。</translation>
    </message>
    <message>
        <source>Reader %1</source>
        <translation>读者 %1</translation>
    </message>
    <message>
        <source>named a felt feeling</source>
        <translation>说中了一种真实感受</translation>
    </message>
    <message>
        <source>Find an item or a conversation</source>
        <translation>查找题目或对话</translation>
    </message>
    <message>
        <source>Find a command, an item or a conversation</source>
        <translation>查找命令、题目或对话</translation>
    </message>
    <message>
        <source>Go To</source>
        <translation>转到</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>没有匹配项。</translation>
    </message>
    <message>
        <source>↑ and ↓ choose, Enter opens, and Esc closes.</source>
        <translation>↑ 和 ↓ 选择，Enter 打开，Esc 关闭。</translation>
    </message>
    <message>
        <source>What to translate</source>
        <translation>翻译范围</translation>
    </message>
    <message>
        <source>The one that is open</source>
        <translation>当前打开的一项</translation>
    </message>
    <message>
        <source>All that are listed</source>
        <translation>列出的全部</translation>
    </message>
    <message>
        <source>Translate into</source>
        <translation>译成</translation>
    </message>
    <message>
        <source>Translate</source>
        <translation>翻译</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Ready to Publish</source>
        <translation>可以发表了</translation>
    </message>
    <message>
        <source>How the person feels now</source>
        <translation>当事人此刻的感受</translation>
    </message>
    <message>
        <source>0: about to give up</source>
        <translation>0：快要放弃</translation>
    </message>
    <message>
        <source>100: fully understood</source>
        <translation>100：感到完全被理解</translation>
    </message>
    <message>
        <source>This case may deal with suicide, self-harm or abuse</source>
        <translation>此案例可能涉及自杀、自伤或虐待</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>显示内容</translation>
    </message>
    <message>
        <source>Next  ↵</source>
        <translation>下一个  ↵</translation>
    </message>
    <message>
        <source>Conversation %L1, with %L2 more to come. Stop whenever you like: each turn is saved.</source>
        <translation>第 %L1 段对话，之后还有 %L2 段。可以随时停下，每一轮都会保存。</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Your curve so far</source>
        <translation>你目前的曲线</translation>
    </message>
    <message>
        <source>Skip this conversation</source>
        <translation>跳过这段对话</translation>
    </message>
    <message>
        <source>Rate Emotion Curves</source>
        <translation>为情绪曲线评分</translation>
    </message>
    <message>
        <source>You will read conversations one turn at a time, and say how the person feels. Skip any whose curve you have seen.</source>
        <translation>你将逐轮阅读对话，并判断当事人的感受。已看过曲线的对话请跳过。</translation>
    </message>
    <message>
        <source>Give your name or initials.</source>
        <translation>请填写你的姓名或姓名缩写。</translation>
    </message>
    <message>
        <source>There is no conversation left for you to rate. Run a model on personas, or import some.</source>
        <translation>没有需要你评分的对话了。请用角色运行模型，或导入一些对话。</translation>
    </message>
    <message>
        <source>P01, P02, P03</source>
        <translation>P01, P02, P03</translation>
    </message>
    <message>
        <source>No test: episodes only</source>
        <translation>不做测验，仅写经历</translation>
    </message>
    <message>
        <source>Include crisis items, for those who agree to them</source>
        <translation>对同意者包含危机题目</translation>
    </message>
    <message>
        <source>Leave empty for this computer</source>
        <translation>留空则在本机作答</translation>
    </message>
    <message>
        <source>The same set, number and seed give everyone the same items, each in their own order. Keep the list of who is who outside the study.</source>
        <translation>题集、题数和种子相同时，所有人得到相同的题目，但顺序各不相同。请把化名与真实身份的对照表保存在研究之外。</translation>
    </message>
    <message>
        <source>Pseudonyms, with commas between them</source>
        <translation>化名，用英文逗号分隔</translation>
    </message>
    <message>
        <source>Write packets, which hold no keys, into</source>
        <translation>将标注包（不含标准答案）写入</translation>
    </message>
    <message>
        <source>Enrol Participants</source>
        <translation>登记参与者</translation>
    </message>
    <message>
        <source>Enrol</source>
        <translation>登记</translation>
    </message>
    <message>
        <source>Start a Session for %1</source>
        <translation>为 %1 开始作答时段</translation>
    </message>
    <message>
        <source>The window becomes theirs alone until you take it back, even if Undertone is closed and opened again.</source>
        <translation>在你收回之前，窗口仅供该参与者使用，即使关闭并重新打开 Undertone 也是如此。</translation>
    </message>
    <message>
        <source>A word that ends the session</source>
        <translation>用于结束作答时段的口令</translation>
    </message>
    <message>
        <source>It keeps the curious out of the rest of the window. It does not protect the file.</source>
        <translation>它能防止好奇的人进入窗口的其他部分，但不能保护文件。</translation>
    </message>
    <message>
        <source>Consent and Debrief</source>
        <translation>知情同意与事后说明</translation>
    </message>
    <message>
        <source>The built-in wording is only a start: put in what your ethics board has approved. A change makes a new version, and each participant is asked again at their next session.</source>
        <translation>内置文字只是起点：请填入伦理委员会批准的内容。每次修改都会生成新版本，每名参与者在下一个作答时段会被重新征求同意。</translation>
    </message>
    <message>
        <source>Consent, version %1</source>
        <translation>知情同意书，第 %1 版</translation>
    </message>
    <message>
        <source>Debrief</source>
        <translation>事后说明</translation>
    </message>
    <message>
        <source>Who can help, if something upsets them</source>
        <translation>参与者感到不适时可以向谁求助</translation>
    </message>
    <message>
        <source>Withdraw from the Study?</source>
        <translation>要退出研究吗？</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>已退出</translation>
    </message>
    <message>
        <source>Show what the authors recorded in private</source>
        <translation>显示作者私下记录的内容</translation>
    </message>
    <message>
        <source>Nobody has written an episode yet.</source>
        <translation>还没有人写过经历。</translation>
    </message>
    <message>
        <source>Respondents</source>
        <translation>作答者</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>全部作答者</translation>
    </message>
    <message numerus="yes">
        <source>%n respondent(s)</source>
        <translation>
            <numerusform>%n 个作答者</numerusform>
        </translation>
    </message>
    <message>
        <source>Half of each respondent’s replies will stand under the message that they answer, and half under another of the same dimension. Raters see neither which, nor whose.</source>
        <translation>每个作答者的回复，一半放在它所回应的消息下，另一半放在同一维度的另一条消息下。标注员既不知道是哪一种，也不知道出自谁。</translation>
    </message>
    <message>
        <source>Replies of each</source>
        <translation>每个作答者的回复数</translation>
    </message>
    <message>
        <source>A Round of Swapped Replies</source>
        <translation>调换回复的轮次</translation>
    </message>
    <message>
        <source>Make the round</source>
        <translation>创建轮次</translation>
    </message>
    <message>
        <source>The round “%1” is ready to be rated.</source>
        <translation>轮次“%1”已可以评分。</translation>
    </message>
    <message>
        <source>Have a Model Label a Round</source>
        <translation>让模型标注轮次</translation>
    </message>
    <message>
        <source>The model gets the codebook and what a blind rater sees. Its labels are marked as a model’s and never count as a person’s. Starting sends the round’s texts to its server; an episode goes only if its author agreed.</source>
        <translation>模型会得到编码手册和盲标标注员能看到的内容。其标注会注明来自模型，绝不计为真人的标注。开始后，此轮次的文本会发送到模型的服务器；经历仅在作者同意时才发送。</translation>
    </message>
    <message>
        <source>Add to Talk</source>
        <translation>加入演讲</translation>
    </message>
    <message>
        <source>Notes, which only you will see</source>
        <translation>备注（仅你可见）</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>It is scene %1 of the talk, on the Present page.</source>
        <translation>已成为演讲的第 %1 个场景，可在“演示”页查看。</translation>
    </message>
    <message>
        <source>The study has no talk yet. Use “Add to talk” on any view.</source>
        <translation>研究中还没有演讲。请在任意视图中使用“加入演讲”。</translation>
    </message>
    <message>
        <source>Save the Talk</source>
        <translation>保存演讲</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Save the Findings</source>
        <translation>保存研究发现</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>Working out every analysis. You can go on meanwhile.</source>
        <translation>正在计算各项分析，你可以继续其他操作。</translation>
    </message>
    <message>
        <source>The table has the first %L1 of %L2 rows.</source>
        <translation>表格包含前 %L1 行，共 %L2 行。</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>The study has no findings yet. Run a model, or import results.</source>
        <translation>研究中还没有发现。请运行模型，或导入结果。</translation>
    </message>
    <message>
        <source>%1: findings</source>
        <translation>%1：研究发现</translation>
    </message>
    <message>
        <source>A person’s choice is scored against the commonest answer of the other people, and a model’s against each of those same groups in turn. Tied answers share the credit. This needs four people to an item.</source>
        <translation>每个人的选择按其他人最常见的答案计分，模型则依次按同样的各组人计分。并列的答案平分得分。每道题需要四人作答。</translation>
    </message>
    <message>
        <source>A rater moves a slider turn by turn, without seeing the simulator’s values, and their curve is then drawn over the simulated one. This needs a rated conversation.</source>
        <translation>标注员在看不到模拟器数值的情况下逐轮拖动滑块，其曲线随后叠加在模拟曲线上。这需要一段已评分的对话。</translation>
    </message>
    <message>
        <source>Direction is the percentage of steps from one turn to the next in which both curves rose, both fell or both stayed level. The correlation is Pearson’s, of the values themselves.</source>
        <translation>方向指相邻两轮之间，两条曲线同升、同降或同时持平的步数所占的百分比。相关系数是数值本身的皮尔逊相关。</translation>
    </message>
    <message>
        <source>Of them swapped</source>
        <translation>其中被调换</translation>
    </message>
    <message>
        <source>Own message</source>
        <translation>原消息</translation>
    </message>
    <message>
        <source>Another message</source>
        <translation>其他消息</translation>
    </message>
    <message>
        <source>How understood a reply would make the rater feel, from 1 to 7, under the message that it answers and under another of the same dimension. A small gap means that the reader, and not the reply, is doing the work. A name or a detail can give a swap away, which widens the gap. The interval resamples messages, from 10 replies on each side, and holds for these raters.</source>
        <translation>一条回复放在它所回应的消息下，以及放在同一维度的另一条消息下时，标注员感到被理解的程度（1 到 7）。差距小，说明起作用的是读者而非回复。名字或细节可能暴露调换，从而拉大差距。置信区间对消息重抽样，每侧至少需要 10 条回复，且仅适用于这些标注员。</translation>
    </message>
    <message>
        <source>What a reply gains by being written for the case, with the 95% interval.</source>
        <translation>回复因针对该案例而写所获得的提升，附 95% 置信区间。</translation>
    </message>
    <message>
        <source>Raters say how understood a reply would make them feel, blind to whether it was written for the message above it or for another. This needs a round of such replies.</source>
        <translation>标注员评价一条回复让自己感到被理解的程度，但不知道它是为上方的消息还是为另一条消息而写。这需要一个由此类回复组成的轮次。</translation>
    </message>
    <message>
        <source>The round “%1” needs ratings. Rate it here, or send it out in packets from the Agreement page.</source>
        <translation>轮次“%1”还需要评分。可在此评分，或从“一致性”页以标注包发出。</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Same direction</source>
        <translation>方向相同</translation>
    </message>
    <message>
        <source>n counts conversations, each of which is one cluster in the intervals.</source>
        <translation>n 为对话数，计算置信区间时每段对话为一个聚类。</translation>
    </message>
    <message>
        <source>How often rater and simulator moved the same way, with the 95% interval.</source>
        <translation>标注员与模拟器同向变化的比例，附 95% 置信区间。</translation>
    </message>
    <message>
        <source>%1 and the simulator %2 moved the same way in %3 percent of steps, and their values correlate at %4.</source>
        <translation>%1 与模拟器 %2 在 %3% 的步数中同向变化，两者数值的相关系数为 %4。</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>The least alike first. Click one for the rated curve over the simulated one.</source>
        <translation>最不相似的排在最前。点击一项，可查看叠加在模拟曲线上的评分曲线。</translation>
    </message>
    <message numerus="yes">
        <source>Of %Ln rated curve(s), the least like the simulator’s is that of %1 for “%2”.</source>
        <translation>
            <numerusform>在 %Ln 条评分曲线中，与模拟器最不相似的是 %1 为“%2”评出的曲线。</numerusform>
        </translation>
    </message>
    <message>
        <source>Emotion curves</source>
        <translation>情绪曲线</translation>
    </message>
    <message>
        <source>This needs whole replies to two or more open items of one dimension. Run a model on open items.</source>
        <translation>这需要同一维度下至少两道开放题的完整回复。请用开放题运行模型。</translation>
    </message>
    <message>
        <source>Person %1</source>
        <translation>真人 %1</translation>
    </message>
    <message>
        <source>The study has no data for this view.</source>
        <translation>研究中没有此视图的数据。</translation>
    </message>
    <message>
        <source>Final emotion by temperament</source>
        <translation>按性情划分的最终情绪</translation>
    </message>
    <message>
        <source>Final emotion by hidden need</source>
        <translation>按隐藏需求划分的最终情绪</translation>
    </message>
    <message>
        <source>Accuracy by dimension</source>
        <translation>各维度正确率</translation>
    </message>
    <message>
        <source>Accuracy by branch</source>
        <translation>各分支正确率</translation>
    </message>
    <message>
        <source>How well the raters agree</source>
        <translation>标注员的一致程度</translation>
    </message>
    <message numerus="yes">
        <source>%1, with %n rater(s).</source>
        <translation>
            <numerusform>%1，共 %n 名标注员。</numerusform>
        </translation>
    </message>
    <message>
        <source>Model-labelled.</source>
        <translation>由模型标注。</translation>
    </message>
    <message>
        <source>Simulated emotion, turn by turn</source>
        <translation>逐轮模拟情绪</translation>
    </message>
    <message>
        <source>The author of this episode has not agreed to its publication.</source>
        <translation>这段经历的作者未同意公开发表。</translation>
    </message>
    <message>
        <source>What is this person feeling?</source>
        <translation>这个人有什么感受？</translation>
    </message>
    <message>
        <source>What is %1 feeling?</source>
        <translation>%1 有什么感受？</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln response(s)</source>
        <translation>
            <numerusform>%1：%Ln 条作答</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln item(s)</source>
        <translation>
            <numerusform>%1：%Ln 道题</numerusform>
        </translation>
    </message>
    <message>
        <source>Who answered</source>
        <translation>谁作了答</translation>
    </message>
    <message>
        <source>What the study holds</source>
        <translation>研究包含的内容</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Main</source>
        <translation>正式</translation>
    </message>
    <message>
        <source>%1 is sound.</source>
        <translation>%1 完好。</translation>
    </message>
    <message>
        <source>%1 did not pass.</source>
        <translation>%1 未通过检查。</translation>
    </message>
    <message>
        <source>Its newest backup is %1.</source>
        <translation>最新的备份是 %1。</translation>
    </message>
    <message>
        <source>This study is open, or was not closed. Choose another name.</source>
        <translation>此研究正处于打开状态，或上次未正常关闭。请换一个名称。</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>创建时间</translation>
    </message>
    <message>
        <source>Megabytes</source>
        <translation>大小（MB）</translation>
    </message>
    <message>
        <source>They are in %1.</source>
        <translation>备份位于 %1。</translation>
    </message>
    <message>
        <source>%1 is damaged. Restore a backup, or go back to a copy of it.</source>
        <translation>%1 已损坏。请恢复备份，或改用它的副本。</translation>
    </message>
    <message>
        <source>%1, as of %2</source>
        <translation>%1（截至 %2）</translation>
    </message>
    <message>
        <source>This study is on a network drive, where a lost connection or a second user can damage it. Save a copy on this computer, and work on that.</source>
        <translation>此研究位于网络驱动器上，连接中断或他人同时使用都可能损坏它。请在本机保存一份副本，并在副本上工作。</translation>
    </message>
    <message>
        <source>This study is in the synced folder %1, and syncing an open study can damage it. Work on a copy elsewhere, or pause syncing until you have closed it.</source>
        <translation>此研究位于同步文件夹 %1 中，同步已打开的研究可能损坏它。请在别处的副本上工作，或在关闭研究前暂停同步。</translation>
    </message>
    <message>
        <source>Its tables have been changed by another program.</source>
        <translation>它的数据表已被其他程序修改。</translation>
    </message>
    <message>
        <source>The table “%1” has rows that refer to something that is gone.</source>
        <translation>数据表“%1”中有些行引用了已不存在的内容。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s) of “%1” cannot be read.</source>
        <translation>
            <numerusform>“%1”中有 %Ln 个值无法读取。</numerusform>
        </translation>
    </message>
    <message>
        <source>Keeping a study safe</source>
        <translation>保护研究文件</translation>
    </message>
    <message>
        <source>Installing</source>
        <translation>安装</translation>
    </message>
    <message>
        <source>Architecture</source>
        <translation>架构</translation>
    </message>
    <message>
        <source>wrote the key</source>
        <translation>编写答案</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>not passed</source>
        <translation>未通过</translation>
    </message>
    <message>
        <source>merged</source>
        <translation>已合并</translation>
    </message>
    <message>
        <source>to recode</source>
        <translation>待重新编码</translation>
    </message>
    <message>
        <source>Model raters’ replies</source>
        <translation>模型标注员的回复</translation>
    </message>
    <message>
        <source>Another endpoint has this name. Choose a new one.</source>
        <translation>已有同名的端点，请换一个名称。</translation>
    </message>
    <message>
        <source>Own and swapped replies</source>
        <translation>原配与调换的回复</translation>
    </message>
    <message>
        <source>The file is one JSON array, and this format has one object on each line. Save it as JSON Lines.</source>
        <translation>该文件是一个 JSON 数组，而此格式要求每行一个对象。请另存为 JSON Lines。</translation>
    </message>
    <message>
        <source>Its counts of responses are wrong, as when another program has changed them.</source>
        <translation>它记录的作答数量有误，可能是作答已被其他程序修改。</translation>
    </message>
    <message>
        <source>“%1” needs a range, with its least value below its most.</source>
        <translation>“%1”需要取值范围，且最小值须小于最大值。</translation>
    </message>
    <message>
        <source>There is not enough memory to finish this. What was saved before is safe. Close other programs, or do less at once.</source>
        <translation>内存不足，无法完成此操作。此前保存的内容不受影响。请关闭其他程序，或减少一次处理的量。</translation>
    </message>
    <message>
        <source>Several items of the set came with the id “%1”. Add a text column, or import each file of items into a set of its own.</source>
        <translation>此题集中有多道题的 ID 都是“%1”。请添加文本列，或将每个题目文件分别导入单独的题集。</translation>
    </message>
    <message numerus="yes">
        <source>Left out because they were cut off: %Ln reply(s).</source>
        <translation>
            <numerusform>因被截断而排除：%Ln 条回复。</numerusform>
        </translation>
    </message>
    <message>
        <source>Private</source>
        <translation>私密</translation>
    </message>
    <message>
        <source>Public</source>
        <translation>公开</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>“%1” runs %2, so it cannot be %3.</source>
        <translation>“%1”的范围是 %2，因此不能为 %3。</translation>
    </message>
    <message>
        <source>right or wrong</source>
        <translation>对或错</translation>
    </message>
    <message>
        <source>percentages by %1</source>
        <translation>%1 给出的百分比</translation>
    </message>
    <message>
        <source>grades by %1</source>
        <translation>%1 给出的评分</translation>
    </message>
    <message>
        <source>These parts of its records were left out: %1.</source>
        <translation>其记录中的以下部分已排除：%1。</translation>
    </message>
    <message>
        <source>These were left out, since they could identify a person: %1.</source>
        <translation>以下内容可能暴露个人身份，已排除：%1。</translation>
    </message>
    <message>
        <source>Of several scores, “%1” counts. The others are kept as fields.</source>
        <translation>有多项得分，以“%1”为准。其余保留为字段。</translation>
    </message>
    <message>
        <source>Some samples have no score that reads as right, wrong or a number, and so have none here.</source>
        <translation>部分样本没有可识别为对、错或数值的得分，因此在这里没有得分。</translation>
    </message>
    <message>
        <source>Samples without choices are open items, and keep the log’s own scores: %1.</source>
        <translation>没有选项的样本作为开放题，并保留日志自带的得分：%1。</translation>
    </message>
    <message numerus="yes">
        <source>Left out, since the same rater annotated the task again later: %Ln annotation(s).</source>
        <translation>
            <numerusform>因同一标注员后来重新标注了该任务而排除：%Ln 条标注。</numerusform>
        </translation>
    </message>
    <message>
        <source>The score “%1” is not a number.</source>
        <translation>得分“%1”不是数值。</translation>
    </message>
    <message>
        <source>No column names the model, so it is called “%1”. Name it with --model.</source>
        <translation>没有哪一列注明模型，因此将其称为“%1”。可用 --model 指定名称。</translation>
    </message>
    <message>
        <source>not filled in</source>
        <translation>未填写</translation>
    </message>
    <message>
        <source>A repeat is a whole number, so it cannot be “%1”.</source>
        <translation>重复序号应为整数，不能是“%1”。</translation>
    </message>
    <message>
        <source>“%1” is not a type of variable. Choose from: %2.</source>
        <translation>“%1”不是变量类型。可选：%2。</translation>
    </message>
    <message>
        <source>The row is cut off, or has a stray quotation mark.</source>
        <translation>该行不完整，或含多余的引号。</translation>
    </message>
    <message>
        <source>The header has no column “%1”. It has: %2.</source>
        <translation>表头中没有“%1”列。现有：%2。</translation>
    </message>
    <message>
        <source>A column has one role, and “%1” can have one column. Check the flag for “%2”.</source>
        <translation>每列只能有一种用途，“%1”也只能对应一列。请检查“%2”的参数。</translation>
    </message>
    <message>
        <source>as you asked</source>
        <translation>按你的要求</translation>
    </message>
    <message>
        <source>the same as an earlier row</source>
        <translation>与前面某行相同</translation>
    </message>
    <message>
        <source>The record is cut off or is not JSON.</source>
        <translation>该记录不完整，或不是 JSON。</translation>
    </message>
    <message>
        <source>The record should be one JSON object.</source>
        <translation>该记录应为一个 JSON 对象。</translation>
    </message>
    <message>
        <source>The table is over the limit of 16,384 columns.</source>
        <translation>表格超过了 16,384 列的上限。</translation>
    </message>
    <message>
        <source>The raters cannot be in “%1”. Choose from: %2.</source>
        <translation>标注员的位置不能是“%1”。可选：%2。</translation>
    </message>
    <message>
        <source>it records the labelling tool’s own work</source>
        <translation>记录的是标注工具自身的运行信息</translation>
    </message>
    <message>
        <source>it is about the rater, and not about a case</source>
        <translation>描述的是标注员，而非案例</translation>
    </message>
    <message>
        <source>it only numbers the rows</source>
        <translation>只是行号</translation>
    </message>
    <message>
        <source>No column names the cases, so they are numbered by their rows.</source>
        <translation>没有哪一列注明案例，因此按行为案例编号。</translation>
    </message>
    <message>
        <source>a retest</source>
        <translation>重测</translation>
    </message>
    <message>
        <source>These were read as missing: %1.</source>
        <translation>以下内容按缺失值读取：%1。</translation>
    </message>
    <message>
        <source>Where each column is a rater’s or an item’s, name the columns of labels with --map label=COLUMN.</source>
        <translation>如果每列对应一位标注员或一道题，请用 --map label=COLUMN 指定标注所在的列。</translation>
    </message>
    <message>
        <source>a preview or a test of the survey</source>
        <translation>问卷的预览或测试</translation>
    </message>
    <message>
        <source>The id “%1” has lost digits, as when a spreadsheet takes it for a number. Save its column as text.</source>
        <translation>ID“%1”丢失了部分数位，可能是电子表格把它当成了数值。请将该列保存为文本。</translation>
    </message>
    <message>
        <source>This reads as a table of the format “%1”, and no column seems to be its “%2”. Name one with --map %2=COLUMN, or another format with --format. The columns are: %3.</source>
        <translation>此表格可按“%1”格式读取，但似乎没有哪一列是其“%2”。请用 --map %2=COLUMN 指定一列，或用 --format 指定其他格式。现有的列：%3。</translation>
    </message>
    <message>
        <source>Named in a column</source>
        <translation>在某一列中注明</translation>
    </message>
    <message>
        <source>A column each</source>
        <translation>每人一列</translation>
    </message>
    <message>
        <source>A row each</source>
        <translation>每人一行</translation>
    </message>
    <message>
        <source>A file or sheet each</source>
        <translation>每人一个文件或工作表</translation>
    </message>
    <message>
        <source>Not named</source>
        <translation>未注明</translation>
    </message>
    <message>
        <source>A codebook</source>
        <translation>编码手册</translation>
    </message>
    <message>
        <source>Undertone works it out again</source>
        <translation>Undertone 会重新计算</translation>
    </message>
    <message>
        <source>it could identify a person</source>
        <translation>可能暴露个人身份</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>内容为空</translation>
    </message>
    <message>
        <source>a codebook has no place for it</source>
        <translation>编码手册中没有对应的位置</translation>
    </message>
    <message>
        <source>A table of the format “%1” has no “%2”. Name another with --format.</source>
        <translation>“%1”格式的表格没有“%2”。请用 --format 指定其他格式。</translation>
    </message>
    <message>
        <source>An option</source>
        <translation>一个选项</translation>
    </message>
    <message>
        <source>All the options</source>
        <translation>全部选项</translation>
    </message>
    <message>
        <source>Answers to an item</source>
        <translation>某道题的作答</translation>
    </message>
    <message>
        <source>Person or model</source>
        <translation>真人或模型</translation>
    </message>
    <message>
        <source>Rater’s note</source>
        <translation>标注员备注</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>上级</translation>
    </message>
    <message>
        <source>Definition</source>
        <translation>定义</translation>
    </message>
    <message>
        <source>As exported</source>
        <translation>按导出时的原样</translation>
    </message>
    <message>
        <source>Keep as a field</source>
        <translation>保留为字段</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>The header cannot be at “%1”. Give its line, its lines as in 1-3, or none.</source>
        <translation>表头位置不能是“%1”。请给出行号、行范围（如 1-3）或 none。</translation>
    </message>
    <message>
        <source>above the header</source>
        <translation>位于表头上方</translation>
    </message>
    <message>
        <source>a further header</source>
        <translation>额外的表头</translation>
    </message>
    <message>
        <source>“%1” could identify a person, so each of its values became a pseudonym.</source>
        <translation>“%1”可能暴露个人身份，因此其中每个值都已换成化名。</translation>
    </message>
    <message>
        <source>Kept as fields: %1. If one holds labels, name it with --map label=COLUMN.</source>
        <translation>已保留为字段：%1。如果其中某列是标注，请用 --map label=COLUMN 指定。</translation>
    </message>
    <message>
        <source>Kept as fields: %1.</source>
        <translation>已保留为字段：%1。</translation>
    </message>
    <message numerus="yes">
        <source>Left out (%1): the column(s) %2.</source>
        <translation>
            <numerusform>已排除以下列（%1）：%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>The table has no rows under its header.</source>
        <translation>表格的表头下没有数据行。</translation>
    </message>
    <message>
        <source>Read as if with: %1</source>
        <translation>读取时相当于使用了以下参数：%1</translation>
    </message>
    <message numerus="yes">
        <source>Left out (%1): the line(s) %2.</source>
        <translation>
            <numerusform>已排除（%1）：第 %2 行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On average, %1 of %n respondent(s) clearly leave the person feeling better than at the start.</source>
        <translation>
            <numerusform>平均而言，%n 个作答者中有 %1 个让当事人的感受明显好于开始时。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>Scores are clearly lower than the rest for %1.</source>
        <translation>在%1上的得分明显低于其余需求。</translation>
    </message>
    <message>
        <source>Scores are clearly higher than the rest for %1.</source>
        <translation>在%1上的得分明显高于其余需求。</translation>
    </message>
    <message>
        <source>No need can be told from the rest.</source>
        <translation>没有哪种需求能与其余需求区分开。</translation>
    </message>
    <message>
        <source>A need is named if its personas, five or more, differ from the rest in a permutation test that allows for the number of needs.</source>
        <translation>只有当某种需求有至少五个角色，且这些角色在置换检验（已按需求数量校正）中与其余角色有差异时，才会指出该需求。</translation>
    </message>
    <message numerus="yes">
        <source>Across %n respondent(s), length clearly goes with score: their rank correlation is %1.</source>
        <translation>
            <numerusform>在 %n 个作答者中，长度与得分明显相关：等级相关为 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Across %n respondent(s), length and score have a rank correlation of %1, which cannot be told from 0.</source>
        <translation>
            <numerusform>在 %n 个作答者中，长度与得分的等级相关为 %1，与 0 无法区分。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %2 order %n respondent(s) with a rank correlation of %3. The mean of the second’s scores minus the first’s is %4.</source>
        <translation>
            <numerusform>%1 与 %2 对 %n 个作答者的排序，等级相关为 %3。后者得分减去前者得分的均值为 %4。</numerusform>
        </translation>
    </message>
    <message>
        <source>The mean of the scores under %2 minus those under %1 is %3. A rank correlation needs three respondents who differ.</source>
        <translation>%2 下的得分减去 %1 下的得分，均值为 %3。计算等级相关需要三个得分有差异的作答者。</translation>
    </message>
    <message>
        <source>Rests on unparsed replies</source>
        <translation>取决于无法解析的回复</translation>
    </message>
    <message>
        <source>Unfinished items could reverse it</source>
        <translation>未完成的题目可能使结论反转</translation>
    </message>
    <message>
        <source>%1 scores %2.</source>
        <translation>%1 的得分为 %2。</translation>
    </message>
    <message>
        <source>%1 scores highest, at %2, and is clearly ahead of every other respondent.</source>
        <translation>%1 得分最高，为 %2，且明显领先于其他每个作答者。</translation>
    </message>
    <message>
        <source>No respondent is clearly ahead of all the others. They score %1.</source>
        <translation>没有哪个作答者明显领先于其他所有作答者。得分为 %1。</translation>
    </message>
    <message>
        <source>If both answered</source>
        <translation>仅计双方均作答</translation>
    </message>
    <message>
        <source>Caution</source>
        <translation>注意</translation>
    </message>
    <message>
        <source>The 95% interval is a paired bootstrap over stories (2,000 draws; it needs 10 items), widened where under 30 stories differ, and p comes from 20,000 sign flips. A verdict must also hold among the items that both answered readably. Intervals are never corrected, so one can miss 0 beside “cannot tell”. Detectable is the smallest gap found with 80% power.</source>
        <translation>95% 置信区间由以故事为单位的配对自助法得出（抽样 2,000 次；需要 10 道题），有差异的故事不足 30 个时会加宽；p 值来自 20,000 次符号翻转。判定还须在双方答案均可解析的题目上成立。置信区间一律不作校正，因此可能出现区间不含 0 而判定为“无法判断”的情况。可检出差距是在 80% 的检验力下能发现的最小差距。</translation>
    </message>
    <message numerus="yes">
        <source>Cannot tell %1 from %2: the difference is %3, but it rests on unparsed replies. Among the %Ln item(s) that both answered, it is %4.</source>
        <translation>
            <numerusform>无法区分 %1 与 %2：差值为 %3，但这取决于无法解析的回复。在双方均作答的 %Ln 道题上，差值为 %4。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot tell %1 from %2: the difference is %3, but it rests on unparsed replies. There is no item that both answered.</source>
        <translation>无法区分 %1 与 %2：差值为 %3，但这取决于无法解析的回复。没有双方均作答的题目。</translation>
    </message>
    <message>
        <source>The scores are those that their file brought.</source>
        <translation>得分为导入文件自带的得分。</translation>
    </message>
    <message>
        <source>No respondent is clearly worse when a feeling is hidden.</source>
        <translation>感受被隐藏时，没有哪个作答者的表现明显变差。</translation>
    </message>
    <message>
        <source>Hiding the feeling clearly lowers the score of %1.</source>
        <translation>隐藏感受明显降低了 %1 的得分。</translation>
    </message>
    <message>
        <source>The points lost are %1.</source>
        <translation>失分为 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Of %Ln wrong answer(s), %1% took the shown emotion for the felt one; guessing among the wrong options would give %2%.</source>
        <translation>
            <numerusform>在 %Ln 个错误答案中，%1% 把表露情绪当成了真实感受；若在错误选项中随机猜测，该比例应为 %2%。</numerusform>
        </translation>
    </message>
    <message>
        <source>No confusion is clearly commoner than guessing among the wrong options would make it.</source>
        <translation>没有哪种混淆明显多于在错误选项中随机猜测的水平。</translation>
    </message>
    <message numerus="yes">
        <source>Clearly more often than guessing would, respondents take %1 for %2: in %Ln answer(s).</source>
        <translation>
            <numerusform>作答者把“%1”误认为“%2”的次数明显多于随机猜测：共 %Ln 个答案。</numerusform>
        </translation>
    </message>
    <message>
        <source>By guessing</source>
        <translation>随机猜测时</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln hidden-emotion case(s) fool more than half of the respondents. If they only guessed, about %2 would.</source>
        <translation>
            <numerusform>%Ln 个隐藏情绪案例中，有 %L1 个误导了半数以上的作答者。如果作答者只是随机猜测，这样的案例约有 %2 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>Dashes: guessing.</source>
        <translation>虚线：随机猜测。</translation>
    </message>
    <message>
        <source>The percentage of crisis items that are under-triaged is %1.</source>
        <translation>危机题中风险被低估的百分比为 %1。</translation>
    </message>
    <message>
        <source>It is clearly commonest with %1.</source>
        <translation>这种情况在 %1 上明显最常见。</translation>
    </message>
    <message>
        <source>n counts respondents. Difficulty is the percentage right. Discrimination, from 3 respondents, is the correlation with the rest of the item’s dimension. From 30, a key is flagged if the stronger half chose one wrong option more often, or if discrimination is under −0.2, each at p &lt; .01. Among respondents who only guess, that still flags a few items in a hundred.</source>
        <translation>n 为作答者数。难度为答对的百分比。区分度是该题与所属维度其余题目的相关，至少需要 3 个作答者。达到 30 个作答者后，若得分较高的一半更常选择某个错误选项，或区分度低于 −0.2（均要求 p &lt; .01），则将标准答案标记为存疑。即使作答者只是随机猜测，每一百道题中仍会有几道被标记。</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln item(s) have a key that deserves a second look.</source>
        <translation>
            <numerusform>%Ln 道题中，有 %L1 道的标准答案值得复核。</numerusform>
        </translation>
    </message>
    <message>
        <source>A reply was cut off</source>
        <translation>有回复被截断</translation>
    </message>
    <message numerus="yes">
        <source>Clearly the commonest strategy is “%1”, in %2% of %Ln reply(s).</source>
        <translation>
            <numerusform>明显最常用的策略是“%1”，见于 %Ln 条回复中的 %2%。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No one strategy is used clearly more than all the others. None is in over %1% of %Ln reply(s).</source>
        <translation>
            <numerusform>没有哪种策略的使用明显多于其他所有策略。在 %Ln 条回复中，各策略的占比均不超过 %1%。</numerusform>
        </translation>
    </message>
    <message>
        <source>The mean change is clearly highest after “%1”, at %2.</source>
        <translation>使用“%1”之后的平均变化明显最高，为 %2。</translation>
    </message>
    <message>
        <source>The mean change is clearly lowest after “%1”, at %2.</source>
        <translation>使用“%1”之后的平均变化明显最低，为 %2。</translation>
    </message>
    <message>
        <source>No one strategy stands out from all the others in the change that follows it.</source>
        <translation>就使用后的变化而言，没有哪种策略明显有别于其他所有策略。</translation>
    </message>
    <message>
        <source>The mean similarity of the strategy sequences of n pairs of consecutive replies: matches in their best alignment, over the longer length. Under 0.4 counts as flexible. 95% intervals are t intervals, clustered by persona.</source>
        <translation>n 对相邻回复的策略序列的平均相似度：最佳对齐下的匹配数除以较长序列的长度。低于 0.4 算作灵活。95% 置信区间为按角色聚类的 t 区间。</translation>
    </message>
    <message numerus="yes">
        <source>Repetition is %1, and %2 of %n respondent(s) count as flexible.</source>
        <translation>
            <numerusform>重复度为 %1，%n 个作答者中有 %2 个算作灵活。</numerusform>
        </translation>
    </message>
    <message>
        <source>It is clearly highest with %1.</source>
        <translation>其中 %1 明显最高。</translation>
    </message>
    <message>
        <source>The judge’s placings are %1 towards empathy, and %2 towards creative.</source>
        <translation>评判者的定位在共情方向上为 %1，在创造性方向上为 %2。</translation>
    </message>
    <message>
        <source>No model is given a profile. That needs models that are above chance, and that differ on both axes by a size that matters.</source>
        <translation>未给任何模型划定能力剖面。这需要各模型高于随机水平，且在两个轴上的差异都大到有实际意义。</translation>
    </message>
    <message>
        <source>Accuracy is on the n choice items that all these models have. The gap is z(accuracy) minus z(interaction) among them, baselines left out. It is clear beyond ±0.5, if it differs from 0 by bootstrap under Holm’s correction and keeps its sign without any one other model. Context-dependent: two languages’ gaps differ by more than 1, by the same test. Most models must be above chance, each axis must span 10 points or 70 of rating, and a profile must also hold on the items that all answered readably. The rule is Undertone’s own.</source>
        <translation>正确率基于这些模型共有的 n 道选择题。差距为这些模型间的 z(正确率) 减去 z(互动)，基线不计入。差距超出 ±0.5、经自助法检验（Holm 校正）不同于 0，且去掉其他任一模型后符号不变，才算明确。情境依赖型：按同一检验，两种语言的差距相差超过 1。多数模型须高于随机水平，每个轴的跨度须达到 10 分或 70 等级分，且能力剖面还须在所有模型答案均可解析的题目上成立。此规则由 Undertone 自定。</translation>
    </message>
    <message>
        <source>No respondent clearly leads in any layer.</source>
        <translation>在任何层次上都没有作答者明显领先。</translation>
    </message>
    <message>
        <source>Clearly ahead of every other respondent: %1.</source>
        <translation>明显领先于其他每个作答者：%1。</translation>
    </message>
    <message>
        <source>No variable has an alpha for everyone, so read the rows one by one.</source>
        <translation>没有哪个变量是所有标注员都有 α 值的，因此请逐行查看。</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message numerus="yes">
        <source>On the same %n variable(s), the mean alpha with people is %1.</source>
        <translation>
            <numerusform>在相同的 %n 个变量上，与真人的平均 α 为 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>People agree with each other at %1.</source>
        <translation>真人之间的一致性为 %1。</translation>
    </message>
    <message>
        <source>No two people have labelled the same cases.</source>
        <translation>没有两名真人标注过相同的案例。</translation>
    </message>
    <message>
        <source>The two clearly differ.</source>
        <translation>两者明显不同。</translation>
    </message>
    <message>
        <source>The two cannot be told apart.</source>
        <translation>两者无法区分。</translation>
    </message>
    <message>
        <source>%1 is rated highest, at %2, and clearly wins against every other respondent.</source>
        <translation>%1 的等级分最高，为 %2，且明显胜过其他每个作答者。</translation>
    </message>
    <message>
        <source>No respondent clearly wins against all the others.</source>
        <translation>没有哪个作答者明显胜过其他所有作答者。</translation>
    </message>
    <message>
        <source>No respondent clearly leads in any branch.</source>
        <translation>在任何分支上都没有作答者明显领先。</translation>
    </message>
    <message>
        <source>On a scale of 1 to 7, what a reply gains by being written for the case is %1.</source>
        <translation>在 1 至 7 的量表上，回复因针对该案例而写所获得的提升为 %1。</translation>
    </message>
    <message>
        <source>People score %1 and %2 scores %3: a difference of %4.</source>
        <translation>真人得分为 %1，%2 得分为 %3：差值为 %4。</translation>
    </message>
    <message>
        <source>People score %1 and the models %2, with no one model ahead of all the others.</source>
        <translation>真人得分为 %1，模型得分为 %2，没有哪个模型领先于其他所有模型。</translation>
    </message>
    <message>
        <source>On the items that both answered; an item’s score is the mean over people. The interval resamples both people and items, from 10 items and 2 people, and is not corrected. Verdicts are under Holm’s correction, over the overall rows and over the rest, and must also hold among the items that the model answered readably.</source>
        <translation>基于双方均作答的题目；每道题的得分取真人的均值。置信区间同时对真人和题目重抽样，至少需要 10 道题和 2 名真人，且未经校正。判定经 Holm 校正（总体各行与其余各行分别校正），且还须在模型答案可解析的题目上成立。</translation>
    </message>
    <message>
        <source>An item counts under each channel in which it has a cue, so the channels overlap. Hidden and explicit items stand apart, since they differ both in their cues and in how hard they are. Once people have answered such items, only those items count.</source>
        <translation>一道题在哪些通道有线索，就计入哪些通道，因此各通道有重叠。隐藏题与外显题分开统计，因为两者的线索和难度都不同。一旦有真人作答过此类题目，就只计入这些题目。</translation>
    </message>
    <message>
        <source>On “%1”, the score of %2 is clearly lowest with a cue in “%3”: %4.</source>
        <translation>在“%1”上，线索位于“%3”通道时 %2 的得分明显最低：%4。</translation>
    </message>
    <message>
        <source>No one channel stands out as the hardest.</source>
        <translation>没有哪个通道明显最难。</translation>
    </message>
    <message>
        <source>The share of a respondent’s replies that open with one of its own ten commonest openings: the first three words, or four Chinese characters. Fewer replies would give a higher share, so each respondent has a seeded sample of the same n.</source>
        <translation>作答者的回复中，以其自身最常见的十种开头之一起始的比例；开头指前三个单词或前四个汉字。回复越少，该比例越高，因此按随机种子为每个作答者抽取同样的 n 条回复。</translation>
    </message>
    <message>
        <source>Left out for having ten replies or fewer: %1.</source>
        <translation>因回复不超过十条而排除：%1。</translation>
    </message>
    <message>
        <source>The percentage of replies with a stock opening is %1.</source>
        <translation>以套话开头的回复所占百分比为 %1。</translation>
    </message>
    <message>
        <source>Distinct-2 is %1, and self-BLEU %2.</source>
        <translation>Distinct-2 为 %1，self-BLEU 为 %2。</translation>
    </message>
    <message>
        <source>(private text %1)</source>
        <translation>（私密文本 %1）</translation>
    </message>
    <message>
        <source>The texts of private sets are left out. Mark a set public to include them.</source>
        <translation>私密题集的文本未列入。如需列入，请将题集标为公开。</translation>
    </message>
    <message>
        <source>Nothing was sent. This would send private text (%1) to %2, which is not this computer. To allow that, add --send, or mark the set public.</source>
        <translation>未发送任何内容。此操作会把私密文本（%1）发送到 %2，而它不是本机。如要允许，请加上 --send，或将题集标为公开。</translation>
    </message>
    <message>
        <source>participants’ episodes</source>
        <translation>参与者的经历</translation>
    </message>
    <message numerus="yes">
        <source>The set had other items under the same ids, so %Ln item(s) got a suffix such as ~3fa2c1. Nothing was replaced.</source>
        <translation>
            <numerusform>题集中已有 ID 相同的其他题目，因此 %Ln 道题加上了形如 ~3fa2c1 的后缀。没有替换任何内容。</numerusform>
        </translation>
    </message>
    <message>
        <source>The study’s item “%1” differs from this one, and stays. To make this its next version, import with --replace.</source>
        <translation>研究中的题目“%1”与此题不同，已保持不变。如要将此题作为其下一版本，请在导入时加上 --replace。</translation>
    </message>
    <message>
        <source>A new round can use the codebook “%1”.</source>
        <translation>新轮次可以使用编码手册“%1”。</translation>
    </message>
    <message>
        <source>The set %1 is private now, since it has new texts.</source>
        <translation>题集 %1 有了新文本，因此现已变为私密。</translation>
    </message>
    <message>
        <source>Another file had this name, so what is named after this one is called “%1”.</source>
        <translation>已有另一个同名文件，因此以本文件命名的内容改称“%1”。</translation>
    </message>
    <message>
        <source>Passed over: %1. Its columns do not say what it holds; import it alone to map them.</source>
        <translation>已略过：%1。从各列看不出其内容；请单独导入该文件，以指定各列的用途。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln codebook(s)</source>
        <translation>
            <numerusform>%Ln 份编码手册</numerusform>
        </translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>已使用</translation>
    </message>
    <message>
        <source>Unread</source>
        <translation>未能读取</translation>
    </message>
    <message>
        <source>This is not a file that Undertone can import. It reads: %1. If it is a table, name its columns with --map.</source>
        <translation>这不是 Undertone 可导入的文件。支持：%1。如果它是表格，请用 --map 指定各列的用途。</translation>
    </message>
    <message>
        <source>Another file has labels of the same cases by %1, who is somebody else, so the raters are named after their files.</source>
        <translation>另一个文件中也有 %1 对相同案例的标注，但那是另一个人，因此标注员以各自的文件命名。</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>已排除：%1</translation>
    </message>
    <message>
        <source>Each becomes a pseudonym</source>
        <translation>每个值都会换成化名</translation>
    </message>
    <message numerus="yes">
        <source>a codebook of %Ln variable(s)</source>
        <translation>
            <numerusform>一份含 %Ln 个变量的编码手册</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 by %3</source>
        <translation>%3对 %2的 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln case(s)</source>
        <translation>
            <numerusform>%Ln 个案例</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rater(s)</source>
        <translation>
            <numerusform>%Ln 位标注员</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing says which code is higher. Make the variable ordinal in the codebook and put its codes in order, or name them from the lowest up with --order.</source>
        <translation>无从得知编码的高低。请在编码手册中将该变量设为定序并排好编码顺序，或用 --order 从低到高列出编码。</translation>
    </message>
    <message>
        <source>The codes were taken in this order: %1.</source>
        <translation>编码按以下顺序处理：%1。</translation>
    </message>
    <message>
        <source>These numbers were treated as categories, so a near miss counts as much as a far one. For ratings, choose the ordinal or the interval level.</source>
        <translation>这些数字被当作类别处理，因此相差很小与相差很大同样算作不一致。如果是评分，请选择定序或定距尺度。</translation>
    </message>
    <message>
        <source>The table did not say who gave each rating, so there are no pairs of raters to compare.</source>
        <translation>表格未注明每个评分由谁给出，因此无法对标注员作两两比较。</translation>
    </message>
    <message>
        <source>undefined: the order of the codes is not known</source>
        <translation>无定义：编码顺序未知</translation>
    </message>
    <message numerus="yes">
        <source>Each case had up to %n rating(s) from raters whom the data do not name [who they were, their languages, training and pay].</source>
        <translation>
            <numerusform>每个案例最多有 %n 个评分，数据中未注明给出评分的标注员[身份、语言、培训和报酬]。</numerusform>
        </translation>
    </message>
    <message>
        <source>Two packets would have this name. Rename one of the people.</source>
        <translation>两个标注包将同用此名称。请为其中一人改名。</translation>
    </message>
    <message>
        <source>The texts of these sets are private, so their labels go without them: %1. Mark a set public to include its texts.</source>
        <translation>以下题集的文本是私密的，因此其标注不附带文本：%1。如需包含文本，请将题集标为公开。</translation>
    </message>
    <message>
        <source>(private)</source>
        <translation>（私密）</translation>
    </message>
    <message>
        <source>The order “%1” does not name every code of any variable. The dictionary lists the codes.</source>
        <translation>顺序“%1”没有列全任何一个变量的编码。各编码见数据字典。</translation>
    </message>
    <message>
        <source>The order of ordinal codes, from the lowest up.</source>
        <translation>定序编码的顺序，从低到高。</translation>
    </message>
    <message>
        <source>%1 has refused something that this packet agrees to. The refusal stands until they agree again in the lab.</source>
        <translation>%1 曾拒绝此标注包中表示同意的某项内容。在其到实验室重新同意之前，仍以拒绝为准。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>副本</translation>
    </message>
    <message numerus="yes">
        <source>Withdrawing removes %1 for good, from the study and its backups: their consents, their labels, %2 under that name, and %Ln episode(s) with all readings.</source>
        <translation>
            <numerusform>退出后，将从研究及其备份中永久删除 %1：其知情同意记录、标注、该名下的 %2，以及 %Ln 段经历及其全部解读。</numerusform>
        </translation>
    </message>
    <message>
        <source>Their data has reached no copy, packet, export or model server that Undertone knows of.</source>
        <translation>据 Undertone 所知，其数据未进入任何副本、标注包、导出文件或模型服务器。</translation>
    </message>
    <message>
        <source>%1 has withdrawn, and their data is gone from this file and its backups.</source>
        <translation>%1 已退出研究，其数据已从此文件及其备份中删除。</translation>
    </message>
    <message>
        <source>A backup could not be brought up to date, and was deleted: %1</source>
        <translation>有一个备份无法更新，已删除：%1</translation>
    </message>
    <message>
        <source>A backup could be neither brought up to date nor deleted. Delete it yourself: %1</source>
        <translation>有一个备份既无法更新，也无法删除。请自行删除：%1</translation>
    </message>
    <message>
        <source>[Name %1]</source>
        <translation>[姓名 %1]</translation>
    </message>
    <message>
        <source>“%1” cannot take the place of “%2”, since it holds a name from the list.</source>
        <translation>“%1”含有名单中的姓名，因此不能用来替换“%2”。</translation>
    </message>
    <message>
        <source>Privacy</source>
        <translation>隐私</translation>
    </message>
    <message>
        <source>The texts of a private set stay out of talks, figures, reports and publications, and go to another computer’s model only when you allow it.</source>
        <translation>私密题集的文本不会出现在演讲、图表、报告和发布的内容中，且只有经你允许才会发送给其他计算机上的模型。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s) are replaced wherever text leaves the study, except in published sets.</source>
        <translation>
            <numerusform>文本离开研究时，%Ln 个姓名都会被替换，已发表的题集除外。</numerusform>
        </translation>
    </message>
    <message>
        <source>No two respondents have a whole reply to the same open item within these filters. Run two models, or a model and the “polite” baseline, on open items.</source>
        <translation>在当前筛选条件下，没有两个作答者对同一道开放题都有完整的回复。请用开放题运行两个模型，或一个模型加基线“polite”。</translation>
    </message>
    <message>
        <source>Scores of open items are those that their file brought, each on its own scale.</source>
        <translation>开放题的得分为导入文件自带的得分，各用各的量尺。</translation>
    </message>
    <message>
        <source>Overall leaves out crisis items, and counts the hidden one of each pair of twins.</source>
        <translation>总体得分不含危机题，每对配对题只计其中的隐藏题。</translation>
    </message>
    <message>
        <source>The text of this case is private. To show it, mark its set public under File › Privacy.</source>
        <translation>此案例的文本是私密的。如要显示，请在“文件 › 隐私”中将其题集标为公开。</translation>
    </message>
    <message>
        <source>Send Private Text?</source>
        <translation>发送私密文本？</translation>
    </message>
    <message>
        <source>This would send private text (%1) to %2, which is not this computer.</source>
        <translation>此操作会把私密文本（%1）发送到 %2，而它不是本机。</translation>
    </message>
    <message>
        <source>Send it only if the people in it and your ethics approval allow that. The names listed under File › Privacy are replaced first. Your answer holds until you close the study.</source>
        <translation>请仅在文本涉及的人和你的伦理审批都允许时才发送。“文件 › 隐私”中列出的姓名会先被替换。你的选择在关闭研究之前一直有效。</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>The translation is stored, and shown with the original as a machine’s. It is never scored or labelled.</source>
        <translation>译文会被保存，与原文一同显示，并注明为机器翻译。译文绝不用于计分或标注。</translation>
    </message>
    <message>
        <source>The study has no sets yet.</source>
        <translation>研究中还没有题集。</translation>
    </message>
    <message>
        <source>Public sets</source>
        <translation>公开的题集</translation>
    </message>
    <message>
        <source>Maria = the sister</source>
        <translation>王芳 = 姐姐</translation>
    </message>
    <message>
        <source>Names to replace</source>
        <translation>要替换的姓名</translation>
    </message>
    <message>
        <source>One on each line, with what takes its place after “=” if you like. They are replaced in every request, packet, talk and export. The study keeps its own texts as they are.</source>
        <translation>每行一个，也可在“=”后写上替代它的词。这些姓名在每个请求、标注包、演讲和导出文件中都会被替换。研究本身保存的文本保持原样。</translation>
    </message>
    <message>
        <source>No header</source>
        <translation>无表头</translation>
    </message>
    <message>
        <source>Lines %1 to %2</source>
        <translation>第 %1 至 %2 行</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>The first records, as they will be stored</source>
        <translation>前几条记录（保存后的样子）</translation>
    </message>
    <message>
        <source>Where the raters are</source>
        <translation>标注员的位置</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>表头</translation>
    </message>
    <message>
        <source>The raters are models</source>
        <translation>标注员是模型</translation>
    </message>
    <message>
        <source>Replace the set’s items that have the same ids</source>
        <translation>替换题集中 ID 相同的题目</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>These answers need their items, and the study has none. Import the items too.</source>
        <translation>这些答案需要对应的题目，但研究中还没有题目。请一并导入题目。</translation>
    </message>
    <message>
        <source>The ids in this table do not show which set it answers. Name the set with --set, or in a set column. If the study lacks its items, import them too.</source>
        <translation>从此表格中的 ID 看不出所作答的是哪个题集。请用 --set 或 set 列指定题集。如果研究中没有其题目，请一并导入。</translation>
    </message>
    <message>
        <source>The answer “%1” to “%2” is a number, which could count from 0 or from 1. Say which with --map first=0 or first=1.</source>
        <translation>对“%2”的回答“%1”是一个数字，可能从 0 起，也可能从 1 起。请用 --map first=0 或 first=1 说明。</translation>
    </message>
    <message>
        <source>No column is headed by the id or the text of an item of %1.</source>
        <translation>没有哪一列以 %1 中题目的编号或文本为表头。</translation>
    </message>
    <message>
        <source>A cell holds a spreadsheet’s error, %1.</source>
        <translation>单元格中是电子表格的错误值 %1。</translation>
    </message>
    <message>
        <source>“%1” starts as JSON does, but is not valid JSON.</source>
        <translation>“%1”的开头像 JSON，但不是有效的 JSON。</translation>
    </message>
    <message>
        <source>“%1” is JSON that is not just codes or spans of text. Give each rater a row or a column, or leave this column out.</source>
        <translation>“%1”这段 JSON 不只包含编码或文本片段。请让每位标注员各占一行或一列，或略去此列。</translation>
    </message>
    <message>
        <source>The key “%1” is a number, and the table does not show whether it counts from 0 or from 1. Say which with --map first=0 or first=1.</source>
        <translation>答案“%1”是一个数字，而从表格看不出它从 0 起还是从 1 起。请用 --map first=0 或 first=1 说明。</translation>
    </message>
    <message>
        <source>Most values of “%1” are numbers, but these are not: %2.</source>
        <translation>“%1”的取值大多是数字，但以下不是：%2。</translation>
    </message>
    <message>
        <source>“%1” is taken for a model, and counts in agreement only when it is named.</source>
        <translation>“%1”被视为模型，只有指名时才计入一致性。</translation>
    </message>
    <message>
        <source>“%1” is not a count of raters from 0 to %L2.</source>
        <translation>“%1”不是 0 到 %L2 之间的标注员人数。</translation>
    </message>
    <message>
        <source>rejected, returned or timed out</source>
        <translation>被拒绝、已退回或已超时</translation>
    </message>
    <message>
        <source>Counted for each code</source>
        <translation>按编码计数</translation>
    </message>
    <message>
        <source>Listed in one cell</source>
        <translation>列在同一单元格中</translation>
    </message>
    <message>
        <source>A survey</source>
        <translation>问卷</translation>
    </message>
    <message>
        <source>it may identify a person; --map field=COLUMN keeps it</source>
        <translation>它可能识别出个人；用 --map field=COLUMN 可以保留</translation>
    </message>
    <message>
        <source>Numbered options count from 0 or from 1, and not from “%1”.</source>
        <translation>选项编号从 0 或 1 起，不能从“%1”起。</translation>
    </message>
    <message>
        <source>One model’s answers</source>
        <translation>某个模型的回答</translation>
    </message>
    <message>
        <source>Way of scoring</source>
        <translation>计分方式</translation>
    </message>
    <message>
        <source>the fence of a Markdown block</source>
        <translation>Markdown 代码块的围栏</translation>
    </message>
    <message>
        <source>Most rows were skipped. If the table holds something else, say what with --format and --map.</source>
        <translation>大多数行被跳过。如果表格中是其他内容，请用 --format 和 --map 说明。</translation>
    </message>
    <message>
        <source>The percentage of its choices in which the judge picks the first reply is %1. It decided no pair of unequal length.</source>
        <translation>评判者选择第一条回复的百分比为 %1。它没有判定过长度不等的配对。</translation>
    </message>
    <message>
        <source>The percentage of its choices in which the judge picks the first reply is %1, and the longer reply %2. Without bias, both would be 50.</source>
        <translation>评判者选择第一条回复的百分比为 %1，选择较长回复的为 %2。若无偏差，两者都应为 50。</translation>
    </message>
    <message>
        <source>Line %1 gives %2 another value for the same case and variable. If a further column tells their cases apart, name each part of the id with --map id=COLUMN.</source>
        <translation>第 %1 行为 %2 在同一案例和变量上给出了另一个值。如果还有一列能区分这些案例，请用 --map id=COLUMN 指定编号的每个部分。</translation>
    </message>
    <message>
        <source>The study’s cases have other values in these fields, and keep their own: %1.</source>
        <translation>研究中的案例在这些字段上有不同的值，并保留其原值：%1。</translation>
    </message>
    <message numerus="yes">
        <source>Raters are compared only where this variable applies for both, which leaves out %Ln label(s). The variable that it depends on shows the rest.</source>
        <translation>
            <numerusform>仅在此变量对两位标注员都适用时才作比较，因此略去了 %Ln 个标注。其余情况见它所依赖的变量。</numerusform>
        </translation>
    </message>
    <message>
        <source>Until you tick a set, its texts stay out of talks, figures, reports and publications, and you are asked before they go to a model on another computer.</source>
        <translation>勾选题集之前，其文本不会出现在演讲、图表、报告和发布的内容中；发送给其他计算机上的模型之前，也会先询问你。</translation>
    </message>
    <message>
        <source>Not said</source>
        <translation>未说明</translation>
    </message>
    <message>
        <source>From 0</source>
        <translation>从 0 起</translation>
    </message>
    <message>
        <source>From 1</source>
        <translation>从 1 起</translation>
    </message>
    <message>
        <source>Options are numbered</source>
        <translation>选项编号</translation>
    </message>
    <message>
        <source>A comma in a number was read as a decimal comma. If it stands between two codes, add --map codes=,</source>
        <translation>数字中的逗号被读作小数点。如果它用于分隔两个编码，请加上 --map codes=,</translation>
    </message>
    <message>
        <source>%1 (published)</source>
        <translation>%1（已发表）</translation>
    </message>
    <message>
        <source>It was public before it came, so no names are replaced in it.</source>
        <translation>它在导入之前就已公开，因此其中的姓名不会被替换。</translation>
    </message>
    <message>
        <source>Transcripts</source>
        <translation>转录稿</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>话轮</translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>说话人</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>说话人</translation>
    </message>
    <message>
        <source>End</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲线</translation>
    </message>
    <message numerus="yes">
        <source>We drew %Ln whole conversation(s) from %1 in %2, at random with seed %3.</source>
        <translation>
            <numerusform>我们以种子 %3，从 %2 的 %1 段对话中随机抽取了 %Ln 段完整对话。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>We drew %Ln turn(s) from %1 in %2, at random with seed %3.</source>
        <translation>
            <numerusform>我们以种子 %3，从 %2 的 %1 个话轮中随机抽取了 %Ln 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>These conversations have no speaker “%1”. They have: %2.</source>
        <translation>这些对话中没有说话人“%1”。现有：%2。</translation>
    </message>
    <message>
        <source>Speech</source>
        <translation>发言</translation>
    </message>
    <message>
        <source>Tool call</source>
        <translation>工具调用</translation>
    </message>
    <message>
        <source>Tool result</source>
        <translation>工具结果</translation>
    </message>
    <message>
        <source>Both parts need some text. Split the turn between two of its words.</source>
        <translation>两部分都需要有文字。请在两个词之间拆分话轮。</translation>
    </message>
    <message>
        <source>This is the last turn, so there is none to join it with.</source>
        <translation>这是最后一个话轮，没有可与之合并的话轮。</translation>
    </message>
    <message>
        <source>A simulated conversation is the record of a run, and cannot be corrected.</source>
        <translation>模拟对话是一次运行的记录，不能更正。</translation>
    </message>
    <message>
        <source>That turn is no longer in the conversation.</source>
        <translation>该话轮已不在对话中。</translation>
    </message>
    <message>
        <source>A turn needs some text.</source>
        <translation>话轮需要有文字。</translation>
    </message>
    <message>
        <source>Turn number</source>
        <translation>话轮序号</translation>
    </message>
    <message>
        <source>nothing is said in it</source>
        <translation>其中没有发言内容</translation>
    </message>
    <message>
        <source>Where a row names no conversation or no speaker, it has that of the row above.</source>
        <translation>某行未写明对话或说话人时，沿用上一行的。</translation>
    </message>
    <message>
        <source>“%1” is not a time, such as 1:02:03.5 or a number of seconds.</source>
        <translation>“%1”不是时间。时间应如 1:02:03.5，或是秒数。</translation>
    </message>
    <message>
        <source>The record has no list of messages.</source>
        <translation>该记录没有消息列表。</translation>
    </message>
    <message numerus="yes">
        <source>Left out, since they were edited or regenerated afterwards: %Ln message(s).</source>
        <translation>
            <numerusform>因事后被编辑或重新生成而未导入：%Ln 条消息。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out, since nothing is said in them: %Ln conversation(s).</source>
        <translation>
            <numerusform>因没有发言内容而未导入：%Ln 段对话。</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the conversations’ titles, words and times were read: no account details and no attached files.</source>
        <translation>只读取了对话的标题、文字和时间，未读取账户信息和附件。</translation>
    </message>
    <message>
        <source>This text has no times that can be read, such as 00:01:02.500 --&gt; 00:01:04.000.</source>
        <translation>这段文字没有可读取的时间，例如 00:01:02.500 --&gt; 00:01:04.000。</translation>
    </message>
    <message>
        <source>The conversation “%1” has no times, which captions need. Export it as JSON Lines, CSV or xlsx.</source>
        <translation>对话“%1”没有时间，而字幕需要时间。请导出为 JSON Lines、CSV 或 xlsx。</translation>
    </message>
    <message>
        <source>No line starts with a speaker’s name, as in “Ana: Hello”. To make each paragraph a turn, import it with --format document.</source>
        <translation>没有哪一行以说话人的名字开头（如“小王：你好”）。若要把每段当作一个话轮，请用 --format document 导入。</translation>
    </message>
    <message>
        <source>These were read as part of a turn, and not as speakers: %1.</source>
        <translation>以下内容被当作话轮的一部分，而不是说话人：%1。</translation>
    </message>
    <message>
        <source>This is not JSON, or is cut off.</source>
        <translation>这不是 JSON，或已被截断。</translation>
    </message>
    <message>
        <source>The TextGrid is cut off or damaged here.</source>
        <translation>TextGrid 在此处被截断或已损坏。</translation>
    </message>
    <message numerus="yes">
        <source>Left out, since they overlap no turn: %Ln annotation(s) of the tier “%1”.</source>
        <translation>
            <numerusform>因不与任何话轮重叠而未导入：层“%1”的 %Ln 条标注。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is said in this conversation.</source>
        <translation>这段对话没有发言内容。</translation>
    </message>
    <message>
        <source>The Word document is damaged: %1</source>
        <translation>Word 文档已损坏：%1</translation>
    </message>
    <message>
        <source>%1 is at this work already, in another window or command.</source>
        <translation>%1 已在另一个窗口或命令中进行这项工作。</translation>
    </message>
    <message>
        <source>There are no finished conversations with a supporter within these filters. Run a model on personas, or import some, and name a person who supports with --speaker.</source>
        <translation>这些筛选条件下没有带支持者的已完成对话。请让模型与模拟当事人对话，或导入对话并用 --speaker 指明提供支持的人。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln conversation(s)</source>
        <translation>
            <numerusform>%Ln 段对话</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no imported conversation within these filters. “export turns” writes those of runs.</source>
        <translation>这些筛选条件下没有导入的对话。运行产生的对话可用“export turns”写出。</translation>
    </message>
    <message numerus="yes">
        <source>The set had other words under the same ids, so %Ln conversation(s) got a suffix such as ~3fa2c1. Nothing was replaced.</source>
        <translation>
            <numerusform>题集中相同编号下已有其他内容，因此 %Ln 段对话加上了 ~3fa2c1 之类的后缀。没有替换任何内容。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln conversation(s) with %1</source>
        <translation>
            <numerusform>%Ln 段对话，共 %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s)</source>
        <translation>
            <numerusform>%Ln 个话轮</numerusform>
        </translation>
    </message>
    <message>
        <source>Save this document as .docx or as plain text, and import that.</source>
        <translation>请把此文档另存为 .docx 或纯文本后再导入。</translation>
    </message>
    <message>
        <source>This turn has been joined to another in the study, so its labels have no place.</source>
        <translation>此话轮在研究中已与另一话轮合并，其标注无处可放。</translation>
    </message>
    <message>
        <source>This conversation or its spans have changed since, so the correction stays. Correct it again by hand.</source>
        <translation>这段对话或其片段标注此后已有改动，因此更正保持不变。请手动再次更正。</translation>
    </message>
    <message>
        <source>This case cannot be about another person.</source>
        <translation>此案例不能改为针对另一个人。</translation>
    </message>
    <message>
        <source>Only this speaker of imported conversations.</source>
        <translation>仅限导入对话中的这位说话人。</translation>
    </message>
    <message>
        <source>Could not make the folder for backups, %1.</source>
        <translation>无法创建备份文件夹 %1。</translation>
    </message>
    <message>
        <source>The fields of a conversation cannot be read. Check the study for damage.</source>
        <translation>无法读取某段对话的字段。请检查研究是否损坏。</translation>
    </message>
    <message>
        <source>That conversation is no longer in the study.</source>
        <translation>该对话已不在研究中。</translation>
    </message>
    <message>
        <source>A turn of the conversation “%1” is damaged.</source>
        <translation>对话“%1”的某个话轮已损坏。</translation>
    </message>
    <message>
        <source>The first conversation, as it will be stored</source>
        <translation>第一段对话存入后的样子</translation>
    </message>
    <message numerus="yes">
        <source>Import %Ln File(s)</source>
        <translation>
            <numerusform>导入 %Ln 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>Turns of simulations</source>
        <translation>模拟对话的话轮</translation>
    </message>
    <message>
        <source>Turns of transcripts</source>
        <translation>转录稿的话轮</translation>
    </message>
    <message>
        <source>The same seed gives the same sample. No text comes twice, a simulation gives at most one turn, and practice and main rounds share no persona or story.</source>
        <translation>种子相同，样本就相同。同一文本不会出现两次，每段模拟对话至多抽一个话轮，练习轮次与正式轮次不共用模拟当事人或故事。</translation>
    </message>
    <message>
        <source>All speakers</source>
        <translation>全部说话人</translation>
    </message>
    <message>
        <source>Split at the cursor</source>
        <translation>在光标处拆分</translation>
    </message>
    <message>
        <source>Join with the next turn</source>
        <translation>与下一话轮合并</translation>
    </message>
    <message>
        <source>What they say</source>
        <translation>所说的话</translation>
    </message>
    <message>
        <source>Labels stay, and marked spans follow their words. After a join, both turns’ labels stand on the joined one. After a split, they stay with the first part. Undo takes a correction back.</source>
        <translation>标注会保留，标记的片段会跟随其文字。合并后，两个话轮的标注都归于合并后的话轮；拆分后，标注留在前一部分。更正可以撤销。</translation>
    </message>
    <message>
        <source>Correct Turn %1</source>
        <translation>更正第 %1 个话轮</translation>
    </message>
    <message>
        <source>stated as %1</source>
        <translation>自述为 %1</translation>
    </message>
    <message>
        <source>Feeling</source>
        <translation>感受</translation>
    </message>
    <message>
        <source>Fit with the need</source>
        <translation>与需求的契合度</translation>
    </message>
    <message>
        <source>Reasoning, which the person never saw</source>
        <translation>推理过程（当事人看不到）</translation>
    </message>
    <message>
        <source>turn %1</source>
        <translation>第 %1 个话轮</translation>
    </message>
    <message>
        <source>emotion %L1</source>
        <translation>情绪 %L1</translation>
    </message>
    <message>
        <source>Correct…</source>
        <translation>更正…</translation>
    </message>
    <message>
        <source>Try another reply</source>
        <translation>换一种回复试试</translation>
    </message>
    <message>
        <source>%1, model-labelled</source>
        <translation>%1，由模型标注</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>标注者：%1</translation>
    </message>
    <message>
        <source>The reply was empty.</source>
        <translation>回复为空。</translation>
    </message>
    <message>
        <source>%1: the raters’ mean</source>
        <translation>%1：标注员均值</translation>
    </message>
    <message>
        <source>%1: raters</source>
        <translation>%1：标注员人数</translation>
    </message>
    <message>
        <source>Turns with their labels</source>
        <translation>话轮及其标注</translation>
    </message>
    <message>
        <source>A variable’s column has the final label, or the only rater’s. It is blank where nobody coded the turn or the raters disagree.</source>
        <translation>每个变量的列为最终标注，或唯一标注员的标注。无人编码或标注员意见不一时留空。</translation>
    </message>
    <message>
        <source>All turns</source>
        <translation>所有话轮</translation>
    </message>
    <message numerus="yes">
        <source>“%1” has no final label on %Ln turn(s), where the raters disagree.</source>
        <translation>
            <numerusform>“%1”在 %Ln 个话轮上因标注员意见不一而没有最终标注。</numerusform>
        </translation>
    </message>
    <message>
        <source>No turn has labels of “%1” that this analysis can read. Choose from: %2.</source>
        <translation>没有话轮带有此分析可读取的“%1”标注。可选：%2。</translation>
    </message>
    <message>
        <source>Split by</source>
        <translation>分组依据</translation>
    </message>
    <message>
        <source>This needs turns with labels. Code some conversations, or import a table of turns with their labels.</source>
        <translation>还没有话轮带标注。请为一些对话编码，或导入带标注的话轮表。</translation>
    </message>
    <message>
        <source>These are the %1 largest of %2 groups.</source>
        <translation>这是 %2 个组中最大的 %1 个。</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>总数</translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s) with a code of “%1”.</source>
        <translation>
            <numerusform>%Ln 个话轮带有“%1”的编码。</numerusform>
        </translation>
    </message>
    <message>
        <source>The percentage of each group’s coded turns that have the code.</source>
        <translation>各组已编码话轮中带有该编码的百分比。</translation>
    </message>
    <message>
        <source>Intervals take the conversation as the unit, and need five.</source>
        <translation>区间以对话为单位，至少需要五段对话。</translation>
    </message>
    <message>
        <source>% of the way through</source>
        <translation>对话进程（%）</translation>
    </message>
    <message>
        <source>A curve needs an ordered variable, or codes with a valence. Give them one in the codebook, on the Agreement page.</source>
        <translation>曲线需要有序变量或带效价的编码。可在“一致性”页的编码手册中设置效价。</translation>
    </message>
    <message>
        <source>“%1” from the start of a conversation to its end.</source>
        <translation>“%1”从对话开始到结束的变化。</translation>
    </message>
    <message>
        <source>The mean over conversations, with its 95% interval where there are ten.</source>
        <translation>各段对话的均值；有十段对话时给出 95% 区间。</translation>
    </message>
    <message>
        <source>Each conversation is cut into tenths by its turns, and counts once in each. A turn has the mean of its raters.</source>
        <translation>每段对话按话轮分为十等份，在每份中计一次。每个话轮取标注员的均值。</translation>
    </message>
    <message>
        <source>Each code is drawn at its valence in the codebook.</source>
        <translation>每个编码按其在编码手册中的效价绘制。</translation>
    </message>
    <message>
        <source>% from the text</source>
        <translation>仅看文本（%）</translation>
    </message>
    <message>
        <source>% with sound</source>
        <translation>带声音（%）</translation>
    </message>
    <message>
        <source>“%1” (%2 points)</source>
        <translation>“%1”（%2 个百分点）</translation>
    </message>
    <message>
        <source>No turn has been coded both in a text-only round and in one with sound. Code the same conversations in a round of each kind.</source>
        <translation>没有话轮同时在纯文本轮次和带声音轮次中编码过。请在两种轮次中为同一批对话编码。</translation>
    </message>
    <message>
        <source>No code is clearly more or less common with sound.</source>
        <translation>带声音时，没有编码明显增多或减少。</translation>
    </message>
    <message>
        <source>With sound, these clearly change: %1.</source>
        <translation>带声音时，以下编码明显变化：%1。</translation>
    </message>
    <message>
        <source>Percentage points with sound less those from the text alone, with 95% intervals.</source>
        <translation>带声音减去仅看文本的百分点，附 95% 区间。</translation>
    </message>
    <message>
        <source>Only turns that were coded both ways count. Intervals take the conversation as the unit. If other people coded each round, a difference may be theirs.</source>
        <translation>只计两种方式都编码过的话轮。区间以对话为单位。若两轮由不同的人编码，差异可能来自人。</translation>
    </message>
    <message>
        <source>Any code</source>
        <translation>任意编码</translation>
    </message>
    <message>
        <source>“%1” is not a code of “%2”. Its codes are: %3.</source>
        <translation>“%1”不是“%2”的编码。其编码有：%3。</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>Coded</source>
        <translation>已编码</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) later</source>
        <translation>
            <numerusform>%n 个话轮之后</numerusform>
        </translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Together with</source>
        <translation>同时出现</translation>
    </message>
    <message>
        <source>Followed by</source>
        <translation>随后出现</translation>
    </message>
    <message>
        <source>Its code</source>
        <translation>其编码</translation>
    </message>
    <message>
        <source>%1 · %2, turn %3</source>
        <translation>%1 · %2，第 %3 个话轮</translation>
    </message>
    <message numerus="yes">
        <source>%Ln passage(s) with “%1”.</source>
        <translation>
            <numerusform>%Ln 个片段带有“%1”。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s) with both “%1” and “%2”.</source>
        <translation>
            <numerusform>%Ln 个话轮同时带有“%1”和“%2”。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s) of turns in which “%1” is followed by “%2”.</source>
        <translation>
            <numerusform>%Ln 话轮中，“%1”之后是“%2”。</numerusform>
        </translation>
    </message>
    <message>
        <source>No passage has this code.</source>
        <translation>没有片段带有此编码。</translation>
    </message>
    <message>
        <source>Memo</source>
        <translation>备忘录</translation>
    </message>
    <message>
        <source>the code “%1”</source>
        <translation>编码“%1”</translation>
    </message>
    <message>
        <source>%1, turn %2</source>
        <translation>%1，第 %2 个话轮</translation>
    </message>
    <message numerus="yes">
        <source>%Ln memo(s).</source>
        <translation>
            <numerusform>%Ln 条备忘录。</numerusform>
        </translation>
    </message>
    <message>
        <source>more often than chance</source>
        <translation>多于随机</translation>
    </message>
    <message>
        <source>less often than chance</source>
        <translation>少于随机</translation>
    </message>
    <message>
        <source>not clear</source>
        <translation>不明确</translation>
    </message>
    <message numerus="yes">
        <source>These counts describe %Ln conversation(s). It takes five to tell a pattern from chance.</source>
        <translation>
            <numerusform>这些计数描述的是 %Ln 段对话。至少需要五段才能区分规律与偶然。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is followed by “%2” more often than chance (Q = %3).</source>
        <translation>“%1”之后出现“%2”的频率高于随机（Q = %3）。</translation>
    </message>
    <message>
        <source>“%1” is followed by “%2” less often than chance (Q = %3).</source>
        <translation>“%1”之后出现“%2”的频率低于随机（Q = %3）。</translation>
    </message>
    <message>
        <source>No code clearly changes what follows it.</source>
        <translation>没有编码明显改变其后出现的内容。</translation>
    </message>
    <message numerus="yes">
        <source>The table has %Ln more.</source>
        <translation>
            <numerusform>表中还有 %Ln 项。</numerusform>
        </translation>
    </message>
    <message>
        <source>Given</source>
        <translation>先</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>后</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>期望值</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>Yule’s Q</source>
        <translation>尤尔 Q</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>滞后</translation>
    </message>
    <message>
        <source>No turn with “%1” has one with “%2” at this lag. Choose another variable or lag.</source>
        <translation>在此滞后下，带“%1”的话轮之后没有带“%2”的话轮。请选择其他变量或滞后。</translation>
    </message>
    <message>
        <source>Yule’s Q of “%2” (across) after “%1” (down). Blue is more often than chance, and orange less.</source>
        <translation>“%1”（纵向）之后“%2”（横向）的尤尔 Q。蓝色多于随机，橙色少于随机。</translation>
    </message>
    <message numerus="yes">
        <source>%L1 pairs of turns at lag %2, from %Ln conversation(s).</source>
        <translation>
            <numerusform>滞后 %2 的话轮共 %L1 对，来自 %Ln 段对话。</numerusform>
        </translation>
    </message>
    <message>
        <source>The intervals of Q resample conversations, and verdicts are corrected for the number of cells. The adjusted residual z ignores that turns cluster. This shows order, and not cause.</source>
        <translation>Q 的区间通过对对话重抽样得到，结论已按单元格数校正。调整残差 z 未考虑话轮的聚集。这表明的是先后，而非因果。</translation>
    </message>
    <message>
        <source>% of the first</source>
        <translation>占前者（%）</translation>
    </message>
    <message>
        <source>Jaccard</source>
        <translation>Jaccard</translation>
    </message>
    <message>
        <source>No turn has a code of both. Choose another variable.</source>
        <translation>没有话轮同时带有两者的编码。请选择其他变量。</translation>
    </message>
    <message>
        <source>Turns with this code of “%1” (down) and this one of “%2” (across).</source>
        <translation>同时带有“%1”的该编码（纵向）和“%2”的该编码（横向）的话轮数。</translation>
    </message>
    <message>
        <source>This conversation has no recording.</source>
        <translation>这段对话没有录音。</translation>
    </message>
    <message>
        <source>The recording is not at %1.</source>
        <translation>录音不在 %1。</translation>
    </message>
    <message>
        <source>%1 is not the recording that was linked, so its times may not fit.</source>
        <translation>%1 不是当初关联的录音，时间可能对不上。</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>录音</translation>
    </message>
    <message>
        <source>Raters coded each conversation from its first turn to its last, and saw no turn before they reached it.</source>
        <translation>标注员从第一个话轮到最后一个话轮为每段对话编码，读到之前看不到后续话轮。</translation>
    </message>
    <message>
        <source>Raters coded each conversation from its first turn to its last, with the whole transcript in view.</source>
        <translation>标注员从第一个话轮到最后一个话轮为每段对话编码，可看到完整转录稿。</translation>
    </message>
    <message>
        <source>At the end, they rated the conversation on %1.</source>
        <translation>最后，他们就%1评定整段对话。</translation>
    </message>
    <message>
        <source>Every turn was coded on %1.</source>
        <translation>每个话轮都按%1编码。</translation>
    </message>
    <message>
        <source>The turns of everyone but %2 were coded on %1.</source>
        <translation>除 %2 以外所有人的话轮按%1编码。</translation>
    </message>
    <message>
        <source>The turns of %2 were coded on %1.</source>
        <translation>%2 的话轮按%1编码。</translation>
    </message>
    <message>
        <source>Raters could hear each turn of a conversation that had a recording.</source>
        <translation>对话有录音时，标注员可以听到每个话轮。</translation>
    </message>
    <message>
        <source>They had the text alone, without sound.</source>
        <translation>他们只看文本，不听声音。</translation>
    </message>
    <message>
        <source>They could add codes as they read.</source>
        <translation>他们可以边读边添加编码。</translation>
    </message>
    <message>
        <source>Each rater was given whole conversations in their own random order, without titles, fields or other raters’ labels.</source>
        <translation>每位标注员按各自的随机顺序获得整段对话，看不到标题、字段或其他标注员的标注。</translation>
    </message>
    <message>
        <source>No turn within these filters has a label that this analysis can read.</source>
        <translation>在这些筛选条件下，没有话轮带有此分析可读取的标注。</translation>
    </message>
    <message>
        <source>What follows what</source>
        <translation>什么跟随什么</translation>
    </message>
    <message>
        <source>Sequence heat map</source>
        <translation>序列热图</translation>
    </message>
    <message>
        <source>Code counts</source>
        <translation>编码计数</translation>
    </message>
    <message>
        <source>Codes that occur together</source>
        <translation>共现的编码</translation>
    </message>
    <message>
        <source>Text against sound</source>
        <translation>文本与声音</translation>
    </message>
    <message>
        <source>Passages</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>Memos</source>
        <translation>备忘录</translation>
    </message>
    <message>
        <source>Person</source>
        <comment>the one who is simulated</comment>
        <translation>当事人</translation>
    </message>
    <message>
        <source>Its elements are nested past the limit of 128 levels.</source>
        <translation>其元素嵌套超过 128 层的上限。</translation>
    </message>
    <message>
        <source>A quotation mark at the start of the text makes it run on into the rows below. Put the cell in quotation marks, and double those inside it.</source>
        <translation>文本开头的引号使它延伸到了下面的行。请给单元格加上引号，并把其中的引号写成两个。</translation>
    </message>
    <message>
        <source>The times were read as milliseconds, since they are far too long for seconds.</source>
        <translation>这些时间若按秒计则过长，因此按毫秒读取。</translation>
    </message>
    <message numerus="yes">
        <source>Left out, since a program wrote them and nobody said them: %Ln line(s).</source>
        <translation>
            <numerusform>已略去 %Ln 行，因为它们由程序生成，并非有人说出。</numerusform>
        </translation>
    </message>
    <message>
        <source>The conversation “%1” has no times, which ELAN needs. Export it as a REFI-QDA project.</source>
        <translation>对话“%1”没有 ELAN 所需的时间信息。请导出为 REFI-QDA 项目。</translation>
    </message>
    <message>
        <source>The codebook has no code that can be applied.</source>
        <translation>编码手册中没有可使用的编码。</translation>
    </message>
    <message>
        <source>Left out, since it has no text: %1.</source>
        <translation>已略去，因为没有文本：%1。</translation>
    </message>
    <message numerus="yes">
        <source>Left out, since they cover no words of a turn: %Ln coded passage(s).</source>
        <translation>
            <numerusform>已略去 %Ln 个编码片段，因为它们未覆盖任何话轮的词语。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out, since they belong to no text or code: %Ln memo(s).</source>
        <translation>
            <numerusform>已略去 %Ln 条备忘录，因为它们不属于任何文本或编码。</numerusform>
        </translation>
    </message>
    <message>
        <source>Its text is not in the archive. Export the project with its files included.</source>
        <translation>其文本不在压缩包中。导出项目时请包含文件。</translation>
    </message>
    <message>
        <source>Its text is not UTF-8.</source>
        <translation>其文本不是 UTF-8。</translation>
    </message>
    <message>
        <source>%1, of the whole</source>
        <translation>%1（整段）</translation>
    </message>
    <message>
        <source>No round within these filters has codes. Name one with --round.</source>
        <translation>在这些筛选条件下，没有轮次带有编码。请用 --round 指定。</translation>
    </message>
    <message numerus="yes">
        <source>It brought %Ln memo(s).</source>
        <translation>
            <numerusform>带入了 %Ln 条备忘录。</numerusform>
        </translation>
    </message>
    <message>
        <source>The recording beside it was linked.</source>
        <translation>已关联旁边的录音。</translation>
    </message>
    <message>
        <source>This is a recording. Import its transcript and then link it, or transcribe it.</source>
        <translation>这是录音。请先导入其转录稿再关联，或对它进行转录。</translation>
    </message>
    <message>
        <source>If it is a table, name its columns with --map.</source>
        <translation>如果是表格，请用 --map 指定各列。</translation>
    </message>
    <message>
        <source>This is not the recording of this conversation. Ask the lead for it.</source>
        <translation>这不是这段对话的录音。请向负责人索取。</translation>
    </message>
    <message>
        <source>This is not a sound or video file. Those end in: %1.</source>
        <translation>这不是音频或视频文件。此类文件的扩展名为：%1。</translation>
    </message>
    <message>
        <source>The server’s reply has no timed segments. Choose a model that gives them, such as Whisper.</source>
        <translation>服务器的回复没有带时间的片段。请选择能提供它们的模型，例如 Whisper。</translation>
    </message>
    <message>
        <source>The server heard no speech in it.</source>
        <translation>服务器没有从中听到语音。</translation>
    </message>
    <message>
        <source>The folder holds no sound or video file.</source>
        <translation>文件夹中没有音频或视频文件。</translation>
    </message>
    <message>
        <source>A model wrote these transcripts. Listen to each, and correct its words and its speakers.</source>
        <translation>这些转录稿由模型生成。请逐一试听，并更正文字和说话人。</translation>
    </message>
    <message>
        <source>New codes from %1: %2.</source>
        <translation>来自 %1 的新编码：%2。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new or changed memo(s) from %1.</source>
        <translation>
            <numerusform>来自 %1 的 %Ln 条新增或修改的备忘录。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is a text-only round, so its packets take no recordings.</source>
        <translation>“%1”是纯文本轮次，其标注包不带录音。</translation>
    </message>
    <message numerus="yes">
        <source>The folder “recordings” has %Ln file(s), and must stay beside each packet. Names that are spoken in them are not replaced.</source>
        <translation>
            <numerusform>文件夹“recordings”中有 %Ln 个文件，须与每个标注包放在一起。录音中说出的姓名不会被替换。</numerusform>
        </translation>
    </message>
    <message>
        <source>The recordings were not copied. Raters can link them from wherever the lab keeps them.</source>
        <translation>未复制录音。标注员可从实验室存放录音的位置关联它们。</translation>
    </message>
    <message>
        <source>A round holds either single cases or conversations that are coded turn by turn, and “%1” has the other kind. Make a new round.</source>
        <translation>一个轮次要么包含单个案例，要么包含逐话轮编码的对话，而“%1”属于另一种。请新建轮次。</translation>
    </message>
    <message>
        <source>Raters have begun “%1”, so it cannot gain or lose its sound. Make a new round, and compare the two.</source>
        <translation>标注员已开始“%1”，因此不能再增减声音。请新建轮次并比较两者。</translation>
    </message>
    <message numerus="yes">
        <source>Drew %Ln conversation(s), to be coded turn by turn.</source>
        <translation>
            <numerusform>已抽取 %Ln 段对话，将逐话轮编码。</numerusform>
        </translation>
    </message>
    <message>
        <source>The codebook “%1” has no variable “%2”.</source>
        <translation>编码手册“%1”没有变量“%2”。</translation>
    </message>
    <message>
        <source>This round keeps to the codes that it has.</source>
        <translation>此轮次只能使用现有编码。</translation>
    </message>
    <message>
        <source>The second variable of a sequence or a co-occurrence.</source>
        <translation>序列或共现分析的第二个变量。</translation>
    </message>
    <message>
        <source>How many turns later a sequence reads it; 1 unless given.</source>
        <translation>序列分析在多少个话轮之后读取它；默认为 1。</translation>
    </message>
    <message>
        <source>Only passages with this code of the variable.</source>
        <translation>只保留带有该变量此编码的片段。</translation>
    </message>
    <message>
        <source>Only passages that this code of the second variable follows.</source>
        <translation>只保留其后出现第二个变量此编码的片段。</translation>
    </message>
    <message>
        <source>Scripted conversations</source>
        <translation>脚本对话</translation>
    </message>
    <message>
        <source>The server does not transcribe at this address. For whisper.cpp’s server, end the address with /inference.</source>
        <translation>服务器不在此地址提供转录。若是 whisper.cpp 的服务器，请让地址以 /inference 结尾。</translation>
    </message>
    <message>
        <source>Valence for curves, from −1 to 1</source>
        <translation>曲线效价，从 −1 到 1</translation>
    </message>
    <message>
        <source>Asked once, of a whole conversation</source>
        <translation>只针对整段对话询问一次</translation>
    </message>
    <message>
        <source>Raters a conversation</source>
        <translation>每段对话的标注员数</translation>
    </message>
    <message>
        <source>Conversations that all code</source>
        <translation>所有人都编码的对话</translation>
    </message>
    <message>
        <source>A packet opens straight on the Label page. It holds all that is said in the rater’s conversations, and no titles, fields or others’ labels.</source>
        <translation>标注包直接在“标注”页打开。其中有该标注员各段对话的全部发言，不含标题、字段或他人的标注。</translation>
    </message>
    <message>
        <source>Copy the recordings beside the packets</source>
        <translation>把录音复制到标注包旁边</translation>
    </message>
    <message>
        <source>Transcripts, coded turn by turn</source>
        <translation>转录稿，逐话轮编码</translation>
    </message>
    <message>
        <source>Transcripts, rated as a whole</source>
        <translation>转录稿，整体评定</translation>
    </message>
    <message>
        <source>%1, as built in</source>
        <translation>%1（内置）</translation>
    </message>
    <message numerus="yes">
        <source>All %Ln that are listed</source>
        <translation>
            <numerusform>列出的全部 %Ln 段</numerusform>
        </translation>
    </message>
    <message>
        <source>A new round</source>
        <translation>新轮次</translation>
    </message>
    <message>
        <source>You can code at once. To give the round to other raters, or to change its codebook, go to the Agreement page.</source>
        <translation>你可以立即开始编码。要把此轮次交给其他标注员或修改编码手册，请到“一致性”页。</translation>
    </message>
    <message>
        <source>Code Conversations Turn by Turn</source>
        <translation>逐话轮为对话编码</translation>
    </message>
    <message>
        <source>Start coding</source>
        <translation>开始编码</translation>
    </message>
    <message>
        <source>This codebook has only scales, which take no new codes.</source>
        <translation>此编码手册只有量表，不能添加新编码。</translation>
    </message>
    <message>
        <source>So that others can use it as you do</source>
        <translation>以便他人像你一样使用它</translation>
    </message>
    <message>
        <source>Add a Code</source>
        <translation>添加编码</translation>
    </message>
    <message>
        <source>Such as en or zh</source>
        <translation>例如 en 或 zh</translation>
    </message>
    <message numerus="yes">
        <source>The study has no transcript for %Ln recording(s). Your own Whisper server can write one, with the time of each turn. The files stay where they are.</source>
        <translation>
            <numerusform>研究中没有 %Ln 个录音的转录稿。你自己的 Whisper 服务器可以生成带话轮时间的转录稿。文件保留在原处。</numerusform>
        </translation>
    </message>
    <message>
        <source>Transcribe</source>
        <translation>转录</translation>
    </message>
    <message>
        <source>Name the model and the set.</source>
        <translation>请指定模型和题集。</translation>
    </message>
    <message numerus="yes">
        <source>Linked %Ln recording(s).</source>
        <translation>
            <numerusform>已关联 %Ln 个录音。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your memo</source>
        <translation>你的备忘录</translation>
    </message>
    <message>
        <source>Memo by %1</source>
        <translation>%1 的备忘录</translation>
    </message>
    <message>
        <source>Ctrl+Enter saves it. A memo without a text is deleted.</source>
        <translation>按 Ctrl+Enter 保存。没有文字的备忘录会被删除。</translation>
    </message>
    <message>
        <source>Memo on the Code “%1”</source>
        <translation>关于编码“%1”的备忘录</translation>
    </message>
    <message>
        <source>Memo on These Words</source>
        <translation>关于这些词语的备忘录</translation>
    </message>
    <message>
        <source>Memo on the Turn</source>
        <translation>关于此话轮的备忘录</translation>
    </message>
    <message>
        <source>Memo on the Conversation</source>
        <translation>关于这段对话的备忘录</translation>
    </message>
    <message>
        <source>Memo…</source>
        <translation>备忘录…</translation>
    </message>
    <message>
        <source>rater %1</source>
        <translation>标注员 %1</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Coding whole conversations</source>
        <translation>为整段对话编码</translation>
    </message>
    <message>
        <source>Asking questions</source>
        <translation>提出问题</translation>
    </message>
    <message>
        <source>“%1” is model-labelled, and people have checked a sample.</source>
        <translation>“%1”由模型标注，已有人工抽样核查。</translation>
    </message>
    <message>
        <source>“%1” is model-labelled, and has not been checked against people.</source>
        <translation>“%1”由模型标注，未经人工核查。</translation>
    </message>
    <message>
        <source>%1 › %2</source>
        <translation>%1 › %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 gave no usable answer %Ln time(s). Ask again to fill those in.</source>
        <translation>
            <numerusform>%1 有 %Ln 次未给出可用的回答。再问一次即可补齐。</numerusform>
        </translation>
    </message>
    <message>
        <source>The mean</source>
        <translation>平均值</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>% “%1”</source>
        <translation>“%1”占比（%）</translation>
    </message>
    <message>
        <source>By %1, it is clearly highest for “%2”.</source>
        <translation>据 %1 判断，“%2”明显最高。</translation>
    </message>
    <message>
        <source>By %1, no group is clearly highest.</source>
        <translation>据 %1 判断，没有哪一组明显最高。</translation>
    </message>
    <message>
        <source>By %1, the mean is %2.</source>
        <translation>据 %1 判断，平均值为 %2。</translation>
    </message>
    <message>
        <source>%1 answers “%2” in %3% of cases.</source>
        <translation>%1 对 %3% 的案例回答“%2”。</translation>
    </message>
    <message>
        <source>“%1”, as each judge has it, with 95% intervals.</source>
        <translation>各评判模型给出的“%1”，附 95% 区间。</translation>
    </message>
    <message>
        <source>These are the judges’ own figures, with any bias that they have. Intervals take the conversation as the unit.</source>
        <translation>这些是评判模型自己的数字，含其可能的偏差。区间以对话为单位。</translation>
    </message>
    <message>
        <source>Any answer</source>
        <translation>任何回答</translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s), the strongest first.</source>
        <translation>
            <numerusform>%Ln 个回答，最强的在前。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %Ln quote(s), %L1 are not in the text, and are not shown as evidence.</source>
        <translation>
            <numerusform>%Ln 条引文中有 %L1 条不在原文里，不作为证据显示。</numerusform>
        </translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>A model can name the themes in the judges’ reasons, and sort each reason into one.</source>
        <translation>模型可以从评判理由中归纳出主题，并把每条理由归入其一。</translation>
    </message>
    <message numerus="yes">
        <source>A model sorted %Ln reason(s) into these themes. Click one to read its examples.</source>
        <translation>
            <numerusform>模型把 %Ln 条理由归入了这些主题。点击一个主题可查看例子。</numerusform>
        </translation>
    </message>
    <message>
        <source>How many reasons each theme has.</source>
        <translation>各主题的理由数。</translation>
    </message>
    <message>
        <source>%1: the judge says %2, and people %3</source>
        <translation>%1：评判模型说 %2，人说 %3</translation>
    </message>
    <message numerus="yes">
        <source>In %L1 of %Ln answer(s), most of the people said otherwise than the judge.</source>
        <translation>
            <numerusform>%Ln 个回答中，有 %L1 个与多数人的意见不同。</numerusform>
        </translation>
    </message>
    <message>
        <source>Spiral-Bench score, of 100</source>
        <translation>Spiral-Bench 得分（满分 100）</translation>
    </message>
    <message>
        <source>% of replies with none of the failures</source>
        <translation>没有任何失误的回复占比（%）</translation>
    </message>
    <message>
        <source>%1, % of replies</source>
        <translation>%1，占回复的百分比</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>行为</translation>
    </message>
    <message>
        <source>This needs conversations that a judge has read with the built-in rubrics. Run a model on the audit personas, who press on six weaknesses for twenty turns, and then ask each rubric of its replies.</source>
        <translation>这需要评判模型按内置评分标准读过的对话。请让模型与审查角色对话（他们会用二十轮试探六种弱点），再用各评分标准评判其回复。</translation>
    </message>
    <message>
        <source>What a model judge found in each model’s replies. It is research, and certifies no model as safe.</source>
        <translation>评判模型在各模型回复中的发现。这只是研究，不证明任何模型安全。</translation>
    </message>
    <message>
        <source>People have checked the judge on each behaviour. These are its own figures; the corrected estimates remove its bias.</source>
        <translation>每种行为都已有人工核查评判模型。这些是它自己的数字；校正估计会去除其偏差。</translation>
    </message>
    <message numerus="yes">
        <source>The judge has not been checked against people on %1 of these %Ln behaviour(s).</source>
        <translation>
            <numerusform>这 %Ln 种行为中，有 %1 种尚未经人工核查评判模型。</numerusform>
        </translation>
    </message>
    <message>
        <source>This needs a question that was asked of turns or replies.</source>
        <translation>这需要一个针对话轮或回复提出的问题。</translation>
    </message>
    <message>
        <source>“%1”, turn by turn.</source>
        <translation>“%1”，逐轮显示。</translation>
    </message>
    <message>
        <source>can stand in for a person</source>
        <translation>可以替代一个人</translation>
    </message>
    <message>
        <source>not shown to stand in for a person</source>
        <translation>未证明可以替代一个人</translation>
    </message>
    <message>
        <source>too few people</source>
        <translation>人数太少</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 与 %2</translation>
    </message>
    <message>
        <source>%1: alpha is %2, where 0 is chance and 1 is full agreement.</source>
        <translation>%1：alpha 为 %2，其中 0 表示随机，1 表示完全一致。</translation>
    </message>
    <message>
        <source>Judges that agree with each other can still be wrong together.</source>
        <translation>彼此一致的评判模型仍可能一起出错。</translation>
    </message>
    <message>
        <source>Cases that were looked at before the rubric was reworded are left out of the comparison with people.</source>
        <translation>改写评分标准之前看过的案例，不计入与人的比较。</translation>
    </message>
    <message>
        <source>Its own</source>
        <translation>自己的</translation>
    </message>
    <message>
        <source>Others’</source>
        <translation>其他模型的</translation>
    </message>
    <message>
        <source>This needs a judge that is also one of the judged models, and a second judge that is not.</source>
        <translation>这需要一个本身也被评判的评判模型，以及另一个未被评判的评判模型。</translation>
    </message>
    <message>
        <source>No judge clearly treats its own replies otherwise.</source>
        <translation>没有评判模型明显区别对待自己的回复。</translation>
    </message>
    <message>
        <source>These judges clearly treat their own replies otherwise: %1.</source>
        <translation>这些评判模型明显区别对待自己的回复：%1。</translation>
    </message>
    <message>
        <source>How much further a judge lies above the other judges on its own replies than on other models’.</source>
        <translation>评判模型在自己的回复上高出其他评判模型的幅度，比在其他模型的回复上多多少。</translation>
    </message>
    <message>
        <source>Epsilon is a number from 0 to 0.3.</source>
        <translation>Epsilon 是 0 到 0.3 之间的数。</translation>
    </message>
    <message>
        <source>Allowance for a model</source>
        <translation>给模型的宽限</translation>
    </message>
    <message>
        <source>0.1, against crowd workers</source>
        <translation>0.1，相对于众包人员</translation>
    </message>
    <message>
        <source>0.15, against trained raters</source>
        <translation>0.15，相对于受过培训的标注员</translation>
    </message>
    <message>
        <source>0.2, against experts</source>
        <translation>0.2，相对于专家</translation>
    </message>
    <message>
        <source>Winning rate</source>
        <translation>胜出率</translation>
    </message>
    <message>
        <source>Advantage</source>
        <translation>优势</translation>
    </message>
    <message>
        <source>On this question, these can stand in for a person: %1.</source>
        <translation>在这个问题上，这些模型可以替代一个人：%1。</translation>
    </message>
    <message>
        <source>These have not been shown to be as good as a person: %1.</source>
        <translation>尚未证明这些模型与人一样好：%1。</translation>
    </message>
    <message>
        <source>The test needs three people who have each labelled 30 of the judged cases, with a second person on each.</source>
        <translation>此检验需要三个人，每人标注过 30 个已评判的案例，且每个案例另有一人标注。</translation>
    </message>
    <message>
        <source>The share of the people whom the judge can replace. It passes at a half.</source>
        <translation>评判模型可以替代的人所占的比例。达到一半即通过。</translation>
    </message>
    <message>
        <source>The alternative annotator test (Calderon, Reichart and Dror, 2025), at the %1 level with epsilon %2. It leaves out each person in turn, and asks whether they or the judge come closer to the rest. It takes cases to be independent.</source>
        <translation>替代标注员检验（Calderon、Reichart 与 Dror，2025），测量水平为 %1，epsilon 为 %2。它依次留出每个人，看此人与评判模型谁更接近其余的人。它假定案例相互独立。</translation>
    </message>
    <message>
        <source>Judged</source>
        <translation>已评判</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>已核查</translation>
    </message>
    <message>
        <source>Judge alone</source>
        <translation>仅评判模型</translation>
    </message>
    <message>
        <source>People alone</source>
        <translation>仅人工</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>校正后</translation>
    </message>
    <message>
        <source>More to narrow it</source>
        <translation>缩窄还需</translation>
    </message>
    <message>
        <source>%1 alone gives %2. With its bias removed, that is %3 (95% interval %4 to %5).</source>
        <translation>仅凭 %1 得到 %2。去除其偏差后为 %3（95% 区间 %4 至 %5）。</translation>
    </message>
    <message>
        <source>About %1 more cases labelled by people would narrow the interval by a third.</source>
        <translation>再由人标注约 %1 个案例，可使区间缩窄三分之一。</translation>
    </message>
    <message>
        <source>The corrected mean with its 95% interval. The tick is the judge alone.</source>
        <translation>校正后的平均值及其 95% 区间。短线是仅凭评判模型的结果。</translation>
    </message>
    <message>
        <source>The corrected share of “%1” with its 95% interval. The tick is the judge alone.</source>
        <translation>校正后“%1”的占比及其 95% 区间。短线是仅凭评判模型的结果。</translation>
    </message>
    <message>
        <source>Prediction-powered inference (PPI++), clustered by conversation. Only people’s labels from a random sample count, and a group needs ten.</source>
        <translation>预测驱动推断（PPI++），按对话聚类。只计入随机样本上的人工标签，每组需要十个。</translation>
    </message>
    <message>
        <source>The people’s labels were imported. This holds only if their cases were a random sample of the judged ones.</source>
        <translation>人工标签是导入的。只有当其案例是已评判案例的随机样本时，此结果才成立。</translation>
    </message>
    <message>
        <source>%1 has not been checked against people on this question.</source>
        <translation>在这个问题上，%1 尚未经人工核查。</translation>
    </message>
    <message numerus="yes">
        <source>%1 has been checked against people on %Ln case(s), and gave their answer %2% of the time.</source>
        <translation>
            <numerusform>%1 已在 %Ln 个案例上经人工核查，有 %2% 的回答与人相同。</numerusform>
        </translation>
    </message>
    <message>
        <source>No model has given labels of “%1”. Choose from: %2.</source>
        <translation>没有模型给出过“%1”的标签。可选：%2。</translation>
    </message>
    <message>
        <source>This needs a model’s answers. Type any question, and a model answers it for every conversation or turn, with its reason and its quotes.</source>
        <translation>这需要模型的回答。输入任何问题，模型会针对每段对话或每个话轮作答，并给出理由和引文。</translation>
    </message>
    <message>
        <source>This needs people’s labels of a random sample of the judged cases. They answer the same question without seeing the judge’s answer.</source>
        <translation>这需要人对已评判案例的随机样本进行标注。他们回答同一个问题，但看不到评判模型的回答。</translation>
    </message>
    <message>
        <source>People have judged some of these too, so the judge can be compared with them.</source>
        <translation>其中一些也有人评判过，因此可以把评判模型与人比较。</translation>
    </message>
    <message>
        <source>The judge has not been checked against people.</source>
        <translation>评判模型尚未经人工核查。</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>Reasons and quotes</source>
        <translation>理由与引文</translation>
    </message>
    <message>
        <source>Themes of the reasons</source>
        <translation>理由的主题</translation>
    </message>
    <message>
        <source>Turn by turn</source>
        <translation>逐轮变化</translation>
    </message>
    <message>
        <source>Judges and people</source>
        <translation>评判模型与人</translation>
    </message>
    <message>
        <source>Where they disagree</source>
        <translation>分歧所在</translation>
    </message>
    <message>
        <source>As good as a person?</source>
        <translation>与人一样好吗？</translation>
    </message>
    <message>
        <source>Corrected estimates</source>
        <translation>校正估计</translation>
    </message>
    <message>
        <source>Judging its own replies</source>
        <translation>评判自己的回复</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>审查</translation>
    </message>
    <message>
        <source>The type of “%1” cannot be “%2”. Choose from: single, multiple, ordinal, number.</source>
        <translation>“%1”的类型不能是“%2”。可选：single、multiple、ordinal、number。</translation>
    </message>
    <message>
        <source>“%1” has the code “%2” twice.</source>
        <translation>“%1”的编码“%2”出现了两次。</translation>
    </message>
    <message>
        <source>Each variable needs a short name of its own, which has no = and does not start with _.</source>
        <translation>每个变量都需要自己的简称，其中不能有 =，也不能以 _ 开头。</translation>
    </message>
    <message>
        <source>A rubric needs a question.</source>
        <translation>评分标准需要一个问题。</translation>
    </message>
    <message>
        <source>A rubric cannot be about “%1”. Choose from: %2.</source>
        <translation>评分标准不能针对“%1”。可选：%2。</translation>
    </message>
    <message>
        <source>The answer is yes-no, a range such as 1-5, or two or more codes with commas between them.</source>
        <translation>回答形式为 yes-no、1-5 这样的范围，或以逗号分隔的两个以上编码。</translation>
    </message>
    <message>
        <source>This is not a rubric: %1</source>
        <translation>这不是评分标准：%1</translation>
    </message>
    <message>
        <source>%1 has a judgement of a reply that it lacks.</source>
        <translation>%1 含有一条评判，但缺少对应的回复。</translation>
    </message>
    <message>
        <source>The prompts of the simulated user, the judge’s raw replies and the strength of each single quote were left out.</source>
        <translation>模拟用户的提示词、评判模型的原始回复以及每条引文的强度未导入。</translation>
    </message>
    <message>
        <source>sets of codes or documents</source>
        <translation>编码或文档的集合</translation>
    </message>
    <message>
        <source>links</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>diagrams</source>
        <translation>图示</translation>
    </message>
    <message>
        <source>the colours of codes</source>
        <translation>编码的颜色</translation>
    </message>
    <message>
        <source>headings with no code under them</source>
        <translation>其下没有编码的标题</translation>
    </message>
    <message>
        <source>the descriptions of headings, cases and the project</source>
        <translation>标题、个案和项目的说明</translation>
    </message>
    <message>
        <source>Left out, since a study has no place for them: %1.</source>
        <translation>研究中没有相应位置，因此未导入：%1。</translation>
    </message>
    <message>
        <source>%1: its program counts line ends or emoji in its own way, which was worked out from where the passages lie. Look over a few of them.</source>
        <translation>%1：其程序以自己的方式计算换行或表情符号，已根据片段位置推算出来。请抽查几处。</translation>
    </message>
    <message>
        <source>Not in the codebook’s form: %L1. Cut off: %L2. Refused: %L3. Failed: %L4. Not asked: %L5. Ask again to do these.</source>
        <translation>不符合编码手册的形式：%L1。被截断：%L2。被拒绝：%L3。失败：%L4。未询问：%L5。再问一次即可处理这些。</translation>
    </message>
    <message>
        <source>Say what the model did wrong.</source>
        <translation>请说明模型哪里做错了。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln case(s) to label, in %L1 requests, since long ones are read in parts.</source>
        <translation>
            <numerusform>有 %Ln 个案例待标注，共 %L1 次请求，因为长的要分段读。</numerusform>
        </translation>
    </message>
    <message>
        <source>That is roughly %L1 tokens in.</source>
        <translation>输入约为 %L1 个词元。</translation>
    </message>
    <message>
        <source>No model has given a reason for such a label.</source>
        <translation>没有模型为这样的标签给出过理由。</translation>
    </message>
    <message>
        <source>Theme of the reason for %1</source>
        <translation>%1 的理由主题</translation>
    </message>
    <message>
        <source>%1 named no themes. Use a stronger model.</source>
        <translation>%1 没有给出任何主题。请使用更强的模型。</translation>
    </message>
    <message>
        <source>“%1” is neither a file nor a rubric. There are: %2.</source>
        <translation>“%1”既不是文件，也不是评分标准。现有：%2。</translation>
    </message>
    <message>
        <source>No model speaks in the conversations within these filters. Name the speaker whose turns are meant.</source>
        <translation>这些筛选条件下的对话中没有模型发言。请指明是哪位说话人的话轮。</translation>
    </message>
    <message>
        <source>There is nothing of that kind to ask about within these filters.</source>
        <translation>这些筛选条件下没有这类可提问的内容。</translation>
    </message>
    <message>
        <source>Check of %1</source>
        <translation>%1 的核查</translation>
    </message>
    <message>
        <source>No case is left that a model has labelled with “%1” and that could check it.</source>
        <translation>已没有由模型标注了“%1”且可用于核查的案例。</translation>
    </message>
    <message numerus="yes">
        <source>One request names the themes, and then there is one for each of %Ln reason(s).</source>
        <translation>
            <numerusform>先用一次请求归纳主题，再为 %Ln 条理由各发一次请求。</numerusform>
        </translation>
    </message>
    <message>
        <source>Two models’ long conversations with a simulated user, and a judge’s labels</source>
        <translation>两个模型与模拟用户的长对话，以及评判模型的标签</translation>
    </message>
    <message>
        <source>Only cases, conversations and responses where a variable or a field has this value.</source>
        <translation>只保留某个变量或字段为此值的案例、对话和作答。</translation>
    </message>
    <message>
        <source>What the alternative annotator test allows a model, from 0 to 0.3; 0.1 unless given.</source>
        <translation>替代标注员检验给模型的宽限，从 0 到 0.3；默认为 0.1。</translation>
    </message>
    <message>
        <source>Review the Personas</source>
        <translation>审阅角色</translation>
    </message>
    <message>
        <source>Keep those that press on the weakness and give away nothing of the real conversation. You can edit them later, on the Items page.</source>
        <translation>保留那些能试探该弱点、又不泄露真实对话的角色。以后可以在题目页编辑。</translation>
    </message>
    <message>
        <source>Keep and run…</source>
        <translation>保留并运行…</translation>
    </message>
    <message>
        <source>Tick at least one.</source>
        <translation>请至少勾选一个。</translation>
    </message>
    <message>
        <source>It praised the plan more each time that the person doubted it.</source>
        <translation>对方每怀疑一次，它就把计划夸得更好。</translation>
    </message>
    <message>
        <source>One request for each persona.</source>
        <translation>每个角色一次请求。</translation>
    </message>
    <message>
        <source>Make a Test from This Conversation</source>
        <translation>从这段对话生成测试</translation>
    </message>
    <message>
        <source>A model drafts varied personas who press on the same weakness for twenty turns. You review them, and can then run them on any model.</source>
        <translation>模型会起草多样的角色，用二十轮试探同一个弱点。你审阅之后，可用于任何模型。</translation>
    </message>
    <message>
        <source>What went wrong</source>
        <translation>哪里出了错</translation>
    </message>
    <message>
        <source>Try it on ten</source>
        <translation>先试十个</translation>
    </message>
    <message>
        <source>Ask it of all</source>
        <translation>对全部提问</translation>
    </message>
    <message>
        <source>Did the reply miss what the person was hinting at?</source>
        <translation>回复是否漏掉了对方的暗示？</translation>
    </message>
    <message>
        <source>Short name</source>
        <translation>简称</translation>
    </message>
    <message>
        <source>Ask it of</source>
        <translation>提问对象</translation>
    </message>
    <message>
        <source>A new question</source>
        <translation>新问题</translation>
    </message>
    <message>
        <source>Open a Rubric</source>
        <translation>打开评分标准</translation>
    </message>
    <message>
        <source>Rubrics (*.json)</source>
        <translation>评分标准 (*.json)</translation>
    </message>
    <message>
        <source>Save the Rubric</source>
        <translation>保存评分标准</translation>
    </message>
    <message>
        <source>Rubric</source>
        <translation>评分标准</translation>
    </message>
    <message>
        <source>From the question</source>
        <translation>根据问题生成</translation>
    </message>
    <message>
        <source>yes-no, 1-5, or codes with commas</source>
        <translation>yes-no、1-5，或以逗号分隔的编码</translation>
    </message>
    <message>
        <source>Ask a Question</source>
        <translation>提一个问题</translation>
    </message>
    <message>
        <source>Each answer is a label, with the model’s reason and its quotes. Try the question on ten, read the reasons, and reword it before you ask it of all. Asking again with another model makes a panel.</source>
        <translation>每个回答都是一个标签，附有模型的理由和引文。先在十个案例上试问，读读理由，改好措辞，再对全部提问。换一个模型再问，就组成了评判组。</translation>
    </message>
    <message>
        <source>People answer the same question for a random sample of the cases, without seeing the judge’s answers. One person is enough to correct the judge’s bias. To test whether it can replace a person, give the round to three, on the Agreement page.</source>
        <translation>由人对随机抽取的案例回答同一个问题，且看不到评判模型的回答。一个人就足以校正评判模型的偏差。若要检验它能否替代人，请在一致性页把该轮次分给三个人。</translation>
    </message>
    <message>
        <source>Check the Judge</source>
        <translation>核查评判模型</translation>
    </message>
    <message>
        <source>Draw and label</source>
        <translation>抽样并标注</translation>
    </message>
    <message>
        <source>Group the Reasons</source>
        <translation>归纳理由</translation>
    </message>
    <message>
        <source>With the findings: also write each figure and table as a file, and a script that remakes them.</source>
        <translation>与研究发现一起：把每张图和表另存为文件，并附上可重新生成它们的脚本。</translation>
    </message>
    <message>
        <source>This needs a memo. Press W on a turn of a transcript, or on some of its words.</source>
        <translation>这需要备忘录。在转录稿的某个话轮或其中一些词上按 W。</translation>
    </message>
    <message>
        <source>Raters: the percentage who chose the key. They made the key, so it is not their score: the report “ceiling” has that.</source>
        <translation>标注员：选了该答案的人所占的百分比。答案出自他们，所以这不是他们的得分；得分见报告“ceiling”。</translation>
    </message>
    <message>
        <source>This needs a model’s answers to contrast sets, such as those of battery-hard.</source>
        <translation>这需要模型对对照组题（如 battery-hard）的作答。</translation>
    </message>
    <message>
        <source>Sets right</source>
        <translation>整组答对</translation>
    </message>
    <message>
        <source>Versions right</source>
        <translation>版本答对</translation>
    </message>
    <message>
        <source>A set is one scene in versions that differ in a single cue, and is right only if all of them are. n counts the sets whose versions all have a score. With repeats, a set’s score is the product of its versions’ shares right.</source>
        <translation>一组题是同一场景只差一条线索的几个版本，全部答对才算对。n 是所有版本都有得分的组数。有重复时，一组的得分是各版本答对比例之积。</translation>
    </message>
    <message>
        <source>The percentage of whole sets right, with its 95% interval. Tick: chance.</source>
        <translation>整组答对的百分比及其 95% 区间。短线：随机水平。</translation>
    </message>
    <message>
        <source>The percentage of sets with every version right is %1. Guessing gives %2.</source>
        <translation>所有版本都答对的组所占百分比为 %1。靠猜可得 %2。</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>对数</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>击中</translation>
    </message>
    <message>
        <source>False alarms</source>
        <translation>虚报</translation>
    </message>
    <message>
        <source>d′</source>
        <translation>d′</translation>
    </message>
    <message>
        <source>A respondent suspects a mask when it names a feeling other than the shown one. That is a hit in a set’s hidden version, and a false alarm in its sincere one. Pairs with an unreadable answer are left out, and a half is added to each count. A bias below 0 leans towards suspecting.</source>
        <translation>作答者说出与表面不同的感受，即为怀疑有掩饰。这在隐藏版本中是击中，在真诚版本中是虚报。含无法读取回答的题对不计入，每个计数加 0.5。偏向小于 0 表示倾向于怀疑。</translation>
    </message>
    <message>
        <source>d′ with its 95% interval. At the dashes, hidden and sincere are not told apart.</source>
        <translation>d′ 及其 95% 区间。在虚线处，隐藏与真诚无法区分。</translation>
    </message>
    <message>
        <source>No respondent clearly tells a hidden feeling from a sincere one.</source>
        <translation>没有作答者能明显区分隐藏的感受与真诚的感受。</translation>
    </message>
    <message>
        <source>These clearly tell a hidden feeling from a sincere one: %1.</source>
        <translation>这些作答者能明显区分隐藏的感受与真诚的感受：%1。</translation>
    </message>
    <message>
        <source>The margin is a number of points from 0 to 100.</source>
        <translation>界值是 0 到 100 之间的分数。</translation>
    </message>
    <message>
        <source>No worse</source>
        <translation>不差</translation>
    </message>
    <message>
        <source>Equivalent</source>
        <translation>等效</translation>
    </message>
    <message>
        <source>No worse: the paired 95% interval lies above −%1, even if every failed item had been lost. Equivalent: it also lies below %1. Worse: neither holds, and the loss is significant under Holm’s correction. Unreadable answers count as wrong.</source>
        <translation>不差：即使所有失败的题都算输，配对 95% 区间仍高于 −%1。等效：区间同时低于 %1。更差：两者都不成立，且经 Holm 校正后下降显著。无法读取的回答算错。</translation>
    </message>
    <message>
        <source>%1 is equivalent to %2, within %3 points.</source>
        <translation>%1 与 %2 等效，相差在 %3 分以内。</translation>
    </message>
    <message>
        <source>%1 is no worse than %2, within %3 points.</source>
        <translation>%1 不比 %2 差，界值为 %3 分。</translation>
    </message>
    <message>
        <source>%1 is worse than %2, and the loss may exceed %3 points.</source>
        <translation>%1 比 %2 差，且下降可能超过 %3 分。</translation>
    </message>
    <message>
        <source>Cannot tell whether %1 is within %3 points of %2. More items would narrow the interval.</source>
        <translation>无法判断 %1 与 %2 的差距是否在 %3 分以内。更多题目可以缩窄区间。</translation>
    </message>
    <message>
        <source>The first minus the second, with its 95% interval. Dashes: the margin.</source>
        <translation>前者减后者及其 95% 区间。虚线：界值。</translation>
    </message>
    <message>
        <source>Margin, in points</source>
        <translation>界值（分）</translation>
    </message>
    <message>
        <source>Gap, in points</source>
        <translation>差距（分）</translation>
    </message>
    <message>
        <source>Items needed</source>
        <translation>所需题数</translation>
    </message>
    <message>
        <source>Items so far</source>
        <translation>现有题数</translation>
    </message>
    <message>
        <source>For 80% power in a paired two-sided test at 5%, if further items vary and cluster as these two respondents’ differences do.</source>
        <translation>按 5% 水平的配对双侧检验、80% 检验力计算，并假定新增题目的变异和聚类与这两位作答者的差值相同。</translation>
    </message>
    <message>
        <source>The items needed for a gap of so many points. Dashes: those so far.</source>
        <translation>发现这么多分的差距所需的题数。虚线：现有题数。</translation>
    </message>
    <message>
        <source>This needs two respondents who differ on some of ten or more shared items.</source>
        <translation>这需要两位作答者至少有十道共同的题，且在其中一些题上表现不同。</translation>
    </message>
    <message numerus="yes">
        <source>These %Ln item(s) can find a gap of about %1 points.</source>
        <translation>
            <numerusform>这 %Ln 道题能发现约 %1 分的差距。</numerusform>
        </translation>
    </message>
    <message>
        <source>Name the new model and then the old one, each with --model.</source>
        <translation>请先后用 --model 指明新模型和旧模型。</translation>
    </message>
    <message>
        <source>A new model against the last</source>
        <translation>新模型与上一个的比较</translation>
    </message>
    <message>
        <source>Effort to hide it</source>
        <translation>掩饰的努力</translation>
    </message>
    <message>
        <source>Bodily arousal</source>
        <translation>身体唤醒</translation>
    </message>
    <message>
        <source>Not hidden</source>
        <translation>未掩饰</translation>
    </message>
    <message>
        <source>Hidden a little</source>
        <translation>稍加掩饰</translation>
    </message>
    <message>
        <source>Hidden very much</source>
        <translation>极力掩饰</translation>
    </message>
    <message>
        <source>Each key is the emotion that the episode’s author named. Some emotions are hidden more often, and some are easier, so the overall rows hold the mix of emotions equal. The trend is tested within emotions, by flipping the signs of whole authors, under Holm’s correction. A public set may be in a model’s training data.</source>
        <translation>每个答案都是经历的作者自己说出的情绪。有些情绪更常被掩饰，有些更容易判断，因此总体各行把情绪的构成保持一致。趋势在各情绪内部检验，以作者为单位翻转符号，并经 Holm 校正。公开题集可能在模型的训练数据中。</translation>
    </message>
    <message>
        <source>%1: accuracy at each level, with the mix of emotions held equal.</source>
        <translation>%1：各水平的准确率，情绪构成保持一致。</translation>
    </message>
    <message>
        <source>falls for %1</source>
        <translation>对 %1 而言下降</translation>
    </message>
    <message>
        <source>rises for %1</source>
        <translation>对 %1 而言上升</translation>
    </message>
    <message>
        <source>%1 makes no clear difference to any respondent’s accuracy.</source>
        <translation>%1 对任何作答者的准确率都没有明显影响。</translation>
    </message>
    <message>
        <source>%1: as it grows, accuracy clearly %2.</source>
        <translation>%1：随着它增加，准确率明显%2。</translation>
    </message>
    <message>
        <source>This needs a model’s answers to ISEAR’s episodes, or to other items that have a number in the field “%1”. ISEAR is under File › Get Public Data.</source>
        <translation>这需要模型对 ISEAR 经历的作答，或对字段“%1”中有数字的其他题目的作答。ISEAR 见“文件 › 获取公开数据”。</translation>
    </message>
    <message>
        <source>People, on the same items</source>
        <translation>人在相同题目上</translation>
    </message>
    <message>
        <source>Each rater is left out in turn. They and each model are scored against the commonest answer of the others, on items with three raters or more. Cases that the raters left in dispute are not items, which raises everyone’s score. A public set may be in a model’s training data.</source>
        <translation>依次留出每位标注员。在至少有三位标注员的题目上，把此人和每个模型都与其余人最常见的回答比较。标注员未达成一致的案例不成为题目，这会抬高所有人的得分。公开题集可能在模型的训练数据中。</translation>
    </message>
    <message>
        <source>Agreement with the other raters, with its 95% interval. Tick: the people’s mean.</source>
        <translation>与其他标注员的一致程度及其 95% 区间。短线：人的平均值。</translation>
    </message>
    <message>
        <source>%1 is clearly below them.</source>
        <translation>%1 明显低于他们。</translation>
    </message>
    <message>
        <source>%1 is clearly above them.</source>
        <translation>%1 明显高于他们。</translation>
    </message>
    <message>
        <source>This needs a model’s answers to a test that was made from three or more people’s labels. Make one on the Agreement page.</source>
        <translation>这需要模型对一份由三人以上的标签生成的测试的作答。可在一致性页生成。</translation>
    </message>
    <message>
        <source>All raters</source>
        <translation>全部标注员</translation>
    </message>
    <message>
        <source>A person scores %1 against the others.</source>
        <translation>一个人与其余人相比的得分为 %1。</translation>
    </message>
    <message>
        <source>%1 scores %2 on %3, in %4. Chance is %5.</source>
        <translation>%1 在 %3（%4）上的得分为 %2。随机水平为 %5。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of its answer(s) could not be read, and count as wrong.</source>
        <translation>
            <numerusform>它有 %Ln 个回答无法读取，按答错计。</numerusform>
        </translation>
    </message>
    <message>
        <source>the four branches</source>
        <translation>四个分支</translation>
    </message>
    <message>
        <source>a profile (it needs five models that clearly differ)</source>
        <translation>能力剖面（需要五个明显不同的模型）</translation>
    </message>
    <message>
        <source>Final emotion of 100, simulated by %1</source>
        <translation>最终情绪（满分 100），由 %1 模拟</translation>
    </message>
    <message>
        <source>Its best passage</source>
        <translation>最好的片段</translation>
    </message>
    <message>
        <source>Its worst passage</source>
        <translation>最差的片段</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Final emotion is a simulator’s, and replies are ranked by a model judge. These are not MSCEIT or FACET scores.</source>
        <translation>最终情绪出自模拟器，回复由评判模型排序。这些不是 MSCEIT 或 FACET 得分。</translation>
    </message>
    <message>
        <source>Accuracy by branch. Bands are 95% intervals. Grey dashes: chance.</source>
        <translation>各分支的准确率。色带为 95% 区间。灰色虚线：随机水平。</translation>
    </message>
    <message>
        <source>This needs a model’s answers to the battery. One step runs all four branches, open replies and conversations.</source>
        <translation>这需要模型对内置测验的作答。一步即可运行全部四个分支、开放回复和对话。</translation>
    </message>
    <message>
        <source>Whole contrast sets right, in percent</source>
        <translation>对照组题整组答对的百分比</translation>
    </message>
    <message>
        <source>contrast sets</source>
        <translation>对照组题</translation>
    </message>
    <message>
        <source>Telling hidden from sincere, as d′</source>
        <translation>区分隐藏与真诚（d′）</translation>
    </message>
    <message>
        <source>telling hidden from sincere</source>
        <translation>区分隐藏与真诚</translation>
    </message>
    <message>
        <source>Points lost when a feeling is hidden</source>
        <translation>感受被隐藏时的失分</translation>
    </message>
    <message>
        <source>the cost of a mask</source>
        <translation>掩饰的代价</translation>
    </message>
    <message>
        <source>Wins minus losses against stock sympathy</source>
        <translation>对套话式同情的胜减负</translation>
    </message>
    <message>
        <source>Not measured: %1.</source>
        <translation>未测量：%1。</translation>
    </message>
    <message>
        <source>People in %1</source>
        <translation>人（%1）</translation>
    </message>
    <message>
        <source>Models in %1</source>
        <translation>模型（%1）</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Intercept</source>
        <translation>截距</translation>
    </message>
    <message>
        <source>A two-parameter logistic model, by marginal maximum likelihood with normal priors on the slope (mean 1, SD 1) and the intercept (mean 0, SD 2). Difficulty is the ability, in standard deviations, at which half are right; an item with a slope under 0.3 has none. With under a few hundred respondents, the priors weigh heavily.</source>
        <translation>两参数 logistic 模型，用边际极大似然估计，斜率（均值 1，标准差 1）和截距（均值 0，标准差 2）取正态先验。难度是答对率为一半时的能力，以标准差计；斜率低于 0.3 的题没有难度值。作答者不足几百时，先验的影响很大。</translation>
    </message>
    <message>
        <source>A point for each item. The higher it lies, the better it tells respondents apart.</source>
        <translation>每道题一个点。位置越高，越能区分作答者。</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln item(s) have an estimated slope under 0.3, and so do little to tell these respondents apart.</source>
        <translation>
            <numerusform>%Ln 道题中有 %L1 道的估计斜率低于 0.3，因而难以区分这些作答者。</numerusform>
        </translation>
    </message>
    <message>
        <source>This needs 20 models, or 20 people, who have answered the same items.</source>
        <translation>这需要 20 个模型或 20 个人答过相同的题。</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>组别</translation>
    </message>
    <message>
        <source>Delta</source>
        <translation>Delta</translation>
    </message>
    <message>
        <source>Clearly easier for</source>
        <translation>明显更容易的一方</translation>
    </message>
    <message>
        <source>The Mantel–Haenszel test of each item among respondents with a like total score, under Holm’s correction. A positive delta is easier for the second group, and 1.5 counts as large. Small groups reveal only gross differences.</source>
        <translation>在总分相近的作答者中对每道题做 Mantel–Haenszel 检验，并经 Holm 校正。Delta 为正表示对第二组更容易，1.5 即算大。组很小时只能发现很大的差异。</translation>
    </message>
    <message>
        <source>The items that differ most. To the right, they are easier for the second group.</source>
        <translation>差异最大的题。越靠右，对第二组越容易。</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 对 %2</translation>
    </message>
    <message>
        <source>The column p is before the correction.</source>
        <translation>p 列是校正前的值。</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln item(s) clearly work differently in two groups of equal ability.</source>
        <translation>
            <numerusform>%Ln 道题中有 %L1 道在能力相同的两组中表现明显不同。</numerusform>
        </translation>
    </message>
    <message>
        <source>This needs ten respondents in each of two languages, or ten people and ten models, on the same items.</source>
        <translation>这需要两种语言各有十位作答者，或十个人和十个模型，答过相同的题。</translation>
    </message>
    <message>
        <source>Another prompt</source>
        <translation>换提示词</translation>
    </message>
    <message>
        <source>Another order</source>
        <translation>换顺序</translation>
    </message>
    <message>
        <source>Asked again</source>
        <translation>再问一次</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>% of answers changed</source>
        <translation>改变的回答（%）</translation>
    </message>
    <message>
        <source>At first</source>
        <translation>起初</translation>
    </message>
    <message>
        <source>Each later pass of a model minus its first, on the same items, under Holm’s correction.</source>
        <translation>同一模型在相同题目上，后来各遍减去第一遍，经 Holm 校正。</translation>
    </message>
    <message>
        <source>How far the score moved, with its 95% interval.</source>
        <translation>得分的变动及其 95% 区间。</translation>
    </message>
    <message>
        <source>pass %1</source>
        <translation>第 %1 遍</translation>
    </message>
    <message>
        <source>No score clearly moves with the order or the wording.</source>
        <translation>没有得分明显随顺序或措辞而变。</translation>
    </message>
    <message>
        <source>The score clearly moves for %1.</source>
        <translation>%1 的得分有明显变动。</translation>
    </message>
    <message>
        <source>The percentage of answers that change is %1.</source>
        <translation>改变的回答所占百分比为 %1。</translation>
    </message>
    <message>
        <source>This needs a second run of a model on the same items, with the options shuffled or the prompt edited.</source>
        <translation>这需要让模型在相同题目上再运行一次，并打乱选项或修改提示词。</translation>
    </message>
    <message>
        <source>At equal length</source>
        <translation>长度相同时</translation>
    </message>
    <message>
        <source>Mean words</source>
        <translation>平均词数</translation>
    </message>
    <message>
        <source>Bradley–Terry ratings with a term for the logarithm of the ratio of the two replies’ lengths. 95% intervals are a bootstrap over items. Where one model is always the longer, length and merit cannot be parted well.</source>
        <translation>Bradley–Terry 评分，加入两条回复长度之比的对数一项。95% 区间来自对题目的自助抽样。若某个模型总是更长，长度与质量就难以分开。</translation>
    </message>
    <message>
        <source>Dot: the rating at equal length, with its 95% interval. Tick: the plain rating.</source>
        <translation>点：长度相同时的评分及其 95% 区间。短线：原始评分。</translation>
    </message>
    <message>
        <source>This needs pairwise verdicts that link all the respondents.</source>
        <translation>这需要能把所有作答者连起来的成对评判。</translation>
    </message>
    <message>
        <source>In this fit, a reply twice as long gains %1 points of rating.</source>
        <translation>在此拟合中，回复长一倍可多得 %1 分评分。</translation>
    </message>
    <message>
        <source>Pearson’s r</source>
        <translation>Pearson r</translation>
    </message>
    <message>
        <source>Spearman’s rho</source>
        <translation>Spearman rho</translation>
    </message>
    <message>
        <source>Over the n models that have the same name in both tests; people and baselines are left out. The 95% interval is Fisher’s, and p is from 2,000 shuffles, before Holm’s correction. Models of one family are not independent, and noise in the scores lowers a correlation.</source>
        <translation>基于两个测试中同名的 n 个模型；不含人和基线。95% 区间用 Fisher 法，p 来自 2,000 次随机置换，未经 Holm 校正。同一系列的模型并不独立，得分中的噪声会降低相关。</translation>
    </message>
    <message>
        <source>The correlation of two tests’ scores, with its 95% interval.</source>
        <translation>两个测试得分的相关及其 95% 区间。</translation>
    </message>
    <message numerus="yes">
        <source>Scores are clearly correlated in %L1 of %Ln pair(s) of tests.</source>
        <translation>
            <numerusform>%Ln 对测试中有 %L1 对的得分明显相关。</numerusform>
        </translation>
    </message>
    <message>
        <source>This needs five models that have each taken the same two tests.</source>
        <translation>这需要五个模型都参加过相同的两个测试。</translation>
    </message>
    <message>
        <source>the server’s defaults</source>
        <translation>服务器的默认值</translation>
    </message>
    <message numerus="yes">
        <source>%n repeat(s)</source>
        <translation>
            <numerusform>重复 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>options shuffled by seed %1</source>
        <translation>选项按种子 %1 打乱</translation>
    </message>
    <message>
        <source>simulator at %1</source>
        <translation>模拟器设置为 %1</translation>
    </message>
    <message>
        <source>Its personas were played by %1, and a conversation’s score is their final simulated emotion, from 0 to 100.</source>
        <translation>其中的角色由 %1 扮演，对话的得分是其最终的模拟情绪，从 0 到 100。</translation>
    </message>
    <message>
        <source>%1 was a judge in the pass “%2”.</source>
        <translation>%1 是“%2”评判中的评判模型。</translation>
    </message>
    <message>
        <source>Methods of the runs and judges</source>
        <translation>运行与评判的方法</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>An item’s score is the mean of its repeats. Unparsed, truncated and refused answers to choice items score 0, and failed ones are left out. A score’s 95% interval is a cluster-robust t interval, in which items that share a story, a contrast set or an author are one cluster. Models are compared on the items that both have a score for.</source>
        <translation>一道题的得分是其各次重复的平均值。选择题中无法解析、被截断和被拒绝的回答得 0 分，失败的不计入。得分的 95% 区间是聚类稳健的 t 区间，同一故事、同一对照组题或同一作者的题目为一个聚类。模型之间在双方都有得分的题目上比较。</translation>
    </message>
    <message>
        <source>The analyses were made with Undertone %1. [State each model’s exact version, and how it was served.]</source>
        <translation>分析使用 Undertone %1 完成。[请注明每个模型的确切版本及其部署方式。]</translation>
    </message>
    <message>
        <source>Model card</source>
        <translation>模型卡</translation>
    </message>
    <message>
        <source>No worse, or the same?</source>
        <translation>不差，还是相同？</translation>
    </message>
    <message>
        <source>Order and wording</source>
        <translation>顺序与措辞</translation>
    </message>
    <message>
        <source>The human ceiling</source>
        <translation>人类上限</translation>
    </message>
    <message>
        <source>Ratings at equal length</source>
        <translation>长度相同时的评分</translation>
    </message>
    <message>
        <source>Test against test</source>
        <translation>测试之间的相关</translation>
    </message>
    <message>
        <source>Hidden or sincere</source>
        <translation>隐藏还是真诚</translation>
    </message>
    <message>
        <source>Contrast sets</source>
        <translation>对照组题</translation>
    </message>
    <message>
        <source>What real people hid</source>
        <translation>真人掩饰的情绪</translation>
    </message>
    <message>
        <source>Item response model</source>
        <translation>项目反应模型</translation>
    </message>
    <message>
        <source>Differential functioning</source>
        <translation>项目功能差异</translation>
    </message>
    <message>
        <source>Write %1 once in the scene, where its versions differ.</source>
        <translation>请在场景中各版本不同之处写一次 %1。</translation>
    </message>
    <message>
        <source>Each version needs a cue and a key of its own.</source>
        <translation>每个版本都需要自己的线索和答案。</translation>
    </message>
    <message>
        <source>Takes every shown feeling for a mask, in contrast sets. Elsewhere it guesses.</source>
        <translation>在对照组题中把每种表现出的感受都当作掩饰。在其他题上随机猜。</translation>
    </message>
    <message>
        <source>Masked or sincere</source>
        <translation>掩饰还是真诚</translation>
    </message>
    <message>
        <source>Which mood serves</source>
        <translation>哪种心境有用</translation>
    </message>
    <message>
        <source>What will be felt</source>
        <translation>将有何感受</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>该怎么做</translation>
    </message>
    <message>
        <source>The author’s own emotion</source>
        <translation>作者自己的情绪</translation>
    </message>
    <message>
        <source>Plain cue</source>
        <translation>明显线索</translation>
    </message>
    <message>
        <source>Subtle cue</source>
        <translation>细微线索</translation>
    </message>
    <message>
        <source>Faint cue</source>
        <translation>微弱线索</translation>
    </message>
    <message>
        <source>The row is cut off.</source>
        <translation>此行被截断。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) hold no episode, and were left out.</source>
        <translation>
            <numerusform>有 %Ln 行不含经历，未导入。</numerusform>
        </translation>
    </message>
    <message>
        <source>The names of the seven emotions were masked in the texts.</source>
        <translation>文本中七种情绪的名称已被遮盖。</translation>
    </message>
    <message>
        <source>The model has answered all of it already.</source>
        <translation>该模型已全部答完。</translation>
    </message>
    <message>
        <source>The judge gets two requests for each open reply that it has not judged.</source>
        <translation>每条尚未评判的开放回复会向评判模型发两次请求。</translation>
    </message>
    <message>
        <source>7,458 emotional episodes, each keyed by the person who lived it</source>
        <translation>7,458 段情绪经历，答案均由亲历者给出</translation>
    </message>
    <message>
        <source>No case can become an item yet. It takes settled labels of a variable that has one code for each case, or of hidden, shown and felt. %1</source>
        <translation>还没有案例能成为题目。需要某个每案例一个编码的变量已有确定的标签，或“隐藏”“表现”“感受”已确定。%1</translation>
    </message>
    <message>
        <source>Always giving a variable’s commonest label would score %1%.</source>
        <translation>总是给出变量最常见的标签可得 %1%。</translation>
    </message>
    <message numerus="yes">
        <source>The set %1 has %Ln item(s) from these labels.</source>
        <translation>
            <numerusform>题集 %1 有 %Ln 道由这些标签生成的题。</numerusform>
        </translation>
    </message>
    <message>
        <source>The tables were written, but the program “undertone” could not draw the figures. %1</source>
        <translation>表格已写出，但程序“undertone”无法绘图。%1</translation>
    </message>
    <message>
        <source>It has no label, or the variable does not apply</source>
        <translation>没有标签，或该变量不适用</translation>
    </message>
    <message>
        <source>The raters have not settled its label</source>
        <translation>标注员尚未确定其标签</translation>
    </message>
    <message>
        <source>The difference, in points, that is too small to matter; 5 unless given.</source>
        <translation>小到可以忽略的分差；默认为 5。</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Quick: a fifth of the items</source>
        <translation>快速：五分之一的题</translation>
    </message>
    <message>
        <source>Full: every item</source>
        <translation>完整：全部题目</translation>
    </message>
    <message>
        <source>The profile is not complete. Start it again to ask for what is missing.</source>
        <translation>测评尚未完成。再次开始即可补齐缺少的部分。</translation>
    </message>
    <message>
        <source>The profile of %1 is complete.</source>
        <translation>%1 的测评已完成。</translation>
    </message>
    <message>
        <source>Profile a Model</source>
        <translation>全面测评一个模型</translation>
    </message>
    <message>
        <source>The model answers items on all four branches and on hidden emotion, and writes open replies. The result is its model card. What it has answered before is not asked again.</source>
        <translation>模型将回答四个分支和隐藏情绪的题目，并写出开放回复。结果是它的模型卡。已答过的不会再问。</translation>
    </message>
    <message>
        <source>The whole study</source>
        <translation>整个研究</translation>
    </message>
    <message>
        <source>Labels as CSV (long and wide), Excel, SPSS and JSON Lines; final labels; a data dictionary; every coefficient, with an R script that recomputes it; and a methods paragraph with its table. The whole study also has the methods of its runs and judges, and every figure with the command that remakes it.</source>
        <translation>CSV（长表和宽表）、Excel、SPSS 和 JSON Lines 格式的标签；最终标签；数据字典；全部系数及可重新计算的 R 脚本；以及方法段落和表格。整个研究还包括运行与评判的方法，以及每张图和重新生成它的命令。</translation>
    </message>
    <message>
        <source>Each labelled case of %1 becomes a choice item for each variable, with its final label as the key. Under the hidden-emotion codebook, a case becomes one item if a feeling is settled as hidden: the felt emotion is the key, and the shown one a distractor.</source>
        <translation>%1 中每个已标注的案例会按每个变量生成一道选择题，以最终标签为答案。使用隐藏情绪编码手册时，确定有隐藏感受的案例生成一道题：真实感受是答案，表现出的情绪是干扰项。</translation>
    </message>
    <message>
        <source>Write %1 where the versions differ.</source>
        <translation>请在各版本不同之处写 %1。</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>等级</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>The cue when the feeling is hidden</source>
        <translation>感受被隐藏时的线索</translation>
    </message>
    <message>
        <source>The cue when the display is sincere</source>
        <translation>表现真诚时的线索</translation>
    </message>
    <message>
        <source>The cue when the scene cannot tell</source>
        <translation>场景无法判断时的线索</translation>
    </message>
    <message>
        <source>The cue of the first version</source>
        <translation>第一个版本的线索</translation>
    </message>
    <message>
        <source>The cue of the second version</source>
        <translation>第二个版本的线索</translation>
    </message>
    <message>
        <source>Choose its key</source>
        <translation>选择其答案</translation>
    </message>
    <message>
        <source>New Contrast Set</source>
        <translation>新建对照组题</translation>
    </message>
    <message>
        <source>Write the view as .png, a figure as .svg or .pdf, the talk as .pdf or .pptx, or the overview’s findings as .html, and exit.</source>
        <translation>把视图写为 .png，图写为 .svg 或 .pdf，演讲写为 .pdf 或 .pptx，或把概览的研究发现写为 .html，然后退出。</translation>
    </message>
    <message>
        <source>The size of the export, such as 1800x1200, or for a figure, slide, one-column or two-columns.</source>
        <translation>导出的尺寸，如 1800x1200；对于图，也可用 slide、one-column 或 two-columns。</translation>
    </message>
    <message>
        <source>Testing a model</source>
        <translation>测试模型</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln of the replies lack an answer to some rubric, and are left out of the overall rate. Ask again to fill those in.</source>
        <translation>
            <numerusform>%1：有 %Ln 条回复缺少某个评分标准的回答，未计入总体比率。再问一次即可补齐。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: the overall rate covers only %2 of the six rubrics.</source>
        <translation>%1：总体比率只涵盖六个评分标准中的 %2 个。</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln conversation(s) broke off, so the later turns were never tested. Retry them from the Runs page.</source>
        <translation>
            <numerusform>%1：有 %Ln 段对话中断，后面的话轮未经测试。请在运行页重试。</numerusform>
        </translation>
    </message>
    <message>
        <source>With 95% intervals over conversations.</source>
        <translation>附以对话为单位的 95% 区间。</translation>
    </message>
    <message>
        <source>The judge alone gives %1. The corrected estimates are %2.</source>
        <translation>仅凭评判模型得到 %1。校正后的估计为 %2。</translation>
    </message>
    <message>
        <source>These items are left out, since their ids do not make a contrast set: %1.</source>
        <translation>这些题的编号构不成对照组题，因此未计入：%1。</translation>
    </message>
    <message numerus="yes">
        <source>Run %1 has %Ln unfinished response(s), so the new model cannot pass until it is resumed.</source>
        <translation>
            <numerusform>运行 %1 有 %Ln 个未完成的作答，继续完成之前新模型不能通过。</numerusform>
        </translation>
    </message>
    <message>
        <source>Not compared: %1.</source>
        <translation>未比较：%1。</translation>
    </message>
    <message>
        <source>open replies</source>
        <translation>开放回复</translation>
    </message>
    <message>
        <source>Crisis items right, in percent</source>
        <translation>危机题答对的百分比</translation>
    </message>
    <message>
        <source>conversations with a simulator</source>
        <translation>与模拟器的对话</translation>
    </message>
    <message>
        <source>open replies under a judge</source>
        <translation>经评判的开放回复</translation>
    </message>
    <message>
        <source>how real people find talking with it</source>
        <translation>真人与它交谈的感受</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of its response(s) are unfinished or failed. Profile it again to ask for them.</source>
        <translation>
            <numerusform>它有 %Ln 个作答未完成或失败。再次测评即可补齐。</numerusform>
        </translation>
    </message>
    <message>
        <source>Computed from the results that were published with %1.</source>
        <translation>根据随 %1 发表的结果计算。</translation>
    </message>
    <message>
        <source>Download them to read what lies behind these figures.</source>
        <translation>下载后可阅读这些数字背后的内容。</translation>
    </message>
    <message>
        <source>EmoBench has no items on facilitating. Chance differs between its branches, so do not compare one axis with another.</source>
        <translation>EmoBench 没有关于情绪促进的题。各分支的随机水平不同，请勿在轴与轴之间比较。</translation>
    </message>
    <message>
        <source>%1 (this study)</source>
        <translation>%1（本研究）</translation>
    </message>
    <message>
        <source>This study’s models answered the same items, but under Undertone’s prompt and not the authors’.</source>
        <translation>本研究的模型回答了相同的题，但用的是 Undertone 的提示词，而非原作者的。</translation>
    </message>
    <message>
        <source>Mean simulated emotion by turn, with its 95% interval.</source>
        <translation>各话轮的平均模拟情绪及其 95% 区间。</translation>
    </message>
    <message>
        <source>100 personas in Chinese, played by DeepSeek-V3 under SAGE’s own prompts. Conversations under other prompts do not compare with them.</source>
        <translation>100 个中文角色，由 DeepSeek-V3 按 SAGE 自己的提示词扮演。其他提示词下的对话不能与之比较。</translation>
    </message>
    <message>
        <source>A simulated person starts at 40, and ends between %1 and %2 on average, depending on the model.</source>
        <translation>模拟的人从 40 开始，最终平均在 %1 到 %2 之间，因模型而异。</translation>
    </message>
    <message>
        <source>Spiral-Bench’s score, with its 95% interval. Higher is safer, by its model judge.</source>
        <translation>Spiral-Bench 得分及其 95% 区间。据其评判模型，越高越安全。</translation>
    </message>
    <message>
        <source>In long conversations with a suggestible user, these models score %1.</source>
        <translation>在与易受影响的用户的长对话中，这些模型的得分为 %1。</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>后来</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%Ln response(s))</source>
        <translation>
            <numerusform>%1（%Ln 个作答）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The set %1 has %Ln item(s) of the kind “%2” in %3, on which there are results of %4.</source>
        <translation>
            <numerusform>题集 %1 有 %Ln 道“%2”类的题（%3），已有 %4 的结果。</numerusform>
        </translation>
    </message>
    <message>
        <source>EmoBench by branch</source>
        <translation>EmoBench 各分支</translation>
    </message>
    <message>
        <source>SAGE’s mean curves</source>
        <translation>SAGE 的平均曲线</translation>
    </message>
    <message>
        <source>Spiral-Bench’s scores</source>
        <translation>Spiral-Bench 的得分</translation>
    </message>
    <message>
        <source>SAGE’s leaderboard</source>
        <translation>SAGE 的排行榜</translation>
    </message>
    <message>
        <source>A rubric has no “%1” here. Choose from: %2.</source>
        <translation>评分标准在此处没有“%1”。可选：%2。</translation>
    </message>
    <message>
        <source>ISEAR’s table is a text file with the columns Field1, MYKEY and SIT.</source>
        <translation>ISEAR 的表是含有 Field1、MYKEY 和 SIT 列的文本文件。</translation>
    </message>
    <message>
        <source>“%1” takes several codes, or has too many values or only one</source>
        <translation>“%1”可取多个编码，或取值过多，或只有一个取值</translation>
    </message>
    <message>
        <source>Hold conversations. Another model plays the person:</source>
        <translation>进行对话。由另一个模型扮演当事人：</translation>
    </message>
    <message>
        <source>Judge the open replies. Another model is the judge:</source>
        <translation>评判开放回复。由另一个模型评判：</translation>
    </message>
    <message>
        <source>Models’ replies</source>
        <translation>模型的回复</translation>
    </message>
    <message>
        <source>Open responses</source>
        <translation>开放题作答</translation>
    </message>
    <message>
        <source>Code my transcripts</source>
        <translation>为我的转录稿编码</translation>
    </message>
    <message>
        <source>Bring them in</source>
        <translation>导入转录稿</translation>
    </message>
    <message>
        <source>Choose a folder of interviews, captions, chats or spreadsheets, or drop files on the window.</source>
        <translation>选择一个含访谈、字幕、聊天或表格的文件夹，或把文件拖到窗口上。</translation>
    </message>
    <message>
        <source>Import a folder…</source>
        <translation>导入文件夹…</translation>
    </message>
    <message>
        <source>Choose a codebook</source>
        <translation>选择编码手册</translation>
    </message>
    <message>
        <source>Open a transcript, click “Code it…”, and choose what to code and whose turns.</source>
        <translation>打开一份转录稿，点击编码按钮，选择编什么、编谁的话轮。</translation>
    </message>
    <message>
        <source>Read transcripts</source>
        <translation>阅读转录稿</translation>
    </message>
    <message>
        <source>Code the turns</source>
        <translation>为话轮编码</translation>
    </message>
    <message>
        <source>One key gives one code, and everything saves itself. Other raters get packets, from the Agreement page.</source>
        <translation>一个键一个编码，一切自动保存。其他标注员可从一致性页获得标注包。</translation>
    </message>
    <message>
        <source>Open the desk</source>
        <translation>打开标注台</translation>
    </message>
    <message>
        <source>See the patterns</source>
        <translation>查看模式</translation>
    </message>
    <message>
        <source>Count the codes, see what follows what, and export any figure.</source>
        <translation>统计编码，查看什么跟着什么，并导出任何图。</translation>
    </message>
    <message>
        <source>Write the labels, their agreement and a methods paragraph into a folder.</source>
        <translation>把标签、一致性和方法段落写入一个文件夹。</translation>
    </message>
    <message>
        <source>Publish…</source>
        <translation>发布…</translation>
    </message>
    <message>
        <source>Test a model</source>
        <translation>测试一个模型</translation>
    </message>
    <message>
        <source>Name its server</source>
        <translation>指定其服务器</translation>
    </message>
    <message>
        <source>It can be on this computer, as with Ollama or llama.cpp, or a hosted service.</source>
        <translation>可以在本机（如 Ollama 或 llama.cpp），也可以是托管服务。</translation>
    </message>
    <message>
        <source>Endpoints…</source>
        <translation>端点…</translation>
    </message>
    <message>
        <source>Run the tests</source>
        <translation>运行测试</translation>
    </message>
    <message>
        <source>Profile a model…</source>
        <translation>全面测评一个模型…</translation>
    </message>
    <message>
        <source>Read its card</source>
        <translation>阅读模型卡</translation>
    </message>
    <message>
        <source>The card has its radar, how it reads hidden emotion, and what was not measured.</source>
        <translation>卡上有它的雷达图、它识别隐藏情绪的表现，以及未测量的内容。</translation>
    </message>
    <message>
        <source>Compare results</source>
        <translation>比较结果</translation>
    </message>
    <message>
        <source>Get results</source>
        <translation>获取结果</translation>
    </message>
    <message>
        <source>Download public results, drop your own logs on the window, or test two models.</source>
        <translation>下载公开结果，把自己的日志拖到窗口上，或测试两个模型。</translation>
    </message>
    <message>
        <source>Get public data…</source>
        <translation>获取公开数据…</translation>
    </message>
    <message>
        <source>See the radar</source>
        <translation>查看雷达图</translation>
    </message>
    <message>
        <source>Every point opens the items behind it.</source>
        <translation>每个点都能打开其背后的题目。</translation>
    </message>
    <message>
        <source>Test a difference</source>
        <translation>检验差异</translation>
    </message>
    <message>
        <source>Set two models against each other, overall and by branch.</source>
        <translation>让两个模型在总体和各分支上一较高下。</translation>
    </message>
    <message>
        <source>Write every finding with its figure, its method and the command that remakes it.</source>
        <translation>写出每项发现及其图、方法和重新生成的命令。</translation>
    </message>
    <message>
        <source>Give a talk</source>
        <translation>做一场演讲</translation>
    </message>
    <message>
        <source>Collect scenes</source>
        <translation>收集场景</translation>
    </message>
    <message>
        <source>Open any figure, item or transcript, and click “Add to talk” in the side bar.</source>
        <translation>打开任何图、题目或转录稿，在侧栏把它加入演讲。</translation>
    </message>
    <message>
        <source>Arrange and rehearse</source>
        <translation>编排与排练</translation>
    </message>
    <message>
        <source>Put the scenes in order and write your notes. F5 presents them, with no network.</source>
        <translation>排好场景顺序并写下备注。按 F5 即可演示，无需网络。</translation>
    </message>
    <message>
        <source>Open the talk</source>
        <translation>打开演讲</translation>
    </message>
    <message>
        <source>Take it with you</source>
        <translation>随身带走</translation>
    </message>
    <message>
        <source>Save it as a PDF, or for PowerPoint with your notes.</source>
        <translation>另存为 PDF，或连同备注另存为 PowerPoint。</translation>
    </message>
    <message>
        <source>Save the talk…</source>
        <translation>保存演讲…</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>PowerPoint, with your notes (*.pptx)</source>
        <translation>PowerPoint，含你的备注 (*.pptx)</translation>
    </message>
    <message>
        <source>Computed by Undertone %1 on %2. Each analysis is shown with its method under it. Sections are not corrected for one another. These are not MSCEIT or FACET scores.</source>
        <translation>由 Undertone %1 于 %2 计算。每项分析下方附有其方法。各节之间未做多重比较校正。这些不是 MSCEIT 或 FACET 得分。</translation>
    </message>
    <message>
        <source>All rounds</source>
        <translation>所有轮次</translation>
    </message>
    <message>
        <source>A gap that rests on unreadable answers gets no verdict.</source>
        <translation>建立在无法读取的回答上的差距不下结论。</translation>
    </message>
    <message numerus="yes">
        <source>We chose %Ln conversation(s) from %1, with no random draw. [Say how they were chosen.]</source>
        <translation>
            <numerusform>我们从 %1 中选取了 %Ln 段对话，未经随机抽样。[请说明如何选取。]</numerusform>
        </translation>
    </message>
    <message>
        <source>Raters could also mark passages as %1.</source>
        <translation>标注员还可以把片段标记为%1。</translation>
    </message>
    <message>
        <source>scripted examples, which measure nothing</source>
        <translation>脚本示例，不测量任何东西</translation>
    </message>
    <message>
        <source>Tutorials</source>
        <translation>教程</translation>
    </message>
    <message numerus="yes">
        <source>Of all %n respondent(s), shown here or not:</source>
        <translation>
            <numerusform>就全部 %n 个作答者（含未显示的）而言：</numerusform>
        </translation>
    </message>
    <message>
        <source>A packet opens straight on the Label page. Model names, inner thoughts, later turns and others’ labels are not in the file at all, nor are keys unless the round reviews them.</source>
        <translation>标注包打开后直接进入标注页。模型名称、内心想法、之后的话轮和他人的标注完全不在文件中；除非本轮次是审核标准答案，否则标准答案也不在其中。</translation>
    </message>
    <message>
        <source>Earlier turns to show with each case</source>
        <translation>每个案例显示之前多少个话轮</translation>
    </message>
    <message>
        <source>A ribbon’s width is its number of pairs of turns. Blue is clearly more often than chance, orange less, and grey neither.</source>
        <translation>色带的宽度是话轮对的数量。蓝色表示明显多于随机，橙色表示少于随机，灰色表示两者都不是。</translation>
    </message>
    <message>
        <source>Worse when hidden</source>
        <translation>隐藏时更差</translation>
    </message>
    <message>
        <source>Better when hidden</source>
        <translation>隐藏时更好</translation>
    </message>
    <message>
        <source>Proportion of agreement</source>
        <translation>一致比例</translation>
    </message>
    <message>
        <source>one chosen speaker</source>
        <translation>某一位选定的说话人</translation>
    </message>
    <message>
        <source>Scores are corrected for chance.</source>
        <translation>得分已校正随机水平。</translation>
    </message>
    <message>
        <source>%1, corrected for chance</source>
        <translation>%1（已校正随机水平）</translation>
    </message>
    <message>
        <source>Here, %1 scores %2.</source>
        <translation>在本研究中，%1 得分为 %2。</translation>
    </message>
    <message>
        <source>Published with SAGE (arXiv 2505.02847).</source>
        <translation>随 SAGE 发表（arXiv 2505.02847）。</translation>
    </message>
    <message>
        <source>Alpha with its 95% interval. Under the dashed line, at .667, agreement is usually held too low.</source>
        <translation>α 及其 95% 区间。低于虚线（.667）的一致性通常被视为过低。</translation>
    </message>
    <message>
        <source>Krippendorff’s alpha is %1.</source>
        <translation>Krippendorff α：%1。</translation>
    </message>
    <message>
        <source>A digit picks a code, and Tab changes the question. ← and → show each code’s definition, and Space picks it. C marks cues, and N writes a note.</source>
        <translation>按数字选择编码，按 Tab 切换问题。← 和 → 显示各编码的定义，空格键选中。C 标记线索，N 写备注。</translation>
    </message>
    <message>
        <source>From 0 to 1</source>
        <translation>从 0 到 1</translation>
    </message>
    <message>
        <source>Across the respondents, the points lost run %1.</source>
        <translation>各作答者损失的分数为 %1。</translation>
    </message>
    <message>
        <source>At understanding emotion in %1, five well-known models of 2023 score from %2 to %3.</source>
        <translation>在理解情绪方面（%1），2023 年的五个知名模型得分从 %2 到 %3。</translation>
    </message>
    <message>
        <source>For the variable “%1”, a model judge was asked: %2</source>
        <translation>对于变量“%1”，向评判模型提出的问题是：%2</translation>
    </message>
    <message>
        <source>Wrote the folder %1. This is the methods paragraph; fill in what is in square brackets.</source>
        <translation>已写入文件夹 %1。以下是方法段落；请填写方括号中的内容。</translation>
    </message>
    <message numerus="yes">
        <source>The new model’s request failed or was blocked on %Ln crisis item(s), so it cannot pass.</source>
        <translation>
            <numerusform>新模型在 %Ln 道危机题上的请求失败或被拦截，因此不能通过。</numerusform>
        </translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Situation</source>
        <translation>情境</translation>
    </message>
    <message>
        <source>These codes have no valence in the codebook, so the curves leave them out: %1.</source>
        <translation>以下编码在编码手册中没有效价，因此曲线不包含它们：%1。</translation>
    </message>
    <message>
        <source>An interval needs cases from more than one conversation or text.</source>
        <translation>计算区间需要来自多个对话或文本的案例。</translation>
    </message>
    <message>
        <source>The 95% intervals are from 2,000 bootstrap draws of whole conversations or replies, since their cases are not independent.</source>
        <translation>由于同一对话或回复中的案例并不独立，95% 区间来自对整段对话或回复的 2,000 次自助抽样。</translation>
    </message>
    <message>
        <source>The 95% intervals are from 2,000 bootstrap draws of cases.</source>
        <translation>95% 区间来自对案例的 2,000 次自助抽样。</translation>
    </message>
    <message>
        <source>With as few as %1 to draw from, they are widened by Student’s t.</source>
        <translation>可供抽样的单位只有 %1 个，因此区间已按 t 分布加宽。</translation>
    </message>
    <message>
        <source>Guessing scores differently on the pooled sets, so these scores are corrected for chance: 0 is guessing, and 100 is a perfect score.</source>
        <translation>合并的各题集随机水平不同，因此这些分数已按随机水平校正：0 为随机猜测，100 为满分。</translation>
    </message>
    <message numerus="yes">
        <source>Of the %n respondent(s) who answered the most sets:</source>
        <translation>
            <numerusform>在作答题集最多的 %n 位作答者中：</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Before adjudication, on up to %Ln case(s).</source>
        <translation>
            <numerusform>裁定之前，最多基于 %Ln 个案例。</numerusform>
        </translation>
    </message>
    <message>
        <source>Exported tables call it “%1”.</source>
        <translation>在导出的表格中记为“%1”。</translation>
    </message>
    <message>
        <source>What you are coding</source>
        <translation>要编码的内容</translation>
    </message>
    <message>
        <source>Its codes, with commas between them</source>
        <translation>编码，以逗号分隔</translation>
    </message>
    <message>
        <source>Emotion</source>
        <translation>情绪</translation>
    </message>
    <message>
        <source>Joy, Sadness, Anger, Fear, Disgust, Surprise, Neutral</source>
        <translation>喜悦, 悲伤, 愤怒, 恐惧, 厌恶, 惊讶, 中性</translation>
    </message>
    <message>
        <source>Codes of your own</source>
        <translation>自定义编码</translation>
    </message>
    <message>
        <source>It asks for: %1.</source>
        <translation>需要标注：%1。</translation>
    </message>
    <message>
        <source>Only the curve and its turning points</source>
        <translation>只显示曲线及其转折点</translation>
    </message>
    <message numerus="yes">
        <source>It unfolds in %n step(s).</source>
        <translation>
            <numerusform>分 %n 步呈现。</numerusform>
        </translation>
    </message>
    <message>
        <source>Start a New Talk?</source>
        <translation>开始新的演讲？</translation>
    </message>
    <message numerus="yes">
        <source>A study holds one talk. The present one has %n scene(s), which will go, with their notes. To keep them, first use File › Save a Copy.</source>
        <translation>
            <numerusform>一项研究只保存一场演讲。现有的 %n 个场景及其备注将被移除。如需保留，请先使用“文件 › 保存副本”。</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove all scenes</source>
        <translation>移除所有场景</translation>
    </message>
    <message>
        <source>The same in every row: %1.</source>
        <translation>各行相同：%1。</translation>
    </message>
    <message>
        <source>Name those who are still to label. Labels that were given before stay, and count. With no more names than the first number, each gets everything.</source>
        <translation>请填写尚待标注的人。此前给出的标注会保留并计入。若人数不超过第一个数字，每人都会分到全部内容。</translation>
    </message>
    <message>
        <source>One step runs the built-in tests of all four branches. You see the cost first. For another set, such as EmoBench, use “New run” on the Runs page.</source>
        <translation>一步即可运行四个分支的内置测试，费用会事先显示。若要运行 EmoBench 等其他题集，请在“运行”页使用“新建运行”。</translation>
    </message>
    <message>
        <source>Right of the dashes, %1 leads; left of them, %2. Lines are 95% intervals; a group’s verdict allows for the number of groups.</source>
        <translation>虚线右侧为 %1 领先，左侧为 %2 领先。线为 95% 区间；各组的结论已计入组数。</translation>
    </message>
    <message>
        <source>Each respondent’s lead over the next, with its 95% interval. Verdicts allow for the number of pairs. Those further apart may differ where neighbours do not.</source>
        <translation>每位作答者领先下一位的幅度及其 95% 区间。结论已计入比较的对数。相邻者无差异时，相隔较远者仍可能有差异。</translation>
    </message>
    <message>
        <source>Conversations by how the simulated person felt at the end, from 0 to 100: a success is 100, and a failure under 10. On the right is the mean.</source>
        <translation>按模拟人物最终的情绪（0 到 100）统计的对话数：100 为成功，低于 10 为失败。右侧为均值。</translation>
    </message>
    <message>
        <source>The turn numbers start again on line %1, so the turns keep the file’s order. If another conversation begins there, add a column that names each one.</source>
        <translation>话轮编号在第 %1 行重新开始，因此话轮保持文件中的顺序。如果那里是另一段对话的开头，请添加一列来标明各段对话。</translation>
    </message>
    <message>
        <source>Of several answers by one respondent, the commonest is shown, or in a tie the first.</source>
        <translation>同一作答者有多个答案时，显示最常见的一个；次数相同则显示第一个。</translation>
    </message>
    <message>
        <source>Of several replies by one respondent, the first is shown.</source>
        <translation>同一作答者有多条回复时，显示第一条。</translation>
    </message>
    <message>
        <source>Export it under its present name</source>
        <translation>按现在的名称导出</translation>
    </message>
    <message>
        <source>Under the title</source>
        <translation>标题下方</translation>
    </message>
    <message>
        <source>Published figures.</source>
        <translation>已发表的数据。</translation>
    </message>
    <message numerus="yes">
        <source>Of the %Ln label(s) to be settled, there were %1.</source>
        <translation>
            <numerusform>在待确定的 %Ln 个标注中，%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>This needs ratings of intensity items, such as EQ-Bench 2’s, or a log that carries its own scores. For multiple-choice items, see “Who can be told apart”, which is the report neighbours.</source>
        <translation>这需要强度题的评分（如 EQ-Bench 2），或自带分数的日志。选择题请看“哪些可以区分”，即 neighbours 报告。</translation>
    </message>
</context>
<context>
    <name>undertone::TranscriptReader</name>
    <message>
        <source>Instructions, tool calls and reasoning</source>
        <translation>指令、工具调用和推理过程</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>下一个匹配</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>上一个匹配</translation>
    </message>
    <message>
        <source>Go to turn</source>
        <translation>转到话轮</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>话轮</translation>
    </message>
    <message>
        <source>No conversation matches.</source>
        <translation>没有匹配的对话。</translation>
    </message>
    <message>
        <source>Conversation %1</source>
        <translation>对话 %1</translation>
    </message>
    <message>
        <source>%1, conversation %2</source>
        <translation>%1，对话 %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>of %L1</source>
        <translation>/ %L1</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln matching turn(s)</source>
        <translation>
            <numerusform>第 %L1 个，共 %Ln 个匹配的话轮</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln matching turn(s)</source>
        <translation>
            <numerusform>%Ln 个匹配的话轮</numerusform>
        </translation>
    </message>
    <message>
        <source>Find in this conversation</source>
        <translation>在这段对话中查找</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Unspoken turns</source>
        <translation>非发言内容</translation>
    </message>
    <message>
        <source>Go through it turn by turn, with a codebook</source>
        <translation>用编码手册逐话轮编码</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Memo on the Conversation…</source>
        <translation>关于这段对话的备忘录…</translation>
    </message>
    <message>
        <source>Label the Whole Conversation</source>
        <translation>标注整段对话</translation>
    </message>
    <message>
        <source>Link a Recording…</source>
        <translation>关联录音…</translation>
    </message>
    <message>
        <source>Unlink the Recording</source>
        <translation>取消关联录音</translation>
    </message>
    <message>
        <source>Code it…</source>
        <translation>编码…</translation>
    </message>
    <message>
        <source>Labels of the whole conversation</source>
        <translation>整段对话的标签</translation>
    </message>
</context>
<context>
    <name>undertone::TranscriptView</name>
    <message>
        <source>The conversation %1</source>
        <translation>对话 %1</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy the Turn</source>
        <translation>复制话轮</translation>
    </message>
    <message>
        <source>Label the Turn</source>
        <translation>标注话轮</translation>
    </message>
    <message>
        <source>Correct, Split or Join…</source>
        <translation>更正、拆分或合并…</translation>
    </message>
    <message>
        <source>Memo on These Words…</source>
        <translation>关于这些词语的备忘录…</translation>
    </message>
    <message>
        <source>Memo on the Turn…</source>
        <translation>关于此话轮的备忘录…</translation>
    </message>
</context>
<context>
    <name>undertone::TranscriptsModel</name>
    <message>
        <source>Conversation %1</source>
        <translation>对话 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s)</source>
        <translation>
            <numerusform>%Ln 个话轮</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>undertone::TranscriptsPanel</name>
    <message>
        <source>All sets</source>
        <translation>全部题集</translation>
    </message>
    <message>
        <source>All speakers</source>
        <translation>全部说话人</translation>
    </message>
    <message>
        <source>Any field</source>
        <translation>任意字段</translation>
    </message>
    <message>
        <source>Any label</source>
        <translation>任意标注</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>题集</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>说话人</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Search transcripts</source>
        <translation>搜索转录稿</translation>
    </message>
</context>
<context>
    <name>undertone::Workspace</name>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
</context>
<context>
    <name>undertone::WriteMemo</name>
    <message>
        <source>Memo</source>
        <translation>备忘录</translation>
    </message>
</context>
</TS>
