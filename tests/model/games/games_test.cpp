#include "model/games/game_folders.h"
#include "model/games/installation.h"
#include "model/structures/structure.h"
#include "tests/support/curves.h"
#include "tests/support/exports.h"
#include "tests/support/modding.h"
#include "tests/support/program.h"

#include <gmock/gmock.h>

#include <QSettings>

namespace sandtable {
namespace {

using testing::HasSubstr;

struct Games : testing::Test {
    ~Games() override { QSettings().clear(); }

    [[nodiscard]] GameContent content() const { return GameContent::list(gem, game).value(); }

    /// Of a format that writes those files.
    [[nodiscard]] Result<InstallPlan> planOf(const std::map<QString, QByteArray>& files) const {
        const Format format{.name = "mock",
                            .label = {},
                            .write =
                                [&](const ExportJob& job, OutputFiles& output) {
                                    for (const auto& [path, bytes] : files) {
                                        std::ignore = output.write(job.target + '/' + path, bytes);
                                    }
                                    return Status();
                                },
                            .game = &gem};
        return planInstall(format, {.battle = battleOf(""), .frames = {}, .target = {}}, content(),
                           "mine");
    }

    Scratch folder;
    QString game = mockGem(folder);
    const Game& gem = *formatNamed("gem").game;
};

TEST_F(Games, AnArchiveStandsForItsFolderAndALooseFileComesFirst) {
    folder.write("game/resource/entity/e1.pak",
                 zipOf({{"Town\\Mill.def", "packed"}, {"town/well.def", "packed"}, {"town/", ""}}));
    folder.write("game/resource/entity/town/well.def", "loose");
    const GameContent listed = content();
    EXPECT_EQ(listed.entries.size(), 4U);
    EXPECT_EQ(*readFile(*listed.fetch(*listed.find("resource\\ENTITY/town/mill.def"))), "packed");
    EXPECT_EQ(*readFile(*listed.fetch(*listed.named("WELL.def").at(0))), "loose");
    EXPECT_EQ(listed.find("resource/entity/mill.def"), nullptr);
}

TEST_F(Games, WhatIsDamagedOrNoGameIsNamedAsSuch) {
    const QByteArray sound = zipOf({{"a.def", "content"}});
    folder.write("game/resource/cut.pak", sound.chopped(30));
    folder.write("game/resource/flipped.pak", QByteArray(sound).replace("content", "contend"));
    const GameContent listed = content();
    ASSERT_EQ(listed.problems.size(), 1U);
    EXPECT_THAT(diagnosticText(listed.problems[0]).toStdString(),
                HasSubstr("cut.pak: error: the archive is damaged"));
    EXPECT_THAT(listed.fetch(*listed.find("resource/a.def")).error().message.toStdString(),
                HasSubstr("damaged"));
    EXPECT_THAT(rememberFolder(gem, folder.path()).error().message.toStdString(),
                HasSubstr("not the folder of Men of War"));
    EXPECT_EQ(folderOf(gem), "");
}

TEST_F(Games, NoEntryAndNoNameLeadsOutside) {
    folder.write("game/resource/odd.pak", zipOf({{"../../up.def", "x"},
                                                 {"/root.def", "x"},
                                                 {"a\\..\\..\\b.def", "x"},
                                                 {"C:/d.def", "x"}}));
    EXPECT_EQ(content().entries.size(), 1U);
    EXPECT_EQ(content().problems.size(), 1U);
    EXPECT_THAT(planOf({{"../../../../out.def", "x"}}).error().message.toStdString(),
                HasSubstr("outside"));
    EXPECT_FALSE(planInstall(formatNamed("gem"),
                             {.battle = battleOf(""), .frames = {}, .target = {}}, content(),
                             "../x"));
}

TEST_F(Games, AStockPartAndAnIncludeAreFoundInTheGamesArchives) {
    folder.write(
        "game/resource/entity/e1.pak",
        zipOf({{"doors/door1/door1.def", R"({game_entity (include "/properties/door.inc")})"},
               {"doors/door1/door1.mdl",
                R"({Skeleton {bone "door1"}} {Volume "body1" {Box 20 2 40} {Bone "door1"}})"}}));
    folder.write("game/resource/properties.pak", zipOf({{"properties/door.inc", "{mass 35}"}}));
    folder.write("mod/hut.mdl", R"({Skeleton {bone "basis" {bone "d1"}}})");
    const QString hut =
        folder.write("mod/hut.def", R"({game_entity {extender "structure" {place "d1" "Door1"}}})");
    EXPECT_TRUE(imported(hut).all<Part>().at(0)->children.empty());
    ASSERT_TRUE(rememberFolder(gem, game));
    const Project project = imported(hut);
    const Part& door = *project.all<Part>().at(0);
    EXPECT_TRUE(*door.isStock);
    EXPECT_EQ(valueOfField(door, "mass"), "35");
    EXPECT_EQ(door.children.size(), 1U);
}

TEST_F(Games, AnInstallSaysWhatItDoesAndRevertsWithoutATrace) {
    folder.write("game/mods/Mine/OLD.def", "old");
    folder.write("game/mods/Mine/same.mdl", "same");
    folder.write("game/resource/entity/e1.pak", zipOf({{"town/mill.def", "stock"}}));
    const auto before = filesUnder(game);
    const InstallPlan plan =
        planOf({{"old.def", "new"}, {"same.mdl", "same"}, {"a/b/mill.def", "mill"}}).value();
    EXPECT_EQ(filesUnder(game), before);
    EXPECT_EQ(plan.unchanged.size(), 1U);
    ASSERT_EQ(plan.warnings.size(), 1U);
    EXPECT_THAT(
        plan.warnings[0].message.toStdString(),
        HasSubstr("mill clashes with resource/entity/town/mill.def in resource/entity/e1.pak"));

    ASSERT_TRUE(install(plan));
    EXPECT_EQ(folder.read("game/mods/Mine/OLD.def"), "new");
    ASSERT_TRUE(install(planOf({{"old.def", "newer"}}).value()));
    folder.write("game/mods/Mine/a/b/mill.def", "tuned by hand");
    ASSERT_TRUE(Installation::lastIn(game)->revert());
    EXPECT_EQ(folder.read("game/mods/Mine/OLD.def"), "new");
    EXPECT_THAT(sandtable(folder, "revert game").err, HasSubstr("changed since the install"));
    EXPECT_EQ(sandtable(folder, "revert game --force").exitCode, 0);
    EXPECT_EQ(filesUnder(game), before);
    EXPECT_FALSE(QDir(game).exists("mods/Mine/a") || QDir(game).exists(".sandtable"));
    EXPECT_THAT(sandtable(folder, "revert game").err, HasSubstr("nothing to revert"));
}

TEST_F(Games, AFailedInstallLeavesTheGameAsItWas) {
    folder.write("game/mods/mine/old.def", "old");
    folder.write("game/mods/mine/z", "a file where a folder is wanted");
    const auto before = filesUnder(game);
    EXPECT_FALSE(
        install(planOf({{"a/new.def", "new"}, {"old.def", "new"}, {"z/last.def", "new"}}).value()));
    EXPECT_EQ(filesUnder(game), before);
    EXPECT_FALSE(QDir(game).exists("mods/mine/a") || QDir(game).exists(".sandtable"));

    const InstallPlan stale = planOf({{"old.def", "new"}}).value();
    folder.write("game/mods/mine/old.def", "edited meanwhile");
    EXPECT_FALSE(install(stale));
    EXPECT_EQ(folder.read("game/mods/mine/old.def"), "edited meanwhile");
}

} // namespace
} // namespace sandtable
