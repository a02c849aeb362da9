#pragma once

#include "model/assets/model_record.h"
#include "plugins/perimeter/m3d/scene_writer.h"

namespace sandtable::perimeter::m3d {

/// A row for each of the model's clips, or `main` alone for a model without any. `source` is the
/// scene that it was read from, or null.
std::vector<RecordPtr> tableOfClips(const Model& model, const Item* source);

/// The channels of a file that is to be replaced. Each is the model's clip of its name, or else
/// the same frames of the model's first clip.
std::vector<RecordPtr> tableOfFile(const Item& scene, const Model& model);

/// What the rows ask for. It fails on a name that a file cannot hold, or on frames that the model
/// lacks.
Result<std::vector<ChannelPlan>> plansFor(const std::vector<RecordPtr>& table, const Model& model,
                                          const Item* source);

} // namespace sandtable::perimeter::m3d
