#include "plugins/usd/world_writer.h"

#include "model/cameras/camera_transform.h"
#include "model/presentation/daylight.h"

#include <numbers>

namespace sandtable::usd {

WorldWriter::WorldWriter(const ExportScene& scene, Shapes& shapes, Materials& materials,
                         Spool& samples)
    : m_scene(scene), m_samples(samples),
      m_cameras(scene.cameras().size(), Track<Viewpoint>(samples)) {
    std::map<std::pair<const ResolvedMaterial*, bool>, QByteArray> bindings;
    const auto meshPrimsOf = [&](const RigidShape& shape) {
        QByteArray prims;
        std::size_t number = 0;
        for (const auto& [mesh, material] : shape.surfaces) {
            QByteArray& binding = bindings[{material.get(), mesh.colors.empty()}];
            if (binding.isEmpty()) {
                binding = materials.bind(*material, mesh);
            }
            prims += meshPrim(number++,
                              shapes.add(topologyOf(mesh) + colorsOf(mesh, *material) +
                                         pointsOf(mesh.positions, mesh.normals)),
                              {binding});
        }
        return prims;
    };
    std::ranges::transform(scene.shapes(), std::back_inserter(m_meshPrims), meshPrimsOf);
    for (const RigidShape& shape : scene.makeGround()) {
        const QByteArray name = shape.name.toLatin1();
        m_groundPrims += "def Xform \"" + name.first(1).toUpper() + name.sliced(1) + "\" {\n" +
                         meshPrimsOf(shape) + "}\n";
    }
}

void WorldWriter::add(const ExportScene::Step& step) {
    m_props.resize(m_scene.props().size(), Track<bool>(m_samples));
    for (const PropMove& move : step.moves) {
        Track<bool>& track = m_props[move.prop];
        if (track.isEmpty() && step.place > 0) {
            track.add(0, move.place, false);
        }
        track.add(step.place, move.place, move.isShown);
    }
    for (std::size_t camera = 0; camera < m_cameras.size(); ++camera) {
        const auto& [viewpoint, isCut] = step.cameras[camera];
        m_cameras[camera].add(step.place, cameraTransformOf(viewpoint), viewpoint, isCut);
    }
}

void WorldWriter::writeScenery(QIODevice& stream) const {
    stream.write("def Scope \"Scenery\" {\n");
    for (std::size_t number = 0; number < m_scene.scenery().size(); ++number) {
        const ScenerySet& set = m_scene.scenery()[number];
        const auto column = [&](auto member) {
            std::vector<std::remove_cvref_t<decltype(Transform().*member)>> values;
            std::ranges::transform(
                set.items, std::back_inserter(values),
                [&](const ScenerySet::Item& item) { return item.place.*member; });
            return textOf(values);
        };
        stream.write(primHead("PointInstancer", "set", number, set.name) +
                     "rel prototypes = [</Battle/Scenery/set" +
                     QByteArray::number(qulonglong{number}) +
                     "/item>]\nint[] protoIndices = " + textOf(std::vector(set.items.size(), 0)) +
                     "\npoint3f[] positions = " + column(&Transform::translation) +
                     "\nquath[] orientations = " + column(&Transform::rotation) +
                     "\nfloat3[] scales = " + column(&Transform::scale) +
                     "\ndef Xform \"item\" {\n" + m_meshPrims[set.shape] + "}\n}\n");
    }
    stream.write("}\n");
}

void WorldWriter::writeProps(QIODevice& stream, const QByteArray& scope,
                             SceneProp::Kind kind) const {
    stream.write("def Scope \"" + scope + "\" {\n");
    for (std::size_t number = 0; number < m_props.size(); ++number) {
        const SceneProp& prop = m_scene.props()[number];
        if (prop.kind != kind) {
            continue;
        }
        const Track<bool>& track = m_props[number];
        stream.write(
            primHead("Xform", "piece", number, prop.name) + track.motionText() +
            "float3 xformOp:scale = " + textOf(prop.scale) +
            "\nuniform token[] xformOpOrder = [\"xformOp:translate\", \"xformOp:orient\", "
            "\"xformOp:scale\"]\n" +
            track.text("token visibility",
                       [](bool isShown) { return isShown ? "\"inherited\"" : "\"invisible\""; }) +
            m_meshPrims[prop.shape] + "}\n");
    }
    stream.write("}\n");
}

/// USD measures lenses in tenths of the stage's unit, so an aperture of 0.2 is 20 mm.
void WorldWriter::writeCameras(QIODevice& stream) const {
    constexpr float aperture = 0.2F;
    const auto focalLength = [](const Viewpoint& view) {
        return QByteArray::number(focalLengthOf(view, aperture));
    };
    const auto focusDistance = [](const Viewpoint& view) {
        return QByteArray::number(view.distance);
    };
    const auto fStop = [](const Viewpoint& view) {
        return QByteArray::number(view.backgroundBlur > 0 ? fStopOf(view, aperture / 10) : 0);
    };
    for (std::size_t camera = 0; camera < m_cameras.size(); ++camera) {
        const Track<Viewpoint>& track = m_cameras[camera];
        stream.write(
            primHead("Camera", "camera", camera, m_scene.cameras()[camera].name) +
            track.motionText() +
            "uniform token[] xformOpOrder = [\"xformOp:translate\", \"xformOp:orient\"]\n" +
            track.text("float focalLength", focalLength) +
            track.text("float focusDistance", focusDistance) + track.text("float fStop", fStop) +
            "float verticalAperture = " + QByteArray::number(aperture) +
            "\nfloat horizontalAperture = " +
            QByteArray::number(aperture * m_scene.battle().project->film().aspectRatio()) +
            "\nfloat2 clippingRange = (0.5, 100000)\n}\n");
    }
}

void WorldWriter::writeDaylight(QIODevice& stream) const {
    const Daylight day(m_scene.battle().project->environment());
    stream.write("def DistantLight \"Sun\" {\nfloat inputs:intensity = " +
                 QByteArray::number(std::numbers::pi) +
                 "\nbool inputs:normalize = 1\ncolor3f inputs:color = " + textOf(day.sunlight) +
                 "\nquatf xformOp:orient = " + textOf(day.lightRotation()) +
                 "\nuniform token[] xformOpOrder = [\"xformOp:orient\"]\n}\n"
                 "def DomeLight \"Sky\" {\ncolor3f inputs:color = " +
                 textOf(day.skylight) + "\n}\n");
}

void WorldWriter::write(QIODevice& stream) const {
    stream.write(m_groundPrims);
    writeScenery(stream);
    writeProps(stream, "Buildings", SceneProp::Kind::Building);
    writeProps(stream, "FallingScenery", SceneProp::Kind::Scenery);
    writeProps(stream, "Projectiles", SceneProp::Kind::Projectile);
    writeCameras(stream);
    writeDaylight(stream);
}

} // namespace sandtable::usd
