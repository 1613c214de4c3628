#include "store/deletion.h"

#include "domain/tasks/judging.h"
#include "store/labelling/rounds.h"
#include "store/runs.h"
#include "store/sqlite/database.h"
#include "store/tally.h"

namespace undertone {

namespace {

/// Fills temporary tables with the rows that must go.
void markForDeletion(Database& db, const DeletionTarget& target)
{
    db.script(R"(
        DROP TABLE IF EXISTS temp.deleted_response;
        DROP TABLE IF EXISTS temp.deleted_unit;
        CREATE TEMP TABLE deleted_response (id INTEGER PRIMARY KEY);
        CREATE TEMP TABLE deleted_unit (id INTEGER PRIMARY KEY))");
    db.execute(R"(
        WITH RECURSIVE target (id) AS (
            SELECT id FROM response
            WHERE run = ? OR item IN (SELECT id FROM item WHERE set_name = ?)
            UNION SELECT response.id FROM response JOIN target ON response.parent = target.id)
        INSERT INTO deleted_response SELECT id FROM target)",
               target.run, target.set);

    db.execute(R"(
        INSERT INTO deleted_unit SELECT id FROM unit
        WHERE response IN deleted_response OR other_response IN deleted_response
            OR item IN (SELECT id FROM item WHERE set_name = ?1)
            OR conversation IN (SELECT id FROM imported_conversation WHERE set_name = ?1))",
               target.set);
    db.execute(
        "INSERT OR IGNORE INTO deleted_unit SELECT id FROM unit WHERE repeats IN deleted_unit");
}

} // namespace

Dependents dependentsOf(Database& db, const DeletionTarget& target)
{
    markForDeletion(db, target);
    const auto count = [&](const std::string& rows, const auto&... values) {
        return static_cast<int>(db.scalar("SELECT count(*) FROM " + rows, values...));
    };
    const std::string responses = "response WHERE id IN deleted_response AND ";
    const std::string ofPasses =
        "round IN (SELECT id FROM round WHERE json_extract(plan, '$.pass') <> '')";
    return {
        .items = count("latest_item WHERE set_name = ?", target.set),
        .conversations = count("imported_conversation WHERE set_name = ?", target.set),
        .responses = count(responses + "parent IS NULL"),
        .judgments = count(
            "(SELECT DISTINCT round, conversation, min(response, other_response), max(response, "
            "other_response) "
            "FROM queue JOIN unit ON unit.id = unit WHERE unit IN deleted_unit AND round <> ? AND "
                + ofPasses + ')',
            findRoundOfPass(db, emotionPass).row),
        .branches = count(responses + "parent IS NOT NULL"),
        .cases = count("queue WHERE unit IN deleted_unit AND NOT " + ofPasses),
        .labels = count("given_label WHERE unit IN deleted_unit AND NOT " + ofPasses),
        .runKeys = db.strings("SELECT key FROM run WHERE id IN (SELECT run FROM response WHERE "
                              "id IN deleted_response) ORDER BY id")};
}

void deleteWithDependents(Database& db, const DeletionTarget& target)
{
    Transaction transaction(db);
    markForDeletion(db, target);
    for (const char* table : {"conflict", "effort", "verdict", "assignment"})
        db.execute(std::string("DELETE FROM ") + table + " WHERE unit IN deleted_unit");
    db.execute("DELETE FROM unit WHERE id IN deleted_unit");
    db.execute(
        "DELETE FROM paper WHERE key IN (SELECT key FROM response WHERE id IN deleted_response)");
    takeOffTally(db, db.ids("SELECT id FROM deleted_response"));
    db.execute("DELETE FROM response WHERE id IN deleted_response");
    db.execute("DELETE FROM item WHERE set_name = ?", target.set);
    db.execute("DELETE FROM conversation WHERE id IN (SELECT id FROM imported_conversation WHERE "
               "set_name = ?)",
               target.set);
    db.execute("DELETE FROM set_privacy WHERE set_name = ?", target.set);
    deleteEmptyRuns(db);
    deleteEmptyPassRounds(db);
    transaction.commit();
}

} // namespace undertone
