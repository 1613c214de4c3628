#pragma once

#include <QJsonObject>
#include <QStringList>

namespace undertone {

struct Code
{
    QString id{}; ///< What labels hold, so a code can be renamed freely.
    QString name{};
    QString means{};
    QString useWhen{};
    QString notWhen{};
    QString example{};
    QString key{}; ///< A digit or capital letter that picks it. Empty takes the next free digit.

    bool operator==(const Code&) const = default;
};

struct Variable
{
    /// A label's value is, in this order: a code's id, an array of them, a code's id, a number,
    /// an array of spans, a string.
    enum class Type { Single, Multiple, Ordinal, Number, Span, Text };

    QString id{};
    QString name{};
    Type type = Type::Single;
    QString help{};
    QList<Code> codes{};
    /// The variable applies only while this other one has one of these codes.
    QString parent{};
    QStringList parentCodes{};

    const Code* code(const QString& codeId) const;
    QString codeName(const QString& codeId) const;
    bool operator==(const Variable&) const = default;
};

/// One rater's labels of one unit, by variable. A variable without a label is absent.
using Labels = QMap<QString, QJsonValue>;

struct Codebook
{
    qint64 row = 0;
    QString id{};
    QString name{};
    int version = 1;
    QList<Variable> variables{};

    const Variable* variable(const QString& variableId) const;
    bool operator==(const Codebook&) const = default;
};

/// False once the variable's parent has an answer that rules it out.
bool applies(const Variable& variable, const Labels& labels);

/// The codes of a label, whether it holds one or several.
QStringList codesOf(const QJsonValue& value);

/// Opens the search for codes, in a variable that has more of them than there are digits.
inline const QString finderKey = QStringLiteral("9");

/// The key of each code; empty for those that the digits do not reach.
QStringList codeKeys(const Variable& variable);

QString keyOf(Variable::Type type);
QJsonObject toJson(const Codebook& codebook);
Codebook codebookFromJson(const QJsonObject& object);

} // namespace undertone
