#include "plugins/gltf/battle_writer.h"

#include "model/cameras/camera_transform.h"
#include "model/core/color.h"
#include "model/core/record_tree.h"
#include "model/core/text.h"
#include "model/presentation/building_pose.h"
#include "model/presentation/unit_pose.h"
#include "plugins/gltf/node_keys.h"
#include "plugins/gltf/skin_writer.h"
#include "plugins/gltf/still_writer.h"

namespace sandtable::gltf {
namespace {

constexpr float millimetre = 0.001F;

/// A unit in the file, and the keys gathered for it so far.
struct AnimatedUnit {
    UnitNumber unit;
    const SkinWriter* skinWriter;
    NodeKeys root;
    WeightKeys weights;
    std::vector<NodeKeys> joints{}; ///< In the order of `SkinWriter::nodesInUse`.
};

/// The intact or the wrecked model of one building, and the keys gathered for it so far.
struct AnimatedBuilding {
    const BuildingInstance* building;
    const CompiledStructure::MergedModel* mergedModel;
    std::vector<NodeKeys> pieces{}; ///< By node of the model.
};

/// Builds the file's scene from the first frame, and then gathers keys a frame at a time.
class BattleWriter {
public:
    BattleWriter(const ExportJob& job, const ExportScope& scope, OutputFiles& output)
        : m_job(job), m_battle(*job.battle), m_scope(scope), m_keys(output.spoolBeside(job.target)),
          m_file(output.spoolBeside(job.target)) {}

    /// Adds every node of the file, posed as on the first frame.
    void buildScene(const Frame& first, bool isInstanced) {
        if (m_scope.hasTerrain) {
            addTerrain();
        }
        if (isInstanced) {
            addStill(m_file, m_battle, m_scope, first);
        }
        for (const UnitBatch* batch :
             isInstanced ? std::vector<const UnitBatch*>() : m_scope.batches) {
            addBatch(*batch, first);
        }
        for (const BuildingInstance& building : m_battle.buildings.all()) {
            if (m_scope.hasBuildings && !isInstanced) {
                addBuilding(building, first);
            }
        }
        // Cameras are left out of an empty scene, so that it is still refused as empty.
        for (const Camera* camera :
             m_file.model().nodes.empty() ? std::vector<const Camera*>() : m_scope.cameras) {
            addCamera(*camera, first);
        }
    }

    void addKeys(int frameIndex, const Frame& frame) {
        for (AnimatedUnit& animated : m_animatedUnits) {
            const UnitPose unitPose(m_battle, frame, animated.unit);
            animated.root.add(unitPose.worldTransform());
            const Pose pose = unitPose.nodeTransforms(animated.skinWriter->rest());
            for (std::size_t joint = 0; joint < animated.joints.size(); ++joint) {
                animated.joints[joint].add(pose[animated.skinWriter->nodesInUse()[joint]]);
            }
            if (const Deformation& deformation = animated.skinWriter->deformation();
                !deformation.isEmpty()) {
                animated.weights.add(static_cast<float>(frameIndex / *m_battle.project->fps),
                                     deformation.weightsAt(unitPose.stateBlend()));
            }
        }
        for (AnimatedBuilding& animated : m_animatedBuildings) {
            const Pose pose = BuildingPose(m_battle, frame, *animated.building)
                                  .nodeTransforms(*animated.mergedModel, m_collapses);
            for (std::size_t node = 0; node < pose.size(); ++node) {
                animated.pieces[node].add(pose[node]);
            }
        }
        for (std::size_t camera = 0; camera < m_cameras.size(); ++camera) {
            m_cameras[camera].add(
                cameraTransformOf(viewpointOf(*m_scope.cameras[camera], m_battle, frame)));
        }
    }

    Status finish(QIODevice& stream, int frames) {
        AnimationWriter animation(m_file, *m_battle.project->fps);
        // The first node is keyed to the last frame, so that the animation lasts as long as the
        // battle.
        bool isFirst = frames > 1;
        const auto write = [&](const NodeKeys& keys) {
            keys.write(animation, std::exchange(isFirst, false));
        };
        std::ranges::for_each(m_cameras, write);
        for (AnimatedUnit& animated : m_animatedUnits) {
            write(animated.root);
            std::ranges::for_each(animated.joints, write);
            animated.weights.write(m_file, animation.animation());
        }
        for (AnimatedBuilding& animated : m_animatedBuildings) {
            std::ranges::for_each(animated.pieces, write);
        }
        animation.finish("battle");
        m_keys.clear();
        return m_file.write(stream, m_job.target);
    }

private:
    void addTerrain() {
        constexpr int mostSpans = 1024;
        tinygltf::Primitive ground = m_file.addPrimitive(groundMeshOf(m_battle, mostSpans));
        ground.material = m_file.addMaterial(ResolvedMaterial::ofGround(m_battle));
        const int node = m_file.addNode("terrain", Transform(), std::nullopt);
        m_file.node(node).mesh = m_file.addMesh("terrain", {ground});
    }

    void addBatch(const UnitBatch& batch, const Frame& first) {
        SkinWriter& skinWriter = writerOf(*batch.appearance.bakedSkin);
        if (changesSides(batch)) {
            m_job.warn(Text::tr("the units of \"%1\" that change teams keep the colour that they "
                                "have on the first frame")
                           .arg(batch.name));
        }
        for (const UnitNumber unit : batch.units()) {
            const Side& side = m_battle.sides[m_battle.keyedPropertiesOf(unit, first.number).side];
            const int mesh =
                skinWriter.meshFor(side.name, channelsOf(side.color), outfitOf(m_battle, unit));
            const QString number = QString::number(unit);
            const int root = m_file.addNode(
                "unit_" + number, UnitPose(m_battle, first, unit).worldTransform(), std::nullopt);
            m_file.node(root).extras = tinygltf::Value(
                tinygltf::Value::Object{{"placement", tinygltf::Value(batch.name.toStdString())},
                                        {"team", tinygltf::Value(side.name.toStdString())}});
            const SkinWriter::Instance instance = skinWriter.addInstance(
                root, 'u' + number + '_', mesh,
                UnitPose(m_battle, first, unit).nodeTransforms(skinWriter.rest()));
            AnimatedUnit& animated = m_animatedUnits.emplace_back(
                AnimatedUnit{unit, &skinWriter, NodeKeys(root, millimetre, m_keys),
                             WeightKeys(instance.skin, m_keys)});
            for (const int joint : instance.joints) {
                animated.joints.emplace_back(joint, millimetre / batch.appearance.scale, m_keys);
            }
        }
    }

    void addBuilding(const BuildingInstance& building, const Frame& first) {
        const QString name = "building_" + findRecord(*m_battle.project, building.record)->name;
        const int root = m_file.addNode(
            name, BuildingPose(m_battle, first, building).worldTransform(), std::nullopt);
        for (const CompiledStructure::MergedModel* mergedModel :
             {&building.structure->standing, &building.structure->wrecked}) {
            if (!mergedModel->bakedSkin) {
                continue;
            }
            SkinWriter& skinWriter = writerOf(*mergedModel->bakedSkin);
            AnimatedBuilding& animated =
                m_animatedBuildings.emplace_back(AnimatedBuilding{&building, mergedModel});
            const QString prefix =
                name + (mergedModel == &building.structure->standing ? "_" : "_wreck_");
            const Pose pose =
                BuildingPose(m_battle, first, building).nodeTransforms(*mergedModel, m_collapses);
            for (const int node :
                 skinWriter.addInstance(root, prefix, skinWriter.meshFor({}, {}, 0), pose).joints) {
                animated.pieces.emplace_back(node, millimetre, m_keys);
            }
        }
    }

    void addCamera(const Camera& camera, const Frame& first) {
        const Viewpoint viewpoint = viewpointOf(camera, m_battle, first);
        tinygltf::Camera lens;
        lens.name = camera.name.toStdString();
        lens.type = "perspective";
        lens.perspective.yfov = glm::radians(viewpoint.fieldOfView);
        lens.perspective.aspectRatio = 16.0 / 9;
        lens.perspective.znear = 0.5;
        lens.perspective.zfar = 1000 + 10 * m_battle.ground.size();
        const int node =
            m_file.addNode("camera_" + camera.name, cameraTransformOf(viewpoint), std::nullopt);
        m_file.node(node).camera = pushIndexed(m_file.model().cameras, lens);
        m_cameras.emplace_back(node, millimetre, m_keys);
    }

    SkinWriter& writerOf(const BakedSkin& bakedSkin) {
        return m_skinWriters.try_emplace(&bakedSkin, m_file, bakedSkin).first->second;
    }

    [[nodiscard]] bool changesSides(const UnitBatch& batch) const {
        return std::ranges::any_of(batch.units(), [this](UnitNumber unit) {
            const SideNumber first = m_battle.keyedPropertiesOf(unit, m_job.frames.first).side;
            return std::ranges::any_of(
                m_battle.timeline.keyframeLists[m_battle.timeline.keyframeListOf[unit]],
                [&](const Keyframe& keyframe) {
                    return keyframe.frame > m_job.frames.first &&
                           keyframe.frame <= m_job.frames.last && keyframe.keyed.side != first;
                });
        });
    }

    const ExportJob& m_job;
    const Battle& m_battle;
    const ExportScope& m_scope;
    Spool& m_keys;
    GltfFile m_file;
    std::map<const BakedSkin*, SkinWriter> m_skinWriters;
    std::vector<AnimatedUnit> m_animatedUnits;
    std::vector<AnimatedBuilding> m_animatedBuildings;
    CollapseCache m_collapses;
    std::vector<NodeKeys> m_cameras;
};

bool isInstanced(const ExportJob& job) {
    return *static_cast<const Options&>(*job.options).instanced;
}

} // namespace

const RecordType& Options::recordType() {
    static const RecordType type{
        .element = "gltf",
        .label = Text::tr("glTF options"),
        .create = createRecord<Options>,
        .fields = {terrainField(),
                   field(&Options::instanced,
                         {.key = "instanced",
                          .label = Text::tr("One frame, instanced"),
                          .help = Text::tr(
                              "Writes only the first frame, with GPU instancing, which suits any "
                              "number of units. Blender reads this from version 4.0.")})},
        .single = true};
    return type;
}

Status admitBattle(const ExportJob& job) {
    // The JSON and the keys that one bone of the example soldier takes while he fights.
    constexpr double bytesPerBone = 700;
    constexpr double bytesPerBoneAndFrame = 10;
    double bytes = 0;
    for (const UnitBatch* batch : ExportScope::of(job).value_or(ExportScope()).batches) {
        const auto bones = static_cast<double>(batch->appearance.bakedSkin->rig.bones.size() + 1);
        const auto weights = static_cast<double>(
            sizeof(float) * deformationOf(*batch->appearance.bakedSkin).targetCount());
        bytes += batch->count * (bones * bytesPerBone +
                                 (bones * bytesPerBoneAndFrame + weights) * job.frames.count());
    }
    if (isInstanced(job) || bytes < 4.0 * (1 << 30)) {
        return {};
    }
    return failure(Text::tr("the file would come to about %1 GiB, past glTF's limit of 4; export "
                            "fewer frames or fewer units, or use the format vat")
                       .arg(bytes / (1 << 30), 0, 'f', 1),
                   job.target);
}

Status writeBattle(const ExportJob& job, OutputFiles& output) {
    ExportJob own = job;
    own.frames.last = isInstanced(job) ? job.frames.first : job.frames.last;
    return ExportScope::of(own).and_then([&](const ExportScope& scope) {
        return output.open(job.target).and_then([&](QIODevice* stream) {
            BattleWriter writer(own, scope, output);
            const auto take = [&](int frameIndex, const Frame& frame) {
                if (frameIndex == 0) {
                    writer.buildScene(frame, isInstanced(job));
                }
                writer.addKeys(frameIndex, frame);
            };
            return forEachFrame(own, take).and_then(
                [&] { return writer.finish(*stream, own.frames.count()); });
        });
    });
}

} // namespace sandtable::gltf
