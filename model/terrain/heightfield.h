#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <QImage>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace sandtable {

/// A heightmap's pixels, row by row from -Z: 0 is black and 65535 white. At least 2 by 2.
struct Heightmap {
    static Heightmap fromImage(const QImage& image);

    int columns = 2;
    int rows = 2;
    std::vector<std::uint16_t> levels = {0, 0, 0, 0};
};

using HeightmapPtr = std::shared_ptr<const Heightmap>;

/// The ground's surface in metres. The outermost pixels lie on its edges, and it is bilinear
/// between pixels. Points are (x, z); those off the terrain read as its nearest edge.
class Heightfield {
public:
    /// No heightmap gives flat ground.
    explicit Heightfield(float size = 200, HeightmapPtr map = nullptr, float whiteHeight = 0);

    [[nodiscard]] float size() const { return m_size; }
    [[nodiscard]] float halfSize() const { return m_size / 2; }
    [[nodiscard]] bool isFlat() const { return !m_map; }

    /// The number of spans between pixels along the more detailed side.
    [[nodiscard]] int resolution() const;

    [[nodiscard]] glm::vec2 clamp(glm::vec2 point) const;
    [[nodiscard]] float heightAt(glm::vec2 point) const;
    [[nodiscard]] glm::vec3 surfaceAt(glm::vec2 point) const;

    /// Smoothed over a pixel, so that it does not jump from one to the next.
    [[nodiscard]] glm::vec3 normalAt(glm::vec2 point) const;

    /// The share of the segment at which it first goes under the ground, if it does.
    [[nodiscard]] std::optional<float> firstHit(glm::vec3 from, glm::vec3 to) const;

    bool operator==(const Heightfield&) const = default;

private:
    float m_size;
    HeightmapPtr m_map;
    float m_whiteHeight;
};

} // namespace sandtable
