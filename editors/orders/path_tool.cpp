#include "editors/orders/path_tool.h"

#include "editors/orders/order_actions.h"
#include "editors/orders/order_guides.h"
#include "editors/placement/army_outline.h"
#include "model/document/edits.h"
#include "model/placement/timeline_edits.h"
#include "viewport/picking.h"

namespace sandtable::editors {

QString PathTool::hint() const {
    if (m_kind == OrderKind::Shoot) {
        return tr("Click an enemy soldier to shoot at his army, or the terrain to shoot at an area "
                  "· Esc cancels");
    }
    return m_kind == OrderKind::Charge ? tr("Click an enemy soldier to charge his army, or a point "
                                            "on the terrain · Esc cancels")
                                       : tr("Click on the terrain for each waypoint, or drag a "
                                            "path · Double-click or Esc finishes");
}

std::vector<PathTool::Draft> PathTool::draftsOfSelection() const {
    std::vector<Draft> drafts;
    if (!m_bench.live.battleFrame().frame) {
        return drafts;
    }
    const std::vector<const Order*> orders = m_bench.inFocus<Order>();
    glm::vec2 sum(0);
    for (const Placement* army : m_bench.inFocus<Placement>()) {
        const auto own = std::ranges::find_if(orders, [&](const Order* order) {
            return order->hasPath() && findRecord(*army, order->id);
        });
        const Order order = own == orders.end() ? orderAtPlayhead(m_bench, m_kind) : **own;
        const std::vector<const Waypoint*> path = order.all<Waypoint>();
        const glm::vec2 end =
            path.empty() ? orderStartPoint(m_bench, *army, order) : path.back()->point();
        drafts.push_back({army->id, order, end, end});
        sum += end;
    }
    for (Draft& draft : drafts) {
        draft.offset -= sum / static_cast<float>(drafts.size());
    }
    return drafts;
}

void PathTool::draw(viewport::Overlay& overlay) const {
    if (!m_spot) {
        return;
    }
    for (const Draft& draft : m_stroke ? m_drafts : draftsOfSelection()) {
        overlay.addPath(draped({draft.end, *m_spot + draft.offset}, *battleGround()),
                        {orderColor, 1.2F, 0.7F, true});
    }
    overlay.markers.push_back(
        {.at = battleGround()->surfaceAt(*m_spot), .color = orderColor, .pixels = 8});
}

void PathTool::move(const Pointer& pointer) {
    m_spot = battleGround() ? viewport::pickSpot(*battleGround(), pointer.ray()) : std::nullopt;
    if (m_stroke && m_kind == OrderKind::Follow) {
        constexpr float pixelsApart = 70;
        extend(pixelsApart * pointer.camera.pixelSize(pointer.camera.distance));
    }
    emit changed();
}

const Placement* PathTool::enemyUnder(const Pointer& pointer) const {
    const BattleFrame& battleFrame = m_bench.live.battleFrame();
    const UnitNumber unit = viewport::pickUnit(battleFrame, pointer.camera, pointer.pixel);
    const auto* army =
        unit == noUnit
            ? nullptr
            : findRecord<Placement>(m_bench.project(), battleFrame.battle->batchOf(unit).placement);
    const QString& ownTeam = m_bench.inFocus<Placement>().front()->team->name;
    return army && army->team->name != ownTeam ? army : nullptr;
}

void PathTool::press(const Pointer& pointer) {
    move(pointer);
    m_drafts = draftsOfSelection();
    if (m_drafts.empty()) {
        emit m_bench.announced(tr("Select an army first."));
        return;
    }
    m_stroke.emplace(m_bench.document,
                     m_kind != OrderKind::Follow ? tr("Give Order") : tr("Add Waypoints"));
    if (const Placement* enemy = m_kind != OrderKind::Follow ? enemyUnder(pointer) : nullptr) {
        for (Draft& draft : m_drafts) {
            draft.order.target.set({enemy->name});
        }
        showDrafts();
    } else if (m_kind == OrderKind::Shoot) {
        aimAtArea();
    } else {
        extend(1);
    }
}

/// Aims the orders at the area under the mouse, which is added if there is none.
void PathTool::aimAtArea() {
    if (!m_spot) {
        return;
    }
    m_stroke->update([this](Project& project) {
        const std::vector<const Area*> areas = project.all<Area>();
        const auto under = std::ranges::find_if(
            areas, [this](const Area* area) { return area->circle().contains(*m_spot); });
        Area area = under == areas.end() ? Area() : **under;
        if (under == areas.end()) {
            area.setCircle({m_settings.snapped(*m_spot), area.circle().radius});
            addRecord(project, area);
        }
        for (Draft& draft : m_drafts) {
            draft.order.area.set({findRecord(project, area.id)->name});
        }
        addDrafts(project);
    });
}

/// Adds a waypoint under the mouse, unless it would be within `leastMetres` of the path's end.
void PathTool::extend(float leastMetres) {
    if (!m_spot || glm::distance(*m_spot + m_drafts[0].offset, m_drafts[0].end) < leastMetres) {
        return;
    }
    for (Draft& draft : m_drafts) {
        draft.end = battleGround()->clamp(m_settings.snapped(*m_spot + draft.offset));
        insertWaypoint(draft.order, draft.end);
    }
    showDrafts();
}

void PathTool::showDrafts() {
    m_stroke->update([this](Project& project) { addDrafts(project); });
}

void PathTool::addDrafts(Project& project) const {
    for (const Draft& draft : m_drafts) {
        if (findRecord(project, draft.order.id)) {
            changeRecord(project, draft.order.id,
                         [&](Record& order) { order.children = draft.order.children; });
        } else {
            changeRecord(project, draft.army, [&](Record& army) {
                giveOrder(static_cast<Placement&>(army), draft.order, *project.fps);
            });
        }
    }
}

void PathTool::release() {
    if (!m_stroke) {
        return;
    }
    if (m_kind == OrderKind::Follow) {
        extend(3); // Adds a waypoint where the drag ended.
    }
    m_stroke->commit();
    m_stroke.reset();
    std::vector<RecordId> orders;
    for (const Draft& draft : m_drafts) {
        orders.push_back(draft.order.id);
    }
    if (findRecord(m_bench.project(), orders.front())) {
        m_bench.selection.select(orders);
        if (m_kind != OrderKind::Follow) {
            emit finished();
        }
    }
}

bool PathTool::cancel() {
    const bool wasDrawing = m_stroke.has_value();
    m_stroke.reset();
    m_spot.reset();
    return wasDrawing;
}

} // namespace sandtable::editors
