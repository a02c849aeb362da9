#include "model/simulation/animation/clip_playback.h"

#include "model/animation/baked_skin.h"
#include "model/geometry/heading.h"
#include "model/simulation/animation/action_choice.h"

#include <cmath>

namespace sandtable {
namespace {

constexpr float fadeSeconds = 0.2F;

/// A block's clip starts this far in, since the shield must be up when the blow lands.
constexpr float phaseOfBlock = 0.15F;

bool playsOnce(UnitAction action) {
    return isDeath(action) || action == UnitAction::Hit || action == UnitAction::Block ||
           action == UnitAction::KnockedDown;
}

ClipPhase startClip(const Battle& battle, UnitNumber unit, UnitAction action, int frame) {
    const std::vector<WeightedClip>& clips = battle.batchOf(unit).appearance.clipsFor(action);
    float total = 0;
    for (const WeightedClip& each : clips) {
        total += each.weight;
    }
    float pick = battle.rngOf(unit, RandomStream::Clip).with(frame).uniform() * total;
    const float first = action == UnitAction::Block ? phaseOfBlock : 0;
    const float phase =
        playsOnce(action) ? first : battle.rngOf(unit, RandomStream::Phase).with(frame).uniform();
    for (const WeightedClip& each : clips) {
        pick -= each.weight;
        if (pick < 0 || &each == &clips.back()) {
            return {each.clip, phase};
        }
    }
    return {};
}

/// The share of its clip that the unit plays in this step.
[[gnu::always_inline]] inline float phaseStep(const Battle& battle, const Appearance& appearance,
                                              UnitNumber unit, const Frame& previous,
                                              const Frame& next) {
    const Animation& animation = previous.units.animation[unit];
    const int clip = animation.current.clip;
    if (isGait(animation.action)) {
        const float covered =
            std::sqrt(squaredLength(next.units.position[unit] - previous.units.position[unit]));
        const float stride = appearance.bakedSkin->clips.at(clip).stride * appearance.scale *
                             battle.constants.size[unit];
        return stride > 0 ? covered / stride : 0;
    }
    const float seconds = appearance.bakedSkin->model->clips[clip].seconds;
    return seconds > 0 ? battle.stepSeconds / seconds : 1;
}

bool holdsLastPose(const Appearance& appearance, UnitAction action) {
    return action == UnitAction::Dead && !appearance.has(action);
}

/// Fades from whatever is showing to the cue's clip.
void startAction(const Battle& battle, UnitNumber unit, const ActionCue& cue, int frame,
                 Animation& animation) {
    const ClipPhase last = animation.current;
    if (fadingShare(battle, animation, frame) < 0.5F) {
        animation.previous = last; // Else the older clip still shows the most.
    }
    if (cue.clip) {
        animation.current.clip = *cue.clip;
    } else if (holdsLastPose(battle.batchOf(unit).appearance, cue.action)) {
        animation.current = animation.previous;
    } else {
        animation.current = startClip(battle, unit, cue.action, frame);
    }
    if (isGait(animation.action) && isGait(cue.action)) {
        animation.current.phase = last.phase; // The same foot stays forward.
    }
    animation.since = frame;
    animation.action = cue.action;
}

[[gnu::always_inline]] inline void play(const Battle& battle, const Appearance& appearance,
                                        UnitNumber unit, const ActionCue& cue,
                                        const Frame& previous, Frame& next) {
    Animation animation = previous.units.animation[unit];
    if (cue.action != animation.action || cue.restarts) {
        startAction(battle, unit, cue, next.number, animation);
    } else if (!cue.phase && animation.current.index() && !holdsLastPose(appearance, cue.action)) {
        const float phase =
            animation.current.phase + phaseStep(battle, appearance, unit, previous, next);
        animation.current.phase =
            playsOnce(cue.action) ? std::min(phase, 1.0F) : phase - std::floor(phase);
    }
    animation.current.phase = cue.phase.value_or(animation.current.phase);
    next.units.animation[unit] = animation;
}

} // namespace

Animation restingAnimation(const Battle& battle, UnitNumber unit, UnitState state) {
    if (state == UnitState::Dead) {
        return {.current = {startClip(battle, unit, UnitAction::Dead, 0).clip, 1},
                .previous = {},
                .action = UnitAction::Dead};
    }
    return {.current = startClip(battle, unit, UnitAction::Idle, 0), .previous = {}};
}

void animate(const Battle& battle, UnitRange units, const Frame& previous, Frame& next) {
    const UnitBatch& batch = battle.batchOf(units.first);
    const bool isCued = needsCues(batch);
    for (const UnitNumber unit : units) {
        if (previous.units.state[unit] == UnitState::Unmade) {
            continue;
        }
        if (isCued) {
            play(battle, batch.appearance, unit, chooseAction(battle, batch, unit, previous, next),
                 previous, next);
        } else {
            play(battle, batch.appearance, unit, {plainActionOf(batch, next.units, unit)}, previous,
                 next);
        }
    }
}

float fadingShare(const Battle& battle, const Animation& animation, int frame, float fraction) {
    const float seconds =
        (static_cast<float>(frame - animation.since + 1) + fraction) * battle.stepSeconds;
    return animation.since == 0 ? 0 : std::max(0.0F, 1 - seconds / fadeSeconds);
}

} // namespace sandtable
