#pragma once

#include "app/window/workspaces.h"
#include "editors/common/record_actions.h"
#include "editors/orders/order_actions.h"

namespace sandtable::editors {
class BattleView;
class ChainEditorState;
class CurveEditorState;
class Preview;
class StructureEditorState;
} // namespace sandtable::editors

namespace sandtable::app {

/// What the docks of several workspaces share.
struct SharedEditorState {
    const editors::RecordActions& recordActions;
    const editors::OrderActions& orders;
    editors::BattleView* battleView;
    editors::Preview& preview;
    editors::CurveEditorState& curves;
    editors::ChainEditorState& chains;
    editors::StructureEditorState& structures;
};

/// Makes the window's docks, and adds each workspace with its view and its usual layout. From then
/// on, a desk works only while something of its own is on show.
void createDocks(QMainWindow& window, Workspaces& workspaces, editors::Workbench& bench,
                 const SharedEditorState& shared);

} // namespace sandtable::app
