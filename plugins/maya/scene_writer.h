#pragma once

#include "model/formats/battle_export.h"

namespace sandtable::maya {

struct Options : RecordOf<Options>, BattleOptions {
    static const RecordType& recordType();
};

/// Into the job's folder: `battle.mel`, which builds the scene, and all that it refers to.
Status writeScene(const ExportJob& job, OutputFiles& output);

} // namespace sandtable::maya
