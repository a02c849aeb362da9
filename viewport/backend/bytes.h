#pragma once

#include <QByteArray>
#include <span>
#include <vector>

namespace sandtable::viewport {

/// Returns a copy of the values' bytes, for a vertex buffer or a texture.
template <class T> QByteArray bytesOf(const std::vector<T>& values) {
    return {reinterpret_cast<const char*>(values.data()),
            static_cast<qsizetype>(std::span(values).size_bytes())};
}

} // namespace sandtable::viewport
