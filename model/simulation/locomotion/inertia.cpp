#include "model/simulation/locomotion/inertia.h"

#include "model/simulation/pathing/navigation.h"
#include "model/simulation/shared/uphill.h"

namespace sandtable {
namespace {

/// How quickly a body that has been thrown down slides to rest, in m/s².
constexpr float slidingDeceleration = 16;

/// The fastest that a unit steps sideways or back, in m/s.
constexpr float sidestepSpeed = 1.4F;

// A unit shows as running above the first speed until it falls below the second, in m/s.
constexpr float speedToRun = 0.6F;
constexpr float speedToIdle = 0.2F;

} // namespace

void accelerate(const StepInput& input, const SpatialEntry& self, const Body& body, Move& move,
                Motion& motion) {
    const Stats& stats = input.battle.batchOf(self.unit).stats;
    const float seconds = input.battle.stepSeconds;
    const float mostChange = body.isDown                  ? slidingDeceleration * seconds
                             : stats.acceleration.isSet() ? toFloat(stats.acceleration) * seconds
                                                          : std::numeric_limits<float>::infinity();
    glm::vec2 wanted(0);
    float heading = body.keepsFacing ? body.facing : move.heading;
    if (move.runs && move.speed > 0) {
        const Heightfield& ground = input.battle.ground;
        const glm::vec2 direction = directionOf(move.heading);
        const float speed =
            move.speed *
            (ground.isFlat() || self.altitude > 0
                 ? 1
                 : uphillShare(ground, input.previous.units.feet(self.unit), direction));
        const glm::vec2 ahead = directionOf(self.heading);
        const float cosine = std::max(0.0F, glm::dot(ahead, direction));
        // A long body runs only along its axis. Any body is slow when it does not face its way.
        wanted = stats.halfAxis > 0 && !body.keepsFacing
                     ? ahead * speed * squared(cosine)
                     : direction * std::min(speed, sidestepSpeed + speed * squared(cosine));
    }
    motion.velocity = self.isStatic
                          ? glm::vec2(0)
                          : motion.velocity + limitedTo(mostChange, wanted - motion.velocity);
    move.speed = glm::length(motion.velocity);
    if (move.speed > sidestepSpeed + 0.2F && !body.keepsFacing) {
        // The sideways acceleration of a turn is the speed times the rate of turning.
        const float most = mostChange / move.speed / radiansPerDegree;
        heading = stats.halfAxis > 0
                      ? self.heading + std::clamp(wrapDegrees(heading - self.heading), -most, most)
                      : headingOf(motion.velocity);
    }
    move.heading = body.isDown ? self.heading : heading;
    move.runs =
        !body.isDown &&
        (move.mustRun || move.speed > (self.state == UnitState::Run ? speedToIdle : speedToRun));
    move.isEngaged = true;
}

void moveByVelocity(const StepInput& input, UnitNumber unit, const Move& move, Units& next) {
    const Battle& battle = input.battle;
    const Units& previous = input.previous.units;
    glm::vec2& velocity = next.motion[unit].velocity;
    const glm::vec2 from = previous.position[unit];
    const glm::vec2 wanted = from + velocity * battle.stepSeconds + move.push;
    next.speed[unit] = move.speed;
    next.distance[unit] += move.speed * battle.stepSeconds;
    if (wanted == from) {
        return;
    }
    const NavGrid& navGrid = input.navigation.of(unit, previous.altitude[unit]).navGrid;
    const glm::vec2 within = battle.ground.clamp(wanted);
    const glm::vec2 to = navGrid.isOpen() ? within : navGrid.slide(from, within);
    next.position[unit] = to;
    velocity = glm::mix(velocity, glm::vec2(0), glm::notEqual(to, wanted));
}

} // namespace sandtable
