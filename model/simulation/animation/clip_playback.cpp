#include "model/simulation/animation/clip_playback.h"

#include "model/animation/baked_skin.h"
#include "model/geometry/heading.h"

#include <cmath>

namespace sandtable {
namespace {

constexpr float fadeSeconds = 0.2F;

/// The state whose clips the unit shows. A state without clips borrows the idle ones, except death,
/// which keeps the last pose. A unit that fires on the move shows as running.
[[gnu::always_inline]] inline UnitState stateShown(const UnitBatch& batch, const Units& units,
                                                   UnitNumber unit) {
    const Appearance& appearance = batch.appearance;
    const UnitState state = isUnderWay(batch, units, unit)           ? UnitState::Run
                            : units.state[unit] == UnitState::Unmade ? UnitState::Idle
                                                                     : units.state[unit];
    return state != UnitState::Dead && appearance.clipsFor(state).empty() ? UnitState::Idle : state;
}

ClipPhase startClip(const Battle& battle, UnitNumber unit, UnitState state, int frame) {
    const std::vector<WeightedClip>& clips = battle.batchOf(unit).appearance.clipsFor(state);
    float total = 0;
    for (const WeightedClip& each : clips) {
        total += each.weight;
    }
    float pick = battle.rngOf(unit, RandomStream::Clip).with(frame).uniform() * total;
    const float phase = state == UnitState::Dead
                            ? 0
                            : battle.rngOf(unit, RandomStream::Phase).with(frame).uniform();
    for (const WeightedClip& each : clips) {
        pick -= each.weight;
        if (pick < 0 || &each == &clips.back()) {
            return {each.clip, phase};
        }
    }
    return {};
}

/// The share of its clip that the unit plays in this step.
float phaseStep(const Battle& battle, UnitNumber unit, UnitState shown, const Frame& previous,
                const Frame& next) {
    const Appearance& appearance = battle.batchOf(unit).appearance;
    const int clip = previous.units.animation[unit].current.clip;
    if (shown == UnitState::Run) {
        const float covered =
            std::sqrt(squaredLength(next.units.position[unit] - previous.units.position[unit]));
        const float stride = appearance.bakedSkin->clips.at(clip).stride * appearance.scale *
                             battle.constants.size[unit];
        return stride > 0 ? covered / stride : 0;
    }
    const float seconds = appearance.bakedSkin->model->clips[clip].seconds;
    return seconds > 0 ? battle.stepSeconds / seconds : 1;
}

/// The phase of the attack clip that reaches `strikeAt` just as the blow lands or the volley
/// leaves. The clip rests on its first frame between attacks, and plays faster if they are too
/// frequent.
float phaseOfAttack(const Battle& battle, const Units& units, UnitNumber unit, int clip) {
    const UnitBatch& batch = battle.batchOf(unit);
    const float reload = battle.constants.reload[unit];
    const float seconds = std::min(batch.appearance.bakedSkin->model->clips[clip].seconds, reload);
    if (seconds == 0 || !std::isfinite(reload)) {
        return 0;
    }
    const float strikeAt = toFloat(batch.stats.strikeAt);
    const float before = strikeAt - units.untilShot[unit] / seconds;
    const float after = strikeAt + (reload - units.untilShot[unit]) / seconds;
    return before >= 0 ? before : after < 1 ? after : 0;
}

Animation animationOf(const Battle& battle, const UnitBatch& batch, UnitNumber unit,
                      const Frame& previous, const Frame& next) {
    const Appearance& appearance = batch.appearance;
    const UnitState shown = stateShown(batch, next.units, unit);
    const bool holdsLastPose = shown == UnitState::Dead && appearance.clipsFor(shown).empty();
    Animation animation = previous.units.animation[unit];

    if (shown != stateShown(batch, previous.units, unit)) {
        if (fadingShare(battle, animation, next.number) < 0.5F) {
            animation.previous = animation.current; // Else the older clip still shows the most.
        }
        animation.current =
            holdsLastPose ? animation.previous : startClip(battle, unit, shown, next.number);
        animation.since = next.number;
    } else if (animation.current.index() && !holdsLastPose) {
        const float phase =
            animation.current.phase + phaseStep(battle, unit, shown, previous, next);
        animation.current.phase =
            shown == UnitState::Dead ? std::min(phase, 1.0F) : phase - std::floor(phase);
    }
    if (shown == UnitState::Attack && (*batch.stats.melee || *batch.stats.volley)) {
        const auto phaseOn = [&](const Frame& frame) {
            return phaseOfAttack(battle, frame.units, unit, animation.current.clip);
        };
        if (phaseOn(next) < phaseOn(previous)) {
            animation.current = startClip(battle, unit, shown, next.number);
        }
        animation.current.phase = phaseOn(next);
    }
    return animation;
}

} // namespace

Animation firstAnimation(const Battle& battle, UnitNumber unit) {
    if (battle.keyedPropertiesOf(unit, 0).state == UnitState::Dead) {
        return {.current = {startClip(battle, unit, UnitState::Dead, 0).clip, 1}, .previous = {}};
    }
    return {.current = startClip(battle, unit, UnitState::Idle, 0), .previous = {}};
}

void animate(const Battle& battle, UnitRange units, const Frame& previous, Frame& next) {
    const UnitBatch& batch = battle.batchOf(units.first);
    for (const UnitNumber unit : units) {
        if (next.units.state[unit] != UnitState::Unmade) {
            next.units.animation[unit] = animationOf(battle, batch, unit, previous, next);
        }
    }
}

float fadingShare(const Battle& battle, const Animation& animation, int frame) {
    const float seconds = static_cast<float>(frame - animation.since + 1) * battle.stepSeconds;
    return animation.since == 0 ? 0 : std::max(0.0F, 1 - seconds / fadeSeconds);
}

} // namespace sandtable
