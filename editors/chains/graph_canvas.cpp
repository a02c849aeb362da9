#include "editors/chains/graph_canvas.h"

#include <QScrollBar>
#include <QWheelEvent>

namespace sandtable::editors {
namespace {

constexpr int captionHeight = 26;
constexpr double leastScale = 0.1;

double distanceTo(const QPolygonF& line, QPointF point) {
    double least = std::numeric_limits<double>::infinity();
    for (qsizetype index = 1; index < line.size(); ++index) {
        const QPointF span = line[index] - line[index - 1];
        const double share = QPointF::dotProduct(point - line[index - 1], span) /
                             std::max(1e-9, QPointF::dotProduct(span, span));
        least = std::min(
            least, QLineF(point, line[index - 1] + span * std::clamp(share, 0.0, 1.0)).length());
    }
    return least;
}

} // namespace

GraphCanvas::GraphCanvas(Workbench& bench, ChainEditorState& editor)
    : m_bench(bench), m_editor(editor) {
    constexpr double room = 200'000;
    setScene(new QGraphicsScene(-room, -room, 2 * room, 2 * room, this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportUpdateMode(FullViewportUpdate);
    setTransformationAnchor(NoAnchor);
    setRenderHint(QPainter::Antialiasing);
    setFrameShape(QFrame::NoFrame);
    setAcceptDrops(false);
    viewport()->setMouseTracking(true);
    connect(&editor, &ChainEditorState::changed, this, &GraphCanvas::followEditor);
    connect(&editor, &ChainEditorState::moved, this, &GraphCanvas::showLooks);
    connect(&bench, &Workbench::problemsChanged, this, &GraphCanvas::showLooks);
}

void GraphCanvas::fit() {
    const QRectF bounds = m_shapes.bounds().adjusted(-14, -10, 14, 10);
    const double scale =
        std::clamp(std::min(viewport()->width() / bounds.width(),
                            (viewport()->height() - captionHeight) / bounds.height()),
                   leastScale, 1.0);
    setTransform(QTransform::fromScale(scale, scale));
    centerOn(bounds.center() + QPointF(0, captionHeight / scale / 2));
    m_isFitted = true;
}

void GraphCanvas::select(const std::vector<RecordId>& chains, const QStringList& nodes) {
    m_selectedRecords = chains.empty() ? std::vector{m_editor.group()->id} : chains;
    m_selectedNodes = nodes;
    m_bench.selection.select(m_selectedRecords);
    showLooks();
    emit selectionChanged();
}

void GraphCanvas::followEditor() {
    const RecordId group = m_editor.group() ? m_editor.group()->id : RecordId::None;
    m_isFitted = std::exchange(m_shownGroup, group) != group || m_isFitted;
    if (std::exchange(m_selectedRecords, m_bench.selection.records()) != m_selectedRecords) {
        m_selectedNodes.clear();
    }
    rebuild();
    m_selectedNodes.removeIf([this](const QString& name) { return !m_shapes.node(name); });
    if (m_isFitted) {
        fit();
    }
    emit selectionChanged();
}

void GraphCanvas::rebuild(const NodePlaces& places) {
    scene()->clear();
    m_nodes.clear();
    m_arrows.clear();
    m_shapes = m_editor.group()
                   ? GraphShapes(*m_editor.group(), *m_editor.set()->timing, font(), places)
                   : GraphShapes();
    for (const NodeShape& node : m_shapes.nodes) {
        scene()->addItem(m_nodes.emplace_back(new NodeItem(node)));
    }
    for (const ArrowShape& arrow : m_shapes.arrows) {
        scene()->addItem(m_arrows.emplace_back(new ArrowItem(arrow)));
    }
    if (m_hovered.isOnChain() ? m_hovered.chain >= std::ssize(m_arrows)
                              : !m_shapes.node(m_hovered.node)) {
        m_hovered = {};
    }
    showLooks();
}

void GraphCanvas::showLooks() {
    const ChainPlayer* player = m_editor.player();
    const std::optional<ChainPlayer> asked = hoveredRequest();
    for (int index = 0; index < std::ssize(m_arrows); ++index) {
        const RecordId chain = m_shapes.arrows[index].chain;
        const bool isOnRoute =
            asked && (std::ranges::count(asked->queue(), index) > 0 || asked->now().chain == index);
        const Emphasis emphasis = !player                        ? Emphasis::None
                                  : player->now().chain == index ? Emphasis::Playing
                                  : isOnRoute                    ? Emphasis::OnRoute
                                  : std::ranges::count(player->queue(), index) > 0
                                      ? Emphasis::Queued
                                      : Emphasis::None;
        m_arrows[index]->setLook(
            {emphasis, m_bench.selection.contains(chain), false,
             std::ranges::count(m_bench.problems(), chain, &Diagnostic::record) > 0});
        m_arrows[index]->setZValue(
            emphasis != Emphasis::None || m_bench.selection.contains(chain) ? 1 : 0);
    }
    for (std::size_t index = 0; index < m_nodes.size(); ++index) {
        const QString& name = m_shapes.nodes[index].name;
        const bool isHovered = m_hovered.isOnNode() && m_hovered.node == name;
        m_nodes[index]->setLook(
            {player && *player->chain().end == name ? Emphasis::Playing : Emphasis::None,
             m_selectedNodes.contains(name), isHovered});
    }
    viewport()->update();
}

GraphSpot GraphCanvas::spotAt(QPoint pixel) const {
    using enum GraphSpot::Kind;
    const QPointF point = mapToScene(pixel);
    const double slack = 4 / transform().m11();
    const auto isAt = [&](QPointF grip) {
        return QLineF(point, grip).length() < gripRadius + slack / 2;
    };
    if (const std::vector<const sandtable::Chain*> chosen = m_editor.selectedChains();
        chosen.size() == 1) {
        const int index = indexOf(m_shapes.arrows, [&](const ArrowShape& each) {
                              return each.chain == chosen.front()->id;
                          }).value_or(0);
        if (const QPolygonF& line = m_shapes.arrows[index].line;
            isAt(line.front()) || isAt(line.back())) {
            return {isAt(line.back()) ? End : Begin, {}, index};
        }
    }
    for (const NodeShape& node : m_shapes.nodes) {
        if (isAt(node.port()) || node.box.contains(point)) {
            return {isAt(node.port()) ? Port : Node, node.name};
        }
    }
    std::optional<int> chain = indexOf(
        m_shapes.arrows, [&](const ArrowShape& each) { return each.label.contains(point); });
    chain = chain ? chain : indexOf(m_shapes.arrows, [&](const ArrowShape& each) {
        return distanceTo(each.line, point) < slack;
    });
    return chain ? GraphSpot{Chain, {}, *chain} : GraphSpot();
}

void GraphCanvas::hover(const GraphSpot& spot) {
    if (std::exchange(m_hovered, spot) != spot) {
        showLooks();
    }
}

std::optional<ChainPlayer> GraphCanvas::hoveredRequest() const {
    if (!m_editor.player() ||
        (m_hovered.kind != GraphSpot::Kind::Node && m_hovered.kind != GraphSpot::Kind::Chain)) {
        return std::nullopt;
    }
    ChainPlayer asked = *m_editor.player();
    asked.forgetQueue();
    m_hovered.isOnNode() ? asked.requestNode(m_hovered.node)
                         : asked.request(m_shapes.arrows[m_hovered.chain].name);
    return asked;
}

QString GraphCanvas::routeText(const ChainPlayer& asked) const {
    const bool isThere = m_hovered.isOnNode() ? *asked.chain().end == m_hovered.node
                                              : asked.now().chain == m_hovered.chain &&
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
    using enum GraphSpot::Kind;
    const ChainPlayer* player = m_editor.player();
    if (m_hovered.kind == Port || m_hovered.kind > Chain) {
        return m_hovered.kind == Port ? tr("Drag to a node for a chain, or to an empty place for a "
                                           "new node. Click for a loop.")
                                      : tr("Drag this end to another node");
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

void GraphCanvas::pan(QPoint pixels) {
    holdStill();
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() - pixels.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() - pixels.y());
}

void GraphCanvas::drawBackground(QPainter* painter, const QRectF& rect) {
    painter->fillRect(rect, palette().color(QPalette::Base));
}

void GraphCanvas::drawForeground(QPainter* painter, const QRectF& /*rect*/) {
    painter->save();
    if (const std::vector<const Chain*> chosen = m_editor.selectedChains(); chosen.size() == 1) {
        const QPolygonF& line =
            std::ranges::find(m_shapes.arrows, chosen.front()->id, &ArrowShape::chain)->line;
        painter->setPen(QPen(palette().color(QPalette::Link), 1.6));
        painter->setBrush(Qt::NoBrush);
        painter->drawEllipse(line.front(), gripRadius - 1, gripRadius - 1);
        painter->drawEllipse(line.back(), gripRadius - 1, gripRadius - 1);
    }
    if (m_editor.player()) {
        const ChainPhase now = m_editor.shown();
        const ArrowShape& arrow = m_shapes.arrows[now.chain];
        painter->setPen(QPen(palette().color(QPalette::Base), 1.5));
        painter->setBrush(colorOf(Emphasis::Playing, palette()));
        painter->drawEllipse(arrow.pointAt(arrow.isBackwards ? 1 - now.phase : now.phase), 6, 6);
    }
    painter->resetTransform();
    const QRect all = viewport()->rect();
    const QRect strip = all.adjusted(0, all.height() - captionHeight, 0, 0);
    painter->fillRect(strip, palette().color(QPalette::AlternateBase));
    painter->setPen(colorOf(hoveredRequest() ? Emphasis::OnRoute : Emphasis::None, palette()));
    painter->drawText(strip.adjusted(10, 0, -10, 0), Qt::AlignVCenter | Qt::TextSingleLine,
                      caption());
    if (m_shapes.nodes.empty()) {
        painter->drawText(
            all.adjusted(40, 0, -40, -captionHeight), Qt::AlignCenter | Qt::TextWordWrap,
            m_editor.set() ? tr("Double-click here to add a node, or start from a Preset.")
            : m_editor.isInBattle()
                ? tr("Click a unit that has chains, to see them play at the playhead.")
                : tr("Press Add Chains, or open Perimeter's Scripts/AttributeLibrary."));
    }
    painter->restore();
}

void GraphCanvas::wheelEvent(QWheelEvent* event) {
    const QPoint pixel = event->position().toPoint();
    const QPointF anchor = mapToScene(pixel);
    const double scale = std::clamp(
        transform().m11() * std::pow(1.15, event->angleDelta().y() / 120.0), leastScale, 3.0);
    setTransform(QTransform::fromScale(scale, scale));
    pan(pixel - mapFromScene(anchor));
}

void GraphCanvas::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    if (m_isFitted) {
        fit();
    }
}

void GraphCanvas::leaveEvent(QEvent* /*event*/) {
    hover({});
}

} // namespace sandtable::editors
