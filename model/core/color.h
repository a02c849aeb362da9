#pragma once

#include <glm/common.hpp>
#include <glm/gtc/color_space.hpp>
#include <glm/vec3.hpp>

#include <QColor>

namespace sandtable {

// Colours are picked, stored in images and displayed as sRGB. Lighting and glTF work in linear
// light.

/// Returns the colour's sRGB red, green and blue, each from 0 to 1.
inline glm::vec3 channelsOf(const QColor& color) {
    return {color.redF(), color.greenF(), color.blueF()};
}

inline QColor colorOf(glm::vec3 displayed) {
    displayed = glm::clamp(displayed, 0.0F, 1.0F);
    return QColor::fromRgbF(displayed.r, displayed.g, displayed.b);
}

/// The conversions are in double precision, so that every C library rounds them to the same floats.
inline glm::vec3 linearColor(glm::vec3 displayed) {
    return glm::convertSRGBToLinear(glm::dvec3(displayed));
}

inline glm::vec3 linearColor(const QColor& color) {
    return linearColor(channelsOf(color));
}

inline glm::vec3 displayedColor(glm::vec3 linear) {
    return glm::convertLinearToSRGB(glm::dvec3(linear));
}

} // namespace sandtable
