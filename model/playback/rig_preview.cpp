#include "model/playback/rig_preview.h"

#include "model/geometry/heading.h"
#include "model/simulation/animation/chain_playback.h"
#include "model/simulation/animation/curve_playback.h"
#include "model/simulation/first_frame.h"

namespace sandtable {
namespace {

void actOut(UnitState state, const Battle& battle, Frame& frame) {
    constexpr float sweepDegrees = 40;
    constexpr float sweepSeconds = 4;
    Units& units = frame.units;
    const auto secondsSince = [&](int number) {
        return static_cast<float>(frame.number - number) * battle.stepSeconds;
    };
    units.state.front() = state;
    if (state == UnitState::Run) {
        units.speed.front() = toFloat(battle.batches.front().stats.speed);
        units.distance.front() += units.speed.front() * battle.stepSeconds;
    } else if (state == UnitState::Attack) {
        if (!units.weapon.empty()) {
            units.weapon.front().turret =
                sweepDegrees * directionOf(360 * secondsSince(0) / sweepSeconds).x;
        }
        RigState& rig = units.rig.front();
        if (!rig.firedOn || secondsSince(*rig.firedOn) >= battle.constants.reload.front()) {
            rig.firedOn = frame.number;
            rig.fireLatch = battle.batches.front().appearance.waitsForChain() ? FireLatch::Pulled
                                                                              : rig.fireLatch;
        }
    } else if (state == UnitState::Dead) {
        units.health.front() = 0;
    }
}

} // namespace

Frame frameOfRigsIn(UnitState state, const Battle& battle, int number) {
    const Appearance& appearance = battle.batches.front().appearance;
    Frame frame = firstFrame(battle);
    while (frame.number < number) {
        const Frame previous = frame;
        ++frame.number;
        actOut(state, battle, frame);
        if (appearance.chains) {
            playChains(battle, {0, 1}, previous, frame);
        }
        if (appearance.curves) {
            playCurves(battle, {0, 1}, frame);
        }
    }
    return frame;
}

} // namespace sandtable
