#pragma once

#include <QtGlobal>
#include <algorithm>

namespace sandtable::editors {

/// Maps frames to horizontal pixel positions in a widget, and back.
struct TimeAxis {
    int left = 0;  ///< Position of frame 0.
    int right = 0; ///< Position of the last frame.
    int lastFrame = 0;

    [[nodiscard]] double pixelsPerFrame() const {
        return static_cast<double>(std::max(1, right - left)) / std::max(1, lastFrame);
    }

    /// A frame past the end is placed at the end, so that an item there can be dragged back.
    [[nodiscard]] int xOf(int frame) const {
        return left + qRound(std::min(frame, lastFrame) * pixelsPerFrame());
    }

    /// Returns the nearest frame, which may lie beyond either end of the axis.
    [[nodiscard]] int frameAt(double x) const { return qRound((x - left) / pixelsPerFrame()); }
};

} // namespace sandtable::editors
