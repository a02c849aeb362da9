#pragma once

#include "editors/common/record_actions.h"
#include "editors/common/registry/dock_info.h"
#include "editors/common/registry/tool_info.h"
#include "editors/common/registry/workspace_info.h"

#include <map>

class QMenu;

namespace sandtable::editors {

/// A place in the window where features can offer actions.
enum class ActionPlace {
    FileImport, ///< In the File menu, before Import Folder.
    FileExport, ///< In the File menu, after Import Folder.
    EditMenu,   ///< After the actions that apply to any record.
    AddMenu,    ///< After the actions that add each type of record.
    DirectMenu, ///< Separators part the groups.
    ToolBar,    ///< At the end of the window's tool bar. Separators part the groups.
    Timeline    ///< Beside the timeline's playback buttons, each shown while it is enabled.
};

/// Collects what the features bring to one window: docks, workspaces, mouse tools, actions, menus
/// and shared state. Docks and workspaces are sorted by their `order`; everything else keeps the
/// order in which it was added.
class FeatureRegistry {
public:
    FeatureRegistry(Workbench& workbench, QWidget* mainWindow);
    Q_DISABLE_COPY_MOVE(FeatureRegistry)

    void addDock(const DockInfo& dock);
    [[nodiscard]] const std::vector<DockInfo>& docks() const { return m_docks; }

    void addWorkspace(const WorkspaceInfo& workspace);
    [[nodiscard]] const std::vector<WorkspaceInfo>& workspaces() const { return m_workspaces; }
    /// Returns the workspace with that id, which must have been added.
    [[nodiscard]] const WorkspaceInfo& workspace(const QString& id) const;

    /// Adds a group of mouse tools, each with a button over the battle view.
    void addTools(const std::vector<ToolInfo>& group);
    /// Adds a mouse tool that Workbench::toolWanted activates by its id.
    void addToolWithoutButton(const char* id, const ToolFactory& make);
    [[nodiscard]] const ToolCatalogue& tools() const { return m_tools; }

    void addActions(ActionPlace place, const QList<QAction*>& group);
    [[nodiscard]] QList<QList<QAction*>> actionGroups(ActionPlace place) const;
    /// Returns the actions of all the groups in that place.
    [[nodiscard]] QList<QAction*> actions(ActionPlace place) const;
    /// Returns the action with that id, which must have been added to some place.
    [[nodiscard]] QAction* action(const QString& id) const;

    /// Adds a menu to the menu bar, between Direct and Playback.
    void addMenu(QMenu* menu) { m_menus << menu; }
    [[nodiscard]] const QList<QMenu*>& menus() const { return m_menus; }

    /// Adds a widget to the right of the status bar, which then owns it.
    void addStatusWidget(QWidget* widget) { m_statusWidgets << widget; }
    [[nodiscard]] const QList<QWidget*>& statusWidgets() const { return m_statusWidgets; }

    /// Constructs a QObject that several docks share. The window destroys it after those docks.
    template <class State> State& addState() {
        auto* state = new State(bench);
        m_states << state;
        return *state;
    }

    /// Returns the state of that type, which must have been added.
    template <class State> [[nodiscard]] State& state() const {
        const auto found = std::ranges::find_if(
            m_states, [](QObject* each) { return qobject_cast<State*>(each) != nullptr; });
        Q_ASSERT(found != m_states.end());
        return *static_cast<State*>(*found);
    }

    [[nodiscard]] const QList<QObject*>& states() const { return m_states; }

    Workbench& bench;
    QWidget* const window; ///< The parent for the features' dialogs and menus.
    const RecordActions recordActions;

private:
    std::vector<DockInfo> m_docks;
    std::vector<WorkspaceInfo> m_workspaces;
    ToolCatalogue m_tools;
    std::map<ActionPlace, QList<QList<QAction*>>> m_actionGroups;
    QList<QMenu*> m_menus;
    QList<QWidget*> m_statusWidgets;
    QList<QObject*> m_states;
};

} // namespace sandtable::editors
