#include "editors/chains/graph_editor.h"

#include "editors/common/record_actions.h"
#include "editors/common/widgets/widgets.h"
#include "model/chains/graph_edits.h"

#include <QKeyEvent>

namespace sandtable::editors {

void GraphEditor::ask(QPoint pixel, const NameQuestion& question,
                      const std::function<void(const QString&)>& onAccepted) {
    if (!m_editor.group()) {
        return;
    }
    askForName(*this, pixel, question,
               [this, onAccepted, id = m_editor.group()->id](const QString& name) {
                   if (m_editor.group() && m_editor.group()->id == id) {
                       onAccepted(name);
                   }
               });
}

void GraphEditor::askForNode(QPoint pixel, const std::function<void(const QString&)>& onAccepted) {
    const QStringList known = m_editor.knownNames("begin");
    const auto isFree = [this](const QString& name) { return !shapes().node(name); };
    const auto free = std::ranges::find_if(known, isFree);
    ask(pixel,
        {tr("The new node's name"),
         free != known.end() ? *free : tr("Node %1").arg(shapes().nodes.size() + 1), known},
        onAccepted);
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
    stopFitting();
    m_editor.changeGroup(name, [&](ChainGroup& group) {
        edit(group);
        for (const QString& node : group.nodeNames()) {
            placeNode(group, node, places[node]);
        }
    });
}

/// Keeps Delete, F2 and Select All from the window's shortcuts, which would act on the group.
bool GraphEditor::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* press = static_cast<QKeyEvent*>(event);
        if (press->key() == Qt::Key_Delete || press->key() == Qt::Key_F2 ||
            press->matches(QKeySequence::SelectAll)) {
            event->accept();
            return true;
        }
    }
    return GraphCanvas::event(event);
}

void GraphEditor::keyPressEvent(QKeyEvent* event) {
    if (isDragging() || !m_editor.group()) {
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

void GraphEditor::selectAt(const GraphHit& hit, bool adds) {
    std::vector<RecordId> chains;
    for (const Chain* chain : m_editor.selectedChains()) {
        chains.push_back(chain->id);
    }
    QStringList nodes = selectedNodes();
    const RecordId chain = hit.isOnEdge() ? shapes().arrows[hit.index].chain : RecordId::None;
    const QString node = hit.isOnNode() ? shapes().nodes[hit.index].name : QString();
    const bool isSelected =
        hit.isOnNode() ? nodes.contains(node) : m_bench.selection.contains(chain);
    if (!adds && !isSelected) {
        chains.clear();
        nodes.clear();
    }
    if (adds && isSelected) {
        std::erase(chains, chain);
        nodes.removeAll(node);
    } else if (!isSelected && hit.isOnEdge()) {
        chains.push_back(chain);
    } else if (!isSelected && hit.isOnNode()) {
        nodes << node;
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

bool GraphEditor::beginDrag(const GraphDrag& drag, bool adds) {
    if (!m_editor.group()) {
        return false;
    }
    m_shapesAtPress = shapes();
    selectAt(drag.from, adds);
    return true;
}

void GraphEditor::updateDrag(const GraphDrag& drag) {
    hover({});
    rebuild(draggedPlaces(drag));
}

void GraphEditor::revertDrag() {
    rebuild();
}

bool GraphEditor::linksNodes(const GraphDrag& drag) const {
    return !dropTarget(drag).isEmpty();
}

QString GraphEditor::dropTarget(const GraphDrag& drag) const {
    constexpr QMarginsF margins(graphHandleRadius + 4, 4, graphHandleRadius + 4, 4);
    const bool isMoving = drag.from.kind == GraphHit::Kind::Node;
    for (int index = 0; index < std::ssize(m_shapesAtPress.nodes); ++index) {
        const NodeShape& node = m_shapesAtPress.nodes[index];
        const bool isCarried = isMoving && (selectedNodes().size() > 1 || index == drag.from.index);
        if (!isCarried && node.box.marginsAdded(margins).contains(mapToScene(drag.now))) {
            return node.name;
        }
    }
    return {};
}

/// A node that is held over another goes back to its place, since dropping it there makes a chain.
NodePlaces GraphEditor::draggedPlaces(const GraphDrag& drag) const {
    NodePlaces places = m_shapesAtPress.places();
    if (drag.from.kind == GraphHit::Kind::Node && dropTarget(drag).isEmpty()) {
        for (const QString& node : selectedNodes()) {
            places[node] += (mapToScene(drag.now) - mapToScene(drag.start)).toPoint();
        }
    }
    return places;
}

void GraphEditor::finishDrag(const GraphDrag& drag) {
    using Kind = GraphHit::Kind;
    const GraphHit& from = drag.from;
    rebuild();
    if (!m_editor.group() || (!drag.hasMoved && from.kind != Kind::Port)) {
        return;
    }
    const QString source = from.isOnNode() ? m_shapesAtPress.nodes[from.index].name : QString();
    const QString target = dropTarget(drag);
    const NodePlaces places = draggedPlaces(drag);
    if (from.isOnNode() && !target.isEmpty()) {
        addChain(source, target, drag.now);
    } else if (from.kind == Kind::Port) {
        askForNode(drag.now, [this, source, pixel = drag.now](const QString& name) {
            addChain(source, name, pixel);
        });
    } else if (from.kind == Kind::Node) {
        change(tr("Move Nodes"), places, [](ChainGroup&) {});
    } else if (from.kind == Kind::Nothing) {
        selectWithin(QRectF(mapToScene(drag.start), mapToScene(drag.now)).normalized());
    } else if (from.isOnHandle() && !target.isEmpty()) {
        change(tr("Reconnect Chain"), {}, [&](ChainGroup& group) {
            for (const auto& [name, place] : places) {
                placeNode(group, name, place);
            }
            changeRecord(group, m_shapesAtPress.arrows[from.index].chain, [&](Record& chain) {
                assign(chain, *chain.type().field(from.kind == Kind::EdgeBegin ? "begin" : "end"),
                       target);
            });
        });
    }
}

bool GraphEditor::doubleClick(const GraphHit& hit, QPoint pixel) {
    // A request rebuilds the shapes, so it is given a copy of the name.
    if (hit.isOnEdge()) {
        m_editor.request(RequestKind::Chain, QString(shapes().arrows[hit.index].name));
    } else if (hit.kind == GraphHit::Kind::Node && m_editor.player()) {
        m_editor.request(RequestKind::Node, QString(shapes().nodes[hit.index].name));
    } else if (hit.kind == GraphHit::Kind::Nothing && m_editor.set()) {
        if (!m_editor.group()) {
            m_bench.add(rootGroup(), m_editor.set()->id);
        }
        addNode(pixel);
    }
    return true;
}

void GraphEditor::showMenu(const GraphHit& hit, QPoint pixel) {
    if (m_editor.group()) {
        selectAt(hit, false);
        emit menuWanted(mapToGlobal(pixel));
    }
}

} // namespace sandtable::editors
