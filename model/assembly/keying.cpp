#include "model/assembly/keying.h"

#include "model/animation/pose.h"
#include "model/assembly/node_steps.h"
#include "model/core/color.h"
#include "model/geometry/trigonometry.h"

#include <glm/gtc/matrix_transform.hpp>

#include <map>
#include <set>

namespace sandtable {
namespace {

/// The keys of one node, by frame.
class Keys {
public:
    Keys(const KeyedClip& clip, const QString& node) {
        for (const NodeKey* key : clip.all<NodeKey>()) {
            if (key->name == node) {
                m_keys.emplace(*key->frame, key);
            }
        }
    }

    template <class T, class Convert>
    [[nodiscard]] auto trackOf(Setting<T> NodeKey::*member, float fps, Convert convert) const {
        Track<decltype(convert(T()))> track;
        for (const auto& [frame, key] : m_keys) {
            if ((key->*member).isSet()) {
                track.add(static_cast<float>(frame) / fps, convert(*(key->*member)));
            }
        }
        return track;
    }

    /// Returns the track of a vector field, with times in frames rather than seconds.
    [[nodiscard]] Track<glm::vec3> trackOf(Setting<glm::dvec3> NodeKey::*member) const {
        return trackOf(member, 1, [](glm::dvec3 value) { return glm::vec3(value); });
    }

private:
    std::multimap<int, const NodeKey*> m_keys;
};

template <class Motion>
Motion& motionOf(std::vector<Motion>& all, int Motion::*subject, int number) {
    const auto found = std::ranges::find(all, number, subject);
    return found == all.end() ? all.emplace_back(Motion{number}) : *found;
}

/// Keys the node's transform on every frame, so that a turn of over 180° goes the long way round.
void keyTransform(const Keys& keys, int node, const Model& model, Clip& clip) {
    const Track<glm::vec3> move = keys.trackOf(&NodeKey::move);
    const Track<glm::vec3> turn = keys.trackOf(&NodeKey::turn);
    const Track<glm::vec3> scale = keys.trackOf(&NodeKey::scale);
    if (move.times.empty() && turn.times.empty() && scale.times.empty()) {
        return;
    }
    // A part of the transform that has no keys keeps the clip's existing motion.
    const Clip before = clip;
    NodeMotion& motion = motionOf(clip.motions, &NodeMotion::node, node);
    motion = {.node = node, .shown = motion.shown};
    for (int frame = 0; frame <= qRound(clip.seconds * clip.fps); ++frame) {
        const auto at = static_cast<float>(frame);
        Transform posed = Transform::fromMatrix(
            glm::translate(model.nodes[node].local, move.at(at)) * eulerRotation(turn.at(at)));
        const Transform own =
            Transform::fromMatrix(localMatrices(model, before, at / clip.fps)[node]);
        posed.translation = move.times.empty() ? own.translation : posed.translation;
        posed.rotation = turn.times.empty() ? own.rotation : posed.rotation;
        posed.scale = scale.times.empty() ? own.scale : posed.scale * scale.at(at);
        addKey(motion, at / clip.fps, posed);
    }
}

/// Duplicates a material, with its motions in every clip, and returns the copy's index. The copy
/// keeps the name, so that a fix applies to both.
int addCopyOf(Model& model, int material) {
    const int copy = static_cast<int>(model.materials.size());
    model.materials.push_back(Material(model.materials[material]));
    for (Clip& clip : model.clips) {
        const auto motion = std::ranges::find(clip.materials, material, &MaterialMotion::material);
        if (motion != clip.materials.end()) {
            clip.materials.emplace_back(MaterialMotion(*motion)).material = copy;
        }
    }
    return copy;
}

/// Returns the materials used at and under the node, first duplicating any that other nodes share.
std::vector<int> ownMaterialsOf(Model& model, int node) {
    std::map<int, int> own;
    for (const Mesh& mesh : model.meshes) {
        if (model.isWithin(mesh.node, node)) {
            own[mesh.material] = mesh.material;
        }
    }
    for (const Mesh& mesh : model.meshes) {
        const auto shared = own.find(mesh.material);
        if (shared != own.end() && shared->second == mesh.material &&
            !model.isWithin(mesh.node, node)) {
            shared->second = addCopyOf(model, mesh.material);
        }
    }
    for (Mesh& mesh : model.meshes) {
        mesh.material = model.isWithin(mesh.node, node) ? own.at(mesh.material) : mesh.material;
    }
    std::vector<int> materials;
    for (const auto& [before, after] : own) {
        materials.push_back(after);
    }
    return materials;
}

void keyMaterials(const Keys& keys, int node, Model& model, Clip& clip) {
    const Track<float> alpha = keys.trackOf(&NodeKey::opacity, clip.fps,
                                            [](double value) { return static_cast<float>(value); });
    const Track<glm::mat3> uv = keys.trackOf(&NodeKey::offset, clip.fps, [](glm::dvec3 offset) {
        return glm::mat3(1, 0, 0, 0, 1, 0, -offset.x, offset.y, 1);
    });
    if (alpha.times.empty() && uv.times.empty()) {
        return;
    }
    for (const int number : ownMaterialsOf(model, node)) {
        MaterialMotion& motion = motionOf(clip.materials, &MaterialMotion::material, number);
        motion.alpha = alpha.times.empty() ? motion.alpha : alpha;
        motion.uv = uv.times.empty() ? motion.uv : uv;
        if (Material& material = model.materials[number];
            !alpha.times.empty() && !material.isTranslucent()) {
            material.blending = Blending::Blend;
        }
    }
}

void keyVisibilityAndGlows(const Keys& keys, int node, const Model& model, Clip& clip) {
    Track<float> shown =
        keys.trackOf(&NodeKey::isShown, clip.fps, [](bool isOn) { return isOn ? 1.0F : 0.0F; });
    shown.interpolation = Interpolation::Step;
    for (int each = node; each < std::ssize(model.nodes) && !shown.times.empty(); ++each) {
        if (model.isWithin(each, node)) {
            motionOf(clip.motions, &NodeMotion::node, each).shown = shown;
        }
    }
    const Track<glm::vec3> light = keys.trackOf(&NodeKey::light, clip.fps, channelsOf);
    for (int glow = 0; glow < std::ssize(model.glows) && !light.times.empty(); ++glow) {
        if (model.isWithin(model.glows[glow].node, node)) {
            motionOf(clip.glows, &GlowMotion::glow, glow).color = light;
        }
    }
}

} // namespace

KeyedPose KeyedPose::of(const KeyedClip& clip, const QString& node, int frame) {
    const Keys keys(clip, node);
    const auto at = static_cast<float>(frame);
    return {keys.trackOf(&NodeKey::move).at(at), keys.trackOf(&NodeKey::turn).at(at),
            keys.trackOf(&NodeKey::scale).at(at, glm::vec3(1))};
}

Diagnostics apply(const KeyedClip& keyed, Model& model) {
    const std::optional<int> sameName = model.findClip(keyed.name);
    Clip& clip = sameName ? model.clips[*sameName] : model.clips.emplace_back(Clip{keyed.name});
    clip.fps = keyed.fps.isSet() ? static_cast<float>(*keyed.fps) : clip.fps;
    clip.seconds = keyed.frames.isSet() || !sameName ? static_cast<float>(*keyed.frames) / clip.fps
                                                     : clip.seconds;
    Diagnostics problems;
    std::set<QString> lacking;
    std::set<int> nodes; // Parents come first, so that a child's own keys win.
    for (const NodeKey* key : keyed.all<NodeKey>()) {
        if (const Result<int> node = nodeNamed(model, key->name)) {
            nodes.insert(*node);
        } else if (lacking.insert(key->name).second) {
            problems.push_back(warningAt(key->id, {}, node.error().message));
        }
    }
    for (const int node : nodes) {
        const Keys keys(keyed, model.nodes[node].name);
        keyTransform(keys, node, model, clip);
        keyMaterials(keys, node, model, clip);
        keyVisibilityAndGlows(keys, node, model, clip);
    }
    return problems;
}

glm::mat4 eulerRotation(glm::vec3 degrees) {
    return glm::mat4(glm::mat4_cast(rotationByEulerAngles(degrees)));
}

} // namespace sandtable
