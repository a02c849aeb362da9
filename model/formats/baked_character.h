#pragma once

#include "model/animation/baked_skin.h"
#include "model/animation/pose.h"
#include "model/animation/posed_model.h"
#include "model/animation/rig.h"
#include "model/battle/frame.h"
#include "model/curves/mechanism.h"
#include "model/presentation/unit_pose.h"

namespace sandtable {

/// A unit's model split into the pieces that move by themselves, for formats that bake vertices.
///
/// A *channel* plays one clip at a time: a zone of the chain rig, or a curve that scrubs a clip. A
/// *row* is one sample of one clip, and a *dial* the value of a curve. A piece's vertices depend on
/// the row of its channel alone. Its matrix is its parent's, times its mount at the parent's row,
/// times its local matrix at its own row, times the motion of each of its dials.
class BakedCharacter {
public:
    struct BakedClip {
        int clip = 0; ///< In the model.
        int firstRow = 0;
        int rows = 2; ///< From phase 0 to phase 1 inclusive.
    };

    struct Dial {
        enum class Kind { Turn, Slide, Show, Glow };

        Kind kind = Kind::Turn;
        int evaluator = 0;
        glm::vec3 axis{0}; ///< Or the linear colour that a glow has at 1.
        float low = 0;     ///< The range of its values. A turn's is in degrees, and wraps.
        float high = 1;

        [[nodiscard]] glm::mat4 motionAt(float value) const;
    };

    /// A piece's triangles of one material.
    struct Surface {
        Mesh mesh;                 ///< At rest in the piece's frame. Its material is the model's.
        std::optional<int> glow{}; ///< The dial that stands for its emission.
        std::vector<VertexId> sources{};
    };

    /// The first is the root, which has no node and no matrix of its own.
    struct Piece {
        QString name;
        int parent = -1;
        int node = -1;
        int channel = 0;
        std::vector<int> dials{};
        std::vector<glm::mat4> mounts{}; ///< By row, or one for all.
        std::vector<glm::mat4> locals{}; ///< Likewise.
        std::vector<Surface> surfaces{};
        bool isStill = true; ///< Its vertices are the same in every row.
    };

    /// A moment of a channel.
    struct Playhead {
        int baked = -1; ///< Among `clips`; -1 is the rest pose.
        float phase = 0;
    };

    /// How one unit holds it on one frame. Of two clips that fade, the stronger counts.
    struct Setting {
        std::vector<Playhead> channels;
        std::vector<float> dials;
    };

    /// The look must outlive it. It bakes fewer poses a second if they would pass 16 million
    /// vertices.
    BakedCharacter(const Appearance& source, float posesPerSecond);

    /// Overwrites the setting, reusing its memory. The unit must have this look.
    void read(const UnitPose& pose, Setting& setting) const;

    /// The nearest. Row 0 is the rest pose.
    [[nodiscard]] int rowOf(Playhead playhead) const;

    /// From each piece's frame to the model's space.
    [[nodiscard]] std::vector<glm::mat4> matricesOf(const Setting& setting) const;

    /// The positions and the normals of each of the piece's surfaces.
    [[nodiscard]] std::vector<Morph> shapesOf(const Piece& piece, int row) const;

    [[nodiscard]] const Model& model() const { return *appearance->bakedSkin->model; }

    const Appearance* appearance;
    std::vector<BakedClip> clips;
    int rowCount = 1;
    int channelCount = 1;
    std::vector<Dial> dials;
    std::vector<Piece> pieces; ///< Parents first.

private:
    class Carver;

    /// Each bone's matrix, into the piece's frame.
    [[nodiscard]] std::vector<glm::mat4> skinOf(const Piece& piece, ClipMoment moment) const;
    [[nodiscard]] ClipMoment momentOf(int row) const;
    [[nodiscard]] Playhead playheadOf(ClipMoment moment) const;

    std::vector<Binding> m_scrubbed; ///< The curves that have the last channels.
};

} // namespace sandtable
