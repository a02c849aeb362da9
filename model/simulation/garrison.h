#pragma once

#include "model/simulation/battle.h"

namespace sandtable {

/// A place in a garrison.
struct Posting {
    Spot spot;
    Post post;
    Stance stance = Stance::Standing;
};

/// The firing positions that a garrison takes, of those that the battle's units so far have left
/// free. It warns if they are too few.
std::vector<Posting> postingsOf(const Placement& garrison, Battle& battle);

/// The share of his height that a soldier keeps in that stance.
float statureOf(Stance stance);

} // namespace sandtable
