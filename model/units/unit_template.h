#pragma once

#include "model/structures/part.h"
#include "model/units/unit_state.h"
#include "model/units/unit_traits.h"

namespace sandtable {

/// One of the clips that a state may play. The record's name is the clip's name in the model.
struct StateClip : RecordOf<StateClip> {
    static const RecordType& recordType();

    Setting<UnitState> state{UnitState::Idle};
    Setting<double> weight{1};
    Setting<Stance> stance{Stance::Standing};
};

/// A material that takes the team's colour. The record's name is the material's in the model.
struct TeamMaterial : RecordOf<TeamMaterial> {
    static const RecordType& recordType();

    Setting<double> strength{1};
};

/// A kind of soldier. Its children are the records above, `StateChain`s and `Feed`s.
struct UnitTemplate : RecordOf<UnitTemplate>, UnitTraits {
    static const RecordType& recordType();

    Setting<Reference<UnitTemplate>> base;
};

/// The model that a template or a placement wears, itself or through its bases, or null.
const ModelRecord* modelRecordOf(const Record& unit, const Record& project);

/// Which of a template or a placement and its bases supplies its children of that type, or null.
/// They belong to a model, so none are inherited from beyond a record that changes the model.
const Record* listerOf(const RecordType& childType, const Record& unit, const Record& project);

template <class Child>
std::vector<const Child*> listedFor(const Record& unit, const Record& project) {
    const Record* lister = listerOf(Child::recordType(), unit, project);
    return lister ? lister->all<Child>() : std::vector<const Child*>();
}

} // namespace sandtable
