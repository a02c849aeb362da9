#pragma once

#include "model/placement/placement.h"
#include "model/units/team.h"

namespace sandtable {

/// The value of a format's option. The record's name is the option's key.
struct ExportOption : RecordOf<ExportOption> {
    static const RecordType& recordType();

    Setting<QString> value;
};

/// An export of the battle, kept to be repeated. Its children are `ExportOption`s.
struct ExportPreset : RecordOf<ExportPreset> {
    static const RecordType& recordType();

    Setting<QString> format{"gltf"};
    Setting<FilePath> output;
    Setting<int> first{0};
    Setting<int> last{0}; ///< Unset is the battle's.
    Setting<Reference<Team>> team;
    Setting<Reference<Placement>> placement;
};

} // namespace sandtable
