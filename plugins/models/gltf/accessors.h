#pragma once

#include "plugins/models/gltf/asset.h"

namespace sandtable::models::gltf {

/// Returns the components of an accessor's elements, converted from any type, with sparse values
/// applied. Each element is cut or padded with ones to `width` components. `Number` is float or
/// std::uint32_t.
template <class Number>
std::vector<Number> readComponents(const Asset& asset, int index, int width);

/// Reads an accessor as floats, vectors or 4 × 4 matrices.
template <class T> std::vector<T> readAccessor(const Asset& asset, int index) {
    constexpr int width = sizeof(T) / sizeof(float);
    const std::vector<float> components = readComponents<float>(asset, index, width);
    std::vector<T> values(components.size() / width);
    std::ranges::copy(components, reinterpret_cast<float*>(values.data()));
    return values;
}

/// Converts glTF's order of a quaternion's components.
inline glm::quat quaternionOf(glm::vec4 stored) {
    return {stored.w, stored.x, stored.y, stored.z};
}

} // namespace sandtable::models::gltf
