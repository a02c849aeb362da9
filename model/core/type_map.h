#pragma once

#include <algorithm>
#include <any>
#include <vector>

namespace sandtable {

/// Holds at most one value of each type. A copy of the map has its own copies of the values.
class TypeMap {
public:
    /// The value of type `T`, or a default `T` if the map has none.
    template <class T> [[nodiscard]] const T& get() const {
        for (const std::any& value : m_values) {
            if (const T* found = std::any_cast<T>(&value)) {
                return *found;
            }
        }
        static const T fallback{};
        return fallback;
    }

    /// The value of type `T`, which is first added as a default `T` if the map has none. Adding a
    /// value invalidates references to the others.
    template <class T> T& edit() {
        for (std::any& value : m_values) {
            if (T* found = std::any_cast<T>(&value)) {
                return *found;
            }
        }
        return m_values.emplace_back().emplace<T>();
    }

    /// Adds the value, unless the map already has one of its type.
    void insert(std::any value) {
        const auto hasSameType = [&](const std::any& own) { return own.type() == value.type(); };
        if (std::none_of(m_values.begin(), m_values.end(), hasSameType)) {
            m_values.push_back(std::move(value));
        }
    }

private:
    std::vector<std::any> m_values;
};

} // namespace sandtable
