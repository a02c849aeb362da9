#include "editors/export/export_feature.h"

#include "editors/common/registry/feature_registry.h"
#include "editors/export/export_action.h"
#include "editors/export/queue_status.h"

namespace sandtable::editors {

void registerExportFeature(FeatureRegistry& registry) {
    auto* queue = new OutputQueue(registry.bench, registry.window);
    registry.addStatusWidget(makeQueueStatus(*queue));
    const ExportActions actions(registry.bench, registry.window, *queue);
    registry.addActions(ActionPlace::FileExport,
                        {actions.exportAny, actions.exportAgain, actions.renderVideo,
                         actions.writeBack, actions.revertWriteBack});
    registry.addActions(ActionPlace::ToolBar, {actions.exportAny});
}

} // namespace sandtable::editors
