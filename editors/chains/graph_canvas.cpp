#include "editors/chains/graph_canvas.h"

#include "model/chains/library_entries.h"
#include "model/core/record_extension.h"

namespace sandtable::editors {

GraphCanvas::GraphCanvas(Workbench& bench, ChainEditorState& editor)
    : GraphView({.hasCaption = true}), m_bench(bench), m_editor(editor) {
    connect(&editor, &ChainEditorState::changed, this, &GraphCanvas::followEditor);
    connect(&editor, &ChainEditorState::moved, this, &GraphCanvas::invalidate);
    connect(&bench, &Workbench::problemsChanged, this, &GraphCanvas::invalidate);
}

void GraphCanvas::select(const std::vector<RecordId>& chains, const QStringList& nodes) {
    m_selectedRecords = chains.empty() ? std::vector{m_editor.group()->id} : chains;
    m_selectedNodes = nodes;
    m_bench.selection.select(m_selectedRecords);
    invalidate();
    emit selectionChanged();
}

void GraphCanvas::followEditor() {
    const RecordId group = m_editor.group() ? m_editor.group()->id : RecordId::None;
    if (std::exchange(m_selectedRecords, m_bench.selection.records()) != m_selectedRecords) {
        m_selectedNodes.clear();
    }
    rebuild();
    m_selectedNodes.removeIf([this](const QString& name) { return !m_shapes.node(name); });
    setBounds(m_shapes.bounds());
    if (std::exchange(m_shownGroup, group) != group) {
        fit();
    }
    emit selectionChanged();
}

void GraphCanvas::rebuild(const NodePlaces& places) {
    const QString hovered = hoveredNode();
    m_shapes = m_editor.group()
                   ? GraphShapes(*m_editor.group(), *m_editor.set()->timing, font(), places)
                   : GraphShapes();
    if (m_hovered.isOnNode()) {
        const std::optional<int> index =
            indexOf(m_shapes.nodes, [&](const NodeShape& node) { return node.name == hovered; });
        m_hovered = index ? GraphHit{m_hovered.kind, *index} : GraphHit();
    } else if (m_hovered.index >= std::ssize(m_shapes.arrows)) {
        m_hovered = {};
    }
    invalidate();
}

GraphDrawing GraphCanvas::describe() const {
    const ChainPlayer* player = m_editor.player();
    const std::optional<ChainPlayer> requested = hoveredRequest();
    GraphDrawing graph{.emptyText = emptyText(),
                       .caption = caption(),
                       .captionColor =
                           colorOf(requested ? Emphasis::OnRoute : Emphasis::None, palette())};
    for (int index = 0; index < std::ssize(m_shapes.nodes); ++index) {
        const NodeShape& node = m_shapes.nodes[index];
        const bool isReached = player && *player->chain().end == node.name;
        const GraphItemState state{.emphasis = isReached ? Emphasis::Playing : Emphasis::None,
                                   .isSelected = m_selectedNodes.contains(node.name),
                                   .isHovered = m_hovered.isOnNode() && m_hovered.index == index};
        graph.nodes.push_back(nodeItem(node, state, palette(), font()));
    }
    const bool isOneSelected = m_editor.selectedChains().size() == 1;
    for (int index = 0; index < std::ssize(m_shapes.arrows); ++index) {
        const ArrowShape& arrow = m_shapes.arrows[index];
        const GraphItemState state{.emphasis = emphasisOf(index, requested),
                                   .isSelected = m_bench.selection.contains(arrow.chain),
                                   .hasProblem = std::ranges::count(m_bench.problems(), arrow.chain,
                                                                    &Diagnostic::record) > 0};
        graph.edges.push_back(chainItem(arrow, state, palette(), font()));
        graph.edges.back().hasHandles = isOneSelected && state.isSelected;
    }
    if (player) {
        const ChainPhase now = m_editor.shownPhase();
        const ArrowShape& arrow = m_shapes.arrows[now.chain];
        graph.marker = GraphMarker{arrow.pointAt(arrow.isBackwards ? 1 - now.phase : now.phase),
                                   colorOf(Emphasis::Playing, palette())};
    }
    return graph;
}

Emphasis GraphCanvas::emphasisOf(int chain, const std::optional<ChainPlayer>& requested) const {
    const ChainPlayer* player = m_editor.player();
    if (!player) {
        return Emphasis::None;
    }
    if (player->now().chain == chain) {
        return Emphasis::Playing;
    }
    if (requested &&
        (requested->now().chain == chain || std::ranges::count(requested->queue(), chain) > 0)) {
        return Emphasis::OnRoute;
    }
    return std::ranges::count(player->queue(), chain) > 0 ? Emphasis::Queued : Emphasis::None;
}

QString GraphCanvas::emptyText() const {
    if (m_editor.set()) {
        return tr("Double-click here to add a node, or start from a Preset.");
    }
    return m_editor.isInBattle()
               ? tr("Click a unit that has chains, to see them play at the playhead.")
               : tr("Press Add Chains, or open %1.")
                     .arg(pluginBehaviour<LibraryEntries>().wording.libraryFile);
}

void GraphCanvas::hover(const GraphHit& hit) {
    if (std::exchange(m_hovered, hit) != hit) {
        invalidate();
    }
}

QString GraphCanvas::hoveredNode() const {
    return m_hovered.isOnNode() ? m_shapes.nodes[m_hovered.index].name : QString();
}

std::optional<ChainPlayer> GraphCanvas::hoveredRequest() const {
    if (!m_editor.player() ||
        (m_hovered.kind != GraphHit::Kind::Node && m_hovered.kind != GraphHit::Kind::Edge)) {
        return std::nullopt;
    }
    ChainPlayer asked = *m_editor.player();
    asked.clearQueue();
    m_hovered.isOnNode() ? asked.requestNode(hoveredNode())
                         : asked.request(m_shapes.arrows[m_hovered.index].name);
    return asked;
}

QString GraphCanvas::routeText(const ChainPlayer& asked) const {
    const bool isThere = m_hovered.isOnNode() ? *asked.chain().end == hoveredNode()
                                              : asked.now().chain == m_hovered.index &&
                                                    (asked.chain().isLoop() ||
                                                     *m_editor.player()->chain().enableReverse);
    if (asked.queue().empty() && !isThere) {
        return tr("No route leads there from %1").arg(*asked.chain().end);
    }
    QStringList names{m_editor.player()->chain().name};
    for (const int chain :
         asked.queue().empty() && asked.now().chain != m_editor.player()->now().chain
             ? ChainRoute{asked.now().chain}
             : asked.queue()) {
        names << m_shapes.arrows[chain].name;
    }
    const QString route =
        (names.size() > 6 ? names.first(2) << "…" << names.last(3) : names).join(" › ");
    const QString done = durationText(timeUntil(asked, &ChainPlayer::isDone));
    return asked.queue().empty()
               ? tr("%1: done in %2").arg(route, done)
               : tr("%1: starts in %2, done in %3")
                     .arg(route, durationText(timeUntil(asked, &ChainPlayer::hasArrived)), done);
}

QString GraphCanvas::caption() const {
    const ChainPlayer* player = m_editor.player();
    if (m_hovered.kind == GraphHit::Kind::Port) {
        return tr(
            "Drag to a node for a chain, or to an empty place for a new node. Click for a loop.");
    }
    if (m_hovered.isOnHandle()) {
        return tr("Drag this end to another node");
    }
    if (const std::optional<ChainPlayer> asked = hoveredRequest()) {
        return routeText(*asked);
    }
    if (!player) {
        return m_shapes.nodes.empty()
                   ? QString()
                   : tr("Drag a node onto another for a chain, or click its + for a loop");
    }
    return tr("%1 · %2 plays \"%3\" at phase %4 · %5")
        .arg(m_editor.playerName(), player->chain().name, *player->chain().clip,
             QString::number(player->now().phase, 'f', 2),
             player->isDone() ? tr("done") : tr("on its way"));
}

} // namespace sandtable::editors
