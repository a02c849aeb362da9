#include "model/chains/chain_problems.h"

#include "model/chains/bone_masks.h"
#include "model/core/text.h"

namespace sandtable {
namespace {

void checkChain(const Chain& chain, const ChainGroup& group, const ChainSet& set,
                Diagnostics& problems) {
    const auto warn = [&](const QString& field, const QString& message,
                          std::optional<Fix> fix = {}) {
        problems.push_back(warningAt(chain.id, field, message, std::move(fix)));
    };
    if (group.child(chain.type(), chain.name) != &chain) {
        warn({}, chain.name.isEmpty()
                     ? Text::tr("it has no name, so nothing can request it; give it one")
                     : Text::tr("the id %1 is repeated in its group, and the earlier chain always "
                                "plays in its place; rename one")
                           .arg(chain.name));
    }
    if (*chain.period == 0 && set.targetsGame()) {
        warn("period",
             Text::tr("with period 0 it never ends, and blocks every request for ever; use 1 for "
                      "the shortest"),
             Fix{Text::tr("Use 1"), "1"});
    }
    if (*chain.phase < 0 || *chain.phase > 1) {
        const QString nearest = *chain.phase < 0 ? "0" : "1";
        warn("phase", Text::tr("the phase lies outside the clip; use one from 0 to 1"),
             Fix{Text::tr("Use %1").arg(nearest), nearest});
    }
    if (*chain.period >= 0 || chain.isLoop()) {
        return;
    }
    if (*chain.phase == 0) {
        warn("phase",
             Text::tr("it plays backwards from phase 0, and so ends at once; start it at phase 1"),
             Fix{Text::tr("Use 1"), "1"});
    } else if (*chain.periodDeviation != 0 && set.targetsGame()) {
        warn("periodDeviation",
             Text::tr("a deviation starts it at phase 0, so that playing backwards it ends at "
                      "once; remove the deviation"),
             Fix{Text::tr("Reset")});
    }
}

/// Each of the chains must be within reach from the start, and from each other.
void checkReach(const ChainGraph& graph, int start, const QStringList& names,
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

/// Those that some part of the game asks the way to, whatever the unit.
QStringList requestedOfAny() {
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

Diagnostics problemsOfGraphs(const ChainSet& set) {
    Diagnostics problems;
    const std::vector<const ChainGroup*> groups = set.all<ChainGroup>();
    for (const ChainGroup* group : groups) {
        const ChainGraph graph(*group);
        for (const Chain* chain : group->all<Chain>()) {
            checkChain(*chain, *group, set, problems);
        }
        if (set.child(group->type(), group->name) != group && !group->name.isEmpty()) {
            problems.push_back(warningAt(
                group->id, {},
                Text::tr("the id %1 is repeated, and requests go to the earlier group; rename one")
                    .arg(group->name)));
        }
        if (group != groups.front() && group->node->isEmpty()) {
            problems.push_back(
                warningAt(group->id, "node",
                          Text::tr("only the first group can do without a node, so this one moves "
                                   "nothing; name a node of the model")));
        }
        // What has stages and is no building is a worm, whose chains the game sets at will.
        if (!graph.chains().empty() && (*set.role != Role::None || !graph.find("BUILD1"))) {
            checkReach(graph, 0, requestedOfAny(), problems);
        }
        if (const std::optional<int> first = graph.find("BUILD1");
            first && group == groups.front()) {
            checkReach(graph, *first, stagesOf(set), problems);
        }
    }
    if (!groups.empty()) {
        checkRequestRules(set, problems);
    }
    return problems;
}

Diagnostics problemsWithModel(const ChainSet& set, const Model& model) {
    Diagnostics problems;
    for (const ChainGroup* group : set.all<ChainGroup>()) {
        if (!group->node->isEmpty() && !findNodeInAnyCase(model, *group->node)) {
            problems.push_back(
                warningAt(group->id, "node",
                          Text::tr("the model has no node named \"%1\", so the group is dropped; "
                                   "add the node, or choose another")
                              .arg(*group->node)));
        }
        for (const Chain* chain : group->all<Chain>()) {
            // One that differs only in case is the game's own problem.
            const auto isMeant = [&](const Clip& clip) {
                return set.targetsGame() &&
                       clip.name.compare(*chain->clip, Qt::CaseInsensitive) == 0;
            };
            if (!clipFor(*chain, model, *set.timing) &&
                std::ranges::none_of(model.clips, isMeant)) {
                problems.push_back(
                    warningAt(chain->id, "clip",
                              Text::tr("the clip \"%1\" is unknown to the model, so the one before "
                                       "it goes on playing; choose one that it has")
                                  .arg(*chain->clip)));
            }
        }
    }
    return problems;
}

} // namespace sandtable
