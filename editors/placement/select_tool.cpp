#include "editors/placement/select_tool.h"

#include "model/placement/reshape.h"
#include "viewport/picking.h"

#include <QApplication>
#include <QRectF>

namespace sandtable {

QString SelectTool::hint() const {
    if (m_bench.selected<Placement>().empty()) {
        return tr("Click a soldier or drag a box to select armies · Right drag orbits · Middle "
                  "drag pans · Wheel zooms · Space plays");
    }
    return tr("Drag a dot, or a soldier to move where his army starts · Q reshapes, W moves, E "
              "turns, R scales "
              "· F frames it · Esc cancels");
}

void SelectTool::draw(Overlay& overlay) const {
    overlay.addPath(m_box, {glm::vec3(1), 1, 1, true});
}

std::vector<Gizmo> SelectTool::gizmos() const {
    return armyGizmos(m_bench, *battleGround(), m_mode, m_settings);
}

void SelectTool::press(const Pointer& pointer) {
    const Moment moment = m_bench.live.moment();
    const UnitNumber unit = moment.frame ? pickUnit(moment, pointer.camera, pointer.pixel) : noUnit;
    const bool extends = pointer.modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
    Selection& selection = m_bench.selection;
    if (unit == noUnit) {
        selection.select(extends ? selection.records() : std::vector<RecordId>());
        m_press = {pointer.pixel, std::nullopt, selection.records()};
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
    m_press = {pointer.pixel, pointer.ray().atHeight(feet.y).value_or(feet), {}};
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
            m_drag.emplace(m_bench.document, tr("Move Army"));
        }
        const glm::vec3 moved = *point - *m_press->grip;
        m_drag->update(changeArmies(m_bench, [&](Placement& army) {
            const glm::vec2 from = axesOf(army).origin;
            moveBy(army,
                   battleGround()->clamp(m_settings.snapped(from + glm::vec2(moved.x, moved.z))) -
                       from);
        }));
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
    if (const Moment& moment = m_bench.live.moment(); moment.frame) {
        std::ranges::copy_if(
            pickArmies(moment, pointer.camera, box), std::back_inserter(selected),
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

} // namespace sandtable
