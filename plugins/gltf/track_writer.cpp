#include "plugins/gltf/track_writer.h"

namespace sandtable::gltf {
namespace {

glm::vec3 stored(glm::vec3 vector) {
    return vector;
}

glm::vec4 stored(glm::quat rotation) {
    return {rotation.x, rotation.y, rotation.z, rotation.w};
}

template <class T>
void addKeys(GltfFile& file, tinygltf::Animation& animation, int node, const char* property,
             const Track<T>& track) {
    const bool isCubic = track.interpolation == Interpolation::Cubic;
    std::vector<float> times;
    std::vector<decltype(stored(T()))> values;
    for (std::size_t key = 0; key < track.times.size(); ++key) {
        // glTF's key times must be strictly increasing and not negative.
        if (key + 1 < track.times.size() && track.times[key + 1] <= 0) {
            continue;
        }
        times.push_back(
            std::max(track.times[key], times.empty() ? 0 : std::nextafter(times.back(), INFINITY)));
        if (isCubic) {
            values.insert(values.end(), {stored(track.inTangents[key]), stored(track.values[key]),
                                         stored(track.outTangents[key])});
        } else {
            values.push_back(stored(track.values[key]));
        }
    }
    if (!times.empty()) {
        const int type = std::is_same_v<T, glm::quat> ? TINYGLTF_TYPE_VEC4 : TINYGLTF_TYPE_VEC3;
        file.addChannel(animation, node, property, times, file.addAccessor(values, type),
                        track.interpolation);
    }
}

} // namespace

void addTrack(GltfFile& file, tinygltf::Animation& animation, int node, const char* property,
              const Track<glm::vec3>& track) {
    addKeys(file, animation, node, property, track);
}

void addTrack(GltfFile& file, tinygltf::Animation& animation, int node, Track<glm::quat> rotation) {
    std::vector<glm::quat>& keys = rotation.values;
    for (std::size_t key = 0; key < keys.size(); ++key) {
        // q and -q are the same rotation, but a spline's tangents belong to one of them.
        const bool isLongWay = rotation.interpolation != Interpolation::Cubic && key > 0 &&
                               glm::dot(keys[key], keys[key - 1]) < 0;
        keys[key] = glm::normalize(isLongWay ? -keys[key] : keys[key]);
    }
    addKeys(file, animation, node, "rotation", rotation);
}

} // namespace sandtable::gltf
