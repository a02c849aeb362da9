#pragma once

#include "editors/chains/chain_editor_state.h"
#include "editors/chains/graph_items.h"

#include <QGraphicsView>

namespace sandtable::editors {

/// What of a graph lies under a point.
struct GraphSpot {
    enum class Kind { Nothing, Node, Port, Chain, Begin, End };

    Kind kind = Kind::Nothing;
    QString node{};
    int chain = 0; ///< Its place in the group.

    [[nodiscard]] bool isOnNode() const { return kind == Kind::Node || kind == Kind::Port; }
    [[nodiscard]] bool isOnChain() const { return kind >= Kind::Chain; }
    bool operator==(const GraphSpot&) const = default;
};

/// Shows the desk's graph, what plays in it, and the route to what is under the mouse. It zooms
/// and pans, and changes nothing.
class GraphCanvas : public QGraphicsView {
    Q_OBJECT

public:
    GraphCanvas(Workbench& bench, ChainEditorState& editor);

    /// Shows all of the graph, and goes on doing so until the user zooms or pans.
    void fit();
    [[nodiscard]] const GraphShapes& shapes() const { return m_shapes; }
    /// The line under the graph.
    [[nodiscard]] QString caption() const;
    /// Nodes are no records, so their selection is the graph's own.
    [[nodiscard]] const QStringList& selectedNodes() const { return m_selectedNodes; }
    void select(const std::vector<RecordId>& chains, const QStringList& nodes);

signals:
    void selectionChanged();

protected:
    [[nodiscard]] GraphSpot spotAt(QPoint pixel) const;
    void hover(const GraphSpot& spot);
    /// The nodes that are among the places stand there for now.
    void rebuild(const NodePlaces& places = {});
    void pan(QPoint pixels);
    void holdStill() { m_isFitted = false; }

    void drawBackground(QPainter* painter, const QRectF& rect) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;
    void wheelEvent(QWheelEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void leaveEvent(QEvent* event) override;

    Workbench& m_bench;
    ChainEditorState& m_editor;

private:
    void followEditor();
    void showLooks();
    /// The player as it would be just after a request for what is under the mouse.
    [[nodiscard]] std::optional<ChainPlayer> hoveredRequest() const;
    [[nodiscard]] QString routeText(const ChainPlayer& asked) const;

    GraphShapes m_shapes;
    std::vector<GraphItem*> m_nodes;
    std::vector<GraphItem*> m_arrows;
    RecordId m_shownGroup = RecordId::None;
    std::vector<RecordId> m_selectedRecords;
    QStringList m_selectedNodes;
    GraphSpot m_hovered;
    bool m_isFitted = true;
};

} // namespace sandtable::editors
