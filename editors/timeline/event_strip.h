#pragma once

#include "editors/common/workbench.h"
#include "editors/timeline/survivors_plot.h"

namespace sandtable::editors {

/// A strip above the survivors plot, on its time axis, with a marker for each event of the battle.
/// A click on a marker goes to the event's frame and place.
class EventStrip : public QWidget {
    Q_OBJECT

public:
    EventStrip(Workbench& bench, const SurvivorsPlot& plot);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    /// Returns the nearest event within a few pixels, or null. Collapses and orders are preferred.
    [[nodiscard]] const Event* eventAt(double x) const;

    Workbench& m_bench;
    const SurvivorsPlot& m_plot;
};

} // namespace sandtable::editors
