#pragma once

#include "model/chains/chain_set.h"

#include <QFont>
#include <QPolygonF>
#include <map>

namespace sandtable::editors {

using NodePlaces = std::map<QString, QPoint>;

struct NodeShape {
    QString name;
    QRectF box;

    /// The centre of the + from which a chain is dragged.
    [[nodiscard]] QPointF port() const { return {box.right(), box.center().y()}; }
};

struct ArrowShape {
    RecordId chain = RecordId::None;
    int number = 0; ///< Its place in the group, from 1.
    QString name;
    QString detail; ///< Empty in a crowded graph.
    bool isBackwards = false;
    QPolygonF line{}; ///< From its begin to its end.
    QRectF label{};

    [[nodiscard]] QPointF pointAt(double share) const;
};

/// Where everything of one graph is drawn.
class GraphShapes {
public:
    GraphShapes() = default;
    /// Nodes that are not among the places take the group's own, or else are laid out.
    GraphShapes(const ChainGroup& group, ChainTiming timing, const QFont& font,
                const NodePlaces& places = {});

    [[nodiscard]] NodePlaces places() const;
    [[nodiscard]] QRectF bounds() const;
    /// Null if there is none.
    [[nodiscard]] const NodeShape* node(const QString& name) const;

    std::vector<NodeShape> nodes;
    std::vector<ArrowShape> arrows; ///< In the group's order.

private:
    void layOut(const ChainGroup& group, const NodePlaces& places);
    void drawTransitions(const std::vector<const Chain*>& chains);
    void drawLoops(const std::vector<const Chain*>& chains);
};

/// For the number and the detail on a label.
QFont smallFont(QFont font);

/// Such as "0.6 s", or "for ever".
QString durationText(std::optional<int> milliseconds);

} // namespace sandtable::editors
