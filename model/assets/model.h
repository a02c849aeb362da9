#pragma once

#include "model/assets/blending.h"
#include "model/assets/track.h"
#include "model/core/result.h"

#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_precision.hpp>
#include <glm/mat4x4.hpp>

#include <QImage>
#include <QString>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <vector>

// The neutral 3D model that every importer produces: plain data, right-handed, Y up.
namespace sandtable {

struct Node {
    QString name;
    int parent = -1; ///< Always less than the node's own index; -1 for a root.
    glm::mat4 local{1};
    bool isTransform = true; ///< False where its file has a mere group, which a game cannot move.
    bool isShown = true;     ///< At rest.
};

/// What the pixels of a texture's file stand for.
struct TextureCoding {
    enum class Kind {
        Plain,
        GreenDown, ///< A normal map with green towards the image's bottom.
        Heights,   ///< A normal map is made of it.
    };
    Kind kind = Kind::Plain;
    float slope = 0; ///< Of heights, for each 1 between neighbouring bytes.
};

struct Texture {
    QString name; ///< Its file's name, without the folder.
    QImage image; ///< As a material takes it. Null if it could not be read.
    TextureCoding coding{};
};

/// Its maps are indices in `Model::textures`.
struct Material {
    QString name;
    glm::vec4 color{1};             ///< Linear; multiplies the texture and the vertex colours.
    std::optional<int> texture{};   ///< sRGB.
    std::optional<int> normalMap{}; ///< In tangent space, with green towards the image's top.
    glm::vec3 emission{0};          ///< Linear; multiplies its map.
    std::optional<int> emissionMap{};
    Blending blending = Blending::Opaque;
    float cutoff = 0.5F;
    bool isLit = true;
    std::optional<bool> isMarkedForTeam{}; ///< None leaves that to its name.
    std::map<QString, int> skins{};        ///< Textures in place of its own, by who wears them.

    [[nodiscard]] bool isTranslucent() const { return blending >= Blending::Blend; }
    [[nodiscard]] bool takesTeamColor() const {
        return isMarkedForTeam.value_or(name.contains("team", Qt::CaseInsensitive));
    }
};

struct Joint {
    int node = 0;
    glm::mat4 inverseBind{1}; ///< From the mesh's space to the node's.

    bool operator==(const Joint&) const = default;
};

/// What moves one vertex. The weights descend and sum to 1.
struct Influence {
    glm::u16vec4 joints{0};
    glm::vec4 weights{1, 0, 0, 0};
};

/// Offsets for each vertex of a mesh, which count in proportion to a weight.
struct Morph {
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    float restWeight = 0;
};

/// Triangles of one material. Each per-vertex array is as long as `positions`, or else empty.
struct Mesh {
    int node = 0; ///< Carries the mesh if it has no joints.
    int material = 0;
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;     ///< Never empty.
    std::vector<glm::vec2> uvs;         ///< (0, 0) is the image's top left.
    std::vector<glm::vec2> lightmapUvs; ///< A second set, which is carried and never drawn.
    std::vector<glm::vec3> colors;      ///< Linear.
    std::vector<Influence> influences;
    std::vector<Joint> joints;
    std::vector<std::uint32_t> indices;
    std::vector<Morph> morphs; ///< The meshes of one node number theirs alike.

    /// Each vertex's number in the file, before seams split it. Empty when they are the same.
    std::vector<std::uint32_t> sourceVertices;

    /// Only on a mesh that a cache moves: for each vertex, the first that it is smooth with.
    std::vector<std::uint32_t> smoothWith;

    [[nodiscard]] bool deforms() const { return !morphs.empty() || !smoothWith.empty(); }
    [[nodiscard]] std::uint32_t sourceOf(std::size_t vertex) const {
        return sourceVertices.empty() ? static_cast<std::uint32_t>(vertex) : sourceVertices[vertex];
    }
};

/// A light that is only seen: a square that faces the eye and adds its colour.
struct Glow {
    int node = 0;
    std::optional<int> texture{};
    glm::vec3 color{1}; ///< As displayed.
    float halfSize = 1;
    float reach = 0; ///< The distance of the eye at which it has faded out.
};

/// An empty track leaves that part of the node's transform at rest.
struct NodeMotion {
    int node = 0;
    Track<glm::vec3> translation{};
    Track<glm::quat> rotation{};
    Track<glm::vec3> scale{};
    Track<glm::mat4> matrix{}; ///< In place of those three, and blended element by element.
    Track<float> shown{};      ///< Steps between 0 and 1.

    /// The time of its last key.
    [[nodiscard]] float seconds() const {
        return std::max({translation.end(), rotation.end(), scale.end(), matrix.end()});
    }
};

/// Its colours are as displayed, and are blended so.
struct MaterialMotion {
    int material = 0;
    Track<glm::vec3> color{};
    Track<float> alpha{};
    Track<glm::vec3> emission{};
    Track<glm::mat3> uv{}; ///< Of (u, v, 1).
};

struct GlowMotion {
    int glow = 0;
    Track<glm::vec3> color{}; ///< As displayed.
};

/// The weight of one morph of a node's meshes.
struct MorphMotion {
    int node = 0;
    int morph = 0;
    Track<float> weight{};
};

/// Every vertex of a shape at each sample, in the order of the shape's own file. It has at least
/// one sample, and all are of one length.
struct PointCache {
    using Points = Track<std::vector<glm::vec3>>;

    QString shape;
    std::shared_ptr<const Points> points{};
    float start = 0; ///< The time among its samples at which the clip begins.

    // Set when it is bound to a model.
    std::vector<int> nodes{};      ///< Whose meshes it moves.
    std::uint32_t firstVertex = 0; ///< The number in the model's file of its first point.
    glm::vec3 move{0};             ///< From its space to the meshes'.
};

struct Clip {
    QString name;
    float seconds = 0;
    std::vector<NodeMotion> motions{};
    std::vector<MorphMotion> morphs{};
    std::vector<PointCache> caches{};
    float fps = 30;     ///< The rate at which its maker counted frames.
    int firstFrame = 0; ///< The number of the frame at time 0.
    std::vector<MaterialMotion> materials{};
    std::vector<GlowMotion> glows{};
};

struct Model {
    std::vector<Node> nodes;
    std::vector<Mesh> meshes; ///< Those of one node stand together.
    std::vector<Material> materials;
    std::vector<Texture> textures;
    std::vector<Clip> clips;
    std::uint32_t fileVertices = 0; ///< If its file numbers all vertices in one run, how many.
    std::vector<Glow> glows;
    std::vector<Mesh>
        outlines; ///< Shapes that a game measures and never draws. They have no material.

    [[nodiscard]] std::size_t triangleCount() const;

    /// A map of the mesh's material, or null if there is none or the mesh cannot show it.
    [[nodiscard]] const QImage* imageOn(const Mesh& mesh, std::optional<int> Material::*map) const;

    /// The index of the first with that name. An empty name matches no node.
    [[nodiscard]] std::optional<int> findNode(const QString& name) const;
    [[nodiscard]] std::optional<int> findClip(const QString& name) const;
    [[nodiscard]] std::optional<int> findMaterial(const QString& name) const;

    /// Whether the node is the other, or lies under it.
    [[nodiscard]] bool isWithin(int node, int ancestor) const;
    /// How many nodes at its start are no part of the file, but stand it up in our space. They have
    /// no names, and each hangs on the one before.
    [[nodiscard]] int mountCount() const;
    /// The product of those nodes.
    [[nodiscard]] glm::mat4 mount() const;
    /// Changes every mention of a node's index, but for those of parents.
    void renumberNodes(const std::function<int(int)>& number);
};

using ModelPtr = std::shared_ptr<const Model>;

/// `path` is for the error.
Status checkHasTriangles(const Model& model, const QString& path);

/// The index of the first item that matches.
template <class T, class Matches>
std::optional<int> indexOf(const std::vector<T>& items, Matches matches) {
    const auto found = std::find_if(items.begin(), items.end(), matches);
    return found == items.end() ? std::nullopt
                                : std::optional(static_cast<int>(found - items.begin()));
}

} // namespace sandtable
