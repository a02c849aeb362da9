#include "plugins/vat/vat_assets.h"

#include "plugins/vat/tracks.h"

#include <glm/gtc/type_precision.hpp>

namespace sandtable::vat {
namespace {

/// Returns twelve numbers for each matrix: its three axes and then its origin.
QJsonArray numbersOf(const std::vector<glm::mat4>& matrices) {
    QJsonArray numbers;
    for (const glm::mat4& matrix : matrices) {
        for (int index = 0; index < 12; ++index) {
            numbers << QString::number(matrix[index / 3][index % 3], 'g', 6).toDouble();
        }
    }
    return numbers;
}

QJsonArray dialsOf(const BakedCharacter& character) {
    constexpr std::array kinds{"turn", "slide", "show", "glow"};
    QJsonArray dials;
    for (const BakedCharacter::Dial& dial : character.dials) {
        dials << QJsonObject{{"type", kinds[static_cast<std::size_t>(dial.kind)]},
                             {"axis", jsonOf(dial.axis)},
                             {"low", dial.low},
                             {"high", dial.high}};
    }
    return dials;
}

QJsonArray clipsOf(const BakedCharacter& character) {
    QJsonArray clips;
    for (const BakedCharacter::BakedClip& baked : character.clips) {
        const Clip& clip = character.model().clips[baked.clip];
        clips << QJsonObject{{"name", clip.name},
                             {"seconds", clip.seconds},
                             {"firstRow", baked.firstRow},
                             {"rows", baked.rows}};
    }
    return clips;
}

} // namespace

int VatAssets::addMaterial(const ResolvedMaterial& resolved, float dye) {
    constexpr std::array blendings{"opaque", "cutout", "blend", "add", "subtract"};
    const Material& material = resolved.material;
    QJsonObject entry{
        {"name", material.name},
        {"color", jsonOf(material.color)},
        {"emission", jsonOf(resolved.emissionMap.isNull() ? material.emission : glm::vec3(0))},
        {"blending", blendings[static_cast<std::size_t>(material.blending)]},
        {"cutoff", material.cutoff},
        {"roughness", material.roughness},
        {"metalness", material.metalRoughnessMap ? 0 : material.metalness},
        {"dye", dye}};
    if (!resolved.image.isNull()) {
        QString& path = m_texturePaths[resolved.image.cacheKey()];
        if (path.isEmpty()) {
            path = QString("data/texture%1.png").arg(m_texturePaths.size());
            m_package.add(path, pngOf(resolved.image));
        }
        entry["texture"] = path;
    }
    const auto known =
        std::find(m_materials.constBegin(), m_materials.constEnd(), QJsonValue(entry));
    const auto number = static_cast<int>(known - m_materials.constBegin());
    if (number == m_materials.size()) {
        m_materials << entry;
    }
    return number;
}

int VatAssets::addMesh(const Mesh& mesh, const ResolvedMaterial& resolved, float dye) {
    QJsonObject entry{{"material", addMaterial(resolved, dye)},
                      {"vertexCount", static_cast<qint64>(mesh.positions.size())},
                      {"indexCount", static_cast<qint64>(mesh.indices.size())}};
    const auto addArray = [&](const char* key, const auto& values) {
        if (!values.empty()) {
            entry[key] = m_arrays.size();
            m_arrays += bytesOf(values);
        }
    };
    addArray("positions", mesh.positions);
    addArray("normals", mesh.normals);
    addArray("uvs", mesh.uvs);
    addArray("colors", mesh.colors);
    addArray("indices", mesh.indices);
    m_meshes << entry;
    return static_cast<int>(m_meshes.size()) - 1;
}

QJsonObject VatAssets::addPoses(const Morph& texels, std::size_t kind) {
    const auto count = static_cast<int>(texels.positions.size());
    const int width = std::min(count, 4096);
    const Bounds bounds = boundsOf(texels.positions);
    const glm::vec3 size = glm::max(bounds.size(), 1e-6F);
    std::array<QImage, 3> images;
    for (QImage& image : images) {
        image = QImage(width, (count + width - 1) / width, QImage::Format_RGB888);
        image.fill(0);
    }
    for (int texel = 0; texel < count; ++texel) {
        const glm::uvec3 steps =
            glm::round((texels.positions[texel] - bounds.low) / size * 65535.0F);
        const std::array<glm::u8vec3, 3> bytes{steps >> 8U, steps & 255U,
                                               glm::round((texels.normals[texel] + 1.0F) * 127.5F)};
        for (std::size_t image = 0; image < images.size(); ++image) {
            reinterpret_cast<glm::u8vec3*>(images[image].scanLine(texel / width))[texel % width] =
                bytes[image];
        }
    }
    QJsonObject entry{{"width", width},
                      {"height", images[0].height()},
                      {"origin", QJsonArray{bounds.low.x, bounds.low.y, bounds.low.z}},
                      {"size", QJsonArray{size.x, size.y, size.z}}};
    const QStringList names{"high", "low", "normal"};
    for (int image = 0; image < names.size(); ++image) {
        const QString path = QString("data/kind%1_%2.png").arg(kind).arg(names[image]);
        m_package.add(path, pngOf(images[image]));
        entry[names[image]] = path;
    }
    return entry;
}

QJsonObject VatAssets::addKind(const CrowdBake::Kind& kind, std::size_t number) {
    const BakedCharacter& character = kind.character;
    Morph texels;
    QJsonArray pieces;
    for (const BakedCharacter::Piece& piece : character.pieces) {
        QJsonArray surfaces;
        qint64 vertices = 0;
        for (const BakedCharacter::Surface& surface : piece.surfaces) {
            const Mesh& mesh = surface.mesh;
            surfaces << QJsonObject{
                {"mesh", addMesh(mesh, ResolvedMaterial::of(character.model(), mesh),
                                 character.appearance->bakedSkin->dyes[mesh.material])},
                {"firstTexel", piece.isStill ? -1 : std::ssize(texels.positions) + vertices},
                {"glow", surface.glow.value_or(-1)}};
            vertices += std::ssize(mesh.positions);
        }
        for (int row = 0; row < character.rowCount && !piece.isStill; ++row) {
            for (const Morph& shape : character.shapesOf(piece, row)) {
                std::ranges::copy(shape.positions, std::back_inserter(texels.positions));
                std::ranges::copy(shape.normals, std::back_inserter(texels.normals));
            }
        }
        QJsonArray dials;
        std::ranges::copy(piece.dials, std::back_inserter(dials));
        pieces << QJsonObject{{"name", piece.name},
                              {"parent", piece.parent},
                              {"channel", piece.channel},
                              {"dials", dials},
                              {"mounts", numbersOf(piece.mounts)},
                              {"locals", numbersOf(piece.locals)},
                              {"texelsPerRow", vertices},
                              {"surfaces", surfaces}};
    }
    QJsonObject entry{{"name", kind.name},
                      {"words", wordsOf(character)},
                      {"channels", character.channelCount},
                      {"dials", dialsOf(character)},
                      {"clips", clipsOf(character)},
                      {"pieces", pieces}};
    if (!texels.positions.empty()) {
        entry["poses"] = addPoses(texels, number);
    }
    return entry;
}

void VatAssets::finish(QJsonObject& manifest) {
    m_package.add("data/meshes.bin", m_arrays);
    manifest["meshes"] = m_meshes;
    manifest["materials"] = m_materials;
}

} // namespace sandtable::vat
