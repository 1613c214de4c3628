#include "stats/paired.h"

#include "stats/bootstrap.h"
#include "stats/twoway.h"

#include <boost/math/distributions/students_t.hpp>

#include <array>
#include <random>

namespace undertone {

namespace {

double signFlipP(std::vector<double> sums, PairedDepth depth)
{
    constexpr int flips = 20'000;
    constexpr size_t byte = 8;
    std::erase(sums, 0.0);
    const double observed = std::abs(std::accumulate(sums.begin(), sums.end(), 0.0));

    // Where Hoeffding's bound leaves a flip no real chance of reaching that, none need be drawn.
    const double squares = std::inner_product(sums.begin(), sums.end(), sums.begin(), 0.0);
    if (squares > 0 && 2 * std::exp(-observed * observed / (2 * squares)) * flips < 0.01)
        return 1 / (flips + 1.0);

    // The total of each eight clusters under all 256 choices of signs, so that one random byte
    // flips eight.
    constexpr size_t word = byte * byte;
    sums.resize((sums.size() + word - 1) / word * word);
    std::vector<std::array<double, 256>> tables(sums.size() / byte);
    for (size_t i = 0; i < sums.size(); ++i) {
        // Each cluster doubles the choices that its table has so far.
        std::array<double, 256>& table = tables[i / byte];
        const size_t known = size_t{1} << (i % byte);
        for (size_t signs = 0; signs < known; ++signs) {
            table[known + signs] = table[signs] - sums[i];
            table[signs] += sums[i];
        }
    }
    std::mt19937_64 random(1);
    int hits = 0;
    const double enough = depth == PairedDepth::VerdictOnly ? significance * flips + 1 : flips;
    for (int flip = 0; flip < flips && hits < enough; ++flip) {
        double total = 0;
        for (size_t first = 0; first < tables.size(); first += byte) {
            // Summed apart from the total, so that the processor can work on several words at once.
            double part = 0;
            quint64 bits = random();
#pragma GCC unroll 8
            for (size_t i = 0; i < byte; ++i, bits >>= byte)
                part += tables[first + i][bits & 255];
            total += part;
        }
        hits += std::abs(total) >= observed - 1e-7 ? 1 : 0;
    }
    return (hits + 1.0) / (flips + 1.0);
}

} // namespace

PairedTest pairedTest(const QList<Observation>& differences, PairedDepth depth, double widest)
{
    constexpr int fewestForBootstrapAlone = 30;
    PairedTest test{.n = static_cast<int>(differences.size())};
    if (test.n == 0)
        return test;
    QList<qint64> clusters;
    for (const Observation& one : differences)
        clusters.append(one.cluster);
    const Bootstrap bootstrap(clusters);
    std::vector<double> sums(bootstrap.size());
    std::vector<double> counts(bootstrap.size());
    for (const Observation& one : differences) {
        const auto place = bootstrap.placeOf(one.cluster);
        sums[place] += one.value;
        ++counts[place];
        ++(std::abs(one.value) < 1e-9 ? test.ties : one.value > 0 ? test.wins : test.losses);
    }
    const auto mean = [&](const Weights& weights) {
        return std::inner_product(sums.begin(), sums.end(), weights.begin(), 0.0)
               / std::inner_product(counts.begin(), counts.end(), weights.begin(), 0.0);
    };
    test.difference = mean(bootstrap.whole());
    test.p = signFlipP(sums, depth);
    if (depth == PairedDepth::VerdictOnly || test.n < fewestForInterval || bootstrap.size() < 2)
        return test;

    QList<double> draws;
    bootstrap.forEachDraw([&](const Weights& weights) { draws.append(mean(weights)); });
    test.interval = percentileInterval(draws);
    if (test.interval && std::ranges::count_if(sums, [](double sum) {
                             return std::abs(sum) > 1e-9;
                         }) < fewestForBootstrapAlone)
        test.interval =
            hullOf(*test.interval, meanInterval(differences, {.least = -widest, .most = widest}));

    double squares = 0;
    for (size_t i = 0; i < sums.size(); ++i)
        squares += std::pow(sums[i] - counts[i] * test.difference, 2);
    const auto groups = static_cast<double>(bootstrap.size());
    const double error = std::sqrt(squares * groups / (groups - 1)) / test.n;
    const boost::math::students_t t(groups - 1);
    if (error > 1e-9)
        test.detectable = error * (boost::math::quantile(t, 0.975) + boost::math::quantile(t, 0.8));
    return test;
}

} // namespace undertone
