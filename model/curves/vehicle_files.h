#pragma once

#include "model/core/record_type.h"
#include "model/curves/curve_set.h"

namespace sandtable {

/// What a game's plugin can tell from the files of a vehicle. See `pluginBehaviour`.
struct VehicleFiles {
    using Subject = CurveSet;

    /// The engine that a new set for the model at this path most likely wants.
    std::function<Engine(const QString& modelPath)> likelyEngine = [](const QString&) {
        return Engine::Current;
    };

    /// The names of signals by number, from the header of the vehicle's module.
    std::function<std::map<int, QString>(const QByteArray& header)> signalNamesIn =
        [](const QByteArray&) { return std::map<int, QString>(); };
};

} // namespace sandtable
