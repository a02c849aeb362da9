#pragma once

#include "model/formats/format.h"

// The files in `cfg/trains`, through which alone the game's launcher offers a vehicle.
namespace sandtable::rrs {

/// One `Vehicle` section of a train.
struct TrainVehicle {
    QString module;
    QString moduleFolder;
    QString config; ///< The name of the vehicle's config, without its extension.
    QString configFolder;
    QString train{}; ///< The path of the train's file.
};

/// Returns the vehicles of all trains under a game's root, and adds to `problems` what the game
/// would refuse about those.
std::vector<TrainVehicle> trainVehiclesUnder(const QString& root, Diagnostics& problems);

/// Writes a train of the set's vehicle, whose config lies in `configFolder`, unless the game has
/// one. A wagon is put behind one of the game's locomotives.
Status addTrain(const CurveSet& set, const QString& configFolder, const ExportJob& job,
                OutputFiles& output);

} // namespace sandtable::rrs
