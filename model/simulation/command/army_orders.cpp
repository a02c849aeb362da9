#include "model/simulation/command/army_orders.h"

#include "model/simulation/command/orders/order_behaviour.h"
#include "model/simulation/formation/formation.h"

#include <algorithm>

namespace sandtable {
namespace {

/// An order is due on its frame, or once the army has had the losses that it waits for.
void startDueOrders(const Battle& battle, const Frame& previous, ArmyNumber number,
                    FormationState& formation) {
    const Army& army = battle.armies[number];
    const std::vector<Command>& commands = battle.timeline.commands[number];
    const int step = previous.number + 1;
    const std::span states = std::span(previous.units.state).subspan(army.firstUnit, army.count);
    const auto lost = std::ranges::count(states, UnitState::Dead) * army.count /
                      (army.count - std::ranges::count(states, UnitState::Unmade));
    for (int index = 0; index < std::ssize(commands) && commands[index].frame <= step; ++index) {
        const Command& command = commands[index];
        if (command.losses == 0
                ? command.frame == step
                : command.losses > formation.handledLosses && command.losses <= lost) {
            formation = {.command = index,
                         .since = step,
                         .handledLosses = std::max(formation.handledLosses, command.losses),
                         .legSince = step,
                         .routHeading = routHeadingOf(battle, previous, number),
                         .middle = centroidOf(battle, previous, number),
                         .wheel = formation.wheel,
                         .hasMetEnemy = formation.hasMetEnemy};
        }
    }
}

} // namespace

FormationState updateFormation(const Battle& battle, const Navigation& navigation,
                               const Frame& previous, ArmyNumber army) {
    FormationState formation = previous.formations[army];
    if (battle.timeline.commands[army].empty()) {
        return formation;
    }
    startDueOrders(battle, previous, army, formation);
    if (const Command* command = commandOf(battle, formation, army); command && !formation.isDone) {
        behaviourOf(command).moveFormation(
            FormationMover(battle, navigation, previous, army, formation), *command);
    }
    return formation;
}

float routHeadingOf(const Battle& battle, const Frame& frame, ArmyNumber army) {
    const OrderBehaviour& order = behaviourOf(commandOf(battle, frame.formations[army], army));
    if (const std::optional<float> heading = order.headingOfWithdrawal(battle, frame, army)) {
        return *heading;
    }
    const glm::vec2 facing = meanFacingOf(battle, frame, army);
    // Units in a ring face every way at once, and their mean says nothing.
    return squaredLength(facing) > 0.01F ? headingOf(-facing) : battle.armies[army].heading + 180;
}

} // namespace sandtable
