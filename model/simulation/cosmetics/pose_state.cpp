#include "model/simulation/cosmetics/pose_state.h"

#include "model/battle/pose_difference.h"
#include "model/simulation/animation/chain_carrying.h"
#include "model/simulation/animation/chain_playback.h"
#include "model/simulation/animation/clip_playback.h"
#include "model/simulation/animation/curve_playback.h"
#include "model/simulation/posture/posture.h"
#include "model/simulation/shared/unit_blocks.h"

namespace sandtable {
namespace {

/// Lets the rigs know of the frame's shots and blows, and of the shots that wait for a chain.
void noteAttacks(Frame& frame) {
    using enum FireLatch;
    std::vector<RigState>& rigs = frame.units.rig;
    if (rigs.empty()) {
        return;
    }
    for (const UnitNumber unit : frame.attackers) {
        rigs[unit].firedOn = frame.number;
        rigs[unit].fireLatch = rigs[unit].fireLatch == Open ? Spent : rigs[unit].fireLatch;
    }
    for (const UnitNumber unit : frame.waitingShooters) {
        rigs[unit].fireLatch = rigs[unit].fireLatch == Released ? Pulled : rigs[unit].fireLatch;
    }
}

/// The units must belong to one batch.
void advanceBatch(const Battle& battle, UnitRange units, const Frame& previous, Frame& next) {
    const Appearance& appearance = battle.batchOf(units.first).appearance;
    if (appearance.playsActions()) {
        animate(battle, units, previous, next);
    }
    updatePostures(battle, units, previous, next);
    if (appearance.chains) {
        playChains(battle, units, previous, next);
    }
    if (appearance.curves) {
        playCurves(battle, units, next);
    }
}

void restartChangedClips(const UnitBatch& before, const Battle& battle, const UnitBatch& batch,
                         Units& units) {
    const bool keepsLiving = areActionsTimedAlike(before, batch);
    for (const UnitNumber unit : areClipsPlayedAlike(before, batch) ? UnitRange() : batch.units()) {
        if (!keepsLiving || units.state[unit] == UnitState::Dead) {
            units.animation[unit] = restingAnimation(battle, unit, units.state[unit]);
        }
    }
}

} // namespace

void startPoses(const Battle& battle, Frame& frame) {
    Units& units = frame.units;
    units.posture.assign(battle.needsPostures() ? battle.unitCount() : 0, {});
    units.rig.resize(battle.needsRigState() ? battle.unitCount() : 0);
    units.chains.clear();
    units.curves.clear();
    for (const UnitBatch& batch : battle.batches) {
        for (const UnitNumber unit : batch.appearance.chains ? batch.units() : UnitRange()) {
            startChains(battle, unit, frame);
        }
        if (batch.appearance.curves) {
            startCurves(battle, batch, frame);
        }
    }
}

void advancePoses(const Battle& battle, const Frame& previous, Frame& next, StepThreads& threads) {
    noteAttacks(next);
    threads.parallelChunks(battle.unitCount(), [&](UnitNumber first, UnitNumber end) {
        forEachBatchIn(battle, {first, end},
                       [&](UnitRange units) { advanceBatch(battle, units, previous, next); });
    });
}

void carryPoses(const Battle& before, const Battle& battle, Frame& frame) {
    Units& units = frame.units;
    Units from;
    copyPoses(units, from);
    for (std::size_t index = 0; index < battle.batches.size(); ++index) {
        restartChangedClips(before.batches[index], battle, battle.batches[index], units);
    }
    startPoses(battle, frame);
    for (std::size_t index = 0; index < battle.batches.size(); ++index) {
        const UnitBatch& old = before.batches[index];
        const UnitBatch& batch = battle.batches[index];
        if (old.appearance.chains && batch.appearance.chains) {
            carryChains(old, from, batch, units);
        }
        if (old.appearance.curves && batch.appearance.curves) {
            carryCurves(old, from, batch, units);
        }
        if (!from.posture.empty() && !units.posture.empty() && areClipsPlayedAlike(old, batch) &&
            arePosturesAlike(old, batch)) {
            std::copy_n(from.posture.begin() + batch.firstUnit, batch.count,
                        units.posture.begin() + batch.firstUnit);
        }
    }
}

void copyPoses(const Units& from, Units& to) {
    to.animation = from.animation;
    to.posture = from.posture;
    to.rig = from.rig;
    to.chains = from.chains;
    to.curves = from.curves;
}

} // namespace sandtable
