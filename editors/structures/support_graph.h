#pragma once

#include "editors/common/graphs/graph_view.h"
#include "editors/structures/structure_editor_state.h"
#include "editors/structures/support_layout.h"

namespace sandtable::editors {

/// Shows which parts of a structure rest on which. Dragging a part onto another rests it there,
/// and dragging a bone's chip moves the bone to another hold of its part.
class SupportGraph : public GraphView {
    Q_OBJECT

public:
    SupportGraph(Workbench& bench, StructureEditorState& editor);

    [[nodiscard]] const SupportLayout& shapes() const { return m_shapes; }

    /// Shows only the selected parts and their neighbours, or else all parts.
    void showNeighboursOnly(bool isOn);

protected:
    /// The drawing's nodes are the layout's boxes, followed by its capsules.
    [[nodiscard]] GraphDrawing describe() const override;
    void hover(const GraphHit& hit) override;
    bool beginDrag(const GraphDrag& drag, bool adds) override;
    void updateDrag(const GraphDrag& drag) override;
    void finishDrag(const GraphDrag& drag) override;
    void showMenu(const GraphHit& hit, QPoint pixel) override;

private:
    /// What the mouse points at: a part's box, or one of its holds and the nearest bone in it.
    struct Target {
        int member = 0;
        RecordId hold = RecordId::None;
        QString bone{};
    };

    /// Lays the graph out again, and brings a new selection into view.
    void followEditor();

    [[nodiscard]] GraphNode partNode(const SupportLayout::Box& box, bool isSelected) const;
    [[nodiscard]] GraphNode holdNode(const SupportLayout::Capsule& capsule) const;
    /// Adds an edge from each bone of the hold to each part that supports the bone.
    void addEdges(GraphDrawing& graph, const SupportLayout::Capsule& capsule,
                  bool isHighlighted) const;
    [[nodiscard]] QString emptyText() const;

    /// Returns null unless the hit is on a capsule.
    [[nodiscard]] const SupportLayout::Capsule* capsuleOf(const GraphHit& hit) const;
    [[nodiscard]] std::optional<int> memberOf(const GraphHit& hit) const;
    [[nodiscard]] std::optional<Target> targetOf(const GraphHit& hit, QPoint pixel) const;
    void drop(const Target& from, const std::optional<Target>& onto);
    void changePart(const QString& name, int member, const std::function<void(Record&)>& change);

    Workbench& m_bench;
    StructureEditorState& m_editor;
    SupportLayout m_shapes;
    RecordId m_shownStructure = RecordId::None;
    /// The selection that the graph has followed. It lags during a drag, so that nothing moves
    /// under the mouse.
    std::vector<int> m_followed;
    bool m_isPicking = false;
    bool m_showsNeighboursOnly = false;
    Target m_dragged; ///< Where the latest drag began.
};

/// Makes the contents of the Supports dock: buttons for the actions, the graph, and a line with the
/// hold rule of the hovered or selected part.
QWidget* makeSupportsPanel(Workbench& bench, StructureEditorState& editor,
                           const QList<QAction*>& actions);

} // namespace sandtable::editors
