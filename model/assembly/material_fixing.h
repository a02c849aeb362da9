#pragma once

#include "model/assets/model.h"
#include "model/assets/model_fixes.h"

namespace sandtable {

using ImageSource = std::function<Result<QImage>(const QString& path)>;

/// Applies the fix to every material of its name. Returns problems for what could not be done.
Diagnostics apply(const MaterialFix& fix, const ImageSource& images, Model& model);

/// Switches each material that has a skin of this name to that skin's texture.
void applySkin(Model& model, const QString& name);

} // namespace sandtable
