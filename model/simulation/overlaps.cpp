#include "model/simulation/overlaps.h"

#include "model/core/text.h"
#include "model/simulation/body_index.h"

#include <map>

namespace sandtable {

Diagnostics overlapsIn(const Battle& battle) {
    if (battle.companies.size() < 2) {
        return {};
    }
    struct Overlap {
        int units = 0;
        UnitNumber under = noUnit;
    };
    std::map<CompanyNumber, Overlap> overlaps;
    BodyIndex index;
    index.rebuild(battle, firstFrame(battle));
    for (const Body& body : index.bodies()) {
        const CompanyNumber company = battle.armyOf(body.unit).company;
        UnitNumber under = noUnit;
        const float reach = body.radius + index.largestRadius();
        index.forEachIn(body.position - reach, body.position + reach, [&](const Body& other) {
            if (other.unit < battle.companies[company].firstUnit &&
                other.altitude == body.altitude && !battle.postOf(body.unit) &&
                glm::distance(body.position, other.position) < body.radius + other.radius) {
                under = other.unit;
            }
        });
        if (under != noUnit) {
            overlaps[company] = {overlaps[company].units + 1, under};
        }
    }
    Diagnostics problems;
    for (const auto& [company, overlap] : overlaps) {
        problems.push_back(
            warningAt(battle.companies[company].placement, {},
                      Text::tr("%1 of its units start on top of \"%2\", and will be pushed apart; "
                               "move one of the two")
                          .arg(QString::number(overlap.units), battle.armyOf(overlap.under).name)));
    }
    return problems;
}

} // namespace sandtable
