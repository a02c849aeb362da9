#pragma once

#include "editors/common/tool.h"
#include "model/structures/building.h"

namespace sandtable::editors {

/// Stands a structure where the terrain is clicked. A drag from there turns it.
class BuildingTool : public Tool {
    Q_OBJECT

public:
    using Tool::Tool;

    [[nodiscard]] QString hint() const override;
    void draw(viewport::Overlay& overlay) const override;
    void move(const Pointer& pointer) override;
    void press(const Pointer& pointer) override;
    void release() override;
    bool cancel() override;

private:
    void showBuilding();

    std::optional<glm::vec2> m_spot;
    Building m_building;
    std::optional<Transaction> m_placing;
};

/// The selected structure or the selected building's, else the newest building's, else the first.
/// Null if the project has none.
const Structure* structureInHand(const Workbench& bench);

} // namespace sandtable::editors
