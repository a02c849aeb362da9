#pragma once

#include "model/formats/battle_export.h"

namespace sandtable::vat {

struct Options : RecordOf<Options>, BattleOptions {
    static const RecordType& recordType();

    Setting<int> poses{30};
    Setting<bool> page{true};
};

/// Into the job's folder. It holds one frame at a time.
Status writeBattle(const ExportJob& job, OutputFiles& output);

} // namespace sandtable::vat
