#pragma once

#include "model/assets/model.h"
#include "model/curves/curve.h"
#include "model/platform/export.h"

namespace sandtable {

/// A common kind of moving part, for which a curve can be set up in one step.
enum class Preset { Wheel, Needle, Lever, Door, Lamp };

/// Sets the curve up as the preset, keeping its name, its signal and its original file. The axis is
/// guessed from the shape of the model's node with the curve's name, if any. `model` may be null.
SANDTABLE_API void applyPreset(Curve& curve, Preset preset, const Model* model);

/// Returns a copy of the curve for another node and signal. The numbers of its further signals keep
/// their offsets from the first.
SANDTABLE_API std::shared_ptr<Curve> copyFor(const Curve& curve, const QString& node, int signal);

} // namespace sandtable
