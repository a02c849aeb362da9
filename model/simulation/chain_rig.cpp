#include "model/simulation/chain_rig.h"

namespace sandtable {

ChainRig::ChainRig(const ChainSet& source, const std::vector<StateChain>& wanted,
                   const Model& model, AssetCache& assets)
    : set(source.id),
      graphs(assets.graphs(source)), clockwork{*source.timing, static_cast<float>(*source.fade)},
      zones(source, model) {
    for (int group = 0; group < std::ssize(*graphs); ++group) {
        Track track{group, {}};
        for (const Chain& chain : (*graphs)[group].chains()) {
            track.clips.push_back(clipFor(chain, model, clockwork.timing));
        }
        if (!track.clips.empty()) {
            tracks.push_back(std::move(track));
        }
    }
    for (const StateChain& request : wanted) {
        const std::optional<int> group = request.groupIn(source);
        if (group && (*graphs)[*group].find(request.name)) {
            requests[static_cast<std::size_t>(*request.occasion)].push_back(
                {*indexOf(tracks, [&](const Track& each) { return each.group == group; }),
                 request.name});
        }
    }
    const auto nextStage = [this] { return QString("BUILD%1").arg(stages.size() + 1); };
    while (!tracks.empty() && (*graphs)[tracks.front().group].find(nextStage())) {
        stages << nextStage();
    }
}

} // namespace sandtable
