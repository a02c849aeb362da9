#include "model/terrain/ground_color.h"

#include "model/core/color.h"
#include "model/terrain/heightmap.h"

namespace sandtable {

glm::vec3 groundColor(glm::vec3 position, glm::vec3 normal, float size) {
    static const glm::vec3 meadow = linearColor(QColor(0x62, 0x80, 0x42));
    static const glm::vec3 dryGrass = linearColor(QColor(0xa5, 0xa0, 0x62));
    static const glm::vec3 rock = linearColor(QColor(0x8c, 0x80, 0x70));
    const glm::vec2 point = glm::vec2(position.x, position.z) / size;
    const float patches = 0.6F * valueNoise(point * 7.0F, 0) + 0.4F * valueNoise(point * 19.0F, 0);
    const float dryness = glm::smoothstep(0.25F, 1.3F, patches + 6 * position.y / size);
    return glm::mix(glm::mix(meadow, dryGrass, dryness), rock,
                    glm::smoothstep(0.08F, 0.25F, 1 - normal.y));
}

} // namespace sandtable
