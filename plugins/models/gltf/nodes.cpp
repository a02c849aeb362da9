#include "plugins/models/gltf/nodes.h"

#include "plugins/models/gltf/accessors.h"

#include <glm/gtc/type_ptr.hpp>

namespace sandtable::models::gltf {
namespace {

class NodeReader {
public:
    explicit NodeReader(const Asset& asset)
        : m_asset(asset), m_file(asset.model), m_parents(m_file.nodes.size(), -1) {
        m_tree.indexInModel.assign(m_file.nodes.size(), -1);
        for (int node = 0; node < std::ssize(m_file.nodes); ++node) {
            for (const int child : m_file.nodes[node].children) {
                if (asset.at(m_file.nodes, child, "nodes")) {
                    m_parents[child] = node;
                }
            }
        }
    }

    NodeTree read() {
        const std::vector<int> roots = rootsOfScene();
        if (roots.size() != 1) {
            m_asset.reading.model.nodes.push_back({"ROOT"});
        }
        std::ranges::for_each(roots, [&](int root) { add(root, roots.size() == 1 ? -1 : 0, 1); });
        for (std::size_t next = 0; next < m_tree.childrenFirst.size(); ++next) {
            addJointsOf(m_file.nodes[m_tree.childrenFirst[next]].skin);
        }
        const auto isLeftOut = [this](const tinygltf::Node& node) {
            return node.mesh >= 0 && m_tree.indexInModel[&node - m_file.nodes.data()] < 0;
        };
        if (m_file.scenes.size() > 1 && std::ranges::any_of(m_file.nodes, isLeftOut)) {
            m_asset.reading.warn(Text::tr("the file has several scenes, and only its default one "
                                          "is read; export each to its own file"));
        }
        return std::move(m_tree);
    }

private:
    /// A file without scenes is taken to show all of its nodes.
    [[nodiscard]] std::vector<int> rootsOfScene() const {
        if (!m_file.scenes.empty()) {
            const tinygltf::Scene* scene =
                m_asset.at(m_file.scenes, std::max(0, m_file.defaultScene), "scenes");
            return scene ? scene->nodes : std::vector<int>();
        }
        std::vector<int> roots;
        for (int node = 0; node < std::ssize(m_parents); ++node) {
            if (m_parents[node] < 0) {
                roots.push_back(node);
            }
        }
        return roots;
    }

    void add(int index, int parent, int depth) {
        Reading& reading = m_asset.reading;
        const tinygltf::Node* node = m_asset.at(m_file.nodes, index, "nodes");
        if (node && m_tree.indexInModel[index] >= 0) {
            reading.failAsDamaged(Text::tr("nodes[%1] has more than one parent").arg(index));
        } else if (depth > limits::nesting) {
            reading.fail(nestingMessage());
        }
        if (!node || reading.hasFailed()) {
            return;
        }
        const int own = m_tree.indexInModel[index] = static_cast<int>(reading.model.nodes.size());
        reading.model.nodes.push_back({node->name.empty() ? QString("nodes[%1]").arg(index)
                                                          : QString::fromStdString(node->name),
                                       parent,
                                       node->matrix.size() == 16
                                           ? glm::mat4(glm::make_mat4(node->matrix.data()))
                                           : transformOf(*node).matrix()});
        std::ranges::for_each(node->children, [&](int child) { add(child, own, depth + 1); });
        m_tree.childrenFirst.push_back(index);
    }

    /// Adds the tree of each joint that lies outside the scene, as a further root.
    void addJointsOf(int skin) {
        if (skin < 0 || !m_asset.at(m_file.skins, skin, "skins")) {
            return;
        }
        for (int joint : m_file.skins[skin].joints) {
            if (m_asset.at(m_file.nodes, joint, "nodes") && m_tree.indexInModel[joint] < 0) {
                for (int depth = 0; m_parents[joint] >= 0 && depth <= limits::nesting; ++depth) {
                    joint = m_parents[joint];
                }
                add(joint, -1, 1);
            }
        }
    }

    const Asset& m_asset;
    const tinygltf::Model& m_file;
    std::vector<int> m_parents;
    NodeTree m_tree;
};

} // namespace

NodeTree readNodes(const Asset& asset) {
    return NodeReader(asset).read();
}

Transform transformOf(const tinygltf::Node& node) {
    return {vectorOf(node.translation, glm::vec3(0)),
            glm::normalize(quaternionOf(vectorOf(node.rotation, glm::vec4(0, 0, 0, 1)))),
            vectorOf(node.scale, glm::vec3(1))};
}

} // namespace sandtable::models::gltf
