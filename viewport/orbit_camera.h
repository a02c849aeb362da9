#pragma once

#include "model/cameras/camera.h"
#include "model/terrain/heightfield.h"

#include <glm/mat4x4.hpp>

#include <QPointF>
#include <QSizeF>
#include <optional>
#include <span>

namespace sandtable::viewport {

struct Ray {
    glm::vec3 origin;
    glm::vec3 direction; ///< Of length 1.

    [[nodiscard]] glm::vec3 at(float distance) const { return origin + direction * distance; }

    /// Where it crosses the level plane at that height, if that lies ahead.
    [[nodiscard]] std::optional<glm::vec3> atHeight(float y) const;
};

/// A camera that circles a point. Pixels count from the top left of a view of size `view`.
struct OrbitCamera {
    [[nodiscard]] Viewpoint viewpoint() const {
        return {focus, heading, pitch, distance, fieldOfView};
    }
    void take(const Viewpoint& viewpoint);

    [[nodiscard]] glm::vec3 forward() const;
    [[nodiscard]] glm::vec3 eye() const { return focus - forward() * distance; }
    [[nodiscard]] Ray rayThrough(QPointF pixel) const;

    /// Meaningless for a point behind the camera.
    [[nodiscard]] QPointF pixelOf(glm::vec3 point) const;

    [[nodiscard]] bool isAhead(glm::vec3 point) const;
    [[nodiscard]] bool sees(glm::vec3 point) const;

    /// The metres that a pixel spans at that distance.
    [[nodiscard]] float pixelSize(float atDistance) const;

    void orbit(QPointF pixels);

    /// Turns where it stands, as a head does.
    void lookRound(QPointF pixels);

    /// Keeps what is at the focus the same size.
    void setFieldOfView(float degrees);

    /// The scene follows the mouse.
    void pan(QPointF pixels);

    /// Scales the distance to the anchor, which stays under the same pixel.
    void zoom(float factor, glm::vec3 anchor);

    /// Looks down more steeply until the eye is clear of the ground.
    void stayAbove(const Heightfield& ground);

    /// Keeps its direction, and moves so that the points just fill the view. There must be some.
    /// It comes no nearer than `leastDistance`.
    void fit(std::span<const glm::vec3> points, float leastDistance = 8);

    glm::vec3 focus{0};
    float heading = 62; ///< Where it looks, as units' headings go.
    float pitch = 20;   ///< Degrees below the horizon.
    float distance = 100;
    QSizeF view{1280, 720};
    float fieldOfView = 38; ///< Vertical, in degrees.
};

} // namespace sandtable::viewport
