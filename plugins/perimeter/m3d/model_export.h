#pragma once

#include "model/formats/format.h"
#include "plugins/perimeter/m3d/material_writer.h"

namespace sandtable::perimeter::m3d {

/// The choice of texture file type, which every export that writes models offers.
struct TextureChoice {
    static Field textureField();

    Setting<TextureType> textureType{TextureType::Tga};
};

/// The options of the `m3d` format.
struct Options : RecordOf<Options>, TextureChoice {
    static const RecordType& recordType();

    Setting<double> bumpScale{1};
};

/// The contents of the files that one model is exported as.
struct ModelFiles {
    QByteArray model;   ///< The M3D file.
    QByteArray logic{}; ///< The L3D file. Empty for a model without logic nodes.
    TextureFiles textures{};
};

/// Returns the reasons why the model cannot be written as an M3D. Empty if it can.
QStringList exportBlockersIn(const Model& model);

/// Converts a name to a file stem that is safe on any file system and in the game.
QString fileStem(const QString& name);

/// Encodes the record's model. A model that was read from M3D and L3D files, and has not been
/// changed, gives the same bytes.
Result<ModelFiles> filesOf(const ModelRecord& record, const ExportJob& job,
                           std::optional<float> bumpScale, TextureType type);

Status exportModel(const ExportJob& job, OutputFiles& output);

/// Proposes the channel table and options for an export. The table is the record's own if it has
/// one, or else comes from the file that is to be replaced, or else from the model's clips.
Proposal propose(const ExportJob& job);

} // namespace sandtable::perimeter::m3d
