#pragma once

#include "model/core/field.h"
#include "model/environment/cue_kind.h"
#include "model/units/unit_traits.h"

namespace sandtable {

struct UnitTemplate;

enum class UnitClass { Any, Foot, Mounted, Vehicle };

/// A vehicle has a turret or weighs 1,500 kg. Any other unit with a long body is mounted.
SANDTABLE_API UnitClass classOf(const UnitTraits& traits);

/// The fields that say when an effect or a sound plays.
struct CueTrigger {
    Setting<CueKind> on{CueKind::Burst};
    Setting<UnitClass> who{UnitClass::Any};
    Setting<Reference<UnitTemplate>> unit;
    Setting<double> spacing{2};
};

/// Returns the fields of `CueTrigger`, followed by a record's own.
std::vector<Field> afterTriggerFields(const std::vector<Field>& own);

} // namespace sandtable
