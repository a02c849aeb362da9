#pragma once

#include "model/assets/model.h"
#include "model/assets/model_record.h"

namespace sandtable::rrs {

/// Returns the folders of the model's liveries, sorted: those that the game's vehicles name for
/// it, and the folders beside it that hold an image named as one of its textures.
QStringList liveriesOf(const ModelRecord& record, const Model& model);

} // namespace sandtable::rrs
