#include "formats/format.h"

#include "domain/limits.h"
#include "domain/text.h"
#include "formats/emobench.h"
#include "formats/emobench2024.h"
#include "formats/eqbench.h"
#include "formats/inspectlog.h"
#include "formats/itemtable.h"
#include "formats/labelstudio.h"
#include "formats/labeltable.h"
#include "formats/record.h"
#include "formats/resultstable.h"
#include "formats/sage.h"
#include "formats/tombench.h"
#include "formats/transcripts.h"

namespace undertone {

namespace {

template <bool (*recognises)(const QString&)>
bool byHead(const QString& head, const ImportOptions& /*options*/)
{
    return recognises(head);
}

} // namespace

const QList<Format>& formats()
{
    // The first that recognises a file reads it.
    static const QList<Format> all{
        {"sage-results", 1, byHead<isSageResults>, readSageResults},
        {"sage-personas", 0, byHead<isSagePersonas>, readSagePersonas},
        {"emobench-items", 0, byHead<isEmoBenchItems>, readEmoBenchItems},
        {"emobench-results", 1, byHead<isEmoBenchResults>, readEmoBenchResults},
        {"emobench-2024", 1, byHead<isEmoBench2024>, readEmoBench2024},
        {"tombench", 0, byHead<isToMBench>, readToMBench},
        {"eqbench-items", 0, byHead<isEqBenchItems>, readEqBenchItems},
        {"eqbench-results", 1, byHead<isEqBenchResults>, readEqBenchResults},
        {"inspect", 1, byHead<isInspectLog>, readInspectLog},
        {"label-studio", 2, byHead<isLabelStudio>, readLabelStudio},
        {"transcripts", 1, byHead<isTranscripts>, readTranscripts},
        {"labels-long", 2, isLongLabelTable, readLongLabelTable, longLabelColumnNames},
        {"labels-wide", 2, isWideLabelTable, readWideLabelTable, wideLabelColumnNames},
        {"results", 1, isResultsTable, readResultsTable, resultColumnNames},
        {"items", 0, isItemTable, readItemTable, itemColumnNames},
        {"survey", 1, isSurveyTable, readSurveyTable, surveyColumnNames},
    };
    return all;
}

QStringList formatKeys()
{
    QStringList keys;
    for (const Format& format : formats())
        keys.append(format.key);
    keys.sort();
    return keys;
}

void Imported::setRun(const QString& set, const QString& model, const QString& simulator,
                      const QString& prompt)
{
    const QString name = model.normalized(QString::NormalizationForm_C);
    run = {.key = digestOf({set, name, simulator, prompt}),
           .respondent = {.name = name, .origin = Origin::Import},
           .set = set,
           .simulator = simulator,
           .prompt = prompt};
}

void Imported::addAnswer(const Item& item, Response response)
{
    QStringList parts{run.key, item.id, item.language, QString::number(response.repeat)};
    for (const Step& step : std::as_const(response.steps))
        parts << step.text << jsonText(step.detail);
    response.key = digestOf(parts);
    answers.append({.item = item, .run = run, .response = std::move(response)});
}

Origin knownOrigin(const QString& key)
{
    for (const Origin origin :
         {Origin::Person, Origin::Model, Origin::Baseline, Origin::Scripted}) {
        if (key == keyOf(origin))
            return origin;
    }
    return Origin::Import;
}

void checkQuestion(const Question& question)
{
    if (question.options.size() < 2 || question.options.size() > limits::options)
        throw BadRecord(Tr::tr("A question needs 2 to 26 options, and this one has %1.")
                            .arg(question.options.size()));
    if (question.key < 0 || question.key >= question.options.size())
        throw BadRecord(Tr::tr("The key is not one of the options."));
}

} // namespace undertone
