#include "editors/battle/battle_view.h"

#include "editors/orders/areas.h"
#include "editors/orders/order_guides.h"
#include "editors/placement/army_outline.h"
#include "editors/soldier/soldier_guides.h"
#include "editors/world/sound_player.h"
#include "editors/world/world_guides.h"
#include "model/environment/scenery.h"
#include "model/placement/placement.h"
#include "viewport/picking.h"
#include "viewport/viewport_window.h"

#include <QToolBar>
#include <utility>

namespace sandtable::editors {

BattleView::BattleView(Workbench& bench, const TakeComparison& takes)
    : View(bench), m_takes(takes), m_toolbox(new Toolbox(bench, m_tools)),
      m_cameras(new CameraController(bench, *this)),
      m_effectPreview(new EffectPreview(bench, this)) {
    if (viewport()) {
        addCameraActions();
        const auto listener = [this] { return Listener{camera().eye(), camera().forward()}; };
        m_menuActions << (new SoundPlayer(bench, listener, this))->toggle;
    }
    connect(&takes, &TakeComparison::changed, this, &BattleView::refresh);
    connect(m_effectPreview, &EffectPreview::changed, this, &BattleView::refresh);
    connect(m_toolbox, &Toolbox::changed, this, &BattleView::refresh);
    connect(&bench, &Workbench::placeWanted, this, &BattleView::lookAt);
    connect(m_cameras, &CameraController::changed, this, &BattleView::refresh);
    connect(m_cameras->follow, &QAction::triggered, this, &BattleView::refresh);
    connect(&bench.live, &LiveBattle::frameChanged, this, &BattleView::refresh);
    connect(&bench.selection, &Selection::changed, this, &BattleView::refresh);
    connect(&bench.document, &Document::changed, this, &BattleView::refresh);
}

void BattleView::addCameraActions() {
    QAction* top = makeAction(this,
                              {"topView", tr("&Top View"), "top", Qt::Key_T,
                               tr("Look straight down, or in perspective again")},
                              [] {});
    QAction* fly =
        makeAction(this,
                   {"flyCamera", tr("Fl&y Camera"), "fly", Qt::Key_C,
                    tr("Fly: right drag looks round, the wheel flies ahead, middle drag slides")},
                   [] {});
    connect(top, &QAction::toggled, viewport(), &viewport::ViewportWindow::setTopView);
    connect(fly, &QAction::toggled, viewport(), &viewport::ViewportWindow::setFlying);
    for (const auto& [one, other] : {std::pair(top, fly), {fly, top}}) {
        one->setCheckable(true);
        connect(one, &QAction::triggered, other, [other = other] { other->setChecked(false); });
    }
    connect(m_cameras, &CameraController::aboutToLook, top, [top] { top->setChecked(false); });
    connect(&m_bench.document, &Document::wasReset, top, [top] { top->setChecked(false); });
    connect(top, &QAction::triggered, m_cameras, &CameraController::stopLooking);
    m_menuActions << makeAction(this, {"frameAll", tr("Frame &All"), {}, Qt::SHIFT | Qt::Key_F},
                                [this] { frameAll(); })
                  << top << fly << m_toolbox->snapping();
    // These buttons leave the bar to make room for a brush's sliders, but stay in the menu.
    const QList<QAction*> extras{m_toolbox->snapping(), top, fly};
    m_tools->addActions(extras);
    connect(m_toolbox, &Toolbox::changed, this, [this, extras] {
        if (m_toolbox->activeTool().hasSize() == m_tools->actions().contains(extras.front())) {
            for (QAction* action : extras) {
                m_toolbox->activeTool().hasSize() ? m_tools->removeAction(action)
                                                  : m_tools->addAction(action);
            }
        }
    });
}

QString BattleView::hint() const {
    const QString own = m_toolbox->isSelecting() ? m_cameras->hint() : QString();
    return own.isEmpty() ? m_toolbox->activeTool().hint() : own;
}

std::optional<viewport::SceneContent> BattleView::content() {
    const BattleFrame& battleFrame = m_bench.live.battleFrame();
    // Just after a project is opened, the frame may still be of the one before.
    if (!battleFrame.frame || battleFrame.battle->project->id != m_bench.project().id) {
        return std::nullopt;
    }
    viewport::SceneContent scene{
        .battleFrame = battleFrame, .highlight = highlight(), .detail = viewport::Detail::Editing};
    for (const Placement* army : armiesWithGuides(m_bench)) {
        drawOutline(*army, *battleFrame.battle, scene.overlay);
        drawOrders(m_bench, *army, scene.overlay);
    }
    m_takes.drawGhosts(scene.overlay);
    drawAreas(m_bench, scene.overlay);
    drawWorldLines(m_bench, scene.overlay);
    scene.furtherParticles = m_effectPreview->particlesFor(camera());
    if (scene.highlight.unit != noUnit) {
        drawSoldier(battleFrame, scene.highlight.unit, scene.overlay);
    }
    m_cameras->draw(scene.overlay);
    m_toolbox->activeTool().draw(scene.overlay);

    const BattlePtr before = std::exchange(m_shown, battleFrame.battle);
    const auto isInView = [this](glm::vec3 point) { return camera().sees(point); };
    const bool hasNewArmy =
        before && before->batches.size() < m_shown->batches.size() && m_toolbox->isSelecting();
    if (!before || before->project->id != m_shown->project->id ||
        (hasNewArmy &&
         !std::ranges::all_of(viewport::pointsToFrame(battleFrame, scene.highlight), isInView))) {
        frame({});
    }
    return scene;
}

std::vector<Gizmo> BattleView::gizmos() const {
    std::vector<Gizmo> all = m_toolbox->activeTool().gizmos();
    if (m_toolbox->isSelecting()) {
        std::ranges::move(orderGizmos(m_bench, m_toolbox->settings()), std::back_inserter(all));
        std::ranges::move(areaGizmos(m_bench, m_toolbox->settings()), std::back_inserter(all));
    }
    return all;
}

viewport::Highlight BattleView::highlight() const {
    viewport::Highlight highlight{.placements = {}, .unit = m_bench.soldier()};
    for (const Placement* army : m_bench.inFocus<Placement>()) {
        // Close to a followed soldier, the rings of the rest of the army would hide him.
        if (!m_cameras->follow->isChecked()) {
            highlight.placements.insert(army->id);
        }
    }
    for (const Building* building : m_bench.inFocus<Building>()) {
        highlight.buildings.insert(building->id);
    }
    for (const Prop* prop : m_bench.selected<Prop>()) {
        highlight.scenery.insert(prop->id);
    }
    // The inspected building stays highlighted while its holds are edited.
    if (!m_bench.inFocus<Part>().empty()) {
        highlight.buildings.insert(m_bench.inspected.building);
    }
    return highlight;
}

void BattleView::lookAt(glm::vec3 point) {
    constexpr float farthest = 40; // Metres.
    if (viewport()) {
        m_cameras->stopLooking();
        Viewpoint viewpoint = camera().viewpoint();
        viewpoint.focus = point;
        viewpoint.distance = std::min(viewpoint.distance, farthest);
        viewport()->setViewpoint(viewpoint);
    }
}

void BattleView::frame(const viewport::Highlight& units) {
    if (const BattleFrame& battleFrame = m_bench.live.battleFrame(); battleFrame.frame) {
        viewport()->frame(viewport::pointsToFrame(battleFrame, units));
    }
}

void BattleView::frameSelection() {
    std::vector<glm::vec3> points =
        m_bench.live.battle() ? selectedWorldPoints(m_bench) : std::vector<glm::vec3>();
    points.empty() ? frame(highlight()) : viewport()->frame(std::move(points));
}

void BattleView::frameAll() {
    const BattlePtr& battle = m_bench.live.battleFrame().battle;
    if (!battle || battle->unitCount() > 0 || !battle->buildings.isEmpty()) {
        frame({});
        return;
    }
    const float edge = battle->ground.halfSize();
    viewport()->frame(
        draped({{-edge, -edge}, {-edge, edge}, {edge, edge}, {edge, -edge}}, battle->ground));
}

void BattleView::press(QPointF pixel, Qt::KeyboardModifiers modifiers) {
    m_toolbox->activeTool().press({camera(), pixel, modifiers});
}

void BattleView::doubleClick() {
    if (m_toolbox->isSelecting()) {
        frameSelection();
    } else {
        m_toolbox->activeTool().doubleClick();
    }
}

void BattleView::escape() {
    if (m_toolbox->activeTool().cancel()) {
        refresh();
    } else if (m_toolbox->isSelecting()) {
        m_cameras->stopLooking();
        m_bench.selection.select({});
    } else {
        m_toolbox->resetTool();
    }
}

} // namespace sandtable::editors
