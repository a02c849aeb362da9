#include "model/battle/stats.h"

#include <algorithm>
#include <cmath>

namespace sandtable {

Stats::Stats(const UnitTraits& traits, double fps)
    : UnitTraits(traits), turnPerStep(static_cast<float>(*traits.turnRate / fps)),
      turretPerStep(*traits.turret ? static_cast<float>(*traits.turretRate / fps) : 0),
      // The margin rounds up a half that decimal fractions have left just short.
      retargetSteps(std::max(1, static_cast<int>(std::lround(*traits.retarget * fps + 1e-9)))) {
    model = {};
    chainSet = {};
    curveSet = {};
}

} // namespace sandtable
