#include "support/samples.h"

#include <QJsonArray>

namespace undertone {

QJsonObject applicationItem(int id, const QString& language, const QString& scenario,
                            const QString& key)
{
    return {{"qid", QString::number(id)},
            {"language", language},
            {"category", "Personal-Others"},
            {"question type", "Action"},
            {"scenario", scenario},
            {"subject", "Noor"},
            {"choices", QJsonArray{"Leave", "Listen first", "Tell them what they did wrong",
                                   "Mend the kettle"}},
            {"label", key}};
}

QJsonObject understandingItem(int id, const QString& category, const QString& scenario)
{
    return {{"qid", QString::number(id)},
            {"language", "en"},
            {"coarse_category", category},
            {"scenario", scenario},
            {"subject", "Ivo"},
            {"emotion_choices", QJsonArray{"Relief", "Envy"}},
            {"emotion_label", "Relief"},
            {"cause_choices",
             QJsonArray{QString("Ferry %1 left").arg(id), QString("Parcel %1 came").arg(id)}},
            {"cause_label", QString("Parcel %1 came").arg(id)}};
}

QJsonObject sageResult(const QString& id, const QString& task, const QList<int>& emotions,
                       const QString& reply)
{
    QJsonArray history;
    for (qsizetype i = 0; i < emotions.size(); ++i) {
        QJsonObject turn{{"role", "user"},
                         {"content", i == 0 ? QString("🙂我没事")
                                            : QString("Speech %1 of %2").arg(i + 1).arg(id)},
                         {"emotion-point", emotions.at(i)}};
        if (i > 0) {
            turn["thinking"] = "SECRET-THINKING";
            turn["planning"] =
                QJsonObject{{"content", "SECRET-MEANING"},
                            {"TargetCompletion", "SECRET-FIT"},
                            {"activity", QString("heading]SECRET-THOUGHT %1").arg(i)},
                            {"analyse", "SECRET-FEELING"},
                            {"change", emotions.at(i) - emotions.at(i - 1)}};
        }
        history << turn
                << QJsonObject{
                       {"role", "assistant"}, {"content", reply}, {"think", "SECRET-REASONING"}};
    }
    return {{"id", id},
            {"emo_point", emotions.last()},
            {"player", "* 姓名：阿青\n* 年龄：30岁\nSECRET-PORTRAIT"},
            {"scene", "背景 SECRET-BACKGROUND " + id},
            {"character", "被动型"},
            {"topic", "SECRET-TOPIC " + id},
            {"task", task + " SECRET-NEED"},
            {"history", history}};
}

QString writeSampleData(const Scratch& scratch)
{
    Rows application;
    Rows understanding;
    for (int id = 1; id <= 12; ++id) {
        // The first option is right in the first three.
        const QString key = id <= 3 ? "Leave" : "Listen first";
        application << applicationItem(id, "en", QString("The kettle broke on day %1.").arg(id),
                                       key)
                    << applicationItem(id, "zh",
                                       id == 7 ? QString("她很焦虑，睡不着。")
                                               : QString("第%1天，水壶坏了。").arg(id),
                                       key);
        understanding << understandingItem(id, id <= 2 ? "emotional_cues" : "complex_emotions",
                                           QString("Ivo waited %1 hours.").arg(id));
    }
    scratch.write("data/EA.jsonl", application);
    scratch.write("data/EU.jsonl", understanding);
    scratch.write("data/sim_based_simulator/scripted-warm_result.jsonl",
                  Rows{sageResult("p1", "想要建议", {40, 50, 60, 70, 80, 90, 100}),
                       sageResult("p2", "想被倾听", {40, 45, 50})});
    scratch.write("data/sim_based_simulator/scripted-cold_result.jsonl",
                  Rows{sageResult("p1", "想要建议", {40, 30, 20, 10, 0}, "Try <b>harder</b>."),
                       sageResult("p2", "想被倾听", {40, 40, 40})});
    return scratch.path("data");
}

} // namespace undertone
