#pragma once

#include "editors/common/view/brush_tool.h"
#include "model/terrain/brush.h"

namespace sandtable::editors {

/// Sculpts the terrain, or paints its no-go areas.
class TerrainBrush : public BrushTool {
    Q_OBJECT

public:
    TerrainBrush(Workbench& bench, const ToolSettings& settings, const QString& name,
                 Brush::Kind kind)
        : BrushTool(bench, settings, name), m_kind(kind) {}

    [[nodiscard]] QString strengthName() const override;

protected:
    bool begin(glm::vec2 spot, bool isReversed) override;
    void dabAt(glm::vec2 spot) override { dab(m_ground, m_brush, spot); }
    void apply(Project& project) const override;
    [[nodiscard]] QString caption(glm::vec2 spot) const override;
    [[nodiscard]] const Heightfield* ground() const override {
        return isStroking() ? &m_ground : battleGround();
    }

private:
    Brush::Kind m_kind;
    Brush m_brush;
    Heightfield m_ground; ///< A working copy of the terrain, which the stroke changes.
};

} // namespace sandtable::editors
