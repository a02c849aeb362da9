#include "model/structures/compiled_structure.h"

#include "model/core/record_tree.h"
#include "model/geometry/heading.h"
#include "model/structures/volume.h"

namespace sandtable {
namespace {

void move(Mesh& mesh, const glm::mat4& matrix) {
    const glm::mat3 forNormals = glm::transpose(glm::inverse(glm::mat3(matrix)));
    for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
        mesh.positions[vertex] = transformed(matrix, mesh.positions[vertex]);
        const glm::vec3 normal = forNormals * mesh.normals[vertex];
        const float length = glm::length(normal);
        mesh.normals[vertex] = length > 0 ? normal / length : glm::vec3(0, 1, 0);
    }
    if (glm::determinant(matrix) < 0) {
        std::ranges::reverse(mesh.indices);
    }
}

CompiledStructure::MergedModel mergePieces(const std::vector<Member>& members,
                                           const std::vector<PieceSource>& sources,
                                           bool isWrecked) {
    Pieces pieces;
    for (const PieceSource& source : sources) {
        if ((source.kind != PieceKind::Whole) == isWrecked) {
            pieces.add(source);
        }
    }
    std::ranges::for_each(pieces.ofNode, [](Pieces::Piece& piece) { piece.bounds = {}; });
    for (Mesh& mesh : pieces.model.meshes) {
        Pieces::Piece& piece = pieces.ofNode[mesh.node];
        move(mesh, members[piece.member].modelMatrix() * pieces.model.nodes[mesh.node].local);
        std::ranges::for_each(mesh.positions, [&](glm::vec3 point) { piece.bounds.add(point); });
    }
    for (std::size_t node = 0; node < pieces.ofNode.size(); ++node) {
        pieces.model.nodes[node] = {
            QString("%1_%2").arg(members[pieces.ofNode[node].member].name, QString::number(node))};
    }
    if (pieces.model.meshes.empty()) {
        return {};
    }
    const Dyes undyed(pieces.model.materials.size());
    return {std::make_shared<BakedSkin>(std::make_shared<Model>(std::move(pieces.model)),
                                        std::set<int>(), undyed),
            std::move(pieces.ofNode)};
}

CompiledStructure::FiringPosition firingPositionOf(const Member& member, int number,
                                                   const Attach& place) {
    const glm::mat4 matrix =
        member.modelMatrix() * converted(place.matrix(), *member.entity().space, Space::Metres);
    CompiledStructure::FiringPosition firingPosition{
        .member = number,
        .stance = *place.pose == Stance::Other ? Stance::Standing : *place.pose,
        .feet = matrix[3],
        .heading = headingOf({matrix[2].x, matrix[2].z})};
    // A game's files often number their holes wrongly, so the nearest hole is taken.
    float nearest = 2; // Metres.
    for (const Volume* volume : member.record->all<Volume>()) {
        const Bounds bounds = *volume->hole ? member.boundsOf(*volume) : Bounds();
        const float distance =
            glm::distance(bounds.centre(), firingPosition.feet + glm::vec3(0, 1, 0));
        if (!bounds.isEmpty() && distance < nearest) {
            nearest = distance;
            firingPosition.opening = bounds;
        }
    }
    return firingPosition;
}

/// Compares all but their models, shapes and wrecks. Their children are their volumes, bones,
/// holds, firing positions and slots.
bool areMembersFoughtAlike(const Member& a, const Member& b) {
    const auto readOf = [](const Member& member) {
        return std::tuple(member.name, member.matrix, member.frame, *member.entity().space,
                          member.part() ? std::optional(*member.part()->health) : std::nullopt);
    };
    return readOf(a) == readOf(b) &&
           std::ranges::equal(a.record->children, b.record->children,
                              [](const RecordPtr& one, const RecordPtr& other) {
                                  return sameContent(*one, *other);
                              });
}

} // namespace

CompiledStructure::CompiledStructure(FlatStructure flat, std::vector<PieceSource> pieceSources)
    : supports(std::move(flat)), sources(std::move(pieceSources)),
      standing(mergePieces(members(), sources, false)),
      wrecked(mergePieces(members(), sources, true)), ground(supports.flat.groundLevel()) {
    std::vector<Bounds> drawn(members().size());
    for (const Pieces::Piece& piece : standing.ofNode) {
        drawn[piece.member].add(piece.bounds);
        bounds.add(piece.bounds);
    }
    for (int number = 0; number < std::ssize(members()); ++number) {
        const Member& member = members()[number];
        const bool isOnlyAFrame = !member.part() && !member.record->all<Slot>().empty();
        const Collider& collider =
            colliders.emplace_back(member, isOnlyAFrame ? Bounds() : drawn[number]);
        bounds.add(collider.bounds());
        obstacles.push_back(collider.obstaclesAt(ground));
        for (const Attach* place : member.record->all<Attach>()) {
            if (*place->hasBone && *place->pose != Stance::None) {
                firingPositions.push_back(firingPositionOf(member, number, *place));
            }
        }
    }
}

bool CompiledStructure::isCompiledFrom(const FlatStructure& flat,
                                       const std::vector<PieceSource>& pieceSources) const {
    const auto areAlike = [](const Member& a, const Member& b) {
        return a.record == b.record || (!a.slot && sameContent(*a.record, *b.record));
    };
    return sources == pieceSources && std::ranges::equal(members(), flat.members, areAlike);
}

bool CompiledStructure::isFoughtLike(const CompiledStructure& other) const {
    // A member without volumes collides as the box round its model.
    const auto boxOf = [](const Collider& collider) {
        return std::pair(collider.bounds().low, collider.bounds().high);
    };
    return this == &other ||
           (std::ranges::equal(members(), other.members(), areMembersFoughtAlike) &&
            bounds.low == other.bounds.low && bounds.high == other.bounds.high &&
            std::ranges::equal(colliders, other.colliders, {}, boxOf, boxOf));
}

} // namespace sandtable
