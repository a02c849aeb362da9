#include "tests/support/perimeter.h"
#include "tests/support/program.h"

#include <gtest/gtest.h>

namespace sandtable {
namespace {

class GltfValidator : public testing::Test {
protected:
    void SetUp() override {
        if (!QFileInfo::exists(validator)) {
            GTEST_SKIP() << "Khronos's validator is absent; ./dev test installs it";
        }
    }

    [[nodiscard]] ProcessResult validate(const QString& file) const {
        return run("node", folder, {sourcePath("tests/conformance/validate.js"), validator, file});
    }

    void expectValidExport(const QString& arguments, const QString& file = "out.glb") const {
        const ProcessResult exported =
            sandtable(folder, "export p.sandtable --format gltf -o " + file + ' ' + arguments);
        ASSERT_EQ(exported.exitCode, 0) << exported.err;
        const ProcessResult report = validate(file);
        EXPECT_EQ(report.exitCode, 0) << arguments.toStdString() << '\n'
                                      << report.out << report.err;
    }

    const QString validator =
        QCoreApplication::applicationDirPath() + "/../validator/node_modules/gltf-validator";
    Scratch folder;
};

TEST_F(GltfValidator, FindsTheErrorsOfABadFile) {
    const ProcessResult report =
        validate(folder.write("bad.gltf", R"({"asset": {"version": "2.0"}, "scene": 3})"));
    EXPECT_EQ(report.exitCode, 1);
    EXPECT_NE(report.out, "");
}

TEST_F(GltfValidator, AcceptsModelsAlone) {
    sandtable(folder, "new p.sandtable --example skirmish");
    ASSERT_EQ(
        sandtable(folder, "import " + folder.write("rich.m3d", richM3d()) + " --into p.sandtable")
            .exitCode,
        0);
    expectValidExport("--only model/#0");
    expectValidExport("--only model/rich");
}

TEST_F(GltfValidator, AcceptsRewrittenModels) {
    for (const QString file :
         {"cubic.gltf", "clamp.gltf", "webp.gltf", "stepped.fbx", "figure.fbx", "meshopt.glb"}) {
        folder.write("p.sandtable",
                     projectText("<model name='m' file='" +
                                 sourcePath("tests/data/cases/models/" + file).toUtf8() + "'/>"));
        expectValidExport("--only model/m", file + ".glb");
    }
}

TEST_F(GltfValidator, AcceptsTheSkirmish) {
    sandtable(folder, "new p.sandtable --example skirmish");
    expectValidExport("");
    expectValidExport("--frames 200");
    expectValidExport("--frames 200-230 --only team/Red --option terrain=false", "out.gltf");
}

TEST_F(GltfValidator, AcceptsEveryOtherExample) {
    for (const QString name : {"village", "ridge", "locomotive", "turret", "house"}) {
        QFile::remove(folder.path("p.sandtable"));
        ASSERT_EQ(sandtable(folder, "new p.sandtable --example " + name).exitCode, 0);
        const QString frames = name == "village" ? "--frames 500-530" : "--frames 0-5";
        expectValidExport(frames + (name == "ridge" ? " --only team/#1" : ""));
        expectValidExport(frames + " --option instanced=true");
    }
}

TEST_F(GltfValidator, AcceptsStandInsAndEmptyGround) {
    folder.write("p.sandtable", projectText("<placement name='P' count='3'/>"));
    expectValidExport("");
    expectValidExport("--set placement/P/count=0");
}

TEST_F(GltfValidator, AcceptsBattlesOfEverySampleModel) {
    if (sampleModel({}).isEmpty()) {
        GTEST_SKIP() << noSamples;
    }
    folder.write("p.sandtable",
                 projectText("<team name='A'/><team name='B'/><model name='m' height='1.8'/>" +
                                 soldier("A", 0, -9, "model='m'") + soldier("B", 0, 9, "model='m'"),
                             "frames='120'"));
    for (const char* model :
         {"kenney/character-soldier.glb", "kaykit/Knight.glb", "quaternius/Skeleton.fbx",
          "quaternius/KnightCharacter.fbx", "khronos/Fox/Fox.gltf", "khronos/CesiumMan.glb",
          "khronos/RiggedFigure.glb", "khronos/BoxAnimated.glb", "khronos/AnimatedMorphCube.glb"}) {
        const QString setting = "--set \"model/m/file=" + sampleModel(model) + '"';
        expectValidExport(setting);
        expectValidExport(setting + " --only model/m");
        expectValidExport(setting + " --option instanced=true --frames 40");
    }
}

} // namespace
} // namespace sandtable
