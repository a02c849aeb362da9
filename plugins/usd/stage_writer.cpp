#include "plugins/usd/stage_writer.h"

#include "model/cameras/camera_transform.h"
#include "model/core/color.h"
#include "model/core/text.h"
#include "model/formats/baked_character.h"
#include "model/formats/building_pieces.h"
#include "model/formats/crowd_bake.h"
#include "model/presentation/unit_pose.h"
#include "plugins/usd/instancer.h"
#include "plugins/usd/usda.h"

namespace sandtable::usd {
namespace {

/// The material binding and vertex colours of a mesh.
struct MeshMaterial {
    QByteArray binding;
    QByteArray colors{}; ///< The name of the shape that has the vertex colours, if any.
};

/// Returns a mesh prim that references one of the shapes under /Battle/Shapes.
QByteArray meshPrim(std::size_t number, const QByteArray& shape, const MeshMaterial& material) {
    return "def Mesh \"mesh" + QByteArray::number(qulonglong{number}) +
           "\" (\nprepend apiSchemas = [\"MaterialBindingAPI\"]\nreferences = [</Battle/Shapes/" +
           shape +
           (material.colors.isEmpty() ? QByteArray() : ">, </Battle/Shapes/" + material.colors) +
           ">]\n) {\n" + material.binding + "}\n";
}

/// A sun and a sky that match the viewport's lighting.
constexpr const char* daylight = R"(def DistantLight "Sun" {
float inputs:intensity = 2.5
bool inputs:normalize = 1
float3 xformOp:rotateXYZ = (-46.1, -52.6, 0)
uniform token[] xformOpOrder = ["xformOp:rotateXYZ"]
}
def DomeLight "Sky" {
color3f inputs:color = (0.34, 0.37, 0.4)
}
)";

/// The time samples of a moving prim: its translation, its rotation and one other attribute.
template <class Other> class Track {
public:
    explicit Track(Spool& spool) : m_samples(spool) {}

    void add(int time, const Transform& transform, Other other) {
        m_samples.append({time, transform.translation, transform.rotation, other});
    }

    /// Returns the attributes as USD text. `toText` formats a value of the other attribute.
    template <class ToText>
    [[nodiscard]] QByteArray text(const char* declaration, ToText toText) const {
        QByteArray translations;
        QByteArray rotations;
        QByteArray others;
        for (const Sample& sample : m_samples.all()) {
            const QByteArray at = QByteArray::number(sample.time) + ": ";
            translations += at + textOf(sample.translation) + ",\n";
            rotations += at + textOf(sample.rotation) + ",\n";
            others += at + toText(sample.other) + ",\n";
        }
        return "double3 xformOp:translate.timeSamples = {\n" + translations +
               "}\nquatf xformOp:orient.timeSamples = {\n" + rotations +
               "}\nuniform token[] xformOpOrder = [\"xformOp:translate\", \"xformOp:orient\"]\n" +
               declaration + ".timeSamples = {\n" + others + "}\n";
    }

private:
    struct Sample {
        int time;
        glm::vec3 translation;
        glm::quat rotation;
        Other other;
    };

    SpooledList<Sample> m_samples;
};

/// An instancer with its prototypes.
struct InstancerPrim {
    Instancer instancer;
    QByteArrayList names{};
    QByteArray definitions{};
};

class StageWriter {
public:
    StageWriter(const ExportJob& job, const ExportScope& scope, QIODevice& stream,
                OutputFiles& output)
        : m_job(job), m_battle(*job.battle), m_scope(scope), m_stream(stream),
          m_crowd(m_battle, scope.batches,
                  static_cast<float>(*static_cast<const Options&>(*job.options).poses)),
          m_props(m_battle, scope), m_materials(job.target, output),
          m_bodies{Instancer(job.target, output)}, m_pieces{Instancer(job.target, output)},
          m_samples(output.spoolBeside(job.target)),
          m_propTracks(m_props.props.size(), Track<bool>(m_samples)),
          m_cameraTracks(scope.cameras.size(), Track<float>(m_samples)) {}

    Status write() {
        const QByteArray fps = numberText(*m_battle.project->fps).toLatin1();
        m_stream.write("#usda 1.0\n(\ndefaultPrim = \"Battle\"\nupAxis = \"Y\"\nmetersPerUnit = 1\n"
                       "timeCodesPerSecond = " +
                       fps + "\nframesPerSecond = " + fps + "\nstartTimeCode = 0\nendTimeCode = " +
                       QByteArray::number(m_job.frames.count() - 1) +
                       "\n)\ndef Xform \"Battle\" {\nclass Scope \"Shapes\" {\n");
        for (std::size_t kind = 0; kind < m_crowd.kinds.size(); ++kind) {
            addKind(kind);
        }
        const QByteArrayList props = addPropShapes();
        const QByteArray terrain = m_scope.hasTerrain ? addTerrain() : QByteArray();
        m_stream.write("}\n" + terrain);

        return forEachFrame(m_job, [this](int time, const Frame& frame) { addFrame(time, frame); })
            .and_then([&] { return m_materials.scope(); })
            .map([&](const QByteArray& materials) {
                writeInstancer("Units", m_bodies);
                writeInstancer("Pieces", m_pieces);
                writeProps(props);
                writeCameras();
                m_stream.write(daylight + materials + "}\n");
            });
    }

private:
    /// Writes a mesh under /Battle/Shapes that may reference the shape `base`, and returns its
    /// name.
    QByteArray addShape(const QByteArray& attributes, const QByteArray& base = {}) {
        const QByteArray name = "shape" + QByteArray::number(m_shapeCount++);
        m_stream.write("def Mesh \"" + name + '"' +
                       (base.isEmpty() ? "" : " (references = </Battle/Shapes/" + base + ">)") +
                       " {\n" + attributes + "}\n");
        return name;
    }

    MeshMaterial addMeshMaterial(const Mesh& mesh, const ResolvedMaterial& resolved,
                                 const QByteArray& binding) {
        return {binding, mesh.colors.empty() ? QByteArray() : addShape(colorsOf(mesh, resolved))};
    }

    QByteArray addStillMesh(std::size_t number, const Mesh& mesh, const ResolvedMaterial& resolved,
                            const QByteArray& binding) {
        return meshPrim(number,
                        addShape(topologyOf(mesh) + colorsOf(mesh, resolved) +
                                 pointsOf(mesh.positions, mesh.normals)),
                        {binding});
    }

    QByteArray addTerrain() {
        constexpr int mostSpans = 512;
        const Mesh mesh = groundMeshOf(m_battle, mostSpans);
        const ResolvedMaterial resolved = ResolvedMaterial::ofGround(m_battle);
        return "def Xform \"Terrain\" {\n" +
               addStillMesh(0, mesh, resolved, m_materials.bind(resolved, mesh)) + "}\n";
    }

    /// Writes the shapes of the building pieces, and returns the mesh prims of each.
    QByteArrayList addPropShapes() {
        QByteArrayList all;
        std::map<std::tuple<const Model*, int, bool, bool>, QByteArray> bindings;
        for (const BuildingPieces::Shape& shape : m_props.shapes) {
            QByteArray& meshes = all.emplace_back();
            std::size_t number = 0;
            for (const Mesh* mesh : shape.meshes()) {
                const ResolvedMaterial resolved = ResolvedMaterial::of(*shape.model, *mesh);
                QByteArray& binding = bindings[{shape.model, mesh->material, mesh->uvs.empty(),
                                                mesh->colors.empty()}];
                if (binding.isEmpty()) {
                    binding = m_materials.bind(resolved, *mesh);
                }
                meshes += addStillMesh(number++, *mesh, resolved, binding);
            }
        }
        return all;
    }

    /// Writes the piece's baked poses. Returns, for each row, the shape name of each surface.
    std::vector<QByteArrayList> addPoses(const BakedCharacter& character,
                                         const BakedCharacter::Piece& piece) {
        QByteArrayList bases;
        for (const BakedCharacter::Surface& surface : piece.surfaces) {
            bases << addShape(topologyOf(surface.mesh));
        }
        std::vector<QByteArrayList> poses(piece.isStill ? 1 : character.rowCount);
        for (int row = 0; row < std::ssize(poses); ++row) {
            for (const Morph& shape : character.shapesOf(piece, row)) {
                poses[row] << addShape(pointsOf(shape.positions, shape.normals),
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

    void addFrame(int time, const Frame& frame) {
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

        for (const BuildingPieces::Move& move : m_props.movesOn(frame)) {
            m_propTracks[move.prop].add(time, move.place, move.isShown);
        }
        for (std::size_t camera = 0; camera < m_cameraTracks.size(); ++camera) {
            const Viewpoint viewpoint = viewpointOf(*m_scope.cameras[camera], m_battle, frame);
            m_cameraTracks[camera].add(time, cameraTransformOf(viewpoint), viewpoint.fieldOfView);
        }
    }

    void writeInstancer(const QByteArray& name, InstancerPrim& prim) {
        prim.instancer.write(m_stream, name, prim.names, prim.definitions);
    }

    void writeProps(const QByteArrayList& shapes) {
        const auto visibility = [](bool isShown) {
            return isShown ? "\"inherited\"" : "\"invisible\"";
        };
        m_stream.write("def Scope \"Buildings\" {\n");
        for (std::size_t prop = 0; prop < m_propTracks.size(); ++prop) {
            m_stream.write(primHead("Xform", "piece", prop, m_props.props[prop].name) +
                           m_propTracks[prop].text("token visibility", visibility) +
                           shapes[m_props.props[prop].shape] + "}\n");
        }
        m_stream.write("}\n");
    }

    /// USD measures lenses in tenths of the stage's unit, so an aperture of 0.2 is 20 mm.
    void writeCameras() {
        const auto focalLength = [](float fieldOfView) {
            return QByteArray::number(0.1 / std::tan(glm::radians(fieldOfView) / 2));
        };
        for (std::size_t camera = 0; camera < m_cameraTracks.size(); ++camera) {
            m_stream.write(primHead("Camera", "camera", camera, m_scope.cameras[camera]->name) +
                           m_cameraTracks[camera].text("float focalLength", focalLength) +
                           "float verticalAperture = 0.2\nfloat horizontalAperture = 0.35556\n"
                           "float2 clippingRange = (0.5, 100000)\n}\n");
        }
    }

    const ExportJob& m_job;
    const Battle& m_battle;
    const ExportScope& m_scope;
    QIODevice& m_stream;
    CrowdBake m_crowd;
    BuildingPieces m_props;
    Materials m_materials;
    InstancerPrim m_bodies;
    InstancerPrim m_pieces;
    Spool& m_samples;
    std::vector<Track<bool>> m_propTracks;    ///< The other attribute is visibility.
    std::vector<Track<float>> m_cameraTracks; ///< The other attribute is the field of view.
    /// The index of the first pose's prototype, by kind, piece and side.
    std::map<std::tuple<std::size_t, std::size_t, SideNumber>, int> m_firstPrototypes;
    int m_shapeCount = 0;
    BakedCharacter::BakedPose m_bakedPose;
};

} // namespace

const RecordType& Options::recordType() {
    static const RecordType type{
        .element = "usd",
        .label = Text::tr("USD options"),
        .create = createRecord<Options>,
        .fields = {terrainField(), field(&Options::poses, posesPerSecondInfo())},
        .single = true};
    return type;
}

Status writeStage(const ExportJob& job, OutputFiles& output) {
    return ExportScope::of(job).and_then([&](const ExportScope& scope) {
        return output.open(job.target).and_then([&](QIODevice* stream) {
            return StageWriter(job, scope, *stream, output).write();
        });
    });
}

} // namespace sandtable::usd
