#include "model/simulation/chain_play.h"

#include "model/simulation/production.h"

namespace sandtable {
namespace {

/// The margin keeps a frame that falls on a tick from being rounded to just before it.
double ticksAt(const Battle& battle, int frame) {
    return frame * (1000.0 / tickMilliseconds) / *battle.project->fps + 1e-9;
}

std::size_t firstPlayOf(const Army& army, UnitNumber unit) {
    return army.firstPlay + (unit - army.firstUnit) * army.look.chains->tracks.size();
}

/// Starts the chain afresh, as one that was requested and is not yet done.
void jump(ChainPlayer& player, const QString& chain) {
    player.set(chain);
    player.request(chain);
    player.forgetQueue();
}

/// Requests the chain, and jumps there if no way leads to it.
void demand(ChainPlayer& player, const QString& chain) {
    if (player.isOn(chain) && player.hasArrived()) {
        return;
    }
    player.forgetQueue();
    player.request(chain);
    if (!player.isOn(chain) && player.hasArrived()) {
        jump(player, chain);
    }
}

class Conductor {
public:
    Conductor(const Battle& battle, const Army& army, UnitNumber unit, Frame& frame)
        : m_battle(battle), m_frame(frame), m_unit(unit), m_army(army), m_rig(*m_army.look.chains),
          m_gear(frame.units.gear[unit]),
          m_plays(std::span(frame.units.chains)
                      .subspan(firstPlayOf(m_army, unit), m_rig.tracks.size())) {}

    /// It is already where its first requests would take it.
    void start() {
        m_gear.occasion = occasion();
        m_gear.stage = stage();
        for (const ChainRig::Request& request : m_rig.requestsOn(m_gear.occasion)) {
            m_plays[request.track].player.set(request.chain);
        }
        if (m_gear.stage > 0) {
            m_plays.front().player.set(m_rig.stages[m_gear.stage - 1]);
        }
        for (std::size_t track = 0; track < m_plays.size(); ++track) {
            // Set again, it fades in from itself, and not from the graph's first chain.
            ChainPlayer& player = m_plays[track].player;
            player.set(player.chain().name);
            player.forgetSounds();
            noteClip(track);
        }
    }

    /// `ticks` are the game's that fall within the step.
    void play(int ticks) {
        for (ChainPlay& play : m_plays) {
            play.player.forgetSounds();
        }
        followState();
        if (m_gear.occasion != Occasion::Dead) {
            workTrigger();
        }
        if (m_rig.clockwork.timing == ChainTiming::Smooth) {
            moveOn([this](ChainPlayer& player) { player.advance(1000 * m_battle.stepSeconds); });
            return;
        }
        for (int tick = 0; tick < ticks; ++tick) {
            moveOn([](ChainPlayer& player) { player.tick(); });
        }
    }

private:
    [[nodiscard, gnu::always_inline]] Occasion occasion() const {
        const Units& units = m_frame.units;
        if (units.state[m_unit] == UnitState::Dead) {
            return Occasion::Dead;
        }
        const bool mayWork = m_battle.companies[m_army.company].production.batches > 0;
        if (const auto work = mayWork ? workOf(m_battle, m_unit, m_frame.number) : std::nullopt;
            work && !m_rig.requestsOn(*work).empty()) {
            return *work;
        }
        if (!m_rig.requestsOn(Occasion::Flying).empty() &&
            m_battle.directionsOf(m_unit, m_frame.number).altitude > 0) {
            return Occasion::Flying;
        }
        // By a table, since the processor cannot guess these.
        static constexpr std::array usual{Occasion::Idle, Occasion::Attack, Occasion::Run,
                                          Occasion::Run};
        return usual[2 * int{units.speed[m_unit] > 0} +
                     int{units.state[m_unit] == UnitState::Attack}];
    }

    /// From 1 while it is being built, and else 0.
    [[nodiscard]] std::uint8_t stage() const {
        if (m_frame.number >= m_army.builtOn || m_rig.stages.isEmpty()) {
            return 0;
        }
        const qsizetype stages = std::min<qsizetype>(m_rig.stages.size(), 255);
        return static_cast<std::uint8_t>(1 + m_frame.number * stages / m_army.builtOn);
    }

    void ask(const ChainRig::Request& request) {
        demand(m_plays[request.track].player, request.chain);
        noteClip(request.track);
    }

    [[nodiscard]] bool isFiring(int track) const {
        return m_gear.trigger > Trigger::Pulled &&
               std::ranges::count(m_rig.requestsOn(Occasion::Shot), track,
                                  &ChainRig::Request::track) > 0;
    }

    void followState() {
        const Occasion now = occasion();
        const std::uint8_t built = now == Occasion::Dead ? 0 : stage();
        if (now == m_gear.occasion && built == m_gear.stage) {
            return;
        }
        const bool wasBeingBuilt = std::exchange(m_gear.stage, built) > 0;
        m_gear.occasion = now;
        if (built > 0) {
            ask({0, m_rig.stages[built - 1]});
            return;
        }
        if (now == Occasion::Dead && m_rig.clockwork.timing == ChainTiming::Smooth) {
            interruptByDeath();
            return;
        }
        if (now == Occasion::Dead) {
            std::ranges::for_each(m_plays, [](ChainPlay& play) { play.isHeld = true; });
            // Or a flash could stay at its muzzle for ever.
            for (const ChainRig::Request& request : m_rig.requestsOn(Occasion::AfterShot)) {
                m_plays[request.track].isHeld = !isFiring(request.track);
                ask(request);
            }
            m_gear.trigger = Trigger::Released;
        } else if (wasBeingBuilt) {
            // As in the game, the finished building starts on its first chain.
            m_plays.front().player.set((*m_rig.graphs)[m_rig.tracks[0].group].chains()[0].name);
            noteClip(0);
        }
        for (const ChainRig::Request& request : m_rig.requestsOn(now)) {
            m_plays[request.track].isHeld = false;
            if (!isFiring(request.track)) {
                ask(request);
            }
        }
    }

    /// Death fades in at once, whatever way the graph has to it. A group that is firing fades to
    /// what follows a shot, or a flash could stay at its muzzle for ever.
    void interruptByDeath() {
        std::ranges::for_each(m_plays, [](ChainPlay& play) { play.isHeld = true; });
        const auto cutTo = [this](const ChainRig::Request& request) {
            m_plays[request.track].isHeld = false;
            jump(m_plays[request.track].player, request.chain);
            noteClip(request.track);
        };
        for (const ChainRig::Request& request : m_rig.requestsOn(Occasion::AfterShot)) {
            if (isFiring(request.track) && !playsDeath(request.track)) {
                cutTo(request);
            }
        }
        std::ranges::for_each(m_rig.requestsOn(Occasion::Dead), cutTo);
        m_gear.trigger = Trigger::Released;
    }

    [[nodiscard]] bool playsDeath(int track) const {
        return std::ranges::count(m_rig.requestsOn(Occasion::Dead), track,
                                  &ChainRig::Request::track) > 0;
    }

    /// The player of the chain that a shot waits for.
    [[nodiscard]] const ChainPlayer& shooter() const {
        return m_plays[m_rig.requestsOn(Occasion::Shot).front().track].player;
    }

    [[nodiscard]] bool isOnFire() const {
        return shooter().isOn(m_rig.requestsOn(Occasion::Shot).front().chain);
    }

    void workTrigger() {
        if (m_gear.trigger == Trigger::Pulled && isOnFire() && !shooter().hasArrived()) {
            return; // It first goes the way that the last shot asked for.
        }
        if (m_gear.trigger == Trigger::Pulled) {
            for (const ChainRig::Request& request : m_rig.requestsOn(Occasion::Shot)) {
                if (ChainPlayer& player = m_plays[request.track].player;
                    player.isOn(request.chain)) {
                    jump(player, request.chain);
                }
                ask(request);
            }
            m_gear.trigger = isOnFire() ? Trigger::Open : Trigger::Awaited;
        } else if (m_gear.trigger >= Trigger::Open && (!isOnFire() || shooter().isDone())) {
            for (const ChainRig::Request& request : m_rig.requestsOn(m_gear.occasion)) {
                if (isFiring(request.track)) {
                    ask(request);
                }
            }
            for (const ChainRig::Request& request : m_rig.requestsOn(Occasion::AfterShot)) {
                ask(request);
            }
            m_gear.trigger = Trigger::Released;
        }
    }

    template <class Move> void moveOn(Move move) {
        for (std::size_t track = 0; track < m_plays.size(); ++track) {
            ChainPlay& play = m_plays[track];
            if (play.isHeld) {
                continue;
            }
            if (m_gear.occasion != Occasion::Dead) {
                move(play.player);
            } else if (m_rig.clockwork.timing == ChainTiming::Smooth &&
                       !playsDeath(static_cast<int>(track))) {
                move(play.player);
                play.isHeld = play.player.fadingShare() == 0;
            } else {
                // Death plays once and holds, though its chain be a loop.
                ChainPlayer ahead = play.player;
                move(ahead);
                play.isHeld = ahead.isDone();
                play.player = play.isHeld && ahead.chain().isLoop() ? play.player : ahead;
            }
            noteClip(track);
        }
        if (m_gear.trigger == Trigger::Awaited && isOnFire()) {
            m_gear.trigger = Trigger::Open;
        }
    }

    /// A chain whose clip the model lacks leaves the one before in place.
    void noteClip(std::size_t track) {
        ChainPlay& play = m_plays[track];
        play.clip = m_rig.tracks[track].clips[play.player.now().chain].value_or(play.clip);
    }

    const Battle& m_battle;
    const Frame& m_frame;
    UnitNumber m_unit;
    const Army& m_army;
    const ChainRig& m_rig;
    Gear& m_gear;
    std::span<ChainPlay> m_plays;
};

} // namespace

void startChains(const Battle& battle, UnitNumber unit, Frame& first) {
    const ChainRig& rig = *battle.armyOf(unit).look.chains;
    for (const ChainRig::Track& track : rig.tracks) {
        const float luck = battle.diceOf(unit, Purpose::Deviation).with(track.group).share();
        first.units.chains.push_back({ChainPlayer((*rig.graphs)[track.group], rig.clockwork,
                                                  static_cast<std::uint32_t>(luck * (1 << 24)))});
    }
    Conductor(battle, battle.armyOf(unit), unit, first).start();
}

void playChains(const Battle& battle, UnitRange units, const Frame& previous, Frame& next) {
    const auto ticks = static_cast<int>(ticksAt(battle, next.number)) -
                       static_cast<int>(ticksAt(battle, next.number - 1));
    const Army& army = battle.armyOf(units.first);
    for (const UnitNumber unit : units) {
        for (std::size_t play = firstPlayOf(army, unit); play < firstPlayOf(army, unit + 1);
             ++play) {
            next.units.chains[play] = previous.units.chains[play];
        }
        if (next.units.state[unit] != UnitState::Unmade) {
            Conductor(battle, army, unit, next).play(ticks);
        }
    }
}

std::span<const ChainPlay> chainsOf(const Battle& battle, const Frame& frame, UnitNumber unit) {
    const Army& army = battle.armyOf(unit);
    return std::span(frame.units.chains)
        .subspan(firstPlayOf(army, unit), army.look.chains->tracks.size());
}

ChainPhase shownOn(const Battle& battle, const ChainRig& rig, const ChainPlay& play, int frame) {
    const double ticks = ticksAt(battle, frame);
    return play.isHeld || rig.clockwork.timing == ChainTiming::Smooth
               ? play.player.now()
               : play.player.shownAt(static_cast<float>(ticks - std::floor(ticks)));
}

} // namespace sandtable
