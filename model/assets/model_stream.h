#pragma once

#include "model/assets/model_loader.h"

// The outcome of reading a model, as bytes that one process hands to another of the same build.
namespace sandtable {

struct ModelReading {
    Result<LoadedModel> result;
    QStringList sideFiles{};
};

/// A diagnostic keeps its words and its files, and loses its record and its fix.
QByteArray packed(const ModelReading& reading);

/// None if the bytes are not the whole of one.
std::optional<ModelReading> unpackedReading(const QByteArray& bytes);

} // namespace sandtable
