#include "editors/orders/front_tool.h"

#include "editors/orders/order_actions.h"
#include "editors/orders/order_guides.h"
#include "model/core/text.h"
#include "model/placement/shape.h"
#include "model/placement/timeline_edits.h"

namespace sandtable::editors {

QString FrontTool::hint() const {
    return tr("Drag from one end of the new front to the other · Esc cancels");
}

void FrontTool::begin() {
    m_drafts.clear();
    for (const Placement* army : m_bench.inFocus<Placement>()) {
        const Order order = orderAtPlayhead(m_bench, OrderKind::Follow);
        m_drafts.push_back({army->id, order, orderStartPoint(m_bench, *army, order),
                            static_cast<float>(std::max(1, countOf(*army)))});
    }
    if (m_drafts.empty()) {
        emit m_bench.announced(tr("Select an army first."));
    }
}

std::vector<RecordId> FrontTool::edit(Project& project, glm::vec2 from, glm::vec2 to) {
    constexpr float metresBetweenArmies = 3;
    const glm::vec2 along = unitOrZero(to - from);
    glm::vec2 travel(0);
    float men = 0;
    for (const Draft& draft : m_drafts) {
        travel += (from + to) / 2.0F - draft.start;
        men += draft.men;
    }
    const glm::vec2 across(-along.y, along.x);
    const float facing = headingOf(glm::dot(across, travel) < 0 ? -across : across);
    std::ranges::sort(m_drafts, {},
                      [&](const Draft& draft) { return glm::dot(draft.start, along); });

    const float length = glm::distance(from, to) + metresBetweenArmies;
    float taken = 0;
    std::vector<RecordId> orders;
    for (const Draft& draft : m_drafts) {
        const float share = length * draft.men / men;
        const float frontage = std::max(1.0F, share - metresBetweenArmies);
        Order order = draft.order;
        order.shape.set(m_shape);
        order.facing.set(std::round(facing) + 0.0);
        if (m_shape == FormationShape::Line || m_shape == FormationShape::Column) {
            order.frontage.set(std::round(frontage));
        }
        insertWaypoint(order, battleGround()->clamp(from + along * (taken + frontage / 2)));
        changeRecord(project, draft.army, [&](Record& army) {
            giveOrder(static_cast<Placement&>(army), order, *project.fps);
        });
        orders.push_back(order.id);
        taken += share;
    }
    return orders;
}

} // namespace sandtable::editors
