#pragma once

#include "model/animation/posed_model.h"
#include "model/chains/chain_preview.h"
#include "model/platform/export.h"

namespace sandtable {

/// The model's first node of that name in any letter case.
SANDTABLE_API std::optional<int> findNodeInAnyCase(const Model& model, const QString& name);

/// The clip that a chain plays. The game lowers the case of the model's names, and not of the
/// chain's.
SANDTABLE_API std::optional<int> clipFor(const Chain& chain, const Model& model,
                                         ChainTiming timing);

/// Whether the node starts a part that the game animates by itself.
SANDTABLE_API bool isGroupNode(const Node& node);

/// The model's first node if that is a group with all the meshes under it. The game takes it for
/// the root, and ignores its transform.
SANDTABLE_API std::optional<int> rootGroupOf(const Model& model);

/// A model parted into zones, each of which has one clip and one phase. The root owns all but what
/// is at and under a node named `group …`; in smooth timing, also a node that a group names.
struct SANDTABLE_API BoneMasks {
    BoneMasks(const ChainSet& set, const Model& model);

    std::vector<int> ofNode; ///< The root's is 0.
    std::vector<int> outer;  ///< For each zone, the one that it lies in; -1 for the root's.
    std::vector<std::optional<int>> ofGroup; ///< None where the model lacks the group's node.
    std::vector<bool> handsPhaseDown;        ///< By group.

    bool operator==(const BoneMasks&) const = default;
};

/// What a group shows: a clip of the model at a phase, and one that is fading out.
struct GroupMoment {
    int clip = 0;
    float phase = 0;
    int fadingClip = 0;
    float fadingPhase = 0;
    float fadingShare = 0;
};

/// What each zone plays. `groups` has one for each of the set's, which is none for a group without
/// chains.
std::vector<ClipBlend> clipBlendsIn(const Model& model, const BoneMasks& masks,
                                    std::span<const std::optional<GroupMoment>> groups);

/// The model as the rehearsal has it at a time, counted in ticks.
SANDTABLE_API PosedModel poseModel(const ModelPtr& model, const ChainPreview& preview, float ticks);

} // namespace sandtable
