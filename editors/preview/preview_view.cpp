#include "editors/preview/preview_view.h"

#include "editors/common/shortcut_hints.h"
#include "editors/common/widgets/widgets.h"
#include "editors/preview/carried_guides.h"
#include "editors/preview/guides.h"
#include "editors/preview/key_guides.h"
#include "editors/preview/rig_guides.h"
#include "editors/preview/source_guides.h"
#include "editors/preview/transport_bar.h"
#include "editors/preview/wheel_marking.h"
#include "model/core/color.h"
#include "viewport/picking.h"
#include "viewport/viewport_window.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLayout>
#include <QToolBar>
#include <QToolButton>
#include <utility>

namespace sandtable::editors {

PreviewView::PreviewView(Workbench& bench, Preview& preview, const QList<QAction*>& playback,
                         QAction* makeUnit)
    : View(bench), m_preview(preview), m_opponent(makeDropDown()) {
    layout()->addWidget(new TransportBar(preview, playback));
    // The bar enables a widget as it shows it, so the button lies in another.
    auto* holder = new QWidget;
    (new QHBoxLayout(holder))->addWidget(makeActionButton(makeUnit));
    holder->layout()->setContentsMargins({});
    m_makeUnit = m_tools->addWidget(holder);
    addModeTools();
    addOverlayTools();
    connect(&preview, &Preview::changed, this, &PreviewView::showMode);
    connect(&preview, &Preview::changed, this, &PreviewView::refresh);
    connect(&preview, &Preview::frameChanged, this, &PreviewView::refresh);
    connect(&preview.playhead, &Playhead::playingChanged, this, &PreviewView::refresh);
}

void PreviewView::addModeTools() {
    for (const UnitState state : unitStates) {
        const QByteArray id = "state-" + describe(state).key.toLatin1();
        m_states << makeAction(
            this, {id.constData(), describe(state).label, {}, {}, tr("Play this state's clips")},
            [this, state] {
                m_preview.setMode({PreviewMode::Kind::State, {}, state});
            });
    }
    m_duel = makeAction(this,
                        {"duel",
                         tr("Duel"),
                         "duel",
                         {},
                         tr("Pit it against the unit chosen here; press again for other luck")},
                        [this] { startDuel(); });
    m_lineUp =
        makeAction(this,
                   {"lineUp",
                    tr("Line-up"),
                    "kit",
                    {},
                    tr("Show several in a row, as their kit varies them; press again for others")},
                   [this] {
                       m_preview.setMode({.kind = PreviewMode::Kind::LineUp,
                                          .duelSeed = m_preview.mode().duelSeed + 1});
                   });
    for (QAction* action : m_states + QList{m_lineUp, m_duel}) {
        action->setCheckable(true);
        addTool(action, action != m_lineUp);
    }
    m_tools->insertSeparator(m_duel);
    m_opponent->setObjectName("opponent");
    m_opponent->setToolTip(tr("The opponent in a duel"));
    m_opponent->setAccessibleName(m_opponent->toolTip());
    m_opponent->setMinimumContentsLength(10);
    m_opponent->setFocusPolicy(Qt::TabFocus);
    m_wheels =
        makeAction(this,
                   {"markWheels",
                    tr("Wheels"),
                    "wheel",
                    {},
                    tr("Click each wheel, and it rolls in the battle at its measured radius")},
                   [this] {
                       refresh();
                       emit hintChanged();
                   });
    m_wheels->setCheckable(true);
    m_unitTools = m_states + QList{m_lineUp, m_duel, m_tools->addWidget(m_opponent),
                                   m_tools->addSeparator(), m_wheels};
    addTool(m_wheels, true);
    connect(m_opponent, &QComboBox::activated, this, &PreviewView::startDuel);
}

void PreviewView::addOverlayTools() {
    const auto toggle = [this](const ActionInfo& info) {
        QAction* action = makeAction(this, info, [this] { refresh(); });
        action->setCheckable(true);
        return action;
    };
    m_skeleton = toggle({"skeleton", tr("&Skeleton"), "skeleton", {}, tr("Show the skeleton")});
    m_wireframe =
        toggle({"wireframe", tr("&Wireframe"), "wireframe", {}, tr("Show the triangles' edges")});
    m_reach = toggle({"reach",
                      tr("R&each"),
                      "eye",
                      {},
                      tr("Show the sight, range, body and cone of fire, to drag")});
    m_reach->setChecked(true);
    m_frameReach = makeAction(this,
                              {"frameReach", tr("Frame Reac&h"), "reach", Qt::SHIFT | Qt::Key_F,
                               tr("Step back to see the whole sight and range")},
                              [this] { frameReach(); });
    m_tools->addSeparator();
    for (QAction* action :
         QList{m_skeleton, m_wireframe, m_reach} + m_menuActions.mid(0, 1) + QList{m_frameReach}) {
        addTool(action);
    }
    m_menuActions << m_frameReach << m_skeleton << m_wireframe << m_reach;
}

void PreviewView::showMode() {
    const PreviewMode& mode = m_preview.mode();
    for (const UnitState state : unitStates) {
        m_states[static_cast<int>(state)]->setChecked(mode.kind == PreviewMode::Kind::State &&
                                                      mode.state == state);
    }
    m_duel->setChecked(mode.kind == PreviewMode::Kind::Duel);
    m_lineUp->setChecked(mode.kind == PreviewMode::Kind::LineUp);
    for (QAction* action : m_unitTools + QList{m_reach, m_frameReach}) {
        action->setVisible(m_preview.unit() != nullptr);
    }
    m_makeUnit->setVisible(!m_preview.unit());
    m_wheels->setEnabled(m_preview.model() != nullptr);
    QStringList names;
    for (const UnitTemplate* unit : m_bench.project().all<UnitTemplate>()) {
        names << unit->name;
    }
    setItems(*m_opponent, names, m_opponent->currentText());
    m_opponent->setCurrentIndex(std::max(0, m_opponent->currentIndex()));
}

void PreviewView::startDuel() {
    m_preview.setMode({.kind = PreviewMode::Kind::Duel,
                       .name = m_opponent->currentText(),
                       .duelSeed = m_preview.mode().duelSeed + 1});
}

bool PreviewView::marksWheels() const {
    return m_wheels->isChecked() && m_preview.unit() && m_preview.model() && showsSingleUnit();
}

void PreviewView::escape() {
    m_wheels->setChecked(false);
    m_preview.selectNode({});
    refresh();
}

QString PreviewView::hint() const {
    if (marksWheels()) {
        return tr(
            "Click a wheel to make it roll, and again to stop it · Right drag orbits · Esc ends");
    }
    if (!gizmosOfCarried().empty()) {
        return withKeys(tr(
            "Drag an arrow to move it, or a ring to turn it · Right drag orbits · {play} plays"));
    }
    if (m_preview.keyedClip()) {
        return withKeys(tr("Click a part, and pause on a frame · Drag its arrows or rings to key "
                           "it there · {keyNode} adds a key for the form"));
    }
    return unitWithReach()
               ? withKeys(tr("Drag a dot or a ring to change it · {frameReach} shows sight and "
                             "range · Click a part to select it · Right drag orbits"))
               : withKeys(tr("Click a part to select it · Right drag orbits · Middle drag pans · "
                             "Wheel zooms · {play} plays"));
}

bool PreviewView::showsSingleUnit() const {
    return m_preview.battleFrame().frame && m_preview.battleFrame().battle->unitCount() == 1;
}

std::optional<UnitTemplate> PreviewView::unitWithReach() const {
    const UnitTemplate* unit = m_preview.unit();
    return unit && m_reach->isChecked() && showsSingleUnit() && !marksWheels() &&
                   gizmosOfCarried().empty()
               ? std::optional(withInherited(*unit, m_bench.project()))
               : std::nullopt;
}

float PreviewView::rulerX() const {
    const Appearance& appearance = m_preview.battleFrame().battle->batches.front().appearance;
    return std::min(appearance.bakedSkin->bounds.low.x * appearance.scale, -0.5F) - 0.35F;
}

float PreviewView::arrowTipZ() const {
    const Appearance& appearance = m_preview.battleFrame().battle->batches.front().appearance;
    const float front = appearance.bakedSkin->bounds.high.z * appearance.scale;
    return front < 1 ? 1 : front * 1.25F + 0.5F;
}

std::optional<viewport::SceneContent> PreviewView::content() {
    const BattleFrame& battleFrame = m_preview.battleFrame();
    if (!battleFrame.frame) {
        return std::nullopt;
    }
    viewport::SceneContent scene{.battleFrame = battleFrame,
                                 .wireframe = {m_wireframe->isChecked()},
                                 .backdrop = viewport::Backdrop::Grid};
    frameIfNew(showsSingleUnit() ? drawClipSource(m_preview, scene) : std::nullopt);
    if (!showsSingleUnit()) {
        return scene;
    }
    scene.hasClosePoses = false;
    const Appearance& appearance = battleFrame.battle->batches.front().appearance;
    if (gizmosOfCarried().empty()) {
        drawRuler(rulerX(), arrowTipZ(), scene.overlay);
    }
    drawOutlines(*appearance.bakedSkin->model, worldMatricesOf(battleFrame), scene.overlay);
    if (hasEffects(*appearance.bakedSkin->model)) {
        scene.posedModel = posedModelShownBy(battleFrame, previewTeamColor(m_bench.project()));
        scene.wireframe.hidesSurfaces = true;
    }
    if (const std::optional<UnitTemplate> unit = unitWithReach()) {
        drawReach(*unit, scene.overlay);
        if (appearance.muzzle && m_preview.mode().state == UnitState::Attack) {
            scene.overlay.markers.push_back({*appearance.muzzle * appearance.scale,
                                             viewport::selectionColor, tr("Muzzle"), 1, 7});
        }
    }
    if (marksWheels()) {
        drawWheels(m_bench, m_preview, scene.overlay);
    }
    if (m_skeleton->isChecked()) {
        drawSkeleton(battleFrame, scene.overlay);
    }
    scene.wireframe.selectedNode = appearance.bakedSkin->model->findNode(m_preview.node());
    if (scene.wireframe.selectedNode) {
        drawNode(battleFrame, *scene.wireframe.selectedNode, scene.overlay);
    }
    return scene;
}

std::vector<Gizmo> PreviewView::gizmosOfCarried() const {
    const std::vector<const Record*> selected = m_bench.selected();
    return showsSingleUnit() && selected.size() == 1
               ? carriedGizmos(m_preview.battleFrame(), *selected.front())
               : std::vector<Gizmo>();
}

std::vector<Gizmo> PreviewView::gizmos() const {
    if (std::vector<Gizmo> carried = gizmosOfCarried(); !carried.empty()) {
        return carried;
    }
    if (showsSingleUnit() && m_preview.keyedClip() && !m_preview.node().isEmpty()) {
        return m_preview.playhead.isPlaying() ? std::vector<Gizmo>() : keyGizmos(m_preview);
    }
    const std::optional<UnitTemplate> unit = unitWithReach();
    if (!unit) {
        return showsSingleUnit() && m_preview.modelRecord() && !m_preview.unit()
                   ? rigGizmos(m_preview.battleFrame(), *m_preview.modelRecord(), m_bench.selection)
                   : std::vector<Gizmo>();
    }
    std::vector<RecordId> edited{unit->id};
    for (const UnitTemplate* other : m_bench.selected<UnitTemplate>()) {
        edited.push_back(other->id);
    }
    std::vector<Gizmo> reach = reachGizmos(*unit, edited);
    for (Gizmo& gizmo : reach) {
        gizmo.isHiddenAt = [this, shown = m_preview.battleFrame()](QPointF pixel) {
            return viewport::pickSurface(shown, 0, camera().rayThrough(pixel)).has_value();
        };
    }
    return reach;
}

void PreviewView::frameIfNew(std::optional<float> source) {
    const Battle& battle = *m_preview.battleFrame().battle;
    if (!m_preview.isCurrent()) {
        return;
    }
    const Appearance* appearance =
        battle.batches.empty() ? nullptr : &battle.batches.front().appearance;
    const Framed now{appearance && m_preview.subject() ? m_preview.subject()->id : RecordId::None,
                     battle.unitCount(),
                     appearance ? appearance->bakedSkin->bounds.size().y * appearance->scale : 1,
                     source};
    if (now.subject != m_framed.subject || now.units != m_framed.units ||
        now.source != m_framed.source) {
        m_framed = now;
        const bool isDuel = m_preview.mode().kind == PreviewMode::Kind::Duel;
        viewport()->setDirection(isDuel              ? 75.0F
                                 : showsSingleUnit() ? -150.0F
                                                     : -176.0F,
                                 isDuel ? 14 : 12);
        frameSelection();
    } else if (differsVisibly(now.height, m_framed.height)) {
        m_framed = now;
        frameSelection();
    }
}

void PreviewView::frameSelection() {
    const BattleFrame& battleFrame = m_preview.battleFrame();
    if (!battleFrame.frame) {
        return;
    }
    if (m_preview.mode().kind == PreviewMode::Kind::LineUp) {
        frameLineUp();
        return;
    }
    // The ruler of a man's height would leave a small model too small to see.
    constexpr float leastMetresBesideRuler = 0.6F;
    const bool isSmall =
        battleFrame.battle->unitCount() == 1 &&
        std::ranges::all_of(battleFrame.battle->batches, [](const UnitBatch& batch) {
            const Bounds& bounds = batch.appearance.bakedSkin->bounds;
            return !bounds.isEmpty() &&
                   glm::length(bounds.size()) * batch.appearance.scale < leastMetresBesideRuler;
        });
    std::vector<glm::vec3> points;
    if (!isSmall) {
        points = ringAround({}, 0.95F);
        points.emplace_back(showsSingleUnit() ? rulerX() : 0, 1.95, 0);
        points.emplace_back(0, 0, showsSingleUnit() && arrowTipZ() > 1 ? arrowTipZ() : 0);
    }
    points.emplace_back(1.5F * m_framed.source.value_or(0), m_framed.height, 0);
    for (UnitNumber unit = 0; unit < battleFrame.battle->unitCount(); ++unit) {
        const Appearance& appearance = battleFrame.battle->batchOf(unit).appearance;
        const glm::vec2 start = battleFrame.battle->constants.start[unit].position;
        for (const glm::vec3 corner : appearance.bakedSkin->bounds.corners()) {
            if (!appearance.bakedSkin->bounds.isEmpty()) {
                points.push_back(glm::vec3(start.x, 0, start.y) + corner * appearance.scale * 1.1F);
                points.push_back(points.back() * glm::vec3(-1, 1, 1));
            }
        }
    }
    viewport()->frame(points, isSmall ? 0.2F : 1);
}

void PreviewView::frameLineUp() {
    const auto& [battle, frame, past] = m_preview.battleFrame();
    std::vector<glm::vec3> points;
    for (UnitNumber unit = 0; unit < battle->unitCount(); ++unit) {
        const glm::vec3 side(2 * battle->radiusOf(unit), 0, 0);
        points.push_back(frame->units.feet(unit) - side);
        points.push_back(frame->units.feet(unit) + side + glm::vec3(0, battle->heightOf(unit), 0));
    }
    viewport()->frame(points, 1);
}

void PreviewView::frameReach() {
    m_reach->setChecked(true);
    if (const std::optional<UnitTemplate> unit = viewport() ? unitWithReach() : std::nullopt) {
        viewport()->setDirection(camera().heading, 42);
        viewport()->frame(ringAround({}, static_cast<float>(std::max(*unit->sight, *unit->range))));
        refresh();
    }
}

void PreviewView::press(QPointF pixel, Qt::KeyboardModifiers /*modifiers*/) {
    const BattleFrame& battleFrame = m_preview.battleFrame();
    const std::optional<viewport::SurfacePick> pick =
        showsSingleUnit() ? viewport::pickSurface(battleFrame, 0, camera().rayThrough(pixel))
                          : std::nullopt;
    if (!pick) {
        m_preview.selectNode({});
        return;
    }
    const std::vector<Node>& nodes =
        battleFrame.battle->batches.front().appearance.bakedSkin->model->nodes;
    if (marksWheels()) {
        markWheel(m_bench, m_preview, QString(nodes[pick->node].name));
        return;
    }
    m_preview.selectNode(nodes[pick->node].name,
                         SurfaceClick{nodes[pick->bone].name, colorOf(pick->color)});
}

void PreviewView::showEvent(QShowEvent* event) {
    m_preview.setActive(true);
    View::showEvent(event);
}

void PreviewView::hideEvent(QHideEvent* /*event*/) {
    m_preview.setActive(false);
}

} // namespace sandtable::editors
