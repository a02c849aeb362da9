#include "editors/common/tracks/lane_painter.h"

#include "editors/common/selection.h"

namespace sandtable::editors {

QRect laneItemRect(const LaneItem& item, const QRect& row, const TimeAxis& axis) {
    using enum LaneItem::Shape;
    const int x = axis.xOf(item.frame);
    if (item.isSpan()) {
        const int inset = item.shape == Bar ? 1 : 2;
        // A bar stays wide enough to be dragged.
        const int width =
            std::max(axis.xOf(item.endFrame) - 1 - x, item.shape == Bar ? laneMarkRadius + 1 : 0);
        return {x, row.top() + inset, width, row.height() - 2 * inset};
    }
    const int y = item.shape == Triangle ? laneMarkRadius - 1
                  : item.shape == Note   ? row.height() - laneMarkRadius + 1
                                         : row.height() / 2;
    return {x - laneMarkRadius, row.top() + y - laneMarkRadius, 2 * laneMarkRadius,
            2 * laneMarkRadius};
}

QRect LanePainter::trackOf(const QRect& row) const {
    return {axis.left, row.top() + 1, axis.right - axis.left, row.height() - 2};
}

void LanePainter::paintName(const Lane& lane, const QRect& row, int indent) const {
    paintText(lane.name, {indent, row.top(), axis.left - laneMarkRadius - indent, row.height()},
              selection.contains(lane.owner) ? QPalette::Link
              : lane.isDimmed                ? QPalette::PlaceholderText
                                             : QPalette::Text);
}

void LanePainter::paintItems(const Lane& lane, const QRect& row) const {
    for (auto item = lane.items.begin(); item != lane.items.end(); ++item) {
        const QRect rect = laneItemRect(*item, row, axis);
        if (item->isSpan()) {
            paintSpan(*item, rect);
        } else {
            const auto next = std::next(item);
            paintMark(*item, rect,
                      next == lane.items.end() ? axis.right
                                               : laneItemRect(*next, row, axis).left());
        }
    }
}

void LanePainter::paintLink(int frame, const QRect& fromRow, const QRect& toRow) const {
    const QPointF from(axis.xOf(frame) + 0.5, QRectF(fromRow).center().y());
    const QPointF to(from.x(), QRectF(toRow).center().y());
    const double back = to.y() > from.y() ? -5 : 5;
    painter.setPen(QPen(palette.color(QPalette::Text), 1.2));
    painter.setBrush(palette.color(QPalette::Text));
    painter.drawLine(from, to);
    painter.drawEllipse(from, 2, 2);
    painter.drawPolygon(QPolygonF{to, to + QPointF(-3, back), to + QPointF(3, back)});
}

void LanePainter::paintEmptyText(const QString& text, const QRect& row) const {
    paintText(text, trackOf(row).adjusted(6, 0, 0, 0), QPalette::PlaceholderText);
}

void LanePainter::paintSpan(const LaneItem& item, const QRect& rect) const {
    const bool isSelected = selection.contains(item.record);
    if (item.shape == LaneItem::Shape::Bar) {
        QColor fill = colorOf(item);
        fill.setAlpha(isSelected ? 150 : 85);
        painter.fillRect(rect, fill);
        painter.fillRect(QRect(rect.topLeft(), QSize(3, rect.height())),
                         isSelected ? palette.color(QPalette::Link) : colorOf(item));
        paintText(item.label, rect.adjusted(8, 0, -2, 0), QPalette::Text);
    } else if (item.shape == LaneItem::Shape::Wait) {
        const int textWidth = painter.fontMetrics().horizontalAdvance(item.label);
        const int lineStart = rect.left() + (item.label.isEmpty() ? 0 : textWidth + 14);
        const QColor color = isSelected ? palette.color(QPalette::Link) : colorOf(item);
        painter.fillRect(QRect(rect.topLeft(), QSize(2, rect.height())), color);
        painter.setPen(QPen(color, 1, Qt::DashLine));
        painter.drawLine(std::min(lineStart, rect.right()), rect.center().y(), rect.right(),
                         rect.center().y());
        paintText(item.label, rect.adjusted(8, 0, -2, 0), QPalette::PlaceholderText);
    } else {
        painter.setPen(isSelected ? QPen(palette.color(QPalette::Link)) : QPen(Qt::NoPen));
        painter.setBrush(colorOf(item));
        painter.drawRoundedRect(rect, 3, 3);
        paintText(item.label, rect.adjusted(4, 0, -2, 0), QPalette::Text);
    }
}

void LanePainter::paintMark(const LaneItem& item, const QRect& rect, int labelEnd) const {
    constexpr double radius = laneMarkRadius;
    const bool isSelected = selection.contains(item.record);
    const QColor color = isSelected ? palette.color(QPalette::Link) : colorOf(item);
    const QPointF centre = QRectF(rect).center();
    painter.setPen(palette.color(QPalette::Base));
    painter.setBrush(color);
    if (item.shape == LaneItem::Shape::Diamond) {
        painter.drawPolygon(
            QPolygonF{{-radius, 0}, {0, -radius}, {radius, 0}, {0, radius}}.translated(centre));
    } else if (item.shape == LaneItem::Shape::Triangle) {
        painter.drawPolygon(
            QPolygonF{{-radius, 1 - radius}, {radius, 1 - radius}, {0, radius - 1}}.translated(
                centre));
    } else {
        painter.setPen(QPen(color, 1.2));
        painter.drawEllipse(centre + QPointF(-1, 1), 2, 1.6);
        painter.drawPolyline(QPolygonF{{1, 1}, {1, -7}, {4, -5}}.translated(centre));
    }
    const int labelStart = rect.right() + 5;
    paintText(item.label, {labelStart, rect.top(), labelEnd - 2 - labelStart, rect.height()},
              isSelected ? QPalette::Text : QPalette::PlaceholderText);
}

/// Elides the text to the room's width, and draws nothing if too little would be left to read.
void LanePainter::paintText(const QString& text, const QRect& room,
                            QPalette::ColorRole color) const {
    if (text.isEmpty() || room.width() <= 0) {
        return;
    }
    const QString shown = painter.fontMetrics().elidedText(text, Qt::ElideRight, room.width());
    constexpr int fewestLetters = 4;
    if (shown.size() > fewestLetters || shown == text) {
        painter.setPen(palette.color(color));
        painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip, shown);
    }
}

QColor LanePainter::colorOf(const LaneItem& item) const {
    return item.color.isValid() ? item.color : palette.color(itemColor);
}

} // namespace sandtable::editors
