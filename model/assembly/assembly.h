#pragma once

#include "model/assembly/clip_files.h"
#include "model/assets/model_loader.h"
#include "model/platform/export.h"

#include <functional>
#include <map>
#include <set>

namespace sandtable {

/// The model that a model record builds from its files. It stands upright on the origin and faces
/// +Z, with its extra clips and without its hidden parts. It is still in the file's units.
struct SANDTABLE_API Assembly {
    /// Returns the scale from the model's units to metres.
    [[nodiscard]] float scaleFor(const ModelRecord& record) const;

    /// Null if there is nothing to show. Its first node is an added, nameless root.
    ModelPtr model;
    ModelPtr proxy; ///< A lighter model of the same size, with the same clips in order, or null.
    std::vector<Mesh> hiddenMeshes;
    Orientation orientation; ///< The file's orientation, as set by the record or guessed.
    /// The height includes hidden parts, so that hiding a hat makes nobody taller.
    float height = 0;
    float length = 0; ///< The diagonal of the bounding box.
    Diagnostics problems;
    Humanoid bones; ///< It is whole only if the model is a humanoid.
    std::vector<ForeignSkeleton> foreignSkeletons;
    std::set<QString> addedClips; ///< The clips that the record adds to the file's, or changes.
};

using AssemblyPtr = std::shared_ptr<const Assembly>;

/// The functions through which `assemble` loads files.
struct AssemblySources {
    std::function<Result<LoadedModel>(const QString& path)> model;
    std::function<Result<QImage>(const QString& path)> image;
};

/// Builds a record's model. It never fails: whatever cannot be used is left out and reported as a
/// problem. The record's `height` is not applied; see `Assembly::scaleFor`.
SANDTABLE_API Assembly assemble(const ModelRecord& record, const AssemblySources& sources);

/// Assemblies by the id of their model record.
using Assemblies = std::map<RecordId, AssemblyPtr>;

} // namespace sandtable
