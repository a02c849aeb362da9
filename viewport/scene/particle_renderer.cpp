#include "viewport/scene/particle_renderer.h"

#include "model/presentation/particles.h"

namespace sandtable::viewport {

ParticleRenderer::ParticleRenderer(SceneNode parent)
    : m_batch(parent, {"particle", Pass::LinesAndParticles}, Geometry::quad(),
              {{"particlePlace", 4}, {"particleColor", 4}}) {}

void ParticleRenderer::show(const BattleFrame& battleFrame) {
    struct Instance {
        glm::vec4 centreAndRadius;
        glm::vec4 color; ///< Premultiplied. A glowing particle has alpha 0, so it only adds light.
    };
    std::vector<Instance> instances;
    for (const Particle& particle : particlesOf(*battleFrame.battle, *battleFrame.frame)) {
        instances.push_back(
            {{particle.centre, particle.radius},
             glm::vec4(particle.color, particle.glows ? 0 : 1) * particle.strength});
    }
    m_batch.setInstances(instances);
}

} // namespace sandtable::viewport
