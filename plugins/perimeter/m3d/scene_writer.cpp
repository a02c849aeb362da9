#include "plugins/perimeter/m3d/scene_writer.h"

#include "model/animation/pose.h"
#include "model/chains/bone_masks.h"
#include "plugins/perimeter/m3d/geometry.h"
#include "plugins/perimeter/m3d/model_reader.h"

namespace sandtable::perimeter::m3d {
namespace {

/// A node of the file.
struct Part {
    QString name;
    int node = 0;    ///< The model's.
    int parent = -1; ///< Among the parts.
    std::vector<int>
        line{}; ///< The model's nodes whose matrices make up its own, from the top down.
    bool isFromRoot = false; ///< Its line starts at the model's root.
    std::optional<Mesh> mesh{};
    bool isLight = false;
};

const Item* namesakeIn(const std::vector<const Item*>& blocks, const QString& name) {
    const auto found = std::ranges::find_if(blocks, [&](const Item* each) {
        return each->text(Tag::Name).compare(name, Qt::CaseInsensitive) == 0;
    });
    return found == blocks.end() ? nullptr : *found;
}

bool stays(const std::vector<glm::mat4>& matrices, float threshold) {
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

    Status listParts() {

        const int root =
            m_kind == SceneKind::Model ? rootGroupOf(m_model).value_or(noRoot) : noRoot;
        std::vector<int> partOf(m_model.nodes.size(), -1);
        for (int node = 0; node < std::ssize(m_model.nodes); ++node) {
            const Node& own = m_model.nodes[node];
            if (own.name.isEmpty() || isLogicNode(own) != (m_kind == SceneKind::Logic)) {
                continue;
            }
            if (m_parts.empty() && node != root && isGroupNode(own)) {
                m_parts.push_back(
                    {m_names.claim("origin")}); // Or the game would take the group for its root.
            }
            Part part = partFor(node, root, partOf);
            partOf[node] = isBase(own) ? -1 : static_cast<int>(m_parts.size());
            addWithMeshes(std::move(part));
        }
        for (const Part& part : m_parts) {
            if (const Result<QString> name = fitName(part.name); !name) {
                return Failure(name.error());
            }
        }
        return {};
    }

    [[nodiscard]] Item channelFor(const ChannelPlan& plan, int id,
                                  const ChannelExtras& extras) const {
        const std::vector<const Item*> channels =
            m_source ? m_source->all(Block::Channel) : std::vector<const Item*>();
        const Item* namesake = namesakeIn(channels, plan.take);
        const Item* origin = namesake && namesake->find(Block::Lod) ? namesake
                             : channels.empty()                     ? nullptr
                                                                    : channels.front();
        const Timing& timing = plan.timing;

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

    /// The game takes the base's own matrix alone, and ignores that of a group that is its root.
    Part partFor(int node, int root, const std::vector<int>& partOf) {
        const Node& own = m_model.nodes[node];
        Part part{nameFor(own.name), node};
        int above = node;
        while (node != root && above >= 0 && (partOf[above] < 0 || isBase(own) || above == root)) {
            part.line.insert(part.line.begin(), std::exchange(above, m_model.nodes[above].parent));
        }
        part.isFromRoot = above < 0;
        part.parent = node == root || isBase(own)                      ? -1
                      : above >= 0                                     ? partOf[above]
                      : root != noRoot && m_model.isWithin(node, root) ? 0
                                                                       : -1;
        return part;
    }

    QString nameFor(const QString& wanted) {
        // The game skips the nodes of a biped, and takes the other for no parent at all.
        const bool isReserved =
            wanted.startsWith("bip", Qt::CaseInsensitive) || wanted.toLower() == "scene root";
        return m_names.claim(isReserved && !m_source ? '_' + wanted : wanted);
    }

    /// A mesh has one material, so a node's further ones become its children. A shape that is
    /// only measured takes them all.
    void addWithMeshes(Part part) {
        const int own = static_cast<int>(m_parts.size());
        const Node& node = m_model.nodes[part.node];
        // The first mesh of a logic model is the bounding box, whatever its name.
        const std::optional<int> bound = findNodeInAnyCase(m_model, "logic bound");
        const bool hasShape = !isLogicNode(node) || !bound || bound == part.node;
        m_parts.push_back(std::move(part));
        for (const std::vector<Mesh>* meshes : {&m_model.meshes, &m_model.outlines}) {
            for (const Mesh& mesh : *meshes) {
                if (mesh.node != m_parts[own].node || !hasShape) {
                    continue;
                }
                if (m_parts[own].mesh && !isLogicNode(node) && !isBase(node)) {
                    m_parts.push_back({m_names.claim("part of " + node.name), mesh.node, own});
                }
                append(m_parts.back().mesh ? *m_parts.back().mesh : m_parts.back().mesh.emplace(),
                       mesh);
                m_parts.back().mesh->material =
                    meshes == &m_model.meshes && m_kind == SceneKind::Model ? mesh.material : 0;
            }
        }
        addLight(own);
    }

    /// A block is a mesh or a light, so a node that is both gets a child.
    void addLight(int own) {
        const int node = m_parts[own].node;
        if (m_source || m_kind != SceneKind::Model ||
            std::ranges::count(m_model.glows, node, &Glow::node) == 0) {
            return;
        }
        if (m_parts[own].mesh) {
            m_parts.push_back({m_names.claim("light of " + m_model.nodes[node].name), node, own});
        }
        m_parts.back().isLight = true;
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

    /// Every node's axes are turned as the model's are, so that one which stood upright still does.
    [[nodiscard]] glm::mat4 matrixOf(const Part& part, const std::vector<glm::mat4>& locals) const {
        glm::mat4 matrix(part.isFromRoot ? glm::transpose(fromFileSpace) : m_toNode);
        for (const int node : part.line) {
            matrix *= locals[node];
        }
        return part.line.empty() ? glm::mat4(1) : matrix * glm::mat4(glm::transpose(m_toNode));
    }

    void addNodes(Item& lod, const ChannelPlan& plan, const ChannelExtras& extras,
                  const std::vector<const Item*>& origins) const {
        std::vector<std::vector<glm::mat4>> matrices(m_parts.size());
        std::vector<std::vector<bool>> shown(m_parts.size());
        for (int sample = 0; sample < plan.timing.samples; ++sample) {
            const float seconds = plan.secondsOf(sample);
            const std::vector<glm::mat4> locals = localMatrices(m_model, plan.clip, seconds);
            const std::vector<bool> shownNow =
                shownNodes(m_model, plan.clip, seconds * (1 + 1e-6F)); // Not just short of a key.
            for (std::size_t part = 0; part < m_parts.size(); ++part) {
                matrices[part].push_back(matrixOf(m_parts[part], locals));
                shown[part].push_back(shownNow[m_parts[part].node]);
            }
        }
        std::vector<glm::mat4> worlds;
        for (int index = 0; index < std::ssize(m_parts); ++index) {
            const Part& part = m_parts[index];
            matrices[index].resize(stays(matrices[index], plan.threshold) ? 1
                                                                          : matrices[index].size());
            worlds.push_back((part.parent < 0 ? glm::mat4(1) : worlds[part.parent]) *
                             matrices[index].front());
            Item& block = lod.items.emplace_back(
                part.isLight ? extras.lights.at(part.node)
                             : blockFor(part, namesakeIn(origins, part.name), plan.timing));
            block.set(Item::of(Tag::Id, index));
            block.set(Item::text(Tag::Name, part.name));
            block.set(
                Item::text(Tag::Parent, part.parent < 0 ? QString() : m_parts[part.parent].name));
            block.set(Item::of(Tag::Matrix, glm::mat4x3(worlds.back())));
            if (block.block == Block::Helper && !block.find(Tag::Subtype)) {
                block.set(Item::of(Tag::Subtype, 1));
            }
            const std::vector<Item> tracks = tracksFor(matrices[index], shown[index], plan.timing);
            block.items.insert(std::ranges::find(block.items, Block::LightKey, &Item::block),
                               tracks.begin(), tracks.end());
        }
    }

    /// Without its name, its parent and its tracks.
    static Item blockFor(const Part& part, const Item* origin, const Timing& timing) {
        if (origin && (origin->block == Block::Mesh) == part.mesh.has_value()) {
            Item block = *origin;
            std::erase_if(block.items, isTrack);
            return block;
        }
        return part.mesh ? Item::of(Block::Mesh, {geometryFor(*part.mesh, part.mesh->material,
                                                              static_cast<int>(timing.start()))})
                         : Item::of(Block::Helper);
    }

    const Model& m_model;
    SceneKind m_kind;
    const Item* m_source;
    glm::mat3 m_toNode; ///< From the axes of the model's nodes to those of the file's.
    UniqueNames m_names;
    std::vector<Part> m_parts;
};

} // namespace

Result<Item> sceneFor(const Model& model, SceneKind kind, const std::vector<ChannelPlan>& channels,
                      const std::vector<ChannelExtras>& dressings, const Item* source) {
    SceneWriter writer(model, kind, source);
    return writer.listParts().map([&] {
        Item scene =
            Item::of(Block::Scene,
                     {Item::of(Tag::Id, 1), Item::text(Tag::Name, "Sandtable"),
                      Item::of(Tag::BumpScale, source ? source->get(Tag::BumpScale, 1.0F) : 1.0F)});
        for (int index = 0; index < std::ssize(channels); ++index) {
            scene.items.push_back(writer.channelFor(channels[index], index, dressings[index]));
        }
        return scene;
    });
}

} // namespace sandtable::perimeter::m3d
