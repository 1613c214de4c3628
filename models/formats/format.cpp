#include "formats/format.h"

#include "domain/limits.h"
#include "domain/text.h"
#include "formats/emobench.h"
#include "formats/emobench2024.h"
#include "formats/itemtable.h"
#include "formats/labeltable.h"
#include "formats/record.h"
#include "formats/sage.h"
#include "formats/tombench.h"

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
        {"labels-long", 2, isLongLabelTable, readLongLabelTable},
        {"labels-wide", 2, isWideLabelTable, readWideLabelTable},
        {"items", 0, isItemTable, readItemTable},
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
