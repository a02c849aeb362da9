#pragma once

#include "editors/common/tracks/track_view.h"
#include "editors/preview/preview.h"

namespace sandtable::editors {

/// The keys of the clip in the preview, in a lane for each node. The playhead follows a key that is
/// pressed or dragged, and a click on a lane's name selects the node.
class KeyLanes : public TrackView {
    Q_OBJECT

public:
    KeyLanes(Workbench& bench, Preview& preview);

    /// Returns the index of a node's lane. Nodes with keys have one, and so has the selected node.
    [[nodiscard]] std::optional<int> laneOf(const QString& node) const;

protected:
    void moveItem(Project& project, const LaneItem& item, int frame) const override;
    bool selectLane(int lane) override;

private:
    void refresh();

    Preview& m_preview;
};

} // namespace sandtable::editors
