#include "app/window/main_window.h"

#include "app/window/theme_menu.h"
#include "editors/battle/battle_status.h"
#include "editors/battle/battle_view.h"
#include "editors/common/theme.h"
#include "editors/common/widgets.h"
#include "editors/export/export_action.h"
#include "editors/models/model_tools.h"
#include "editors/outliner/outliner.h"
#include "editors/placement/placement_tools.h"
#include "editors/problems/problems_panel.h"
#include "editors/properties/properties_panel.h"
#include "editors/timeline/playback_actions.h"
#include "editors/timeline/timeline_panel.h"
#include "editors/units/unit_tools.h"
#include "viewport/viewport_window.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDockWidget>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QToolBar>
#include <QToolButton>

namespace sandtable {
namespace {

constexpr const char* geometryKey = "window/geometry";
constexpr const char* layoutKey = "window/layout";

QList<QAction*> makeHistoryActions(QUndoStack& history) {
    QAction* undo = history.createUndoAction(&history, MainWindow::tr("&Undo"));
    undo->setIcon(themedIcon("undo"));
    undo->setShortcut(QKeySequence::Undo);
    QAction* redo = history.createRedoAction(&history, MainWindow::tr("&Redo"));
    redo->setIcon(themedIcon("redo"));
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    // Typed text must become a step first, or it would be pushed from within the undo.
    for (QAction* action : {undo, redo}) {
        QObject::disconnect(action, &QAction::triggered, nullptr, nullptr);
        QObject::connect(action, &QAction::triggered, &history,
                         [&history, isUndo = action == undo] {
                             finishTyping();
                             history.setIndex(history.index() + (isUndo ? -1 : 1));
                         });
    }
    return {undo, redo};
}

void showAbout(QWidget* window) {
    QMessageBox::about(window, MainWindow::tr("About Sandtable"),
                       MainWindow::tr("Sandtable %1\nBuild armies, watch them fight, and export "
                                      "the battle.")
                           .arg(QApplication::applicationVersion()));
}

} // namespace

MainWindow::MainWindow(Workbench& bench)
    : m_bench(bench), m_files(bench, this), m_recordActions(bench),
      m_playback(makePlaybackActions(bench.playhead)), m_view(new BattleView(bench)) {
    installModelTools(bench, this);
    installUnitTools(bench);
    installPlacementTools(bench);

    setWindowIcon(themedIcon("app"));
    setAcceptDrops(true);
    setCentralWidget(m_view);
    auto* status = new BattleStatus(bench);
    setStatusBar(status);
    if (m_view->viewport()) {
        connect(m_view->viewport(), &ViewportWindow::drawn, status, &BattleStatus::countDrawnFrame);
    }
    connect(m_view, &BattleView::filesDropped, this, &MainWindow::openDropped);
    addDocks();
    addMenusAndToolBar();

    m_defaultLayout = saveState();
    const QSettings settings;
    if (!restoreGeometry(settings.value(geometryKey).toByteArray())) {
        constexpr QSize roomy(1600, 1000);
        const QSize available = screen()->availableSize();
        resize(roomy.boundedTo(available));
        setWindowState(size() == roomy ? Qt::WindowNoState : Qt::WindowMaximized);
    }
    restoreState(settings.value(layoutKey).toByteArray());
}

QDockWidget* MainWindow::addDock(const char* id, const QString& title, QWidget* contents,
                                 Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(id);
    contents->setAutoFillBackground(true);
    dock->setWidget(contents);
    addDockWidget(area, dock);
    return dock;
}

void MainWindow::addDocks() {
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    addDock("outlinerDock", tr("Outliner"), new Outliner(m_bench, m_recordActions),
            Qt::LeftDockWidgetArea);
    QDockWidget* properties = addDock("propertiesDock", tr("Properties"),
                                      new PropertiesPanel(m_bench), Qt::RightDockWidgetArea);
    QDockWidget* timeline =
        addDock("timelineDock", tr("Timeline"), new TimelinePanel(m_bench, m_playback),
                Qt::BottomDockWidgetArea);
    QDockWidget* problems = addDock("problemsDock", tr("Problems"), new ProblemsPanel(m_bench),
                                    Qt::BottomDockWidgetArea);
    tabifyDockWidget(timeline, problems);
    timeline->raise();

    connect(&m_bench, &Workbench::fieldWanted, properties, [properties] {
        properties->show();
        properties->raise();
    });
    connect(&m_bench, &Workbench::problemsChanged, problems, [this, problems] {
        const std::size_t count = m_bench.problems().size();
        problems->setWindowTitle(count == 0 ? tr("Problems") : tr("Problems (%1)").arg(count));
    });
}

void MainWindow::addMenusAndToolBar() {
    const QList<QAction*> history = makeHistoryActions(m_bench.document.history());
    QAction* importAction = m_bench.toolsFor(ModelRecord::recordType()).add;
    QAction* exportAction = makeExportAction(m_bench, this);

    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addActions({m_files.newAction, m_files.openAction});
    file->addMenu(m_files.makeRecentMenu());
    file->addMenu(m_files.makeExamplesMenu());
    file->addSeparator();
    file->addActions({m_files.saveAction, m_files.saveAsAction});
    file->addSeparator();
    file->addActions({importAction, exportAction});
    file->addSeparator();
    file->addAction(
        makeAction(this, {"quit", tr("&Quit"), {}, Qt::CTRL | Qt::Key_Q}, [this] { close(); }));

    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    edit->addActions(history);
    edit->addSeparator();
    edit->addActions(m_recordActions.all());
    menuBar()->addMenu(tr("&Add"))->addActions(recordMakers(m_bench));
    menuBar()->addMenu(tr("&Playback"))->addActions(m_playback);
    menuBar()->addMenu(makeViewMenu());
    menuBar()
        ->addMenu(tr("&Help"))
        ->addAction(
            makeAction(this, {"about", tr("&About Sandtable")}, [this] { showAbout(this); }));

    QToolBar* bar = addToolBar(tr("Tools"));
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
            static_cast<QToolButton*>(bar->widgetForAction(action))->setToolButtonStyle(style);
        }
    };
    addGroup({m_files.newAction, m_files.openAction, m_files.saveAction}, Qt::ToolButtonIconOnly);
    addGroup(history, Qt::ToolButtonIconOnly);
    addGroup(recordMakers(m_bench), Qt::ToolButtonTextBesideIcon);
    addGroup(QList{m_recordActions.duplicate, m_recordActions.remove} +
                 m_view->viewActions().mid(0, 1),
             Qt::ToolButtonIconOnly);
    addGroup({exportAction}, Qt::ToolButtonTextBesideIcon);
}

QMenu* MainWindow::makeViewMenu() {
    auto* menu = new QMenu(tr("&View"), this);
    menu->addActions(m_view->viewActions());
    menu->addSeparator();
    for (const QDockWidget* dock : findChildren<QDockWidget*>()) {
        menu->addAction(dock->toggleViewAction());
    }
    menu->addAction(makeAction(this, {"resetLayout", tr("&Reset Layout")},
                               [this] { restoreState(m_defaultLayout); }));
    menu->addSeparator();
    menu->addMenu(makeThemeMenu(this));
    return menu;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(m_files.mayClose());
    QSettings settings;
    settings.setValue(geometryKey, saveGeometry());
    settings.setValue(layoutKey, saveState());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->hasUrls());
}

void MainWindow::dropEvent(QDropEvent* event) {
    openDropped(event->mimeData()->urls());
}

void MainWindow::openDropped(const QList<QUrl>& files) {
    // After the drop has ended, or a prompt would freeze the program that the files came from.
    QTimer::singleShot(0, this, [this, files] {
        for (const QUrl& file : files) {
            if (file.isLocalFile()) {
                m_files.open(file.toLocalFile());
            }
        }
    });
}

} // namespace sandtable
