#pragma once

#include "model/core/result.h"

#include <map>

namespace sandtable::maya {

/// The ticks at which a channel should have samples.
struct Schedule {
    int start = 0;
    int end = 0;
    int step = 0; ///< 0 when they are irregular.
};

/// A cache's .xml file.
struct Description {
    bool isOneFile = true;
    QString extension; ///< Of its data files, without the dot.
    int ticksPerFrame = 250;
    std::map<QString, Schedule> positions; ///< The channels that hold positions, by name.
};

Result<Description> readDescription(const QString& path);

} // namespace sandtable::maya
