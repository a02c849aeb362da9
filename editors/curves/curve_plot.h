#pragma once

#include "editors/curves/curve_editor_state.h"

#include <QWidget>

class QCPGraph;
class QCPItemRect;
class QCPItemStraightLine;
class QCustomPlot;

namespace sandtable::editors {

/// The desk's curve as its engine plays it, dashed beyond its ends, with its points and a marker at
/// the live signal. A double-click adds a point, and a drag moves points or selects them by a box.
class CurvePlot : public QWidget {
    Q_OBJECT

public:
    CurvePlot(Workbench& bench, CurveEditorState& editor);

    /// Snapping is to a fifth of the grid.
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
    /// The param and the value there, snapped or else rounded to about a pixel.
    [[nodiscard]] QPointF placeAt(QPointF pixel) const;

    Workbench& m_bench;
    CurveEditorState& m_editor;
    bool m_snaps = true;
    RecordId m_fitted =
        RecordId::None; ///< While the view is the user's own, the curve that it is of.
    std::optional<QPointF> m_pressed;
    std::optional<CurveEvaluator::Point> m_grabbed;
    std::vector<CurveEvaluator::Point> m_dragged; ///< All of the curve's, as the drag found them.
    std::optional<Transaction> m_drag;

    // Making these sends events, so they come after all that event() reads.
    QCustomPlot* m_plot;
    QCPGraph* m_line;
    QCPGraph* m_ends;
    QCPGraph* m_points;
    QCPGraph* m_chosen;
    QCPGraph* m_live;
    QCPItemStraightLine* m_signal;
    QCPItemRect* m_box;
};

} // namespace sandtable::editors
