#pragma once

#include "model/assets/model.h"
#include "plugins/perimeter/m3d/timing.h"

namespace sandtable::perimeter::m3d {

/// What a texture block is used for, as its `Tag::Id` field stores it.
enum TextureSlot { DiffuseSlot = 1, BumpSlot = 8, ReflectionSlot = 9 };

/// Finds a model's textures where the game would, and adds each to the model once.
class TextureResolver {
public:
    TextureResolver(Model& model, QString modelPath, float bumpScale, QStringList& sideFiles,
                    Diagnostics& warnings)
        : m_model(model), m_modelPath(std::move(modelPath)), m_bumpScale(bumpScale),
          m_sideFiles(sideFiles), m_warnings(warnings) {}

    /// Loads a texture, given its path as the file stores it. Returns its index in
    /// `Model::textures`, or none for an empty path.
    std::optional<int> plain(const QString& stored);
    /// Like `plain`, for a bump slot. Loads the matching `_normal` file if there is one, and
    /// otherwise treats the named file as a height map.
    std::optional<int> bump(const QString& stored);

private:
    /// Returns the texture file's path or, if it is missing, the best place to put it.
    QString locate(const QString& name);
    int load(const QString& name, TextureCoding coding);

    Model& m_model;
    QString m_modelPath;
    float m_bumpScale;
    QStringList& m_sideFiles;
    Diagnostics& m_warnings;
};

/// Returns the name of a bump map's normal map: `hull_bump.tga` gives `hull_normal.tga`.
QString normalMapName(QString bumpName);

/// Reads a material block, with its animated values as they are at the channel's start.
Material readMaterial(const Item& block, const ChannelSampling& timing, TextureResolver& resolver,
                      const Model& model);

MaterialMotion readMaterialMotion(const Item& block, const ChannelSampling& timing, int material);

} // namespace sandtable::perimeter::m3d
