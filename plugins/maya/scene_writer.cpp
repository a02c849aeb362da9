#include "plugins/maya/scene_writer.h"

#include "model/cameras/camera_transform.h"
#include "model/core/text.h"
#include "model/formats/building_pieces.h"
#include "plugins/maya/unit_files.h"
#include "plugins/maya/unit_writer.h"

namespace sandtable::maya {
namespace {

QByteArray timeUnitOf(double fps) {
    static const std::map<double, QByteArray> named{{15, "game"}, {24, "film"}, {25, "pal"},
                                                    {30, "ntsc"}, {48, "show"}, {50, "palf"},
                                                    {60, "ntscf"}};
    return named.contains(fps) ? named.at(fps) : numberText(fps).toLatin1() + "fps";
}

Transform inCentimetres(Transform transform) {
    transform.translation *= centimetresPerMetre;
    return transform;
}

QByteArray nodeOfProp(std::size_t prop) {
    return "rubble" + QByteArray::number(qulonglong{prop});
}

class SceneWriter {
public:
    SceneWriter(const ExportJob& job, const ExportScope& scope, OutputFiles& output, Spool& keys)
        : m_job(job), m_battle(*job.battle), m_scope(scope), m_output(output), m_folder(job.target),
          m_textures(job.target, output), m_crowd(m_battle, scope.batches, posesPerSecond),
          m_props(m_battle, scope),
          m_propKeys(m_props.props.size(), {TransformCurves(keys), StepCurve(keys)}),
          m_cameras(scope.cameras.size(), {TransformCurves(keys), StepCurve(keys)}) {
        for (const CrowdBake::Instance instance : m_crowd.instances) {
            m_unitWriters.emplace_back(m_battle, m_crowd, instance, keys);
        }
    }

    Status write(QIODevice& script) {
        Status status = m_output.write(m_folder.filePath("set.ma"), setSceneText());
        for (std::size_t kind = 0; kind < m_crowd.kinds.size() && status; ++kind) {
            status = writeKind(m_folder.filePath(QString("kind%1").arg(kind)), m_crowd.kinds[kind],
                               m_battle, m_textures, m_output);
        }
        return status.and_then([this] { return m_textures.status(); })
            .and_then([this] {
                return forEachFrame(
                    m_job, [this](int frameIndex, const Frame& frame) { add(frameIndex, frame); });
            })
            .map([&] { writeScript(script); });
    }

private:
    static constexpr float posesPerSecond = 30;

    struct PropKeys {
        TransformCurves motion;
        StepCurve visibility;
        Transform transform{};
    };

    struct CameraKeys {
        TransformCurves motion;
        StepCurve focalLength;
    };

    /// Returns the text of `set.ma`, which holds the terrain and the buildings.
    QByteArray setSceneText() {
        constexpr int mostSpans = 256;
        AsciiScene scene(m_textures);
        if (m_scope.hasTerrain) {
            const Mesh ground = groundMeshOf(m_battle, mostSpans);
            scene.addTransform("terrain");
            scene.addShape("terrain", {{&ground, ResolvedMaterial::ofGround(m_battle)}},
                           centimetresPerMetre);
        }
        if (!m_props.props.empty()) {
            scene.addTransform("buildings");
        }
        for (std::size_t prop = 0; prop < m_props.props.size(); ++prop) {
            const BuildingPieces::Shape& shape = m_props.shapes[m_props.props[prop].shape];
            std::vector<ShapePart> parts;
            for (const Mesh* mesh : shape.meshes()) {
                parts.push_back({mesh, ResolvedMaterial::of(*shape.model, *mesh)});
            }
            scene.addTransform(nodeOfProp(prop), "buildings",
                               "\taddAttr -ci true -sn \"part\" -ln \"part\" -dt \"string\";\n"
                               "\tsetAttr \".part\" -type \"string\" " +
                                   quoted(m_props.props[prop].name) + ";\n");
            scene.addShape(nodeOfProp(prop), parts, centimetresPerMetre);
        }
        return scene.text();
    }

    void add(int frameIndex, const Frame& frame) {
        std::ranges::for_each(
            m_unitWriters, [&](MayaUnitWriter& unitWriter) { unitWriter.add(frameIndex, frame); });
        for (const BuildingPieces::Move& move : m_props.movesOn(frame)) {
            m_propKeys[move.prop].transform = inCentimetres(move.place);
            m_propKeys[move.prop].visibility.add(frameIndex, move.isShown ? 1 : 0);
        }
        std::ranges::for_each(m_propKeys, [](PropKeys& keys) { keys.motion.add(keys.transform); });
        for (std::size_t camera = 0; camera < m_cameras.size(); ++camera) {
            // In millimetres. The script makes the film back an inch high.
            constexpr float halfFilm = 12.7F;
            const Viewpoint viewpoint = viewpointOf(*m_scope.cameras[camera], m_battle, frame);
            m_cameras[camera].motion.add(inCentimetres(cameraTransformOf(viewpoint)));
            m_cameras[camera].focalLength.add(
                frameIndex, halfFilm / std::tan(glm::radians(viewpoint.fieldOfView) / 2));
        }
    }

    void writeScript(QIODevice& stream) {
        stream.write(readFile(":/maya/procedures.mel").value());
        stream.write("\nstBegin(\"" + timeUnitOf(*m_battle.project->fps) + "\", " +
                     QByteArray::number(m_job.frames.count() - 1) + ");\n");
        for (std::size_t prop = 0; prop < m_propKeys.size(); ++prop) {
            stream.write(
                m_propKeys[prop].motion.script(nodeOfProp(prop)) +
                m_propKeys[prop].visibility.script('"' + nodeOfProp(prop) + ".visibility\""));
        }
        for (std::size_t camera = 0; camera < m_cameras.size(); ++camera) {
            const QByteArray node = "battleCamera" + QByteArray::number(qulonglong{camera + 1});
            stream.write("stCamera(\"" + node + "\", " + quoted(m_scope.cameras[camera]->name) +
                         ");\n" + m_cameras[camera].motion.script(node) +
                         m_cameras[camera].focalLength.script('"' + node + "Shape.focalLength\""));
        }
        std::ranges::for_each(m_unitWriters, [&](const MayaUnitWriter& unitWriter) {
            stream.write(unitWriter.script());
        });
        stream.write("\nstEnd();\n");
    }

    const ExportJob& m_job;
    const Battle& m_battle;
    const ExportScope& m_scope;
    OutputFiles& m_output;
    QDir m_folder;
    TextureFiles m_textures;
    CrowdBake m_crowd;
    BuildingPieces m_props;
    std::vector<MayaUnitWriter> m_unitWriters;
    std::vector<PropKeys> m_propKeys;
    std::vector<CameraKeys> m_cameras;
};

} // namespace

const RecordType& Options::recordType() {
    static const RecordType type{.element = "maya",
                                 .label = Text::tr("Maya options"),
                                 .create = createRecord<Options>,
                                 .fields = {terrainField()},
                                 .single = true};
    return type;
}

Status admitScene(const ExportJob& job) {
    static const std::set<double> rates{2,  3,  4,      5,  6,  8,     10,  12, 15,
                                        16, 20, 23.976, 24, 25, 29.97, 30,  40, 47.952,
                                        48, 50, 59.94,  60, 75, 80,    100, 120};
    if (const double fps = *job.battle->project->fps; !rates.contains(fps)) {
        return failure(Text::tr("Maya has no rate of %1 frames a second; set the project's to one "
                                "such as 24, 25, 30 or 60")
                           .arg(numberText(fps)));
    }
    return {};
}

Status writeScene(const ExportJob& job, OutputFiles& output) {
    const QString path = QDir(job.target).filePath("battle.mel");
    return ExportScope::of(job).and_then([&](const ExportScope& scope) {
        return output.open(path).and_then([&](QIODevice* script) {
            return SceneWriter(job, scope, output, output.spoolBeside(path)).write(*script);
        });
    });
}

} // namespace sandtable::maya
