#pragma once

#include "model/animation/human_body.h"
#include "model/presentation/fall.h"

namespace sandtable {

/// One man's fall as jointed rigid bodies, simulated to its end. He meets the ground and nothing
/// else.
class SANDTABLE_API Ragdoll {
public:
    Ragdoll(const Fall& fall, const Heightfield& ground);

    /// Replaces the matrices of the nodes that the body's parts carry with those at that many
    /// seconds into the fall. `fromWorld` takes the world to the space that `nodes` is in.
    void pose(const HumanBody& body, float seconds, const glm::mat4& fromWorld,
              std::span<glm::mat4> nodes) const;

    /// Where a part's centre is and how the part has turned since the start, from the man's feet.
    struct Place {
        glm::vec3 centre;
        glm::quat turn;
    };

private:
    glm::vec3 m_origin;             ///< The man's feet.
    std::vector<glm::mat4> m_start; ///< Each node's matrix at the start, from the origin.
    std::vector<Place> m_places;    ///< By sample, then by part.
};

} // namespace sandtable
