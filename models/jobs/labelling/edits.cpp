#include "jobs/labelling/edits.h"

#include "domain/labelling/codebookedit.h"
#include "domain/labelling/units.h"
#include "formats/format.h"
#include "jobs/asking/draft.h"
#include "jobs/labelling/queueing.h"
#include "jobs/labelling/sequential.h"
#include "store/items.h"
#include "store/labelling/cases.h"
#include "store/labelling/codebooks.h"
#include "store/labelling/labels.h"
#include "store/labelling/rounds.h"
#include "store/labelling/unitrows.h"

namespace undertone {

QList<Item> saveContrastSet(Database& db, ContrastSet set)
{
    Transaction transaction(db);
    QSet<QString> taken;
    for (const ItemRow& row : itemRows(db, {.sets = {set.scene.set}}))
        taken << row.id.section('-', 0, -2);
    for (int number = 1; set.scene.id.isEmpty() || taken.contains(set.scene.id); ++number)
        set.scene.id = QString("scene-%1").arg(number);
    QList<Item> items = itemsOfContrast(set);
    for (Item& item : items)
        item.row = saveItem(db, item);
    transaction.commit();
    return items;
}

qint64 saveItem(Database& db, const Item& item)
{
    checkItem(item);
    Transaction transaction(db);
    if (item.row == 0 && !itemVersions(db, item).isEmpty())
        throw Error(
            Tr::tr("The set %1 has an item “%2” in this language already. Choose another id.")
                .arg(item.set, item.id));
    if (item.row != 0 && loadItem(db, item.row) == item)
        return item.row;
    deleteItemIfUnused(db, item.row);
    Item saved = item;
    saved.origin = item.metadata.contains(draftedByField) ? Origin::Model : Origin::Person;
    saved.row = insertItem(db, saved);
    suggestBranch(db, saved.dimension, saved.branch);
    for (const Round& round : item.row == 0 ? QList<Round>() : loadRounds(db)) {
        qsizetype question = 0;
        for (const CaseRow& row : caseRows(db, round.row, {.sets = {item.set}})) {
            if (row.itemRow != item.row || row.response != 0)
                continue;
            const QList<Unit> units =
                unitsOfItem(loadItem(db, saved.row), loadCodebook(db, round.codebook).showsKey);
            const qint64 unit = storeUnit(db, units.value(question++, units.first()));
            if (!isSpokenFor(db, round.row, row.unit))
                replaceInQueue(db, round.row, row.unit, unit);
        }
    }
    transaction.commit();
    return saved.row;
}

QString nextFreeId(Database& db, const QString& set)
{
    int highest = 0;
    for (const ItemRow& row : itemRows(db, {.sets = {set}}))
        highest = std::max(highest, row.id.toInt());
    return QString::number(qint64{highest} + 1);
}

Codebook saveCodebook(Database& db, Round round, Codebook codebook)
{
    checkCodebook(codebook);
    Transaction transaction(db);
    Codebook before = loadCodebook(db, round.codebook);
    if (codebook == before)
        return before;
    const auto shape = [](const Variable& variable) {
        return variable.type == Variable::Type::Ordinal ? Variable::Type::Single : variable.type;
    };
    const bool frozen = isFrozen(db, before.row);
    const QStringList inUse = variablesInUse(db, before.id);
    for (const Variable& variable : std::as_const(codebook.variables)) {
        const Variable* old = before.variable(variable.id);
        if (old && shape(*old) != shape(variable) && (inUse.contains(variable.id) || round.sharing))
            throw Error(Tr::tr("“%1” has labels or has gone out to raters, so it cannot become "
                               "another type. Add a new variable.")
                            .arg(variable.name));
    }
    const QList<Round> rounds = loadRounds(db);
    if (frozen || std::ranges::count(rounds, before.row, &Round::codebook) > 1) {
        codebook.version = nextCodebookVersion(db, codebook.id);
        round.codebook = codebook.row = insertCodebook(db, codebook);
        updateRound(db, round);
    } else {
        updateCodebook(db, codebook);
    }
    const auto whereAsked = [](const Codebook& version) {
        QMap<QString, std::pair<bool, Variable::Type>> asked;
        for (const Variable& variable : version.variables)
            asked.insert(variable.id, {variable.isOfWhole, variable.type});
        return asked;
    };
    if (round.rules.sequential && whereAsked(codebook) != whereAsked(before))
        refillSequentialRounds(db);
    transaction.commit();
    return codebook;
}

qint64 insertNewCodebook(Database& db, const QString& name, const QList<Variable>& variables)
{
    QStringList taken;
    for (const Codebook& codebook : latestCodebooks(db))
        taken.append(codebook.id);
    const Variable first{.id = "code",
                         .name = Tr::tr("Code"),
                         .codes = {{.id = "yes", .name = Tr::tr("Yes")},
                                   {.id = "no", .name = Tr::tr("No")},
                                   {.id = "cannot_tell", .name = Tr::tr("Cannot tell")}}};
    const Codebook codebook{.id = freshId(name, taken),
                            .name = name,
                            .variables = variables.isEmpty() ? QList{first} : variables};
    checkCodebook(codebook);
    return insertCodebook(db, codebook);
}

qint64 codebookCalled(Database& db, const QString& id)
{
    for (const Codebook& codebook : latestCodebooks(db)) {
        if (codebook.id == id)
            return codebook.row;
    }
    return insertBuiltInCodebook(db, id);
}

qint64 insertBuiltInCodebook(Database& db, const QString& id)
{
    Codebook codebook = builtInCodebook(id);
    codebook.version = nextCodebookVersion(db, id);
    return insertCodebook(db, codebook);
}

} // namespace undertone
