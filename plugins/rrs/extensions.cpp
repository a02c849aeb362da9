#include "plugins/rrs/extensions.h"

#include "model/curves/vehicle_files.h"
#include "plugins/rrs/binding_problems.h"
#include "plugins/rrs/curve_set_origin.h"
#include "plugins/rrs/display_settings.h"
#include "plugins/rrs/liveries.h"
#include "plugins/rrs/modules.h"
#include "plugins/rrs/signal_names.h"
#include "plugins/rrs/vehicle_settings.h"

namespace sandtable::rrs {
namespace {

Engine likelyEngine(const QString& modelPath) {
    return modelPath.endsWith(".osgt", Qt::CaseInsensitive) ? Engine::Legacy : Engine::Current;
}

} // namespace

std::vector<RecordExtension> curveExtensions() {
    return {{.type = &CurveSet::recordType(),
             .fields = {{"model", SetFiles::fields()}, {"seconds", VehicleSettings::fields()}},
             .behaviours = {vehicleLayout(), VehicleFiles{.likelyEngine = likelyEngine,
                                                          .signalNamesIn = signalNamesIn,
                                                          .headerField = "header",
                                                          .isHelperNode = isExportersHelper,
                                                          .liveriesOf = liveriesOf,
                                                          .bindWheels = bindWheels}}},
            {.type = &FurtherModel::recordType(), .fields = {{"model", {ModelShift::row({})}}}},
            {.type = &Curve::recordType(), .fields = {{"color3", DisplaySettings::fields()}}}};
}

} // namespace sandtable::rrs
