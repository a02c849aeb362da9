#include "plugins/perimeter/m3d/material_writer.h"

#include "model/assets/textures.h"
#include "model/core/color.h"
#include "model/core/images.h"
#include "model/formats/resolved_material.h"
#include "plugins/perimeter/m3d/material_reader.h"
#include "plugins/perimeter/vocabulary.h"

#include <bit>
#include <set>

namespace sandtable::perimeter::m3d {
namespace {

QImage plainImage(const QColor& color) {
    QImage image(4, 4, QImage::Format_RGB32);
    image.fill(color);
    return image;
}

/// Prepares a diffuse texture. The game blends with any 32-bit texture, so an opaque material's
/// loses its alpha, and a cutout's alpha is thresholded.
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

/// Returns a key for each of the channel's samples, or one key of `rest` if the track is empty.
template <class T, class Convert>
auto keysOf(const Track<T>& track, T rest, const ChannelPlan& plan, Convert convert) {
    std::vector<Key<decltype(convert(rest))>> keys;
    for (int sample = 0; sample < (track.times.empty() ? 1 : plan.timing.samples); ++sample) {
        keys.push_back({static_cast<float>(plan.timing.ticksOf(sample)),
                        convert(track.at(plan.secondsOf(sample), rest))});
    }
    return keys;
}

template <class T> auto keysOf(const Track<T>& track, T rest, const ChannelPlan& plan) {
    return keysOf(track, rest, plan, [](T value) { return value; });
}

/// Converts a UV transform to the form that a file stores, in which V runs upwards.
glm::mat4x3 storedUvMatrix(const glm::mat3& uv) {
    const glm::mat3 flip(1, 0, 0, 0, -1, 0, 0, 1, 1);
    const glm::mat3 own = flip * uv * flip;
    return {own[0], own[1], glm::vec3(0, 0, 1), glm::vec3(own[2].x, own[2].y, 0)};
}

template <class Motion>
Motion motionOf(const std::vector<Motion>& motions, int Motion::*subject, int number) {
    const auto found = std::ranges::find(motions, number, subject);
    return found == motions.end() ? Motion() : *found;
}

} // namespace

QImage resizedToPowerOfTwo(const QImage& image) {
    // The game makes several mip levels of every texture, and none may be empty.
    constexpr int minSide = 32;
    const auto side = [=](int pixels) {
        return static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::max(pixels, minSide))));
    };
    const QSize size(side(image.width()), side(image.height()));
    return image.isNull() || size == image.size()
               ? image
               : image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                     .convertedTo(image.hasAlphaChannel() ? QImage::Format_ARGB32
                                                          : QImage::Format_RGB32);
}

QByteArray MaterialWriter::encode(const QImage& image) const {
    return m_type == TextureType::Png && !image.isNull() ? pngOf(resizedToPowerOfTwo(image))
                                                         : encodeTga(resizedToPowerOfTwo(image));
}

QString MaterialWriter::add(const QString& suffix, const QByteArray& bytes, bool mayShare) {
    const auto same = std::ranges::find_if(files, [&](const auto& file) {
        return mayShare && file.second == bytes && !file.first.contains('/') &&
               !file.first.contains("_skin");
    });
    const QString name = m_stem + '_' + suffix + (m_type == TextureType::Png ? ".png" : ".tga");
    return same != files.end() ? same->first : files.emplace(name, bytes).first->first;
}

const MaterialWriter::Maps& MaterialWriter::mapsOf(int number) {
    const auto [entry, isNew] = m_maps.try_emplace(number);
    Maps& maps = entry->second;
    if (!isNew || std::ranges::count(m_model.meshes, number, &Mesh::material) == 0) {
        return maps;
    }
    const Material& material = m_model.materials[number];
    const auto imageOf = [&](std::optional<int> texture) {
        return texture ? m_model.textures[*texture].image : QImage();
    };
    const QImage diffuse = imageOf(material.texture);
    const QImage normals = imageOf(material.normalMap);
    if (diffuse.isNull() && normals.isNull() && material.skins.empty()) {
        return maps;
    }
    // A bump slot works only if the material also has a diffuse texture.
    const QString own = QString::number(number);
    maps.diffuse =
        add(material.skins.empty() ? own : own + "_skin",
            encode(diffuse.isNull() ? plainImage(Qt::white) : diffuseImage(diffuse, material)),
            material.skins.empty());
    for (const auto& [race, skin] : material.skins) {
        if (races().contains(race)) {
            files[race + '/' + maps.diffuse] = encode(diffuseImage(imageOf(skin), material));
        }
    }
    if (!normals.isNull()) {
        // The slot names a height map, which must exist although the game then uses the normal map.
        maps.bump = add(own + "_bump", encode(plainImage(Qt::gray)), false);
        files[normalMapName(maps.bump)] =
            encode(decoded(normals, {TextureCoding::Kind::GreenDown}));
    }
    return maps;
}

Item MaterialWriter::blockFor(int number, const QString& name, const ChannelPlan& plan) {
    const Material material = m_model.materials.empty() ? Material() : m_model.materials[number];
    const MaterialMotion motion = motionOf(plan.clip.materials, &MaterialMotion::material, number);
    Item block = Item::of(Block::Material, {Item::of(Tag::Id, number), Item::text(Tag::Name, name),
                                            Item::of(Tag::Shading, material.isLit ? 3 : 1),
                                            Item::text(Tag::Parent, {})});
    if (material.takesTeamColor()) {
        block.items.push_back(Item::of(Tag::TeamColor, 1));
    }
    const auto colors = keysOf(motion.color, displayedColor(material.color), plan);
    const glm::vec3 emission =
        material.emissionMap ? glm::vec3(0) : displayedColor(material.emission);
    block.items.insert(
        block.items.end(),
        {Item::of(Tag::Blend, material.blending == Blending::Add        ? 1
                              : material.blending == Blending::Subtract ? 2
                                                                        : 0),
         Item::array(Block::Ambient, Tag::AmbientKey, colors),
         Item::array(Block::Diffuse, Tag::DiffuseKey, colors),
         Item::array(Block::Emissive, Tag::EmissiveKey, keysOf(motion.emission, emission, plan)),
         Item::array(Block::Glossiness, Tag::GlossinessKey, keysOf({}, 0.1F, plan)),
         Item::array(Block::Transparency, Tag::TransparencyKey,
                     keysOf(motion.alpha, material.isTranslucent() ? material.color.a : 1.0F, plan,
                            [](float alpha) { return 1 - alpha; }))});
    const Maps& maps = mapsOf(number);
    const bool animatesUvs = std::ranges::any_of(m_model.clips, [number](const Clip& clip) {
        return !motionOf(clip.materials, &MaterialMotion::material, number).uv.times.empty();
    });
    if (!maps.diffuse.isEmpty()) {
        Item& texture = block.items.emplace_back(textureBlock(DiffuseSlot, maps.diffuse));
        texture.items.insert(texture.items.end(), animatesUvs ? 1 : 0,
                             Item::array(Block::TextureMatrix, Tag::TextureMatrixKey,
                                         keysOf(motion.uv, glm::mat3(1), plan, storedUvMatrix)));
    }
    if (!maps.bump.isEmpty()) {
        block.items.push_back(textureBlock(BumpSlot, maps.bump));
    }
    return block;
}

Item MaterialWriter::lightFor(int number, const ChannelPlan& plan) {
    constexpr int omni = 3;
    const Glow& glow = m_model.glows[number];
    const QImage image = glow.texture ? m_model.textures[*glow.texture].image : QImage();
    Item block = Item::of(
        Block::Light,
        {Item::of(Tag::Subtype, omni), Item::of(Tag::LightOffset, glm::mat4x3(1)),
         Item::text(Tag::File, add("light" + QString::number(number),
                                   encode(image.isNull() ? plainImage(Qt::white) : image)))});
    int id = 0;
    for (const auto& [ticks, color] :
         keysOf(motionOf(plan.clip.glows, &GlowMotion::glow, number).color, glow.color, plan)) {
        block.items.push_back(Item::of(
            Block::LightKey, {Item::of(Tag::Id, id++), Item::of(Tag::Time, static_cast<int>(ticks)),
                              Item::of(Tag::Color, color), Item::of(Tag::HalfSize, glow.halfSize),
                              Item::of(Tag::Amount, glow.reach)}));
    }
    return block;
}

Result<ChannelExtras> MaterialWriter::extrasFor(const ChannelPlan& plan) {
    ChannelExtras extras;
    UniqueNames names;
    for (int number = 0; number == 0 || number < std::ssize(m_model.materials); ++number) {
        const QString own = m_model.materials.empty() ? QString() : m_model.materials[number].name;
        const Result<QString> name = validateName(names.claim(own.isEmpty() ? "material" : own));
        if (!name) {
            return Failure(name.error());
        }
        extras.materials.push_back(blockFor(number, *name, plan));
    }
    for (int number = 0; number < std::ssize(m_model.glows); ++number) {
        extras.lights.emplace(m_model.glows[number].node, lightFor(number, plan));
    }
    return extras;
}

} // namespace sandtable::perimeter::m3d
