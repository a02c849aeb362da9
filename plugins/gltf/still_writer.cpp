#include "plugins/gltf/still_writer.h"

#include "model/core/color.h"
#include "model/formats/crowd_bake.h"
#include "model/presentation/unit_pose.h"
#include "plugins/gltf/shape_writer.h"

namespace sandtable::gltf {

void addStill(GltfFile& file, const Battle& battle, std::span<const UnitNumber> units,
              const Frame& frame) {
    constexpr float posesPerSecond = 15;
    const CrowdBake crowd(battle, units, posesPerSecond);
    std::map<std::array<int, 4>, Instances> byPose; // By kind, piece, row and side.
    BakedCharacter::BakedPose bakedPose;
    for (const auto [unit, kind] : crowd.instances) {
        const BakedCharacter& character = crowd.kinds[kind].character;
        character.read(UnitPose(battle, frame, unit), bakedPose);
        const std::vector<glm::mat4> matrices = character.matricesOf(bakedPose);
        for (int number = 0; number < std::ssize(matrices) && battle.isSeen(unit, frame);
             ++number) {
            const BakedCharacter::Piece& piece = character.pieces[number];
            const int row = piece.isStill ? 0 : character.rowOf(bakedPose.channels[piece.channel]);
            if (!piece.surfaces.empty()) {
                byPose[{kind, number, row, battle.keyedPropertiesOf(unit, frame.number).side}].add(
                    Transform::fromMatrix(UnitPose(battle, frame, unit).worldTransform().matrix() *
                                          matrices[number]),
                    unit);
            }
        }
    }

    std::map<std::tuple<const BakedCharacter::Surface*, SideNumber>, int> materials;
    for (const auto& [key, instances] : byPose) {
        const auto [kind, number, row, side] = key;
        const BakedCharacter& character = crowd.kinds[kind].character;
        const BakedCharacter::Piece& piece = character.pieces[number];
        std::vector<tinygltf::Primitive> primitives;
        for (Morph& shape : character.shapesOf(piece, row)) {
            const BakedCharacter::Surface& surface = piece.surfaces[primitives.size()];
            Mesh mesh = surface.mesh;
            mesh.positions = std::move(shape.positions);
            mesh.normals = std::move(shape.normals);
            const auto [material, isNew] = materials.try_emplace({&surface, side});
            if (isNew) {
                material->second = file.addMaterial(crowd.kinds[kind].resolvedMaterialOf(
                    surface, channelsOf(battle.sides[side].color)));
            }
            primitives.push_back(file.addPrimitive(mesh));
            primitives.back().material = material->second;
        }
        const QString name =
            QString("%1 %2 %3").arg(crowd.kinds[kind].name, piece.name, QString::number(row));
        instances.write(file, name, file.addMeshes(name, primitives), true);
    }
}

} // namespace sandtable::gltf
