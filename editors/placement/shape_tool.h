#pragma once

#include "editors/common/tool.h"
#include "editors/placement/new_army_draft.h"

namespace sandtable::editors {

/// Makes an army of one style by a drag on the terrain.
class ShapeTool : public Tool {
    Q_OBJECT

public:
    ShapeTool(Workbench& bench, const ToolSettings& settings, PlacementStyle style)
        : Tool(bench, settings), m_style(style) {}

    [[nodiscard]] QString hint() const override;
    [[nodiscard]] QString strengthName() const override { return tr("Density"); }
    void draw(viewport::Overlay& overlay) const override;

    void move(const Pointer& pointer) override;
    void press(const Pointer& pointer) override;
    void release() override;
    bool cancel() override;

private:
    /// The team and the unit of the army that it draws.
    [[nodiscard]] QString whom() const;
    PlacementStyle m_style;
    glm::vec2 m_start{0};
    std::optional<glm::vec2> m_spot; ///< Under the mouse.
    std::optional<NewArmyDraft> m_draft;
    std::optional<Transaction> m_drag; ///< From when the mouse has moved.
};

} // namespace sandtable::editors
