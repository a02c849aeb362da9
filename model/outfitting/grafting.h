#pragma once

#include "model/outfitting/outfitting.h"

namespace sandtable {

/// Where a carried model is fixed: a node of the carrier, and a frame in the carrier's space at
/// rest.
struct Anchor {
    int bone = 0;
    glm::mat4 frame{1};
};

/// Appends a carried model's nodes, meshes, materials and kit to its carrier's, under an anchor
/// node and a node that places it. Its nodes' and materials' names get the record's name and a
/// slash in front. `model` is the carrier's. Returns the index that the carried model's first node
/// gets.
int graft(const CarriedRecipe& carried, const OutfittedModel& own, const Anchor& anchor,
          Model& model, OutfittedModel& carrier);

/// Returns the time in a looping clip at a time in another clip that it accompanies. It plays as
/// many whole times as fit best, and holds its first pose if it is much the longer.
float accompanyingTime(const Clip& loop, const Clip& leading, float seconds);

/// Adds the motions of a looping clip to the clip that it accompanies. `firstNode` is the index
/// that the first node of the loop's model has in the other clip's model.
void accompany(const Clip& loop, const Model& loopModel, int firstNode, Clip& leading);

} // namespace sandtable
