#pragma once

#include "model/assets/model.h"
#include "model/battle/battle.h"
#include "model/platform/export.h"

namespace sandtable {

/// A material as one mesh shows it, with its images resolved. An image that it lacks is null, and
/// the image indices in `material` must not be used.
struct SANDTABLE_API ResolvedMaterial {
    static ResolvedMaterial of(const Model& model, const Mesh& mesh);

    /// Returns the material in the hue of a team's colour, which is given in sRGB.
    [[nodiscard]] ResolvedMaterial dyedIn(glm::vec3 team, float strength) const;

    Material material;
    QImage image{};
    QImage normalMap{};
    QImage emissionMap{};
    /// Every map that the mesh has coordinates for, whole, in the order of `materialMaps`.
    std::array<Texture, materialMaps.size()> textures{};
};

SANDTABLE_API QByteArray pngOf(const QImage& image);

} // namespace sandtable
