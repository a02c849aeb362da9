#include "viewport/scene/puffs.h"

#include "model/simulation/puffs.h"

namespace sandtable {

Puffs::Puffs(Qt3DCore::QEntity* parent)
    : m_batch(parent, {"puff", Pass::Strokes}, Triangles::square(),
              {{"puffPlace", 4}, {"puffColor", 4}}) {}

void Puffs::show(const Moment& moment) {
    struct Instance {
        glm::vec4 centreAndRadius;
        glm::vec4 color; ///< Times its alpha, which is 0 for one that glows.
    };
    std::vector<Instance> instances;
    for (const Puff& puff : puffsOf(*moment.battle, *moment.frame)) {
        instances.push_back({{puff.centre, puff.radius},
                             glm::vec4(puff.color, puff.glows ? 0 : 1) * puff.strength});
    }
    m_batch.setInstances(instances);
}

} // namespace sandtable
