#pragma once

#include "model/battle/frame.h"

#include <functional>

namespace sandtable {

/// What one step has changed of the fight, as far as `advanceCosmetics` reads it. A unit that
/// stands or lies still takes almost no memory.
class StepRecord {
public:
    StepRecord(const Battle& battle, const Frame& previous, const Frame& next);

    /// Makes those changes to the earlier frame. The rest of its fight is then out of date, so it
    /// must be neither shown nor simulated from.
    void applyTo(Frame& frame) const;

    [[nodiscard]] std::size_t bytes() const { return m_bytes; }

private:
    /// Records the entries of a column whose keys differ. `columnOf` finds the column in a frame.
    template <class Column, class Key>
    void addChanges(const Frame& previous, const Frame& next, Column columnOf, Key keyOf);

    /// Records a whole list.
    template <class Value> void addList(std::vector<Value> Frame::*list, std::vector<Value> values);

    std::vector<std::function<void(Frame&)>> m_changes;
    std::size_t m_bytes = 0;
};

} // namespace sandtable
