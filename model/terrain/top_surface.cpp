#include "model/terrain/top_surface.h"

#include "model/animation/rig.h"

#include <algorithm>
#include <array>

namespace sandtable {
namespace {

constexpr int spans = 512;
constexpr int side = spans + 1;
constexpr float nothing = std::numeric_limits<float>::lowest();

/// Corners are (column, row, height). Returns whether it passed well over or under another
/// triangle.
bool rasterise(const std::array<glm::dvec3, 3>& corners, std::vector<float>& levels) {
    const glm::dmat3 plane({glm::dvec2(corners[0]), 1}, {glm::dvec2(corners[1]), 1},
                           {glm::dvec2(corners[2]), 1});
    if (std::abs(glm::determinant(plane)) < 1e-9) {
        return false; // A wall.
    }
    const glm::dmat3 toShares = glm::inverse(plane);
    const auto pixel = [](glm::dvec3 point) {
        return glm::ivec2(glm::clamp(point, 0.0, double{spans}));
    };
    const glm::ivec2 low = pixel(glm::min(corners[0], glm::min(corners[1], corners[2])));
    const glm::ivec2 high = pixel(glm::max(corners[0], glm::max(corners[1], corners[2])) + 0.01);
    bool overlaps = false;
    for (int row = low.y; row <= high.y; ++row) {
        for (int column = low.x; column <= high.x; ++column) {
            const glm::dvec3 shares = toShares * glm::dvec3(column, row, 1);
            const double inside = std::min({shares.x, shares.y, shares.z});
            const auto height =
                static_cast<float>(glm::dot(shares, {corners[0].z, corners[1].z, corners[2].z}));
            float& level = levels[row * side + column];
            if (inside > -1e-5) {
                overlaps = overlaps ||
                           (level != nothing && inside > 1e-3 && std::abs(level - height) > 0.1F);
                level = std::max(level, height);
            }
        }
    }
    return overlaps;
}

/// Whether some point without a height has points with one on all four sides of it.
bool hasHoles(const std::vector<float>& levels) {
    std::vector<glm::ivec2> inRow(side, {side, -1});
    std::vector<glm::ivec2> inColumn = inRow;
    const auto widen = [](glm::ivec2& range, int to) {
        range = {std::min(range.x, to), std::max(range.y, to)};
    };
    for (int index = 0; index < side * side; ++index) {
        if (levels[index] != nothing) {
            widen(inRow[index / side], index % side);
            widen(inColumn[index % side], index / side);
        }
    }
    const auto within = [](glm::ivec2 range, int value) {
        return range.x < value && value < range.y;
    };
    for (int index = 0; index < side * side; ++index) {
        if (levels[index] == nothing && within(inRow[index / side], index % side) &&
            within(inColumn[index % side], index / side)) {
            return true;
        }
    }
    return false;
}

/// Spreads the heights outwards, a ring of points at a time.
void fillGaps(std::vector<float>& levels) {
    std::vector<int> queue;
    for (int index = 0; index < side * side; ++index) {
        if (levels[index] != nothing) {
            queue.push_back(index);
        }
    }
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const int from = queue[next];
        for (const glm::ivec2 step : {glm::ivec2(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
            const glm::ivec2 point =
                glm::clamp(glm::ivec2(from % side, from / side) + step, 0, spans);
            if (const int to = point.y * side + point.x; levels[to] == nothing) {
                levels[to] = levels[from];
                queue.push_back(to);
            }
        }
    }
    std::ranges::replace(levels, nothing, 0.0F);
}

} // namespace

TopSurface topSurfaceOf(const Model& model, float scale, float terrainSize) {
    std::vector<glm::vec3> points = posedPositions(model, {}, 0);
    std::ranges::for_each(points, [scale](glm::vec3& point) { point *= scale; });
    TopSurface surface{{side, side, std::vector(std::size_t{side} * side, nothing)},
                       boundsOf(points)};
    std::span<const glm::vec3> own = points;
    for (const Mesh& mesh : model.meshes) {
        const auto corner = [&](std::size_t index) {
            const glm::dvec3 point = own[mesh.indices[index]];
            return glm::dvec3((glm::dvec2(point.x, point.z) / double{terrainSize} + 0.5) *
                                  double{spans},
                              point.y);
        };
        for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
            surface.hasOverhangs = rasterise({corner(first), corner(first + 1), corner(first + 2)},
                                             surface.map.levels) ||
                                   surface.hasOverhangs;
        }
        own = own.subspan(mesh.positions.size());
    }
    surface.hasHoles = hasHoles(surface.map.levels);
    fillGaps(surface.map.levels);
    surface.map.highest = std::ranges::max(surface.map.levels);
    return surface;
}

} // namespace sandtable
