#pragma once

#include "model/formats/battle_export.h"

namespace sandtable::maya {

struct Options : RecordOf<Options>, BattleOptions {
    static const RecordType& recordType();
};

/// Into the job's folder: `battle.mel`, which builds the scene, and all that it refers to.
Status writeScene(const ExportJob& job, OutputFiles& output);

/// Maya knows only some frame rates.
Status admitScene(const ExportJob& job);

} // namespace sandtable::maya
