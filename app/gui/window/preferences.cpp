#include "window/preferences.h"

#include "domain/error.h"
#include "domain/text.h"
#include "jobs/newstudy.h"
#include "store/study.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace undertone {

Theme preferredTheme()
{
    return static_cast<Theme>(std::clamp(QSettings().value("theme").toInt(), 0, 2));
}

void setPreferredTheme(Theme theme)
{
    QSettings().setValue("theme", static_cast<int>(theme));
}

QString preferredLanguage()
{
    return QSettings().value("language").toString();
}

void setPreferredLanguage(const QString& language)
{
    QSettings().setValue("language", language);
}

QString languageToUse()
{
    const QString preferred = preferredLanguage();
    return preferred.isEmpty() ? QLocale::system().uiLanguages().value(0).left(2) : preferred;
}

int preferredZoom()
{
    return std::clamp(QSettings("Undertone", "Undertone").value("zoom").toInt(), 100, 200);
}

void setPreferredZoom(int percent)
{
    QSettings("Undertone", "Undertone").setValue("zoom", percent);
}

QStringList recentStudies()
{
    QStringList paths = QSettings().value("recent").toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

void addRecentStudy(const QString& path)
{
    QStringList paths = QStringList{path} + recentStudies();
    paths.removeDuplicates();
    QSettings().setValue("recent", paths.mid(0, 8));
}

void forgetRecentStudy(const QString& path)
{
    QStringList paths = recentStudies();
    paths.removeAll(path);
    QSettings().setValue("recent", paths);
}

QString studyToReopen()
{
    if (const QStringList recent = recentStudies(); !recent.isEmpty())
        return recent.first();
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)
                      + "/Undertone");
    QString path = folder.filePath(Tr::tr("Starter study") + studySuffix);
    if (!QFileInfo::exists(path) && folder.mkpath("."))
        createStudy(path, StudyContents::Starter);
    return path;
}

QJsonObject savedViews(const QString& study)
{
    return jsonValue(QSettings().value("views/" + digestOf({study})).toString()).toObject();
}

void saveViews(const QString& study, const QJsonObject& views)
{
    QSettings().setValue("views/" + digestOf({study}), jsonText(views));
}

} // namespace undertone
