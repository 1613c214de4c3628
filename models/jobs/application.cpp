#include "jobs/application.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace undertone {

void setUpApplication()
{
    QCoreApplication::setOrganizationName("Undertone");
    QCoreApplication::setApplicationName("Undertone");
    QCoreApplication::setApplicationVersion(UNDERTONE_VERSION);
    // The source text is English already; this catalogue holds its plural forms.
    auto* plurals = new QTranslator(QCoreApplication::instance());
    if (plurals->load(":/translations/undertone_en.qm"))
        QCoreApplication::installTranslator(plurals);
}

void useLanguage(const QString& language)
{
    if (language != "zh")
        return;
    QLocale::setDefault(QLocale(QLocale::Chinese, QLocale::China));
    for (const QString& file :
         {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_zh_CN.qm",
          QString(":/translations/undertone_zh_CN.qm"),
          QString(":/translations/codebooks_zh_CN.qm")}) {
        auto* catalogue = new QTranslator(QCoreApplication::instance());
        if (catalogue->load(file))
            QCoreApplication::installTranslator(catalogue);
    }
}

} // namespace undertone
