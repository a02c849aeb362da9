#include "model/chains/bone_masks.h"

#include "model/core/record_tree.h"

namespace sandtable {
namespace {

/// The clip that a mask plays, and its phase before conversion to seconds.
struct MaskPhase {
    int clip = 0;
    float phase = 0;
};

/// Returns the clip that a group shows for a chain. If the model lacks the chain's clip, the
/// previous clip stays.
int clipAt(const Model& model, const ChainPreview& preview, int group, int chain, float ticks) {
    const std::vector<ChainPreview::Step>& steps = preview.stepsOf(group);
    const auto clipOf = [&](int each) {
        return clipFor(preview.graphOf(group).chains()[each], model, *preview.set().timing);
    };
    std::optional<int> clip = clipOf(chain);
    for (int tick = std::min(static_cast<int>(ticks), preview.lastTick()); !clip && tick >= 0;
         --tick) {
        if (const int earlier = steps[tick].asked.now().chain;
            std::exchange(chain, earlier) != earlier) {
            clip = clipOf(earlier);
        }
    }
    return clip.value_or(0);
}

ClipMoment momentOf(const Model& model, MaskPhase mask) {
    return model.clips.empty()
               ? ClipMoment()
               : ClipMoment{&model.clips[mask.clip], mask.phase * model.clips[mask.clip].seconds};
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

ChainSet withPeriodsOfClips(ChainSet set, const Model& model) {
    const ChainSet written = set;
    forEachRecord(written, [&](const Record& record) {
        const auto* chain = dynamic_cast<const Chain*>(&record);
        const std::optional<int> clip = chain && *chain->followsClip && !set.targetsGame()
                                            ? clipFor(*chain, model, *set.timing)
                                            : std::nullopt;
        if (clip) {
            const int period = qRound(std::clamp(model.clips[*clip].seconds * 1000.0, 1.0, 1e9));
            changeRecord(set, chain->id, [&](Record& own) {
                static_cast<Chain&>(own).period.set(*chain->period < 0 ? -period : period);
            });
        }
    });
    return set;
}

bool isGroupNode(const Node& node) {
    return node.name.startsWith("group ", Qt::CaseInsensitive);
}

std::optional<int> rootGroupOf(const Model& model) {
    const int first = model.syntheticRootCount();
    const bool isHelper = std::ranges::all_of(model.meshes, [&](const Mesh& mesh) {
        return mesh.node != first && model.isWithin(mesh.node, first);
    });
    return first < std::ssize(model.nodes) && isHelper && isGroupNode(model.nodes[first])
               ? std::optional(first)
               : std::nullopt;
}

BoneMasks::BoneMasks(const ChainSet& set, const Model& model) : parents{-1} {
    std::vector<std::optional<int>> named;
    for (const ChainGroup* group : set.all<ChainGroup>()) {
        named.push_back(findNodeInAnyCase(model, *group->node));
        propagatesPhase.push_back(*group->setPhaseRecursive);
    }
    const std::optional<int> root = rootGroupOf(model);
    for (int node = 0; node < std::ssize(model.nodes); ++node) {
        const int parent = model.nodes[node].parent;
        ofNode.push_back(parent < 0 ? 0 : ofNode[parent]);
        if (node != root && (isGroupNode(model.nodes[node]) ||
                             (!set.targetsGame() && std::ranges::count(named, node) > 0))) {
            parents.push_back(std::exchange(ofNode.back(), parents.size()));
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

std::vector<std::optional<int>> BoneMasks::drivers(const std::function<bool(int)>& plays) const {
    std::vector<std::optional<int>> ofMask(parents.size());
    // The root group comes last, so that it wins a shared mask.
    for (int step = 1; step <= std::ssize(ofGroup); ++step) {
        const int group = step % static_cast<int>(ofGroup.size());
        if (ofGroup[group] && plays(group)) {
            ofMask[*ofGroup[group]] = group;
        }
    }
    return ofMask;
}

std::vector<ClipBlend> clipBlendsIn(const Model& model, const BoneMasks& masks,
                                    std::span<const std::optional<GroupPlayback>> groups) {
    const std::vector<std::optional<int>> drivers =
        masks.drivers([&](int group) { return groups[group].has_value(); });
    std::vector<ClipBlend> blends;
    // The phase that each mask passes to the masks nested in it.
    std::vector<std::optional<float>> inheritedPhases;
    for (std::size_t mask = 0; mask < drivers.size(); ++mask) {
        inheritedPhases.push_back(mask == 0 ? std::nullopt : inheritedPhases[masks.parents[mask]]);
        const std::optional<int> group = drivers[mask];
        if (!group) {
            blends.push_back({momentOf(model, {0, inheritedPhases.back().value_or(0)})});
            continue;
        }
        const GroupPlayback& shown = *groups[*group];
        blends.push_back({momentOf(model, {shown.clip, shown.phase}),
                          momentOf(model, {shown.fadingClip, shown.fadingPhase}),
                          shown.fadingShare});
        inheritedPhases.back() =
            masks.propagatesPhase[*group] ? shown.phase : inheritedPhases.back();
    }
    return blends;
}

PosedModel poseModel(const ModelPtr& model, const ChainPreview& preview, float ticks) {
    const BoneMasks masks(preview.set(), *model);
    std::vector<std::optional<GroupPlayback>> groups(masks.ofGroup.size());
    for (int group = 0; group < std::ssize(groups); ++group) {
        if (const std::optional<ChainPreview::Shown> shown = preview.shownAt(group, ticks)) {
            const auto clipOf = [&](ChainPhase at) {
                return clipAt(*model, preview, group, at.chain, ticks);
            };
            groups[group] = {clipOf(shown->now), shown->now.phase,
                             shown->fadingShare > 0 ? clipOf(shown->fading) : 0,
                             shown->fading.phase, shown->fadingShare};
        }
    }
    return poseModel(model, clipBlendsIn(*model, masks, groups), masks.ofNode);
}

} // namespace sandtable
