#pragma once

#include "model/assets/model.h"
#include "model/core/result.h"

namespace sandtable {

struct LoadedModel {
    ModelPtr model;
    Diagnostics warnings{}; ///< What could not be read, such as a missing texture.
};

/// Turns a file into a neutral model. It is called on any thread.
class ModelLoader {
public:
    virtual ~ModelLoader() = default;
    [[nodiscard]] virtual Result<LoadedModel> loadModel(const QString& path) const = 0;
};

} // namespace sandtable
