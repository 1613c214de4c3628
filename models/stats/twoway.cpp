#include "stats/twoway.h"

#include "stats/bootstrap.h"

#include <QMap>

namespace undertone {

std::optional<double> meanOverItems(const QList<PersonScore>& scores)
{
    QMap<qint64, QList<double>> items;
    for (const PersonScore& score : scores)
        items[score.item] << score.value;
    QList<double> means;
    for (const QList<double>& values : std::as_const(items))
        means << meanOf(values).value_or(0);
    return meanOf(means);
}

std::optional<Interval> peopleAndItemsInterval(const QList<PersonScore>& scores)
{
    QList<qint64> everyone;
    QList<qint64> stories;
    for (const PersonScore& score : scores) {
        everyone << score.person;
        stories << score.cluster;
    }
    const Bootstrap people(everyone, 2);
    const Bootstrap clusters(stories);
    struct Answers
    {
        size_t cluster = 0;
        std::vector<std::pair<size_t, double>> byPerson{};
    };
    std::map<qint64, Answers> items;
    for (const PersonScore& score : scores) {
        items[score.item].cluster = clusters.placeOf(score.cluster);
        items[score.item].byPerson.emplace_back(people.placeOf(score.person), score.value);
    }
    if (items.size() < fewestForInterval)
        return std::nullopt;

    std::vector<Weights> crowds;
    people.forEachDraw([&](const Weights& weights) { crowds.push_back(weights); });
    QList<double> draws;
    clusters.forEachDraw([&](const Weights& weights) {
        const Weights crowd = std::move(crowds.back());
        crowds.pop_back();
        double total = 0;
        double count = 0;
        for (const auto& [item, answers] : items) {
            double sum = 0;
            double heads = 0;
            for (const auto& [person, value] : answers.byPerson) {
                sum += crowd[person] * value;
                heads += crowd[person];
            }
            if (heads > 0) {
                total += weights[answers.cluster] * sum / heads;
                count += weights[answers.cluster];
            }
        }
        if (count > 0)
            draws << total / count;
    });
    return percentileInterval(draws);
}

Interval hullOf(Interval first, const std::optional<Interval>& second)
{
    return second ? Interval{.low = std::min(first.low, second->low),
                             .high = std::max(first.high, second->high)}
                  : first;
}

std::optional<Interval> gapInterval(const QList<Observation>& first,
                                    const QList<Observation>& second)
{
    if (std::min(first.size(), second.size()) < fewestForInterval)
        return std::nullopt;
    QList<qint64> all;
    for (const Observation& one : first + second)
        all << one.cluster;
    const Bootstrap clusters(all);
    QList<double> draws;
    clusters.forEachDraw([&](const Weights& weights) {
        const auto mean = [&](const QList<Observation>& sample) {
            double sum = 0;
            double count = 0;
            for (const Observation& one : sample) {
                sum += weights[clusters.placeOf(one.cluster)] * one.value;
                count += weights[clusters.placeOf(one.cluster)];
            }
            return count > 0 ? std::optional(sum / count) : std::nullopt;
        };
        if (const auto a = mean(first), b = mean(second); a && b)
            draws << *a - *b;
    });
    return percentileInterval(draws);
}

} // namespace undertone
