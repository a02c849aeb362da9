#pragma once

#include "model/units/unit_state.h"
#include "model/units/unit_traits.h"

namespace sandtable {

/// One of the clips that a state may play. The record's name is the clip's name in the model.
struct StateClip : RecordOf<StateClip> {
    static const RecordType& recordType();

    Setting<UnitState> state{UnitState::Idle};
    Setting<double> weight{1};
};

/// A kind of soldier. Its children are `StateClip`s.
struct UnitTemplate : RecordOf<UnitTemplate>, UnitTraits {
    static const RecordType& recordType();

    Setting<Reference<UnitTemplate>> base;
};

/// The clips that a template or a placement lists, itself or through its bases. Clips belong to a
/// model, so none are inherited from beyond a record that changes the model.
std::vector<const StateClip*> listedClips(const Record& unit, const Record& project);

} // namespace sandtable
