#include "editors/structures/support_graph.h"

#include "editors/common/widgets/fitting_tool_bar.h"
#include "editors/common/widgets/theme.h"
#include "editors/common/widgets/widgets.h"
#include "model/core/record_extension.h"
#include "model/core/record_tree.h"
#include "model/structures/entity_imports.h"
#include "model/structures/holding.h"
#include "model/structures/part_edits.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QScopedValueRollback>
#include <QToolButton>

namespace sandtable::editors {
namespace {

/// A hold of several bones is drawn blue and dashed, and a hold of one bone grey and solid.
QPen penFor(const SupportLayout::Capsule& capsule, const QPalette& palette, double width) {
    return capsule.chips.size() > 1
               ? QPen(isDark(palette) ? QColor(0x6db8ff) : QColor(0x1c6fd1), width, Qt::DashLine)
               : QPen(palette.color(QPalette::PlaceholderText), width);
}

/// Returns the line below the graph: the hold rule of the hovered or selected part, or a hint.
QString ruleOf(const Workbench& bench, const StructureEditorState& editor) {
    const std::vector<int> selected = editor.selectedMembers();
    const int member = editor.hovered().value_or(selected.empty() ? 0 : selected.front());
    if (const Record* building = findRecord(bench.project(), bench.inspected.building);
        editor.isInBattle() && building && editor.supports() && member == 0) {
        return SupportGraph::tr(
                   "%1 at the playhead · An edit changes every building of the structure %2")
            .arg(building->name, editor.members().front().name);
    }
    return member > 0
               ? SupportGraph::tr("%1 (%2) %3")
                     .arg(editor.members()[member].name, editor.members()[member].record->name,
                          ruleText(*editor.supports(), member))
               : SupportGraph::tr("Drag a part onto its support · Drag a chip under it onto "
                                  "another, and the part stands while either holds");
}

} // namespace

SupportGraph::SupportGraph(Workbench& bench, StructureEditorState& editor)
    : GraphView({}), m_bench(bench), m_editor(editor) {
    setObjectName("supportGraph");
    connect(&editor, &StructureEditorState::changed, this, &SupportGraph::followEditor);
    connect(&editor, &StructureEditorState::moved, this, &SupportGraph::invalidate);
    connect(&bench.document, &Document::changed, this, &SupportGraph::cancelDrag);
}

void SupportGraph::showNeighboursOnly(bool isOn) {
    m_showsNeighboursOnly = isOn;
    followEditor();
    fit();
}

void SupportGraph::followEditor() {
    const RecordId structure = m_editor.structure() ? m_editor.structure()->id : RecordId::None;
    const bool isNewStructure = std::exchange(m_shownStructure, structure) != structure;
    const std::vector<int> selected = m_editor.selectedMembers();
    const bool isNewSelection =
        !m_isPicking && !isDragging() && std::exchange(m_followed, selected) != selected;
    m_shapes = m_editor.supports()
                   ? SupportLayout(*m_editor.supports(), font(),
                                   m_showsNeighboursOnly ? m_followed : std::vector<int>())
                   : SupportLayout();
    invalidate();
    setBounds({QPointF(), m_shapes.size});
    if (isNewStructure || (isNewSelection && m_showsNeighboursOnly)) {
        fit();
    } else if (const SupportLayout::Box* box = isNewSelection && selected.size() == 1
                                                   ? m_shapes.boxOf(selected.front())
                                                   : nullptr) {
        reveal(box->rect);
    }
}

GraphDrawing SupportGraph::describe() const {
    const std::vector<int> selected = m_editor.selectedMembers();
    const auto isSelected = [&](int member) { return std::ranges::count(selected, member) > 0; };
    GraphDrawing graph{.emptyText = emptyText()};
    for (const SupportLayout::Box& box : m_shapes.boxes) {
        graph.nodes.push_back(partNode(box, isSelected(box.member)));
    }
    for (const SupportLayout::Capsule& capsule : m_shapes.capsules) {
        graph.nodes.push_back(holdNode(capsule));
        addEdges(graph, capsule,
                 isSelected(capsule.member) || m_editor.hovered() == capsule.member);
    }
    return graph;
}

GraphNode SupportGraph::partNode(const SupportLayout::Box& box, bool isSelected) const {
    const bool isDown = m_editor.isDown(box.member);
    const bool isThreatened = std::ranges::count(m_editor.threatened(), box.member) > 0;
    const bool isHighlighted = isSelected || m_editor.hovered() == box.member;
    const QColor outline = isThreatened
                               ? errorColor()
                               : palette().color(isHighlighted ? QPalette::Link : QPalette::Mid);
    const QColor fill = palette().color(isSelected ? QPalette::Highlight
                                        : isDown   ? QPalette::Base
                                                   : QPalette::Button);
    GraphText name{m_editor.members()[box.member].name, box.rect, font(),
                   isDown ? errorColor() : palette().color(QPalette::Text), true};
    name.font.setStrikeOut(isDown);
    return {.box = {.rect = box.rect,
                    .outline = QPen(outline, isThreatened || isHighlighted ? 2 : 1),
                    .fill = fill,
                    .texts = {name}}};
}

GraphNode SupportGraph::holdNode(const SupportLayout::Capsule& capsule) const {
    const auto before = [](const QRectF& rect, double width) {
        return QRectF(rect.left() - width, rect.top(), width, rect.height());
    };
    const QFont lesser = smallFont(font());
    const QColor color = m_bench.selection.contains(capsule.hold)
                             ? palette().color(QPalette::Link)
                             : penFor(capsule, palette(), 1).color();
    GraphBox box{.rect = capsule.rect,
                 .cornerRadius = capsule.rect.height() / 2,
                 .outline = QPen(color, 1.4),
                 .fill = palette().color(QPalette::Base)};
    if (capsule.followsAnother) {
        box.texts.push_back({tr("or"), before(capsule.rect, SupportLayout::wordWidth), lesser,
                             palette().color(QPalette::PlaceholderText)});
    }
    for (const SupportLayout::Chip& chip : capsule.chips) {
        if (&chip != &capsule.chips.front()) {
            box.texts.push_back({"+", before(chip.rect, SupportLayout::signWidth), lesser, color});
        }
        const SupportLink* link = m_editor.supports()->link(capsule.member, chip.bone);
        const bool isSupported = link && !link->supporters.empty();
        box.texts.push_back({chip.bone, chip.rect, lesser,
                             isSupported ? palette().color(QPalette::Text) : errorColor()});
    }
    return {.box = box, .hitMargins = {3, 0, 3, 3}};
}

void SupportGraph::addEdges(GraphDrawing& graph, const SupportLayout::Capsule& capsule,
                            bool isHighlighted) const {
    GraphEdge edge{.pen = penFor(capsule, palette(), isHighlighted ? 2.4 : 1.2),
                   .layer = isHighlighted ? GraphEdge::Layer::OverNodes : GraphEdge::Layer::Back};
    for (const SupportLayout::Chip& chip : capsule.chips) {
        const SupportLink* link = m_editor.supports()->link(capsule.member, chip.bone);
        const double x = chip.rect.center().x();
        for (const int supporter : link ? link->supporters : std::vector<int>()) {
            if (const SupportLayout::Box* box = m_shapes.boxOf(supporter)) {
                const double endX = std::clamp(x, box->rect.left() + 12, box->rect.right() - 12);
                edge.line =
                    QList{QPointF(x, capsule.rect.bottom()), QPointF(endX, box->rect.top())};
                graph.edges.push_back(edge);
            }
        }
    }
}

QString SupportGraph::emptyText() const {
    if (m_editor.isInBattle()) {
        return tr("Click a building, to see what has fallen of it at the playhead.");
    }
    return m_editor.supports() ? tr("Press Cut into Parts, or add slots in Properties.")
                               : tr("Select a model and press Add Structure, or open %1.")
                                     .arg(pluginBehaviour<EntityImports>().buildingFile);
}

const SupportLayout::Capsule* SupportGraph::capsuleOf(const GraphHit& hit) const {
    const std::ptrdiff_t index = hit.index - std::ssize(m_shapes.boxes);
    return hit.isOnNode() && index >= 0 ? &m_shapes.capsules[index] : nullptr;
}

std::optional<int> SupportGraph::memberOf(const GraphHit& hit) const {
    if (!hit.isOnNode()) {
        return std::nullopt;
    }
    const SupportLayout::Capsule* capsule = capsuleOf(hit);
    return capsule ? capsule->member : m_shapes.boxes[hit.index].member;
}

std::optional<SupportGraph::Target> SupportGraph::targetOf(const GraphHit& hit,
                                                           QPoint pixel) const {
    if (const SupportLayout::Capsule* capsule = capsuleOf(hit)) {
        const double x = mapToScene(pixel).x();
        const auto chip =
            std::ranges::min_element(capsule->chips, {}, [x](const SupportLayout::Chip& each) {
                return std::abs(each.rect.center().x() - x);
            });
        return Target{capsule->member, capsule->hold,
                      chip == capsule->chips.end() ? QString() : chip->bone};
    }
    const std::optional<int> member = memberOf(hit);
    return member ? std::optional(Target{*member}) : std::nullopt;
}

void SupportGraph::hover(const GraphHit& hit) {
    m_editor.hover(memberOf(hit));
}

bool SupportGraph::beginDrag(const GraphDrag& drag, bool adds) {
    if (!m_editor.supports()) {
        return false;
    }
    const std::optional<Target> target = targetOf(drag.from, drag.start);
    const QScopedValueRollback picking(m_isPicking, target.has_value());
    if (!target) {
        m_editor.pick(std::nullopt, adds);
        return false;
    }
    if (m_editor.isKnockOutToolActive && target->hold == RecordId::None) {
        m_editor.knockOut(target->member);
        return false;
    }
    m_editor.pick(target->member, adds);
    if (target->hold != RecordId::None) {
        const FixBone* bone = boneOf(*m_editor.members()[target->member].record, target->bone);
        m_bench.selection.select({bone ? bone->id : target->hold});
    }
    m_dragged = *target;
    return true;
}

void SupportGraph::updateDrag(const GraphDrag& drag) {
    hover(hitAt(drag.now));
}

void SupportGraph::finishDrag(const GraphDrag& drag) {
    if (drag.hasMoved) {
        drop(m_dragged, targetOf(hitAt(drag.now), drag.now));
    }
    followEditor();
}

void SupportGraph::drop(const Target& from, const std::optional<Target>& onto) {
    const bool isElsewhere = onto && onto->member != from.member;
    if (!from.bone.isEmpty() && !isElsewhere) {
        changePart(tr("Regroup Bone"), from.member, [&](Record& part) {
            moveToHold(part, from.bone, from.hold, onto ? onto->hold : RecordId::None);
        });
    } else if (!from.bone.isEmpty()) {
        emit m_bench.announced(
            tr("A bone stays with its own part. Drag the part's box to rest it on another."));
    } else if (isElsewhere) {
        Status rested;
        m_bench.document.transact(tr("Add Support"), [&](Project& project) {
            rested = restOn(project, *m_editor.supports(), from.member, onto->member);
        });
        const Member& member = m_editor.members()[from.member];
        const bool isShared =
            std::ranges::count(m_editor.members(), member.record, &Member::record) > 1;
        emit m_bench.announced(
            !rested    ? sentence(rested.error().message)
            : isShared ? tr("The part %1 has the new hold in every slot that it fills.")
                             .arg(member.record->name)
                       : tr("%1 %2. To have it stand while either support holds, drag one of its "
                            "chips onto the other.")
                             .arg(member.name, ruleText(*m_editor.supports(), from.member)));
    }
}

void SupportGraph::changePart(const QString& name, int member,
                              const std::function<void(Record&)>& change) {
    m_bench.document.transact(name, [&, id = m_editor.members()[member].record->id](
                                        Project& project) { changeRecord(project, id, change); });
}

void SupportGraph::showMenu(const GraphHit& hit, QPoint pixel) {
    const std::optional<Target> target = targetOf(hit, pixel);
    if (!target) {
        return;
    }
    QMenu menu(this);
    menu.addAction(tr("Knock Out"), this, [&] { m_editor.knockOut(target->member); });
    if (target->hold != RecordId::None) {
        menu.addAction(tr("Remove This Support"), this, [&] {
            changePart(tr("Remove Support"), target->member,
                       [&](Record& part) { removeFromHold(part, target->bone, target->hold); });
        });
    }
    menu.exec(mapToGlobal(pixel));
}

QWidget* makeSupportsPanel(Workbench& bench, StructureEditorState& editor,
                           const QList<QAction*>& actions) {
    auto* panel = new QWidget;
    auto* buttons = new FittingToolBar;
    buttons->setIconSize({16, 16});
    for (QAction* action : actions) {
        QToolButton* button = makeButton(action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        buttons->addWidget(button);
    }
    QObject::connect(&editor, &StructureEditorState::changed, buttons,
                     [&editor, buttons] { buttons->setHidden(editor.isInBattle()); });
    auto* graph = new SupportGraph(bench, editor);
    QAction* neighbours = makeAction(
        graph,
        {"supportNeighbours",
         SupportGraph::tr("Neighbours"),
         "eye",
         {},
         SupportGraph::tr("Show only the selected part, what it rests on and what rests on it")},
        [] {});
    neighbours->setCheckable(true);
    QObject::connect(neighbours, &QAction::toggled, graph, &SupportGraph::showNeighboursOnly);
    QLabel* rule = makeCaption("muted");
    rule->setObjectName("rule");
    QObject::connect(&editor, &StructureEditorState::moved, rule,
                     [&bench, &editor, rule] { rule->setText(ruleOf(bench, editor)); });
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins(4, 0, 4, 2);
    layout->setSpacing(2);
    layout->addWidget(buttons);
    layout->addWidget(graph, 1);
    auto* foot = new QHBoxLayout;
    foot->addWidget(rule, 1);
    foot->addWidget(makeActionButton(neighbours));
    foot->addWidget(makeButton(
        makeAction(graph, {"fitSupports", SupportGraph::tr("Show the whole graph"), "frame"},
                   [graph] { graph->fit(); })));
    layout->addLayout(foot);
    return panel;
}

} // namespace sandtable::editors
