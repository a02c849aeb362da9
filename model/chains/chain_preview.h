#pragma once

#include "model/chains/scenario_rules.h"
#include "model/platform/export.h"

namespace sandtable {

/// A set played through its requests and situations, tick by tick. The game starts to make its own
/// requests at the first situation. A request takes its group out of the game's hands until the
/// next one.
class SANDTABLE_API ChainPreview {
public:
    /// One group in one tick. Tick 0 is the start.
    struct Step {
        ChainPlayer asked; ///< After the requests.
        ChainPlayer played;
        QStringList sounds{};
    };

    /// Without a number of ticks, it goes on until a while after all that was asked for is done.
    ChainPreview(const ChainSet& set, std::uint32_t seed, std::optional<int> ticks = {});
    Q_DISABLE_COPY_MOVE(ChainPreview)

    [[nodiscard]] const ChainSet& set() const { return m_set; }
    [[nodiscard]] int lastTick() const { return m_lastTick; }
    [[nodiscard]] const ChainGraph& graphOf(int group) const { return m_graphs[group]; }
    /// By tick. A group without chains has none.
    [[nodiscard]] const std::vector<Step>& stepsOf(int group) const { return m_steps[group]; }
    /// Null before the first.
    [[nodiscard]] const Situation* situationAt(int tick) const;

    /// What a group shows at a time, counted in ticks.
    struct Shown {
        ChainPhase now;
        ChainPhase fading{};
        float fadingShare = 0;
    };
    [[nodiscard]] std::optional<Shown> shownAt(int group, float ticks) const;

private:
    void playTick(int tick, Players& players, const AnimationDriver& driver,
                  std::vector<bool>& isByHand);

    ChainSet m_set;
    std::vector<ChainGraph> m_graphs;
    std::vector<std::vector<const ChainRequest*>> m_requests;
    std::vector<const Situation*> m_situations; ///< In order of time.
    std::vector<std::vector<Step>> m_steps;
    int m_lastTick = 0;
};

/// Makes the request of the player.
SANDTABLE_API void carryOut(const ChainRequest& request, ChainPlayer& player);

} // namespace sandtable
