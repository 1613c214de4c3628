#include "formats/format.h"

#include "domain/limits.h"
#include "domain/text.h"
#include "formats/emobench.h"
#include "formats/emobench2024.h"
#include "formats/record.h"
#include "formats/sage.h"
#include "formats/tombench.h"

namespace undertone {

const QList<Format>& formats()
{
    static const QList<Format> all{
        {.key = "sage-results", .stage = 1, .recognises = isSageResults, .read = readSageResults},
        {.key = "sage-personas",
         .stage = 0,
         .recognises = isSagePersonas,
         .read = readSagePersonas},
        {.key = "emobench-items",
         .stage = 0,
         .recognises = isEmoBenchItems,
         .read = readEmoBenchItems},
        {.key = "emobench-results",
         .stage = 1,
         .recognises = isEmoBenchResults,
         .read = readEmoBenchResults},
        {.key = "emobench-2024",
         .stage = 1,
         .recognises = isEmoBench2024,
         .read = readEmoBench2024},
        {.key = "tombench", .stage = 0, .recognises = isToMBench, .read = readToMBench},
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
    run = {.key = digestOf({set, model, simulator, prompt}),
           .respondent = {.name = model, .origin = Origin::Import},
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
    answers.append({.item = item, .response = std::move(response)});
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
