#pragma once

#include "model/formats/format.h"

namespace sandtable::gltf {

struct Options : RecordOf<Options> {
    static const RecordType& recordType();

    Setting<bool> terrain{true};
};

/// Writes the terrain, and every unit with a skeleton of its own, moved by one animation that
/// starts at time 0 on the job's first frame.
Status writeBattle(const ExportJob& job, OutputFiles& output);

} // namespace sandtable::gltf
