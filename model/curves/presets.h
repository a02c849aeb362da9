#pragma once

#include "model/assets/model.h"
#include "model/curves/curve.h"
#include "model/platform/export.h"

namespace sandtable {

enum class Preset { Wheel, Needle, Lever, Door, Lamp };

/// Makes the curve one of that kind, keeping its name, its signal and its original. The axis is
/// guessed from the shape of the model's node of that name, if there is one. `model` may be null.
SANDTABLE_API void applyPreset(Curve& curve, Preset preset, const Model* model);

/// A copy for another node and signal, whose further signals keep their distance from the first.
SANDTABLE_API std::shared_ptr<Curve> copyFor(const Curve& curve, const QString& node, int signal);

} // namespace sandtable
