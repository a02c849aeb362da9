#include "editors/chains/graph_items.h"

#include "editors/common/widgets/theme.h"

#include <QFontMetricsF>

namespace sandtable::editors {
namespace {

/// The label has the chain's number and name on its first line, and any detail on a second.
GraphBox chainLabel(const ArrowShape& shape, const GraphItemState& state, const QPalette& palette,
                    const QFont& font) {
    const auto statusColor = [&](QPalette::ColorRole usual) {
        return state.emphasis != Emphasis::None ? colorOf(state.emphasis, palette)
               : state.hasProblem               ? errorColor()
                                                : palette.color(usual);
    };
    const QColor muted = palette.color(QPalette::PlaceholderText);
    const QFont lesser = smallFont(font);
    const QFontMetricsF large(font);
    const QFontMetricsF small(lesser);
    const QString number = QString::number(shape.number);
    const double indent = small.horizontalAdvance(number + ' ');
    const double nameWidth = large.horizontalAdvance(shape.name);
    const QRectF inner = shape.label.adjusted(0, 2, 0, -2);
    const double left = inner.center().x() - (indent + nameWidth) / 2;

    const QRectF numberRect(left, inner.top() + large.ascent() - small.ascent(),
                            small.horizontalAdvance(number), small.height());
    const QRectF nameRect(left + indent, inner.top(), nameWidth, large.height());
    const QRectF detailRect = inner.adjusted(0, inner.height() - small.height(), 0, 0);
    return {.rect = shape.label,
            .outline =
                QPen(state.isSelected ? palette.color(QPalette::Link) : statusColor(QPalette::Mid)),
            .fill = palette.color(state.isSelected ? QPalette::Highlight : QPalette::AlternateBase),
            .texts = {{number, numberRect, lesser, muted},
                      {shape.name, nameRect, font,
                       state.hasProblem ? errorColor() : statusColor(QPalette::Text), true},
                      {shape.detail, detailRect, lesser, muted}}};
}

} // namespace

QColor colorOf(Emphasis emphasis, const QPalette& palette) {
    switch (emphasis) {
    case Emphasis::Queued:
    case Emphasis::Playing: return isDark(palette) ? QColor(0x5fd68b) : QColor(0x14894a);
    case Emphasis::OnRoute: return isDark(palette) ? QColor(0x6db8ff) : QColor(0x1c6fd1);
    default: return palette.color(QPalette::PlaceholderText);
    }
}

GraphNode nodeItem(const NodeShape& shape, const GraphItemState& state, const QPalette& palette,
                   const QFont& font) {
    const bool standsOut = state.isSelected || state.emphasis != Emphasis::None;
    const QColor outline =
        state.isSelected ? palette.color(QPalette::Link) : colorOf(state.emphasis, palette);
    QFont bold = font;
    bold.setWeight(QFont::DemiBold);
    return {
        .box = {.rect = shape.box,
                .cornerRadius = shape.box.height() / 2,
                .outline = QPen(outline, standsOut ? 2 : 1),
                .fill = palette.color(state.isSelected ? QPalette::Highlight : QPalette::Button),
                .texts = {{shape.name, shape.box, bold, palette.color(QPalette::Text), true}}},
        .port = shape.port(),
        .showsPort = state.isHovered || state.isSelected};
}

GraphEdge chainItem(const ArrowShape& shape, const GraphItemState& state, const QPalette& palette,
                    const QFont& font) {
    const bool standsOut = state.isSelected || state.emphasis != Emphasis::None;
    const QColor color = state.isSelected && state.emphasis == Emphasis::None
                             ? palette.color(QPalette::Link)
                             : colorOf(state.emphasis, palette);
    const double width = state.emphasis == Emphasis::Playing ? 3 : standsOut ? 2 : 1.3;
    return {.line = shape.line,
            .pen = QPen(color, width, shape.isBackwards ? Qt::DashLine : Qt::SolidLine),
            .layer = standsOut ? GraphEdge::Layer::Raised : GraphEdge::Layer::Back,
            .hasArrowhead = true,
            .label = chainLabel(shape, state, palette, font)};
}

} // namespace sandtable::editors
