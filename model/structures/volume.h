#pragma once

#include "model/platform/export.h"
#include "model/structures/shape.h"
#include "model/structures/space.h"

namespace sandtable {

enum class VolumeShape { Box, Cylinder, Sphere, Polyhedron };

/// What a volume is for, as its flags tell.
enum class VolumeRole { Contact, Window, Hole, Touch, Other };

/// A collision shape, which a game never draws. It is centred on its position.
struct SANDTABLE_API Volume : RecordOf<Volume>, Placed {
    static const RecordType& recordType();

    Setting<VolumeShape> shape{VolumeShape::Box};
    Setting<glm::dvec3> size{glm::dvec3(1)};
    Setting<double> radius{0.5};
    Setting<double> height{1}; ///< Along the up axis of its `Space`.
    Setting<BulkOf<Shape>> mesh;
    Setting<QString> tags;

    Setting<bool> contact{true}, bullet{true}, obstacle{true};
    Setting<bool> hole{false}, holed{false}, touch{false}, window{false};

    [[nodiscard]] VolumeRole role() const;
    /// Turns off every flag, including those that a plugin has added.
    void clearFlags();
    /// Returns the N of the volume's tags `attach N`, or an empty string.
    [[nodiscard]] QString firingPosition() const;

    /// Returns the same volume in the units and axes of another space.
    [[nodiscard]] Volume converted(Space from, Space to) const;

    /// Returns the box round the volume's local bounds once `move` has transformed them.
    [[nodiscard]] Bounds boundsBy(const glm::mat4& move, Space space) const;

    /// These three work in the volume's local space, before `matrix` is applied.
    [[nodiscard]] Bounds bounds(Space space) const;
    [[nodiscard]] bool contains(glm::vec3 point, Space space) const;
    [[nodiscard]] Solid surface(Space space) const;
};

/// Splits the text of a list field at spaces and commas.
SANDTABLE_API QStringList splitWordList(const QString& text);

} // namespace sandtable
