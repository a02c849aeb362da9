#pragma once

#include "model/assets/model.h"
#include "model/core/result.h"
#include "model/platform/export.h"

#include <QStringList>

namespace sandtable {

/// A model as read from its file.
struct LoadedModel {
    ModelPtr model;         ///< Has no meshes if the file holds only clips.
    Diagnostics warnings{}; ///< What could not be read, such as a missing texture.
};

class OutputFiles;

/// Reads files into neutral models, and writes them back. It may be called on any thread.
class SANDTABLE_API ModelLoader {
public:
    virtual ~ModelLoader() = default;

    /// Reads a model. Adds to `sideFiles` every other file that it reads or fails to find, even
    /// when loading fails.
    [[nodiscard]] virtual Result<LoadedModel> loadModel(const QString& path,
                                                        QStringList& sideFiles) const = 0;

    /// Writes a model in the format of the path's extension, with any side files beside it.
    [[nodiscard]] virtual Status saveModel(const Model& model, const QString& path,
                                           OutputFiles& output) const = 0;

    [[nodiscard]] Result<LoadedModel> loadModel(const QString& path) const {
        QStringList ignored;
        return loadModel(path, ignored);
    }
};

} // namespace sandtable
