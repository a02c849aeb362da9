#include "model/geometry/lanes.h"

#include "model/geometry/heading.h"

// Highway compiles this file once for each instruction set, and the compiler vectorises the loops.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "model/geometry/lanes.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace sandtable::HWY_NAMESPACE {

HWY_FLATTEN void wrapInLanes(float* degrees) {
    int largeAngles = 0;
    for (int each = 0; each < laneCount; ++each) {
        largeAngles += int{needsFullWrap(degrees[each])};
    }
    if (largeAngles > 0) {
        std::transform(degrees, degrees + laneCount, degrees, wrapDegrees);
        return;
    }
    for (int each = 0; each < laneCount; ++each) {
        degrees[each] = wrapOnce(degrees[each]);
    }
}

HWY_FLATTEN void headingsInLanes(const glm::vec2* HWY_RESTRICT directions,
                                 float* HWY_RESTRICT headings) {
    for (int each = 0; each < laneCount; ++each) {
        headings[each] = headingOf({directions[each].x, directions[each].y});
    }
}

HWY_FLATTEN void directionsInLanes(const float* HWY_RESTRICT wrapped,
                                   glm::vec2* HWY_RESTRICT directions) {
    for (int each = 0; each < laneCount; ++each) {
        const glm::vec2 direction = directionOfWrapped(wrapped[each]);
        directions[each].x = direction.x;
        directions[each].y = direction.y;
    }
}

} // namespace sandtable::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sandtable {

HWY_EXPORT(wrapInLanes);
HWY_EXPORT(headingsInLanes);
HWY_EXPORT(directionsInLanes);

void wrapEach(PerLane<float>& degrees) {
    HWY_DYNAMIC_DISPATCH(wrapInLanes)(degrees.data());
}

PerLane<float> headingOfEach(const PerLane<glm::vec2>& directions) {
    PerLane<float> headings;
    HWY_DYNAMIC_DISPATCH(headingsInLanes)(directions.data(), headings.data());
    return headings;
}

PerLane<glm::vec2> directionOfEach(PerLane<float> headings) {
    wrapEach(headings);
    PerLane<glm::vec2> directions;
    HWY_DYNAMIC_DISPATCH(directionsInLanes)(headings.data(), directions.data());
    return directions;
}

} // namespace sandtable
#endif
