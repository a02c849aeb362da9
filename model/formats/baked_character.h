#pragma once

#include "model/animation/baked_skin.h"
#include "model/animation/pose.h"
#include "model/animation/posed_model.h"
#include "model/animation/rig.h"
#include "model/battle/frame.h"
#include "model/curves/mechanism.h"
#include "model/platform/export.h"
#include "model/presentation/unit_pose.h"

namespace sandtable {

/// A unit's model split into pieces that move independently, for formats that bake vertices.
///
/// A *channel* plays one clip at a time: it is a bone mask of the chain rig, or a curve that scrubs
/// a clip. A *row* is one sample of one clip, and a *dial* is the value of a curve. A piece's
/// vertices depend only on the row of its channel. A piece's matrix is its parent's matrix, times
/// its mount at the parent's row, times its local matrix at its own row, times the motion of each
/// of its dials. docs/vat.md uses the same terms.
class SANDTABLE_API BakedCharacter {
public:
    /// The rows that sample one clip.
    struct BakedClip {
        int clip = 0; ///< Index in Model::clips.
        int firstRow = 0;
        int rows = 2; ///< The rows run from phase 0 to phase 1 inclusive.
    };

    /// A curve that turns, slides, shows or lights a piece.
    struct SANDTABLE_API Dial {
        enum class Kind { Turn, Slide, Show, Glow };

        Kind kind = Kind::Turn;
        int evaluator = 0;
        /// The axis of a turn or a slide, or the linear colour of a glow at the value 1.
        glm::vec3 axis{0};
        /// `low` and `high` bound the dial's values. A turn is in degrees, and wraps.
        float low = 0;
        float high = 1;

        [[nodiscard]] glm::mat4 motionAt(float value) const;
    };

    /// The triangles of a piece that share one material.
    struct Surface {
        Mesh mesh; ///< The rest pose in the piece's space. The material index is the model's.
        std::optional<int> glow{}; ///< The index of the dial that replaces the emission.
        std::vector<VertexId> sources{};
    };

    /// A part of the model with its own matrix. The first piece is the root, which has no node and
    /// whose matrix is the identity.
    struct Piece {
        QString name;
        int parent = -1;
        int node = -1;
        int channel = 0;
        std::vector<int> dials{};
        /// The transform from the space of the node's parent to the parent piece's space. There is
        /// one for each row, or a single one for all rows.
        std::vector<glm::mat4> mounts{};
        /// The node's local matrix for each row, or a single one for all rows.
        std::vector<glm::mat4> locals{};
        std::vector<Surface> surfaces{};
        bool isStill = true; ///< Whether the vertices are the same in every row.
    };

    /// The clip that a channel plays, and the position in that clip.
    struct ChannelState {
        int baked = -1; ///< Index in `clips`, or -1 for the rest pose.
        float phase = 0;
    };

    /// One unit's pose on one frame, as channels and dials. A cross-fade keeps only the stronger
    /// clip.
    struct BakedPose {
        std::vector<ChannelState> channels;
        std::vector<float> dials;
    };

    /// The appearance must outlive this object. The rate of poses is lowered if they would exceed
    /// 16 million vertices. Only the meshes of the outfit are taken.
    BakedCharacter(const Appearance& source, float posesPerSecond, KitOptions worn = 0);

    /// Converts a unit's pose into `bakedPose`, reusing its memory. The unit must have this
    /// appearance.
    void read(const UnitPose& pose, BakedPose& bakedPose) const;

    /// Returns the row nearest to the playhead. Row 0 is the rest pose.
    [[nodiscard]] int rowOf(ChannelState channelState) const;

    /// Returns each piece's matrix, from the piece's space to the model's.
    [[nodiscard]] std::vector<glm::mat4> matricesOf(const BakedPose& bakedPose) const;

    /// Returns the positions and the normals of each of the piece's surfaces at a row.
    [[nodiscard]] std::vector<Morph> shapesOf(const Piece& piece, int row) const;

    [[nodiscard]] const Model& model() const { return *appearance->bakedSkin->model; }

    const Appearance* appearance;
    KitOptions outfit;
    std::vector<BakedClip> clips;
    int rowCount = 1;
    int channelCount = 1;
    std::vector<Dial> dials;
    std::vector<Piece> pieces; ///< Parents come before their children.

private:
    class Builder;

    /// Returns each bone's skinning matrix, into the piece's space.
    [[nodiscard]] std::vector<glm::mat4> skinOf(const Piece& piece, ClipMoment moment) const;
    [[nodiscard]] ClipMoment momentOf(int row) const;
    [[nodiscard]] ChannelState channelStateOf(ClipMoment moment) const;

    /// The curves that scrub clips, which take the last channels.
    std::vector<Binding> m_scrubbed;
};

} // namespace sandtable
