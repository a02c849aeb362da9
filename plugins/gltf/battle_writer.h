#pragma once

#include "model/formats/battle_export.h"

namespace sandtable::gltf {

struct Options : RecordOf<Options>, BattleOptions {
    static const RecordType& recordType();

    Setting<bool> instanced{false};
};

/// Refuses a battle that looks like passing the 4 GiB that a GLB can hold.
Status admitBattle(const ExportJob& job);

/// The terrain, the buildings, the cameras and every unit, with one animation of the job's frames.
Status writeBattle(const ExportJob& job, OutputFiles& output);

} // namespace sandtable::gltf
