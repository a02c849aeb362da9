#include "plugins/gltf/unit_writer.h"

#include "model/core/color.h"
#include "model/presentation/unit_pose.h"

namespace sandtable::gltf {

UnitWriter::UnitWriter(ExportScene& scene, GltfFile& file, Spool& keys)
    : m_scene(scene), m_battle(scene.battle()), m_file(file), m_keys(keys) {
    scene.useClosePoses(scene.units());
}

Pose UnitWriter::nodeTransformsOf(UnitNumber unit, const Frame& frame,
                                  const SkinWriter& skinWriter) {
    if (!m_scene.hasClosePose(unit)) {
        return UnitPose(m_battle, frame, unit).nodeTransforms(skinWriter.rest());
    }
    PosedModel posed = m_scene.poseOf(frame, unit);
    std::vector<int> parents;
    std::ranges::transform(posed.model->nodes, std::back_inserter(parents), &Node::parent);
    return localTransformsOf(parents, std::move(posed.nodes));
}

void UnitWriter::addUnit(UnitNumber unit, const Frame& first) {
    constexpr float millimetre = 0.001F;
    const UnitBatch& batch = m_battle.batchOf(unit);
    const BakedSkin& skin = *batch.appearance.bakedSkin;
    SkinWriter& skinWriter = m_skinWriters.try_emplace(&skin, m_file, skin).first->second;
    const Side& side = m_battle.sides[m_battle.keyedPropertiesOf(unit, first.number).side];
    const QString number = QString::number(unit);
    const int root =
        m_file.addNode("unit_" + number,
                       invertible(UnitPose(m_battle, first, unit).worldTransform()), std::nullopt);
    m_file.node(root).extras = tinygltf::Value(
        tinygltf::Value::Object{{"placement", tinygltf::Value(batch.name.toStdString())},
                                {"team", tinygltf::Value(side.name.toStdString())}});
    const SkinWriter::Instance instance = skinWriter.addInstance(
        root, 'u' + number + '_',
        skinWriter.meshesFor(side, outfitOf(m_battle, unit), tintOf(m_battle, unit)),
        nodeTransformsOf(unit, first, skinWriter));
    AnimatedUnit& animated =
        m_units.emplace_back(AnimatedUnit{unit, &skinWriter, NodeKeys(root, millimetre, m_keys)});
    for (const int joint : instance.joints) {
        animated.joints.emplace_back(joint, millimetre / batch.appearance.scale, m_keys);
    }
    for (const int node :
         skinWriter.deformation().isEmpty() ? std::vector<int>() : instance.skins) {
        animated.weights.emplace_back(node, m_keys);
    }
}

void UnitWriter::add(const ExportScene::Step& step) {
    for (const UnitNumber unit :
         step.place == 0 ? std::span(m_scene.units()) : std::span<const UnitNumber>()) {
        addUnit(unit, step.frame);
    }
    for (AnimatedUnit& animated : m_units) {
        const UnitPose unitPose(m_battle, step.frame, animated.unit);
        animated.root.add(unitPose.worldTransform());
        const Pose pose = nodeTransformsOf(animated.unit, step.frame, *animated.skinWriter);
        for (std::size_t joint = 0; joint < animated.joints.size(); ++joint) {
            animated.joints[joint].add(pose[animated.skinWriter->nodesInUse()[joint]]);
        }
        for (WeightKeys& weights : animated.weights) {
            weights.add(static_cast<float>(step.place / *m_battle.project->fps),
                        animated.skinWriter->deformation().weightsAt(unitPose.stateBlend()));
        }
    }
}

void UnitWriter::writeKeys(AnimationWriter& animation) {
    for (const AnimatedUnit& animated : m_units) {
        animated.root.write(animation);
        for (const NodeKeys& joint : animated.joints) {
            joint.write(animation);
        }
        for (const WeightKeys& weights : animated.weights) {
            weights.write(m_file, animation.animation());
        }
    }
}

} // namespace sandtable::gltf
