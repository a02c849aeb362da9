#pragma once

#include "model/assets/material.h"
#include "model/assets/track.h"
#include "model/core/index_of.h"
#include "model/core/result.h"
#include "model/platform/export.h"

#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x4.hpp>

#include <QString>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

// The neutral 3D model that every importer produces: plain data, right-handed, Y up.
namespace sandtable {

/// A node of the model's hierarchy.
struct Node {
    QString name;
    int parent = -1; ///< Always less than the node's own index; -1 for a root.
    glm::mat4 local{1};
    bool isTransform = true; ///< False for a plain group in the file, which a game cannot move.
    bool isShown = true;     ///< Whether the node is visible in the rest pose.

    bool operator==(const Node&) const = default;
};

/// A node that deforms a skinned mesh.
struct Joint {
    int node = 0;
    glm::mat4 inverseBind{1}; ///< From the mesh's space to the node's.

    bool operator==(const Joint&) const = default;
};

/// The joints that move one vertex, as indices in `Mesh::joints`. The weights descend and sum to 1.
struct Influence {
    static constexpr int capacity = 8;

    std::array<std::uint16_t, capacity> joints{};
    std::array<float, capacity> weights{1};

    /// Returns the number of joints that have a weight.
    [[nodiscard]] int count() const {
        return static_cast<int>(std::ranges::find(weights, 0.0F) - weights.begin());
    }

    /// Returns the weighted sum of `valueOf(joint)` over the joints.
    template <class ValueOf> [[nodiscard]] auto blend(ValueOf valueOf) const {
        auto sum = valueOf(joints[0]) * weights[0];
        for (int slot = 1; slot < capacity && weights[slot] > 0; ++slot) {
            sum += valueOf(joints[slot]) * weights[slot];
        }
        return sum;
    }
};

/// A morph target: offsets for each vertex of a mesh, applied in proportion to a weight.
struct Morph {
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    float restWeight = 0;
};

/// A set of the options of a unit's kit, with a bit for each.
using KitOptions = std::uint64_t;

/// Triangles of one material. Each per-vertex array is as long as `positions`, or else empty.
struct Mesh {
    int node = 0; ///< The node that moves the mesh if it has no joints.
    int material = 0;
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;   ///< Never empty.
    std::vector<glm::vec2> uvs;       ///< (0, 0) is the image's top left.
    std::vector<glm::vec2> secondUvs; ///< For a lightmap, or a texture that asks for them.
    std::vector<glm::vec3> colors;    ///< Linear.
    std::vector<Influence> influences;
    std::vector<Joint> joints;
    std::vector<std::uint32_t> indices;
    std::vector<Morph> morphs; ///< All meshes of one node number their morphs alike.

    /// Each vertex's index in the file, before seams split it. Empty if the indices are unchanged.
    std::vector<std::uint32_t> sourceVertices;

    /// For each vertex, the first vertex that shares its smoothed normal. Empty unless a point
    /// cache moves the mesh.
    std::vector<std::uint32_t> smoothWith;

    /// The options that a man must all have to show the mesh. A mesh from a file has none.
    KitOptions kitOptions = 0;

    [[nodiscard]] bool isPartOf(KitOptions outfit) const { return (kitOptions & ~outfit) == 0; }
    /// Returns the node that moves the vertex the most.
    [[nodiscard]] int nodeMoving(std::size_t vertex) const {
        return influences.empty() ? node : joints[influences[vertex].joints[0]].node;
    }
    [[nodiscard]] bool deforms() const { return !morphs.empty() || !smoothWith.empty(); }
    [[nodiscard]] std::uint32_t sourceOf(std::size_t vertex) const {
        return sourceVertices.empty() ? static_cast<std::uint32_t>(vertex) : sourceVertices[vertex];
    }
};

/// A light that illuminates nothing: a camera-facing square that is drawn additively.
struct Glow {
    int node = 0;
    std::optional<int> texture{};
    glm::vec3 color{1}; ///< sRGB.
    float halfSize = 1;
    float reach = 0; ///< The distance from the camera at which the glow has faded out.
};

/// A punctual light, as glTF defines it.
struct Light {
    enum class Kind { Point, Spot, Directional };

    int node = 0;   ///< The light shines along this node's -Z.
    QString name{}; ///< Empty if the light goes by its node's name.
    Kind kind = Kind::Point;
    glm::vec3 color{1}; ///< Linear.
    float intensity = 1;
    float range = 0;     ///< 0 is unlimited.
    float innerCone = 0; ///< A spot's half angles, in radians.
    float outerCone = 0;
};

/// One node's animation in a clip. An empty track leaves that part of the transform at rest.
struct NodeMotion {
    int node = 0;
    Track<glm::vec3> translation{};
    Track<glm::quat> rotation{};
    Track<glm::vec3> scale{};
    /// Replaces the three tracks above, and is interpolated element by element.
    Track<glm::mat4> matrix{};
    Track<float> shown{}; ///< Steps between 0 and 1.

    /// Returns the time of the last transform key.
    [[nodiscard]] float seconds() const {
        return std::max({translation.end(), rotation.end(), scale.end(), matrix.end()});
    }

    bool operator==(const NodeMotion&) const = default;
};

/// One material's animation in a clip. Its colours are sRGB, and are interpolated as sRGB.
struct MaterialMotion {
    int material = 0;
    Track<glm::vec3> color{};
    Track<float> alpha{};
    Track<glm::vec3> emission{};
    Track<glm::mat3> uv{}; ///< Transforms the texture coordinates (u, v, 1).
};

/// One glow's animation in a clip.
struct GlowMotion {
    int glow = 0;
    Track<glm::vec3> color{}; ///< sRGB.
};

/// The animated weight of one morph of a node's meshes.
struct MorphMotion {
    int node = 0;
    int morph = 0;
    Track<float> weight{};
};

/// Vertex animation: the position of every vertex of a shape at each sample, in the vertex order of
/// the shape's file. There is at least one sample, and all samples have the same length.
struct PointCache {
    using Points = Track<std::vector<glm::vec3>>;

    QString shape;
    std::shared_ptr<const Points> points{};
    float start = 0; ///< The time in `points` at which the clip begins.

    // The members below are set when the cache is bound to a model.
    std::vector<int> nodes{};      ///< The nodes whose meshes the cache moves.
    std::uint32_t firstVertex = 0; ///< The index of the cache's first point in the model's file.
    glm::vec3 move{0};             ///< The translation from the cache's space to the meshes'.
    float scale = 1;               ///< The factor on the cache's points, before they are moved.
};

/// A named animation of a model.
struct Clip {
    QString name;
    float seconds = 0;
    std::vector<NodeMotion> motions{};
    std::vector<MorphMotion> morphs{};
    std::vector<PointCache> caches{};
    float fps = 30;     ///< The frame rate at which the clip was authored.
    int firstFrame = 0; ///< The number of the frame at time 0.
    std::vector<MaterialMotion> materials{};
    std::vector<GlowMotion> glows{};
};

/// A node hierarchy with its meshes, materials and clips. Items refer to each other by index.
struct SANDTABLE_API Model {
    std::vector<Node> nodes;
    std::vector<Mesh> meshes; ///< The meshes of one node are adjacent.
    std::vector<Material> materials;
    std::vector<Texture> textures;
    std::vector<Clip> clips;
    /// The file's vertex count if it numbers all vertices in one sequence, and otherwise 0.
    std::uint32_t fileVertices = 0;
    std::vector<Glow> glows;
    /// Shapes that a game measures and never draws. They have no material.
    std::vector<Mesh> outlines;
    std::vector<Light> lights;
    /// The length of the file's unit. No matrix includes it, so positions stay in the file's units.
    float metresPerUnit = 1;
    /// The directions that the file declares for right, up and front, from which guesses start.
    glm::mat3 declaredAxes{1};
    /// The outfit that stands for all the others, in a thumbnail or from afar.
    KitOptions usualOutfit = 0;

    [[nodiscard]] std::size_t triangleCount() const;

    /// Returns a map of the mesh's material, or null if there is none or the mesh cannot show it.
    [[nodiscard]] const Texture* textureOn(const Mesh& mesh, MaterialMap map) const;
    /// Returns the image of the texture that `textureOn` finds, or null.
    [[nodiscard]] const QImage* imageOn(const Mesh& mesh, MaterialMap map) const;

    /// Returns the sRGB colour of the middle of the triangle at that offset in `Mesh::indices`.
    [[nodiscard]] glm::vec3 colorOfTriangle(const Mesh& mesh, std::size_t first) const;

    /// Returns the index of the first node with that name. An empty name matches no node.
    [[nodiscard]] std::optional<int> findNode(const QString& name) const;
    [[nodiscard]] std::optional<int> findClip(const QString& name) const;
    [[nodiscard]] std::optional<int> findMaterial(const QString& name) const;

    /// Whether `node` is `ancestor` or one of its descendants.
    [[nodiscard]] bool isWithin(int node, int ancestor) const;
    /// Returns the number of leading nodes that are not from the file, but convert the model to our
    /// space. They are nameless, and each is the child of the one before.
    [[nodiscard]] int syntheticRootCount() const;
    /// Returns the product of the matrices of the nodes that `syntheticRootCount` counts.
    [[nodiscard]] glm::mat4 syntheticRootMatrix() const;
    /// Maps every node index in the model through `number`, except `Node::parent`.
    void renumberNodes(const std::function<int(int)>& number);
};

using ModelPtr = std::shared_ptr<const Model>;

/// Fails if the model has no meshes. `path` is used only in the error.
SANDTABLE_API Status checkHasTriangles(const Model& model, const QString& path);

} // namespace sandtable
