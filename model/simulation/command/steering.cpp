#include "model/simulation/command/steering.h"

#include "model/simulation/formation/formation.h"
#include "model/simulation/pathing/navigation.h"

#include <algorithm>

namespace sandtable {
namespace {

/// A marching unit heads for where its formation slot will be in this many seconds.
constexpr float slotLeadSeconds = 1;

/// The least fraction of its speed at which a unit runs. Any slower looks like slow motion.
constexpr float leastPace = 0.4F;

} // namespace

void Steering::holdGround(float heading, UnitNumber target) {
    stand(orderedHeading(heading));
    if (target != noUnit && m_context.batch.stats.turretPerStep == 0) {
        chase(target);
    }
}

void Steering::goToFormationSlot(std::optional<glm::vec2> waypoint) {
    const SpatialEntry& self = m_context.self;
    const FormationState& formation = m_context.formation;
    const glm::vec2 wanted = formationSlot(m_context.battle, formation, m_context.unit) +
                             formation.velocity * slotLeadSeconds;
    const glm::vec2 place = nearestReachable(wanted);
    const float left = glm::distance(self.position, place);
    // Units whose formation slot is out of reach may share a place, so they stop further from it.
    // An idle unit waits for a wider gap before it starts again.
    const float nearEnough = (arrivalRadius() + glm::distance(wanted, place) / 2) *
                             (self.state == UnitState::Idle ? 3.0F : 1.0F);
    // A vehicle's arrival radius is its turning circle, which a slot straight ahead does not need.
    const Stats& stats = m_context.batch.stats;
    const bool drivesOn = stats.hasInertia && stats.halfAxis > 0 && wanted == place &&
                          formation.velocity != glm::vec2(0) &&
                          glm::dot(place - self.position, directionOf(self.heading)) > 0.7F * left;
    if (left <= nearEnough && !drivesOn) {
        stand(waypoint ? self.heading : orderedHeading(ownHeading() + formation.wheel));
        return;
    }
    goTo(place);
    m_intent.speed = std::clamp(left / slotLeadSeconds, leastPace * m_intent.speed, m_intent.speed);
    m_intent.pathGoal = waypoint;
}

bool Steering::isNearFormationSlot(float arrivalRadii) const {
    return squaredDistanceToFormationSlot() <= squared(arrivalRadii * arrivalRadius());
}

float Steering::squaredDistanceToFormationSlot() const {
    return squaredLength(formationSlot(m_context.battle, m_context.formation, m_context.unit) -
                         m_context.self.position);
}

float Steering::orderedHeading(float otherwise) const {
    const KeyedProperties& keyed = m_context.keyed;
    const Command* command = m_context.command;
    const bool isKeyLater = !command || keyed.headingSince >= m_context.formation.since;
    const std::optional<float> ordered = command ? command->heading : std::nullopt;
    return keyed.heading && isKeyLater ? *keyed.heading : ordered.value_or(otherwise);
}

float Steering::arrivalRadius() const {
    const float radiansPerSecond =
        m_context.batch.stats.turnPerStep / m_context.battle.stepSeconds * radiansPerDegree;
    return std::max(m_context.self.radius,
                    1.2F * leastPace * m_intent.speed / std::max(0.1F, radiansPerSecond));
}

glm::vec2 Steering::nearestReachable(glm::vec2 wanted) const {
    const glm::vec2 position = m_context.self.position;
    const NavGrid& navGrid =
        m_context.input.navigation.of(m_context.unit, m_context.self.altitude).navGrid;
    glm::vec2 place = m_context.battle.ground.clamp(wanted);
    if (!navGrid.connects(position, place)) {
        const glm::vec2 inwards = m_context.formation.middle - place;
        const auto steps = static_cast<int>(glm::length(inwards) / navGrid.cellSize()) + 1;
        for (int step = 0; step < steps && !navGrid.connects(position, place); ++step) {
            place += inwards / static_cast<float>(steps);
        }
    }
    return place;
}

} // namespace sandtable
