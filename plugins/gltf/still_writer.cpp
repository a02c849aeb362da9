#include "plugins/gltf/still_writer.h"

#include "model/core/color.h"
#include "model/formats/props.h"
#include "model/formats/puppet.h"
#include "model/simulation/stance.h"

namespace sandtable::gltf {
namespace {

constexpr const char* extension = "EXT_mesh_gpu_instancing";

struct Copies {
    void add(const Transform& place, UnitNumber unit) {
        translations.push_back(place.translation);
        rotations.emplace_back(place.rotation.x, place.rotation.y, place.rotation.z,
                               place.rotation.w);
        scales.push_back(place.scale);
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
        file.model().extensionsUsed = file.model().extensionsRequired = {extension};
    }

    std::vector<glm::vec3> translations;
    std::vector<glm::vec4> rotations;
    std::vector<glm::vec3> scales;
    std::vector<float> units;
};

void addBuildings(GltfFile& file, const Battle& battle, const Scope& scope, const Frame& frame) {
    Props props(battle, scope);
    std::map<int, Copies> byShape;
    for (const Props::Move& move : props.movesOn(frame)) {
        if (move.isShown) {
            byShape[props.props[move.prop].shape].add(move.place, noUnit);
        }
    }
    for (const auto& [number, copies] : byShape) {
        const Props::Shape& shape = props.shapes[number];
        std::vector<tinygltf::Primitive> primitives;
        for (const Mesh* mesh : shape.meshes()) {
            primitives.push_back(file.addPrimitive(*mesh));
            primitives.back().material = file.addMaterial(Paint::of(*shape.model, *mesh));
        }
        copies.write(file, shape.model->nodes[shape.node].name, primitives);
    }
}

} // namespace

void addStill(GltfFile& file, const Battle& battle, const Scope& scope, const Frame& frame) {
    constexpr float posesPerSecond = 15;
    const Troupe troupe(battle, scope.armies, posesPerSecond);
    std::map<std::array<int, 4>, Copies> crowds; // By kind, piece, row and side.
    Puppet::Setting setting;
    for (const auto [unit, kind] : troupe.players) {
        const Puppet& puppet = troupe.kinds[kind].puppet;
        puppet.read(battle, frame, unit, setting);
        const std::vector<glm::mat4> matrices = puppet.matricesOf(setting);
        for (int number = 0; number < std::ssize(matrices) && battle.isSeen(unit, frame);
             ++number) {
            const Puppet::Piece& piece = puppet.pieces[number];
            const int row = piece.isStill ? 0 : puppet.rowOf(setting.channels[piece.channel]);
            if (!piece.surfaces.empty()) {
                crowds[{kind, number, row, battle.directionsOf(unit, frame.number).side}].add(
                    Transform::fromMatrix(stanceOf(battle, frame, unit).matrix() *
                                          matrices[number]),
                    unit);
            }
        }
    }

    std::map<std::tuple<const Puppet::Surface*, SideNumber>, int> materials;
    for (const auto& [key, copies] : crowds) {
        const auto [kind, number, row, side] = key;
        const Puppet& puppet = troupe.kinds[kind].puppet;
        const Puppet::Piece& piece = puppet.pieces[number];
        std::vector<tinygltf::Primitive> primitives;
        for (Morph& shape : puppet.shapesOf(piece, row)) {
            const Puppet::Surface& surface = piece.surfaces[primitives.size()];
            Mesh mesh = surface.mesh;
            mesh.positions = std::move(shape.positions);
            mesh.normals = std::move(shape.normals);
            const auto [material, isNew] = materials.try_emplace({&surface, side});
            if (isNew) {
                material->second = file.addMaterial(
                    troupe.kinds[kind].paintOf(surface, channelsOf(battle.sides[side].color)));
            }
            primitives.push_back(file.addPrimitive(mesh));
            primitives.back().material = material->second;
        }
        copies.write(
            file,
            QString("%1 %2 %3").arg(troupe.kinds[kind].name, piece.name, QString::number(row)),
            primitives);
    }
    addBuildings(file, battle, scope, frame);
}

} // namespace sandtable::gltf
