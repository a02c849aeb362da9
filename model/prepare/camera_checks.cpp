#include "model/prepare/camera_checks.h"

#include "model/cameras/camera.h"
#include "model/core/text.h"
#include "model/placement/placement.h"

namespace sandtable {

Diagnostics camerasOfMissingSoldiers(const Battle& battle) {
    Diagnostics problems;
    for (const Camera* camera : battle.project->all<Camera>()) {
        const Placement* placement = camera->follow->in(*battle.project);
        const std::optional<ArmyNumber> army =
            placement ? battle.armyOf(placement->id) : std::nullopt;
        if (army && camera->soldier.isSet() && *camera->soldier >= battle.armies[*army].count) {
            problems.push_back(warningAt(camera->id, "soldier",
                                         Text::tr("the army has only %1 soldiers, so the camera "
                                                  "follows all of them; choose a lower number")
                                             .arg(battle.armies[*army].count)));
        }
    }
    return problems;
}

} // namespace sandtable
