#include "model/terrain/adaptive_surface.h"

#include <map>

namespace sandtable {
namespace {

/// Whether the test holds at any point of a lattice from 0 to 1 with that many spans.
template <class Test> bool holdsOnLattice(glm::ivec2 spans, Test test) {
    for (int row = 0; row <= spans.y; ++row) {
        for (int column = 0; column <= spans.x; ++column) {
            if (test(glm::vec2(column, row) / glm::vec2(spans))) {
                return true;
            }
        }
    }
    return false;
}

/// The corners of all cells, in order along each row and each column.
class CornerIndex {
public:
    /// Returns whether the corner is new. Corners are numbered in the order of adding.
    bool add(glm::ivec2 corner) {
        const auto number = static_cast<std::uint32_t>(m_lines[0].size());
        m_lines[1].try_emplace({corner.x, corner.y}, number);
        return m_lines[0].try_emplace({corner.y, corner.x}, number).second;
    }

    /// Returns the corners on a rectangle's edge, anticlockwise from above and starting at `low`.
    [[nodiscard]] std::vector<std::uint32_t> rimOf(glm::ivec2 low, glm::ivec2 high) const {
        std::vector<std::uint32_t> rim;
        const auto walk = [&](int axis, int line, int from, int to) {
            const auto last = m_lines[axis].find({line, to});
            for (auto each = m_lines[axis].find({line, from}); each != last;
                 std::advance(each, from < to ? 1 : -1)) {
                rim.push_back(each->second);
            }
        };
        walk(1, low.x, low.y, high.y);
        walk(0, high.y, low.x, high.x);
        walk(1, high.x, high.y, low.y);
        walk(0, low.y, high.x, low.x);
        return rim;
    }

private:
    std::array<std::map<std::pair<int, int>, std::uint32_t>, 2> m_lines;
};

} // namespace

float heightOnQuad(glm::vec4 corners, glm::vec2 share) {
    return share.x + share.y <= 1 ? corners[0] + (corners[1] - corners[0]) * share.x +
                                        (corners[2] - corners[0]) * share.y
                                  : corners[3] + (corners[2] - corners[3]) * (1 - share.x) +
                                        (corners[1] - corners[3]) * (1 - share.y);
}

glm::vec2 AdaptiveSurface::pointOf(glm::vec2 steps) const {
    return (steps / static_cast<float>(m_rules.spans * stepsInPixel) - 0.5F) * m_rules.size;
}

glm::vec4 AdaptiveSurface::cornerHeightsOf(const Cell& cell) const {
    const auto at = [this](int x, int z) { return m_rules.heightAt(pointOf({x, z})); };
    return {at(cell.low.x, cell.low.y), at(cell.high.x, cell.low.y), at(cell.low.x, cell.high.y),
            at(cell.high.x, cell.high.y)};
}

bool AdaptiveSurface::isPresent(const Cell& cell) const {
    return !m_rules.isPresentAt ||
           holdsOnLattice(glm::max((cell.high - cell.low) / stepsInPixel, 1), [&](glm::vec2 share) {
               return m_rules.isPresentAt(glm::mix(pointOf(cell.low), pointOf(cell.high), share));
           });
}

/// A cell may be off by under half the tolerance. The corners of smaller neighbours then move its
/// edges by at most as much again.
bool AdaptiveSurface::needsSplitting(const Cell& cell) const {
    constexpr float shareOfTolerance = 0.45F;
    const glm::vec2 low = pointOf(cell.low);
    const glm::vec2 high = pointOf(cell.high);
    const glm::ivec2 steps = cell.high - cell.low;
    const Precision precision = m_rules.precisionIn(low, high);
    const float span = std::max(high.x - low.x, high.y - low.y);
    if (std::min(steps.x, steps.y) < 2 || span <= precision.finestSpan) {
        return false;
    }
    const glm::vec4 corners = cornerHeightsOf(cell);
    const glm::ivec2 pixels = glm::max(steps / stepsInPixel, 1);
    const int samplesInPixel = std::max(pixels.x, pixels.y) < 8 ? 2 : 1;
    return span > m_rules.widestSpan ||
           holdsOnLattice(pixels * samplesInPixel, [&](glm::vec2 share) {
               return std::abs(m_rules.heightAt(glm::mix(low, high, share)) -
                               heightOnQuad(corners, share)) >
                      shareOfTolerance * precision.tolerance;
           });
}

void AdaptiveSurface::split(std::size_t cell) {
    const glm::ivec2 low = m_cells[cell].low;
    const glm::ivec2 high = m_cells[cell].high;
    glm::ivec2 middle;
    for (const int axis : {0, 1}) {
        const int unit = high[axis] - low[axis] > stepsInPixel ? stepsInPixel : 1;
        middle[axis] = low[axis] + (high[axis] - low[axis]) / unit / 2 * unit;
    }
    m_cells[cell].firstChild = static_cast<int>(m_cells.size());
    for (const glm::bvec2 isHigh :
         {glm::bvec2(false, false), {true, false}, {false, true}, {true, true}}) {
        m_cells.push_back({glm::mix(low, middle, isHigh), glm::mix(middle, high, isHigh)});
    }
}

std::optional<AdaptiveSurface> AdaptiveSurface::fit(const Rules& rules) {
    AdaptiveSurface surface(rules);
    std::vector<Cell>& cells = surface.m_cells;
    cells.push_back({glm::ivec2(0), glm::ivec2(rules.spans * stepsInPixel)});
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        cells[cell].isPresent = surface.isPresent(cells[cell]);
        if (cells[cell].isPresent && surface.needsSplitting(cells[cell])) {
            surface.split(cell);
        }
        if (cells.size() / 4 * 3 > rules.mostCells) {
            return std::nullopt;
        }
    }
    return surface;
}

Mesh AdaptiveSurface::mesh() const {
    std::vector<Cell> leaves;
    std::ranges::copy_if(m_cells, std::back_inserter(leaves),
                         [](const Cell& cell) { return cell.firstChild == 0 && cell.isPresent; });
    Mesh mesh;
    CornerIndex corners;
    for (const Cell& cell : leaves) {
        for (const glm::ivec2 corner :
             {cell.low, {cell.high.x, cell.low.y}, {cell.low.x, cell.high.y}, cell.high}) {
            if (const glm::vec2 point = pointOf(corner); corners.add(corner)) {
                mesh.positions.emplace_back(point.x, m_rules.heightAt(point), point.y);
            }
        }
    }
    for (const Cell& cell : leaves) {
        const std::vector<std::uint32_t> rim = corners.rimOf(cell.low, cell.high);
        if (rim.size() == 4) {
            mesh.indices.insert(mesh.indices.end(),
                                {rim[0], rim[1], rim[3], rim[3], rim[1], rim[2]});
            continue;
        }
        // A fan from the middle meets the corners of the smaller neighbours.
        const glm::vec2 point = pointOf(glm::vec2(cell.low + cell.high) / 2.0F);
        const auto middle = static_cast<std::uint32_t>(mesh.positions.size());
        mesh.positions.emplace_back(point.x, m_rules.heightAt(point), point.y);
        for (std::size_t corner = 0; corner < rim.size(); ++corner) {
            mesh.indices.insert(mesh.indices.end(),
                                {middle, rim[corner], rim[(corner + 1) % rim.size()]});
        }
    }
    return mesh;
}

float AdaptiveSurface::heightAt(glm::vec2 point) const {
    const Cell* cell = m_cells.data();
    while (cell->firstChild != 0) {
        const glm::vec2 middle = pointOf(m_cells[cell->firstChild].high);
        cell = &m_cells[cell->firstChild + (point.x < middle.x ? 0 : 1) +
                        (point.y < middle.y ? 0 : 2)];
    }
    const glm::vec2 low = pointOf(cell->low);
    return heightOnQuad(cornerHeightsOf(*cell), (point - low) / (pointOf(cell->high) - low));
}

} // namespace sandtable
