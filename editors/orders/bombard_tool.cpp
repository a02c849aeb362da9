#include "editors/orders/bombard_tool.h"

#include "editors/buildings/building_gizmos.h"
#include "editors/orders/order_actions.h"
#include "editors/orders/order_guides.h"
#include "viewport/picking.h"

namespace sandtable::editors {

QString BombardTool::hint() const {
    return tr("Click a building to bring all of it down · Ctrl+click for that one part · Esc "
              "cancels");
}

void BombardTool::draw(viewport::Overlay& overlay) const {
    const BattleFrame& battleFrame = m_bench.live.battleFrame();
    if (const std::optional<viewport::PartPick> pick =
            m_mouse ? viewport::pickPart(battleFrame, *m_mouse) : std::nullopt) {
        const BuildingSet& buildings = battleFrame.battle->buildings;
        const BuildingInstance& instance = buildings.buildingOf(pick->part);
        drawBox(instance, instance.structure->bounds, {orderColor, 1.6F, 1, true}, overlay);
        drawBox(instance, buildings.colliderOf(pick->part).bounds(), {orderColor, 1, 0.5F, true},
                overlay);
        overlay.markers.push_back(
            {pick->point, orderColor,
             tr("%1 (Ctrl: only %2)")
                 .arg(findRecord(*battleFrame.battle->project, instance.record)->name,
                      buildings.memberOf(pick->part).name),
             0, 8});
    }
}

void BombardTool::move(const Pointer& pointer) {
    m_mouse = m_bench.live.battleFrame().frame ? std::optional(pointer.ray()) : std::nullopt;
    emit changed();
}

void BombardTool::press(const Pointer& pointer) {
    move(pointer);
    const BattleFrame battleFrame = m_bench.live.battleFrame();
    const std::optional<viewport::PartPick> pick =
        m_mouse ? viewport::pickPart(battleFrame, *m_mouse) : std::nullopt;
    const Record* building =
        pick ? findRecord(m_bench.project(),
                          battleFrame.battle->buildings.buildingOf(pick->part).record)
             : nullptr;
    if (!building) {
        return;
    }
    Order order = orderAtPlayhead(m_bench, OrderKind::Bombard);
    order.building.set({building->name});
    if (const Member& member = battleFrame.battle->buildings.memberOf(pick->part);
        member.part() && pointer.modifiers.testFlag(Qt::ControlModifier)) {
        order.part.set(member.name);
    }
    if (std::ranges::all_of(m_bench.inFocus<Placement>(), [this](const Placement* army) {
            return *withInherited(*army, m_bench.project()).structureDamage == 0;
        })) {
        emit m_bench.announced(
            tr("Their shots break nothing. Give their unit Damage to parts, under Heavy weapon."));
    }
    giveToSelection(m_bench, order);
    emit finished();
}

bool BombardTool::cancel() {
    m_mouse.reset();
    return false;
}

} // namespace sandtable::editors
