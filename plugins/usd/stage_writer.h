#pragma once

#include "model/formats/battle_export.h"

namespace sandtable::usd {

/// The export options of the `usd` format.
struct Options : RecordOf<Options>, BattleOptions {
    static const RecordType& recordType();

    Setting<int> poses{10}; ///< Poses baked per second of each clip.
};

/// Writes the job's scene, with its units in two point instancers. `Units` has each unit's
/// body, with the unit's number as its id. `Pieces` has the parts that move separately from a body.
Status writeStage(const ExportJob& job, OutputFiles& output);

} // namespace sandtable::usd
