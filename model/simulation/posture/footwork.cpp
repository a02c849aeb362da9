#include "model/simulation/posture/footwork.h"

#include "model/animation/clip_measures.h"
#include "model/geometry/axes.h"
#include "model/geometry/heading.h"
#include "model/simulation/animation/action_choice.h"
#include "model/simulation/animation/clip_playback.h"

namespace sandtable {
namespace {

// These four lengths are shares of a leg's length.
constexpr float highestPlantedToe = 0.025F;
constexpr float mostLagStanding = 0.2F;
constexpr float mostLagGoing = 0.4F;
/// A foot that lags by this much steps even while the other is off the ground.
constexpr float mostLag = 0.55F;

constexpr float mostTwistStanding = 35;
constexpr float mostTwist = 75;
constexpr float secondsToCatchUp = 0.1F;

/// Where the clip has a toe, in the world.
struct ClipToe {
    glm::vec2 place;
    float heading;
    bool isDown;
};

void plant(Foothold& foot, const ClipToe& toe) {
    foot = {toe.place + foot.place, toe.heading + foot.heading, Foothold::Phase::Planted};
}

/// `mayStep` is whether the other foot is planted.
void hold(Foothold& foot, const ClipToe& toe, float leg, bool goes, bool mayStep) {
    const glm::vec2 lag = foot.place - toe.place;
    const float twist = wrapDegrees(foot.heading - toe.heading);
    const float allowed = leg * (!mayStep ? mostLag : goes ? mostLagGoing : mostLagStanding);
    const bool isStrained = squaredLength(lag) > squared(allowed) ||
                            std::abs(twist) > (mayStep && !goes ? mostTwistStanding : mostTwist);
    if (!toe.isDown || isStrained) {
        foot = {limitedTo(mostLag * leg, lag), std::clamp(twist, -mostTwist, mostTwist),
                toe.isDown ? Foothold::Phase::Stepping : Foothold::Phase::Swinging};
    }
}

void catchUp(Foothold& foot, const ClipToe& toe, const Battle& battle) {
    const bool steps = foot.phase == Foothold::Phase::Stepping;
    const int left = steps ? battle.stepsIn(Foothold::secondsOfStep) - foot.steps++ : 0;
    const float kept = steps ? 1 - 1 / static_cast<float>(left)
                             : std::max(0.0F, 1 - battle.stepSeconds / secondsToCatchUp);
    foot.place *= kept;
    foot.heading *= kept;
    if (left <= 1) {
        foot.phase = Foothold::Phase::Swinging;
        if (toe.isDown) {
            plant(foot, toe);
        }
    }
}

} // namespace

bool standsOnItsFeet(const Battle& battle, const Frame& frame, UnitNumber unit) {
    const UnitBatch& batch = battle.batchOf(unit);
    const Units& units = frame.units;
    return *batch.stats.plantsFeet && batch.appearance.body && batch.appearance.body->toes &&
           units.isAlive(unit) && units.altitude[unit] == 0 && !units.isDown(unit, frame.number) &&
           !batch.firstFiringPosition && frame.number >= batch.builtOn &&
           units.animation[unit].action != UnitAction::Keyed;
}

void moveFeet(const Battle& battle, UnitNumber unit, Frame& next) {
    const Appearance& appearance = battle.batchOf(unit).appearance;
    const Animation& animation = next.units.animation[unit];
    const float scale = appearance.scale * battle.constants.size[unit];
    const float leg = appearance.body->legLength * scale;
    const float fading = fadingShare(battle, animation, next.number);
    const float heading = next.units.heading[unit];
    const Axes axes{next.units.position[unit], directionOf(heading)};
    std::array<Foothold, 2>& feet = next.units.posture[unit].feet;
    for (const std::size_t side : {0, 1}) {
        ToeSample sample =
            appearance.measures->of(animation.current.clip).toeAt(side, animation.current.phase);
        if (fading > 0) {
            const ToeSample earlier = appearance.measures->of(animation.previous.clip)
                                          .toeAt(side, animation.previous.phase);
            sample.place = glm::mix(sample.place, earlier.place, fading);
            sample.lift = glm::mix(sample.lift, earlier.lift, fading);
        }
        const ClipToe toe{axes.toWorld(sample.place * scale), heading,
                          sample.mayBear && sample.lift * scale < highestPlantedToe * leg};
        if (feet[side].phase == Foothold::Phase::Planted) {
            hold(feet[side], toe, leg, isGait(animation.action),
                 feet[1 - side].phase == Foothold::Phase::Planted);
        } else {
            catchUp(feet[side], toe, battle);
        }
    }
}

} // namespace sandtable
