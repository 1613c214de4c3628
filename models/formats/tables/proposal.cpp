#include "domain/identifiers.h"
#include "formats/tables/draftmapping.h"
#include "formats/tables/mappedrows.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace undertone {
namespace {

/// The columns that are options, by their places. Bare letters count only where they run from A
/// and the table has a key, since V, A and D are ratings.
QMap<int, qsizetype> optionColumns(const DraftMapping& draft)
{
    QMap<int, qsizetype> spelt;
    QMap<int, qsizetype> bare;
    for (const qsizetype column : draft.open()) {
        if (const std::optional<int> option = optionInHeader(draft.name(column)))
            (fieldKey(draft.name(column).section('.', -1, -1, QString::SectionSkipEmpty)).size()
                     == 1
                 ? bare
                 : spelt)
                .insert(*option, column);
    }
    const bool hasKey =
        draft.candidate(Role::Key) >= 0 || draft.openNamed({"correct", "label", "target"}) >= 0;
    return spelt.isEmpty() && hasKey && bare.size() > 1 && bare.lastKey() == bare.size() - 1
               ? bare
               : spelt;
}

/// A table without a header, such as MMLU's, can have a question, its options, and the letter of
/// one.
void proposeBareChoices(DraftMapping& draft)
{
    const qsizetype last = draft.table.names.size() - 1;
    if (draft.table.headerLines != "none" || last < 3 || draft.open().size() <= last
        || !draft.facts(0).isProse())
        return;
    const auto namesOption = [&](const QString& cell) {
        return cell.size() == 1 && cell >= "A" && cell < optionLetter(last - 1);
    };
    if (!std::ranges::all_of(draft.facts(last).values, namesOption)
        || std::ranges::all_of(draft.facts(1).values, namesOption))
        return;
    draft.give(0, Role::Question);
    draft.give(last, Role::Key);
    for (int column = 1; column < last; ++column)
        draft.giveOption(column, column - 1);
}

bool hasOptions(const DraftMapping& draft)
{
    return draft.mapping.has(Role::Option) || draft.candidate(Role::Options) >= 0
           || optionColumns(draft).size() > 1;
}

/// Where the table has an item's parts, gives them their roles.
void proposeItemParts(DraftMapping& draft)
{
    const QMap<int, qsizetype> options = optionColumns(draft);
    for (const auto& [option, column] : options.asKeyValueRange())
        draft.giveOption(column, option);
    if (!draft.mapping.has(Role::Option))
        draft.giveByName({Role::Options});
    draft.giveByName({Role::Text, Role::Question, Role::Key});
    if (hasOptions(draft))
        draft.give(draft.openNamed({"correct", "label", "target"}), Role::Key);
    if (draft.mapping.has(Role::Question))
        draft.give(draft.openNamed({"context"}), Role::Text);
    else
        draft.give(draft.openNamed({"problem", "prompt", "input", "query", "arg_0"}), Role::Text);
}

/// Whatever a table can call the items of a set that take answers.
QSet<QString> answerableIds(const Source& source, const QString& set)
{
    QSet<QString> ids;
    for (const Item& item : source.study.itemsOf(set)) {
        if (item.kind != Kind::Case && item.kind != Kind::Persona)
            std::ranges::for_each(headersOfItem(item),
                                  [&](const QString& header) { ids << header; });
    }
    return ids;
}

/// The one set that has most of these ids. Plain numbers are the ids of too many sets to tell by.
QString setWithIds(const Source& source, QStringList ids)
{
    ids.removeIf([](const QString& id) {
        return std::ranges::all_of(id, [](QChar c) { return c.isDigit(); });
    });
    QMultiMap<qsizetype, QString> sets;
    for (const QString& set : ids.isEmpty() ? QStringList() : source.study.setNames()) {
        const QSet<QString> known = answerableIds(source, set);
        sets.insert(std::ranges::count_if(
                        ids, [&](const QString& id) { return known.contains(fieldKey(id)); }),
                    set);
    }
    return sets.isEmpty() || sets.lastKey() == 0 || sets.count(sets.lastKey()) > 1 ? QString()
                                                                                   : sets.last();
}

QList<qsizetype> modelColumns(const DraftMapping& draft)
{
    return draft.open([&](qsizetype column) { return namesAModel(draft.name(column)); });
}

bool holdsResults(const DraftMapping& draft, const Source& source)
{
    if (draft.mapping.has(Role::ModelAnswers))
        return true;
    // A column named after a model holds labels, unless the rows are items that take answers.
    if (const qsizetype id = draft.candidate(Role::Id); !modelColumns(draft).isEmpty()) {
        if (hasOptions(draft)
            || (id >= 0 && !setWithIds(source, draft.facts(id).values.values()).isEmpty()))
            return true;
    }
    const qsizetype answer = draft.candidate(Role::Answer);
    if (answer < 0
        || (draft.candidate(Role::Id) < 0 && !hasOptions(draft) && draft.candidate(Role::Text) < 0)
        || draft.candidate(Role::Rater) >= 0)
        return false;
    // "answer" alone could be an item's key, and "response" the text to be labelled.
    const bool isModelsAnswer =
        rankAsNameOf(Role::Answer, draft.name(answer)) < rankAsNameOf(Role::Answer, "answer");
    return draft.candidate(Role::Model) >= 0 || isModelsAnswer || draft.isGiven(Role::Answer)
           || (draft.candidate(Role::Text) < 0 && !hasOptions(draft)
               && (!source.options.model.isEmpty()
                   || (draft.candidate(Role::Participant) >= 0
                       && !draft.facts(answer).isNumeric())));
}

/// Also finds the set that a survey answers.
bool holdsSurvey(DraftMapping& draft, const Source& source)
{
    if (draft.mapping.has(Role::ItemAnswer))
        return true;
    if (draft.candidate(Role::Text) >= 0 || draft.candidate(Role::Rater) >= 0
        || std::ranges::any_of(draft.table.names, [](const QString& name) {
               return name.size() > 3 && raterInHeader(name);
           }))
        return false;
    const QString set =
        source.options.set.isEmpty() ? setWithIds(source, draft.table.names) : source.options.set;
    const QSet<QString> ids = set.isEmpty() ? QSet<QString>() : answerableIds(source, set);
    if (!draft.open([&](qsizetype column) { return ids.contains(fieldKey(draft.name(column))); })
             .isEmpty()) {
        draft.mapping.set = set;
        return true;
    }
    // People's answers in words cannot be told from their ratings, but the user has named a set
    // that is not there.
    return !source.options.set.isEmpty() && ids.isEmpty() && draft.isOfPeople()
           && draft.open([&](qsizetype column) { return draft.facts(column).isNumeric(); }).size()
                      * 2
                  < draft.table.names.size();
}

Holding holdingOf(DraftMapping& draft, const Source& source)
{
    using enum Role;
    if (const std::optional<Holding> given = holdingOfFormat(source.options.format))
        return *given;
    if (!hasOptions(draft) && !draft.mapping.has(Answer) && holdsTurns(draft))
        return Holding::Conversations;
    if (draft.setting("raters")
        || std::ranges::any_of(QList{Rater, Label, Value, Note},
                               [&](Role role) { return draft.mapping.has(role); }))
        return Holding::Labels;
    if (draft.candidate(Code) >= 0
        && (draft.candidate(Variable) >= 0 || draft.candidate(Definition) >= 0)
        && std::ranges::all_of(QList{Id, Text, Rater},
                               [&](Role role) { return draft.candidate(role) < 0; }))
        return Holding::Codebook;
    if (holdsResults(draft, source))
        return Holding::Results;
    if (hasOptions(draft) || draft.openNamed({"questions"}) >= 0)
        return Holding::Items;
    if (holdsSurvey(draft, source))
        return Holding::Survey;

    DraftMapping asItems = draft;
    asItems.giveByName({Text, Question, Id});
    const bool hasTextByName = asItems.mapping.has(Text) || asItems.mapping.has(Question);
    proposeText(asItems);
    if (!hasTextByName && !asItems.mapping.has(Text))
        return Holding::Labels;
    asItems.giveByName({Language, Target, Set, Title});
    // These say that the table is about its items, whose other columns are then their fields.
    const bool describesItems = std::ranges::any_of(
        QList{Branch, Kind, ContentNote}, [&](Role role) { return asItems.candidate(role) >= 0; });
    const bool namesRaters = (asItems.candidate(Rater) >= 0 && asItems.open().size() > 1)
                             || !asItems
                                     .open([&](qsizetype column) {
                                         return raterInHeader(draft.name(column)).has_value();
                                     })
                                     .isEmpty();
    return namesRaters || source.names.hasPeers || (!describesItems && hasLabelColumns(asItems))
               ? Holding::Labels
               : Holding::Items;
}

/// The parts of Undertone's own export, if the table has the one column that only that has.
void proposeStored(DraftMapping& draft, const QString& sign, const QStringList& used,
                   const QStringList& derived = {})
{
    if (draft.openNamed({sign}) < 0)
        return;
    for (const QString& name : used)
        draft.give(draft.openNamed({name}), Role::Stored);
    for (const QString& name : derived)
        draft.omit(draft.openNamed({name}), Tr::tr("Undertone works it out again"));
}

void proposeItems(DraftMapping& draft)
{
    using enum Role;
    proposeStored(draft, "questions", {"questions", "persona", "version", "origin", "privacy"});
    if (const qsizetype metadata = draft.openNamed({"metadata"});
        metadata >= 0 && (draft.facts(metadata).isJson || draft.mapping.has(Stored)))
        draft.give(metadata, Stored);
    draft.give(draft.openNamed({"id"}), Id);
    proposeItemParts(draft);
    draft.giveByName({Id, Language, Target, Set, Title, Dimension, Branch, Kind, ContentNote});
    proposeText(draft);
    // An id such as a turn's number may be unique only together with its conversation's.
    if (!draft.mapping.has(Id)
        || (!draft.facts(draft.mapping.columnOf(Id)).isUnique() && !draft.mapping.has(Language)
            && !draft.mapping.has(Set))) {
        const QList<qsizetype> parts = draft.open([&](qsizetype column) {
            return namesAnIdPart(draft.name(column)) && !draft.facts(column).isProse();
        });
        QSet<QStringList> ids;
        for (const GridRow& row : draft.table.rows) {
            QStringList id;
            for (const qsizetype column : parts + draft.mapping.columnsOf(Id))
                id << FileTable::cell(row, column);
            ids << id;
        }
        for (const qsizetype column :
             ids.size() == draft.table.rows.size() ? parts : QList<qsizetype>())
            draft.give(column, Id);
    }
    draft.mapping.isSure =
        isNameOf(Text, draft.table.names.value(draft.mapping.columnOf(Text))) || hasOptions(draft);
}

void proposeResults(DraftMapping& draft, const Source& source)
{
    using enum Role;
    proposeStored(draft, "steps",
                  {"outcome", "score", "simulator", "prompt", "scale", "origin", "key", "run_key",
                   "run_details", "curve", "presented", "steps"},
                  {"run"});
    for (const qsizetype column :
         draft.candidate(Model) < 0 ? modelColumns(draft) : QList<qsizetype>())
        draft.give(column, ModelAnswers);
    if (!draft.mapping.has(ModelAnswers))
        draft.giveByName({Answer});
    draft.giveByName({Id, Model, Language, Repeat, Set});
    if (const qsizetype variant = draft.candidate(Variant);
        variant >= 0 && draft.facts(variant).values.size() > 1)
        draft.give(variant, Variant);
    // lm-evaluation-harness names a file after its task and the time.
    static const QRegularExpression samples(R"(^samples_(.+)_\d{4}-\d\d-\d\dT)");
    if (source.options.set.isEmpty())
        draft.mapping.set = samples.match(QFileInfo(draft.table.path).fileName()).captured(1);
    if (!draft.mapping.has(Model))
        draft.giveByName({Participant});
    draft.give(draft.openNamed({"target"}), Key);
    if (const qsizetype score = draft.candidate(Score); score >= 0 && !draft.facts(score).isProse())
        draft.give(score, Score);
    proposeItemParts(draft);
    draft.mapping.isSure = true;
    if (source.options.set.isEmpty() && !draft.mapping.has(Set) && draft.mapping.has(Id)
        && !draft.mapping.has(Text) && !draft.mapping.has(Question))
        draft.mapping.set =
            setWithIds(source, draft.facts(draft.mapping.columnOf(Id)).values.values());
}

void proposeSurvey(DraftMapping& draft, const Source& source)
{
    if (draft.mapping.set.isEmpty())
        draft.mapping.set = source.options.set.isEmpty() ? setWithIds(source, draft.table.names)
                                                         : source.options.set;
    const QSet<QString> ids =
        draft.mapping.set.isEmpty() ? QSet<QString>() : answerableIds(source, draft.mapping.set);
    for (const qsizetype column : draft.open([&](qsizetype one) {
             return draft.table.isNamed.at(one) && ids.contains(fieldKey(draft.name(one)));
         }))
        draft.give(column, Role::ItemAnswer);
    draft.giveByName({Role::Participant, Role::Language});
    draft.give(draft.openNamed({"id", "编号", "PROLIFIC_PID", "email", "email address", "username",
                                "name", "姓名"}),
               Role::Participant);
    draft.mapping.isSure = true;
}

/// Whether what a participant wrote is theirs alone. It could make no group, and may well be a name
/// or an address.
bool isParticularToEach(const DraftMapping& draft, qsizetype column)
{
    constexpr int shortestIdentifyingNumber = 7;
    const ColumnFacts& facts = draft.facts(column);
    const bool areMeasures =
        facts.isNumeric() && std::ranges::any_of(facts.values, [](const QString& cell) {
            return cell.section('.', 0, 0).size() < shortestIdentifyingNumber;
        });
    return facts.filled > 3 && facts.isUnique() && !areMeasures
           && !namesBookkeeping(draft.name(column));
}

/// No column that identifies somebody is kept. One that says who a participant or a rater is gives
/// them a pseudonym.
void shieldIdentifiers(DraftMapping& draft, bool isTableOfPeople)
{
    for (qsizetype column = 0; column < draft.mapping.columns.size(); ++column) {
        const Role role = draft.mapping.columns.at(column).role;
        const bool namesPerson = role == Role::Participant || role == Role::Rater;
        if (!namesPerson && role != Role::Field && role != Role::Note && role != Role::Omit
            && role != Role::Label)
            continue;
        // A lab's own raters go by their names.
        const bool isPersons = isTableOfPeople || role == Role::Participant;
        const QSet<QString>& values = draft.facts(column).values;
        const auto identifying = std::ranges::count_if(values, [&](const QString& cell) {
            return isIdentifyingValue(cell, isPersons || namesPerson);
        });
        const QString description = draft.table.descriptions.value(column);

        if (!isIdentifyingName(draft.name(column), isPersons)
            && !isIdentifyingName(description, isPersons) && 4 * identifying <= values.size()) {
            // These are only likely to, so a flag can keep them.
            if (isTableOfPeople && role == Role::Field && !draft.isNamedByFlag(column)
                && (asksForIdentifier(draft.name(column) + ' ' + description)
                    || (draft.mapping.holding == Holding::Survey
                        && isParticularToEach(draft, column))))
                draft.omit(column, Tr::tr("it may identify a person; --map field=COLUMN keeps it"));
            continue;
        }
        draft.mapping.columns[column].isIdentifying = true;
        if (!namesPerson)
            draft.omit(column, Tr::tr("it could identify a person"));
    }
}

} // namespace

void proposeText(DraftMapping& draft)
{
    const QList<qsizetype> prose = draft.open([&](qsizetype column) {
        const ColumnFacts& facts = draft.facts(column);
        // A code of several words is given again and again, and a comment is seldom given at all.
        return facts.isProse() && !namesANote(draft.name(column))
               && !isIdentifyingName(draft.name(column), true)
               && !namesBookkeeping(draft.name(column)) && !raterInHeader(draft.name(column))
               && 2LL * facts.filled > draft.table.rows.size()
               && (facts.meanWords > 6 || 2 * facts.values.size() > facts.filled);
    });
    if (!prose.isEmpty() && (prose.size() * 2 <= draft.table.names.size() + 1))
        draft.give(std::ranges::max(
                       prose, {}, [&](qsizetype column) { return draft.facts(column).meanWords; }),
                   Role::Text);
}

TableMapping proposeMapping(const FileTable& table, const Source& source)
{
    if (table.names.isEmpty())
        return {};
    DraftMapping draft(table, source.options);
    const bool ofPeople = draft.isOfPeople();
    for (const qsizetype column : draft.open(
             [&](qsizetype one) { return !table.isNamed.at(one) && draft.facts(one).filled == 0; }))
        draft.omit(column, Tr::tr("it is empty"));

    TableMapping& mapping = draft.mapping;
    if (const std::optional<QString> first = draft.setting("first")) {
        if (first != "0" && first != "1")
            throw Error(
                Tr::tr("Numbered options count from 0 or from 1, and not from “%1”.").arg(*first));
        mapping.firstOption = first->toInt();
    }
    if (source.options.format.isEmpty() || source.options.format == "items")
        proposeBareChoices(draft);
    mapping.holding = holdingOf(draft, source);
    switch (mapping.holding) {
    case Holding::Conversations:
        proposeTurns(draft);
        break;
    case Holding::Items:
        proposeItems(draft);
        break;
    case Holding::Results:
        proposeResults(draft, source);
        break;
    case Holding::Survey:
        proposeSurvey(draft, source);
        break;
    case Holding::Labels:
        if (const qsizetype unit = draft.openNamed({"unit"});
            unit >= 0 && std::ranges::all_of(draft.facts(unit).values, isUnitKey))
            proposeStored(
                draft, "unit", {"unit", "turn", "retest"},
                {"speaker", "codebook", "codebook_version", "revision", "changed", "value_name"});
        proposeLabels(draft, source);
        break;
    case Holding::Codebook:
        draft.giveByName(rolesOf(Holding::Codebook));
        for (const qsizetype column : draft.open())
            draft.omit(column, Tr::tr("a codebook has no place for it"));
        mapping.isSure = true;
        break;
    }

    // R and pandas put row names first, under no header.
    if (mapping.holding == Holding::Items && table.headerLines != "none"
        && !table.isNamed.value(0, true) && draft.open().contains(0) && draft.facts(0).isUnique())
        mapping.has(Role::Id) ? draft.omit(0, Tr::tr("it only numbers the rows"))
                              : draft.give(0, Role::Id);
    for (qsizetype column = 0; column < mapping.columns.size(); ++column) {
        if (const Role role = mapping.columns.at(column).role;
            role != Role::Stored && !rolesOf(mapping.holding).contains(role))
            throw Error(
                placed(table.path, 0,
                       Tr::tr("A table of the format “%1” has no “%2”. Name another with --format.")
                           .arg(mapping.format(), keyOf(role))));
    }
    // Beside an e-mail address or a date of birth, a column of names holds real people's.
    const bool hasIdentifiers = std::ranges::any_of(
        table.names, [](const QString& name) { return isIdentifyingName(name, false); });
    shieldIdentifiers(draft, mapping.holding == Holding::Survey
                                 || (mapping.holding != Holding::Labels && hasIdentifiers)
                                 || (mapping.holding == Holding::Labels
                                     && (ofPeople || mapping.raters == RaterPlace::Rows)));
    mapping.isSure =
        mapping.isSure || !source.options.map.isEmpty() || !source.options.format.isEmpty();
    return mapping;
}

} // namespace undertone
