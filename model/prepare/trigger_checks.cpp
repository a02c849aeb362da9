#include "model/prepare/trigger_checks.h"

#include "model/core/text.h"
#include "model/placement/order.h"
#include "model/placement/placement.h"

namespace sandtable {
namespace {

SideNumber sideOf(const Battle& battle, ArmyNumber army) {
    return battle.batches[battle.armies[army].mainBatch].unkeyed.side;
}

bool holdsAtFirst(const Battle& battle, ArmyNumber army) {
    return std::ranges::any_of(battle.timeline.commands[army], [](const Command& command) {
        return command.frame == 1 && !command.trigger && command.kind == OrderKind::Hold;
    });
}

/// Whether every army starts by holding, out of reach of its enemies, and no key can change that.
bool isStandoff(const Battle& battle) {
    constexpr float metresToSpare = 10;
    float reach = 0;
    std::map<SideNumber, Bounds> plans;
    for (const UnitBatch& batch : battle.batches) {
        if (batch.count > 0 && !holdsAtFirst(battle, batch.army)) {
            return false;
        }
        reach = std::max(reach, batch.unkeyed.range + metresToSpare);
        for (const UnitNumber unit : batch.units()) {
            plans[batch.unkeyed.side].add({battle.constants.start[unit].position, 0});
        }
    }
    for (const auto& [side, plan] : plans) {
        for (const auto& [otherSide, other] : plans) {
            const glm::vec3 gaps = glm::max(plan.low - other.high, other.low - plan.high);
            if (side != otherSide && std::max(gaps.x, gaps.y) < reach) {
                return false;
            }
        }
    }
    return battle.timeline.keyedFrames.empty();
}

/// Works out which commands can ever start, by following triggers to the commands that they need.
class TriggerCheck {
public:
    explicit TriggerCheck(const Battle& battle)
        : m_battle(battle), m_isStandoff(isStandoff(battle)) {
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
    using Causes = std::vector<const Command*>;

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

    /// The commands of the armies for which `ofArmy(number)` that satisfy `isCause`.
    template <class OfArmy, class IsCause>
    [[nodiscard]] Causes commandsWhere(OfArmy ofArmy, IsCause isCause) const {
        Causes causes;
        for (ArmyNumber army = 0; army < std::ssize(m_battle.armies); ++army) {
            for (const Command& command : m_battle.timeline.commands[army]) {
                if (ofArmy(army) && isCause(command)) {
                    causes.push_back(&command);
                }
            }
        }
        return causes;
    }

    /// The commands that could bring about the condition. None means that it needs none.
    [[nodiscard]] std::optional<Causes> causesOf(const Trigger& trigger) const {
        const auto isWatched = [&](ArmyNumber army) { return army == trigger.army; };
        const auto isAny = [](ArmyNumber /*army*/) { return true; };
        const auto moves = [](const Command& command) { return command.kind != OrderKind::Hold; };
        const auto hasPath = [](const Command& command) { return !command.path.empty(); };
        if (trigger.condition == Condition::Arrives) {
            return commandsWhere(isWatched, hasPath);
        }
        if (trigger.condition == Condition::Formed) {
            return commandsWhere(
                [&](ArmyNumber army) {
                    return sideOf(m_battle, army) == sideOf(m_battle, trigger.army);
                },
                [&](const Command& command) {
                    return command.kind == OrderKind::Follow && hasPath(command);
                });
        }
        if (trigger.condition == Condition::Enters) {
            return holdsAtFirst(m_battle, trigger.army) && !startsIn(trigger, trigger.area)
                       ? std::optional(commandsWhere(isWatched, moves))
                       : std::nullopt;
        }
        if (trigger.condition == Condition::Breaks &&
            !m_battle.statsOfArmy(trigger.army).morale.isSet()) {
            return commandsWhere(
                isWatched, [](const Command& command) { return command.kind == OrderKind::Rout; });
        }
        const bool needsFight = trigger.condition == Condition::Contact ||
                                trigger.condition == Condition::Breaks || trigger.losses > 0;
        return needsFight && m_isStandoff ? std::optional(commandsWhere(isAny, moves))
                                          : std::nullopt;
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

    [[nodiscard]] QString missingCauseOf(const Trigger& trigger) const {
        switch (trigger.condition) {
        case Condition::Enters:
            return Text::tr("the army that it watches only holds; give that army an order to move");
        case Condition::Arrives:
            return Text::tr("the army that it watches has no waypoint to arrive at; give it one");
        case Condition::Formed:
            return Text::tr("no army of its team has a front to form on; give one Form Line");
        default:
            return trigger.condition == Condition::Breaks &&
                           !m_battle.statsOfArmy(trigger.army).morale.isSet()
                       ? Text::tr("the army that it watches never breaks; give that army morale")
                       : Text::tr("every army only holds; give one an order to move");
        }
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
            return missingCauseOf(trigger);
        }
        const Circle& area = trigger.area;
        return trigger.condition != Condition::Enters ||
                       area.contains(m_battle.ground.clamp(area.centre))
                   ? QString()
                   : Text::tr("its area is off the terrain; move the area");
    }

    const Battle& m_battle;
    bool m_isStandoff;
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
