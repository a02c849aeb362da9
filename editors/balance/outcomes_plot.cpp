#include "editors/balance/outcomes_plot.h"

#include "editors/common/widgets/plot_style.h"

#include <qcustomplot.h>

namespace sandtable::editors {

OutcomesPlot::OutcomesPlot() : m_plot(makePlot(this)) {
    setObjectName("outcomes");
    setCursor(Qt::PointingHandCursor);
    setToolTip(tr("The survivors with each seed. Click a bar to watch that battle."));
    useWholeNumbers(*m_plot->xAxis, 10);
    followPalette(*m_plot);
}

void OutcomesPlot::showOutcomes(const std::vector<Side>& sides,
                                const std::vector<Outcome>& outcomes, int lastSeed,
                                std::uint32_t current) {
    m_plot->clearPlottables();
    m_plot->clearItems();
    QCPBars* below = nullptr;
    for (std::size_t side = 0; side < sides.size(); ++side) {
        auto* bars = new QCPBars(m_plot->xAxis, m_plot->yAxis);
        for (const Outcome& outcome : outcomes) {
            bars->addData(outcome.seed, outcome.survivors[side]);
        }
        bars->setPen(Qt::NoPen);
        bars->setBrush(sides[side].color);
        bars->moveAbove(below);
        below = bars;
    }
    int most = 1;
    for (const Outcome& outcome : outcomes) {
        most = std::max(most, std::reduce(outcome.survivors.begin(), outcome.survivors.end()));
    }
    auto* mark = new QCPItemRect(m_plot);
    mark->topLeft->setCoords(current - 0.48, 1.08 * most);
    mark->bottomRight->setCoords(current + 0.48, 0);
    mark->setPen(QPen(palette().link(), 1.5));
    mark->setVisible(!outcomes.empty());
    m_plot->xAxis->setRange(0.5, lastSeed + 0.5);
    m_plot->yAxis->setRange(0, 1.1 * most);
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

int OutcomesPlot::xOfSeed(int seed) const {
    return qRound(m_plot->xAxis->coordToPixel(seed));
}

void OutcomesPlot::changeEvent(QEvent* /*event*/) {
    followPalette(*m_plot);
}

void OutcomesPlot::mousePressEvent(QMouseEvent* event) {
    emit chosen(qRound(m_plot->xAxis->pixelToCoord(event->position().x())));
}

} // namespace sandtable::editors
