#include "editors/games/content_preview.h"

#include "editors/common/widgets/widgets.h"
#include "model/animation/thumbnail.h"
#include "model/core/images.h"
#include "model/core/text.h"
#include "model/document/project.h"
#include "model/formats/import.h"
#include "model/prepare/asset_cache.h"
#include "model/structures/pieces.h"

namespace sandtable::editors {
namespace {

/// Returns the imported structure assembled into one model, or else the first model, or else null.
ModelPtr modelOf(const Imported& imported, const FormatRegistry& formats) {
    Project project;
    project.children = imported.records;
    const std::vector<const Structure*> structures = project.all<Structure>();
    AssetCache assets(formats);
    FileVersions files;
    Assemblies models;
    for (const ModelRecord* record : project.all<ModelRecord>()) {
        models[record->id] = assets.assembly(*record, files);
        if (structures.empty()) {
            return models[record->id]->model;
        }
    }
    if (structures.empty()) {
        return nullptr;
    }
    const FlatStructure flat(*structures.back(), project);
    Pieces pieces;
    for (const PieceSource& source : pieceSourcesOf(flat.members, {project, models})) {
        if (source.kind == PieceKind::Whole) {
            pieces.add(source);
        }
    }
    for (std::size_t node = 0; node < pieces.ofNode.size(); ++node) {
        glm::mat4& local = pieces.model.nodes[node].local;
        local = flat.members[pieces.ofNode[node].member].modelMatrix() * local;
    }
    return std::make_shared<const Model>(std::move(pieces.model));
}

QString countsOf(const Imported& imported) {
    std::map<QString, int> counts;
    std::ranges::for_each(imported.records,
                          [&](const RecordPtr& record) { ++counts[record->type().pluralLabel]; });
    QStringList facts;
    for (const auto& [label, count] : counts) {
        facts << QString("%1: %2").arg(label).arg(count);
    }
    return facts.join(" · ");
}

} // namespace

ContentPreview previewOf(const GameContent& content, const GameContent::Entry& entry,
                         const FormatRegistry& formats, int side) {
    const Result<QString> path = content.fetch(entry);
    if (!path) {
        return {.facts = sentence(path.error().message)};
    }
    const QString origin =
        entry.archive.isEmpty() ? QString() : '\n' + Text::tr("In %1").arg(entry.archive);
    const QByteArray head = headOf(*path);
    ContentPreview preview{.text = head.contains('\0')
                                       ? QString()
                                       : decodeText(head.left(head.lastIndexOf('\n') + 1))};
    if (QDir::match(imagePatterns, QFileInfo(*path).fileName())) {
        const Result<QImage> image = readImage(*path);
        preview.picture =
            image ? image->scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation)
                  : QImage();
        preview.facts = (image ? QString("%1 × %2").arg(image->width()).arg(image->height())
                               : sentence(image.error().message)) +
                        origin;
        return preview;
    }
    const Result<Imported> imported = importPath(*path, formats);
    preview.facts = imported ? countsOf(*imported) : sentence(imported.error().message);
    preview.importable = imported ? *path : QString();
    preview.isFolderImportable =
        imported && entry.archive.isEmpty() && formats.recognise(QFileInfo(*path).path());
    if (const ModelPtr model = imported ? modelOf(*imported, formats) : nullptr;
        model && !model->meshes.empty()) {
        preview.picture = thumbnailOf(BakedSkin(model, {}, Dyes(model->materials.size())), Clip(),
                                      Qt::white, side);
        preview.facts += Text::tr(" · Triangles: %L1").arg(model->triangleCount());
    }
    preview.facts += origin;
    return preview;
}

} // namespace sandtable::editors
