#include "viewport/scene/ground_batch.h"

#include "model/core/color.h"
#include "model/core/heading.h"
#include "model/core/random.h"
#include "model/terrain/terrain_mesh.h"
#include "viewport/scene/textures.h"

namespace sandtable {
namespace {

constexpr int mostSpans = 256; // What a software rasteriser can still draw beside a crowd.

struct Vertex {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec3 color;
};

void addSides(const Heightfield& ground, std::vector<Vertex>& vertices,
              std::vector<std::uint32_t>& indices) {
    const int spans = static_cast<int>(std::lround(std::sqrt(vertices.size()))) - 1;
    const glm::vec3 earth = linearColor(QColor(0x8a, 0x70, 0x54));
    for (const float heading : {0.0F, 90.0F, 180.0F, 270.0F}) {
        const glm::vec2 out = directionOf(heading);
        for (int step = 0; step <= spans; ++step) {
            const float along = static_cast<float>(2 * step - spans) / static_cast<float>(spans);
            const glm::vec3 top =
                ground.surfaceAt((out + glm::vec2(out.y, -out.x) * along) * ground.halfSize());
            const auto first = static_cast<std::uint32_t>(vertices.size());
            vertices.push_back({top, {out.x, 0, out.y}, earth});
            vertices.push_back(
                {{top.x, -ground.size() / 40, top.z}, {out.x, 0, out.y}, earth / 2.0F});
            if (step < spans) {
                indices.insert(indices.end(),
                               {first, first + 1, first + 2, first + 2, first + 1, first + 3});
            }
        }
    }
}

/// Tiling grey speckle at two scales. It gives the eye a hold on the ground from close by.
QImage grain() {
    constexpr int side = 128;
    QImage image(side, side, QImage::Format_Grayscale8);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const float fine = Dice(1).with(x).with(y).share();
            const float coarse = Dice(2).with(x / 4).with(y / 4).share();
            image.scanLine(y)[x] = static_cast<uchar>(255 * (0.75F * fine + 0.25F * coarse));
        }
    }
    return image;
}

} // namespace

std::unique_ptr<Batch> makeGroundBatch(Qt3DCore::QEntity* parent, const Heightfield& ground) {
    Mesh mesh = terrainMesh(ground, mostSpans);
    std::vector<Vertex> vertices;
    for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
        vertices.push_back({mesh.positions[vertex], mesh.normals[vertex], mesh.colors[vertex]});
    }
    addSides(ground, vertices, mesh.indices);

    const Inputs inputs{{"vertexPosition", 3}, {"vertexNormal", 3}, {"vertexColor", 3}};
    return std::make_unique<Batch>(
        parent, Shader{"ground", Pass::Solid, {{"grain", imageTexture(grain())}}},
        Triangles{bytesOf(vertices), inputs, mesh.indices});
}

} // namespace sandtable
