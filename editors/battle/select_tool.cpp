#include "editors/battle/select_tool.h"

#include "editors/buildings/building_gizmos.h"
#include "editors/common/shortcut_hints.h"
#include "editors/world/line_tool.h"
#include "editors/world/world_guides.h"
#include "model/environment/scenery.h"
#include "model/geometry/heading.h"
#include "model/placement/reshape.h"
#include "viewport/picking.h"

#include <QApplication>
#include <QRectF>

namespace sandtable::editors {

namespace {

bool extends(const Pointer& pointer) {
    return pointer.modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
}

} // namespace

QString SelectTool::hint() const {
    if (!m_bench.selected<Building>().empty()) {
        return withKeys(tr("Drag the building to move it, or its dot to turn it · {move} gives it "
                           "arrows · {frameSelection} frames it · Esc cancels"));
    }
    if (!m_bench.selected<Prop>().empty() || !linesInFocus(m_bench).empty()) {
        return withKeys(tr("Drag a dot to change it, or a prop to move it · {frameSelection} "
                           "frames it · Esc cancels"));
    }
    if (m_bench.selected<Placement>().empty()) {
        return withKeys(tr("Click a soldier or drag a box to select armies · Right drag orbits · "
                           "Middle drag pans · Wheel zooms · {play} plays"));
    }
    return withKeys(
        tr("Drag a dot, or a soldier to move where his army starts · {select} reshapes, {move} "
           "moves, {turn} turns, {scale} scales · {frameSelection} frames it · Esc cancels"));
}

void SelectTool::draw(viewport::Overlay& overlay) const {
    overlay.addPath(m_box, {glm::vec3(1), 1, 1, true});
}

std::vector<Gizmo> SelectTool::gizmos() const {
    std::vector<Gizmo> own = armyGizmos(m_bench, *battleGround(), m_mode, m_settings);
    own = own.empty() ? buildingGizmos(m_bench, m_mode, m_settings) : own;
    return own.empty() ? worldGizmos(m_bench, m_mode, m_settings) : own;
}

void SelectTool::press(const Pointer& pointer) {
    const BattleFrame battleFrame = m_bench.live.battleFrame();
    const UnitNumber unit =
        battleFrame.frame ? viewport::pickUnit(battleFrame, pointer.camera, pointer.pixel) : noUnit;
    const auto part =
        battleFrame.frame ? viewport::pickPart(battleFrame, pointer.ray()) : std::nullopt;
    const viewport::SceneryPick scenery = battleFrame.frame
                                              ? viewport::pickScenery(battleFrame, pointer.ray())
                                              : viewport::SceneryPick();
    if (unit != noUnit) {
        const RecordId army = battleFrame.battle->batchOf(unit).placement;
        const glm::vec3 feet = battleFrame.frame->units.feet(unit);
        grab(army, SoldierId{army, battleFrame.battle->indexInArmy(unit)}, pointer,
             pointer.ray().atHeight(feet.y).value_or(feet));
    } else if (part) {
        grab(battleFrame.battle->buildings.buildingOf(part->part).record, {}, pointer, part->point);
    } else if (findRecord<Prop>(m_bench.project(), scenery.record)) {
        grab(scenery.record, {}, pointer, scenery.point);
    } else {
        Selection& selection = m_bench.selection;
        selection.select(extends(pointer) ? selection.records() : std::vector<RecordId>());
        m_press = {pointer.pixel, std::nullopt, selection.records()};
        const std::optional<glm::vec3> spot =
            battleFrame.frame ? viewport::pickGround(battleFrame.battle->ground, pointer.ray())
                              : std::nullopt;
        const RecordId clicked =
            scenery.record == RecordId::None && spot
                ? waterOrRoadAt(m_bench.project(), battleFrame.battle->ground, onGround(*spot))
                : scenery.record;
        if (clicked != RecordId::None && !extends(pointer)) {
            selection.select({clicked}); // A drag from here still makes a box.
        }
    }
}

void SelectTool::grab(RecordId record, std::optional<SoldierId> soldier, const Pointer& pointer,
                      glm::vec3 grip) {
    Selection& selection = m_bench.selection;
    if (extends(pointer)) {
        selection.toggle(record);
        return;
    }
    selection.select(selection.contains(record) ? selection.records() : std::vector{record},
                     soldier);
    m_press = {pointer.pixel, grip, {}};
}

void SelectTool::move(const Pointer& pointer) {
    const bool hasBegun = m_drag || !m_box.empty();
    if (!m_press || (!hasBegun && (pointer.pixel - m_press->pixel).manhattanLength() <=
                                      QApplication::startDragDistance())) {
        return;
    }
    if (!m_press->grip) {
        stretchBox(pointer);
    } else if (const std::optional<glm::vec3> point = pointer.ray().atHeight(m_press->grip->y)) {
        if (!m_drag) {
            m_drag.emplace(m_bench.document, !m_bench.selected<Building>().empty()
                                                 ? tr("Move Building")
                                             : !m_bench.selected<Prop>().empty() ? tr("Move Prop")
                                                                                 : tr("Move Army"));
        }
        const auto moved = [&, shift = onGround(*point - *m_press->grip)](glm::vec2 from) {
            return battleGround()->clamp(m_settings.snapped(from + shift));
        };
        m_drag->update([&](Project& project) {
            changeArmies(m_bench, [&](Placement& army) {
                moveBy(army, moved(axesOf(army).origin) - axesOf(army).origin);
            })(project);
            changeBuildings(m_bench,
                            [&](Building& own) { own.moveTo(moved(own.point())); })(project);
            moveProps(m_bench, moved)(project);
        });
    }
}

void SelectTool::stretchBox(const Pointer& pointer) {
    const QRectF box = QRectF(m_press->pixel, pointer.pixel).normalized();
    m_box.clear();
    for (const QPointF corner :
         {box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft(), box.topLeft()}) {
        m_box.push_back(pointer.camera.rayThrough(corner).at(pointer.camera.distance / 4));
    }
    std::vector<RecordId> selected = m_press->kept;
    if (const BattleFrame& battleFrame = m_bench.live.battleFrame(); battleFrame.frame) {
        std::ranges::copy_if(
            viewport::pickArmies(battleFrame, pointer.camera, box), std::back_inserter(selected),
            [&](RecordId id) { return std::ranges::count(m_press->kept, id) == 0; });
    }
    m_bench.selection.select(selected);
    emit changed();
}

bool SelectTool::finish(bool keeps) {
    const bool hadBegun = m_drag || !m_box.empty();
    if (m_drag && keeps) {
        m_drag->commit();
    }
    m_press.reset();
    m_drag.reset();
    m_box.clear();
    emit changed();
    return hadBegun;
}

} // namespace sandtable::editors
