#include "editors/common/registry/feature_registry.h"

#include <QAction>
#include <algorithm>

namespace sandtable::editors {
namespace {

template <class Info> void insertInOrder(std::vector<Info>& sorted, const Info& info) {
    sorted.insert(std::ranges::upper_bound(sorted, info.order, {}, &Info::order), info);
}

} // namespace

FeatureRegistry::FeatureRegistry(Workbench& workbench, QWidget* mainWindow)
    : bench(workbench), window(mainWindow), recordActions(workbench, mainWindow) {}

void FeatureRegistry::addDock(const DockInfo& dock) {
    insertInOrder(m_docks, dock);
}

void FeatureRegistry::addWorkspace(const WorkspaceInfo& workspace) {
    insertInOrder(m_workspaces, workspace);
}

const WorkspaceInfo& FeatureRegistry::workspace(const QString& id) const {
    const auto found = std::ranges::find(m_workspaces, id, &WorkspaceInfo::id);
    Q_ASSERT(found != m_workspaces.end());
    return *found;
}

void FeatureRegistry::addTools(const std::vector<ToolInfo>& group) {
    m_tools.buttonGroups.push_back(group);
}

void FeatureRegistry::addToolWithoutButton(const char* id, const ToolFactory& make) {
    m_tools.withoutButtons.push_back({{id, {}}, make});
}

void FeatureRegistry::addActions(ActionPlace place, const QList<QAction*>& group) {
    m_actionGroups[place].push_back(group);
}

QList<QList<QAction*>> FeatureRegistry::actionGroups(ActionPlace place) const {
    return m_actionGroups.contains(place) ? m_actionGroups.at(place) : QList<QList<QAction*>>();
}

QList<QAction*> FeatureRegistry::actions(ActionPlace place) const {
    QList<QAction*> all;
    for (const QList<QAction*>& group : actionGroups(place)) {
        all += group;
    }
    return all;
}

QAction* FeatureRegistry::action(const QString& id) const {
    QList<QAction*> all;
    for (const auto& [place, groups] : m_actionGroups) {
        all += actions(place);
    }
    const auto found = std::ranges::find(all, id, &QAction::objectName);
    Q_ASSERT(found != all.end());
    return *found;
}

} // namespace sandtable::editors
