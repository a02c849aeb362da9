#pragma once

#include <QString>

namespace sandtable::rrs {

constexpr const char* animationsFolder = "data/animations";
constexpr const char* modelsFolder = "data/models";
constexpr const char* vehiclesFolder = "cfg/vehicles";

/// What of the path lies under that folder of a game's. Empty if it lies under none.
QString pathUnder(const QString& path, const QString& folder);

/// A name as one step of a path, which Windows can hold and which cannot lead out of its folder.
QString fileNameFor(const QString& name);

} // namespace sandtable::rrs
