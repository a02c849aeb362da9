#include "viewport/scene/particle_renderer.h"

#include "model/presentation/effect_particles.h"
#include "viewport/scene/noise_image.h"
#include "viewport/scene/view_metrics.h"

namespace sandtable::viewport {

ParticleRenderer::ParticleRenderer(SceneNode parent)
    : m_batch(parent, {"particle", Pass::LinesAndParticles, {{"noise", makeNoiseTexture()}}},
              Geometry::quad(), {{"particlePlace", 4}, {"particleColor", 4}, {"particleStyle", 2}}),
      m_marks(parent, {"mark", Pass::Marks, {{"noise", makeNoiseTexture()}}}, Geometry::quad(),
              {{"markCentre", 3}, {"markNormalAndRadius", 4}, {"markColor", 3}, {"markShape", 2}}) {
}

void ParticleRenderer::show(const SceneContent& content) {
    const auto& [battle, frame, past] = content.battleFrame;
    m_particles = particlesOf(*battle, *frame);
    std::ranges::copy(content.furtherParticles, std::back_inserter(m_particles));
    m_marks.setInstances(marksOf(*battle, *frame));
}

void ParticleRenderer::updateForCamera(const OrbitCamera& camera, Quality quality) {
    struct Instance {
        glm::vec4 centreAndRadius;
        glm::vec4 colorAndStrength;
        glm::vec2 shapeAndGlow;
    };
    // A draft leaves out the faintest, which cover as many pixels as any.
    const float leastStrength = quality == Quality::Draft ? 0.05F : 0.005F;
    const ViewMetrics metrics(camera, {glm::vec3(0), glm::vec3(0.3)});
    std::vector<Instance> instances;
    for (const Particle& particle : m_particles) {
        if (particle.strength > leastStrength && metrics.sees(particle.centre, particle.radius)) {
            instances.push_back({{particle.centre, particle.radius},
                                 {particle.color, particle.strength},
                                 {particle.shape, particle.glows ? 1 : 0}});
        }
    }
    std::ranges::stable_sort(instances, std::greater(),
                             [way = camera.forward()](const Instance& each) {
                                 return glm::dot(glm::vec3(each.centreAndRadius), way);
                             });
    m_batch.setInstances(instances);
}

} // namespace sandtable::viewport
