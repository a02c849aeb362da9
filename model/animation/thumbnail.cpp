#include "model/animation/thumbnail.h"

#include "model/core/color.h"
#include "model/geometry/rasteriser.h"

#include <glm/gtc/matrix_transform.hpp>

#include <array>

namespace sandtable {
namespace {

/// An image with a depth buffer. Coordinates are in pixels, and a greater z is nearer to the eye.
class Canvas {
public:
    explicit Canvas(int side)
        : image(side, side, QImage::Format_ARGB32_Premultiplied),
          m_depth(static_cast<std::size_t>(side) * side, std::numeric_limits<float>::lowest()) {
        image.fill(Qt::transparent);
    }

    /// Draws a triangle. `shade` takes a pixel's barycentric weights and returns its colour, or
    /// none to discard the pixel.
    template <class Shade> void fill(const std::array<glm::vec3, 3>& corners, Shade shade) {
        const glm::ivec2 size(image.width(), image.height());
        rasteriseAtPixelCentres(corners, size, [&](const RasterSample& sample) {
            const glm::ivec2 pixel = sample.position;
            const auto z = static_cast<float>(sample.z);
            float& depth = m_depth[static_cast<std::size_t>(pixel.y) * size.x + pixel.x];
            if (const std::optional<glm::vec3> color =
                    z > depth ? shade(glm::vec3(sample.weights)) : std::nullopt) {
                depth = z;
                image.setPixelColor(pixel.x, pixel.y, colorOf(*color));
            }
        });
    }

    QImage image;

private:
    std::vector<float> m_depth;
};

glm::vec4 texel(const Texture& texture, glm::vec2 uv) {
    const QColor color = texture.colorAt(uv);
    return {channelsOf(color), color.alphaF()};
}

void drawMesh(const BakedSkin& bakedSkin, const Mesh& mesh, std::span<const glm::vec3> points,
              glm::vec3 team, Canvas& canvas) {
    const Material& material = bakedSkin.model->materials[mesh.material];
    const Texture* map = bakedSkin.model->textureOn(mesh, &Material::texture);
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const std::span corner = std::span(mesh.indices).subspan(first, 3);
        const std::array corners{points[corner[0]], points[corner[1]], points[corner[2]]};
        const glm::vec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
        if (normal.z == 0) {
            continue;
        }
        const glm::vec3 towardsLight = glm::normalize(glm::vec3(-0.4, -0.6, 0.7));
        const float light =
            0.62F +
            0.45F * std::max(0.0F, glm::dot(glm::normalize(normal / normal.z), towardsLight));
        const glm::vec3 baseColor =
            displayedColor(glm::vec3(material.color) *
                           (mesh.colors.empty() ? glm::vec3(1) : mesh.colors[corner[0]]));
        canvas.fill(corners, [&](glm::vec3 weights) -> std::optional<glm::vec3> {
            const glm::vec4 sampled =
                map ? texel(*map, glm::mat3x2(mesh.uvs[corner[0]], mesh.uvs[corner[1]],
                                              mesh.uvs[corner[2]]) *
                                      weights)
                    : glm::vec4(1);
            if (material.blending != Blending::Opaque && sampled.a < material.cutoff) {
                return std::nullopt;
            }
            return dyed(baseColor * glm::vec3(sampled), team, bakedSkin.dyes[mesh.material]) *
                   light;
        });
    }
}

} // namespace

QImage thumbnailOf(const BakedSkin& bakedSkin, const Clip& clip, const QColor& team, int side) {
    const Model& model = *bakedSkin.model;
    const glm::mat3 view(glm::rotate(glm::rotate(glm::mat4(1), glm::radians(12.0F), {1, 0, 0}),
                                     glm::radians(30.0F), {0, 1, 0}));
    std::vector<glm::vec3> points =
        posedPositions(model, bakedSkin.rig, clip, 0, allVertices(model));
    for (glm::vec3& point : points) {
        point = view * point * glm::vec3(1, -1, 1);
    }
    const Bounds bounds = boundsOf(points);
    const float extent = std::max({bounds.size().x, bounds.size().y, 1e-9F});
    // The image is drawn at twice its size and then shrunk, which smooths its edges.
    const auto pixels = static_cast<float>(2 * side);
    for (glm::vec3& point : points) {
        point = ((point - bounds.centre()) / extent * 0.92F + 0.5F) * pixels;
    }
    Canvas canvas(2 * side);
    std::span<const glm::vec3> remaining = points;
    for (const Mesh& mesh : model.meshes) {
        if (mesh.isPartOf(model.usualOutfit)) {
            drawMesh(bakedSkin, mesh, remaining, channelsOf(team), canvas);
        }
        remaining = remaining.subspan(mesh.positions.size());
    }
    return canvas.image.scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace sandtable
