#include "plugins/models/gltf/materials.h"

#include "model/geometry/trigonometry.h"

namespace sandtable::models::gltf {
namespace {

UvSource uvSourceOf(int set, const tinygltf::ExtensionMap& extensions) {
    const tinygltf::Value* transform = extensionOf(extensions, "KHR_texture_transform");
    const glm::vec2 offset = vectorOf(numbersIn(transform, "offset"), glm::vec2(0));
    const glm::vec2 scale = vectorOf(numbersIn(transform, "scale"), glm::vec2(1));
    const double degrees = glm::degrees(numberIn(transform, "rotation", 0));
    const glm::vec2 across(cosine(degrees), -sine(degrees));
    return {integerIn(transform, "texCoord", set),
            {across * scale.x, glm::vec2(-across.y, across.x) * scale.y, offset}};
}

/// Returns every texture that a material uses, in the order that numbers their embedded images.
std::vector<int> texturesOf(const tinygltf::Material& material) {
    std::vector<int> textures{material.pbrMetallicRoughness.baseColorTexture.index,
                              material.pbrMetallicRoughness.metallicRoughnessTexture.index,
                              material.normalTexture.index, material.occlusionTexture.index,
                              material.emissiveTexture.index};
    for (const auto& [name, keys] : std::vector<std::pair<std::string, std::vector<std::string>>>{
             {"pbrSpecularGlossiness", {"diffuse", "specularGlossiness"}},
             {"sheen", {"sheenColor", "sheenRoughness"}},
             {"clearcoat", {"clearcoat", "clearcoatRoughness", "clearcoatNormal"}},
             {"transmission", {"transmission"}},
             {"volume", {"thickness"}}}) {
        const tinygltf::Value* extension =
            extensionOf(material.extensions, ("KHR_materials_" + name).c_str());
        for (const std::string& key : keys) {
            textures.push_back(integerIn(memberOf(extension, (key + "Texture").c_str()), "index"));
        }
    }
    return textures;
}

float fractionOf(double value) {
    return static_cast<float>(std::clamp(value, 0.0, 1.0));
}

} // namespace

std::optional<int> MaterialReader::addMap(int texture, int set,
                                          const tinygltf::ExtensionMap& extensions,
                                          const QString& material, std::vector<UvSource>& uvs) {
    if (texture < 0) {
        return std::nullopt;
    }
    const UvSource source = uvSourceOf(set, extensions);
    if (std::ranges::count(uvs, source) == 0 && uvs.size() < 2) {
        uvs.push_back(source);
    } else if (std::ranges::count(uvs, source) == 0) {
        m_asset.reading.warn(
            Text::tr(
                "the material \"%1\" maps its textures in more than two ways, so some lie wrongly; "
                "bake them onto one UV set")
                .arg(material));
    }
    return m_textures.add(texture, uvs.size() == 2 && uvs[1] == source);
}

Material MaterialReader::read(const tinygltf::Material& from, std::vector<UvSource>& uvs) {
    const tinygltf::PbrMetallicRoughness& surface = from.pbrMetallicRoughness;
    Material material{QString::fromStdString(from.name)};
    std::ranges::for_each(texturesOf(from),
                          [this](int texture) { m_textures.numberImageOf(texture); });
    const auto mapOf = [&](const auto& use) {
        return addMap(use.index, use.texCoord, use.extensions, material.name, uvs);
    };
    material.color = vectorOf(surface.baseColorFactor, glm::vec4(1));
    material.metalness = fractionOf(surface.metallicFactor);
    material.roughness = fractionOf(surface.roughnessFactor);
    if (const tinygltf::Value* older =
            extensionOf(from.extensions, "KHR_materials_pbrSpecularGlossiness")) {
        const tinygltf::Value* diffuse = memberOf(older, "diffuseTexture");
        const tinygltf::ExtensionMap extensions =
            diffuse && diffuse->Has("extensions")
                ? diffuse->Get("extensions").Get<tinygltf::Value::Object>()
                : tinygltf::ExtensionMap();
        material.texture = addMap(integerIn(diffuse, "index"), integerIn(diffuse, "texCoord", 0),
                                  extensions, material.name, uvs);
        material.color = vectorOf(numbersIn(older, "diffuseFactor"), glm::vec4(1));
        material.metalness = 0;
        material.roughness = 1 - fractionOf(numberIn(older, "glossinessFactor", 1));
    }
    material.color = glm::clamp(material.color, 0.0F, 1.0F);
    material.texture = material.texture ? material.texture : mapOf(surface.baseColorTexture);
    material.metalRoughnessMap = mapOf(surface.metallicRoughnessTexture);
    material.normalMap = mapOf(from.normalTexture);
    material.occlusionMap = mapOf(from.occlusionTexture);
    material.emissionMap = mapOf(from.emissiveTexture);
    material.normalScale = static_cast<float>(from.normalTexture.scale);
    material.occlusionStrength = fractionOf(from.occlusionTexture.strength);
    material.emission = glm::clamp(vectorOf(from.emissiveFactor, glm::vec3(0)), 0.0F, 1.0F);
    material.emissionStrength = static_cast<float>(numberIn(
        extensionOf(from.extensions, "KHR_materials_emissive_strength"), "emissiveStrength", 1));
    material.blending = from.alphaMode == "BLEND"  ? Blending::Blend
                        : from.alphaMode == "MASK" ? Blending::Cutout
                                                   : Blending::Opaque;
    material.cutoff = fractionOf(from.alphaCutoff);
    material.isLit = !from.extensions.contains("KHR_materials_unlit");
    material.isDoubleSided = from.doubleSided;
    return material;
}

const MaterialReader::Added& MaterialReader::add(int index) {
    std::vector<Material>& materials = m_asset.reading.model.materials;
    const auto [entry, isNew] =
        m_added.try_emplace(index, Added{static_cast<int>(materials.size())});
    if (isNew) {
        std::vector<UvSource>& uvs = entry->second.uvs;
        const tinygltf::Material* from =
            index < 0 ? nullptr : m_asset.at(m_asset.model.materials, index, "materials");
        materials.push_back(from ? read(*from, uvs) : Material());
        // A set that no map uses is kept too, for a texture or a lightmap that is added later.
        while (uvs.size() < 2) {
            uvs.push_back({!uvs.empty() && uvs.front().set == 0 ? 1 : 0});
        }
    }
    return entry->second;
}

} // namespace sandtable::models::gltf
