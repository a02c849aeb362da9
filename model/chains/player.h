#pragma once

#include "model/chains/graph.h"
#include "model/platform/export.h"

namespace sandtable {

constexpr float tickMilliseconds = 100;

/// How a set's chains are timed.
struct ChainTimingParams {
    ChainTiming timing = ChainTiming::Game;
    float fade = 0; ///< The length of a cross-fade, in milliseconds.

    bool operator==(const ChainTimingParams&) const = default;
};

/// A chain, by its index in the graph, and a phase of its clip.
struct ChainPhase {
    int chain = 0;
    float phase = 0;

    bool operator==(const ChainPhase&) const = default;
};

/// Plays one graph, which must have a chain and must outlive the player. A player is a value, so a
/// copy plays on identically. In game timing all arithmetic is in 32 bits, since rounding decides
/// on which tick a chain ends.
class SANDTABLE_API ChainPlayer {
public:
    /// Starts on the first chain. `seed` is the state of the game's random generator for
    /// deviations.
    ChainPlayer(const ChainGraph& graph, ChainTimingParams timingParams, std::uint32_t seed = 1);

    /// Jumps straight to the chain, without a route. An unknown name changes nothing.
    void set(const QString& chain);
    /// Queues the route to the chain, which stops at the phase `stopAt` if that is given. If there
    /// is no route, the old queue stays.
    void request(const QString& chain, std::optional<float> stopAt = {});
    /// Queues the route to the node. If there is no route, the queue is emptied.
    void requestNode(const QString& node);
    void clearQueue() { m_queue = {}; }
    /// Sets the playback speed, as a factor, until the next chain starts.
    void setSpeed(float speed);

    /// Moves the phase on by that time without a sound, at most to the end of the present pass.
    /// Returns whether it has reached that end.
    bool skip(float milliseconds);

    /// Returns a player of an edited graph that is as far on as this one, and has made no sound.
    /// `renumbered` gives the index there of each chain that this player is on or has queued.
    [[nodiscard]] ChainPlayer movedTo(const ChainGraph& graph, ChainTimingParams timingParams,
                                      const std::vector<int>& renumbered) const;

    void tick();
    /// Returns what is shown a fraction `share` of the way through the last tick.
    [[nodiscard]] ChainPhase shownAt(float share) const;
    /// Plays on for any length of time. It is only for smooth timing.
    void advance(float milliseconds);

    [[nodiscard]] const Chain& chain() const { return m_graph->chains()[m_now.chain]; }
    [[nodiscard]] bool isOn(const QString& name) const { return chain().name == name; }
    [[nodiscard]] ChainPhase now() const { return m_now; }
    [[nodiscard]] ChainRoute queue() const { return m_queue.chains(); }
    [[nodiscard]] bool hasArrived() const { return m_queue.empty(); }
    /// Whether the last requested chain has played through once.
    [[nodiscard]] bool isDone() const { return m_isDone; }
    /// Returns the previous chain, at the phase at which it was left.
    [[nodiscard]] ChainPhase fading() const { return m_fading; }
    /// Returns the weight of the previous chain in the cross-fade, from 0 to 1.
    [[nodiscard]] float fadingShare() const {
        return m_fadeLeft > 0 ? m_fadeLeft / m_timingParams.fade : 0;
    }

    /// Returns the sounds since they were last cleared. They accumulate, so a caller that plays for
    /// long must clear them as it goes.
    [[nodiscard]] QStringList sounds() const;
    void clearSounds() { m_sounded = {}; }
    QStringList takeSounds();

    bool operator==(const ChainPlayer&) const = default;

private:
    [[nodiscard]] bool isSmooth() const { return m_timingParams.timing == ChainTiming::Smooth; }
    void start(int chain);
    void startNext();
    void setPeriod(float period);
    void stopAtPhase(float phase);
    void finishPass();
    void emitSound();
    int randomBelow(int bound);

    const ChainGraph* m_graph;
    ChainTimingParams m_timingParams;
    std::uint32_t m_randomState;
    ChainPhase m_now;
    float m_earlierPhase = 0; ///< The phase before the last tick.
    float m_step = 0;         ///< The change of phase in one tick.
    float m_limit = 0;        ///< The phase at which the current pass ends.
    bool m_wraps = false;
    bool m_isDone = true;
    std::optional<float> m_stopAt;
    ChainPhase m_fading;
    float m_fadeLeft = 0;
    ChainList m_queue;
    ChainList m_sounded;
};
static_assert(std::is_trivially_copyable_v<ChainPlayer>);

/// Returns the milliseconds, in whole ticks, until `holds` is true of the player. None if that
/// takes over an hour or never happens.
SANDTABLE_API std::optional<int> timeUntil(ChainPlayer player, bool (ChainPlayer::*holds)() const);

/// Returns the milliseconds that one pass of the chain really takes, ignoring its deviation.
SANDTABLE_API std::optional<int> durationOf(const Chain& chain, ChainTiming timing);

} // namespace sandtable
