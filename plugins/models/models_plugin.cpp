#include "plugins/models/models_plugin.h"

#include "model/core/text.h"
#include "model/formats/child_reader.h"
#include "model/platform/processes.h"
#include "plugins/models/file_reader.h"

namespace sandtable::models {
namespace {

QStringList extensions() {
    return {"glb", "gltf", "fbx", "obj", "dae", "bvh"};
}

bool recognises(const QString& path, const QByteArray& head) {
    return !extensionByContent(head).isEmpty() ||
           extensions().contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

/// Reads the model in a child process, since a damaged file can crash the libraries. Built-in
/// models are read in this process: they are trusted, and no other process can open them.
Result<LoadedModel> readModel(const QString& path, QStringList& sideFiles) {
    if (isBuiltIn(path)) {
        return readInProcess(path, sideFiles);
    }
    const ModelReading reading =
        readInChild(programBeside("sandtable-reader"), path, timeoutFor(path));
    sideFiles += reading.sideFiles;
    return reading.result;
}

} // namespace

std::vector<Format> Plugin::formats() const {
    return {{.name = "assimp",
             .label = Text::tr("3D models"),
             .extensions = extensions(),
             .recognises = recognises,
             .readModel = readModel}};
}

} // namespace sandtable::models
