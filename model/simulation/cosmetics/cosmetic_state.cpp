#include "model/simulation/cosmetics/cosmetic_state.h"

#include "model/simulation/cosmetics/cue_logging.h"
#include "model/simulation/cosmetics/impact_logging.h"
#include "model/simulation/cosmetics/pose_state.h"

namespace sandtable {

void fitCosmetics(const Battle& before, const Battle& battle, Cosmetics which, Frame& frame) {
    if (which.testFlag(Cosmetic::Poses) && &before != &battle) {
        carryPoses(before, battle, frame);
    }
    if (which.testFlag(Cosmetic::Impacts)) {
        frame.impacts.clear();
        frame.spentShots.clear();
    }
    if (which.testFlag(Cosmetic::Cues)) {
        carryCues(before, battle, frame);
    }
}

void advanceCosmetics(const Battle& battle, Cosmetics which, const Frame& previous, Frame& next,
                      StepThreads& threads) {
    if (which.testFlag(Cosmetic::Poses)) {
        advancePoses(battle, previous, next, threads);
    }
    if (which.testFlag(Cosmetic::Impacts)) {
        logImpacts(battle, next);
    }
    if (which.testFlag(Cosmetic::Cues)) {
        logCues(battle, previous, next);
    }
}

void copyCosmetics(Cosmetics which, const Frame& from, Frame& to) {
    if (which.testFlag(Cosmetic::Poses)) {
        copyPoses(from.units, to.units);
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
