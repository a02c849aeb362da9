#pragma once

#include "editors/common/view/brush_tool.h"

namespace sandtable::editors {

/// Paints the selected ground layer or scatter.
class MaskBrush : public BrushTool {
    Q_OBJECT

public:
    MaskBrush(Workbench& bench, const ToolSettings& settings)
        : BrushTool(bench, settings, tr("Paint")) {}

    [[nodiscard]] QString strengthName() const override { return tr("Strength"); }

protected:
    bool begin(glm::vec2 spot, bool isReversed) override;
    void dabAt(glm::vec2 spot) override;
    void apply(Project& project) const override;
    [[nodiscard]] QString caption(glm::vec2 spot) const override;

private:
    /// The first record in focus that has a mask, or null.
    [[nodiscard]] const Record* subject() const;

    RecordId m_record = RecordId::None;
    Layer m_mask; ///< A working copy, which the stroke changes.
    float m_amount = 0;
};

} // namespace sandtable::editors
