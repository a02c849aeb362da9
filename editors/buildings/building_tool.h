#pragma once

#include "editors/common/view/tool.h"
#include "model/structures/building.h"

namespace sandtable::editors {

/// Places a building where the terrain is clicked. Dragging from there turns the building.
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
    /// Puts `m_building` into the project through the open transaction.
    void showBuilding();

    std::optional<glm::vec2> m_spot; ///< The point of the terrain under the mouse.
    Building m_building;
    std::optional<Transaction> m_placing;
};

/// Returns the structure that a new building will use: the selected structure, else the selected
/// building's, else the newest building's, else the first. Null if the project has none.
const Structure* structureToPlace(const Workbench& bench);

} // namespace sandtable::editors
