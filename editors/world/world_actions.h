#pragma once

#include "editors/world/prop_tool.h"

namespace sandtable {
struct WorldPreset;
}

namespace sandtable::editors {

/// The actions that dress a battle, in titled groups. The World dock and the World menu both show
/// them.
class WorldActions : public QObject {
    Q_OBJECT

public:
    struct Group {
        QString title;
        QList<QAction*> actions;
    };

    explicit WorldActions(Workbench& bench);

    std::vector<Group> groups;
    PropTool::Maker propMaker; ///< What the prop tool places.

private:
    void addLightActions();
    [[nodiscard]] QList<QAction*> presetActions(const std::vector<const RecordType*>& types);
    [[nodiscard]] QList<QAction*> ownModelActions();
    void addPreset(const WorldPreset& preset);
    void placeProps(PropTool::Maker maker);

    Workbench& m_bench;
};

} // namespace sandtable::editors
