#include "editors/orders/ground_drag_tool.h"

#include "editors/orders/order_guides.h"
#include "viewport/picking.h"

namespace sandtable::editors {

void GroundDragTool::draw(viewport::Overlay& overlay) const {
    if (m_spot) {
        overlay.markers.push_back(
            {.at = battleGround()->surfaceAt(*m_spot), .color = orderColor, .pixels = 8});
    }
}

void GroundDragTool::move(const Pointer& pointer) {
    m_spot =
        battleGround() ? viewport::pickSpotOrEdge(*battleGround(), pointer.ray()) : std::nullopt;
    emit changed();
    if (!m_start || !m_spot || (!m_drag && glm::distance(*m_spot, *m_start) < 1)) {
        return;
    }
    if (!m_drag) {
        m_drag.emplace(m_bench.document, m_change);
    }
    m_drag->update([this](Project& project) {
        m_made = edit(project, *m_start, m_settings.snapped(*m_spot));
    });
}

void GroundDragTool::press(const Pointer& pointer) {
    move(pointer);
    if (m_spot) {
        m_start = m_settings.snapped(*m_spot);
        begin();
    }
}

void GroundDragTool::release() {
    const bool hasDragged = m_drag.has_value();
    if (hasDragged) {
        m_drag->commit();
    }
    cancel();
    if (hasDragged) {
        m_bench.selection.select(m_made);
        emit finished();
    }
}

bool GroundDragTool::cancel() {
    m_drag.reset();
    m_spot.reset();
    return std::exchange(m_start, std::nullopt).has_value();
}

} // namespace sandtable::editors
