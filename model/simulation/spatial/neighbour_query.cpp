#include "model/simulation/spatial/neighbour_query.h"

#include <array>
#include <bit>

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "model/simulation/spatial/neighbour_query.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace sandtable::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Stores the numbers of the lanes that are set, counted from `first`. It writes a whole vector, so
/// what follows those numbers is garbage.
template <class Tag>
HWY_INLINE void storeSetLanes(Tag tag, hn::Mask<Tag> mask, GridSlot first, GridSlot* to) {
    if constexpr (hn::MaxLanes(Tag()) > 8) {
        hn::StoreU(hn::Add(hn::Compress(hn::Iota(tag, 0), mask), hn::Set(tag, first)), tag, to);
    } else {
        // Without the instruction, Highway's Compress copies its table to the stack on each call.
        static constexpr auto lanesOf = [] {
            std::array<std::array<GridSlot, 8>, 256> table{};
            for (unsigned bits = 0; bits < table.size(); ++bits) {
                for (unsigned left = bits, place = 0; left != 0; left &= left - 1) {
                    table[bits][place++] = std::countr_zero(left);
                }
            }
            return table;
        }();
        std::array<std::uint8_t, 8> bits{};
        hn::StoreMaskBits(tag, mask, bits.data());
        hn::StoreU(hn::Add(hn::LoadU(tag, lanesOf[bits[0]].data()), hn::Set(tag, first)), tag, to);
    }
}

using Floats = hn::CappedTag<float, GridSlotList::padding>;
constexpr Floats floats;
constexpr hn::RebindToSigned<Floats> integers;

/// Visits the block's units one SIMD vector at a time. `visit` gets the first grid slot, a mask of
/// the lanes that hold units other than `entry`, and their squared distances from `entry`.
template <class Visit>
HWY_INLINE void forEachVector(const CellBlock& block, GridSlot entry, Visit visit) {
    const NeighbourColumns& columns = block.columns;
    const auto lanes = static_cast<GridSlot>(hn::Lanes(floats));
    const auto x = hn::Set(floats, columns.x[entry]);
    const auto z = hn::Set(floats, columns.z[entry]);
    const auto self = hn::Set(integers, entry);
    const auto counting = hn::Iota(integers, 0);
    for (int row = 0; row < block.size.y; ++row) {
        const GridSlot* starts = block.starts + std::ptrdiff_t{row} * block.cellsInARow;
        const GridSlot end = starts[block.size.x];
        for (GridSlot first = starts[0]; first < end; first += lanes) {
            const auto entries = hn::Add(counting, hn::Set(integers, first));
            const auto dx = hn::Sub(hn::LoadU(floats, &columns.x[first]), x);
            const auto dz = hn::Sub(hn::LoadU(floats, &columns.z[first]), z);
            visit(first, hn::AndNot(hn::Eq(entries, self), hn::Lt(entries, hn::Set(integers, end))),
                  hn::Add(hn::Mul(dx, dx), hn::Mul(dz, dz)));
        }
    }
}

/// Makes room in the list for all of the block.
HWY_INLINE GridSlot* roomFor(const CellBlock& block, GridSlotList& list) {
    const GridSlot end = block.starts[(block.size.y - 1) * block.cellsInARow + block.size.x];
    const std::size_t most = list.count + end - *block.starts + GridSlotList::padding;
    if (list.entries.size() < most) {
        list.entries.resize(2 * most);
    }
    return list.entries.data();
}

bool neighboursInLanes(const CellBlock& block, GridSlot entry, float squaredReach,
                       float squaredFriendReach, GridSlotList& list) {
    const NeighbourColumns& columns = block.columns;
    GridSlot* found = roomFor(block, list);
    auto reach = hn::Set(floats, squaredReach);
    bool hasFriend = false;
    if (squaredFriendReach >= 0) {
        const auto side = hn::Set(integers, columns.side[entry]);
        auto nearest = hn::Set(floats, squaredFriendReach);
        forEachVector(block, entry, [&](GridSlot first, auto areOthers, auto distances) HWY_ATTR {
            const auto areFriends =
                hn::And(areOthers, hn::Eq(hn::LoadU(integers, &columns.side[first]), side));
            nearest = hn::IfThenElse(hn::RebindMask(floats, areFriends),
                                     hn::Min(nearest, distances), nearest);
        });
        nearest = hn::MinOfLanes(floats, nearest);
        hasFriend = hn::GetLane(nearest) < squaredFriendReach;
        reach = hn::Max(reach, nearest);
    }
    std::size_t count = list.count;
    forEachVector(block, entry, [&](GridSlot first, auto areOthers, auto distances) HWY_ATTR {
        const auto areNear = hn::And(areOthers, hn::RebindMask(integers, hn::Le(distances, reach)));
        storeSetLanes(integers, areNear, first, found + count);
        count += hn::CountTrue(integers, areNear);
    });
    list.count = count;
    return hasFriend;
}

void unoccludedInLanes(const CellBlock& block, GridSlot entry, float squaredReach,
                       const OcclusionCache& occlusion, GridSlotList& list) {
    const NeighbourColumns& columns = block.columns;
    GridSlot* found = roomFor(block, list);
    const auto side = hn::Set(integers, columns.side[entry]);
    forEachVector(block, entry, [&](GridSlot first, auto areOthers, auto distances) HWY_ATTR {
        const auto fromEye = [&](const std::vector<float>& column, int axis) HWY_ATTR {
            return hn::Sub(hn::LoadU(floats, &column[first]),
                           hn::Set(floats, occlusion.eye()[axis]));
        };
        const auto x = fromEye(columns.x, 0);
        const auto y = fromEye(columns.chest, 1);
        const auto z = fromEye(columns.z, 2);
        const auto areEnemies =
            hn::AndNot(hn::Eq(hn::LoadU(integers, &columns.side[first]), side), areOthers);
        auto areLeft = hn::And(hn::RebindMask(floats, areEnemies),
                               hn::Le(distances, hn::Set(floats, squaredReach)));
        for (const glm::mat3& toOccluder : occlusion.toOccluders()) {
            const auto local = [&](int axis) HWY_ATTR {
                return hn::MulAdd(x, hn::Set(floats, toOccluder[0][axis]),
                                  hn::MulAdd(y, hn::Set(floats, toOccluder[1][axis]),
                                             hn::Mul(z, hn::Set(floats, toOccluder[2][axis]))));
            };
            const auto aside = hn::Max(hn::Abs(local(0)), hn::Abs(local(1)));
            areLeft = hn::AndNot(hn::Le(hn::Max(aside, hn::Set(floats, 1)), local(2)), areLeft);
        }
        storeSetLanes(integers, hn::RebindMask(integers, areLeft), first, found + list.count);
        list.count += hn::CountTrue(floats, areLeft);
    });
}

} // namespace sandtable::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sandtable {

HWY_EXPORT(neighboursInLanes);
HWY_EXPORT(unoccludedInLanes);

bool queryNeighbours(const CellBlock& block, GridSlot entry, float squaredReach,
                     float squaredFriendReach, GridSlotList& list) {
    return HWY_DYNAMIC_DISPATCH(neighboursInLanes)(block, entry, squaredReach, squaredFriendReach,
                                                   list);
}

void queryUnoccluded(const CellBlock& block, GridSlot entry, float squaredReach,
                     const OcclusionCache& occlusion, GridSlotList& list) {
    HWY_DYNAMIC_DISPATCH(unoccludedInLanes)(block, entry, squaredReach, occlusion, list);
}

} // namespace sandtable
#endif
