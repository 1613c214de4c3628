#include "window/mainwindow.h"

#include "analysis/conversations/recordingfiles.h"
#include "analysis/topics.h"
#include "asking/profiledialog.h"
#include "controls/dialogs.h"
#include "controls/finder.h"
#include "data/datadialogs.h"
#include "pages/agreement/publishdialogs.h"
#include "pages/present/presentpage.h"
#include "ui/desk.h"
#include "window/manual.h"
#include "window/pagelist.h"
#include "window/preferences.h"

#include <QActionGroup>
#include <QDialog>
#include <QDir>
#include <QMenuBar>

namespace undertone {

namespace {

/// Without a mnemonic, as English or Chinese writes one, and without the dots that promise a
/// dialog.
QString commandName(QString text)
{
    static const QRegularExpression marks(R"(\(&\w\)|&(?!&)|…$|  \S+$)");
    return text.remove(marks).trimmed();
}

void addCommands(QList<Finder::Command>& commands, const QMenu& menu, const QString& about)
{
    for (QAction* action : menu.actions()) {
        if (action->menu())
            addCommands(commands, *action->menu(), commandName(action->text()));
        else if (!action->isSeparator() && action->isEnabled())
            commands.append(
                {.name = commandName(action->text()),
                 .about =
                     QString(about + "   " + action->shortcut().toString(QKeySequence::NativeText))
                         .trimmed(),
                 .run = [alive = QPointer(action)] {
                     if (alive)
                         alive->trigger();
                 }});
    }
}

} // namespace

void MainWindow::addFileMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    menu->addAction(tr("&New Study…"), QKeySequence::New, this, &MainWindow::newStudy);
    menu->addAction(tr("&Open Study…"), QKeySequence::Open, this, [this] {
        askForFiles(this, tr("Open Study"), FileChoice::One, tr("Undertone studies (*.undertone)"),
                    [this](const QStringList& paths) { openStudy(paths.first()); });
    });
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : recentStudies())
            recent->addAction(plainCaption(QDir::toNativeSeparators(path)), this,
                              [this, path] { openStudy(path); });
    });
    menu->addAction(tr("Save a &Copy…"), QKeySequence("Ctrl+Shift+S"), this,
                    [this] { askToSaveCopy(this, *m_document); });
    menu->addAction(tr("R&estore a Backup…"), this, [this] {
        askToRestore(this, m_document->path(), {},
                     [this](const QString& copy) { openStudy(copy); });
    });
    menu->addAction(tr("&Privacy…"), this, [this] {
        if (!m_document->desk().isBlind())
            askAboutPrivacy(this, *m_document);
    });
    menu->addAction(tr("Chec&k the Study"), this,
                    [this] { showCheck(m_workspace.get(), *m_document); });
    menu->addSeparator();
    menu->addAction(tr("&Import Files…"), QKeySequence(tr("Ctrl+I")), this,
                    [this] { askForImport(false); });
    menu->addAction(tr("Import a &Folder…"), QKeySequence(tr("Ctrl+Shift+I")), this,
                    [this] { askForImport(true); });
    menu->addAction(tr("Link or Transcribe Recordings…"), this, [this] {
        askForFiles(this, tr("Link or Transcribe Recordings"), FileChoice::Several,
                    tr("Sound and video (%1)").arg("*." + recordingSuffixes().join(" *.")),
                    [this](const QStringList& paths) { import(paths); });
    });
    menu->addAction(tr("&Get Public Data…"), this, [this] {
        if (!m_document->desk().isBlind())
            askToDownload(this, *m_document);
    });
    menu->addAction(tr("Save a &Table to Fill In…"), this,
                    [this] { askForTemplate(this, *m_document); });
    menu->addAction(tr("Add the &Battery and Personas"), this, [this] {
        if (!m_document->desk().isBlind())
            m_document->addBattery();
    });
    menu->addAction(tr("Add the Audit Personas"), this, [this] {
        if (!m_document->desk().isBlind())
            m_document->addAuditPersonas();
    });
    menu->addSeparator();
    menu->addAction(tr("Profile a Model…"), this, [this] {
        if (!m_document->desk().isBlind())
            askToProfile(this, *m_document);
    });
    menu->addAction(tr("Publish the Study…"), this, [this] {
        if (!m_document->desk().isBlind())
            askToPublish(this, *m_document, {});
    });
    m_leadsActions = menu->actions();
    menu->addSeparator();
    menu->addAction(tr("&Quit"), QKeySequence(tr("Ctrl+Q")), this, &QWidget::close);
}

void MainWindow::addEditMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = m_undo.createUndoAction(this, tr("&Undo"));
    QAction* redo = m_undo.createRedoAction(this, tr("&Redo"));
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts({QKeySequence(tr("Ctrl+Shift+Z")), QKeySequence(tr("Ctrl+Y"))});
    for (QAction* action : {undo, redo}) {
        // A label must not change out of sight.
        connect(action, &QAction::triggered, this, [this] { m_workspace->openPage("label"); });
        menu->addAction(action);
    }
    menu->addSeparator();
    menu->addAction(tr("&Find"), QKeySequence::Find, this, [this] {
        if (auto* search = m_workspace->currentPage()->findChild<QLineEdit*>("search")) {
            search->setFocus();
            search->selectAll();
        }
    });
}

void MainWindow::addViewMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    menu->addAction(tr("&Back"), QKeySequence::Back, this, [this] { m_workspace->goBack(); });
    menu->addAction(tr("&Go To…"), QKeySequence("Ctrl+K"), this, &MainWindow::findAnything);
    menu->addSeparator();
    for (int number = 1; const PageEntry& entry : pageEntries())
        menu->addAction(entry.name, QKeySequence(tr("Ctrl+%1").arg(number++)), this,
                        [this, view = entry.view] { m_workspace->openPage(view); });
    m_pageActions = menu->actions();
    menu->addSeparator();
    addSettingsMenus(menu);
}

void MainWindow::addSettingsMenus(QMenu* view)
{
    const auto offer = [this](QMenu* menu, const QString& name, bool current,
                              const std::function<void()>& choose) {
        QActionGroup* group = menu->actions().isEmpty() ? new QActionGroup(menu)
                                                        : menu->actions().first()->actionGroup();
        QAction* action = menu->addAction(name, this, choose);
        action->setCheckable(true);
        action->setChecked(current);
        group->addAction(action);
    };
    QMenu* themes = view->addMenu(tr("&Theme"));
    for (const auto& [theme, name] :
         {std::pair(Theme::System, tr("Follow the &System")), std::pair(Theme::Light, tr("&Light")),
          std::pair(Theme::Dark, tr("&Dark"))})
        offer(themes, name, theme == preferredTheme(),
              [this, chosen = theme] { setTheme(chosen); });

    // Each language is under its own name, for someone who cannot read the present one.
    QMenu* languages = view->addMenu(tr("L&anguage"));
    for (const auto& [code, name] : QList<std::pair<QString, QString>>{
             {{}, tr("Follow the &System")}, {"en", "English"}, {"zh", "简体中文"}})
        offer(languages, name, code == preferredLanguage(), [this, chosen = code] {
            setPreferredLanguage(chosen);
            restart();
        });

    const auto zoomTo = [this](int percent) {
        if (percent != preferredZoom()) {
            setPreferredZoom(percent);
            restart();
        }
    };
    const QList<int> sizes{100, 115, 130, 150, 175, 200};
    QMenu* zoom = view->addMenu(tr("Text Si&ze"));
    for (const int percent : sizes)
        offer(zoom, tr("%1%").arg(percent), percent == preferredZoom(),
              [zoomTo, percent] { zoomTo(percent); });
    zoom->addSeparator();
    const auto zoomBy = [zoomTo, sizes](int by) {
        zoomTo(sizes.value(sizes.indexOf(preferredZoom()) + by, preferredZoom()));
    };
    zoom->addAction(tr("Larger Text"), this, [zoomBy] { zoomBy(1); })
        ->setShortcuts({QKeySequence::ZoomIn, QKeySequence("Ctrl+=")});
    zoom->addAction(tr("Smaller Text"), QKeySequence::ZoomOut, this, [zoomBy] { zoomBy(-1); });
}

void MainWindow::addTalkMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&Talk"));
    menu->addAction(tr("&Add This View to the Talk…"), QKeySequence("Ctrl+T"), this,
                    [this] { m_workspace->addToTalk(); });
    menu->addAction(tr("&Present"), QKeySequence(Qt::Key_F5), this, [this] {
        m_document->attempt([this] { startTalk(m_workspace.get(), *m_document, 0); });
    });
    menu->addSeparator();
    menu->addAction(tr("Save the &Talk as PDF or PowerPoint…"), this,
                    [this] { askToSaveTalk(m_workspace.get(), *m_document); });
    menu->addAction(tr("Save the &Findings as a Web Page…"), this,
                    [this] { askToSaveFindings(m_workspace.get(), *m_document); });
    m_pageActions += menu->actions();
}

void MainWindow::addHelpMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&Help"));
    menu->addAction(tr("&Manual"), QKeySequence(Qt::Key_F1), this,
                    [this] { openManual(this, m_workspace->currentPage()->objectName()); });
    menu->addAction(
            tr("&About Undertone"), this,
            [this] {
                openDialog(
                    makeDialog(
                        this, "Undertone " + QCoreApplication::applicationVersion(),
                        makeColumn(
                            {makeParagraph(tr("A workbench for the emotional intelligence of "
                                              "language models."),
                                           ""),
                             makeParagraph(tr("It is a research tool: it does not assess people "
                                              "clinically, and its scores are not MSCEIT or FACET "
                                              "scores. It is free software under the GNU GPL, "
                                              "version 3, and is built with Qt %1.")
                                               .arg(qVersion()))})),
                    440);
            })
        ->setMenuRole(QAction::AboutRole);
}

void MainWindow::findAnything()
{
    QList<Finder::Command> commands;
    const Page* page = m_workspace->currentPage();
    for (QPushButton* button : page->findChildren<QPushButton*>()) {
        const QString name = commandName(button->text());
        if (!button->isVisible() || !button->isEnabled() || name.isEmpty()
            || button->inherits("undertone::MultiPicker"))
            continue;
        if (button->menu())
            addCommands(commands, *button->menu(), name);
        else
            commands.append(
                {.name = name, .about = page->accessibleName(), .run = [alive = QPointer(button)] {
                     if (alive)
                         alive->click();
                 }});
    }
    for (const QAction* menu : menuBar()->actions())
        addCommands(commands, *menu->menu(), commandName(menu->text()));
    const auto open = [this](const ViewState& state) { m_workspace->openView(state); };
    for (const Topic& topic : topics()) {
        if (!topic.tab.isEmpty())
            commands.append({.name = topic.title(),
                             .about = tr("Analysis"),
                             .run = [open, key = topic.key] { open({.view = key}); }});
    }
    openFinder(m_workspace.get(), *m_document, {.commands = commands, .open = open});
}

} // namespace undertone
