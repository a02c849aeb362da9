#pragma once

#include "editors/common/record_actions.h"
#include "editors/timeline/lanes.h"

#include <QAbstractScrollArea>

namespace sandtable::editors {

class SurvivorsPlot;

/// Orders as bars and keys as diamonds, over the same time axis as the plot below. A click selects
/// one, a drag moves it in time, and a drag elsewhere scrubs.
class LanesView : public QAbstractScrollArea {
    Q_OBJECT

public:
    LanesView(Workbench& bench, const RecordActions& actions, const SurvivorsPlot& axis);

    /// Where an order or a key starts, if it is on show.
    [[nodiscard]] std::optional<QPoint> pixelOf(RecordId record) const;

    [[nodiscard]] QSize sizeHint() const override { return {0, maximumHeight()}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {0, rowHeight()}; }

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Grip {
        LaneItem item;
        int x;
    };

    void refresh();
    void reveal();
    void paintLane(QPainter& painter, int row) const;
    void dragTo(int x, bool snaps);

    [[nodiscard]] int rowHeight() const { return fontMetrics().height() + 3; }
    [[nodiscard]] QRect rectOf(int row) const;
    [[nodiscard]] QRect rectOf(int row, const LaneItem& item) const;
    /// Each is null where there is none.
    [[nodiscard]] const Lane* laneAt(QPoint pixel) const;
    [[nodiscard]] const LaneItem* itemAt(QPoint pixel) const;

    Workbench& m_bench;
    const RecordActions& m_actions;
    const SurvivorsPlot& m_axis;
    std::vector<Lane> m_lanes;
    std::optional<Grip> m_grip;
    std::optional<Transaction> m_drag;
    bool m_isScrubbing = false;
};

} // namespace sandtable::editors
