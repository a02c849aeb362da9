#pragma once

#include "model/assets/model.h"
#include "plugins/gem/animation_file.h"

#include <map>

namespace sandtable::gem {

/// Makes clips for a model whose nodes are a skeleton's bones.
class ClipBuilder {
public:
    /// `rootRest` is the first root bone's transform in the file, which the model leaves out.
    /// `strides` has the bytes of a vertex in each node's `.ply`.
    ClipBuilder(Model& model, const glm::mat4& rootRest, std::map<int, qsizetype> strides);

    /// Returns the animation as a clip without a name. Keys for bones that the model lacks are
    /// passed over. Keys of vertices become morphs of the model's meshes.
    Clip build(const AnimationFile& animation, float speed);

    /// Whether the last clip had keys of vertices that did not fit their mesh, and were left out.
    bool hasSkippedVertices = false;

private:
    [[nodiscard]] NodeMotion motionOf(const AnimationFile& animation, int bone, int node,
                                      float fps) const;
    void addMorphs(const AnimationFile& animation, int bone, int node, Clip& clip);

    Model& m_model;
    glm::mat4 m_rootRest;
    std::map<int, qsizetype> m_strides;
    std::map<QString, int> m_nodes; ///< By name in lower case.
};

/// Returns a clip without length that holds the pose of another at that time.
Clip stillOf(const Clip& clip, float seconds, const Model& model);

} // namespace sandtable::gem
