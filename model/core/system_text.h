#pragma once

#include "model/core/result.h"

namespace sandtable {

/// Why a file could not be used, from the English in which the system and Qt give most such
/// reasons. Any that it does not know stays as it is.
QString inUsersLanguage(const QString& reason);

Failure cannotWrite(const QString& path, const QString& reason);

} // namespace sandtable
