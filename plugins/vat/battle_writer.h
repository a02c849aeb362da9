#pragma once

#include "model/formats/battle_export.h"

namespace sandtable::vat {

/// The export options of the `vat` format.
struct Options : RecordOf<Options>, BattleOptions {
    static const RecordType& recordType();

    Setting<int> poses{30};   ///< Poses baked per second of each clip.
    Setting<bool> page{true}; ///< Whether index.html is written.
};

/// Writes the battle into the job's folder, holding only one frame in memory at a time.
Status writeBattle(const ExportJob& job, OutputFiles& output);

} // namespace sandtable::vat
