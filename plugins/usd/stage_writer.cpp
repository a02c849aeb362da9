#include "plugins/usd/stage_writer.h"

#include "model/core/color.h"
#include "model/core/text.h"
#include "model/formats/crowd_bake.h"
#include "model/presentation/unit_pose.h"
#include "plugins/usd/instancer.h"
#include "plugins/usd/world_writer.h"

namespace sandtable::usd {
namespace {

/// An instancer with its prototypes.
struct InstancerPrim {
    Instancer instancer;
    QByteArrayList names{};
    QByteArray definitions{};
};

class StageWriter {
public:
    StageWriter(const ExportJob& job, ExportScene& scene, QIODevice& stream, OutputFiles& output)
        : m_job(job), m_battle(*job.battle), m_scene(scene), m_stream(stream),
          m_crowd(m_battle, scene.units(),
                  static_cast<float>(*static_cast<const Options&>(*job.options).poses)),
          m_shapes(stream), m_materials(job.target, output),
          m_bodies{Instancer(job.target, output)}, m_pieces{Instancer(job.target, output)},
          m_samples(output.spoolBeside(job.target)) {}

    Status write() {
        const QByteArray fps = numberText(*m_battle.project->fps).toLatin1();
        m_stream.write("#usda 1.0\n(\ndefaultPrim = \"Battle\"\nupAxis = \"Y\"\nmetersPerUnit = 1\n"
                       "timeCodesPerSecond = " +
                       fps + "\nframesPerSecond = " + fps + "\nstartTimeCode = 0\nendTimeCode = " +
                       QByteArray::number(exportedFrameCount(m_job) - 1) +
                       "\n)\ndef Xform \"Battle\" {\nclass Scope \"Shapes\" {\n");
        for (std::size_t kind = 0; kind < m_crowd.kinds.size(); ++kind) {
            addKind(kind);
        }
        WorldWriter world(m_scene, m_shapes, m_materials, m_samples);
        m_stream.write("}\n");

        return m_scene
            .play([&](const ExportScene::Step& step) {
                addUnits(step.place, step.frame);
                world.add(step);
            })
            .and_then([&] { return m_materials.scope(); })
            .map([&](const QByteArray& materials) {
                writeInstancer("Units", m_bodies);
                writeInstancer("Pieces", m_pieces);
                world.write(m_stream);
                m_stream.write(materials + "}\n");
            });
    }

private:
    MeshMaterial addMeshMaterial(const Mesh& mesh, const ResolvedMaterial& resolved,
                                 const QByteArray& binding) {
        return {binding,
                mesh.colors.empty() ? QByteArray() : m_shapes.add(colorsOf(mesh, resolved))};
    }

    /// Writes the piece's baked poses. Returns, for each row, the shape name of each surface.
    std::vector<QByteArrayList> addPoses(const BakedCharacter& character,
                                         const BakedCharacter::Piece& piece) {
        QByteArrayList bases;
        for (const BakedCharacter::Surface& surface : piece.surfaces) {
            bases << m_shapes.add(topologyOf(surface.mesh));
        }
        std::vector<QByteArrayList> poses(piece.isStill ? 1 : character.rowCount);
        for (int row = 0; row < std::ssize(poses); ++row) {
            for (const Morph& shape : character.shapesOf(piece, row)) {
                poses[row] << m_shapes.add(pointsOf(shape.positions, shape.normals),
                                           bases[poses[row].size()]);
            }
        }
        return poses;
    }

    /// Adds a prototype for each piece, team and pose of one kind of unit.
    void addKind(std::size_t number) {
        const CrowdBake::Kind& kind = m_crowd.kinds[number];
        const BakedCharacter& character = kind.character;
        for (std::size_t piece = 0; piece < character.pieces.size(); ++piece) {
            const std::vector<QByteArrayList> poses = addPoses(character, character.pieces[piece]);
            InstancerPrim& prim = piece == 0 ? m_bodies : m_pieces;
            for (const SideNumber side : kind.sides) {
                std::vector<MeshMaterial> materials;
                for (const BakedCharacter::Surface& surface : character.pieces[piece].surfaces) {
                    const ResolvedMaterial& resolved =
                        kind.resolvedMaterialOf(surface, channelsOf(m_battle.sides[side].color));
                    materials.push_back(addMeshMaterial(surface.mesh, resolved,
                                                        m_materials.bind(resolved, surface.mesh)));
                }
                m_firstPrototypes[{number, piece, side}] = static_cast<int>(prim.names.size());
                const QString name =
                    QString("%1, %2, %3")
                        .arg(kind.name, character.pieces[piece].name, m_battle.sides[side].name);
                for (const QByteArrayList& shapes : poses) {
                    prim.definitions += primHead("Xform", "pose", prim.names.size(), name);
                    prim.names << "pose" + QByteArray::number(prim.names.size());
                    for (qsizetype surface = 0; surface < shapes.size(); ++surface) {
                        prim.definitions += meshPrim(surface, shapes[surface], materials[surface]);
                    }
                    prim.definitions += "}\n";
                }
            }
        }
    }

    void addUnits(int time, const Frame& frame) {
        int pieceId = 0;
        for (const auto [unit, kind] : m_crowd.instances) {
            const BakedCharacter& character = m_crowd.kinds[kind].character;
            character.read(UnitPose(m_battle, frame, unit), m_bakedPose);
            const Transform world = UnitPose(m_battle, frame, unit).worldTransform();
            const bool isSeen = m_battle.isSeen(unit, frame);
            const auto prototypeOf = [&, unit = unit, kind = kind](std::size_t piece) {
                const BakedCharacter::Piece& own = character.pieces[piece];
                return m_firstPrototypes.at(
                           {kind, piece, m_battle.keyedPropertiesOf(unit, frame.number).side}) +
                       (own.isStill ? 0 : character.rowOf(m_bakedPose.channels[own.channel]));
            };
            m_bodies.instancer.add(unit, prototypeOf(0), world, isSeen);
            const std::vector<glm::mat4> matrices = character.matricesOf(m_bakedPose);
            for (std::size_t piece = 1; piece < matrices.size(); ++piece) {
                m_pieces.instancer.add(pieceId++, prototypeOf(piece),
                                       Transform::fromMatrix(world.matrix() * matrices[piece]),
                                       isSeen);
            }
        }
        m_bodies.instancer.endFrame(time);
        m_pieces.instancer.endFrame(time);
    }

    void writeInstancer(const QByteArray& name, InstancerPrim& prim) {
        prim.instancer.write(m_stream, name, prim.names, prim.definitions);
    }

    const ExportJob& m_job;
    const Battle& m_battle;
    ExportScene& m_scene;
    QIODevice& m_stream;
    CrowdBake m_crowd;
    Shapes m_shapes;
    Materials m_materials;
    InstancerPrim m_bodies;
    InstancerPrim m_pieces;
    Spool& m_samples;
    /// The index of the first pose's prototype, by kind, piece and side.
    std::map<std::tuple<std::size_t, std::size_t, SideNumber>, int> m_firstPrototypes;

    BakedCharacter::BakedPose m_bakedPose;
};

} // namespace

const RecordType& Options::recordType() {
    return perLanguage([] {
        return RecordType{.element = "usd",
                          .label = Text::tr("USD options"),
                          .create = createRecord<Options>,
                          .fields =
                              afterBattleFields({field(&Options::poses, posesPerSecondInfo())}),
                          .single = true};
    });
}

Status writeStage(const ExportJob& job, OutputFiles& output) {
    return output.open(job.target).and_then([&](QIODevice* stream) {
        return ExportScene::make(job, {}, output, [&](ExportScene& scene) {
            return StageWriter(job, scene, *stream, output).write();
        });
    });
}

} // namespace sandtable::usd
