#include "plugins/perimeter/turret_rig.h"

#include "model/animation/pose.h"
#include "model/animation/rig.h"
#include "model/assembly/node_edits.h"
#include "model/assets/name_words.h"
#include "model/chains/bone_masks.h"
#include "model/core/text.h"
#include "plugins/perimeter/chains/aiming.h"
#include "plugins/perimeter/m3d/model_reader.h"

namespace sandtable::perimeter {
namespace {

/// Places the rig's nodes from the model's bounds and node names. The game's names `bashnia` and
/// `dulo` mean turret and barrel.
class RigBuilder {
public:
    RigBuilder(const ModelRecord& record, Model model)
        : m_record(record), m_model(std::move(model)), m_halfTurn(halfTurnIn(m_model)) {
        // Rig positions are in the file's space, before the root turns the model upright.
        m_model.nodes.front().local = glm::mat4(1);
        m_rest = restMatrices(m_model);
    }

    std::vector<RecordPtr> build(const Orientation& orientation) {
        const glm::mat3 toFile = glm::transpose(glm::mat3(orientation.matrix()));
        const Bounds whole = restBounds(m_model);
        const glm::vec3 size = glm::max(whole.size(), glm::length(whole.size()) / 100);
        const float height = std::abs(glm::dot(size, toFile[1]));
        const float length = std::abs(glm::dot(size, toFile[2]));
        const glm::vec3 foot = whole.centre() - toFile[1] * height / 2.0F;

        const std::optional<int> turret = find({"turret", "tower", "bashnia"});
        const std::optional<int> barrel = find({"barrel", "gun", "cannon", "dulo"});
        const glm::vec3 pivot =
            turret ? glm::vec3(m_rest[*turret][3]) : foot + toFile[1] * height * 0.7F;
        const glm::vec3 hinge =
            barrel ? glm::vec3(m_rest[*barrel][3]) : pivot + toFile[2] * length * 0.1F;
        const std::optional<int> named = find({"muzzle"});
        const glm::vec3 muzzle =
            named ? glm::vec3(m_rest[*named][3])
                  : hinge + toFile[2] *
                                std::max(length / 10,
                                         glm::dot(whole.centre() - hinge, toFile[2]) + length / 2);

        for (const QString& prefix : {QString("group "), QString(logicPrefix)}) {
            const int hull = turret && prefix == "group " ? m_model.nodes[*turret].parent : 0;
            add(prefix + "center", {}, glm::vec3(0));
            add(prefix + "bashnia",
                m_model.nodes[hull].name.isEmpty() ? prefix + "center" : m_model.nodes[hull].name,
                pivot);
            add(prefix + "dulo", prefix + "bashnia", hinge);
            add(prefix + "fire", prefix + "dulo", muzzle);
            add(prefix + "targeting a", prefix + "dulo", glm::mix(hinge, muzzle, 0.6F));
            add(prefix + "targeting b", prefix + "targeting a", glm::mix(hinge, muzzle, 0.8F));
        }
        add("logic bound", "logic center", whole.centre(), size);
        add(m3d::baseName, {}, foot, size - glm::abs(toFile[1]) * height * 0.98F);
        reparent(turret, "group bashnia");
        reparent(barrel, "group dulo");
        for (int node = m_model.syntheticRootCount();
             node < std::ssize(m_model.nodes) && !rootGroupOf(m_model); ++node) {
            const Node& own = m_model.nodes[node];
            if (own.parent < m_model.syntheticRootCount() && !own.name.isEmpty() &&
                node != turret && node != barrel && !isLogicNode(own) && !m3d::isBase(own)) {
                reparent(node, "group center");
            }
        }
        return m_added;
    }

private:
    [[nodiscard]] std::optional<int> find(const QStringList& words) const {
        return indexOf(m_model.nodes, [&](const Node& node) {
            return !isGroupNode(node) && !isLogicNode(node) && hasWord(node.name, words);
        });
    }

    void add(const QString& name, const QString& parent, glm::vec3 position,
             std::optional<glm::vec3> size = {}) {
        if (findNodeInAnyCase(m_model, name)) {
            return;
        }
        const auto node = std::make_shared<RigNode>();
        node->name = name;
        node->position.set(roundedPosition(position));
        if (name.endsWith(" dulo")) {
            node->turn.set(m_halfTurn); // The game pitches an unrotated barrel the wrong way.
        }
        if (const std::optional<int> own = findNodeInAnyCase(m_model, parent); !parent.isEmpty()) {
            node->parent.set(own ? m_model.nodes[*own].name : parent);
        }
        if (size) {
            node->size.set(glm::max(roundedPosition(*size), 0.001));
        }
        m_added.push_back(node);
    }

    /// Makes the part a child of the group, but only if the group is new and the record does not
    /// already reparent the part.
    void reparent(std::optional<int> part, const QString& group) {
        if (!part || findNodeInAnyCase(m_model, group)) {
            return;
        }
        const QString& name = m_model.nodes[*part].name;
        const auto* own = static_cast<const RigNode*>(m_record.child(RigNode::recordType(), name));
        if (!own || !own->parent.isSet()) {
            const auto node = own ? std::make_shared<RigNode>(*own) : std::make_shared<RigNode>();
            node->name = name;
            node->parent.set(group);
            m_added.push_back(node);
        }
    }

    const ModelRecord& m_record;
    Model m_model;
    glm::dvec3 m_halfTurn;
    std::vector<glm::mat4> m_rest;
    std::vector<RecordPtr> m_added;
};

} // namespace

std::vector<RecordPtr> turretRig(const ModelRecord& record, const Assembly& assembly) {
    return RigBuilder(record, *assembly.model).build(assembly.orientation);
}

} // namespace sandtable::perimeter
