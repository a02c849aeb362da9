#include "plugins/gltf/material_writer.h"

#include "plugins/gltf/gltf_file.h"

namespace sandtable::gltf {

void MaterialWriter::extend(tinygltf::ExtensionMap& extensions, const std::string& name,
                            tinygltf::Value::Object content) {
    extensions[name] = tinygltf::Value(std::move(content));
    declareExtension(m_model, name, false);
}

int MaterialWriter::addPng(const QImage& image) {
    const auto [entry, isNew] = m_pngs.try_emplace(image.cacheKey(), m_model.images.size());
    if (isNew) {
        m_model.images.emplace_back().mimeType = "image/png";
        m_model.images.back().bufferView = m_addView(pngOf(image));
    }
    return entry->second;
}

int MaterialWriter::addKtx2(const Texture& texture, bool isBeside) {
    const auto [entry, isNew] =
        m_ktx2s.try_emplace({texture.ktx2, isBeside}, m_model.images.size());
    if (isNew && isBeside) {
        m_model.images.emplace_back().uri = m_addSideFile(texture).toStdString();
    } else if (isNew) {
        m_model.images.emplace_back().mimeType = "image/ktx2";
        m_model.images.back().bufferView = m_addView(texture.ktx2);
    }
    return entry->second;
}

int MaterialWriter::addSampler(Sampler sampler) {
    const auto [entry, isNew] = m_samplers.try_emplace(sampler, m_model.samplers.size());
    if (isNew) {
        tinygltf::Sampler& added = m_model.samplers.emplace_back();
        added.wrapS = static_cast<int>(sampler.wrapU);
        added.wrapT = static_cast<int>(sampler.wrapV);
        added.magFilter = static_cast<int>(sampler.magnification);
        added.minFilter = static_cast<int>(sampler.minification);
    }
    return entry->second;
}

int MaterialWriter::addTexture(const Texture& texture) {
    if (texture.image.isNull() && texture.ktx2.isEmpty()) {
        return -1;
    }
    const auto [entry, isNew] = m_textures.try_emplace(
        {texture.image.cacheKey(), texture.ktx2, texture.sampler}, m_model.textures.size());
    if (isNew) {
        const bool isBeside = texture.image.isNull() && m_addSideFile;
        tinygltf::Texture added;
        added.sampler = addSampler(texture.sampler);
        added.source = isBeside                 ? addKtx2(texture, true)
                       : texture.image.isNull() ? -1
                                                : addPng(texture.image);
        if (!texture.ktx2.isEmpty() && !isBeside) {
            extend(added.extensions, "KHR_texture_basisu",
                   {{"source", tinygltf::Value(addKtx2(texture, false))}});
            declareExtension(m_model, "KHR_texture_basisu", texture.image.isNull());
        }
        m_model.textures.push_back(added);
    }
    return entry->second;
}

int MaterialWriter::add(const ResolvedMaterial& resolved) {
    const Material& from = resolved.material;
    auto [base, normal, emission, metalRoughness, occlusion] = resolved.textures;
    if (base.image.cacheKey() != resolved.image.cacheKey()) {
        base = {.name = {}, .image = resolved.image, .sampler = base.sampler}; // It has been dyed.
    }
    const auto use = [this](auto& slot, const Texture& texture) {
        slot.index = addTexture(texture);
        slot.texCoord = texture.usesSecondUvs ? 1 : 0;
    };
    tinygltf::Material material;
    tinygltf::PbrMetallicRoughness& surface = material.pbrMetallicRoughness;
    material.name = from.name.toStdString();
    material.doubleSided = from.isDoubleSided;
    surface.baseColorFactor = {from.color.r, from.color.g, from.color.b, from.color.a};
    surface.metallicFactor = from.metalness;
    surface.roughnessFactor = from.roughness;
    material.emissiveFactor = {from.emission.r, from.emission.g, from.emission.b};
    material.normalTexture.scale = from.normalScale;
    material.occlusionTexture.strength = from.occlusionStrength;
    use(surface.baseColorTexture, base);
    use(surface.metallicRoughnessTexture, metalRoughness);
    use(material.normalTexture, normal);
    use(material.emissiveTexture, emission);
    use(material.occlusionTexture, occlusion);
    if (from.blending == Blending::Cutout) {
        material.alphaMode = "MASK";
        material.alphaCutoff = from.cutoff;
    } else if (from.isTranslucent()) {
        material.alphaMode = "BLEND";
    }
    if (!from.isLit) {
        extend(material.extensions, "KHR_materials_unlit", {});
    }
    if (from.emissionStrength != 1) {
        extend(material.extensions, "KHR_materials_emissive_strength",
               {{"emissiveStrength", tinygltf::Value(double{from.emissionStrength})}});
    }
    return pushIndexed(m_model.materials, material);
}

} // namespace sandtable::gltf
