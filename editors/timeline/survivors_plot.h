#pragma once

#include "editors/common/selection.h"
#include "model/playback/frame_summary.h"

#include <QWidget>

class QCPItemRect;
class QCPItemStraightLine;
class QCustomPlot;

namespace sandtable::editors {

/// Returns the sides that the timeline shows: all, or the dozen largest.
std::vector<SideNumber> sidesToShow(const Battle& battle);

/// Each team's survivors and each army's morale over time, with the playhead and a band for the
/// simulated range. Pressing or dragging anywhere on the plot emits `scrubbed`.
class SurvivorsPlot : public QWidget {
    Q_OBJECT

public:
    SurvivorsPlot();

    /// The morale of the selected armies stands out.
    void showHistory(const Battle& battle, const std::vector<FrameSummary>& history,
                     const Selection& selection);
    void showPlayhead(int frame);

    /// Returns a frame's horizontal position in the widget, in pixels.
    [[nodiscard]] int xOfFrame(int frame) const;
    [[nodiscard]] int frameAt(double x) const;

    /// Pixels left of frame 0, where the lanes above have their names.
    static constexpr int gutter = 124;

signals:
    void scrubbed(int frame);

    /// The plot has been laid out again, so `xOfFrame` may have changed.
    void laidOut();

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void applyPalette();
    void showMorale(const Battle& battle, const std::vector<FrameSummary>& history,
                    const Selection& selection);
    void placePlayhead();

    QCustomPlot* m_plot;
    QCPItemStraightLine* m_playhead;
    QCPItemRect* m_simulated;
    double m_fps = 1;
    int m_frame = 0;
};

} // namespace sandtable::editors
