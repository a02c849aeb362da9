#include "model/simulation/locomotion/turning.h"

#include "model/core/branchless.h"

namespace sandtable {

void BodyTurns::apply() {
    PerLane<float> turn;
    for (int each = 0; each < laneCount; ++each) {
        turn[each] = wanted[each] - heading[each];
    }
    wrapEach(turn);
    PerLane<float> turned;
    for (int each = 0; each < laneCount; ++each) {
        turned[each] = select(std::abs(turn[each]) <= most[each], wanted[each],
                              heading[each] + std::copysign(most[each], turn[each]));
    }
    wrapEach(turned);
    for (int each = 0; each < laneCount; ++each) {
        const float way = select(turn[each] > 0, 1, -1);
        const int wavers = int{way == -lastWay[each]} & int{std::abs(turn[each]) < slack[each]};
        const bool holds = (int{turn[each] == 0} | wavers) != 0;
        lastWay[each] = select(holds, lastWay[each], way);
        heading[each] = select(holds, heading[each], turned[each]);
    }
}

void TurretTurns::apply(const PerLane<float>& before, const PerLane<float>& after) {
    PerLane<float> held;
    for (int each = 0; each < laneCount; ++each) {
        held[each] = turret[each] + before[each] - after[each];
    }
    wrapEach(held);
    PerLane<float> turn;
    for (int each = 0; each < laneCount; ++each) {
        held[each] = select(hasBearing[each] != 0, held[each], turret[each]);
        turn[each] = select(hasBearing[each] != 0, bearing[each] - after[each], 0) - held[each];
    }
    wrapEach(turn);
    for (int each = 0; each < laneCount; ++each) {
        const float least = select(turn[each] < -most[each], -most[each], turn[each]);
        turret[each] = held[each] + select(most[each] < least, most[each], least);
    }
    wrapEach(turret);
}

} // namespace sandtable
