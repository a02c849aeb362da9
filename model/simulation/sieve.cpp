#include "model/simulation/sieve.h"

#include <array>
#include <bit>

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "model/simulation/sieve.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace sandtable::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Stores the numbers, counted from `first`, of the lanes that are set, and whatever else after
/// them.
template <class Tag>
HWY_INLINE void storeSetLanes(Tag integers, hn::Mask<Tag> mask, BodySlot first, BodySlot* to) {
    if constexpr (hn::MaxLanes(Tag()) > 8) {
        hn::StoreU(hn::Add(hn::Compress(hn::Iota(integers, 0), mask), hn::Set(integers, first)),
                   integers, to);
    } else {
        // Without the instruction, Highway's Compress copies its table to the stack on each call.
        static constexpr auto lanesOf = [] {
            std::array<std::array<BodySlot, 8>, 256> table{};
            for (unsigned bits = 0; bits < table.size(); ++bits) {
                for (unsigned left = bits, place = 0; left != 0; left &= left - 1) {
                    table[bits][place++] = std::countr_zero(left);
                }
            }
            return table;
        }();
        std::array<std::uint8_t, 8> bits{};
        hn::StoreMaskBits(integers, mask, bits.data());
        hn::StoreU(hn::Add(hn::LoadU(integers, lanesOf[bits[0]].data()), hn::Set(integers, first)),
                   integers, to);
    }
}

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
                visit(first,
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
        forEachBatch([&](BodySlot first, auto areOthers, auto distances) HWY_ATTR {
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
    forEachBatch([&](BodySlot first, auto areOthers, auto distances) HWY_ATTR {
        const auto areNear = hn::And(areOthers, hn::RebindMask(integers, hn::Le(distances, reach)));
        storeSetLanes(integers, areNear, first, found + count);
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
