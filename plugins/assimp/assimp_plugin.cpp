#include "plugins/assimp/assimp_plugin.h"

#include "model/core/text.h"
#include "plugins/assimp/qt_io_system.h"
#include "plugins/assimp/scene_reader.h"

#include <assimp/Importer.hpp>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <QFileInfo>
#include <QRegularExpression>

namespace sandtable::assimp {
namespace {

QStringList extensions() {
    return {"glb", "gltf", "fbx", "obj", "dae"};
}

/// With its dot. Empty when the content has no signature, as OBJ has not.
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

bool recognises(const QString& path, const QByteArray& head) {
    return !extensionByContent(head).isEmpty() ||
           extensions().contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

Family familyOf(const QString& path) {
    const QString extension = QFileInfo(path).suffix().toLower();
    return extension == "fbx"   ? Family::Fbx
           : extension == "dae" ? Family::Collada
           : extension == "obj" ? Family::Obj
                                : Family::Gltf;
}

Result<LoadedModel> readModel(const QString& path, QStringList& sideFiles) {
    Assimp::Importer importer;
    const QString extension = extensionByContent(headOf(path));
    const QString alias = extension.isEmpty() || path.endsWith(extension) ? path : path + extension;
    importer.SetIOHandler(new QtIoSystem(path, alias, sideFiles)); // The importer owns it.
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    const aiScene* scene =
        importer.ReadFile(alias.toStdString(), aiProcess_Triangulate | aiProcess_GenNormals);
    if (!scene || !scene->mRootNode) {
        return failure(Text::tr("the model is damaged or incomplete (%1); export or copy it again")
                           .arg(QString::fromUtf8(importer.GetErrorString())
                                    .replace(alias, QFileInfo(path).fileName())
                                    .simplified()
                                    .remove(QRegularExpression(R"(\.$)"))),
                       path);
    }
    return readScene({*scene, path, familyOf(alias), sideFiles});
}

} // namespace

std::vector<Format> Plugin::formats() const {
    return {{.name = "assimp",
             .label = Text::tr("3D models"),
             .extensions = extensions(),
             .recognises = recognises,
             .readModel = readModel}};
}

} // namespace sandtable::assimp
