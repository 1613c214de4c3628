#include "stage/handouts.h"

#include "analysis/lookups.h"
#include "charts/figure.h"
#include "domain/items/battery.h"
#include "domain/scene.h"
#include "domain/text.h"
#include "formats/io/slides.h"
#include "formats/io/textfile.h"
#include "jobs/studyedits.h"
#include "report/reporttext.h"
#include "stage/stage.h"
#include "ui/document.h"
#include "ui/views.h"

#include <QBuffer>
#include <QDate>
#include <QDir>
#include <QFileInfo>
#include <QPdfWriter>

namespace undertone {

namespace {

constexpr qsizetype mostRows = 60;

void finishHandout(Document& document, const QString& path, const QByteArray& contents)
{
    writeFile(path, contents);
    recordExport(document.db(), path);
    document.announceSaved(path);
}

QList<ViewState> viewsWithFindings(const Catalogue& catalogue, qsizetype mostScopes)
{
    QList<ViewState> views;
    const QJsonObject everyone{{"everyone", true}};
    for (const auto& [topic, figures] : {std::pair("masking", QStringList{"radar", "dimensions"}),
                                         std::pair("endings", QStringList{"needs"})}) {
        for (const Filter& scope : scopesOf(catalogue, *topicNamed(topic), {}).mid(0, mostScopes)) {
            for (const QString& figure : figures)
                views.append({.view = figure, .filter = scope, .selection = everyone});
        }
    }
    for (const Topic& topic : topics()) {
        // Published figures are no finding of this study's, and episodes are people's own.
        if (topic.tab.isEmpty() || topic.tab == "published" || topic.key == "unread")
            continue;
        QList<Filter> scopes = scopesOf(catalogue, topic, {});
        if (topic.key == "card") {
            scopes.clear();
            for (const Catalogue::Results& entry : catalogue.results) {
                if (const Filter own{.models = {entry.model}, .language = entry.language};
                    entry.origin == Origin::Model && entry.kind == Kind::Choice
                    && includesBattery({entry.set}) && !scopes.contains(own))
                    scopes << own;
            }
        }
        if (topic.tab == "questions" && topic.key != "audit") {
            scopes.clear();
            for (const Round& round : catalogue.rounds) {
                if (!round.rubricOf.isEmpty() && !round.isSuperseded)
                    scopes << Filter{.round = round.name};
            }
        }
        for (const Filter& scope : scopes.mid(0, mostScopes)) {
            if (topic.key != "coordinate" || !scope.judge.isEmpty())
                views.append({.view = topic.key, .filter = scope});
        }
    }
    for (const QString& round : catalogue.labelledRounds)
        views.append({.view = "agreement", .filter = {.round = round}});
    return views;
}

/// The command that draws the view into a file, for a POSIX shell.
QString commandFor(const ViewState& state, const Catalogue& catalogue, const QString& file)
{
    const Filter& filter = state.filter;
    QList<std::pair<QString, QString>> flags{{"round", filter.round},
                                             {"language", filter.language},
                                             {"kind", filter.kind},
                                             {"simulator", filter.simulator},
                                             {"prompt-version", filter.prompt}};
    for (const QString& set : filter.sets)
        flags.emplace_back("set", set);
    for (const QString& model : filter.models)
        flags.emplace_back("model", model);
    // A person who judged is not named.
    if (std::ranges::any_of(catalogue.judgings, [&](const Catalogue::Judging& entry) {
            return entry.judge == filter.judge && entry.origin == Origin::Model;
        }))
        flags.emplace_back("judge", filter.judge);
    QString command = "undertone STUDY --view " + state.view + " --export " + file + ".svg";
    for (auto [name, value] : std::as_const(flags)) {
        if (!value.isEmpty())
            command += " --" + name + "='" + value.replace('\'', "'\\''") + '\'';
    }
    return command;
}

/// With a `stem`, it also writes the figure and the whole table under that path.
QString sectionOf(const SceneContents& scene, const QString& anchor, const QString& command,
                  const QString& stem)
{
    Stage stage;
    stage.setScene({}, scene);
    stage.setStep(stage.stepCount() - 1);
    Report table = scene.form == SceneContents::Form::Analysis ? scene.view.analysis.report
                                                               : stage.figure()->table();
    const QByteArray figure = stage.figure() ? stage.figure()->bareSvg({900, 500}) : QByteArray();
    if (!stem.isEmpty()) {
        saveReport(table, stem + ".csv");
        if (stage.figure())
            writeFile(stem + ".svg", figure);
    }
    if (table.rows.size() > mostRows) {
        table.notes << Tr::tr("The table has the first %L1 of %L2 rows.")
                           .arg(mostRows)
                           .arg(table.rows.size());
        table.rows.resize(mostRows);
    }
    QString notes;
    for (const QString& note : std::as_const(table.notes))
        notes += "<p class=\"note\">" + note.toHtmlEscaped() + "</p>\n";
    if (stage.figure() && figureViews().contains(scene.pinned.view))
        notes += QString("<p class=\"note\"><code>%1 --size 1800x%2</code></p>\n")
                     .arg(command.toHtmlEscaped(),
                          QString::number(std::min(
                              2 * qRound(stage.figure()->sceneRect().height()) + 300, 10'000)));
    return fillTemplate(
        "<section id=\"{anchor}\">\n<h2>{title}</h2>\n<p "
        "class=\"note\">{footer}</p>\n<p class=\"finding\">{finding}</p>\n"
        "{figure}<details><summary>{summary}</"
        "summary>\n{table}</details>\n{notes}</section>\n",
        {{"anchor", anchor},
         {"title", scene.title.toHtmlEscaped()},
         {"footer", scene.footer.toHtmlEscaped()},
         {"finding", scene.finding.toHtmlEscaped()},
         {"figure", figure.isEmpty()
                        ? QString()
                        : QString("<img alt=\"%1\" src=\"data:image/svg+xml;base64,%2\">\n")
                              .arg(scene.title.toHtmlEscaped(), figure.toBase64())},
         {"summary", Tr::tr("Table").toHtmlEscaped()},
         {"table", htmlTable(table)},
         {"notes", notes}});
}

/// Each step becomes a picture on a slide of its own, with the scene's notes.
void saveSlides(QObject* owner, Document& document, const QList<Scene>& scenes,
                const QList<ViewState>& states, const QString& path)
{
    forEachScene(owner, document, states,
                 [&document, slides = std::make_shared<QList<Slide>>(), scenes,
                  path](qsizetype index, const SceneContents& contents) {
                     const Scene& scene = scenes.at(index);
                     Stage stage;
                     stage.setScene(scene.title, contents);
                     for (const int step : stage.stepsToPrint()) {
                         stage.setStep(step);
                         QImage image(1920, 1080, QImage::Format_RGB32);
                         QPainter painter(&image);
                         stage.paint(painter, image.size());
                         painter.end();
                         QBuffer png;
                         image.save(&png, "PNG");
                         // The notes on a private case may quote it.
                         slides->append({.png = png.data(),
                                         .title = contents.titleFor(scene.title),
                                         .notes = contents.isWithheld
                                                      ? QString()
                                                      : contents.names.masked(scene.notes)});
                     }
                     if (index + 1 == scenes.size())
                         finishHandout(document, path, powerPointOf(*slides));
                 });
}

} // namespace

void saveTalk(QObject* owner, Document& document, const QString& path)
{
    constexpr QSize page(1280, 720);
    const QList<Scene> scenes = scenesOfTalk(document.db());
    if (scenes.isEmpty())
        throw Error(Tr::tr("The study has no talk yet. Use “Add to talk” on any view."));
    QList<ViewState> states;
    for (const Scene& scene : scenes)
        states << scene.state;
    if (path.endsWith(".pptx", Qt::CaseInsensitive)) {
        saveSlides(owner, document, scenes, states, path);
        return;
    }
    struct Draft
    {
        QBuffer buffer{};
        QPdfWriter pdf{&buffer};
        QPainter painter{};
    };
    const auto draft = std::make_shared<Draft>();
    draft->buffer.open(QIODevice::WriteOnly);

    forEachScene(
        owner, document, states,
        [&document, draft, scenes, path, page](qsizetype index, const SceneContents& contents) {
            Stage stage;
            stage.setScene(scenes.at(index).title, contents);
            if (index == 0)
                setUpPdf(draft->pdf, contents.titleFor(scenes.first().title), page);
            for (const int step : stage.stepsToPrint()) {
                draft->painter.isActive() ? draft->pdf.newPage()
                                          : draft->painter.begin(&draft->pdf);
                stage.setStep(step);
                stage.paint(draft->painter, page);
            }
            if (index + 1 == scenes.size()) {
                draft->painter.end();
                finishHandout(document, path, draft->buffer.data());
            }
        });
}

void saveFindings(QObject* owner, Document& document, const QString& path, bool withFiles)
{
    const QDir folder = QFileInfo(path).dir();
    if (withFiles)
        folder.mkpath("figures");
    const QList<ViewState> views = viewsWithFindings(document.catalogue(), withFiles ? -1 : 4);
    const auto parts = std::make_shared<QMap<QString, QString>>();
    forEachScene(
        owner, document, views,
        [&document, parts, path, sections = std::make_shared<int>(0), views, folder,
         withFiles](qsizetype index, const SceneContents& scene) {
            if (scene.form != SceneContents::Form::Title) {
                const QString anchor = QString("f%1").arg(index);
                if (std::exchange((*parts)["last"], scene.title) != scene.title)
                    (*parts)["contents"] +=
                        "<a href=\"#" + anchor + "\">" + scene.title.toHtmlEscaped() + "</a>\n";
                const QString file = QString("figures/%1-%2")
                                         .arg(++*sections, 2, 10, QChar('0'))
                                         .arg(views.at(index).view);
                const QString command =
                    scene.names.masked(commandFor(views.at(index), document.catalogue(), file));
                (*parts)["sections"] += sectionOf(scene, anchor, command,
                                                  withFiles ? folder.filePath(file) : QString());
            }
            if (index + 1 < views.size())
                return;
            if (withFiles)
                writeFile(folder.filePath("remake.sh"),
                          resourceText("templates/remake.sh").toUtf8());
            if (!parts->contains("sections") && !withFiles)
                throw Error(
                    Tr::tr("The study has no findings yet. Run a model, or import results."));
            parts->insert(
                {{"language", interfaceLanguage()},
                 {"title", Tr::tr("%1: findings").arg(document.name()).toHtmlEscaped()},
                 {"about",
                  Tr::tr("Computed by Undertone %1 on %2. Each analysis is shown with its method "
                         "under it. Sections are not corrected for one another. These are "
                         "not MSCEIT or FACET scores.")
                      .arg(QCoreApplication::applicationVersion(),
                           QDate::currentDate().toString(Qt::ISODate))
                      .toHtmlEscaped()}});
            finishHandout(document, path,
                          fillTemplate(resourceText("templates/findings.html"), *parts).toUtf8());
        });
}

} // namespace undertone
