#include "model/simulation/formation/march.h"

#include "model/simulation/formation/formation.h"
#include "model/simulation/shared/uphill.h"

namespace sandtable {
namespace {

// Shares of the slowest man's speed. They leave the men some speed to catch up with.
constexpr float marchingPace = 0.72F;
constexpr float hurriedPace = 0.92F;
constexpr float wheelingPace = 0.6F;

/// An army that must turn further than this does not wheel: each man faces about where he stands.
constexpr float aboutFaceDegrees = 120;

/// The speed at which the front should go along `way`, which leads to the steer point.
float speedAlong(const RankedArmy& army, glm::vec2 way, float acceleration, bool hurries) {
    const bool charges = army.ranks.phase == RanksPhase::Charging;
    const glm::vec2 forward = directionOf(army.ranks.heading);
    const glm::vec2 direction = unitOrZero(way);
    // The front slows for men who lag, uphill, while it wheels, and when it goes crabwise.
    const float lag =
        army.isNarrowed()
            ? glm::distance(army.nearestLeader(), army.ranks.front)
            : glm::dot(army.ranks.front - forward * army.meanDepth() - army.table.centroid(),
                       direction);
    const float slack = army.table.slowest() / 2;
    const float lagFactor =
        std::clamp(1 - (lag - slack) / (4 * slack), army.isNarrowed() ? 0.0F : 0.3F, 1.0F);
    const float turn = std::abs(wrapDegrees(army.ranks.wantedHeading - army.ranks.heading));
    const float straightness = std::min(std::clamp(1.15F - turn / 70, 0.2F, 1.0F),
                                        0.75F + 0.25F * glm::dot(direction, forward));
    float uphill = 1;
    for (const float side : {-0.4F, 0.0F, 0.4F}) {
        const glm::vec3 point = army.context.battle.ground.surfaceAt(
            army.ranks.axes().toWorld({side * army.width(), 0}));
        uphill = std::min(uphill, uphillShare(army.context.battle.ground, point, direction));
    }
    const World& world = army.context.battle.world;
    const float going = world.variesPace ? world.paceAt(army.ranks.front) : 1;
    const float speed = army.table.slowest() * going * uphill * lagFactor * straightness *
                        (charges || hurries ? hurriedPace : marchingPace);
    const bool goesOn =
        army.isOnPath() ? !isOnLastLeg(army.formation, *army.command) : charges && army.ranks.rams;
    const float left = glm::length(way) + army.ranks.metresToGo;
    if (army.ranks.enemy && turn > 12) {
        // The wheel must be over before a corner meets the enemy, and horses need a run after it.
        const float room =
            left - std::abs(directionOf(turn).x) * army.width() / 2 - (army.ranks.rams ? 12.0F : 0);
        return std::min(speed, std::max(0.3F, room * std::abs(army.ranks.wheelRate) / turn));
    }
    return goesOn ? speed : std::min(speed, std::sqrt(acceleration * left));
}

} // namespace

void wheel(RankedArmy& army) {
    float turn = wrapDegrees(army.ranks.wantedHeading - army.ranks.heading);
    if (std::abs(turn) > aboutFaceDegrees) {
        const glm::vec2 front = army.ranks.front;
        army.ranks.heading = wrapDegrees(army.ranks.heading + 180);
        army.regroup();
        army.ranks.front = army.formation.isDone && army.finalFacing() ? front : army.ranks.front;
        turn = wrapDegrees(turn + 180);
    }
    const float pivot = army.table.pivotDepth(army.ranks, army.layout);
    const float radius = std::max({1.0F, army.width() / 2, 1.8F * army.meanDepth() - pivot});
    const glm::vec2 before = directionOf(army.ranks.heading);
    const float most = std::min(45.0F, wheelingPace * std::min(army.table.slowest(), 6.0F) /
                                           radius / radiansPerDegree);
    army.ranks.wheelRate =
        std::clamp(turn / std::max(0.5F, army.context.battle.stepSeconds), -most, most);
    army.ranks.heading =
        wrapDegrees(army.ranks.heading + army.ranks.wheelRate * army.context.battle.stepSeconds);
    army.ranks.front += (directionOf(army.ranks.heading) - before) * pivot;
}

void march(RankedArmy& army, bool hurries) {
    const Stats& stats = army.context.stats();
    const float seconds = army.context.battle.stepSeconds;
    const float acceleration =
        0.75F * (stats.acceleration.isSet() ? toFloat(stats.acceleration) : 10);
    const glm::vec2 way = army.ranks.steerPoint.value_or(army.ranks.front) - army.ranks.front;
    const glm::vec2 wanted = unitOrZero(way) * speedAlong(army, way, acceleration, hurries);
    army.ranks.velocity += limitedTo(acceleration * seconds, wanted - army.ranks.velocity);
    if (army.ranks.steerPoint && !army.ranks.enemy) {
        army.ranks.velocity = limitedTo(glm::length(way) / seconds, army.ranks.velocity);
    }
    const glm::vec2 to =
        army.context.battle.ground.clamp(army.ranks.front + army.ranks.velocity * seconds);
    const NavGrid& navGrid = army.navGrid();
    army.ranks.front = navGrid.allows(army.ranks.front) ? navGrid.slide(army.ranks.front, to) : to;
}

} // namespace sandtable
