#include "model/simulation/cosmetics/cosmetic_state.h"

#include "model/simulation/animation/clip_playback.h"
#include "model/simulation/animation/curve_playback.h"
#include "model/simulation/cosmetics/cue_logging.h"
#include "model/simulation/cosmetics/impact_logging.h"
#include "model/simulation/posture/posture.h"
#include "model/simulation/shared/step_threads.h"
#include "model/simulation/shared/unit_blocks.h"

namespace sandtable {
namespace {

void restartPoses(const Battle& battle, Frame& frame) {
    Units& units = frame.units;
    units.posture.assign(battle.needsPostures() ? battle.unitCount() : 0, {});
    units.curves.cosmetic.clear();
    for (const UnitBatch& batch : battle.batches) {
        for (const UnitNumber unit :
             batch.appearance.isPoseSimulated() ? UnitRange() : batch.units()) {
            units.animation[unit] = restingAnimation(battle, unit, units.state[unit]);
        }
        if (batch.appearance.curves) {
            startCurves(battle, batch, CurveColumn::Cosmetic, frame);
        }
    }
}

/// The units must belong to one batch. The curves that move a muzzle are played here too, since
/// they share their inputs with the others and no system reads them before the next step.
void advancePoses(const Battle& battle, UnitRange units, const Frame& previous, Frame& next) {
    const Appearance& appearance = battle.batchOf(units.first).appearance;
    if (!appearance.isPoseSimulated()) {
        animate(battle, units, previous, next);
        updatePostures(battle, units, previous, next);
    }
    if (appearance.curves) {
        playCurves(battle, units, next);
    }
}

void copyPoses(const Battle& battle, const Units& from, Units& to) {
    to.posture = from.posture;
    to.curves.cosmetic = from.curves.cosmetic;
    for (const UnitBatch& batch : battle.batches) {
        if (!batch.appearance.isPoseSimulated()) {
            std::copy_n(from.animation.begin() + batch.firstUnit, batch.count,
                        to.animation.begin() + batch.firstUnit);
        }
    }
}

} // namespace

void restartCosmetics(const Battle& battle, Cosmetics which, Frame& frame) {
    if (which.testFlag(Cosmetic::Poses)) {
        restartPoses(battle, frame);
    }
    if (which.testFlag(Cosmetic::Impacts)) {
        frame.impacts.clear();
        frame.spentShots.clear();
    }
    if (which.testFlag(Cosmetic::Cues)) {
        frame.cues.clear();
    }
}

void advanceCosmetics(const Battle& battle, Cosmetics which, const Frame& previous, Frame& next,
                      StepThreads& threads) {
    if (which.testFlag(Cosmetic::Poses)) {
        threads.parallelChunks(battle.unitCount(), [&](UnitNumber first, UnitNumber end) {
            forEachBatchIn(battle, {first, end},
                           [&](UnitRange units) { advancePoses(battle, units, previous, next); });
        });
    }
    if (which.testFlag(Cosmetic::Impacts)) {
        logImpacts(battle, next);
    }
    if (which.testFlag(Cosmetic::Cues)) {
        logCues(battle, previous, next);
    }
}

void copyCosmetics(const Battle& battle, Cosmetics which, const Frame& from, Frame& to) {
    if (which.testFlag(Cosmetic::Poses)) {
        copyPoses(battle, from.units, to.units);
    }
    if (which.testFlag(Cosmetic::Impacts)) {
        to.impacts = from.impacts;
        to.spentShots = from.spentShots;
    }
    if (which.testFlag(Cosmetic::Cues)) {
        to.cues = from.cues;
    }
}

} // namespace sandtable
