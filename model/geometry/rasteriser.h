#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <concepts>

// A software triangle rasteriser. It finds coverage and interpolates z; depth testing and shading
// are left to the caller. Terrain heights are rasterised from meshes, so any change to the
// arithmetic here changes battle hashes.

namespace sandtable {

/// A grid point or pixel that a triangle covers.
struct RasterSample {
    glm::ivec2 position; ///< Column and row.
    glm::dvec3 weights;  ///< Barycentric coordinates: the weight of each corner, summing to 1.
    double z;            ///< The corners' z, interpolated linearly.

    /// Returns the least weight: 0 on an edge of the triangle, rising to a third at its centroid.
    [[nodiscard]] double leastWeight() const { return std::min({weights.x, weights.y, weights.z}); }
};

/// Calls `visit`, row by row, for each point of a grid that the triangle covers. The grid's points
/// lie at whole x and y, from 0 to `size` - 1, and there must be at least one.
///
/// Either winding is drawn, but a triangle with no area in x and y covers nothing. A point on an
/// edge, or within rounding of one, is covered: neighbouring triangles leave no gap, and both visit
/// the points on the edge that they share.
template <std::invocable<const RasterSample&> Visit>
void rasteriseAtGridPoints(const std::array<glm::dvec3, 3>& corners, glm::ivec2 size, Visit visit) {
    constexpr double leastDoubledArea = 1e-9;
    constexpr double weightTolerance = 1e-5;
    constexpr double boundsTolerance = 0.01;

    const glm::dmat3 fromWeights({glm::dvec2(corners[0]), 1}, {glm::dvec2(corners[1]), 1},
                                 {glm::dvec2(corners[2]), 1});
    if (const double doubledArea = std::abs(glm::determinant(fromWeights));
        std::isnan(doubledArea) || doubledArea < leastDoubledArea) {
        return;
    }
    const glm::dmat3 toWeights = glm::inverse(fromWeights);
    const glm::dvec3 cornersZ(corners[0].z, corners[1].z, corners[2].z);

    const auto floorOntoGrid = [size](glm::dvec2 point) {
        return glm::ivec2(glm::clamp(point, glm::dvec2(0), glm::dvec2(size - 1)));
    };
    const glm::ivec2 low = floorOntoGrid(glm::min(corners[0], glm::min(corners[1], corners[2])));
    const glm::ivec2 high =
        floorOntoGrid(glm::max(corners[0], glm::max(corners[1], corners[2])) + boundsTolerance);
    for (int row = low.y; row <= high.y; ++row) {
        for (int column = low.x; column <= high.x; ++column) {
            const glm::dvec3 weights = toWeights * glm::dvec3(column, row, 1);
            const RasterSample sample{{column, row}, weights, glm::dot(weights, cornersZ)};
            if (sample.leastWeight() > -weightTolerance) {
                visit(sample);
            }
        }
    }
}

/// Calls `visit` for each pixel of an image whose centre the triangle covers, by the rules of
/// `rasteriseAtGridPoints`. The corners' x and y are in pixels; pixel (0, 0) spans 0 to 1 in both.
template <std::invocable<const RasterSample&> Visit>
void rasteriseAtPixelCentres(const std::array<glm::vec3, 3>& corners, glm::ivec2 size,
                             Visit visit) {
    const auto shifted = [](glm::dvec3 corner) { return corner - glm::dvec3(0.5, 0.5, 0); };
    rasteriseAtGridPoints({shifted(corners[0]), shifted(corners[1]), shifted(corners[2])}, size,
                          visit);
}

} // namespace sandtable
