#include "model/presentation/effect_particles.h"
#include "model/presentation/local_lights.h"
#include "model/presentation/sound_mixer.h"
#include "tests/support/acting.h"

#include <gmock/gmock.h>

#include <QBuffer>
#include <numeric>

namespace sandtable {
namespace {

/// A man at the origin who fires along +Z every two seconds, at a target that cannot die.
QByteArray marksman(const QByteArray& traits = {}) {
    return soldier("Red", 0, 0,
                   "static='true' range='30' fireRate='0.5' fireJitter='0' spread='0' " + traits) +
           soldier("Blue", 0, 20, dummy);
}

int firstFrameWithCues(const BattlePtr& battle) {
    SequentialRunner play(battle);
    EXPECT_TRUE(playUntil(play, 10, [](const Frame& frame) { return !frame.cues.empty(); }));
    return play.frame().number;
}

TEST(Effects, SmokeLeavesTheMuzzleAndDriftsWithTheWind) {
    const BattlePtr battle = battleOf("<environment wind='3' windHeading='90'/><effect name='E' "
                                      "on='gunshot' count='5' life='3' spread='0' rise='0'/>" +
                                      marksman());
    const std::vector<Particle> particles =
        particlesOf(*battle, frameAt(battle, firstFrameWithCues(battle) + 45));
    ASSERT_EQ(particles.size(), 5U);
    EXPECT_LT(glm::distance(particles[0].centre, {4.5, 1.4, 0.9}), 0.2);
}

TEST(Effects, DustRisesOnlyBehindThoseThatItIsFor) {
    const BattlePtr battle =
        tacticalBattle("<effect name='E' on='moving' who='mounted' spacing='4' life='20'/>" +
                       block("Horse", "Cavalry", 1, 1, {50, 0}, 0, "tactics='swarm'") +
                       block("Foot", "Horde", 1, 1, {-50, 0}, 0));
    const Frame frame = frameAt(battle, 240);
    EXPECT_NEAR(frame.cues.size(), frame.units.distance[0] / 4, 1);
    EXPECT_GT(frame.cues.size(), 10U);
    EXPECT_TRUE(
        std::ranges::all_of(frame.cues, [](const Cue& cue) { return cue.position.x > 40; }));
}

TEST(Effects, CratersStayAndAShellIntoWaterOnlySplashes) {
    const QByteArray effects =
        "<effect name='Crater' mark='2' life='1' light='10'/><effect name='Splash' on='splash'/>";
    const BattlePtr dry = battleOf(effects + marksman("blastRadius='1'"));
    const Frame late = frameAt(dry, 1800);
    EXPECT_NEAR(marksOf(*dry, late).size(), 30, 1);
    EXPECT_EQ(lightsNear(*dry, frameAt(dry, firstFrameWithCues(dry)), {}, 8).size(), 1U);

    const BattlePtr wet = battleOf(effects + "<water name='W' level='1.19'/>" +
                                   marksman("blastRadius='1' bodyHeight='1.3'"));
    const Frame splashed = frameAt(wet, firstFrameWithCues(wet));
    EXPECT_TRUE(marksOf(*wet, splashed).empty());
    EXPECT_NEAR(splashed.cues[0].position.y, 1.19, 1e-3);
}

TEST(Effects, AFrameHoldsABoundedNumberOfCuesHoweverManyMarch) {
    const BattlePtr battle = battleOf(
        "<terrain size='900'/><effect name='E' on='moving' spacing='0.2' life='30' mark='1'/>"
        "<placement team='Red' count='5000' width='200' depth='200'/>");
    const Frame frame = frameAt(battle, 200);
    EXPECT_GT(frame.cues.size(), 3000U);
    EXPECT_LE(frame.cues.size(), 2U * (2048 + 4));
}

/// A sound on each gunshot, whose file is a tenth of a second of noise with an RMS of 0.1 /
/// sqrt(3).
QByteArray noiseOnGunshot(const Scratch& folder) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    std::vector<float> samples;
    for (int sample = 0; sample < 4410; ++sample) {
        samples.insert(samples.end(), 2, 0.1F * HashRng(sample / 20).signedUniform());
    }
    WavWriter(buffer, 44'100).add(samples);
    return "<sound name='S' on='gunshot' reach='10' pitchJitter='0' file='" +
           folder.write("noise.wav", buffer.data()).toUtf8() + "'/>";
}

std::vector<float> heardFrom(const BattlePtr& battle, const Listener& listener, int seconds) {
    SoundMixer mixer(battle, 0);
    std::vector<float> samples;
    SequentialRunner play(battle);
    playFor(play, seconds, [&](const Frame& frame) {
        mixer.hear(frame, listener);
        std::ranges::copy(mixer.take(SoundMixer::rate / 30), std::back_inserter(samples));
    });
    return samples;
}

/// The sum of the squares on the left and on the right.
glm::dvec2 energyOf(const std::vector<float>& samples) {
    glm::dvec2 energy(0);
    for (std::size_t sample = 0; sample < samples.size(); ++sample) {
        energy[static_cast<int>(sample % 2)] += samples[sample] * samples[sample];
    }
    return energy;
}

TEST(Sound, ObeysTheInverseSquareLawComesFromItsSideAndTakesTimeToArrive) {
    const Scratch folder;
    const BattlePtr battle = battleOf(noiseOnGunshot(folder) + marksman());
    const auto from = [&](float metres) {
        return heardFrom(battle, {{metres, 1.4, 0.9}, {0, 0, 1}}, 4);
    };
    // Facing +Z, a listener has -X on the right.
    const glm::dvec2 near = energyOf(from(20));
    EXPECT_GT(near.y, 5 * near.x);
    EXPECT_NEAR(near.y / energyOf(from(40)).y, 4, 0.3);
    const auto startOf = [](const std::vector<float>& samples) {
        return static_cast<double>(
                   std::ranges::find_if(samples, [](float each) { return each != 0; }) -
                   samples.begin()) /
               2 / SoundMixer::rate;
    };
    EXPECT_NEAR(startOf(from(191.5F)) - startOf(from(20)), 0.5, 0.002);
}

TEST(Sound, HundredsMergeIntoABedThatIsAsLoudAsTheyAreTogether) {
    const Scratch folder;
    const auto energyOfFiring = [&](int men) {
        const BattlePtr battle =
            battleOf(noiseOnGunshot(folder) +
                     "<placement team='Red' static='true' range='80' sight='80' shotLife='2' "
                     "fireRate='1' damage='0' width='30' depth='30' count='" +
                     QByteArray::number(men) + "'/>" + soldier("Blue", 0, 40, dummy));
        const glm::dvec2 energy = energyOf(heardFrom(battle, {{0, 90, 0}, {0, 0, 1}}, 12));
        return energy.x + energy.y;
    };
    EXPECT_NEAR(energyOfFiring(400) / energyOfFiring(4), 100, 25);
}

} // namespace
} // namespace sandtable
