#pragma once

#include "model/formats/battle_export.h"

namespace sandtable::usd {

struct Options : RecordOf<Options>, BattleOptions {
    static const RecordType& recordType();

    Setting<int> poses{10};
};

/// The terrain, the buildings, the cameras, and two instancers: `Units` has each unit's body under
/// its number, and `Pieces` whatever moves on those by itself.
Status writeStage(const ExportJob& job, OutputFiles& output);

} // namespace sandtable::usd
