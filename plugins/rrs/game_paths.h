#pragma once

#include <QString>

namespace sandtable::rrs {

constexpr const char* animationsFolder = "data/animations";
constexpr const char* modelsFolder = "data/models";
constexpr const char* vehiclesFolder = "cfg/vehicles";

/// Returns the part of the path below a game folder such as `data/models`, or an empty string if
/// the path is not in such a folder.
QString pathUnder(const QString& path, const QString& folder);

/// Escapes a name into a single path component that is valid on Windows and cannot lead out of its
/// folder.
QString fileNameFor(const QString& name);

} // namespace sandtable::rrs
