#include "editors/chains/graph_shapes.h"

#include "editors/common/widgets/theme.h"
#include "model/chains/graph_layout.h"
#include "model/chains/player.h"
#include "model/core/text.h"

#include <QFontMetricsF>
#include <QLineF>
#include <QtMath>

namespace sandtable::editors {
namespace {

constexpr double nodeHeight = 32;
constexpr int segmentsPerLine = 48;
constexpr std::size_t mostChainsWithDetail = 10;

QPointF unit(QPointF vector) {
    const double length = QLineF({}, vector).length();
    return length > 0 ? vector / length : QPointF(1, 0);
}

/// Returns how far a box reaches from its centre along the unit vector `direction`.
double halfExtent(QSizeF size, QPointF direction) {
    return (std::abs(direction.x()) * size.width() + std::abs(direction.y()) * size.height()) / 2;
}

/// Returns the part outside both boxes of a cubic Bezier curve between their centres.
QPolygonF curveBetween(const QRectF& from, QPointF first, QPointF second, const QRectF& to) {
    const auto at = [&](double t) {
        const double s = 1 - t;
        return from.center() * s * s * s + first * 3 * s * s * t + second * 3 * s * t * t +
               to.center() * t * t * t;
    };
    const auto edgeOf = [&](const QRectF& box, double inside) {
        double outside = 0.5;
        for (int step = 0; step < 12; ++step) {
            const double middle = (inside + outside) / 2;
            (box.adjusted(-2, -2, 2, 2).contains(at(middle)) ? inside : outside) = middle;
        }
        return outside;
    };
    const double begin = edgeOf(from, 0);
    const double end = edgeOf(to, 1);
    QPolygonF line;
    for (int point = 0; point <= segmentsPerLine; ++point) {
        line << at(std::lerp(begin, end, 1.0 * point / segmentsPerLine));
    }
    return line;
}

/// Places a loop and its label on one side of a node's box, `further` beyond the usual distance.
ArrowShape loopOn(const QRectF& box, ArrowShape loop, double degrees, double further) {
    const QPointF direction(std::cos(qDegreesToRadians(degrees)),
                            std::sin(qDegreesToRadians(degrees)));
    const QPointF across(-direction.y(), direction.x());
    const double out = halfExtent(box.size(), direction) + 34 + further;
    const QPointF tip = box.center() + direction * out / 0.75;
    const double spread = (18 + further / 4) * 2.6;
    const bool isDiagonal = std::abs(direction.x() * direction.y()) > 0.1;
    loop.line = curveBetween(box, tip - across * spread, tip + across * spread, box);
    loop.label.moveCenter(
        box.center() +
        direction * (out + halfExtent(loop.label.size(), direction) * (isDiagonal ? 0.5 : 1) + 1));
    return loop;
}

/// Returns a cost for the nodes, labels and lines that a loop overlaps.
double crowdingOf(const ArrowShape& loop, const GraphShapes& shapes) {
    const QRectF room = loop.label.adjusted(-6, -6, 6, 6);
    double total = 0;
    for (const NodeShape& each : shapes.nodes) {
        total += room.intersects(each.box) ? 100 : 0;
    }
    for (const ArrowShape& other : shapes.arrows) {
        const auto crossed = std::ranges::count_if(other.line, [&](QPointF point) {
            return room.contains(point) || loop.line.containsPoint(point, Qt::OddEvenFill);
        });
        total += other.line.isEmpty()
                     ? 0
                     : (room.intersects(other.label) ? 100 : 0) + static_cast<double>(crossed);
    }
    return total;
}

/// Returns the x of each column of the grid, leaving room for its widest nodes and labels.
std::vector<double> columnPlaces(const std::map<QString, QPoint>& cells,
                                 const std::vector<NodeShape>& nodes,
                                 const std::vector<ArrowShape>& arrows,
                                 const std::vector<const Chain*>& chains) {
    std::map<int, double> nodeWidths;
    // The labels of chains that stay within a column stand to its sides.
    std::map<int, double> ownLabels;
    std::map<int, double> labelsAfter;
    for (const NodeShape& node : nodes) {
        double& width = nodeWidths[cells.at(node.name).x()];
        width = std::max(width, node.box.width());
    }
    for (std::size_t index = 0; index < chains.size(); ++index) {
        const int begin = cells.at(*chains[index]->begin).x();
        const int end = cells.at(*chains[index]->end).x();
        double& width = begin == end ? ownLabels[begin] : labelsAfter[std::min(begin, end)];
        width = std::max(width, arrows[index].label.width() * (chains[index]->isLoop() ? 0.6 : 1));
    }
    std::vector<double> places{0};
    for (int column = 0; !nodeWidths.empty() && column < nodeWidths.rbegin()->first; ++column) {
        const double across =
            (nodeWidths[column] + nodeWidths[column + 1]) / 2 + labelsAfter[column] + 44;
        places.push_back(places.back() +
                         std::max(across, ownLabels[column] + ownLabels[column + 1] + 20));
    }
    return places;
}

} // namespace

QPointF ArrowShape::pointAt(double share) const {
    const double place = std::clamp(share, 0.0, 1.0) * segmentsPerLine;
    const int before = std::min(static_cast<int>(place), segmentsPerLine - 1);
    return line[before] + (line[before + 1] - line[before]) * (place - before);
}

GraphShapes::GraphShapes(const ChainGroup& group, ChainTiming timing, const QFont& font,
                         const NodePlaces& places) {
    const QFontMetricsF large(font);
    const QFontMetricsF small(smallFont(font));
    const std::vector<const Chain*> chains = group.all<Chain>();
    for (const QString& name : group.nodeNames()) {
        nodes.push_back(
            {name, {0, 0, std::max(64.0, large.horizontalAdvance(name) * 1.05 + 24), nodeHeight}});
    }
    for (const Chain* chain : chains) {
        ArrowShape& arrow = arrows.emplace_back(ArrowShape{
            chain->id, static_cast<int>(arrows.size()) + 1, chain->name, {}, *chain->period < 0});
        if (chains.size() <= mostChainsWithDetail) {
            arrow.detail = (chain->clip->isEmpty() ? QString() : *chain->clip + " · ") +
                           durationText(durationOf(*chain, timing));
        }
        const double title = small.horizontalAdvance(QString::number(arrow.number) + ' ') +
                             large.horizontalAdvance(arrow.name);
        arrow.label.setSize({std::max(title, small.horizontalAdvance(arrow.detail)) + 12,
                             large.height() + (arrow.detail.isEmpty() ? 0 : small.height()) + 4});
    }
    layOut(group, places);
    routeTransitions(chains);
    routeLoops(chains);
}

NodePlaces GraphShapes::places() const {
    NodePlaces all;
    for (const NodeShape& each : nodes) {
        all[each.name] = each.box.center().toPoint();
    }
    return all;
}

QRectF GraphShapes::bounds() const {
    QRectF all;
    for (const NodeShape& each : nodes) {
        all |= each.box;
    }
    for (const ArrowShape& arrow : arrows) {
        all |= arrow.label | arrow.line.boundingRect();
    }
    return all;
}

const NodeShape* GraphShapes::node(const QString& name) const {
    const auto found = std::ranges::find(nodes, name, &NodeShape::name);
    return found == nodes.end() ? nullptr : &*found;
}

void GraphShapes::layOut(const ChainGroup& group, const NodePlaces& places) {
    std::vector<NodeShape*> unplaced;
    QRectF taken;
    for (NodeShape& each : nodes) {
        const auto* saved =
            static_cast<const NodePlace*>(group.child(NodePlace::recordType(), each.name));
        if (places.contains(each.name) || saved) {
            each.box.moveCenter(places.contains(each.name) ? places.at(each.name)
                                                           : QPoint(*saved->x, *saved->y));
            taken |= each.box;
        } else {
            unplaced.push_back(&each);
        }
    }
    if (unplaced.empty()) {
        return;
    }
    const std::map<QString, QPoint> cells = gridLayoutOf(group);
    const std::vector<double> columns = columnPlaces(cells, nodes, arrows, group.all<Chain>());
    const double rowHeight = arrows.size() > mostChainsWithDetail ? 108 : 140;
    const int topRow =
        cells
            .at((*std::ranges::min_element(
                     unplaced, {}, [&](const NodeShape* each) { return cells.at(each->name).y(); }))
                    ->name)
            .y();
    // The grid starts below the nodes that already have places.
    const QPointF origin =
        taken.isNull() ? QPointF() : taken.bottomLeft() + QPointF(nodeHeight, rowHeight);
    for (NodeShape* each : unplaced) {
        const QPoint cell = cells.at(each->name);
        each->box.moveCenter(
            (origin + QPointF(columns[cell.x()], (cell.y() - topRow) * rowHeight)).toPoint());
    }
}

/// Chains between the same two nodes fan out far enough for their labels.
void GraphShapes::routeTransitions(const std::vector<const Chain*>& chains) {
    std::map<std::pair<QString, QString>, std::vector<std::size_t>> bundles;
    for (std::size_t index = 0; index < chains.size(); ++index) {
        if (!chains[index]->isLoop()) {
            bundles[std::minmax(*chains[index]->begin, *chains[index]->end)].push_back(index);
        }
    }
    for (const auto& [ends, bundle] : bundles) {
        const QRectF one = node(ends.first)->box;
        const QRectF other = node(ends.second)->box;
        const QPointF span = other.center() - one.center();
        const QPointF side = unit({span.y(), -span.x()});
        double width = 0;
        for (const std::size_t index : bundle) {
            width += 2 * halfExtent(arrows[index].label.size(), side) + 6;
        }
        const auto isInTheWay = [&](const NodeShape& each) {
            const QPointF to = each.box.center() - one.center();
            const double along = QPointF::dotProduct(to, span) / QPointF::dotProduct(span, span);
            return along > 0.2 && along < 0.8 &&
                   std::abs(QPointF::dotProduct(to, side)) < halfExtent(each.box.size(), side);
        };
        double offset = std::ranges::any_of(nodes, isInTheWay) ? 50 : -width / 2;
        for (const std::size_t index : bundle) {
            ArrowShape& arrow = arrows[index];
            const double half = halfExtent(arrow.label.size(), side) + 3;
            const QPointF bulge = side * (offset + half) / 0.75;
            offset += 2 * half;
            arrow.line = curveBetween(one, one.center() + span / 4 + bulge,
                                      other.center() - span / 4 + bulge, other);
            arrow.label.moveCenter(arrow.pointAt(0.5));
            if (*chains[index]->begin != ends.first) {
                std::ranges::reverse(arrow.line);
            }
        }
    }
}

/// Each loop takes the side of its node where it overlaps least.
void GraphShapes::routeLoops(const std::vector<const Chain*>& chains) {
    for (std::size_t index = 0; index < chains.size(); ++index) {
        if (!chains[index]->isLoop()) {
            continue;
        }
        ArrowShape best;
        double least = std::numeric_limits<double>::infinity();
        for (double further = 0; further <= 90 && least > 0; further += 45) {
            for (const double degrees : {-90, 90, 180, 0, -135, -45, 135, 45}) {
                const ArrowShape loop =
                    loopOn(node(*chains[index]->begin)->box, arrows[index], degrees, further);
                if (const double cost = crowdingOf(loop, *this) + further / 10; cost < least) {
                    least = cost;
                    best = loop;
                }
            }
        }
        arrows[index] = best;
    }
}

QString durationText(std::optional<int> milliseconds) {
    return milliseconds ? Text::tr("%1 s").arg(numberText(*milliseconds / 1000.0))
                        : Text::tr("for ever");
}

} // namespace sandtable::editors
