#pragma once

#include "model/structures/part_models.h"
#include "model/structures/structure.h"

namespace sandtable {

enum class CutMethod { Planes, Cells, Meshes };

/// How a whole model becomes parts. Lists are of metres, parted by spaces.
struct CutPlan : RecordOf<CutPlan> {
    static const RecordType& recordType();

    Setting<CutMethod> method{CutMethod::Planes};
    Setting<QString> floors;
    Setting<QString> planesX;
    Setting<QString> planesZ;
    Setting<int> cells{12};
    Setting<std::uint32_t> seed{1};
    Setting<QString> material{plainCutMaterial};

    /// Where it cuts across an axis, in order. It fails on what is not a number.
    [[nodiscard]] Result<std::vector<double>> cutsAcross(int axis) const;
};

/// Cuts at the floors that the body seems to have, and through its middle.
CutPlan likelyPlan(const PartModel& body);

struct CutParts {
    std::vector<Part> parts;  ///< With volumes and wrecks, and without holds.
    std::vector<Slot> places; ///< One for each, in metres.
    QString warning;
};

/// Parts are named after the structure, and lend their materials from its model. `goesOn` hears the
/// share that is done, and returns false to cancel.
Result<CutParts> cutIntoParts(const Structure& structure, const PartModel& body,
                              const CutPlan& plan, const std::function<bool(double)>& goesOn = {});

} // namespace sandtable
