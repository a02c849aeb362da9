#pragma once

#include <QString>

namespace sandtable::rrs {

constexpr const char* animationsFolder = "data/animations";
constexpr const char* modelsFolder = "data/models";
constexpr const char* vehiclesFolder = "cfg/vehicles";
constexpr const char* trainsFolder = "cfg/trains";

/// Returns the part of the path below a game folder such as `data/models`, or an empty string if
/// the path is not in such a folder.
QString pathUnder(const QString& path, const QString& folder);

/// Returns the root folder of the game that contains the path, or an empty string.
QString gameRootOf(const QString& path);

/// Returns the paths of the XML files in the folders of `cfg/vehicles` under a game's root, sorted.
QStringList vehicleFilesUnder(const QString& root);

/// Escapes a name into a single path component that is valid on Windows and cannot lead out of its
/// folder.
QString fileNameFor(const QString& name);

} // namespace sandtable::rrs
