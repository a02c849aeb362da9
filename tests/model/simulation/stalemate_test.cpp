#include "model/playback/seed_sweep.h"
#include "tests/support/curves.h"

#include <gmock/gmock.h>

namespace sandtable {
namespace {

Project caseNamed(const QString& name) {
    return openProject(sourcePath("tests/data/cases/battles/" + name + ".sandtable"))
        .value()
        .project;
}

bool isDecided(const Project& project, int seed) {
    AssetCache assets(formats());
    return std::ranges::count(fightWithSeed(project, seed, assets)->survivors, 0) > 0;
}

TEST(Stalemates, ArmiesOnEitherSideOfACrestFightItOut) {
    EXPECT_TRUE(isDecided(caseNamed("crest"), 1));
}

TEST(Stalemates, DefaultArmiesFinishOnAHundredSeedsOfHills) {
    for (int seed = 1; seed <= 100; ++seed) {
        const Project hills = with(caseNamed("hills"), "terrain/seed", QString::number(seed));
        EXPECT_TRUE(isDecided(with(hills, "terrain/hills", "40"), 1)) << seed;
    }
}

TEST(Stalemates, AUnitThatCannotMoveShootsAtTheEnemyThatItCanHit) {
    // The crest runs along X, between the unit and its nearer enemy.
    Project project = caseNamed("crest");
    std::erase_if(project.children, [](const RecordPtr& record) { return !record->type().single; });
    for (const RecordPtr& record :
         projectOf("<team name='R'/><team name='B'/>" + soldier("R", 0, -6, "static='true'") +
                   soldier("B", 0, 6, dummy) + soldier("B", 14, -6, dummy))
             .children) {
        if (!record->type().single) {
            project.children.push_back(record);
        }
    }
    const Frame frame = frameAt(battleOf(project), 300);
    EXPECT_EQ(frame.units.health[1], 1000);
    EXPECT_LT(frame.units.health[2], 1000);
}

TEST(Stalemates, FastUnitsThatTurnSlowlyReachTheirEnemies) {
    EXPECT_TRUE(isDecided(caseNamed("orbit"), 1));
    for (int seed = 1; seed <= 30; ++seed) {
        EXPECT_TRUE(isDecided(caseNamed("riders"), seed)) << seed;
    }
}

void expectArrival(const Project& project) {
    const Frame frame = frameAt(battleOf(project), *project.frames);
    for (UnitNumber unit = 0; unit < 20; ++unit) {
        EXPECT_LT(glm::distance(frame.units.position[unit], {0, 30}), 8) << unit;
        EXPECT_EQ(frame.units.state[unit], UnitState::Idle) << unit;
    }
}

TEST(Stalemates, AnArmyGoesRoundStaticFriends) {
    expectArrival(caseNamed("static-wall"));
}

TEST(Stalemates, AnArmyPassesBetweenStaticFriendsWhoLeaveNoWayRound) {
    expectArrival(with(with(caseNamed("static-wall"), "placement/b/width", "100"),
                       "placement/b/count", "450"));
}

} // namespace
} // namespace sandtable
