#pragma once

namespace sandtable {

/// What an `Order` tells an army to do.
enum class OrderKind { Hold, Advance, Follow, Charge, Retreat, Rout, Bombard };

} // namespace sandtable
