#include "editors/placement/placement_feature.h"

#include "editors/common/registry/feature_registry.h"
#include "editors/placement/army_brush.h"
#include "editors/placement/placement_tools.h"
#include "editors/placement/shape_tool.h"
#include "model/core/text.h"

namespace sandtable::editors {
namespace {

ToolInfo shapeTool(const char* id, const QString& text, PlacementStyle style) {
    return {{id, text, id}, toolFactory<ShapeTool>(style)};
}

} // namespace

void registerPlacementFeature(FeatureRegistry& registry) {
    installPlacementTools(registry.bench);
    registry.addTools({
        shapeTool("rectRandom", Text::tr("Draw an army at random in a rectangle"),
                  PlacementStyle::RectRandom),
        shapeTool("lineStraight", Text::tr("Draw an army in a line"), PlacementStyle::LineStraight),
        shapeTool("circle", Text::tr("Draw an army in a circle"), PlacementStyle::Circle),
        shapeTool("grid", Text::tr("Draw an army in a grid"), PlacementStyle::Grid),
        shapeTool("wedge", Text::tr("Draw an army in a wedge"), PlacementStyle::Wedge),
        shapeTool("densityMap", Text::tr("Draw an army that follows a greyscale image"),
                  PlacementStyle::DensityMap),
        {{"paint", Text::tr("Paint an army"), "paint"},
         toolFactory<ArmyBrush>(Text::tr("Paint Army"), false)},
        {{"eraseUnits", Text::tr("Erase painted units"), "erase"},
         toolFactory<ArmyBrush>(Text::tr("Erase Units"), true)},
    });
}

} // namespace sandtable::editors
