#pragma once

#include "model/core/result.h"
#include "model/platform/file_system.h"

namespace sandtable {

/// The reason in the user's language. One that files rarely meet is in the system's own words.
QString errorText(std::error_code error);

Failure cannotWrite(const QString& path, std::error_code error);

} // namespace sandtable
