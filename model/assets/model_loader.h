#pragma once

#include "model/assets/model.h"
#include "model/core/result.h"

#include <QStringList>

namespace sandtable {

struct LoadedModel {
    ModelPtr model;         ///< It has no meshes if the file holds only clips.
    Diagnostics warnings{}; ///< What could not be read, such as a missing texture.
};

class OutputFiles;

/// Turns a file into a neutral model, and back. It is called on any thread.
class ModelLoader {
public:
    virtual ~ModelLoader() = default;

    /// Adds to `sideFiles` every other file that it reads or misses, even when it fails.
    [[nodiscard]] virtual Result<LoadedModel> loadModel(const QString& path,
                                                        QStringList& sideFiles) const = 0;

    /// In the format that the path's extension names, with any side files beside it.
    [[nodiscard]] virtual Status saveModel(const Model& model, const QString& path,
                                           OutputFiles& output) const = 0;

    [[nodiscard]] Result<LoadedModel> loadModel(const QString& path) const {
        QStringList ignored;
        return loadModel(path, ignored);
    }
};

} // namespace sandtable
