#include "plugins/perimeter/m3d/scene_writer.h"

#include "model/animation/pose.h"
#include "model/chains/bone_masks.h"
#include "plugins/perimeter/m3d/geometry.h"
#include "plugins/perimeter/m3d/model_reader.h"

namespace sandtable::perimeter::m3d {
namespace {

/// A node as it will be written to the file.
struct FileNode {
    QString name;
    int node = 0;    ///< Index in `Model::nodes`.
    int parent = -1; ///< Index among the file's nodes, or -1.
    /// The model's nodes whose matrices are multiplied to give this node's, from the top down.
    std::vector<int> foldedNodes{};
    bool isFromRoot = false; ///< Whether `foldedNodes` starts at the model's root.
    std::optional<Mesh> mesh{};
    bool isLight = false;
};

const Item* findByName(const std::vector<const Item*>& blocks, const QString& name) {
    const auto found = std::ranges::find_if(blocks, [&](const Item* each) {
        return each->text(Tag::Name).compare(name, Qt::CaseInsensitive) == 0;
    });
    return found == blocks.end() ? nullptr : *found;
}

bool isStatic(const std::vector<glm::mat4>& matrices, float threshold) {
    return std::ranges::all_of(matrices, [&](const glm::mat4& each) {
        const glm::mat4 change = each - matrices.front();
        const glm::vec4 most = glm::max(glm::max(glm::abs(change[0]), glm::abs(change[1])),
                                        glm::max(glm::abs(change[2]), glm::abs(change[3])));
        return std::max({most.x, most.y, most.z}) <= threshold;
    });
}

class SceneWriter {
public:
    SceneWriter(const Model& model, SceneKind kind, const Item* source)
        : m_model(model), m_kind(kind), m_source(source),
          m_toNode(source
                       ? glm::mat3(1)
                       : glm::transpose(fromFileSpace) * glm::mat3(model.syntheticRootMatrix())) {}

    Status listFileNodes() {
        const int root =
            m_kind == SceneKind::Model ? rootGroupOf(m_model).value_or(noRoot) : noRoot;
        std::vector<int> fileNodeOf(m_model.nodes.size(), -1);
        for (int node = 0; node < std::ssize(m_model.nodes); ++node) {
            const Node& own = m_model.nodes[node];
            if (own.name.isEmpty() || isLogicNode(own) != (m_kind == SceneKind::Logic)) {
                continue;
            }
            if (m_fileNodes.empty() && node != root && isGroupNode(own)) {
                // Without a node before it, the game would take the group for the model's root.
                m_fileNodes.push_back({m_names.claim("origin")});
            }
            FileNode fileNode = fileNodeFor(node, root, fileNodeOf);
            fileNodeOf[node] = isBase(own) ? -1 : static_cast<int>(m_fileNodes.size());
            addWithMeshes(std::move(fileNode));
        }
        for (const FileNode& fileNode : m_fileNodes) {
            if (const Result<QString> name = validateName(fileNode.name); !name) {
                return Failure(name.error());
            }
        }
        return {};
    }

    [[nodiscard]] Item channelFor(const ChannelPlan& plan, int id,
                                  const ChannelExtras& extras) const {
        const std::vector<const Item*> channels =
            m_source ? m_source->all(Block::Channel) : std::vector<const Item*>();
        const Item* namesake = findByName(channels, plan.take);
        const Item* origin = namesake && namesake->find(Block::Lod) ? namesake
                             : channels.empty()                     ? nullptr
                                                                    : channels.front();
        const ChannelSampling& timing = plan.timing;

        Item lod = Item::of(Block::Lod, {Item::of(Tag::Id, 0), Item::of(Tag::Detail, 0)});
        for (const Item* material :
             origin ? origin->find(Block::Lod)->all(Block::Material) : std::vector<const Item*>()) {
            lod.items.push_back(*material);
        }
        if (!lod.find(Block::Material)) {
            lod.items.insert(lod.items.end(), extras.materials.begin(), extras.materials.end());
        }
        addNodes(lod, plan, extras, origin ? nodesIn(*origin) : std::vector<const Item*>());
        return Item::of(Block::Channel,
                        {Item::of(Tag::Id, id), Item::text(Tag::Name, plan.name),
                         Item::of(Tag::FirstFrame, timing.firstFrame),
                         Item::of(Tag::LastFrame, timing.lastFrame), Item::of(Tag::Fps, timing.fps),
                         Item::of(Tag::TicksPerFrame, timing.ticksPerFrame),
                         Item::of(Tag::Samples, timing.samples), std::move(lod)});
    }

private:
    static constexpr int noRoot = -2; // Not -1, which is a root's parent.

    /// Finds a node's parent in the file and the matrices to fold into it. The game ignores the
    /// parents of `_base_`, and the matrix of a group that is the model's root.
    FileNode fileNodeFor(int node, int root, const std::vector<int>& fileNodeOf) {
        const Node& own = m_model.nodes[node];
        FileNode fileNode{nameFor(own.name), node};
        int above = node;
        while (node != root && above >= 0 &&
               (fileNodeOf[above] < 0 || isBase(own) || above == root)) {
            fileNode.foldedNodes.insert(fileNode.foldedNodes.begin(),
                                        std::exchange(above, m_model.nodes[above].parent));
        }
        fileNode.isFromRoot = above < 0;
        fileNode.parent = node == root || isBase(own)                      ? -1
                          : above >= 0                                     ? fileNodeOf[above]
                          : root != noRoot && m_model.isWithin(node, root) ? 0
                                                                           : -1;
        return fileNode;
    }

    QString nameFor(const QString& wanted) {
        // The game skips the nodes of a biped, and takes "scene root" to mean no parent.
        const bool isReserved =
            wanted.startsWith("bip", Qt::CaseInsensitive) || wanted.toLower() == "scene root";
        return m_names.claim(isReserved && !m_source ? '_' + wanted : wanted);
    }

    /// Adds the node with its meshes. A mesh block has one material, so each further mesh becomes a
    /// child node. A logic node or `_base_` is only measured, so its meshes are merged into one.
    void addWithMeshes(FileNode fileNode) {
        const int own = static_cast<int>(m_fileNodes.size());
        const Node& node = m_model.nodes[fileNode.node];
        // The first mesh of a logic model is the bounding box, whatever its name.
        const std::optional<int> bound = findNodeInAnyCase(m_model, "logic bound");
        const bool hasShape = !isLogicNode(node) || !bound || bound == fileNode.node;
        m_fileNodes.push_back(std::move(fileNode));
        for (const std::vector<Mesh>* meshes : {&m_model.meshes, &m_model.outlines}) {
            for (const Mesh& mesh : *meshes) {
                if (mesh.node != m_fileNodes[own].node || !hasShape) {
                    continue;
                }
                if (m_fileNodes[own].mesh && !isLogicNode(node) && !isBase(node)) {
                    m_fileNodes.push_back({m_names.claim("part of " + node.name), mesh.node, own});
                }
                append(m_fileNodes.back().mesh ? *m_fileNodes.back().mesh
                                               : m_fileNodes.back().mesh.emplace(),
                       mesh);
                m_fileNodes.back().mesh->material =
                    meshes == &m_model.meshes && m_kind == SceneKind::Model ? mesh.material : 0;
            }
        }
        addLight(own);
    }

    /// Adds the node's light, if it has one. A block is either a mesh or a light, so a node with
    /// both gets a child for the light.
    void addLight(int own) {
        const int node = m_fileNodes[own].node;
        if (m_source || m_kind != SceneKind::Model ||
            std::ranges::count(m_model.glows, node, &Glow::node) == 0) {
            return;
        }
        if (m_fileNodes[own].mesh) {
            m_fileNodes.push_back(
                {m_names.claim("light of " + m_model.nodes[node].name), node, own});
        }
        m_fileNodes.back().isLight = true;
    }

    void append(Mesh& to, const Mesh& from) const {
        for (const std::uint32_t corner : from.indices) {
            to.indices.push_back(static_cast<std::uint32_t>(to.positions.size()) + corner);
        }
        for (std::size_t vertex = 0; vertex < from.positions.size(); ++vertex) {
            to.positions.push_back(m_toNode * from.positions[vertex]);
            to.normals.push_back(m_toNode * from.normals[vertex]);
            to.uvs.push_back(from.uvs.empty() ? glm::vec2(0) : from.uvs[vertex]);
        }
    }

    /// Returns the node's local matrix in the file. Every node's axes are rotated along with the
    /// model's, so that an upright node stays upright.
    [[nodiscard]] glm::mat4 matrixOf(const FileNode& fileNode,
                                     const std::vector<glm::mat4>& locals) const {
        glm::mat4 matrix(fileNode.isFromRoot ? glm::transpose(fromFileSpace) : m_toNode);
        for (const int node : fileNode.foldedNodes) {
            matrix *= locals[node];
        }
        return fileNode.foldedNodes.empty() ? glm::mat4(1)
                                            : matrix * glm::mat4(glm::transpose(m_toNode));
    }

    void addNodes(Item& lod, const ChannelPlan& plan, const ChannelExtras& extras,
                  const std::vector<const Item*>& origins) const {
        std::vector<std::vector<glm::mat4>> matrices(m_fileNodes.size());
        std::vector<std::vector<bool>> shown(m_fileNodes.size());
        for (int sample = 0; sample < plan.timing.samples; ++sample) {
            const float seconds = plan.secondsOf(sample);
            const std::vector<glm::mat4> locals = localMatrices(m_model, plan.clip, seconds);
            // The time is nudged forwards, so that rounding cannot leave it just short of a key.
            const std::vector<bool> shownNow =
                shownNodes(m_model, plan.clip, seconds * (1 + 1e-6F));
            for (std::size_t index = 0; index < m_fileNodes.size(); ++index) {
                matrices[index].push_back(matrixOf(m_fileNodes[index], locals));
                shown[index].push_back(shownNow[m_fileNodes[index].node]);
            }
        }
        std::vector<glm::mat4> worlds;
        for (int index = 0; index < std::ssize(m_fileNodes); ++index) {
            const FileNode& fileNode = m_fileNodes[index];
            matrices[index].resize(
                isStatic(matrices[index], plan.threshold) ? 1 : matrices[index].size());
            worlds.push_back((fileNode.parent < 0 ? glm::mat4(1) : worlds[fileNode.parent]) *
                             matrices[index].front());
            Item& block = lod.items.emplace_back(
                fileNode.isLight
                    ? extras.lights.at(fileNode.node)
                    : blockFor(fileNode, findByName(origins, fileNode.name), plan.timing));
            block.set(Item::of(Tag::Id, index));
            block.set(Item::text(Tag::Name, fileNode.name));
            block.set(Item::text(
                Tag::Parent, fileNode.parent < 0 ? QString() : m_fileNodes[fileNode.parent].name));
            block.set(Item::of(Tag::Matrix, glm::mat4x3(worlds.back())));
            if (block.block == Block::Helper && !block.find(Tag::Subtype)) {
                block.set(Item::of(Tag::Subtype, 1));
            }
            const std::vector<Item> tracks = tracksFor(matrices[index], shown[index], plan.timing);
            block.items.insert(std::ranges::find(block.items, Block::LightKey, &Item::block),
                               tracks.begin(), tracks.end());
        }
    }

    /// Returns the node's block, for the caller to give a name, a parent and tracks.
    static Item blockFor(const FileNode& fileNode, const Item* origin,
                         const ChannelSampling& timing) {
        if (origin && (origin->block == Block::Mesh) == fileNode.mesh.has_value()) {
            Item block = *origin;
            std::erase_if(block.items, isTrack);
            return block;
        }
        return fileNode.mesh
                   ? Item::of(Block::Mesh, {geometryFor(*fileNode.mesh, fileNode.mesh->material,
                                                        static_cast<int>(timing.start()))})
                   : Item::of(Block::Helper);
    }

    const Model& m_model;
    SceneKind m_kind;
    const Item* m_source;
    glm::mat3 m_toNode; ///< From the axes of the model's nodes to those of the file's.
    UniqueNames m_names;
    std::vector<FileNode> m_fileNodes;
};

} // namespace

Result<Item> sceneFor(const Model& model, SceneKind kind, const std::vector<ChannelPlan>& channels,
                      const std::vector<ChannelExtras>& channelExtras, const Item* source) {
    SceneWriter writer(model, kind, source);
    return writer.listFileNodes().map([&] {
        Item scene =
            Item::of(Block::Scene,
                     {Item::of(Tag::Id, 1), Item::text(Tag::Name, "Sandtable"),
                      Item::of(Tag::BumpScale, source ? source->get(Tag::BumpScale, 1.0F) : 1.0F)});
        for (int index = 0; index < std::ssize(channels); ++index) {
            scene.items.push_back(writer.channelFor(channels[index], index, channelExtras[index]));
        }
        return scene;
    });
}

} // namespace sandtable::perimeter::m3d
