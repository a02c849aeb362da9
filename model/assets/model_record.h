#pragma once

#include "model/assets/model.h"
#include "model/core/record.h"

namespace sandtable {

/// A project's reference to a model file.
struct ModelRecord : RecordOf<ModelRecord> {
    static const RecordType& recordType();

    Setting<FilePath> file;
    Setting<double> height{1.8}; ///< Unset keeps the file's own size.
};

/// The record for a newly imported file. An animated model of no human size is given one.
ModelRecord recordForModel(const QString& path, const Model& model);

} // namespace sandtable
