#include "editors/chains/graph_editor.h"

#include "editors/common/record_actions.h"
#include "editors/common/widgets.h"
#include "model/chains/graph_edits.h"

#include <QApplication>
#include <QMouseEvent>

namespace sandtable::editors {

using Kind = GraphSpot::Kind;

void GraphEditor::ask(QPoint pixel, const NameQuestion& question,
                      const std::function<void(const QString&)>& take) {
    if (!m_editor.group()) {
        return;
    }
    askForName(*this, pixel, question,
               [this, take, id = m_editor.group()->id](const QString& name) {
                   if (m_editor.group() && m_editor.group()->id == id) {
                       take(name);
                   }
               });
}

void GraphEditor::askForNode(QPoint pixel, const std::function<void(const QString&)>& take) {
    const QStringList known = m_editor.knownNames("begin");
    const auto isFree = [this](const QString& name) { return !shapes().node(name); };
    const auto free = std::ranges::find_if(known, isFree);
    ask(pixel,
        {tr("The new node's name"),
         free != known.end() ? *free : tr("Node %1").arg(shapes().nodes.size() + 1), known},
        take);
}

void GraphEditor::addNode(QPoint pixel) {
    askForNode(pixel, [this, place = mapToScene(pixel).toPoint()](const QString& name) {
        change(tr("Add Node"), {{name, place}},
               [&](ChainGroup& group) { placeNode(group, name, place); });
        select({}, {name});
    });
}

void GraphEditor::addChain(const QString& begin, const QString& end, QPoint pixel) {
    const QStringList known = m_editor.knownNames();
    const QString title = begin == end ? tr("The name of the loop on %1").arg(end)
                                       : tr("The name of the chain from %1 to %2").arg(begin, end);
    const NodePlaces places =
        shapes().node(end) ? NodePlaces() : NodePlaces{{end, mapToScene(pixel).toPoint()}};
    ask(pixel, {title, nameForChain(*m_editor.group(), begin, end, known), known},
        [=, this](const QString& name) {
            const Chain chain = newChain(*m_editor.set(), name, begin, end, m_editor.model().get());
            change(tr("Add Chain"), places,
                   [&](ChainGroup& group) { group.children.push_back(chain.clone()); });
            select({chain.id}, {});
        });
}

void GraphEditor::renameSelected() {
    if (const std::vector<const Chain*> chains = m_editor.selectedChains(); chains.size() == 1) {
        const QPoint pixel =
            mapFromScene(std::ranges::find(shapes().arrows, chains.front()->id, &ArrowShape::chain)
                             ->label.center());
        ask(pixel, {tr("The chain's name"), chains.front()->name, m_editor.knownNames()},
            [this, id = chains.front()->id](const QString& name) {
                std::ignore = rename(m_bench, id, name);
            });
    } else if (selectedNodes().size() == 1) {
        const NodeShape node = *shapes().node(selectedNodes().front());
        ask(mapFromScene(node.box.center()),
            {tr("The node's name"), node.name, m_editor.knownNames("begin")},
            [this, node](const QString& name) {
                change(tr("Rename Node"),
                       shapes().node(name) ? NodePlaces()
                                           : NodePlaces{{name, node.box.center().toPoint()}},
                       [&](ChainGroup& group) { renameNode(group, node.name, name); });
                select({}, {name});
            });
    }
}

void GraphEditor::removeSelected() {
    if (m_editor.selectedChains().empty() && selectedNodes().isEmpty()) {
        return;
    }
    const QStringList nodes = selectedNodes();
    const NodePlaces places = shapes().places();
    change(tr("Delete"), {}, [&](ChainGroup& group) {
        std::erase_if(group.children, [this](const RecordPtr& child) {
            return m_bench.selection.contains(child->id);
        });
        for (const auto& [name, place] : places) {
            placeNode(group, name, place);
        }
        std::ranges::for_each(nodes, [&](const QString& node) { removeNode(group, node); });
    });
    select({}, {});
}

void GraphEditor::change(const QString& name, NodePlaces places,
                         const std::function<void(ChainGroup&)>& edit) {
    places.merge(shapes().places());
    holdStill();
    m_editor.changeGroup(name, [&](ChainGroup& group) {
        edit(group);
        for (const QString& node : group.nodeNames()) {
            placeNode(group, node, places[node]);
        }
    });
}

/// Delete and F2 are for what is selected in the graph, and never for its group.
bool GraphEditor::event(QEvent* event) {
    const auto cancel = [this] {
        m_drag.reset();
        rebuild();
    };
    if (m_drag && takesEscape(*event, cancel)) {
        return true;
    }
    if (event->type() == QEvent::ShortcutOverride) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        event->setAccepted(key == Qt::Key_Delete || key == Qt::Key_F2 ||
                           static_cast<QKeyEvent*>(event)->matches(QKeySequence::SelectAll));
        return true;
    }
    return GraphCanvas::event(event);
}

void GraphEditor::keyPressEvent(QKeyEvent* event) {
    if (m_drag || !m_editor.group()) {
        return;
    }
    if (event->key() == Qt::Key_Delete) {
        removeSelected();
    } else if (event->key() == Qt::Key_F2) {
        renameSelected();
    } else if (event->matches(QKeySequence::SelectAll)) {
        selectWithin(shapes().bounds());
    }
}

void GraphEditor::selectAt(const GraphSpot& spot, bool adds) {
    std::vector<RecordId> chains;
    for (const Chain* chain : m_editor.selectedChains()) {
        chains.push_back(chain->id);
    }
    QStringList nodes = selectedNodes();
    const RecordId chain = spot.isOnChain() ? shapes().arrows[spot.chain].chain : RecordId::None;
    const bool isSelected =
        spot.isOnNode() ? nodes.contains(spot.node) : m_bench.selection.contains(chain);
    if (!adds && !isSelected) {
        chains.clear();
        nodes.clear();
    }
    if (adds && isSelected) {
        std::erase(chains, chain);
        nodes.removeAll(spot.node);
    } else if (!isSelected && spot.isOnChain()) {
        chains.push_back(chain);
    } else if (!isSelected && spot.isOnNode()) {
        nodes << spot.node;
    }
    select(chains, nodes);
}

void GraphEditor::selectWithin(const QRectF& box) {
    std::vector<RecordId> chains;
    QStringList nodes;
    for (const ArrowShape& arrow : shapes().arrows) {
        chains.insert(chains.end(), box.contains(arrow.label.center()) ? 1 : 0, arrow.chain);
    }
    for (const NodeShape& node : shapes().nodes) {
        nodes += box.contains(node.box.center()) ? QStringList(node.name) : QStringList();
    }
    select(chains, nodes);
}

void GraphEditor::mousePressEvent(QMouseEvent* event) {
    if (!m_editor.group() || m_drag) {
        return;
    }
    const GraphSpot spot = spotAt(event->pos());
    if (event->button() == Qt::LeftButton) {
        selectAt(spot, event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier));
    }
    m_drag = Drag{event->button(), spot, event->pos(), event->pos(), shapes()};
}

void GraphEditor::mouseMoveEvent(QMouseEvent* event) {
    if (!m_drag) {
        hover(spotAt(event->pos()));
        return;
    }
    const QPoint step = event->pos() - std::exchange(m_drag->now, event->pos());
    m_drag->hasMoved = m_drag->hasMoved || (m_drag->now - m_drag->start).manhattanLength() >=
                                               QApplication::startDragDistance();
    if (m_drag->button != Qt::LeftButton) {
        pan(step);
    } else if (m_drag->hasMoved) {
        hover({});
        rebuild(draggedPlaces());
    }
}

QString GraphEditor::dropTarget() const {
    const bool isMoving = m_drag->from.kind == Kind::Node;
    for (const NodeShape& node : m_drag->shapes.nodes) {
        const bool isCarried =
            isMoving && (selectedNodes().size() > 1 || node.name == m_drag->from.node);
        if (!isCarried && node.box.adjusted(-gripRadius - 4, -4, gripRadius + 4, 4)
                              .contains(mapToScene(m_drag->now))) {
            return node.name;
        }
    }
    return {};
}

/// A node that is held over another goes back to its place, since dropping it there makes a chain.
NodePlaces GraphEditor::draggedPlaces() const {
    NodePlaces places = m_drag->shapes.places();
    if (m_drag->from.kind == Kind::Node && dropTarget().isEmpty()) {
        for (const QString& node : selectedNodes()) {
            places[node] += (mapToScene(m_drag->now) - mapToScene(m_drag->start)).toPoint();
        }
    }
    return places;
}

void GraphEditor::mouseReleaseEvent(QMouseEvent* event) {
    if (!m_drag || event->button() != m_drag->button) {
        return;
    }
    const QString target = dropTarget();
    const NodePlaces places = draggedPlaces();
    const Drag drag = *std::exchange(m_drag, std::nullopt);
    if (drag.button == Qt::LeftButton && m_editor.group()) {
        rebuild();
        finish(drag, target, places);
    } else if (drag.button == Qt::RightButton && !drag.hasMoved && m_editor.group()) {
        selectAt(drag.from, false);
        emit menuWanted(event->globalPosition().toPoint());
    }
}

void GraphEditor::finish(const Drag& drag, const QString& target, const NodePlaces& places) {
    const GraphSpot& from = drag.from;
    if (!drag.hasMoved && from.kind != Kind::Port) {
        return;
    }
    if (from.isOnNode() && !target.isEmpty()) {
        addChain(from.node, target, drag.now);
    } else if (from.kind == Kind::Port) {
        askForNode(drag.now,
                   [this, drag](const QString& name) { addChain(drag.from.node, name, drag.now); });
    } else if (from.kind == Kind::Node) {
        change(tr("Move Nodes"), places, [](ChainGroup&) {});
    } else if (from.kind == Kind::Nothing) {
        selectWithin(QRectF(mapToScene(drag.start), mapToScene(drag.now)).normalized());
    } else if (from.kind != Kind::Chain && !target.isEmpty()) {
        change(tr("Reconnect Chain"), {}, [&](ChainGroup& group) {
            for (const auto& [name, place] : places) {
                placeNode(group, name, place);
            }
            changeRecord(group, drag.shapes.arrows[from.chain].chain, [&](Record& chain) {
                assign(chain, *chain.type().field(from.kind == Kind::Begin ? "begin" : "end"),
                       target);
            });
        });
    }
}

void GraphEditor::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !m_editor.set()) {
        return;
    }
    const GraphSpot spot = spotAt(event->pos());
    if (spot.isOnChain()) {
        m_editor.request(RequestKind::Chain, QString(shapes().arrows[spot.chain].name));
    } else if (spot.kind == Kind::Node && m_editor.player()) {
        m_editor.request(RequestKind::Node, spot.node);
    } else if (spot.kind == Kind::Nothing) {
        if (!m_editor.group()) {
            m_bench.add(rootGroup(), m_editor.set()->id);
        }
        addNode(event->pos());
    }
}

void GraphEditor::drawForeground(QPainter* painter, const QRectF& rect) {
    if (m_drag && m_drag->hasMoved && m_drag->button == Qt::LeftButton) {
        const GraphSpot& from = m_drag->from;
        const QColor accent = palette().color(QPalette::Link);
        const QPointF mouse = mapToScene(m_drag->now);
        const NodeShape* target = m_drag->shapes.node(dropTarget());
        painter->setPen(QPen(accent, 0, Qt::DashLine));
        painter->setBrush(Qt::NoBrush);
        if (from.kind == Kind::Nothing) {
            painter->drawRect(QRectF(mapToScene(m_drag->start), mouse));
        } else if (from.isOnNode() && (from.kind == Kind::Port || target)) {
            paintArrow(*painter, QList{m_drag->shapes.node(from.node)->port(), mouse},
                       QPen(accent, 2));
        } else if (from.kind > Kind::Chain) {
            const QPolygonF& line = m_drag->shapes.arrows[from.chain].line;
            paintArrow(*painter,
                       from.kind == Kind::End ? QList{line.front(), mouse}
                                              : QList{mouse, line.back()},
                       QPen(accent, 2));
        }
    }
    GraphCanvas::drawForeground(painter, rect);
}

} // namespace sandtable::editors
