#pragma once

#include "viewport/scene/skin_batches.h"

// Chooses the level of detail at which each unit in view is drawn.
namespace sandtable::viewport {

/// The size of the details that each level leaves out, as a share of the model's size. The last
/// level is the impostor.
constexpr std::array levelErrors{0.0F, 0.015F, 0.04F, 0.07F, 0.1F};
constexpr std::size_t impostorLevel = levelErrors.size() - 1;

/// Returns the coarsest level whose error spans at most `tolerance` pixels, for a model that spans
/// `pixels` on screen.
inline std::size_t levelFor(float pixels, float tolerance) {
    constexpr float leastPixelsInFull =
        220; // Simplified layers of cloth cut through each other in stripes.
    std::size_t level = 0;
    for (const float error : std::span(levelErrors).subspan(1)) {
        level += error * pixels <= tolerance && pixels < leastPixelsInFull ? 1 : 0;
    }
    return level;
}

/// Counts the triangles that the units in view would take, at each of a range of tolerances.
class TriangleCount {
public:
    /// Counts units that share `levels`; `pixels` holds the size of each on screen. A unit too
    /// small for every level costs nothing if there are impostors, and otherwise takes the last
    /// level.
    void add(std::span<const DetailLevel> levels, bool hasImpostors, std::span<const float> pixels);

    /// Returns the finest tolerance that keeps within the budget, or else the coarsest.
    [[nodiscard]] float toleranceFor(double triangleBudget) const;

private:
    /// The errors that may be allowed, in pixels. An error under the first cannot be seen.
    static constexpr std::array tolerances{0.3F, 0.45F, 0.7F, 1.0F, 1.4F, 1.9F,
                                           2.5F, 3.2F,  4.0F, 5.0F, 6.5F};

    std::array<double, tolerances.size()> m_triangles{};
};

} // namespace sandtable::viewport
