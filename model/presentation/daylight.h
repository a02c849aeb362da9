#pragma once

#include "model/environment/environment.h"

#include <glm/gtc/quaternion.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace sandtable {

/// The light and the air that an `Environment` gives. The exposure is included in every colour.
struct SANDTABLE_API Daylight {
    explicit Daylight(const Environment& environment);

    /// Returns the rotation of a lamp that shines along its −Z as the sunlight does.
    [[nodiscard]] glm::quat lightRotation() const {
        return glm::quatLookAt(-towardsLight, glm::vec3(0, 1, 0));
    }

    glm::vec3 towardsSun;
    /// Where the sunlight comes from. It stays a little above the horizon when the sun sets.
    glm::vec3 towardsLight;

    // These three are linear: what a white surface shows that faces the sun, the sky or the ground.
    glm::vec3 sunlight;
    glm::vec3 skylight;
    glm::vec3 groundLight;

    // These three are the sky's colours as displayed.
    glm::vec3 zenith;
    glm::vec3 horizon;
    glm::vec3 sunwardHorizon;

    float cloud;
    float hazeMetres; ///< The distance at which haze has hidden 63% of a thing.
    glm::vec2 wind;   ///< In m/s.
};

} // namespace sandtable
