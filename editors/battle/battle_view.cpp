#include "editors/battle/battle_view.h"

#include "editors/common/widgets.h"
#include "editors/placement/army_outline.h"
#include "viewport/picking.h"
#include "viewport/viewport_window.h"

#include <QApplication>
#include <QToolBar>
#include <utility>

namespace sandtable {

BattleView::BattleView(Workbench& bench)
    : View(bench), m_brushes(new TerrainBrushes(bench, m_tools)) {
    connect(m_brushes, &TerrainBrushes::changed, this, &BattleView::refresh);
    if (viewport()) {
        m_menuActions << makeAction(this, {"frameAll", tr("Frame &All"), {}, Qt::SHIFT | Qt::Key_F},
                                    [this] { frame({}); });
    }
    connect(&bench.live, &LiveBattle::momentChanged, this, &BattleView::refresh);
    connect(&bench.selection, &Selection::changed, this, &BattleView::refresh);
}

QString BattleView::hint() const {
    if (m_brushes->isInHand()) {
        return m_brushes->hint();
    }
    return m_bench.selected<Placement>().empty()
               ? tr("Click a soldier to select his army · Right drag orbits · Middle drag pans · "
                    "Wheel zooms · Space plays")
               : tr("Drag a soldier to move where his army starts · F frames it · Esc cancels");
}

std::optional<SceneContent> BattleView::content() {
    const Moment& moment = m_bench.live.moment();
    if (!moment.frame) {
        return std::nullopt;
    }
    SceneContent scene{.moment = moment, .highlight = highlight(), .detail = Detail::Proxies};
    for (const Placement* army : m_bench.selected<Placement>()) {
        drawOutline(*army, moment.battle->ground, scene.overlay);
    }
    m_brushes->draw(scene.overlay);
    const BattlePtr before = std::exchange(m_shown, moment.battle);
    const auto isInView = [this](glm::vec3 point) { return camera().sees(point); };
    if (!before || before->project->id != m_shown->project->id ||
        (before->armies.size() < m_shown->armies.size() &&
         !std::ranges::all_of(pointsToFrame(moment, scene.highlight), isInView))) {
        frame({});
    }
    return scene;
}

Highlight BattleView::highlight() const {
    const Selection& selection = m_bench.selection;
    Highlight highlight;
    for (const Placement* army : m_bench.selected<Placement>()) {
        highlight.placements.insert(army->id);
    }
    if (selection.soldier() && m_bench.live.moment().battle) {
        highlight.unit = selection.soldier()->numberIn(*m_bench.live.moment().battle);
    }
    return highlight;
}

void BattleView::frameSelection() {
    frame(highlight());
}

void BattleView::frame(const Highlight& units) {
    if (const Moment& moment = m_bench.live.moment(); moment.frame) {
        viewport()->frame(pointsToFrame(moment, units));
    }
}

void BattleView::hover(QPointF pixel) {
    if (m_brushes->isInHand()) {
        m_brushes->aim(camera().rayThrough(pixel));
    }
}

void BattleView::escape() {
    if (m_brushes->isInHand()) {
        m_brushes->escape();
    } else if (!m_drag) {
        m_bench.selection.select({});
    }
    m_press.reset();
    m_drag.reset();
}

void BattleView::press(QPointF pixel, Qt::KeyboardModifiers modifiers) {
    if (m_brushes->isInHand()) {
        m_brushes->press(camera().rayThrough(pixel), modifiers.testFlag(Qt::ControlModifier));
        return;
    }
    const Moment moment = m_bench.live.moment();
    const UnitNumber unit = moment.frame ? pickUnit(moment, camera(), pixel) : noUnit;
    const bool extends = modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
    Selection& selection = m_bench.selection;
    if (unit == noUnit) {
        selection.select(extends ? selection.records() : std::vector<RecordId>());
        return;
    }
    const RecordId army = moment.battle->armyOf(unit).placement;
    if (extends) {
        selection.toggle(army);
        return;
    }
    selection.select(selection.contains(army) ? selection.records() : std::vector{army},
                     SoldierId{army, moment.battle->placeOf(unit)});
    const glm::vec3 feet = moment.frame->units.feet(unit);
    m_press = {pixel, camera().rayThrough(pixel).atHeight(feet.y).value_or(feet)};
}

void BattleView::drag(QPointF pixel) {
    hover(pixel);
    if (m_press && (pixel - m_press->first).manhattanLength() > QApplication::startDragDistance()) {
        m_drag.emplace(m_bench, m_press->second);
        m_press.reset();
    }
    if (m_drag) {
        m_drag->moveTo(camera().rayThrough(pixel));
    }
}

void BattleView::doubleClick() {
    if (!m_brushes->isInHand()) {
        frameSelection();
    }
}

void BattleView::release() {
    m_brushes->release();
    if (m_drag) {
        m_drag->finish();
    }
    m_press.reset();
    m_drag.reset();
}

} // namespace sandtable
