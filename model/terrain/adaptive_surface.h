#pragma once

#include "model/assets/model.h"
#include "model/platform/export.h"

namespace sandtable {

/// Interpolates the heights of a quad's corners, which have x running first, over two triangles
/// that meet along the line from (1, 0) to (0, 1).
float heightOnQuad(glm::vec4 corners, glm::vec2 share);

/// A height function over a square, cut by a quadtree into as few triangles as a tolerance allows.
class SANDTABLE_API AdaptiveSurface {
public:
    /// How closely one rectangle of the square must be followed.
    struct Precision {
        float tolerance;      ///< The most by which the mesh may be off, in metres.
        float finestSpan = 0; ///< A cell that is no wider is kept, whatever its error.
    };

    struct Rules {
        float size; ///< The square's side. Its centre is the origin.
        int spans;  ///< The number of pixels on a side. Cells are cut along their edges first.
        std::function<float(glm::vec2)> heightAt;
        std::function<Precision(glm::vec2 low, glm::vec2 high)> precisionIn;
        /// If given, a cell is left out unless this holds somewhere in it.
        std::function<bool(glm::vec2)> isPresentAt{};
        float widestSpan = std::numeric_limits<float>::max();
        std::size_t mostCells = std::numeric_limits<std::size_t>::max();
    };

    /// Returns none if the rules need more than their `mostCells`.
    static std::optional<AdaptiveSurface> fit(const Rules& rules);

    /// Returns the positions and the triangles, which leave no cracks.
    [[nodiscard]] Mesh mesh() const;

    /// Returns the height of the cell at the point, which differs from the mesh's only where the
    /// cell has smaller neighbours.
    [[nodiscard]] float heightAt(glm::vec2 point) const;

private:
    /// Corners are in steps, of which a pixel has `stepsInPixel`.
    struct Cell {
        glm::ivec2 low;
        glm::ivec2 high;
        int firstChild = 0; ///< 0 for a leaf. The four children are adjacent, with x running first.
        bool isPresent = true;
    };
    static constexpr int stepsInPixel = 32;

    explicit AdaptiveSurface(Rules rules) : m_rules(std::move(rules)) {}

    [[nodiscard]] glm::vec2 pointOf(glm::vec2 steps) const;
    [[nodiscard]] glm::vec4 cornerHeightsOf(const Cell& cell) const;
    [[nodiscard]] bool isPresent(const Cell& cell) const;
    [[nodiscard]] bool needsSplitting(const Cell& cell) const;
    void split(std::size_t cell);

    Rules m_rules;
    std::vector<Cell> m_cells;
};

} // namespace sandtable
