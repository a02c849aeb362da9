#pragma once

#include "model/chains/chain_set.h"
#include "model/core/field.h"

namespace sandtable::perimeter {

/// The fields of a library's entry that modders change. An export leaves each as the entry has it
/// while it is unset.
struct Attributes : ExtensionData<Attributes> {
    static std::vector<Field> fields();

    /// Returns read-only fields for what follows from the others: health, price and build time.
    static std::vector<Field> derivedFields();

    Setting<QString> nameTag;
    Setting<QString> targets; ///< Classes without their prefix, separated by spaces.
    Setting<int> soldiers{0};
    Setting<int> officers{0};
    Setting<int> technicians{0};
    Setting<int> softElements{0};
    Setting<int> hardElements{0};
    Setting<double> constructionSpeed{0};
    Setting<double> productionEnergy{0};
    Setting<int> productionTime{0};
    Setting<double> topSpeed{0};
    Setting<int> power{0};
    Setting<int> width{0};
    Setting<int> splashPower{0};
    Setting<int> splashWidth{0};
    Setting<int> splashRadius{0};
    Setting<double> leastRange{0};
    Setting<double> range{0};
    Setting<double> sight{0};
    Setting<int> reloadTime{0};
    Setting<double> reloadEnergy{0};
    Setting<double> yawSpeed{0};
    Setting<double> pitchSpeed{0};
    Setting<double> yawFrom{0};
    Setting<double> yawTo{0};
    Setting<double> pitchFrom{0};
    Setting<double> pitchTo{0};
};

} // namespace sandtable::perimeter
