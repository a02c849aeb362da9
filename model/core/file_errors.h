#pragma once

#include "model/core/result.h"
#include "model/platform/export.h"
#include "model/platform/file_system.h"

namespace sandtable {

/// Describes a file error in the user's language. Rare errors keep the system's own wording.
SANDTABLE_API QString errorText(std::error_code error);

/// Returns the failure for a file that could not be written, with a remedy that suits the error.
SANDTABLE_API Failure cannotWrite(const QString& path, std::error_code error);

} // namespace sandtable
