#pragma once

#include "model/assets/model.h"
#include "model/assets/model_fixes.h"

namespace sandtable {

using ImageSource = std::function<Result<QImage>(const QString& path)>;

/// Changes every material of that name. Returns what could not be done.
Diagnostics apply(const MaterialFix& fix, const ImageSource& images, Model& model);

/// Gives each material that has a skin of that name its texture.
void wearSkin(Model& model, const QString& name);

} // namespace sandtable
