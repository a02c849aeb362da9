#include "model/animation/skeleton_match.h"

#include "model/animation/rig.h"
#include "model/geometry/axis_rotations.h"

#include <QHash>
#include <QRegularExpression>

namespace sandtable {
namespace {

/// Returns a node's name without its letter case, punctuation and namespace, all of which differ
/// from one exporter to the next.
QString bareName(const QString& name) {
    static const QRegularExpression decoration(R"(^.*[:|]|^mixamorig\d*|[ ._-])");
    return name.toLower().remove(decoration);
}

std::vector<SkeletonMatch::Pairing> pairByName(const Model& source, const Model& model) {
    std::vector<SkeletonMatch::Pairing> nodes(model.nodes.size());
    std::vector<bool> isTaken(source.nodes.size());
    for (const bool isExact : {true, false}) {
        const auto keyOf = [&](const Node& node) {
            return isExact ? node.name : bareName(node.name);
        };
        QHash<QString, int> free;
        for (int node = static_cast<int>(source.nodes.size()) - 1; node >= 0; --node) {
            if (const QString key = keyOf(source.nodes[node]); !isTaken[node] && !key.isEmpty()) {
                free[key] = node;
            }
        }
        for (std::size_t node = 0; node < nodes.size(); ++node) {
            if (const QString key = keyOf(model.nodes[node]);
                !nodes[node].source && free.contains(key)) {
                nodes[node].source = free.take(key);
                isTaken[*nodes[node].source] = true;
            }
        }
    }
    return nodes;
}

float cosineBetween(glm::vec3 a, glm::vec3 b) {
    return glm::dot(glm::normalize(a), glm::normalize(b));
}

/// The line from a bone to one of its child bones, at rest, in the model and in the source.
struct Segment {
    int parent = 0;
    int child = 0;
    glm::vec3 own;
    glm::vec3 source;

    [[nodiscard]] float ratio() const { return glm::length(own) / glm::length(source); }
};

/// Measures a `SkeletonMatch` whose nodes are already paired.
class Matcher {
public:
    Matcher(const Model& source, const Model& model, glm::vec3 up, SkeletonMatch& match)
        : m_source(source), m_model(model), m_up(up), m_match(match), m_nodes(match.nodes),
          m_isSkinned(std::ranges::any_of(model.meshes,
                                          [](const Mesh& mesh) { return !mesh.joints.empty(); })) {}

    void run() {
        markBones();
        findSegments();
        findLeg();
        m_sharesAxes = hasSameLocalDirections();
        m_match.scale = measureScale();
        m_match.rotation = measureRotation();
        m_sharesAxes = m_sharesAxes && !areBonesRolled();
        m_match.isIdentical = hasSameRestPose() || (!m_isSkinned && m_sharesAxes && hasSameUnits());
        place();
        measureOffsets();
    }

private:
    [[nodiscard]] int sourceOf(int node) const { return *m_nodes[node].source; }
    [[nodiscard]] float heightOf(int node) const {
        return glm::dot(m_match.rest.positions[node], m_up);
    }
    [[nodiscard]] bool hasSameUnits() const {
        return m_source.metresPerUnit == m_model.metresPerUnit;
    }

    /// Returns the rest position of the node's counterpart, turned and scaled to the model.
    [[nodiscard]] glm::vec3 sourcePositionOf(int node) const {
        return m_match.rotation * m_match.sourceRest.positions[sourceOf(node)] * m_match.scale;
    }

    /// Returns the share of the skeleton's length, from 0 to 1, over which `test` holds.
    template <class Test> [[nodiscard]] float shareWhere(Test test) const {
        float sum = 0;
        float total = 0;
        for (const Segment& segment : m_segments) {
            sum += glm::length(segment.own) * static_cast<float>(test(segment));
            total += glm::length(segment.own);
        }
        return total > 0 ? sum / total : 0;
    }

    void markBones() {
        std::vector<bool> moves(m_source.nodes.size());
        for (const Clip& clip : m_source.clips) {
            std::ranges::for_each(clip.motions,
                                  [&](const NodeMotion& each) { moves[each.node] = true; });
        }
        for (SkeletonMatch::Pairing& node : m_nodes) {
            node.isBone = !m_isSkinned && node.source && moves[*node.source];
        }
        for (const Mesh& mesh : m_model.meshes) {
            for (const Joint& joint : mesh.joints) {
                m_nodes[joint.node].isBone |= joint.node != mesh.node && m_nodes[joint.node].source;
            }
        }
    }

    [[nodiscard]] int parentBoneOf(int node) const {
        do {
            node = m_model.nodes[node].parent;
        } while (node >= 0 && !m_nodes[node].isBone);
        return node;
    }

    void findSegments() {
        const std::vector<glm::vec3>& own = m_match.rest.positions;
        const std::vector<glm::vec3>& source = m_match.sourceRest.positions;
        for (int node = 0; node < std::ssize(m_nodes); ++node) {
            if (const int parent = m_nodes[node].isBone ? parentBoneOf(node) : -1; parent >= 0) {
                m_segments.push_back({parent, node, own[node] - own[parent],
                                      source[sourceOf(node)] - source[sourceOf(parent)]});
            }
        }
        // A segment between bones that coincide has no direction.
        glm::vec2 longest(0);
        const auto lengthsOf = [](const Segment& each) {
            return glm::vec2(glm::length(each.own), glm::length(each.source));
        };
        std::ranges::for_each(
            m_segments, [&](const Segment& each) { longest = glm::max(longest, lengthsOf(each)); });
        std::erase_if(m_segments, [&](const Segment& each) {
            return !glm::all(glm::greaterThan(lengthsOf(each), longest * 0.001F));
        });
    }

    /// Finds the segments from the lowest bone that moves vertices up to the pelvis, which is the
    /// first fork that is well above that bone.
    void findLeg() {
        std::vector<int> bones;
        for (const Joint& bone : Rig(m_model).bones) {
            if (m_nodes[bone.node].isBone && parentBoneOf(bone.node) >= 0) {
                bones.push_back(bone.node);
            }
        }
        if (!m_isSkinned || bones.empty()) {
            return;
        }
        const auto [foot, top] =
            std::ranges::minmax(bones, {}, [this](int bone) { return heightOf(bone); });
        const float kneeHeight = glm::mix(heightOf(foot), heightOf(top), 0.15F);
        for (int node = foot; parentBoneOf(node) >= 0;) {
            std::ranges::copy_if(m_segments, std::back_inserter(m_leg),
                                 [node](const Segment& each) { return each.child == node; });
            node = parentBoneOf(node);
            if (heightOf(node) > kneeHeight &&
                std::ranges::count(m_segments, node, &Segment::parent) > 1) {
                m_pelvis = node;
                return;
            }
        }
        m_leg.clear();
    }

    /// Whether each bone finds its children in the same direction along its own axes in both files.
    /// That does not depend on the pose in which either file was saved.
    [[nodiscard]] bool hasSameLocalDirections() const {
        const auto agrees = [this](const Segment& each) {
            return cosineBetween(
                       glm::conjugate(m_match.rest.rotations[each.parent]) * each.own,
                       glm::conjugate(m_match.sourceRest.rotations[sourceOf(each.parent)]) *
                           each.source) > 0.9F;
        };
        return m_segments.empty() ? hasSameUnits() : shareWhere(agrees) > 0.75F;
    }

    /// Whether many bones point the same way in both rest poses, but are rolled about that line.
    [[nodiscard]] bool areBonesRolled() const {
        return shareWhere([this](const Segment& each) {
                   constexpr float cosineOfHalfTheRoll = 0.985F; // A roll of 20°.
                   const glm::quat source =
                       m_match.rotation * m_match.sourceRest.rotations[sourceOf(each.parent)];
                   return cosineBetween(each.own, m_match.rotation * each.source) > 0.99F &&
                          std::abs(glm::dot(source, m_match.rest.rotations[each.parent])) <
                              cosineOfHalfTheRoll;
               }) > 0.25F;
    }

    /// Returns the ratio of the legs' lengths, which keeps the feet on the ground, or else the
    /// median ratio of all segments.
    [[nodiscard]] float measureScale() const {
        glm::vec2 lengths(0);
        for (const Segment& each : m_leg) {
            lengths += std::abs(cosineBetween(each.own, m_up)) *
                       glm::vec2(glm::length(each.own), glm::length(each.source));
        }
        if (lengths.x > 0) {
            return lengths.x / lengths.y;
        }
        std::vector<Segment> sorted = m_segments;
        std::ranges::sort(sorted, {}, &Segment::ratio);
        if (m_isSkinned && !sorted.empty() &&
            sorted[sorted.size() * 3 / 4].ratio() > 1.1F * sorted[sorted.size() / 4].ratio()) {
            // The builds differ and there are no legs to compare, so the heights of the hips
            // decide.
            const int hips = m_segments.front().parent;
            const glm::vec2 heights(heightOf(hips),
                                    glm::length(m_match.sourceRest.positions[sourceOf(hips)]));
            if (heights.x > 0 && heights.y > 0) {
                return heights.x / heights.y;
            }
        }
        return sorted.empty() ? m_source.metresPerUnit / m_model.metresPerUnit
                              : sorted[sorted.size() / 2].ratio();
    }

    /// Returns the turn of the axes that makes the source stand and face as the model does.
    [[nodiscard]] glm::quat measureRotation() const {
        const auto fitOf = [this](const glm::mat3& turn) {
            return shareWhere(
                [&](const Segment& each) { return cosineBetween(each.own, turn * each.source); });
        };
        const glm::mat3 best = std::ranges::max(axisRotations(), {}, fitOf);
        // A file of clips is often saved in one of their poses, which may be lying down.
        const bool staysUpright = best[1] == m_up || best * m_up == m_up;
        const bool isPlausible = staysUpright || !m_sharesAxes || fitOf(best) > 0.97F;
        return glm::quat_cast(
            isPlausible && fitOf(best) > fitOf(glm::mat3(1)) + 0.1F ? best : glm::mat3(1));
    }

    [[nodiscard]] bool hasSameRestPose() const {
        for (int node = 0; node < std::ssize(m_nodes); ++node) {
            const Node& own = m_model.nodes[node];
            if (!m_nodes[node].source) {
                continue;
            }
            const Node& source = m_source.nodes[sourceOf(node)];
            const int parent = own.parent < 0 ? -1 : m_nodes[own.parent].source.value_or(-1);
            const bool isTop = parent < 0 && source.parent < m_source.syntheticRootCount();
            for (int column = 0; column < 4; ++column) {
                if (!(isTop || parent == source.parent) ||
                    glm::distance(own.local[column], source.local[column]) >
                        1e-4F * glm::length(own.local[column])) {
                    return false;
                }
            }
        }
        return true;
    }

    /// Decides which bones follow the source's positions, and measures the shift between the two.
    void place() {
        const auto alike = std::ranges::count_if(m_segments, [this](const Segment& each) {
            return std::abs(each.ratio() / m_match.scale - 1) < 0.002F;
        });
        const bool hasSameProportions = alike > 1 && 4 * alike >= 3 * std::ssize(m_segments);
        for (int node = 0; node < std::ssize(m_nodes); ++node) {
            const bool isTop = m_nodes[node].isBone && parentBoneOf(node) < 0;
            m_nodes[node].followsPosition =
                m_nodes[node].isBone && m_isSkinned &&
                (isTop || hasSameProportions || (m_pelvis && m_model.isWithin(*m_pelvis, node)));
            if (const int holder = m_model.nodes[node].parent;
                isTop && holder >= 0 && m_nodes[holder].source) {
                m_match.shift = m_match.rest.positions[holder] - sourcePositionOf(holder);
            }
        }
        if (!hasSameProportions && !m_segments.empty() && standsLikeTheModel()) {
            const int pelvis = m_pelvis.value_or(m_segments.front().parent);
            m_match.shift = m_match.rest.positions[pelvis] - sourcePositionOf(pelvis);
        }
    }

    /// Whether the source rests as the model does, and not sunk into the ground as a BVH file may.
    /// That is judged by the leg if there is one.
    [[nodiscard]] bool standsLikeTheModel() const {
        const auto isParallel = [this](const Segment& each) {
            return cosineBetween(each.own, m_match.rotation * each.source) > 0.9F;
        };
        if (m_leg.empty()) {
            return shareWhere(isParallel) > 0.5F &&
                   glm::dot(sourcePositionOf(m_segments.front().parent), m_up) > 0;
        }
        return std::ranges::all_of(m_leg, isParallel) &&
               glm::dot(sourcePositionOf(m_leg.front().child), m_up) >
                   (heightOf(m_leg.front().child) - heightOf(*m_pelvis)) / 4;
    }

    /// Returns the turn that brings a bone from the model's rest pose to the source's, such as an
    /// arm from an A pose to a T pose. `inherited` is its parent's turn.
    [[nodiscard]] glm::quat alignmentOf(int node, glm::quat inherited) const {
        if (!m_isSkinned || std::ranges::count(m_segments, node, &Segment::parent) != 1) {
            return inherited;
        }
        const Segment& segment = *std::ranges::find(m_segments, node, &Segment::parent);
        const glm::vec3 from = glm::normalize(inherited * segment.own);
        const glm::vec3 to = glm::normalize(m_match.rotation * segment.source);
        constexpr float cosineOfBuild = 0.98F; // Up to 12° is a matter of build, not of pose.
        const bool isAboveThePelvis = m_pelvis && m_model.isWithin(*m_pelvis, node);
        return glm::dot(from, to) > cosineOfBuild || isAboveThePelvis
                   ? inherited
                   : glm::quat(from, to) * inherited;
    }

    void measureOffsets() {
        std::vector<glm::quat> alignments;
        for (int node = 0; node < std::ssize(m_nodes); ++node) {
            const int parent = m_model.nodes[node].parent;
            alignments.push_back(
                alignmentOf(node, parent < 0 ? glm::quat(1, 0, 0, 0) : alignments[parent]));
            if (m_nodes[node].source &&
                !(m_sharesAxes && (m_nodes[node].isBone || parentBoneOf(node) >= 0))) {
                m_nodes[node].offset =
                    glm::conjugate(m_match.rotation *
                                   m_match.sourceRest.rotations[sourceOf(node)]) *
                    alignments.back() * m_match.rest.rotations[node];
            }
        }
    }

    const Model& m_source;
    const Model& m_model;
    glm::vec3 m_up;
    SkeletonMatch& m_match;
    std::vector<SkeletonMatch::Pairing>& m_nodes;
    bool m_isSkinned;
    std::vector<Segment> m_segments;
    std::vector<Segment> m_leg; ///< From the foot upwards. Empty if the model has no legs.
    std::optional<int> m_pelvis;
    bool m_sharesAxes = false; ///< Whether a bone's axes mean the same in both files.
};

} // namespace

std::vector<glm::quat> rotationsInModelSpace(const Model& model, const Pose& pose) {
    std::vector<glm::quat> rotations;
    for (const Node& node : model.nodes) {
        const glm::quat own = pose[rotations.size()].rotation;
        rotations.push_back(node.parent < 0 ? own : rotations[node.parent] * own);
    }
    return rotations;
}

RestFrames::RestFrames(const Model& model)
    : local(restPose(model)), rotations(rotationsInModelSpace(model, local)) {
    for (const glm::mat4& matrix : restMatrices(model)) {
        positions.emplace_back(matrix[3]);
    }
}

SkeletonMatch::SkeletonMatch(const Model& source, const Model& model, glm::vec3 up)
    : sourceRest(source), rest(model), nodes(pairByName(source, model)) {
    Matcher(source, model, up, *this).run();
}

} // namespace sandtable
