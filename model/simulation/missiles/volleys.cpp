#include "model/simulation/missiles/volleys.h"

namespace sandtable {
namespace {

constexpr float secondsOfVolley = 0.9F;
constexpr float secondsToReact = 0.6F;

} // namespace

void updateVolley(const ArmyContext& context, std::optional<int>& volleyOn) {
    const ArmyCensus& census = context.own();
    const bool isOver =
        !volleyOn || context.battle.secondsIn(context.step() - *volleyOn) > secondsOfVolley;
    if (isOver && census.loaded > 0 && 10 * census.loaded >= 9 * census.volleying) {
        volleyOn = context.step();
    }
}

bool mayLoose(const StepInput& input, UnitNumber unit) {
    const Battle& battle = input.battle;
    const std::optional<int> volleyOn = input.armies[battle.batchOf(unit).army].volleyOn;
    if (!volleyOn) {
        return false;
    }
    const int steps = input.step() - *volleyOn;
    const float delay =
        secondsToReact * battle.rngOf(unit, RandomStream::Volley).with(*volleyOn).uniform();
    return battle.secondsIn(steps) <= secondsOfVolley && battle.secondsIn(steps + 1) > delay;
}

} // namespace sandtable
