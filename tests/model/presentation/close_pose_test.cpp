#include "model/battle/body_points.h"
#include "model/presentation/projectiles.h"
#include "tests/support/acting.h"
#include "tests/support/models.h"

#include <gtest/gtest.h>

namespace sandtable {
namespace {

/// How the front of a sole behaves while it is on the ground, measured on the drawn vertices.
struct Footsteps {
    void add(const Figure& figure, const Heightfield& ground) {
        for (const int side : {0, 1}) {
            const std::vector<glm::vec3> foot = figure.verticesOf(feet[side]);
            for (const glm::vec3 point : foot) {
                deepest = std::max(deepest, ground.heightAt(onGround(point)) - point.y);
            }
            const glm::vec3 toe = foot[toes[side]];
            if (toe.y - ground.heightAt(onGround(toe)) > 0.004F) {
                planted[side].reset();
            } else if (planted[side]) {
                farthest = std::max(farthest, glm::distance(toe, *planted[side]));
                ++framesDown;
            } else {
                planted[side] = toe;
                ++steps;
            }
        }
    }

    /// Watches the battle's first unit.
    Footsteps(const BattlePtr& battle, int seconds) {
        Figure rest(*battle, frameAt(battle, 0));
        rest.pose = atRest(rest.pose.model);
        for (const int side : {0, 1}) {
            const std::vector<glm::vec3> foot = rest.verticesOf(feet[side]);
            toes[side] = std::ranges::max_element(
                             foot, {}, [](glm::vec3 each) { return each.z - 2 * each.y; }) -
                         foot.begin();
        }
        RagdollCache ragdolls(RagdollCache::Timing::AtOnce);
        SequentialRunner play(battle);
        playFor(play, seconds, [&](const Frame& frame) {
            if (frame.number > 5) {
                add(Figure(*battle, frame, 0, ragdolls), battle->ground);
            }
        });
    }

    std::array<const char*, 2> feet{"left_foot", "right_foot"};
    std::array<std::size_t, 2> toes{};
    std::array<std::optional<glm::vec3>, 2> planted;
    float farthest = 0;
    float deepest = 0;
    int steps = 0;
    int framesDown = 0;
};

TEST(Feet, APlantedFootStaysWithin2CmOnASlopeOf20Degrees) {
    const Scratch folder;
    for (const char* way : {"heading='0'", "heading='180'", "heading='70'"}) {
        for (const char* gait : {" speed='1.3'", " speed='4' tilt='0.3'"}) {
            SCOPED_TRACE(std::string(way) + gait);
            const Footsteps feet(
                battleOf(slopeOf(20, folder) + exampleModels() +
                         soldier("Red", 0, 0, QByteArray("model='swordsman' ") + way + gait)),
                6);
            EXPECT_LT(feet.farthest, 0.02);
            EXPECT_LT(feet.deepest, 0.03);
            EXPECT_GT(feet.steps, 8);
            EXPECT_GT(feet.framesDown, 30);
        }
    }
}

TEST(Feet, AManWhoTurnsOnTheSpotStepsRoundInsteadOfSliding) {
    const auto turning = [](const char* attributes) {
        return Footsteps(
            battleOf(exampleModels() +
                     soldier("Red", 0, 0,
                             QByteArray("model='soldier' static='true' turnRate='90' damage='0' ") +
                                 attributes) +
                     soldier("Blue", 1, -10, dummy)),
            3);
    };
    const Footsteps feet = turning("");
    EXPECT_LT(feet.farthest, 0.035)
        << "a corner of the sole, which turns a little as the clip changes";
    EXPECT_GT(feet.steps, 4);
    EXPECT_GT(turning("plantsFeet='false'").farthest, 0.3);
}

TEST(Aim, ARifleAndAnArrowPointWhereTheShotGoes) {
    const Scratch folder;
    struct Case {
        const char* traits;
        const char* back;
        const char* front;
    };
    for (const Case& each :
         {Case{"model='soldier' tilt='0.3' shotSpeed='100' strikeAt='0.05'", "rifle", "muzzle"},
          Case{"model='archer' ballistic='true' shotSpeed='30' lob='30' strikeAt='0.45'", "arrow",
               "bow"}}) {
        const BattlePtr battle = battleOf(
            slopeOf(15, folder) + exampleModels() +
            soldier("Red", 0, -20,
                    QByteArray("static='true' range='45' sight='60' spread='0' fireRate='0.3' ") +
                        each.traits) +
            soldier("Blue", 0, 15, dummy));
        SequentialRunner play(battle);
        std::optional<Frame> drawn;
        ASSERT_TRUE(playUntil(play, 20, [&](const Frame& frame) {
            const bool hasLeft =
                frame.number > 90 && !frame.shots.empty() && frame.shots.back().flown < 4;
            if (hasLeft) {
                const Figure figure(*battle, *drawn);
                const glm::vec3 weapon =
                    glm::normalize(figure.positionOf(each.front) - figure.positionOf(each.back));
                EXPECT_GT(frame.shots.back().course().y, 0.2);
                EXPECT_GT(glm::dot(weapon, glm::normalize(frame.shots.back().course())),
                          std::cos(glm::radians(6.0F)))
                    << each.traits;
            }
            drawn = frame;
            return hasLeft;
        }));
    }
}

TEST(Aim, TheUpperBodyShootsAsideWhileTheLegsRunOn) {
    const BattlePtr battle =
        battleOf(exampleModels() +
                 "<placement team='Red' count='1' style='lineStraight' model='soldier' "
                 "turret='true' range='40' damage='0'>"
                 "<order kind='follow'><waypoint x='0' z='60'/></order></placement>" +
                 soldier("Blue", 20, 25, dummy));
    const Frame frame = frameAt(battle, 75);
    const Figure figure(*battle, frame);
    EXPECT_EQ(clipOf(*battle, frame, 0), "run");
    EXPECT_NEAR(frame.units.heading[0], 0, 1);
    EXPECT_NEAR(headingOf(onGround(figure.positionOf("muzzle") - figure.positionOf("rifle"))),
                headingOf(frame.units.position[1] - frame.units.position[0]), 8);
}

TEST(Ragdoll, TheDeadLieOnTheSlopeAndStayThere) {
    const Scratch folder;
    const BattlePtr battle =
        battleOf(slopeOf(20, folder) + exampleModels() +
                 "<placement team='Red' count='8' style='circle' radius='6' model='swordsman' "
                 "static='true'><key time='0.5' state='dead'/></placement>");
    const Frame end = frameAt(battle, 180);
    const Frame later = frameAt(battle, 240);
    for (const UnitNumber unit : battle->batches[0].units()) {
        const Figure figure(*battle, end, unit);
        for (const char* part : {"head", "chest", "left_shin", "right_shin", "sword", "shield"}) {
            float lowest = 100;
            for (const glm::vec3 point : figure.verticesOf(part)) {
                lowest = std::min(lowest, point.y - battle->ground.heightAt(onGround(point)));
            }
            EXPECT_GT(lowest, -0.06) << unit << part;
            EXPECT_LT(lowest, 0.15) << unit << part;
        }
        EXPECT_NEAR(glm::distance(figure.positionOf("left_thigh"), figure.positionOf("left_shin")),
                    0.42, 0.03);
        EXPECT_LT(glm::distance(figure.positionOf("hips"), end.units.feet(unit)), 2.5);
        EXPECT_EQ(figure.pose.nodes, Figure(*battle, later, unit).pose.nodes);
    }
}

BattlePtr shellBurst(const QByteArray& victims = {}) {
    return battleOf(exampleModels() + "<area name='A' radius='0.5'/>" +
                    "<placement team='Blue' count='9' style='circle' radius='2.5' model='soldier' "
                    "static='true' fireRate='0' " +
                    victims +
                    "/>"
                    "<placement team='Red' count='1' style='lineStraight' z='-40' static='true' "
                    "sight='1' range='60' shotLife='3' lob='40' "
                    "spread='0' blastRadius='6'><order kind='shoot' area='A'/></placement>");
}

TEST(Ragdoll, AShellThrowsMenOutwardsAndChangesNothingInTheBattle) {
    const BattlePtr battle = shellBurst();
    const Frame frame = frameAt(battle, 240);
    for (const UnitNumber unit : battle->batches[0].units()) {
        ASSERT_FALSE(frame.units.isAlive(unit));
        const glm::vec2 stood = frame.units.position[unit];
        const glm::vec2 flung = onGround(Figure(*battle, frame, unit).positionOf("hips")) - stood;
        EXPECT_GT(glm::dot(flung, glm::normalize(stood)), 2) << unit;
        EXPECT_LT(glm::length(flung), 10) << unit;
    }
    const Frame plain =
        frameAt(shellBurst("ragdoll='false' plantsFeet='false' aimsBody='false'"), 240);
    EXPECT_EQ(frame.units.position, plain.units.position);
    EXPECT_EQ(frame.units.diedOn, plain.units.diedOn);
}

TEST(Ragdoll, AFallIsTheSameHoweverItIsReachedAndIsNeverWaitedFor) {
    const BattlePtr battle = shellBurst();
    const Frame frame = frameAt(battle, frameAt(battle, 240).units.diedOn[0] + 12);
    RagdollCache seen(RagdollCache::Timing::AtOnce);
    EXPECT_NE(Figure(*battle, frameAt(battle, 240), 0, seen).pose.nodes,
              Figure(*battle, frame).pose.nodes);
    EXPECT_EQ(Figure(*battle, frame, 0, seen).pose.nodes, Figure(*battle, frame).pose.nodes);
    EXPECT_FALSE(seen.takeMiss());

    RagdollCache background(RagdollCache::Timing::InBackground);
    for (const UnitNumber unit : battle->batches[0].units()) {
        background.find(unit, fallOf(*battle, frame, unit).value(), battle->ground);
    }
    EXPECT_TRUE(background.takeMiss());
    std::vector<glm::mat4> nodes;
    do {
        nodes = Figure(*battle, frame, 0, background).pose.nodes;
    } while (background.takeMiss());
    EXPECT_EQ(nodes, Figure(*battle, frame).pose.nodes);
}

TEST(Ragdoll, ADeadVehicleStaysUpright) {
    const BattlePtr battle = battleOf(
        exampleModels() + "<unit name='Tank' model='tank' mass='20000'><clip name='main'/></unit>"
                          "<placement team='Red' unit='Tank' count='1' style='lineStraight' "
                          "static='true'><key time='0.5' state='dead'/></placement>");
    const Bounds before = boundsOf(Figure(*battle, frameAt(battle, 0)).verticesOf("Turret"));
    EXPECT_PRED4(isBox, boundsOf(Figure(*battle, frameAt(battle, 90)).verticesOf("Turret")),
                 before.low, before.high, 0.01F);
}

TEST(Projectiles, ABlockedArrowSticksInTheShieldAndStrikesSparks) {
    const BattlePtr battle = battleOf(
        exampleModels() +
        soldier("Blue", 0, 20, dummy + " model='swordsman' heading='180' block='0.95' mass='80'") +
        soldier("Red", 0, 0,
                "static='true' range='30' ballistic='true' shotSpeed='40' spread='0' "
                "projectile='arrow' impact='blood'"));
    SequentialRunner play(battle);
    ASSERT_TRUE(playUntil(play, 10, [&](const Frame& frame) {
        if (frame.spentShots.empty()) {
            return false;
        }
        EXPECT_EQ(frame.impacts.at(0).effect, ImpactEffect::Sparks);
        const Figure figure(*battle, frame);
        const PlacedProjectile arrow =
            projectilesOf(*battle, frame,
                          {{0, figure.pose.nodes[modelOf(*battle, 0).findNode("shield").value()]}})
                .back();
        const Bounds shield = boundsOf(figure.verticesOf("shield"));
        const glm::vec3 head =
            arrow.transform.matrix() * glm::vec4(battle->batchOf(1).appearance.projectile->tip, 1);
        EXPECT_LT(glm::distance(head, shield.centre()), 0.3);
        const glm::vec3 feathers = arrow.transform.translation;
        EXPECT_GT(glm::distance(feathers, chestOf(*battle, frame.units, 0)), 0.7);
        return true;
    }));
}

} // namespace
} // namespace sandtable
