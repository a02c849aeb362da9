#include "model/playback/frame_summary.h"

namespace sandtable {

FrameSummary::FrameSummary(const Battle& battle, const Frame& frame)
    : survivors(countSurvivors(battle, frame)), winner(winnerOf(battle, frame)) {
    for (ArmyNumber army = 0; army < std::ssize(frame.armies); ++army) {
        const bool lives = std::ranges::any_of(battle.armies[army].units(), [&](UnitNumber unit) {
            return frame.units.isAlive(unit);
        });
        morale.push_back(lives ? frame.armies[army].morale.level : 0);
    }
}

} // namespace sandtable
