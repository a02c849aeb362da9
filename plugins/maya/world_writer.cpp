#include "plugins/maya/world_writer.h"

#include "model/cameras/camera_transform.h"
#include "model/presentation/daylight.h"

namespace sandtable::maya {
namespace {

Transform inCentimetres(Transform transform) {
    transform.translation *= centimetresPerMetre;
    return transform;
}

QByteArray numbered(const char* stem, std::size_t number) {
    return stem + QByteArray::number(qulonglong{number});
}

QByteArray vectorLiteral(glm::vec3 vector) {
    QByteArray text = "<<";
    for (int axis = 0; axis < 3; ++axis) {
        appendNumber(text, vector[axis], 3);
        text += axis < 2 ? ", " : ">>";
    }
    return text;
}

} // namespace

QByteArray WorldWriter::setSceneText(TextureFiles& textures) const {
    AsciiScene scene(textures);
    const auto add = [&](const QByteArray& node, const QByteArray& parent,
                         const RigidShape& shape) {
        std::vector<ShapePart> parts;
        for (const RigidSurface& surface : shape.surfaces) {
            parts.push_back({&surface.mesh, *surface.material});
        }
        scene.addTransform(node, parent);
        scene.addShape(node, parts, centimetresPerMetre);
    };
    for (const RigidShape& shape : m_scene.makeGround()) {
        add(shape.name.toLatin1(), {}, shape);
    }
    scene.addTransform("sources", {}, "\tsetAttr \".v\" no;\n");
    for (std::size_t shape = 0; shape < m_scene.shapes().size(); ++shape) {
        add(numbered("source", shape), "sources", m_scene.shapes()[shape]);
    }
    for (const char* group : {"buildings", "scenery", "projectiles"}) {
        scene.addTransform(group);
    }
    return scene.text();
}

void WorldWriter::add(const ExportScene::Step& step) {
    for (const PropMove& move : step.moves) {
        const Transform place = inCentimetres(move.place);
        if (move.isShown && !m_props.contains(move.prop)) {
            PropKeys keys{TransformCurves(m_keys), StepCurve(m_keys), place};
            for (int earlier = 0; earlier < step.place; ++earlier) {
                keys.motion.add(place);
                keys.visibility.add(earlier, 0);
            }
            m_props.emplace(move.prop, std::move(keys));
        }
        if (const auto known = m_props.find(move.prop); known != m_props.end()) {
            known->second.now = place;
            known->second.visibility.add(step.place, move.isShown ? 1 : 0);
        }
    }
    for (auto& [number, keys] : m_props) {
        keys.motion.add(keys.now);
    }
    for (std::size_t camera = 0; camera < m_cameras.size(); ++camera) {
        constexpr float filmMillimetres = 25.4F; // The script makes the film back an inch high.
        const auto& [viewpoint, isCut] = step.cameras[camera];
        CameraKeys& keys = m_cameras[camera];
        keys.motion.add(inCentimetres(cameraTransformOf(viewpoint)));
        keys.focalLength.add(step.place, focalLengthOf(viewpoint, filmMillimetres));
        keys.focusDistance.add(step.place, viewpoint.distance * centimetresPerMetre);
        // Maya's f-stop runs from 1 to 64.
        keys.fStop.add(step.place,
                       std::clamp(fStopOf(viewpoint, filmMillimetres / 1000), 1.0F, 64.0F));
        keys.cuts.insert(keys.cuts.end(), isCut ? 1 : 0, step.place);
        keys.hasBlur = keys.hasBlur || viewpoint.backgroundBlur > 0;
    }
}

void WorldWriter::writeScenery(QIODevice& stream) const {
    constexpr std::size_t itemsInCall = 500;
    for (std::size_t number = 0; number < m_scene.scenery().size(); ++number) {
        const ScenerySet& set = m_scene.scenery()[number];
        stream.write("clear $stPlaces;\n");
        for (std::size_t item = 0; item < set.items.size(); ++item) {
            const Transform place = inCentimetres(set.items[item].place);
            const bool isLast = item + 1 == set.items.size() || (item + 1) % itemsInCall == 0;
            stream.write((item % itemsInCall == 0 ? "stAppend($stPlaces, {\n" : "") +
                         vectorLiteral(place.translation) + ", " +
                         vectorLiteral(anglesOf(place.rotation)) + ", " +
                         vectorLiteral(place.scale) + (isLast ? "});\n" : ",\n"));
        }
        stream.write("stScenery(\"" + numbered("source", set.shape) + "\", \"" +
                     numbered("items", number) + "_\", " + quoted(set.name) + ", $stPlaces);\n");
    }
}

void WorldWriter::writeCameras(QIODevice& stream) const {
    const float shape = m_scene.battle().project->film().aspectRatio();
    for (std::size_t camera = 0; camera < m_cameras.size(); ++camera) {
        const CameraKeys& keys = m_cameras[camera];
        const QByteArray node = numbered("battleCamera", camera + 1);
        const QByteArray plug = '"' + node + "Shape.";
        stream.write("stCamera(\"" + node + "\", " + quoted(m_scene.cameras()[camera].name) + ", " +
                     QByteArray::number(shape) + ");\n" + keys.motion.script(node) +
                     keys.focalLength.script(plug + "focalLength\""));
        for (const int cut : keys.cuts) {
            stream.write("keyTangent -time " + QByteArray::number(cut - 1) +
                         " -outTangentType step " + node + ";\n");
        }
        if (keys.hasBlur) {
            stream.write("setAttr " + plug + "depthOfField\" 1;\n" +
                         keys.focusDistance.script(plug + "focusDistance\"") +
                         keys.fStop.script(plug + "fStop\""));
        }
    }
}

void WorldWriter::writeScript(QIODevice& stream) const {
    const Daylight day(m_scene.battle().project->environment());
    stream.write("stDaylight(" + vectorLiteral(anglesOf(day.lightRotation())) + ", " +
                 vectorLiteral(day.sunlight) + ", " + vectorLiteral(day.skylight) + ");\n");
    writeScenery(stream);
    for (const auto& [number, keys] : m_props) {
        constexpr std::array groups{"buildings", "scenery", "projectiles"};
        const SceneProp& prop = m_scene.props()[number];
        const QByteArray node =
            numbered(prop.kind == SceneProp::Kind::Building ? "rubble" : "prop", number);
        stream.write("stInstance(\"" + numbered("source", prop.shape) + "\", \"" + node + "\", \"" +
                     groups[static_cast<std::size_t>(prop.kind)] + "\", " + quoted(prop.name) +
                     ");\n" + keys.motion.script(node) +
                     keys.visibility.script('"' + node + ".visibility\""));
    }
    writeCameras(stream);
}

} // namespace sandtable::maya
