#pragma once

#include "model/assets/model.h"

#include <set>

// The parts of an OpenSceneGraph scene that are read. As in the file, an object may be shared by
// several parents.
namespace sandtable::rrs::osgt {

/// Converts from the file's Z-up axes to Y-up.
constexpr glm::mat3 fromFileAxes(1, 0, 0, 0, 0, -1, 0, 1, 0);

/// A vertex attribute array, with `width` numbers to an item.
struct Array {
    [[nodiscard]] std::size_t size() const { return numbers.size() / width; }
    /// Returns an item, with 1 for any component that the array lacks.
    [[nodiscard]] glm::vec4 at(std::size_t index) const {
        glm::vec4 vector(1);
        std::copy_n(&numbers[index * width], width, &vector.x);
        return vector;
    }

    std::size_t width = 1;
    std::vector<float> numbers{};
    bool isOverall = false; ///< The first item applies to every vertex.
};
using ArrayPtr = std::shared_ptr<const Array>;

/// The colours of an `osg::Material`.
struct Shading {
    glm::vec4 diffuse{0.8, 0.8, 0.8, 1};
    glm::vec4 emission{0, 0, 0, 1};
};

/// A node's render state. A member that is unset is inherited from the node's ancestors.
struct StateSet {
    QString name;
    std::optional<Shading> shading;
    std::optional<QString> texture; ///< The image's path as the file gives it.
    std::optional<bool> blends;
};

/// A group, a transform, a geode or a geometry.
struct SceneNode {
    QString name;
    std::optional<glm::mat4> matrix; ///< Set only for a transform.
    std::optional<NodeMotion> path;
    std::shared_ptr<const StateSet> state;
    std::vector<std::shared_ptr<const SceneNode>> children;

    ArrayPtr vertices, normals, colors, uvs;
    std::vector<std::uint32_t> triangles;
    int line = 0;
};

/// The node tree of one file.
struct Scene {
    std::shared_ptr<const SceneNode> root; ///< Null if the root is of an unknown class.
    std::set<QString> skipped; ///< The names of the unknown node classes that were skipped.
};

} // namespace sandtable::rrs::osgt
