#pragma once

#include "model/presentation/ragdoll.h"

namespace sandtable {

/// A humanoid's parts as Bullet's rigid bodies. All positions are in metres from `origin`.
class RagdollPhysics {
public:
    struct Start {
        const HumanBody& body;
        const std::vector<glm::mat4>& nodes;
        std::vector<glm::mat4> earlierNodes; ///< From which each part's own velocity follows.
        float secondsEarlier;
        glm::vec3 velocity; ///< Of the whole man. His head gets more of it than his feet.
        HashRng rng;
    };

    /// The ground must outlive this object.
    RagdollPhysics(const Start& start, const Heightfield& ground, glm::vec3 origin);
    ~RagdollPhysics();
    Q_DISABLE_COPY_MOVE(RagdollPhysics)

    void advance(float seconds);
    [[nodiscard]] bool isAtRest() const;
    /// One for each of the body's parts.
    [[nodiscard]] std::vector<Ragdoll::Place> places() const;

private:
    class World;
    std::unique_ptr<World> m_world;
};

} // namespace sandtable
