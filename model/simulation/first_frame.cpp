#include "model/simulation/first_frame.h"

#include "model/simulation/animation/clip_playback.h"
#include "model/simulation/command/keyframes.h"
#include "model/simulation/cosmetics/pose_state.h"
#include "model/simulation/formation/front_line.h"
#include "model/simulation/perception/census.h"

namespace sandtable {
namespace {

void placeAtStart(const Battle& battle, UnitNumber unit, Units& units) {
    const UnitBatch& batch = battle.batchOf(unit);
    const Spot& spot = battle.constants.start[unit];
    const KeyedProperties keyed = battle.keyedPropertiesOf(unit, 0);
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
    units.animation[unit] = restingAnimation(
        battle, unit, keyed.state == UnitState::Dead ? UnitState::Dead : UnitState::Idle);
}

void addColumnsForTactics(const Battle& battle, Frame& frame) {
    Units& units = frame.units;
    units.motion.resize(battle.unitCount());
    units.conduct.resize(battle.unitCount());
    units.rankPlace.resize(battle.uses(Tactics::Ranks) ? battle.unitCount() : 0);
    units.post.resize(battle.uses(Tactics::Skirmish) ? battle.unitCount() : 0);
    for (const Army& army : battle.armies) {
        frame.armies.push_back({.morale = {},
                                .ranks = {.front = army.layout.front,
                                          .heading = wrapDegrees(army.heading),
                                          .shape = army.layout.shape,
                                          .files = army.layout.files,
                                          .orderedFiles = army.layout.files,
                                          .wantedHeading = army.heading},
                                .volleyOn = {}});
    }
}

/// Stands the men of an army in ranks on their slots, so that it starts as loose as it goes on.
void formUp(const Battle& battle, ArmyNumber army, std::span<const ArmyCensus> census,
            std::span<RankSlot> rankSlots, Frame& frame) {
    const ArmyContext context{battle, frame, census, army};
    RanksState& ranks = frame.armies[army].ranks;
    RankTable table(context, ranks.files);
    table.reform(ranks.axes(), ranks.shape, ranks.files, context.army().layout.spacing);
    Units& units = frame.units;
    FrontLine(context, ranks, table).layOutSlots(rankSlots, units.rankPlace);
    ranks.phase = RanksPhase::Standing;
    for (const UnitNumber unit : context.army().units()) {
        const glm::vec2 slot = rankSlots[unit].position;
        if (units.rankPlace[unit].file != RankPlace::noFile && battle.ground.clamp(slot) == slot &&
            battle.batchOf(unit).flowFields->navGrid.isClear(units.position[unit], slot)) {
            units.position[unit] = slot;
            units.y[unit] = battle.ground.heightAt(slot) + units.altitude[unit];
            units.heading[unit] = wrapDegrees(rankSlots[unit].facing);
        }
    }
}

void formUpRanks(const Battle& battle, Frame& frame) {
    std::vector<ArmyCensus> census(battle.armies.size());
    std::vector<RankSlot> rankSlots(battle.unitCount());
    for (ArmyNumber army = 0; army < std::ssize(battle.armies); ++army) {
        if (battle.armies[army].layout.startsFormed) {
            census[army] = takeCensus(battle, frame, army);
            formUp(battle, army, census, rankSlots, frame);
        }
    }
}

} // namespace

Frame firstFrame(const Battle& battle) {
    Frame frame;
    frame.formations.resize(battle.armies.size());
    frame.parts = battle.buildings.initialParts();
    frame.units.reset(battle.unitCount());
    frame.units.weapon.resize(battle.needsWeaponState() ? battle.unitCount() : 0);
    if (battle.usesTactics) {
        addColumnsForTactics(battle, frame);
    }
    for (UnitNumber unit = 0; unit < battle.unitCount(); ++unit) {
        placeAtStart(battle, unit, frame.units);
    }
    if (battle.uses(Tactics::Ranks)) {
        formUpRanks(battle, frame);
    }
    Navigation navigation;
    navigation.update(battle, frame);
    applyKeyframes(battle, navigation, frame);
    startPoses(battle, frame);
    return frame;
}

} // namespace sandtable
