#pragma once

#include "model/core/field.h"
#include "model/geometry/circle.h"
#include "model/platform/export.h"

namespace sandtable {

/// A circle on the ground that an order waits for an army to enter, or shoots at.
struct SANDTABLE_API Area : RecordOf<Area> {
    static const RecordType& recordType();

    Setting<double> x{0};
    Setting<double> z{0};
    Setting<double> radius{15};

    [[nodiscard]] Circle circle() const { return {{*x, *z}, static_cast<float>(*radius)}; }

    /// Sets the position and the radius, rounded to the centimetre.
    void setCircle(Circle to);
};

} // namespace sandtable
