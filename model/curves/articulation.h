#pragma once

#include "model/curves/mechanism.h"

namespace sandtable {

/// How one mesh shows. Colours are linear, and stand for its material's.
struct MeshLook {
    glm::vec3 color;
    glm::vec3 emission;
    bool isShown = true;

    bool operator==(const MeshLook&) const = default;
};

struct Lamp {
    int node = 0;
    glm::vec3 color;
    float intensity = 0;
    glm::vec3 direction;               ///< In the node's frame.
    std::optional<float> outerAngle{}; ///< Degrees from the direction, if its curve says.
};

/// A model as its curves leave it.
struct Articulation {
    ModelPtr model;
    std::vector<glm::mat4> nodes; ///< In the model's space.
    std::vector<MeshLook> meshes;
    std::vector<Lamp> lamps{};
};

/// An angle or a distance that stands in for one response's own.
struct HeldMotion {
    int response = 0;
    float amount = 0;
};

/// `states` has one for each response. What is not finite leaves its node at rest.
Articulation articulate(const Mechanism& mechanism, int model, std::span<const Following> states,
                        std::optional<HeldMotion> held = {});

} // namespace sandtable
