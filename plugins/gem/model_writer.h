#pragma once

#include "model/structures/part_models.h"
#include "plugins/gem/files.h"

namespace sandtable::gem {

/// The materials and textures of one structure's new entities, each made once. Those of its wrecks
/// lie in their own `common`, and use the same textures.
class Common {
public:
    explicit Common(QString structure) : m_structure(std::move(structure)) {}

    /// Its file's name, which is then among `materials`.
    QString add(const Material& material, const Model& model);
    /// The text of that file, for an entity's folder that lies that way from the structure's
    /// `common`.
    [[nodiscard]] QByteArray textOf(const QString& material, const QString& wayToTextures) const;

    QMap<QString, QByteArray> textures; ///< By file name.

private:
    struct Made {
        QString texture;
        Blending blending;

        bool operator==(const Made&) const = default;
    };

    QString addTexture(const Material& material, const Model& model);

    QString m_structure;
    QMap<QString, Made> m_materials;
    QMap<std::pair<qint64, quint64>, QString> m_textureNames; ///< By image and tint.
};

enum class EntityKind { Frame, Part, Wreck };

struct NewEntity {
    Files files;           ///< With its meshes, and otherwise blank.
    QStringList materials; ///< The files that it needs in `common`.
};

/// A wreck's debris gets a bone and a volume for each piece. `wayToCommon` leads from its folder to
/// its materials.
NewEntity newEntity(const QString& name, EntityKind kind, const PartModel& body, Common& common,
                    const QString& wayToCommon);

} // namespace sandtable::gem
