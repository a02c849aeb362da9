#include "model/battle/chain_rig.h"
#include "model/core/record_tree.h"
#include "model/document/edits.h"
#include "model/geometry/heading.h"
#include "model/presentation/unit_pose.h"
#include "model/units/soldier_chains.h"
#include "tests/support/acting.h"
#include "tests/support/exports.h"
#include "tests/support/models.h"

#include <gmock/gmock.h>

namespace sandtable {
namespace {

TEST(TurretRig, TurnsToTheTargetInBattleAndFiresFromTheMuzzle) {
    Project project = *battleOf(exampleModels() +
                                soldier("Red", 0, 0,
                                        "model='tank' static='true' turret='true' range='50' "
                                        "sight='50' damage='0' muzzle='group fire'") +
                                soldier("Blue", 30, -10, dummy))
                           ->project;
    const ModelRecord record = *Reference<ModelRecord>{"tank"}.in(project);
    for (const RecordPtr& node :
         formatNamed("m3d").rig(record, *battleOf(project)->models.at(record.id))) {
        addRecord(project, *node, record.id);
    }
    const BattlePtr battle = battleOf(project);
    const Frame frame = frameAt(battle, 120);
    const Figure tank(*battle, frame);
    EXPECT_EQ(frame.units.heading[0], 0);
    EXPECT_NEAR(headingOf(onGround(tank.positionOf("Muzzle") - tank.positionOf("Cannon"))),
                headingOf({30, -10}), 1);
    SequentialRunner play(battle);
    EXPECT_TRUE(playUntil(play, 10, [&](const Frame& each) {
        return each.number > 120 && !each.shots.empty() &&
               glm::distance(each.shots[0].after(-each.shots[0].flown),
                             tank.positionOf("group fire")) < 0.05;
    }));
}

TEST(SoldierChains, PlayTheActionsOfAFightAtTheirClipsPace) {
    Project project =
        *battleOf(exampleModels() + "<chainSet name='S' model='swordsman'/>" +
                  soldier("Red", 0, 0,
                          "model='swordsman' chainSet='S' melee='true' range='1.6' block='0.5' "
                          "health='6' damage='0' fireRate='0.4' fireJitter='0'") +
                  soldier("Blue", 0, 12,
                          "static='true' heading='180' melee='true' range='1.6' fireRate='0.9'"))
             ->project;
    const AssemblyPtr assembly = assembled(":/examples/swordsman.glb");
    changeRecord(project, project.all<ChainSet>()[0]->id, [&](Record& set) {
        soldierPreset().apply(static_cast<ChainSet&>(set), assembly->model.get());
    });
    const BattlePtr battle = battleOf(project);
    EXPECT_TRUE(battle->problems.empty());
    const Model& model = modelOf(*battle, 0);
    for (const Chain& chain : battle->batches[0].appearance.chains->graphs->front().chains()) {
        EXPECT_NEAR(*chain.period, 1000 * model.clips[model.findClip(*chain.clip).value()].seconds,
                    0.6);
    }
    std::set<QString> played;
    float health = 6;
    int flinchesInTime = 0;
    SequentialRunner play(battle);
    playFor(play, 30, [&](const Frame& frame) {
        const QString clip = model.clips[UnitPose(*battle, frame, 0).mainClip().clip].name;
        played.insert(clip.section('-', 0, 0));
        flinchesInTime +=
            std::exchange(health, frame.units.health[0]) > frame.units.health[0] && clip == "hit"
                ? 1
                : 0;
    });
    EXPECT_THAT(played, testing::IsSupersetOf({"run", "ready", "attack", "block", "hit", "death"}));
    EXPECT_GE(flinchesInTime, 3);
}

TEST(Actions, EachBlowStartsOneClipHoweverTheClipsDifferInLength) {
    const BattlePtr battle = battleOf(
        exampleModels() +
        "<unit name='U' model='swordsman'><clip name='idle' action='ready'/><clip name='hit' "
        "state='attack'/>"
        "<clip name='attack-slash' state='attack'/><clip name='get-up' state='attack'/></unit>" +
        soldier("Red", 0, 0, "unit='U' melee='true' range='2' fireRate='0.5' fireJitter='0'") +
        soldier("Blue", 0, 1.8, dummy));
    int starts = 0;
    SequentialRunner play(battle);
    playFor(play, 40, [&](const Frame& frame) {
        const Animation& animation = frame.units.animation[0];
        starts += animation.action == UnitAction::Attack && animation.since == frame.number ? 1 : 0;
    });
    EXPECT_NEAR(starts, 20, 1);
}

TEST(Actions, AUnitStrikesOrShootsByItsWeapon) {
    for (const auto& [traits, clip] :
         {std::pair("melee='true' range='2'", "attack-thrust"), {"range='20'", "cheer"}}) {
        const BattlePtr battle =
            battleOf(exampleModels() +
                     "<unit name='U' model='swordsman'><clip name='attack-thrust' "
                     "action='strike'/><clip name='cheer' action='shoot'/></unit>" +
                     soldier("Red", 0, 0, QByteArray("unit='U' ") + traits) +
                     soldier("Blue", 0, 1.8, dummy));
        EXPECT_EQ(clipOf(*battle, frameAt(battle, 30), 0), clip);
    }
}

} // namespace
} // namespace sandtable
