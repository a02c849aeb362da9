#include "plugins/blender/crowd_writer.h"

#include "model/core/color.h"
#include "plugins/blender/euler_angles.h"

namespace sandtable::blender {

CrowdWriter::CrowdWriter(const Battle& battle, std::span<const UnitNumber> units,
                         float posesPerSecond, int frames, Package& package, Meshes& meshes)
    : m_battle(battle), m_package(package), m_crowd(battle, units, posesPerSecond) {
    for (int kind = 0; kind < std::ssize(m_crowd.kinds); ++kind) {
        const BakedCharacter& character = m_crowd.kinds[kind].character;
        for (int piece = 0; piece < std::ssize(character.pieces); ++piece) {
            std::vector<Meshes::Part> parts;
            for (const BakedCharacter::Surface& surface : character.pieces[piece].surfaces) {
                parts.push_back({&surface.mesh, meshes.materialOf(*character.appearance->bakedSkin,
                                                                  surface.mesh)});
            }
            m_meshOfPiece[{kind, piece}] = meshes.add(m_crowd.kinds[kind].name, parts);
        }
    }
    for (const auto [unit, kind] : m_crowd.instances) {
        for (int piece = 0; piece < std::ssize(m_crowd.kinds[kind].character.pieces); ++piece) {
            m_points.push_back(
                {unit, piece, glm::vec3(0), glm::vec3(1), linearColor(tintOf(battle, unit))});
        }
    }
    if (const auto width = static_cast<int>(m_points.size()); width > 0) {
        m_places.emplace(package.stream("data/places.exr"), width, frames,
                         TrackImage::Precision::Single);
        m_turns.emplace(package.stream("data/turns.exr"), width, frames,
                        TrackImage::Precision::Half);
    }
}

/// Only the poses that are ever shown are written, since each becomes a mesh in Blender.
int CrowdWriter::poseOf(int kind, int piece, int row) {
    const auto [entry, isNew] = m_poseNumbers.try_emplace({kind, piece, row}, m_poses.size());
    if (isNew) {
        const BakedCharacter& character = m_crowd.kinds[kind].character;
        std::vector<glm::vec3> positions;
        for (const Morph& shape : character.shapesOf(character.pieces[piece], row)) {
            std::ranges::copy(shape.positions, std::back_inserter(positions));
        }
        m_poses << QJsonObject{{"mesh", m_meshOfPiece.at({kind, piece})},
                               {"positions", m_package.addArray(positions)}};
    }
    return entry->second;
}

void CrowdWriter::add(const Frame& frame) {
    std::vector<glm::vec4> places;
    std::vector<glm::vec4> turns;
    BakedCharacter::BakedPose bakedPose;
    for (const auto [unit, kind] : m_crowd.instances) {
        const BakedCharacter& character = m_crowd.kinds[kind].character;
        const UnitPose pose(m_battle, frame, unit);
        const Transform body = pose.worldTransform();
        character.read(pose, bakedPose);
        for (const glm::mat4& matrix : character.matricesOf(bakedPose)) {
            Point& point = m_points[places.size()];
            const BakedCharacter::Piece& piece = character.pieces[point.piece];
            const Transform place =
                point.piece == 0 ? body : Transform::fromMatrix(body.matrix() * matrix);
            const bool isSeen = place.scale.y != 0;
            if (isSeen && point.size.y == 0) {
                point.size = place.scale;
                point.team = linearColor(
                    m_battle.sides[m_battle.keyedPropertiesOf(unit, frame.number).side].color);
            }
            const int row = piece.isStill ? 0 : character.rowOf(bakedPose.channels[piece.channel]);
            places.emplace_back(place.translation,
                                isSeen ? static_cast<float>(poseOf(kind, point.piece, row)) +
                                             pose.darkening()
                                       : -1);
            turns.emplace_back(eulerAnglesOf(place.rotation),
                               isSeen ? place.scale.y / point.size.y : 1);
        }
    }
    if (m_places && m_turns) {
        m_places->addRow(places);
        m_turns->addRow(turns);
    }
}

void CrowdWriter::finish(QJsonObject& manifest) {
    m_places.reset();
    m_turns.reset();
    manifest["crowd"] = QJsonObject{{"points", m_package.addArray(m_points)}, {"poses", m_poses}};
}

} // namespace sandtable::blender
