#include "model/core/record_tree.h"
#include "model/document/cut_edits.h"
#include "model/structures/collider.h"
#include "model/structures/cutting.h"
#include "model/structures/holding.h"
#include "model/structures/hollowing.h"
#include "tests/support/curves.h"
#include "tests/support/exports.h"
#include "tests/support/modding.h"
#include "tests/support/structures.h"

#include <gmock/gmock.h>

namespace sandtable {
namespace {

using testing::HasSubstr;

struct Hollowing : testing::Test {
    /// Cuts a model in four corners on each storey, as the dialog proposes.
    Status cut(const QString& file, const QByteArray& attributes = {}, bool isHollow = true) {
        project = projectOf("<model name='m' up='+y' facing='+z' " + attributes + " file='" +
                            file.toUtf8() + "'/><structure name='house' model='m'/>");
        battle = battleOf(project);
        const PartModel model = PartModels{project, battle->models}.of(Reference<ModelRecord>{"m"});
        plan = likelyPlan(model);
        plan.isHollow.set(isHollow);
        plan.panes.set(likelyPanes(model));
        plan.floors.set(likelyFloors(model, *plan.panes));
        return cutIntoParts(house(), model, plan).map([&](const CutParts& parts) {
            applyCut(project, house().id, parts);
            proposeHolds(project, supportsOf(project));
            battle = battleOf(project);
        });
    }

    [[nodiscard]] const Structure& house() const { return *project.all<Structure>().at(0); }

    [[nodiscard]] bool isSolidAt(glm::vec3 point) const {
        return !supportsOf(project).membersAt(point, 0).empty();
    }

    /// Whether anything that is drawn lies between the two points.
    [[nodiscard]] bool hides(glm::vec3 from, glm::vec3 to) const {
        return std::ranges::any_of(
            FlatStructure(house(), project).members, [&](const Member& member) {
                const Solid solid =
                    moved(PartModels{project, battle->models}.of(*member.record).solid(),
                          member.modelMatrix());
                return firstHit(solid, from, to - from).value_or(SolidHit{2, {}}).distance < 1;
            });
    }

    template <class Child> [[nodiscard]] std::pair<std::size_t, std::size_t> sumAndMost() const {
        std::pair<std::size_t, std::size_t> counts;
        for (const Part* part : project.all<Part>()) {
            counts = {counts.first + part->all<Child>().size(),
                      std::max(counts.second, part->all<Child>().size())};
        }
        return counts;
    }

    [[nodiscard]] std::string problems() const {
        std::string lines;
        const BattlePtr battle = battleOf(project);
        for (const Diagnostic& problem : battle->problems) {
            lines += problem.message.toStdString() + '\n';
        }
        return lines;
    }

    Scratch folder;
    QString closed = folder.write("house.gltf", closedHouse());
    Project project = Project::empty();
    BattlePtr battle;
    CutPlan plan;
};

TEST_F(Hollowing, GivesWallsFloorsAndWindowsToFireFrom) {
    ASSERT_TRUE(cut(closed));
    EXPECT_EQ(*plan.panes, "Material.2");
    EXPECT_EQ(*plan.floors, "3");
    EXPECT_FALSE(isSolidAt({1, 1.5, 1}));
    EXPECT_FALSE(isSolidAt({3.55, 4.5, 1}));
    EXPECT_TRUE(isSolidAt({3.8, 4.5, 1}));
    EXPECT_TRUE(isSolidAt({1, 3.1, 1}));
    EXPECT_TRUE(isSolidAt({1, 0.1, 1}));
    EXPECT_FALSE(hides({2, 4.6, 1}, {2, 4.6, 9}));
    EXPECT_FALSE(hides({-3, 4.6, -2}, {3, 4.7, 2}));
    EXPECT_TRUE(hides({0.5, 4.6, 1}, {0.5, 4.6, 2.8}));
    EXPECT_TRUE(hides({1, 1.5, 1}, {1, 4, 1}));
    // One of the eight windows has become the doorway.
    EXPECT_EQ(sumAndMost<Attach>().first, 7U);
    EXPECT_EQ(problems(), "");
}

TEST_F(Hollowing, RoofsAreWrittenOnTheExteriorBoneOverAnInteriorArea) {
    ASSERT_TRUE(cut(closed));
    ASSERT_TRUE(runExport(formatNamed("gem"),
                          {.battle = battle, .frames = {}, .target = folder.path("out")}));
    const std::string upper =
        folder.read("out/house/house_f2c1/house_f2c1.mdl").simplified().toStdString();
    EXPECT_THAT(upper, HasSubstr(R"({bone "exterior" {VolumeView "exterior.ply"})"));
    EXPECT_THAT(upper, HasSubstr(R"({Area "interior" {Obb2 {Center 0 0} {Extent 34 44})"));
    EXPECT_THAT(upper, HasSubstr(R"({Bone "exterior"})"));
    EXPECT_FALSE(folder.read("out/house/house_f1c1/house_f1c1.mdl").contains("exterior"));
}

TEST_F(Hollowing, AnLShapedStoreyIsOneRoomWithEvenWindows) {
    ASSERT_TRUE(cut(folder.write(
        "l.gltf",
        crudeGltf({{"Wings", {{{0, 1.7, 0}, {10, 3.4, 5}}, {{3, 1.7, 5}, {4, 3.4, 5}}}}}))));
    EXPECT_FALSE(hides({3, 1.6, 0.5}, {3, 1.6, 6}));
    EXPECT_FALSE(isSolidAt({3, 1.6, 2.5}));
    EXPECT_TRUE(isSolidAt({-2, 0.6, -2.3}));
    EXPECT_GE(sumAndMost<Attach>().first, 6U);
    EXPECT_EQ(problems(), "");
}

TEST_F(Hollowing, AToyHouseIsRefusedWithItsHeight) {
    EXPECT_THAT(cut(closed, "height='1.5'").error().message.toStdString(), HasSubstr("1.5 m tall"));
}

TEST_F(Hollowing, AFiringPositionInASolidBlockIsAProblem) {
    ASSERT_TRUE(cut(closed, {}, false));
    changeRecord(project, at(project, "part/house_f1c1").id,
                 [](Record& part) { changeChild<Attach>(part, "1", [](Attach&) {}); });
    EXPECT_THAT(problems(), HasSubstr("lies inside the solid of f1c1"));
}

TEST_F(Hollowing, TheSampleHouseGetsNoMoreVolumesThanRealOnes) {
    const QString sample = sampleModel("quaternius/House1.fbx");
    if (sample.isEmpty()) {
        GTEST_SKIP() << noSamples;
    }
    for (const bool isHollow : {false, true}) {
        ASSERT_TRUE(cut(sample, "height='10'", isHollow));
        EXPECT_LE(sumAndMost<Volume>().second, 14U);
    }
    EXPECT_GE(sumAndMost<Attach>().first, 6U);
    EXPECT_EQ(problems(), "");
}

} // namespace
} // namespace sandtable
