#pragma once

#include "editors/common/workbench.h"

#include <QWidget>

class QLabel;

namespace sandtable {

class SurvivorsPlot;
class ValueEdit;

/// The playback controls, the count of each team's survivors, and their plot to scrub on.
class TimelinePanel : public QWidget {
    Q_OBJECT

public:
    TimelinePanel(Workbench& bench, const QList<QAction*>& playback);

    [[nodiscard]] QSize sizeHint() const override { return {800, 150}; }

private:
    QWidget* makeSpeedBox();
    void showPlayhead();
    void showTally();

    Workbench& m_bench;
    ValueEdit* m_frame;
    QLabel* m_time;
    QLabel* m_tally;
    SurvivorsPlot* m_plot;
};

} // namespace sandtable
