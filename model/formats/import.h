#pragma once

#include "model/formats/format_registry.h"
#include "model/platform/export.h"
#include "model/prepare/asset_cache.h"

namespace sandtable {

/// Reads a file or a folder as records, in the given format or else the one that recognises it.
/// Guessed settings are filled in for its models. A unit that uses one of those models and sets
/// nothing else is guessed in full.
SANDTABLE_API Result<Imported> importPath(const QString& path, const FormatRegistry& formats,
                                          const Format* format = nullptr);

/// Returns a record for a game's own model, which is shown as the game shows it: nothing is guessed
/// or moved.
SANDTABLE_API std::shared_ptr<ModelRecord> recordAsAuthored(const QString& path);

} // namespace sandtable
