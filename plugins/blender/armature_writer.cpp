#include "plugins/blender/armature_writer.h"

#include "model/core/color.h"
#include "model/formats/scene/scene_json.h"
#include "model/presentation/unit_pose.h"

namespace sandtable::blender {
namespace {

struct WeightRecord {
    std::int32_t vertex;
    std::int32_t bone;
    float weight;
};

QJsonArray bonesOf(const Skeleton& skeleton) {
    QJsonArray bones;
    for (const Skeleton::Bone& bone : skeleton.bones()) {
        const glm::quat& turn = bone.rest.rotation;
        bones << QJsonObject{{"name", bone.name},
                             {"parent", bone.parent},
                             {"length", bone.length},
                             {"head", jsonOf(bone.rest.translation)},
                             {"rotation", jsonOf(glm::vec4(turn.w, turn.x, turn.y, turn.z))}};
    }
    return bones;
}

} // namespace

bool canBeArmature(const Appearance& appearance) {
    const std::vector<Mesh>& meshes = appearance.bakedSkin->model->meshes;
    return !meshes.empty() && std::ranges::none_of(meshes, &Mesh::deforms);
}

ArmatureWriter::ArmatureWriter(ExportScene& scene, const std::vector<UnitNumber>& units,
                               Package& package, Meshes& meshes, Spool& keys)
    : m_scene(scene), m_battle(scene.battle()), m_package(package) {
    constexpr float millimetre = 0.001F;
    scene.useClosePoses(units);
    for (const UnitNumber unit : units) {
        const Character& character = characterOf(unit, meshes);
        m_men.push_back(
            {unit, &character,
             std::vector(character.skeleton.bones().size() + 1, TransformKeys(millimetre, keys))});
    }
}

const ArmatureWriter::Character& ArmatureWriter::characterOf(UnitNumber unit, Meshes& meshes) {
    const UnitBatch& batch = m_battle.batchOf(unit);
    const BakedSkin& skin = *batch.appearance.bakedSkin;
    const KitOptions outfit = outfitOf(m_battle, unit);
    const std::tuple key(&skin, batch.appearance.scale, outfit);
    if (const auto known = m_characters.find(key); known != m_characters.end()) {
        return known->second;
    }
    const Character& character = m_characters
                                     .emplace(key, Character{{skin, batch.appearance.scale},
                                                             static_cast<int>(m_characters.size())})
                                     .first->second;
    std::list<Mesh> atRest;
    std::vector<Meshes::Part> parts;
    std::vector<WeightRecord> weights;
    int vertex = 0;
    for (std::size_t number = 0; number < skin.model->meshes.size(); ++number) {
        if (!skin.model->meshes[number].isPartOf(outfit)) {
            continue;
        }
        const Mesh& mesh = atRest.emplace_back(character.skeleton.meshAtRest(number));
        parts.push_back({&mesh, meshes.materialOf(skin, mesh)});
        for (const Influence& influence : mesh.influences) {
            for (int slot = 0; slot < influence.count(); ++slot) {
                weights.push_back({vertex, influence.joints[slot], influence.weights[slot]});
            }
            ++vertex;
        }
    }
    m_characterEntries << QJsonObject{{"name", batch.name},
                                      {"mesh", meshes.add(batch.name, parts)},
                                      {"bones", bonesOf(character.skeleton)},
                                      {"weights", m_package.addArray(weights)}};
    return character;
}

void ArmatureWriter::add(const Frame& frame) {
    for (Man& man : m_men) {
        Transform body = UnitPose(m_battle, frame, man.unit).worldTransform();
        body.scale /= m_battle.batchOf(man.unit).appearance.scale;
        man.keys.front().add(invertible(body));
        const Pose bases = man.character->skeleton.basesOf(m_scene.poseOf(frame, man.unit));
        for (std::size_t bone = 0; bone < bases.size(); ++bone) {
            man.keys[bone + 1].add(bases[bone]);
        }
        man.firstSide =
            man.firstSide.value_or(m_battle.keyedPropertiesOf(man.unit, frame.number).side);
    }
}

QJsonObject ArmatureWriter::addKeys(const TransformKeys& keys) {
    const auto add = [this](const auto& reduced) {
        auto all = reduced.keys(false);
        all.resize(reduced.hasMoved() ? all.size() : 1);
        return m_package.addArray(all);
    };
    return {{"location", add(keys.translation)},
            {"rotation", add(keys.rotation)},
            {"scale", add(keys.scale)}};
}

void ArmatureWriter::finish(QJsonObject& manifest) {
    QJsonArray men;
    for (const Man& man : m_men) {
        QJsonArray keys;
        std::ranges::transform(man.keys, std::back_inserter(keys),
                               [this](const TransformKeys& own) { return addKeys(own); });
        men << QJsonObject{
            {"unit", man.unit},
            {"name", m_battle.batchOf(man.unit).name + '/' +
                         QString::number(m_battle.indexInArmy(man.unit))},
            {"character", man.character->number},
            {"team", jsonOf(linearColor(m_battle.sides[man.firstSide.value_or(0)].color))},
            {"tint", jsonOf(linearColor(tintOf(m_battle, man.unit)))},
            {"keys", keys}};
    }
    manifest["characters"] = m_characterEntries;
    manifest["men"] = men;
}

} // namespace sandtable::blender
