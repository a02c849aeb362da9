#pragma once

#include "model/geometry/slicing.h"
#include "model/structures/cut_plan.h"
#include "model/structures/openings.h"
#include "model/structures/part_models.h"
#include "model/structures/shape.h"

// Turns a house that has only an outside into one that men can stand in. Walls and floors are built
// as boxes just behind the outside, which stays as a skin, so the model need not be closed.
namespace sandtable {

/// The name of the piece of a part's shape that is its share of the roof.
constexpr const char* roofPiece = "exterior";

/// A house with an inside, in metres.
struct HollowHouse {
    /// Divides a piece of the house into its roof and the rest, of which either may be missing.
    [[nodiscard]] std::vector<Shape::Piece> splitAtEaves(const Shape::Piece& piece,
                                                         Caps caps) const;

    /// Returns the contact volumes for the pieces that `splitAtEaves` gave. `ownWalls` is what the
    /// same cuts leave of `walls`. The rooms stay free.
    [[nodiscard]] std::vector<Volume> volumesOf(const std::vector<Shape::Piece>& pieces,
                                                const Solid& ownWalls, float ground) const;

    PartModel drawn; ///< It has the first model's nodes and materials, under the same indices.
    PartModel walls; ///< The walls and floors as they collide: with doorways, but without windows.
    std::vector<Bounds> rooms;     ///< With their walls and floors.
    std::vector<Opening> openings; ///< Those that a man can fire from.
};

/// Fails if no room fits in the model.
Result<HollowHouse> hollowOut(const PartModel& house, const CutPlan& plan);

/// Returns the material that seems to be that of the model's window panes, or an empty string.
SANDTABLE_API QString likelyPanes(const PartModel& house);

/// Returns heights for a plan's floors: one under each row of windows but the lowest, or else one
/// for each usual storey.
SANDTABLE_API QString likelyFloors(const PartModel& house, const QString& panes);

} // namespace sandtable
