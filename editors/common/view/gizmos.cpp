#include "editors/common/view/gizmos.h"

#include "model/core/record_tree.h"
#include "model/core/record_type.h"
#include "model/geometry/heading.h"

#include <glm/gtc/quaternion.hpp>

#include <QLineF>
#include <utility>

namespace sandtable::editors {
namespace {

constexpr double reachInPixels = 9;

double pixelsToSegment(QPointF pixel, QPointF from, QPointF to) {
    const QPointF span = to - from;
    const double share =
        QPointF::dotProduct(pixel - from, span) / std::max(1e-9, QPointF::dotProduct(span, span));
    return QLineF(pixel, from + span * std::clamp(share, 0.0, 1.0)).length();
}

/// Returns the distance from the pixel to the gizmo. It is negative or zero for a grip within
/// reach, so that a grip wins over any path.
double pixelsTo(const Gizmo& gizmo, const viewport::OrbitCamera& camera, QPointF pixel) {
    const bool showsGrip = viewport::Overlay::shows(gizmo.grip, camera);
    double nearest = showsGrip ? QLineF(pixel, camera.pixelOf(gizmo.grip.at)).length() : 1e9;
    if (nearest <= reachInPixels) {
        return nearest - reachInPixels;
    }
    for (std::size_t point = 1; point < gizmo.path.size() && (showsGrip || gizmo.grip.size == 0);
         ++point) {
        const glm::vec3 from = gizmo.path[point - 1];
        const glm::vec3 to = gizmo.path[point];
        if (camera.isAhead(from) && camera.isAhead(to)) {
            nearest =
                std::min(nearest, pixelsToSegment(pixel, camera.pixelOf(from), camera.pixelOf(to)));
        }
    }
    return nearest;
}

} // namespace

void Gizmos::draw(viewport::Overlay& overlay) const {
    for (std::size_t index = 0; index < m_gizmos.size(); ++index) {
        viewport::Overlay::Marker grip = m_gizmos[index].grip;
        const bool isLit = index == m_hovered;
        grip.color = glm::mix(grip.color, glm::vec3(1), isLit ? 0.6F : 0.0F);
        grip.pixels *= isLit ? 1.3F : 1.0F;
        overlay.addPath(m_gizmos[index].path,
                        {grip.color, isLit ? 2.2F : 1.4F, 1, m_gizmos[index].showsThrough});
        overlay.markers.push_back(grip);
    }
}

bool Gizmos::hover(const viewport::OrbitCamera& camera, QPointF pixel) {
    std::optional<std::size_t> found;
    double nearest = reachInPixels * 0.7;
    for (std::size_t index = 0; index < m_gizmos.size(); ++index) {
        const Gizmo& gizmo = m_gizmos[index];
        if (const double pixels = pixelsTo(gizmo, camera, pixel);
            pixels < nearest && (pixels <= 0 || !gizmo.isHiddenAt || !gizmo.isHiddenAt(pixel))) {
            nearest = pixels;
            found = index;
        }
    }
    return std::exchange(m_hovered, found) != found;
}

bool Gizmos::press(const viewport::OrbitCamera& camera, QPointF pixel) {
    hover(camera, pixel);
    if (m_hovered) {
        m_drag.emplace(m_document, m_gizmos[*m_hovered], camera.rayThrough(pixel));
        if (m_drag->gizmo.actsOnPress) {
            drag(camera, pixel);
        }
    }
    return m_drag.has_value();
}

bool Gizmos::drag(const viewport::OrbitCamera& camera, QPointF pixel) {
    if (m_drag) {
        m_drag->transaction.update([&](Project& project) {
            m_drag->gizmo.drag(project, m_drag->start, camera.rayThrough(pixel));
        });
    }
    return m_drag.has_value();
}

bool Gizmos::release() {
    if (m_drag) {
        m_drag->transaction.commit();
    }
    return cancel();
}

bool Gizmos::cancel() {
    const bool wasDragging = m_drag.has_value();
    m_drag.reset();
    return wasDragging;
}

glm::vec3 axisColor(int axis) {
    return 0.25F + 0.75F * glm::mat3(1)[axis];
}

Gizmo arrowGizmo(const QString& change, glm::vec3 origin, glm::vec3 way, float length,
                 glm::vec3 color, const std::function<void(Project&, float distance)>& move) {
    return {.change = change,
            .grip = {origin + way * length, color},
            .path = {origin + way * length * 0.2F, origin + way * length},
            .drag =
                [=](Project& project, const viewport::Ray& start, const viewport::Ray& now) {
                    move(project,
                         nearestAlong(origin, way, now) - nearestAlong(origin, way, start));
                },
            .showsThrough = true};
}

Gizmo ringGizmo(const QString& change, glm::vec3 origin, glm::vec3 axis, float radius,
                glm::vec3 color, const std::function<void(Project&, float degrees)>& turn) {
    const glm::quat tilt(glm::vec3(0, 1, 0), axis);
    std::vector<glm::vec3> path = ringAround({}, radius);
    std::ranges::for_each(path, [&](glm::vec3& point) { point = origin + tilt * point; });
    const auto degreesAt = [=](const viewport::Ray& ray) {
        const glm::quat back = glm::inverse(tilt);
        const viewport::Ray level{back * (ray.origin - origin), back * ray.direction};
        return headingOf(onGround(level.atHeight(0).value_or(level.direction)));
    };
    return {.change = change,
            .grip = {.at = path[path.size() / 8], .color = color, .pixels = 8},
            .path = path,
            .drag =
                [=](Project& project, const viewport::Ray& start, const viewport::Ray& now) {
                    turn(project, wrapDegrees(degreesAt(now) - degreesAt(start)));
                },
            .showsThrough = true};
}

std::vector<glm::vec3> ringAround(glm::vec3 centre, float radius) {
    constexpr int spans = 96;
    std::vector<glm::vec3> points;
    for (int point = 0; point <= spans; ++point) {
        const glm::vec2 offset = directionOf(360.0F * static_cast<float>(point) / spans) * radius;
        points.push_back(centre + glm::vec3(offset.x, 0, offset.y));
    }
    return points;
}

float nearestAlong(glm::vec3 origin, glm::vec3 direction, const viewport::Ray& ray) {
    const glm::vec3 across = direction - ray.direction * glm::dot(direction, ray.direction);
    return glm::dot(ray.origin - origin, across) / std::max(1e-6F, glm::dot(across, across));
}

void setNumber(Project& project, RecordId id, const QString& key, double value, double step) {
    changeRecord(project, id, [&](Record& record) {
        const Field& field = *record.type().field(key);
        // Dividing gives 0.3 where multiplying would give 0.30000000000000004; adding 0 loses -0.
        const double rounded = std::round(value / step) / (1 / step) + 0.0;
        assign(record, field, std::clamp(rounded, field.range.low, field.range.high));
    });
}

} // namespace sandtable::editors
