#pragma once

#include "model/assets/model.h"
#include "viewport/backend/draw_batch.h"

#include <map>
#include <memory>
#include <tuple>

// Drawing a model's meshes with the unit shader.
namespace sandtable::viewport {

/// As the unit shader takes it.
struct UnitVertex {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec3 uvAndMorph; ///< The last is its number among the morphed vertices, or -1.
    float mesh;           ///< Its number in the model, for live poses.
    glm::vec4 color;      ///< As displayed.
    glm::vec4 emissionAndDye;
    glm::vec4 bones;
    glm::vec4 weights;
};

/// One copy of a model.
struct UnitInstance {
    glm::vec4 positionAndScale;
    glm::vec4 rotation;
    glm::vec4 pose; ///< The row, the row that fades out, that one's share, and how fallen it is.
    glm::vec4 teamAndHighlight; ///< The team's colour as displayed.
    float squash = 1;           ///< Of its height.
    float livePose = 0;         ///< Its number among its figure's, if those are live.
};

/// What meshes must have in common to be drawn in one call.
struct Surface {
    const QImage* texture = nullptr;
    const QImage* normalMap = nullptr;
    const QImage* emissionMap = nullptr;
    Blending blending = Blending::Opaque;
    float cutoff = 0;
    bool isLit = true;
    enum class Edges { None, Plain, Selected } edges = Edges::None;

    [[nodiscard]] auto key() const {
        return std::tuple(texture, normalMap, emissionMap, blending, cutoff, isLit, edges);
    }
    bool operator<(const Surface& other) const { return key() < other.key(); }
};

Surface surfaceOf(const Model& model, const Mesh& mesh);

/// At rest on the first bone, in that linear colour and emission in place of its material's.
UnitVertex vertexOf(const Model& model, const Mesh& mesh, std::size_t vertex, glm::vec3 color,
                    glm::vec3 emission);

/// The meshes of one surface, as one.
struct SurfaceMesh {
    std::vector<UnitVertex> vertices;
    std::vector<std::uint32_t> indices;
    int mostInfluences = 1;
    std::size_t morphedVertices = 0; ///< The figure's, if any of these is among them.
    int liveBones = 0;               ///< The figure's, if its poses are live.
    int liveTexels = 0;              ///< Of each such pose.
    bool hasShadows = false;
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

/// `uniforms` has the textures of poses, and of morphs if there are any.
std::unique_ptr<DrawBatch> makeSurfaceBatch(SceneNode parent, const Surface& surface,
                                            const SurfaceMesh& mesh, const Uniforms& uniforms,
                                            TextureCache& textures);

} // namespace sandtable::viewport
