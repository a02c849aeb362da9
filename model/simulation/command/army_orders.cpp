#include "model/simulation/command/army_orders.h"

#include "model/simulation/command/orders/order_behaviour.h"
#include "model/simulation/command/triggers.h"
#include "model/simulation/formation/formation.h"
#include "model/simulation/missiles/volleys.h"
#include "model/simulation/morale/morale.h"

#include <algorithm>

namespace sandtable {
namespace {

/// How many of its own army's dead the command waits for; 0 if it waits for anything else.
int ownLossesOf(const Command& command, ArmyNumber army) {
    return command.trigger && command.trigger->army == army ? command.trigger->losses : 0;
}

/// An order is due on its frame, or a delay after its trigger has fired. One that waits for the
/// army's own losses is passed over once an order has started for as many or more.
bool isDue(const ArmyContext& context, int index, const FormationState& formation,
           std::vector<FiredTrigger>& fired) {
    const Command& command = context.battle.timeline.commands[context.number][index];
    if (!command.trigger) {
        return command.frame == context.step();
    }
    const int losses = ownLossesOf(command, context.number);
    std::optional<int> firedOn = context.previous.firedOn(context.number, index);
    if (!firedOn && (losses == 0 || losses > formation.handledLosses) &&
        isMet(context, *command.trigger)) {
        firedOn = fired.emplace_back(FiredTrigger{context.number, index, context.step()}).frame;
    }
    return firedOn && *firedOn + command.trigger->delay == context.step();
}

} // namespace

void startDueOrders(const ArmyContext& context, FormationState& formation,
                    std::vector<FiredTrigger>& fired) {
    const Battle& battle = context.battle;
    const std::vector<Command>& commands = battle.timeline.commands[context.number];
    const int step = context.step();
    for (int index = 0; index < std::ssize(commands) && commands[index].frame <= step; ++index) {
        if (!isDue(context, index, formation, fired)) {
            continue;
        }
        const bool routs = commands[index].kind == OrderKind::Rout;
        formation = {.command = index,
                     .since = step,
                     .handledLosses = std::max(formation.handledLosses,
                                               ownLossesOf(commands[index], context.number)),
                     .legSince = step,
                     .routHeading = routHeadingOf(battle, context.previous, context.number),
                     .middle = centroidOf(battle, context.previous, context.number),
                     .wheel = formation.wheel,
                     .hasMetEnemy = formation.hasMetEnemy,
                     .brokeOn = routs ? formation.brokeOn.value_or(step) : formation.brokeOn};
    }
}

void commandArmy(const ArmyContext& context, const Navigation& navigation, Frame& next,
                 std::span<RankSlot> rankSlots) {
    const Battle& battle = context.battle;
    FormationState& formation = next.formations[context.number];
    const Command* command = commandOf(battle, formation, context.number);
    bool isBroken = false;
    if (battle.usesTactics) {
        ArmyState& state = next.armies[context.number];
        if (context.stats().morale.isSet()) {
            updateMorale(context, state.morale);
        }
        isBroken = state.morale.status == MoraleStatus::Broken;
        updateVolley(context, state.volleyOn);
    }
    if (isBroken && !formation.brokeOn) {
        formation.brokeOn = context.step();
    }
    if (battle.isInRanks(context.number)) {
        moveRanks(context, navigation, isBroken ? std::nullopt : behaviourOf(command).ranksPlan(),
                  {formation, next.armies[context.number].ranks, rankSlots, next.units.rankPlace});
    } else if (command && !formation.isDone && !isBroken) {
        behaviourOf(command).moveFormation(
            FormationMover(battle, navigation, context.previous, context.number, formation),
            *command);
    }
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
