#pragma once

#include "model/platform/export.h"
#include "model/structures/part.h"
#include "model/units/unit_action.h"
#include "model/units/unit_state.h"
#include "model/units/unit_traits.h"

namespace sandtable {

/// One of the clips that a state or an action may play. The record's name is the clip's name in the
/// model.
struct SANDTABLE_API StateClip : RecordOf<StateClip> {
    static const RecordType& recordType();

    Setting<UnitState> state{UnitState::Idle};
    Setting<double> weight{1};
    Setting<Stance> stance{Stance::Standing};
    Setting<UnitAction> action{UnitAction::Idle}; ///< If it is set, `state` is ignored.

    [[nodiscard]] UnitAction playsFor() const {
        return action.isSet() ? *action : actionOf(*state);
    }

    /// Sets `state` or `action`, whichever can name it.
    void playFor(UnitAction wanted);
};

/// A kind of soldier. Its children say what it plays, carries and wears, and where it takes its
/// team's colour.
struct SANDTABLE_API UnitTemplate : RecordOf<UnitTemplate>, UnitTraits {
    static const RecordType& recordType();

    Setting<Reference<UnitTemplate>> base;
};

/// Returns the model that a template or a placement names or inherits, or null.
SANDTABLE_API const ModelRecord* modelRecordOf(const Record& unit, const Record& project);

/// Returns the record that supplies a unit's children of one type: the template or placement
/// itself, one of its bases, or null. Such children are specific to a model, so inheritance stops
/// at a record that changes the model.
SANDTABLE_API const Record* sourceOfChildren(const RecordType& childType, const Record& unit,
                                             const Record& project);

/// Returns the children of one type that a template or a placement lists or inherits.
template <class Child>
std::vector<const Child*> listedFor(const Record& unit, const Record& project) {
    const Record* source = sourceOfChildren(Child::recordType(), unit, project);
    return source ? source->all<Child>() : std::vector<const Child*>();
}

} // namespace sandtable
