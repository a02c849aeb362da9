#include "plugins/gltf/deformation.h"

#include "model/animation/morphing.h"
#include "model/core/limits.h"

namespace sandtable::gltf {

Deformation::Deformation(const std::vector<const Mesh*>& meshes,
                         const std::vector<const Clip*>& clips) {
    constexpr int mostSamples = 64;
    constexpr float samplesPerSecond = 15;
    std::set<int> nodes;
    for (const Mesh* mesh : meshes) {
        for (int morph = 0; morph < std::ssize(mesh->morphs) && !nodes.contains(mesh->node);
             ++morph) {
            m_targets.push_back({mesh->node, morph, mesh->morphs[morph].restWeight});
        }
        nodes.insert(mesh->node);
    }
    std::vector<const Clip*> cached = clips;
    std::erase_if(cached, [&](const Clip* clip) {
        return std::ranges::none_of(clip->caches, [&](const PointCache& cache) {
            return std::ranges::any_of(cache.nodes, [&](int node) { return nodes.contains(node); });
        });
    });
    for (const Clip* clip : cached) {
        const int spans = std::max(1, std::min(qRound(clip->seconds * samplesPerSecond),
                                               mostSamples / static_cast<int>(cached.size()) - 1));
        const float spacing = std::max(1e-6F, clip->seconds / static_cast<float>(spans));
        for (int sample = 0; sample <= spans; ++sample) {
            m_targets.push_back(
                {.sample = {clip, static_cast<float>(sample) * spacing}, .spacing = spacing});
        }
    }
}

void Deformation::addTargets(GltfFile& file, tinygltf::Primitive& primitive,
                             const Mesh& mesh) const {
    const std::vector<glm::vec3> none(mesh.positions.size(), glm::vec3(0));
    std::optional<std::map<std::string, int>> unmoved;
    const auto add = [&](const Morph& morph) {
        return std::map<std::string, int>{
            {"POSITION", file.addPositions(morph.positions)},
            {"NORMAL",
             file.addAccessor(morph.normals, TINYGLTF_TYPE_VEC3, TINYGLTF_TARGET_ARRAY_BUFFER)}};
    };
    for (const Target& target : m_targets) {
        if (target.sample.clip && !mesh.smoothWith.empty()) {
            Mesh plain = mesh; // The mesh's morphs have their own targets.
            plain.morphs.clear();
            primitive.targets.push_back(
                add(morphAt(plain, *target.sample.clip, target.sample.seconds)));
        } else if (!target.sample.clip && target.node == mesh.node &&
                   target.morph < std::ssize(mesh.morphs)) {
            primitive.targets.push_back(add(mesh.morphs[target.morph]));
        } else {
            unmoved = unmoved ? *unmoved : add({none, none});
            primitive.targets.push_back(*unmoved);
        }
    }
}

float Deformation::weightOf(const Target& target, ClipMoment moment) {
    if (target.sample.clip) {
        const float away = std::abs(moment.seconds - target.sample.seconds) / target.spacing;
        return moment.clip == target.sample.clip ? std::max(0.0F, 1 - away) : 0;
    }
    const Track<float>* track = moment.clip ? trackOf(target, *moment.clip) : nullptr;
    return track ? track->at(moment.seconds) : target.restWeight;
}

const Track<float>* Deformation::trackOf(const Target& target, const Clip& clip) {
    const auto motion = std::ranges::find_if(clip.morphs, [&](const MorphMotion& each) {
        return !target.sample.clip && each.node == target.node && each.morph == target.morph;
    });
    return motion == clip.morphs.end() ? nullptr : &motion->weight;
}

const Track<float>* Deformation::sharedKeysIn(const Clip& clip) const {
    const Track<float>* first = trackOf(m_targets.front(), clip);
    const bool areShared = first && !first->times.empty() && first->times.front() >= 0 &&
                           std::ranges::adjacent_find(first->times) == first->times.end() &&
                           std::ranges::all_of(m_targets, [&](const Target& target) {
                               const Track<float>* track = trackOf(target, clip);
                               return track && track->times == first->times &&
                                      track->interpolation == first->interpolation;
                           });
    return areShared ? first : nullptr;
}

void Deformation::addWeights(GltfFile& file, tinygltf::Animation& animation, int node,
                             const Clip& clip) const {
    if (isEmpty()) {
        return;
    }
    if (const Track<float>* keys = sharedKeysIn(clip)) {
        std::vector<float> values;
        for (std::size_t key = 0; key < keys->times.size(); ++key) {
            for (const auto part :
                 {&Track<float>::inTangents, &Track<float>::values, &Track<float>::outTangents}) {
                for (std::size_t target = 0; target < m_targets.size() && !(keys->*part).empty();
                     ++target) {
                    values.push_back((trackOf(m_targets[target], clip)->*part)[key]);
                }
            }
        }
        file.addChannel(animation, node, "weights", keys->times,
                        file.addAccessor(values, TINYGLTF_TYPE_SCALAR), keys->interpolation);
        return;
    }
    const int spans = std::clamp(qRound(clip.seconds * clip.fps), 1, limits::frames);
    Spool inMemory;
    WeightKeys keys(node, inMemory);
    for (int sample = 0; sample <= spans; ++sample) {
        const float seconds = clip.seconds * static_cast<float>(sample) / static_cast<float>(spans);
        keys.add(seconds, weightsAt({{&clip, seconds}}));
    }
    keys.write(file, animation);
}

std::vector<float> Deformation::weightsAt(const ClipBlend& blend) const {
    std::vector<float> weights;
    weights.reserve(m_targets.size());
    for (const Target& target : m_targets) {
        weights.push_back(glm::mix(weightOf(target, blend.now), weightOf(target, blend.fading),
                                   blend.fadingShare));
    }
    return weights;
}

Deformation deformationOf(const BakedSkin& bakedSkin) {
    std::vector<const Mesh*> meshes;
    for (const Mesh& mesh : bakedSkin.model->meshes) {
        meshes.push_back(&mesh);
    }
    std::vector<const Clip*> clips;
    for (const auto& [clip, baked] : bakedSkin.clips) {
        clips.push_back(&bakedSkin.model->clips[clip]);
    }
    return {meshes, clips};
}

void WeightKeys::add(float seconds, const std::vector<float>& weights) {
    const auto keep = [this](float time, const std::vector<float>& values) {
        m_times.append(time);
        for (const float value : values) {
            m_weights.append(value);
        }
    };
    if (weights != m_last) {
        if (!m_times.isEmpty() && m_times.last() < m_lastTime) {
            keep(m_lastTime, m_last);
        }
        keep(seconds, weights);
    }
    m_last = weights;
    m_lastTime = seconds;
}

void WeightKeys::write(GltfFile& file, tinygltf::Animation& animation) const {
    if (!m_times.isEmpty()) {
        file.addChannel(animation, m_node, "weights", m_times.all(),
                        file.addAccessor(m_weights.all(), TINYGLTF_TYPE_SCALAR));
    }
}

} // namespace sandtable::gltf
