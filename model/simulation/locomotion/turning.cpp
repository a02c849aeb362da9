#include "model/simulation/locomotion/turning.h"

#include "model/core/branchless.h"

namespace sandtable {

void BodyTurns::apply() {
    PerLane<float> turn;
    for (int lane = 0; lane < laneCount; ++lane) {
        turn[lane] = wanted[lane] - heading[lane];
    }
    wrapEach(turn);
    PerLane<float> turned;
    for (int lane = 0; lane < laneCount; ++lane) {
        turned[lane] = select(std::abs(turn[lane]) <= maxTurn[lane], wanted[lane],
                              heading[lane] + std::copysign(maxTurn[lane], turn[lane]));
    }
    wrapEach(turned);
    for (int lane = 0; lane < laneCount; ++lane) {
        const float turnSign = select(turn[lane] > 0, 1, -1);
        const int wavers =
            int{turnSign == -lastTurnSign[lane]} & int{std::abs(turn[lane]) < slack[lane]};
        const bool holds = (int{turn[lane] == 0} | wavers) != 0;
        lastTurnSign[lane] = select(holds, lastTurnSign[lane], turnSign);
        heading[lane] = select(holds, heading[lane], turned[lane]);
    }
}

void TurretTurns::apply(const PerLane<float>& before, const PerLane<float>& after) {
    PerLane<float> held;
    for (int lane = 0; lane < laneCount; ++lane) {
        held[lane] = turret[lane] + before[lane] - after[lane];
    }
    wrapEach(held);
    PerLane<float> turn;
    for (int lane = 0; lane < laneCount; ++lane) {
        held[lane] = select(hasBearing[lane] != 0, held[lane], turret[lane]);
        turn[lane] = select(hasBearing[lane] != 0, bearing[lane] - after[lane], 0) - held[lane];
    }
    wrapEach(turn);
    for (int lane = 0; lane < laneCount; ++lane) {
        const float least = select(turn[lane] < -maxTurn[lane], -maxTurn[lane], turn[lane]);
        turret[lane] = held[lane] + select(maxTurn[lane] < least, maxTurn[lane], least);
    }
    wrapEach(turret);
}

} // namespace sandtable
