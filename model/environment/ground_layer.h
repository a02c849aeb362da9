#pragma once

#include "model/environment/control_point.h"
#include "model/terrain/layer.h"

#include <glm/vec4.hpp>

namespace sandtable {

/// A built-in colour, grain and gloss of the ground.
enum class GroundLook { Grass, Earth, Rock, Mud, Snow, Road };

/// A look's roughness, and the strength in its colour of each channel of `groundNoise`.
struct GroundFinish {
    float roughness;
    glm::vec4 grain;
};

/// A kind of ground that lies over the terrain, and over the layers before it, where its rules, its
/// painted mask and its roads put it.
struct SANDTABLE_API GroundLayer : RecordOf<GroundLayer> {
    static const RecordType& recordType();

    Setting<GroundLook> look{GroundLook::Grass};
    Setting<QColor> color{QColor(Qt::white)}; ///< Unset is the look's, or white with a texture.
    Setting<FilePath> texture;
    Setting<double> tile{4};
    Setting<double> speed{1};
    Setting<double> fill{0}; ///< Unset is 1 if a limit of slope or height is set, and otherwise 0.
    Setting<double> slopeFrom{0};
    Setting<double> slopeTo{90};
    Setting<double> heightFrom{-10'000};
    Setting<double> heightTo{10'000};
    Setting<BulkOf<Layer>> mask; ///< From -1 to 1, added to what the rules give.

    /// The colour that the layer is shown in, whether or not `color` is set.
    [[nodiscard]] QColor shownColor() const;
    [[nodiscard]] GroundFinish finish() const;
    /// The share of the ground within the limits that is covered, whether or not `fill` is set.
    [[nodiscard]] float filledShare() const;
};

/// A strip of a ground layer along its `ControlPoint`s.
struct SANDTABLE_API Road : RecordOf<Road> {
    static const RecordType& recordType();

    Setting<Reference<GroundLayer>> layer;
    Setting<double> width{4};
};

} // namespace sandtable
