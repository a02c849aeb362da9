#include "model/core/audio_files.h"
#include "model/core/record_tree.h"
#include "model/document/edits.h"
#include "model/document/world_presets.h"
#include "model/presentation/scenery_pose.h"
#include "model/simulation/stepper.h"
#include "model/terrain/brush.h"
#include "tests/support/acting.h"

#include <gmock/gmock.h>

namespace sandtable {
namespace {

const QByteArray sceneryModels =
    "<model name='oak' file=':/examples/oak.glb' up='+y' facing='+z'/>"
    "<model name='fence' file=':/examples/fence.glb' up='+y' facing='+z'/>";

QByteArray fenceWith(const QByteArray& traits) {
    return sceneryModels + "<fence name='F' model='fence' " + traits +
           "><controlPoint x='-20'/><controlPoint x='20'/></fence>";
}

std::vector<SceneryItem> itemsOf(const Battle& battle) {
    std::vector<SceneryItem> items;
    for (const SceneryGroupPtr& group : battle.world.scenery) {
        items.insert(items.end(), group->items.begin(), group->items.end());
    }
    return items;
}

TEST(Scatter, FillsItsOutlineAtItsDensityWithItsWeightsAndSizes) {
    const BattlePtr battle = battleOf(
        sceneryModels + "<scatter name='S' density='50' sizeFrom='2' sizeTo='3'><item model='oak' "
                        "weight='3'/><item model='fence'/>"
                        "<controlPoint/><controlPoint x='80'/><controlPoint z='80'/></scatter>");
    const std::vector<SceneryItem> items = itemsOf(*battle);
    // The triangle has 3,200 square metres, of which its soft edge takes about 200.
    EXPECT_NEAR(items.size(), 1500, 60);
    EXPECT_NEAR(static_cast<double>(battle->world.scenery[0]->items.size()) /
                    static_cast<double>(items.size()),
                0.75, 0.04);
    for (const SceneryItem& item : items) {
        ASSERT_TRUE(item.position.x > 0 && item.position.z > 0 &&
                    item.position.x + item.position.z < 80);
        ASSERT_TRUE(item.size >= 2 && item.size <= 3);
    }
}

TEST(Scatter, KeepsOffWaterRoadsAndSteepGround) {
    const BattlePtr battle = battleOf(
        sceneryModels +
        "<terrain hills='40' height='25'/><water name='W' level='8'/>"
        "<layer name='L' look='earth'/><road name='R' layer='L' width='6'><controlPoint "
        "z='-100'/><controlPoint z='100'/></road>"
        "<scatter name='S' density='20' fill='terrain' slopeTo='20'><item model='oak'/></scatter>");
    const std::vector<SceneryItem> items = itemsOf(*battle);
    ASSERT_GT(items.size(), 500U);
    for (const SceneryItem& item : items) {
        const glm::vec2 spot = onGround(item.position);
        ASSERT_GT(battle->ground.heightAt(spot), 8);
        ASSERT_GT(std::abs(spot.x), 3);
        ASSERT_GT(battle->ground.normalAt(spot).y, std::cos(glm::radians(20.1F)));
        ASSERT_NEAR(item.position.y, battle->ground.heightAt(spot) - 0.2, 0.21);
    }
}

TEST(Scatter, SmallPatchesFarApartAreWithinTheLimit) {
    Project project =
        projectOf("<terrain size='4000'/><scatter name='S' density='500'><item/></scatter>");
    Layer mask;
    dabMask(mask, Heightfield(4000), {-1900, -1900}, 10, 1);
    dabMask(mask, Heightfield(4000), {1900, 1900}, 10, 1);
    changeChild<Scatter>(project, "S", [&](Scatter& scatter) { scatter.mask.set(BulkOf(mask)); });
    // Two circles of 10 m have 628 square metres, less their soft edges.
    EXPECT_THAT(itemsOf(*battleOf(project)).size(),
                testing::AllOf(testing::Gt(1000U), testing::Lt(3500U)));
}

TEST(Scenery, BadInputIsAProblemWithAPlaceholder) {
    const BattlePtr dense = battleOf("<terrain size='2000'/><scatter name='Reeds' density='50' "
                                     "fill='terrain'><item/></scatter>");
    EXPECT_TRUE(warnsOf(*dense, "limit of 1000000 items"));
    EXPECT_TRUE(dense->world.scenery.empty());

    const BattlePtr missing =
        battleOf("<model name='m' file='/none/tree.glb'/><prop name='P' model='m'/><prop name='Q' "
                 "model='other'/>"
                 "<layer name='L' texture='/none/a.png'/><sound name='S' file='/none/a.wav'/>");
    EXPECT_EQ(missing->problems.size(), 4U);
    EXPECT_EQ(itemsOf(*missing).size(), 2U);
    EXPECT_FALSE(missing->world.sounds[0].clip->samples.empty());
}

TEST(Fence, ItsSectionsMeetEndToEndOnASlope) {
    const Scratch folder;
    const BattlePtr battle = battleOf(slopeOf(20, folder) + sceneryModels +
                                      "<fence name='F' model='fence'><controlPoint x='3' "
                                      "z='-10'/><controlPoint x='3' z='11'/></fence>");
    const SceneryGroup& group = *battle->world.scenery[0];
    std::vector<glm::vec3> ends;
    for (const SceneryItem& item : group.items) {
        for (const float end : {-1.25F, 1.25F}) {
            ends.emplace_back(group.transformOf(item).matrix() * glm::vec4(0, 0, end, 1));
        }
    }
    std::ranges::sort(ends, {}, [](glm::vec3 end) { return end.z; });
    ASSERT_EQ(ends.size(), 16U);
    for (std::size_t end = 0; end < ends.size(); ++end) {
        EXPECT_NEAR(ends[end].z, -10 + 21.0 / 8 * static_cast<double>((end + 1) >> 1), 0.02);
        EXPECT_NEAR(ends[end].y, battle->ground.heightAt(onGround(ends[end])), 0.02);
    }
}

TEST(Fence, MenGoRoundItAndAVehicleFlattensIt) {
    const auto crossingOf = [](const QByteArray& fence, const QByteArray& traits) {
        const BattlePtr battle = battleOf(
            fence + soldier("Red", 1, -10, "sight='99' range='2' shotLife='0.1' " + traits) +
            soldier("Blue", 1, 20, dummy));
        SequentialRunner play(battle);
        EXPECT_TRUE(
            playUntil(play, 30, [](const Frame& frame) { return frame.units.position[0].y > 0; }));
        return std::pair(battle, play.frame());
    };
    const QByteArray fence = fenceWith("blocks='true' flattens='true'");
    EXPECT_GT(std::abs(crossingOf(fence, {}).second.units.position[0].x), 20);
    EXPECT_GT(
        std::abs(crossingOf(fenceWith("blocks='true'"), "mass='9000'").second.units.position[0].x),
        20);

    const auto [battle, frame] = crossingOf(fence, "mass='9000'");
    EXPECT_NEAR(frame.units.position[0].x, 1, 0.1);
    ASSERT_EQ(frame.flattened.size(), 1U);
    const Transform fallen =
        SceneryPose(*battle, frameAt(battle, frame.number + 30))
            .transformOf(0, battle->world.solids.all()[frame.flattened[0].solid].item);
    EXPECT_GT((fallen.rotation * glm::vec3(0, 1, 0)).z, 0.95);
}

TEST(Fence, SkirmishersTakeCoverBehindIt) {
    const auto shelteredBy = [](const char* traits) {
        const BattlePtr battle = tacticalBattle(
            fenceWith(traits) + block("R", "Riflemen", 12, 12, {0, -5}, 0, "health='1000'") +
            block("B", "Riflemen", 6, 6, {0, 32}, 180, dummy));
        const Frame frame = frameAt(battle, 300);
        return std::ranges::count_if(livingOf(*battle, frame, 0), [&](UnitNumber unit) {
            return frame.units.post[unit].cover != noCover;
        });
    };
    EXPECT_EQ(shelteredBy(""), 0);
    EXPECT_GE(shelteredBy("cover='true'"), 6);
}

TEST(Fence, GivesNoCoverOnceItIsFlattened) {
    const BattlePtr battle =
        tacticalBattle(fenceWith("cover='true' flattens='true'") +
                       block("R", "Riflemen", 12, 12, {0, -5}, 0, "health='1000'") +
                       block("B", "Riflemen", 6, 6, {0, 32}, 180, dummy));
    const auto shelteredIn = [&](const Frame& frame) {
        return std::ranges::count_if(livingOf(*battle, frame, 0), [&](UnitNumber unit) {
            return frame.units.post[unit].cover != noCover;
        });
    };
    Frame frame = frameAt(battle, 300);
    ASSERT_GE(shelteredIn(frame), 6);
    for (int solid = 0; solid < std::ssize(battle->world.solids.all()); ++solid) {
        frame.flattened.push_back({solid, frame.number, {0, 1}});
    }
    Stepper stepper(battle);
    Frame next;
    for (int step = 0; step < 60; ++step) {
        stepper.step(frame, next);
        std::swap(frame, next);
    }
    EXPECT_EQ(shelteredIn(frame), 0);
}

TEST(WorldPresets, LeaveTheUsersModelOfTheSameNameAloneAndDifferInSeed) {
    Project project = projectOf("<model name='pine' file=':/examples/rock.glb'/>");
    const auto pines =
        std::ranges::find(worldPresets(), std::string_view("pines"),
                          [](const WorldPreset& preset) { return std::string_view(preset.key); });
    addWorldPreset(project, *pines);
    addWorldPreset(project, *pines);
    const std::vector<const Scatter*> scatters = project.all<Scatter>();
    EXPECT_EQ(scatters[1]->all<ScatterItem>()[0]->model->name, "pine 2");
    EXPECT_EQ(project.all<ModelRecord>().size(), 2U);
    EXPECT_NE(*scatters[0]->seed, *scatters[1]->seed);
}

TEST(WorldPresets, EachIsWholeAndAddsWhatItNeedsOnce) {
    for (const WorldPreset& preset : worldPresets()) {
        Project project = Project::empty();
        const RecordId added = addWorldPreset(project, preset);
        ASSERT_TRUE(findRecord(project, added));
        const std::size_t models = project.all<ModelRecord>().size();
        addWorldPreset(project, preset);
        EXPECT_EQ(project.all<ModelRecord>().size(), models) << preset.key;
        const BattlePtr battle = battleOf(project);
        for (const Diagnostic& problem : battle->problems) {
            EXPECT_THAT(messageText(problem).toStdString(), testing::HasSubstr("draw a line"))
                << preset.key;
        }
    }
}

} // namespace
} // namespace sandtable
