#include "model/terrain/heightfield.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace sandtable {

Heightmap Heightmap::fromImage(const QImage& image) {
    const QImage grey = image.convertToFormat(QImage::Format_Grayscale16);
    Heightmap map{std::max(2, grey.width()), std::max(2, grey.height()), {}};
    map.levels.reserve(static_cast<std::size_t>(map.columns) * map.rows);
    for (int row = 0; row < map.rows; ++row) {
        const auto* line = reinterpret_cast<const std::uint16_t*>(
            grey.constScanLine(std::min(row, grey.height() - 1)));
        for (int column = 0; column < map.columns; ++column) {
            map.levels.push_back(line[std::min(column, grey.width() - 1)]);
        }
    }
    return map;
}

Heightfield::Heightfield(float size, HeightmapPtr map, float whiteHeight)
    : m_size(size), m_map(std::move(map)), m_whiteHeight(m_map ? whiteHeight : 0) {}

int Heightfield::resolution() const {
    return m_map ? std::max(m_map->columns, m_map->rows) - 1 : 1;
}

glm::vec2 Heightfield::clamp(glm::vec2 point) const {
    return glm::clamp(point, -halfSize(), halfSize());
}

float Heightfield::heightAt(glm::vec2 point) const {
    if (!m_map) {
        return 0;
    }
    const glm::ivec2 spans(m_map->columns - 1, m_map->rows - 1);
    const glm::vec2 pixel = (clamp(point) / m_size + 0.5F) * glm::vec2(spans);
    const glm::ivec2 corner = glm::min(glm::ivec2(pixel), spans - 1);
    const glm::vec2 share = pixel - glm::vec2(corner);
    const auto alongRow = [&](int row) {
        const std::size_t left = static_cast<std::size_t>(row) * m_map->columns + corner.x;
        return glm::mix<float>(m_map->levels[left], m_map->levels[left + 1], share.x);
    };
    return glm::mix(alongRow(corner.y), alongRow(corner.y + 1), share.y) / 65535 * m_whiteHeight;
}

glm::vec3 Heightfield::surfaceAt(glm::vec2 point) const {
    return {point.x, heightAt(point), point.y};
}

glm::vec3 Heightfield::normalAt(glm::vec2 point) const {
    if (!m_map) {
        return {0, 1, 0};
    }
    const float reach = std::max(0.25F, m_size / static_cast<float>(resolution()));
    const glm::vec2 low = clamp(clamp(point) - reach);
    const glm::vec2 high = clamp(clamp(point) + reach);
    const glm::vec2 rise(heightAt({high.x, point.y}) - heightAt({low.x, point.y}),
                         heightAt({point.x, high.y}) - heightAt({point.x, low.y}));
    const glm::vec2 slope = rise / (high - low);
    return glm::normalize(glm::vec3(-slope.x, 1, -slope.y));
}

std::optional<float> Heightfield::firstHit(glm::vec3 from, glm::vec3 to) const {
    if (std::min(from.y, to.y) > m_whiteHeight) {
        return std::nullopt;
    }
    const auto clearance = [&](float share) {
        const glm::vec3 point = glm::mix(from, to, share);
        return point.y - heightAt({point.x, point.z});
    };
    // Two samples to a pixel, so that no ridge is stepped over.
    const float pixels = glm::distance(from, to) / m_size * static_cast<float>(resolution());
    const int samples = isFlat() ? 1 : static_cast<int>(std::min(2 * pixels, 65536.0F)) + 1;
    float before = clearance(0);
    for (int sample = 1; sample <= samples && before >= 0; ++sample) {
        const float after = clearance(static_cast<float>(sample) / static_cast<float>(samples));
        if (after < 0) {
            return (static_cast<float>(sample - 1) + before / (before - after)) /
                   static_cast<float>(samples);
        }
        before = after;
    }
    return before < 0 ? std::optional(0.0F) : std::nullopt;
}

} // namespace sandtable
