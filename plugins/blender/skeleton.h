#pragma once

#include "model/animation/baked_skin.h"
#include "model/animation/posed_model.h"

namespace sandtable::blender {

/// A rig recast as Blender's bones, which are in metres, have no scale at rest, and point along
/// their own Y at their children.
class Skeleton {
public:
    struct Bone {
        QString name;
        int parent = -1;
        Transform rest{}; ///< In the armature's space.
        float length = 0;
    };

    /// `scale` is the length of one of the model's units. The skin must outlive this object.
    Skeleton(const BakedSkin& skin, float scale);

    /// Returns the bones, parents first.
    [[nodiscard]] const std::vector<Bone>& bones() const { return m_bones; }

    /// Returns one of the model's meshes as it lies on the bones at rest. Its influences name
    /// bones.
    [[nodiscard]] Mesh meshAtRest(std::size_t mesh) const;

    /// Returns each bone's change from its rest, as Blender's pose bones have it.
    [[nodiscard]] Pose basesOf(const PosedModel& posed) const;

private:
    void bindMeshes();
    void placeBones();

    const BakedSkin& m_skin;
    glm::mat4 m_toMetres;
    std::vector<Bone> m_bones;
    std::vector<int> m_parents;
    std::vector<int> m_jointOfBone; ///< Indices in `Rig::bones`.
    /// By joint: from the space of the vertices that it moves to the armature's, at rest.
    std::vector<glm::mat4> m_bindShapes;
};

} // namespace sandtable::blender
