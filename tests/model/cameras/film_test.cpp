#include "model/cameras/camera_transform.h"
#include "model/cameras/shot_list.h"
#include "model/playback/sequential_runner.h"
#include "model/presentation/camera_view.h"
#include "model/presentation/frame_interpolation.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>

namespace sandtable {
namespace {

TEST(Shots, CutOnTheirFramesAndStretchTheFilmInSlowMotion) {
    const Project project = projectOf(
        "<camera name='A'/><camera name='B'/><film><shot time='3' camera='A'/><shot time='2.5'/>"
        "<shot time='2' camera='B' speed='0.25'/><shot time='1' camera='A'/></film>",
        "fps='10'");
    const ShotList shots = project.shots();
    for (const auto& [frame, camera] :
         {std::pair(0, "A"), {19, "A"}, {20, "B"}, {29, "B"}, {30, "A"}}) {
        EXPECT_EQ(shots.shotOfFrame(frame).camera->name, camera) << frame;
    }
    EXPECT_EQ(shots.pictureCount(0, 39), 20 + 40 + 10);
    for (const auto& [picture, time] :
         {std::pair(19, 19.0), {20, 20}, {23, 20.75}, {59, 29.75}, {60, 30}, {61, 31}}) {
        EXPECT_EQ(shots.timeOf(picture), time) << picture;
    }
    EXPECT_FALSE(Project::empty().shots().hasCamera());
}

TEST(Shots, EachFrameHasAPictureWhateverTheSpeed) {
    for (const char* speed : {"0.1", "0.3", "0.7", "0.99"}) {
        const Project project = projectOf(
            QByteArray("<camera name='A'/><film><shot camera='A' speed='") + speed + "'/></film>");
        const ShotList shots = project.shots();
        for (int frame = 1; frame < 1000; ++frame) {
            ASSERT_EQ(static_cast<int>(shots.timeOf(shots.firstPictureOf(frame))), frame) << speed;
            ASSERT_LT(shots.timeOf(shots.firstPictureOf(frame) - 1), frame) << speed;
        }
    }
}

TEST(Shots, AFilmThatSaysNothingIsNotSaved) {
    const Scratch folder;
    Project project = projectOf("<camera name='A'/>");
    ASSERT_TRUE(saveProject(project, folder.path("p.sandtable")));
    EXPECT_FALSE(folder.read("p.sandtable").contains("film"));
    EXPECT_THAT(
        problemLines(openProject(folder.write("q.sandtable", projectText("<film>\n<shot/></film>")))
                         .value()),
        testing::Contains(testing::HasSubstr(":3: warning")));
}

TEST(SlowMotion, UnitsClipsAndShotsMoveEvenlyBetweenSteps) {
    const BattlePtr battle = battleOf(
        QByteArray("<model name='m' file='") + ownSoldier + "'/>" +
        soldier("Red", 0, -30, "model='m' speed='3' variation='0' range='15' shotSpeed='30'") +
        soldier("Blue", 0, 0, dummy));
    SequentialRunner play(battle);
    FrameInterpolator frames(
        [&](int number) -> Result<const Frame*> { return &play.advanceTo(number); });
    Frame last = *frames.at(30).value();

    int flying = 0;
    for (int quarter = 121; quarter < 1200; ++quarter) {
        const Frame& now = *frames.at(quarter / 4.0).value();
        const Animation& animation = now.units.animation[0];
        if (quarter < 500) {

            ASSERT_NEAR(glm::distance(now.units.position[0], last.units.position[0]), 3.0 / 120,
                        1e-4);
            const float turn =
                glm::fract(animation.current.phase - last.units.animation[0].current.phase);
            ASSERT_GT(turn, 0);
            ASSERT_LT(turn, 0.02);
        }
        if (now.shots.size() == 1 && last.shots.size() == 1 && now.shots[0].flown < 12) {
            ++flying;
            ASSERT_NEAR(glm::distance(now.shots[0].position, last.shots[0].position), 30.0 / 120,
                        1e-3);
        }
        last = now;
    }

    EXPECT_GT(flying, 50);
}

TEST(Following, ACameraKeepsLookingAtItsSoldier) {
    const BattlePtr battle = battleOf("<placement name='P' team='Red' count='5' z='-30'/><camera "
                                      "name='C' follow='P' soldier='3' x='90'/>" +
                                      soldier("Blue", 0, 30, dummy));
    for (const int number : {0, 200}) {
        const Frame frame = frameAt(battle, number);
        const glm::vec3 focus =
            viewpointOf(*battle->project->all<Camera>().at(0), *battle, frame).focus;
        EXPECT_EQ(glm::vec2(focus.x, focus.z), frame.units.position[3]);
    }
}

TEST(Following, ACameraOnAnArmyGlidesToTheSurvivor) {
    const BattlePtr battle = battleOf(
        "<placement name='P' count='2' style='lineStraight' width='20' static='true'>"
        "<key time='1' soldier='0' state='dead'/></placement><camera name='C' follow='P'/>");
    const Camera& camera = *battle->project->all<Camera>().at(0);
    SequentialRunner play(battle);
    const glm::vec3 dead = play.frame().units.feet(0);
    const glm::vec3 living = play.frame().units.feet(1);
    glm::vec3 last = viewpointOf(camera, *battle, play.frame()).focus;
    EXPECT_NEAR(last.x, (dead.x + living.x) / 2, 1e-4);
    for (int number = 1; number < 150; ++number) {
        const glm::vec3 focus = viewpointOf(camera, *battle, play.advanceTo(number)).focus;
        ASSERT_LT(glm::distance(focus, std::exchange(last, focus)),
                  glm::distance(dead, living) / 50);
    }
    EXPECT_NEAR(last.x, living.x, 0.05);
}

TEST(Lens, ShakeTurnsTheCameraOnItsSpotAndCanBeUndone) {
    const BattlePtr battle = battleOf("<camera name='C' shake='2' heading='30'/>");
    const Camera& camera = *battle->project->all<Camera>().at(0);
    const Viewpoint still = camera.viewpointAt(0, 30);
    SequentialRunner play(battle);
    float widest = 0;
    for (int number = 0; number < 300; ++number) {
        const Viewpoint shaken = viewpointOf(camera, *battle, play.advanceTo(number));
        widest = std::max(widest, std::abs(shaken.heading - 30));
        ASSERT_LT(glm::distance(eyeOf(shaken), eyeOf(still)), 1e-3);
        ASSERT_LT(
            glm::distance(withoutShake(shaken, camera, *battle, play.frame()).focus, still.focus),
            1e-3);
    }
    EXPECT_THAT(widest, testing::AllOf(testing::Gt(1), testing::Le(2)));
}

TEST(Lens, RollLeansToTheRightAndBlurIsAThinLenss) {
    // Looking along +Z, the camera's right is -X.
    const Viewpoint leaning{
        .focus = {}, .heading = 0, .pitch = 0, .distance = 2, .fieldOfView = 40, .roll = 90};
    EXPECT_NEAR((cameraTransformOf(leaning).rotation * glm::vec3(0, 1, 0)).x, -1, 1e-5);
    // A 50 mm lens at f/2 that is focused at 2 m blurs infinity over 50² / (2 × 2000) = 0.625 mm.
    const Viewpoint fifty{.focus = {},
                          .heading = 0,
                          .pitch = 0,
                          .distance = 2,
                          .fieldOfView = 26.9915F,
                          .backgroundBlur = 0.625F / 24};
    EXPECT_NEAR(focalLengthOf(fifty, 24), 50, 0.01);
    EXPECT_NEAR(fStopOf(fifty, 0.024F), 2, 0.01);
}

} // namespace
} // namespace sandtable
