#include "analysis/labels/ratersreport.h"

#include "domain/error.h"
#include "stats/interval.h"
#include "store/labelling/revisions.h"
#include "store/labelling/unitrows.h"

#include <QSet>

namespace undertone {

namespace {

/// Adds a percentage for each variable about the case that both answered.
void addMatches(QList<double>& matches, const RoundData& data, const Labels& first,
                const Labels& second)
{
    for (const Variable& variable : data.variables) {
        const Reading a = readLabel(variable, first);
        const Reading b = readLabel(variable, second);
        if (variable.hasFinalLabel() && a.state == Reading::Given && b.state == Reading::Given)
            matches.append(100 * likenessOf(a.answer(), b.answer()));
    }
}

/// The rater's cases in the order in which they met them, without retests.
QList<qint64> unitsOf(const RoundData& data, const RoundData::Sheet& sheet)
{
    QList<qint64> units;
    for (const CaseRow& row : data.cases) {
        if (sheet.rater.origin == Origin::Person || sheet.labels.contains(row.unit))
            units.append(row.unit);
    }
    if (sheet.share.isEmpty())
        return units;
    const QSet<qint64> within(units.begin(), units.end());
    units = sheet.share;
    units.removeIf([&](qint64 unit) { return !within.contains(unit); });
    return units;
}

void addDrift(RaterRecord& record, const RoundData& data, const RoundData::Sheet& sheet,
              const QList<qint64>& done, const QHash<qint64, double>& effort)
{
    std::array<QList<double>, 2> seconds;
    std::array<QList<double>, 2> matches;
    for (qsizetype i = 0; i < done.size(); ++i) {
        const size_t half = 2 * i < done.size() ? 0 : 1;
        if (effort.contains(done.at(i)))
            seconds.at(half).append(effort.value(done.at(i)));
        for (const RoundData::Sheet& other : data.sheets) {
            if (other.rater.row != sheet.rater.row && other.labels.contains(done.at(i)))
                addMatches(matches.at(half), data, sheet.labels.value(done.at(i)),
                           other.labels.value(done.at(i)));
        }
    }
    record.seconds = medianOf(seconds.front() + seconds.back());
    record.secondsEarly = medianOf(seconds.front());
    record.secondsLate = medianOf(seconds.back());
    record.matchEarly = meanOf(matches.front());
    record.matchLate = meanOf(matches.back());
}

} // namespace

RaterRecord recordOf(Database& db, const RoundData& data, const RoundData::Sheet& sheet)
{
    const QList<qint64> units = unitsOf(data, sheet);
    RaterRecord record{.cases = static_cast<int>(units.size())};
    QList<qint64> answered;
    const QHash<qint64, UnitPlace> places = placesOfQueue(db, data.round.row);

    for (const qint64 unit : units) {
        const Labels labels = sheet.labels.value(unit);
        const bool skipped = labels.contains(skippedVariable);
        record.skipped += skipped ? 1 : 0;
        record.flagged += labels.contains(flaggedVariable) ? 1 : 0;
        // Raters whose labels were imported may each have been asked only some of the questions.
        const bool isDone = sheet.rater.origin == Origin::Import
                                ? !skipped && !labels.isEmpty()
                                : isComplete(codebookAt({.variables = data.variables}, data.round,
                                                        places.value(unit)),
                                             labels);
        record.labelled += isDone ? 1 : 0;
        if (!skipped && !labels.isEmpty())
            answered.append(unit);
    }
    addDrift(record, data, sheet, answered, loadEffort(db, data.round.row, sheet.rater.row));
    record.practice =
        practiceResult(data.codebook, units, sheet.labels, data.key, data.round.passMark);

    QList<double> retests;
    for (const CaseRow& row : data.cases) {
        for (const qint64 again : row.retests) {
            const qsizetype before = retests.size();
            addMatches(retests, data, sheet.labels.value(row.unit), sheet.labels.value(again));
            record.retests += retests.size() > before ? 1 : 0;
        }
    }
    record.retestMatch = meanOf(retests);
    return record;
}

Report ratersReport(Database& db, const Filter& filter)
{
    Report report{
        .title = Tr::tr("Raters"),
        .columns = {textColumn("round", Tr::tr("Round")), textColumn("rater", Tr::tr("Rater")),
                    countColumn("cases", Tr::tr("Cases")),
                    countColumn("labelled", Tr::tr("Labelled")),
                    countColumn("skipped", Tr::tr("Skipped")),
                    countColumn("flagged", Tr::tr("Flagged")),
                    numberColumn("practice_score", Tr::tr("Practice %")),
                    keyColumn("practice", Tr::tr("Practice"),
                              [](const QString& key) {
                                  return key == "key"      ? Tr::tr("wrote the key")
                                         : key == "passed" ? Tr::tr("passed")
                                                           : Tr::tr("not passed");
                              }),
                    numberColumn("seconds", Tr::tr("Seconds a case"), 0),
                    numberColumn("seconds_early", Tr::tr("Seconds, early"), 0),
                    numberColumn("seconds_late", Tr::tr("Seconds, late"), 0),
                    numberColumn("match_early", Tr::tr("Early match %")),
                    numberColumn("match_late", Tr::tr("Late match %")),
                    numberColumn("drift", Tr::tr("Drift")),
                    countColumn("retests", Tr::tr("Retests")),
                    numberColumn("retest_match", Tr::tr("Retest %")), dataColumn("origin")},
        .notes = {Tr::tr("Early and late are the halves of each rater’s own order. Match is with "
                         "the other raters of the same cases, and drift is late less early. Retest "
                         "is the match with their own first answers. Seconds are medians.")}};
    for (const RoundData& data : loadRoundData(db, filter, LabelScope::Everything)) {
        for (const RoundData::Sheet& sheet : data.sheets) {
            const RaterRecord record = recordOf(db, data, sheet);
            QString practice = sheet.rater.uuid == data.round.keyRater ? "key" : "";
            if (record.practice.passed)
                practice = *record.practice.passed ? "passed" : "not passed";
            report.rows.append(
                {data.round.name, sheet.rater.name, record.cases, record.labelled, record.skipped,
                 record.flagged, orNull(record.practice.score), orNull(practice),
                 orNull(record.seconds), orNull(record.secondsEarly), orNull(record.secondsLate),
                 orNull(record.matchEarly), orNull(record.matchLate),
                 record.matchEarly && record.matchLate
                     ? QJsonValue(*record.matchLate - *record.matchEarly)
                     : QJsonValue(),
                 record.retests, orNull(record.retestMatch), keyOf(sheet.rater.origin)});
        }
    }
    return report;
}

} // namespace undertone
