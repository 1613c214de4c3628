#pragma once

#include "domain/items/response.h"

#include <memory>

namespace undertone {

/// What tables and scores need of an item.
struct ItemFacts
{
    QString set{};
    QString id{};
    QString language{};
    QString title{};
    QString branch{};
    QString dimension{};
    QString need{};
    QString temperament{};
    QString twin{}; ///< Of a hidden-emotion item: the id of its explicit twin.
};

/// What they need of a run.
struct RunFacts
{
    QString model{};
    QString simulator{};
    QString prompt{};
    QString scale{};
};

template <typename Facts>
const std::shared_ptr<const Facts>& blankFacts()
{
    static const auto blank = std::make_shared<const Facts>();
    return blank;
}

/// A finished response. A study can have a million, so all the rows of an item share its facts, as
/// those of a run do. Neither pointer is ever null.
struct ResponseRow
{
    qint64 row = 0;
    qint64 run = 0;
    qint64 respondent = 0;
    qint64 itemRow = 0;
    std::shared_ptr<const RunFacts> ofRun = blankFacts<RunFacts>();
    std::shared_ptr<const ItemFacts> ofItem = blankFacts<ItemFacts>();
    Origin origin = Origin::Model;
    Kind kind = Kind::Choice;
    std::optional<double> chance{};
    std::optional<double> human{};
    bool unranked = false; ///< The item was chosen because this respondent, among others, erred.
    int repeat = 1;
    Result result{};
    qint64 person = 0; ///< In a row of the people's group: whose it is, by their respondent's row.
};

} // namespace undertone

Q_DECLARE_TYPEINFO(undertone::ResponseRow, Q_RELOCATABLE_TYPE);
