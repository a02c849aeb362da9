#pragma once

#include "model/formats/format.h"

namespace sandtable::gltf {

/// Exports the job's model with its nodes, and an animation for each of its clips.
Status writeModel(const ExportJob& job, OutputFiles& output);
/// Writes a model in the same way, but unscaled and without an export job.
Status saveModel(const Model& model, const QString& path, OutputFiles& output);

} // namespace sandtable::gltf
