#include "model/chains/chain_preview.h"

namespace sandtable {

ChainPreview::ChainPreview(const ChainSet& set, std::uint32_t seed, std::optional<int> ticks)
    : m_set(set), m_situations(set.all<Situation>()) {
    std::ranges::stable_sort(m_situations, {}, [](const Situation* each) { return *each->tick; });
    int lastEventTick = m_situations.empty() ? 0 : *m_situations.back()->tick;
    for (const ChainGroup* group : set.all<ChainGroup>()) {
        m_graphs.emplace_back(*group);
        for (const ChainRequest* request : m_requests.emplace_back(group->all<ChainRequest>())) {
            lastEventTick = std::max(lastEventTick, *request->tick);
        }
    }
    ChainPlayers players(m_graphs.size());
    m_steps.resize(m_graphs.size());
    for (std::size_t group = 0; group < players.size(); ++group) {
        if (!m_graphs[group].chains().empty()) {
            ChainPlayer& player = players[group].emplace(
                m_graphs[group], ChainTimingParams{*set.timing, static_cast<float>(*set.fade)},
                seed);
            const QStringList sounds = player.takeSounds();
            m_steps[group].push_back({player, player, group == 0 ? sounds : QStringList()});
        }
    }

    constexpr int ticksAfterwards = 100;
    constexpr int mostTicksAfterwards = 600;
    const auto isBusy = [](const std::optional<ChainPlayer>& player) {
        return player && !player->isDone();
    };
    const auto shouldContinue = [&] {
        const bool waits = m_situations.empty() && std::ranges::any_of(players, isBusy);
        return m_lastTick <
               ticks.value_or(lastEventTick + (waits ? mostTicksAfterwards : ticksAfterwards));
    };
    const AnimationDriver driver = pluginBehaviour<ScenarioRules>().driverFor(m_set);
    std::vector<bool> isManual(players.size());
    while (shouldContinue()) {
        playTick(++m_lastTick, players, driver, isManual);
    }
}

void ChainPreview::playTick(int tick, ChainPlayers& players, const AnimationDriver& driver,
                            std::vector<bool>& isManual) {
    if (const Situation* situation = situationAt(tick)) {
        ChainPlayers directed = players;
        driver(*situation, directed);
        for (std::size_t group = 0; group < players.size(); ++group) {
            isManual[group] = isManual[group] && *situation->tick != tick;
            players[group] = isManual[group] ? players[group] : directed[group];
        }
    }
    for (std::size_t group = 0; group < players.size(); ++group) {
        std::optional<ChainPlayer>& player = players[group];
        if (!player) {
            continue;
        }
        for (const ChainRequest* request : m_requests[group]) {
            if (*request->tick == tick) {
                applyRequest(*request, *player);
                isManual[group] = true;
            }
        }
        const ChainPlayer asked = *player;
        player->tick();
        const QStringList sounds = player->takeSounds();
        m_steps[group].push_back({asked, *player, sounds});
    }
}

const Situation* ChainPreview::situationAt(int tick) const {
    const auto later = std::ranges::upper_bound(m_situations, tick, {},
                                                [](const Situation* each) { return *each->tick; });
    return later == m_situations.begin() ? nullptr : *(later - 1);
}

std::optional<ChainPreview::Shown> ChainPreview::shownAt(int group, float ticks) const {
    if (m_steps[group].empty()) {
        return std::nullopt;
    }
    const int tick = std::min(static_cast<int>(ticks), m_lastTick);
    const float share = std::min(ticks - static_cast<float>(tick), 1.0F);
    const Step& step = m_steps[group][tick];
    if (m_set.targetsGame()) {
        return Shown{step.played.shownAt(share)};
    }
    ChainPlayer player = step.asked;
    player.advance(tick == 0 ? 0 : share * tickMilliseconds);
    return Shown{player.now(), player.fading(), player.fadingShare()};
}

void applyRequest(const ChainRequest& request, ChainPlayer& player) {
    switch (*request.kind) {
    case RequestKind::Chain:
        player.request(request.name,
                       request.phase.isSet() ? std::optional<float>(*request.phase) : std::nullopt);
        break;
    case RequestKind::Node: player.requestNode(request.name); break;
    case RequestKind::Set: player.set(request.name); break;
    }
}

} // namespace sandtable
