#pragma once

#include "editors/preview/preview.h"
#include "viewport/scene_content.h"

namespace sandtable::editors {

/// If the previewed clip comes from another humanoid, draws that one beside the model, playing the
/// original. The preview must show a single unit. Returns the X at which it stands.
std::optional<float> drawClipSource(const Preview& preview, viewport::SceneContent& scene);

} // namespace sandtable::editors
