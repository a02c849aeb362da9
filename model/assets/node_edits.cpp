#include "model/assets/node_edits.h"

#include "model/assets/pose.h"
#include "model/core/bounds.h"
#include "model/core/text.h"

#include <glm/gtc/matrix_transform.hpp>

namespace sandtable {
namespace {

/// Parents may come after their children here, until `sortNodes`.
bool hangsOn(const Model& model, int node, int ancestor) {
    while (node >= 0 && node != ancestor) {
        node = model.nodes[node].parent;
    }
    return node == ancestor;
}

/// Depth first.
void sortNodes(Model& model) {
    const int count = static_cast<int>(model.nodes.size());
    std::vector<std::vector<int>> children(count);
    for (int node = 1; node < count; ++node) {
        children[model.nodes[node].parent].push_back(node);
    }
    std::vector<Node> sorted;
    std::vector<int> numbers(count);
    for (std::vector<int> waiting{0}; !waiting.empty();) {
        const int node = waiting.back();
        waiting.pop_back();
        waiting.insert(waiting.end(), children[node].rbegin(), children[node].rend());
        numbers[node] = static_cast<int>(sorted.size());
        Node& placed = sorted.emplace_back(model.nodes[node]);
        placed.parent = node == 0 ? -1 : numbers[placed.parent];
    }
    model.nodes = std::move(sorted);
    model.renumberNodes([&](int node) { return numbers[node]; });
}

class Rigger {
public:
    explicit Rigger(Model& model)
        : m_model(model), m_rest(restMatrices(model)), m_root(model.mountCount() - 1),
          m_firstAdded(static_cast<int>(model.nodes.size())) {}

    /// It has the file's own axes.
    void addIfLacking(const RigNode& record) {
        if (record.name.isEmpty() || m_model.findNode(record.name)) {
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

    Status hang(const RigNode& record) {
        const std::optional<int> node = m_model.findNode(record.name);
        const std::optional<int> parent =
            record.parent->isEmpty() ? m_root : m_model.findNode(*record.parent);
        if (!parent) {
            return failure(
                Text::tr("the model has no node named \"%1\"; choose another").arg(*record.parent));
        }
        if (!node || *parent == m_model.nodes[*node].parent) {
            return {};
        }
        if (hangsOn(m_model, *parent, *node) || glm::determinant(m_rest[*parent]) == 0) {
            return failure(
                Text::tr("\"%1\" hangs on it, or has no size; choose another").arg(*record.parent));
        }
        const glm::mat4 change =
            glm::inverse(m_rest[*parent]) * m_rest[m_model.nodes[*node].parent];
        if (*node >= m_firstAdded) {
            m_model.nodes[*node].parent = *parent;
            m_model.nodes[*node].local = change * m_model.nodes[*node].local;
        } else {
            // A nameless node stands for its old parent, so that its clips keep their meaning.
            const int between = add({{}, *parent, change});
            m_model.nodes[*node].parent = between;
        }
        return {};
    }

    void finish() { sortNodes(m_model); }

private:
    int add(const Node& node) {
        m_rest.push_back(m_rest[node.parent] * node.local);
        m_model.nodes.push_back(node);
        return static_cast<int>(m_model.nodes.size()) - 1;
    }

    Model& m_model;
    std::vector<glm::mat4> m_rest;
    int m_root;
    int m_firstAdded;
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
        if (const Status hung = rigger.hang(*record); !hung) {
            problems.push_back(
                warningAt(record->id, "parent", hung.error().message, Fix{Text::tr("Reset")}));
        }
    }
    rigger.finish();
    return problems;
}

Mesh boxMesh(glm::vec3 size) {
    Mesh box;
    for (const glm::vec3 side : Bounds{glm::vec3(-0.5F), glm::vec3(0.5F)}.corners()) {
        box.positions.push_back(side * size);
        box.normals.push_back(glm::normalize(side));
    }
    box.indices = {0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6, 0, 1, 5, 0, 5, 4,
                   2, 6, 7, 2, 7, 3, 0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5};
    return box;
}

} // namespace sandtable
