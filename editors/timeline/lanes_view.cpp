#include "editors/timeline/lanes_view.h"

#include "editors/common/widgets.h"
#include "editors/timeline/survivors_plot.h"
#include "model/core/frame_time.h"
#include "model/core/timed.h"

#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace sandtable::editors {
namespace {

constexpr int keyRadius = 6;
constexpr int snapPixels = 4;

void paintText(QPainter& painter, const QRect& room, const QString& text, const QColor& color) {
    painter.setPen(color);
    if (room.width() > 2 * painter.fontMetrics().height()) {
        painter.drawText(room, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, room.width()));
    }
}

} // namespace

LanesView::LanesView(Workbench& bench, const RecordActions& actions, const SurvivorsPlot& axis)
    : m_bench(bench), m_actions(actions), m_axis(axis) {
    setObjectName("lanes");
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::ClickFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setBackgroundRole(QPalette::Window);
    viewport()->setMouseTracking(true);
    connect(&bench.playhead, &Playhead::moved, viewport(), qOverload<>(&QWidget::update));
    connect(&axis, &SurvivorsPlot::laidOut, viewport(), qOverload<>(&QWidget::update));
    bench.follow(this, [this] { refresh(); });
    connect(&bench.selection, &Selection::changed, this, &LanesView::reveal, Qt::QueuedConnection);
}

void LanesView::refresh() {
    m_lanes = lanesOf(m_bench);
    const int height = std::max(1, static_cast<int>(m_lanes.size())) * rowHeight();
    setMaximumHeight(height);
    verticalScrollBar()->setRange(0, height - viewport()->height());
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setSingleStep(rowHeight() / 2);
    viewport()->update();
}

/// Scrolls to what is selected.
void LanesView::reveal() {
    const Selection& selection = m_bench.selection;
    const std::optional<int> row = indexOf(m_lanes, [&](const Lane& lane) {
        return selection.contains(lane.owner) ||
               std::ranges::any_of(lane.items, [&](const LaneItem& item) {
                   return selection.contains(item.record);
               });
    });
    if (row && !m_grip) {
        const int bottom = (*row + 1) * rowHeight();
        verticalScrollBar()->setValue(
            std::min(bottom - rowHeight(),
                     std::max(verticalScrollBar()->value(), bottom - viewport()->height())));
    }
}

QRect LanesView::rectOf(int row) const {
    const int left = m_axis.xOfFrame(0);
    return {left, row * rowHeight() - verticalScrollBar()->value(),
            m_axis.xOfFrame(m_bench.playhead.lastFrame()) - left, rowHeight() - 2};
}

QRect LanesView::rectOf(int row, const LaneItem& item) const {
    QRect rect = rectOf(row);
    const int x = m_axis.xOfFrame(item.frame);
    rect.setLeft(item.until ? x : x - keyRadius);
    rect.setRight(std::max(x + keyRadius, item.until ? m_axis.xOfFrame(*item.until) - 2 : 0));
    return rect;
}

std::optional<QPoint> LanesView::pixelOf(RecordId record) const {
    for (int row = 0; row < std::ssize(m_lanes); ++row) {
        const std::vector<LaneItem>& items = m_lanes[row].items;
        if (const auto item = std::ranges::find(items, record, &LaneItem::record);
            item != items.end()) {
            return QPoint(m_axis.xOfFrame(item->frame), rectOf(row).center().y());
        }
    }
    return std::nullopt;
}

const Lane* LanesView::laneAt(QPoint pixel) const {
    const int row = (pixel.y() + verticalScrollBar()->value()) / rowHeight();
    return row >= 0 && row < std::ssize(m_lanes) ? &m_lanes[row] : nullptr;
}

/// Of several, a selected one, or else the one that is drawn last.
const LaneItem* LanesView::itemAt(QPoint pixel) const {
    const Lane* lane = laneAt(pixel);
    if (!lane) {
        return nullptr;
    }
    const LaneItem* found = nullptr;
    for (const LaneItem& item : lane->items) {
        const QRect rect = rectOf(static_cast<int>(lane - m_lanes.data()), item);
        if (rect.adjusted(0, 0, 0, 2).contains(pixel) &&
            !(found && m_bench.selection.contains(found->record))) {
            found = &item;
        }
    }
    return found;
}

void LanesView::paintLane(QPainter& painter, int row) const {
    const Lane& lane = m_lanes[row];
    const QRect track = rectOf(row);
    const QColor accent = palette().link().color();
    const QColor text = palette().text().color();
    const QColor muted = palette().placeholderText().color();
    const QColor color = lane.color.isValid() ? lane.color : muted;
    painter.fillRect(track, palette().base());
    paintText(painter, {12, track.top(), track.left() - 12 - keyRadius, track.height()}, lane.name,
              m_bench.selection.contains(lane.owner) ? accent : text);
    if (lane.items.empty()) {
        paintText(painter, track.adjusted(6, 0, 0, 0),
                  tr("Nothing yet. Move the playhead, and press Order or Key."), muted);
    }
    for (const LaneItem& item : lane.items) {
        const QRect rect = rectOf(row, item);
        const bool isSelected = m_bench.selection.contains(item.record);
        if (item.until) {
            QColor wash = color;
            wash.setAlpha(isSelected ? 150 : 85);
            painter.fillRect(rect, wash);
            painter.fillRect(QRect(rect.topLeft(), QSize(3, rect.height())),
                             isSelected ? accent : color);
            paintText(painter, rect.adjusted(8, 0, -2, 0), item.text, text);
            continue;
        }
        const QPointF centre = QRectF(rect).center();
        painter.setPen(palette().base().color());
        painter.setBrush(isSelected ? accent : color);
        painter.drawPolygon(
            QPolygonF{{centre - QPointF(keyRadius, 0), centre - QPointF(0, keyRadius),
                       centre + QPointF(keyRadius, 0), centre + QPointF(0, keyRadius)}});
        const int end =
            &item == &lane.items.back() ? track.right() : rectOf(row, *(&item + 1)).left();
        paintText(painter, {QPoint(rect.right() + 4, rect.top()), QPoint(end - 2, rect.bottom())},
                  item.text, isSelected ? text : muted);
    }
}

void LanesView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    for (int row = 0; row < std::ssize(m_lanes); ++row) {
        if (rectOf(row).intersects(viewport()->rect())) {
            paintLane(painter, row);
        }
    }
    if (m_lanes.empty()) {
        paintText(painter, rectOf(0).adjusted(6, 0, 0, 0),
                  tr("Select an army to give it orders and keys."),
                  palette().placeholderText().color());
    } else {
        painter.fillRect(m_axis.xOfFrame(m_bench.playhead.frame()) - 1, 0, 2, height(),
                         palette().link());
    }
}

void LanesView::resizeEvent(QResizeEvent* /*event*/) {
    refresh();
}

bool LanesView::event(QEvent* event) {
    const auto cancel = [this] {
        m_grip.reset();
        m_drag.reset();
    };
    return (m_grip && takesEscape(*event, cancel)) || QAbstractScrollArea::event(event);
}

bool LanesView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const LaneItem* item = itemAt(help->pos());
        QToolTip::showText(
            help->globalPos(),
            item ? plainTip(
                       tr("%1\nDrag to move it in time; Shift turns snapping off.").arg(item->text))
                 : QString());
        return true;
    }
    return QAbstractScrollArea::viewportEvent(event);
}

void LanesView::mousePressEvent(QMouseEvent* event) {
    finishTyping();
    const Lane* lane = laneAt(event->pos());
    const LaneItem* item = itemAt(event->pos());
    const bool isLeft = event->button() == Qt::LeftButton;
    if (item && event->modifiers().testFlag(Qt::ControlModifier)) {
        m_bench.selection.toggle(item->record);
    } else if (item) {
        const RecordId record = item->record;
        m_grip = isLeft ? std::optional(Grip{*item, event->pos().x()}) : std::nullopt;
        if (!m_bench.selection.contains(record)) {
            m_bench.selection.select({record});
        }
    } else if (lane && (!isLeft || event->pos().x() < m_axis.xOfFrame(0))) {
        m_bench.selection.select({lane->owner});
    } else if (isLeft) {
        m_isScrubbing = true;
        mouseMoveEvent(event);
    }
}

void LanesView::mouseMoveEvent(QMouseEvent* event) {
    if (m_isScrubbing) {
        m_bench.playhead.setPlaying(false);
        m_bench.playhead.seek(m_axis.frameAt(event->position().x()));
    } else if (m_grip && (m_drag || std::abs(event->pos().x() - m_grip->x) >= snapPixels)) {
        dragTo(event->pos().x(), !event->modifiers().testFlag(Qt::ShiftModifier));
    } else {
        viewport()->setCursor(itemAt(event->pos()) ? Qt::SizeHorCursor : Qt::ArrowCursor);
    }
}

/// All that is selected moves together. It snaps to the playhead and to whole seconds.
void LanesView::dragTo(int x, bool snaps) {
    const double fps = *m_bench.project().fps;
    const int start = m_grip->item.frame;
    const int pixel = m_axis.xOfFrame(start) + x - m_grip->x;
    int frame = m_axis.frameAt(pixel);
    for (const int magnet : {frameAtTime(std::round(frame / fps), fps), m_bench.playhead.frame()}) {
        frame = snaps && std::abs(m_axis.xOfFrame(magnet) - pixel) <= snapPixels ? magnet : frame;
    }
    if (!m_drag) {
        m_drag.emplace(m_bench.document, tr("Move in Time"));
    }
    const std::vector<RecordId> selected = m_bench.selection.records();
    m_drag->update([&](Project& project) {
        for (const RecordId id : selected) {
            changeRecord(project, id, [&](Record& record) {
                if (auto* timed = dynamic_cast<Timed*>(&record)) {
                    const int was = std::min(*project.frames, frameAtTime(*timed->time, fps));
                    timed->time.set(
                        timeOfFrame(std::clamp(was + frame - start, 0, *project.frames), fps));
                }
            });
        }
    });
}

void LanesView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    if (m_drag) {
        m_drag->commit();
    } else if (m_grip) {
        m_bench.selection.select({m_grip->item.record});
    }
    m_drag.reset();
    m_grip.reset();
    m_isScrubbing = false;
}

void LanesView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const LaneItem* item = itemAt(event->pos())) {
        m_bench.playhead.seek(item->frame);
    }
}

void LanesView::contextMenuEvent(QContextMenuEvent* event) {
    const Lane* lane = laneAt(event->pos());
    const Record* owner = lane ? findRecord(m_bench.project(), lane->owner) : nullptr;
    if (!owner) {
        return;
    }
    // What the menu adds goes where the mouse is.
    if (event->pos().x() >= m_axis.xOfFrame(0)) {
        m_bench.playhead.seek(m_axis.frameAt(event->pos().x()));
    }
    QMenu menu(this);
    menu.addActions(m_bench.toolsFor(owner->type()).actions);
    if (itemAt(event->pos())) {
        menu.addSeparator();
        menu.addActions(m_actions.all());
    }
    menu.exec(event->globalPos());
}

} // namespace sandtable::editors
