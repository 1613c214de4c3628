#include "formats/jsonlines.h"

#include "domain/limits.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace undertone {

namespace {

/// Replaces each bare NaN, and returns how deeply the text nests.
int prepareJson(QByteArray& json)
{
    QByteArray prepared;
    qsizetype copied = 0;
    int depth = 0;
    int deepest = 0;
    bool inString = false;
    for (qsizetype i = 0; i < json.size(); ++i) {
        const char c = json.at(i);
        if (c == '"') {
            inString = !inString;
        } else if (inString) {
            i += c == '\\' ? 1 : 0;
        } else if (c == '[' || c == '{') {
            deepest = std::max(deepest, ++depth);
        } else if (c == ']' || c == '}') {
            --depth;
        } else if (QByteArrayView(json).sliced(i).startsWith("NaN")) {
            prepared += json.mid(copied, i - copied) + "null";
            copied = i + 3;
        }
    }
    if (copied > 0)
        json = prepared + json.mid(copied);
    return deepest;
}

} // namespace

bool hasJsonKeys(const QString& head, const QStringList& keys)
{
    return std::ranges::all_of(keys, [&](const QString& key) {
        return head.contains(
            QRegularExpression(R"([{,]\s*"\s*)" + QRegularExpression::escape(key) + R"(\s*"\s*:)",
                               QRegularExpression::CaseInsensitiveOption));
    });
}

QStringList readJsonLines(TextFile& file, const std::function<void(const Record&, int)>& read)
{
    QStringList skipped;
    int number = 0;
    while (const auto line = file.readLine()) {
        QByteArray json = line->trimmed().toUtf8();
        if (json.isEmpty())
            continue;
        ++number;
        if (prepareJson(json) > limits::jsonDepth)
            throw Error(placed(file.path(), file.lineNumber(),
                               Tr::tr("The JSON is nested past the limit of 128 levels.")));
        try {
            QJsonParseError error;
            const QJsonDocument document = QJsonDocument::fromJson(json, &error);
            if (error.error != QJsonParseError::NoError)
                throw BadRecord(
                    Tr::tr("The line is cut off or is not JSON (%1).").arg(error.errorString()));
            if (!document.isObject())
                throw BadRecord(Tr::tr("The line should hold one JSON object."));
            read(Record(document.object()), number);
        } catch (const BadRecord& fault) {
            skipped.append(placed(file.path(), file.lineNumber(), fault.message()));
        }
    }
    return skipped;
}

} // namespace undertone
