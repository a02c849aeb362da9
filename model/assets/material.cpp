#include "model/assets/material.h"

namespace sandtable {
namespace {

/// Brings a texture coordinate into the range from 0 to 1.
float wrapped(float coordinate, Sampler::Wrap wrap) {
    switch (wrap) {
    case Sampler::Wrap::Clamp: return glm::clamp(coordinate, 0.0F, 1.0F);
    case Sampler::Wrap::Mirror: return 1 - std::abs(2 * glm::fract(coordinate / 2) - 1);
    case Sampler::Wrap::Repeat: break;
    }
    return glm::fract(coordinate);
}

} // namespace

QColor Texture::colorAt(glm::vec2 uv) const {
    const glm::ivec2 size(image.width(), image.height());
    const glm::vec2 within(wrapped(uv.x, sampler.wrapU), wrapped(uv.y, sampler.wrapV));
    const glm::ivec2 pixel =
        glm::clamp(glm::ivec2(within * glm::vec2(size)), glm::ivec2(0), size - 1);
    return image.pixelColor(pixel.x, pixel.y);
}

} // namespace sandtable
