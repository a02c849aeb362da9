#include "model/simulation/sieve.h"

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "model/simulation/sieve.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace sandtable::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

bool siftInLanes(const SieveColumns& columns, const BodySlot* cellStart, int cellsInARow,
                 glm::ivec2 size, BodySlot body, float squaredReach, float squaredFriendReach,
                 SlotList& list) {
    const hn::CappedTag<float, SlotList::overhang> floats;
    const hn::RebindToSigned<decltype(floats)> integers;
    const auto lanes = static_cast<BodySlot>(hn::Lanes(floats));
    const auto x = hn::Set(floats, columns.x[body]);
    const auto z = hn::Set(floats, columns.z[body]);
    const auto self = hn::Set(integers, body);
    const auto counting = hn::Iota(integers, 0);
    const auto forEachBatch = [&](auto visit) HWY_ATTR {
        for (int row = 0; row < size.y; ++row) {
            const BodySlot* starts = cellStart + std::ptrdiff_t{row} * cellsInARow;
            const BodySlot end = starts[size.x];
            for (BodySlot first = starts[0]; first < end; first += lanes) {
                const auto bodies = hn::Add(counting, hn::Set(integers, first));
                const auto dx = hn::Sub(hn::LoadU(floats, &columns.x[first]), x);
                const auto dz = hn::Sub(hn::LoadU(floats, &columns.z[first]), z);
                visit(first, bodies,
                      hn::AndNot(hn::Eq(bodies, self), hn::Lt(bodies, hn::Set(integers, end))),
                      hn::Add(hn::Mul(dx, dx), hn::Mul(dz, dz)));
            }
        }
    };

    auto reach = hn::Set(floats, squaredReach);
    bool hasFriend = false;
    if (squaredFriendReach >= 0) {
        const auto side = hn::Set(integers, columns.side[body]);
        auto nearest = hn::Set(floats, squaredFriendReach);
        forEachBatch([&](BodySlot first, auto, auto areOthers, auto distances) HWY_ATTR {
            const auto areFriends =
                hn::And(areOthers, hn::Eq(hn::LoadU(integers, &columns.side[first]), side));
            nearest = hn::IfThenElse(hn::RebindMask(floats, areFriends),
                                     hn::Min(nearest, distances), nearest);
        });
        nearest = hn::MinOfLanes(floats, nearest);
        hasFriend = hn::GetLane(nearest) < squaredFriendReach;
        reach = hn::Max(reach, nearest);
    }
    BodySlot* found = list.entries.data();
    std::size_t count = list.count;
    forEachBatch([&](BodySlot, auto bodies, auto areOthers, auto distances) HWY_ATTR {
        const auto areNear = hn::And(areOthers, hn::RebindMask(integers, hn::Le(distances, reach)));
        hn::StoreU(hn::Compress(bodies, areNear), integers, found + count);
        count += hn::CountTrue(integers, areNear);
    });
    list.count = count;
    return hasFriend;
}

} // namespace sandtable::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sandtable {

HWY_EXPORT(siftInLanes);

bool sift(const SieveColumns& columns, const BodySlot* cellStart, int cellsInARow, glm::ivec2 size,
          BodySlot body, float squaredReach, float squaredFriendReach, SlotList& list) {
    return HWY_DYNAMIC_DISPATCH(siftInLanes)(columns, cellStart, cellsInARow, size, body,
                                             squaredReach, squaredFriendReach, list);
}

} // namespace sandtable
#endif
