#pragma once

#include "plugins/rrs/osgt/scene.h"

namespace sandtable::rrs::osgt {

/// `path` is for errors.
Result<Scene> readScene(const QByteArray& bytes, const QString& path);

} // namespace sandtable::rrs::osgt
