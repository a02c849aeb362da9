#include "model/playback/step_record.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <span>

namespace sandtable {
namespace {

/// A bit for each of 64 entries of a column.
using Mask = std::uint64_t;
constexpr std::size_t maskSize = 64;

/// Calls `visit` with the index of each bit that is set, in order.
template <class Visit> void forEachBit(std::span<const Mask> masks, Visit visit) {
    for (std::size_t word = 0; word < masks.size(); ++word) {
        for (Mask left = masks[word]; left != 0; left &= left - 1) {
            visit(word * maskSize + std::countr_zero(left));
        }
    }
}

/// Calls `visit` for each recorded column with a function that finds it in a frame, and with the
/// part of its entries that is recorded.
template <class Visit> void forEachColumn(Visit visit) {
    const auto ofUnits = [](auto column) {
        return [column](auto& frame) -> auto& {
            return frame.units.*column;
        };
    };
    visit(ofUnits(&Units::position), std::identity());
    for (const auto column : {&Units::y, &Units::altitude, &Units::heading, &Units::speed,
                              &Units::distance, &Units::health, &Units::untilShot}) {
        visit(ofUnits(column), std::identity());
    }
    visit(ofUnits(&Units::state), std::identity());
    visit(ofUnits(&Units::target), std::identity());
    visit(ofUnits(&Units::killer), std::identity());
    visit(ofUnits(&Units::weapon), std::identity());
    visit(ofUnits(&Units::conduct), std::identity());
    visit(ofUnits(&Units::motion), std::mem_fn(&Motion::downSince));
    visit(ofUnits(&Units::motion), std::mem_fn(&Motion::downUntil));
    visit(std::mem_fn(&Frame::formations), std::mem_fn(&FormationState::command));
    visit(std::mem_fn(&Frame::armies), std::mem_fn(&ArmyState::hasWon));
    visit(std::mem_fn(&Frame::parts), std::mem_fn(&PartState::fallsOn));
}

/// The lists that are recorded whole.
constexpr std::tuple wholeLists{&Frame::attackers, &Frame::waitingShooters, &Frame::landings};

template <class Value> bool differ(const Value& a, const Value& b) {
    return a != b;
}

/// Numbers are compared by their bits, since random numbers are drawn from those.
bool differ(float a, float b) {
    return std::bit_cast<std::uint32_t>(a) != std::bit_cast<std::uint32_t>(b);
}

bool differ(glm::vec2 a, glm::vec2 b) {
    return std::bit_cast<std::uint64_t>(a) != std::bit_cast<std::uint64_t>(b);
}

template <class Value> void putList(const std::vector<Value>& values, QByteArray& record) {
    static_assert(std::is_trivially_copyable_v<Value>);
    const std::size_t count = values.size();
    record.append(std::as_bytes(std::span(&count, 1))).append(std::as_bytes(std::span(values)));
}

/// Copies the first bytes of the record into the values, and moves on past them.
template <class Value> void take(QByteArrayView& record, std::span<Value> values) {
    const std::span<std::byte> bytes = std::as_writable_bytes(values);
    std::ranges::copy(std::as_bytes(std::span(record.data(), bytes.size())), bytes.begin());
    record = record.sliced(std::ssize(bytes));
}

template <class Value> void takeList(QByteArrayView& record, std::vector<Value>& values) {
    std::size_t count = 0;
    take(record, std::span<std::size_t>(&count, 1));
    values.resize(count);
    take(record, std::span(values));
}

/// Appends the masks of the entries whose parts differ, if any do, and then the new parts.
template <class Entry, class Part>
void putChanges(const std::vector<Entry>& before, const std::vector<Entry>& after, Part partOf,
                QByteArray& record) {
    constexpr std::size_t size = sizeof(partOf(after.front()));
    std::vector<Mask> masks((after.size() + maskSize - 1) / maskSize);
    std::size_t count = 0;
    for (std::size_t word = 0; word < masks.size(); ++word) {
        const std::size_t first = word * maskSize;
        Mask mask = 0;
        for (std::size_t entry = std::min(first + maskSize, after.size()); entry-- > first;) {
            mask = 2 * mask + differ(partOf(before[entry]), partOf(after[entry]));
        }
        masks[word] = mask;
        count += std::popcount(mask);
    }
    masks.resize(count == 0 ? 0 : masks.size());
    putList(masks, record);
    const qsizetype start = record.size();
    record.resize(start + static_cast<qsizetype>(count * size));
    char* place = record.data() + start;
    forEachBit(masks, [&](std::size_t entry) {
        std::memcpy(place, &partOf(after[entry]), size);
        place += size;
    });
}

} // namespace

QByteArray recordOfStep(const Battle& battle, const Frame& previous, const Frame& next) {
    QByteArray record;
    forEachColumn([&](auto columnOf, auto partOf) {
        putChanges(columnOf(previous), columnOf(next), partOf, record);
    });
    std::vector<Shot> shots;
    std::ranges::copy_if(next.shots, std::back_inserter(shots), [&](const Shot& shot) {
        return shot.hasEnded || shot.isNew(battle.stepSeconds);
    });
    putList(shots, record);
    std::apply([&](auto... list) { (putList(next.*list, record), ...); }, wholeLists);
    record.squeeze();
    return record;
}

void applyStepRecord(QByteArrayView record, Frame& frame) {
    std::vector<Mask> masks;
    forEachColumn([&](auto columnOf, auto partOf) {
        takeList(record, masks);
        auto& column = columnOf(frame);
        forEachBit(masks, [&](std::size_t entry) {
            auto& part = partOf(column[entry]);
            std::memcpy(&part, record.data(), sizeof part);
            record = record.sliced(sizeof part);
        });
    });
    takeList(record, frame.shots);
    std::apply([&](auto... list) { (takeList(record, frame.*list), ...); }, wholeLists);
    ++frame.number;
}

} // namespace sandtable
