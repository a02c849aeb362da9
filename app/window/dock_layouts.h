#pragma once

#include "app/window/workspaces.h"
#include "editors/common/registry/feature_registry.h"

namespace sandtable::app {

/// Makes the docks that the features have registered, and adds each of their workspaces with its
/// view and its default layout.
void createDocks(QMainWindow& window, Workspaces& workspaces,
                 const editors::FeatureRegistry& features);

} // namespace sandtable::app
