#include "model/formats/import.h"
#include "model/playback/sequential_runner.h"
#include "model/units/unit_template.h"
#include "tests/support/exports.h"
#include "tests/support/models.h"
#include "tests/support/program.h"

#include <gmock/gmock.h>

namespace sandtable {
namespace {

using testing::HasSubstr;

/// Its faces use its vertices out of order, and the last two vertices coincide.
constexpr const char* mesh = "v 0 0 0\nv 100 0 0\nv 0 180 0\nv 0 90 50\nv 0 90 50\n"
                             "g body\nf 5 3 1\nf 3 2 1\nf 2 3 4\n";

/// Vertex n has risen by n times `rise`.
std::vector<glm::vec3> pose(float rise) {
    return {{0, 0, 0},
            {100, rise, 0},
            {0, 180 + 2 * rise, 0},
            {0, 90 + 3 * rise, 50},
            {0, 90 + 4 * rise, 50}};
}

void writeCache(const Scratch& folder, const QString& name, bool isWide, bool isOneFile) {
    const QString extension = isWide ? ".mcx" : ".mc";
    folder.write(name + ".xml", cacheDescription(isWide, isOneFile, 3));
    if (isOneFile) {
        folder.write(name + extension, cacheData(isWide, true, 250, {pose(0), pose(2), pose(10)}));
        return;
    }
    for (const auto& [frame, rise] : {std::pair{1, 0.0F}, {2, 2.0F}, {3, 10.0F}}) {
        folder.write(name + "Frame" + QString::number(frame) + extension,
                     cacheData(isWide, false, 250 * frame, {pose(rise)}));
    }
}

void writeUnit(const Scratch& folder) {
    folder.write("u/soldier.obj", mesh);
    writeCache(folder, "u/idle1", false, true);
    writeCache(folder, "u/run1", true, true);
    writeCache(folder, "u/fire1", false, false);
    writeCache(folder, "u/die1", true, false);
}

TEST(Maya, AFolderBecomesAUnitWhoseVerticesFollowEveryKindOfCache) {
    const Scratch folder;
    writeUnit(folder);
    EXPECT_EQ(sandtable(folder, "import u --into p.sandtable").out,
              "model/soldier\nunit/soldier\n");
    const BattlePtr battle = battleOf(openProject(folder.path("p.sandtable")).value().project);
    EXPECT_TRUE(battle->problems.empty());
    QStringList states;
    for (const StateClip* clip : battle->project->all<UnitTemplate>().at(0)->all<StateClip>()) {
        states << describe(*clip->state).key + '=' + clip->name;
    }
    EXPECT_EQ(states.join(' '), "idle=idle1 run=run1 attack=fire1 dead=die1");

    const Assembly& assembly = *battle->models.begin()->second;
    EXPECT_FLOAT_EQ(assembly.scaleFor(*battle->project->all<ModelRecord>().at(0)), 0.01F);
    ASSERT_EQ(assembly.model->clips.size(), 4U);
    for (const Clip& clip : assembly.model->clips) {
        EXPECT_FLOAT_EQ(clip.seconds, 2.0F / 24);
        const Mesh& body = assembly.model->meshes.at(0);
        const std::vector<glm::vec3> posed = posedPositions(*assembly.model, clip, 1.5F / 24);
        const std::vector<int> corners{4, 2, 0, 2, 1, 0, 1, 2, 3};
        for (std::size_t corner = 0; corner < corners.size(); ++corner) {
            EXPECT_LT(glm::distance(posed[body.indices.at(corner)], pose(6)[corners[corner]]), 1e-3)
                << clip.name.toStdString();
        }
    }
}

/// The numbers of the first command that matches.
std::vector<float> numbersAfter(const QString& pattern, const QByteArray& text) {
    std::vector<float> numbers;
    for (const QString& word : QRegularExpression(pattern + "([^;]*);")
                                   .match(text)
                                   .captured(1)
                                   .simplified()
                                   .split(' ', Qt::SkipEmptyParts)) {
        numbers.push_back(word.toFloat());
    }
    return numbers;
}

/// What the script makes of a plug on a frame: a plain value, or one from its keys.
float plugAt(const QByteArray& script, const QString& plug, int frame, bool isStepped = false) {
    if (const std::vector<float> plain = numbersAfter("setAttr \"" + plug + '"', script);
        !plain.empty()) {
        return plain.front();
    }
    const std::vector<float> keys =
        numbersAfter('"' + plug + R"("\);\nsetAttr -s \d+ \(.*?\))", script);
    const auto time = static_cast<float>(frame);
    std::size_t key = 0;
    while (key + 2 < keys.size() && keys[key + 2] <= time) {
        key += 2;
    }
    return isStepped || key + 2 >= keys.size()
               ? keys.at(key + 1)
               : glm::mix(keys[key + 1], keys[key + 3],
                          (time - keys[key]) / (keys[key + 2] - keys[key]));
}

TEST(Maya, TheScriptKeysEachUnitsPlaceInCentimetresAndItsState) {
    const Scratch folder;
    const BattlePtr battle = smallFight();
    ASSERT_TRUE(Export("maya", folder.path(), battle, {0, 250}).run());
    const QByteArray script = folder.read("battle.mel");
    const std::map<UnitState, float> states{
        {UnitState::Attack, 1}, {UnitState::Idle, 2}, {UnitState::Run, 3}, {UnitState::Dead, 4}};
    SequentialRunner play(battle);
    for (int number = 0; number <= 250; number += 5) {
        const Units& units = play.advanceTo(number).units;
        for (UnitNumber unit = 0; unit < 3; ++unit) {
            const QString node = QString("u%1:unit.").arg(unit + 1);
            ASSERT_NEAR(plugAt(script, node + "translateX", number), 100 * units.position[unit].x,
                        1);
            ASSERT_NEAR(plugAt(script, node + "translateZ", number), 100 * units.position[unit].y,
                        1);
            ASSERT_NEAR(
                std::remainder(plugAt(script, node + "rotateY", number) - units.heading[unit], 360),
                0, units.isAlive(unit) ? 0.5 : 51); // The dead twist as they fall.
            ASSERT_EQ(plugAt(script, node + "state", number, true), states.at(units.state[unit]));
        }
    }
    EXPECT_EQ(plugAt(script, "u1:unit.team", 0), 1);
    EXPECT_EQ(plugAt(script, "u2:unit.team", 0), 2);
}

TEST(Maya, ARateThatItLacksIsRefused) {
    const Scratch folder;
    const Result<Diagnostics> result =
        Export("maya", folder.path(), battleOf(soldier("Red", 0, 0), "fps='45'"), {0, 1}).run();
    ASSERT_FALSE(result);
    EXPECT_THAT(result.error().message.toStdString(), HasSubstr("no rate of 45"));
}

TEST(Maya, ExportedCachesPlayOnTheExportedMesh) {
    const Scratch folder;
    const BattlePtr battle = smallFight();
    ASSERT_TRUE(Export("maya", folder.path(), battle, {0, 1}).run());
    const std::vector<float> points =
        numbersAfter(R"("\.vt\[0:\d+\]")", folder.read("kind0/team1.ma"));
    QByteArray obj;
    for (std::size_t first = 0; first < points.size(); first += 3) {
        obj += QString("v %1 %2 %3\n")
                   .arg(points[first])
                   .arg(points[first + 1])
                   .arg(points[first + 2])
                   .toLatin1();
    }
    for (std::size_t vertex = 3; vertex <= points.size() / 3; ++vertex) {
        obj += QString("f %1 %2 %3\n").arg(vertex - 2).arg(vertex - 1).arg(vertex).toLatin1();
    }
    folder.write("kind0/unit.obj", obj);
    ASSERT_EQ(sandtable(folder, "import kind0 --into p.sandtable").exitCode, 0);
    const BattlePtr read = battleOf(openProject(folder.path("p.sandtable")).value().project);
    const Model& model = *read->models.begin()->second->model;
    const auto heightAtTheEndOf = [&](const QString& name) {
        const Clip& clip =
            model.clips.at(std::ranges::find(model.clips, name, &Clip::name) - model.clips.begin());
        return boundsOf(posedPositions(model, clip, clip.seconds)).size().y;
    };
    EXPECT_NEAR(heightAtTheEndOf("rest"), 250, 0.1);
    for (const char* upright : {"idle1", "run1", "fire1"}) {
        EXPECT_NEAR(heightAtTheEndOf(upright), 250, 25) << upright;
    }
    EXPECT_LT(heightAtTheEndOf("die1"), 125);
}

TEST(Maya, ACacheThatDoesNotFitIsRefusedWithBothCounts) {
    const Scratch folder;
    writeUnit(folder);
    folder.write("u/soldier.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    const ProcessResult ran = sandtable(folder, "import u --into p.sandtable");
    EXPECT_EQ(ran.exitCode, 1);
    EXPECT_THAT(
        ran.err,
        HasSubstr(
            "die1.xml: error: the cache of \"bodyShape\" has 5 vertices, but the mesh has 3"));
    EXPECT_FALSE(folder.files().contains("p.sandtable"));
}

TEST(Maya, ACacheFitsHoweverItsMeshWasSavedAndCanBeCut) {
    const Scratch folder;
    writeCache(folder, "take", false, true);
    const QByteArray lastUnused = QByteArray(mesh).replace("f 5 3 1\n", "");
    for (const QByteArray& text :
         {lastUnused, "\xef\xbb\xbf" + QByteArray(mesh).replace('\n', " \r")}) {
        const AssemblyPtr assembly =
            assembled(folder.write("m.obj", text), "up='+y' facing='+z'",
                      "<clipFile name='take' file='" + folder.path("take.xml").toUtf8() +
                          "'/>"
                          "<cut name='late' first='2'/><cut name='coarse' samples='2'/>");
        ASSERT_EQ(problemsOf(assembly), "");
        const Model& model = *assembly->model;
        EXPECT_TRUE(model.findNode("body"));
        EXPECT_FLOAT_EQ(boundsOf(posedPositions(model, model.clips.at(1), 0)).high.y, 184);
        EXPECT_FLOAT_EQ(boundsOf(posedPositions(model, model.clips.at(2), 1.0F / 24)).high.y, 190);
    }
}

TEST(Maya, AFolderWithOnlyASceneSaysHowToExportAnObj) {
    const Scratch folder;
    folder.write("u/soldier.mb", "FOR4");
    for (const char* path : {"u", "u/soldier.mb"}) {
        EXPECT_THAT(importPath(folder.path(path), formats()).error().message.toStdString(),
                    HasSubstr("OBJexport"));
    }
}

TEST(Maya, AMissingFrameIsNamedAndTheRestStillPlays) {
    const Scratch folder;
    writeUnit(folder);
    QFile::remove(folder.path("u/fire1Frame2.mc"));
    const LoadedModel loaded = formats().loadModel(folder.path("u/fire1.xml")).value();
    EXPECT_THAT(loaded.warnings.at(0).message.toStdString(), HasSubstr("fire1Frame2.mc"));
    EXPECT_EQ(loaded.model->clips.at(0).caches.at(0).points->times.size(), 2U);
}

TEST(Maya, DataCutShortOrGarbledAnywhereIsReportedOrHarmless) {
    const Scratch folder;
    for (const bool isWide : {false, true}) {
        const QString data = isWide ? "c.mcx" : "c.mc";
        writeCache(folder, "c", isWide, true);
        const QByteArray whole = folder.read(data);
        for (qsizetype at = 0; at < whole.size(); at += 3) {
            folder.write(data, whole.left(at));
            const Result<LoadedModel> cut = formats().loadModel(folder.path("c.xml"));
            EXPECT_TRUE(!cut || !cut->warnings.empty()) << at;

            folder.write(data, QByteArray(whole).replace(at, 1, "\xff"));
            const Result<LoadedModel> garbled = formats().loadModel(folder.path("c.xml"));
            EXPECT_TRUE(!garbled ||
                        garbled->model->clips.at(0).caches.at(0).points->values.at(0).size() == 5)
                << at;
        }
    }
}

TEST(Maya, ABadDescriptionIsReportedWithItsLine) {
    const Scratch folder;
    const Diagnostic error =
        formats()
            .loadModel(
                folder.write("c.xml", cacheDescription(false, true, 3).replace("mcc", "plug")))
            .error();
    EXPECT_THAT(diagnosticText(error).toStdString(),
                HasSubstr("c.xml:3: error: the cache format \"plug\" is unknown"));
}

} // namespace
} // namespace sandtable
