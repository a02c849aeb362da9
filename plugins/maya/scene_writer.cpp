#include "plugins/maya/scene_writer.h"

#include "model/core/text.h"
#include "plugins/maya/unit_files.h"
#include "plugins/maya/unit_writer.h"
#include "plugins/maya/world_writer.h"

namespace sandtable::maya {
namespace {

QByteArray timeUnitOf(double fps) {
    static const std::map<double, QByteArray> named{{15, "game"}, {24, "film"}, {25, "pal"},
                                                    {30, "ntsc"}, {48, "show"}, {50, "palf"},
                                                    {60, "ntscf"}};
    return named.contains(fps) ? named.at(fps) : numberText(fps).toLatin1() + "fps";
}

class SceneWriter {
public:
    SceneWriter(const ExportJob& job, ExportScene& scene, OutputFiles& output, Spool& keys)
        : m_job(job), m_battle(*job.battle), m_scene(scene), m_output(output), m_folder(job.target),
          m_textures(job.target, output), m_crowd(m_battle, scene.units(), posesPerSecond),
          m_world(scene, keys) {
        for (const CrowdBake::Instance instance : m_crowd.instances) {
            m_unitWriters.emplace_back(m_battle, m_crowd, instance, keys);
        }
    }

    Status write(QIODevice& script) {
        Status status =
            m_output.write(m_folder.filePath("set.ma"), m_world.setSceneText(m_textures));
        for (std::size_t kind = 0; kind < m_crowd.kinds.size() && status; ++kind) {
            status = writeKind(m_folder.filePath(QString("kind%1").arg(kind)), m_crowd.kinds[kind],
                               m_battle, m_textures, m_output);
        }
        return status.and_then([this] { return m_textures.status(); })
            .and_then([this] {
                return m_scene.play([this](const ExportScene::Step& step) { add(step); });
            })
            .map([&] { writeScript(script); });
    }

private:
    static constexpr float posesPerSecond = 30;

    void add(const ExportScene::Step& step) {
        for (MayaUnitWriter& unitWriter : m_unitWriters) {
            unitWriter.add(step.place, step.frame);
        }
        m_world.add(step);
    }

    void writeScript(QIODevice& stream) {
        stream.write(readFile(":/maya/procedures.mel").value());
        stream.write("\nstBegin(\"" + timeUnitOf(*m_battle.project->fps) + "\", " +
                     QByteArray::number(exportedFrameCount(m_job) - 1) + ");\n");
        m_world.writeScript(stream);
        std::ranges::for_each(m_unitWriters, [&](const MayaUnitWriter& unitWriter) {
            stream.write(unitWriter.script());
        });
        stream.write("\nstEnd();\n");
    }

    const ExportJob& m_job;
    const Battle& m_battle;
    ExportScene& m_scene;
    OutputFiles& m_output;
    QDir m_folder;
    TextureFiles m_textures;
    CrowdBake m_crowd;
    WorldWriter m_world;
    std::vector<MayaUnitWriter> m_unitWriters;
};

} // namespace

const RecordType& Options::recordType() {
    return perLanguage([] {
        return RecordType{.element = "maya",
                          .label = Text::tr("Maya options"),
                          .create = createRecord<Options>,
                          .fields = afterBattleFields(),
                          .single = true};
    });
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
    const QDir folder(job.target);
    const QString path = folder.filePath("battle.mel");
    return output.open(path).and_then([&](QIODevice* script) {
        return ExportScene::make(
            job, {.groundSpans = 256, .eventsPath = folder.filePath("events.csv")}, output,
            [&](ExportScene& scene) {
                return SceneWriter(job, scene, output, output.spoolBeside(path)).write(*script);
            });
    });
}

} // namespace sandtable::maya
