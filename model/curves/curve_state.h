#pragma once

#include <glm/vec3.hpp>

namespace sandtable {

/// What a curve remembers from frame to frame.
struct CurveState {
    glm::vec3 x{0};      ///< The smoothed signal; one component for each signal or colour.
    glm::vec3 target{0}; ///< The colour that an RGB material moves towards, which lags by a frame.
    double phase = 0;    ///< The smoothed signal of a Legacy model animation, in place of `x`.
    bool hasStepped = false;

    bool operator==(const CurveState&) const = default;
};

} // namespace sandtable
