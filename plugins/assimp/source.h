#pragma once

#include "model/core/diagnostic.h"

#include <QStringList>

struct aiScene;

namespace sandtable::assimp {

/// The family of file formats that a model was read from.
enum class Family { Gltf, Fbx, Collada, Obj };

/// A file that Assimp has read, with the side files and warnings gathered while converting it.
struct Source {
    void warn(const QString& message) {
        warnings.push_back({.severity = Severity::Warning, .message = message, .file = path});
    }

    const aiScene& scene;
    QString path;
    Family family;
    QStringList& sideFiles;
    Diagnostics warnings{};
};

} // namespace sandtable::assimp
