#pragma once

#include "plugins/gem/files.h"

namespace sandtable::gem {

/// The keys of the files that a definition, a model, a mesh or a material needs in the game.
struct References {
    QStringList found;   ///< With its own.
    QStringList missing; ///< The meshes, materials and animations that are not there.
};

/// Follows includes, extensions, all levels of detail, volumes, animations, materials and all of
/// their maps. It starts at the first file, and reads from disk what the files do not hold.
References referencesOf(const Files& files);

/// The definition of the part's wreck, if that has no meshes and so is no model in the project.
/// It is looked for in the `x` folder of the part's building, and beside the part. Else it is
/// empty.
QString meshlessWreckOf(const QString& partFile);

/// The key of the image that a material names. It lies beside the model, or else beside the
/// material, and its name may lack an extension.
QString textureKeyOf(QString reference, const QString& model, const QString& material,
                     const Files& files);

} // namespace sandtable::gem
