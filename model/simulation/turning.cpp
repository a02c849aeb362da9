#include "model/simulation/turning.h"

#include "model/core/branchless.h"

namespace sandtable {

void BodyTurns::apply() {
    PerSquad<float> turn;
    for (int each = 0; each < squadSize; ++each) {
        turn[each] = wanted[each] - heading[each];
    }
    wrapEach(turn);
    PerSquad<float> turned;
    for (int each = 0; each < squadSize; ++each) {
        turned[each] = either(std::abs(turn[each]) <= most[each], wanted[each],
                              heading[each] + std::copysign(most[each], turn[each]));
    }
    wrapEach(turned);
    for (int each = 0; each < squadSize; ++each) {
        const float way = either(turn[each] > 0, 1, -1);
        const int wavers = int{way == -lastWay[each]} & int{std::abs(turn[each]) < slack[each]};
        const bool holds = (int{turn[each] == 0} | wavers) != 0;
        lastWay[each] = either(holds, lastWay[each], way);
        heading[each] = either(holds, heading[each], turned[each]);
    }
}

void TurretTurns::apply(const PerSquad<float>& before, const PerSquad<float>& after) {
    PerSquad<float> held;
    for (int each = 0; each < squadSize; ++each) {
        held[each] = turret[each] + before[each] - after[each];
    }
    wrapEach(held);
    PerSquad<float> turn;
    for (int each = 0; each < squadSize; ++each) {
        held[each] = either(hasBearing[each] != 0, held[each], turret[each]);
        turn[each] = either(hasBearing[each] != 0, bearing[each] - after[each], 0) - held[each];
    }
    wrapEach(turn);
    for (int each = 0; each < squadSize; ++each) {
        const float least = either(turn[each] < -most[each], -most[each], turn[each]);
        turret[each] = held[each] + either(most[each] < least, most[each], least);
    }
    wrapEach(turret);
}

} // namespace sandtable
