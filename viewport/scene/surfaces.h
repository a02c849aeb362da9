#pragma once

#include "model/assets/model.h"
#include "model/geometry/transform.h"
#include "viewport/backend/draw_batch.h"

#include <map>
#include <memory>
#include <tuple>

// Turns a model's meshes into draw batches for the unit shader.
namespace sandtable::viewport {

/// A vertex as the unit shader takes it.
struct UnitVertex {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec3 uvAndMorph; ///< z is the index among the morphed vertices, or -1.
    float mesh;           ///< Index in Model::meshes, for live poses.
    glm::vec2 metalnessAndRoughness;
    glm::vec4 color; ///< As displayed.
    glm::vec4 emissionAndDye;
    std::array<float, Influence::capacity> bones;
    std::array<float, Influence::capacity> weights;
    glm::vec2 secondUv;
};

/// One instance of a model, as the unit shader takes it.
struct UnitInstance {
    glm::vec4 positionAndScale;
    glm::vec4 rotation;
    /// The baked pose's row, the row of the pose that is fading out, the weight of the fading pose,
    /// and how far the unit has fallen.
    glm::vec4 pose;
    glm::vec4 teamAndHighlight; ///< The team's colour as displayed.
    float squash = 1;           ///< An extra factor on the height alone.
    float livePose = 0;         ///< Index in the `LivePoses` texture, if poses are live.
    float tint =
        0xFFFFFF; ///< A colour as displayed, packed as 0xRRGGBB, which a float holds exactly.
};

/// Returns an instance in its rest pose, without a team or a highlight.
UnitInstance instanceAt(const Transform& transform);

/// Packs a colour as `UnitInstance::tint` holds it.
inline float packedTint(glm::vec3 color) {
    return glm::dot(glm::round(color * 255.0F), glm::vec3(0x10000, 0x100, 1));
}

/// What meshes must have in common to be drawn in one call.
struct Surface {
    const Texture* texture = nullptr;
    const Texture* normalMap = nullptr;
    const Texture* emissionMap = nullptr;
    const Texture* metalRoughnessMap = nullptr;
    Blending blending = Blending::Opaque;
    float cutoff = 0;
    bool isLit = true;
    enum class Edges { None, Plain, Selected } edges = Edges::None;
    KitOptions kitOptions = 0; ///< Only men who have all of these show the surface.

    [[nodiscard]] bool isTransparent() const {
        return edges != Edges::None || blending >= Blending::Blend;
    }
    [[nodiscard]] auto key() const {
        return std::tuple(texture, normalMap, emissionMap, metalRoughnessMap, blending, cutoff,
                          isLit, edges, kitOptions);
    }
    bool operator<(const Surface& other) const { return key() < other.key(); }
};

Surface surfaceOf(const Model& model, const Mesh& mesh);

/// Returns a vertex at rest, bound to the first bone. `color` and `emission` are linear, and
/// replace the material's.
UnitVertex vertexOf(const Model& model, const Mesh& mesh, std::size_t vertex, glm::vec3 color,
                    glm::vec3 emission);

/// The meshes that share a surface, merged into one.
struct SurfaceMesh {
    std::vector<UnitVertex> vertices;
    std::vector<std::uint32_t> indices;
    int mostInfluences = 1;
    std::size_t morphedVertices = 0; ///< The skin's count, or 0 if no vertex here morphs.
    int liveBones = 0;               ///< The skin's bone count, or 0 if poses are baked.
    int liveTexels = 0;              ///< The texels in one live pose, or 0.
    ShadowCasting shadows = ShadowCasting::Near;
};

/// Shares a model's textures among its batches. Each texture is made only when a batch asks for it,
/// since only a batch can own one.
class TextureCache {
public:
    /// Returns the texture of `source`, calling `make` if there is none yet.
    template <class Make> TextureHandle of(const void* source, Make make) {
        const auto found = m_made.find(source);
        return found != m_made.end() ? found->second : m_made.emplace(source, make()).first->second;
    }

private:
    std::map<const void*, TextureHandle> m_made;
};

/// Returns the unit shader for a mesh, without its uniforms.
Shader surfaceShaderOf(const Surface& surface, const SurfaceMesh& mesh);

/// Makes a batch whose instances are `UnitInstance`s. `uniforms` must hold the texture of poses,
/// and the texture of morphs if the mesh has any.
std::unique_ptr<DrawBatch> makeSurfaceBatch(SceneNode parent, const Surface& surface,
                                            const SurfaceMesh& mesh, const Uniforms& uniforms,
                                            TextureCache& textures);

} // namespace sandtable::viewport
