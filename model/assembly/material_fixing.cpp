#include "model/assembly/material_fixing.h"

#include "model/core/color.h"
#include "model/core/text.h"

#include <QFileInfo>

namespace sandtable {
namespace {

void recolor(Material& material, const MaterialFix& fix) {
    if (fix.color.isSet()) {
        material.color = {linearColor(*fix.color), material.color.a};
    }
    if (fix.emission.isSet()) {
        material.emission = linearColor(*fix.emission);
    }
    if (fix.opacity.isSet()) {
        material.color.a = static_cast<float>(*fix.opacity);
        const bool showsThrough = *fix.opacity < 1 && material.blending == Blending::Opaque;
        material.blending = showsThrough ? Blending::Blend : material.blending;
    }
    material.blending = fix.blending.isSet() ? *fix.blending : material.blending;
    material.cutoff = fix.cutoff.isSet() ? static_cast<float>(*fix.cutoff) : material.cutoff;
    material.isLit = fix.isLit.isSet() ? *fix.isLit : material.isLit;
    if (fix.takesTeamColor.isSet()) {
        material.isMarkedForTeam = *fix.takesTeamColor;
    }
}

} // namespace

Diagnostics apply(const MaterialFix& fix, const ImageSource& images, Model& model) {
    if (!model.findMaterial(fix.name)) {
        return {warningAt(
            fix.id, {},
            Text::tr("the model has no material named \"%1\"; name another, or delete this")
                .arg(fix.name))};
    }
    Diagnostics problems;
    const auto load = [&](const Setting<FilePath>& file, const Record& owner,
                          const char* key) -> std::optional<int> {
        if (!file.isSet()) {
            return std::nullopt;
        }
        const Result<QImage> image = images(file->absolute);
        if (!image) {
            problems.emplace_back(attributedTo(image.error(), owner.id, key)).hasStandIn = true;
            return std::nullopt;
        }
        model.textures.push_back({QFileInfo(file->absolute).fileName(), *image});
        return static_cast<int>(model.textures.size()) - 1;
    };
    const std::optional<int> texture = load(fix.texture, fix, "texture");
    const std::optional<int> normalMap = load(fix.normalMap, fix, "normalMap");
    std::map<QString, int> skins;
    for (const Skin* skin : fix.all<Skin>()) {
        if (const std::optional<int> own = load(skin->file, *skin, "file")) {
            skins.emplace(skin->name, *own);
        }
    }
    for (Material& material : model.materials) {
        if (material.name == fix.name) {
            recolor(material, fix);
            material.texture = texture ? texture : material.texture;
            material.normalMap = normalMap ? normalMap : material.normalMap;
            material.skins = skins;
        }
    }
    const bool isUnmapped = std::ranges::any_of(model.meshes, [&](const Mesh& mesh) {
        return mesh.uvs.empty() && model.materials[mesh.material].name == fix.name;
    });
    if (isUnmapped && (texture || normalMap || !skins.empty())) {
        problems.push_back(warningAt(fix.id, "texture",
                                     Text::tr("a mesh of this material has no UVs, so it cannot "
                                              "show a texture; unwrap it in its file")));
    }
    return problems;
}

void applySkin(Model& model, const QString& name) {
    for (Material& material : model.materials) {
        if (const auto skin = material.skins.find(name); skin != material.skins.end()) {
            material.texture = skin->second;
        }
    }
}

} // namespace sandtable
