#include "plugins/models/file_reader.h"

#include "model/core/files.h"
#include "plugins/models/assimp/scene_reader.h"
#include "plugins/models/fbx/fbx_reader.h"
#include "plugins/models/gltf/gltf_reader.h"

#include <QFileInfo>

namespace sandtable::models {

QString extensionByContent(const QByteArray& head) {
    if (head.startsWith("glTF")) {
        return ".glb";
    }
    if (head.startsWith("Kaydara FBX") || head.contains("FBXHeaderExtension")) {
        return ".fbx";
    }
    if (head.contains("<COLLADA")) {
        return ".dae";
    }
    if (head.left(20).contains("HIERARCHY")) {
        return ".bvh";
    }
    return head.contains('{') && head.contains("\"asset\"") ? ".gltf" : "";
}

Result<LoadedModel> readInProcess(const QString& path, QStringList& sideFiles) {
    return readFile(path).and_then([&](const QByteArray& bytes) {
        QString extension = extensionByContent(headOf(path));
        extension = extension.isEmpty() ? '.' + QFileInfo(path).suffix().toLower() : extension;
        Reading reading(path, sideFiles);
        if (extension == ".fbx") {
            fbx::read(bytes, reading);
        } else if (QStringList{".obj", ".dae", ".bvh"}.contains(extension) ||
                   gltf::read(bytes, reading) == gltf::Version::One) {
            readWithAssimp(extension, reading);
        }
        return reading.finish();
    });
}

} // namespace sandtable::models
