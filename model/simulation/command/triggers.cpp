#include "model/simulation/command/triggers.h"

#include "model/simulation/formation/formation.h"

namespace sandtable {
namespace {

bool hasEntered(const ArmyContext& context, const Trigger& trigger) {
    const Units& units = context.previous.units;
    const Extent spot{{trigger.area.centre, {0, 1}}};
    return context.census[trigger.army].extent.distanceTo(spot) <= trigger.area.radius + 1 &&
           std::ranges::any_of(context.battle.armies[trigger.army].units(), [&](UnitNumber unit) {
               return units.isAlive(unit) && trigger.area.contains(units.position[unit]);
           });
}

bool hasFallen(const ArmyContext& context, PartRange parts) {
    int breakable = 0;
    int fallen = 0;
    for (PartNumber part = parts.first; part < parts.pastLast; ++part) {
        if (context.battle.buildings.canBreak(part)) {
            ++breakable;
            fallen += int{!context.previous.intactParts().has(part)};
        }
    }
    return fallen > 0 && 2 * fallen >= breakable;
}

bool hasArrived(const ArmyContext& context, ArmyNumber army) {
    const FormationState& formation = context.previous.formations[army];
    const Command* command = commandOf(context.battle, formation, army);
    return command && !command->path.empty() && formation.isDone;
}

/// Whether some army of the side has come to the end of a path, and no other is still following
/// one.
bool isFormedUp(const ArmyContext& context, SideNumber side) {
    bool hasAnyArrived = false;
    for (ArmyNumber army = 0; army < std::ssize(context.census); ++army) {
        const ArmyCensus& census = context.census[army];
        const Command* command = commandOf(context.battle, context.previous.formations[army], army);
        if (census.side != side || census.alive == 0 || census.isFleeing || !command ||
            command->kind != OrderKind::Follow) {
            continue;
        }
        if (!hasArrived(context, army)) {
            return false;
        }
        hasAnyArrived = true;
    }
    return hasAnyArrived;
}

} // namespace

bool isMet(const ArmyContext& context, const Trigger& trigger) {
    const ArmyCensus& watched = context.census[trigger.army];
    switch (trigger.condition) {
    case Condition::Time: return true;
    case Condition::Contact: return watched.attacking > 0;
    case Condition::Losses:
        return std::int64_t{watched.dead} * context.battle.armies[trigger.army].count /
                   std::max(1, watched.alive + watched.dead) >=
               trigger.losses;
    case Condition::Breaks: return context.previous.formations[trigger.army].brokeOn.has_value();
    case Condition::Enters: return hasEntered(context, trigger);
    case Condition::Arrives: return hasArrived(context, trigger.army);
    case Condition::Formed: return isFormedUp(context, watched.side);
    case Condition::Falls: return hasFallen(context, trigger.parts);
    }
    return false;
}

} // namespace sandtable
