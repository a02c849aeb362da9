#include "plugins/blender/world_writer.h"

#include "model/cameras/camera_transform.h"
#include "model/formats/scene/scene_json.h"
#include "plugins/blender/euler_angles.h"

namespace sandtable::blender {
namespace {

constexpr float sensorMillimetres = 24;

struct SceneryRecord {
    glm::vec3 position;
    glm::vec3 angles;
    glm::vec3 size;
    glm::vec3 tint;
};

struct PropRecord {
    std::int32_t frame;
    std::int32_t prop;
    std::int32_t shape; ///< -1 while the prop is hidden.
    glm::vec3 position;
    glm::vec3 angles;
    glm::vec3 size;
};

struct CameraRecord {
    glm::vec3 position;
    glm::vec4 rotation; ///< w comes first.
    float focalLength;
    float focusDistance;
    float fStop; ///< 0 for no blur.
    std::int32_t isCut;
};

} // namespace

WorldWriter::WorldWriter(const ExportScene& scene, Package& package, Meshes& meshes)
    : m_scene(scene), m_package(package), m_propKeys(package.stream("data/props.bin")),
      m_cameraKeys(package.stream("data/cameras.bin")) {
    for (const RigidShape& shape : scene.makeGround()) {
        m_ground << meshes.add(shape);
    }
    for (const RigidShape& shape : scene.shapes()) {
        m_meshOfShape << meshes.add(shape);
    }
    for (const ExportCamera& camera : scene.cameras()) {
        m_cameras.insert(m_cameras.end(), camera.isFilm ? 0 : 1, &camera);
    }
}

void WorldWriter::add(const ExportScene::Step& step) {
    std::vector<PropRecord> props;
    for (const auto& [prop, place, isShown] : step.moves) {
        props.push_back({step.place, prop, isShown ? m_scene.props()[prop].shape : -1,
                         place.translation, eulerAnglesOf(place.rotation), place.scale});
    }
    m_propKeys.write(bytesOf(props));

    std::vector<CameraRecord> cameras;
    for (const ExportCamera* camera : m_cameras) {
        const auto& [view, isCut] = step.cameras[camera - m_scene.cameras().data()];
        const auto [eye, turn, scale] = cameraTransformOf(view);
        cameras.push_back({eye,
                           {turn.w, turn.x, turn.y, turn.z},
                           focalLengthOf(view, sensorMillimetres),
                           view.distance,
                           view.backgroundBlur > 0 ? fStopOf(view, sensorMillimetres / 1000) : 0,
                           isCut ? 1 : 0});
    }
    m_cameraKeys.write(bytesOf(cameras));
}

QJsonArray WorldWriter::cutsOf(const ExportJob& job) const {
    if (m_scene.cameras().empty()) {
        return {};
    }
    const ShotList& shots = m_scene.cameras().front().shots;
    const int first = shotsOf(*job.battle->project, job.options).firstPictureOf(job.frames.first);
    QJsonArray cuts;
    for (const ShotList::Entry& shot : shots.entries()) {
        const bool isFirst = &shot == &shots.shotOfFrame(job.frames.first);
        if (isFirst || (shot.firstFrame > job.frames.first && shot.firstFrame <= job.frames.last)) {
            const auto isItsCamera = [&](const ExportCamera* camera) {
                return camera->shots.entries().front().camera == shot.camera;
            };
            cuts << QJsonObject{{"frame", isFirst ? 0 : shot.firstPicture - first},
                                {"camera", indexOf(m_cameras, isItsCamera).value()},
                                {"shutter", *shot.camera->motionBlur}};
        }
    }
    return cuts;
}

QJsonArray WorldWriter::addScenery() {
    QJsonArray sets;
    for (const ScenerySet& set : m_scene.scenery()) {
        std::vector<SceneryRecord> items;
        for (const auto& [place, tint] : set.items) {
            items.push_back({place.translation, eulerAnglesOf(place.rotation), place.scale, tint});
        }
        sets << QJsonObject{{"name", set.name},
                            {"shape", set.shape},
                            {"castsShadows", set.castsShadows},
                            {"items", m_package.addArray(items)}};
    }
    return sets;
}

void WorldWriter::finish(const ExportJob& job, QJsonObject& manifest) {
    QJsonArray cameras;
    std::ranges::transform(m_cameras, std::back_inserter(cameras), &ExportCamera::name);
    QJsonArray props;
    for (const SceneProp& prop : m_scene.props()) {
        props << prop.group;
    }
    manifest["ground"] = m_ground;
    manifest["shapes"] = m_meshOfShape;
    manifest["scenery"] = addScenery();
    manifest["groupOfProp"] = props;
    manifest["cameras"] = cameras;
    manifest["cuts"] = cutsOf(job);
    manifest["sensorHeight"] = sensorMillimetres;
    manifest["farthest"] = m_scene.battle().world.land.size();
    manifest["daylight"] = daylightJsonOf(m_scene.battle());
}

} // namespace sandtable::blender
