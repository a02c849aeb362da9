#pragma once

#include "editors/chains/graph_shapes.h"
#include "editors/common/graphs/graph_drawing.h"

// The appearance of the nodes and chains in the chain graph.
namespace sandtable::editors {

/// Why an item stands out. Where several reasons apply, the last in this list shows.
enum class Emphasis { None, Queued, OnRoute, Playing };

QColor colorOf(Emphasis emphasis, const QPalette& palette);

/// Whatever affects the appearance of a node or a chain, besides its shape.
struct GraphItemState {
    Emphasis emphasis = Emphasis::None;
    bool isSelected = false;
    bool isHovered = false;
    bool hasProblem = false;
};

/// Returns a node as a capsule, whose port shows while the node is hovered or selected.
GraphNode nodeItem(const NodeShape& shape, const GraphItemState& state, const QPalette& palette,
                   const QFont& font);

/// Returns a chain as a labelled arrow, which is dashed if the chain plays backwards.
GraphEdge chainItem(const ArrowShape& shape, const GraphItemState& state, const QPalette& palette,
                    const QFont& font);

} // namespace sandtable::editors
