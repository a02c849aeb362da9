#include "plugins/gltf/still_writer.h"

#include "model/core/color.h"
#include "model/formats/baked_character.h"
#include "model/formats/building_pieces.h"
#include "model/formats/crowd_bake.h"
#include "model/presentation/unit_pose.h"

namespace sandtable::gltf {
namespace {

constexpr const char* extension = "EXT_mesh_gpu_instancing";

/// The per-instance attributes of one instanced node.
struct Instances {
    void add(const Transform& transform, UnitNumber unit) {
        translations.push_back(transform.translation);
        rotations.emplace_back(transform.rotation.x, transform.rotation.y, transform.rotation.z,
                               transform.rotation.w);
        scales.push_back(transform.scale);
        units.push_back(static_cast<float>(unit));
    }

    void write(GltfFile& file, const QString& name,
               std::vector<tinygltf::Primitive> primitives) const {
        using tinygltf::Value;
        const int node = file.addNode(name, {}, std::nullopt);
        file.node(node).mesh = file.addMesh(name, std::move(primitives));
        file.node(node).extensions[extension] = Value(Value::Object{
            {"attributes",
             Value(Value::Object{
                 {"TRANSLATION", Value(file.addAccessor(translations, TINYGLTF_TYPE_VEC3))},
                 {"ROTATION", Value(file.addAccessor(rotations, TINYGLTF_TYPE_VEC4))},
                 {"SCALE", Value(file.addAccessor(scales, TINYGLTF_TYPE_VEC3))},
                 {"_UNIT", Value(file.addAccessor(units, TINYGLTF_TYPE_SCALAR))}})}});
        declareExtension(file.model(), extension, true);
    }

    std::vector<glm::vec3> translations;
    std::vector<glm::vec4> rotations;
    std::vector<glm::vec3> scales;
    std::vector<float> units;
};

void addBuildings(GltfFile& file, const Battle& battle, const ExportScope& scope,
                  const Frame& frame) {
    BuildingPieces props(battle, scope);
    std::map<int, Instances> byShape;
    for (const BuildingPieces::Move& move : props.movesOn(frame)) {
        if (move.isShown) {
            byShape[props.props[move.prop].shape].add(move.place, noUnit);
        }
    }
    for (const auto& [number, instances] : byShape) {
        const BuildingPieces::Shape& shape = props.shapes[number];
        std::vector<tinygltf::Primitive> primitives;
        for (const Mesh* mesh : shape.meshes()) {
            primitives.push_back(file.addPrimitive(*mesh));
            primitives.back().material =
                file.addMaterial(ResolvedMaterial::of(*shape.model, *mesh));
        }
        instances.write(file, shape.model->nodes[shape.node].name, primitives);
    }
}

} // namespace

void addStill(GltfFile& file, const Battle& battle, const ExportScope& scope, const Frame& frame) {
    constexpr float posesPerSecond = 15;
    const CrowdBake crowd(battle, scope.batches, posesPerSecond);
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
        instances.write(
            file, QString("%1 %2 %3").arg(crowd.kinds[kind].name, piece.name, QString::number(row)),
            primitives);
    }
    addBuildings(file, battle, scope, frame);
}

} // namespace sandtable::gltf
