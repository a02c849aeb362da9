#pragma once

#include "model/battle/frame.h"

#include <QWidget>

class QCPItemRect;
class QCPItemStraightLine;
class QCustomPlot;

namespace sandtable::editors {

/// Each team's survivors over time, with the playhead and a band for the simulated range.
/// Pressing or dragging anywhere on it asks for a frame.
class SurvivorsPlot : public QWidget {
    Q_OBJECT

public:
    SurvivorsPlot();

    void showHistory(const Battle& battle, const std::vector<Survivors>& history);
    void showPlayhead(int frame);

    /// Where a frame lies along the widget.
    [[nodiscard]] int xOfFrame(int frame) const;
    [[nodiscard]] int frameAt(double x) const;

    /// Pixels left of frame 0, where the lanes above have their names.
    static constexpr int gutter = 124;

signals:
    void scrubbed(int frame);

    /// Frames may now lie elsewhere along it.
    void laidOut();

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void applyPalette();
    void placePlayhead();

    QCustomPlot* m_plot;
    QCPItemStraightLine* m_playhead;
    QCPItemRect* m_simulated;
    double m_fps = 1;
    int m_frame = 0;
};

} // namespace sandtable::editors
