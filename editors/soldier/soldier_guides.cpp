#include "editors/soldier/soldier_guides.h"

#include "model/core/text.h"

namespace sandtable::editors {

void drawSoldier(const BattleFrame& battleFrame, UnitNumber unit, viewport::Overlay& overlay) {
    constexpr glm::vec3 lift(0, 0.15, 0);
    constexpr glm::vec3 enemyColor(1, 0.45, 0.4);
    const Battle& battle = *battleFrame.battle;
    const Units& units = battleFrame.frame->units;

    std::vector<glm::vec3> trail;
    for (const FramePtr& past : battleFrame.past) {
        trail.push_back(past->units.feet(unit) + lift);
    }
    trail.push_back(units.feet(unit) + lift);
    trail.erase(std::unique(trail.begin(), trail.end()), trail.end());
    overlay.addPath(trail, {glm::vec3(1), 1.4F, 0.9F, true});

    const auto chestOf = [&](UnitNumber each) {
        const float level = units.isAlive(each) ? 0.6F : 0.1F;
        return units.feet(each) + glm::vec3(0, level * battle.heightOf(each), 0);
    };
    const bool isHidden = battle.keyedPropertiesOf(unit, battleFrame.frame->number).isHidden;
    overlay.markers.push_back(
        {.at = units.feet(unit) +
               glm::vec3(0, (units.isAlive(unit) ? 1.25F : 0.4F) * battle.heightOf(unit), 0),
         .color = glm::vec3(1),
         .text = (isHidden ? Text::tr("No. %1, hidden") : Text::tr("No. %1"))
                     .arg(battle.indexInArmy(unit)),
         .pixels = 7});
    const UnitNumber other = units.isAlive(unit) ? units.target[unit] : units.killer[unit];
    if (other != noUnit) {
        overlay.lines.push_back({chestOf(unit), chestOf(other), {enemyColor, 1.2F, 0.9F, true}});
        overlay.markers.push_back(
            {.at = chestOf(other),
             .color = enemyColor,
             .text = units.isAlive(unit) ? Text::tr("Target") : Text::tr("Killer"),
             .pixels = 6});
    }
}

} // namespace sandtable::editors
