#include "model/chains/zones.h"

namespace sandtable {
namespace {

/// What a zone plays, before that is put in seconds.
struct ZonePhase {
    int clip = 0;
    float phase = 0;
};

/// A chain whose clip the model lacks leaves the one before in place.
int clipAt(const Model& model, const Rehearsal& rehearsal, int group, int chain, float ticks) {
    const std::vector<Rehearsal::Step>& steps = rehearsal.stepsOf(group);
    const auto clipOf = [&](int each) {
        return clipFor(rehearsal.graphOf(group).chains()[each], model, *rehearsal.set().timing);
    };
    std::optional<int> clip = clipOf(chain);
    for (int tick = std::min(static_cast<int>(ticks), rehearsal.lastTick()); !clip && tick >= 0;
         --tick) {
        if (const int earlier = steps[tick].asked.now().chain;
            std::exchange(chain, earlier) != earlier) {
            clip = clipOf(earlier);
        }
    }
    return clip.value_or(0);
}

ClipMoment momentOf(const Model& model, ZonePhase zone) {
    return model.clips.empty()
               ? ClipMoment()
               : ClipMoment{&model.clips[zone.clip], zone.phase * model.clips[zone.clip].seconds};
}

} // namespace

std::optional<int> findNodeInAnyCase(const Model& model, const QString& name) {
    return indexOf(model.nodes, [&](const Node& node) {
        return !name.isEmpty() && node.name.compare(name, Qt::CaseInsensitive) == 0;
    });
}

std::optional<int> clipFor(const Chain& chain, const Model& model, ChainTiming timing) {
    const std::optional<int> exact =
        timing == ChainTiming::Smooth ? model.findClip(*chain.clip) : std::nullopt;
    return exact ? exact : indexOf(model.clips, [&](const Clip& clip) {
        return clip.name.toLower() == *chain.clip;
    });
}

bool isGroupNode(const Node& node) {
    return node.name.startsWith("group ", Qt::CaseInsensitive);
}

std::optional<int> rootGroupOf(const Model& model) {
    const int first = model.mountCount();
    const bool isHelper = std::ranges::all_of(model.meshes, [&](const Mesh& mesh) {
        return mesh.node != first && model.isWithin(mesh.node, first);
    });
    return first < std::ssize(model.nodes) && isHelper && isGroupNode(model.nodes[first])
               ? std::optional(first)
               : std::nullopt;
}

Zones::Zones(const ChainSet& set, const Model& model) : outer{-1} {
    std::vector<std::optional<int>> named;
    for (const ChainGroup* group : set.all<ChainGroup>()) {
        named.push_back(findNodeInAnyCase(model, *group->node));
        handsPhaseDown.push_back(*group->setPhaseRecursive);
    }
    const std::optional<int> root = rootGroupOf(model);
    for (int node = 0; node < std::ssize(model.nodes); ++node) {
        const int parent = model.nodes[node].parent;
        ofNode.push_back(parent < 0 ? 0 : ofNode[parent]);
        if (node != root && (isGroupNode(model.nodes[node]) ||
                             (!set.targetsGame() && std::ranges::count(named, node) > 0))) {
            outer.push_back(std::exchange(ofNode.back(), outer.size()));
        }
    }
    for (const std::optional<int> node : named) {
        ofGroup.push_back(node              ? std::optional(ofNode[*node])
                          : ofGroup.empty() ? std::optional(0)
                                            : std::nullopt);
    }
    // The whole of a logic model follows the root group.
    for (std::size_t node = 0; node < ofNode.size() && !ofGroup.empty() && set.targetsGame();
         ++node) {
        ofNode[node] = model.nodes[node].name.startsWith("logic ", Qt::CaseInsensitive)
                           ? *ofGroup.front()
                           : ofNode[node];
    }
}

std::vector<Playing> playingIn(const Model& model, const Zones& zones,
                               std::span<const std::optional<GroupMoment>> groups) {
    std::vector<std::optional<int>> drivers(zones.outer.size());
    for (int step = 1; step <= std::ssize(groups); ++step) { // The root group has the last word.
        const int group = step % static_cast<int>(groups.size());
        if (zones.ofGroup[group] && groups[group]) {
            drivers[*zones.ofGroup[group]] = group;
        }
    }
    std::vector<Playing> playing;
    std::vector<std::optional<float>> handedDown; // The phase that each zone gives those within it.
    for (std::size_t zone = 0; zone < drivers.size(); ++zone) {
        handedDown.push_back(zone == 0 ? std::nullopt : handedDown[zones.outer[zone]]);
        const std::optional<int> group = drivers[zone];
        if (!group) {
            playing.push_back({momentOf(model, {0, handedDown.back().value_or(0)})});
            continue;
        }
        const GroupMoment& shown = *groups[*group];
        playing.push_back({momentOf(model, {shown.clip, shown.phase}),
                           momentOf(model, {shown.fadingClip, shown.fadingPhase}),
                           shown.fadingShare});
        handedDown.back() = zones.handsPhaseDown[*group] ? shown.phase : handedDown.back();
    }
    return playing;
}

Articulation articulate(const ModelPtr& model, const Rehearsal& rehearsal, float ticks) {
    const Zones zones(rehearsal.set(), *model);
    std::vector<std::optional<GroupMoment>> groups(zones.ofGroup.size());
    for (int group = 0; group < std::ssize(groups); ++group) {
        if (const std::optional<Rehearsal::Shown> shown = rehearsal.shownAt(group, ticks)) {
            const auto clipOf = [&](ChainPhase at) {
                return clipAt(*model, rehearsal, group, at.chain, ticks);
            };
            groups[group] = {clipOf(shown->now), shown->now.phase,
                             shown->fadingShare > 0 ? clipOf(shown->fading) : 0,
                             shown->fading.phase, shown->fadingShare};
        }
    }
    return articulate(model, playingIn(*model, zones, groups), zones.ofNode);
}

} // namespace sandtable
