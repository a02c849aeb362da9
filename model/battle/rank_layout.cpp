#include "model/battle/rank_layout.h"

#include <algorithm>
#include <cmath>

namespace sandtable {

int RankLayout::filesFor(FormationShape wanted, int men, std::optional<float> frontage) const {
    const auto count = static_cast<float>(men);
    const float side = std::sqrt(count);
    const std::optional<float> ordered =
        frontage ? std::optional(*frontage / spacing.x + 1) : std::nullopt;
    float wantedFiles = 1;
    switch (wanted) {
    case FormationShape::Line:
        wantedFiles = ordered.value_or(count / std::clamp(side / 3.5F, 2.0F, 10.0F));
        break;
    case FormationShape::Column: wantedFiles = ordered.value_or(std::max(2.0F, side / 2.2F)); break;
    case FormationShape::Wedge: wantedFiles = 2 * std::ceil(side) - 1; break;
    case FormationShape::Square: wantedFiles = side * std::sqrt(spacing.y / spacing.x); break;
    }
    return static_cast<int>(std::clamp(std::round(wantedFiles), 1.0F, std::max(1.0F, count)));
}

Extent RankLayout::extentOf(const Axes& at, FormationShape wanted, int fileCount, int men) const {
    const int ranks =
        wanted == FormationShape::Wedge ? (fileCount + 1) / 2 : (men + fileCount - 1) / fileCount;
    const glm::vec2 half = glm::vec2(fileCount - 1, std::max(0, ranks - 1)) * spacing / 2.0F;
    return {{at.toWorld({0, -half.y}), at.forward}, half};
}

int setbackOf(FormationShape shape, int file, int files) {
    return shape == FormationShape::Wedge ? std::abs(2 * file - (files - 1)) / 2 : 0;
}

std::vector<int> depthsOfFiles(FormationShape shape, int files, int men) {
    std::vector<int> depths(files);
    for (int rank = 0; men > 0; ++rank) {
        // Each rank fills from the middle outwards.
        for (int turn = 0; turn < files && men > 0; ++turn) {
            const int file = (files - 1) / 2 + (turn % 2 == 0 ? -turn / 2 : (turn + 1) / 2);
            if (setbackOf(shape, file, files) <= rank) {
                ++depths[file];
                --men;
            }
        }
    }
    return depths;
}

} // namespace sandtable
