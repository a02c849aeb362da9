#pragma once

#include "model/core/result.h"

#include <map>

namespace sandtable::maya {

/// The ticks at which a channel should have samples.
struct Schedule {
    int start = 0;
    int end = 0;
    int step = 0; ///< 0 when the samples are irregular.
};

/// The contents of a cache's .xml file.
struct Description {
    bool isOneFile = true; ///< Otherwise each sample has its own data file.
    QString extension;     ///< The data files' extension, without the dot.
    int ticksPerFrame = 250;
    std::map<QString, Schedule> positions; ///< The channels that hold positions, by name.
};

Result<Description> readDescription(const QString& path);

} // namespace sandtable::maya
