#include "editors/world/prop_tool.h"

#include "model/geometry/heading.h"
#include "viewport/picking.h"

namespace sandtable::editors {

QString PropTool::hint() const {
    return tr("Click on the terrain to stand one there, or drag to turn it · Esc finishes");
}

void PropTool::draw(viewport::Overlay& overlay) const {
    if (m_spot) {
        overlay.markers.push_back({.at = battleGround()->surfaceAt(*m_spot), .pixels = 8});
    }
}

void PropTool::move(const Pointer& pointer) {
    m_spot = battleGround() ? viewport::pickSpot(*battleGround(), pointer.ray()) : std::nullopt;
    if (m_placing && m_spot &&
        glm::distance(*m_spot, m_place) > 10 * pointer.camera.pixelSize(pointer.camera.distance)) {
        showProp(std::round(m_settings.snapped(headingOf(*m_spot - m_place), 15)));
    }
    emit changed();
}

void PropTool::press(const Pointer& pointer) {
    move(pointer);
    if (m_spot && m_maker) {
        m_place = m_settings.snapped(*m_spot);
        m_placing.emplace(m_bench.document, tr("Add Prop"));
        showProp(0);
    }
}

void PropTool::showProp(float heading) {
    m_placing->update([&](Project& project) {
        m_prop = m_maker(project);
        changeRecord(project, m_prop, [&](Record& record) {
            auto& prop = static_cast<Prop&>(record);
            prop.moveTo(m_place);
            prop.heading.set(heading);
        });
    });
}

void PropTool::release() {
    if (m_placing) {
        m_placing->commit();
        m_placing.reset();
        m_bench.selection.select({m_prop});
    }
}

bool PropTool::cancel() {
    const bool wasPlacing = m_placing.has_value();
    m_placing.reset();
    m_spot.reset();
    return wasPlacing;
}

} // namespace sandtable::editors
