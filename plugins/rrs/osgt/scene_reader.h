#pragma once

#include "plugins/rrs/osgt/scene.h"

namespace sandtable::rrs::osgt {

/// Parses the bytes of an .osgt file. `path` is used only in error messages.
Result<Scene> readScene(const QByteArray& bytes, const QString& path);

} // namespace sandtable::rrs::osgt
