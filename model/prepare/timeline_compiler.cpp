#include "model/prepare/timeline_compiler.h"

#include "model/animation/baked_skin.h"
#include "model/core/frame_time.h"
#include "model/core/record_tree.h"
#include "model/core/text.h"
#include "model/geometry/heading.h"
#include "model/navigation/flow_field.h"
#include "model/navigation/nav_grid.h"
#include "model/placement/army_key.h"
#include "model/placement/order.h"
#include "model/placement/placement.h"
#include "model/placement/trigger.h"
#include "model/prepare/action_clips.h"
#include "model/structures/building.h"
#include "model/structures/compiled_structure.h"

#include <map>

namespace sandtable {
namespace {

using Keys = std::vector<const ArmyKey*>;

template <class T, class Value>
void takeIfSet(const Setting<T>& setting, std::optional<Value>& member) {
    if (setting.isSet()) {
        member = static_cast<Value>(*setting);
    }
}

template <class T, class Member> void takeIfSet(const Setting<T>& setting, Member& member) {
    if (setting.isSet()) {
        member = static_cast<Member>(*setting);
    }
}

/// Adds one army's keys and orders to the battle's timeline.
class TimelineCompiler {
public:
    TimelineCompiler(Battle& battle, const Army& army)
        : m_battle(battle), m_timeline(battle.timeline), m_army(army),
          m_placement(*findRecord<Placement>(*battle.project, army.placement)),
          m_fps(*battle.project->fps) {}

    void addKeyframeLists() {
        std::map<std::optional<int>, Keys> keys;
        for (const ArmyKey* key : inOrderOfTime<ArmyKey>(m_placement)) {
            keys[key->soldierIndex()].push_back(key);
            if (key->soldierIndex() >= m_army.count) {
                m_battle.problems.push_back(
                    warningAt(key->id, "soldier",
                              Text::tr("the army has only %1 soldiers, so the key does nothing; "
                                       "use a lower number")
                                  .arg(m_army.count)));
            }
        }
        const Keys& common = keys[std::nullopt];
        std::vector<const Appearance*> appearances;
        for (const UnitBatch& batch : batches()) {
            appearances.push_back(&batch.appearance);
            const std::int32_t shared = addList(sharedKeyframes(batch, common));
            m_timeline.keyframeListOf.insert(m_timeline.keyframeListOf.end(), batch.count, shared);
            for (auto own = keys.lower_bound(batch.firstIndexInArmy);
                 own != keys.end() && own->first < batch.firstIndexInArmy + batch.count; ++own) {
                m_timeline.ownListOf.resize(m_battle.unitCount(), CompiledTimeline::noList);
                m_timeline.ownListOf[m_army.firstUnit + *own->first] =
                    addList(ownKeyframes(batch, own->second, m_timeline.keyframeLists[shared]));
            }
        }
        append(m_battle.problems, problemsOfKeyedClips(m_placement, appearances));
    }

    void addCommands() {
        std::vector<Command>& commands = m_timeline.commands.emplace_back();
        for (const Order* order : inOrderOfTime<Order>(m_placement)) {
            const std::optional<Trigger> trigger = triggerOf(*order);
            if (m_army.count > 0 && (trigger || !order->hasTrigger())) {
                commands.push_back(commandOf(*order));
                commands.back().trigger = trigger;
            }
        }
    }

private:
    [[nodiscard]] int frameOf(const Timed* record) const {
        return frameAtTime(*record->time, m_fps);
    }

    [[nodiscard]] std::span<const UnitBatch> batches() const {
        const auto army = &m_army - m_battle.armies.data();
        return std::span(
            std::ranges::lower_bound(m_battle.batches, army, std::less(), &UnitBatch::army),
            std::ranges::upper_bound(m_battle.batches, army, std::less(), &UnitBatch::army));
    }

    [[nodiscard]] bool isInRanks() const {
        return m_battle.isInRanks(static_cast<ArmyNumber>(&m_army - m_battle.armies.data()));
    }

    std::int32_t addList(Keyframes keyframes) {
        m_timeline.keyframeLists.push_back(std::move(keyframes));
        return static_cast<std::int32_t>(m_timeline.keyframeLists.size() - 1);
    }

    /// Applies the key to the last keyframe, or to a new one if that is earlier.
    void addKey(const ArmyKey& key, const UnitBatch& batch, Keyframes& keyframes) {
        if (frameOf(&key) > keyframes.back().frame) {
            keyframes.push_back(keyframes.back().carriedTo(frameOf(&key)));
        }
        apply(key, keyframes.back());
        applyClip(key, *batch.appearance.bakedSkin->model, keyframes.back());
        if (batch.isRooted) {
            keyframes.back().keyed = keyframes.back().keyed.rooted();
            keyframes.back().shift = {};
        }
        m_timeline.keyedFrames.insert(frameOf(&key));
    }

    Keyframes sharedKeyframes(const UnitBatch& batch, const Keys& common) {
        Keyframes keyframes{{.keyed = batch.unkeyed}};
        for (const ArmyKey* key : common) {
            addKey(*key, batch, keyframes);
        }
        return keyframes;
    }

    /// On the same frame, a soldier's own keys override the army's.
    Keyframes ownKeyframes(const UnitBatch& batch, const Keys& own, const Keyframes& shared) {
        Keyframes keyframes{shared.front()};
        for (const ArmyKey* key : own) {
            if (const int frame = frameOf(key); frame > keyframes.back().frame) {
                keyframes.push_back(keyframes.back()
                                        .followedBy(CompiledTimeline::inForce(shared, frame))
                                        .carriedTo(frame));
            }
            addKey(*key, batch, keyframes);
        }
        return keyframes;
    }

    static void applyClip(const ArmyKey& key, const Model& model, Keyframe& keyframe) {
        if (const std::optional<int> clip =
                key.clip.isSet() ? model.findClip(*key.clip) : std::nullopt) {
            keyframe.clip = {*clip, keyframe.frame, *key.loops, !key.soldierIndex()};
            keyframe.setOn.clip = keyframe.frame;
        } else if (key.loops.isSet() && !*key.loops) {
            keyframe.clip.reset();
            keyframe.setOn.clip = keyframe.frame;
        }
    }

    void apply(const ArmyKey& key, Keyframe& keyframe) {
        KeyedProperties& now = keyframe.keyed;
        KeyedFrames& setOn = keyframe.setOn;
        const auto take = [&](const auto& setting, auto& member, int& memberSetOn) {
            takeIfSet(setting, member);
            memberSetOn = setting.isSet() ? keyframe.frame : memberSetOn;
        };
        if (key.team.isSet()) {
            now.side = m_battle.sideNamed(key.team->name);
            setOn.side = keyframe.frame;
        }
        if (key.heading.isSet()) {
            now.heading = wrapDegrees(static_cast<float>(*key.heading));
            now.headingSince = keyframe.frame;
        }
        if (key.state.isSet() && now.state != UnitState::Dead) {
            now.state = *key.state == KeyedState::Free
                            ? std::nullopt
                            : std::optional(static_cast<UnitState>(*key.state));
            setOn.state = keyframe.frame;
        }
        take(key.speed, now.speed, setOn.speed);
        take(key.sight, now.sight, setOn.sight);
        take(key.range, now.range, setOn.range);
        take(key.altitude, now.altitude, setOn.altitude);
        take(key.isStatic, now.isStatic, setOn.isStatic);
        take(key.isProtected, now.isProtected, setOn.isProtected);
        take(key.isHidden, now.isHidden, setOn.isHidden);
        keyframe.shift += glm::vec2(*key.moveX, *key.moveZ);
    }

    /// None if the order has no trigger, or one that watches something that is not in the battle.
    [[nodiscard]] std::optional<Trigger> triggerOf(const Order& order) const {
        const Record* subject = subjectOf(order, m_placement, *m_battle.project);
        if (!subject) {
            return std::nullopt;
        }
        Trigger trigger{.condition = order.condition(), .delay = frameAtTime(*order.delay, m_fps)};
        if (trigger.condition == Condition::Falls) {
            const BuildingInstance* building = m_battle.buildings.find(subject->id);
            if (!building) {
                return std::nullopt;
            }
            trigger.parts = {building->firstPart, building->firstPart + building->partCount()};
            return trigger;
        }
        const std::optional<ArmyNumber> army = m_battle.armyOf(subject->id);
        const Area* area = order.whenArea->in(*m_battle.project);
        if (!army || (trigger.condition == Condition::Enters && !area)) {
            return std::nullopt;
        }
        trigger.army = *army;
        if (trigger.condition == Condition::Enters) {
            trigger.area = area->circle();
        } else if (trigger.condition == Condition::Losses) {
            trigger.losses =
                static_cast<int>(std::ceil(*order.losses * m_battle.armies[*army].count - 1e-6));
        }
        return trigger;
    }

    void addFormation(const Order& order, Command& command) {
        if (isInRanks()) {
            takeIfSet(order.shape, command.shape);
            takeIfSet(order.frontage, command.frontage);
            takeIfSet(order.facing, command.facing);
        } else if (order.shape.isSet() || order.frontage.isSet() || order.facing.isSet()) {
            m_battle.problems.push_back(warningAt(
                order.id, "shape",
                Text::tr("only an army in ranks takes a shape, a frontage or a facing; set its "
                         "tactics to ranks")));
        }
    }

    void addShotTarget(const Order& order, Command& command) const {
        command.target = armyOf(order.target->in(*m_battle.project));
        if (const Area* area = order.area->in(*m_battle.project); area && !command.target) {
            command.area = area->circle();
        }
        if (!command.target && !command.area) {
            command.kind = OrderKind::Hold;
        }
    }

    Command commandOf(const Order& order) {
        Command command{.order = order.id,
                        .frame = std::max(1, frameOf(&order)),
                        .kind = *order.kind,
                        .holdsFire = *order.holdFire && order.canHoldFire()};
        addFormation(order, command);
        if (command.kind == OrderKind::Shoot) {
            addShotTarget(order, command);
        }
        if (order.hasHeading() && order.heading.isSet()) {
            command.heading = wrapDegrees(static_cast<float>(*order.heading));
        }
        if (command.kind == OrderKind::Bombard) {
            command.partsToBombard = partsOf(order);
        }
        if (!order.hasPath()) {
            return command;
        }
        for (const Waypoint* waypoint : order.all<Waypoint>()) {
            if (canReach(*waypoint, command.frame)) {
                command.path.push_back(waypoint->point());
            }
        }
        if (command.kind == OrderKind::Charge) {
            command.target = armyOf(order.target->in(*m_battle.project));
        } else if (command.kind == OrderKind::Retreat && command.path.empty()) {
            command.path = {isInRanks() ? m_army.layout.front : m_army.middle};
        }
        if (command.kind == OrderKind::Retreat) {
            command.facing = command.facing.value_or(m_army.heading);
        }
        if (command.path.empty() && !command.target) {
            command.kind = OrderKind::Hold;
        }
        return command;
    }

    PartRange partsOf(const Order& order) {
        const Building* building = order.building->in(*m_battle.project);
        const BuildingInstance* instance =
            building ? m_battle.buildings.find(building->id) : nullptr;
        if (!instance) {
            return {};
        }
        if (std::ranges::none_of(batches(), [](const UnitBatch& batch) {
                return toFloat(batch.stats.structureDamage) > 0;
            })) {
            m_battle.problems.push_back(warningAt(
                order.id, {},
                Text::tr("the army's shots break nothing; give its unit damage to parts")));
        }
        const std::optional<int> member = instance->structure->supports.flat.find(*order.part);
        if (!member && !order.part->isEmpty()) {
            m_battle.problems.push_back(warningAt(
                order.id, "part",
                Text::tr("the building has no part named \"%1\", so all of it is bombarded")
                    .arg(*order.part),
                Fix{Text::tr("Reset")}));
        }
        return {instance->firstPart + member.value_or(0),
                instance->firstPart + (member ? *member + 1 : instance->partCount())};
    }

    [[nodiscard]] std::optional<ArmyNumber> armyOf(const Placement* other) const {
        return other && other != &m_placement ? m_battle.armyOf(other->id) : std::nullopt;
    }

    /// Whether any unit of the army, as keyed on the frame, can reach the waypoint; if none can, it
    /// adds a warning. Walls are ignored, since they may have fallen by then.
    bool canReach(const Waypoint& waypoint, int frame) {
        const glm::vec2 point = waypoint.point();
        const bool walks = std::ranges::any_of(m_army.units(), [&](UnitNumber unit) {
            return m_battle.keyedPropertiesOf(unit, frame).altitude == 0;
        });
        const NavGrid& navGrid =
            (walks ? m_army.flowFieldsWithoutWalls : m_battle.airFlowFields)->navGrid;
        const auto leadsThere = [&](UnitNumber unit) {
            return navGrid.connects(m_battle.constants.start[unit].position, point);
        };
        const QString obstacle =
            m_battle.ground.clamp(point) != point ? Text::tr("it is off the terrain")
            : !navGrid.allows(point) ? Text::tr("it is in a no-go area or on too steep a slope")
            : std::ranges::none_of(m_army.units(), leadsThere) ? Text::tr("no way leads to it")
                                                               : QString();
        if (!obstacle.isEmpty()) {
            m_battle.problems.push_back(warningAt(
                waypoint.id, {},
                Text::tr("the waypoint cannot be reached, since %1, so it is passed over; move it")
                    .arg(obstacle)));
        }
        return obstacle.isEmpty();
    }

    Battle& m_battle;
    CompiledTimeline& m_timeline;
    const Army& m_army;
    const Placement& m_placement;
    double m_fps;
};

} // namespace

void compileTimeline(Battle& battle) {
    for (const Army& army : battle.armies) {
        TimelineCompiler compiler(battle, army);
        compiler.addKeyframeLists();
        compiler.addCommands();
    }
}

} // namespace sandtable
