#include "model/terrain/top_surface.h"

#include "model/animation/rig.h"
#include "model/geometry/rasteriser.h"

#include <algorithm>
#include <array>

namespace sandtable {
namespace {

constexpr int spans = 512;
constexpr int side = spans + 1;
constexpr float noHeight = std::numeric_limits<float>::lowest();

/// Raises `levels` to the triangle, whose corners are (column, row, height). Returns whether the
/// triangle passes well over or under an earlier one.
bool raiseToTriangle(const std::array<glm::dvec3, 3>& corners, std::vector<float>& levels) {
    bool overlaps = false;
    rasteriseAtGridPoints(corners, {side, side}, [&](const RasterSample& sample) {
        const auto height = static_cast<float>(sample.z);
        float& level = levels[sample.position.y * side + sample.position.x];
        overlaps = overlaps || (level != noHeight && sample.leastWeight() > 1e-3 &&
                                std::abs(level - height) > 0.1F);
        level = std::max(level, height);
    });
    return overlaps;
}

/// Returns whether some point without a height has heights in all four directions from it.
bool hasHoles(const std::vector<float>& levels) {
    std::vector<glm::ivec2> inRow(side, {side, -1});
    std::vector<glm::ivec2> inColumn = inRow;
    const auto widen = [](glm::ivec2& range, int to) {
        range = {std::min(range.x, to), std::max(range.y, to)};
    };
    for (int index = 0; index < side * side; ++index) {
        if (levels[index] != noHeight) {
            widen(inRow[index / side], index % side);
            widen(inColumn[index % side], index / side);
        }
    }
    const auto within = [](glm::ivec2 range, int value) {
        return range.x < value && value < range.y;
    };
    for (int index = 0; index < side * side; ++index) {
        if (levels[index] == noHeight && within(inRow[index / side], index % side) &&
            within(inColumn[index % side], index / side)) {
            return true;
        }
    }
    return false;
}

/// Gives each point without a height the nearest one, by a breadth-first flood fill.
void fillGaps(std::vector<float>& levels) {
    std::vector<int> queue;
    for (int index = 0; index < side * side; ++index) {
        if (levels[index] != noHeight) {
            queue.push_back(index);
        }
    }
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const int from = queue[next];
        for (const glm::ivec2 step : {glm::ivec2(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
            const glm::ivec2 point =
                glm::clamp(glm::ivec2(from % side, from / side) + step, 0, spans);
            if (const int to = point.y * side + point.x; levels[to] == noHeight) {
                levels[to] = levels[from];
                queue.push_back(to);
            }
        }
    }
    std::ranges::replace(levels, noHeight, 0.0F);
}

} // namespace

TopSurface topSurfaceOf(const Model& model, float scale, float terrainSize) {
    std::vector<glm::vec3> points = posedPositions(model, {}, 0);
    std::ranges::for_each(points, [scale](glm::vec3& point) { point *= scale; });
    TopSurface surface{{side, side, std::vector(std::size_t{side} * side, noHeight)},
                       boundsOf(points)};
    std::span<const glm::vec3> remaining = points;
    for (const Mesh& mesh : model.meshes) {
        const auto corner = [&](std::size_t index) {
            const glm::dvec3 point = remaining[mesh.indices[index]];
            return glm::dvec3((glm::dvec2(point.x, point.z) / double{terrainSize} + 0.5) *
                                  double{spans},
                              point.y);
        };
        for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
            surface.hasOverhangs =
                raiseToTriangle({corner(first), corner(first + 1), corner(first + 2)},
                                surface.map.levels) ||
                surface.hasOverhangs;
        }
        remaining = remaining.subspan(mesh.positions.size());
    }
    surface.hasHoles = hasHoles(surface.map.levels);
    fillGaps(surface.map.levels);
    surface.map.highest = std::ranges::max(surface.map.levels);
    return surface;
}

} // namespace sandtable
