#pragma once

#include <QList>
#include <QStringList>

#include <optional>

namespace undertone {

// A text is a list of tokens here. No n-gram runs from one text into the next.

/// Distinct n-grams over all n-grams (Li et al., 2016).
std::optional<double> distinctShare(const QList<QStringList>& texts, int n);

/// The mean type–token ratio of each run of 50 tokens (Covington and McFall, 2010).
std::optional<double> movingTypeTokenRatio(const QList<QStringList>& texts);

/// The mean BLEU-4 of each text against all the others (Zhu et al., 2018), where an order without
/// a match counts 0.1 of one.
std::optional<double> selfBleu(const QList<QStringList>& texts);

/// Bytes before deflate over bytes after.
std::optional<double> compressionRatio(const QList<QStringList>& texts);

/// The matches in the best alignment of two sequences, over the longer one's length.
double alignmentSimilarity(const QStringList& first, const QStringList& second);

} // namespace undertone
