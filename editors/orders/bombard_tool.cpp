#include "editors/orders/bombard_tool.h"

#include "editors/buildings/building_gizmos.h"
#include "editors/orders/order_actions.h"
#include "editors/orders/order_guides.h"
#include "viewport/picking.h"

namespace sandtable {

QString BombardTool::hint() const {
    return tr("Click a building to bring all of it down · Ctrl+click for that one part · Esc "
              "cancels");
}

void BombardTool::draw(Overlay& overlay) const {
    const Moment& moment = m_bench.live.moment();
    if (const std::optional<PartPick> pick = m_mouse ? pickPart(moment, *m_mouse) : std::nullopt) {
        const Town& town = moment.battle->town;
        const House& house = town.houseOf(pick->part);
        drawBox(house, house.plan->bounds, {orderColor, 1.6F, 1, true}, overlay);
        drawBox(house, town.coverOf(pick->part).bounds(), {orderColor, 1, 0.5F, true}, overlay);
        overlay.markers.push_back(
            {pick->point, orderColor,
             tr("%1 (Ctrl: only %2)")
                 .arg(findRecord(*moment.battle->project, house.building)->name,
                      town.memberOf(pick->part).name),
             0, 8});
    }
}

void BombardTool::move(const Pointer& pointer) {
    m_mouse = m_bench.live.moment().frame ? std::optional(pointer.ray()) : std::nullopt;
    emit changed();
}

void BombardTool::press(const Pointer& pointer) {
    move(pointer);
    const Moment moment = m_bench.live.moment();
    const std::optional<PartPick> pick = m_mouse ? pickPart(moment, *m_mouse) : std::nullopt;
    const Record* building =
        pick ? findRecord(m_bench.project(), moment.battle->town.houseOf(pick->part).building)
             : nullptr;
    if (!building) {
        return;
    }
    Order order = orderAtPlayhead(m_bench, OrderKind::Bombard);
    order.building.set({building->name});
    if (const Member& member = moment.battle->town.memberOf(pick->part);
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

} // namespace sandtable
