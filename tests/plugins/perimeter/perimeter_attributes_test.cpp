#include "model/animation/rig.h"
#include "model/assets/model_fixes.h"
#include "model/chains/library_entries.h"
#include "model/core/record_tree.h"
#include "model/document/edits.h"
#include "model/prepare/asset_cache.h"
#include "tests/support/curves.h"
#include "tests/support/exports.h"
#include "tests/support/modding.h"
#include "tests/support/patterns.h"
#include "tests/support/perimeter.h"
#include "tests/support/program.h"

#include <gmock/gmock.h>

namespace sandtable {
namespace {

using testing::HasSubstr;
using testing::Not;

struct PerimeterAttributes : testing::Test {
    /// Exports the project as a mod, and returns the mod's entries.
    std::string modOf(const Project& project) {
        EXPECT_TRUE(saveProject(project, folder.path("p.sandtable")));
        const ProcessResult ran =
            sandtable(folder, "export p.sandtable --format perimeter-mod -o out");
        warnings = ran.err;
        return folder.read("out/Scripts/AttributeLibraryExtra").simplified().toStdString();
    }

    /// Does what New Unit does: puts a copy of one entry with the model in the place of another.
    static Project withNewUnit(Project project, const QString& copied, const QString& replaced,
                               const QString& file) {
        const LibraryEntries& entries = pluginBehaviour<LibraryEntries>();
        ModelRecord model = *imported(file).all<ModelRecord>().at(0);
        ChainSet set = entries.cloneAs(
            static_cast<const ChainSet&>(at(project, "chainSet/" + copied)), {replaced, {}});
        AssetCache assets(formats());
        FileVersions files;
        entries.useModel(set, model, project,
                         [&](const ModelRecord& record) { return assets.assembly(record, files); });
        removeRecord(project, at(project, "chainSet/" + replaced).id);
        addRecord(project, model);
        addRecord(project, set);
        return project;
    }

    static QString derived(const Project& project, const QString& entry, const QString& key) {
        const std::vector<Field> fields = pluginBehaviour<LibraryEntries>().comparedFields();
        return fieldText(std::ranges::find(fields, key, &Field::key)
                             ->get(at(project, "chainSet/" + entry))
                             .value());
    }

    Scratch folder;
    std::string warnings;
    const QString library = folder.write(
        "game/Scripts/AttributeLibrary",
        libraryOf({entryOf("SOLDIER", "NONE",
                           "STOP idle 0 500 GROUND GROUND; MOVE go 0 500 GROUND GROUND",
                           "damageMolecula = { elements = { 5; 1, 0, 0, 0, 0 }; };\r\nAttackClass "
                           "= UNIT_CLASS_LIGHT | UNIT_CLASS_AIR;\r\n"
                           "weaponSetup = { fireRadius = { 2; 5., 2.e+002 }; "
                           "};\r\nadditionalModelsData = { 1; { modelName = \"old.m3d\"; } };"),
                   entryOf("WARGON", "NONE", "STOP main 0 500 GROUND GROUND",
                           "boundRadiusOriginal = 3300.;")}));
};

TEST_F(PerimeterAttributes, AreReadAndOnlyTheChangedOnesAreWritten) {
    Project project = imported(library);
    EXPECT_EQ(valueOfField(at(project, "chainSet/SOLDIER"), "range"), "200");
    EXPECT_EQ(valueOfField(at(project, "chainSet/SOLDIER"), "targets"), "LIGHT AIR");
    EXPECT_EQ(modOf(project), "");
    for (const auto& [key, value] : {std::pair("hardElements", "9"),
                                     {"leastRange", "7.5"},
                                     {"targets", "heavy"},
                                     {"sight", "450"},
                                     {"nameTag", "Grunt"}}) {
        project = with(project, QString("chainSet/SOLDIER/") + key, value);
    }
    EXPECT_EQ(derived(project, "SOLDIER", "health"), "10");
    const std::string entry = modOf(project);
    for (const char* text :
         {"{ 5; 1, 0, 0, 0, 9 }", "{ 2; 7.5, 2.e+002 }", "AttackClass = UNIT_CLASS_HEAVY;",
          "sightRadius = 450.;", "InterfaceNameTag = \"Grunt\";", "old.m3d"}) {
        EXPECT_THAT(entry, HasSubstr(text));
    }
    modOf(with(project, "chainSet/WARGON/range", "9"));
    EXPECT_THAT(warnings, HasSubstr("in WARGON, the entry has no field weaponSetup.fireRadius"));
}

TEST_F(PerimeterAttributes, MakeRigidKeepsTheRestPoseAndHangsEachTriangleOnABone) {
    const auto modelWith = [](const QByteArray& fix) {
        return battleOf(projectOf("<model name='m' file='" + QByteArray(ownSoldier) + "'>" + fix +
                                  "</model>"))
            ->models.begin()
            ->second->model;
    };
    const ModelPtr skinned = modelWith("");
    const ModelPtr rigid = modelWith("<rigid/>");
    ASSERT_FALSE(skinned->meshes.at(0).joints.empty());
    EXPECT_TRUE(
        std::ranges::all_of(rigid->meshes, [](const Mesh& mesh) { return mesh.joints.empty(); }));
    EXPECT_EQ(rigid->triangleCount(), skinned->triangleCount());
    EXPECT_LT(gapBetween(posedPositions(*rigid, {}, 0), posedPositions(*skinned, {}, 0)), 1e-3);
    const int run = skinned->findClip("run").value();
    EXPECT_LT(gapBetween(posedPositions(*rigid, rigid->clips[run], 0.2F),
                         posedPositions(*skinned, skinned->clips[run], 0.2F)),
              0.08);
}

TEST_F(PerimeterAttributes, ANewUnitIsFittedToTheEntryThatItReplaces) {
    const std::string entry =
        modOf(withNewUnit(imported(library), "SOLDIER", "WARGON",
                          folder.write("man.glb", readFile(ownSoldier).value())));
    // The entry's own scale is a hundredth.
    EXPECT_THAT(entry, HasSubstr("boundRadius = 33.;"));
    EXPECT_THAT(entry, HasSubstr("CHAIN_MOVE; chainName = \"run\""));
    EXPECT_THAT(entry, Not(HasSubstr("old.m3d")));
    EXPECT_THAT(entry, HasSubstr(".l3d"));
    EXPECT_THAT(sandtable(folder, "check out").out, HasSubstr("Errors: 0"));
    folder.write("out/notes.docx", "x");
    EXPECT_THAT(sandtable(folder, "check out").out, HasSubstr("notes.docx: error"));
}

TEST_F(PerimeterAttributes, TheGamesOwnHaveTheSpecificationsValues) {
    if (samplePerimeter("AttributeLibrary").isEmpty() ||
        sampleModel("quaternius/Tank.fbx").isEmpty()) {
        GTEST_SKIP() << noSamples;
    }
    const Project stock = imported(samplePerimeter("AttributeLibrary"));
    EXPECT_EQ(derived(stock, "LASER_CANNON", "health") + ' ' +
                  derived(stock, "LASER_CANNON", "price") + ' ' +
                  derived(stock, "LASER_CANNON", "buildTime"),
              "50 100 5");
    for (const auto& [path, value] : {std::pair("LASER_CANNON/power", "15"),
                                      {"LASER_CANNON/sight", "400"},
                                      {"LASER_CANNON/reloadTime", "500"},
                                      {"LASER_CANNON/nameTag", "Laser-Gun"},
                                      {"SOLDIER/topSpeed", "100"},
                                      {"WARGON/technicians", "8"},
                                      {"WARGON/leastRange", "100"},
                                      {"WARGON/range", "350"}}) {
        EXPECT_EQ(valueOfField(at(stock, "chainSet/" + QString(path).section('/', 0, 0)),
                               QString(path).section('/', 1)),
                  value)
            << path;
    }
    const Project project =
        withNewUnit(stock, "WARGON", "WARGON", sampleModel("quaternius/Tank.fbx"));
    // The game halves the radius.
    EXPECT_NEAR(valueOfField(at(project, "chainSet/WARGON"), "boundRadius").toDouble() / 2, 16.5,
                0.1);
    EXPECT_THAT(modOf(project), HasSubstr("tank_forward"));
    EXPECT_THAT(warnings, Not(ContainsPattern("chainSet/WARGON/|model/Tank")));
}

} // namespace
} // namespace sandtable
