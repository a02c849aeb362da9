#pragma once

#include "editors/chains/chain_editor_state.h"
#include "editors/common/tracks/track_view.h"

namespace sandtable::editors {

/// A lane for each group of the set, with the chains that it plays, its requests and its sounds,
/// and a last lane for the scenario's situations. Requests and situations can be dragged in time.
class ChainLanes : public TrackView {
    Q_OBJECT

public:
    ChainLanes(Workbench& bench, ChainEditorState& editor);

protected:
    void moveItem(Project& project, const LaneItem& item, int frame) const override;
    void changeEvent(QEvent* event) override;

private:
    void refresh();

    ChainEditorState& m_editor;
};

/// Makes the contents of the Requests dock: the lanes, beside the playback buttons.
QWidget* makeChainTimeline(Workbench& bench, ChainEditorState& editor,
                           const QList<QAction*>& playback);

} // namespace sandtable::editors
