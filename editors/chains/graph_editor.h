#pragma once

#include "editors/chains/graph_canvas.h"
#include "editors/chains/name_prompt.h"

namespace sandtable::editors {

/// The chain graph, with the gestures and keys that select, add, move, reconnect, rename and delete
/// its nodes and chains.
class GraphEditor : public GraphCanvas {
    Q_OBJECT

public:
    using GraphCanvas::GraphCanvas;

    /// Asks for a name at the pixel, and adds a node there.
    void addNode(QPoint pixel);
    /// Asks for a name at the pixel, and adds a chain. An end node that is new is placed there.
    void addChain(const QString& begin, const QString& end, QPoint pixel);
    /// Asks for a new name, if a single chain or node is selected.
    void renameSelected();
    void removeSelected();

signals:
    /// Asks for the context menu, after what was clicked has been selected.
    void menuWanted(QPoint globalPixel);

protected:
    bool beginDrag(const GraphDrag& drag, bool adds) override;
    void updateDrag(const GraphDrag& drag) override;
    void finishDrag(const GraphDrag& drag) override;
    void revertDrag() override;
    [[nodiscard]] bool linksNodes(const GraphDrag& drag) const override;
    bool doubleClick(const GraphHit& hit, QPoint pixel) override;
    void showMenu(const GraphHit& hit, QPoint pixel) override;

    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Asks for a name. The answer is dropped if by then another group is shown, or none.
    void ask(QPoint pixel, const NameQuestion& question,
             const std::function<void(const QString&)>& onAccepted);
    void askForNode(QPoint pixel, const std::function<void(const QString&)>& onAccepted);

    void selectAt(const GraphHit& hit, bool adds);
    void selectWithin(const QRectF& box);
    /// Returns the name of the node that the drag would link to, or an empty name.
    [[nodiscard]] QString dropTarget(const GraphDrag& drag) const;
    /// Returns where every node is shown during the drag.
    [[nodiscard]] NodePlaces draggedPlaces(const GraphDrag& drag) const;
    /// Edits the group as one undo step, which also saves every node's position: the one in
    /// `places`, or else where the node is shown.
    void change(const QString& name, NodePlaces places,
                const std::function<void(ChainGroup&)>& edit);

    GraphShapes m_shapesAtPress; ///< The shapes that the index of a drag's hit refers to.
};

} // namespace sandtable::editors
