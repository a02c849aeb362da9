#include "model/simulation/first_frame.h"

#include "model/simulation/animation/chain_playback.h"
#include "model/simulation/animation/clip_playback.h"
#include "model/simulation/animation/curve_playback.h"
#include "model/simulation/command/keyframes.h"

namespace sandtable {
namespace {

void placeAtStart(const Battle& battle, UnitNumber unit, Units& units) {
    const UnitBatch& batch = battle.batchOf(unit);
    const Spot& spot = battle.constants.start[unit];
    const KeyedProperties& keyed = battle.keyedPropertiesOf(unit, 0);
    const FiringPosition* firingPosition = battle.firingPositionOf(unit);
    const float shareOfReload = 1 - battle.rngOf(unit, RandomStream::FirstShot).uniform();
    units.position[unit] = spot.position;
    units.state[unit] = batch.isProduced ? UnitState::Unmade : UnitState::Idle;
    units.altitude[unit] = batch.isProduced ? 0 : keyed.altitude;
    units.y[unit] = firingPosition ? firingPosition->y
                                   : battle.ground.heightAt(spot.position) + units.altitude[unit];
    units.heading[unit] = keyed.heading.value_or(spot.heading);
    units.health[unit] = toFloat(batch.stats.health);
    units.untilShot[unit] = shareOfReload * battle.constants.reload[unit];
    units.animation[unit] = firstAnimation(battle, unit);
}

} // namespace

Frame firstFrame(const Battle& battle) {
    Frame frame;
    frame.formations.resize(battle.armies.size());
    frame.parts = battle.buildings.initialParts();
    frame.units.reset(battle.unitCount());
    frame.units.weapon.resize(battle.needsWeaponState() ? battle.unitCount() : 0);
    for (UnitNumber unit = 0; unit < battle.unitCount(); ++unit) {
        placeAtStart(battle, unit, frame.units);
    }
    Navigation navigation;
    navigation.update(battle, frame);
    applyKeyframes(battle, navigation, frame);
    for (const UnitBatch& batch : battle.batches) {
        for (const UnitNumber unit : batch.appearance.chains ? batch.units() : UnitRange()) {
            startChains(battle, unit, frame);
        }
        if (batch.appearance.curves) {
            startCurves(battle, batch, frame);
        }
    }
    return frame;
}

} // namespace sandtable
