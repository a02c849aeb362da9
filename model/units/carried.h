#pragma once

#include "model/assets/model_record.h"

// What a unit carries on its bones. Both kinds of record are children of a unit template.
namespace sandtable {

struct UnitTemplate;

/// Where something is fixed on the model that carries it.
struct Mounting {
    Setting<QString> bone; ///< Unset is guessed.
    Setting<glm::dvec3> position{
        glm::dvec3(0)};                      ///< Metres from the bone, or from the seat over it.
    Setting<glm::dvec3> turn{glm::dvec3(0)}; ///< Degrees about X, then Y, then Z.
    Setting<double> scale{1};
};

/// Another unit that sits on this one. It brings its model, clips, kit and team colour, while the
/// mount's fields decide how the two fight.
struct SANDTABLE_API Rider : RecordOf<Rider>, Mounting {
    static const RecordType& recordType();

    Setting<Reference<UnitTemplate>> unit;
};

/// A model that is fixed to a bone, such as a weapon, a shield or a banner.
struct SANDTABLE_API Attachment : RecordOf<Attachment>, Mounting {
    static const RecordType& recordType();

    Setting<Reference<ModelRecord>> model;
};

} // namespace sandtable
