#include "model/simulation/animation/chain_carrying.h"

#include "model/animation/baked_skin.h"
#include "model/battle/chain_rig.h"
#include "model/battle/track_timing.h"
#include "model/simulation/animation/chain_playback.h"

namespace sandtable {
namespace {

/// A track from before an edit that is timed like one after it.
struct TrackSource {
    int track = 0;
    std::vector<int> renumbered; ///< For each of its chains, the index after the edit.
};

/// Prefers the track with the same index.
std::optional<TrackSource> sourceOf(const UnitBatch& batch, int track, const UnitBatch& before) {
    const TrackTiming timing(batch, track);
    const auto count = static_cast<int>(before.appearance.trackCount());
    for (int turn = 0; turn < count; ++turn) {
        const int source = (track + turn) % count;
        if (const TrackTiming old(before, source); old == timing) {
            std::vector<int> renumbered(before.appearance.chains->graphOf(source).chains().size());
            for (std::size_t chain = 0; chain < old.chains.size(); ++chain) {
                renumbered[old.chainsInGraph[chain]] = timing.chainsInGraph[chain];
            }
            return TrackSource{source, renumbered};
        }
    }
    return std::nullopt;
}

} // namespace

void carryChains(const UnitBatch& before, const Units& from, const UnitBatch& batch, Units& to) {
    const ChainRig& rig = *batch.appearance.chains;
    if (rig == *before.appearance.chains) {
        std::ranges::copy(
            std::span(from.chains).subspan(before.firstPlay, batch.count * rig.tracks.size()),
            to.chains.data() + batch.firstPlay);
        std::copy_n(from.rig.begin() + batch.firstUnit, batch.count,
                    to.rig.begin() + batch.firstUnit);
        return;
    }
    const auto clipCount = std::ssize(batch.appearance.bakedSkin->model->clips);
    for (int track = 0; track < std::ssize(rig.tracks); ++track) {
        const std::optional<TrackSource> source = sourceOf(batch, track, before);
        for (const UnitNumber unit : source ? batch.units() : UnitRange()) {
            if (to.state[unit] != UnitState::Dead) {
                const ChainPlay& old = from.chains[firstPlayOf(before, unit) + source->track];
                ChainPlay& play = to.chains[firstPlayOf(batch, unit) + track];
                play.player =
                    old.player.movedTo(rig.graphOf(track), rig.timingParams, source->renumbered);
                play.clip = rig.tracks[track].clips[play.player.now().chain].value_or(
                    old.clip < clipCount ? old.clip : 0);
                to.rig[unit] = from.rig[unit];
            }
        }
    }
}

} // namespace sandtable
