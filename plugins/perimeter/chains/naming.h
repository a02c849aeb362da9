#pragma once

#include "model/chains/chain_naming.h"

namespace sandtable::perimeter {

ChainNaming chainNaming();

} // namespace sandtable::perimeter
