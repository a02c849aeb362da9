#pragma once

#include "model/core/diagnostic.h"

#include <tl/expected.hpp>

namespace sandtable {

/// A value, or the reason why there is none. Expected failures travel this way, never as
/// exceptions.
template <class T> using Result = tl::expected<T, Diagnostic>;
using Status = Result<void>;
using Failure = tl::unexpected<Diagnostic>;

inline Failure failure(QString message, QString file = {}, int line = 0) {
    return Failure(
        Diagnostic{.message = std::move(message), .file = std::move(file), .line = line});
}

} // namespace sandtable
