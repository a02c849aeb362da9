#pragma once

#include "model/assembly/assembly.h"
#include "plugins/gem/entity_files.h"

namespace sandtable::gem {

/// A bone as a clip is written for it.
struct AnimatedBone {
    QString name;
    int node = 0;
    int parent = 0;      ///< The node of the bone's parent, or -1 for the model's space.
    glm::mat4 before{1}; ///< The key is `before * (the node's matrix in the parent node) * after`.
    glm::mat4 after{1};
};

/// A clip as the game holds it.
struct WrittenClip {
    QString name; ///< For the sequence.
    QByteArray bytes;
    double speed = 1;

    /// Returns the `sequence` block. `file` is needed only if it is not named after the sequence.
    [[nodiscard]] QByteArray sequence(const QString& file = {}) const;
};

/// Samples the clip on each of its frames, for the bones that it moves or hides.
Result<WrittenClip> writeClip(const Clip& clip, const Model& model,
                              const std::vector<AnimatedBone>& bones);

/// Returns an imported entity's files with the clips that the project has keyed or added to its
/// model: an `.anm` and a sequence for each.
Result<EntityFiles> withAddedClips(EntityFiles files, const Assembly& assembly);

} // namespace sandtable::gem
