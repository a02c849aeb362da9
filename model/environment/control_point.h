#pragma once

#include "model/core/field.h"
#include "model/platform/export.h"

#include <glm/vec2.hpp>

#include <span>

namespace sandtable {

/// A point of the line of a river, a road or a fence, or of the outline of a scatter.
struct SANDTABLE_API ControlPoint : RecordOf<ControlPoint> {
    static const RecordType& recordType();

    Setting<double> x{0};
    Setting<double> z{0};
    Setting<double> width{10}; ///< Unset is the river's or the road's.
    Setting<double> depth{2};  ///< Unset is the river's.

    [[nodiscard]] glm::vec2 point() const {
        return {static_cast<float>(*x), static_cast<float>(*z)};
    }
    /// Sets the position, rounded to the centimetre.
    void moveTo(glm::vec2 to);
};

/// The positions of the record's control points, in order.
SANDTABLE_API std::vector<glm::vec2> controlPointsOf(const Record& record);

struct LineSample {
    glm::vec2 point;
    float width = 0;
    float depth = 0;
};

/// Returns samples a few metres apart on a smooth curve through the record's control points. A lone
/// point comes twice. `width` and `depth` are for the points that set none.
SANDTABLE_API std::vector<LineSample> smoothLineOf(const Record& record, float width, float depth);

/// Where a point lies relative to a segment.
struct SegmentOffset {
    SegmentOffset(glm::vec2 from, glm::vec2 to, glm::vec2 point);

    float share; ///< The fraction of the segment at which it is nearest to the point.
    float distance;
    float overshoot; ///< Metres past the nearer end, along the segment.
};

/// Metres from the point to a polygon's outline. They are negative inside it.
float distanceToPolygon(std::span<const glm::vec2> corners, glm::vec2 point);

} // namespace sandtable
