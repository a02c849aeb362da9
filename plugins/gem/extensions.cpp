#include "plugins/gem/extensions.h"

#include "plugins/gem/entity_origin.h"
#include "plugins/gem/materials.h"
#include "plugins/gem/model_entity.h"
#include "plugins/gem/part_settings.h"
#include "plugins/gem/units.h"
#include "plugins/gem/volume_settings.h"

namespace sandtable::gem {

std::vector<RecordExtension> structureExtensions() {
    return {{.type = &Structure::recordType(),
             .fields = {{"space", EntityOrigin::fields()}},
             .behaviours = {entityImports()}},
            {.type = &Part::recordType(),
             .fields = {{"health", PartSettings::fields()}, {"space", EntityOrigin::fields()}},
             .behaviours = {buildingMaterials()}},
            {.type = &Volume::recordType(), .fields = VolumeSettings::fields()},
            {.type = &ModelRecord::recordType(),
             .fields = {{{}, ModelEntity::fields()}, {{}, EntityOrigin::fields("definition")}},
             .behaviours = {gameUnits()}}};
}

} // namespace sandtable::gem
