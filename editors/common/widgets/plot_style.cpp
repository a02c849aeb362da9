#include "editors/common/widgets/plot_style.h"

#include <qcustomplot.h>

namespace sandtable::editors {

QCustomPlot* makePlot(QWidget* owner) {
    auto* plot = new QCustomPlot;
    owner->setMinimumHeight(70);
    auto* layout = new QVBoxLayout(owner);
    layout->setContentsMargins({});
    layout->addWidget(plot);
    plot->setAttribute(Qt::WA_TransparentForMouseEvents);
    plot->axisRect()->setMinimumMargins({44, 4, 20, 0});
    useWholeNumbers(*plot->yAxis, 3);
    return plot;
}

void useWholeNumbers(QCPAxis& axis, int ticks) {
    const auto counts = QSharedPointer<QCPAxisTickerFixed>::create();
    counts->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
    counts->setTickCount(ticks);
    axis.setTicker(counts);
    axis.setNumberFormat("f");
    axis.setNumberPrecision(0);
}

void useFractions(QCPAxis& axis) {
    axis.setTicker(QSharedPointer<QCPAxisTicker>::create());
    axis.ticker()->setTickCount(4);
    axis.setNumberFormat("g");
    axis.setNumberPrecision(6);
}

void followPalette(QCustomPlot& plot) {
    const QPalette colors = QApplication::palette();
    plot.setBackground(colors.window());
    plot.axisRect()->setBackground(colors.base());
    for (QCPAxis* axis : {plot.xAxis, plot.yAxis}) {
        axis->setBasePen(Qt::NoPen);
        axis->setTickPen(Qt::NoPen);
        axis->setSubTicks(false);
        axis->setTickLabelPadding(7);
        axis->setTickLabelFont(QApplication::font());
        axis->setTickLabelColor(colors.placeholderText().color());
        axis->grid()->setPen(QPen(colors.button(), 0));
        axis->grid()->setZeroLinePen(Qt::NoPen);
    }
    plot.replot(QCustomPlot::rpQueuedReplot);
}

} // namespace sandtable::editors
