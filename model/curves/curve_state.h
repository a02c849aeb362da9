#pragma once

#include <glm/vec3.hpp>

namespace sandtable {

/// What a curve remembers from frame to frame.
struct CurveState {
    glm::vec3 x{0};      ///< The smoothed signal; with further signals or colours, one for each.
    glm::vec3 target{0}; ///< An RGB material's, which it takes up a frame late.
    double phase = 0;    ///< A Legacy model animation's x.
    bool hasStepped = false;

    bool operator==(const CurveState&) const = default;
};

} // namespace sandtable
