#pragma once

#include "model/geometry/extent.h"
#include "model/placement/order_kind.h"
#include "model/platform/export.h"

#include <glm/vec2.hpp>

#include <optional>
#include <vector>

// The geometry of ranks and files.
namespace sandtable {

/// How an army in ranks stands as the battle begins.
struct SANDTABLE_API RankLayout {
    /// How many files that many men take in a shape. Only a line and a column heed `frontage`.
    [[nodiscard]] int filesFor(FormationShape wanted, int men,
                               std::optional<float> frontage = {}) const;
    [[nodiscard]] float widthOf(int fileCount) const {
        return static_cast<float>(fileCount - 1) * spacing.x;
    }
    /// The ground that that many men take up behind a front.
    [[nodiscard]] Extent extentOf(const Axes& at, FormationShape wanted, int fileCount,
                                  int men) const;

    glm::vec2 spacing{1}; ///< Metres between files, and between ranks.
    glm::vec2 front{0};   ///< The middle of the front rank.
    int files = 1;
    FormationShape shape = FormationShape::Line;
    bool startsFormed = false; ///< If not, the men walk to their slots from where they were put.

    bool operator==(const RankLayout&) const = default;
};

/// By how many ranks the head of a file stands behind the front.
int setbackOf(FormationShape shape, int file, int files);

/// Shares the men out among the files, so that the rear of the formation is even.
std::vector<int> depthsOfFiles(FormationShape shape, int files, int men);

} // namespace sandtable
