#pragma once

#include "model/assets/model_loader.h"
#include "model/platform/export.h"

// Serialises the outcome of reading a model, for one process to hand to another of the same build.
namespace sandtable {

/// The outcome of reading a model, with the other files that were read or not found.
struct ModelReading {
    Result<LoadedModel> result;
    QStringList sideFiles{};
};

/// Serialises a reading. A diagnostic keeps its message and files, and loses its record and fix.
SANDTABLE_API QByteArray packed(const ModelReading& reading);

/// Deserialises a reading. Returns none unless the bytes are exactly one whole reading.
SANDTABLE_API std::optional<ModelReading> unpackedReading(const QByteArray& bytes);

} // namespace sandtable
