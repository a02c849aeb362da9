#include "model/simulation/animation/chain_playback.h"

#include "model/battle/chain_rig.h"
#include "model/simulation/animation/action_choice.h"
#include "model/simulation/animation/clip_playback.h"
#include "model/simulation/production/production.h"

namespace sandtable {
namespace {

/// The frame's time in game ticks. The margin keeps a frame that falls on a tick from being rounded
/// to just before it.
double ticksAt(const Battle& battle, int frame) {
    return frame * (1000.0 / tickMilliseconds) / *battle.project->fps + 1e-9;
}

/// Restarts on the chain at once, as if it had been requested and were not yet done.
void restartOn(ChainPlayer& player, const QString& chain) {
    player.set(chain);
    player.request(chain);
    player.clearQueue();
}

/// Requests the chain, and jumps to it if the graph has no route there.
void requestOrJump(ChainPlayer& player, const QString& chain) {
    if (player.isOn(chain) && player.hasArrived()) {
        return;
    }
    player.clearQueue();
    player.request(chain);
    if (!player.isOn(chain) && player.hasArrived()) {
        restartOn(player, chain);
    }
}

/// Requests chains for one unit from its state, and advances its players.
class ChainDriver {
public:
    ChainDriver(const Battle& battle, const UnitBatch& batch, UnitNumber unit, Frame& frame)
        : m_battle(battle), m_frame(frame), m_unit(unit), m_batch(batch),
          m_rig(*m_batch.appearance.chains), m_state(frame.units.rig[unit]),
          m_plays(std::span(frame.units.chains)
                      .subspan(firstPlayOf(m_batch, unit), m_rig.tracks.size())) {}

    /// Starts the players on the chains of the unit's first requests, with no transition.
    void start() {
        m_state.event = event();
        m_state.stage = stage();
        for (const ChainRig::Request& request : m_rig.requestsOn(m_state.event)) {
            m_plays[request.track].player.set(request.chain);
        }
        if (m_state.stage > 0) {
            m_plays.front().player.set(m_rig.stages[m_state.stage - 1]);
        }
        for (std::size_t track = 0; track < m_plays.size(); ++track) {
            // Setting the chain again makes it fade in from itself, and not from the graph's first
            // chain.
            ChainPlayer& player = m_plays[track].player;
            player.set(player.chain().name);
            player.clearSounds();
            updateClip(track);
        }
    }

    /// Puts the players of a dead unit, which have just started, about as far into its death as
    /// they would be had they played it.
    void catchUpWithDeath() {
        std::ranges::for_each(m_plays, [](ChainPlay& play) { play.isHeld = true; });
        const float seconds = m_battle.secondsSince(m_frame.units.diedOn[m_unit], m_frame);
        for (const ChainRig::Request& request : m_rig.requestsOn(AnimationEvent::Dead)) {
            ChainPlay& play = m_plays[request.track];
            restartOn(play.player, request.chain);
            play.player.clearSounds();
            play.isHeld = play.player.skip(1000 * seconds);
        }
    }

    /// `ticks` is the number of game ticks that fall within the step.
    void play(int ticks) {
        for (ChainPlay& play : m_plays) {
            play.player.clearSounds();
        }
        followState();
        if (m_state.event != AnimationEvent::Dead) {
            updateFireLatch();
        }
        if (m_rig.timingParams.timing == ChainTiming::Smooth) {
            advanceTracks(
                [this](ChainPlayer& player) { player.advance(1000 * m_battle.stepSeconds); });
            return;
        }
        for (int tick = 0; tick < ticks; ++tick) {
            advanceTracks([](ChainPlayer& player) { player.tick(); });
        }
    }

private:
    [[nodiscard, gnu::always_inline]] AnimationEvent event() const {
        const Units& units = m_frame.units;
        if (units.state[m_unit] == UnitState::Dead) {
            return AnimationEvent::Dead;
        }
        const bool mayWork = m_battle.armies[m_batch.army].production.rounds > 0;
        if (const auto work =
                mayWork ? productionEventOf(m_battle, m_unit, m_frame.number) : std::nullopt;
            work && !m_rig.requestsOn(*work).empty()) {
            return *work;
        }
        if (!m_rig.requestsOn(AnimationEvent::Flying).empty() &&
            m_battle.keyedPropertiesOf(m_unit, m_frame.number).altitude > 0) {
            return AnimationEvent::Flying;
        }
        if (const UnitAction action =
                m_rig.followsActions ? units.animation[m_unit].action : UnitAction::Idle;
            isFinerThanState(action) && hasEvent(action)) {
            return eventOf(action);
        }
        // A table avoids branches that the processor cannot predict.
        static constexpr std::array usual{AnimationEvent::Idle, AnimationEvent::Attack,
                                          AnimationEvent::Run, AnimationEvent::Run};
        return usual[2 * int{isUnderWay(m_battle.batchOf(m_unit), units, m_unit)} +
                     int{units.state[m_unit] == UnitState::Attack}];
    }

    /// The construction stage, from 1 while the unit is being built, and otherwise 0.
    [[nodiscard]] std::uint8_t stage() const {
        if (m_frame.number >= m_batch.builtOn || m_rig.stages.isEmpty()) {
            return 0;
        }
        const qsizetype stages = std::min<qsizetype>(m_rig.stages.size(), 255);
        return static_cast<std::uint8_t>(1 + m_frame.number * stages / m_batch.builtOn);
    }

    /// The requests for the direction in which the unit dies, or else those for any death.
    [[nodiscard]] const std::vector<ChainRig::Request>& deathRequests() const {
        const UnitAction action = m_frame.units.animation[m_unit].action;
        return m_rig.requestsOn(m_rig.followsActions && isDeath(action) ? eventOf(action)
                                                                        : AnimationEvent::Dead);
    }

    /// Whether an action has just begun that the battle times, so that its chain cannot wait for
    /// another to end.
    [[nodiscard]] bool isCutTo() const {
        using enum UnitAction;
        constexpr std::array timed{Attack, Reload, Block, Hit, KnockedDown, GetUp};
        const Animation& animation = m_frame.units.animation[m_unit];
        return m_rig.followsActions && m_rig.timingParams.timing == ChainTiming::Smooth &&
               animation.since == m_frame.number && m_frame.units.isAlive(m_unit) &&
               std::ranges::count(timed, animation.action) > 0;
    }

    void ask(const ChainRig::Request& request) {
        requestOrJump(m_plays[request.track].player, request.chain);
        updateClip(request.track);
    }

    [[nodiscard]] bool isFiring(int track) const {
        return m_state.fireLatch > FireLatch::Pulled &&
               std::ranges::count(m_rig.requestsOn(AnimationEvent::Shot), track,
                                  &ChainRig::Request::track) > 0;
    }

    void followState() {
        const AnimationEvent now = event();
        const std::uint8_t built = now == AnimationEvent::Dead ? 0 : stage();
        const bool cuts = built == 0 && isCutTo();
        if (now == m_state.event && built == m_state.stage && !cuts) {
            return;
        }
        const bool wasBeingBuilt = std::exchange(m_state.stage, built) > 0;
        m_state.event = now;
        if (built > 0) {
            ask({0, m_rig.stages[built - 1]});
            return;
        }
        if (now == AnimationEvent::Dead && m_rig.timingParams.timing == ChainTiming::Smooth) {
            interruptByDeath();
            return;
        }
        if (now == AnimationEvent::Dead) {
            std::ranges::for_each(m_plays, [](ChainPlay& play) { play.isHeld = true; });
            // A track that is firing plays on, or a flash could stay at the muzzle for ever.
            for (const ChainRig::Request& request : m_rig.requestsOn(AnimationEvent::AfterShot)) {
                m_plays[request.track].isHeld = !isFiring(request.track);
                ask(request);
            }
            m_state.fireLatch = FireLatch::Released;
        } else if (wasBeingBuilt) {
            // As in the game, the finished building starts on its first chain.
            m_plays.front().player.set(m_rig.graphOf(0).chains()[0].name);
            updateClip(0);
        }
        for (const ChainRig::Request& request :
             now == AnimationEvent::Dead ? deathRequests() : m_rig.requestsOn(now)) {
            m_plays[request.track].isHeld = false;
            if (!isFiring(request.track)) {
                if (cuts) {
                    restartOn(m_plays[request.track].player, request.chain);
                }
                ask(request);
            }
        }
    }

    /// Fades to the death chain at once, whatever route the graph has to it. A track that is firing
    /// fades to what follows a shot, or a flash could stay at the muzzle for ever.
    void interruptByDeath() {
        std::ranges::for_each(m_plays, [](ChainPlay& play) { play.isHeld = true; });
        const auto cutTo = [this](const ChainRig::Request& request) {
            m_plays[request.track].isHeld = false;
            restartOn(m_plays[request.track].player, request.chain);
            updateClip(request.track);
        };
        for (const ChainRig::Request& request : m_rig.requestsOn(AnimationEvent::AfterShot)) {
            if (isFiring(request.track) && !playsDeath(request.track)) {
                cutTo(request);
            }
        }
        std::ranges::for_each(deathRequests(), cutTo);
        m_state.fireLatch = FireLatch::Released;
    }

    [[nodiscard]] bool playsDeath(int track) const {
        return std::ranges::count(deathRequests(), track, &ChainRig::Request::track) > 0;
    }

    /// The player of the chain that a shot waits for.
    [[nodiscard]] const ChainPlayer& shotPlayer() const {
        return m_plays[m_rig.requestsOn(AnimationEvent::Shot).front().track].player;
    }

    [[nodiscard]] bool isOnShotChain() const {
        return shotPlayer().isOn(m_rig.requestsOn(AnimationEvent::Shot).front().chain);
    }

    void updateFireLatch() {
        if (m_state.fireLatch == FireLatch::Pulled && isOnShotChain() &&
            !shotPlayer().hasArrived()) {
            return; // First finish the route that the last shot requested.
        }
        if (m_state.fireLatch == FireLatch::Pulled) {
            for (const ChainRig::Request& request : m_rig.requestsOn(AnimationEvent::Shot)) {
                if (ChainPlayer& player = m_plays[request.track].player;
                    player.isOn(request.chain)) {
                    restartOn(player, request.chain);
                }
                ask(request);
            }
            m_state.fireLatch = isOnShotChain() ? FireLatch::Open : FireLatch::Awaited;
        } else if (m_state.fireLatch >= FireLatch::Open &&
                   (!isOnShotChain() || shotPlayer().isDone())) {
            for (const ChainRig::Request& request : m_rig.requestsOn(m_state.event)) {
                if (isFiring(request.track)) {
                    ask(request);
                }
            }
            for (const ChainRig::Request& request : m_rig.requestsOn(AnimationEvent::AfterShot)) {
                ask(request);
            }
            m_state.fireLatch = FireLatch::Released;
        }
    }

    template <class Move> void advanceTracks(Move move) {
        for (std::size_t track = 0; track < m_plays.size(); ++track) {
            ChainPlay& play = m_plays[track];
            if (play.isHeld) {
                continue;
            }
            if (m_state.event != AnimationEvent::Dead) {
                move(play.player);
            } else if (m_rig.timingParams.timing == ChainTiming::Smooth &&
                       !playsDeath(static_cast<int>(track))) {
                move(play.player);
                play.isHeld = play.player.fadingShare() == 0;
            } else {
                // Death plays once and holds, even if its chain is a loop.
                ChainPlayer ahead = play.player;
                move(ahead);
                play.isHeld = ahead.isDone();
                play.player = play.isHeld && ahead.chain().isLoop() ? play.player : ahead;
            }
            updateClip(track);
        }
        if (m_state.fireLatch == FireLatch::Awaited && isOnShotChain()) {
            m_state.fireLatch = FireLatch::Open;
        }
    }

    /// Updates the track's clip. If the model lacks the chain's clip, the previous clip stays.
    void updateClip(std::size_t track) {
        ChainPlay& play = m_plays[track];
        play.clip = m_rig.tracks[track].clips[play.player.now().chain].value_or(play.clip);
    }

    const Battle& m_battle;
    const Frame& m_frame;
    UnitNumber m_unit;
    const UnitBatch& m_batch;
    const ChainRig& m_rig;
    RigState& m_state;
    std::span<ChainPlay> m_plays;
};

} // namespace

void startChains(const Battle& battle, UnitNumber unit, Frame& first) {
    const ChainRig& rig = *battle.batchOf(unit).appearance.chains;
    for (const ChainRig::Track& track : rig.tracks) {
        const float draw = battle.rngOf(unit, RandomStream::Deviation).with(track.group).uniform();
        first.units.chains.push_back({ChainPlayer((*rig.graphs)[track.group], rig.timingParams,
                                                  static_cast<std::uint32_t>(draw * (1 << 24)))});
    }
    ChainDriver driver(battle, battle.batchOf(unit), unit, first);
    driver.start();
    if (first.number > 0 && first.units.state[unit] == UnitState::Dead) {
        driver.catchUpWithDeath();
    }
}

void playChains(const Battle& battle, UnitRange units, const Frame& previous, Frame& next) {
    const auto ticks = static_cast<int>(ticksAt(battle, next.number)) -
                       static_cast<int>(ticksAt(battle, next.number - 1));
    const UnitBatch& batch = battle.batchOf(units.first);
    for (const UnitNumber unit : units) {
        for (std::size_t play = firstPlayOf(batch, unit); play < firstPlayOf(batch, unit + 1);
             ++play) {
            next.units.chains[play] = previous.units.chains[play];
        }
        if (previous.units.state[unit] != UnitState::Unmade) {
            ChainDriver(battle, batch, unit, next).play(ticks);
        }
    }
}

std::span<const ChainPlay> chainsOf(const Battle& battle, const Frame& frame, UnitNumber unit) {
    const UnitBatch& batch = battle.batchOf(unit);
    return std::span(frame.units.chains)
        .subspan(firstPlayOf(batch, unit), batch.appearance.chains->tracks.size());
}

ChainPhase shownPhaseOf(const Battle& battle, const ChainRig& rig, const ChainPlay& play,
                        int frame) {
    const double ticks = ticksAt(battle, frame);
    return play.isHeld || rig.timingParams.timing == ChainTiming::Smooth
               ? play.player.now()
               : play.player.shownAt(static_cast<float>(ticks - std::floor(ticks)));
}

} // namespace sandtable
