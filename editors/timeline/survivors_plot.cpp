#include "editors/timeline/survivors_plot.h"

#include "editors/common/widgets/plot_style.h"

#include <qcustomplot.h>

#include <numeric>

namespace sandtable::editors {
namespace {

constexpr int mostPoints = 2000; // More than the plot has pixels.

/// Plots what `valueOf` reads from each frame's summary.
template <class Value>
void plotHistory(QCPGraph& graph, const std::vector<FrameSummary>& history, double fps,
                 Value valueOf) {
    const std::size_t stride = history.size() / mostPoints + 1;
    QVector<QCPGraphData> points;
    for (std::size_t frame = 0; frame < history.size(); frame += stride) {
        points.append(
            {static_cast<double>(frame) / fps, static_cast<double>(valueOf(history[frame]))});
    }
    graph.data()->set(points, true);
}

} // namespace

std::vector<SideNumber> sidesToShow(const Battle& battle) {
    constexpr std::size_t most = 12;
    std::vector<int> units(battle.sides.size());
    for (const UnitBatch& batch : battle.batches) {
        units[batch.unkeyed.side] += batch.count;
    }
    std::vector<SideNumber> sides(battle.sides.size());
    std::iota(sides.begin(), sides.end(), 0);
    std::ranges::stable_sort(sides, std::greater(), [&](SideNumber side) { return units[side]; });
    sides.resize(std::min(most, sides.size()));
    std::ranges::sort(sides);
    return sides;
}

SurvivorsPlot::SurvivorsPlot()
    : m_plot(makePlot(this)), m_playhead(new QCPItemStraightLine(m_plot)),
      m_simulated(new QCPItemRect(m_plot)) {
    setObjectName("survivors");
    setCursor(Qt::SplitHCursor);
    setFocusPolicy(Qt::ClickFocus);

    const auto times = QSharedPointer<QCPAxisTickerTime>::create();
    times->setTimeFormat("%m:%s");
    times->setFieldWidth(QCPAxisTickerTime::tuMinutes, 1);
    m_plot->xAxis->setTicker(times);

    QMargins margins = m_plot->axisRect()->minimumMargins();
    margins.setLeft(gutter);
    m_plot->axisRect()->setMinimumMargins(margins);
    connect(m_plot, &QCustomPlot::afterLayout, this, &SurvivorsPlot::laidOut);

    // The overlay layer has its own buffer, so moving the playhead redraws no graph.
    m_playhead->setLayer("overlay");
    m_playhead->setClipToAxisRect(true);
    m_simulated->setPen(Qt::NoPen);
    m_simulated->setClipToAxisRect(false);
    m_simulated->topLeft->setTypeY(QCPItemPosition::ptAxisRectRatio);
    m_simulated->bottomRight->setTypeY(QCPItemPosition::ptAbsolute);
    m_simulated->bottomRight->setParentAnchorY(m_simulated->topLeft);
    m_simulated->topLeft->setCoords(0, 1);
    applyPalette();
    placePlayhead();
}

void SurvivorsPlot::applyPalette() {
    m_playhead->setPen(QPen(QApplication::palette().link(), 2));
    m_simulated->setBrush(QColor(0x4f, 0xa8, 0x72));
    followPalette(*m_plot);
}

void SurvivorsPlot::showMorale(const Battle& battle, const std::vector<FrameSummary>& history,
                               const Selection& selection) {
    constexpr int mostUnselected = 24;
    int shown = 0;
    for (ArmyNumber number = 0; number < std::ssize(battle.armies); ++number) {
        const UnitBatch& batch = battle.batches[battle.armies[number].mainBatch];
        const bool isSelected = selection.contains(batch.placement);
        if (!batch.stats.morale.isSet() || batch.count == 0 ||
            shown >= (isSelected ? 2 * mostUnselected : mostUnselected)) {
            continue;
        }
        ++shown;
        QCPGraph& graph = *m_plot->addGraph(m_plot->xAxis, m_plot->yAxis2);
        plotHistory(graph, history, m_fps,
                    [&](const FrameSummary& each) { return each.morale[number]; });
        QColor color = battle.sides[batch.unkeyed.side].color;
        color.setAlpha(isSelected ? 255 : 150);
        graph.setPen(QPen(color, isSelected ? 2 : 1, Qt::DotLine));
    }
    m_plot->yAxis2->setRange(0, 1.1);
    setToolTip(shown == 0
                   ? tr("Each team's survivors")
                   : tr("Solid lines are each team's survivors. Dotted lines are each army's "
                        "morale: the army breaks where its line reaches the bottom."));
}

void SurvivorsPlot::showHistory(const Battle& battle, const std::vector<FrameSummary>& history,
                                const Selection& selection) {
    m_fps = *battle.project->fps;
    m_plot->clearGraphs();
    int most = 0;
    for (const SideNumber side : sidesToShow(battle)) {
        QCPGraph& graph = *m_plot->addGraph();
        plotHistory(graph, history, m_fps, [&](const FrameSummary& each) {
            most = std::max(most, each.survivors[side]);
            return each.survivors[side];
        });
        QColor color = battle.sides[side].color;
        graph.setPen(QPen(color, 2));
        color.setAlpha(34);
        graph.setBrush(color);
    }
    showMorale(battle, history, selection);
    m_plot->xAxis->setRange(0, std::max(1, *battle.project->frames) / m_fps);
    m_plot->yAxis->setRange(0, 1.1 * std::max(1, most));
    m_simulated->bottomRight->setCoords(static_cast<double>(history.size() - 1) / m_fps, 3);
    placePlayhead();
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void SurvivorsPlot::showPlayhead(int frame) {
    m_frame = frame;
    placePlayhead();
    if (isVisible()) {
        m_playhead->layer()->replot();
    } else {
        m_plot->replot(QCustomPlot::rpQueuedReplot);
    }
}

void SurvivorsPlot::placePlayhead() {
    m_playhead->point1->setCoords(m_frame / m_fps, 0);
    m_playhead->point2->setCoords(m_frame / m_fps, 1);
}

int SurvivorsPlot::xOfFrame(int frame) const {
    return qRound(m_plot->xAxis->coordToPixel(frame / m_fps));
}

int SurvivorsPlot::frameAt(double x) const {
    return qRound(m_plot->xAxis->pixelToCoord(x) * m_fps);
}

void SurvivorsPlot::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange) {
        applyPalette();
    }
}

void SurvivorsPlot::resizeEvent(QResizeEvent* /*event*/) {
    m_plot->xAxis->ticker()->setTickCount(
        std::max(2, width() / fontMetrics().horizontalAdvance("00:00000000")));
    m_plot->yAxis->ticker()->setTickCount(std::max(2, height() / (3 * fontMetrics().height())));
}

void SurvivorsPlot::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void SurvivorsPlot::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton)) {
        emit scrubbed(frameAt(event->position().x()));
    }
}

} // namespace sandtable::editors
