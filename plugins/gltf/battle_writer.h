#pragma once

#include "model/formats/battle_export.h"

namespace sandtable::gltf {

/// The export options of the `gltf` format.
struct Options : RecordOf<Options>, BattleOptions {
    static const RecordType& recordType();

    /// Whether to write only the first frame, with GPU instancing.
    Setting<bool> instanced{false};
};

/// Refuses a battle whose estimated size exceeds the 4 GiB that a GLB can hold.
Status admitBattle(const ExportJob& job);

/// Writes the job's scene, with one animation that spans the
/// job's frames.
Status writeBattle(const ExportJob& job, OutputFiles& output);

} // namespace sandtable::gltf
