#pragma once

#include "model/animation/humanoid.h"
#include "model/assembly/orientation.h"
#include "model/core/result.h"

namespace sandtable {

/// The skeleton of a clip file whose bones are not named as the model's are.
struct ForeignSkeleton {
    RecordId file = RecordId::None;
    ModelPtr model; ///< It stands upright and faces +Z, in its own units.
    Humanoid bones;
    float scale = 1;     ///< The factor that makes it as large as the model that borrows from it.
    QStringList clips{}; ///< What the borrower calls each of its clips; empty if they do not fit.
};

/// The clips of one clip file, as a model plays them.
struct FittedClips {
    std::vector<Clip> clips;
    std::optional<ForeignSkeleton> skeleton{};
    std::optional<Diagnostic> problem{}; ///< Why the clips end early, or a doubt about them.
};

/// Returns the model with an added, nameless root, through which it can be turned and moved.
Model underNewRoot(Model model);

/// Fits the clips of a clip file's model, the source, to the model of a record. Nodes are paired by
/// name, or as the bones of two humanoids if the names differ. A geometry cache changes the meshes
/// that it moves. The model must be under a new root.
FittedClips fitClips(const ClipFile& file, const Model& source, const ModelRecord& record,
                     Model& model);

/// Warns of the record's bone roles that name no node, and of a skeleton that is still no humanoid
/// in spite of them. The record is a model or a clip file.
Diagnostics problemsOfBoneRoles(const Record& record, const Model& model, const Humanoid& bones);

/// Says why a skeleton is no humanoid, as a clause.
SANDTABLE_API QString faultText(const SkeletonFault& fault);

} // namespace sandtable
