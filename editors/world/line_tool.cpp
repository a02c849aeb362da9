#include "editors/world/line_tool.h"

#include "editors/placement/army_outline.h"
#include "model/core/record_type.h"
#include "model/document/edits.h"
#include "viewport/picking.h"

namespace sandtable::editors {

std::vector<const Record*> linesInFocus(const Workbench& bench) {
    std::vector<const Record*> records = bench.inFocus<Record>();
    std::erase_if(records, [](const Record* each) {
        return !each->type().childType(ControlPoint::recordType().element);
    });
    return records;
}

QString LineTool::hint() const {
    return tr("Click on the terrain for each point, or drag a line · Double-click or Esc finishes");
}

void LineTool::draw(viewport::Overlay& overlay) const {
    const std::vector<const Record*> lines = linesInFocus(m_bench);
    if (!m_spot || lines.empty()) {
        return;
    }
    if (const std::vector<glm::vec2> points = controlPointsOf(*lines.front()); !points.empty()) {
        overlay.addPath(draped({points.back(), *m_spot}, *battleGround()),
                        {.alpha = 0.7F, .showsThrough = true});
        for (const glm::vec2 point : points) {
            overlay.markers.push_back({.at = battleGround()->surfaceAt(point), .pixels = 6});
        }
    }
    overlay.markers.push_back({.at = battleGround()->surfaceAt(*m_spot), .pixels = 8});
}

void LineTool::move(const Pointer& pointer) {
    constexpr float pixelsApart = 70;
    m_spot =
        battleGround() ? viewport::pickSpotOrEdge(*battleGround(), pointer.ray()) : std::nullopt;
    m_pixelSize = pointer.camera.pixelSize(pointer.camera.distance);
    extend(pixelsApart);
    emit changed();
}

void LineTool::press(const Pointer& pointer) {
    move(pointer);
    if (linesInFocus(m_bench).empty()) {
        emit m_bench.announced(tr("Select a river, a road, a fence or a scatter first."));
        return;
    }
    m_stroke.emplace(m_bench.document, tr("Draw Line"));
    m_added.clear();
    extend(3);
}

void LineTool::extend(float leastPixels) {
    const std::vector<const Record*> lines = linesInFocus(m_bench);
    if (!m_stroke || !m_spot || lines.empty()) {
        return;
    }
    const std::vector<glm::vec2> points = controlPointsOf(*lines.front());
    if (!points.empty() && glm::distance(points.back(), *m_spot) < leastPixels * m_pixelSize) {
        return;
    }
    m_added.emplace_back().moveTo(m_settings.snapped(*m_spot));
    m_stroke->update([this, id = lines.front()->id](Project& project) {
        for (const ControlPoint& point : m_added) {
            addRecord(project, point, id);
        }
    });
}

void LineTool::release() {
    extend(10); // Adds a point where the drag ended.
    if (m_stroke) {
        m_stroke->commit();
        m_stroke.reset();
    }
}

bool LineTool::cancel() {
    const bool wasDrawing = m_stroke.has_value();
    m_stroke.reset();
    m_spot.reset();
    return wasDrawing;
}

} // namespace sandtable::editors
