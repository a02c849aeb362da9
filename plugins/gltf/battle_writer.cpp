#include "plugins/gltf/battle_writer.h"

#include "model/cameras/camera_transform.h"
#include "model/core/text.h"
#include "plugins/gltf/still_writer.h"
#include "plugins/gltf/unit_writer.h"
#include "plugins/gltf/world_writer.h"

namespace sandtable::gltf {
namespace {

bool isInstanced(const ExportJob& job) {
    return *static_cast<const Options&>(*job.options).instanced;
}

Status checkFileSize(const ExportJob& job, std::span<const UnitNumber> units) {
    // The JSON and the keys that one bone of the example soldier takes while he fights.
    constexpr double bytesPerBone = 700;
    constexpr double bytesPerBoneAndFrame = 10;
    std::map<const BakedSkin*, int> counts;
    for (const UnitNumber unit : units) {
        ++counts[job.battle->batchOf(unit).appearance.bakedSkin.get()];
    }
    double bytes = 0;
    for (const auto& [skin, count] : counts) {
        const auto bones = static_cast<double>(skin->rig.bones.size() + 1);
        const auto weights =
            static_cast<double>(sizeof(float) * deformationOf(*skin).targetCount());
        bytes += count * (bones * bytesPerBone +
                          (bones * bytesPerBoneAndFrame + weights) * exportedFrameCount(job));
    }
    if (isInstanced(job) || bytes < 4.0 * (1 << 30)) {
        return {};
    }
    return failure(Text::tr("the file would come to about %1 GiB, past glTF's limit of 4; export "
                            "fewer frames or fewer units, or use the format vat")
                       .arg(bytes / (1 << 30), 0, 'f', 1),
                   job.target);
}

/// Godot's importer drops keys by default, which lets units drift by a metre. A file that is new to
/// a Godot project therefore gets import settings that keep them.
Status writeGodotImportSettings(const ExportJob& job, OutputFiles& output) {
    const QString path = job.target + ".import";
    QDir folder = QFileInfo(job.target).absoluteDir();
    while (!folder.exists("project.godot")) {
        if (!folder.cdUp()) {
            return {};
        }
    }
    return QFileInfo::exists(path)
               ? Status()
               : output.write(path, "[remap]\n\nimporter=\"scene\"\n\n[params]\n\nanimation/fps=" +
                                        numberText(*job.battle->project->fps).toLatin1() +
                                        R"(
_subresources={"nodes": {"PATH:AnimationPlayer": {"optimizer/enabled": false}}}
)");
}

/// Builds the file's scene from the first frame, and then gathers keys a frame at a time.
class BattleWriter {
public:
    BattleWriter(const ExportJob& job, ExportScene& scene, OutputFiles& output)
        : m_job(job), m_battle(*job.battle), m_scene(scene), m_keys(output.spoolBeside(job.target)),
          m_file(output.spoolBeside(job.target)), m_world(scene, m_file, m_keys) {
        if (!isInstanced(job)) {
            m_units.emplace(scene, m_file, m_keys);
        }
    }

    Status write(QIODevice& stream) {
        warnOfTeamChanges();
        if (const QStringList names = m_world.addStillThings(); !names.isEmpty() && m_units) {
            m_job.warn(Text::tr("this scenery has too many items for a node each, so it is "
                                "instanced, which Godot 4 and Blender before 4.0 do not show: %1")
                           .arg(names.join(", ")));
        }
        return m_scene.play([this](const ExportScene::Step& step) { add(step); }).and_then([&] {
            writeKeys();
            return m_file.write(stream, m_job.target);
        });
    }

private:
    void add(const ExportScene::Step& step) {
        if (m_units) {
            m_units->add(step);
        } else if (step.place == 0) {
            addStill(m_file, m_battle, m_scene.units(), step.frame);
        } else {
            return; // In slow motion, even one frame has several places.
        }
        m_world.add(step);
        // An empty scene gets no sun and no cameras, so that it is still refused as empty.
        if (step.place == 0 && !m_file.model().nodes.empty()) {
            m_world.addSun();
            for (std::size_t camera = 0; camera < step.cameras.size(); ++camera) {
                addCamera(m_scene.cameras()[camera].name, step.cameras[camera].viewpoint);
            }
        }
        for (std::size_t camera = 0; camera < m_cameras.size(); ++camera) {
            const auto& [viewpoint, isCut] = step.cameras[camera];
            m_cameras[camera].add(cameraTransformOf(viewpoint));
            if (isCut) {
                m_cameras[camera].jumpOn(step.place);
            }
            if (m_file.model().cameras[camera].perspective.yfov !=
                    glm::radians(viewpoint.fieldOfView) &&
                m_zooming.insert(camera).second) {
                m_job.warn(Text::tr("the camera \"%1\" changes its field of view, and keeps the "
                                    "one that it has on the first frame")
                               .arg(m_scene.cameras()[camera].name));
            }
        }
    }

    void addCamera(const QString& name, const Viewpoint& viewpoint) {
        constexpr float millimetre = 0.001F;
        tinygltf::Camera lens;
        lens.name = name.toStdString();
        lens.type = "perspective";
        lens.perspective.yfov = glm::radians(viewpoint.fieldOfView);
        lens.perspective.aspectRatio = m_battle.project->film().aspectRatio();
        lens.perspective.znear = 0.5;
        lens.perspective.zfar = m_battle.world.land.size();
        const int node =
            m_file.addNode("camera_" + name, cameraTransformOf(viewpoint), std::nullopt);
        m_file.node(node).camera = pushIndexed(m_file.model().cameras, lens);
        m_cameras.emplace_back(node, millimetre, m_keys);
    }

    void writeKeys() {
        AnimationWriter animation(m_file, *m_battle.project->fps);
        if (m_units && exportedFrameCount(m_job) > 1) {
            animation.keyNextToTheEnd();
            std::ranges::for_each(m_cameras, [&](const NodeKeys& keys) { keys.write(animation); });
            m_units->writeKeys(animation);
            m_world.writeKeys(animation);
        }
        animation.finish("battle");
        m_keys.clear();
    }

    void warnOfTeamChanges() const {
        std::set<const UnitBatch*> warned;
        for (const UnitNumber unit : m_scene.units()) {
            if (const UnitBatch& batch = m_battle.batchOf(unit);
                changesSides(unit) && warned.insert(&batch).second) {
                m_job.warn(
                    Text::tr("the units of \"%1\" that change teams keep the colour that they "
                             "have on the first frame")
                        .arg(batch.name));
            }
        }
    }

    [[nodiscard]] bool changesSides(UnitNumber unit) const {
        return m_battle.timeline.sidesOf(unit, m_job.frames.first, m_job.frames.last).size() > 1;
    }

    const ExportJob& m_job;
    const Battle& m_battle;
    ExportScene& m_scene;
    Spool& m_keys;
    GltfFile m_file;
    WorldWriter m_world;
    std::optional<UnitWriter> m_units; ///< None for one instanced frame.
    std::vector<NodeKeys> m_cameras;
    std::set<std::size_t> m_zooming; ///< The cameras that have been warned of.
};

} // namespace

const RecordType& Options::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "gltf",
            .label = Text::tr("glTF options"),
            .create = createRecord<Options>,
            .fields = afterBattleFields(
                {field(&Options::instanced,
                       {.key = "instanced",
                        .label = Text::tr("One frame, instanced"),
                        .help = Text::tr(
                            "Writes only the first frame, with GPU instancing, which suits any "
                            "number of units. Blender reads this from version 4.0.")})}),
            .single = true};
    });
}

/// The units that a camera sees are known only later, and are checked then.
Status admitBattle(const ExportJob& job) {
    const ExportScope scope = ExportScope::of(job).value_or(ExportScope());
    std::vector<UnitNumber> units;
    for (const UnitBatch* batch :
         scope.viewMargin ? std::vector<const UnitBatch*>() : scope.batches) {
        for (const UnitNumber unit : batch->units()) {
            units.push_back(unit);
        }
    }
    return checkFileSize(job, units);
}

Status writeBattle(const ExportJob& job, OutputFiles& output) {
    ExportJob own = job;
    own.frames.last = isInstanced(job) ? job.frames.first : job.frames.last;
    return output.open(job.target).and_then([&](QIODevice* stream) {
        return ExportScene::make(own, {.groundSpans = 1024}, output, [&](ExportScene& scene) {
            return checkFileSize(own, scene.units())
                .and_then([&] { return writeGodotImportSettings(job, output); })
                .and_then([&] { return BattleWriter(own, scene, output).write(*stream); });
        });
    });
}

} // namespace sandtable::gltf
