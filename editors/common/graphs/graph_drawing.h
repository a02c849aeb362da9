#pragma once

#include <QFont>
#include <QMarginsF>
#include <QPalette>
#include <QPen>
#include <QPolygonF>
#include <optional>
#include <vector>

class QPainter;

// What a `GraphView` shows, as plain values. Positions are in scene coordinates, which are pixels
// at a zoom of 1.
namespace sandtable::editors {

/// The radius of a node's port, and of the handle at an end of an edge.
constexpr double graphHandleRadius = 7;

/// One line of text, centred on a rectangle.
struct GraphText {
    QString text;
    QRectF rect;
    QFont font;
    QColor color;
    bool isTitle = false; ///< It names its box, and stays legible at any zoom.
};

/// A rounded rectangle with text: the body of a node, or the label of an edge.
struct GraphBox {
    QRectF rect{};
    double cornerRadius = 4;
    QPen outline{};
    QColor fill{};
    std::vector<GraphText> texts{};
};

/// A node of a graph.
struct GraphNode {
    GraphBox box{};
    QMarginsF hitMargins{}; ///< How far outside its box the node is still hit.
    /// The centre of the + from which a link is dragged. It is hit even while it is not shown.
    std::optional<QPointF> port{};
    bool showsPort = false;
};

/// An edge of a graph.
struct GraphEdge {
    enum class Layer { Back, Raised, OverNodes };

    QPolygonF line{}; ///< At least two points, from the edge's begin to its end.
    QPen pen{};
    Layer layer = Layer::Back;
    bool hasArrowhead = false;
    bool hasHandles = false; ///< Whether each end has a handle by which it is dragged.
    std::optional<GraphBox> label{};
};

/// A dot that is drawn over all nodes and edges.
struct GraphMarker {
    QPointF centre;
    QColor color;
};

/// The part of a graph that lies under a point.
struct GraphHit {
    enum class Kind { Nothing, Node, Port, Edge, EdgeBegin, EdgeEnd };

    Kind kind = Kind::Nothing;
    int index = 0; ///< In `GraphDrawing::nodes` or `GraphDrawing::edges`, according to the kind.

    [[nodiscard]] bool isOnNode() const { return kind == Kind::Node || kind == Kind::Port; }
    [[nodiscard]] bool isOnHandle() const {
        return kind == Kind::EdgeBegin || kind == Kind::EdgeEnd;
    }
    [[nodiscard]] bool isOnEdge() const { return kind == Kind::Edge || isOnHandle(); }
    bool operator==(const GraphHit&) const = default;
};

/// A whole graph, laid out and coloured.
struct GraphDrawing {
    std::vector<GraphNode> nodes{};
    std::vector<GraphEdge> edges{};
    std::optional<GraphMarker> marker{};
    QString emptyText{};   ///< Shown in the middle of the view while there are no nodes.
    QString caption{};     ///< Shown below the graph, if the view has a caption.
    QColor captionColor{}; ///< Invalid for the muted text colour.

    /// Tries handles, then ports and nodes, then labels, and then lines within `tolerance` of the
    /// point. Of several of one kind, the first wins.
    [[nodiscard]] GraphHit hitAt(QPointF point, double tolerance) const;

    /// Draws the nodes, the edges and the marker.
    void paint(QPainter& painter, const QPalette& palette, bool withTexts) const;

    /// Draws the titles that lie in `area` at the font's own size, as many as have room. Those of
    /// boxes with a bold outline come first.
    void paintTitles(QPainter& painter, const QTransform& toPixels, const QRectF& area,
                     const QFont& font) const;
};

/// Draws a line with an arrowhead at its last point.
void paintArrow(QPainter& painter, const QPolygonF& line, const QPen& pen);

} // namespace sandtable::editors
