#pragma once

#include "model/formats/battle_export.h"

namespace sandtable::maya {

/// The export options of the `maya` format.
struct Options : RecordOf<Options>, BattleOptions {
    static const RecordType& recordType();
};

/// Writes `battle.mel`, which builds the scene, and all that it refers to into the job's folder.
Status writeScene(const ExportJob& job, OutputFiles& output);

/// Refuses a project whose frame rate Maya does not support.
Status admitScene(const ExportJob& job);

} // namespace sandtable::maya
