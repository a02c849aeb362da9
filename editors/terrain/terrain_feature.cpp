#include "editors/terrain/terrain_feature.h"

#include "editors/common/registry/feature_registry.h"
#include "editors/terrain/terrain_brush.h"
#include "model/core/text.h"

namespace sandtable::editors {
namespace {

ToolInfo terrainTool(const char* id, const QString& name, const QString& help, Brush::Kind kind) {
    return {{id, name, id, {}, help}, toolFactory<TerrainBrush>(name, kind)};
}

} // namespace

void registerTerrainFeature(FeatureRegistry& registry) {
    registry.addTools({
        terrainTool("raise", Text::tr("Raise"), Text::tr("Raise the ground"), Brush::Kind::Raise),
        terrainTool("lower", Text::tr("Lower"), Text::tr("Lower the ground"), Brush::Kind::Lower),
        terrainTool("smooth", Text::tr("Smooth", "brush"), Text::tr("Smooth the ground"),
                    Brush::Kind::Smooth),
        terrainTool("flatten", Text::tr("Flatten"),
                    Text::tr("Flatten the ground to the height where the stroke begins"),
                    Brush::Kind::Flatten),
        terrainTool("forbid", Text::tr("Paint No-Go Area"),
                    Text::tr("Paint a no-go area, which units go round; Ctrl clears it"),
                    Brush::Kind::Forbid),
    });
}

} // namespace sandtable::editors
