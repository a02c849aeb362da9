#include "editors/common/view/brush_tool.h"

#include "viewport/picking.h"

#include <cmath>

namespace sandtable::editors {

BrushTool::BrushTool(Workbench& bench, const ToolSettings& settings, QString name)
    : Tool(bench, settings), m_name(std::move(name)) {
    m_repeatTimer.setInterval(50);
    connect(&m_repeatTimer, &QTimer::timeout, this, &BrushTool::paint);
}

QString BrushTool::hint() const {
    return tr("%1: drag on the terrain · Ctrl does the opposite · [ and ] change the size · Esc "
              "cancels")
        .arg(m_name);
}

/// The size setting runs geometrically from 1/200 of the terrain's side to 1/2.
float BrushTool::radius() const {
    return static_cast<float>(*m_bench.project().terrain().size / 200 *
                              std::pow(100, m_settings.size));
}

void BrushTool::draw(viewport::Overlay& overlay) const {
    if (!m_spot) {
        return;
    }
    std::vector<glm::vec3> ring = ringAround({m_spot->x, 0, m_spot->y}, radius());
    for (glm::vec3& point : ring) {
        point = ground()->surfaceAt(ground()->clamp({point.x, point.z}));
    }
    overlay.addPath(ring, {glm::vec3(1), 1.5F, 1, true});
    overlay.markers.push_back({.at = ground()->surfaceAt(*m_spot),
                               .color = glm::vec3(1),
                               .text = caption(*m_spot),
                               .pixels = 5});
}

void BrushTool::move(const Pointer& pointer) {
    m_spot = ground() ? viewport::pickSpot(*ground(), pointer.ray()) : std::nullopt;
    if (m_stroke && m_spot && glm::distance(*m_spot, m_lastDab) > radius() / 4) {
        paint();
    }
    emit changed();
}

void BrushTool::press(const Pointer& pointer) {
    move(pointer);
    if (m_spot && begin(*m_spot, pointer.modifiers.testFlag(Qt::ControlModifier))) {
        m_stroke.emplace(m_bench.document, m_name);
        m_lastDab = *m_spot;
        paint();
    }
}

/// Dabs from the last spot to this one, closely enough to leave an even track.
void BrushTool::paint() {
    m_repeatTimer.start();
    if (!m_spot) {
        return;
    }
    const float dabs =
        std::max(1.0F, std::floor(glm::distance(m_lastDab, *m_spot) / (radius() / 4)));
    for (int count = 1; count <= static_cast<int>(dabs); ++count) {
        dabAt(glm::mix(m_lastDab, *m_spot, static_cast<float>(count) / dabs));
    }
    m_lastDab = *m_spot;
    m_stroke->update([this](Project& project) { apply(project); });
}

void BrushTool::release() {
    if (m_stroke) {
        m_stroke->commit();
        cancel();
        end();
    }
}

bool BrushTool::cancel() {
    const bool wasStroking = isStroking();
    m_repeatTimer.stop();
    m_stroke.reset();
    m_spot = wasStroking ? m_spot : std::nullopt;
    return wasStroking;
}

} // namespace sandtable::editors
