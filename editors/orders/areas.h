#pragma once

#include "editors/orders/ground_drag_tool.h"
#include "model/placement/area.h"

// Areas in the battle's view.
namespace sandtable::editors {

/// Draws a new area, from its middle outwards.
class AreaTool : public GroundDragTool {
    Q_OBJECT

public:
    AreaTool(Workbench& bench, const ToolSettings& settings)
        : GroundDragTool(bench, settings, tr("Draw Area")) {}

    [[nodiscard]] QString hint() const override;

protected:
    void begin() override { m_area = {}; }
    std::vector<RecordId> edit(Project& project, glm::vec2 from, glm::vec2 to) override;

private:
    Area m_area;
};

/// Draws the outline and the name of each of the project's areas.
void drawAreas(const Workbench& bench, viewport::Overlay& overlay);

/// Returns, for each selected area, a dot that moves it and a dot that resizes it.
std::vector<Gizmo> areaGizmos(const Workbench& bench, const ToolSettings& settings);

} // namespace sandtable::editors
