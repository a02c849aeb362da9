#include "model/units/clip_guess.h"
#include "tests/support/fixtures.h"

#include <gtest/gtest.h>

namespace sandtable {
namespace {

QString guessesAmong(const QStringList& names) {
    Model model;
    for (const QString& name : names) {
        model.clips.push_back({name});
    }
    QStringList guesses;
    for (const StateClip& clip : guessClips(model)) {
        guesses << describe(*clip.state).key + '=' + clip.name;
    }
    return guesses.join(' ');
}

TEST(ClipGuess, PrefersThePlainestNameAndKeepsItsVariants) {
    EXPECT_EQ(guessesAmong({"Jump_Idle", "Idle", "Walking", "Running_A", "Death_A", "Death_A_Pose",
                            "Death_B"}),
              "idle=Idle run=Running_A dead=Death_A dead=Death_B");
}

TEST(ClipGuess, SplitsNamesIntoWords) {
    EXPECT_EQ(guessesAmong({"Run|SwordAttack", "prune", "fire1", "die1"}),
              "attack=fire1 dead=die1");
    EXPECT_EQ(guessesAmong({"Run|SwordAttack", "soldier"}), "attack=Run|SwordAttack");
}

TEST(ClipGuess, TakesALoneClipForARun) {
    EXPECT_EQ(guessesAmong({"Take 001"}), "run=Take 001");
}

TEST(ListedClips, AreInheritedOnlyWhileTheModelStaysTheSame) {
    const Project project =
        projectOf("<unit name='A' model='m'><clip name='c'/></unit>"
                  "<unit name='B' base='A'/><unit name='C' base='A' model='n'/>");
    EXPECT_EQ(listedFor<StateClip>(*project.all<UnitTemplate>()[1], project).size(), 1U);
    EXPECT_EQ(listedFor<StateClip>(*project.all<UnitTemplate>()[2], project).size(), 0U);
}

} // namespace
} // namespace sandtable
