#pragma once

#include "model/chains/scenario_rules.h"
#include "model/platform/export.h"

namespace sandtable {

/// A chain set played tick by tick through its requests and situations. The game's rules start to
/// make their own requests at the first situation. A `ChainRequest` takes its group out of the
/// control of those rules until the next situation.
class SANDTABLE_API ChainPreview {
public:
    /// The state of one group in one tick. Tick 0 is the start.
    struct Step {
        ChainPlayer asked;  ///< The player after the tick's requests, before it advances.
        ChainPlayer played; ///< The player at the end of the tick.
        QStringList sounds{};
    };

    /// Plays the set for `ticks` ticks. Without that number, it plays until a while after the last
    /// request or situation.
    ChainPreview(const ChainSet& set, std::uint32_t seed, std::optional<int> ticks = {});
    Q_DISABLE_COPY_MOVE(ChainPreview)

    [[nodiscard]] const ChainSet& set() const { return m_set; }
    [[nodiscard]] int lastTick() const { return m_lastTick; }
    [[nodiscard]] const ChainGraph& graphOf(int group) const { return m_graphs[group]; }
    /// Returns a group's steps, indexed by tick. A group without chains has none.
    [[nodiscard]] const std::vector<Step>& stepsOf(int group) const { return m_steps[group]; }
    /// Returns the situation that holds at the tick, or null before the first situation.
    [[nodiscard]] const Situation* situationAt(int tick) const;

    /// The chain that a group shows at one time, and the chain that is fading out.
    struct Shown {
        ChainPhase now;
        ChainPhase fading{};
        float fadingShare = 0;
    };
    /// Returns what a group shows at a time, counted in ticks. None for a group without chains.
    [[nodiscard]] std::optional<Shown> shownAt(int group, float ticks) const;

private:
    void playTick(int tick, ChainPlayers& players, const AnimationDriver& driver,
                  std::vector<bool>& isManual);

    ChainSet m_set;
    std::vector<ChainGraph> m_graphs;
    std::vector<std::vector<const ChainRequest*>> m_requests;
    std::vector<const Situation*> m_situations; ///< Sorted by tick.
    std::vector<std::vector<Step>> m_steps;
    int m_lastTick = 0;
};

/// Passes the request to the player.
SANDTABLE_API void applyRequest(const ChainRequest& request, ChainPlayer& player);

} // namespace sandtable
