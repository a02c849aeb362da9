#include "model/formats/resolved_material.h"

#include "model/animation/baked_skin.h"
#include "model/core/color.h"

#include <glm/gtc/type_precision.hpp>

#include <QBuffer>

namespace sandtable {

ResolvedMaterial ResolvedMaterial::of(const Model& model, const Mesh& mesh) {
    const auto imageOf = [&](MaterialMap map) {
        const QImage* image = model.imageOn(mesh, map);
        return image ? *image : QImage();
    };
    ResolvedMaterial resolved{model.materials[mesh.material], imageOf(&Material::texture),
                              imageOf(&Material::normalMap), imageOf(&Material::emissionMap)};
    // A mirrored part turns inside out once its node's matrix is baked into a skin or its vertices.
    for (int node = mesh.node; node >= 0; node = model.nodes[node].parent) {
        resolved.material.isDoubleSided |= glm::determinant(model.nodes[node].local) < 0;
    }
    for (std::size_t slot = 0; slot < materialMaps.size(); ++slot) {
        if (const std::optional<int> index = resolved.material.*materialMaps[slot]) {
            const Texture& texture = model.textures[*index];
            const bool isMapped = !(texture.usesSecondUvs ? mesh.secondUvs : mesh.uvs).empty();
            resolved.textures[slot] = isMapped ? texture : Texture();
        }
    }
    resolved.material.emission *=
        resolved.material.emissionMap && resolved.emissionMap.isNull() ? 0 : 1;
    return resolved;
}

ResolvedMaterial ResolvedMaterial::dyedIn(glm::vec3 team, float strength) const {
    ResolvedMaterial own = *this;
    if (strength == 0) {
        return own;
    }
    const glm::vec3 tint = displayedColor(material.color);
    own.material.color = {image.isNull() ? linearColor(dyed(tint, team, strength)) : glm::vec3(1),
                          material.color.a};
    own.image = image.convertedTo(QImage::Format_RGBA8888);
    for (int y = 0; y < own.image.height(); ++y) {
        for (glm::u8vec4& pixel :
             std::span(reinterpret_cast<glm::u8vec4*>(own.image.scanLine(y)), own.image.width())) {
            pixel = {glm::round(dyed(glm::vec3(pixel) * tint, team, strength)), pixel.a};
        }
    }
    return own;
}

QByteArray pngOf(const QImage& image) {
    // Qt gives an image the screen's resolution, and the bytes must not depend on the machine.
    constexpr int dotsPerMetre = 3937; // 100 dots per inch.
    QImage plain = image;
    plain.setDotsPerMeterX(dotsPerMetre);
    plain.setDotsPerMeterY(dotsPerMetre);
    QBuffer png;
    plain.save(&png, "PNG");
    return png.data();
}

} // namespace sandtable
