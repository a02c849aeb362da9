#pragma once

#include "model/playback/sequential_runner.h"
#include "tests/support/fixtures.h"

// Scenes and measurements for the tests of tactics.
namespace sandtable {

/// Prepares a battle on a plain of 400 m, unless the content has a terrain. It may use the units
/// Infantry, Spearmen, Archers, Cavalry, Riflemen, Vehicle and Horde, which are the presets. None
/// of them has morale.
BattlePtr tacticalBattle(const QByteArray& content, int seed = 1);

/// A `<placement>` in a grid, with that many files 1.2 m apart. It is on Red unless its name starts
/// with B.
QByteArray block(const char* name, const char* unit, int count, int files, glm::vec2 at,
                 int heading, const QByteArray& attributes = {}, const QByteArray& orders = {});

inline const QByteArray holds = "<order kind='hold'/>";

/// A `<terrain>` of 200 m with a wall along z = 0, which has a gap of that width at x = 0.
QByteArray terrainWithGap(float width);

/// The living units of an army.
std::vector<UnitNumber> livingOf(const Battle& battle, const Frame& frame, ArmyNumber army);

/// The rectangle round the living units of an army, as x and y of the bounds.
Bounds planOf(const Battle& battle, const Frame& frame, ArmyNumber army);

/// The share of the living that are nearer to another than `factor` times their radii together.
double shareTouching(const Battle& battle, const Frame& frame, float factor = 1.02F);

/// Steps on until the condition holds, for at most that many seconds. Returns whether it does.
bool playUntil(SequentialRunner& play, int seconds, const std::function<bool(const Frame&)>& isMet);

/// Steps on for that many seconds, and visits each frame.
void playFor(SequentialRunner& play, int seconds, const std::function<void(const Frame&)>& visit);

/// The name of the clip that the unit plays.
QString clipOf(const Battle& battle, const Frame& frame, UnitNumber unit);

/// Whether any unit is attacking.
bool isFighting(const Frame& frame);

/// Whether any of the battle's problems has that text in its message.
bool warnsOf(const Battle& battle, const char* text);

} // namespace sandtable
