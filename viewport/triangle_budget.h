#pragma once

#include <algorithm>
#include <chrono>

namespace sandtable::viewport {

/// How many triangles a crowd may have. It grows while pictures come quickly, until everybody is
/// drawn in full, and shrinks while they do not.
class TriangleBudget {
public:
    /// In software, a picture that has come to rest may take longer. This is fixed, so that it
    /// looks the same each time.
    static constexpr double forAStill = 600'000;

    explicit TriangleBudget(bool isSoftware)
        : m_most(isSoftware ? forAStill : 50e6), m_triangles(m_most / 4) {}

    [[nodiscard]] double triangles() const { return m_triangles; }

    /// Between the two times it stays as it is, or the crowd would flicker.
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
