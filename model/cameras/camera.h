#pragma once

#include "model/core/timed.h"

#include <glm/vec3.hpp>

namespace sandtable {

/// What a camera looks at, and from where. Angles are in degrees.
struct Viewpoint {
    glm::vec3 focus;
    float heading;
    float pitch; ///< Below the horizon.
    float distance;
    float fieldOfView; ///< Vertical.

    bool operator==(const Viewpoint&) const = default;
};

/// The same as the fields of a record.
struct ViewpointFields {
    Setting<double> x{0};
    Setting<double> y{0};
    Setting<double> z{0};
    Setting<double> heading{0};
    Setting<double> pitch{20};
    Setting<double> distance{100};
    Setting<double> fieldOfView{38};

    /// Sets them all, to two decimals.
    void take(const Viewpoint& viewpoint);
};

struct CameraKey : RecordOf<CameraKey>, Timed, ViewpointFields {
    static const RecordType& recordType();

    Setting<bool> isCut{false};
};

/// A named view of the battle. Its children are `CameraKey`s, and a field that none of them sets
/// stays as the camera has it.
struct Camera : RecordOf<Camera>, ViewpointFields {
    static const RecordType& recordType();

    /// Each field passes smoothly through its keys without overshooting any, and rests before the
    /// first and after the last. The heading turns the short way.
    [[nodiscard]] Viewpoint viewpointAt(int frame, double fps) const;

    /// Sets the key on that frame, or a new one. Returns its id.
    RecordId setKey(int frame, double fps, const Viewpoint& viewpoint);
};

} // namespace sandtable
