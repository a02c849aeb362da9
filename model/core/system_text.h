#pragma once

#include <QString>

namespace sandtable {

/// Why a file could not be used, from the English in which the system and Qt give most such
/// reasons. Any that it does not know stays as it is.
QString inUsersLanguage(const QString& reason);

} // namespace sandtable
