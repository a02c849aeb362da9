#pragma once

#include "model/assembly/orientation.h"
#include "model/assets/model_loader.h"

#include <functional>
#include <map>

namespace sandtable {

/// What a model record makes of its files: a model that stands upright on the origin and looks
/// along +Z, with its further clips and without its hidden parts. It is still in the file's units.
struct Assembly {
    /// From the model's units to metres.
    [[nodiscard]] float scaleFor(const ModelRecord& record) const;

    ModelPtr model; ///< Null if there is nothing to show. Its first node is our own nameless root.
    ModelPtr proxy; ///< Null if there is none. It has the model's size, and its clips in order.
    std::vector<Mesh> hiddenMeshes;
    Orientation orientation; ///< As it was set or guessed.
    float height = 0;        ///< Hidden parts included, so that hiding a hat makes nobody taller.
    Diagnostics problems;
};

using AssemblyPtr = std::shared_ptr<const Assembly>;

/// How an assembly gets at files.
struct AssemblySources {
    std::function<Result<LoadedModel>(const QString& path)> model;
    std::function<Result<QImage>(const QString& path)> image;
};

/// Never fails: whatever cannot be used is left out, with a problem. The record's `height` has no
/// part in it.
Assembly assemble(const ModelRecord& record, const AssemblySources& sources);

/// By the id of their record.
using Assemblies = std::map<RecordId, AssemblyPtr>;

} // namespace sandtable
