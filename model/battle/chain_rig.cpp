#include "model/battle/chain_rig.h"

namespace sandtable {

ChainRig::ChainRig(const ChainSet& source, const std::vector<StateChain>& wanted,
                   const Model& model, ChainGraphsPtr compiled)
    : set(source.id),
      graphs(std::move(compiled)), timingParams{*source.timing, static_cast<float>(*source.fade)},
      masks(source, model) {
    for (int group = 0; group < std::ssize(*graphs); ++group) {
        Track track{group, {}};
        for (const Chain& chain : (*graphs)[group].chains()) {
            track.clips.push_back(clipFor(chain, model, timingParams.timing));
        }
        if (!track.clips.empty()) {
            tracks.push_back(std::move(track));
        }
    }
    for (const StateChain& request : wanted) {
        const std::optional<int> group = request.groupIn(source);
        if (group && (*graphs)[*group].find(request.name)) {
            requests[static_cast<std::size_t>(*request.event)].push_back(
                {*indexOf(tracks, [&](const Track& each) { return each.group == group; }),
                 request.name});
            followsActions |= *request.event >= AnimationEvent::FirstOfActions;
        }
    }
    const auto nextStage = [this] { return QString("BUILD%1").arg(stages.size() + 1); };
    while (!tracks.empty() && (*graphs)[tracks.front().group].find(nextStage())) {
        stages << nextStage();
    }
}

} // namespace sandtable
