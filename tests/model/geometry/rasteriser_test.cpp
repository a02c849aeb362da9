#include "model/geometry/rasteriser.h"

#include <gmock/gmock.h>

#include <limits>
#include <string>
#include <vector>

namespace sandtable {
namespace {

using testing::ElementsAre;

using GridTriangle = std::array<glm::dvec3, 3>;

/// A picture of a grid, a string to a row, in which each digit counts the visits to one point.
class VisitCounts {
public:
    explicit VisitCounts(glm::ivec2 size) : rows(size.y, std::string(size.x, '0')) {}

    void add(const RasterSample& sample) { ++rows.at(sample.position.y).at(sample.position.x); }

    std::vector<std::string> rows;
};

std::vector<std::string> gridCoverage(const std::vector<GridTriangle>& triangles, glm::ivec2 size) {
    VisitCounts counts(size);
    for (const GridTriangle& triangle : triangles) {
        rasteriseAtGridPoints(triangle, size,
                              [&](const RasterSample& sample) { counts.add(sample); });
    }
    return counts.rows;
}

TEST(Rasteriser, CoversTheInsideAndEdgesInEitherWinding) {
    // The triangle holds the points with x >= 1, y >= 0 and x + y <= 4.
    const glm::dvec3 a(1, 0, 0);
    const glm::dvec3 b(4, 0, 0);
    const glm::dvec3 c(1, 3, 0);
    for (const GridTriangle& triangle : {GridTriangle{a, b, c}, GridTriangle{a, c, b}}) {
        EXPECT_THAT(gridCoverage({triangle}, {6, 5}),
                    ElementsAre("011110", "011100", "011000", "010000", "000000"));
    }
}

TEST(Rasteriser, NeighboursBothVisitTheEdgeThatTheyShare) {
    // Thirds are inexact, so the weights of the points on the diagonal are 0 only within rounding.
    const double low = -1.0 / 3;
    const double high = 10.0 / 3;
    const GridTriangle above{{{low, low, 0}, {high, low, 0}, {high, high, 0}}};
    const GridTriangle below{{{low, low, 0}, {high, high, 0}, {low, high, 0}}};
    EXPECT_THAT(gridCoverage({above, below}, {4, 4}), ElementsAre("2111", "1211", "1121", "1112"));
}

TEST(Rasteriser, ForgivesRoundingButNotAVisibleGap) {
    const auto shortBy = [](double gap) {
        return GridTriangle{{{0, 0, 0}, {2 - gap, 0, 0}, {0, 2 - gap, 0}}};
    };
    EXPECT_THAT(gridCoverage({shortBy(1e-6)}, {3, 3}), ElementsAre("111", "110", "100"));
    EXPECT_THAT(gridCoverage({shortBy(1e-3)}, {3, 3}), ElementsAre("110", "100", "000"));
}

TEST(Rasteriser, ClipsToTheGrid) {
    const GridTriangle around{{{-1e12, -1e12, 0}, {3e12, -1e12, 0}, {-1e12, 3e12, 0}}};
    EXPECT_THAT(gridCoverage({around}, {3, 2}), ElementsAre("111", "111"));

    const GridTriangle before{{{-3, 0, 0}, {-0.5, 0, 0}, {-0.5, 2, 0}}};
    const GridTriangle beyond{{{0, 1.5, 0}, {2, 1.5, 0}, {0, 4, 0}}};
    EXPECT_THAT(gridCoverage({before, beyond}, {3, 2}), ElementsAre("000", "000"));
}

TEST(Rasteriser, SkipsTrianglesWithoutArea) {
    const GridTriangle wall{{{0, 0, 0}, {2, 2, 0}, {1, 1, 5}}};
    const GridTriangle point{{{1, 1, 0}, {1, 1, 0}, {1, 1, 0}}};
    const GridTriangle invalid{
        {{std::numeric_limits<double>::quiet_NaN(), 0, 0}, {2, 0, 0}, {0, 2, 0}}};
    EXPECT_THAT(gridCoverage({wall, point, invalid}, {3, 3}), ElementsAre("000", "000", "000"));
}

TEST(Rasteriser, InterpolatesWeightsAndZ) {
    // The corners lie in the plane z = 1 + 2x - 3y.
    const GridTriangle triangle{{{0, 0, 1}, {4, 0, 9}, {0, 2, -5}}};
    int visits = 0;
    rasteriseAtGridPoints(triangle, {8, 8}, [&](const RasterSample& sample) {
        const glm::dvec2 point(sample.position);
        EXPECT_NEAR(sample.weights[0], 1 - point.x / 4 - point.y / 2, 1e-12);
        EXPECT_NEAR(sample.weights[1], point.x / 4, 1e-12);
        EXPECT_NEAR(sample.weights[2], point.y / 2, 1e-12);
        EXPECT_NEAR(sample.z, 1 + 2 * point.x - 3 * point.y, 1e-12);
        ++visits;
    });
    EXPECT_EQ(visits, 5 + 3 + 1);
}

TEST(Rasteriser, SamplesPixelsAtTheirCentres) {
    // The triangle holds the points with x >= 0.75, y >= 0.25 and x + y <= 4.5, and z equals x.
    const std::array<glm::vec3, 3> triangle{
        {{0.75, 0.25, 0.75}, {4.25, 0.25, 4.25}, {0.75, 3.75, 0.75}}};
    VisitCounts counts({5, 4});
    rasteriseAtPixelCentres(triangle, {5, 4}, [&](const RasterSample& sample) {
        counts.add(sample);
        EXPECT_NEAR(sample.z, sample.position.x + 0.5, 1e-12);
    });
    EXPECT_THAT(counts.rows, ElementsAre("01110", "01100", "01000", "00000"));
}

} // namespace
} // namespace sandtable
