#pragma once

#include "model/battle/appearance.h"
#include "model/document/project.h"
#include "model/placement/placement.h"
#include "model/platform/export.h"
#include "model/prepare/asset_cache.h"

namespace sandtable {

/// Loads every model of the project. Reports models that fail to load, and names that units use but
/// their models lack.
Assemblies loadModels(const Project& project, AssetCache& assets, FileVersions& files,
                      Diagnostics& problems);

/// Builds the appearance of a placement's units. Without a readable model they get the stand-in.
SANDTABLE_API Appearance appearanceOf(const Placement& placement, Stance stance,
                                      const Project& project, const Assemblies& models,
                                      AssetCache& assets);

/// Reports the clips and nodes that the rigs need but the model lacks, and a chain that slows the
/// unit's fire.
Diagnostics problemsOfRigs(const Appearance& appearance, const Placement& placement,
                           const Project& project);

/// The model of a unit template or a placement, or null if it could not be read.
SANDTABLE_API ModelPtr modelOf(const Record& unit, const Project& project,
                               const Assemblies& models);

/// The warning for a model that has no clips.
SANDTABLE_API QString noClipsMessage();

} // namespace sandtable
