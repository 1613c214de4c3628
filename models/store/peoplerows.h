#pragma once

#include "domain/people.h"
#include "store/catalogue.h"
#include "store/responses.h"

namespace undertone {

// The people's group and their consensus are read off the stored responses, and never stored.

/// Adds the group's rows if the filter names it or pools people, and then keeps a person's own
/// only if it names them.
QList<ResponseRow> withPeopleGrouped(const QList<ResponseRow>& rows, const Filter& filter);

/// Scores each choice by the commonest answer of the people, other than the respondent. Leaves out
/// choices for which they have none.
QList<ResponseRow> againstConsensus(const QList<ResponseRow>& rows,
                                    const QList<ResponseRow>& people);

/// The group's results in each set and language that two or more people have answered.
QList<Catalogue::Results> groupResults(const QList<Catalogue::Results>& results);

} // namespace undertone
