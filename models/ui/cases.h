#pragma once

#include "domain/viewstate.h"

namespace undertone {

class Database;
struct Catalogue;

struct FoundCase
{
    QString title{};
    QString about{};
    ViewState state{};
};

/// The first few items and conversations behind a view, with this text in them. For a talk, it
/// leaves crisis items out and names no person.
QList<FoundCase> findCases(Database& db, const Catalogue& catalogue, const ViewState& within,
                           const QString& search, bool forTalk);

} // namespace undertone
