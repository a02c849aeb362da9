#pragma once

#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_precision.hpp>
#include <glm/mat4x4.hpp>

#include <QImage>
#include <QString>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

// The neutral 3D model that every importer produces: plain data, right-handed, Y up, facing +Z.
namespace sandtable {

struct Node {
    QString name;
    int parent = -1; ///< Always less than the node's own index; -1 for a root.
    glm::mat4 local{1};
};

struct Material {
    QString name;
    glm::vec4 color{1};           ///< Linear; multiplies the texture and the vertex colours.
    std::optional<int> texture{}; ///< In `Model::textures`.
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

/// Triangles of one material. Each per-vertex array is as long as `positions`, or else empty.
struct Mesh {
    int node = 0; ///< Carries the mesh if it has no joints.
    int material = 0;
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals; ///< Never empty.
    std::vector<glm::vec2> uvs;     ///< (0, 0) is the image's top left.
    std::vector<glm::vec3> colors;  ///< Linear.
    std::vector<Influence> influences;
    std::vector<Joint> joints;
    std::vector<std::uint32_t> indices;
};

/// Keys in order of time, in seconds. It is linear between them and holds its ends.
template <class T> struct Track {
    std::vector<float> times;
    std::vector<T> values;
};

/// An empty track leaves that part of the node's transform at rest.
struct NodeMotion {
    int node = 0;
    Track<glm::vec3> translation{};
    Track<glm::quat> rotation{};
    Track<glm::vec3> scale{};
};

struct Clip {
    QString name;
    float seconds = 0;
    std::vector<NodeMotion> motions{};
};

struct Model {
    std::vector<Node> nodes;
    std::vector<Mesh> meshes;
    std::vector<Material> materials;
    std::vector<QImage> textures; ///< sRGB.
    std::vector<Clip> clips;

    [[nodiscard]] std::size_t triangleCount() const;

    /// The texture of the mesh's material, if the mesh has the coordinates to show one.
    [[nodiscard]] std::optional<int> textureOf(const Mesh& mesh) const {
        return mesh.uvs.empty() ? std::nullopt : materials[mesh.material].texture;
    }

    /// The index of the first clip with that name.
    [[nodiscard]] std::optional<int> findClip(const QString& name) const;
};

using ModelPtr = std::shared_ptr<const Model>;

} // namespace sandtable
