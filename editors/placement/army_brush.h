#pragma once

#include "editors/common/view/brush_tool.h"
#include "editors/placement/new_army_draft.h"

namespace sandtable::editors {

/// Paints units into the selected painted army, or into a new one. A reversed stroke erases units.
class ArmyBrush : public BrushTool {
    Q_OBJECT

public:
    ArmyBrush(Workbench& bench, const ToolSettings& settings, const QString& name, bool erases)
        : BrushTool(bench, settings, name), m_usuallyErases(erases) {}

    [[nodiscard]] QString strengthName() const override {
        return m_usuallyErases ? QString() : tr("Density");
    }

protected:
    bool begin(glm::vec2 spot, bool isReversed) override;
    void dabAt(glm::vec2 spot) override;
    void apply(Project& project) const override;
    void end() override;
    [[nodiscard]] QString caption(glm::vec2 spot) const override;

private:
    /// Returns the only selected army if it is painted and unlocked, or else null.
    [[nodiscard]] const Placement* selectedArmy() const;

    bool m_usuallyErases;
    bool m_erases = false;               ///< Whether the current stroke erases.
    std::optional<NewArmyDraft> m_draft; ///< Set if the stroke creates a new army.
    Placement m_army;                    ///< The army, with inherited fields filled in.
    FlowFieldCachePtr m_flowFields;
    PaintedSpots m_spots;
    std::uint64_t m_dabs = 0;
};

} // namespace sandtable::editors
