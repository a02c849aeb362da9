#include "model/prepare/trigger_checks.h"

#include "model/core/text.h"
#include "model/placement/order.h"
#include "model/placement/placement.h"

namespace sandtable {
namespace {

/// Works out which commands can ever start, by following triggers to the commands that they need.
class TriggerCheck {
public:
    explicit TriggerCheck(const Battle& battle) : m_battle(battle) {
        for (bool hasGrown = true; hasGrown;) {
            hasGrown = false;
            forEachTrigger([&](const Command& command) {
                if (!canStart(command) && obstacleTo(*command.trigger).isEmpty() &&
                    !waitsForOrder(*command.trigger)) {
                    hasGrown = m_canFire.insert(&command).second;
                }
            });
        }
    }

    [[nodiscard]] Diagnostics problems() const {
        Diagnostics all;
        forEachTrigger([&](const Command& command) {
            if (!canStart(command)) {
                const QString obstacle = obstacleTo(*command.trigger);
                all.push_back(warningAt(
                    command.order, "when",
                    obstacle.isEmpty()
                        ? Text::tr(
                              "the order never starts: it waits on itself, or on another order "
                              "that never starts; change a trigger")
                        : Text::tr("the order never starts, since %1").arg(obstacle)));
            }
        });
        return all;
    }

private:
    template <class Visit> void forEachTrigger(Visit visit) const {
        for (const std::vector<Command>& commands : m_battle.timeline.commands) {
            for (const Command& command : commands) {
                if (command.trigger) {
                    visit(command);
                }
            }
        }
    }

    [[nodiscard]] bool canStart(const Command& command) const {
        return !command.trigger || m_canFire.contains(&command);
    }

    /// The army's commands that could bring about the condition. None means that it needs none.
    [[nodiscard]] std::optional<std::vector<const Command*>>
    causesOf(const Trigger& trigger) const {
        const std::vector<Command>& commands = m_battle.timeline.commands[trigger.army];
        const bool holdsAtFirst = std::ranges::any_of(commands, [](const Command& command) {
            return command.frame == 1 && !command.trigger && command.kind == OrderKind::Hold;
        });
        const bool needsRout = trigger.condition == Condition::Breaks &&
                               !m_battle.statsOfArmy(trigger.army).morale.isSet();
        const bool needsMove = trigger.condition == Condition::Enters && holdsAtFirst &&
                               !startsIn(trigger, trigger.area);
        if (!needsRout && !needsMove) {
            return std::nullopt;
        }
        std::vector<const Command*> causes;
        for (const Command& command : commands) {
            if (needsRout ? command.kind == OrderKind::Rout : command.kind != OrderKind::Hold) {
                causes.push_back(&command);
            }
        }
        return causes;
    }

    [[nodiscard]] bool waitsForOrder(const Trigger& trigger) const {
        const auto causes = causesOf(trigger);
        return causes && std::ranges::none_of(
                             *causes, [this](const Command* cause) { return canStart(*cause); });
    }

    [[nodiscard]] bool startsIn(const Trigger& trigger, const Circle& area) const {
        return std::ranges::any_of(m_battle.armies[trigger.army].units(), [&](UnitNumber unit) {
            return area.contains(m_battle.constants.start[unit].position);
        });
    }

    /// Why the condition can never hold, with the remedy; empty if there is no such reason.
    [[nodiscard]] QString obstacleTo(const Trigger& trigger) const {
        if (trigger.condition == Condition::Falls) {
            const bool canBreak = std::ranges::any_of(m_battle.batches, [](const UnitBatch& batch) {
                return *batch.stats.structureDamage > 0;
            });
            return canBreak ? QString()
                            : Text::tr("no unit can break a building; give one damage to parts");
        }
        if (m_battle.armies[trigger.army].count == 0) {
            return Text::tr("the army that it watches has no units; choose another");
        }
        if (const auto causes = causesOf(trigger); causes && causes->empty()) {
            return trigger.condition == Condition::Breaks
                       ? Text::tr("the army that it watches never breaks; give that army morale")
                       : Text::tr("the army that it watches only holds; give that army an order to "
                                  "move");
        }
        const Circle& area = trigger.area;
        return trigger.condition != Condition::Enters ||
                       area.contains(m_battle.ground.clamp(area.centre))
                   ? QString()
                   : Text::tr("its area is off the terrain; move the area");
    }

    const Battle& m_battle;
    std::set<const Command*> m_canFire;
};

void checkSubject(const Order& order, Diagnostics& problems) {
    if (order.condition() == Condition::Enters && order.whenArea->name.isEmpty()) {
        problems.push_back(
            warningAt(order.id, "whenArea",
                      Text::tr("the order never starts, since it has no area; choose one")));
    } else if (order.condition() == Condition::Falls && order.whenBuilding->name.isEmpty()) {
        problems.push_back(
            warningAt(order.id, "whenBuilding",
                      Text::tr("the order never starts, since it has no building; choose one")));
    }
}

} // namespace

Diagnostics triggersThatCannotFire(const Battle& battle) {
    Diagnostics problems = TriggerCheck(battle).problems();
    for (const Placement* army : battle.project->all<Placement>()) {
        for (const Order* order : army->all<Order>()) {
            checkSubject(*order, problems);
        }
    }
    return problems;
}

} // namespace sandtable
