#include "model/core/output_files.h"
#include "tests/support/modding.h"
#include "tests/support/perimeter.h"
#include "tests/support/program.h"

#include <gmock/gmock.h>

namespace sandtable {
namespace {

TEST(StartingFiles, AreTheModelsWithWhichTheWalkthroughsAreTested) {
    for (const auto& [name, bytes] : {std::pair("house", closedHouse()),
                                      {"locomotive", crudeLocomotive()},
                                      {"tank", crudeTank()}}) {
        const QString path = sourcePath(QString("docs/starting-files/%1.gltf").arg(name));
        if (qEnvironmentVariableIsSet("SANDTABLE_UPDATE_DOCS")) {
            ASSERT_TRUE(writeFile(path, bytes));
        }
        EXPECT_TRUE(readFile(path).value() == bytes) << name;
    }
}

QString perimeterWithTheExamplesEntries(const Scratch& folder) {
    const QByteArray still = "STOP main 0 500 GROUND GROUND";
    return folder.write(
        "game/Scripts/AttributeLibrary",
        libraryOf({entryOf("WARGON", "NONE", still),
                   entryOf("SOLDIER_PLANT", "NONE", still, "ClassID = UNIT_CLASS_ID_PLANT;")
                       .replace("Legionary", "Building")}));
}

TEST(StartingFiles, TheExamplesInstallAsModsWithoutProblems) {
    struct Case {
        const char* example;
        const char* format;
        QString (*mockGame)(const Scratch&);
        const char* mod;
    };
    for (const Case& each :
         {Case{"house", "gem", mockGem, "game/mods/p"},
          {"locomotive", "rrs-addon", mockRrs, "game"},
          {"turret", "perimeter-mod", perimeterWithTheExamplesEntries, "game/mods/p"}}) {
        const Scratch own;
        each.mockGame(own);
        ASSERT_EQ(sandtable(own, QString("new p.sandtable --example ") + each.example).exitCode, 0);
        const ProcessResult installed =
            sandtable(own, QString("install p.sandtable --game game --format ") + each.format);
        ASSERT_EQ(installed.exitCode, 0) << installed.err;
        EXPECT_THAT(sandtable(own, QString("check ") + each.mod).out,
                    testing::HasSubstr("Errors: 0, warnings: 0"))
            << each.example;
    }
}

} // namespace
} // namespace sandtable
