#pragma once

#include "model/assets/model.h"
#include "plugins/perimeter/m3d/timing.h"

namespace sandtable::perimeter::m3d {

enum TextureSlot { DiffuseSlot = 1, BumpSlot = 8, ReflectionSlot = 9 };

/// Finds a model's textures where the game would, and adds each to the model once.
class TextureResolver {
public:
    TextureResolver(Model& model, QString modelPath, float bumpScale, QStringList& sideFiles,
                    Diagnostics& warnings)
        : m_model(model), m_modelPath(std::move(modelPath)), m_bumpScale(bumpScale),
          m_sideFiles(sideFiles), m_warnings(warnings) {}

    /// Each takes a path as a file stores it, and gives none for an empty one.
    std::optional<int> plain(const QString& stored);
    /// The `_normal` file if there is one, and otherwise heights from the file itself.
    std::optional<int> bump(const QString& stored);

private:
    /// Where it is, or else where it would best be put.
    QString locate(const QString& name);
    int load(const QString& name, TextureCoding coding);

    Model& m_model;
    QString m_modelPath;
    float m_bumpScale;
    QStringList& m_sideFiles;
    Diagnostics& m_warnings;
};

/// `hull_bump.tga` gives `hull_normal.tga`.
QString normalMapName(QString bumpName);

/// As it is at the channel's start.
Material readMaterial(const Item& block, const Timing& timing, TextureResolver& resolver,
                      const Model& model);

MaterialMotion readMaterialMotion(const Item& block, const Timing& timing, int material);

} // namespace sandtable::perimeter::m3d
