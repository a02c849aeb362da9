#include "editors/timeline/timeline_feature.h"

#include "editors/common/registry/feature_registry.h"
#include "editors/timeline/event_list.h"
#include "editors/timeline/timeline_panel.h"
#include "model/core/text.h"

namespace sandtable::editors {
namespace {

QWidget* makeTimelinePanel(const FeatureRegistry& registry) {
    return new TimelinePanel(registry.bench, registry.recordActions,
                             registry.workspace("battle").playback,
                             registry.actions(ActionPlace::Timeline));
}

} // namespace

void registerTimelineFeature(FeatureRegistry& registry) {
    registry.addDock({
        .id = "timelineDock",
        .title = Text::tr("Timeline"),
        .area = Qt::BottomDockWidgetArea,
        .order = 210,
        .workspaces = {"battle"},
        .makeContents = [&registry] { return makeTimelinePanel(registry); },
    });
    registry.addDock({
        .id = "eventsDock",
        .title = Text::tr("Events"),
        .area = Qt::BottomDockWidgetArea,
        .order = 220,
        .workspaces = {"battle"},
        .makeContents = [&registry] { return makeEventList(registry.bench); },
    });
}

} // namespace sandtable::editors
