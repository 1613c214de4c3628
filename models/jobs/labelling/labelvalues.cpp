#include "jobs/labelling/labelvalues.h"

#include "domain/label.h"
#include "domain/reading.h"
#include "formats/record.h"

#include <QRegularExpression>

namespace undertone {

namespace {

const QRegularExpression& spanCell()
{
    static const QRegularExpression pattern(R"(^(\d{1,9})-(\d{1,9}):(.+)$)");
    return pattern;
}

std::optional<double> numberInCell(QString cell)
{
    return plainNumber(cell.replace(',', '.').replace(QChar(0x2212), '-'));
}

/// 2.0 and 2,0 are the code 2.
QString codeInCell(const QString& cell)
{
    const std::optional<double> number = numberInCell(cell.trimmed());
    return number ? numberKey(*number) : cell.simplified();
}

template <typename Named>
const Named* findCalled(const QList<Named>& list, const QString& name)
{
    auto found = std::ranges::find(list, name, &Named::id);
    if (found == list.end())
        found = std::ranges::find_if(list, [&](const Named& one) {
            return one.id.compare(name, Qt::CaseInsensitive) == 0
                   || one.name.compare(name, Qt::CaseInsensitive) == 0;
        });
    return found == list.end() ? nullptr : &*found;
}

QStringList partsOfCell(const Variable& variable, const QString& cell)
{
    const bool several =
        variable.type == Variable::Type::Multiple || variable.type == Variable::Type::Span;
    return several ? cell.split(codeSeparator, Qt::SkipEmptyParts) : QStringList{cell};
}

Variable::Type typeForCells(const QStringList& cells)
{
    constexpr int mostCodes = 100;
    if (std::ranges::all_of(cells, [](const QString& cell) { return cell.contains(spanCell()); }))
        return Variable::Type::Span;
    if (std::ranges::any_of(cells,
                            [](const QString& cell) { return cell.contains(codeSeparator); }))
        return Variable::Type::Multiple;
    if (cells.size() <= mostCodes)
        return Variable::Type::Single;
    return std::ranges::all_of(cells,
                               [](const QString& cell) { return numberInCell(cell).has_value(); })
               ? Variable::Type::Number
               : Variable::Type::Text;
}

} // namespace

const Variable* variableCalled(const Codebook& codebook, const QString& name)
{
    return findCalled(codebook.variables, name);
}

void makeRoomFor(Codebook& codebook, const QString& name, const QStringList& cells, bool open)
{
    if (!variableCalled(codebook, name))
        codebook.variables.append({.id = name, .name = name, .type = typeForCells(cells)});
    else if (!open)
        return;
    const QString id = variableCalled(codebook, name)->id;
    Variable& variable = *std::ranges::find(codebook.variables, id, &Variable::id);
    if (!variable.isCoded() && variable.type != Variable::Type::Span)
        return;
    const qsizetype had = variable.codes.size();
    for (const QString& cell : cells) {
        for (const QString& part : partsOfCell(variable, cell)) {
            const QString code = codeInCell(
                variable.type == Variable::Type::Span ? spanCell().match(part).captured(3) : part);
            if (!code.isEmpty() && !findCalled(variable.codes, code) && !variable.retiredCode(code))
                variable.codes.append({.id = code, .name = code});
        }
    }
    if (variable.codes.size() == had)
        return;
    // Numbers in their order, and then words in theirs. The order of a scale stays.
    std::ranges::sort(
        variable.codes.begin() + (variable.type == Variable::Type::Ordinal ? had : 0),
        variable.codes.end(), {}, [](const Code& code) {
            return std::pair(plainNumber(code.id).value_or(std::numeric_limits<double>::infinity()),
                             code.id);
        });
}

QJsonValue labelFromCell(const Variable& variable, const QString& cell)
{
    if (variable.type == Variable::Type::Text)
        return cell;
    if (variable.type == Variable::Type::Number) {
        if (const auto number = numberInCell(cell))
            return *number;
        throw BadRecord(
            Tr::tr("“%1” should be a number, not “%2”.").arg(variable.name, cell.left(40)));
    }
    const auto idOf = [&](const QString& text) {
        const QString wanted = codeInCell(text);
        const Code* code = findCalled(variable.codes, wanted);
        if (!code && !variable.retiredCode(wanted))
            throw BadRecord(
                Tr::tr("“%1” is not a code of “%2”. Add it to the codebook, or correct the cell.")
                    .arg(text.left(40), variable.name));
        return code ? code->id : wanted;
    };
    QJsonArray values;
    for (const QString& part : partsOfCell(variable, cell)) {
        if (variable.type != Variable::Type::Span) {
            values.append(idOf(part));
        } else if (const QRegularExpressionMatch span = spanCell().match(part); span.hasMatch()) {
            values.append(toJson(QList{Span{.start = span.captured(1).toInt(),
                                            .end = span.captured(2).toInt(),
                                            .code = idOf(span.captured(3))}})
                              .first());
        } else {
            throw BadRecord(Tr::tr("A span of “%1” needs a start and an end.").arg(variable.name));
        }
    }
    return variable.type == Variable::Type::Multiple || variable.type == Variable::Type::Span
               ? values
               : values.first();
}

} // namespace undertone
