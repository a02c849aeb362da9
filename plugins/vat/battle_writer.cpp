#include "plugins/vat/battle_writer.h"

#include "model/cameras/camera_transform.h"
#include "model/core/color.h"
#include "model/core/text.h"
#include "model/formats/scene/export_scene.h"
#include "model/formats/scene/scene_json.h"
#include "model/presentation/unit_pose.h"
#include "plugins/vat/tracks.h"
#include "plugins/vat/vat_assets.h"

#include <glm/gtc/type_precision.hpp>

#include <QJsonDocument>

namespace sandtable::vat {
namespace {

constexpr const char* eventsName = "data/events.csv";

/// One record of data/props.bin.
struct PropKey {
    std::int32_t frame;
    std::int32_t prop;
    std::int32_t isShown;
    glm::vec3 position;
    glm::vec4 rotation;
};

/// One record of data/scenery.bin.
struct SceneryRecord {
    glm::mat3x4 rows;
    glm::vec4 tint;
};

/// A camera's numbers for each frame so far.
struct CameraTrack {
    QJsonArray views;
    QJsonArray lenses;
};

class BattleWriter {
public:
    BattleWriter(const ExportJob& job, ExportScene& scene, OutputFiles& output)
        : m_job(job), m_battle(*job.battle), m_scene(scene),
          m_options(static_cast<const Options&>(*job.options)),
          m_package(job.target, *m_options.page, output),
          m_propKeys(output.spoolBeside(QDir(job.target).filePath(eventsName))),
          m_crowd(m_battle, scene.units(), static_cast<float>(*m_options.poses)),
          m_tracks(m_battle, m_crowd, m_package), m_cameras(scene.cameras().size()) {}

    Status write() {
        if (!*m_options.page && QDir(m_job.target).exists("index.html")) {
            m_job.warn(Text::tr(
                "the index.html in the folder is left as it was, and does not show this export"));
        }
        addAssets();
        addScenery();
        addTints();
        return m_package.status()
            .and_then([this] {
                return m_scene.play([this](const ExportScene::Step& step) { add(step); });
            })
            .and_then([this] { return finish(); });
    }

private:
    void addAssets() {
        VatAssets assets(m_package);
        for (const RigidShape& shape : m_scene.makeGround()) {
            m_manifest[shape.name] =
                assets.addMesh(shape.surfaces.front().mesh, *shape.surfaces.front().material);
        }
        QJsonArray kinds;
        for (const CrowdBake::Kind& kind : m_crowd.kinds) {
            kinds << assets.addKind(kind, kinds.size());
        }
        for (const RigidShape& shape : m_scene.shapes()) {
            QJsonArray& meshes = m_meshesOfShape.emplace_back();
            for (const auto& [mesh, material] : shape.surfaces) {
                meshes << assets.addMesh(mesh, *material);
            }
        }
        m_manifest["kinds"] = kinds;
        assets.finish(m_manifest);
    }

    void addScenery() {
        QJsonArray sets;
        std::vector<SceneryRecord> records;
        for (const ScenerySet& set : m_scene.scenery()) {
            sets << QJsonObject{{"name", set.name},
                                {"meshes", m_meshesOfShape[set.shape]},
                                {"castsShadows", set.castsShadows},
                                {"first", static_cast<qint64>(records.size())},
                                {"count", static_cast<qint64>(set.items.size())}};
            for (const auto& [place, tint] : set.items) {
                records.push_back({glm::transpose(glm::mat4x3(place.matrix())), {tint, 1}});
            }
        }
        m_manifest["scenery"] = sets;
        m_package.add("data/scenery.bin", bytesOf(records));
    }

    void addTints() {
        std::vector<glm::u8vec4> tints(m_battle.unitCount(), glm::u8vec4(255));
        for (const UnitNumber unit : m_scene.units()) {
            tints[unit] = {glm::round(glm::clamp(tintOf(m_battle, unit), 0.0F, 1.0F) * 255.0F),
                           255};
        }
        m_package.add("data/tints.bin", bytesOf(tints));
    }

    void add(const ExportScene::Step& step) {
        m_tracks.add(step.place, step.frame);
        std::vector<PropKey> keys;
        for (const auto& [prop, transform, isShown] : step.moves) {
            const glm::quat& turn = transform.rotation;
            keys.push_back({step.place,
                            prop,
                            isShown ? 1 : 0,
                            transform.translation,
                            {turn.x, turn.y, turn.z, turn.w}});
        }
        m_propKeys.append(bytesOf(keys));
        const auto append = [](QJsonArray& array, std::initializer_list<double> numbers) {
            std::ranges::for_each(
                numbers, [&](double number) { array << std::round(number * 1000) / 1000; });
        };
        for (std::size_t camera = 0; camera < m_cameras.size(); ++camera) {
            const Viewpoint& viewpoint = step.cameras[camera].viewpoint;
            const glm::vec3 eye = eyeOf(viewpoint);
            const glm::vec3 focus = viewpoint.focus;
            append(m_cameras[camera].views,
                   {eye.x, eye.y, eye.z, focus.x, focus.y, focus.z, viewpoint.fieldOfView});
            append(m_cameras[camera].lenses, {viewpoint.roll, 100 * viewpoint.backgroundBlur});
        }
    }

    Status finish() {
        QJsonArray teams;
        for (const Side& side : m_battle.sides) {
            teams << QJsonObject{{"name", side.name}, {"color", jsonOf(channelsOf(side.color))}};
        }
        QJsonArray cameras;
        for (std::size_t camera = 0; camera < m_cameras.size(); ++camera) {
            cameras << QJsonObject{{"name", m_scene.cameras()[camera].name},
                                   {"views", m_cameras[camera].views},
                                   {"lenses", m_cameras[camera].lenses}};
        }
        QJsonArray props;
        for (const SceneProp& prop : m_scene.props()) {
            props << QJsonObject{{"name", prop.name},
                                 {"meshes", m_meshesOfShape[prop.shape]},
                                 {"scale", jsonOf(prop.scale)}};
        }
        m_manifest["format"] = "sandtable-vat";
        m_manifest["version"] = 1;
        m_manifest["axes"] =
            "right-handed, Y up, metres; a unit faces +Z; row 0 of a texture is its top";
        m_manifest["fps"] = *m_battle.project->fps;
        m_manifest["firstFrame"] = m_job.frames.first;
        m_manifest["frames"] = exportedFrameCount(m_job);
        m_manifest["daylight"] = daylightJsonOf(m_battle);
        m_manifest["props"] = props;
        m_manifest["teams"] = teams;
        m_manifest["cameras"] = cameras;
        m_tracks.finish(m_manifest);
        m_package.add("data/props.bin", m_propKeys);
        m_package.add("manifest.json", QJsonDocument(m_manifest).toJson(QJsonDocument::Compact));
        return m_package.finish();
    }

    const ExportJob& m_job;
    const Battle& m_battle;
    ExportScene& m_scene;
    const Options& m_options;
    Package m_package;
    Spool& m_propKeys;
    CrowdBake m_crowd;
    Tracks m_tracks;
    std::vector<CameraTrack> m_cameras;
    std::vector<QJsonArray> m_meshesOfShape;
    QJsonObject m_manifest;
};

} // namespace

const RecordType& Options::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "vat",
            .label = Text::tr("VAT options"),
            .create = createRecord<Options>,
            .fields = afterBattleFields(
                {field(&Options::poses, posesPerSecondInfo()),
                 field(&Options::page,
                       {.key = "page",
                        .label = Text::tr("Web page"),
                        .help = Text::tr("Whether index.html is written. The page holds a copy "
                                         "of all the data, so it plays straight from disk.")})}),
            .single = true};
    });
}

Status writeBattle(const ExportJob& job, OutputFiles& output) {
    return ExportScene::make(
        job, {.eventsPath = QDir(job.target).filePath(eventsName)}, output,
        [&](ExportScene& scene) { return BattleWriter(job, scene, output).write(); });
}

} // namespace sandtable::vat
