#pragma once

#include <QByteArray>
#include <span>

namespace sandtable {

/// Returns a copy of the values' bytes as they are in memory, which is little-endian on every
/// supported processor.
template <class Values> QByteArray bytesOf(const Values& values) {
    static_assert(Q_BYTE_ORDER == Q_LITTLE_ENDIAN);
    return {reinterpret_cast<const char*>(values.data()),
            static_cast<qsizetype>(std::span(values).size_bytes())};
}

} // namespace sandtable
