#pragma once

#include "model/core/bulk.h"

#include <glm/common.hpp>
#include <glm/vec2.hpp>

#include <array>
#include <functional>
#include <vector>

namespace sandtable {

/// A square grid of numbers over the whole terrain, all 0 until they are changed. It is a value,
/// and copies share every tile that neither has changed, so a step of history costs only what it
/// touched.
class Layer final : public BulkData {
public:
    static constexpr int mostSpans = 4096;

    /// It has a point more than `spans` on each side. With none, it is empty and reads as 0.
    explicit Layer(int spans = 0);

    [[nodiscard]] int spans() const { return m_spans; }
    [[nodiscard]] bool isEmpty() const { return m_spans == 0; }

    /// No value is greater, though none may be as great.
    [[nodiscard]] float ceiling() const { return m_ceiling; }

    /// The point must be on the grid.
    [[nodiscard]] float at(glm::ivec2 point) const;

    /// Bilinear, with shares from 0 to 1 across the terrain.
    [[nodiscard]] float sample(glm::vec2 shares) const;

    /// Gives each point of the box, as far as that is on the grid, the value that `next` returns.
    void change(glm::ivec2 low, glm::ivec2 high,
                const std::function<float(glm::ivec2, float)>& next);

    /// The memory of its tiles that the other does not share.
    [[nodiscard]] std::size_t bytesBeyond(const Layer& other) const;

    bool operator==(const Layer& other) const;

    /// Deflated, after Qt's four bytes of length: the spans, then each tile that has been changed
    /// as its column, its row and its 32 by 32 floats. All are 32 bits, little-endian.
    [[nodiscard]] QByteArray bytes() const override;
    static Result<Layer> fromBytes(const QByteArray& bytes);
    [[nodiscard]] bool equals(const BulkData& other) const override;

private:
    static constexpr int side = 32;
    using Tile = std::array<float, std::size_t{side} * side>;
    using Row = std::vector<std::shared_ptr<const Tile>>;

    [[nodiscard]] int tilesOnASide() const { return static_cast<int>(m_rows.size()); }
    /// Null where all is 0.
    [[nodiscard]] const Tile* tileAt(glm::ivec2 place) const;

    int m_spans;
    float m_ceiling = 0;
    std::vector<std::shared_ptr<const Row>> m_rows;
};

/// Interpolates a grid with that many spans, whose points `at` gives.
template <class At> float bilinear(glm::ivec2 spans, glm::vec2 shares, At at) {
    const glm::vec2 point = shares * glm::vec2(spans);
    const glm::ivec2 corner = glm::min(glm::ivec2(point), spans - 1);
    const glm::vec2 share = point - glm::vec2(corner);
    const auto alongRow = [&](int row) {
        return glm::mix<float>(at({corner.x, row}), at({corner.x + 1, row}), share.x);
    };
    return glm::mix(alongRow(corner.y), alongRow(corner.y + 1), share.y);
}

} // namespace sandtable
