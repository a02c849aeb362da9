#pragma once

#include "app/window/workspaces.h"
#include "editors/common/record_actions.h"
#include "editors/orders/order_actions.h"

namespace sandtable {

class BattleView;
class ChainDesk;
class CurveDesk;
class Preview;
class StructureDesk;

/// What the docks of several workspaces share.
struct Furniture {
    const RecordActions& recordActions;
    const OrderActions& orders;
    BattleView* battleView;
    Preview& preview;
    CurveDesk& curves;
    ChainDesk& chains;
    StructureDesk& structures;
};

/// Makes the window's docks, and adds each workspace with its view and its usual layout. From then
/// on, a desk works only while something of its own is on show.
void furnish(QMainWindow& window, Workspaces& workspaces, Workbench& bench,
             const Furniture& furniture);

} // namespace sandtable
