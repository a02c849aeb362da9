#pragma once

#include "model/animation/skeleton_match.h"
#include "model/core/result.h"

namespace sandtable {

/// Fits the clips of one file, the source, to a model whose nodes have the same names. The two may
/// differ in axes, units, rest pose and proportions. Both must outlive this object.
class SANDTABLE_API Retargeting {
public:
    /// `up` is the direction in which the model stands.
    Retargeting(const Model& source, const Model& model, glm::vec3 up);

    /// Returns one of the source's clips as the model plays it. It fails when the model has fewer
    /// than half of the nodes that the clip moves.
    [[nodiscard]] Result<Clip> apply(const Clip& clip) const;

    /// Returns a warning if the source has so few of the model's bones that it is probably another
    /// kind of skeleton.
    [[nodiscard]] std::optional<Diagnostic> doubt() const;

    /// Whether the source has a node of the same name as this one of the model's.
    [[nodiscard]] bool hasCounterpart(int node) const {
        return m_match.nodes[node].source.has_value();
    }

private:
    /// Samples the clip on every frame, and returns the motions of the model's nodes.
    [[nodiscard]] std::vector<NodeMotion> resampled(const Clip& clip) const;

    /// Returns the model's pose at a time in the source's clip. Only `driven` nodes leave rest.
    [[nodiscard]] Pose poseAt(const Clip& clip, float seconds,
                              const std::vector<bool>& driven) const;

    const Model& m_source;
    const Model& m_model;
    SkeletonMatch m_match;
};

} // namespace sandtable
