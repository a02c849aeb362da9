#include "model/animation/baked_skin.h"
#include "model/presentation/close_pose.h"
#include "model/presentation/unit_pose.h"
#include "tests/consumers/consumer.h"

#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonDocument>

namespace sandtable {
namespace {

class Blender : public ConsumerTest {
protected:
    /// Two blocks of that many men in all march on each other and fight for 30 s.
    void writeFight(int units, const QString& model) const {
        const QByteArray block = QString("model='m' count='%1' width='%2' depth='%3' ")
                                     .arg(units / 2)
                                     .arg(2.5 * std::sqrt(units))
                                     .arg(0.5 * std::sqrt(units))
                                     .toLatin1();
        folder.write("p.sandtable",
                     projectText("<terrain size='400'/><team name='R'/><team name='B'/><camera "
                                 "name='C' distance='30'/>"
                                 "<model name='m' height='1.8' file='" +
                                 model.toUtf8() + "'/><placement name='R' team='R' z='-32' " +
                                 block + "/><placement name='B' team='B' z='32' heading='180' " +
                                 block + "/>"));
    }

    /// Compares an armature's skin with the viewport's close pose, for a man who has died.
    void expectArmatureToLieAsItsRagdoll(const QString& model) const {
        constexpr int lastFrame = 900;
        writeFight(20, model);
        writeTracks(lastFrame);
        const BattlePtr battle = battleOf(openProject(folder.path("p.sandtable")).value().project);
        const Frame frame = frameAt(battle, lastFrame);
        const UnitNumber unit = indexOf(frame.units.state, [](UnitState state) {
                                    return state == UnitState::Dead;
                                }).value();
        const QString name =
            battle->batchOf(unit).name + '/' + QString::number(battle->indexInArmy(unit));
        buildBlend("--option armatures=0 --option men=" + name);
        std::ignore =
            checkBlend({"--vertices", QString::number(lastFrame), name + " body", "skin.json"});

        RagdollCache ragdolls(RagdollCache::Timing::AtOnce);
        const BakedSkin& skin = *battle->batchOf(unit).appearance.bakedSkin;
        const std::vector<glm::mat4> bones =
            skin.rig.skinMatrices(closePoseOf(*battle, frame, unit, ragdolls).nodes);
        const QJsonArray found = QJsonDocument::fromJson(folder.read("skin.json")).array();
        qsizetype next = 0;
        float worst = 0;
        for (const auto [mesh, vertex] : allVertices(*skin.model)) {
            if (skin.model->meshes[mesh].isPartOf(outfitOf(*battle, unit))) {
                const glm::vec3 expected =
                    UnitPose(*battle, frame, unit).worldTransform().matrix() *
                    skin.rig.influences[mesh][vertex].blend([&](int bone) { return bones[bone]; }) *
                    glm::vec4(skin.model->meshes[mesh].positions[vertex], 1);
                const QJsonValue point = found.at(next++);
                worst = std::max(worst, glm::distance(expected, glm::vec3(point[0].toDouble(),
                                                                          point[1].toDouble(),
                                                                          point[2].toDouble())));
            }
        }
        std::cout << next << " vertices compared; the worst is off by " << 1000 * worst << " mm\n";
        EXPECT_EQ(next, found.size());
        EXPECT_LT(worst, 0.02);
    }

    /// Runs Blender on a script, and returns its seconds and its peak memory in bytes.
    [[nodiscard]] std::pair<double, double> costOf(const QByteArray& script) const {
        folder.write("timed.py", "import bpy, resource, runpy\n" + script +
                                     "\nbpy.context.scene.frame_set(450)\nprint('peak', "
                                     "resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)\n");
        QElapsedTimer clock;
        clock.start();
        const QString output = QString::fromStdString(
            succeeds("blender", {"-b", "--python-exit-code", "1", "-P", folder.path("timed.py")}));
        return {static_cast<double>(clock.elapsed()) / 1000,
                1024 * QRegularExpression(R"(peak (\d+))").match(output).captured(1).toDouble()};
    }
};

TEST_F(Blender, AnArmatureLiesAsItsRagdoll) {
    expectArmatureToLieAsItsRagdoll(ownSoldier);
}

TEST_F(Blender, SoDoThoseOfOtherPeoplesModels) {
    if (sampleModel({}).isEmpty()) {
        GTEST_SKIP() << noSamples;
    }
    for (const char* model : {"kaykit/Knight.glb", "quaternius/KnightCharacter.fbx"}) {
        expectArmatureToLieAsItsRagdoll(sampleModel(model));
    }
}

/// The times are only reported, since the machine may be busy.
TEST_F(Blender, OpensTenThousandInUnderFourGigabytes) {
    writeFight(350, ownSoldier);
    exportAs("gltf -o out.glb");
    const double gltfSeconds =
        costOf("import numpy; numpy.bool = bool\nbpy.ops.import_scene.gltf(filepath='out.glb')")
            .first;
    writeFight(10'000, ownSoldier);
    exportAs("blender -o blender");
    const auto [seconds, bytes] =
        costOf("runpy.run_path('blender/battle.py', run_name='__main__')");
    std::cout << "10,000 open in " << seconds << " s and " << bytes / 1e9
              << " GB, and a glTF of 350 in " << gltfSeconds << " s: " << seconds / gltfSeconds
              << " of its time, against a target of at most 0.2\n";
    EXPECT_GT(bytes, 0);
    EXPECT_LT(bytes, 4e9);
}

} // namespace
} // namespace sandtable
