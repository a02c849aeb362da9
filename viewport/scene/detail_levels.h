#pragma once

#include "viewport/scene/skin_batches.h"

// Which of its levels of detail each unit in view is drawn at.
namespace sandtable::viewport {

/// The size of the details that each level leaves out, as a share of the figure's. The last level
/// is the impostor.
constexpr std::array grains{0.0F, 0.015F, 0.04F, 0.07F, 0.1F};
constexpr std::size_t impostorLevel = grains.size() - 1;

/// The coarsest level whose grain spans no more than `tolerance`, for a figure that spans `pixels`.
inline std::size_t levelFor(float pixels, float tolerance) {
    std::size_t level = 0;
    for (const float grain : std::span(grains).subspan(1)) {
        level += grain * pixels <= tolerance ? 1 : 0;
    }
    return level;
}

/// Counts the triangles that the units in view would take, at each of some tolerances.
class TriangleCount {
public:
    /// Units that wear those levels and span those pixels. Past its levels, a unit is an impostor
    /// if there are such, and else at the last.
    void add(std::span<const Level> levels, bool hasImpostors, std::span<const float> pixels);

    /// The finest that keeps within the budget, or else the coarsest of all.
    [[nodiscard]] float toleranceFor(double triangles) const;

private:
    /// In pixels. Under the first, no eye tells the difference.
    static constexpr std::array tolerances{0.3F, 0.45F, 0.7F, 1.0F, 1.4F, 1.9F,
                                           2.5F, 3.2F,  4.0F, 5.0F, 6.5F};

    std::array<double, tolerances.size()> m_triangles{};
};

} // namespace sandtable::viewport
