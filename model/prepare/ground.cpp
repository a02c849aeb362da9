#include "model/prepare/ground.h"

#include "model/core/text.h"

#include <cmath>

namespace sandtable {
namespace {

void checkSurface(const Terrain& terrain, const TopSurface& surface, Diagnostics& problems) {
    if (surface.hasOverhangs) {
        problems.push_back(warningAt(terrain.id, "file",
                                     Text::tr("the mesh has overhangs or an underside, so only its "
                                              "top surface is used")));
    }
    if (surface.hasHoles) {
        problems.push_back(warningAt(terrain.id, "file",
                                     Text::tr("the mesh has holes, so its top surface is carried "
                                              "on across them")));
    }
    const glm::vec3 farthest = glm::max(-surface.bounds.low, surface.bounds.high);
    const double size = std::ceil(2 * std::max(farthest.x, farthest.z) - 0.001);
    if (size > 1.02 * *terrain.size || size < 0.8 * *terrain.size) {
        problems.push_back(warningAt(
            terrain.id, "size",
            Text::tr("the mesh fills a square of %1 m round the origin, but the terrain's is %2 m; "
                     "change the size or the mesh's scale")
                .arg(numberText(size), numberText(*terrain.size)),
            Fix{Text::tr("Use %1").arg(numberText(size)), numberText(size)}));
    }
}

Result<HeightmapPtr> shapeOf(const Terrain& terrain, AssetCache& assets, FileVersions& files,
                             Diagnostics& problems) {
    const QString& path = terrain.file->absolute;
    if (terrain.isMesh()) {
        return assets
            .topSurface(path,
                        terrain.meshScale.isSet() ? std::optional<float>(*terrain.meshScale)
                                                  : std::nullopt,
                        static_cast<float>(*terrain.size), files)
            .map([&](const std::shared_ptr<const TopSurface>& surface) {
                checkSurface(terrain, *surface, problems);
                return HeightmapPtr(surface, &surface->map);
            });
    }
    if (!path.isEmpty()) {
        return assets.heightmap(path, terrain.rawLayout(), files);
    }
    return terrain.hills.isSet()
               ? assets.hills(*terrain.seed, static_cast<float>(*terrain.size / *terrain.hills))
               : nullptr;
}

} // namespace

Heightfield groundOf(const Terrain& terrain, AssetCache& assets, FileVersions& files,
                     Diagnostics& problems) {
    const Result<HeightmapPtr> shape = shapeOf(terrain, assets, files, problems);
    if (!shape) {
        problems.push_back(attributedTo(shape.error(), terrain.id, "file"));
    }
    const HeightmapPtr map = shape.value_or(nullptr);
    for (const Diagnostic& warning : map ? map->warnings : Diagnostics()) {
        problems.push_back(attributedTo(warning, terrain.id, "file"));
    }
    const float rise = terrain.isMesh() ? 1
                       : map && map->metres && !terrain.height.isSet()
                           ? *map->metres
                           : static_cast<float>(*terrain.height);
    Heightfield ground(static_cast<float>(*terrain.size), map, rise);
    ground.sculpt = terrain.sculpt->value();
    ground.noGo = terrain.noGo->value();
    return ground;
}

ImagePtr textureOf(const Record& record, const FilePath& file, AssetCache& assets,
                   FileVersions& files, Diagnostics& problems) {
    const QString& path = file.absolute;
    const Result<ImagePtr> image = path.isEmpty() ? ImagePtr() : assets.image(path, files);
    if (!image) {
        problems.push_back(attributedTo(image.error(), record.id, "texture"));
        problems.back().severity = Severity::Warning;
    }
    return image.value_or(nullptr);
}

} // namespace sandtable
