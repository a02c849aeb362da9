#include "plugins/gem/model_writer.h"

#include "model/animation/pose.h"
#include "model/core/color.h"
#include "model/core/images.h"
#include "model/structures/hollowing.h"
#include "plugins/gem/clip_writer.h"
#include "plugins/gem/meshes.h"
#include "plugins/gem/moving_bones.h"
#include "plugins/gem/volume_writer.h"
#include "plugins/gem/wreck_pieces.h"

#include <glm/gtc/matrix_transform.hpp>

#include <QRegularExpression>
#include <bit>

namespace sandtable::gem {
namespace {

QString stemOf(const QString& name) {
    static const QRegularExpression unsafe("[^a-z0-9_]+");
    return name.toLower().replace(unsafe, "_").left(60);
}

template <class T>
QString freeKey(const QMap<QString, T>& taken, const QString& stem, const QString& extension) {
    QString key = stem + extension;
    for (int number = 2; taken.contains(key); ++number) {
        key = stem + '_' + QString::number(number) + extension;
    }
    return key;
}

QByteArray fileOf(QByteArray text) {
    return text.append('\n').replace('\n', "\r\n");
}

/// Multiplies the image by the tint, because the game's materials have no colour of their own, and
/// scales its sides to powers of two, as the game's textures are.
QImage tinted(QImage image, const QColor& tint, bool hasAlpha) {
    if (image.isNull()) {
        image = QImage(4, 4, QImage::Format_ARGB32);
        image.fill(Qt::white);
    }
    const auto side = [](int pixels) {
        return static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::clamp(pixels, 4, 4096))));
    };
    image = image
                .scaled(side(image.width()), side(image.height()), Qt::IgnoreAspectRatio,
                        Qt::SmoothTransformation)
                .convertedTo(QImage::Format_ARGB32);
    for (int y = 0; y < image.height(); ++y) {
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.scanLine(y)), image.width())) {
            pixel = qRgba(qRed(pixel) * tint.red() / 255, qGreen(pixel) * tint.green() / 255,
                          qBlue(pixel) * tint.blue() / 255, qAlpha(pixel) * tint.alpha() / 255);
        }
    }
    return hasAlpha ? image : image.convertedTo(QImage::Format_RGB32);
}

class ModelWriter {
public:
    ModelWriter(NewEntity& entity, EntityKind kind, const PartModel& partModel,
                SharedMaterials& common, QString pathToCommon)
        : m_entity(entity), m_kind(kind), m_partModel(partModel), m_common(common),
          m_pathToCommon(std::move(pathToCommon)) {}

    Result<QByteArray> write(const QString& name) {
        const glm::mat4 toGame = glm::inverse(toMetres(Space::Game)) * m_partModel.matrix();
        const Model nothing;
        const Model& model = m_partModel.model ? *m_partModel.model : nothing;
        const QString root = m_kind == EntityKind::Frame ? "basis" : name;
        const MovingBones moving(m_kind == EntityKind::Wreck ? nothing : model, toGame, root);
        QByteArrayList inRoot{blockOf("Orientation", {"1 0 0", "0 -1 0", "0 0 1"})};
        std::map<std::optional<int>, Solid> byBone;
        std::vector<WreckPiece> pieces;
        for (int node = 0; node < std::ssize(model.nodes); ++node) {
            const Solid solid = solidOf(model, toGame, node);
            const QString& own = model.nodes[node].name;
            if (m_kind == EntityKind::Wreck && isDebris(own)) {
                pieces.insert(pieces.end(), solid.empty() ? 0 : 1, {own, solid});
            } else if (own == roofPiece && !solid.empty() && !moving.boneOf(node)) {
                inRoot << roofOf(solid);
            } else {
                std::ranges::copy(solid, std::back_inserter(byBone[moving.boneOf(node)]));
                const std::optional<int> bone = moving.boneOf(node);
                (bone ? m_helpers[*bone] : inRoot) << helperBoneOf(
                    node, glm::translate(glm::mat4(1), -moving.originOf(bone)) * toGame, name);
            }
        }
        for (const WreckPiece& piece : withScriptNames(std::move(pieces))) {
            inRoot << pieceOf(piece.name, piece.solid);
        }
        inRoot << viewsOf(byBone[std::nullopt], stemOf(name))
               << movingBonesIn(std::nullopt, moving, byBone);
        return sequencesOf(moving).map([&](const QByteArrayList& animation) {
            return (QByteArrayList{blockOf(
                        "Skeleton",
                        animation + QByteArrayList{blockOf("bone " + quoted(root), inRoot)})} +
                    m_volumes)
                .join('\n');
        });
    }

    QByteArrayList declarations; ///< The `Volume` blocks that the `.def` needs.

private:
    /// Returns a bone for a named node that has no meshes or children, and nothing for any other
    /// node.
    [[nodiscard]] QByteArrayList helperBoneOf(int node, const glm::mat4& toGame,
                                              const QString& root) const {
        const Model& model = *m_partModel.model;
        const QString& name = model.nodes[node].name;
        if (!isSafeBaseName(name) || name.compare(root, Qt::CaseInsensitive) == 0 ||
            model.findNode(name) != node ||
            std::ranges::count(model.meshes, node, &Mesh::node) > 0 ||
            std::ranges::count(model.nodes, node, &Node::parent) > 0) {
            return {};
        }
        const glm::mat4 transform = toGame * restMatrices(model)[node];
        return {blockOf("bone " + quoted(name),
                        {transformText(glm::translate(glm::mat4(1), glm::vec3(transform[3])))})};
    }

    /// Returns the bone that the game hides while the player's men stand in the area under it.
    QByteArray roofOf(const Solid& solid) {
        const Bounds bounds = boundsOf(solid);
        m_volumes << blockOf(
            "Area \"interior\"",
            {blockOf("Obb2",
                     {"{Center " + formatNumbers({bounds.centre().x, -bounds.centre().y}) + '}',
                      "{Extent " + formatNumbers({bounds.size().x / 2, bounds.size().y / 2}) + '}',
                      "{Axis 1 0}"}),
             "{Rotate}"});
        return blockOf("bone " + quoted(roofPiece), viewsOf(solid, roofPiece));
    }

    /// Returns the blocks of the moving bones that are children of `parent`, or else of the root.
    QByteArrayList movingBonesIn(std::optional<int> parent, const MovingBones& moving,
                                 std::map<std::optional<int>, Solid>& byBone) {
        const auto placeOf = [&](std::optional<int> bone) {
            return glm::translate(glm::mat4(1), moving.originOf(bone));
        };
        QByteArrayList blocks;
        for (int bone = 0; bone < std::ssize(moving.bones); ++bone) {
            if (moving.boneOf(moving.bones[bone].parent) == parent) {
                const QString& name = moving.bones[bone].name;
                blocks << blockOf(
                    "bone " + quoted(name),
                    QByteArrayList{transformText(glm::inverse(placeOf(parent)) * placeOf(bone))} +
                        viewsOf(moved(byBone[bone], glm::inverse(placeOf(bone))), stemOf(name)) +
                        m_helpers[bone] + movingBonesIn(bone, moving, byBone));
            }
        }
        return blocks;
    }

    /// Writes the model's clips as `.anm` files, and returns their `animation` block if there are
    /// any.
    Result<QByteArrayList> sequencesOf(const MovingBones& moving) {
        QByteArrayList sequences;
        for (const Clip& clip :
             moving.bones.empty() ? std::span<const Clip>() : m_partModel.model->clips) {
            Result<WrittenClip> written = writeClip(clip, *m_partModel.model, moving.bones);
            if (!written) {
                return Failure(written.error());
            }
            const QString file =
                freeKey(m_entity.files.contents(), written->name.toLower(), ".anm");
            m_entity.files.put(file, written->bytes);
            written->name = file.chopped(4);
            sequences << written->sequence();
        }
        return sequences.isEmpty() ? sequences : QByteArrayList{blockOf("animation", sequences)};
    }

    QByteArray pieceOf(const QString& name, const Solid& solid) {
        const Bounds bounds = boundsOf(solid);
        const glm::vec3 size = glm::max(bounds.size(), 0.2F);
        const glm::mat4 transform = glm::translate(glm::mat4(1), bounds.centre());
        m_volumes << blockOf("Volume " + quoted(name),
                             {"{Box " + formatNumbers({size.x, size.y, size.z}) + '}',
                              "{Bone " + quoted(name) + '}'});
        declarations << "{Volume " + quoted(name) + '}';
        return blockOf("bone " + quoted(name),
                       QByteArrayList{transformText(transform)} +
                           viewsOf(moved(solid, glm::inverse(transform)), name));
    }

    /// Writes the solid as `.ply` files and returns their `VolumeView` blocks. Triangles that do
    /// not fit in one file go onto extra bones.
    QByteArrayList viewsOf(const Solid& solid, const QString& stem) {
        constexpr std::ptrdiff_t mostTriangles = mostVertices / 3;
        QByteArrayList views;
        for (std::ptrdiff_t first = 0; first < std::ssize(solid); first += mostTriangles) {
            std::vector<MaterialRun> runs;
            for (Mesh& mesh :
                 meshesOf({solid.begin() + first,
                           solid.begin() + std::min(first + mostTriangles, std::ssize(solid))},
                          0)) {
                const QString material = m_entity.materials.emplace_back(
                    m_common.add(m_partModel.model->materials[mesh.material], *m_partModel.model));
                runs.push_back({std::move(mesh), m_pathToCommon + material});
            }
            const QString file = freeKey(m_entity.files.contents(), stem, ".ply");
            m_entity.files.put(file, plyOf(runs));
            const QByteArray view = "{VolumeView " + quoted(file) + '}';
            views << (first == 0 ? view
                                 : blockOf("bone " + quoted("mesh_" + file.chopped(4)), {view}));
        }
        return views;
    }

    NewEntity& m_entity;
    EntityKind m_kind;
    const PartModel& m_partModel;
    SharedMaterials& m_common;
    QString m_pathToCommon;
    QByteArrayList m_volumes;
    std::map<int, QByteArrayList> m_helpers; ///< By moving bone.
};

} // namespace

QString SharedMaterials::addTexture(const Material& material, const Model& model) {
    const QImage image = material.texture ? model.textures[*material.texture].image : QImage();
    const bool hasAlpha = material.blending != Blending::Opaque;
    QColor tint = colorOf(displayedColor(material.color));
    tint.setAlphaF(hasAlpha ? std::clamp(material.color.a, 0.0F, 1.0F) : 1);
    QString& name =
        m_textureNames[{image.cacheKey(), quint64{tint.rgba()} * 2 + (hasAlpha ? 1 : 0)}];
    if (name.isEmpty()) {
        name = freeKey(textures, stemOf(m_structure + '_' + material.name), ".dds");
        textures[name] = encodeDds(tinted(image, tint, hasAlpha));
    }
    return name;
}

QString SharedMaterials::add(const Material& material, const Model& model) {
    const MaterialFile materialFile{addTexture(material, model), material.blending};
    const QString name = m_materials.key(
        materialFile, freeKey(m_materials, stemOf(m_structure + '_' + material.name), ".mtl"));
    m_materials[name] = materialFile;
    return name;
}

QByteArray SharedMaterials::textOf(const QString& material, const QString& pathToTextures) const {
    const MaterialFile materialFile = m_materials[material];
    const QByteArray blend = materialFile.blending == Blending::Opaque   ? "none"
                             : materialFile.blending == Blending::Cutout ? "test"
                             : materialFile.blending == Blending::Add    ? "add"
                                                                         : "blend";
    return fileOf(
        blockOf("material simple",
                {"{diffuse " + quoted(pathToTextures + materialFile.texture.chopped(4)) + '}',
                 "{blend " + blend + '}'}));
}

Result<NewEntity> newEntity(const QString& name, EntityKind kind, const PartModel& partModel,
                            SharedMaterials& common, const QString& pathToCommon) {
    NewEntity entity{EntityFiles::inMemory(name + ".def", {}), {}};
    ModelWriter writer(entity, kind, partModel, common, pathToCommon);
    const Result<QByteArray> model = writer.write(name);
    if (!model) {
        return Failure(model.error());
    }
    entity.files.put(name + ".mdl", fileOf(*model));
    QByteArrayList lines{"{Extension " + quoted(name + ".mdl") + '}'};
    if (kind == EntityKind::Part) {
        lines.prepend(R"((include "/properties/building.inc"))");
    } else if (kind == EntityKind::Frame) {
        lines << "{placer}"
              << "{extender \"structure\"\n}";
    }
    entity.files.put(name + ".def", fileOf(blockOf("game_entity", lines + writer.declarations)));
    return entity;
}

} // namespace sandtable::gem
