#pragma once

#include "editors/common/record_actions.h"
#include "editors/common/tracks/track_view.h"
#include "editors/timeline/lanes.h"

namespace sandtable::editors {

class SurvivorsPlot;

/// The battle's orders and keys, on the time axis of the survivors plot below. Selected items are
/// dragged together, and snap to the playhead and to whole seconds.
class LanesView : public TrackView {
    Q_OBJECT

public:
    LanesView(Workbench& bench, const RecordActions& actions, const SurvivorsPlot& plot);

    [[nodiscard]] QSize sizeHint() const override { return {0, maximumHeight()}; }

protected:
    void moveItem(Project& project, const LaneItem& item, int frame) const override;
    [[nodiscard]] std::vector<int> snapFrames(int frame) const override;
    [[nodiscard]] TimeAxis layOutAxis() const override;
    [[nodiscard]] QString tooltipOf(const LaneItem& item) const override;
    void showMenu(const Hit& hit, QPoint globalPixel) override;

private:
    void refresh();

    Workbench& m_bench;
    const RecordActions& m_actions;
    const SurvivorsPlot& m_plot;
    BattleLanes m_battleLanes;
    std::ptrdiff_t m_eventsShown = 0;
};

} // namespace sandtable::editors
