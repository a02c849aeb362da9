#pragma once

#include "model/core/record.h"

namespace sandtable {

/// The ground: a square centred on the origin, flat at height 0 unless it has a heightmap.
struct Terrain : RecordOf<Terrain> {
    static const RecordType& recordType();

    Setting<double> size{200};
    Setting<FilePath> file;
    Setting<double> height{20};
};

} // namespace sandtable
