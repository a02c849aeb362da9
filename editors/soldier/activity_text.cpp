#include "editors/soldier/activity_text.h"

#include "model/core/text.h"
#include "model/simulation/formation/formation.h"

namespace sandtable::editors {
namespace {

/// Why an army in ranks stands or marches.
QString ranksText(const Battle& battle, const RanksState& ranks) {
    const QString enemy =
        ranks.enemy ? battle.batches[battle.armies[*ranks.enemy].mainBatch].name : QString();
    switch (ranks.phase) {
    case RanksPhase::Waiting:
        return ranks.claim ? Text::tr("Waiting, since friends have the gap ahead")
                           : Text::tr("Waiting behind friends who are in the way");
    case RanksPhase::Engaged: return Text::tr("Standing ready to take a fallen man's place");
    case RanksPhase::Marching:
    case RanksPhase::Charging:
        return ranks.claim   ? Text::tr("Marching on a narrow front, to pass a gap")
               : ranks.enemy ? Text::tr("Marching against %1").arg(enemy)
                             : Text::tr("Marching as ordered");
    default: return Text::tr("Keeping his place in the ranks");
    }
}

QString fightText(const Battle& battle, const Frame& frame, UnitNumber unit) {
    const Conduct& conduct = frame.units.conduct[unit];
    if (conduct.struckOn &&
        battle.secondsIn(frame.number - *conduct.struckOn) < Conduct::secondsOfStagger) {
        return conduct.hasBlocked ? Text::tr("Blocking a blow") : Text::tr("Reeling from a blow");
    }
    return frame.units.state[unit] == UnitState::Attack ? Text::tr("Fighting hand to hand")
                                                        : Text::tr("Closing with an opponent");
}

} // namespace

QString activityText(const Battle& battle, const Frame& frame, UnitNumber unit) {
    const ArmyNumber number = battle.batchOf(unit).army;
    const Command* command = commandOf(battle, frame.formations[number], number);
    const Activity activity =
        battle.usesTactics ? frame.units.conduct[unit].activity : Activity::None;
    if (frame.units.isDown(unit, frame.number)) {
        return Text::tr("Thrown down by an impact");
    }
    if (command && command->holdsFire && !*battle.batchOf(unit).stats.melee &&
        frame.units.state[unit] == UnitState::Idle) {
        return Text::tr("Holding his fire, as ordered");
    }
    switch (activity) {
    case Activity::None: break;
    case Activity::InRanks:
    case Activity::Marching: return ranksText(battle, frame.armies[number].ranks);
    case Activity::ClosingUp: return Text::tr("Closing up to his place in the ranks");
    case Activity::Charging: return Text::tr("Charging at the enemy");
    case Activity::Fighting: return fightText(battle, frame, unit);
    case Activity::AwaitingVolley: return Text::tr("Loaded, and waiting for the volley");
    case Activity::Bounding: return Text::tr("Bounding forward while others fire");
    case Activity::SeekingCover: return Text::tr("Running for cover");
    case Activity::InCover: return Text::tr("Firing from cover");
    case Activity::Sheltering:
        return Text::tr("Waiting behind a wall, since the places to fire from are taken");
    case Activity::SpreadingOut: return Text::tr("Moving away from friends who stand too near");
    case Activity::ClearingLineOfFire: return Text::tr("Looking for a line of fire past a friend");
    case Activity::AwaitingBound: return Text::tr("Firing until his turn to bound forward");
    case Activity::DodgingVehicle: return Text::tr("Getting out of a vehicle's way");
    case Activity::Scattering: return Text::tr("Scattering from a blast");
    case Activity::Fleeing:
        return frame.armies[number].morale.status == MoraleStatus::Broken
                   ? Text::tr("Fleeing, since his army has broken")
                   : Text::tr("Fleeing, as ordered");
    case Activity::Resting: return Text::tr("Getting his breath after the flight");
    }
    return {};
}

} // namespace sandtable::editors
