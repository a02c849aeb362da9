#pragma once

#include "model/chains/graph.h"
#include "model/platform/export.h"

namespace sandtable {

constexpr float tickMilliseconds = 100;

/// How a set's chains are timed.
struct ChainTimingParams {
    ChainTiming timing = ChainTiming::Game;
    float fade = 0; ///< Milliseconds.

    bool operator==(const ChainTimingParams&) const = default;
};

/// A chain, by its place in the graph, at a phase.
struct ChainPhase {
    int chain = 0;
    float phase = 0;

    bool operator==(const ChainPhase&) const = default;
};

/// Plays one graph, which must have a chain and must outlive it. It is a value: a copy plays on
/// alike. In game timing all arithmetic is in 32 bits, since rounding decides on which tick a chain
/// ends.
class SANDTABLE_API ChainPlayer {
public:
    /// It starts on the first chain. `seed` is the state of the game's generator of deviations.
    ChainPlayer(const ChainGraph& graph, ChainTimingParams timingParams, std::uint32_t seed = 1);

    /// Jumps there, whatever the graph says. A name that it lacks changes nothing.
    void set(const QString& chain);
    /// Queues the route. Without one, the old queue stays.
    void request(const QString& chain, std::optional<float> stopAt = {});
    /// Queues the route. Without one, the queue is emptied.
    void requestNode(const QString& node);
    void forgetQueue() { m_queue = {}; }
    /// Lasts until the next start.
    void setSpeed(float speed);

    void tick();
    /// What is on show at that share of the time from the last tick's start to its end.
    [[nodiscard]] ChainPhase shownAt(float share) const;
    /// In smooth timing only.
    void advance(float milliseconds);

    [[nodiscard]] const Chain& chain() const { return m_graph->chains()[m_now.chain]; }
    [[nodiscard]] bool isOn(const QString& name) const { return chain().name == name; }
    [[nodiscard]] ChainPhase now() const { return m_now; }
    [[nodiscard]] ChainRoute queue() const { return m_queue.chains(); }
    [[nodiscard]] bool hasArrived() const { return m_queue.empty(); }
    /// Whether what was last requested has finished a pass.
    [[nodiscard]] bool isDone() const { return m_isDone; }
    /// The chain before, where it was left, and how much of it still shows.
    [[nodiscard]] ChainPhase fading() const { return m_fading; }
    [[nodiscard]] float fadingShare() const {
        return m_fadeLeft > 0 ? m_fadeLeft / m_timingParams.fade : 0;
    }

    /// Those since they were last forgotten. Whoever plays it for long must forget them as it goes.
    [[nodiscard]] QStringList sounds() const;
    void forgetSounds() { m_sounded = {}; }
    QStringList takeSounds();

    bool operator==(const ChainPlayer&) const = default;

private:
    [[nodiscard]] bool isSmooth() const { return m_timingParams.timing == ChainTiming::Smooth; }
    void start(int chain);
    void startNext();
    void aim(float period);
    void stopAtPhase(float phase);
    void finishPass();
    void sound();
    int roll(int sides);

    const ChainGraph* m_graph;
    ChainTimingParams m_timingParams;
    std::uint32_t m_randomState;
    ChainPhase m_now;
    float m_earlierPhase = 0; ///< Before the last tick.
    float m_step = 0;         ///< Of the phase, in a tick.
    float m_limit = 0;
    bool m_wraps = false;
    bool m_isDone = true;
    std::optional<float> m_stopAt;
    ChainPhase m_fading;
    float m_fadeLeft = 0;
    ChainList m_queue;
    ChainList m_sounded;
};
static_assert(std::is_trivially_copyable_v<ChainPlayer>);

/// The milliseconds until that holds of the player, by ticks. None if it takes over an hour, or for
/// ever.
SANDTABLE_API std::optional<int> timeUntil(ChainPlayer player, bool (ChainPlayer::*holds)() const);

/// The milliseconds that one pass of the chain truly takes, leaving out its deviation.
SANDTABLE_API std::optional<int> durationOf(const Chain& chain, ChainTiming timing);

} // namespace sandtable
