#pragma once

#include "analysis/labels/ratings.h"
#include "report/report.h"

namespace undertone {

/// One coefficient of one variable.
struct Coefficient
{
    QString statistic{};
    Estimate estimate{};
    QList<qsizetype> pair{}; ///< Two of the round's sheets; empty for all raters together.
    QString code{};          ///< For the alpha of one code.
};

struct VariableAgreement
{
    Variable variable{};
    QString level{};
    int raters = 0;
    QList<Coefficient> coefficients{}; ///< The first is the one to report: alpha, or for spans F1.
    QStringList notes{};
    QStringList cautions{}; ///< The notes on how labels were treated, which a paper must report.
};

enum class Depth { Headline, Full };

/// Before adjudication. Nothing for a variable of free text.
std::optional<VariableAgreement> agreementOn(const RoundData& data, const Variable& variable,
                                             const QString& level, Depth depth);

/// The units on which two of the round's sheets gave different answers.
QList<qint64> disagreementsOf(const RoundData& data, const Variable& variable,
                              const QList<qsizetype>& pair);

QString statisticName(const QString& statistic);

/// What must stand with any agreement in which models take part.
QString modelRatersNote();

/// How the intervals of these were drawn, as a paper would say it.
QString intervalMethod(QList<Estimate> estimates);

/// Empty if the estimate has a value.
QString whyUndefined(const Estimate& estimate);

/// Where alpha stands against the usual marks, .667 and .80, or why it is undefined.
QString verdictOn(const Coefficient& headline);

Report agreementReport(Database& db, const Filter& filter);

} // namespace undertone
