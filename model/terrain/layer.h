#pragma once

#include "model/core/bulk.h"
#include "model/geometry/bounds.h"
#include "model/platform/export.h"

#include <glm/common.hpp>
#include <glm/vec2.hpp>

#include <array>
#include <functional>
#include <vector>

namespace sandtable {

/// A square grid of numbers over the whole terrain, all 0 at first. Its tiles are copy-on-write, so
/// a step of the undo history costs only the tiles that it changed.
class SANDTABLE_API Layer final : public BulkData {
public:
    static constexpr int mostSpans = 4096;

    /// Makes a grid with `spans + 1` points on each side. A layer with no spans is empty and reads
    /// as 0.
    explicit Layer(int spans = 0);

    [[nodiscard]] int spans() const { return m_spans; }
    [[nodiscard]] bool isEmpty() const { return m_spans == 0; }

    /// No value exceeds this bound, which may be higher than the true maximum.
    [[nodiscard]] float upperBound() const { return m_upperBound; }

    /// The point must be on the grid.
    [[nodiscard]] float at(glm::ivec2 point) const;

    /// Samples bilinearly. `uv` runs from 0 to 1 across the terrain.
    [[nodiscard]] float sample(glm::vec2 uv) const;

    /// Sets each grid point from `low` to `high` inclusive to the result of `next(point,
    /// oldValue)`. Points off the grid are skipped.
    void change(glm::ivec2 low, glm::ivec2 high,
                const std::function<float(glm::ivec2, float)>& next);

    /// Returns the bytes in the tiles that this layer does not share with `other`.
    [[nodiscard]] std::size_t unsharedBytes(const Layer& other) const;

    /// Returns a rectangle of `uv`, as x and y, outside which both layers sample alike. Tiles that
    /// they share cost nothing.
    [[nodiscard]] Bounds differenceFrom(const Layer& other) const;

    /// Returns a rectangle of `uv`, as x and y, for each tile that has been changed. Outside them
    /// the layer samples as 0.
    [[nodiscard]] std::vector<Bounds> changedTiles() const;

    bool operator==(const Layer& other) const;

    /// Serialises the layer with `qCompress`: the spans, then each changed tile as its column, its
    /// row and its 32 by 32 floats. All values are 32 bits, little-endian.
    [[nodiscard]] QByteArray bytes() const override;
    static Result<Layer> fromBytes(const QByteArray& bytes);
    [[nodiscard]] bool equals(const BulkData& other) const override;

private:
    static constexpr int side = 32;
    using Tile = std::array<float, std::size_t{side} * side>;
    using Row = std::vector<std::shared_ptr<const Tile>>;

    [[nodiscard]] int tilesOnASide() const { return static_cast<int>(m_rows.size()); }
    /// Returns null for a tile that was never changed, whose values are all 0.
    [[nodiscard]] const Tile* tileAt(glm::ivec2 place) const;

    int m_spans;
    float m_upperBound = 0;
    std::vector<std::shared_ptr<const Row>> m_rows;
};

/// Interpolates a grid whose values `at` returns. `uv` runs from 0 to 1 across the grid.
template <class At> float bilinear(glm::ivec2 spans, glm::vec2 uv, At at) {
    const glm::vec2 point = uv * glm::vec2(spans);
    const glm::ivec2 corner = glm::min(glm::ivec2(point), spans - 1);
    const glm::vec2 share = point - glm::vec2(corner);
    const auto alongRow = [&](int row) {
        return glm::mix<float>(at({corner.x, row}), at({corner.x + 1, row}), share.x);
    };
    return glm::mix(alongRow(corner.y), alongRow(corner.y + 1), share.y);
}

} // namespace sandtable
