#include "viewport/orbit_camera.h"

#include "model/cameras/camera_transform.h"
#include "model/geometry/bounds.h"
#include "model/geometry/heading.h"

#include <glm/geometric.hpp>

#include <QRectF>
#include <algorithm>
#include <cmath>

namespace sandtable::viewport {
namespace {

constexpr float nearestDistance = 0.3F;
constexpr float farthestDistance = 400'000;

/// Returns the camera's right, up and forward directions, as columns.
glm::mat3 axesOf(const OrbitCamera& camera) {
    const glm::vec3 forward = camera.forward();
    const glm::vec3 right = glm::angleAxis(glm::radians(camera.roll), forward) *
                            glm::normalize(glm::cross(forward, {0, 1, 0}));
    return {right, glm::cross(right, forward), forward};
}

/// Converts an offset in pixels to one whose y points up.
glm::vec2 withYUp(QPointF pixels) {
    return {pixels.x(), -pixels.y()};
}

QPointF middleOf(QSizeF view) {
    return {view.width() / 2, view.height() / 2};
}

} // namespace

std::optional<glm::vec3> Ray::atHeight(float y) const {
    const float distance = (y - origin.y) / direction.y;
    return distance > 0 && std::isfinite(distance) ? std::optional(at(distance)) : std::nullopt;
}

void OrbitCamera::setViewpoint(const Viewpoint& viewpoint) {
    focus = viewpoint.focus;
    heading = viewpoint.heading;
    pitch = viewpoint.pitch;
    distance = viewpoint.distance;
    fieldOfView = viewpoint.fieldOfView;
    roll = viewpoint.roll;
    backgroundBlur = viewpoint.backgroundBlur;
}

glm::vec3 OrbitCamera::forward() const {
    return forwardOf(viewpoint());
}

glm::vec3 OrbitCamera::up() const {
    return axesOf(*this)[1];
}

QSizeF OrbitCamera::frameSize() const {
    return filmShape ? QSizeF(*filmShape, 1).scaled(view, Qt::KeepAspectRatio) : view;
}

float OrbitCamera::pixelSize(float atDistance) const {
    return 2 * std::tan(fieldOfView / 2 * radiansPerDegree) * atDistance /
           static_cast<float>(std::max(1.0, frameSize().height()));
}

Ray OrbitCamera::rayThrough(QPointF pixel) const {
    const glm::vec3 local(withYUp(pixel - middleOf(view)) * pixelSize(1), 1);
    return {eye(), glm::normalize(axesOf(*this) * local)};
}

QPointF OrbitCamera::pixelOf(glm::vec3 point) const {
    const glm::vec3 local = (point - eye()) * axesOf(*this);
    return middleOf(view) + QPointF(local.x, -local.y) / pixelSize(local.z);
}

bool OrbitCamera::isAhead(glm::vec3 point) const {
    return glm::dot(point - eye(), forward()) > 0;
}

bool OrbitCamera::sees(glm::vec3 point) const {
    return isAhead(point) && QRectF({}, view).contains(pixelOf(point));
}

void OrbitCamera::orbit(QPointF pixels) {
    constexpr float degreesPerPixel = 0.3F;
    const glm::vec2 turn = withYUp(pixels) * degreesPerPixel;
    heading = wrapDegrees(heading - turn.x);
    pitch = std::clamp(pitch - turn.y, 1.0F, steepestView);
}

void OrbitCamera::lookRound(QPointF pixels) {
    constexpr float degreesPerPixel = 0.15F;
    const glm::vec3 from = eye();
    const glm::vec2 turn = withYUp(pixels) * degreesPerPixel;
    heading = wrapDegrees(heading - turn.x);
    pitch = std::clamp(pitch - turn.y, -steepestView, steepestView);
    focus = from + forward() * distance;
}

void OrbitCamera::setFieldOfView(float degrees) {
    const float before = pixelSize(1);
    fieldOfView = degrees;
    distance *= before / pixelSize(1);
}

void OrbitCamera::pan(QPointF pixels) {
    // Sliding along the ground keeps the focus on it, so that later orbits turn round what is seen.
    const glm::vec2 slide = withYUp(pixels) * pixelSize(distance);
    const glm::vec2 ahead = directionOf(heading) / std::max(0.25F, directionOf(pitch).x);
    focus -= axesOf(*this)[0] * slide.x + glm::vec3(ahead.x, 0, ahead.y) * slide.y;
}

void OrbitCamera::zoom(float factor, glm::vec3 anchor) {
    const float next = std::clamp(distance * factor, nearestDistance, farthestDistance);
    focus = anchor + (focus - anchor) * (next / distance);
    distance = next;
}

void OrbitCamera::stayAbove(const Heightfield& ground) {
    pitch = keptAbove(viewpoint(), ground).pitch;
}

void OrbitCamera::fit(std::span<const glm::vec3> points, float leastDistance) {
    constexpr float filled = 0.9F;
    const glm::mat3 axes = axesOf(*this);
    const glm::vec2 slope = glm::abs(withYUp(middleOf(view))) * pixelSize(1) * filled;
    // Slide each side of the view frustum in until it touches a point. The eye goes where the sides
    // meet.
    Bounds local;
    glm::vec2 high(std::numeric_limits<float>::lowest());
    glm::vec2 low(std::numeric_limits<float>::max());
    for (const glm::vec3 point : points) {
        const glm::vec3 seen = point * axes;
        local.add(seen);
        high = glm::max(high, glm::vec2(seen) - slope * seen.z);
        low = glm::min(low, glm::vec2(seen) + slope * seen.z);
    }
    const glm::vec2 eyeDepth = (low - high) / (2.0F * slope);
    focus = axes * glm::vec3((low + high) / 2.0F, local.centre().z);
    distance = std::max(leastDistance, local.centre().z - std::min(eyeDepth.x, eyeDepth.y));

    // The fit leaves spare room along one axis, which perspective divides unevenly. These passes
    // centre the points in the picture.
    for (int pass = 0; pass < 4; ++pass) {
        const glm::vec3 from = eye();
        Bounds picture;
        for (const glm::vec3 point : points) {
            const glm::vec3 seen = (point - from) * axes;
            picture.add(seen / seen.z);
        }
        focus += axes * glm::vec3(glm::vec2(picture.centre()) * distance * 0.6F, 0);
    }
}

} // namespace sandtable::viewport
