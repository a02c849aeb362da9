#pragma once

#include "app/window/project_files.h"
#include "editors/common/record_actions.h"

#include <QMainWindow>
#include <QUrl>

namespace sandtable {

class BattleView;

/// Assembles the features' docks and actions round the viewport, and remembers their layout.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// The workbench must outlive the window.
    explicit MainWindow(Workbench& bench);

    [[nodiscard]] ProjectFiles& files() { return m_files; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QDockWidget* addDock(const char* id, const QString& title, QWidget* contents,
                         Qt::DockWidgetArea area);
    void addDocks();
    void addMenusAndToolBar();
    QMenu* makeViewMenu();
    void openDropped(const QList<QUrl>& files);

    Workbench& m_bench;
    ProjectFiles m_files;
    RecordActions m_recordActions;
    QList<QAction*> m_playback;
    BattleView* m_view;
    QByteArray m_defaultLayout;
};

} // namespace sandtable
