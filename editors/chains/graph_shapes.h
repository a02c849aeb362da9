#pragma once

#include "model/chains/chain_set.h"

#include <QFont>
#include <QPolygonF>
#include <map>

namespace sandtable::editors {

/// The centres of nodes in the scene, by name.
using NodePlaces = std::map<QString, QPoint>;

/// Where a node of the chain graph is drawn.
struct NodeShape {
    QString name;
    QRectF box;

    /// The centre of the + from which a chain is dragged.
    [[nodiscard]] QPointF port() const { return {box.right(), box.center().y()}; }
};

/// Where a chain is drawn, as an arrow with a label.
struct ArrowShape {
    RecordId chain = RecordId::None;
    int number = 0; ///< The chain's position in its group, from 1.
    QString name;
    QString detail; ///< The clip and the duration. Empty in a crowded graph.
    bool isBackwards = false;
    QPolygonF line{}; ///< From the chain's begin node to its end node.
    QRectF label{};

    /// Returns the point at a fraction of the line, from 0 at its beginning to 1 at its end.
    [[nodiscard]] QPointF pointAt(double share) const;
};

/// The layout of one chain group's graph, in scene coordinates.
class GraphShapes {
public:
    GraphShapes() = default;
    /// A node goes where `places` says, or else where the group has saved it, or else on a grid.
    GraphShapes(const ChainGroup& group, ChainTiming timing, const QFont& font,
                const NodePlaces& places = {});

    [[nodiscard]] NodePlaces places() const;
    [[nodiscard]] QRectF bounds() const;
    /// Returns the node of that name, or null.
    [[nodiscard]] const NodeShape* node(const QString& name) const;

    std::vector<NodeShape> nodes;
    std::vector<ArrowShape> arrows; ///< In the group's order.

private:
    void layOut(const ChainGroup& group, const NodePlaces& places);
    void routeTransitions(const std::vector<const Chain*>& chains);
    void routeLoops(const std::vector<const Chain*>& chains);
};

/// Returns a duration such as "0.6 s", or "for ever" for none.
QString durationText(std::optional<int> milliseconds);

} // namespace sandtable::editors
