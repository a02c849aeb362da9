#pragma once

#include "model/battle/appearance.h"
#include "model/document/project.h"
#include "model/placement/placement.h"
#include "model/prepare/asset_cache.h"

namespace sandtable {

/// Reads every model of the project, and reports those that fail and what units miss in them.
Assemblies loadModels(const Project& project, AssetCache& assets, FileVersions& files,
                      Diagnostics& problems);

/// A placement without a readable model gets the stand-in figure.
Appearance appearanceOf(const Placement& placement, Stance stance, const Project& project,
                        const Assemblies& models, AssetCache& assets);

/// The clips and the nodes that its chains and its curves miss in its model, and a chain that slows
/// its fire.
Diagnostics problemsOfRigs(const Appearance& appearance, const Placement& placement,
                           const Project& project);

/// The model that a template or a placement wears, if it could be read.
ModelPtr modelOf(const Record& unit, const Project& project, const Assemblies& models);

/// What is said of a model that has no clips.
QString noClipsMessage();

} // namespace sandtable
