#pragma once

#include "editors/common/workbench.h"
#include "editors/timeline/survivors_plot.h"

namespace sandtable::editors {

/// A marker for each of the battle's events, over the plot and on its axis. A click on one goes
/// there.
class EventStrip : public QWidget {
    Q_OBJECT

public:
    EventStrip(Workbench& bench, const SurvivorsPlot& plot);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    /// The nearest within a few pixels, and a collapse or an order before any other. Null for none.
    [[nodiscard]] const Event* eventAt(double x) const;

    Workbench& m_bench;
    const SurvivorsPlot& m_plot;
};

} // namespace sandtable::editors
