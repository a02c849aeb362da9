#include "model/animation/human_body.h"

#include "model/animation/rig.h"
#include "model/assets/name_words.h"
#include "model/geometry/extreme_points.h"

namespace sandtable {
namespace {

/// A vertex at rest and upright, with the node that moves it.
struct RestVertex {
    glm::vec3 position;
    int node;
};

/// Measures a `HumanBody` in the model's rest pose, turned upright.
class BodyFitter {
public:
    BodyFitter(const Model& model, const Humanoid& humanoid, const glm::mat3& toUpright,
               HumanBody& body)
        : m_model(model), m_humanoid(humanoid), m_body(body), m_rest(restMatrices(model)),
          m_pose(model, m_rest) {
        for (glm::mat4& matrix : m_rest) {
            matrix = glm::mat4(toUpright) * matrix;
        }
        const std::vector<glm::vec3> points = posedPositions(model, Clip(), 0);
        for (const VertexId id : allVertices(model)) {
            m_vertices.push_back({toUpright * points[m_vertices.size()],
                                  model.meshes[id.mesh].nodeMoving(id.vertex)});
        }
    }

    void run() {
        m_body.hips = *m_humanoid[HumanBone::Hips];
        m_body.chest = *m_humanoid[HumanBone::Chest];
        m_body.waist = pathDown(m_model, m_body.hips, m_body.chest).front();
        for (const std::size_t side : {0, 1}) {
            m_body.arms[side] = limbFrom(upperArms[side]);
            m_body.legs[side] = limbFrom(thighs[side]);
        }
        m_body.legLength = m_pose.lengthOf(m_body.legs[0]);
        addParts();
        fitHulls();
        findToes();
        findShield();
    }

private:
    [[nodiscard]] glm::vec3 inSpaceOf(int node, glm::vec3 point) const {
        return glm::inverse(m_rest[node]) * glm::vec4(point, 1);
    }

    /// A limb without a hand or a foot goes straight on for as far again.
    [[nodiscard]] Limb limbFrom(HumanBone first) const {
        Limb limb{*m_humanoid[first], *m_humanoid[first + 1], m_humanoid[first + 2]};
        limb.tip = inSpaceOf(limb.lower, limb.end ? m_pose.positionOf(*limb.end)
                                                  : 2.0F * m_pose.positionOf(limb.lower) -
                                                        m_pose.positionOf(limb.upper));
        return limb;
    }

    int addPart(BodyPart::Kind kind, int node, std::optional<int> parent) {
        m_body.parts.push_back({kind, node, parent, m_pose.rotationOf(node)});
        return static_cast<int>(m_body.parts.size()) - 1;
    }

    /// A held thing is named as one, or is a rigid mesh on a skinned figure.
    [[nodiscard]] bool isHeld(int node) const {
        const auto isSkinned = [](const Mesh& mesh) { return !mesh.joints.empty(); };
        const auto isOwn = [&](const Mesh& mesh) { return mesh.node == node && !isSkinned(mesh); };
        return hasWord(m_model.nodes[node].name,
                       {"sword", "spear", "axe", "mace", "shield", "bow", "arrow", "rifle", "gun",
                        "weapon", "staff", "banner", "handslot", "socket"}) ||
               (std::ranges::any_of(m_model.meshes, isOwn) &&
                std::ranges::any_of(m_model.meshes, isSkinned));
    }

    void addParts() {
        using enum BodyPart::Kind;
        const int pelvis = addPart(Pelvis, m_body.hips, {});
        const int torso = addPart(Torso, m_body.waist, pelvis);
        if (const std::optional<int> head = m_humanoid[HumanBone::Head]) {
            addPart(Head, *head, torso);
        }
        for (const Limb& arm : m_body.arms) {
            addPart(Forearm, arm.lower, addPart(UpperArm, arm.upper, torso));
        }
        for (const Limb& leg : m_body.legs) {
            const int shin = addPart(Shin, leg.lower, addPart(Thigh, leg.upper, pelvis));
            if (leg.end) {
                addPart(Foot, *leg.end, shin);
            }
        }
        for (int node = 0; node < std::ssize(m_model.nodes); ++node) {
            const int parent = m_model.nodes[node].parent;
            std::optional<int> part =
                indexOf(m_body.parts, [node](const BodyPart& each) { return each.node == node; });
            if (!part && parent >= 0) {
                part = m_body.partOfNode[parent];
                if (part && m_body.parts[*part].kind == Forearm && isHeld(node)) {
                    part = addPart(Held, node, {});
                }
            }
            m_body.partOfNode.push_back(part);
            m_body.holdsBow |= part && hasWord(m_model.nodes[node].name, {"bow", "longbow"});
        }
    }

    void fitHulls() {
        std::vector<std::vector<glm::vec3>> clouds(m_body.parts.size());
        for (const auto& [position, node] : m_vertices) {
            if (const std::optional<int> part = m_body.partOfNode[node]) {
                clouds[*part].push_back(position);
            }
        }
        for (std::size_t index = 0; index < clouds.size(); ++index) {
            BodyPart& part = m_body.parts[index];
            if (clouds[index].empty()) {
                const glm::vec3 joint = m_pose.positionOf(part.node);
                const float radius = m_body.legLength / 40;
                clouds[index] = Bounds{joint - radius, joint + radius}.corners();
            }
            for (const glm::vec3 point : extremePointsOf(clouds[index])) {
                part.hull.push_back(inSpaceOf(part.node, point));
            }
        }
    }

    [[nodiscard]] std::vector<RestVertex> verticesUnder(int top) const {
        std::vector<RestVertex> own;
        std::ranges::copy_if(m_vertices, std::back_inserter(own), [&](const RestVertex& each) {
            return m_model.isWithin(each.node, top);
        });
        return own;
    }

    void findToes() {
        Bounds whole;
        std::ranges::for_each(m_vertices,
                              [&](const RestVertex& each) { whole.add(each.position); });
        m_body.isMounted = !whole.isEmpty() &&
                           m_body.boundsIn(m_rest).low.y - whole.low.y > 0.3F * m_body.legLength;
        std::array<NodePoint, 2> toes;
        for (const std::size_t side : {0, 1}) {
            const std::optional<int> foot = m_body.legs[side].end;
            const std::vector<RestVertex> own =
                foot ? verticesUnder(*foot) : std::vector<RestVertex>();
            if (own.empty() || m_body.isMounted) {
                return;
            }
            Bounds bounds;
            std::ranges::for_each(own, [&](const RestVertex& each) { bounds.add(each.position); });
            const RestVertex front = std::ranges::max(own, {}, [](const RestVertex& each) {
                return each.position.z - 2 * each.position.y;
            });
            toes[side] = {front.node, inSpaceOf(front.node, {bounds.centre().x, bounds.low.y,
                                                             front.position.z})};
        }
        m_body.toes = toes;
    }

    /// A shield faces along its thinnest axis, away from its grip.
    void findShield() {
        for (int node = 0; node < std::ssize(m_model.nodes) && !m_body.shield; ++node) {
            Bounds box;
            if (m_body.partOfNode[node] &&
                hasWord(m_model.nodes[node].name, {"shield", "buckler"})) {
                for (const RestVertex& vertex : verticesUnder(node)) {
                    box.add(inSpaceOf(node, vertex.position));
                }
            }
            const glm::vec3 size = box.size();
            const int thin = size.x < std::min(size.y, size.z) ? 0 : size.y < size.z ? 1 : 2;
            const auto halfSide = [&](int axis) { return glm::mat3(0.5F)[axis % 3] * size; };
            if (!box.isEmpty()) {
                m_body.shield = {{node, box.centre()},
                                 glm::mat3(box.centre()[thin] < 0 ? -1.0F : 1.0F)[thin],
                                 {halfSide(thin + 1), halfSide(thin + 2)}};
            }
        }
    }

    const Model& m_model;
    const Humanoid& m_humanoid;
    HumanBody& m_body;
    std::vector<glm::mat4> m_rest;
    PoseEditor m_pose;
    std::vector<RestVertex> m_vertices;
};

} // namespace

HumanBody::HumanBody(const Model& model, const Humanoid& humanoid, const glm::mat3& toUpright) {
    BodyFitter(model, humanoid, toUpright, *this).run();
}

void HumanBody::shiftNodes(int offset) {
    std::vector<int*> nodes{&hips, &waist, &chest};
    for (std::array<Limb, 2>* pair : {&arms, &legs}) {
        for (Limb& limb : *pair) {
            nodes.insert(nodes.end(), {&limb.upper, &limb.lower, limb.end ? &*limb.end : nullptr});
        }
    }
    for (BodyPart& part : parts) {
        nodes.push_back(&part.node);
    }
    if (toes) {
        nodes.insert(nodes.end(), {&toes->front().node, &toes->back().node});
    }
    nodes.push_back(shield ? &shield->centre.node : nullptr);
    std::erase(nodes, nullptr);
    std::ranges::for_each(nodes, [offset](int* node) { *node += offset; });
    partOfNode.insert(partOfNode.begin(), offset, std::nullopt);
}

Bounds HumanBody::boundsIn(std::span<const glm::mat4> nodes) const {
    Bounds bounds;
    for (const BodyPart& part : parts) {
        for (std::size_t each = 0; each < part.hull.size() && part.kind != BodyPart::Kind::Held;
             ++each) {
            bounds.add(NodePoint{part.node, part.hull[each]}.in(nodes));
        }
    }
    return bounds;
}

glm::vec3 HumanBody::crotchIn(std::span<const glm::mat4> nodes) const {
    return (nodes[legs[0].upper][3] + nodes[legs[1].upper][3]) / 2.0F;
}

} // namespace sandtable
