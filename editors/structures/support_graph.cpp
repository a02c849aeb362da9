#include "editors/structures/support_graph.h"

#include "editors/common/fitting_tool_bar.h"
#include "editors/common/theme.h"
#include "editors/common/widgets.h"
#include "model/core/record_tree.h"
#include "model/structures/holding.h"
#include "model/structures/part_edits.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>

namespace sandtable::editors {
namespace {

/// A hold of several bones is blue and dashed, and one of a single bone plain.
QPen penFor(const SupportLayout::Capsule& capsule, const QPalette& palette, double width) {
    const bool isDark = palette.color(QPalette::Base).lightness() < 128;
    return capsule.chips.size() > 1
               ? QPen(isDark ? QColor(0x6db8ff) : QColor(0x1c6fd1), width, Qt::DashLine)
               : QPen(palette.color(QPalette::PlaceholderText), width);
}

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
               : SupportGraph::tr("Drag a part onto its support · Drag a bone onto another "
                                  "to need both lost (+), or away for either (or)");
}

} // namespace

SupportGraph::SupportGraph(Workbench& bench, StructureEditorState& editor)
    : m_bench(bench), m_editor(editor) {
    setObjectName("supportGraph");
    setMouseTracking(true);
    setFocusPolicy(Qt::ClickFocus);
    connect(&editor, &StructureEditorState::changed, this, [this] {
        m_shapes =
            m_editor.supports() ? SupportLayout(*m_editor.supports(), font()) : SupportLayout();
        setMinimumSize(m_shapes.size.toSize().expandedTo({0, 0}));
    });
    connect(&bench.document, &Document::changed, this, [this] { m_drag.reset(); });
    connect(&editor, &StructureEditorState::moved, this, [this] { update(); });
}

std::optional<SupportGraph::Spot> SupportGraph::spotAt(QPointF pixel) const {
    for (const SupportLayout::Capsule& capsule : m_shapes.capsules) {
        if (capsule.rect.adjusted(-3, 0, 3, 3).contains(pixel)) {
            const auto chip =
                std::ranges::min_element(capsule.chips, {}, [&](const SupportLayout::Chip& each) {
                    return std::abs(each.rect.center().x() - pixel.x());
                });
            return Spot{capsule.member, capsule.hold,
                        chip == capsule.chips.end() ? QString() : chip->bone};
        }
    }
    const auto box = std::ranges::find_if(
        m_shapes.boxes, [&](const SupportLayout::Box& each) { return each.rect.contains(pixel); });
    return box == m_shapes.boxes.end() ? std::nullopt : std::optional(Spot{box->member});
}

bool SupportGraph::event(QEvent* event) {
    const auto cancel = [this] {
        m_drag.reset();
        update();
    };
    return (m_drag && takesEscape(*event, cancel)) || QWidget::event(event);
}

void SupportGraph::paintLines(QPainter& painter, const SupportLayout::Capsule& capsule,
                              bool isLit) const {
    painter.setPen(penFor(capsule, palette(), isLit ? 2.4 : 1.2));
    for (const SupportLayout::Chip& chip : capsule.chips) {
        const SupportLink* link = m_editor.supports()->link(capsule.member, chip.bone);
        for (const int supporter : link ? link->supporters : std::vector<int>()) {
            if (const SupportLayout::Box* box = m_shapes.boxOf(supporter)) {
                painter.drawLine(QLineF(chip.rect.center().x(), capsule.rect.bottom(),
                                        std::clamp(chip.rect.center().x(), box->rect.left() + 12,
                                                   box->rect.right() - 12),
                                        box->rect.top()));
            }
        }
    }
}

void SupportGraph::paintCapsule(QPainter& painter, const SupportLayout::Capsule& capsule) const {
    const double radius = capsule.rect.height() / 2;
    const QColor color = m_bench.selection.contains(capsule.hold)
                             ? palette().color(QPalette::Link)
                             : penFor(capsule, palette(), 1).color();
    painter.setPen(QPen(color, 1.4));
    painter.setBrush(palette().color(QPalette::Base));
    painter.drawRoundedRect(capsule.rect, radius, radius);
    const auto before = [](const QRectF& rect, double width) {
        return QRectF(rect.left() - width, rect.top(), width, rect.height());
    };
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(before(capsule.rect, SupportLayout::wordWidth), Qt::AlignCenter,
                     capsule.isFurther ? tr("or") : QString());
    for (const SupportLayout::Chip& chip : capsule.chips) {
        const SupportLink* link = m_editor.supports()->link(capsule.member, chip.bone);
        painter.setPen(color);
        painter.drawText(before(chip.rect, SupportLayout::signWidth), Qt::AlignCenter,
                         &chip == &capsule.chips.front() ? "" : "+");
        painter.setPen(link && !link->supporters.empty() ? palette().color(QPalette::Text)
                                                         : errorColor());
        painter.drawText(chip.rect, Qt::AlignCenter | Qt::TextSingleLine, chip.bone);
    }
}

void SupportGraph::paintBox(QPainter& painter, const SupportLayout::Box& box,
                            bool isSelected) const {
    const bool isDown = m_editor.isDown(box.member);
    const bool isThreatened = std::ranges::count(m_editor.threatened(), box.member) > 0;
    const bool isLit = isSelected || m_editor.hovered() == box.member;
    painter.setPen(
        QPen(isThreatened ? errorColor() : palette().color(isLit ? QPalette::Link : QPalette::Mid),
             isThreatened || isLit ? 2 : 1));
    painter.setBrush(palette().color(isSelected ? QPalette::Highlight
                                     : isDown   ? QPalette::Base
                                                : QPalette::Button));
    painter.drawRoundedRect(box.rect, 4, 4);
    QFont own = font();
    own.setStrikeOut(isDown);
    painter.setFont(own);
    painter.setPen(isDown ? errorColor() : palette().color(QPalette::Text));
    painter.drawText(box.rect, Qt::AlignCenter | Qt::TextSingleLine,
                     m_editor.members()[box.member].name);
}

void SupportGraph::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.fillRect(event->rect(), palette().color(QPalette::Base));
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_shapes.boxes.empty()) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(
            rect(), Qt::AlignCenter,
            m_editor.isInBattle()
                ? tr("Click a building, to see what has fallen of it at the playhead.")
            : m_editor.supports()
                ? tr("Press Cut into Parts, or add slots in Properties.")
                : tr("Select a model and press Add Structure, or open a building's .def."));
    }
    const std::vector<int> selected = m_editor.selectedMembers();
    const auto isSelected = [&](int member) { return std::ranges::count(selected, member) > 0; };
    for (const SupportLayout::Capsule& capsule : m_shapes.capsules) {
        paintLines(painter, capsule, false);
    }
    for (const SupportLayout::Box& box : m_shapes.boxes) {
        paintBox(painter, box, isSelected(box.member));
    }
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.88);
    painter.setFont(small);
    for (const SupportLayout::Capsule& capsule : m_shapes.capsules) {
        paintCapsule(painter, capsule);
    }
    for (const SupportLayout::Capsule& capsule : m_shapes.capsules) { // Over whatever they pass.
        if (isSelected(capsule.member) || m_editor.hovered() == capsule.member) {
            paintLines(painter, capsule, true);
        }
    }
    if (m_drag && m_drag->hasMoved()) {
        painter.setPen(QPen(palette().color(QPalette::Link), 2));
        painter.drawLine(m_drag->start, m_drag->now);
        painter.drawEllipse(m_drag->now, 4, 4);
    }
}

void SupportGraph::mousePressEvent(QMouseEvent* event) {
    const std::optional<Spot> spot = spotAt(event->position());
    if (event->button() != Qt::LeftButton || !m_editor.supports()) {
        return;
    }
    if (spot && m_editor.isKnocking && spot->hold == RecordId::None) {
        m_editor.knockOut(spot->member);
        return;
    }
    m_editor.pick(spot ? std::optional(spot->member) : std::nullopt,
                  event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier));
    if (spot && spot->hold != RecordId::None) {
        const FixBone* bone = boneOf(*m_editor.members()[spot->member].record, spot->bone);
        m_bench.selection.select({bone ? bone->id : spot->hold});
    }
    m_drag = spot ? std::optional(Drag{*spot, event->position(), event->position()}) : std::nullopt;
}

void SupportGraph::mouseMoveEvent(QMouseEvent* event) {
    const std::optional<Spot> spot = spotAt(event->position());
    m_editor.hover(spot ? std::optional(spot->member) : std::nullopt);
    if (m_drag) {
        m_drag->now = event->position();
        update();
    }
}

void SupportGraph::mouseReleaseEvent(QMouseEvent* event) {
    if (const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
        drag && drag->hasMoved()) {
        drop(drag->from, spotAt(event->position()));
    }
    update();
}

void SupportGraph::drop(const Spot& from, const std::optional<Spot>& onto) {
    const bool isElsewhere = onto && onto->member != from.member;
    if (!from.bone.isEmpty() && !isElsewhere) {
        changePart(tr("Regroup Bone"), from.member, [&](Record& part) {
            regroup(part, from.bone, from.hold, onto ? onto->hold : RecordId::None);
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
            !rested ? sentence(rested.error().message)
            : isShared
                ? tr("The part %1 has the new hold in every slot that it fills.")
                      .arg(member.record->name)
                : tr("%1 %2.").arg(member.name, ruleText(*m_editor.supports(), from.member)));
    }
}

void SupportGraph::changePart(const QString& name, int member,
                              const std::function<void(Record&)>& change) {
    m_bench.document.transact(name, [&, id = m_editor.members()[member].record->id](
                                        Project& project) { changeRecord(project, id, change); });
}

void SupportGraph::contextMenuEvent(QContextMenuEvent* event) {
    const std::optional<Spot> spot = spotAt(event->pos());
    if (!spot) {
        return;
    }
    QMenu menu(this);
    menu.addAction(tr("Knock Out"), this, [&] { m_editor.knockOut(spot->member); });
    if (spot->hold != RecordId::None) {
        menu.addAction(tr("Remove This Support"), this, [&] {
            changePart(tr("Remove Support"), spot->member,
                       [&](Record& part) { release(part, spot->bone, spot->hold); });
        });
    }
    menu.exec(event->globalPos());
}

void SupportGraph::leaveEvent(QEvent* /*event*/) {
    m_editor.hover(std::nullopt);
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
    auto* scroll = new QScrollArea;
    scroll->setWidget(new SupportGraph(bench, editor));
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    QScrollBar* bar = scroll->verticalScrollBar();
    QObject::connect(bar, &QScrollBar::rangeChanged, bar,
                     [bar] { bar->setValue(bar->maximum()); }); // The ground stays in sight.
    QLabel* rule = makeCaption("muted");
    rule->setObjectName("rule");
    QObject::connect(&editor, &StructureEditorState::moved, rule,
                     [&bench, &editor, rule] { rule->setText(ruleOf(bench, editor)); });
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins(4, 0, 4, 2);
    layout->setSpacing(2);
    layout->addWidget(buttons);
    layout->addWidget(scroll, 1);
    layout->addWidget(rule);
    return panel;
}

} // namespace sandtable::editors
