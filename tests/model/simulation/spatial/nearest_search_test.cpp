#include "model/playback/sequential_runner.h"
#include "model/simulation/spatial/nearest_search.h"
#include "tests/support/all_pairs.h"
#include "tests/support/fixtures.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace sandtable {
namespace {

/// Armies of any shape, size and sight, on a small field or a vast one. Lines on whole numbers
/// make for many ties.
BattlePtr randomBattle() {
    const auto among = [](auto... values) { return QString::number(*rc::gen::element(values...)); };
    const int spread = *rc::gen::element(5, 60, 20'000);
    QString content = "<terrain size='50000'/><team name='Gold'/>";
    for (int armies = *rc::gen::resize(100, rc::gen::inRange(1, 7)); armies > 0; --armies) {
        const auto coordinate = [&] {
            return QString::number(*rc::gen::resize(100, rc::gen::inRange(-spread, spread)));
        };
        content += QString("<placement retarget='0' stepX='1' team='%1' style='%2' x='%3' z='%4' "
                           "count='%5' sight='%6' stepZ='%7' bodyRadius='%8'/>")
                       .arg(*rc::gen::element("Red", "Blue", "Gold"),
                            *rc::gen::element("rectRandom", "lineStraight", "circle"), coordinate(),
                            coordinate(), among(0, 1, 30, 90), among(0, 3, 40, 100'000),
                            among(0, 1), among(0.1, 0.4, 1.0));
    }
    return battleOf(content.toUtf8());
}

RC_GTEST_PROP(Search, TargetsEqualAScanOfAllPairs, ()) {
    const BattlePtr battle = randomBattle();
    SequentialRunner play(battle);
    for (int number = 1; number <= 40; ++number) {
        const std::vector<NearestPair> expected = scanAllPairs(*battle, play.frame());
        const Units& units = play.advanceTo(number).units;
        for (UnitNumber unit = 0; unit < battle->unitCount(); ++unit) {
            RC_ASSERT(units.target[unit] == (units.isAlive(unit) ? expected[unit].enemy : noUnit));
        }
    }
}

RC_GTEST_PROP(Search, NearestFriendsEqualAScanOfAllPairs, ()) {
    const BattlePtr battle = randomBattle();
    const Frame frame = frameAt(battle, *rc::gen::element(0, 40));
    const std::vector<NearestPair> expected = scanAllPairs(*battle, frame);
    SpatialGrid index;
    index.rebuild(*battle, frame);
    for (const SpatialEntry& entry : index.entries()) {
        const float limit = battle->batchOf(entry.unit).unkeyed.sight / 3;
        const SpatialEntry* found = nearestFriend(index, entry, {limit * limit}).entry;
        RC_ASSERT((found ? found->unit : noUnit) == expected[entry.unit].friendly);
    }
}

} // namespace
} // namespace sandtable
