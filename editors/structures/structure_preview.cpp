#include "editors/structures/structure_preview.h"

#include "model/animation/pose.h"
#include "model/assembly/node_edits.h"
#include "model/assets/stand_in.h"

#include <glm/gtc/matrix_transform.hpp>

namespace sandtable::editors {
namespace {

using Kind = PieceKind;

/// The stand-in has no joints, so it is squashed to kneel.
glm::mat4 postureOf(Stance stance) {
    return stance == Stance::Kneeling ? glm::scale(glm::mat4(1), {1, 0.65, 1.2})
           : stance == Stance::Prone  ? glm::rotate(glm::translate(glm::mat4(1), {0, 0.17, -1.6}),
                                                    glm::radians(90.0F), {1, 0, 0})
                                      : glm::mat4(1);
}

/// Tints a mesh. The tint is also emitted as light, or a dark texture would hide it.
void tint(MeshAppearance& appearance, glm::vec3 color, float strength) {
    appearance.color = glm::mix(appearance.color, color * 0.5F, strength);
    appearance.emission = color * strength * strength * 0.2F;
}

} // namespace

std::vector<PieceSource> StructurePreview::sources() const {
    std::vector<PieceSource> all = pieceSourcesOf(m_editor.members(), m_editor.models());
    for (int member = 0; member < std::ssize(m_editor.members()); ++member) {
        const Part* part = m_editor.members()[member].part();
        for (int place = 0; part && place < std::ssize(part->all<Attach>()); ++place) {
            all.push_back({member, Kind::Soldier, {standInModel()}, place});
        }
    }
    return all;
}

void StructurePreview::assemble() {
    Pieces all;
    for (const PieceSource& source : m_sources) {
        const std::size_t first = all.model.materials.size();
        all.add(source);
        for (Material& material : std::span(all.model.materials).subspan(first)) {
            if (m_isXRay && source.kind != Kind::Soldier) {
                material.blending = Blending::Blend;
                material.color.a = 0.16F;
            }
        }
    }
    m_pieces = std::move(all.ofNode);
    m_model = m_pieces.empty() ? nullptr : std::make_shared<Model>(std::move(all.model));
}

Bounds StructurePreview::boundsOf(const Piece& piece) const {
    const glm::mat4 matrix = m_editor.members()[piece.member].modelMatrix();
    Bounds bounds;
    std::ranges::for_each(piece.bounds.corners(),
                          [&](glm::vec3 corner) { bounds.add(transformed(matrix, corner)); });
    return bounds;
}

void StructurePreview::update(bool isXRay) {
    if (std::vector<PieceSource> now = sources(); now != m_sources || isXRay != m_isXRay) {
        m_sources = std::move(now);
        m_isXRay = isXRay;
        assemble();
        m_collapse.reset();
    }
    m_bounds.assign(m_editor.members().size(), {});
    m_whole = {};
    for (const Piece& piece : m_pieces) {
        for (const glm::vec3 corner :
             piece.kind == Kind::Whole ? boundsOf(piece).corners() : std::vector<glm::vec3>()) {
            m_bounds[piece.member].add(corner);
            m_whole.add(corner);
        }
    }
    for (std::size_t member = 0; member < m_bounds.size(); ++member) {
        m_bounds[member] = m_bounds[member].isEmpty() ? m_editor.members()[member].contactBounds()
                                                      : m_bounds[member];
    }
    std::vector<glm::mat4> matrices;
    for (const Piece& piece : m_pieces) {
        matrices.push_back(m_editor.members()[piece.member].modelMatrix() *
                           m_model->nodes[matrices.size()].local);
    }
    const float ground = m_editor.supports() ? m_editor.supports()->flat.groundLevel() : 0;
    if (matrices != m_standingMatrices || ground != m_ground) {
        m_collapse.reset();
    }
    m_standingMatrices = std::move(matrices);
    m_ground = ground;
}

bool StructurePreview::advanceCollapse() {
    constexpr std::chrono::milliseconds patience(40);
    const auto hasFall = [](const std::optional<float>& fall) { return fall.has_value(); };
    if (!m_collapse && m_model && std::ranges::any_of(m_editor.falls(), hasFall)) {
        m_collapse.emplace(CollapseSite{collapsePiecesOf(*m_model, m_pieces, m_standingMatrices),
                                        [ground = m_ground](glm::vec2) { return ground; }});
    }
    return !m_collapse || m_collapse->advance(m_editor.falls(), m_editor.seconds(), patience);
}

glm::vec3 StructurePreview::offsetOf(int member) const {
    if (member == 0 || m_bounds[member].isEmpty() || m_whole.isEmpty()) {
        return glm::vec3(0);
    }
    const glm::vec3 aside = m_bounds[member].centre() - m_whole.centre();
    return glm::vec3(aside.x, std::max(0.0F, m_bounds[member].low.y - m_ground), aside.z) *
           m_explosion;
}

glm::mat4 StructurePreview::matrixOf(int node) const {
    const Piece& piece = m_pieces[node];
    const Member& member = m_editor.members()[piece.member];
    glm::mat4 matrix = member.modelMatrix();
    if (piece.kind == Kind::Soldier) {
        const Attach& place = *member.record->all<Attach>()[piece.place];
        matrix *= converted(place.matrix(), *member.entity().space, Space::Metres) *
                  postureOf(*place.pose);
    } else if (m_collapse) {
        matrix = m_collapse->motionOf(node, m_editor.seconds()) * matrix;
    }
    return glm::translate(glm::mat4(1), offsetOf(piece.member)) * matrix *
           m_model->nodes[node].local;
}

std::shared_ptr<PosedModel> StructurePreview::pose() const {
    if (!m_model) {
        return nullptr;
    }
    auto pose = std::make_shared<PosedModel>(atRest(m_model));
    for (int node = 0; node < std::ssize(m_pieces); ++node) {
        pose->nodes[node] = matrixOf(node);
    }
    const std::vector<int> selected = m_editor.selectedMembers();
    for (std::size_t mesh = 0; mesh < pose->meshes.size(); ++mesh) {
        const Piece& piece = m_pieces[m_model->meshes[mesh].node];
        MeshAppearance& appearance = pose->meshes[mesh];
        appearance.isShown = m_editor.isDown(piece.member) ==
                             (piece.kind == Kind::Ruin || piece.kind == Kind::Debris);
        if (piece.kind == Kind::Soldier) {
            const Attach& place =
                *m_editor.members()[piece.member].record->all<Attach>()[piece.place];
            appearance.isShown = appearance.isShown && *place.hasBone;
            appearance.color *= glm::vec3(0.15, 0.4, 1);
        } else if (std::ranges::count(m_editor.threatened(), piece.member) > 0) {
            tint(appearance, {1, 0.02, 0.01}, 0.85F);
        } else if (std::ranges::count(selected, piece.member) > 0) {
            tint(appearance, {1, 0.5, 0.03}, 0.45F);
        } else if (m_editor.hovered() == piece.member && piece.member > 0 &&
                   piece.kind == Kind::Whole) {
            tint(appearance, {0.2, 0.5, 1}, 0.5F);
        }
    }
    return pose;
}

} // namespace sandtable::editors
