#pragma once

#include "editors/chains/graph_canvas.h"
#include "editors/chains/name_prompt.h"

namespace sandtable::editors {

/// The graph as the mouse edits it.
class GraphEditor : public GraphCanvas {
    Q_OBJECT

public:
    using GraphCanvas::GraphCanvas;

    /// Each asks for the name at that pixel.
    void addNode(QPoint pixel);
    void addChain(const QString& begin, const QString& end, QPoint pixel);
    /// The one chain or node that is selected.
    void renameSelected();
    void removeSelected();

signals:
    /// After what lies there has been selected.
    void menuWanted(QPoint globalPixel);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;

private:
    struct Drag {
        Qt::MouseButton button;
        GraphSpot from;
        QPoint start;
        QPoint now;
        GraphShapes shapes; ///< As they were at the start.
        bool hasMoved = false;
    };

    /// The answer is dropped if by then another group is on show, or none.
    void ask(QPoint pixel, const NameQuestion& question,
             const std::function<void(const QString&)>& take);

    void selectAt(const GraphSpot& spot, bool adds);
    /// The node that the drag would join, or an empty name.
    [[nodiscard]] QString dropTarget() const;
    [[nodiscard]] NodePlaces draggedPlaces() const;
    void finish(const Drag& drag, const QString& target, const NodePlaces& places);
    void selectWithin(const QRectF& box);
    /// Makes one step of history, after which every node stays where it is on show, or at its place
    /// among those given.
    void change(const QString& name, NodePlaces places,
                const std::function<void(ChainGroup&)>& edit);
    void askForNode(QPoint pixel, const std::function<void(const QString&)>& take);

    std::optional<Drag> m_drag;
};

} // namespace sandtable::editors
