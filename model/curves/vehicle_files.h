#pragma once

#include "model/core/record_type.h"
#include "model/curves/curve_set.h"
#include "model/curves/vehicle.h"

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

    QString headerField{}; ///< The key of the set's field that names that header.

    /// Whether a node is one that an exporter has added between a part and its mesh.
    std::function<bool(const QString& node)> isHelperNode = [](const QString&) { return false; };

    /// Returns the folders whose images replace the model's textures of the same names.
    std::function<QStringList(const ModelRecord&, const Model&)> liveriesOf =
        [](const ModelRecord&, const Model&) { return QStringList(); };

    /// Gives the wheels the signals that the set's module turns them by, or says why it cannot.
    std::function<Status(CurveSet&, const std::vector<WheelSignal>&)> bindWheels =
        [](CurveSet&, const std::vector<WheelSignal>&) { return Status(); };
};

} // namespace sandtable
