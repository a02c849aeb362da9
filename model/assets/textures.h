#pragma once

#include "model/assets/model.h"

namespace sandtable {

/// The file that a model means by a texture's path. Exporters often write one from the artist's
/// machine, and in any letter case, so the model's own folder and its usual subfolder are tried
/// too.
QString locateTexture(const QString& reference, const QString& modelPath);

/// A file's image as a material takes it.
QImage decoded(const QImage& image, TextureCoding coding);

/// The warning for one that could not be read.
Diagnostic textureWarning(const QString& reference, const Diagnostic& cause,
                          const QString& modelPath);

} // namespace sandtable
