#pragma once

#include "editors/common/record_actions.h"

#include <QWidget>

class QLabel;

namespace sandtable::editors {

class SurvivorsPlot;
class ValueEdit;

/// The playback controls, the count of each team's survivors, the lanes of orders and keys, and the
/// survivors' plot to scrub on.
class TimelinePanel : public QWidget {
    Q_OBJECT

public:
    /// Each action in `directing` has a button while the action is enabled.
    TimelinePanel(Workbench& bench, const RecordActions& actions, const QList<QAction*>& playback,
                  const QList<QAction*>& directing);

    [[nodiscard]] QSize sizeHint() const override { return {800, 150}; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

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

} // namespace sandtable::editors
