#include "editors/common/graphs/graph_drawing.h"

#include "viewport/label_layout.h"

#include <QPainter>
#include <algorithm>

namespace sandtable::editors {
namespace {

bool isNearLine(const QPolygonF& line, QPointF point, double tolerance) {
    for (qsizetype index = 1; index < line.size(); ++index) {
        const QPointF span = line[index] - line[index - 1];
        const double share = QPointF::dotProduct(point - line[index - 1], span) /
                             std::max(1e-9, QPointF::dotProduct(span, span));
        const QPointF nearest = line[index - 1] + span * std::clamp(share, 0.0, 1.0);
        if (QLineF(point, nearest).length() < tolerance) {
            return true;
        }
    }
    return false;
}

void paintBox(QPainter& painter, const GraphBox& box, bool withTexts) {
    painter.setPen(box.outline);
    painter.setBrush(box.fill);
    painter.drawRoundedRect(box.rect, box.cornerRadius, box.cornerRadius);
    for (const GraphText& text : std::span(box.texts).first(withTexts ? box.texts.size() : 0)) {
        painter.setFont(text.font);
        painter.setPen(text.color);
        painter.drawText(text.rect, Qt::AlignCenter | Qt::TextSingleLine | Qt::TextDontClip,
                         text.text);
    }
}

void paintPort(QPainter& painter, QPointF centre, const QPalette& palette) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette.color(QPalette::Link));
    painter.drawEllipse(centre, graphHandleRadius, graphHandleRadius);
    painter.setPen(QPen(palette.color(QPalette::Base), 1.6));
    painter.drawLines(
        {QLineF(-3.5, 0, 3.5, 0).translated(centre), QLineF(0, -3.5, 0, 3.5).translated(centre)});
}

void paintEdges(QPainter& painter, const std::vector<GraphEdge>& edges, GraphEdge::Layer layer,
                bool withTexts) {
    for (const GraphEdge& edge : edges) {
        if (edge.layer != layer) {
            continue;
        }
        if (edge.hasArrowhead) {
            paintArrow(painter, edge.line, edge.pen);
        } else {
            painter.setPen(edge.pen);
            painter.drawPolyline(edge.line);
        }
        if (edge.label) {
            paintBox(painter, *edge.label, withTexts);
        }
    }
}

} // namespace

GraphHit GraphDrawing::hitAt(QPointF point, double tolerance) const {
    using enum GraphHit::Kind;
    const auto isAt = [&](QPointF handle) {
        return QLineF(point, handle).length() < graphHandleRadius + tolerance / 2;
    };
    for (int index = 0; index < std::ssize(edges); ++index) {
        const QPolygonF& line = edges[index].line;
        if (edges[index].hasHandles && (isAt(line.back()) || isAt(line.front()))) {
            return {isAt(line.back()) ? EdgeEnd : EdgeBegin, index};
        }
    }
    for (int index = 0; index < std::ssize(nodes); ++index) {
        const GraphNode& node = nodes[index];
        if (node.port && isAt(*node.port)) {
            return {Port, index};
        }
        if (node.box.rect.marginsAdded(node.hitMargins).contains(point)) {
            return {Node, index};
        }
    }
    auto edge = std::ranges::find_if(edges, [&](const GraphEdge& each) {
        return each.label && each.label->rect.contains(point);
    });
    if (edge == edges.end()) {
        edge = std::ranges::find_if(
            edges, [&](const GraphEdge& each) { return isNearLine(each.line, point, tolerance); });
    }
    return edge == edges.end() ? GraphHit()
                               : GraphHit{Edge, static_cast<int>(edge - edges.begin())};
}

void GraphDrawing::paint(QPainter& painter, const QPalette& palette, bool withTexts) const {
    paintEdges(painter, edges, GraphEdge::Layer::Back, withTexts);
    paintEdges(painter, edges, GraphEdge::Layer::Raised, withTexts);
    for (const GraphNode& node : nodes) {
        paintBox(painter, node.box, withTexts);
        if (node.port && node.showsPort) {
            paintPort(painter, *node.port, palette);
        }
    }
    paintEdges(painter, edges, GraphEdge::Layer::OverNodes, withTexts);
    painter.setPen(QPen(palette.color(QPalette::Link), 1.6));
    painter.setBrush(Qt::NoBrush);
    for (const GraphEdge& edge : edges) {
        if (edge.hasHandles) {
            painter.drawEllipse(edge.line.front(), graphHandleRadius - 1, graphHandleRadius - 1);
            painter.drawEllipse(edge.line.back(), graphHandleRadius - 1, graphHandleRadius - 1);
        }
    }
    if (marker) {
        painter.setPen(QPen(palette.color(QPalette::Base), 1.5));
        painter.setBrush(marker->color);
        painter.drawEllipse(marker->centre, 6, 6);
    }
}

void GraphDrawing::paintTitles(QPainter& painter, const QTransform& toPixels, const QRectF& area,
                               const QFont& font) const {
    std::vector<const GraphBox*> boxes;
    for (const GraphNode& node : nodes) {
        boxes.push_back(&node.box);
    }
    for (const GraphEdge& edge : edges) {
        if (edge.label) {
            boxes.push_back(&*edge.label);
        }
    }
    std::stable_partition(boxes.begin(), boxes.end(),
                          [](const GraphBox* box) { return box->outline.widthF() >= 2; });
    const QFontMetricsF metrics(font);
    viewport::LabelLayout layout;
    for (const GraphBox* box : boxes) {
        const auto title = std::ranges::find_if(box->texts, &GraphText::isTitle);
        const QPointF centre = toPixels.map(box->rect.center());
        if (title == box->texts.end() || !area.contains(centre)) {
            continue;
        }
        QRectF rect(0, 0, metrics.horizontalAdvance(title->text) + 6, metrics.height());
        rect.moveCenter(centre);
        for (const double lines : {0.0, -1.0, 1.0}) {
            if (const QRectF place = rect.translated(0, lines * rect.height());
                layout.claim(place)) {
                paintBox(painter,
                         {place,
                          std::min(box->cornerRadius, rect.height() / 2),
                          QPen(box->outline.color(), 1),
                          box->fill,
                          {{title->text, place, font, title->color}}},
                         true);
                break;
            }
        }
    }
}

void paintArrow(QPainter& painter, const QPolygonF& line, const QPen& pen) {
    constexpr double headLength = 10;
    const QPointF tip = line.back();
    QPolygonF shaft = line;
    while (shaft.size() > 1 && QLineF(shaft.back(), tip).length() < headLength) {
        shaft.removeLast();
    }
    QLineF head(tip, shaft.back());
    head.setLength(headLength);
    const QPointF across = QPointF(-head.dy(), head.dx()) * 0.42;
    painter.setPen(pen);
    painter.drawPolyline(shaft << head.p2());
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    painter.drawPolygon(QPolygonF{tip, head.p2() + across, head.p2() - across});
}

} // namespace sandtable::editors
