#pragma once

#include "model/core/timed.h"
#include "model/platform/export.h"

#include <glm/vec3.hpp>

namespace sandtable {

struct Placement;

/// What a camera looks at, and from where. Angles are in degrees.
struct Viewpoint {
    glm::vec3 focus;
    float heading;
    float pitch; ///< The angle below the horizon.
    float distance;
    float fieldOfView; ///< Vertical.
    float roll = 0;    ///< Clockwise, as seen from behind the camera.
    float shake = 0;   ///< The most by which `viewpointOf` turns the camera at random.
    /// The width of the blur of a point at infinity, as a share of the picture's height.
    float backgroundBlur = 0;

    bool operator==(const Viewpoint&) const = default;
};

/// A `Viewpoint` stored as the fields of a record.
struct SANDTABLE_API ViewpointFields {
    Setting<double> x{0};
    Setting<double> y{0};
    Setting<double> z{0};
    Setting<double> heading{0};
    Setting<double> pitch{20};
    Setting<double> distance{100};
    Setting<double> fieldOfView{38};
    Setting<double> roll{0};
    Setting<double> shake{0};
    Setting<double> depthOfField{0}; ///< `Viewpoint::backgroundBlur`, in percent.

    /// Sets the fields that moving the view changes, rounded to two decimals.
    void take(const Viewpoint& viewpoint);
};

/// A camera's viewpoint at one time. Only the fields that are set are keyed.
struct SANDTABLE_API CameraKey : RecordOf<CameraKey>, Timed, ViewpointFields {
    static const RecordType& recordType();

    Setting<bool> isCut{false};
};

/// A named view of the battle. Its children are `CameraKey`s. A field that no key sets keeps the
/// camera's own value.
struct SANDTABLE_API Camera : RecordOf<Camera>, ViewpointFields {
    static const RecordType& recordType();

    Setting<Reference<Placement>> follow;
    Setting<int> soldier{0}; ///< The index in that army. Unset means the whole army.
    Setting<double> motionBlur{0};

    /// Interpolates the keys. Each field passes smoothly through its keys without overshooting, and
    /// holds its value before the first and after the last. The heading turns the short way.
    [[nodiscard]] Viewpoint viewpointAt(double frame, double fps) const;

    /// Sets the key on the frame, first adding one if need be. Returns the key's id.
    RecordId setKey(int frame, double fps, const Viewpoint& viewpoint);
};

} // namespace sandtable
