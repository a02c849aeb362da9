#pragma once

#include "editors/common/tracks/lane.h"
#include "editors/common/tracks/time_axis.h"

#include <QPainter>
#include <QPalette>

namespace sandtable::editors {

class Selection;

/// Half the width of a mark, in pixels.
constexpr int laneMarkRadius = 6;

/// Returns the pixels that an item covers in the lane that fills `row`.
QRect laneItemRect(const LaneItem& item, const QRect& row, const TimeAxis& axis);

/// Draws the lanes of a `TrackView`. A `row` is a lane's whole rectangle, including its name.
struct LanePainter {
    QPainter& painter;
    const QPalette& palette;
    const Selection& selection;
    TimeAxis axis;
    QPalette::ColorRole itemColor; ///< For items without a colour of their own.

    /// Returns the part of a row that lies over the time axis.
    [[nodiscard]] QRect trackOf(const QRect& row) const;

    void paintName(const Lane& lane, const QRect& row, int indent) const;
    void paintItems(const Lane& lane, const QRect& row) const;
    /// Draws an arrow from one row to another, at a frame.
    void paintLink(int frame, const QRect& fromRow, const QRect& toRow) const;
    /// Draws muted text where the row's items would be.
    void paintEmptyText(const QString& text, const QRect& row) const;

private:
    void paintSpan(const LaneItem& item, const QRect& rect) const;
    void paintMark(const LaneItem& item, const QRect& rect, int labelEnd) const;
    void paintText(const QString& text, const QRect& room, QPalette::ColorRole color) const;
    [[nodiscard]] QColor colorOf(const LaneItem& item) const;
};

} // namespace sandtable::editors
