#include "app/window/main_window.h"

#include "app/window/command_search.h"
#include "app/window/commands.h"
#include "app/window/dock_layouts.h"
#include "app/window/focus_navigator.h"
#include "app/window/latin_keys.h"
#include "app/window/preferences.h"
#include "app/window/preferences_dialog.h"
#include "app/window/status_bar.h"
#include "app/window/welcome.h"
#include "editors/common/dialogs/file_dialogs.h"
#include "editors/common/widgets/fitting_tool_bar.h"
#include "editors/common/widgets/theme.h"
#include "editors/common/widgets/widgets.h"
#include "editors/features.h"
#include "model/core/language.h"
#include "viewport/viewport_window.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QDockWidget>
#include <QMenuBar>
#include <QMessageBox>
#include <QMetaProperty>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QToolBar>
#include <QToolButton>

namespace sandtable::app {
namespace {

using editors::ActionPlace;

constexpr const char* geometryKey = "window/geometry";

QList<QAction*> makeHistoryActions(Document& document) {
    QUndoStack& history = document.history();
    QAction* undo = history.createUndoAction(&history, MainWindow::tr("&Undo"));
    undo->setObjectName("undo");
    undo->setIcon(editors::themedIcon("undo"));
    undo->setShortcut(QKeySequence::Undo);
    QAction* redo = history.createRedoAction(&history, MainWindow::tr("&Redo"));
    redo->setObjectName("redo");
    redo->setIcon(editors::themedIcon("redo"));
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    // Typed text must become a step first, or it would be pushed from within the undo.
    for (QAction* action : {undo, redo}) {
        QObject::disconnect(action, &QAction::triggered, nullptr, nullptr);
        QObject::connect(action, &QAction::triggered, &history,
                         [&document, isUndo = action == undo] {
                             editors::finishTyping();
                             isUndo ? document.undo() : document.history().redo();
                         });
    }
    QObject::connect(&document, &Document::changed, undo, [&document, undo] {
        undo->setEnabled(document.isInTransaction() || document.history().canUndo());
    });
    return {undo, redo};
}

void showAbout(QWidget* window) {
    QMessageBox::about(window, MainWindow::tr("About Sandtable"),
                       MainWindow::tr("Sandtable %1\nBuild armies, watch them fight, and export "
                                      "the battle.")
                           .arg(QApplication::applicationVersion()));
}

template <class Visit> void forEachProperty(const QList<QObject*>& objects, Visit visit) {
    for (QObject* object : objects) {
        for (int index = 0; index < object->metaObject()->propertyCount(); ++index) {
            visit(object, object->metaObject()->property(index));
        }
    }
}

} // namespace

MainWindow::MainWindow(editors::Workbench& bench)
    : m_bench(bench), m_files(bench, this), m_features(bench, this),
      m_history(makeHistoryActions(bench.document)) {
    bench.live.setBudget(chosenBudget());
    editors::registerFeatures(m_features);
    m_workspaces = new Workspaces(this);
    m_search = editors::makeAction(this,
                                   {"search", tr("&Search…"), "search", Qt::CTRL | Qt::Key_K,
                                    tr("Find any command or record")},
                                   [this] { searchCommands(m_bench, this); });

    setWindowIcon(QIcon(":/icons/app.png"));
    setAcceptDrops(true);
    new LatinKeys(this);
    restoreSize();
    // For a hidden, maximised window, Qt keeps a copy of a restored layout that does not fit, and
    // crashes on that copy once the layout changes.
    const Qt::WindowStates wantedState = windowState();
    setWindowState(Qt::WindowNoState);
    createDocks(*this, *m_workspaces, m_features);
    addToolBar();
    addMenus();
    addStatusBar();
    // The states become the last children, so that they outlive the widgets that use them.
    for (QObject* state : m_features.states()) {
        state->setParent(this);
    }
    connect(m_workspaces, &Workspaces::entered, this, &MainWindow::showWorkspace);
    connect(&bench, &editors::Workbench::workspaceWanted, m_workspaces, &Workspaces::enter);
    m_workspaces->enter(editors::WorkspaceInfo::mainId);
    setWindowState(wantedState);
    m_shortcuts.adopt(
        actionsWithIds(*this, bench.findChildren<QAction*>() + m_workspaces->playbackActions()));
}

/// Views react to being hidden, so the window hides them while its members still exist.
MainWindow::~MainWindow() {
    hide();
}

void MainWindow::restoreSize() {
    constexpr QSize roomy(1600, 1000);
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray())) {
        resize(roomy.boundedTo(screen()->availableSize()));
        setWindowState(size() == roomy ? Qt::WindowNoState : Qt::WindowMaximized);
    }
    // A maximised window grows only once it is shown, and docks restored before that would be
    // squeezed.
    if (isMaximized()) {
        resize(screen()->availableSize());
        setWindowState(Qt::WindowMaximized);
    }
}

/// The workspaces' tabs share the menus' row.
QMenuBar* MainWindow::addMenuRow() {
    auto* menus = new QMenuBar;
    menus->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(24);
    layout->addWidget(menus);
    layout->addWidget(m_workspaces, 1);
    QToolButton* search = editors::makeButton(m_search);
    search->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    layout->addWidget(search);
    setMenuWidget(row);
    return menus;
}

void MainWindow::addMenus() {
    QMenuBar* menus = addMenuRow();
    QAction* importFolder =
        editors::makeAction(this, {"importFolder", tr("Import &Folder…"), "folder"}, [this] {
            if (const QString path = editors::askForFolder(this, tr("Import Folder"));
                !path.isEmpty()) {
                m_files.open(path);
            }
        });
    QMenu* file = menus->addMenu(tr("&File"));
    file->addActions({m_files.newAction, m_files.openAction});
    file->addMenu(m_files.makeRecentMenu());
    file->addMenu(m_files.makeExamplesMenu());
    file->addSeparator();
    file->addActions({m_files.saveAction, m_files.saveAsAction, m_files.collectAction});
    file->addSeparator();
    file->addActions(m_features.actions(ActionPlace::FileImport));
    file->addAction(importFolder);
    file->addActions(m_features.actions(ActionPlace::FileExport));
    file->addSeparator();
    file->addAction(editors::makeAction(this, {"quit", tr("&Quit"), {}, Qt::CTRL | Qt::Key_Q},
                                        [this] { close(); }));

    QMenu* edit = menus->addMenu(tr("&Edit"));
    edit->addActions(m_history);
    edit->addSeparator();
    edit->addActions(m_features.recordActions.all() + m_features.actions(ActionPlace::EditMenu));
    edit->addSeparator();
    edit->addActions(
        {m_search,
         editors::makeAction(
             this, {"preferences", tr("&Preferences…"), {}, Qt::CTRL | Qt::Key_Comma}, [this] {
                 showPreferences(m_bench, m_shortcuts, this);
                 emit m_workspaces->current().view->hintChanged(); // The hint may name a key.
                 if (chosenLanguage() != languageInUse()) {
                     closeForHandover();
                 }
             })});
    menus->addMenu(tr("&Add"))
        ->addActions(editors::addRecordActions(m_bench) + m_features.actions(ActionPlace::AddMenu));
    QMenu* direct = menus->addMenu(tr("&Direct"));
    for (const QList<QAction*>& group : m_features.actionGroups(ActionPlace::DirectMenu)) {
        if (!direct->actions().isEmpty()) {
            direct->addSeparator();
        }
        direct->addActions(group);
    }
    for (QMenu* menu : m_features.menus()) {
        menus->addMenu(menu);
    }
    m_playbackMenu = menus->addMenu(tr("&Playback"));
    m_viewMenu = menus->addMenu(tr("&View"));
    auto* docks = new QMenu(tr("Doc&ks"), this);
    m_windowActions << docks->menuAction();
    for (const QDockWidget* dock : findChildren<QDockWidget*>()) {
        dock->toggleViewAction()->setObjectName("show-" + dock->objectName());
        docks->addAction(dock->toggleViewAction());
    }
    m_windowActions << editors::makeAction(
        this, {"nextDock", tr("&Next Dock"), {}, Qt::Key_F6},
        [navigator = new FocusNavigator(this)] { navigator->focusNextDock(); });
    m_windowActions << editors::makeAction(this, {"resetLayout", tr("&Reset Layout")},
                                           [this] { m_workspaces->resetLayout(); });
    addHelpMenu(*menus);
}

void MainWindow::addHelpMenu(QMenuBar& menus) {
    QMenu* help = menus.addMenu(tr("&Help"));
    help->addAction(editors::makeAction(this, {"welcome", tr("&Welcome")},
                                        [this] { showWelcome(m_bench, m_files, this); }));
    help->addAction(
        editors::makeAction(this, {"about", tr("&About Sandtable")}, [this] { showAbout(this); }));
}

void MainWindow::addToolBar() {
    auto* bar = new editors::FittingToolBar(tr("Tools"));
    QMainWindow::addToolBar(bar);

    bar->setObjectName("toolBar");
    bar->setMovable(false);
    bar->setIconSize({18, 18});
    bar->toggleViewAction()->setVisible(false);
    const auto addGroup = [bar](const QList<QAction*>& actions, Qt::ToolButtonStyle style) {
        if (!bar->actions().isEmpty()) {
            bar->addSeparator();
        }
        for (QAction* action : actions) {
            bar->addAction(action);
            auto* button = static_cast<QToolButton*>(bar->widgetForAction(action));
            button->setToolButtonStyle(style);
            button->setPopupMode(QToolButton::InstantPopup);
        }
    };
    addGroup({m_files.newAction, m_files.openAction, m_files.saveAction}, Qt::ToolButtonIconOnly);
    addGroup(m_history, Qt::ToolButtonIconOnly);
    addGroup(editors::addRecordActions(m_bench), Qt::ToolButtonTextBesideIcon);
    addGroup({m_features.recordActions.duplicate, m_features.recordActions.remove},
             Qt::ToolButtonIconOnly);
    for (const QList<QAction*>& group : m_features.actionGroups(ActionPlace::ToolBar)) {
        addGroup(group, Qt::ToolButtonTextBesideIcon);
    }
}

void MainWindow::addStatusBar() {
    auto* status = new StatusBar(m_bench);
    setStatusBar(status);
    for (QWidget* widget : m_features.statusWidgets()) {
        status->insertPermanentWidget(1, widget);
    }
    for (const editors::View* view : findChildren<editors::View*>()) {
        connect(view, &editors::View::filesDropped, this, &MainWindow::openDropped);
        connect(view, &editors::View::hintChanged, status,
                [this, status] { status->setHint(m_workspaces->current().view->hint()); });
        if (view->viewport()) {
            connect(view->viewport(), &viewport::ViewportWindow::drawn, status,
                    &StatusBar::countDrawnFrame);
        }
    }
}

/// Workspaces share shortcuts, so only the current workspace's actions are enabled and in the
/// menus.
void MainWindow::showWorkspace() {
    const Workspace& workspace = m_workspaces->current();
    m_bench.playhead.setPlaying(false);

    for (QAction* action : m_playbackMenu->actions()) {
        action->setEnabled(false);
    }
    for (QAction* action : workspace.playback) {
        action->setEnabled(true);
    }
    m_playbackMenu->clear();
    m_playbackMenu->addActions(workspace.playback);
    m_viewMenu->clear();
    m_viewMenu->addActions(workspace.view->menuActions());
    m_viewMenu->addSeparator();
    m_viewMenu->addActions(m_windowActions);
}

void MainWindow::closeForHandover() {
    const viewport::ViewportWindow* viewport = m_workspaces->current().view->viewport();
    QVariantList states;
    forEachProperty(m_features.states(), [&](QObject* state, const QMetaProperty& property) {
        states << property.read(state);
    });
    m_handover = {m_bench.document.memory(),
                  m_files.handOver(),
                  m_bench.selection.records(),
                  m_bench.playhead.frame(),
                  m_workspaces->current().id,
                  viewport ? std::optional(viewport->camera().viewpoint()) : std::nullopt,
                  states};
    if (!close()) {
        m_handover.reset();
    }
}

void MainWindow::takeOver(const Handover& handover) {
    m_bench.document.restore(handover.document);
    m_files.takeOver(handover.file);
    m_bench.selection.select(handover.selection);
    m_bench.playhead.seek(handover.frame);
    m_workspaces->enter(handover.workspace);
    auto value = handover.featureStates.begin();
    forEachProperty(m_features.states(), [&](QObject* state, const QMetaProperty& property) {
        property.write(state, *value++);
    });
    if (handover.viewpoint) {
        m_workspaces->current().view->startFrom(*handover.viewpoint);
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(m_handover || m_files.mayClose());
    QSettings().setValue(geometryKey, saveGeometry());
    m_workspaces->rememberLayout();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->hasUrls());
}

void MainWindow::dropEvent(QDropEvent* event) {
    openDropped(event->mimeData()->urls());
}

void MainWindow::openDropped(const QList<QUrl>& files) {
    // Wait until the drop has ended, or a prompt would freeze the program that the files came from.
    QTimer::singleShot(0, this, [this, files] {
        for (const QUrl& file : files) {
            if (file.isLocalFile()) {
                m_files.open(file.toLocalFile());
            }
        }
    });
}

} // namespace sandtable::app
