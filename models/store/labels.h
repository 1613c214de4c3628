#pragma once

#include "domain/filter.h"
#include "domain/label.h"
#include "store/database.h"

namespace undertone {

/// Writes a new revision of each of these labels in one transaction; null clears one. Returns
/// the values that they had, null for none.
Labels exchangeLabels(Database& db, const Seat& seat, const Labels& changes);

/// One rater's labels in one round, by unit row.
QHash<qint64, Labels> loadLabels(Database& db, qint64 round, qint64 rater);

bool hasLabels(Database& db, qint64 round, qint64 unit);

/// A label, with all that an export says about it.
struct LabelRow
{
    qint64 unit = 0;
    QString unitKey{};
    QString set{};
    QString item{};
    QString language{};
    QString model{}; ///< Whose conversation the turn is from.
    QString simulator{};
    int turn = 0;
    bool isReply = false;
    QString target{};
    QString text{};
    QString rater{};
    QString round{};
    QString variable{};
    QJsonValue value{};
    Origin origin = Origin::Person;
    QString codebook{};
    int codebookVersion = 1;
    int revision = 1;
    QString changed{};
};

/// Labels that have a value, by round, unit, rater and variable.
QList<LabelRow> labelRows(Database& db, const Filter& filter);

} // namespace undertone
