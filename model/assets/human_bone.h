#pragma once

#include "model/core/field.h"

namespace sandtable {

/// The bones that all humanoid skeletons have in common. A bone comes after those that carry it.
enum class HumanBone {
    Hips,
    Spine,
    Chest,
    Neck,
    Head,
    LeftUpperArm,
    LeftForearm,
    LeftHand,
    LeftThigh,
    LeftShin,
    LeftFoot,
    RightUpperArm,
    RightForearm,
    RightHand,
    RightThigh,
    RightShin,
    RightFoot
};
constexpr int humanBoneCount = 17;

/// Returns the bone that many places further on. The bones of a limb follow each other.
constexpr HumanBone operator+(HumanBone bone, int places) {
    return static_cast<HumanBone>(static_cast<int>(bone) + places);
}

/// The key and the label of each `HumanBone`.
SANDTABLE_API const std::vector<Choice>& humanBoneChoices();

inline const Choice& describe(HumanBone bone) {
    return humanBoneChoices()[static_cast<std::size_t>(bone)];
}

/// Corrects the guess of which node is which bone of a humanoid, in the model or the clip file that
/// is its parent. The record's name is the node's, and is empty if the skeleton has no such bone.
struct SANDTABLE_API BoneRole : RecordOf<BoneRole> {
    static const RecordType& recordType();

    Setting<HumanBone> role{HumanBone::Hips};
};

} // namespace sandtable
