#include "model/simulation/script_writer.h"

#include "model/core/frame_time.h"
#include "model/core/heading.h"
#include "model/core/record_tree.h"
#include "model/core/text.h"
#include "model/placement/army_key.h"

#include <map>

namespace sandtable {
namespace {

using Keys = std::vector<const ArmyKey*>;

template <class T, class Member> void takeIfSet(const Setting<T>& setting, Member& member) {
    if (setting.isSet()) {
        member = static_cast<Member>(*setting);
    }
}

class ScriptWriter {
public:
    ScriptWriter(Battle& battle, const Company& company)
        : m_battle(battle), m_script(battle.script), m_company(company),
          m_placement(*findRecord<Placement>(*battle.project, company.placement)),
          m_fps(*battle.project->fps) {}

    void addParts() {
        std::map<std::optional<int>, Keys> keys;
        for (const ArmyKey* key : inOrderOfTime<ArmyKey>(m_placement)) {
            keys[key->place()].push_back(key);
            if (key->place() >= m_company.count) {
                m_battle.problems.push_back(
                    warningAt(key->id, "soldier",
                              Text::tr("the army has only %1 soldiers, so the key does nothing; "
                                       "use a lower number")
                                  .arg(m_company.count)));
            }
        }
        const Keys& common = keys[std::nullopt];
        for (const Army& army : m_battle.armies) {
            if (army.placement != m_placement.id) {
                continue;
            }
            const std::int32_t shared = addPart(army, common, {});
            for (int place = army.firstPlace; place < army.firstPlace + army.count; ++place) {
                const auto own = keys.find(place);
                m_script.partOf.push_back(own == keys.end() ? shared
                                                            : addPart(army, common, own->second));
            }
        }
    }

    void addCommands() {
        std::vector<Command>& commands = m_script.commands.emplace_back();
        for (const Order* order : inOrderOfTime<Order>(m_placement)) {
            if (m_company.count > 0) {
                commands.push_back(commandOf(*order));
            }
        }
    }

private:
    [[nodiscard]] int frameOf(const Timed* record) const {
        return frameAtTime(*record->time, m_fps);
    }

    /// On one frame, a soldier's own keys have the last word.
    std::int32_t addPart(const Army& army, const Keys& common, const Keys& own) {
        Keys keys;
        std::ranges::merge(
            common, own, std::back_inserter(keys),
            [this](const Timed* a, const Timed* b) { return frameOf(a) < frameOf(b); });
        Cues part{{.directions = army.unkeyed}};
        for (const ArmyKey* key : keys) {
            if (frameOf(key) > part.back().frame) {
                part.push_back({frameOf(key), part.back().directions});
            }
            apply(*key, part.back());
            if (army.isRooted) {
                part.back() = {part.back().frame, part.back().directions.rooted()};
            }
            m_script.cueFrames.insert(frameOf(key));
        }
        m_script.parts.push_back(std::move(part));
        return static_cast<std::int32_t>(m_script.parts.size() - 1);
    }

    void apply(const ArmyKey& key, Cue& cue) {
        Directions& now = cue.directions;
        if (key.team.isSet()) {
            now.side = m_battle.sideNamed(key.team->name);
        }
        if (key.heading.isSet()) {
            now.heading = wrapDegrees(static_cast<float>(*key.heading));
            now.headingSince = cue.frame;
        }
        if (key.state.isSet() && now.state != UnitState::Dead) {
            now.state = *key.state == KeyedState::Free
                            ? std::nullopt
                            : std::optional(static_cast<UnitState>(*key.state));
        }
        takeIfSet(key.speed, now.speed);
        takeIfSet(key.sight, now.sight);
        takeIfSet(key.range, now.range);
        takeIfSet(key.altitude, now.altitude);
        takeIfSet(key.isStatic, now.isStatic);
        takeIfSet(key.isProtected, now.isProtected);
        takeIfSet(key.isHidden, now.isHidden);
        cue.shift += glm::vec2(*key.moveX, *key.moveZ);
    }

    Command commandOf(const Order& order) {
        Command command{
            .order = order.id, .frame = std::max(1, frameOf(&order)), .kind = *order.kind};
        if (order.awaitsLosses()) {
            command.losses = static_cast<int>(std::ceil(*order.losses * m_company.count - 1e-6));
        }
        if (order.hasHeading() && order.heading.isSet()) {
            command.heading = wrapDegrees(static_cast<float>(*order.heading));
        }
        if (command.kind == OrderKind::Bombard) {
            command.parts = partsOf(order);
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
            command.target = companyOf(order.target->in(*m_battle.project));
        } else if (command.kind == OrderKind::Retreat && command.path.empty()) {
            command.path = {m_company.middle};
        }
        if (command.path.empty() && !command.target) {
            command.kind = OrderKind::Hold;
        }
        return command;
    }

    PartRange partsOf(const Order& order) {
        const Building* building = order.building->in(*m_battle.project);
        const House* house = building ? m_battle.town.find(building->id) : nullptr;
        if (!house) {
            return {};
        }
        if (std::ranges::none_of(m_battle.armies, [this](const Army& army) {
                return army.placement == m_placement.id && army.stats.structureDamage > 0;
            })) {
            m_battle.problems.push_back(warningAt(
                order.id, {},
                Text::tr("the army's shots break nothing; give its unit damage to parts")));
        }
        const std::optional<int> member = house->plan->supports.framework.find(*order.part);
        if (!member && !order.part->isEmpty()) {
            m_battle.problems.push_back(warningAt(
                order.id, "part",
                Text::tr("the building has no part named \"%1\", so all of it is bombarded")
                    .arg(*order.part),
                Fix{Text::tr("Reset")}));
        }
        return {house->firstPart + member.value_or(0),
                house->firstPart + (member ? *member + 1 : house->partCount())};
    }

    [[nodiscard]] std::optional<CompanyNumber> companyOf(const Placement* other) const {
        return other && other != &m_placement ? m_battle.companyOf(other->id) : std::nullopt;
    }

    /// By any of the company, as it is keyed on that frame. Walls may have fallen by then.
    bool canReach(const Waypoint& waypoint, int frame) {
        const glm::vec2 point = waypoint.point();
        const bool walks = std::ranges::any_of(m_company.units(), [&](UnitNumber unit) {
            return m_battle.directionsOf(unit, frame).altitude == 0;
        });
        const Passage& passage = (walks ? m_company.overRuins : m_battle.air)->passage;
        const auto leadsThere = [&](UnitNumber unit) {
            return passage.connects(m_battle.roster.start[unit].position, point);
        };
        const QString obstacle =
            m_battle.ground.clamp(point) != point ? Text::tr("it is off the terrain")
            : !passage.allows(point) ? Text::tr("it is in a no-go area or on too steep a slope")
            : std::ranges::none_of(m_company.units(), leadsThere) ? Text::tr("no way leads to it")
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
    Script& m_script;
    const Company& m_company;
    const Placement& m_placement;
    double m_fps;
};

} // namespace

void writeScript(Battle& battle) {
    for (const Company& company : battle.companies) {
        ScriptWriter writer(battle, company);
        writer.addParts();
        writer.addCommands();
    }
}

} // namespace sandtable
