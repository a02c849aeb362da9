#include "viewport/scene/impostor_atlas.h"

#include "model/core/color.h"
#include "model/geometry/heading.h"
#include "model/geometry/rasteriser.h"
#include "viewport/scene/mesh_simplification.h"

namespace sandtable::viewport {
namespace {

/// This many rows keep the atlas within 4,096 pixels, which every driver accepts.
constexpr std::size_t mostPoses = 128;

struct Triangle {
    std::array<std::uint32_t, 3> corners; ///< Indices among all the model's vertices.
    glm::vec3 color;                      ///< As displayed.
    float dye;
};

glm::vec3 colorOf(const Model& model, const Mesh& mesh, std::uint32_t vertex) {
    glm::vec3 color = model.materials[mesh.material].color;
    color *= mesh.colors.empty() ? glm::vec3(1) : mesh.colors[vertex];
    const Texture* map = model.textureOn(mesh, &Material::texture);
    return displayedColor(color) *
           (map ? channelsOf(map->colorAt(mesh.uvs[vertex])) : glm::vec3(1));
}

/// Returns the skin's simplified triangles, each in one colour since it covers few pixels.
/// Additive, subtractive and nearly transparent meshes are left out.
std::vector<Triangle> trianglesOf(const BakedSkin& bakedSkin) {
    const Model& model = *bakedSkin.model;
    const std::vector<MeshSubset> subsets = simplifiedMeshes(bakedSkin, 0.015F);
    std::vector<Triangle> triangles;
    std::uint32_t firstVertex = 0;
    for (std::size_t number = 0; number < model.meshes.size(); ++number) {
        const Mesh& mesh = model.meshes[number];
        const MeshSubset& subset = subsets[number];
        const Material& material = model.materials[mesh.material];
        const bool isSolid = material.blending < Blending::Blend ||
                             (material.blending == Blending::Blend && material.color.a >= 0.25F);
        for (std::size_t first = 0;
             first < subset.indices.size() && isSolid && mesh.isPartOf(model.usualOutfit);
             first += 3) {
            Triangle& triangle =
                triangles.emplace_back(Triangle{{}, glm::vec3(0), bakedSkin.dyes[mesh.material]});
            for (std::size_t corner = 0; corner < 3; ++corner) {
                const std::uint32_t vertex = subset.vertices[subset.indices[first + corner]];
                triangle.corners[corner] = firstVertex + vertex;
                triangle.color += colorOf(model, mesh, vertex) / 3.0F;
            }
        }
        firstVertex += mesh.positions.size();
    }
    return triangles;
}

/// Draws into one cell of the atlas, with a depth buffer.
class CellPainter {
public:
    CellPainter(ImpostorAtlas& atlas, glm::ivec2 cell)
        : m_atlas(atlas), m_topLeft(cell * ImpostorAtlas::cellPixels) {
        m_depths.fill(std::numeric_limits<float>::lowest());
    }

    /// Draws a triangle. Its corners are in the cell's pixels, with y down and z towards the eye.
    void paint(const Triangle& triangle, const std::array<glm::vec3, 3>& corners) {
        const glm::vec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
        if (!(std::abs(normal.z) > 1e-6F)) {
            return;
        }
        const glm::ivec2 size(ImpostorAtlas::cellPixels);
        rasteriseAtPixelCentres(corners, size, [&](const RasterSample& sample) {
            const auto depth = static_cast<float>(sample.z);
            if (float& nearest = m_depths[sample.position.y * size.x + sample.position.x];
                depth > nearest) {
                nearest = depth;
                shade(sample.position, triangle, normal);
            }
        });
    }

private:
    /// Colours a pixel of both images. Faces that point upwards are lighter.
    void shade(glm::ivec2 pixel, const Triangle& triangle, glm::vec3 normal) {
        const float light =
            0.86F - 0.2F * (normal.z > 0 ? 1.0F : -1.0F) * normal.y / glm::length(normal);
        const glm::vec3 color = glm::min(triangle.color * light, 1.0F);
        set(m_atlas.plain, pixel, color * (1 - triangle.dye));
        set(m_atlas.dyed, pixel, glm::vec3(std::max({color.r, color.g, color.b}) * triangle.dye));
    }

    void set(QImage& image, glm::ivec2 pixel, glm::vec3 color) const {
        auto* row = reinterpret_cast<glm::u8vec4*>(image.scanLine(m_topLeft.y + pixel.y));
        row[m_topLeft.x + pixel.x] = glm::vec4(color, 1) * 255.0F;
    }

    ImpostorAtlas& m_atlas;
    glm::ivec2 m_topLeft;
    std::array<float, std::size_t{ImpostorAtlas::cellPixels} * ImpostorAtlas::cellPixels>
        m_depths{};
};

void addPose(ImpostorAtlas& atlas, const std::vector<Triangle>& triangles,
             const std::vector<glm::vec3>& points) {
    const auto row = static_cast<int>(atlas.poses.size());
    ImpostorAtlas::Pose& pose =
        atlas.poses.emplace_back(ImpostorAtlas::Pose{boundsOf(points).centre(), 1e-6F});
    for (const glm::vec3 point : points) {
        pose.radius = std::max(pose.radius, glm::distance(point, pose.centre));
    }
    int column = 0;
    for (const float pitch : ImpostorAtlas::pitches) {
        for (int heading = 0; heading < ImpostorAtlas::headings; ++heading) {
            const glm::vec2 bearing =
                directionOf(360.0F * static_cast<float>(heading) / ImpostorAtlas::headings);
            const glm::vec2 rise = directionOf(pitch);
            const glm::vec3 toEye(bearing.x * rise.y, rise.x, bearing.y * rise.y);
            const glm::vec3 right(bearing.y, 0, -bearing.x);
            const glm::mat3 view =
                glm::transpose(glm::mat3(right, glm::cross(right, toEye), toEye));
            const auto pixelOf = [&](std::uint32_t vertex) {
                return (view * (points[vertex] - pose.centre) / pose.radius + 1.0F) *
                       (ImpostorAtlas::cellPixels / 2.0F);
            };
            CellPainter painter(atlas, {column++, row});
            for (const Triangle& triangle : triangles) {
                painter.paint(triangle, {pixelOf(triangle.corners[0]), pixelOf(triangle.corners[1]),
                                         pixelOf(triangle.corners[2])});
            }
        }
    }
}

} // namespace

ImpostorAtlas::ImpostorAtlas(const BakedSkin& bakedSkin)
    : firstPoses(bakedSkin.model->clips.size()) {
    const Model& model = *bakedSkin.model;
    const std::size_t clips = std::min(bakedSkin.clips.size(), (mostPoses - 2) / posesPerClip);
    plain = QImage(QSize(headings * pitches.size(), static_cast<int>(2 + clips * posesPerClip)) *
                       cellPixels,
                   QImage::Format_RGBA8888);
    plain.fill(0U);
    dyed = plain.copy();

    const std::vector<Triangle> triangles = trianglesOf(bakedSkin);
    const std::vector<VertexId> vertices = allVertices(model);
    std::vector<glm::vec3> rest = posedPositions(model, bakedSkin.rig, Clip(), 0, vertices);
    addPose(*this, triangles, rest);
    std::ranges::for_each(rest, [](glm::vec3& point) { point = {point.x, point.z, -point.y}; });
    addPose(*this, triangles, rest);
    for (auto baked = bakedSkin.clips.begin(); poses.size() < 2 + clips * posesPerClip; ++baked) {
        const Clip& clip = model.clips[baked->first];
        firstPoses[baked->first] = static_cast<int>(poses.size());
        for (int pose = 0; pose < posesPerClip; ++pose) {
            addPose(*this, triangles,
                    posedPositions(model, bakedSkin.rig, clip,
                                   clip.seconds * static_cast<float>(pose) / (posesPerClip - 1),
                                   vertices));
        }
    }
}

} // namespace sandtable::viewport
