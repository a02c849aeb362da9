#pragma once

#include "editors/common/view/tool.h"
#include "editors/placement/new_army_draft.h"

namespace sandtable::editors {

/// Creates an army of one placement style from a drag on the terrain.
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
    /// Returns the names of the new army's team and unit.
    [[nodiscard]] QString teamAndUnitText() const;
    PlacementStyle m_style;
    glm::vec2 m_start{0};
    std::optional<glm::vec2> m_spot; ///< The point of the terrain under the mouse.
    std::optional<NewArmyDraft> m_draft;
    std::optional<Transaction> m_drag; ///< Opened once the mouse has moved a metre.
    bool m_isKept = false;             ///< The tool stays active after this army.
};

} // namespace sandtable::editors
