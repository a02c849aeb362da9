#pragma once

#include "plugins/gem/definition.h"

namespace sandtable::gem {

/// The files with whatever the record has otherwise spliced in. A new entity is written by giving
/// this blank ones.
Result<Files> patched(Files files, const Record& record);

} // namespace sandtable::gem
