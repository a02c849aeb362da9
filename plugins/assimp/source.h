#pragma once

#include "model/core/diagnostic.h"

#include <QStringList>

struct aiScene;

namespace sandtable::assimp {

enum class Family { Gltf, Fbx, Collada, Obj };

/// A file that Assimp has read, and what has been learnt on the way to a model.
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
