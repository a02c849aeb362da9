#include "plugins/rrs/liveries.h"

#include "model/core/files.h"
#include "plugins/rrs/game_paths.h"
#include "plugins/rrs/vehicle_config.h"

namespace sandtable::rrs {

QStringList liveriesOf(const ModelRecord& record, const Model& model) {
    const QString& file = record.file->absolute;
    const QString root = gameRootOf(file);
    const auto inModels = [&](const QString& path) {
        return resolveIgnoringCase(root, QString(modelsFolder) + '/' + path);
    };
    QStringList folders;
    for (const QString& path : vehicleFilesUnder(root)) {
        const Markup config(readFile(path).value_or(""));
        const Element* vehicle = config.root.child("Vehicle");
        for (const ModelTags& tags : {bodyTags, cabTags}) {
            if (vehicle && isSameFile(inModels(config.textIn(*vehicle, tags.model)), file)) {
                folders << inModels(config.textIn(*vehicle, tags.livery));
            }
        }
    }
    for (const QFileInfo& beside :
         QFileInfo(file).dir().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        folders << beside.filePath();
    }
    folders.removeIf([&](const QString& folder) {
        return std::ranges::none_of(model.textures, [&](const Texture& texture) {
            return QFileInfo(resolveIgnoringCase(folder, texture.name)).isFile();
        });
    });
    std::ranges::transform(folders, folders.begin(), QDir::cleanPath);
    folders.removeDuplicates();
    folders.sort();
    return folders;
}

} // namespace sandtable::rrs
