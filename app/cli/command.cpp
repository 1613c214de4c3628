#include "command.h"

#include "formats/reporttext.h"

#include <QFile>
#include <QRegularExpression>

namespace undertone {

namespace {

bool print(FILE* stream, const QString& text)
{
    const QByteArray bytes = text.toUtf8();
    QFile file;
    return file.open(stream, QIODevice::WriteOnly) && file.write(bytes) == bytes.size()
           && file.flush();
}

} // namespace

void printResult(const QString& text)
{
    if (!print(stdout, text))
        throw Error(Tr::tr("Could not write the result to standard output."));
}

void printMessage(const QString& line)
{
    // A message can quote a file or a server, whose control characters could drive the terminal.
    static const QRegularExpression control(R"((?!\n)\p{Cc})");
    print(stderr, QString(line).replace(control, " ") + '\n');
}

QCommandLineOption styleOption()
{
    return {"as", Tr::tr("table, json, csv, html or latex."), "STYLE", "table"};
}

QString styleFrom(const QCommandLineParser& parser)
{
    return oneOf("--as", parser.value("as"), reportStyles());
}

} // namespace undertone
