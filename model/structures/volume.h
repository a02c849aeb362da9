#pragma once

#include "model/platform/export.h"
#include "model/structures/shape.h"
#include "model/structures/space.h"

namespace sandtable {

enum class VolumeShape { Box, Cylinder, Sphere, Polyhedron };

/// What a volume is for, as its flags tell.
enum class VolumeRole { Contact, Window, Hole, Touch, Other };

/// A shape that a game collides with, and never draws. It is centred on its position.
struct SANDTABLE_API Volume : RecordOf<Volume>, Placed {
    static const RecordType& recordType();

    Setting<VolumeShape> shape{VolumeShape::Box};
    Setting<glm::dvec3> size{glm::dvec3(1)};
    Setting<double> radius{0.5};
    Setting<double> height{1}; ///< Along its space's up.
    Setting<BulkOf<Shape>> mesh;
    Setting<QString> tags;

    Setting<bool> contact{true}, bullet{true}, obstacle{true};
    Setting<bool> hole{false}, holed{false}, touch{false}, window{false};

    [[nodiscard]] VolumeRole role() const;
    /// Turns off every flag, including those that a plugin has added.
    void clearFlags();
    /// The number in its tags `attach N`, or an empty one.
    [[nodiscard]] QString firingPosition() const;

    /// The same volume, in the numbers of another space.
    [[nodiscard]] Volume converted(Space from, Space to) const;

    /// Of its own bounds, once the matrix has moved them.
    [[nodiscard]] Bounds boundsBy(const glm::mat4& move, Space space) const;

    /// Each is in its own frame, before `matrix`.
    [[nodiscard]] Bounds bounds(Space space) const;
    [[nodiscard]] bool contains(glm::vec3 point, Space space) const;
    [[nodiscard]] Solid surface(Space space) const;
};

/// The words of a field that lists some, parted by spaces or commas.
SANDTABLE_API QStringList listedIn(const QString& text);

} // namespace sandtable
