#pragma once

namespace sandtable::editors {

class FeatureRegistry;

/// Registers the actions that export, render video and write back.
void registerExportFeature(FeatureRegistry& registry);

} // namespace sandtable::editors
