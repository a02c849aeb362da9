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

} // namespace

Diagnostics problemsOfGraphs(const ChainSet& set) {
    Diagnostics problems;
    const std::vector<const ChainGroup*> groups = set.all<ChainGroup>();
    for (const ChainGroup* group : groups) {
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
            // A clip name that differs only in letter case is left to the game's own check.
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
