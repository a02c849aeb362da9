#pragma once

#include "model/placement/placement.h"
#include "model/platform/export.h"
#include "model/units/team.h"

namespace sandtable {

/// The value of a format's option. The record's name is the option's key.
struct SANDTABLE_API ExportOption : RecordOf<ExportOption> {
    static const RecordType& recordType();

    Setting<QString> value;
};

/// The saved settings of an export of the battle. Its children are `ExportOption`s.
struct SANDTABLE_API ExportPreset : RecordOf<ExportPreset> {
    static const RecordType& recordType();

    Setting<QString> format{"gltf"};
    Setting<FilePath> output;
    Setting<int> first{0};
    Setting<int> last{0}; ///< Unset means the battle's last frame.
    Setting<Reference<Team>> team;
    Setting<Reference<Placement>> placement;
};

} // namespace sandtable
