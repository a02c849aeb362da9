#pragma once

#include "editors/common/graphs/graph_drawing.h"

#include <QAbstractScrollArea>

namespace sandtable::editors {

/// A drag with the left button in a `GraphView`. A click is a drag that has not moved.
struct GraphDrag {
    GraphHit from; ///< What was under the mouse at the press.
    QPoint start;  ///< The pixel of the press.
    QPoint now;    ///< The pixel of the mouse.
    bool hasMoved = false;
};

/// Shows a graph of nodes and edges, and turns the mouse into hovers, clicks, drags and menus.
///
/// The wheel zooms about the mouse, and a drag with the right or middle button pans. A
/// drag from a node, a port or a handle draws a link to the mouse, and one from an empty place
/// draws a selection rectangle. Esc cancels a drag. A subclass describes its graph in `describe`,
/// calls `invalidate` when that changes, and gives the gestures their meaning.
class GraphView : public QAbstractScrollArea {
    Q_OBJECT

public:
    /// What differs from one graph view to another.
    struct Options {

        bool hasCaption = false; ///< Whether a strip at the bottom shows the drawing's caption.
    };

    explicit GraphView(Options options);

    /// Shows the whole graph, and keeps doing so until the user zooms or pans.
    void fit();

    /// Moves the view to a part of the scene, unless that is in sight and large enough to read.
    void reveal(const QRectF& part);

    [[nodiscard]] double zoom() const { return m_zoom; }
    [[nodiscard]] QPointF mapToScene(QPoint pixel) const;
    [[nodiscard]] QPoint mapFromScene(QPointF point) const;
    [[nodiscard]] GraphHit hitAt(QPoint pixel) const;

    [[nodiscard]] QSize sizeHint() const override;

protected:
    /// Returns the graph as it now is. The view keeps the result until `invalidate` is called or
    /// the theme changes.
    [[nodiscard]] virtual GraphDrawing describe() const = 0;

    /// Reports what is under the mouse whenever it moves outside a drag, and when it leaves.
    virtual void hover(const GraphHit& hit);
    /// Handles a press of the left button, and returns whether a drag may follow. `adds` is whether
    /// Ctrl or Shift is held.
    virtual bool beginDrag(const GraphDrag& drag, bool adds) = 0;
    /// Called for each move of the mouse, once the drag has left its start.
    virtual void updateDrag(const GraphDrag& drag);
    /// Called when the button is released, even if the drag has not moved.
    virtual void finishDrag(const GraphDrag& drag) = 0;
    /// Called instead of `finishDrag` for a drag that was cancelled.
    virtual void revertDrag();
    /// Returns whether a drag from a node's body now draws a link, as it does by default.
    [[nodiscard]] virtual bool linksNodes(const GraphDrag& drag) const;
    /// Handles a double-click of the left button. If it returns false, as it does by default, the
    /// second click counts as a press.
    virtual bool doubleClick(const GraphHit& hit, QPoint pixel);
    /// Opens the context menu. There is none by default.
    virtual void showMenu(const GraphHit& hit, QPoint pixel);

    void invalidate();
    /// Sets the part of the scene that the view fits.
    void setBounds(const QRectF& bounds);
    /// Keeps the zoom and the position as they are when the bounds or the view's size change.
    void stopFitting() { m_isFitting = false; }
    /// Whether a drag or a pan is under way.
    [[nodiscard]] bool isDragging() const { return m_gesture.has_value(); }
    void cancelDrag();

    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    /// A button that is held: the left one drags, and any other pans.
    struct Gesture {
        Qt::MouseButton button;
        GraphDrag drag;
        QPointF anchor; ///< The fixed end of the link, in the scene.
    };

    [[nodiscard]] const GraphDrawing& drawing() const;

    [[nodiscard]] QPoint scrollOffset() const;
    /// Returns the viewport's rectangle without the caption.
    [[nodiscard]] QRect graphArea() const;
    [[nodiscard]] QPointF anchorOf(const GraphDrag& drag) const;

    void followBounds();
    /// Scrolls so that a point of the scene lies at a pixel.
    void place(QPointF point, QPoint pixel);
    void pan(QPoint pixels);
    void paintDrag(QPainter& painter, const Gesture& gesture) const;
    void paintTexts(QPainter& painter) const;

    Options m_options;
    mutable std::optional<GraphDrawing> m_drawing; ///< None until it is next needed.
    QRectF m_bounds;
    double m_zoom = 1;
    bool m_isFitting = true;
    std::optional<Gesture> m_gesture;
};

} // namespace sandtable::editors
