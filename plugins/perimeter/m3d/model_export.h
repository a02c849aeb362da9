#pragma once

#include "model/formats/format.h"
#include "plugins/perimeter/m3d/material_writer.h"

namespace sandtable::perimeter::m3d {

/// An option of each export that writes models.
struct TextureChoice {
    static Field textureField();

    Setting<TextureType> textureType{TextureType::Tga};
};

struct Options : RecordOf<Options>, TextureChoice {
    static const RecordType& recordType();

    Setting<double> bumpScale{1};
};

struct ModelFiles {
    QByteArray model;
    QByteArray logic{}; ///< Empty for a model without logic nodes.
    TextureFiles textures{};
};

/// Why the model cannot be written, if it cannot.
QStringList obstaclesIn(const Model& model);

/// A name that any file system and the game can take.
QString fileStem(const QString& name);

/// A model that came from such files and has not been changed gives the same bytes.
Result<ModelFiles> filesOf(const ModelRecord& record, const ExportJob& job,
                           std::optional<float> bumpScale, TextureType type);

Status exportModel(const ExportJob& job, OutputFiles& output);

/// The record's own table; or else that of the file which is to be replaced, or of the model's
/// clips.
Proposal propose(const ExportJob& job);

} // namespace sandtable::perimeter::m3d
