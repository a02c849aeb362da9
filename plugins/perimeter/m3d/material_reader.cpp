#include "plugins/perimeter/m3d/material_reader.h"

#include "model/assets/textures.h"
#include "model/core/color.h"
#include "model/core/files.h"
#include "model/core/images.h"
#include "plugins/perimeter/m3d/model_reader.h"

namespace sandtable::perimeter::m3d {
namespace {

QString nameIn(QString stored) {
    return stored.replace('\\', '/').section('/', -1);
}

/// Older files keep a material's constants and textures in a block of their own.
const Item& constantsOf(const Item& material) {
    return material.find(Block::OldMaterial) ? *material.find(Block::OldMaterial) : material;
}

const Item* textureIn(const Item& material, TextureSlot slot) {
    for (const Item* owner : {&material, &constantsOf(material)}) {
        for (const Item* texture : owner->all(Block::Texture)) {
            if (texture->get<int>(Tag::Id) == slot) {
                return texture;
            }
        }
    }
    return nullptr;
}

QString fileIn(const Item& material, TextureSlot slot) {
    return textureIn(material, slot) ? textureIn(material, slot)->text(Tag::File) : QString();
}

bool hasTransparentPixels(const QImage& image) {
    const QImage alpha =
        image.hasAlphaChannel() ? image.convertedTo(QImage::Format_Alpha8) : QImage();
    for (int y = 0; y < alpha.height(); ++y) {
        if (std::ranges::count(std::span(alpha.constScanLine(y), alpha.width()), 255) <
            alpha.width()) {
            return true;
        }
    }
    return false;
}

Track<glm::mat3> uvTrackOf(const Item& material, const ChannelSampling& timing) {
    const Item* texture = textureIn(material, DiffuseSlot);
    const glm::mat3 flip(1, 0, 0, 0, -1, 0, 0, 1, 1);
    std::vector<Key<glm::mat3>> keys;
    for (const auto& [ticks, stored] :
         (texture ? *texture : material)
             .rows<Key<glm::mat4x3>>(Block::TextureMatrix, Tag::TextureMatrixKey)) {
        keys.push_back({ticks, flip *
                                   glm::mat3(stored[0].x, stored[0].y, 0, stored[1].x, stored[1].y,
                                             0, stored[3].x, stored[3].y, 1) *
                                   flip});
    }
    return timing.trackOf(keys);
}

} // namespace

std::optional<int> TextureResolver::plain(const QString& stored) {
    return nameIn(stored).isEmpty() ? std::nullopt : std::optional(load(nameIn(stored), {}));
}

std::optional<int> TextureResolver::bump(const QString& stored) {
    const QString name = nameIn(stored);
    if (name.isEmpty()) {
        return std::nullopt;
    }
    const QString normals = resolveIgnoringCase(QFileInfo(locate(name)).dir(), normalMapName(name));
    m_sideFiles << normals;
    return QFileInfo(normals).isFile()
               ? load(normalMapName(name), {TextureCoding::Kind::GreenDown})
               : load(name, {TextureCoding::Kind::Heights, 0.01F * m_bumpScale});
}

QString TextureResolver::locate(const QString& name) {
    const QDir folder = QFileInfo(m_modelPath).dir();
    const QString path = QString(m_modelPath).replace('\\', '/');
    const qsizetype resources = path.lastIndexOf("/Resource/", -1, Qt::CaseInsensitive);
    const QDir main =
        resources < 0 ? folder : resolveIgnoringCase(path.left(resources + 1), mainFolder);
    const QStringList places{resolveIgnoringCase(main, "Exodus/" + name),
                             resolveIgnoringCase(folder, textureFolder + name),
                             resolveIgnoringCase(main, "Empire/" + name),
                             resolveIgnoringCase(main, "Harkbackhood/" + name),
                             resolveIgnoringCase(folder, name)};
    const auto found = std::ranges::find_if(
        places, [](const QString& place) { return QFileInfo(place).isFile(); });
    m_sideFiles << (found == places.end() ? places[1] : *found);
    return m_sideFiles.back();
}

int TextureResolver::load(const QString& name, TextureCoding coding) {
    const auto isSame = [&](const Texture& each) {
        return each.name.compare(name, Qt::CaseInsensitive) == 0 && each.coding.kind == coding.kind;
    };
    if (const std::optional<int> known = indexOf(m_model.textures, isSame)) {
        return *known;
    }
    const Result<QImage> image = readImage(locate(name));
    if (!image) {
        m_warnings.push_back(textureWarning(name, image.error(), m_modelPath));
    }
    m_model.textures.push_back({name, image ? decoded(*image, coding) : QImage(), coding});
    return static_cast<int>(m_model.textures.size()) - 1;
}

QString normalMapName(QString bumpName) {
    const QFileInfo file(bumpName.remove("_bump", Qt::CaseInsensitive));
    return file.completeBaseName() + "_normal." + file.suffix();
}

Material readMaterial(const Item& block, const ChannelSampling& timing, TextureResolver& resolver,
                      const Model& model) {
    const MaterialMotion start = readMaterialMotion(block, timing, 0);
    Material material{.name = block.text(Tag::Name),
                      .color = {linearColor(glm::clamp(start.color.at(0), 0.0F, 1.0F)),
                                std::clamp(start.alpha.at(0), 0.0F, 1.0F)},
                      .texture = resolver.plain(fileIn(block, DiffuseSlot)),
                      .emission = linearColor(glm::clamp(start.emission.at(0), 0.0F, 1.0F)),
                      .isLit = block.get<int>(Tag::Shading) != 1,
                      .isMarkedForTeam = block.get<int>(Tag::TeamColor) != 0 ||
                                         constantsOf(block).get<int>(Tag::TeamColor) != 0};
    material.normalMap = material.texture && !textureIn(block, ReflectionSlot)
                             ? resolver.bump(fileIn(block, BumpSlot))
                             : std::nullopt;
    const int blend = block.get<int>(Tag::Blend);
    const bool isTransparent =
        material.color.a < 1 ||
        (material.texture && hasTransparentPixels(model.textures[*material.texture].image));
    material.blending = blend == 1      ? Blending::Add
                        : blend == 2    ? Blending::Subtract
                        : isTransparent ? Blending::Blend
                                        : Blending::Opaque;
    return material;
}

MaterialMotion readMaterialMotion(const Item& block, const ChannelSampling& timing, int material) {
    const auto trackOf = [&]<class T>(Block array, Tag tag, T constant) {
        std::vector<Key<T>> keys = block.rows<Key<T>>(array, tag);
        keys.resize(std::max<std::size_t>(1, keys.size()), {0, constant});
        return timing.trackOf(keys);
    };
    MaterialMotion motion{
        material,
        trackOf(Block::Diffuse, Tag::DiffuseKey, constantsOf(block).get(Tag::Color, glm::vec3(1))),
        trackOf(Block::Transparency, Tag::TransparencyKey,
                constantsOf(block).get<float>(Tag::Amount)),
        trackOf(Block::Emissive, Tag::EmissiveKey, glm::vec3(0)), uvTrackOf(block, timing)};
    for (float& value : motion.alpha.values) {
        value = 1 - value;
    }
    return motion;
}

} // namespace sandtable::perimeter::m3d
