#include "plugins/perimeter/chains/extensions.h"

#include "model/document/project.h"
#include "plugins/perimeter/chains/aiming.h"
#include "plugins/perimeter/chains/animation_driver.h"
#include "plugins/perimeter/chains/attributes.h"
#include "plugins/perimeter/chains/entry_settings.h"
#include "plugins/perimeter/chains/naming.h"
#include "plugins/perimeter/chains/presets.h"
#include "plugins/perimeter/chains/request_problems.h"
#include "plugins/perimeter/chains/turret.h"

namespace sandtable::perimeter {

std::vector<RecordExtension> chainExtensions() {
    return {
        {.type = &Project::recordType(), .childTypes = {{"curveSet", &ChainLibrary::recordType()}}},
        {.type = &ChainSet::recordType(),
         .fields = {{"fade", UnitRole::fields()},
                    {"disconnectAnimation", Weapon::fields()},
                    {"unloads", Turret::fields()},
                    {"target", EntrySettings::fields()},
                    {"boundScale", Attributes::fields()}},
         .check = checkGameRequests,
         .behaviours = {chainNaming(), chainPresets(), libraryEntries(), scenarioRules(),
                        turretAiming()}},
        {.type = &Situation::recordType(), .fields = {{"tick", SituationFlags::fields()}}}};
}

} // namespace sandtable::perimeter
