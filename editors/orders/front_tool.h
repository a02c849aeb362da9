#pragma once

#include "editors/orders/ground_drag_tool.h"
#include "model/placement/order.h"

namespace sandtable::editors {

/// Orders the selected armies to form up on a front that is dragged on the ground. They face away
/// from where they come from. Several armies share the front by their numbers, in the order in
/// which they stand.
class FrontTool : public GroundDragTool {
    Q_OBJECT

public:
    FrontTool(Workbench& bench, const ToolSettings& settings, FormationShape shape)
        : GroundDragTool(bench, settings, tr("Give Order")), m_shape(shape) {}

    [[nodiscard]] QString hint() const override;

protected:
    void begin() override;
    std::vector<RecordId> edit(Project& project, glm::vec2 from, glm::vec2 to) override;

private:
    struct Draft {
        RecordId army;
        Order order;
        glm::vec2 start; ///< Where the army is when the order starts.
        float men;
    };

    FormationShape m_shape;
    std::vector<Draft> m_drafts;
};

} // namespace sandtable::editors
