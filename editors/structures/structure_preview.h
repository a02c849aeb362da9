#pragma once

#include "editors/structures/structure_editor_state.h"
#include "model/animation/posed_model.h"
#include "model/presentation/collapse.h"
#include "model/structures/pieces.h"

namespace sandtable::editors {

/// Builds and poses one model of the current structure: its parts, their wrecks, and a stand-in
/// soldier at each firing position.
class StructurePreview {
public:
    explicit StructurePreview(const StructureEditorState& editor) : m_editor(editor) {}

    /// Call this when the editor's state has changed. The model is rebuilt only if its meshes or
    /// the X-ray setting have changed.
    void update(bool isXRay);
    /// Sets how far the exploded view moves the parts apart; 0 leaves them together.
    void setExplosion(float share) { m_explosion = share; }

    /// Simulates the debris for a moment towards the editor's playhead. Returns whether it is
    /// there.
    bool advanceCollapse();

    /// Returns the pose at the editor's playhead, or null if there is nothing to draw.
    [[nodiscard]] std::shared_ptr<PosedModel> pose() const;
    /// Returns the member that a mesh of the pose belongs to.
    [[nodiscard]] int memberOf(int mesh) const {
        return m_pieces[m_model->meshes[mesh].node].member;
    }
    /// Returns the member's displacement in the exploded view.
    [[nodiscard]] glm::vec3 offsetOf(int member) const;
    /// Returns the bounds of the member's meshes at rest, or else of its contact volumes.
    [[nodiscard]] const Bounds& boundsOf(int member) const { return m_bounds[member]; }
    [[nodiscard]] const Bounds& whole() const { return m_whole; }

private:
    using Piece = Pieces::Piece;

    [[nodiscard]] std::vector<PieceSource> sources() const;
    void assemble();
    [[nodiscard]] Bounds boundsOf(const Piece& piece) const;
    [[nodiscard]] glm::mat4 matrixOf(int node) const;

    const StructureEditorState& m_editor;
    std::vector<PieceSource> m_sources;
    bool m_isXRay = false;
    ModelPtr m_model;
    std::vector<Piece> m_pieces;
    std::vector<Bounds> m_bounds;
    Bounds m_whole;
    std::vector<glm::mat4> m_standingMatrices; ///< By node, into the structure's space.
    std::optional<Collapse> m_collapse;        ///< None until something falls.
    float m_ground = 0;
    float m_explosion = 0;
};

} // namespace sandtable::editors
