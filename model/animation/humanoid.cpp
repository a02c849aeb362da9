#include "model/animation/humanoid.h"

#include "model/animation/limb_search.h"
#include "model/animation/pose.h"
#include "model/assets/name_words.h"

namespace sandtable {
namespace {

bool hasAllLimbs(const Humanoid& humanoid) {
    return std::ranges::all_of(std::array{upperArms[0], upperArms[1], thighs[0], thighs[1]},
                               [&](HumanBone first) { return humanoid[first + 1].has_value(); });
}

/// Some rigs name their sides as an onlooker sees them.
void putLeftOnTheLeft(Humanoid& humanoid, std::span<const glm::vec3> places) {
    if (places[*humanoid[thighs[0]]].x < places[*humanoid[thighs[1]]].x) {
        for (int bone = 0; bone < 6; ++bone) {
            std::swap(humanoid[upperArms[0] + bone], humanoid[upperArms[1] + bone]);
        }
    }
}

/// The forelegs of an animal may be named as arms. It stands on its hind legs with its back level.
bool standsOnAllFours(const Humanoid& humanoid, std::span<const glm::vec3> places) {
    const glm::vec3 hip = places[*humanoid[thighs[0]]];
    const glm::vec3 back = places[*humanoid[upperArms[0]]] - hip;
    const auto hangsDown = [&](HumanBone first) {
        const glm::vec3 bone = places[*humanoid[first + 1]] - places[*humanoid[first]];
        return -bone.y > 0.7F * glm::length(bone);
    };
    return back.y < 0.4F * glm::length(back) && hangsDown(thighs[0]) && hangsDown(upperArms[0]);
}

/// The head is named so, or else it is the highest bone above the chest that is no part of an arm.
std::optional<int> headOf(const Humanoid& humanoid, const Model& model,
                          std::span<const glm::vec3> places) {
    const int chest = *humanoid[HumanBone::Chest];
    std::optional<int> highest;
    for (int node = chest + 1; node < std::ssize(model.nodes); ++node) {
        const std::vector<int> path = pathDown(model, chest, node);
        const auto leadsToArm = [&](HumanBone arm) {
            return model.isWithin(*humanoid[arm], path.front());
        };
        if (path.empty() || std::ranges::any_of(upperArms, leadsToArm) ||
            isHelperBone(model.nodes[node].name)) {
            continue;
        }
        if (wordsOf(model.nodes[node].name).endsWith("head")) {
            return node;
        }
        highest = places[node].y > places[highest.value_or(chest)].y ? node : highest;
    }
    return highest;
}

/// The hips are where the legs meet the body, and the chest is where the arms meet.
void addTrunk(Humanoid& humanoid, const Model& model, std::span<const glm::vec3> places) {
    using enum HumanBone;
    const auto meeting = [&](std::optional<int> one, std::optional<int> other) {
        return one && other ? commonAncestor(model, *one, *other) : std::nullopt;
    };
    humanoid[Chest] = meeting(humanoid[LeftUpperArm], humanoid[RightUpperArm]);
    humanoid[Hips] = meeting(meeting(humanoid[LeftThigh], humanoid[RightThigh]), humanoid[Chest]);
    if (!humanoid[Hips]) {
        return;
    }
    const std::vector<int> back = pathDown(model, *humanoid[Hips], *humanoid[Chest]);
    humanoid[Spine] = back.size() > 1 ? std::optional(back[(back.size() - 1) / 2]) : std::nullopt;
    humanoid[Head] = headOf(humanoid, model, places);
    const std::vector<int> neck = pathDown(model, *humanoid[Chest], humanoid[Head].value_or(-1));
    humanoid[Neck] = neck.size() > 1 ? std::optional(neck.front()) : std::nullopt;
}

void correct(Humanoid& humanoid, const Model& model,
             const std::vector<const BoneRole*>& corrections) {
    for (const BoneRole* correction : corrections) {
        if (const std::optional<int> node = model.findNode(correction->name);
            node || correction->name.isEmpty()) {
            humanoid[*correction->role] = node;
        }
    }
}

} // namespace

std::optional<int> commonAncestor(const Model& model, int one, int other) {
    while (one != other && std::min(one, other) >= 0) {
        int& deeper = one > other ? one : other;
        deeper = model.nodes[deeper].parent;
    }
    return one == other && one >= 0 ? std::optional(one) : std::nullopt;
}

std::vector<int> pathDown(const Model& model, int top, int bottom) {
    std::vector<int> path;
    for (; bottom > top; bottom = model.nodes[bottom].parent) {
        path.insert(path.begin(), bottom);
    }
    return bottom == top ? path : std::vector<int>();
}

std::optional<SkeletonFault> Humanoid::firstFault(const Model& model) const {
    using enum HumanBone;
    constexpr std::array<std::pair<HumanBone, HumanBone>, 9> carriers{
        {{LeftThigh, Hips},
         {LeftShin, LeftThigh},
         {RightThigh, Hips},
         {RightShin, RightThigh},
         {LeftUpperArm, Chest},
         {LeftForearm, LeftUpperArm},
         {RightUpperArm, Chest},
         {RightForearm, RightUpperArm},
         {Chest, Hips}}};
    const Humanoid& nodes = *this;
    for (const auto& [bone, carrier] : carriers) {
        if (!nodes[bone]) {
            return SkeletonFault{SkeletonFault::Kind::Missing, bone};
        }
    }
    if (!nodes[Hips]) {
        return SkeletonFault{SkeletonFault::Kind::Missing, Hips};
    }
    for (const auto& [bone, carrier] : carriers) {
        if (pathDown(model, *nodes[carrier], *nodes[bone]).empty()) {
            return SkeletonFault{SkeletonFault::Kind::NotHangingFromOther, bone, carrier};
        }
    }
    for (int index = 0; index < humanBoneCount; ++index) {
        const auto first = std::ranges::find(m_nodes, m_nodes[index]) - m_nodes.begin();
        if (m_nodes[index] && first < index) {
            return SkeletonFault{SkeletonFault::Kind::SameNodeAsOther,
                                 static_cast<HumanBone>(index), static_cast<HumanBone>(first)};
        }
    }
    return std::nullopt;
}

Humanoid findHumanoid(const Model& model, const std::vector<const BoneRole*>& corrections,
                      const glm::mat3& toUpright) {
    std::vector<glm::vec3> places;
    for (const glm::mat4& matrix : restMatrices(model)) {
        places.push_back(toUpright * glm::vec3(matrix[3]));
    }
    Humanoid humanoid = limbsByName(model);
    if (!hasAllLimbs(humanoid)) {
        humanoid = limbsByShape(model, places).value_or(humanoid);
    }
    if (hasAllLimbs(humanoid) && standsOnAllFours(humanoid, places)) {
        humanoid = {};
    }
    if (hasAllLimbs(humanoid)) {
        putLeftOnTheLeft(humanoid, places);
    }
    // The trunk follows from the corrected limbs, and may then be corrected itself.
    correct(humanoid, model, corrections);
    addTrunk(humanoid, model, places);
    correct(humanoid, model, corrections);
    return humanoid;
}

} // namespace sandtable
