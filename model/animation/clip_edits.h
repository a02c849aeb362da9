#pragma once

#include "model/assets/model.h"
#include "model/assets/model_record.h"
#include "model/core/result.h"

namespace sandtable {

/// A clip of the donor's, moving the nodes of the same names in the model instead. It fails when
/// the model has fewer than half of them.
Result<Clip> borrowClip(const Clip& clip, const Model& donor, const Model& model);

/// The clip that the record names as its take, or else the first.
Result<const Clip*> takeOf(const ClipRange& cut, const Model& model);

/// The frames of the take that the record asks for, under the take's name. It fails when they are
/// not all in the take.
Result<Clip> cutClip(const Clip& take, const ClipRange& cut);

/// Makes it last that long, at another pace.
void stretch(Clip& clip, float seconds);

/// Makes each of the motion's matrices `before * matrix * after`. Keys that are not matrices are
/// first sampled on each of the clip's frames. `rest` is the node's as the motion knew it.
void reframe(NodeMotion& motion, const Clip& clip, const glm::mat4& rest, const glm::mat4& before,
             const glm::mat4& after);

} // namespace sandtable
