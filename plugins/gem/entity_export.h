#pragma once

#include "model/formats/format.h"
#include "model/structures/part_models.h"
#include "plugins/gem/entity_files.h"

namespace sandtable::gem {

/// Whether a part, a structure or a model came from one of the game's definitions.
bool isImportedEntity(const Record& record);

/// Returns an entity's files with all that the project has changed about it.
Result<EntityFiles> withChanges(const EntityFiles& files, const Record& record,
                                const PartModels& partModels);

/// Exports each structure, vehicle, soldier and weapon into a folder of its name, with its wrecks
/// under `x`. A part that is in no structure, or a model that is exported alone, also gets a
/// folder. An install is laid out as a mod.
Status exportEntities(const ExportJob& job, OutputFiles& output);

/// Exports into the folders round an imported structure those of its entities that `lacksFiles`,
/// itself included, and the wrecks that the project has made for the others.
Status exportLacking(const Record& structure, const std::function<bool(const Record&)>& lacksFiles,
                     const PartModels& partModels, OutputFiles& output, QStringList& warnings);

} // namespace sandtable::gem
