#include "plugins/perimeter/chains/request_problems.h"

#include "model/core/text.h"
#include "plugins/perimeter/chains/animation_driver.h"

namespace sandtable::perimeter {
namespace {

/// A chain that the game requests of a group. An empty group name means the root group.
struct ChainRequestRule {
    QString group;
    QString chain;
};

/// Returns the requests that the set's role and weapon call for, except for construction stages.
std::vector<ChainRequestRule> requestRulesOf(const ChainSet& set) {
    static const std::map<Role, std::vector<ChainRequestRule>> byRole{
        {Role::None, {}},
        {Role::Mobile, {{{}, "STOP"}, {{}, "MOVE"}}},
        // A building without SWITCHED_ON stays on its first chain, and comes to no harm.
        {Role::Building, {}},
        {Role::Factory, {{{}, "SWITCHED_ON"}, {{}, "PRODUCTION"}, {{}, "OPEN"}}},
        {Role::Core, {{{}, "SWITCHED_ON"}, {{}, "SWITCHED_OFF"}}},
        {Role::Frame,
         {{{}, "ATTACHED"},
          {{}, "DETACHED"},
          {{}, "ATTACHED_INPUT"},
          {{}, "ATTACHED_OUTPUT"},
          {{}, "DETACHED_INPUT"},
          {{}, "DETACHED_OUTPUT"},
          {"PILLAR", "SWITCHED_ON"},
          {"PILLAR", "SWITCHED_OFF"}}},
        {Role::Portal, {{{}, "OPENED"}, {{}, "CLOSED"}}}};
    const Weapon& weapon = Weapon::of(set);
    std::vector<ChainRequestRule> rules = byRole.at(*UnitRole::of(set).role);
    if (*weapon.firesInGroup) {
        rules.insert(rules.end(), {{"FIRE", "FIRE"}, {"FIRE", "SWITCHED_OFF"}});
    }
    if (*weapon.firesInRoot) {
        rules.push_back({{}, "FIRE"});
    }
    if (*weapon.firesInRoot && *weapon.showsReload) {
        rules.push_back({{}, "PRODUCTION"});
    }
    return rules;
}

/// Returns the chains of the set's construction stages. The game jumps straight to the first.
QStringList stagesOf(const ChainSet& set) {
    constexpr int maxStages = 8;
    const UnitRole& unit = UnitRole::of(set);
    QStringList stages;
    for (int number = 1;
         unit.isBuilding() && !*unit.isUpgrade && number <= std::min(*unit.stages, maxStages);
         ++number) {
        stages << stageName(number);
    }
    return stages;
}

/// Warns of each named chain that cannot be reached from `start`, or from another named chain.
void checkReachable(const ChainGraph& graph, int start, const QStringList& names,
                    Diagnostics& problems) {
    std::vector<int> stops{start};
    for (const QString& name : names) {
        if (const std::optional<int> chain = graph.find(name);
            chain && !graph.routeToChain(start, *chain).empty()) {
            stops.push_back(*chain);
        }
    }
    for (const QString& name : names) {
        const std::optional<int> target = graph.find(name);
        const auto stuck = std::ranges::find_if(stops, [&](int from) {
            return target && from != *target && graph.routeToChain(from, *target).empty();
        });
        if (stuck != stops.end()) {
            const Chain& from = graph.chains()[*stuck];
            problems.push_back(
                warningAt(graph.chains()[*target].id, {},
                          Text::tr("the game requests %1, but it is unreachable after %2; add a "
                                   "way from the node %3 to %4")
                              .arg(name, from.name, *from.end, *graph.chains()[*target].begin)));
        }
    }
}

/// The chains that the game's code may request, whatever the unit.
QStringList requestableChains() {
    return {"SWITCHED_ON",
            "SWITCHED_OFF",
            "CLOSED",
            "OPEN",
            "OPENED",
            "FIRE",
            "CHARGE",
            "CHARGED",
            "DISCHARGE",
            "DISCHARGED",
            "DETACHED",
            "ATTACHED",
            "DETACHED_INPUT",
            "DETACHED_OUTPUT",
            "ATTACHED_INPUT",
            "ATTACHED_OUTPUT",
            "PRODUCTION",
            "MOVE",
            "STOP"};
}

void checkRequestRules(const ChainSet& set, Diagnostics& problems) {
    const std::vector<const ChainGroup*> groups = set.all<ChainGroup>();
    std::vector<ChainRequestRule> rules = requestRulesOf(set);
    for (const QString& stage : stagesOf(set)) {
        rules.push_back({{}, stage});
    }
    std::map<const Record*, QStringList> lacking;
    for (const ChainRequestRule& rule : rules) {
        const Record* group =
            rule.group.isEmpty() ? groups.front() : set.child(ChainGroup::recordType(), rule.group);
        if (!group || !group->child(Chain::recordType(), rule.chain)) {
            lacking[group ? group : &set] << (group ? rule.chain : rule.group);
        }
    }
    for (auto& [owner, names] : lacking) {
        names.removeDuplicates();
        problems.push_back(
            warningAt(owner->id, {},
                      (owner == &set ? Text::tr("the game needs the group %1 for this role or "
                                                "weapon, and would crash without it; add it")
                                     : Text::tr("the game requests %1 of this group, and goes on "
                                                "waiting for what it lacks; add it"))
                          .arg(names.join(", "))));
    }
}

} // namespace

void checkGameRequests(const Record& record, const Record& /*project*/, Diagnostics& problems) {
    const auto& set = static_cast<const ChainSet&>(record);
    const std::vector<const ChainGroup*> groups = set.all<ChainGroup>();
    for (const ChainGroup* group : groups) {
        const ChainGraph graph(*group);
        const std::optional<int> firstStage = graph.find(stageName(1));
        // A unit with stages and no role is a worm, whose chains the game sets at will.
        if (!graph.chains().empty() && (*UnitRole::of(set).role != Role::None || !firstStage)) {
            checkReachable(graph, 0, requestableChains(), problems);
        }
        if (firstStage && group == groups.front()) {
            checkReachable(graph, *firstStage, stagesOf(set), problems);
        }
    }
    if (!groups.empty()) {
        checkRequestRules(set, problems);
    }
}

} // namespace sandtable::perimeter
