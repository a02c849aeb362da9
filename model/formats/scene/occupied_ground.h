#pragma once

#include "model/terrain/heightfield.h"

namespace sandtable {

/// A coarse map of where on the terrain anything stands or has stood.
class OccupiedGround {
public:
    explicit OccupiedGround(float terrainSize) : m_size(terrainSize) {}

    /// Both of these take a rectangle of (x, z).
    void add(glm::vec2 low, glm::vec2 high) {
        m_cells.resize(std::size_t{side} * side);
        const glm::ivec2 first = cellOf(low);
        const glm::ivec2 last = cellOf(high);
        for (std::ptrdiff_t row = first.y; row <= last.y; ++row) {
            std::fill_n(m_cells.begin() + row * side + first.x, last.x - first.x + 1, 1);
        }
    }

    [[nodiscard]] bool meets(glm::vec2 low, glm::vec2 high) const {
        const glm::ivec2 first = cellOf(low);
        const glm::ivec2 last = cellOf(high);
        for (std::ptrdiff_t row = first.y; row <= last.y && !m_cells.empty(); ++row) {
            if (std::ranges::count(
                    std::span(m_cells).subspan(row * side + first.x, last.x - first.x + 1), 1) >
                0) {
                return true;
            }
        }
        return false;
    }

private:
    static constexpr int side = 1024;

    [[nodiscard]] glm::ivec2 cellOf(glm::vec2 point) const {
        return glm::clamp((point / m_size + 0.5F) * float{side}, 0.0F, side - 1.0F);
    }

    float m_size;
    std::vector<std::uint8_t> m_cells; ///< Empty until something is added.
};

} // namespace sandtable
