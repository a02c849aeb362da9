#pragma once

#include "model/formats/battle_export.h"

namespace sandtable::blender {

/// The export options of the `blender` format.
struct Options : RecordOf<Options>, BattleOptions {
    static const RecordType& recordType();

    Setting<int> poses{15};     ///< Poses baked per second of each clip.
    Setting<int> armatures{12}; ///< How many of the men nearest to the camera get armatures.
    Setting<QString> men; ///< Further men who do, as `ARMY` or `ARMY/NUMBER` between semicolons.
};

/// Writes battle.py and the data that it reads into the job's folder.
Status writeBattle(const ExportJob& job, OutputFiles& output);

} // namespace sandtable::blender
