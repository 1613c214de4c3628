#pragma once

#include "domain/labelling/round.h"
#include "domain/vocabulary.h"
#include "store/sqlite/database.h"

#include <QMap>
#include <QSet>

namespace undertone {

/// What a study holds, in outline: enough to fill every picker and to check a filter.
struct Catalogue
{
    struct Set
    {
        QString name{};
        Kind kind = Kind::Choice;
        QString language{};
        int items = 0;
        QSet<QString> branches{}; ///< Those that its items count towards.
    };

    /// One respondent's finished responses to one set, in one language, under one simulator.
    struct Results
    {
        qint64 respondent = 0;
        QString model{};
        Origin origin = Origin::Model;
        QString set{};
        Kind kind = Kind::Choice;
        QString language{};
        QString simulator{};
        QString prompt{};
        QString scale{};
        int responses = 0;
        int scored = 0;
        qint64 latestRun = 0;
    };

    /// What one judge has been through in one pass.
    struct Judging
    {
        QString pass{};
        QString judge{};
        Origin origin = Origin::Model;
        QString set{};
        QString language{};
        QString simulator{};
        QString prompt{};
    };

    QList<Set> sets{};
    QList<Set>
        conversationSets{}; ///< Of imported conversations, which `items` counts. They have no kind.
    QStringList speakingModels{}; ///< The models that are known to speak in those.
    QList<Results> results{};     ///< With the people's group, once two people have answered.
    QList<Judging> judgings{};
    qint64 translations = 0; ///< Passages.
    bool hasBattery = false; ///< The built-in one, and not a user's set of that name.

    QList<Round> rounds{};        ///< The lab's own, and then those of passes.
    QStringList labelledRounds{}; ///< The names of the main rounds that have labels: the models',
                                  ///< then by age.
    QMap<QString, QString> branches{}; ///< By dimension, for those that items have.

    /// Whether any results have scores on neither accuracy nor emotion.
    bool hasOtherScores() const
    {
        return std::ranges::any_of(results, [](const Results& entry) {
            return entry.scored > 0 && entry.kind != Kind::Choice && entry.kind != Kind::Persona;
        });
    }

    /// Without a kind, sets of conversations too.
    QStringList setNames(std::optional<Kind> kind = {}) const;
    bool hasResults(Kind kind) const
    {
        return std::ranges::count(results, kind, &Results::kind) > 0;
    }

    /// Of this set, or of them all.
    QStringList languages(const QString& set = {}) const;
    /// The distinct values of one field among the results that pass the test, sorted.
    template <typename Test>
    QStringList distinct(QString Results::* field, Test test) const
    {
        QStringList values;
        for (const Results& entry : results) {
            if (test(entry) && !values.contains(entry.*field))
                values.append(entry.*field);
        }
        values.sort(Qt::CaseInsensitive);
        return values;
    }
};

Catalogue loadCatalogue(Database& db);

} // namespace undertone
