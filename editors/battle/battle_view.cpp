#include "editors/battle/battle_view.h"

#include "editors/orders/order_guides.h"
#include "editors/placement/army_outline.h"
#include "editors/soldier/soldier_guides.h"
#include "viewport/picking.h"
#include "viewport/viewport_window.h"

#include <QToolBar>
#include <utility>

namespace sandtable {

BattleView::BattleView(Workbench& bench)
    : View(bench), m_toolbox(new Toolbox(bench, m_tools)),
      m_operator(new CameraOperator(bench, *this)) {
    if (viewport()) {
        addCameraActions();
    }
    connect(m_toolbox, &Toolbox::changed, this, &BattleView::refresh);
    connect(&bench, &Workbench::placeWanted, this, &BattleView::lookAt);
    connect(m_operator, &CameraOperator::changed, this, &BattleView::refresh);
    connect(m_operator->follow, &QAction::triggered, this, &BattleView::refresh);
    connect(&bench.live, &LiveBattle::momentChanged, this, &BattleView::refresh);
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
    connect(top, &QAction::toggled, viewport(), &ViewportWindow::setTopView);
    connect(fly, &QAction::toggled, viewport(), &ViewportWindow::setFlying);
    for (const auto& [one, other] : {std::pair(top, fly), {fly, top}}) {
        one->setCheckable(true);
        connect(one, &QAction::triggered, other, [other = other] { other->setChecked(false); });
    }
    connect(m_operator, &CameraOperator::aboutToLook, top, [top] { top->setChecked(false); });
    connect(top, &QAction::triggered, m_operator, &CameraOperator::stopLooking);
    m_menuActions << makeAction(this, {"frameAll", tr("Frame &All"), {}, Qt::SHIFT | Qt::Key_F},
                                [this] { frameAll(); })
                  << top << fly << m_toolbox->snapping();
    // They make way for a tool's sliders, and stay in the menu.
    const QList<QAction*> extras{m_toolbox->snapping(), top, fly};
    m_tools->addActions(extras);
    connect(m_toolbox, &Toolbox::changed, this, [this, extras] {
        if (m_toolbox->inHand().hasSize() == m_tools->actions().contains(extras.front())) {
            for (QAction* action : extras) {
                m_toolbox->inHand().hasSize() ? m_tools->removeAction(action)
                                              : m_tools->addAction(action);
            }
        }
    });
}

QString BattleView::hint() const {
    const QString own = m_toolbox->isSelecting() ? m_operator->hint() : QString();
    return own.isEmpty() ? m_toolbox->inHand().hint() : own;
}

std::optional<SceneContent> BattleView::content() {
    const Moment& moment = m_bench.live.moment();
    if (!moment.frame) {
        return std::nullopt;
    }
    SceneContent scene{.moment = moment, .highlight = highlight(), .detail = Detail::Editing};
    for (const Placement* army : m_bench.inFocus<Placement>()) {
        drawOutline(*army, *moment.battle, scene.overlay);
        drawOrders(m_bench, *army, scene.overlay);
    }
    if (scene.highlight.unit != noUnit) {
        drawSoldier(moment, scene.highlight.unit, scene.overlay);
    }
    m_operator->draw(scene.overlay);
    m_toolbox->inHand().draw(scene.overlay);

    const BattlePtr before = std::exchange(m_shown, moment.battle);
    const auto isInView = [this](glm::vec3 point) { return camera().sees(point); };
    const bool hasNewArmy =
        before && before->armies.size() < m_shown->armies.size() && m_toolbox->isSelecting();
    if (!before || before->project->id != m_shown->project->id ||
        (hasNewArmy && !std::ranges::all_of(pointsToFrame(moment, scene.highlight), isInView))) {
        frame({});
    }
    return scene;
}

std::vector<Gizmo> BattleView::gizmos() const {
    std::vector<Gizmo> all = m_toolbox->inHand().gizmos();
    if (m_toolbox->isSelecting()) {
        std::ranges::move(orderGizmos(m_bench, m_toolbox->settings()), std::back_inserter(all));
    }
    return all;
}

Highlight BattleView::highlight() const {
    Highlight highlight{.placements = {}, .unit = m_bench.soldier()};
    for (const Placement* army : m_bench.inFocus<Placement>()) {
        if (!m_operator->follow
                 ->isChecked()) { // From close by, his comrades' rings would hide him.
            highlight.placements.insert(army->id);
        }
    }
    for (const Building* building : m_bench.inFocus<Building>()) {
        highlight.buildings.insert(building->id);
    }
    // The building that is watched stays marked while its holds are edited.
    if (!m_bench.inFocus<Part>().empty()) {
        highlight.buildings.insert(m_bench.watch.building);
    }
    return highlight;
}

void BattleView::lookAt(glm::vec3 point) {
    constexpr float farthest = 40; // Metres.
    if (viewport()) {
        m_operator->stopLooking();
        Viewpoint viewpoint = camera().viewpoint();
        viewpoint.focus = point;
        viewpoint.distance = std::min(viewpoint.distance, farthest);
        viewport()->setViewpoint(viewpoint);
    }
}

void BattleView::frame(const Highlight& units) {
    if (const Moment& moment = m_bench.live.moment(); moment.frame) {
        viewport()->frame(pointsToFrame(moment, units));
    }
}

void BattleView::frameAll() {
    const BattlePtr& battle = m_bench.live.moment().battle;
    if (!battle || battle->unitCount() > 0 || !battle->town.isEmpty()) {
        frame({});
        return;
    }
    const float edge = battle->ground.halfSize();
    viewport()->frame(
        draped({{-edge, -edge}, {-edge, edge}, {edge, edge}, {edge, -edge}}, battle->ground));
}

void BattleView::press(QPointF pixel, Qt::KeyboardModifiers modifiers) {
    m_toolbox->inHand().press({camera(), pixel, modifiers});
}

void BattleView::doubleClick() {
    if (m_toolbox->isSelecting()) {
        frameSelection();
    } else {
        m_toolbox->inHand().doubleClick();
    }
}

void BattleView::escape() {
    if (m_toolbox->inHand().cancel()) {
        refresh();
    } else if (m_toolbox->isSelecting()) {
        m_operator->stopLooking();
        m_bench.selection.select({});
    } else {
        m_toolbox->putDown();
    }
}

} // namespace sandtable
