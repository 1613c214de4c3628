#include "store/tally.h"

namespace undertone {

namespace {

/// The key of a response's row in the tally.
constexpr const char* tallyKey =
    "run, coalesce(r.batch, 0), kind, language, coalesce(outcome, ''), parent IS NOT NULL";

template <typename... Values>
void changeTally(Database& db, int change, const std::string& condition, const Values&... values)
{
    db.execute(std::string("INSERT INTO tally SELECT ") + tallyKey
                   + ", ?1, ?1 * (score IS NOT NULL) "
                     "FROM response AS r JOIN item ON item.id = r.item WHERE "
                   + condition
                   + " ON CONFLICT DO UPDATE SET responses = responses + excluded.responses, "
                     "scored = scored + excluded.scored",
               change, values...);
}

} // namespace

void addToTally(Database& db, qint64 response)
{
    changeTally(db, 1, "r.id = ?2", response);
}

void takeOffTally(Database& db, qint64 response)
{
    changeTally(db, -1, "r.id = ?2", response);
}

void takeOffTally(Database& db, const std::string& responses)
{
    changeTally(db, -1, "r.id IN (" + responses + ')');
}

bool tallyIsTrue(Database& db)
{
    return db.scalar(std::string("WITH fresh AS MATERIALIZED (SELECT ") + tallyKey + R"(,
                count(*), count(score)
                FROM response AS r JOIN item ON item.id = r.item GROUP BY 1, 2, 3, 4, 5, 6),
            kept AS (SELECT * FROM tally WHERE responses <> 0 OR scored <> 0)
        SELECT NOT EXISTS (SELECT * FROM fresh EXCEPT SELECT * FROM kept)
            AND NOT EXISTS (SELECT * FROM kept EXCEPT SELECT * FROM fresh))")
           != 0;
}

} // namespace undertone
