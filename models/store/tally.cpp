#include "store/tally.h"
#include "store/sqlite/conditions.h"

namespace undertone {

namespace {

/// The key of a response's row in the tally.
constexpr const char* tallyKey =
    "run, coalesce(r.batch, 0), kind, language, coalesce(outcome, ''), r.parent IS NOT NULL";

void changeTally(Database& db, int change, const QList<qint64>& responses)
{
    db.execute(std::string("INSERT INTO tally SELECT ") + tallyKey
                   + R"(, ?1, ?1 * (score IS NOT NULL)
        FROM json_each(?2) CROSS JOIN response AS r ON r.id = value
        CROSS JOIN item ON item.id = r.item WHERE true
        ON CONFLICT DO UPDATE SET responses = responses + excluded.responses,
            scored = scored + excluded.scored)",
               change, rowsText(responses));
}

} // namespace

void addToTally(Database& db, const QList<qint64>& responses)
{
    changeTally(db, 1, responses);
}

void takeOffTally(Database& db, const QList<qint64>& responses)
{
    changeTally(db, -1, responses);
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
