#pragma once

#include "model/core/id.h"

#include <QColor>
#include <QString>
#include <vector>

namespace sandtable::editors {

/// A span of time, or a mark at one frame, in a lane of a `TrackView`.
struct LaneItem {
    enum class Shape {
        Bar,      ///< A translucent span with a solid leading edge.
        Block,    ///< An opaque span with round corners.
        Wait,     ///< A span that is only a dashed line.
        Diamond,  ///< A mark in the middle of the lane.
        Triangle, ///< A mark at the top of the lane.
        Note,     ///< A musical note at the bottom of the lane.
    };

    Shape shape = Shape::Diamond;
    int frame = 0;
    int endFrame = 0; ///< Where a span ends. Marks ignore it.
    /// An item with a record can be selected and dragged.
    RecordId record = RecordId::None;
    QString label{}; ///< Drawn inside a span, or after a mark.
    QString tip{};   ///< The tooltip, as plain text.
    QColor color{};  ///< Invalid for the view's default.
    /// The owner of the lane from which an arrow leads to the end of a span, if one does.
    RecordId cause = RecordId::None;

    [[nodiscard]] bool isSpan() const { return shape <= Shape::Wait; }
};

/// One row of a `TrackView`.
struct Lane {
    QString name{};
    /// The record that a click on the name selects, if there is one.
    RecordId owner = RecordId::None;
    bool isDimmed = false;         ///< Whether the name is drawn in the muted colour.
    QString emptyText{};           ///< Shown while the lane has no items.
    std::vector<LaneItem> items{}; ///< Later items are drawn over earlier ones.
};

} // namespace sandtable::editors
