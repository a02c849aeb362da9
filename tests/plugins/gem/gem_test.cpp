#include "model/animation/rig.h"
#include "model/core/images.h"
#include "model/core/record_tree.h"
#include "model/document/edits.h"
#include "model/document/examples.h"
#include "model/document/record_path.h"
#include "model/formats/export.h"
#include "model/formats/import.h"
#include "model/formats/write_plan.h"
#include "model/structures/entity_imports.h"
#include "model/structures/part_edits.h"
#include "tests/support/curves.h"
#include "tests/support/gem.h"
#include "tests/support/patterns.h"
#include "tests/support/program.h"
#include "tests/support/structures.h"

#include <gmock/gmock.h>

#include <QDirIterator>
#include <QJsonArray>
#include <QStringEncoder>

namespace sandtable {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const Format& gemFormat() {
    return *std::ranges::find(formats().formats(), QString("gem"), &Format::name);
}

/// The files of one folder that are not the same in the other, and those that only it has.
QStringList differing(const QString& folder, const QString& other) {
    QStringList names;
    for (QDirIterator file(folder, QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
        const QString name = QDir(folder).relativeFilePath(file.next());
        names +=
            readFile(file.filePath()).value_or("") == readFile(other + '/' + name).value_or("?")
                ? QStringList()
                : QStringList(name);
    }
    return names;
}

class Gem : public testing::Test, protected Mill {
protected:
    [[nodiscard]] Project open() const {
        return imported(folder.path("Resource/entity/mill/mill.def"));
    }

    /// Empty, or why nothing was written.
    [[nodiscard]] std::string exportTo(const Project& project) const {
        const Result<Diagnostics> done = runExport(gemFormat(), {.battle = battleOf(project),
                                                                 .frames = {},
                                                                 .target = folder.path("out"),
                                                                 .models = &formats()});
        return done ? "" : done.error().message.toStdString();
    }
    [[nodiscard]] std::string exported(const Project& project, const QString& file) const {
        const std::string refusal = exportTo(project);
        return refusal.empty() ? folder.read("out/mill/" + file).toStdString() : refusal;
    }
    static std::string replaced(QByteArray text, const char* from, const char* to) {
        return text.replace(from, to).toStdString();
    }
    std::string refusalOf(const QByteArray& text) {
        const Result<Imported> read = importPath(folder.write("a.def", text), formats());
        return read ? "read"
                    : QString("%1: %2")
                          .arg(read.error().line)
                          .arg(read.error().message)
                          .toStdString();
    }
};

TEST_F(Gem, AssemblesWithIncludesMacrosAndPlaceholders) {
    const Project project = open();
    EXPECT_THAT(rulesOf(supportsOf(project)), ElementsAre("r: w"));
    EXPECT_LT(glm::distance(supportsOf(project).link(2, "1")->point, {5.2, 2.55, 0}), 1e-5);
    const auto& part = static_cast<const Part&>(*resolvePath(project, "part/mill_wall")->record);
    EXPECT_EQ(valueOfField(part, "props"), "slow parts construction");
    EXPECT_EQ(valueOfField(part, "armor"), "armor_heavy 0.8");
    EXPECT_EQ(valueOfField(part, "mass"), "3000");
    const Volume& pad = *part.all<Volume>().at(1);
    EXPECT_EQ(std::tuple(pad.name, *pad.radius, pad.role()),
              std::tuple("pad01", 6, VolumeRole::Other));
    EXPECT_TRUE(
        *static_cast<const Part&>(*resolvePath(project, "part/stock_wall")->record).isStock);
}

TEST_F(Gem, AMeshIsStoodUpAndWoundAnticlockwise) {
    const ModelPtr model =
        formats().loadModel(folder.path("Resource/entity/mill/mill_wall/wall.mdl"))->model;
    const Solid solid = solidOf(*model, glm::mat4(1));
    EXPECT_LT(glm::distance(solid.at(0).area(), {0, 1, 0}), 1e-6);
    EXPECT_LT(glm::distance(boundsOf(solid).high, {2, 0, 1}), 1e-6);
    EXPECT_EQ(model->materials.at(0).blending, Blending::Cutout);
    for (qsizetype size = 5; size < trianglePly().size(); ++size) {
        const Result<LoadedModel> cut =
            formats().loadModel(folder.write("cut.ply", trianglePly().left(size)));
        EXPECT_TRUE(cut || cut.error().message.contains("byte offset")) << size;
    }
}

TEST_F(Gem, UntouchedFilesComeBackByteForByte) {
    ASSERT_EQ(exportTo(open()), "");
    EXPECT_THAT(differing(folder.path("Resource/entity"), folder.path("out")), ElementsAre());
    EXPECT_THAT(differing(folder.path("out"), folder.path("Resource/entity")), ElementsAre());
}

TEST_F(Gem, FilesInUtf16AreReadWithAWarningAndExportedAsTheGameReadsThem) {
    const QStringList names{"entity/mill/mill.def", "entity/mill/mill.mdl",
                            "entity/mill/mill_roof/mill_roof.def", "entity/mill/common/mat.mtl",
                            "properties/Base.inc"};
    for (const QString& name : names) {
        folder.write("Resource/" + name,
                     QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(
                         QString::fromLatin1(folder.read("Resource/" + name))));
    }
    const Project project = open();
    EXPECT_THAT(rulesOf(supportsOf(project)), ElementsAre("r: w"));
    EXPECT_EQ(valueOfField(at(project, "part/mill_wall"), "mass"), "3000");
    ASSERT_EQ(exportTo(project), "");
    EXPECT_THAT(differing(Mill().folder.path("Resource/entity"), folder.path("out")),
                ElementsAre());

    const std::string said = sandtable(folder, "check Resource/entity/mill/mill.def").err;
    for (const QString& name : names) {
        EXPECT_THAT(said,
                    HasSubstr(name.toStdString() + ":1: warning: the game cannot read UTF-16"));
    }
}

TEST_F(Gem, AWreckInUtf16GetsItsWarningToo) {
    ASSERT_EQ(exportTo(openExample("house")->project), "");
    const QString wreck = "out/x/house_x/house_f1c1_x/house_f1c1_x.def";
    folder.write(wreck, QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(
                            QString::fromLatin1(folder.read(wreck))));
    EXPECT_THAT(sandtable(folder, "check out/house/house.def").err,
                HasSubstr("house_f1c1_x.def:1: warning: the game cannot read UTF-16"));
}

TEST_F(Gem, AnEmptyDefinitionOfAPartIsNamed) {
    folder.write("Resource/entity/mill/mill_roof/mill_roof.def", "");
    EXPECT_THAT(sandtable(folder, "check Resource/entity/mill/mill.def").err,
                HasSubstr("mill_roof.def: warning: the file is empty"));
}

TEST_F(Gem, OneChangeIsOneLine) {
    Project project = open();
    const QString definition = "mill_wall/mill_wall.def";
    EXPECT_EQ(exported(with(project, "part/mill_wall/volume/body1/thickness", "7.5"), definition),
              replaced(wall, "hollow 5", "hollow 7.5"));
    EXPECT_EQ(exported(with(project, "part/mill_wall/volume/body1/visible", "false"), definition),
              replaced(wall, "{visible 1}", "{visible 0}"));
    EXPECT_EQ(exported(with(project, "part/mill_wall/armor", "armor_light"), definition),
              replaced(wall, "armor_heavy\" args 0.8", "armor_light\""));
    EXPECT_EQ(exported(with(project, "part/mill_wall/props", "parts a\"b"), definition),
              replaced(wall, "\"\"construction\"", R"(" "a\"b" "-slow")"));
    EXPECT_EQ(exported(with(project, "part/mill_wall/mass", "50"), definition),
              replaced(wall, "\t}\r\n}", "\t}\r\n\t{mass 50}\r\n}"));
    EXPECT_EQ(exported(with(project, "part/mill_roof/fix/1/position", "0 105 -9"),
                       "mill_roof/mill_roof.mdl"),
              replaced(roofModel, "4 0 -9", "5 0 -9"));
    Hold hold;
    hold.bones.set("1");
    addRecord(project, hold, resolvePath(project, "part/mill_roof")->record->id);
    EXPECT_EQ(exported(project, "mill_roof/mill_roof.def"),
              replaced(roof, "\"01\"}\n", "\"01\"}\n    {hold \"1\"}\n"));
    EXPECT_THAT(differing(folder.path("out"), folder.path("Resource/entity")),
                ElementsAre("mill/mill_roof/mill_roof.def"));
}

TEST_F(Gem, AMovedVolumeTakesItsObstacleAlong) {
    const QString text =
        QString::fromStdString(
            exported(with(open(), "part/mill_wall/volume/body1/position", "2 10 30"),
                     "mill_wall/wall.mdl"))
            .simplified();
    EXPECT_THAT(text.toStdString(), HasSubstr("{Obb2 {Center 2 -10} {Extent 30 3} {Axis 1 0} }"));
    EXPECT_THAT(text.toStdString(), HasSubstr("{Position 2 10 3e+001}"));
}

TEST_F(Gem, WhatHangsOnAMovedBoneStaysWhereItWas) {
    put("mill.mdl", modelText(R"({bone "w" {Position 0 100 0} {bone "r" {Position 0 -100 60}}})"));
    ASSERT_EQ(exportTo(with(open(), "structure/mill/slot/w/position", "7 100 0")), "");
    EXPECT_THAT(folder.read("out/mill/mill.mdl").toStdString(),
                HasSubstr(R"({Position 7 100 0} {bone "r" {Position -7 -100 60}})"));
}

TEST_F(Gem, APartThatIsAFrameFallsWithAllThatIsInIt) {
    put("mill_roof/mill_roof.def",
        R"({a {extender "structure_bone" {hold "01"}} {extender "structure" {place "arm" "vane"}}})");
    const Project project = open();
    EXPECT_EQ(
        fallenAfter(Supports(FlatStructure(*project.all<Structure>().back(), project)), {"w"}),
        "r r/arm");
    EXPECT_THAT(exported(with(open(), "structure/mill_roof/hold/#0/bones", "1"),
                         "../mill_roof/mill_roof.def"),
                HasSubstr(R"({hold "1"})"));
}

TEST_F(Gem, ChildrenAreRenamedAndRemoved) {
    Project project = open();
    const auto idOf = [&](const char* path) { return resolvePath(project, path)->record->id; };
    ASSERT_TRUE(renameRecord(project, idOf("part/mill_wall/volume/body1"), "Body1"));
    EXPECT_EQ(exported(project, "mill_wall/wall.mdl"), wallModel.toStdString());
    ASSERT_TRUE(renameRecord(project, idOf("part/mill_roof/fix/01"), "5"));
    EXPECT_EQ(exported(project, "mill_roof/mill_roof.def"), replaced(roof, "01", "5"));
    EXPECT_THAT(rulesOf(supportsOf(imported(folder.path("out/mill/mill.def")))),
                ElementsAre("r: w"));
    removeRecord(project, idOf("part/mill_wall/volume/Body1"));
    EXPECT_EQ(exported(project, "mill_wall/wall.mdl"),
              modelText("\t\t{VolumeView \"wall.ply\"}\n").toStdString());
}

TEST_F(Gem, BuildingsShareWhatTheyBothPlace) {
    folder.write("Resource/entity/barn/barn.def",
                 R"({a {extender "structure" {place "w" "mill_wall" "stock_wall"}}})");
    for (const char* name : {"mill/mill", "barn/barn"}) {
        sandtable(folder, QString("import Resource/entity/%1.def --into p.sandtable").arg(name));
    }
    EXPECT_EQ(folder.read("p.sandtable").count("<part "), 3);
    sandtable(folder, "export p.sandtable --format gem -o out");
    EXPECT_EQ(folder.read("out/barn/barn.def"), folder.read("Resource/entity/barn/barn.def"));
}

TEST_F(Gem, ACopyIsNotWrittenBackOverItsSource) {
    Project project = open();
    duplicateRecords(project, {resolvePath(project, "structure/mill")->record->id});
    const WritePlan plan =
        planWriteBack(gemFormat(), with(project, "structure/mill 2/slot/r/position", "0 0 61"))
            .value();
    QStringList paths;
    for (const PendingWrite& write : plan.files) {
        paths << QDir(folder.path("Resource/entity")).relativeFilePath(write.rewrite.path);
    }
    EXPECT_THAT(paths, testing::UnorderedElementsAre("mill 2/mill 2.def", "mill 2/mill 2.mdl"));
}

TEST_F(Gem, APartAloneFindsItsTextures) {
    ASSERT_EQ(exportTo(projectOf("<model name='m' file='" + QByteArray(ownHouse) +
                                 "'/><part name='shed' model='m'/>")),
              "");
    const LoadedModel loaded = formats().loadModel(folder.path("out/shed/shed.mdl")).value();
    EXPECT_EQ(loaded.model->textures.size(), 7U);
    EXPECT_THAT(loaded.warnings, ElementsAre());
}

TEST_F(Gem, WhatAMacroGivesIsReadOnly) {
    EXPECT_THAT(exportTo(with(open(), "part/mill_wall/volume/pad01/radius", "9")),
                HasSubstr("comes from an include or a macro"));
}

TEST_F(Gem, WritingBackRenewsTheOrigin) {
    Project project = with(open(), "structure/mill/slot/r/position", "0 0 61");
    const WritePlan plan = planWriteBack(gemFormat(), project).value();
    ASSERT_EQ(plan.files.size(), 1U);
    ASSERT_TRUE(plan.carryOut());
    plan.files[0].rewrite.renew(project);
    EXPECT_TRUE(folder.read("Resource/entity/mill/mill.mdl").contains("{Position 0 0 61}"));
    EXPECT_TRUE(planWriteBack(gemFormat(), project)->files.empty());
}

TEST_F(Gem, BadInputStopsWithItsLine) {
    EXPECT_THAT(refusalOf("{a\n{b\n{c}"),
                testing::StartsWith("2: the block that opens here is not closed"));
    EXPECT_THAT(refusalOf("{a\n{b \"c}\n}"), testing::StartsWith("2: the string is not closed"));
    EXPECT_THAT(refusalOf(QByteArray(100'000, '{')), HasSubstr("256 levels"));
    EXPECT_THAT(refusalOf("{a\n(include \"A.def\")}"),
                testing::StartsWith("2: the include of A.def leads back to itself"));
    EXPECT_THAT(refusalOf(R"({a (define "m" ("m")) ("m")})"), HasSubstr("64 levels"));
    EXPECT_THAT(refusalOf(R"({a (define "m" ("m" x(%x%x%x%x))) ("m" x(boom))})"),
                HasSubstr("64 MiB"));
    folder.write("self.def", "{a\n{extender \"structure\"\n{place \"1\" \"self\"}}}");
    EXPECT_THAT(sandtable(folder, "check self.def").err,
                HasSubstr("self.def:3: error: the structure self is placed within itself"));
}

TEST_F(Gem, AFolderThatHoldsOneEntityStandsForIt) {
    EXPECT_TRUE(sameContent(imported(folder.path("Resource/entity")), open()));
}

TEST_F(Gem, NoNameLeadsOutOfTheExportsFolder) {
    folder.write("Resource/entity/far.ply", trianglePly());
    folder.write("far.ply", trianglePly());
    put("mill_wall/wall.mdl", modelText("{VolumeView \"../../../../far.ply\"}"));
    put("mill.def", R"({a {extender "structure" {place "w" "mill_wall" "../../../evil"}}})");
    Project project = open();
    const QStringList before = folder.files();
    ASSERT_EQ(exportTo(project), "");
    EXPECT_EQ(folder.files().size(), before.size() + 1);
    EXPECT_FALSE(QFileInfo::exists(folder.path("../far.ply")));
    EXPECT_THAT(exportTo(with(project, "part/..%2F..%2F..%2Fevil/stock", "false")),
                HasSubstr("cannot be a folder's"));
}

TEST_F(Gem, CheckNamesTheGamesProblems) {
    const ProcessResult ran = sandtable(folder, "check Resource/entity/mill/mill.def");
    EXPECT_THAT(ran.err, ContainsPattern(
                             "mill_wall.def:4: warning: [^ ]* its wreck mill_wall_x is missing"));
    EXPECT_THAT(ran.err,
                ContainsPattern("mill_roof.def:1: warning: [^ ]* without both of the props"));
    EXPECT_THAT(ran.err, HasSubstr("mill.def:3: warning: the entity stock_wall was not found"));
    EXPECT_THAT(formats()
                    .gameProblemsOf(*battleOf(projectOf("<part name='a'/><part name='A'/>")))
                    .at(0)
                    .message.toStdString(),
                HasSubstr("repeated"));

    put("common/mat.mtl", "{material simple {diffuse \"other\"}}");
    put("mill.def", R"({a {extender "structure" {place "w" "mill_roof" "mill_wall"}}})");
    EXPECT_THAT(sandtable(folder, "check Resource/entity/mill/mill.def").err,
                testing::Not(HasSubstr("other textures")));
    Project project = open();
    changeRecord(project, resolvePath(project, "part/mill_wall")->record->id, [](Record& part) {
        pluginBehaviour<EntityImports>().forgetOrigin(static_cast<Part&>(part));
    });
    EXPECT_THAT(formats().gameProblemsOf(*battleOf(project)),
                testing::Contains(testing::ResultOf(
                    [](const Diagnostic& problem) { return problem.message.toStdString(); },
                    HasSubstr("other textures"))));
}

TEST_F(Gem, ANewStructureIsWrittenWhole) {
    const Project house = openExample("house")->project;
    ASSERT_EQ(exportTo(house), "");
    const QByteArray part = folder.read("out/house/house_f2c1/house_f2c1.def");
    EXPECT_TRUE(part.contains("{hold \"1\"}\r\n") && part.contains("(\"armor_medium\")") &&
                part.contains("\"parts\" \"construction\""));
    EXPECT_TRUE(folder.read("out/house/house_f1c1/house_f1c1.mdl").contains("{Obstacle \"body"));
    EXPECT_TRUE(folder.read("out/x/house_x/house_f1c1_x/piece1.ply").startsWith("EPLYBNDS"));

    const Project again = imported(folder.path("out/house/house.def"));
    EXPECT_EQ(rulesOf(supportsOf(again)), rulesOf(supportsOf(house)));
    const auto measure = [](const Project& project, int number) {
        const BattlePtr battle = battleOf(project);
        const Member member = supportsOf(project).members()[number];
        const PartModels models{project, battle->models};
        const Solid solid = moved(models.of(*member.record).solid(), member.modelMatrix());
        const std::vector<const Attach*> places = member.record->all<Attach>();
        const glm::mat4 place = places.empty() ? glm::mat4(1)
                                               : member.matrix * places[0]->matrix() *
                                                     glm::inverse(toMetres(*member.entity().space));
        return std::vector<double>{volumeOf(solid),
                                   volumeOf(models.wreckOf(*member.part()).solid()),
                                   boundsOf(solid).low.x,
                                   boundsOf(solid).high.z,
                                   member.contactBounds().high.x,
                                   place[3].x,
                                   place[2].x,
                                   place[2].z};
    };
    for (const int number : {1, 7, 12}) {
        EXPECT_THAT(measure(again, number),
                    testing::Pointwise(testing::DoubleNear(1e-3), measure(house, number)));
    }
    const ModelPtr wreck =
        formats().loadModel(folder.path("out/x/house_x/house_f3c1_x/house_f3c1_x.mdl"))->model;
    EXPECT_TRUE(std::ranges::none_of(wreck->textures,
                                     [](const Texture& each) { return each.image.isNull(); }));
    const QColor tiles = readImage(folder.path("out/house/common/house_tiles.dds"))->pixel(0, 0);
    EXPECT_LT(glm::distance(glm::vec3(tiles.red(), tiles.green(), tiles.blue()), {132, 89, 72}),
              8); // The script's colour, as sRGB.
}

TEST_F(Gem, TheCottagesHaveTheSupportsOfTheirTableAndComeBackByteForByte) {
    const QString usa = sampleGem("resource/entity/new_construction/usa");
    if (usa.isEmpty()) {
        GTEST_SKIP() << noSamples;
    }
    EXPECT_THAT(rulesOf(supportsOf(imported(usa + "/usa_cottage1st_1"))), ElementsAre("11: 3"));
    EXPECT_EQ(rulesOf(supportsOf(imported(usa + "/usa_cottage2st_1"))).join("; "),
              "f2c1: f1c1; f2c2: f1c2; f2c3: f1c3; f2c4: f1c4; f2c5: f1c5; f2c6: f1c6; f2c7: f1c3; "
              "f2c8: f1c3; f2r1: f2c1; f2r2: f2c2; "
              "f2r3: f2c3 | f2c7 f2c8; f2r4: f2c4; f2r5: f2c5; f2r6: f2c6; gd: f1c1; wp1: f2c5 | "
              "f1c5; wp2: f2c2 | f1c2");
    for (const char* name : {"usa_cottage1st_1", "usa_cottage2st_1"}) {
        ASSERT_EQ(
            sandtable(folder, QString("import %1/%2/%2.def --into p.sandtable").arg(usa, name))
                .exitCode,
            0);
    }
    const QJsonObject probed =
        sandtable(folder, "probe p.sandtable structure/usa_cottage2st_1 --destroy f1c3").json();
    EXPECT_EQ(probed["fallen"], QJsonArray({"f2c3", "f2c7", "f2c8", "f2r3"}));
    EXPECT_EQ(probed["supports"]["f2c1"]["9"], QJsonArray({"f1c1"}));
    ASSERT_EQ(sandtable(folder, "export p.sandtable --format gem -o out").exitCode, 0);
    EXPECT_THAT(differing(usa, folder.path("out")), ElementsAre());
    EXPECT_THAT(differing(folder.path("out"), usa), ElementsAre());
}

TEST_F(Gem, EverySampleOfSyntaxOpensOrGivesItsDiagnosticAndComesBack) {
    if (sampleGem("syntax").isEmpty()) {
        GTEST_SKIP() << noSamples;
    }
    QStringList faulty;
    for (const QFileInfo& file : QDir(sampleGem("syntax")).entryInfoList(QDir::Files) +
                                     QDir(sampleGem("meshes")).entryInfoList(QDir::Files)) {
        const Result<Imported> read = importPath(file.filePath(), formats());
        const Diagnostics problems = read ? read->problems : Diagnostics{read.error()};
        if (std::ranges::any_of(problems, [](const Diagnostic& each) {
                return each.severity == Severity::Error || each.message.contains("unbalanced");
            })) {
            faulty << file.fileName();
        }
        if (read) {
            ASSERT_EQ(exportTo(imported(file.filePath())), "") << file.fileName().toStdString();
            EXPECT_TRUE(folder.read("out/" + file.completeBaseName() + '/' + file.fileName()) ==
                        readFile(file.filePath()))
                << file.fileName().toStdString();
        }
    }
    EXPECT_THAT(faulty,
                ElementsAre("bale.mdl", "shaanxi_sx2190_passenger.def", "toyota_hilux_dshkm.def"));
}

} // namespace
} // namespace sandtable
