#pragma once

#include "model/assets/model.h"
#include "model/assets/model_record.h"
#include "model/core/result.h"
#include "model/platform/export.h"

namespace sandtable {

/// Returns the clip that the range names as its take, or the first clip if it names none.
SANDTABLE_API Result<const Clip*> takeOf(const ClipRange& cut, const Model& model);

/// Returns the range's frames of the take as a clip, under the take's name. It fails when they are
/// not all in the take.
SANDTABLE_API Result<Clip> cutClip(const Clip& take, const ClipRange& cut);

/// Changes the clip's speed so that it lasts `seconds`.
void stretch(Clip& clip, float seconds);

/// Replaces each of the motion's matrices with `before * matrix * after`. Translation, rotation and
/// scale tracks are first resampled on each of the clip's frames. `rest` is the node's local rest
/// matrix before the change.
void transformMotion(NodeMotion& motion, const Clip& clip, const glm::mat4& rest,
                     const glm::mat4& before, const glm::mat4& after);

} // namespace sandtable
