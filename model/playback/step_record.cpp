#include "model/playback/step_record.h"

#include <algorithm>
#include <bit>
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

template <class Value> auto unitColumn(std::vector<Value> Units::*column) {
    return [column](auto& frame) -> auto& {
        return frame.units.*column;
    };
}

template <class Value> std::size_t bytesOf(const std::vector<Value>& values) {
    return sizeof(values) + values.capacity() * sizeof(Value);
}

} // namespace

template <class Column, class Key>
void StepRecord::addChanges(const Frame& previous, const Frame& next, Column columnOf, Key keyOf) {
    const auto& before = columnOf(previous);
    const auto& after = columnOf(next);
    std::vector<Mask> masks((after.size() + maskSize - 1) / maskSize);
    std::size_t count = 0;
    for (std::size_t word = 0; word < masks.size(); ++word) {
        const std::size_t first = word * maskSize;
        Mask mask = 0;
        for (std::size_t entry = std::min(first + maskSize, after.size()); entry-- > first;) {
            mask =
                2 * mask + (std::invoke(keyOf, before[entry]) != std::invoke(keyOf, after[entry]));
        }
        masks[word] = mask;
        count += std::popcount(mask);
    }
    if (count == 0) {
        return;
    }
    std::remove_cvref_t<decltype(after)> values;
    values.reserve(count);
    forEachBit(masks, [&](std::size_t entry) { values.push_back(after[entry]); });
    m_bytes += bytesOf(masks) + bytesOf(values);
    m_changes.emplace_back(
        [columnOf, masks = std::move(masks), values = std::move(values)](Frame& frame) {
            auto& column = columnOf(frame);
            auto value = values.begin();
            forEachBit(masks, [&](std::size_t entry) { column[entry] = *value++; });
        });
}

template <class Value>
void StepRecord::addList(std::vector<Value> Frame::*list, std::vector<Value> values) {
    values.shrink_to_fit();
    m_bytes += bytesOf(values);
    m_changes.emplace_back(
        [list, values = std::move(values)](Frame& frame) { frame.*list = values; });
}

StepRecord::StepRecord(const Battle& battle, const Frame& previous, const Frame& next) {
    const auto add = [&](auto columnOf, auto keyOf) {
        addChanges(previous, next, columnOf, keyOf);
    };
    // Numbers are compared by their bits, since random numbers are drawn from those.
    add(unitColumn(&Units::position),
        [](glm::vec2 value) { return std::bit_cast<std::uint64_t>(value); });
    for (const auto column : {&Units::y, &Units::altitude, &Units::heading, &Units::speed,
                              &Units::distance, &Units::health, &Units::untilShot}) {
        add(unitColumn(column), [](float value) { return std::bit_cast<std::uint32_t>(value); });
    }
    add(unitColumn(&Units::state), std::identity());
    add(unitColumn(&Units::target), std::identity());
    add(unitColumn(&Units::killer), std::identity());
    add(unitColumn(&Units::weapon), std::identity());
    add(unitColumn(&Units::conduct), std::identity());
    add(unitColumn(&Units::motion),
        [](const Motion& motion) { return std::pair(motion.downSince, motion.downUntil); });
    add(unitColumn(&Units::chains), [](const ChainPlay& play) { return play.player.sounds(); });
    add(std::mem_fn(&Frame::formations), &FormationState::command);
    add(std::mem_fn(&Frame::armies), &ArmyState::hasWon);
    add(std::mem_fn(&Frame::parts), &PartState::fallsOn);

    std::vector<Shot> shots;
    std::ranges::copy_if(next.shots, std::back_inserter(shots), [&](const Shot& shot) {
        return shot.hasEnded || shot.isNew(battle.stepSeconds);
    });
    addList(&Frame::shots, std::move(shots));
    addList(&Frame::landings, next.landings);
    m_bytes += bytesOf(m_changes);
}

void StepRecord::applyTo(Frame& frame) const {
    for (const auto& change : m_changes) {
        change(frame);
    }
    ++frame.number;
}

} // namespace sandtable
