#include "editors/preview/preview_feature.h"

#include "editors/common/registry/feature_registry.h"
#include "editors/preview/preview.h"

namespace sandtable::editors {

void registerPreviewFeature(FeatureRegistry& registry) {
    registry.addState<Preview>();
}

} // namespace sandtable::editors
