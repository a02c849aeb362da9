#include "model/presentation/frame_interpolation.h"

#include "model/geometry/heading.h"

namespace sandtable {
namespace {

/// A unit that goes farther in one step was put there by a key, and does not glide.
constexpr float longestStepMetres = 10;

float mixedDegrees(float from, float to, float fraction) {
    return wrapDegrees(from + wrapDegrees(to - from) * fraction);
}

/// A phase that falls by more than a half has passed the end of its loop.
void interpolateClips(Animation& animation, const Animation& after, float fraction) {
    if (animation.since != after.since) {
        animation = after; // Its fade starts with this step.
        return;
    }
    const float change = after.current.phase - animation.current.phase;
    const float phase = animation.current.phase + (change < -0.5F ? change + 1 : change) * fraction;
    animation.current.phase = phase > 1 ? phase - 1 : phase;
}

void interpolatePosture(Posture& posture, const Posture& after, float fraction) {
    posture.yaw = glm::mix(posture.yaw, after.yaw, fraction);
    posture.pitch = glm::mix(posture.pitch, after.pitch, fraction);
    posture.attackShare = glm::mix(posture.attackShare, after.attackShare, fraction);
    for (std::size_t side = 0; side < posture.feet.size(); ++side) {
        Foothold& foot = posture.feet[side];
        if (const Foothold& next = after.feet[side]; foot.phase == next.phase) {
            foot.place = glm::mix(foot.place, next.place, fraction);
            foot.heading = mixedDegrees(foot.heading, next.heading, fraction);
        }
    }
}

void interpolateUnit(Units& units, const Units& after, UnitNumber unit, float fraction) {
    for (const auto column : {&Units::y, &Units::altitude, &Units::pitch, &Units::distance}) {
        (units.*column)[unit] = glm::mix((units.*column)[unit], (after.*column)[unit], fraction);
    }
    units.position[unit] = glm::mix(units.position[unit], after.position[unit], fraction);
    units.heading[unit] = mixedDegrees(units.heading[unit], after.heading[unit], fraction);
    if (after.untilShot[unit] < units.untilShot[unit] && std::isfinite(units.untilShot[unit])) {
        units.untilShot[unit] = glm::mix(units.untilShot[unit], after.untilShot[unit], fraction);
    }
    interpolateClips(units.animation[unit], after.animation[unit], fraction);
    if (!units.weapon.empty()) {
        float& turret = units.weapon[unit].turret;
        turret = mixedDegrees(turret, after.weapon[unit].turret, fraction);
    }
    if (!units.posture.empty()) {
        interpolatePosture(units.posture[unit], after.posture[unit], fraction);
    }
}

/// Takes each shot of the later frame back along its path. One that is new goes back to its muzzle.
std::vector<Shot> interpolatedShots(const Frame& before, const Frame& after, float fraction) {
    std::multimap<UnitNumber, const Shot*> earlier;
    for (const Shot& shot : before.shots) {
        if (!shot.hasEnded) {
            earlier.emplace(shot.shooter, &shot);
        }
    }
    std::vector<Shot> shots = after.shots;
    for (Shot& shot : shots) {
        float start = 0;
        for (auto [each, end] = earlier.equal_range(shot.shooter); each != end; ++each) {
            const Shot& other = *each->second;
            if (other.direction == shot.direction && other.flown <= shot.flown) {
                start = std::max(start, other.flown);
            }
        }
        const float back = (shot.flown - start) * (1 - fraction);
        shot.position = shot.after(-back);
        shot.climb += shot.bend * back;
        shot.flown -= back;
        shot.hasEnded = false;
    }
    return shots;
}

} // namespace

Frame interpolatedFrame(const Frame& before, const Frame& after, float fraction) {
    Frame frame = before;
    frame.fraction = fraction;
    for (UnitNumber unit = 0; unit < std::ssize(frame.units.position); ++unit) {
        if (glm::distance(before.units.feet(unit), after.units.feet(unit)) < longestStepMetres) {
            interpolateUnit(frame.units, after.units, unit, fraction);
        }
    }
    frame.shots = interpolatedShots(before, after, fraction);
    return frame;
}

Result<const Frame*> FrameInterpolator::at(double time) {
    const auto number = static_cast<int>(time);
    const auto fraction = static_cast<float>(time - number);
    if (!m_before || m_before->number != number) {
        Result<const Frame*> whole = m_source(number);
        if (!whole || fraction == 0) {
            return whole;
        }
        m_before = **whole;
    }
    return m_source(number + 1).map([&](const Frame* after) -> const Frame* {
        m_between = interpolatedFrame(*m_before, *after, fraction);
        return &m_between;
    });
}

} // namespace sandtable
