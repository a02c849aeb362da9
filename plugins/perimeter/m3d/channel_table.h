#pragma once

#include "model/assets/model_record.h"
#include "plugins/perimeter/m3d/scene_writer.h"

// A channel is an M3D file's named clip. A channel table is a list of `Channel` records, one row
// for each channel to export.
namespace sandtable::perimeter::m3d {

/// Returns a row for each of the model's clips, or a single `main` row if it has none. `source` is
/// the scene that the model was read from, or null.
std::vector<RecordPtr> tableOfClips(const Model& model, const Item* source);

/// Returns a row for each channel of a file that is to be replaced. Each row uses the model's clip
/// of the same name, or else the same frames of the model's first clip.
std::vector<RecordPtr> tableOfFile(const Item& scene, const Model& model);

/// Resolves each row to the clip and timing to write. Fails on a name that a file cannot hold, or
/// on frames that the model lacks.
Result<std::vector<ChannelPlan>> plansFor(const std::vector<RecordPtr>& table, const Model& model,
                                          const Item* source);

} // namespace sandtable::perimeter::m3d
