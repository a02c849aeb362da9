#pragma once

#include "app/window/project_files.h"
#include "app/window/shortcuts.h"
#include "app/window/workspaces.h"
#include "editors/common/registry/feature_registry.h"

#include <QMainWindow>
#include <QUrl>

namespace sandtable::app {

/// The editor's window. It assembles the docks, workspaces and actions that the features register.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// The workbench must outlive the window.
    explicit MainWindow(editors::Workbench& bench);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    [[nodiscard]] ProjectFiles& files() { return m_files; }

    /// Returns the window's work, if it has closed so that one in another language can go on with
    /// it.
    [[nodiscard]] const std::optional<Handover>& handover() const { return m_handover; }
    void takeOver(const Handover& handover);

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
    void closeForHandover();
    void openDropped(const QList<QUrl>& files);

    editors::Workbench& m_bench;
    ProjectFiles m_files;
    editors::FeatureRegistry m_features;
    QList<QAction*> m_history;
    Workspaces* m_workspaces = nullptr;
    Shortcuts m_shortcuts;
    std::optional<Handover> m_handover;
    QAction* m_search = nullptr;
    QMenu* m_playbackMenu = nullptr;
    QMenu* m_viewMenu = nullptr;
    QList<QAction*> m_windowActions; ///< The View menu's entries in every workspace.
};

} // namespace sandtable::app
