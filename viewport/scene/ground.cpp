#include "viewport/scene/ground.h"

#include "model/core/color.h"
#include "model/core/hash_rng.h"
#include "model/geometry/heading.h"
#include "model/terrain/terrain_mesh.h"

#include <utility>

namespace sandtable::viewport {
namespace {

/// The most grid cells along a side of the terrain: what a software driver can draw beside a crowd.
constexpr int mostSpans = 256;

struct GroundVertex {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec3 color;
    float noGo = 0;
};

void addSides(const Heightfield& ground, std::vector<GroundVertex>& vertices,
              std::vector<std::uint32_t>& indices) {
    const int spans = static_cast<int>(std::lround(std::sqrt(vertices.size()))) - 1;
    const float bottom =
        std::ranges::min(vertices, {}, [](const GroundVertex& vertex) { return vertex.position.y; })
            .position.y -
        ground.size() / 40;
    const glm::vec3 earth = linearColor(QColor(0x8a, 0x70, 0x54));
    for (const float heading : {0.0F, 90.0F, 180.0F, 270.0F}) {
        const glm::vec2 out = directionOf(heading);
        for (int step = 0; step <= spans; ++step) {
            const float along = static_cast<float>(2 * step - spans) / static_cast<float>(spans);
            const glm::vec3 top =
                ground.surfaceAt((out + glm::vec2(out.y, -out.x) * along) * ground.halfSize());
            const auto first = static_cast<std::uint32_t>(vertices.size());
            vertices.push_back({top, {out.x, 0, out.y}, earth});
            vertices.push_back({{top.x, bottom, top.z}, {out.x, 0, out.y}, earth / 2.0F});
            if (step < spans) {
                indices.insert(indices.end(),
                               {first, first + 1, first + 2, first + 2, first + 1, first + 3});
            }
        }
    }
}

/// Returns tiling grey noise at two scales, which gives untextured ground some detail close up.
QImage detailNoise() {
    constexpr int side = 128;
    QImage image(side, side, QImage::Format_Grayscale8);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const float fine = HashRng(1).with(x).with(y).uniform();
            const float coarse = HashRng(2).with(x / 4).with(y / 4).uniform();
            image.scanLine(y)[x] = static_cast<uchar>(255 * (0.75F * fine + 0.25F * coarse));
        }
    }
    return image;
}

Geometry slabOf(const Heightfield& ground, bool isTextured) {
    Mesh mesh = terrainMesh(ground, mostSpans, isTextured);
    std::vector<GroundVertex> vertices;
    for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
        const glm::vec3 position = mesh.positions[vertex];
        vertices.push_back({position, mesh.normals[vertex],
                            isTextured ? glm::vec3(1) : mesh.colors[vertex],
                            ground.noGo.sample(ground.uvOf({position.x, position.z}))});
    }
    addSides(ground, vertices, mesh.indices);
    return {bytesOf(vertices),
            {{"vertexPosition", 3}, {"vertexNormal", 3}, {"vertexColor", 4}},
            mesh.indices};
}

} // namespace

void Ground::show(const SceneContent& content) {
    Heightfield ground = content.battleFrame.battle->ground;
    ground.noGo = content.hasEditingAids ? ground.noGo : Layer();
    const ImagePtr& texture = content.battleFrame.battle->groundTexture;
    if (m_shown == ground && m_texture == texture) {
        return;
    }
    const bool isCompatible = m_shown && m_shown->size() == ground.size() && m_texture == texture;
    m_shown = ground;
    m_texture = texture;
    if (content.backdrop == Backdrop::Grid) {
        m_batch = std::make_unique<DrawBatch>(
            m_parent, Shader{"grid", Pass::Opaque, {{"reach", ground.halfSize()}}},
            Geometry::quad());
        return;
    }
    const Geometry slab = slabOf(ground, texture != nullptr);
    if (std::exchange(m_vertexBytes, slab.vertices.size()) == slab.vertices.size() &&
        isCompatible) {
        // The batch is reused, so that a brush stroke compiles no shader.
        m_batch->setVertices(slab.vertices);
        return;
    }
    m_batch = std::make_unique<DrawBatch>(
        m_parent,
        Shader{"ground",
               Pass::Opaque,
               {{"image", TextureHandle::fromImage(texture ? *texture : detailNoise())},
                {"size", ground.size()}},
               {texture ? "TEXTURED 1" : "TEXTURED 0",
                content.detail == Detail::Editing ? "CONTOURS 1" : "CONTOURS 0",
                content.hasShadows ? "SHADOWS 1" : "SHADOWS 0"}},
        slab);
}

} // namespace sandtable::viewport
