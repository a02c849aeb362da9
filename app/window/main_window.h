#pragma once

#include "app/window/project_files.h"
#include "app/window/shortcuts.h"
#include "app/window/workspaces.h"
#include "editors/common/record_actions.h"
#include "editors/curves/curve_actions.h"
#include "editors/export/export_action.h"
#include "editors/orders/order_actions.h"
#include "editors/preview/preview.h"

#include <QMainWindow>
#include <QUrl>

namespace sandtable {

class BattleView;
class ChainDesk;
class StructureDesk;

/// Assembles the features' docks and actions round each workspace's view.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// The workbench must outlive the window.
    explicit MainWindow(Workbench& bench);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    [[nodiscard]] ProjectFiles& files() { return m_files; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QMenuBar* addMenuRow();
    void addMenus();
    void addHelpMenu(QMenuBar& menus);
    void addToolBar();
    void addStatusBar();
    void showWorkspace();
    void restoreSize();
    void openDropped(const QList<QUrl>& files);

    Workbench& m_bench;
    ProjectFiles m_files;
    RecordActions m_recordActions;
    QList<QAction*> m_history;
    ExportActions m_export;
    Preview* m_preview;
    BattleView* m_battleView;
    OrderActions m_orders;
    CurveDesk* m_desk;
    ChainDesk* m_chainDesk;
    StructureDesk* m_structureDesk;
    Workspaces* m_workspaces;
    Shortcuts m_shortcuts;
    QAction* m_search;
    QMenu* m_playbackMenu = nullptr;
    QMenu* m_viewMenu = nullptr;
    QList<QAction*> m_windowActions; ///< The part of the View menu that every workspace has.
};

} // namespace sandtable
