#include "model/animation/limb_search.h"

#include "model/assets/name_words.h"

#include <set>

namespace sandtable {
namespace {

/// The endings of the names of a limb's three bones, the likeliest first.
struct LimbNames {
    QStringList upper;
    QStringList lower;
    QStringList end;
};

/// The nodes of one side of the body, each with its name reduced to letters and without the side.
using NamedNodes = std::vector<std::pair<int, QString>>;

NamedNodes nodesOnSide(const Model& model, const QStringList& sideWords) {
    NamedNodes found;
    for (int node = 0; node < std::ssize(model.nodes); ++node) {
        QStringList words = wordsOf(model.nodes[node].name);
        if (words.removeIf([&](const QString& word) { return sideWords.contains(word); }) > 0 &&
            !isHelperBone(model.nodes[node].name)) {
            found.emplace_back(node, words.join(QString()));
        }
    }
    return found;
}

/// Returns the first node that has one of the endings and is under `top`, if that is given.
std::optional<int> firstNamed(const Model& model, const NamedNodes& nodes,
                              const QStringList& endings, std::optional<int> top) {
    for (const auto& [node, name] : nodes) {
        const auto ends = [&name = name](const QString& ending) { return name.endsWith(ending); };
        if (std::ranges::any_of(endings, ends) &&
            (!top || (node != *top && model.isWithin(node, *top)))) {
            return node;
        }
    }
    return std::nullopt;
}

void findLimb(const Model& model, const NamedNodes& nodes, const LimbNames& names, HumanBone first,
              Humanoid& humanoid) {
    for (const QString& ending : names.upper) {
        for (const auto& [node, name] : nodes) {
            if (const std::optional<int> lower = name.endsWith(ending)
                                                     ? firstNamed(model, nodes, names.lower, node)
                                                     : std::nullopt) {
                // A foot that is the target of inverse kinematics hangs from the root.
                const std::optional<int> end = firstNamed(model, nodes, names.end, lower);
                humanoid[first] = node;
                humanoid[first + 1] = lower;
                humanoid[first + 2] = end ? end : firstNamed(model, nodes, names.end, {});
                return;
            }
        }
    }
}

/// The ends of the chains of bones that move vertices, or of all chains in a file without a skin.
std::vector<int> chainEndsOf(const Model& model) {
    std::set<int> bones;
    for (const Mesh& mesh : model.meshes) {
        for (std::size_t vertex = 0; vertex < mesh.influences.size(); ++vertex) {
            bones.insert(mesh.nodeMoving(vertex));
        }
    }
    for (int node = 0; node < std::ssize(model.nodes) && model.meshes.empty(); ++node) {
        bones.insert(node);
    }
    std::set<int> ends = bones;
    for (const int bone : bones) {
        for (int above = model.nodes[bone].parent; above >= 0; above = model.nodes[above].parent) {
            ends.erase(above);
        }
    }
    return {ends.begin(), ends.end()};
}

/// Takes the two longest neighbouring bones of each chain from the fork to one of the ends.
bool takeLimbs(const Model& model, std::span<const glm::vec3> places, std::array<int, 2> ends,
               std::array<HumanBone, 2> firsts, Humanoid& humanoid) {
    const std::optional<int> fork = commonAncestor(model, ends[0], ends[1]);
    for (std::size_t side = 0; side < ends.size(); ++side) {
        const std::vector<int> chain =
            fork ? pathDown(model, *fork, ends[side]) : std::vector<int>();
        float longest = 0;
        for (std::size_t top = 0; top + 2 < chain.size(); ++top) {
            const float shorter =
                std::min(glm::distance(places[chain[top]], places[chain[top + 1]]),
                         glm::distance(places[chain[top + 1]], places[chain[top + 2]]));
            for (int bone = 0; bone < 3 && shorter > longest; ++bone) {
                humanoid[firsts[side] + bone] = chain[top + bone];
            }
            longest = std::max(longest, shorter);
        }
        if (longest == 0) {
            return false;
        }
    }
    return true;
}

} // namespace

bool isHelperBone(const QString& name) {
    return hasWord(name, {"ik", "fk", "twist", "roll", "pole", "target", "control", "ctrl", "end",
                          "site", "nub", "mch", "org", "tweak"});
}

Humanoid limbsByName(const Model& model) {
    static const LimbNames arm{{"upperarm", "uparm", "arm", "shoulder", "shldr"},
                               {"forearm", "lowerarm", "lowarm", "elbow"},
                               {"hand", "wrist", "palm"}};
    static const LimbNames leg{{"thigh", "upperleg", "upleg", "hip", "leg"},
                               {"shin", "calf", "leg", "knee"},
                               {"foot", "ankle"}};
    Humanoid humanoid;
    for (const std::size_t side : {0, 1}) {
        const NamedNodes nodes =
            nodesOnSide(model, side == 0 ? QStringList{"left", "l"} : QStringList{"right", "r"});
        findLimb(model, nodes, arm, upperArms[side], humanoid);
        findLimb(model, nodes, leg, thighs[side], humanoid);
    }
    return humanoid;
}

std::optional<Humanoid> limbsByShape(const Model& model, std::span<const glm::vec3> places) {
    std::vector<int> ends = chainEndsOf(model);
    const auto heightOf = [&](int node) { return places[node].y; };
    const auto leftnessOf = [&](int node) { return places[node].x; };
    if (ends.size() < 4) {
        return std::nullopt;
    }
    std::ranges::sort(ends, {}, heightOf);
    Humanoid humanoid;
    const auto [rightFoot, leftFoot] =
        std::ranges::minmax(std::array{ends[0], ends[1]}, {}, leftnessOf);
    if (!takeLimbs(model, places, {leftFoot, rightFoot}, thighs, humanoid)) {
        return std::nullopt;
    }
    std::erase_if(
        ends, [&](int end) { return heightOf(end) < heightOf(*humanoid[HumanBone::LeftShin]); });
    if (ends.empty()) {
        return std::nullopt;
    }
    const auto [rightHand, leftHand] = std::ranges::minmax(ends, {}, leftnessOf);
    if (!takeLimbs(model, places, {leftHand, rightHand}, upperArms, humanoid)) {
        return std::nullopt;
    }
    const auto middleOf = [&](std::array<HumanBone, 2> pair) {
        return (places[*humanoid[pair[0]]] + places[*humanoid[pair[1]]]) / 2.0F;
    };
    const glm::vec3 back = middleOf(upperArms) - middleOf(thighs);
    return back.y > 0.8F * glm::length(back) ? std::optional(humanoid) : std::nullopt;
}

} // namespace sandtable
