#include "store/labels.h"

#include "domain/text.h"
#include "store/conditions.h"

namespace undertone {

Labels exchangeLabels(Database& db, const Seat& seat, const Labels& changes)
{
    Transaction transaction(db);
    Labels before;
    for (const auto& [variable, value] : changes.asKeyValueRange()) {
        const QStringList old = db.strings(R"(
            SELECT value FROM label
            WHERE round = ? AND rater = ? AND unit = ? AND variable = ? AND value IS NOT NULL)",
                                           seat.round, seat.rater, seat.unit, variable);
        before.insert(variable, old.isEmpty() ? QJsonValue() : jsonValue(old.first()));
        db.execute(R"(
            INSERT INTO label (round, rater, unit, variable, revision, codebook, origin, changed, value)
            VALUES (?1, ?2, ?3, ?4, 1, (SELECT codebook FROM round WHERE id = ?1),
                (SELECT origin FROM rater WHERE id = ?2), ?5, nullif(?6, 'null'))
            ON CONFLICT DO UPDATE SET revision = revision + 1, codebook = excluded.codebook,
                origin = excluded.origin, changed = excluded.changed, value = excluded.value)",
                   seat.round, seat.rater, seat.unit, variable, timestamp(), jsonText(value));
    }
    transaction.commit();
    return before;
}

QHash<qint64, Labels> loadLabels(Database& db, qint64 round, qint64 rater)
{
    QHash<qint64, Labels> labels;
    auto query = db.query("SELECT unit, variable, value FROM label WHERE round = ? AND rater = ? "
                          "AND value IS NOT NULL",
                          round, rater);
    while (query.next())
        labels[query.id(0)].insert(query.text(1), jsonValue(query.text(2)));
    return labels;
}

bool hasLabels(Database& db, qint64 round, qint64 unit)
{
    return db.scalar(
               "SELECT count(*) FROM label WHERE round = ? AND unit = ? AND value IS NOT NULL",
               round, unit)
           > 0;
}

QList<LabelRow> labelRows(Database& db, const Filter& filter)
{
    const Conditions where = Conditions()
                                 .onItem(filter)
                                 .onResponse(filter)
                                 .add("label.variable = ?", filter.variable)
                                 .add("has_text(unit.text, ?)", filter.search);
    auto query =
        db.query(R"(
        SELECT unit.id, unit.key, i.set_name, i.key, i.language, r.model, r.simulator, unit.turn,
            unit.is_reply, unit.target, unit.text, rater.name, round.name, label.variable,
            label.value, label.origin, codebook.key, codebook.version, label.revision, label.changed
        FROM label
        JOIN unit ON unit.id = label.unit
        JOIN rater ON rater.id = label.rater
        JOIN round ON round.id = label.round
        JOIN codebook ON codebook.id = label.codebook
        LEFT JOIN published_item AS i ON i.id = unit.item
        LEFT JOIN finished_response AS r ON r.id = unit.response
        WHERE label.value IS NOT NULL AND)"
                     + where.sql() + "ORDER BY round.id, unit.id, rater.name, label.variable",
                 where.values());
    QList<LabelRow> rows;
    while (query.next()) {
        rows.append({.unit = query.id(0),
                     .unitKey = query.text(1),
                     .set = query.text(2),
                     .item = query.text(3),
                     .language = query.text(4),
                     .model = query.text(5),
                     .simulator = query.text(6),
                     .turn = query.integer(7),
                     .isReply = query.integer(8) != 0,
                     .target = query.text(9),
                     .text = query.text(10),
                     .rater = query.text(11),
                     .round = query.text(12),
                     .variable = query.text(13),
                     .value = jsonValue(query.text(14)),
                     .origin = originFromKey(query.text(15)),
                     .codebook = query.text(16),
                     .codebookVersion = query.integer(17),
                     .revision = query.integer(18),
                     .changed = query.text(19)});
    }
    return rows;
}

} // namespace undertone
