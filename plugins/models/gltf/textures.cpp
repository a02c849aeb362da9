#include "plugins/models/gltf/textures.h"

#include "model/assets/textures.h"
#include "model/core/files.h"
#include "model/core/images.h"

#include <QFileInfo>
#include <QJsonObject>

namespace sandtable::models::gltf {
namespace {

Sampler samplerOf(const tinygltf::Sampler& from) {
    using enum Sampler::Wrap;
    using enum Sampler::Filter;
    const auto among = []<class T>(int number, std::initializer_list<T> known) {
        const auto found = std::ranges::find(known, static_cast<T>(number));
        return found == known.end() ? *known.begin() : *found;
    };
    return {among(from.wrapS, {Repeat, Clamp, Mirror}), among(from.wrapT, {Repeat, Clamp, Mirror}),
            among(from.magFilter, {Linear, Nearest}),
            among(from.minFilter, {LinearMipmapLinear, Nearest, Linear, NearestMipmapNearest,
                                   LinearMipmapNearest, NearestMipmapLinear})};
}

} // namespace

QString TextureReader::referenceOf(int image) {
    QString uri = m_asset.images.at(image)["uri"].toString();
    if (!uri.isEmpty() && !uri.startsWith("data:")) {
        return uri;
    }
    return '*' + QString::number(
                     m_embeddedNumbers.try_emplace(image, m_embeddedNumbers.size()).first->second);
}

void TextureReader::numberImageOf(int texture) {
    const std::vector<tinygltf::Texture>& all = m_asset.model.textures;
    if (texture >= 0 && texture < std::ssize(all) && all[texture].source >= 0) {
        referenceOf(all[texture].source);
    }
}

const TextureReader::Image& TextureReader::imageAt(int index) {
    const auto [entry, isNew] = m_images.try_emplace(index);
    Image& image = entry->second;
    if (!isNew) {
        return image;
    }
    Reading& reading = m_asset.reading;
    const QJsonObject source = m_asset.images.at(index).toObject();
    const QString uri = source["uri"].toString();
    Result<QByteArray> bytes = dataIn(uri).value_or(QByteArray());
    if (source.contains("bufferView")) {
        bytes = m_asset.view(source["bufferView"].toInt(-1)).toByteArray();
    }
    const QString reference = referenceOf(index);
    const bool isEmbedded = reference != uri;
    const QString path = isEmbedded ? reference : locateTexture(uri, reading.path);
    if (!isEmbedded) {
        reading.sideFiles << path;
        bytes = readFile(path);
    }
    image.texture.name = QFileInfo(path).fileName();
    const Result<QImage> pixels =
        bytes.and_then([&](const QByteArray& file) { return decodeImage(file, path); });
    if (pixels) {
        image.texture.image = *pixels;
    } else if (bytes && isKtx2(*bytes)) {
        image.texture.ktx2 = *bytes;
    } else {
        image.warning = textureWarning(reference, pixels.error(), reading.path);
    }
    return image;
}

std::optional<int> TextureReader::add(int index, bool usesSecondUvs) {
    const tinygltf::Texture* from = m_asset.at(m_asset.model.textures, index, "textures");
    if (!from) {
        return std::nullopt;
    }
    Reading& reading = m_asset.reading;
    const auto [entry, isNew] =
        m_added.try_emplace({index, usesSecondUvs}, reading.model.textures.size());
    if (!isNew) {
        return entry->second;
    }
    // The texture shows the first of its images that has pixels, and carries a KTX2 one along.
    Texture& texture = reading.model.textures.emplace_back();
    std::optional<Diagnostic> warning;
    for (const int source :
         {from->source, integerIn(extensionOf(from->extensions, "EXT_texture_webp"), "source"),
          integerIn(extensionOf(from->extensions, "KHR_texture_basisu"), "source")}) {
        if (source >= 0) {
            const Image& image = imageAt(source);
            texture.name = texture.name.isEmpty() ? image.texture.name : texture.name;
            texture.image = texture.image.isNull() ? image.texture.image : texture.image;
            texture.ktx2 = image.texture.ktx2.isEmpty() ? texture.ktx2 : image.texture.ktx2;
            warning = warning ? warning : image.warning;
        }
    }
    if (texture.image.isNull() && warning) {
        appendNew(reading.warnings, {*warning});
    } else if (texture.image.isNull() && !texture.ktx2.isEmpty()) {
        reading.warn(Text::tr("compressed KTX2 textures cannot be shown, though glTF exports keep "
                              "them; export the model with PNG or JPEG textures to see them"));
    }
    if (const tinygltf::Sampler* sampler =
            from->sampler < 0 ? nullptr
                              : m_asset.at(m_asset.model.samplers, from->sampler, "samplers")) {
        texture.sampler = samplerOf(*sampler);
    }
    texture.usesSecondUvs = usesSecondUvs;
    return entry->second;
}

} // namespace sandtable::models::gltf
