#pragma once

#include "model/simulation/formation/rank_table.h"
#include "model/simulation/shared/survey.h"

namespace sandtable {

/// The heads of a formation's files, and the slots behind them.
class FrontLine {
public:
    FrontLine(const ArmyContext& context, RanksState& ranks, RankTable& table)
        : m_context(context), m_units(context.previous.units), m_layout(context.army().layout),
          m_ranks(ranks), m_table(table),
          m_depth(static_cast<float>(table.men()) / static_cast<float>(table.files()) *
                  m_layout.spacing.y) {}

    /// Lets each file of an engaged army follow its leader, who gains or gives ground. If the army
    /// `presses`, files without an opponent go forward, and wings fold round a narrower enemy.
    void fight(bool presses);

    /// Writes each man's slot and place, by unit.
    void layOutSlots(std::span<RankSlot> rankSlots, std::span<RankPlace> places) const;

private:
    /// The head of a file before its bend, in the formation's axes.
    struct FileHead {
        glm::vec2 position;
        glm::vec2 forward;
        float turn = 0; ///< Degrees from the formation's heading.
    };

    [[nodiscard]] FileHead headOf(int file) const;
    [[nodiscard]] float bendAfter(int file, bool presses) const;
    [[nodiscard]] bool isCarryingIn(UnitNumber unit) const;
    [[nodiscard]] bool isFighting(int file) const;
    [[nodiscard]] float facingInSquare(int file, int rank) const;
    void foldWings();
    void followFightingFiles();

    const ArmyContext& m_context;
    const Units& m_units;
    const RankLayout& m_layout;
    RanksState& m_ranks;
    RankTable& m_table;
    float m_depth; ///< Of a file, in metres.
};

} // namespace sandtable
