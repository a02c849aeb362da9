#pragma once

#include "model/formats/format.h"

namespace sandtable::gltf {

/// One model with its nodes, and an animation for each of its clips.
Status writeModel(const ExportJob& job, OutputFiles& output);
Status saveModel(const Model& model, const QString& path, OutputFiles& output);

} // namespace sandtable::gltf
