#include "viewport/scene/detail_levels.h"

namespace sandtable::viewport {

void TriangleCount::add(std::span<const DetailLevel> levels, bool hasImpostors,
                        std::span<const float> pixels) {
    // What an instance and its ground decal cost a software rasteriser, in triangles.
    constexpr int overhead = 40;
    std::array<int, 1024> byPixels{};
    for (const float span : pixels) {
        ++byPixels[static_cast<std::size_t>(std::min(span, byPixels.size() - 1.0F))];
    }
    for (std::size_t span = 0; span < byPixels.size(); ++span) {
        for (std::size_t each = 0; each < tolerances.size() && byPixels[span] > 0; ++each) {
            const std::size_t level = levelFor(static_cast<float>(span) + 0.5F, tolerances[each]);
            const int cost = level == impostorLevel && hasImpostors
                                 ? 0
                                 : overhead + levels[std::min(level, levels.size() - 1)].triangles;
            m_triangles[each] += static_cast<double>(cost) * byPixels[span];
        }
    }
}

float TriangleCount::toleranceFor(double triangleBudget) const {
    std::size_t each = 0;
    while (each + 1 < tolerances.size() && m_triangles[each] > triangleBudget) {
        ++each;
    }
    return tolerances[each];
}

} // namespace sandtable::viewport
