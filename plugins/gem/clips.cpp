#include "plugins/gem/clips.h"

#include "model/animation/pose.h"
#include "plugins/gem/chunks.h"

namespace sandtable::gem {
namespace {

/// The most vertices that the morphs of one mesh may hold together.
constexpr std::size_t mostMorphedVertices = 4'000'000;

/// Positions by the number of their vertex in a `.ply`.
using MovedVertices = std::map<std::uint32_t, glm::vec3>;

/// Applies a key of vertices. Returns false, changing nothing, if it does not fit the stride.
bool applyMeshKey(const QByteArray& key, qsizetype stride, MovedVertices& vertices) {
    const QString noPath;
    ChunkReader in(key, noPath);
    MovedVertices moved;
    while (in.status()) {
        const std::uint32_t first = in.number();
        const auto count = in.number<std::uint16_t>();
        const bool hasBounds = in.number<std::uint16_t>() != 0;
        if (count == 0) {
            break;
        }
        const QByteArray run = in.take(count * stride);
        for (std::uint32_t vertex = 0; vertex < run.size() / stride; ++vertex) {
            moved[first + vertex] = finiteAt(run, vertex * stride, glm::vec3(0));
        }
        in.take(hasBounds ? 24 : 0);
    }
    if (!in.status() || !in.atEnd()) {
        return false;
    }
    moved.merge(vertices);
    vertices = std::move(moved);
    return true;
}

Morph morphTo(const MovedVertices& vertices, const Mesh& mesh) {
    Morph morph{std::vector(mesh.positions.size(), glm::vec3(0)),
                std::vector(mesh.positions.size(), glm::vec3(0))};
    for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
        if (const auto moved = vertices.find(mesh.sourceOf(vertex)); moved != vertices.end()) {
            morph.positions[vertex] = moved->second - mesh.positions[vertex];
        }
    }
    return morph;
}

const BoneKey* keyOf(int bone, const KeyedFrame& frame) {
    const auto key = std::ranges::find(frame.keys, bone, &BoneKey::bone);
    return key == frame.keys.end() ? nullptr : &*key;
}

} // namespace

ClipBuilder::ClipBuilder(Model& model, const glm::mat4& rootRest, std::map<int, qsizetype> strides)
    : m_model(model), m_rootRest(glm::determinant(rootRest) == 0 ? glm::mat4(1) : rootRest),
      m_strides(std::move(strides)) {
    for (int node = 1; node < std::ssize(model.nodes); ++node) {
        m_nodes.try_emplace(model.nodes[node].name.toLower(), node);
    }
}

Clip ClipBuilder::build(const AnimationFile& animation, float speed) {
    const float fps = baseFrameRate * speed;
    Clip clip{
        .name = {}, .seconds = static_cast<float>(animation.frameCount - 1) / fps, .fps = fps};
    hasSkippedVertices = false;
    for (int bone = 0; bone < animation.bones.size(); ++bone) {
        const auto node = m_nodes.find(animation.bones[bone].toLower());
        if (node == m_nodes.end() ||
            std::ranges::count(clip.motions, node->second, &NodeMotion::node) > 0) {
            continue;
        }
        if (NodeMotion motion = motionOf(animation, bone, node->second, fps);
            !motion.rotation.times.empty() || !motion.shown.times.empty()) {
            clip.motions.push_back(std::move(motion));
        }
        addMorphs(animation, bone, node->second, clip);
    }
    return clip;
}

/// A bone stands still across the frames that do not key it, so each frame gets a key.
NodeMotion ClipBuilder::motionOf(const AnimationFile& animation, int bone, int node,
                                 float fps) const {
    const Node& rest = m_model.nodes[node];
    const glm::mat4 above = rest.parent == 0 ? m_rootRest : glm::mat4(1);
    BoneKey state{.isShown = rest.isShown};
    state.setMatrix(above * rest.local);
    NodeMotion motion{.node = node, .shown = {{}, {}, Interpolation::Step}};
    bool moves = false;
    for (const KeyedFrame& frame : animation.frames) {
        if (const BoneKey* key = keyOf(bone, frame)) {
            moves = moves || key->position || key->rotation;
            state.position = key->position.value_or(*state.position);
            state.isMirrored = key->rotation ? key->isMirrored : state.isMirrored;
            state.rotation = key->rotation.value_or(*state.rotation);
            state.isShown = key->isShown.value_or(*state.isShown);
        }
        const float seconds = static_cast<float>(frame.number) / fps;
        if (motion.shown.times.empty() || seconds > motion.shown.end()) {
            addKey(motion, seconds, Transform::fromMatrix(glm::inverse(above) * state.matrix()));
            motion.shown.add(seconds, *state.isShown ? 1 : 0);
        }
    }
    // Rounding makes a rigid key's scale differ from frame to frame.
    for (glm::vec3& scale : motion.scale.values) {
        scale = glm::sign(scale);
    }
    motion.translation.dropRepeatedKeys();
    motion.rotation.dropRepeatedKeys();
    motion.scale.dropRepeatedKeys();
    motion.shown.dropRepeatedKeys();
    if (motion.shown.values == std::vector{rest.isShown ? 1.0F : 0.0F}) {
        motion.shown = {};
    }
    return moves ? motion : NodeMotion{.node = node, .shown = motion.shown};
}

/// Each key becomes a morph, whose weight rises from the key before and falls to the key after.
void ClipBuilder::addMorphs(const AnimationFile& animation, int bone, int node, Clip& clip) {
    std::vector<Mesh*> meshes;
    for (Mesh& mesh : m_model.meshes) {
        meshes.insert(meshes.end(), mesh.node == node && m_strides.contains(node) ? 1 : 0, &mesh);
    }
    const auto isFull = [](const Mesh* mesh) {
        return mesh->morphs.size() * mesh->positions.size() > mostMorphedVertices;
    };
    MovedVertices vertices;
    const std::size_t first = clip.morphs.size();
    for (const KeyedFrame& frame : animation.frames) {
        const BoneKey* key = keyOf(bone, frame);
        if (!key || key->mesh.isEmpty() || meshes.empty()) {
            continue;
        }
        if (std::ranges::any_of(meshes, isFull) ||
            !applyMeshKey(key->mesh, m_strides.at(node), vertices)) {
            hasSkippedVertices = true;
            continue;
        }
        const float seconds = static_cast<float>(frame.number) / clip.fps;
        MorphMotion motion{node, static_cast<int>(meshes.front()->morphs.size())};
        if (clip.morphs.size() > first) {
            motion.weight.add(clip.morphs.back().weight.end(), 0);
            clip.morphs.back().weight.add(seconds, 0);
        }
        motion.weight.add(seconds, 1);
        clip.morphs.push_back(motion);
        for (Mesh* mesh : meshes) {
            mesh->morphs.push_back(morphTo(vertices, *mesh));
        }
    }
}

Clip stillOf(const Clip& clip, float seconds, const Model& model) {
    Clip still{.name = {}, .fps = clip.fps};
    for (const NodeMotion& motion : clip.motions) {
        NodeMotion& own = still.motions.emplace_back(NodeMotion{.node = motion.node});
        addKey(own, 0,
               sampled(motion, seconds, Transform::fromMatrix(model.nodes[motion.node].local)));
        if (!motion.shown.times.empty()) {
            own.shown.add(0, motion.shown.at(seconds));
        }
    }
    return still;
}

} // namespace sandtable::gem
