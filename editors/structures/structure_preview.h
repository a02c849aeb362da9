#pragma once

#include "editors/structures/structure_editor_state.h"
#include "model/animation/posed_model.h"
#include "model/structures/pieces.h"

namespace sandtable::editors {

/// The desk's structure as one exhibit: its parts, their wrecks, and a stand-in at each firing
/// position.
class StructurePreview {
public:
    explicit StructurePreview(const StructureEditorState& editor) : m_editor(editor) {}

    /// Call it when the desk has changed. The model is made again only if its meshes have.
    void update(bool isXRay);
    /// How far the parts stand apart; 0 is not at all.
    void setExplosion(float share) { m_explosion = share; }

    /// At the desk's playhead. Null if there is nothing to draw.
    [[nodiscard]] std::shared_ptr<PosedModel> pose() const;
    /// Whose that mesh of the pose is.
    [[nodiscard]] int memberOf(int mesh) const {
        return m_pieces[m_model->meshes[mesh].node].member;
    }
    /// Where the explosion has moved it.
    [[nodiscard]] glm::vec3 offsetOf(int member) const;
    /// Of its meshes at rest, or else of its volumes.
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
    float m_ground = 0;
    float m_explosion = 0;
};

} // namespace sandtable::editors
