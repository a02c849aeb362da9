#pragma once

#include <algorithm>
#include <chrono>

namespace sandtable::viewport {

/// The number of triangles that a crowd may be drawn with. The budget grows while pictures are
/// drawn quickly, until every unit has full detail, and shrinks while they are slow.
class TriangleBudget {
public:
    /// The budget with a software driver once the view has come to rest, when a picture may take
    /// longer. It is fixed, so that the picture looks the same each time.
    static constexpr double softwareStillTriangles = 1'200'000;

    explicit TriangleBudget(bool isSoftware)
        : m_most(isSoftware ? softwareStillTriangles / 2 : 50e6), m_triangles(m_most / 4) {}

    [[nodiscard]] double triangles() const { return m_triangles; }

    /// Adjusts the budget to the time that the last picture took. Between 28 and 45 ms the budget
    /// is left alone, or the crowd would flicker between levels of detail.
    void adaptTo(std::chrono::milliseconds lastPicture) {
        using namespace std::chrono_literals;
        const double factor = lastPicture > 45ms
                                  ? std::max(0.5, 40 / static_cast<double>(lastPicture.count()))
                              : lastPicture < 28ms ? 1.1
                                                   : 1;
        m_triangles = std::clamp(m_triangles * factor, 60e3, m_most);
    }

private:
    double m_most;
    double m_triangles;
};

} // namespace sandtable::viewport
