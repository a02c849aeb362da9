#pragma once

#include "model/units/team_coloring.h"

namespace sandtable {

/// Whether `splitByTeamColor` could change nothing, since each material is coloured as a whole.
bool colorsWholeMaterials(const TeamColoring& coloring, const Model& model);

/// Moves the triangles that take the team's colour otherwise than their material does to a copy of
/// that material, whose strength is added to `dyes`. Skin takes none, unless it is a listed
/// material of its own. `head` helps to tell its colour.
void splitByTeamColor(const TeamColoring& coloring, std::optional<int> head, Model& model,
                      Dyes& dyes);

} // namespace sandtable
