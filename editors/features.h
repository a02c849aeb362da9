#pragma once

namespace sandtable::editors {

class FeatureRegistry;

/// Has every feature of the editor register what it brings to the window.
void registerFeatures(FeatureRegistry& registry);

} // namespace sandtable::editors
