#include "plugins/gltf/battle_writer.h"

#include "model/core/color.h"
#include "model/core/record_tree.h"
#include "model/core/text.h"
#include "model/simulation/articulated.h"
#include "model/simulation/stance.h"
#include "model/terrain/terrain_mesh.h"
#include "plugins/gltf/figure_writer.h"
#include "plugins/gltf/node_keys.h"

#include <map>

namespace sandtable::gltf {
namespace {

/// A unit in the file, and the keys gathered for it so far.
struct Actor {
    UnitNumber unit;
    const FigureWriter* figure;
    NodeKeys root;
    std::vector<NodeKeys> joints{}; ///< In the order of `FigureWriter::nodesInUse`.
};

/// One body of a building in the file, and its keys so far.
struct Scenery {
    const House* house;
    const Blueprint::Body* body;
    std::vector<NodeKeys> pieces{}; ///< By node.
};

Result<std::vector<const Army*>> chosenArmies(const ExportJob& job) {
    std::vector<const Army*> armies;
    if (job.only && !dynamic_cast<const Placement*>(job.only) &&
        !dynamic_cast<const Team*>(job.only)) {
        return failure(
            Text::tr("gltf can export a placement, a team or a model alone, but not a %1")
                .arg(job.only->type().element));
    }
    for (const Army& army : job.battle->armies) {
        if (!job.only || job.only->id == army.placement ||
            job.only->id == job.battle->sides[army.unkeyed.side].team) {
            armies.push_back(&army);
        }
    }
    return armies;
}

class BattleWriter {
public:
    explicit BattleWriter(const ExportJob& job) : m_job(job), m_battle(*job.battle) {}

    void addTerrain() {
        constexpr int mostSpans = 1024;
        const ImagePtr& image = m_battle.groundTexture;
        tinygltf::Primitive ground =
            m_file.addPrimitive(terrainMesh(m_battle.ground, mostSpans, image != nullptr));
        ground.material = m_file.addMaterial(
            {.name = "terrain",
             .texture = image ? std::optional(m_file.addTexture(*image)) : std::nullopt});
        const int node = m_file.addNode("terrain", Transform(), std::nullopt);
        m_file.node(node).mesh = m_file.addMesh("terrain", {ground});
    }

    void addArmy(const Army& army, const Frame& first) {
        if (army.count == 0) {
            return;
        }

        FigureWriter& figure = writerOf(*army.look.figure);
        if (changesSides(army)) {
            m_job.warn(Text::tr("the units of \"%1\" that change teams keep the colour that they "
                                "have on the first frame")
                           .arg(army.name));
        }
        if (army.look.figure->morphedVertices > 0) {
            m_job.warn(Text::tr("the units of \"%1\" are exported without the motion of their "
                                "morphs and caches")
                           .arg(army.name));
        }
        // A millimetre, in the model's own units.
        const float nearEnough = 0.001F / army.look.scale;
        for (UnitNumber unit = army.firstUnit; unit < army.firstUnit + army.count; ++unit) {
            const Side& side = m_battle.sides[m_battle.directionsOf(unit, first.number).side];
            const int mesh = figure.meshFor(side.name, channelsOf(side.color));
            const QString number = QString::number(unit);
            const int root =
                m_file.addNode("unit_" + number, stanceOf(m_battle, first, unit), std::nullopt);
            m_file.node(root).extras = tinygltf::Value(
                tinygltf::Value::Object{{"placement", tinygltf::Value(army.name.toStdString())},
                                        {"team", tinygltf::Value(side.name.toStdString())}});
            Actor actor{unit, &figure, NodeKeys(root, 0.001F)};
            const Pose pose = poseOf(m_battle, first, unit, figure.rest());
            for (const int joint : figure.addBody(root, 'u' + number + '_', mesh, pose)) {
                actor.joints.emplace_back(joint, nearEnough);
            }
            m_actors.push_back(std::move(actor));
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
            for (const int node : figure.addBody(root, prefix, figure.meshFor({}, {}),
                                                 poseOf(m_battle, first, house, *body))) {
                scenery.pieces.emplace_back(node, 0.001F);
            }
        }
    }

    void addKeys(const Frame& frame) {
        for (Scenery& scenery : m_scenery) {
            const Pose pose = poseOf(m_battle, frame, *scenery.house, *scenery.body);
            for (std::size_t node = 0; node < pose.size(); ++node) {
                scenery.pieces[node].add(pose[node]);
            }
        }
        for (Actor& actor : m_actors) {
            actor.root.add(stanceOf(m_battle, frame, actor.unit));
            const Pose pose = poseOf(m_battle, frame, actor.unit, actor.figure->rest());
            for (std::size_t joint = 0; joint < actor.joints.size(); ++joint) {
                actor.joints[joint].add(pose[actor.figure->nodesInUse()[joint]]);
            }
        }
    }

    Status finish(QIODevice& stream) {
        AnimationWriter animation(m_file, *m_battle.project->fps);
        for (Actor& actor : m_actors) {
            // Every root is keyed to the end, so that the animation lasts as long as the battle.
            actor.root.write(animation, m_job.frames.count() > 1);
            for (NodeKeys& joint : actor.joints) {
                joint.write(animation, false);
            }
        }
        for (Scenery& scenery : m_scenery) {
            for (NodeKeys& piece : scenery.pieces) {
                piece.write(animation, false);
            }
        }
        animation.finish("battle");
        return m_file.write(stream, m_job.target);
    }

private:
    FigureWriter& writerOf(const Figure& figure) {
        return m_figures.try_emplace(&figure, m_file, figure).first->second;
    }

    [[nodiscard]] bool changesSides(const Army& army) const {
        for (UnitNumber unit = army.firstUnit; unit < army.firstUnit + army.count; ++unit) {
            const SideNumber first = m_battle.directionsOf(unit, m_job.frames.first).side;
            for (const Cue& cue : m_battle.script.parts[m_battle.script.partOf[unit]]) {
                if (cue.frame > m_job.frames.first && cue.frame <= m_job.frames.last &&
                    cue.directions.side != first) {
                    return true;
                }
            }
        }
        return false;
    }

    const ExportJob& m_job;
    const Battle& m_battle;
    GltfFile m_file;
    std::map<const Figure*, FigureWriter> m_figures;
    std::vector<Actor> m_actors;
    std::vector<Scenery> m_scenery;
};

} // namespace

const RecordType& Options::recordType() {
    static const RecordType type{
        .element = "gltf",
        .label = Text::tr("glTF options"),
        .create = createRecord<Options>,
        .fields = {field(&Options::terrain, {.key = "terrain",
                                             .label = Text::tr("Terrain"),
                                             .help = Text::tr("Whether the ground is included.")})},
        .single = true};
    return type;
}

Status writeBattle(const ExportJob& job, OutputFiles& output) {
    const Result<std::vector<const Army*>> armies = chosenArmies(job);
    if (!armies) {
        return Failure(armies.error());
    }
    const Result<QIODevice*> stream = output.open(job.target);
    if (!stream) {
        return Failure(stream.error());
    }
    BattleWriter writer(job);
    if (*static_cast<const Options&>(*job.options).terrain) {
        writer.addTerrain();
    }
    for (int number = job.frames.first; number <= job.frames.last; ++number) {
        const Result<const Frame*> frame = job.frameAt(number);
        if (!frame) {
            return Failure(frame.error());
        }
        if (number == job.frames.first) {
            for (const Army* army : *armies) {
                writer.addArmy(*army, **frame);
            }
            for (const House& house : job.battle->town.houses()) {
                if (!job.only) {
                    writer.addHouse(house, **frame);
                }
            }
        }
        writer.addKeys(**frame);
    }
    return writer.finish(**stream);
}

} // namespace sandtable::gltf
