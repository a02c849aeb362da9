#pragma once

#include "model/curves/vehicle.h"
#include "plugins/rrs/vehicle_settings.h"

// What the game's own modules ask of a vehicle.
namespace sandtable::rrs {

/// Returns the name of the library that the set has chosen, or an empty string.
QString chosenModuleOf(const CurveSet& set);

/// Whether a library is one of the game's that cannot move by itself.
bool isWagonModule(const QString& name);

bool hasStockModule(const CurveSet& set);

/// Returns the `NumAxis` with which the set's stock module turns all its wheels. None for another
/// module.
std::optional<int> axlesFor(const CurveSet& set, const std::vector<WheelSignal>& wheels);

/// Gives each wheel the signal of an axle of the set's stock module. Any other curve on those
/// signals gets a free one.
Status bindWheels(CurveSet& set, const std::vector<WheelSignal>& wheels);

/// Returns where the set disagrees with its stock module, or with the module's header.
Diagnostics problemsOfModule(const CurveSet& set, const std::vector<WheelSignal>& wheels);

} // namespace sandtable::rrs
