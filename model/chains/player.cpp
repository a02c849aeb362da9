#include "model/chains/player.h"

#include <cmath>

namespace sandtable {
namespace {

/// The length of the phase's cycle. It is just over 1, so that the phases 0 and 1 stay distinct.
constexpr float phaseCycle = 1 + std::numeric_limits<float>::epsilon();

/// Returns the signed change of phase along the shorter way round the cycle.
float shortestPhaseChange(float from, float to) {
    return std::remainder(to - from, phaseCycle);
}

} // namespace

ChainPlayer::ChainPlayer(const ChainGraph& graph, ChainTimingParams timingParams,
                         std::uint32_t seed)
    : m_graph(&graph), m_timingParams(timingParams), m_randomState(seed) {
    start(0);
    m_fadeLeft = 0;
}

void ChainPlayer::set(const QString& chain) {
    if (const std::optional<int> target = m_graph->find(chain)) {
        clearQueue();
        m_stopAt.reset();
        m_isDone = true;
        start(*target);
    }
}

void ChainPlayer::request(const QString& chain, std::optional<float> stopAt) {
    m_isDone = false;
    m_stopAt.reset();
    const std::optional<int> target = m_graph->find(chain);
    const bool reverses = target && *this->chain().enableReverse &&
                          *this->chain().clip == *m_graph->chains()[*target].clip;
    const bool loopsOn = isSmooth() && target == m_now.chain && this->chain().isLoop();
    if (reverses || loopsOn) {
        clearQueue();
        m_now.chain = *target;
        setPeriod(static_cast<float>(*this->chain().period));
        if (stopAt) {
            stopAtPhase(*stopAt);
        }
        return;
    }
    m_stopAt = stopAt;
    if (const ChainRoute route =
            target ? m_graph->routeToChain(m_now.chain, *target) : ChainRoute();
        !route.empty()) {
        m_queue = m_graph->listOf(route);
    }
}

void ChainPlayer::requestNode(const QString& node) {
    m_isDone = false;
    m_stopAt.reset();
    if (*chain().end != node) {
        m_queue = m_graph->listOf(m_graph->routeToNode(m_now.chain, node));
    } else if (isSmooth()) {
        clearQueue();
    }
}

void ChainPlayer::setSpeed(float speed) {
    const auto period = static_cast<float>(*chain().period);
    m_step = speed == 0 || period == 0 ? 0 : tickMilliseconds / (period / speed);
}

bool ChainPlayer::skip(float milliseconds) {
    const float phase = m_now.phase + m_step * milliseconds / tickMilliseconds;
    m_now.phase = m_earlierPhase = m_step > 0 ? std::min(phase, m_limit) : std::max(phase, m_limit);
    m_fadeLeft -= milliseconds;
    return m_step == 0 || m_now.phase == m_limit;
}

ChainPlayer ChainPlayer::movedTo(const ChainGraph& graph, ChainTimingParams timingParams,
                                 const std::vector<int>& renumbered) const {
    ChainRoute route = queue();
    std::ranges::transform(route, route.begin(), [&](int chain) { return renumbered[chain]; });
    ChainPlayer moved = *this;
    moved.m_graph = &graph;
    moved.m_timingParams = timingParams;
    moved.m_now.chain = renumbered[m_now.chain];
    moved.m_fading.chain = renumbered[m_fading.chain];
    moved.m_fadeLeft = std::min(m_fadeLeft, timingParams.fade);
    moved.m_queue = route.empty() ? ChainList() : graph.listOf(route);
    moved.clearSounds();
    return moved;
}

void ChainPlayer::tick() {
    m_earlierPhase = m_now.phase;
    if (isSmooth()) {
        advance(tickMilliseconds);
        return;
    }
    m_now.phase += m_step;
    if (m_step > 0 ? m_now.phase > m_limit : m_step < 0 && m_now.phase < m_limit) {
        m_now.phase = m_wraps ? m_now.phase - std::copysign(1.0F, m_step) : m_limit;
        finishPass();
    }
}

ChainPhase ChainPlayer::shownAt(float share) const {
    const float phase = m_earlierPhase + shortestPhaseChange(m_earlierPhase, m_now.phase) * share;
    return {m_now.chain, std::min(phase - phaseCycle * std::floor(phase / phaseCycle), 0.99999F)};
}

void ChainPlayer::advance(float milliseconds) {
    // In ticks. It makes a pass end on the right tick despite rounding.
    constexpr float rounding = 1e-4F;
    float ticks = milliseconds / tickMilliseconds;
    while (true) {
        if (!m_queue.empty() && (chain().isLoop() || m_step == 0)) {
            startNext();
            continue;
        }
        const float needed = m_step == 0 ? 0 : std::max(0.0F, (m_limit - m_now.phase) / m_step);
        const float played = std::min(needed, ticks);
        m_now.phase += m_step * played;
        m_fadeLeft -= played * tickMilliseconds;
        if (needed > ticks + rounding) {
            return;
        }
        ticks -= played;
        m_now.phase = m_step == 0 ? m_now.phase : m_limit;
        const bool isLast = m_queue.empty();
        finishPass();
        if (isLast) {
            m_now.phase = m_wraps && m_step != 0 ? 1 - m_limit + std::fmod(m_step * ticks, 1.0F)
                                                 : m_now.phase;
            m_fadeLeft -= ticks * tickMilliseconds;
            return;
        }
    }
}

QStringList ChainPlayer::sounds() const {
    QStringList sounds;
    for (const int chain : m_sounded.chains()) {
        sounds << *m_graph->chains()[chain].sound;
    }
    return sounds;
}

QStringList ChainPlayer::takeSounds() {
    QStringList taken = sounds();
    clearSounds();
    return taken;
}

void ChainPlayer::start(int chain) {
    m_fading = m_now;
    m_fadeLeft = isSmooth() ? m_timingParams.fade : 0;
    // A chain is looked up by its name even on a route, so the first with that name plays.
    m_now.chain = *m_graph->find(m_graph->chains()[chain].name);
    m_now.phase = static_cast<float>(*this->chain().phase);
    auto period = static_cast<float>(*this->chain().period);
    if (const int deviation = *this->chain().periodDeviation; deviation != 0) {
        period += static_cast<float>(period > 0 ? randomBelow(deviation) : -randomBelow(deviation));
        // The game means to pick a phase at random, and always gets 0.
        m_now.phase = isSmooth() ? m_now.phase : static_cast<float>(randomBelow(1));
    }
    m_earlierPhase = m_now.phase;
    setPeriod(period);
    emitSound();
}

void ChainPlayer::startNext() {
    const int next = m_queue.front();
    m_queue = m_queue.rest();
    start(next);
    if (m_queue.empty() && m_stopAt) {
        stopAtPhase(*m_stopAt);
    }
}

void ChainPlayer::setPeriod(float period) {
    m_step = period == 0 ? 0 : tickMilliseconds / period;
    m_step = isSmooth() ? m_step : std::clamp(m_step, -1.0F, 1.0F);
    m_limit = m_step > 0 ? 1 : 0;
    m_wraps = chain().isLoop();
}

void ChainPlayer::stopAtPhase(float phase) {
    m_limit = phase;
    m_wraps = false;
    if (!chain().isLoop() || isSmooth()) {
        m_step = phase > m_now.phase ? std::abs(m_step) : -std::abs(m_step);
        return;
    }
    // The game goes the long way round a loop.
    const bool rises = shortestPhaseChange(phase, m_now.phase) >= 0;
    m_step = rises ? std::abs(m_step) : -std::abs(m_step);
    m_limit += rises && phase < m_now.phase ? 1.0F : !rises && phase > m_now.phase ? -1.0F : 0.0F;
}

void ChainPlayer::finishPass() {
    if (!m_queue.empty()) {
        startNext();
        return;
    }
    m_isDone = true;
    if (chain().isLoop()) {
        emitSound();
    }
}

void ChainPlayer::emitSound() {
    if (!chain().sound->isEmpty()) {
        ChainRoute sounded = m_sounded.chains();
        sounded.push_back(m_now.chain);
        m_sounded = m_graph->listOf(sounded);
    }
}

int ChainPlayer::randomBelow(int bound) {
    m_randomState = m_randomState * 214013 + 2531011;
    return static_cast<int>((m_randomState >> 16) & 0x7FFF) % bound;
}

std::optional<int> timeUntil(ChainPlayer player, bool (ChainPlayer::*holds)() const) {
    constexpr int ticksInAnHour = 36'000;
    for (int ticks = 0; ticks <= ticksInAnHour; ++ticks, player.tick()) {
        if ((player.*holds)()) {
            return ticks * static_cast<int>(tickMilliseconds);
        }
        player.clearSounds();
    }
    return std::nullopt;
}

std::optional<int> durationOf(const Chain& chain, ChainTiming timing) {
    if (timing == ChainTiming::Smooth) {
        const double share = *chain.period > 0 ? 1 - *chain.phase : *chain.phase;
        return static_cast<int>(std::lround(
            std::min(std::clamp(share, 0.0, 1.0) * std::abs(1.0 * *chain.period), 2e9)));
    }
    auto plain = std::make_shared<Chain>(chain);
    plain->periodDeviation.set(0);
    ChainGroup alone;
    alone.children = {plain};
    const ChainGraph graph(alone);
    ChainPlayer player(graph, {});
    player.requestNode(*chain.end);
    return timeUntil(player, &ChainPlayer::isDone);
}

} // namespace sandtable
