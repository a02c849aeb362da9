#pragma once

#include "model/structures/part_models.h"
#include "plugins/gem/entity_files.h"

namespace sandtable::gem {

/// Collects the materials and textures for the `common` folder of one structure's new entities,
/// each once. The structure's wrecks have their materials in a `common` folder of their own, but
/// use the same textures.
class SharedMaterials {
public:
    explicit SharedMaterials(QString structure) : m_structure(std::move(structure)) {}

    /// Adds a material and its texture unless they are already present. Returns the `.mtl`'s name.
    QString add(const Material& material, const Model& model);
    /// Returns the text of the `.mtl` with that name. `pathToTextures` leads from the entity's
    /// folder to the structure's `common` folder.
    [[nodiscard]] QByteArray textOf(const QString& material, const QString& pathToTextures) const;

    QMap<QString, QByteArray> textures; ///< The bytes of each `.dds`, by file name.

private:
    struct MaterialFile {
        QString texture;
        Blending blending;

        bool operator==(const MaterialFile&) const = default;
    };

    QString addTexture(const Material& material, const Model& model);

    QString m_structure;
    QMap<QString, MaterialFile> m_materials;
    QMap<std::pair<qint64, quint64>, QString> m_textureNames; ///< By image and tint.
};

/// The role of an entity in a building. A frame is the entity that places the parts.
enum class EntityKind { Frame, Part, Wreck };

/// The initial files of an entity that was not imported.
struct NewEntity {
    EntityFiles files; ///< The meshes, with a `.def` and an `.mdl` that lack the record's settings.
    QStringList materials; ///< The names of the `.mtl` files that the entity needs in `common`.
};

/// Creates an entity's files from its model. A wreck gets a bone and a volume for each piece of
/// debris. Another entity gets a bone for each node that a clip moves, and those clips.
/// `pathToCommon` leads from the entity's folder to its materials.
Result<NewEntity> newEntity(const QString& name, EntityKind kind, const PartModel& partModel,
                            SharedMaterials& common, const QString& pathToCommon);

} // namespace sandtable::gem
