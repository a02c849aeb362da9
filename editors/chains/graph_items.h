#pragma once

#include "editors/chains/graph_shapes.h"

#include <QGraphicsItem>

namespace sandtable::editors {

/// Why an item stands out. Of several reasons, the last here shows.
enum class Emphasis { None, Queued, OnRoute, Playing };

QColor colorOf(Emphasis emphasis, const QPalette& palette);

constexpr double gripRadius = 7;

struct ItemLook {
    Emphasis emphasis = Emphasis::None;
    bool isSelected = false;
    bool isHovered = false;
    bool isTroubled = false;

    bool operator==(const ItemLook&) const = default;
};

/// It only paints: the view takes the mouse.
class GraphItem : public QGraphicsItem {
public:
    void setLook(const ItemLook& look);

protected:
    ItemLook m_look;
};

class NodeItem : public GraphItem {
public:
    explicit NodeItem(NodeShape shape) : m_shape(std::move(shape)) { setZValue(2); }

    [[nodiscard]] QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* view) override;

private:
    NodeShape m_shape;
};

class ArrowItem : public GraphItem {
public:
    explicit ArrowItem(ArrowShape shape) : m_shape(std::move(shape)) {}

    [[nodiscard]] QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* view) override;

private:
    void paintLabel(QPainter& painter, const QColor& color, const QWidget& view) const;

    ArrowShape m_shape;
};

/// A line with a head at its end.
void paintArrow(QPainter& painter, const QPolygonF& line, const QPen& pen);

} // namespace sandtable::editors
