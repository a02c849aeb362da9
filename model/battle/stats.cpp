#include "model/battle/stats.h"

#include <algorithm>
#include <cmath>

namespace sandtable {

Stats::Stats(const UnitTraits& traits, double fps)
    : UnitTraits(traits), turnPerStep(static_cast<float>(*traits.turnRate / fps)),
      turretPerStep(*traits.turret ? static_cast<float>(*traits.turretRate / fps) : 0),
      // The margin rounds up a half that decimal fractions have left just short.
      retargetSteps(std::max(1, static_cast<int>(std::lround(*traits.retarget * fps + 1e-9)))),
      halfAxis(traits.bodyLength.isSet()
                   ? std::max(0.0F, toFloat(traits.bodyLength) / 2 - toFloat(traits.bodyRadius))
                   : 0),
      hasInertia(*traits.tactics != Tactics::Swarm || traits.acceleration.isSet() ||
                 traits.mass.isSet() || halfAxis > 0) {
    flash.set(traits.flash.isSet() ? *traits.flash : traits.projectile->name.isEmpty());
    model = {};
    projectile = {};
    chainSet = {};
    curveSet = {};
}

} // namespace sandtable
