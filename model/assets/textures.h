#pragma once

#include "model/assets/model.h"
#include "model/platform/export.h"

namespace sandtable {

/// Finds the texture file that a model refers to. Exporters often write a path from the artist's
/// machine, in any letter case, so the model's folder and its `textures` subfolder are tried too.
SANDTABLE_API QString locateTexture(const QString& reference, const QString& modelPath);

/// Converts a texture file's image to what a material expects, according to its coding.
SANDTABLE_API QImage decoded(const QImage& image, TextureCoding coding);

/// Returns the warning for a texture that could not be read.
SANDTABLE_API Diagnostic textureWarning(const QString& reference, const Diagnostic& cause,
                                        const QString& modelPath);

} // namespace sandtable
