#include "editors/chains/graph_items.h"

#include "editors/common/theme.h"

#include <QPainter>
#include <QWidget>

namespace sandtable::editors {

QColor colorOf(Emphasis emphasis, const QPalette& palette) {
    const bool isDark = palette.color(QPalette::Base).lightness() < 128;
    switch (emphasis) {
    case Emphasis::Queued:
    case Emphasis::Playing: return isDark ? QColor(0x5fd68b) : QColor(0x14894a);
    case Emphasis::OnRoute: return isDark ? QColor(0x6db8ff) : QColor(0x1c6fd1);
    default: return palette.color(QPalette::PlaceholderText);
    }
}

void GraphItem::setLook(const ItemLook& look) {
    if (std::exchange(m_look, look) != look) {
        update();
    }
}

QRectF NodeItem::boundingRect() const {
    return m_shape.box.adjusted(-3, -3, gripRadius + 3, 3);
}

void NodeItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* view) {
    const QPalette& palette = view->palette();
    const QColor accent = palette.color(QPalette::Link);
    const bool standsOut = m_look.isSelected || m_look.emphasis != Emphasis::None;
    painter->setPen(
        QPen(m_look.isSelected ? accent : colorOf(m_look.emphasis, palette), standsOut ? 2 : 1));
    painter->setBrush(palette.color(m_look.isSelected ? QPalette::Highlight : QPalette::Button));
    painter->drawRoundedRect(m_shape.box, m_shape.box.height() / 2, m_shape.box.height() / 2);
    QFont font = view->font();
    font.setWeight(QFont::DemiBold);
    painter->setFont(font);
    painter->setPen(palette.color(QPalette::Text));
    painter->drawText(m_shape.box, Qt::AlignCenter | Qt::TextSingleLine, m_shape.name);
    if (m_look.isHovered || m_look.isSelected) {
        const QPointF port = m_shape.port();
        painter->setPen(Qt::NoPen);
        painter->setBrush(accent);
        painter->drawEllipse(port, gripRadius, gripRadius);
        painter->setPen(QPen(palette.color(QPalette::Base), 1.6));
        painter->drawLines(
            {QLineF(-3.5, 0, 3.5, 0).translated(port), QLineF(0, -3.5, 0, 3.5).translated(port)});
    }
}

QRectF ArrowItem::boundingRect() const {
    return (m_shape.line.boundingRect() | m_shape.label).adjusted(-12, -12, 12, 12);
}

void ArrowItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/,
                      QWidget* view) {
    const QColor accent = view->palette().color(QPalette::Link);
    const QColor color = m_look.isSelected && m_look.emphasis == Emphasis::None
                             ? accent
                             : colorOf(m_look.emphasis, view->palette());
    const double width = m_look.emphasis == Emphasis::Playing                     ? 3
                         : m_look.emphasis != Emphasis::None || m_look.isSelected ? 2
                                                                                  : 1.3;
    paintArrow(*painter, m_shape.line,
               QPen(color, width, m_shape.isBackwards ? Qt::DashLine : Qt::SolidLine));
    paintLabel(*painter, color, *view);
}

void ArrowItem::paintLabel(QPainter& painter, const QColor& color, const QWidget& view) const {
    const QPalette& palette = view.palette();
    const bool standsOut = m_look.emphasis != Emphasis::None;
    painter.setPen(m_look.isSelected   ? palette.color(QPalette::Link)
                   : standsOut         ? color
                   : m_look.isTroubled ? errorColor()
                                       : palette.color(QPalette::Mid));
    painter.setBrush(
        palette.color(m_look.isSelected ? QPalette::Highlight : QPalette::AlternateBase));
    painter.drawRoundedRect(m_shape.label, 4, 4);

    const QFontMetricsF large(view.font());
    const QFontMetricsF small(smallFont(view.font()));
    const QString number = QString::number(m_shape.number) + ' ';
    const double width = small.horizontalAdvance(number) + large.horizontalAdvance(m_shape.name);
    const QPointF start(m_shape.label.center().x() - width / 2,
                        m_shape.label.top() + 2 + large.ascent());
    painter.setFont(smallFont(view.font()));
    painter.setPen(palette.color(QPalette::PlaceholderText));
    painter.drawText(start, number);
    painter.drawText(m_shape.label.adjusted(0, 0, 0, -2),
                     Qt::AlignHCenter | Qt::AlignBottom | Qt::TextSingleLine, m_shape.detail);
    painter.setFont(view.font());
    painter.setPen(m_look.isTroubled ? errorColor()
                   : standsOut       ? color
                                     : palette.color(QPalette::Text));
    painter.drawText(start + QPointF(small.horizontalAdvance(number), 0), m_shape.name);
}

void paintArrow(QPainter& painter, const QPolygonF& line, const QPen& pen) {
    constexpr double headLength = 10;
    const QPointF tip = line.back();
    QPolygonF shaft = line;
    while (shaft.size() > 1 && QLineF(shaft.back(), tip).length() < headLength) {
        shaft.removeLast();
    }
    QLineF head(tip, shaft.back());
    head.setLength(headLength);
    const QPointF across = QPointF(-head.dy(), head.dx()) * 0.42;
    painter.setPen(pen);
    painter.drawPolyline(shaft << head.p2());
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    painter.drawPolygon(QPolygonF{tip, head.p2() + across, head.p2() - across});
}

} // namespace sandtable::editors
