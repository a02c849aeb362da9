#pragma once

namespace sandtable {

/// What an `Order` tells an army to do.
enum class OrderKind { Hold, Advance, Follow, Charge, Retreat, Rout, Bombard, Shoot };

/// What an `Order` waits for once its time has come.
enum class Condition { Time, Contact, Losses, Breaks, Enters, Arrives, Formed, Falls };

/// The shape that an `Order` gives an army in ranks.
enum class FormationShape { Line, Column, Wedge, Square };

} // namespace sandtable
