#pragma once

#include "plugins/gem/entity_files.h"

namespace sandtable::gem {

/// The keys of the files that a definition, a model, a mesh or a material needs in the game.
struct References {
    QStringList found;   ///< The files that exist, including the first file itself.
    QStringList missing; ///< The meshes, materials and animations that do not exist.
};

/// Collects references from the first file onwards: includes, extensions, all levels of detail,
/// volumes, animations, materials and all of their maps. Files that `files` does not hold are read
/// from disk. A soldier names none of the clips that he plays, so they must be asked for.
References referencesOf(const EntityFiles& files, bool withSoldierClips = false);

/// Returns the path of the `.def` of the part's wreck if the wreck has no meshes, and so has no
/// model in the project. Otherwise returns an empty string. Looks in the `x` folder of the part's
/// building, and beside the part.
QString meshlessWreckOf(const QString& partFile);

/// Returns the path of the `.def` that has the vehicle's name with that suffix, or an empty string.
/// Looks in the `x` and `xx` folders beside the vehicle's, and beside the vehicle.
QString vehicleWreckOf(const QString& vehicleFile, const QString& suffix);

/// Returns the key of the image that a material names. The image is looked for beside the model and
/// then beside the material, and its name may lack an extension.
QString textureKeyOf(QString reference, const QString& model, const QString& material,
                     const EntityFiles& files);

} // namespace sandtable::gem
