#include "model/battle/track_timing.h"

#include "model/battle/chain_rig.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace sandtable {
namespace {

/// The chains, by their index in the graph, that events other than death request of the track.
std::vector<std::pair<AnimationEvent, int>> requestsInLife(const ChainRig& rig, int track) {
    std::vector<std::pair<AnimationEvent, int>> requests;
    for (std::size_t index = 0; index < animationEventCount; ++index) {
        const auto event = static_cast<AnimationEvent>(index);
        const bool followsDeath =
            event == AnimationEvent::Dead || event >= eventOf(UnitAction::DeathForward);
        for (const ChainRig::Request& request : rig.requestsOn(event)) {
            if (request.track == track && !followsDeath) {
                requests.emplace_back(event, *rig.graphOf(track).find(request.chain));
            }
        }
    }
    return requests;
}

std::vector<TrackTiming::TimedChain> timedChains(const ChainGraph& graph,
                                                 const std::vector<int>& indices) {
    const bool anyReverses = std::ranges::any_of(
        indices, [&](int index) { return *graph.chains()[index].enableReverse; });
    std::map<QString, int> names;
    std::map<QString, int> nodes;
    std::map<QString, int> clips;
    const auto nodeNumber = [&](const QString& name) {
        return nodes.try_emplace(name, nodes.size()).first->second;
    };
    std::vector<TrackTiming::TimedChain> timed;
    for (const int index : indices) {
        const Chain& chain = graph.chains()[index];
        const auto firstWith = [&](std::map<QString, int>& firsts, const QString& text) {
            return firsts.try_emplace(text, timed.size()).first->second;
        };
        timed.push_back({firstWith(names, chain.name), nodeNumber(*chain.begin),
                         nodeNumber(*chain.end), *chain.phase, *chain.period,
                         *chain.periodDeviation, *chain.enableReverse,
                         anyReverses ? firstWith(clips, *chain.clip) : 0});
    }
    return timed;
}

} // namespace

TrackTiming::TrackTiming(const UnitBatch& batch, int track)
    : requests(requestsInLife(*batch.appearance.chains, track)),
      timing(batch.appearance.chains->timingParams.timing) {
    using enum AnimationEvent;
    const ChainRig& rig = *batch.appearance.chains;
    const ChainGraph& graph = rig.graphOf(track);
    const QStringList stageNames = batch.builtOn > 0 ? rig.stages : QStringList();
    for (const QString& name : track == 0 ? stageNames : QStringList()) {
        stages.push_back(*graph.find(name));
    }

    std::vector<int> targets = stages;
    bool followsEvents = !stages.empty();
    for (const auto& [event, chain] : requests) {
        targets.push_back(chain);
        followsEvents |= event != Shot && event != AfterShot;
    }
    chainsInGraph = graph.chainsOnWayTo(targets);
    chains = timedChains(graph, chainsInGraph);
    const auto renumber = [this](int& chain) {
        chain = static_cast<int>(std::ranges::lower_bound(chainsInGraph, chain) -
                                 chainsInGraph.begin());
    };
    std::ranges::for_each(stages, renumber);
    std::ranges::for_each(requests, renumber, &std::pair<AnimationEvent, int>::second);

    const auto has = [&](AnimationEvent event) { return !rig.requestsOn(event).empty(); };
    if (followsEvents) {
        eventChoice = {
            {has(Flying), has(Producing), has(Opening)}, rig.followsActions, stageNames.size()};
    }
    if (std::ranges::any_of(chains, [](const TimedChain& each) { return each.periodDeviation; })) {
        randomStream = rig.tracks[track].group;
    }
}

bool TrackTiming::operator==(const TrackTiming& other) const {
    const auto membersOf = [](const TrackTiming& own) {
        return std::tie(own.chains, own.requests, own.stages, own.timing, own.eventChoice,
                        own.randomStream);
    };
    return membersOf(*this) == membersOf(other);
}

} // namespace sandtable
