#pragma once

#include "editors/common/playback/playhead.h"
#include "editors/common/selection.h"
#include "editors/common/tracks/lane.h"
#include "editors/common/tracks/time_axis.h"
#include "model/document/document.h"

#include <QAbstractScrollArea>

namespace sandtable::editors {

struct LanePainter;

/// Named lanes of items over a time axis, with a playhead and an optional ruler.
///
/// A click selects an item's record, and a double-click moves the playhead to the item. A drag
/// moves the item in time as one step of history, and Esc cancels it. A drag anywhere else scrubs.
/// A subclass supplies the lanes with `setLanes`, and edits its records in `moveItem`.
class TrackView : public QAbstractScrollArea {
    Q_OBJECT

public:
    /// The labelled grid lines above the lanes.
    struct Ruler {
        int height = 20;
        int framesPerUnit = 1;
        QString label = "%1"; ///< `%1` stands for the number of units.
    };

    /// What differs from one track view to another. Lengths are in pixels.
    struct Options {
        QString moveName{};  ///< The name of a drag's step in the history.
        QString emptyText{}; ///< If set, it is all that is shown while there are no lanes.
        std::optional<Ruler> ruler{};
        int namesWidth = 0; ///< The room left of frame 0.
        int nameIndent = 0;
        int rightMargin = 0;             ///< The room right of the last frame.
        std::optional<int> laneHeight{}; ///< None for the height of a line of text.
        bool shrinksLanes = false;       ///< Whether lanes get lower to fit, before they scroll.
        bool fillsLanes = false;         ///< Whether each lane has a background of its own.
        bool selectsSeveral = false;     ///< Whether Ctrl+click adds an item to the selection.
        QPalette::ColorRole itemColor = QPalette::Text; ///< For items without a colour.
    };

    /// The view is blank until `setLanes` is called.
    TrackView(Document& document, Selection& selection, Playhead& playhead, Options options);

    void setLanes(std::vector<Lane> lanes);
    /// Makes the view blank: it has no lanes, ruler or playhead, and does not scrub.
    void clear();

    /// Returns the time axis, which keeps its scale while an item is dragged.
    [[nodiscard]] TimeAxis axis() const { return m_drag ? m_drag->axis : layOutAxis(); }
    /// Returns the pixel of a frame, halfway up the lane with that index.
    [[nodiscard]] QPoint pixelAt(int lane, int frame) const;
    /// Returns the pixel at which the item of a record starts, or none if no lane has it.
    [[nodiscard]] std::optional<QPoint> pixelOf(RecordId record) const;

    /// Scrolls to the first lane whose owner, or one of whose items, is selected.
    void revealSelection();

    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }
    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    /// An item has been pressed at its own frame, or dragged to another.
    void itemHeld(int frame);

protected:
    /// What lies under a pixel.
    struct Hit {
        std::optional<int> lane; ///< Index in `lanes()`.
        std::optional<LaneItem> item;
        int frame = 0;
        bool isOverNames = false;

        [[nodiscard]] RecordId record() const { return item ? item->record : RecordId::None; }
    };

    /// Edits the project so that a dragged item lies at `frame`, which may be beyond either end of
    /// the axis. The project and the item are as they were when the drag began.
    virtual void moveItem(Project& project, const LaneItem& item, int frame) const = 0;

    /// Returns the frames that an item near `frame` snaps to, unless Shift is held. Of several
    /// within reach, the last wins.
    [[nodiscard]] virtual std::vector<int> snapFrames(int frame) const;

    /// By default the playhead's range fills the width between the names and the right margin.
    [[nodiscard]] virtual TimeAxis layOutAxis() const;

    /// Handles a click on a lane's name, by default by selecting its owner. If it returns false,
    /// the click scrubs instead.
    virtual bool selectLane(int lane);

    /// Returns the item's tooltip as plain text, by default its `tip`.
    [[nodiscard]] virtual QString tooltipOf(const LaneItem& item) const { return item.tip; }

    /// Opens the context menu. There is none by default.
    virtual void showMenu(const Hit& hit, QPoint globalPixel);

    [[nodiscard]] const std::vector<Lane>& lanes() const { return m_lanes; }
    /// Returns the height at which the ruler and all lanes show without scrolling.
    [[nodiscard]] int contentHeight() const;

    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    /// An item that the mouse holds, with the state of the view at the press.
    struct Drag {
        LaneItem item;
        int startX;
        TimeAxis axis;
    };

    [[nodiscard]] int rulerHeight() const { return m_options.ruler ? m_options.ruler->height : 0; }
    [[nodiscard]] int fullLaneHeight() const;
    [[nodiscard]] int laneHeight() const;
    [[nodiscard]] QRect rowOf(int lane) const;
    [[nodiscard]] Hit hitAt(QPoint pixel) const;

    void updateScrollRange();
    void paintRuler(QPainter& painter, const Ruler& ruler) const;
    void paintLinks(const LanePainter& painter) const;
    void pressItem(const LaneItem& item, const QMouseEvent& event);
    void dragTo(int x, bool snaps);
    void scrubTo(double x);
    /// Ends a drag or a scrub, and takes back any move that has not been committed.
    void endGesture();

    Document& m_document;
    Selection& m_selection;
    Playhead& m_playhead;
    Options m_options;
    std::vector<Lane> m_lanes;
    bool m_isBlank = true;
    bool m_isScrubbing = false;
    std::optional<Drag> m_drag;
    std::optional<Transaction> m_move; ///< Begins once the dragged item has left its place.
};

} // namespace sandtable::editors
