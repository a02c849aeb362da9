#pragma once

#include "plugins/models/fbx/objects.h"

namespace sandtable::models::fbx {

/// One shape of a blend shape's channel. A channel has several if it passes through in-betweens.
struct BlendShape {
    /// Returns the shape's weight when its channel is at a percentage.
    [[nodiscard]] float weightAt(double percent) const;

    const Object* channel = nullptr;
    Morph morph{};     ///< By control point.
    double full = 100; ///< The percentage at which the shape has its full weight.
    /// The percentages at which the weight has fallen to 0. None extends the slope for ever.
    std::optional<double> below{};
    std::optional<double> above{};
};

/// What Assimp loses or misreads of an FBX mesh: its control points, and what deforms them.
struct Geometry {
    /// `nodeOf` gives the index in the model of each of the file's models.
    Geometry(const Object& object, const std::map<const Object*, int>& nodeOf, Reading& reading);

    /// Numbers a mesh's vertices by their control points, welds them, and gives them their skin and
    /// morphs. The mesh must have a vertex for each corner of some of the polygons, in their order.
    /// Returns false, and changes nothing, if it does not.
    bool deform(Mesh& mesh);

    std::vector<glm::vec3> points;
    std::vector<std::vector<std::uint32_t>> polygons; ///< Each is emptied once a mesh has it.
    std::vector<Joint> joints;
    std::vector<Influence> influences;
    std::vector<BlendShape> shapes;
};

} // namespace sandtable::models::fbx
