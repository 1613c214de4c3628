#include "formats/transcripts/wordtext.h"

#include "domain/error.h"
#include "formats/io/zipfile.h"

#include <QRegularExpression>
#include <QSet>
#include <QXmlStreamReader>

namespace undertone {

namespace {

bool hasHeadingStyle(QXmlStreamReader& settings)
{
    static const QRegularExpression heading("^(Heading|berschrift|Titre|Kop)?[1-6]$");
    bool found = false;
    while (settings.readNextStartElement()) {
        found = found
                || (settings.name() == u"pStyle"
                    && settings.attributes().value("w:val").toString().contains(heading));
        settings.skipCurrentElement();
    }
    return found;
}

/// Transcripts that are made for NVivo name each turn's speaker in a heading of its own. Such
/// headings are short, come again and again, and are a good part of all the lines.
QStringList withHeadingsAsSpeakers(QStringList lines, QList<qsizetype> headings)
{
    headings.removeIf([&](qsizetype place) {
        const QString line = lines.at(place).trimmed();
        return line.isEmpty() || line.count(' ') > 3 || line.contains(':') || line.contains(u'：');
    });
    QSet<QString> names;
    for (const qsizetype place : std::as_const(headings))
        names << lines.at(place).trimmed();
    if (names.size() < headings.size()
        && 5 * headings.size() >= lines.size() - lines.count(QString())) {
        for (const qsizetype place : std::as_const(headings))
            lines[place] = lines.at(place).trimmed() + ':';
    }
    return lines;
}

} // namespace

QStringList linesOfWordFile(const QString& path)
{
    const ZipFile zip(path);
    zip.checkSize();
    QByteArray body;
    zip.read([](const QString& name) { return name == "word/document.xml"; },
             [&](const QString&, QByteArrayView block) { body += block; });
    QXmlStreamReader xml(body);
    QString text;
    int rowDepth = 0;
    QList<qsizetype> headings; // By their lines.
    qsizetype counted = 0;
    while (!xml.atEnd()) {
        xml.readNext();
        const QStringView name = xml.name();
        if (xml.isStartElement()) {
            if (name == u"pPr") {
                if (hasHeadingStyle(xml) && rowDepth == 0)
                    headings << headings.value(headings.size() - 1)
                                    + QStringView(text)
                                          .sliced(std::exchange(counted, text.size()))
                                          .count('\n');
            }
            // These are deleted text, or second copies of it.
            else if (name == u"del" || name == u"moveFrom" || name == u"Fallback")
                xml.skipCurrentElement();
            else if (name == u"t")
                text += xml.readElementText();
            else if (name == u"tab" || name == u"br" || name == u"cr")
                text += rowDepth > 0 ? ' ' : name == u"tab" ? '\t' : '\n';
            else if (name == u"noBreakHyphen")
                text += '-';
            else if (name == u"tr")
                ++rowDepth;
        } else if (xml.isEndElement() && name == u"p") {
            text += rowDepth > 0 ? ' ' : '\n';
        } else if (xml.isEndElement() && (name == u"tc" || name == u"tr")) {
            rowDepth -= name == u"tr" ? 1 : 0;
            text += name == u"tr" ? '\n' : '\t';
        }
    }
    if (xml.hasError())
        throw Error(
            placed(path, 0, Tr::tr("The Word document is damaged: %1").arg(xml.errorString())));
    return withHeadingsAsSpeakers(text.split('\n'), headings);
}

} // namespace undertone
