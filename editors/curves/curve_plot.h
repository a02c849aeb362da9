#pragma once

#include "editors/curves/curve_editor_state.h"

#include <QWidget>

class QCPGraph;
class QCPItemRect;
class QCPItemStraightLine;
class QCustomPlot;

namespace sandtable::editors {

/// Plots the current curve as its engine plays it, dashed beyond its ends, with its points and a
/// marker at the live signal. A double-click adds a point, and a drag moves or box-selects points.
class CurvePlot : public QWidget {
    Q_OBJECT

public:
    CurvePlot(Workbench& bench, CurveEditorState& editor);

    /// Turns snapping on or off. Points snap to a fifth of the grid's spacing.
    void setSnapping(bool isOn) { m_snaps = isOn; }
    void fit();

    [[nodiscard]] QPointF pixelOf(double param, double value) const;

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void showCurve();
    void showMarker();
    void dragPoints(QPointF pixel);
    void stretchBox(QPointF pixel);
    void endDrag(bool keeps);
    [[nodiscard]] std::optional<CurveEvaluator::Point> pointAt(QPointF pixel) const;
    /// Returns the param and the value at a pixel, snapped or else rounded to about a pixel.
    [[nodiscard]] QPointF placeAt(QPointF pixel) const;

    Workbench& m_bench;
    CurveEditorState& m_editor;
    bool m_snaps = true;
    /// The curve whose plot the user has panned or zoomed. Any other curve is fitted to the view.
    RecordId m_pannedCurve = RecordId::None;
    std::optional<QPointF> m_pressed;
    std::optional<CurveEvaluator::Point> m_grabbed;
    /// All of the curve's points as they were when the drag began.
    std::vector<CurveEvaluator::Point> m_pointsAtPress;
    std::optional<Transaction> m_drag;

    // Constructing these sends events, so they are declared after all that event() reads.
    QCustomPlot* m_plot;
    QCPGraph* m_line;
    QCPGraph* m_beyondEnds;
    QCPGraph* m_points;
    QCPGraph* m_selectedPoints;
    QCPGraph* m_liveMarker;
    QCPItemStraightLine* m_signalLine;
    QCPItemRect* m_selectionBox;
};

} // namespace sandtable::editors
