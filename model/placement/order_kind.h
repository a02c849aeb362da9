#pragma once

namespace sandtable {

enum class OrderKind { Hold, Advance, Follow, Charge, Retreat, Rout, Bombard };

} // namespace sandtable
