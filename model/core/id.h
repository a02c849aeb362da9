#pragma once

#include "model/platform/export.h"

#include <cstdint>

namespace sandtable {

/// Identifies a record through edits, renames and undo. Ids are never saved.
enum class RecordId : std::uint64_t { None = 0 };

/// Returns an id that no other record in this process has. It is safe to call on any thread.
SANDTABLE_API RecordId freshRecordId();

} // namespace sandtable
