#include "model/terrain/terrain_mesh.h"

#include "model/core/color.h"

#include <algorithm>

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

Mesh terrainMesh(const Heightfield& ground, int mostSpans, bool isTextured) {
    // Vertex colours and no-go areas need at least this many spans.
    const int fewestSpans = std::max(48, ground.noGo.spans());
    const int subdivision = (fewestSpans + ground.resolution() - 1) / ground.resolution();
    const auto spans =
        static_cast<std::uint32_t>(std::min(ground.resolution() * subdivision, mostSpans));
    Mesh mesh;
    for (std::uint32_t row = 0; row <= spans; ++row) {
        for (std::uint32_t column = 0; column <= spans; ++column) {
            const glm::vec2 point =
                (glm::vec2(column, row) / static_cast<float>(spans) - 0.5F) * ground.size();
            mesh.positions.push_back(ground.surfaceAt(point));
            mesh.normals.push_back(ground.normalAt(point));
            if (isTextured) {
                mesh.uvs.push_back(ground.uvOf(point));
            } else {
                mesh.colors.push_back(
                    groundColor(mesh.positions.back(), mesh.normals.back(), ground.size()));
            }
            if (row < spans && column < spans) {
                const std::uint32_t here = row * (spans + 1) + column;
                const std::uint32_t below = here + spans + 1;
                mesh.indices.insert(mesh.indices.end(),
                                    {here, below, here + 1, here + 1, below, below + 1});
            }
        }
    }
    return mesh;
}

} // namespace sandtable
