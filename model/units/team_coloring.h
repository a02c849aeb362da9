#pragma once

#include "model/animation/baked_skin.h"
#include "model/core/record.h"

#include <QColor>

// Where a unit takes its team's colour. The records are children of a unit template.
namespace sandtable {

/// What the three kinds of record below have in common.
struct TeamStrength {
    Setting<double> strength{1};
};

/// A material that takes the team's colour. The record's name is the material's in the model.
struct SANDTABLE_API TeamMaterial : RecordOf<TeamMaterial>, TeamStrength {
    static const RecordType& recordType();
};

/// A part, a bone or an attachment that takes the team's colour, with all under it. The record's
/// name is the node's.
struct SANDTABLE_API TeamPart : RecordOf<TeamPart>, TeamStrength {
    static const RecordType& recordType();
};

/// A colour of the model, such as one cell of an atlas, whose triangles take the team's colour.
struct SANDTABLE_API TeamSwatch : RecordOf<TeamSwatch>, TeamStrength {
    static const RecordType& recordType();

    Setting<QColor> color{QColor(Qt::red)};
    Setting<double> tolerance{0.25};
};

/// The team records that a unit lists, inherits or has guessed, as values.
struct TeamColoring {
    struct Swatch {
        QColor color;
        double tolerance = 0;
        double strength = 1;

        bool operator==(const Swatch&) const = default;
    };

    Dyes materials;
    std::map<QString, double> parts{};
    std::vector<Swatch> swatches{};

    bool operator==(const TeamColoring&) const = default;
};

/// Returns the team records that a template or a placement lists or inherits. Without any, the
/// materials that are named or marked for the team take its colour; or else the model's commonest
/// vivid colour does, with its shield and cape if that is scarce; or else its largest material. No
/// guess takes a colour that skin may have.
SANDTABLE_API TeamColoring teamColoringOf(const Record& unit, const Record& project,
                                          const Model& model);

/// Full strength for the materials that are named or marked for the team, and none for the others.
SANDTABLE_API Dyes dyesByName(const Model& model);

/// How unlike two sRGB colours are, from 0 to about 1.5. Light and shade count for little, since a
/// cell of an atlas is often a gradient.
float unlikeness(glm::vec3 one, glm::vec3 other);

/// Whether skin of any shade may have this sRGB colour.
bool isSkinTone(glm::vec3 color);

} // namespace sandtable
