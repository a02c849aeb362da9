#pragma once

#include "model/environment/cue_trigger.h"

namespace sandtable {

/// An audio file that something in the battle sets off.
struct SANDTABLE_API Sound : RecordOf<Sound>, CueTrigger {
    static const RecordType& recordType();

    Setting<FilePath> file;
    Setting<double> volume{1};
    Setting<double> reach{15};
    Setting<double> pitchJitter{0.08};
};

} // namespace sandtable
