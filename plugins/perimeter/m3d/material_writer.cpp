#include "plugins/perimeter/m3d/material_writer.h"

#include "model/assets/textures.h"
#include "model/core/color.h"
#include "model/core/images.h"
#include "plugins/perimeter/m3d/material_reader.h"

#include <set>

namespace sandtable::perimeter::m3d {
namespace {

QImage plainImage(const QColor& color) {
    QImage image(4, 4, QImage::Format_RGB32);
    image.fill(color);
    return image;
}

/// The game blends wherever a texture has 32 bits.
QImage diffuseImage(QImage image, const Material& material) {
    image.convertTo(material.blending == Blending::Opaque ? QImage::Format_RGB32
                                                          : QImage::Format_ARGB32);
    for (int y = 0; y < image.height() && material.blending == Blending::Cutout; ++y) {
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.scanLine(y)), image.width())) {
            pixel = static_cast<float>(qAlpha(pixel)) < material.cutoff * 255 ? pixel & RGB_MASK
                                                                              : pixel | ~RGB_MASK;
        }
    }
    return image;
}

Item textureBlock(TextureSlot slot, const QString& name) {
    return Item::of(Block::Texture, {Item::of(Tag::Id, static_cast<int>(slot)),
                                     Item::text(Tag::File, name), Item::of(Tag::UvChannel, 1)});
}

template <class T> Item constant(Block block, Tag tag, T value) {
    return Item::array(block, tag, std::vector{Key<T>{0, value}});
}

void addTextures(Item& block, const Material& material, const Model& model, const QString& stem,
                 TextureFiles& files) {
    const auto imageOf = [&](std::optional<int> texture) {
        return texture ? model.textures[*texture].image : QImage();
    };
    const QImage diffuse = imageOf(material.texture);
    const QImage normals = imageOf(material.normalMap);
    if (diffuse.isNull() && normals.isNull()) {
        return;
    }
    // A bump slot works only beside a diffuse one.
    const QByteArray bytes =
        encodeTga(diffuse.isNull() ? plainImage(Qt::white) : diffuseImage(diffuse, material));
    const auto same = std::ranges::find(files, bytes, &TextureFiles::value_type::second);
    block.items.push_back(textureBlock(
        DiffuseSlot,
        same != files.end() ? same->first : files.emplace(stem + ".tga", bytes).first->first));
    if (!normals.isNull()) {
        // The slot names a height map, which must be there though the game then takes the normal
        // map.
        const QString bump = stem + "_bump.tga";
        files[bump] = encodeTga(plainImage(Qt::gray));
        files[normalMapName(bump)] = encodeTga(decoded(normals, {TextureCoding::Kind::GreenDown}));
        block.items.push_back(textureBlock(BumpSlot, bump));
    }
}

Item blockFor(const Material& material, int id, const QString& name) {
    const glm::vec3 color = displayedColor(material.color);
    Item block = Item::of(Block::Material, {Item::of(Tag::Id, id), Item::text(Tag::Name, name),
                                            Item::of(Tag::Shading, material.isLit ? 3 : 1),
                                            Item::text(Tag::Parent, {})});
    if (material.takesTeamColor()) {
        block.items.push_back(Item::of(Tag::TeamColor, 1));
    }
    block.items.insert(
        block.items.end(),
        {Item::of(Tag::Blend, material.blending == Blending::Add        ? 1
                              : material.blending == Blending::Subtract ? 2
                                                                        : 0),
         constant(Block::Ambient, Tag::AmbientKey, color),
         constant(Block::Diffuse, Tag::DiffuseKey, color),
         constant(Block::Emissive, Tag::EmissiveKey,
                  material.emissionMap ? glm::vec3(0) : displayedColor(material.emission)),
         constant(Block::Glossiness, Tag::GlossinessKey, 0.1F),
         constant(Block::Transparency, Tag::TransparencyKey,
                  material.isTranslucent() ? 1 - material.color.a : 0.0F)});
    return block;
}

} // namespace

Result<std::vector<Item>> materialsFor(const Model& model, const QString& stem,
                                       TextureFiles& files) {
    std::vector<Item> blocks;
    UniqueNames names;
    for (const Material& material :
         model.materials.empty() ? std::vector<Material>(1) : model.materials) {
        const int id = static_cast<int>(blocks.size());
        const Result<QString> name =
            fitName(names.claim(material.name.isEmpty() ? "material" : material.name));
        if (!name) {
            return Failure(name.error());
        }
        Item& block = blocks.emplace_back(blockFor(material, id, *name));
        if (std::ranges::count(model.meshes, id, &Mesh::material) > 0) {
            addTextures(block, material, model, stem + '_' + QString::number(id), files);
        }
    }
    return blocks;
}

} // namespace sandtable::perimeter::m3d
