#include "store/sqlite/searchtext.h"

#include <algorithm>
#include <span>

namespace undertone {
namespace {

constexpr char16_t firstIdeograph = 0x2e80;

/// Of each run of two Chinese characters, or of three others.
template <typename Take>
void forEachHash(const QString& text, const Take& take)
{
    std::array<quint64, 3> last{};
    for (qsizetype count = 0; const QChar c : text) {
        // Half of a surrogate pair has no case of its own, so all halves count as one.
        last = {last[1], last[2], c.isSurrogate() ? 0xd800U : c.toCaseFolded().unicode()};
        const bool pair = last[2] >= firstIdeograph;
        if (++count >= (pair ? 2 : 3))
            take(((pair ? 0 : last[0] << 32) | last[1] << 16 | last[2]) * 0x9e3779b97f4a7c15U);
    }
}

/// The byte of a sketch that a hash falls in, and its two bits there.
std::pair<qsizetype, quint8> placeOf(quint64 hash, qsizetype bytes)
{
    return {static_cast<qsizetype>((hash >> 38) * static_cast<quint64>(bytes) >> 26),
            static_cast<quint8>(1U << (hash >> 35 & 7) | 1U << (hash >> 32 & 7))};
}

} // namespace

QByteArray sketchOf(const QStringList& texts)
{
    // Pairs of Chinese characters seldom repeat, and a search may have only one of them to go by,
    // so they get three times the room of letters. At the most, a sketch fills a page.
    qsizetype thirds = 0;
    for (const QString& text : texts)
        thirds += text.size() + 2 * std::ranges::count_if(text, [](QChar c) {
                                    return c.unicode() >= firstIdeograph;
                                });
    QByteArray sketch(std::clamp<qsizetype>(thirds / 3, 16, 3800), '\0');
    auto* bytes = reinterpret_cast<quint8*>(sketch.data());
    for (const QString& text : texts) {
        forEachHash(text, [&](quint64 hash) {
            const auto [byte, bits] = placeOf(hash, sketch.size());
            bytes[byte] |= bits;
        });
    }
    return sketch;
}

SearchText::SearchText(QByteArrayView utf8)
    : m_part(QString::fromUtf8(utf8))
    , m_caseless(m_part.toUpper() == m_part.toLower())
    , m_bytewise(std::ranges::all_of(m_part,
                                     [](QChar c) {
                                         return c.unicode() < 128
                                                || (c.toUpper() == c.toLower() && !c.isSurrogate());
                                     }))
    , m_matcher(m_part.toLower().toUtf8())
{
    forEachHash(m_part, [this](quint64 hash) { m_hashes.push_back(hash); });
}

bool SearchText::isIn(QByteArrayView utf8)
{
    // Chinese has no case and English only ASCII's, which spares decoding every text.
    if (m_caseless)
        return m_matcher.indexIn(utf8) >= 0;
    if (!m_bytewise)
        return QString::fromUtf8(utf8).contains(m_part, Qt::CaseInsensitive);
    // In whole blocks, which the compiler turns into vector instructions.
    constexpr qsizetype block = 16;
    m_lowered.resize(utf8.size() + block);
    char* lowered = m_lowered.data();
    std::ranges::copy(utf8, lowered);
    for (qsizetype start = 0; start < utf8.size(); start += block) {
        for (char& c : std::span<char, block>(lowered + start, block))
            c = static_cast<char>(c + (c >= 'A' && c <= 'Z' ? 32 : 0));
    }
    return m_matcher.indexIn(QByteArrayView(lowered, utf8.size())) >= 0;
}

bool SearchText::mayBeIn(QByteArrayView sketch) const
{
    return sketch.isEmpty() || std::ranges::all_of(m_hashes, [&](quint64 hash) {
               const auto [byte, bits] = placeOf(hash, sketch.size());
               return (static_cast<quint8>(sketch.at(byte)) & bits) == bits;
           });
}
} // namespace undertone
