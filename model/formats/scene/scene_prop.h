#pragma once

#include "model/geometry/transform.h"

#include <QString>

namespace sandtable {

/// A rigid thing that moves or may vanish: a piece of a building, an item of scenery that is
/// knocked down, or a projectile.
struct SceneProp {
    enum class Kind { Building, Scenery, Projectile };

    Kind kind;
    QString group; ///< The name of its building or its scenery, or "projectiles".
    QString name;
    int shape = 0; ///< Index in the `ShapeLibrary`.
    glm::vec3 scale{1};
};

/// A change in a prop's place or visibility. It holds until the next, and a prop is hidden until
/// its first.
struct PropMove {
    int prop = 0;
    Transform place; ///< The world transform, with the prop's scale.
    bool isShown = true;
};

} // namespace sandtable
