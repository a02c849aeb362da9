#pragma once

#include <glm/vec3.hpp>

#include <QColor>
#include <cmath>

namespace sandtable {

/// An sRGB colour as linear light, which is what shaders and glTF work in.
inline glm::vec3 linearColor(const QColor& color) {
    const auto linear = [](float c) {
        return c <= 0.04045F ? c / 12.92F : std::pow((c + 0.055F) / 1.055F, 2.4F);
    };
    return {linear(color.redF()), linear(color.greenF()), linear(color.blueF())};
}

} // namespace sandtable
