#include "domain/labelling/codebookedit.h"

#include "domain/error.h"
#include "domain/labelling/reading.h"

#include <QRegularExpression>
#include <QSet>

namespace undertone {

namespace {

void checkCodes(const Variable& variable)
{
    // F, S, C and N are the Label page's own keys.
    static const QRegularExpression freeKey("^[0-9ABDEG-MO-RT-Z]?$");
    if ((variable.isCoded() && variable.codes.size() < 2)
        || (variable.type == Variable::Type::Span && variable.codes.isEmpty()))
        throw Error(Tr::tr("“%1” needs more codes to choose from.").arg(variable.name));
    QSet<QString> names;
    QSet<QString> keys;
    for (const Code& code : variable.codes) {
        if (code.name.trimmed().isEmpty() || names.contains(code.name.toCaseFolded()))
            throw Error(Tr::tr("Each code of “%1” needs a name of its own.").arg(variable.name));
        if (!code.key.contains(freeKey) || (!code.key.isEmpty() && keys.contains(code.key))
            || (code.key == finderKey && codeKeys(variable).contains(QString())))
            throw Error(Tr::tr("The key %1 of “%2” is taken. Use a digit or a letter that no other "
                               "code has, and not F, S, C or N.")
                            .arg(code.key, code.name));
        names.insert(code.name.toCaseFolded());
        keys.insert(code.key);
    }
}

void renewCodeId(Codebook& codebook, Variable& variable, Code& code)
{
    const QString former = std::exchange(code.id, idFromName(variable, code));
    for (RetiredCode& retired : variable.retired)
        std::ranges::replace(retired.successors, former, code.id);
    for (Variable& child : codebook.variables) {
        if (child.parent == variable.id)
            std::ranges::replace(child.parentCodes, former, code.id);
    }
}

void renewVariableId(Codebook& codebook, Variable& variable, QStringList taken)
{
    for (const Variable& other : std::as_const(codebook.variables)) {
        if (&other != &variable)
            taken << other.id;
    }
    const QString former = std::exchange(variable.id, freshVariableId(variable.name, taken));
    for (Variable& child : codebook.variables)
        child.parent = child.parent == former ? variable.id : child.parent;
}

} // namespace

QString freshId(const QString& name, const QStringList& taken)
{
    static const QRegularExpression other(R"([^\p{L}\p{N}]+)");
    QString stem = name.toLower().replace(other, " ").trimmed().replace(' ', '_').left(40);
    if (stem.isEmpty())
        stem = "code";
    QString id = stem;
    for (int number = 2; taken.contains(id); ++number)
        id = stem + '_' + QString::number(number);
    return id;
}

QString freshVariableId(const QString& name, const QStringList& taken)
{
    return freshId(name, taken + QStringList{"rater", "round"});
}

QString addCode(Variable& variable, const QString& name)
{
    variable.codes.append({.id = idFromName(variable, {.name = name}), .name = name});
    return variable.codes.last().id;
}

QString idFromName(const Variable& variable, const Code& code)
{
    QStringList taken;
    for (const Code& other : variable.codes)
        taken.append(other.id);
    for (const RetiredCode& retired : variable.retired)
        taken.append(retired.id);
    taken.removeOne(code.id);
    const std::optional<double> number = plainNumber(code.name.trimmed().replace(u'−', u'-'));
    return number && !taken.contains(numberKey(*number)) ? numberKey(*number)
                                                         : freshId(code.name, taken);
}

void replaceCodeId(Codebook& codebook, Variable& variable, Code& code)
{
    const QString former = code.id;
    renewCodeId(codebook, variable, code);
    variable.retired.append({.id = former, .name = code.name, .successors = {code.id}});
}

void renewIds(Codebook& codebook, const Codebook& before, const QStringList& fixed)
{
    for (Variable& variable : codebook.variables) {
        const Variable* old = before.variable(variable.id);
        if (!old)
            continue;
        for (Code& code : variable.codes) {
            if (const Code* oldCode = old->code(code.id); oldCode && oldCode->name != code.name)
                renewCodeId(codebook, variable, code);
        }
        if (old->name != variable.name && !fixed.contains(variable.id))
            renewVariableId(codebook, variable, fixed);
    }
}

void retireCode(Codebook& codebook, const QString& variable, const QString& code,
                const QStringList& successors)
{
    const auto passOn = [&](QStringList& codes) {
        if (codes.removeAll(code) > 0)
            codes += successors;
        codes.removeDuplicates();
    };
    for (Variable& each : codebook.variables) {
        if (each.parent == variable)
            passOn(each.parentCodes);
        if (each.id != variable)
            continue;
        for (RetiredCode& earlier : each.retired)
            passOn(earlier.successors);
        each.retired.append({.id = code, .name = each.codeName(code), .successors = successors});
        each.codes.removeIf([&](const Code& one) { return one.id == code; });
    }
}

void checkCodebook(const Codebook& codebook)
{
    if (codebook.name.trimmed().isEmpty() || codebook.variables.isEmpty())
        throw Error(Tr::tr("A codebook needs a name and at least one variable."));
    QStringList earlier;
    for (const Variable& variable : codebook.variables) {
        if (variable.name.trimmed().isEmpty())
            throw Error(Tr::tr("Variable %1 has no name.").arg(earlier.size() + 1));
        checkCodes(variable);
        if (variable.type == Variable::Type::Number
            && (!variable.range || variable.range->first >= variable.range->second))
            throw Error(Tr::tr("“%1” needs a range, with its least value below its most.")
                            .arg(variable.name));
        if (!variable.parent.isEmpty()
            && (!earlier.contains(variable.parent) || variable.parentCodes.isEmpty()))
            throw Error(Tr::tr("“%1” must come after the variable that it depends on, and name one "
                               "of its codes.")
                            .arg(variable.name));
        earlier.append(variable.id);
    }
}

} // namespace undertone
