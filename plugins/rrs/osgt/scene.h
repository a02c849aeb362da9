#pragma once

#include "model/assets/model.h"

#include <set>

// What is read of an OpenSceneGraph scene. As in the file, an object may be used in several places.
namespace sandtable::rrs::osgt {

/// A file has Z up.
constexpr glm::mat3 fromFileAxes(1, 0, 0, 0, 0, -1, 0, 1, 0);

struct Array {
    [[nodiscard]] std::size_t size() const { return numbers.size() / width; }
    /// Missing components are 1.
    [[nodiscard]] glm::vec4 at(std::size_t index) const {
        glm::vec4 vector(1);
        std::copy_n(&numbers[index * width], width, &vector.x);
        return vector;
    }

    std::size_t width = 1;
    std::vector<float> numbers{};
    bool isOverall = false; ///< Its first item stands for every vertex.
};
using ArrayPtr = std::shared_ptr<const Array>;

struct Shading {
    glm::vec4 diffuse{0.8, 0.8, 0.8, 1};
    glm::vec4 emission{0, 0, 0, 1};
};

/// What it leaves out comes from the nodes above.
struct StateSet {
    QString name;
    std::optional<Shading> shading;
    std::optional<QString> texture; ///< The path as it is written.
    std::optional<bool> blends;
};

/// A group, a transform, a geode or a geometry.
struct SceneNode {
    QString name;
    std::optional<glm::mat4> matrix; ///< Only a transform has one.
    std::optional<NodeMotion> path;
    std::shared_ptr<const StateSet> state;
    std::vector<std::shared_ptr<const SceneNode>> children;

    ArrayPtr vertices, normals, colors, uvs;
    std::vector<std::uint32_t> triangles;
    int line = 0;
};

struct Scene {
    std::shared_ptr<const SceneNode> root; ///< Null if that is of an unknown class.
    std::set<QString> skipped;             ///< The unknown classes among its nodes.
};

} // namespace sandtable::rrs::osgt
