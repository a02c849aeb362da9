#pragma once

#include <QHash>
#include <QRectF>

namespace sandtable::viewport {

/// Gives room on the screen to labels, first come first served, so that none covers another.
class LabelLayout {
public:
    /// Takes the rectangle, in pixels, if it is free. Returns whether it was.
    bool claim(const QRectF& rect);

private:
    /// The rectangles that were claimed, by each square of a grid that they touch.
    QMultiHash<QPoint, QRectF> m_claimed;
};

} // namespace sandtable::viewport
