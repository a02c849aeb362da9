#pragma once

#include "editors/chains/chain_editor_state.h"
#include "editors/chains/graph_items.h"
#include "editors/common/graphs/graph_view.h"

namespace sandtable::editors {

/// Shows the current chain group as a graph, with what plays in it and the route to what is under
/// the mouse. It never edits the document: `GraphEditor` adds that. The index of a `GraphHit` is
/// one in the nodes or the arrows of `shapes()`.
class GraphCanvas : public GraphView {
    Q_OBJECT

public:
    GraphCanvas(Workbench& bench, ChainEditorState& editor);

    [[nodiscard]] const GraphShapes& shapes() const { return m_shapes; }
    /// Returns the line of text below the graph.
    [[nodiscard]] QString caption() const;
    /// Nodes are not records, so the canvas keeps their selection itself.
    [[nodiscard]] const QStringList& selectedNodes() const { return m_selectedNodes; }
    /// Selects the chains and nodes. With no chains, the group becomes the selected record.
    void select(const std::vector<RecordId>& chains, const QStringList& nodes);

signals:
    void selectionChanged();

protected:
    [[nodiscard]] GraphDrawing describe() const override;
    void hover(const GraphHit& hit) override;
    /// Lays the graph out again. Nodes named in `places` are shown there until the next rebuild.
    void rebuild(const NodePlaces& places = {});

    Workbench& m_bench;
    ChainEditorState& m_editor;

private:
    void followEditor();
    /// Returns how a chain is highlighted. `requested` is the result of `hoveredRequest`.
    [[nodiscard]] Emphasis emphasisOf(int chain, const std::optional<ChainPlayer>& requested) const;
    [[nodiscard]] QString emptyText() const;
    /// Returns the name of the node under the mouse, or an empty name.
    [[nodiscard]] QString hoveredNode() const;
    /// Returns the player as it would be just after a request for what is under the mouse.
    [[nodiscard]] std::optional<ChainPlayer> hoveredRequest() const;
    [[nodiscard]] QString routeText(const ChainPlayer& asked) const;

    GraphShapes m_shapes;
    RecordId m_shownGroup = RecordId::None;
    /// The shared selection as last seen. A change to it from elsewhere deselects the nodes.
    std::vector<RecordId> m_selectedRecords;
    QStringList m_selectedNodes;
    GraphHit m_hovered;
};

} // namespace sandtable::editors
