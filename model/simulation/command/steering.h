#pragma once

#include "model/simulation/command/intent.h"
#include "model/simulation/shared/unit_context.h"
#include "model/simulation/spatial/spatial_grid.h"

namespace sandtable {

/// The movements from which orders are made. Each fills in one unit's `Intent`.
class Steering {
public:
    Steering(const UnitContext& context, Intent& intent) : m_context(context), m_intent(intent) {}

    void goTo(glm::vec2 goal) {
        m_intent.goal = goal;
        m_intent.heading = m_context.self.heading; // For a unit that stands on its goal.
        m_intent.toGoal = goal - m_context.self.position;
    }

    /// Goes towards an enemy, or towards a part to fire at.
    void chase(glm::vec2 goal) {
        goTo(goal);
        m_intent.chases = true;
        m_intent.mayStopShort = !m_context.battle.buildings.isEmpty();
    }

    void chase(UnitNumber enemy) { chase(m_context.input.grid.entryOf(enemy)->position); }

    /// Goes to a goal at that velocity, which need not point straight at it.
    void goAt(glm::vec2 velocity, glm::vec2 goal) {
        goTo(goal);
        m_intent.toGoal = velocity;
        m_intent.speed = std::min(m_intent.speed, glm::length(velocity));
    }

    /// Stands, and attacks the spot.
    void attack(glm::vec2 spot) {
        goTo(spot);
        m_intent.action = Intent::Action::Attack;
    }

    /// Goes on without a goal.
    void goAlong(float heading) { m_intent.heading = heading; }

    /// Goes on without a goal, and lets its speed run down.
    void coast(float heading) {
        constexpr float deceleration = 1.5F; // m/s².
        goAlong(heading);
        m_intent.speed =
            m_context.previous.speed[m_context.unit] - deceleration * m_context.battle.stepSeconds;
    }

    void stand(float heading) {
        m_intent.action = Intent::Action::Stand;
        m_intent.heading = heading;
        m_intent.toGoal = {};
    }

    /// Stands, and turns to face the target if there is one and the unit has no turret.
    void holdGround(float heading, UnitNumber target);

    /// Goes to the unit's slot in the formation, and stands once it is there. `waypoint` is where
    /// the formation is marching to, while it keeps its ranks on the way.
    void goToFormationSlot(std::optional<glm::vec2> waypoint = {});

    /// Whether the unit is within that many arrival radii of its formation slot. The radius is
    /// wider than the unit's tightest circle, or it would circle the slot for ever.
    [[nodiscard]] bool isNearFormationSlot(float arrivalRadii) const;

    [[nodiscard]] float squaredDistanceToFormationSlot() const;

    /// The heading that a key or the order has given, whichever came later; or else `otherwise`.
    [[nodiscard]] float orderedHeading(float otherwise) const;

    /// The heading that a key has given, or else the one that the unit was laid out with.
    [[nodiscard]] float ownHeading() const {
        return m_context.keyed.heading.value_or(
            m_context.battle.constants.start[m_context.unit].heading);
    }

    /// The first place from `wanted` towards the formation's middle that the unit can get to.
    [[nodiscard]] glm::vec2 nearestReachable(glm::vec2 wanted) const;

private:
    [[nodiscard]] float arrivalRadius() const;

    const UnitContext& m_context;
    Intent& m_intent;
};

} // namespace sandtable
