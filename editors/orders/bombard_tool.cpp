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
        drawBox(town.houseOf(pick->part), town.coverOf(pick->part).bounds(),
                {orderColor, 1.4F, 1, true}, overlay);
        overlay.markers.push_back({pick->point, orderColor, town.memberOf(pick->part).name, 0, 8});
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
    giveToSelection(m_bench, order);
    emit finished();
}

bool BombardTool::cancel() {
    m_mouse.reset();
    return false;
}

} // namespace sandtable
