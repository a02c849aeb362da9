#include "model/geometry/capping.h"

#include <GL/glu.h>

#include <algorithm>
#include <deque>
#include <memory>

namespace sandtable {
namespace {

/// Wraps GLU's tessellator, which needs no display and accepts holes and loops that cross.
class Tessellator {
public:
    /// Triangulates the loops. Returns three corners for each triangle, anticlockwise in the plane
    /// of the two `axes`.
    static std::vector<glm::dvec3> fill(std::vector<std::vector<glm::dvec3>>& loops,
                                        const glm::dmat2x3& axes) {
        Tessellator state;
        const std::unique_ptr<GLUtesselator, void (*)(GLUtesselator*)> glu(gluNewTess(),
                                                                           gluDeleteTess);
        gluTessCallback(glu.get(), GLU_TESS_VERTEX_DATA, reinterpret_cast<_GLUfuncptr>(takeCorner));
        gluTessCallback(glu.get(), GLU_TESS_COMBINE_DATA,
                        reinterpret_cast<_GLUfuncptr>(makeCrossing));
        // An edge flag callback makes GLU emit plain triangles, rather than fans and strips.
        gluTessCallback(glu.get(), GLU_TESS_EDGE_FLAG,
                        reinterpret_cast<_GLUfuncptr>(+[](GLboolean) {}));
        gluTessProperty(glu.get(), GLU_TESS_WINDING_RULE, GLU_TESS_WINDING_NONZERO);
        gluTessNormal(glu.get(), 0, 0, 1);
        gluTessBeginPolygon(glu.get(), &state);
        for (std::vector<glm::dvec3>& loop : loops) {
            gluTessBeginContour(glu.get());
            for (glm::dvec3& point : loop) {
                std::array<double, 3> flat{glm::dot(point, axes[0]), glm::dot(point, axes[1]), 0};
                gluTessVertex(glu.get(), flat.data(), &point);
            }
            gluTessEndContour(glu.get());
        }
        gluTessEndPolygon(glu.get());
        return state.m_corners;
    }

private:
    static void takeCorner(const glm::dvec3* point, Tessellator* state) {
        state->m_corners.push_back(*point);
    }

    static void makeCrossing(const double* /*flat*/, glm::dvec3* const* ends, const float* weights,
                             glm::dvec3** made, Tessellator* state) {
        glm::dvec3& point = state->m_crossings.emplace_back(*ends[0]);
        for (int end = 1; end < 4; ++end) {
            point += ends[end] ? (*ends[end] - *ends[0]) * double{weights[end]} : glm::dvec3(0);
        }
        *made = &point;
    }

    std::vector<glm::dvec3> m_corners;
    std::deque<glm::dvec3> m_crossings;
};

} // namespace

void CutBoundary::add(glm::dvec3 from, glm::dvec3 to) {
    const auto [first, last] = m_edges.equal_range(to);
    if (const auto back =
            std::find_if(first, last, [&](const auto& edge) { return edge.second == from; });
        back != last) {
        m_edges.erase(back);
    } else if (from != to) {
        m_edges.emplace(from, to);
    }
}

glm::dvec3 CutBoundary::weld(glm::dvec3 point) {
    // The cell size, in metres, is not round, so that round coordinates lie off cell borders.
    constexpr double cell = 1.37e-5;
    return m_welds.try_emplace(glm::round(point / cell), point).first->second;
}

std::vector<glm::dvec3> CutBoundary::takeLoop() {
    std::vector<glm::dvec3> loop{m_edges.begin()->first};
    for (auto edge = m_edges.begin(); edge != m_edges.end();) {
        if (edge->first != loop.back()) {
            loop.push_back(edge->first);
        }
        const glm::dvec3 at = edge->second;
        m_edges.erase(edge);
        if (at == loop.front()) {
            break;
        }
        loop.push_back(at);
        edge = m_edges.find(at);
        if (edge == m_edges.end()) {
            edge = std::ranges::min_element(
                m_edges, {}, [&](const auto& other) { return glm::distance(other.first, at); });
            edge = edge != m_edges.end() &&
                           glm::distance(edge->first, at) < glm::distance(loop.front(), at)
                       ? edge
                       : m_edges.end();
        }
    }
    return loop;
}

std::vector<Loop> CutBoundary::takeLoops() {
    std::vector<Loop> loops;
    while (!m_edges.empty()) {
        loops.push_back(takeLoop());
    }
    return loops;
}

bool Cap::fill(int material, Solid& solid) {
    CutBoundary open;
    const glm::dvec3 right = glm::normalize(
        glm::cross(std::abs(normal.y) < 0.9 ? glm::dvec3(0, 1, 0) : glm::dvec3(0, 0, 1), normal));
    const glm::dmat2x3 axes(right, glm::cross(normal, right));
    const auto addTriangle = [&](glm::dvec3 a, glm::dvec3 b, glm::dvec3 c) {
        const auto corner = [&](glm::dvec3 point) {
            return Vertex{point, normal, point * axes * glm::dvec2(1, -1)};
        };
        solid.push_back({{corner(a), corner(b), corner(c)}, material});
    };
    for (const std::vector<glm::dvec3>& loop : loops) {
        for (std::size_t point = 0; point < loop.size(); ++point) {
            open.add(loop[point], loop[(point + 1) % loop.size()]);
        }
    }
    const std::vector<glm::dvec3> points = Tessellator::fill(loops, axes);
    for (std::size_t first = 0; first + 2 < points.size(); first += 3) {
        addTriangle(points[first], points[first + 1], points[first + 2]);
        for (std::size_t corner = 0; corner < 3; ++corner) {
            open.add(points[first + (corner + 1) % 3], points[first + corner]);
        }
    }

    // The tessellator merges nearly coincident points and lines, and covers an overlap only once.
    // The cracks that this leaves are sealed, mostly with triangles of no area.
    double sealed = 0;
    for (const Loop& crack : open.takeLoops()) {
        for (std::size_t point = 2; point < crack.size(); ++point) {
            addTriangle(crack[0], crack[point - 1], crack[point]);
            sealed += glm::dot(solid.back().area(), normal);
        }
    }
    constexpr double slivers = 5e-3; // Square metres that snapping alone may leave open.
    return std::abs(sealed) > slivers;
}

} // namespace sandtable
