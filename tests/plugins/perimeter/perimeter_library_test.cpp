#include "model/chains/graph_edits.h"
#include "model/core/record_tree.h"
#include "model/document/clipboard_payload.h"
#include "model/document/edits.h"
#include "model/document/record_path.h"
#include "model/formats/export.h"
#include "model/formats/import.h"
#include "model/formats/write_plan.h"
#include "tests/support/curves.h"
#include "tests/support/patterns.h"
#include "tests/support/perimeter.h"
#include "tests/support/program.h"

#include <gmock/gmock.h>

#include <QJsonArray>
#include <QStringEncoder>

namespace sandtable {
namespace {

using testing::HasSubstr;

const Format& formatNamed(const QString& name) {
    return *std::ranges::find(formats().formats(), name, &Format::name);
}

class PerimeterLibrary : public testing::Test {
protected:
    Project open(const QByteArray& bytes) {
        return imported(folder.write("game/Scripts/AttributeLibrary", bytes));
    }

    [[nodiscard]] Result<Diagnostics> exportTo(const Project& project, const QString& format,
                                               const QString& target) const {
        const RecordPtr options =
            formatNamed(format).options ? formatNamed(format).options->create() : nullptr;
        return runExport(formatNamed(format), {.battle = battleOf(project),
                                               .frames = {},
                                               .target = folder.path(target),
                                               .options = options.get(),
                                               .models = &formats()});
    }

    /// The library, or why there is none.
    [[nodiscard]] std::string exported(const Project& project) const {
        const Result<Diagnostics> done = exportTo(project, "perimeter", "out");
        return done ? folder.read("out/Scripts/AttributeLibrary").toStdString()
                    : done.error().message.toStdString();
    }

    std::string refusalOf(const QByteArray& bytes) {
        const Result<Imported> read =
            importPath(folder.write("AttributeLibrary", bytes), formats());
        return read ? "read"
                    : QString("%1: %2")
                          .arg(read.error().line)
                          .arg(read.error().message)
                          .toStdString();
    }

    static RecordId idOf(const Project& project, const QString& path) {
        return resolvePath(project, path)->record->id;
    }

    static QByteArray withSoldier(const QByteArray& chains, const QByteArray& more = {}) {
        return libraryOf(
            {entryOf("SOLDIER", "NONE", chains, more), entryOf("FRAME", "EXODUS0", soldierChains)});
    }

    static int lineOf(const QByteArray& bytes, const char* text) {
        return static_cast<int>(bytes.left(bytes.indexOf(text)).count('\n')) + 1;
    }

    Scratch folder;
    const QByteArray library = withSoldier(soldierChains);
};

TEST_F(PerimeterLibrary, ReadsAnySpellingAndKeepsIt) {
    const QByteArray odd =
        "// "
        "mod\nAttributeLibrary={types={1;{first={attributeID=UNIT_ATTRIBUTE_SOLDIER;};second="
        "\"AttributeReal\"{flags = ; x = A|B; note=\"\xC0\nb\";\n"
        "animationDataTable={1;{chains={2;{period=010; /* c */ phase=X1056964608; "
        "chainName=main;}\n{period=0x10;phase=1.e-002;enableReverse=2;},};}};};}};};";
    const Project project = open(odd);
    const std::vector<const Chain*> chains =
        project.all<ChainSet>().at(0)->all<ChainGroup>().at(0)->all<Chain>();
    EXPECT_EQ(std::tuple(*chains[0]->period, *chains[0]->phase, *chains[0]->clip, chains[0]->name),
              std::tuple(8, 0.5, "main", "NONE"));
    EXPECT_EQ(std::tuple(*chains[1]->period, *chains[1]->phase, *chains[1]->enableReverse),
              std::tuple(16, 0.01, true));
    EXPECT_EQ(exported(project), odd.toStdString());

    const Project changed = with(with(project, "chainSet/SOLDIER/group/ROOT/chain/#1/end", "DEAD"),
                                 "chainSet/SOLDIER/firesInRoot", "true");
    const Project again = open(QByteArray::fromStdString(exported(changed)));
    EXPECT_TRUE(sameContent(*again.all<ChainSet>().at(0), *changed.all<ChainSet>().at(0)));
}

TEST_F(PerimeterLibrary, OneChangeIsOneLine) {
    const auto replaced = [&](const char* from, const char* to) {
        return QByteArray(library)
            .replace(library.indexOf(from), qsizetype(qstrlen(from)), to)
            .toStdString();
    };
    const Project project = open(library);
    const QString group = "chainSet/SOLDIER/group/ROOT/";
    EXPECT_EQ(exported(with(project, group + "chain/LANDING/period", "-700")),
              replaced("-500", "-700"));
    EXPECT_EQ(exported(with(project, group + "chain/LANDING/phase", "0.25")),
              replaced("phase = 1.", "phase = 0.25"));
    EXPECT_EQ(exported(with(project, group + "chain/STOP/sound", "EVENT_OPEN")),
              replaced("SOUND_EVENT_NONE", "SOUND_EVENT_OPEN"));
    EXPECT_EQ(exported(with(project, group + "chain/STOP/clip", "\\ход")),
              replaced("\"main\"", "\"\\\\\xF5\xEE\xE4\""));
    EXPECT_EQ(exported(with(project, group + "node", "group a")),
              replaced("groupName = 0", "groupName = \"group a\""));
    EXPECT_EQ(exported(with(project, group + "setPhaseRecursive", "true")),
              replaced("false", "true"));
    Project renamed = project;
    ASSERT_TRUE(renameRecord(renamed, idOf(project, group + "chain/TAKEOFF"), "OPEN"));
    EXPECT_EQ(exported(renamed), replaced("CHAIN_TAKEOFF", "CHAIN_OPEN"));
}

TEST_F(PerimeterLibrary, ChainsAreAddedRemovedAndReorderedInTheGamesLayout) {
    Project project = open(withSoldier("STOP main 0 500 GROUND GROUND 7; TAKEOFF on 0 500 GROUND "
                                       "FLIGHT 3; MOVE fly 0 500 FLIGHT FLIGHT 5"));
    removeRecord(project, idOf(project, "chainSet/SOLDIER/group/ROOT/chain/STOP"));
    EXPECT_EQ(exported(project),
              withSoldier("TAKEOFF on 0 500 GROUND FLIGHT 3; MOVE fly 0 500 FLIGHT FLIGHT 5")
                  .toStdString());
    changeRecord(project, idOf(project, "chainSet/SOLDIER/group/ROOT"), [](Record& group) {
        addReverse(static_cast<ChainGroup&>(group), *group.all<Chain>().front(), {});
        reorder(group, group.children.back()->id, -2);
    });
    EXPECT_EQ(exported(project), withSoldier("MOVE fly 0 500 FLIGHT FLIGHT 5; TAKEOFF on 0 500 "
                                             "GROUND FLIGHT 3; LANDING on 1 -500 FLIGHT GROUND")
                                     .toStdString());
}

TEST_F(PerimeterLibrary, GroupsAreRemovedAndAdded) {
    Project project = open(library);
    const RecordPtr group = project.all<ChainSet>().at(0)->children.front();
    removeRecord(project, group->id);
    project = open(QByteArray::fromStdString(exported(project)));
    EXPECT_TRUE(project.all<ChainSet>().at(0)->children.empty());
    addRecord(project, *group, idOf(project, "chainSet/SOLDIER"));
    EXPECT_EQ(exported(project), library.toStdString());
}

TEST_F(PerimeterLibrary, AWeaponsFlagsAreChangedAmongTheOthers) {
    const auto armed = [](const QByteArray& flags) {
        return withSoldier(soldierChains, "weaponSetup = { flags = " + flags + "; };");
    };
    const Project project = open(armed("WEAPON_HAS_FIRE_CONTROLLER | WEAPON_IGNORE_FIELD"));
    EXPECT_EQ(exported(with(with(project, "chainSet/SOLDIER/firesInGroup", "false"),
                            "chainSet/SOLDIER/firesInRoot", "true")),
              armed("WEAPON_IGNORE_FIELD | WEAPON_ROOT_FIRE_ANIMATION").toStdString());
}

TEST_F(PerimeterLibrary, AnotherBelligerentGetsACopyOfTheEntry) {
    Project project = open(library);
    duplicateRecords(project, {idOf(project, "chainSet/SOLDIER")});
    EXPECT_EQ(exported(with(project, "chainSet/SOLDIER 2/entry", "SOLDIER@EMPIRE0")),
              libraryOf({entryOf("SOLDIER", "NONE", soldierChains),
                         entryOf("FRAME", "EXODUS0", soldierChains),
                         entryOf("SOLDIER", "EMPIRE0", soldierChains)})
                  .toStdString());
}

TEST_F(PerimeterLibrary, BadInputGivesItsLine) {
    const auto spoilt = [&](const char* from, const char* to) {
        return refusalOf(
            QByteArray(library).replace(library.indexOf(from), qsizetype(qstrlen(from)), to));
    };
    const auto at = [&](const char* text, const char* cause) {
        return testing::AllOf(testing::StartsWith(std::to_string(lineOf(library, text)) + ':'),
                              HasSubstr(cause));
    };
    EXPECT_THAT(spoilt("\t4;", "\t5;"), at("\t4;", "count is 5, but it has 4"));
    EXPECT_THAT(spoilt("\t4;", "\t99999999999999;"), at("\t4;", "count"));
    EXPECT_THAT(spoilt("\"main\"", "\"main"), at("\"main\"", "not closed"));
    EXPECT_THAT(spoilt("\"main\"", R"("m\q")"), at("\"main\"", "escape"));
    EXPECT_THAT(spoilt("Reverse = 0", "Reverse = true"), at("Reverse", "whole number"));
    EXPECT_THAT(refusalOf("AttributeLibrary = " + QByteArray("{ a = ").repeated(100'000)),
                HasSubstr("256 levels"));
    for (qsizetype size = 20; size < library.size() - 3; size += 37) {
        EXPECT_NE(refusalOf(library.left(size)), "read") << size;
    }
}

TEST_F(PerimeterLibrary, AQuoteInANameIsRefused) {
    for (const char* field : {"chain/STOP/clip", "chain/STOP/begin", "node"}) {
        EXPECT_THAT(
            exported(with(open(library), QString("chainSet/SOLDIER/group/ROOT/") + field, "a\"b")),
            HasSubstr("holds a quote"));
    }
    EXPECT_FALSE(QFileInfo::exists(folder.path("out/Scripts/AttributeLibrary")));
}

TEST_F(PerimeterLibrary, CheckNamesTheLinesOfTheFile) {
    const QByteArray bad = withSoldier(
        "STOP Main 0 0 GROUND GROUND; MOVE fly 0 500 GROUND GROUND; DANCE x 0 1 GROUND SKY");
    folder.write("AttributeLibrary", bad);
    const ProcessResult ran = sandtable(folder, "check AttributeLibrary");
    EXPECT_EQ(ran.exitCode, 1);
    for (const auto& [text, cause] :
         {std::pair("\"Main\"", "warning: [^ ]*STOP/clip: the clip \"Main\" has upper-case"),
          {"period = 0", "warning: [^ ]*STOP/period: with period 0"},
          {"CHAIN_DANCE", "error: [^ ]*DANCE: the name \"DANCE\" is unknown"},
          {"NODE_SKY", "error: [^ ]*DANCE/end: the name \"SKY\" is unknown"}}) {
        EXPECT_THAT(ran.err, ContainsPattern("AttributeLibrary:" +
                                             std::to_string(lineOf(bad, text)) + ": " + cause));
    }
}

TEST_F(PerimeterLibrary, FindsItsModelsAndTheNodesThatTheyLack) {
    folder.write("game/Resource/Models/Main/Soldier.M3D", richM3d());
    const BattlePtr battle = battleOf(open(
        withSoldier(soldierChains, R"(ConnectionPointNames = { 2; "LAMP", "geosphere01" };)")));
    EXPECT_EQ(battle->project->all<ChainSet>().at(0)->model->name, "Soldier");
    EXPECT_THAT(formats().gameProblemsOf(*battle).at(0).message.toStdString(),
                HasSubstr("lacks: \"geosphere01\";"));
}

TEST_F(PerimeterLibrary, AModHoldsOnlyWhatChanged) {
    folder.write("game/Resource/Models/Main/frame.m3d", richM3d());
    folder.write("art/Textures/hull.png", "pixels");
    Project project =
        with(open(library), "chainSet/SOLDIER/group/ROOT/chain/LANDING/period", "-700");
    paste(project,
          payloadOf(importPath(folder.write("art/new.m3d", richM3d()), formats())->records));
    ASSERT_TRUE(
        exportTo(with(project, "chainSet/SOLDIER/model", "new"), "perimeter-mod", "My Mod"));
    EXPECT_EQ(folder.read("My Mod/mod.ini"), "[Mod]\r\nname=My Mod\r\nversion=1.0\r\n");
    EXPECT_EQ(
        folder.read("My Mod/Scripts/AttributeLibraryExtra"),
        libraryOf({entryOf("SOLDIER", "NONE", QByteArray(soldierChains).replace("-500", "-700"))}));
    EXPECT_EQ(folder.read("My Mod/Resource/Models/Main/soldier.m3d"), richM3d());
    EXPECT_EQ(folder.read("My Mod/Resource/Models/Main/Textures/hull.png"), "pixels");
    EXPECT_FALSE(QFileInfo::exists(folder.path("My Mod/Resource/Models/Main/frame.m3d")));

    const Project escaping = with(with(project, "chainSet/SOLDIER/model", "new"),
                                  "chainSet/SOLDIER/modelName", "a\\..\\..\\x.m3d");
    EXPECT_THAT(exportTo(escaping, "perimeter-mod", "bad").error().message.toStdString(),
                HasSubstr("leads out"));
}

TEST_F(PerimeterLibrary, InUtf16IsReadWithAWarningAndWrittenAsTheGameReadsIt) {
    const QString text =
        "// дом\r\n" + QString::fromLatin1(libraryOf({entryOf("SOLDIER", "NONE", soldierChains)}));
    const QByteArray ansi = text.toUtf8().replace("дом", "\xE4\xEE\xEC");
    for (const auto encoding : {QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
        const QByteArray wide = QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text);
        const Diagnostic warning =
            importPath(folder.write("lib.txt", wide), formats()).value().problems.back();
        EXPECT_EQ(warning.severity, Severity::Warning);
        EXPECT_THAT(diagnosticText(warning).toStdString(),
                    HasSubstr("lib.txt:1: warning: the game cannot read UTF-16"));

        const Project project = open(wide);
        EXPECT_EQ(exported(project), ansi.toStdString());
        const PendingWrite write =
            planWriteBack(formatNamed("perimeter"), project).value().files.at(0);
        EXPECT_EQ(write.kind, PendingWrite::Kind::Change);
        EXPECT_EQ(write.rewrite.bytes, ansi);
        EXPECT_TRUE(write.onlyConverts());
    }
}

TEST_F(PerimeterLibrary, InUtf16KeepsACharacterThatTheGameLacksAndNamesItsLine) {
    const QString text =
        "// дом\n// 2 × 3\n" +
        QString::fromLatin1(libraryOf({entryOf("SOLDIER", "NONE", soldierChains)}));
    const QByteArray wide =
        QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(text);
    const Diagnostic warning =
        importPath(folder.write("lib.txt", wide), formats()).value().problems.back();
    EXPECT_EQ(warning.line, 2);
    EXPECT_THAT(warning.message.toStdString(), HasSubstr("Windows-1251 lacks"));
    EXPECT_EQ(exported(open(wide)), text.toStdString());
}

TEST_F(PerimeterLibrary, AModLeavesASharedModelAloneAndPutsTexturesWhereTheGameLooksFirst) {
    folder.write("game/Resource/Models/Main/frame.m3d", richM3d());
    folder.write("game/Resource/Models/Main/Exodus/hull.png", "stock");
    folder.write("art/Textures/hull.png", "pixels");
    Project project = open(libraryOf(
        {entryOf("FRAME", "EXODUS0", soldierChains), entryOf("FRAME", "EXODUS1", soldierChains)}));
    paste(project,
          payloadOf(importPath(folder.write("art/new.m3d", richM3d()), formats())->records));
    ASSERT_TRUE(
        exportTo(with(project, "chainSet/FRAME@EXODUS1/model", "new"), "perimeter-mod", "mod"));
    EXPECT_EQ(folder.read("mod/Resource/Models/Main/frame.m3d"), "");
    EXPECT_EQ(folder.read("mod/Resource/Models/Main/new_frame_exodus1.m3d"), richM3d());
    EXPECT_TRUE(folder.read("mod/Scripts/AttributeLibraryExtra").contains("new_frame_exodus1.m3d"));
    EXPECT_EQ(folder.read("mod/Resource/Models/Main/Exodus/hull.png"), "pixels");

    ASSERT_TRUE(exportTo(with(project, "model/frame/facing", "+x"), "perimeter-mod", "mod"));
    EXPECT_NE(folder.read("mod/Resource/Models/Main/frame.m3d"), "");
    EXPECT_FALSE(folder.read("mod/Scripts/AttributeLibraryExtra").contains("FRAME"));
}

TEST_F(PerimeterLibrary, ALibraryAndAnExtraFileMakeOneMod) {
    Project project =
        with(open(library), "chainSet/SOLDIER/group/ROOT/chain/LANDING/period", "-700");
    const QByteArray own = entryOf("CORE", "NONE", soldierChains);
    paste(project, payloadOf(importPath(folder.write("old/AttributeLibraryExtra", libraryOf({own})),
                                        formats())
                                 ->records));
    ASSERT_TRUE(exportTo(project, "perimeter-mod", "mod"));
    EXPECT_EQ(folder.read("mod/Scripts/AttributeLibraryExtra"),
              libraryOf({own, entryOf("SOLDIER", "NONE",
                                      QByteArray(soldierChains).replace("-500", "-700"))}));
}

TEST_F(PerimeterLibrary, TheGamesUnitsAreNotLostToAStubOrATypo) {
    const Project project = open(library);
    EXPECT_THAT(exportTo(projectWithGroup(chainsOf(soldierChains)), "perimeter", "game")
                    .error()
                    .message.toStdString(),
                HasSubstr("2 entries that this one lacks"));
    EXPECT_THAT(formats()
                    .gameProblemsOf(*battleOf(with(project, "chainSet/SOLDIER/entry", "SOLDEIR")))
                    .at(0)
                    .message.toStdString(),
                HasSubstr("\"SOLDEIR\" is unknown"));
}

TEST_F(PerimeterLibrary, WritingBackRenewsTheOriginAndAModStillHasTheChange) {
    Project project =
        with(open(library), "chainSet/SOLDIER/group/ROOT/chain/LANDING/period", "-700");
    const WritePlan plan = planWriteBack(formatNamed("perimeter"), project).value();
    ASSERT_TRUE(plan.carryOut());
    plan.files.at(0).rewrite.renew(project);
    EXPECT_TRUE(folder.read("game/Scripts/AttributeLibrary").contains("-700"));
    EXPECT_TRUE(planWriteBack(formatNamed("perimeter"), project)->files.empty());
    ASSERT_TRUE(exportTo(project, "perimeter-mod", "mod"));
    EXPECT_TRUE(folder.read("mod/Scripts/AttributeLibraryExtra").contains("-700"));
}

TEST_F(PerimeterLibrary, ProbePlaysAGroup) {
    ASSERT_EQ(
        sandtable(folder, "import " + folder.write("lib.txt", library) + " --into p.sandtable")
            .exitCode,
        0);
    const QJsonArray ticks =
        sandtable(folder, "probe p.sandtable chainSet/FRAME@EXODUS0/group/ROOT --ticks 19 "
                          "--request 3:MOVE --request-node 13:GROUND")
            .json()["ticks"]
            .toArray();
    ASSERT_EQ(ticks.size(), 19);
    EXPECT_EQ(ticks[0].toObject(), QJsonObject({{"tick", 1},
                                                {"chain", "STOP"},
                                                {"phase", 0.2},
                                                {"done", true},
                                                {"sounds", QJsonArray()}}));
    EXPECT_EQ(ticks[11]["chain"], "MOVE");
    EXPECT_EQ(ticks[17]["chain"], "LANDING");
    EXPECT_EQ(
        sandtable(folder, "probe p.sandtable chainSet/SOLDIER/group/ROOT --request MOVE").exitCode,
        2);
}

TEST_F(PerimeterLibrary, TheStockOneIsSoundAndComesBackByteForByte) {
    const QString path = samplePerimeter("AttributeLibrary");
    if (path.isEmpty()) {
        GTEST_SKIP() << noSamples;
    }
    EXPECT_EQ(sandtable(folder, "check " + path).out, "Errors: 0, warnings: 0\n");
    ASSERT_EQ(sandtable(folder, "import " + path + " --into p.sandtable").exitCode, 0);
    const QByteArray project = folder.read("p.sandtable");
    EXPECT_EQ(
        std::tuple(project.count("<chainSet "), project.count("<group "), project.count("<chain ")),
        std::tuple(192, 184, 954));
    sandtable(folder, "export p.sandtable --format perimeter -o same");
    const QByteArrayList stock = readFile(path)->split('\n');
    EXPECT_TRUE(folder.read("same/Scripts/AttributeLibrary").split('\n') == stock);

    sandtable(folder, "export p.sandtable --format perimeter -o one --set "
                      "chainSet/SOLDIER/group/ROOT/chain/MOVE/period=700");
    const QByteArrayList changed = folder.read("one/Scripts/AttributeLibrary").split('\n');
    ASSERT_EQ(changed.size(), stock.size());
    EXPECT_EQ(std::inner_product(stock.begin(), stock.end(), changed.begin(), 0, std::plus(),
                                 std::not_equal_to()),
              1);
}

} // namespace
} // namespace sandtable
