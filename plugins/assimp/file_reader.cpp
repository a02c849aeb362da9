#include "plugins/assimp/file_reader.h"

#include "model/core/files.h"
#include "model/core/text.h"
#include "plugins/assimp/qt_io_system.h"
#include "plugins/assimp/scene_reader.h"

#include <assimp/Importer.hpp>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <QFileInfo>
#include <QRegularExpression>
#include <QtEndian>

namespace sandtable::assimp {
namespace {

Family familyOf(const QString& path) {
    const QString extension = QFileInfo(path).suffix().toLower();
    return extension == "fbx"   ? Family::Fbx
           : extension == "dae" ? Family::Collada
           : extension == "obj" ? Family::Obj
                                : Family::Gltf;
}

} // namespace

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
    return head.contains('{') && head.contains("\"asset\"") ? ".gltf" : "";
}

Result<LoadedModel> readInProcess(const QString& path, QStringList& sideFiles) {
    const QByteArray head = headOf(path);
    const QString extension = extensionByContent(head);
    // Assimp would read a truncated GLB as an empty model of some other format.
    if (extension == ".glb" && (head.size() < 12 || qFromLittleEndian<quint32>(head.data() + 8) >
                                                        QFileInfo(path).size())) {
        return failure(Text::tr("the model's file is cut short; export or copy it again"), path);
    }
    Assimp::Importer importer;
    const QString alias = extension.isEmpty() || path.endsWith(extension) ? path : path + extension;
    importer.SetIOHandler(new QtIoSystem(path, alias, sideFiles)); // The importer owns it.
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    const aiScene* scene =
        importer.ReadFile(alias.toStdString(), aiProcess_Triangulate | aiProcess_GenNormals);
    const auto missing = std::ranges::find_if(
        sideFiles, [](const QString& file) { return !QFileInfo::exists(file); });
    Diagnostics warnings;
    if (missing != sideFiles.end()) {
        const QString message = Text::tr("the model needs the file %1, which does not exist; put "
                                         "it back, or export the model again")
                                    .arg(*missing);
        if (!scene) {
            return failure(message, path);
        }
        warnings.push_back({.severity = Severity::Warning, .message = message, .file = path});
    }
    if (!scene || !scene->mRootNode) {
        return failure(Text::tr("the model is damaged or incomplete (%1); export or copy it again")
                           .arg(QString::fromUtf8(importer.GetErrorString())
                                    .replace(alias, QFileInfo(path).fileName())
                                    .simplified()
                                    .remove(QRegularExpression(R"(\.$)"))),
                       path);
    }
    return readScene({*scene, path, familyOf(alias), sideFiles, warnings});
}

} // namespace sandtable::assimp
