#include "editors/common/graphs/graph_view.h"

#include "editors/common/widgets/theme.h"
#include "editors/common/widgets/widgets.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScreen>
#include <QScrollBar>

namespace sandtable::editors {
namespace {

constexpr int captionHeight = 26;
constexpr double leastZoom = 0.03;
constexpr double legibleZoom = 0.7; ///< Below it, a box shows only its title, at a fixed size.
constexpr double greatestZoom = 3;

} // namespace

GraphView::GraphView(Options options) : m_options(options) {
    setFrameShape(QFrame::NoFrame);
    viewport()->setMouseTracking(true);
    horizontalScrollBar()->setSingleStep(20);
    verticalScrollBar()->setSingleStep(20);

    // The scroll bars are hidden, but still hold the position of the view.
    constexpr int panRange = 1'000'000;
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    horizontalScrollBar()->setRange(-panRange, panRange);
    verticalScrollBar()->setRange(-panRange, panRange);
    // The right button pans, so a menu waits for a release that shows that it was a click.
    setContextMenuPolicy(Qt::PreventContextMenu);
}

void GraphView::fit() {
    m_isFitting = true;
    followBounds();
}

void GraphView::reveal(const QRectF& part) {
    const QRect area = graphArea();
    if (m_zoom < legibleZoom ||
        !area.contains(QRect(mapFromScene(part.topLeft()), mapFromScene(part.bottomRight())))) {
        stopFitting();
        m_zoom = std::max(m_zoom, 0.85);
        place(part.center(), area.center());
    }
}

QPointF GraphView::mapToScene(QPoint pixel) const {
    return QPointF(pixel + scrollOffset()) / m_zoom;
}

QPoint GraphView::mapFromScene(QPointF point) const {
    return (point * m_zoom - QPointF(scrollOffset())).toPoint();
}

GraphHit GraphView::hitAt(QPoint pixel) const {
    constexpr double tolerance = 4; // Pixels.
    return drawing().hitAt(mapToScene(pixel), tolerance / m_zoom);
}

/// The view asks for as much room as it can get.
QSize GraphView::sizeHint() const {
    return screen()->virtualSize() * 0.75;
}

void GraphView::hover(const GraphHit& /*hit*/) {}

void GraphView::updateDrag(const GraphDrag& /*drag*/) {}

void GraphView::revertDrag() {}

bool GraphView::linksNodes(const GraphDrag& /*drag*/) const {
    return true;
}

bool GraphView::doubleClick(const GraphHit& /*hit*/, QPoint /*pixel*/) {
    return false;
}

void GraphView::showMenu(const GraphHit& /*hit*/, QPoint /*pixel*/) {}

void GraphView::invalidate() {
    m_drawing.reset();
    viewport()->update();
}

void GraphView::setBounds(const QRectF& bounds) {
    m_bounds = bounds;
    followBounds();
}

void GraphView::cancelDrag() {
    const std::optional<Gesture> gesture = std::exchange(m_gesture, std::nullopt);
    if (gesture && gesture->button == Qt::LeftButton) {
        revertDrag();
        viewport()->update();
    }
}

const GraphDrawing& GraphView::drawing() const {
    if (!m_drawing) {
        m_drawing = describe();
    }
    return *m_drawing;
}

QPoint GraphView::scrollOffset() const {
    return {horizontalScrollBar()->value(), verticalScrollBar()->value()};
}

QRect GraphView::graphArea() const {
    return viewport()->rect().adjusted(0, 0, 0, m_options.hasCaption ? -captionHeight : 0);
}

QPointF GraphView::anchorOf(const GraphDrag& drag) const {
    if (drag.from.isOnHandle()) {
        const QPolygonF& line = drawing().edges[drag.from.index].line;
        return drag.from.kind == GraphHit::Kind::EdgeEnd ? line.front() : line.back();
    }
    const QPointF pressed = mapToScene(drag.start);
    return drag.from.isOnNode() ? drawing().nodes[drag.from.index].port.value_or(pressed) : pressed;
}

void GraphView::followBounds() {
    const QRect area = graphArea();
    if (m_isFitting) {
        const QRectF bounds = m_bounds.adjusted(-14, -10, 14, 10);
        m_zoom =
            std::clamp(std::min(area.width() / bounds.width(), area.height() / bounds.height()),
                       leastZoom, 1.0);
        place(bounds.center(), {area.width() / 2, area.height() / 2});
    }
}

void GraphView::place(QPointF point, QPoint pixel) {
    const QPoint offset = (point * m_zoom).toPoint() - pixel;
    horizontalScrollBar()->setValue(offset.x());
    verticalScrollBar()->setValue(offset.y());
    viewport()->update();
}

void GraphView::pan(QPoint pixels) {
    stopFitting();
    place(mapToScene({}), pixels);
}

bool GraphView::event(QEvent* event) {
    return (m_gesture && handleEscape(*event, [this] { cancelDrag(); })) ||
           QAbstractScrollArea::event(event);
}

bool GraphView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        hover({});
    }
    return QAbstractScrollArea::viewportEvent(event);
}

void GraphView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange ||
        event->type() == QEvent::FontChange) {
        invalidate();
    }
    QAbstractScrollArea::changeEvent(event);
}

void GraphView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), palette().base());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.save();
    painter.translate(-scrollOffset());
    painter.scale(m_zoom, m_zoom);
    const QTransform toPixels = painter.transform();
    drawing().paint(painter, palette(), m_zoom >= legibleZoom);
    if (m_gesture && m_gesture->button == Qt::LeftButton && m_gesture->drag.hasMoved) {
        paintDrag(painter, *m_gesture);
    }
    painter.restore();
    if (m_zoom < legibleZoom) {
        drawing().paintTitles(painter, toPixels, graphArea(), smallFont(font()));
    }
    paintTexts(painter);
}

void GraphView::paintDrag(QPainter& painter, const Gesture& gesture) const {
    using enum GraphHit::Kind;
    const GraphHit::Kind from = gesture.drag.from.kind;
    const QColor accent = palette().color(QPalette::Link);
    const QPointF mouse = mapToScene(gesture.drag.now);
    if (from == Nothing) {
        painter.setPen(QPen(accent, 0, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(QRectF(mapToScene(gesture.drag.start), mouse));
    } else if (from == EdgeBegin) {
        paintArrow(painter, QList{mouse, gesture.anchor}, QPen(accent, 2));
    } else if (from == EdgeEnd || from == Port || (from == Node && linksNodes(gesture.drag))) {
        paintArrow(painter, QList{gesture.anchor, mouse}, QPen(accent, 2));
    }
}

void GraphView::paintTexts(QPainter& painter) const {
    const GraphDrawing& graph = drawing();
    const QColor muted = palette().color(QPalette::PlaceholderText);
    if (graph.nodes.empty()) {
        painter.setPen(muted);
        painter.drawText(graphArea().adjusted(40, 0, -40, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         graph.emptyText);
    }
    if (m_options.hasCaption) {
        const QRect strip(0, graphArea().height(), viewport()->width(), captionHeight);
        painter.fillRect(strip, palette().alternateBase());
        painter.setPen(graph.captionColor.isValid() ? graph.captionColor : muted);
        painter.drawText(strip.adjusted(10, 0, -10, 0), Qt::AlignVCenter | Qt::TextSingleLine,
                         graph.caption);
    }
}

void GraphView::resizeEvent(QResizeEvent* /*event*/) {
    followBounds();
}

void GraphView::wheelEvent(QWheelEvent* event) {

    const QPoint pixel = event->position().toPoint();
    const QPointF point = mapToScene(pixel);
    const double notches = event->angleDelta().y() / 120.0;
    m_zoom = std::clamp(m_zoom * std::pow(1.15, notches), leastZoom, greatestZoom);
    stopFitting();
    place(point, pixel);
}

void GraphView::mousePressEvent(QMouseEvent* event) {
    const Qt::MouseButton button = event->button();
    if (m_gesture && m_gesture->button != button) {
        return;
    }
    cancelDrag(); // Ends a gesture whose release went to another window.
    const GraphDrag drag{hitAt(event->pos()), event->pos(), event->pos()};
    const Gesture gesture{button, drag, anchorOf(drag)};
    const bool adds = event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
    if (button != Qt::LeftButton || beginDrag(drag, adds)) {
        m_gesture = gesture;
    }
}

void GraphView::mouseMoveEvent(QMouseEvent* event) {
    if (!m_gesture) {
        hover(hitAt(event->pos()));
        return;
    }
    GraphDrag& drag = m_gesture->drag;
    const QPoint step = event->pos() - std::exchange(drag.now, event->pos());
    drag.hasMoved = drag.hasMoved ||
                    (drag.now - drag.start).manhattanLength() >= QApplication::startDragDistance();
    if (m_gesture->button != Qt::LeftButton) {
        pan(step);
    } else if (drag.hasMoved) {
        updateDrag(GraphDrag(drag)); // A copy, as the subclass may cancel the drag.
        viewport()->update();
    }
}

void GraphView::mouseReleaseEvent(QMouseEvent* event) {
    if (!m_gesture || event->button() != m_gesture->button) {
        return;
    }
    const GraphDrag drag = std::exchange(m_gesture, std::nullopt)->drag;
    viewport()->update();
    if (event->button() == Qt::LeftButton) {
        finishDrag(drag);
    } else if (event->button() == Qt::RightButton && !drag.hasMoved) {
        showMenu(hitAt(drag.now), drag.now);
    }
}

void GraphView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !doubleClick(hitAt(event->pos()), event->pos())) {
        mousePressEvent(event);
    }
}

} // namespace sandtable::editors
