#pragma once

#include "model/animation/posed_model.h"
#include "model/chains/chain_preview.h"
#include "model/platform/export.h"

namespace sandtable {

/// Returns the model's first node with the name, ignoring letter case.
SANDTABLE_API std::optional<int> findNodeInAnyCase(const Model& model, const QString& name);

/// Returns the clip that a chain plays. The game compares the model's clip names in lower case with
/// the chain's clip name as it is written.
SANDTABLE_API std::optional<int> clipFor(const Chain& chain, const Model& model,
                                         ChainTiming timing);

/// Returns the set with the period of each chain that follows its clip set to that clip's length. A
/// set in game timing is unchanged, since the game knows only the written periods.
SANDTABLE_API ChainSet withPeriodsOfClips(ChainSet set, const Model& model);

/// Whether the node is the top of a subtree that the game animates separately.
SANDTABLE_API bool isGroupNode(const Node& node);

/// Returns the model's first node if it is a group node with all the meshes under it. The game
/// takes that node for the root, and ignores its transform.
SANDTABLE_API std::optional<int> rootGroupOf(const Model& model);

/// A model's nodes divided into masks, each of which plays one clip at one phase. A node named
/// `group …` starts a new mask, which includes its descendants. In smooth timing, so does any node
/// that a chain group names. All other nodes are in the root mask, which is number 0.
struct SANDTABLE_API BoneMasks {
    BoneMasks(const ChainSet& set, const Model& model);

    /// Returns the group that drives each mask, if any does. `plays` tells whether a group has
    /// chains.
    [[nodiscard]] std::vector<std::optional<int>>
    drivers(const std::function<bool(int group)>& plays) const;

    std::vector<int> ofNode;  ///< The mask of each node.
    std::vector<int> parents; ///< For each mask, the mask that encloses it; -1 for the root mask.
    /// The mask of each group. None if the model lacks the group's node.
    std::vector<std::optional<int>> ofGroup;
    std::vector<bool> propagatesPhase; ///< For each group, whether nested masks follow its phase.

    bool operator==(const BoneMasks&) const = default;
};

/// What a group shows at one time: a clip of the model at a phase, and a clip that is fading out.
struct GroupPlayback {
    int clip = 0;
    float phase = 0;
    int fadingClip = 0;
    float fadingPhase = 0;
    float fadingShare = 0;
};

/// Returns what each mask plays. `groups` has an entry for each of the set's groups, which is none
/// for a group without chains.
std::vector<ClipBlend> clipBlendsIn(const Model& model, const BoneMasks& masks,
                                    std::span<const std::optional<GroupPlayback>> groups);

/// Returns the model's pose at a time in the preview, counted in ticks.
SANDTABLE_API PosedModel poseModel(const ModelPtr& model, const ChainPreview& preview, float ticks);

} // namespace sandtable
