#include "editors/timeline/event_strip.h"

#include "editors/common/widgets/widgets.h"
#include "editors/timeline/event_texts.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace sandtable::editors {
namespace {

bool isRare(const Event& event) {
    return event.kind != EventKind::Death && event.kind != EventKind::Sound;
}

} // namespace

EventStrip::EventStrip(Workbench& bench, const SurvivorsPlot& plot) : m_bench(bench), m_plot(plot) {
    setObjectName("eventStrip");
    setFixedHeight(fontMetrics().height());
    setCursor(Qt::PointingHandCursor);
    connect(&bench.live, &LiveBattle::historyGrew, this, [this] { update(); });
    connect(&bench.live, &LiveBattle::eventsReplaced, this, [this] { update(); });
    connect(&plot, &SurvivorsPlot::laidOut, this, [this] { update(); });
}

const Event* EventStrip::eventAt(double x) const {
    constexpr double reach = 5;
    const Event* found = nullptr;
    double best = 2 * reach;
    for (const Event& event : m_bench.live.events()) {
        const double gap = std::abs(m_plot.xOfFrame(event.frame) - x);
        if (const double rank = gap + (isRare(event) ? 0 : reach); gap < reach && rank < best) {
            best = rank;
            found = &event;
        }
    }
    return found;
}

bool EventStrip::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto& help = static_cast<QHelpEvent&>(*event);
        const Event* under = eventAt(help.x());
        QToolTip::showText(help.globalPos(),
                           under ? plainTip(textOf(*under, *m_bench.live.battle())) : QString());
    }
    return QWidget::event(event);
}

void EventStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(rect().adjusted(10, 0, 0, 0), Qt::AlignVCenter, tr("Events"));
    const double middle = height() / 2.0;
    for (const bool drawsRare : {false, true}) {
        painter.setRenderHint(QPainter::Antialiasing, drawsRare);
        std::map<EventKind, int> lastX;
        for (const Event& event : m_bench.live.events()) {
            const int x = m_plot.xOfFrame(event.frame);
            if (isRare(event) != drawsRare || std::exchange(lastX[event.kind], x) == x) {
                continue;
            }
            painter.setBrush(colorOf(event.kind));
            if (drawsRare) {
                const QPointF centre(x + 0.5, middle);
                painter.setPen(palette().color(QPalette::Window));
                painter.drawPolygon(QPolygonF({centre + QPointF(0, -6), centre + QPointF(5, 0),
                                               centre + QPointF(0, 6), centre + QPointF(-5, 0)}));
            } else {
                const double top = event.kind == EventKind::Death ? middle : middle - 5;
                QColor faint = colorOf(event.kind);
                faint.setAlphaF(event.kind == EventKind::Death ? 0.7F : 0.3F);
                painter.fillRect(QRectF(x, top, 1, 4), faint);
            }
        }
    }
}

void EventStrip::mousePressEvent(QMouseEvent* event) {
    if (const Event* under = eventAt(event->position().x())) {
        goTo(m_bench, *under);
    }
}

} // namespace sandtable::editors
