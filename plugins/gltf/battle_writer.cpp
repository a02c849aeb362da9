#include "plugins/gltf/battle_writer.h"

#include "model/cameras/lens.h"
#include "model/core/color.h"
#include "model/core/record_tree.h"
#include "model/core/text.h"
#include "model/simulation/house_pose.h"
#include "model/simulation/stance.h"
#include "plugins/gltf/figure_writer.h"
#include "plugins/gltf/node_keys.h"
#include "plugins/gltf/still_writer.h"

namespace sandtable::gltf {
namespace {

constexpr float millimetre = 0.001F;

/// A unit in the file, and the keys gathered for it so far.
struct Actor {
    UnitNumber unit;
    const FigureWriter* figure;
    NodeKeys root;
    WeightKeys weights;
    std::vector<NodeKeys> joints{}; ///< In the order of `FigureWriter::nodesInUse`.
};

/// One body of a building likewise.
struct Scenery {
    const House* house;
    const Blueprint::Body* body;
    std::vector<NodeKeys> pieces{}; ///< By node.
};

class BattleWriter {
public:
    BattleWriter(const ExportJob& job, const Scope& scope, OutputFiles& output)
        : m_job(job), m_battle(*job.battle), m_scope(scope), m_keys(output.spoolBeside(job.target)),
          m_file(output.spoolBeside(job.target)) {}

    /// All that is in the file, as it is on its first frame.
    void stage(const Frame& first, bool isInstanced) {
        if (m_scope.hasTerrain) {
            addTerrain();
        }
        if (isInstanced) {
            addStill(m_file, m_battle, m_scope, first);
        }
        for (const Army* army : isInstanced ? std::vector<const Army*>() : m_scope.armies) {
            addArmy(*army, first);
        }
        for (const House& house : m_battle.town.houses()) {
            if (m_scope.hasBuildings && !isInstanced) {
                addHouse(house, first);
            }
        }
        // Alone, they would be a file with nothing to see.
        for (const Camera* camera :
             m_file.model().nodes.empty() ? std::vector<const Camera*>() : m_scope.cameras) {
            addCamera(*camera, first);
        }
    }

    void addKeys(int place, const Frame& frame) {
        for (Actor& actor : m_actors) {
            actor.root.add(stanceOf(m_battle, frame, actor.unit));
            const Pose pose = poseOf(m_battle, frame, actor.unit, actor.figure->rest());
            for (std::size_t joint = 0; joint < actor.joints.size(); ++joint) {
                actor.joints[joint].add(pose[actor.figure->nodesInUse()[joint]]);
            }
            if (const Deformation& deformation = actor.figure->deformation();
                !deformation.isEmpty()) {
                actor.weights.add(static_cast<float>(place / *m_battle.project->fps),
                                  deformation.weightsAt(clipsPlaying(m_battle, frame, actor.unit)));
            }
        }
        for (Scenery& scenery : m_scenery) {
            const Pose pose = poseOf(m_battle, frame, *scenery.house, *scenery.body);
            for (std::size_t node = 0; node < pose.size(); ++node) {
                scenery.pieces[node].add(pose[node]);
            }
        }
        for (std::size_t camera = 0; camera < m_cameras.size(); ++camera) {
            m_cameras[camera].add(placeOf(viewpointOf(*m_scope.cameras[camera], m_battle, frame)));
        }
    }

    Status finish(QIODevice& stream, int frames) {
        AnimationWriter animation(m_file, *m_battle.project->fps);
        // The first is keyed to the end, so that the animation lasts as long as the battle.
        bool isFirst = frames > 1;
        const auto write = [&](const NodeKeys& keys) {
            keys.write(animation, std::exchange(isFirst, false));
        };
        std::ranges::for_each(m_cameras, write);
        for (Actor& actor : m_actors) {
            write(actor.root);
            std::ranges::for_each(actor.joints, write);
            actor.weights.write(m_file, animation.animation());
        }
        for (Scenery& scenery : m_scenery) {
            std::ranges::for_each(scenery.pieces, write);
        }
        animation.finish("battle");
        m_keys.clear();
        return m_file.write(stream, m_job.target);
    }

private:
    void addTerrain() {
        constexpr int mostSpans = 1024;
        tinygltf::Primitive ground = m_file.addPrimitive(groundMeshOf(m_battle, mostSpans));
        ground.material = m_file.addMaterial(Paint::ofGround(m_battle));
        const int node = m_file.addNode("terrain", Transform(), std::nullopt);
        m_file.node(node).mesh = m_file.addMesh("terrain", {ground});
    }

    void addArmy(const Army& army, const Frame& first) {
        FigureWriter& figure = writerOf(*army.look.figure);
        if (changesSides(army)) {
            m_job.warn(Text::tr("the units of \"%1\" that change teams keep the colour that they "
                                "have on the first frame")
                           .arg(army.name));
        }
        for (const UnitNumber unit : army.units()) {
            const Side& side = m_battle.sides[m_battle.directionsOf(unit, first.number).side];
            const int mesh = figure.meshFor(side.name, channelsOf(side.color));
            const QString number = QString::number(unit);
            const int root =
                m_file.addNode("unit_" + number, stanceOf(m_battle, first, unit), std::nullopt);
            m_file.node(root).extras = tinygltf::Value(
                tinygltf::Value::Object{{"placement", tinygltf::Value(army.name.toStdString())},
                                        {"team", tinygltf::Value(side.name.toStdString())}});
            const FigureWriter::Body body = figure.addBody(
                root, 'u' + number + '_', mesh, poseOf(m_battle, first, unit, figure.rest()));
            Actor& actor = m_actors.emplace_back(Actor{
                unit, &figure, NodeKeys(root, millimetre, m_keys), WeightKeys(body.skin, m_keys)});
            for (const int joint : body.joints) {
                actor.joints.emplace_back(joint, millimetre / army.look.scale, m_keys);
            }
        }
    }

    void addHouse(const House& house, const Frame& first) {
        const QString name = "building_" + findRecord(*m_battle.project, house.building)->name;
        const int root = m_file.addNode(name, stanceOf(house), std::nullopt);
        for (const Blueprint::Body* body : {&house.plan->standing, &house.plan->wrecked}) {
            if (!body->figure) {
                continue;
            }
            FigureWriter& figure = writerOf(*body->figure);
            Scenery& scenery = m_scenery.emplace_back(Scenery{&house, body});
            const QString prefix = name + (body == &house.plan->standing ? "_" : "_wreck_");
            const Pose pose = poseOf(m_battle, first, house, *body);
            for (const int node :
                 figure.addBody(root, prefix, figure.meshFor({}, {}), pose).joints) {
                scenery.pieces.emplace_back(node, millimetre, m_keys);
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
        const int node = m_file.addNode("camera_" + camera.name, placeOf(viewpoint), std::nullopt);
        m_file.node(node).camera = pushIndexed(m_file.model().cameras, lens);
        m_cameras.emplace_back(node, millimetre, m_keys);
    }

    FigureWriter& writerOf(const Figure& figure) {
        return m_figures.try_emplace(&figure, m_file, figure).first->second;
    }

    [[nodiscard]] bool changesSides(const Army& army) const {
        return std::ranges::any_of(army.units(), [this](UnitNumber unit) {
            const SideNumber first = m_battle.directionsOf(unit, m_job.frames.first).side;
            return std::ranges::any_of(
                m_battle.script.parts[m_battle.script.partOf[unit]], [&](const Cue& cue) {
                    return cue.frame > m_job.frames.first && cue.frame <= m_job.frames.last &&
                           cue.directions.side != first;
                });
        });
    }

    const ExportJob& m_job;
    const Battle& m_battle;
    const Scope& m_scope;
    Spool& m_keys;
    GltfFile m_file;
    std::map<const Figure*, FigureWriter> m_figures;
    std::vector<Actor> m_actors;
    std::vector<Scenery> m_scenery;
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
                          .help =
                              Text::tr("Writes the first frame alone with GPU instancing, which "
                                       "suits any number of units. Blender reads it from 4.0.")})},
        .single = true};
    return type;
}

Status admitBattle(const ExportJob& job) {
    // What a bone of the example soldier comes to while he fights, in JSON and in keys.
    constexpr double bytesPerBone = 700;
    constexpr double bytesPerBoneAndFrame = 10;
    double bytes = 0;
    for (const Army* army : Scope::of(job).value_or(Scope()).armies) {
        const auto bones = static_cast<double>(army->look.figure->rig.bones.size() + 1);
        const auto weights =
            static_cast<double>(sizeof(float) * deformationOf(*army->look.figure).targetCount());
        bytes += army->count * (bones * bytesPerBone +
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
    return Scope::of(own).and_then([&](const Scope& scope) {
        return output.open(job.target).and_then([&](QIODevice* stream) {
            BattleWriter writer(own, scope, output);
            const auto take = [&](int place, const Frame& frame) {
                if (place == 0) {
                    writer.stage(frame, isInstanced(job));
                }
                writer.addKeys(place, frame);
            };
            return forEachFrame(own, take).and_then(
                [&] { return writer.finish(*stream, own.frames.count()); });
        });
    });
}

} // namespace sandtable::gltf
