#pragma once

#include "model/assets/model.h"
#include "model/battle/battle.h"

namespace sandtable {

/// A material as one mesh shows it, with its pictures at hand. A picture that it lacks is null, and
/// the material's own indices of them mean nothing.
struct ResolvedMaterial {
    static ResolvedMaterial of(const Model& model, const Mesh& mesh);
    static ResolvedMaterial ofGround(const Battle& battle);

    /// In the hue of a team's colour, which is as displayed.
    [[nodiscard]] ResolvedMaterial dyedIn(glm::vec3 team, float strength) const;

    Material material;
    QImage image{};
    QImage normalMap{};
    QImage emissionMap{};
};

/// The terrain to go with that paint. It is resampled where it has more spans on a side.
Mesh groundMeshOf(const Battle& battle, int mostSpans);

QByteArray pngOf(const QImage& image);

} // namespace sandtable
