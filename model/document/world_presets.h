#pragma once

#include "model/document/project.h"

namespace sandtable {

/// Ready-made records that dress a battle, such as a forest or powder smoke.
struct WorldPreset {
    const char* key;
    QString label;
    const RecordType& type;
    QStringList
        records; ///< Their names in the built-in presets.sandtable. The first is the main one.
};

SANDTABLE_API const std::vector<WorldPreset>& worldPresets();

/// Adds copies of the preset's records, with whatever they refer to unless the project has a record
/// of that name. Returns the main record's id. A layer, an effect or a sound is not added twice.
SANDTABLE_API RecordId addWorldPreset(Project& project, const WorldPreset& preset);

} // namespace sandtable
