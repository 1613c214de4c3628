#pragma once

#include <QByteArrayMatcher>
#include <QStringList>

#include <vector>

namespace undertone {
/// The search index of one conversation: a Bloom filter of the runs of characters in its texts,
/// which is at most a third of their size. Studies hold it, so its hashing must never change.
QByteArray sketchOf(const QStringList& texts);

/// What a search looks for, whatever its case. One is made for each statement.
class SearchText
{
public:
    explicit SearchText(QByteArrayView utf8);

    bool isIn(QByteArrayView utf8);
    /// False only if none of the texts of that sketch holds it.
    bool mayBeIn(QByteArrayView sketch) const;

private:
    QString m_part;
    bool m_caseless;
    bool m_bytewise;
    QByteArrayMatcher m_matcher;
    QByteArray m_lowered;
    std::vector<quint64> m_hashes;
};
} // namespace undertone
