#pragma once

#include "model/cameras/camera.h"
#include "model/terrain/heightfield.h"

#include <glm/mat4x4.hpp>

#include <QPointF>
#include <QSizeF>
#include <optional>
#include <span>

namespace sandtable::viewport {

/// A half-line in the world, such as the one from the eye through a pixel.
struct Ray {
    glm::vec3 origin;
    glm::vec3 direction; ///< A unit vector.

    [[nodiscard]] glm::vec3 at(float distance) const { return origin + direction * distance; }

    /// Returns where the ray crosses the horizontal plane at height `y`, or none if it never does.
    [[nodiscard]] std::optional<glm::vec3> atHeight(float y) const;
};

/// A camera that orbits a point, its focus. Pixel positions count from the top left of the view.
struct OrbitCamera {
    [[nodiscard]] Viewpoint viewpoint() const {
        return {focus, heading, pitch, distance, fieldOfView, roll, 0, backgroundBlur};
    }
    void setViewpoint(const Viewpoint& viewpoint);

    [[nodiscard]] glm::vec3 forward() const;
    [[nodiscard]] glm::vec3 up() const;
    [[nodiscard]] glm::vec3 eye() const { return focus - forward() * distance; }
    [[nodiscard]] Ray rayThrough(QPointF pixel) const;

    /// Projects a point onto the view. The result is meaningless for a point behind the camera.
    [[nodiscard]] QPointF pixelOf(glm::vec3 point) const;

    [[nodiscard]] bool isAhead(glm::vec3 point) const;
    [[nodiscard]] bool sees(glm::vec3 point) const;

    /// Returns the size of the film's frame within the view, in pixels. The field of view spans its
    /// height. Without a `filmShape`, it is the whole view.
    [[nodiscard]] QSizeF frameSize() const;

    /// Returns the metres that one pixel spans at a distance from the eye.
    [[nodiscard]] float pixelSize(float atDistance) const;

    /// Turns the camera round its focus for a mouse movement.
    void orbit(QPointF pixels);

    /// Turns the camera about its eye for a mouse movement, as a first-person camera does.
    void lookRound(QPointF pixels);

    /// Sets the field of view, and moves the eye so that things at the focus keep their size.
    void setFieldOfView(float degrees);

    /// Slides the focus horizontally, so that the scene follows a mouse movement.
    void pan(QPointF pixels);

    /// Scales the distance to the anchor, which stays under the same pixel.
    void zoom(float factor, glm::vec3 anchor);

    /// Increases the pitch until the eye is clear of the ground.
    void stayAbove(const Heightfield& ground);

    /// Moves the camera, without turning it, so that the points just fill the view. There must be
    /// at least one point. The eye comes no nearer to the focus than `leastDistance`.
    void fit(std::span<const glm::vec3> points, float leastDistance = 8);

    glm::vec3 focus{0};
    float heading = 62;     ///< Degrees: 0 looks along +Z and 90 along +X.
    float pitch = 20;       ///< Degrees below the horizon.
    float distance = 100;   ///< From the eye to the focus, in metres.
    QSizeF view{1280, 720}; ///< The size of the view, in pixels.
    float fieldOfView = 38; ///< Vertical, in degrees.
    float roll = 0;         ///< This and the next are as in `Viewpoint`.
    float backgroundBlur = 0;
    /// The film's width over its height. While it is set, the view is darkened outside that frame.
    std::optional<float> filmShape{};
};

} // namespace sandtable::viewport
