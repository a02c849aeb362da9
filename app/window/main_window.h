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

namespace sandtable::editors {
class BattleView;
class ChainEditorState;
class StructureEditorState;
} // namespace sandtable::editors

namespace sandtable::app {

/// Assembles the features' docks and actions round each workspace's view.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// The workbench must outlive the window.
    explicit MainWindow(editors::Workbench& bench);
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

    editors::Workbench& m_bench;
    ProjectFiles m_files;
    editors::RecordActions m_recordActions;
    QList<QAction*> m_history;
    editors::ExportActions m_export;
    editors::Preview* m_preview;
    editors::BattleView* m_battleView;
    editors::OrderActions m_orders;
    editors::CurveEditorState* m_editor;
    editors::ChainEditorState* m_chainEditor;
    editors::StructureEditorState* m_structureEditor;
    Workspaces* m_workspaces;
    Shortcuts m_shortcuts;
    QAction* m_search;
    QMenu* m_playbackMenu = nullptr;
    QMenu* m_viewMenu = nullptr;
    QList<QAction*> m_windowActions; ///< The part of the View menu that every workspace has.
};

} // namespace sandtable::app
