#pragma once

#include "model/simulation/pathing/navigation.h"
#include "model/simulation/shared/move.h"

// Getting past static friends, which cannot be pushed aside. A unit looks for a way round them only
// once they have stalled it, and squeezes between them if there is none.
namespace sandtable {

/// Flow fields that count static friends as obstacles, for each batch that has a unit going round
/// them.
class Bypasses {
public:
    explicit Bypasses(const Battle& battle);

    /// Whether any unit of the battle is ever static.
    [[nodiscard]] bool areNeeded() const { return m_hasStaticUnits; }

    /// Brings the flow fields up to date for the step that follows the frame.
    void update(const Battle& battle, const Navigation& navigation, const Frame& frame);

    /// The flow fields for a unit that was in `BypassMode::Round` on the frame of the last update.
    [[nodiscard]] const FlowFieldCache& of(const Battle& battle, UnitNumber unit,
                                           SideNumber side) const;

private:
    using BatchAndSide = std::pair<std::int32_t, SideNumber>;

    bool m_hasStaticUnits;
    std::map<BatchAndSide, FlowFieldCachePtr> m_flowFields;
};

/// How a unit goes on past static friends in one step.
struct Bypass {
    BypassMode mode = BypassMode::Straight;
    /// Set only in `BypassMode::Round`, until the unit is as near as it can get.
    std::optional<float> heading{};
};

/// Finds how a unit that has been going round static friends goes on, towards its goal or else
/// along its heading. With `mayStopShort`, it settles for the nearest place to a goal that its
/// friends stand on.
Bypass findBypass(const FlowFieldCache& flowFields, glm::vec2 position,
                  std::optional<glm::vec2> goal, float heading, bool mayStopShort);

/// Counts the steps for which a unit is stalled, and switches it to the next `BypassMode` when they
/// reach a limit.
void recordStall(const Move& move, float stepSeconds, StallState& stall);

} // namespace sandtable
