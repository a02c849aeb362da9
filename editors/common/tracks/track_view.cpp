#include "editors/common/tracks/track_view.h"

#include "editors/common/tracks/lane_painter.h"
#include "editors/common/widgets/widgets.h"

#include <QMouseEvent>
#include <QScrollBar>
#include <QToolTip>

namespace sandtable::editors {
namespace {

/// The distance in pixels that starts a drag, and within which a dragged item snaps.
constexpr int dragTolerance = 4;
constexpr int lowestLaneHeight = 8;

/// Returns the number of units between the ruler's lines: the first of 1, 2, 5, 10, 20 and so on
/// that leaves room for the labels.
int rulerStep(double pixelsPerUnit) {
    constexpr double labelWidth = 40;
    for (int decade = 1;; decade *= 10) {
        for (const int step : {decade, 2 * decade, 5 * decade}) {
            if (step * pixelsPerUnit >= labelWidth) {
                return step;
            }
        }
    }
}

} // namespace

TrackView::TrackView(Document& document, Selection& selection, Playhead& playhead, Options options)
    : m_document(document), m_selection(selection), m_playhead(playhead),
      m_options(std::move(options)) {
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::ClickFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setBackgroundRole(QPalette::Window);
    viewport()->setMouseTracking(true);
    connect(&playhead, &Playhead::moved, viewport(), qOverload<>(&QWidget::update));
    connect(&selection, &Selection::changed, viewport(), qOverload<>(&QWidget::update));
}

void TrackView::setLanes(std::vector<Lane> lanes) {
    m_lanes = std::move(lanes);
    m_isBlank = false;
    updateScrollRange();
    viewport()->update();
}

void TrackView::clear() {
    setLanes({});
    m_isBlank = true;
}

QPoint TrackView::pixelAt(int lane, int frame) const {
    return {axis().xOf(frame), rowOf(lane).top() + laneHeight() / 2};
}

std::optional<QPoint> TrackView::pixelOf(RecordId record) const {
    for (int lane = 0; lane < std::ssize(m_lanes); ++lane) {
        const std::vector<LaneItem>& items = m_lanes[lane].items;
        if (const auto item = std::ranges::find(items, record, &LaneItem::record);
            item != items.end()) {
            const QRect rect = laneItemRect(*item, rowOf(lane), axis());
            return QPoint(axis().xOf(item->frame), rect.center().y());
        }
    }
    return std::nullopt;
}

void TrackView::revealSelection() {
    const auto lane = std::ranges::find_if(m_lanes, [this](const Lane& each) {
        return m_selection.contains(each.owner) ||
               std::ranges::any_of(each.items, [this](const LaneItem& item) {
                   return m_selection.contains(item.record);
               });
    });
    if (lane != m_lanes.end() && !m_drag) {
        const int top = static_cast<int>(lane - m_lanes.begin()) * laneHeight();
        const int lowest = top + laneHeight() + rulerHeight() - viewport()->height();
        verticalScrollBar()->setValue(
            std::min(top, std::max(verticalScrollBar()->value(), lowest)));
    }
}

QSize TrackView::minimumSizeHint() const {
    return {0, rulerHeight() + fullLaneHeight()};
}

std::vector<int> TrackView::snapFrames(int /*frame*/) const {
    return {};
}

TimeAxis TrackView::layOutAxis() const {
    return {m_options.namesWidth, viewport()->width() - m_options.rightMargin,
            m_playhead.lastFrame()};
}

bool TrackView::selectLane(int lane) {
    const RecordId owner = m_lanes[lane].owner;
    if (owner != RecordId::None) {
        m_selection.select({owner});
    }
    return owner != RecordId::None;
}

void TrackView::showMenu(const Hit& /*hit*/, QPoint /*globalPixel*/) {}

int TrackView::contentHeight() const {
    return rulerHeight() + std::max(1, static_cast<int>(m_lanes.size())) * laneHeight();
}

int TrackView::fullLaneHeight() const {
    return m_options.laneHeight.value_or(fontMetrics().height() + 3);
}

int TrackView::laneHeight() const {
    if (!m_options.shrinksLanes || m_lanes.empty()) {
        return fullLaneHeight();
    }
    const int share = (viewport()->height() - rulerHeight()) / static_cast<int>(m_lanes.size());
    return std::min(fullLaneHeight(), std::max(lowestLaneHeight, share));
}

QRect TrackView::rowOf(int lane) const {
    return {0, rulerHeight() + lane * laneHeight() - verticalScrollBar()->value(),
            viewport()->width(), laneHeight()};
}

/// Only an item with a record or a tooltip is hit. Where items overlap, a selected one wins, or
/// else the one that is drawn last.
TrackView::Hit TrackView::hitAt(QPoint pixel) const {
    constexpr QMargins markReach(2, 3, 2, 3);
    constexpr QMargins spanReach(0, 2, 0, 2);
    const TimeAxis time = axis();
    Hit hit{{}, {}, time.frameAt(pixel.x()), pixel.x() < time.left - laneMarkRadius};
    const int lane = (pixel.y() - rowOf(0).top()) / laneHeight();
    if (pixel.y() < rulerHeight() || lane >= std::ssize(m_lanes)) {
        return hit;
    }
    hit.lane = lane;
    const QRect row = rowOf(lane);
    for (const LaneItem& item : m_lanes[lane].items) {
        const QRect reach = laneItemRect(item, row, time) + (item.isSpan() ? spanReach : markReach);
        if ((item.record != RecordId::None || !tooltipOf(item).isEmpty()) &&
            reach.contains(pixel) && !(hit.item && m_selection.contains(hit.item->record))) {
            hit.item = item;
        }
    }
    return hit;
}

void TrackView::updateScrollRange() {
    verticalScrollBar()->setRange(0, contentHeight() - viewport()->height());
    verticalScrollBar()->setPageStep(viewport()->height() - rulerHeight());
    verticalScrollBar()->setSingleStep(laneHeight() / 2);
}

void TrackView::paintRuler(QPainter& painter, const Ruler& ruler) const {
    const TimeAxis time = axis();
    const int step = rulerStep(time.pixelsPerFrame() * ruler.framesPerUnit);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    for (int unit = 0; unit <= time.lastFrame / ruler.framesPerUnit; unit += step) {
        const int x = time.xOf(unit * ruler.framesPerUnit);
        painter.fillRect(x, ruler.height, 1, height(), palette().mid());
        const QString label = ruler.label.arg(unit);
        const int width = fontMetrics().horizontalAdvance(label);
        painter.drawText(
            QRect(std::min(x - width / 2, viewport()->width() - width), 0, width, ruler.height),
            Qt::AlignCenter | Qt::TextDontClip, label);
    }
}

void TrackView::paintEvent(QPaintEvent* /*event*/) {
    if (m_isBlank) {
        return;
    }
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(font());
    const LanePainter lanePainter{painter, palette(), m_selection, axis(), m_options.itemColor};
    if (m_lanes.empty() && !m_options.emptyText.isEmpty()) {
        lanePainter.paintEmptyText(m_options.emptyText, rowOf(0));
        return;
    }
    if (m_options.ruler) {
        paintRuler(painter, *m_options.ruler);
    }
    const QRect belowRuler = viewport()->rect().adjusted(0, rulerHeight(), 0, 0);
    painter.setClipRect(belowRuler);
    for (int index = 0; index < std::ssize(m_lanes); ++index) {
        const Lane& lane = m_lanes[index];
        const QRect row = rowOf(index);
        if (!row.intersects(belowRuler)) {
            continue;
        }
        if (m_options.fillsLanes) {
            painter.fillRect(lanePainter.trackOf(row), palette().base());
        }
        lanePainter.paintName(lane, row, m_options.nameIndent);
        lanePainter.paintItems(lane, row);
        if (lane.items.empty()) {
            lanePainter.paintEmptyText(lane.emptyText, row);
        }
    }
    paintLinks(lanePainter);
    painter.setClipping(false);
    painter.fillRect(axis().xOf(m_playhead.frame()) - 1, std::max(0, rulerHeight() - 4), 2,
                     height(), palette().link());
}

void TrackView::paintLinks(const LanePainter& painter) const {
    for (int index = 0; index < std::ssize(m_lanes); ++index) {
        for (const LaneItem& item : m_lanes[index].items) {
            const auto cause = item.cause == RecordId::None
                                   ? m_lanes.end()
                                   : std::ranges::find(m_lanes, item.cause, &Lane::owner);
            if (cause != m_lanes.end()) {
                painter.paintLink(item.endFrame, rowOf(static_cast<int>(cause - m_lanes.begin())),
                                  rowOf(index));
            }
        }
    }
}

bool TrackView::event(QEvent* event) {
    return (m_drag && handleEscape(*event, [this] { endGesture(); })) ||
           QAbstractScrollArea::event(event);
}

bool TrackView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QAbstractScrollArea::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const QString tip = tooltipOf(hitAt(help->pos()).item.value_or(LaneItem()));
    QToolTip::showText(help->globalPos(), tip.isEmpty() ? QString() : plainTip(tip), viewport());
    return true;
}

void TrackView::resizeEvent(QResizeEvent* /*event*/) {
    updateScrollRange();
}

void TrackView::hideEvent(QHideEvent* /*event*/) {
    endGesture();
}

void TrackView::mousePressEvent(QMouseEvent* event) {
    finishTyping();
    if (event->button() != Qt::LeftButton || m_isBlank) {
        return;
    }
    endGesture();
    const Hit hit = hitAt(event->pos());
    if (hit.record() != RecordId::None) {
        pressItem(*hit.item, *event);
    } else if (!(hit.lane && hit.isOverNames && selectLane(*hit.lane))) {
        m_isScrubbing = true;
        scrubTo(event->position().x());
    }
}

void TrackView::pressItem(const LaneItem& item, const QMouseEvent& event) {
    if (m_options.selectsSeveral && event.modifiers().testFlag(Qt::ControlModifier)) {
        m_selection.toggle(item.record);
        return;
    }
    m_drag = Drag{item, event.pos().x(), axis()};
    emit itemHeld(item.frame);
    // A selection of several items stays until the release, so that they can be dragged together.
    if (!m_options.selectsSeveral || !m_selection.contains(item.record)) {
        m_selection.select({item.record});
    }
}

void TrackView::mouseMoveEvent(QMouseEvent* event) {
    const int x = event->pos().x();
    if (!event->buttons().testFlag(Qt::LeftButton)) {
        viewport()->setCursor(hitAt(event->pos()).record() == RecordId::None ? Qt::ArrowCursor
                                                                             : Qt::SizeHorCursor);
    } else if (m_isScrubbing) {
        scrubTo(event->position().x());
    } else if (m_drag && (m_move || std::abs(x - m_drag->startX) >= dragTolerance)) {
        dragTo(x, !event->modifiers().testFlag(Qt::ShiftModifier));
    }
}

void TrackView::dragTo(int x, bool snaps) {
    const Drag drag = *m_drag;
    const int itemX = drag.axis.xOf(drag.item.frame) + x - drag.startX;
    int frame = drag.axis.frameAt(itemX);
    for (const int target : snaps ? snapFrames(frame) : std::vector<int>()) {
        if (target <= drag.axis.lastFrame &&
            std::abs(drag.axis.xOf(target) - itemX) <= dragTolerance) {
            frame = target;
        }
    }
    if (!m_move) {
        m_move.emplace(m_document, m_options.moveName);
    }
    m_move->update([&](Project& project) { moveItem(project, drag.item, frame); });
    emit itemHeld(frame);
}

void TrackView::scrubTo(double x) {
    m_playhead.setPlaying(false);
    m_playhead.seek(axis().frameAt(x));
}

void TrackView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    if (m_move) {
        m_move->commit();
    } else if (m_drag) {
        m_selection.select({m_drag->item.record});
    }
    endGesture();
}

void TrackView::endGesture() {
    m_isScrubbing = false;
    m_drag.reset();
    m_move.reset();
    viewport()->update();
}

/// Qt sends a double-click in place of the second press, which may go on to drag or to scrub.
void TrackView::mouseDoubleClickEvent(QMouseEvent* event) {
    const Hit hit = hitAt(event->pos());
    if (hit.record() != RecordId::None) {
        m_playhead.seek(hit.item->frame);
    }
    // The first click may have changed which lane is under the mouse, or toggled an item.
    if (!hit.isOverNames && !event->modifiers().testFlag(Qt::ControlModifier)) {
        mousePressEvent(event);
    }
}

void TrackView::contextMenuEvent(QContextMenuEvent* event) {
    // The menu would take the release that ends a drag.
    endGesture();
    showMenu(hitAt(event->pos()), event->globalPos());
}

} // namespace sandtable::editors
