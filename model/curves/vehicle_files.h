#pragma once

#include "model/core/record_type.h"
#include "model/curves/curve_set.h"

namespace sandtable {

/// What a game's plugin can tell from the files of a vehicle. See `pluginBehaviour`.
struct VehicleFiles {
    using Subject = CurveSet;

    /// Returns the likeliest engine for a new set whose model is at the path.
    std::function<Engine(const QString& modelPath)> likelyEngine = [](const QString&) {
        return Engine::Current;
    };

    /// Returns the names of signals by number, from the source header of the vehicle's module.
    std::function<std::map<int, QString>(const QByteArray& header)> signalNamesIn =
        [](const QByteArray&) { return std::map<int, QString>(); };
};

} // namespace sandtable
