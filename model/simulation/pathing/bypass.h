#pragma once

#include "model/simulation/pathing/navigation.h"
#include "model/simulation/shared/move.h"

// Getting past static friends, who cannot be pushed aside. A unit looks for a way round them only
// once they have stalled it, and squeezes between them if there is none.
namespace sandtable {

/// The ground as it is for the armies that have a unit on its way round static friends.
class Bypasses {
public:
    explicit Bypasses(const Battle& battle);

    /// Whether any unit of the battle is ever static.
    [[nodiscard]] bool areNeeded() const { return m_hasStaticUnits; }

    /// For the step that follows the frame.
    void update(const Battle& battle, const Navigation& navigation, const Frame& frame);

    /// For a unit that goes round in that frame. Its static friends are among the obstacles.
    [[nodiscard]] const FlowFieldCache& of(const Battle& battle, UnitNumber unit,
                                           SideNumber side) const;

private:
    using BatchAndSide = std::pair<std::int32_t, SideNumber>;

    bool m_hasStaticUnits;
    std::map<BatchAndSide, FlowFieldCachePtr> m_navigation;
};

struct Bypass {
    WayPast way = WayPast::Straight;
    std::optional<float>
        heading{}; ///< Only on the way round, and not once it is as near as it gets.
};

/// How a unit that has been going round goes on, towards its goal or else along its heading. One
/// that `mayStopShort` makes do with the nearest place to a goal that its friends stand on.
Bypass findBypass(const FlowFieldCache& navigation, glm::vec2 position,
                  std::optional<glm::vec2> goal, float heading, bool mayStopShort);

/// Counts the steps for which a unit is stalled, and has it try the next way when they are many.
void noteStall(const Move& move, float stepSeconds, Hindrance& hindrance);

} // namespace sandtable
