#include "model/assembly/node_edits.h"

#include "model/animation/clip_edits.h"
#include "model/animation/pose.h"
#include "model/assembly/keying.h"
#include "model/assembly/node_steps.h"
#include "model/assets/mesh_edits.h"
#include "model/core/color.h"
#include "model/core/text.h"

#include <glm/gtc/matrix_transform.hpp>

namespace sandtable {
namespace {

/// Whether `node` is `ancestor` or under it. Unlike `Model::isWithin`, this allows a parent to come
/// after its child, as it may until `sortNodes` has run.
bool isAtOrUnder(const Model& model, int node, int ancestor) {
    while (node >= 0 && node != ancestor) {
        node = model.nodes[node].parent;
    }
    return node == ancestor;
}

/// Returns the texture of a glow, which fades from white in the middle to black at the edge.
const QImage& glowImage() {
    static const QImage image = [] {
        constexpr int side = 64;
        QImage made(side, side, QImage::Format_RGB32);
        for (int pixel = 0; pixel < side * side; ++pixel) {
            const glm::vec2 off =
                (glm::vec2(pixel % side, pixel / side) + 0.5F) * 2.0F / float{side};
            const float level = std::max(0.0F, 1 - glm::length(off - 1.0F));
            made.setPixelColor(pixel % side, pixel / side, colorOf(glm::vec3(level * level)));
        }
        return made;
    }();
    return image;
}

/// Applies `RigNode` records to a model, and keeps track of each node's rest matrix.
class Rigger {
public:
    explicit Rigger(Model& model)
        : m_model(model), m_rest(restMatrices(model)), m_root(model.syntheticRootCount() - 1) {}

    /// Adds the record's node, with the file's own axes, unless the model has one of that name.
    void addIfLacking(const RigNode& record) {
        if (record.name.isEmpty() || !record.position.isSet() || m_model.findNode(record.name)) {
            return;
        }
        const glm::mat3 axes(m_rest[m_root]);
        const glm::mat4 place =
            glm::translate(glm::mat4(1), glm::vec3(*record.position)) * glm::mat4(axes);
        const int node = add({record.name, m_root, glm::inverse(m_rest[m_root]) * place});
        if (record.size.isSet()) {
            m_model.outlines
                .emplace_back(boxMesh(glm::abs(glm::inverse(axes) * glm::vec3(*record.size))))
                .node = node;
        }
    }

    Status movePivot(int node, const RigNode& record) {
        if (!record.pivot.isSet() && !record.turn.isSet()) {
            return {};
        }
        if (glm::determinant(m_rest[node]) == 0 ||
            std::ranges::any_of(m_model.meshes, [node](const Mesh& mesh) {
                return mesh.node == node && !mesh.smoothWith.empty();
            })) {
            return failure(
                Text::tr("it has no size, or plays a cache, so its pivot cannot change"));
        }
        glm::mat4 change = eulerRotation(*record.turn);
        change[3] = record.pivot.isSet() ? glm::inverse(m_rest[node]) * glm::vec4(*record.pivot, 1)
                                         : change[3];
        keepInPlace(node, change);
        m_model.nodes[node].local *= change;
        m_model.nodes[node].isTransform = true;
        m_rest[node] *= change;
        return {};
    }

    void light(int node, const RigNode& record) {
        const auto isGlow = [](const Texture& each) {
            return each.image.cacheKey() == glowImage().cacheKey();
        };
        if (!indexOf(m_model.textures, isGlow)) {
            m_model.textures.push_back({"glow.tga", glowImage()});
        }
        const Glow glow{node, indexOf(m_model.textures, isGlow), channelsOf(*record.light),
                        static_cast<float>(*record.radius) / glm::length(m_rest[node][0]),
                        glowFadeDistance};
        const auto own = std::ranges::find(m_model.glows, node, &Glow::node);
        (own == m_model.glows.end() ? m_model.glows.emplace_back() : *own) = glow;
    }

    Status reparent(int node, const RigNode& record) {
        if (record.parent->isEmpty()) {
            return {};
        }
        const std::optional<int> parent =
            *record.parent == RigNode::root ? m_root : m_model.findNode(*record.parent);
        if (!parent) {
            return failure(
                Text::tr("the model has no node named \"%1\"; choose another").arg(*record.parent));
        }
        if (*parent == m_model.nodes[node].parent) {
            return {};
        }
        if (isAtOrUnder(m_model, *parent, node) || glm::determinant(m_rest[*parent]) == 0) {
            return failure(
                Text::tr("\"%1\" hangs on it, or has no size; choose another").arg(*record.parent));
        }
        const glm::mat4 change = glm::inverse(m_rest[*parent]) * m_rest[m_model.nodes[node].parent];
        if (isAnimated(node)) {
            // A nameless node stands in for the old parent, so that the clips keep their meaning.
            const int spacer = add({{}, *parent, change});
            m_model.nodes[node].parent = spacer;
        } else {
            m_model.nodes[node].parent = *parent;
            m_model.nodes[node].local = change * m_model.nodes[node].local;
        }
        return {};
    }

private:
    /// The distance at which a light has faded out, in any game's units.
    static constexpr float glowFadeDistance = 5000;

    int add(const Node& node) {
        m_rest.push_back(m_rest[node.parent] * node.local);
        m_model.nodes.push_back(node);
        return static_cast<int>(m_model.nodes.size()) - 1;
    }

    [[nodiscard]] bool isAnimated(int node) const {
        return std::ranges::any_of(m_model.clips, [node](const Clip& clip) {
            return std::ranges::count(clip.motions, node, &NodeMotion::node) > 0;
        });
    }

    /// Compensates the node's children, meshes and motions for a change that is about to be made to
    /// its matrix, so that nothing visibly moves.
    void keepInPlace(int node, const glm::mat4& change) {
        const glm::mat4 back = glm::inverse(change);
        for (Clip& clip : m_model.clips) {
            for (NodeMotion& motion : clip.motions) {
                const Node& moved = m_model.nodes[motion.node];
                if (motion.node == node) {
                    transformMotion(motion, clip, moved.local, glm::mat4(1), change);
                } else if (moved.parent == node) {
                    transformMotion(motion, clip, moved.local, back, glm::mat4(1));
                }
            }
        }
        for (Node& child : m_model.nodes) {
            child.local = child.parent == node ? back * child.local : child.local;
        }
        for (std::vector<Mesh>* meshes : {&m_model.meshes, &m_model.outlines}) {
            std::ranges::for_each(*meshes, [&](Mesh& mesh) { keepInPlace(mesh, node, back); });
        }
    }

    static void keepInPlace(Mesh& mesh, int node, const glm::mat4& back) {
        if (mesh.node == node && mesh.joints.empty()) {
            transformMesh(mesh, back);
        }
        for (Joint& joint : mesh.joints) {
            joint.inverseBind = joint.node == node ? back * joint.inverseBind : joint.inverseBind;
        }
    }

    Model& m_model;
    std::vector<glm::mat4> m_rest;
    int m_root;
};

} // namespace

Diagnostics applyRigNodes(Model& model, const std::vector<const RigNode*>& records) {
    Diagnostics problems;
    if (records.empty()) {
        return problems;
    }
    Rigger rigger(model);
    for (const RigNode* record : records) {
        rigger.addIfLacking(*record);
    }
    for (const RigNode* record : records) {
        const Result<int> node = nodeNamed(model, record->name);
        if (const Status moved =
                node.and_then([&](int own) { return rigger.movePivot(own, *record); });
            !moved) {
            problems.push_back(warningAt(record->id, {}, moved.error().message));
            continue;
        }
        if (record->light.isSet()) {
            rigger.light(*node, *record);
        }
        if (const Status reparented = rigger.reparent(*node, *record); !reparented) {
            problems.push_back(warningAt(record->id, "parent", reparented.error().message,
                                         Fix{Text::tr("Reset")}));
        }
    }
    sortNodes(model);
    return problems;
}

std::vector<glm::mat4> restMatricesInRecordSpace(const Model& model) {
    std::vector<glm::mat4> locals = localMatrices(model, Clip(), 0);
    locals.front() = glm::mat4(1); // Records give positions before the model is stood upright.
    return inModelSpace(model, std::move(locals));
}

glm::dvec3 roundedPosition(glm::dvec3 point) {
    return glm::clamp(glm::round(point * 1000.0) / 1000.0 + 0.0, -maxModelCoordinate,
                      maxModelCoordinate);
}

} // namespace sandtable
