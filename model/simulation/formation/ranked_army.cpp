#include "model/simulation/formation/ranked_army.h"

#include "model/simulation/formation/formation.h"

namespace sandtable {

RankedArmy::RankedArmy(const ArmyContext& armyContext, const Navigation& navigation,
                       FormationState& progress, RanksState& state)
    : context(armyContext), layout(context.army().layout), formation(progress), ranks(state),
      command(commandOf(context.battle, formation, context.number)),
      flowFields(context.own().keyed.altitude > 0 ? *context.battle.airFlowFields
                                                  : navigation.ofArmy(context.number)),
      table(context, ranks.files) {}

int RankedArmy::fullFiles() const {
    const int made = context.own().alive + context.own().dead;
    if (ranks.shape == FormationShape::Wedge || ranks.shape == FormationShape::Square) {
        return layout.filesFor(ranks.shape, table.men());
    }
    const int depth = std::clamp(made / ranks.orderedFiles, 1, 3);
    return std::min(ranks.orderedFiles, (table.men() + depth - 1) / depth);
}

int RankedArmy::filesOfOrder() const {
    const int men = context.army().production.rounds > 0 ? context.army().count - context.own().dead
                                                         : table.men();
    return layout.filesFor(command->shape.value_or(FormationShape::Line), men, command->frontage);
}

glm::vec2 RankedArmy::nearestLeader() const {
    std::pair<float, UnitNumber> nearest(std::numeric_limits<float>::max(), noUnit);
    const std::vector<glm::vec2>& positions = context.previous.units.position;
    for (int file = 0; file < table.files(); ++file) {
        if (const std::vector<UnitNumber>& men = table.menOf(file); !men.empty()) {
            nearest = std::min(nearest, {squaredLength(positions[men[0]] - ranks.front), men[0]});
        }
    }
    return positions[nearest.second];
}

void RankedArmy::reform(int files) {
    table.reform(ranks.axes(), ranks.shape, files, layout.spacing);
    ranks.files = files;
    ranks.wings = {};
}

void RankedArmy::regroup() {
    reform(isNarrowed() ? std::min(ranks.files, table.men()) : fullFiles());
    ranks.front = table.centroid() + directionOf(ranks.heading) * meanDepth();
    ranks.velocity = {};
}

void RankedArmy::takeShape() {
    if (std::exchange(ranks.awaitsShape, false)) {
        ranks.shape = command->shape.value_or(FormationShape::Line);
        ranks.orderedFiles = filesOfOrder();
    }
    reform(fullFiles());
}

} // namespace sandtable
