#pragma once

#include "model/simulation/formation/rank_table.h"
#include "model/simulation/pathing/navigation.h"

namespace sandtable {

/// An army in ranks while one step moves it, with the ways in which it can change its shape. It
/// must have a living unit.
struct RankedArmy {
    RankedArmy(const ArmyContext& armyContext, const Navigation& navigation,
               FormationState& progress, RanksState& state);

    [[nodiscard]] const NavGrid& navGrid() const { return flowFields.navGrid; }
    [[nodiscard]] float width() const { return layout.widthOf(ranks.files); }
    /// Metres from the front to the mean of the slots.
    [[nodiscard]] float meanDepth() const { return table.meanRank(ranks.shape) * layout.spacing.y; }

    /// Whether its order has waypoints left.
    [[nodiscard]] bool isOnPath() const {
        return command && formation.leg < std::ssize(command->path);
    }
    [[nodiscard]] std::optional<float> finalFacing() const {
        return command ? command->facing : std::nullopt;
    }
    /// Whether it has formed a column for a gap.
    [[nodiscard]] bool isNarrowed() const {
        return ranks.claim && ranks.claim->stage == GapClaim::Stage::Entering;
    }

    /// The files that it has where there is room. Losses narrow it before they thin it to one rank.
    [[nodiscard]] int fullFiles() const;
    /// The files of the shape that its order gives. The order must give one.
    [[nodiscard]] int filesOfOrder() const;

    /// Where the leader of a file stands who is nearest to the middle of the front.
    [[nodiscard]] glm::vec2 nearestLeader() const;
    /// Where its way starts: at the middle of the front, or at a leader if nobody can stand there.
    [[nodiscard]] glm::vec2 wayStart() const {
        return navGrid().allows(ranks.front) ? ranks.front : nearestLeader();
    }

    /// The share of the men for whom `holds(unit, position)`.
    template <class Holds> [[nodiscard]] float shareOfMen(Holds holds) const {
        int count = 0;
        for (int file = 0; file < table.files(); ++file) {
            for (const UnitNumber unit : table.menOf(file)) {
                count += int{holds(unit, context.previous.units.position[unit])};
            }
        }
        return static_cast<float>(count) / static_cast<float>(table.men());
    }

    /// Deals the men into that many files behind the present front.
    void reform(int files);
    /// Forms up round where the men are.
    void regroup();
    /// Forms up at its full width, in any shape that it has yet to take.
    void takeShape();

    const ArmyContext& context;
    const RankLayout& layout;
    FormationState& formation;
    RanksState& ranks;
    const Command* command; ///< The order in force; null before the first.
    const FlowFieldCache& flowFields;
    RankTable table;
};

} // namespace sandtable
