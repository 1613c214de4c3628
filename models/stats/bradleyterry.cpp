#include "stats/bradleyterry.h"

#include "stats/clusters.h"

#include <QMap>

#include <cmath>

namespace undertone {

namespace {

class Tournament
{
public:
    Tournament(const QList<Match>& matches, int players) : m_players(static_cast<size_t>(players))
    {
        QMap<std::pair<int, int>, size_t> places;
        for (const Match& match : matches) {
            const auto [low, high] = std::minmax(match.first, match.second);
            if (!places.contains({low, high})) {
                places.insert({low, high}, m_pairs.size());
                m_pairs.push_back(
                    {.first = static_cast<size_t>(low), .second = static_cast<size_t>(high)});
            }
            m_games.push_back({.pair = places.value({low, high}),
                               .points = match.first == low ? match.points : 1 - match.points});
        }
    }

    /// By Newman's (2023) iteration, which needs far fewer rounds than Zermelo's.
    template <typename Weight>
    QList<double> fit(const Weight& weightOf)
    {
        for (Pair& pair : m_pairs)
            pair.won = pair.lost = 0.5;
        for (size_t i = 0; i < m_games.size(); ++i) {
            m_pairs[m_games[i].pair].won += weightOf(i) * m_games[i].points;
            m_pairs[m_games[i].pair].lost += weightOf(i) * (1 - m_games[i].points);
        }
        std::vector<double> wins(m_players * m_players);
        for (const Pair& pair : m_pairs) {
            wins[pair.first * m_players + pair.second] = pair.won;
            wins[pair.second * m_players + pair.first] = pair.lost;
        }

        std::vector<double> strengths(m_players, 1);
        double moved = 1;
        for (int round = 0; round < 10'000 && moved > 1e-8; ++round) {
            moved = 0;
            for (size_t i = 0; i < m_players; ++i) {
                double gained = 0;
                double given = 0;
                for (size_t j = 0; j < m_players; ++j) {
                    gained +=
                        wins[i * m_players + j] * strengths[j] / (strengths[i] + strengths[j]);
                    given += wins[j * m_players + i] / (strengths[i] + strengths[j]);
                }
                moved = std::max(moved, std::abs(gained / given / strengths[i] - 1));
                strengths[i] = gained / given;
            }
        }
        QList<double> ratings;
        for (const double strength : strengths)
            ratings.append(400 * std::log10(strength));
        const double shift = 1000 - meanOf(ratings).value_or(0);
        for (double& rating : ratings)
            rating += shift;
        return ratings;
    }

private:
    struct Pair
    {
        size_t first = 0;
        size_t second = 0;
        double won = 0;
        double lost = 0;
    };

    struct Game
    {
        size_t pair = 0;
        double points = 0;
    };

    size_t m_players;
    std::vector<Pair> m_pairs;
    std::vector<Game> m_games;
};

} // namespace

QList<QList<int>> groupsThatMet(const QList<Match>& matches, int players)
{
    QList<QStringList> meetings(players);
    QSet<std::pair<int, int>> met;
    for (const Match& match : matches)
        met.insert({match.first, match.second});
    for (const auto& [first, second] : std::as_const(met)) {
        for (const int player : {first, second})
            meetings[player].append(QString("%1 %2").arg(first).arg(second));
    }
    const QList<qint64> clusters = clustersOf(meetings);
    QMap<qsizetype, QList<int>> groups;
    for (int player = 0; player < players; ++player)
        groups[clusters.indexOf(clusters.at(player))].append(player);
    return groups.values();
}

QList<double> bradleyTerry(const QList<Match>& matches, int players)
{
    return Tournament(matches, players).fit([](size_t) { return 1.0; });
}

QList<QList<double>> bradleyTerryDraws(const QList<Match>& matches, int players,
                                       const Bootstrap& bootstrap)
{
    Tournament tournament(matches, players);
    std::vector<size_t> places;
    for (const Match& match : matches)
        places.push_back(bootstrap.placeOf(match.cluster));
    QList<QList<double>> draws;
    bootstrap.forEachDraw([&](const Weights& weights) {
        draws.append(tournament.fit([&](size_t match) { return weights[places[match]]; }));
    });
    return draws;
}

QList<double> winRates(const QList<double>& ratings)
{
    QList<double> rates;
    for (const double own : ratings) {
        double sum = -0.5; // Against itself.
        for (const double other : ratings)
            sum += 1 / (1 + std::pow(10, (other - own) / 400));
        rates.append(100 * sum / static_cast<double>(ratings.size() - 1));
    }
    return rates;
}

} // namespace undertone
