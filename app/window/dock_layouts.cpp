#include "app/window/dock_layouts.h"

#include <QDockWidget>
#include <QLayout>
#include <QMainWindow>
#include <QTreeView>

namespace sandtable::app {
namespace {

using editors::DockInfo;
using editors::DockLayout;
using editors::WorkspaceInfo;

bool isShownIn(const DockInfo& dock, const WorkspaceInfo& workspace) {
    return dock.workspaces.isEmpty() || dock.workspaces.contains(workspace.id);
}

/// Builds the workspaces one after another. It arranges the window's real docks for each, and saves
/// the window's state as that workspace's default layout.
class WorkspaceBuilder {
public:
    WorkspaceBuilder(QMainWindow& window, Workspaces& workspaces,
                     const std::vector<DockInfo>& docks)
        : m_window(window), m_workspaces(workspaces), m_infos(docks) {}

    /// Makes the docks that every workspace shows, and then those that several do.
    void addSharedDocks() {
        addDocks([](const DockInfo& info) { return info.workspaces.isEmpty(); });
        addDocks([](const DockInfo& info) { return info.workspaces.size() > 1; });
    }

    void addWorkspace(const WorkspaceInfo& info) {
        const QByteArray before = m_window.saveState();
        addDocks([&](const DockInfo& dock) { return dock.workspaces == QStringList{info.id}; });
        const DockLayout layout = info.defaultLayout(m_window.height());
        arrange(info, layout);

        QList<QDockWidget*> inFront;
        for (const QString& id : layout.inFront) {
            inFront << m_docks.at(id);
        }
        m_workspaces.add({.id = info.id,
                          .title = info.title,
                          .view = info.makeView(),
                          .playback = info.playback,
                          .defaultLayout = m_window.saveState(),
                          .inFront = inFront,
                          .centre = info.makeCentre ? info.makeCentre() : nullptr});
        if (info.id == editors::WorkspaceInfo::mainId) {
            linkEditorModes();
        }
        // The next workspace starts from this arrangement, and must not inherit a split.
        if (!layout.split.empty()) {
            m_window.restoreState(before);
        }
    }

private:
    void addDocks(const std::function<bool(const DockInfo&)>& isWanted) {
        for (const DockInfo& info : m_infos) {
            if (isWanted(info)) {
                addDock(info);
            }
        }
    }

    void addDock(const DockInfo& info) {
        QWidget* contents = info.makeContents();
        contents->setAutoFillBackground(true);
        auto* dock = new QDockWidget(info.title, &m_window);
        dock->setObjectName(info.id);
        dock->setWidget(contents);
        for (QWidget* list : dock->findChildren<QTreeView*>()) {
            list->setAccessibleName(info.title);
        }
        m_window.addDockWidget(info.area, dock);
        m_docks[info.id] = dock;
        if (info.connectDock) {
            info.connectDock(*dock);
        }
    }

    /// Shows the workspace's docks and no others, in their default places and sizes.
    void arrange(const WorkspaceInfo& workspace, const DockLayout& layout) {
        for (const auto& [first, second] : layout.tabbed) {
            m_window.tabifyDockWidget(m_docks.at(first), m_docks.at(second));
        }
        for (const auto& [first, second] : layout.split) {
            m_window.splitDockWidget(m_docks.at(first), m_docks.at(second), Qt::Vertical);
        }
        QStringList shown;
        QList<QDockWidget*> bottom;
        std::vector<DockLayout::Size> defaultWidths;
        for (const DockInfo& info : m_infos) {
            if (!isShownIn(info, workspace)) {
                continue;
            }
            shown << info.id;
            if (info.area == Qt::BottomDockWidgetArea) {
                bottom << m_docks.at(info.id);
            }
            if (info.width > 0) {
                defaultWidths.push_back({info.id, info.width});
            }
        }
        for (QDockWidget* dock : m_window.findChildren<QDockWidget*>()) {
            dock->setVisible(shown.contains(dock->objectName()));
        }
        tabify(bottom);
        resize(defaultWidths, Qt::Horizontal);
        m_window.resizeDocks({bottom.back()}, {layout.bottomHeight}, Qt::Vertical);
        resize(layout.widths, Qt::Horizontal);
        resize(layout.heights, Qt::Vertical);
    }

    /// Makes the docks tabs, in this order, at the place of the last one.
    void tabify(QList<QDockWidget*> docks) {
        QDockWidget* last = docks.takeLast();
        for (QDockWidget* dock : docks) {
            m_window.tabifyDockWidget(last, dock);
        }
        if (!docks.isEmpty()) {
            m_window.tabifyDockWidget(docks.back(), last);
        }
    }

    void resize(const std::vector<DockLayout::Size>& sizes, Qt::Orientation orientation) {
        QList<QDockWidget*> docks;
        QList<int> pixels;
        for (const DockLayout::Size& size : sizes) {
            docks << m_docks.at(size.dock);
            pixels << size.pixels;
        }
        if (!docks.isEmpty()) {
            m_window.resizeDocks(docks, pixels, orientation);
        }
    }

    void linkEditorModes() {
        for (const DockInfo& info : m_infos) {
            if (info.editor) {
                linkEditorMode(*info.editor, m_docks.at(info.id));
            }
        }
    }

    /// Sets the editor's mode whenever the workspace changes, or the dock is shown or hidden.
    void linkEditorMode(const editors::EditorModeLink& editor, QDockWidget* dock) {
        const auto isInFront = std::make_shared<bool>(false);
        const auto update = [editor, &workspaces = m_workspaces, isInFront] {
            const QString& current = workspaces.current().id;
            editor.setMode(current == editor.workspace ? editors::EditorMode::Preview
                           : current == editors::WorkspaceInfo::mainId && *isInFront
                               ? editors::EditorMode::Battle
                               : editors::EditorMode::Closed);
        };
        QObject::connect(&m_workspaces, &Workspaces::entered, &m_workspaces, update);
        QObject::connect(dock, &QDockWidget::visibilityChanged, &m_workspaces,
                         [update, isInFront](bool isVisible) {
                             *isInFront = isVisible;
                             update();
                         });
    }

    QMainWindow& m_window;
    Workspaces& m_workspaces;
    const std::vector<DockInfo>& m_infos;
    std::map<QString, QDockWidget*> m_docks; ///< The docks made so far, by id.
};

} // namespace

void createDocks(QMainWindow& window, Workspaces& workspaces,
                 const editors::FeatureRegistry& features) {
    // Docks stand side by side until they become tabs, and the window must not grow to fit them.
    window.layout()->setSizeConstraint(QLayout::SetNoConstraint);
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    WorkspaceBuilder builder(window, workspaces, features.docks());
    builder.addSharedDocks();
    for (const WorkspaceInfo& workspace : features.workspaces()) {
        builder.addWorkspace(workspace);
    }
    window.layout()->setSizeConstraint(QLayout::SetDefaultConstraint);
}

} // namespace sandtable::app
