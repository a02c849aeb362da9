#include "model/battle/difference.h"
#include "model/chains/chain_set.h"
#include "model/core/record_tree.h"
#include "model/document/edits.h"
#include "model/document/record_path.h"
#include "model/playback/live_battle.h"
#include "model/playback/sequential_runner.h"
#include "model/prepare/asset_cache.h"
#include "model/prepare/prepare_battle.h"
#include "model/simulation/animation/chain_playback.h"
#include "tests/support/curves.h"
#include "tests/support/machines.h"
#include "tests/support/playback.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <QTest>

// An edit of chains or curves keeps the fight unless it can delay a shot or move a muzzle.
namespace sandtable {
namespace {

constexpr int endFrame = 240;
constexpr int editFrame = 131;

/// The shots of `T` and `Gun` wait for a chain, and those of `T` and `Truck` leave from a muzzle.
/// `Scout` does neither, and the chains of `Man` follow his actions.
Project riggedArmies() {
    QByteArray content =
        "<terrain size='200' file=':/examples/downs.png' height='3'/>"
        "<team name='Red'/><team name='Blue'/>"
        "<model name='man' file=':/examples/swordsman.glb'/>"
        "<model name='depot' file=':/examples/depot.glb'/>" +
        tankOf("chainSet='C' curveSet='V' turret='true' range='22' sight='90' health='4' "
               "fireRate='1'") +
        "<chainSet name='G' model='tank' timing='smooth'><group name='ROOT'>"
        "<chain name='STOP' clip='main' period='900' begin='A' end='A'/>"
        "<chain name='MOVE' clip='roll' period='700' begin='A' end='A' sound='RATTLE'/>"
        "<chain name='DIE' clip='wreck' period='700' begin='A' end='B' sound='BOOM'/>"
        "</group><group name='FIRE' node='group fire'>"
        "<chain name='SWITCHED_OFF' clip='main' period='900' begin='A' end='A'/>"
        "<chain name='SPARE' clip='main' period='900' begin='X' end='Y'/>"
        "<chain name='AIM' clip='main' period='300' periodDeviation='200' begin='A' end='B'/>"
        "<chain name='FIRE' clip='fire' period='400' begin='B' end='A' sound='BANG'/>"
        "</group></chainSet>"
        "<chainSet name='W' model='tank'><group name='ROOT'>"
        "<chain name='STOP' clip='main' period='500' begin='A' end='A'/>"
        "<chain name='MOVE' clip='roll' period='500' begin='A' end='A'/></group></chainSet>"
        "<chainSet name='M' model='man' timing='smooth'><group name='ROOT'>"
        "<chain name='IDLE' clip='idle' begin='A' end='A'/>"
        "<chain name='RUN' clip='run' period='600' begin='A' end='A'/>"
        "<chain name='HIT' clip='hit' period='500' begin='A' end='A' sound='OUCH'/>"
        "<chain name='THROW' clip='attack-slash' period='500' begin='A' end='A'/>"
        "</group></chainSet>"
        "<chainSet name='D' model='depot' timing='smooth'><group name='ROOT'>"
        "<chain name='SWITCHED_ON' clip='main' begin='SHUT' end='SHUT'/>"
        "<chain name='OPEN' clip='open' period='800' begin='SHUT' end='SHUT' sound='DOOR'/>"
        "<chain name='BUILD1' clip='build1' period='500' begin='SITE' end='SLAB'/>"
        "<chain name='BUILD2' clip='build2' period='500' begin='SLAB' end='SHUT'/>"
        "</group></chainSet>"
        "<unit name='Gun' base='T' chainSet='G' muzzle=''/>"
        "<unit name='Scout' model='tank' chainSet='W' range='20' sight='90' health='3'/>"
        "<unit name='Truck' model='tank' curveSet='V' muzzle='Muzzle' turret='true' range='20' "
        "sight='90' health='3'><clip state='idle' name='roll'/><clip state='dead' name='wreck'/>"
        "</unit>"
        "<unit name='Man' model='man' chainSet='M' range='18' sight='90' health='4' fireRate='1'>"
        "<play name='IDLE' on='idle'/><play name='RUN' on='run'/><play name='HIT' on='hit'/>"
        "<play name='THROW' on='shot'/></unit>"
        "<unit name='Depot' model='depot' chainSet='D' static='true' fireRate='0' health='99'/>"
        "<placement name='Works' unit='Depot' team='Red' count='1' z='-30' buildTime='1.5' "
        "produces='Gun' produceCount='2' produceEvery='1.5'/>"
        "<sound name='BANG' on='chain'/>";
    content.replace("duration='30'", "duration='1'"); // The curves then lag behind their signals.
    int x = -20;
    for (const QByteArray unit : {"T", "Gun", "Scout", "Truck", "Man"}) {
        for (const auto& [team, place] :
             {std::pair("Red", "z='-14'"), {"Blue", "z='14' heading='180'"}}) {
            content += "<placement name='" + (team + unit) + "' unit='" + unit + "' team='" + team +
                       "' count='2' width='5' depth='2' x='" + QByteArray::number(x) + "' " +
                       place + "/>";
        }
        x += 10;
    }
    return projectOf(content, "frames='" + QByteArray::number(endFrame) + "'");
}

Frame fightOf(Frame frame) {
    Units& units = frame.units;
    units.animation.clear();
    units.posture.clear();
    units.rig.clear();
    units.chains.clear();
    units.curves.clear();
    frame.impacts.clear();
    frame.spentShots.clear();
    frame.cues.clear();
    return frame;
}

bool doFightsDiffer(const BattlePtr& a, const BattlePtr& b) {
    SequentialRunner one(a);
    SequentialRunner other(b);
    for (int number = 0; number <= endFrame; ++number) {
        if (fightOf(one.advanceTo(number)) != fightOf(other.advanceTo(number))) {
            return true;
        }
    }
    return false;
}

/// Like `with`, but the path may also end in a record's name.
Project changed(Project project, const QString& path, const QString& text) {
    if (!path.endsWith("/name")) {
        return with(project, path, text);
    }
    changeRecord(project, at(project, path.section('/', 0, -2)).id,
                 [&](Record& record) { record.name = text; });
    return project;
}

class RigEdits : public testing::Test {
protected:
    BattlePtr prepared(const Project& edited) {
        return prepareBattle(std::make_shared<const Project>(edited), assets);
    }

    /// The edit comes in the middle of the battle, and the rest is simulated before any renewal.
    static void expectTheFightGoesOn(const BattlePtr& from, const BattlePtr& edited,
                                     int editedOn = editFrame) {
        CheckpointCache checkpoints(from);
        reach(checkpoints, editedOn);
        checkpoints.switchTo(edited);
        ASSERT_EQ(checkpoints.furthestFrame(), editedOn);
        const std::map<int, Frame> stale{{endFrame, reach(checkpoints, endFrame)},
                                         {editedOn - 9, reach(checkpoints, editedOn - 9)}};
        const std::int64_t steps = checkpoints.simulatedSteps();
        std::vector<Frame> onTheWay;
        for (const FramePtr& frame : checkpoints.framesBefore(endFrame)) {
            onTheWay.push_back(fightOf(*frame));
        }
        refreshAll(checkpoints);
        EXPECT_EQ(checkpoints.simulatedSteps(), steps);

        CheckpointCache fresh(edited);
        for (const Frame& fight : onTheWay) {
            ASSERT_TRUE(fight == fightOf(reach(fresh, fight.number))) << fight.number;
        }
        for (const auto& [number, frame] : stale) {
            EXPECT_TRUE(fightOf(frame) == fightOf(reach(fresh, number))) << number;
            EXPECT_TRUE(reach(checkpoints, number) == reach(fresh, number)) << number;
        }
        EXPECT_TRUE(checkpoints.events() == fresh.events());
    }

    AssetCache assets{formats()};
    const Project project = riggedArmies();
    const BattlePtr before = prepared(project);
};

TEST_F(RigEdits, EveryArmedUnitFiresAndSomeDieBeforeTheEdit) {
    std::set<QString> shooters;
    std::set<QString> waiting;
    SequentialRunner play(before);
    while (play.frame().number < endFrame) {
        const Frame& frame = play.advanceTo(play.frame().number + 1);
        for (const UnitNumber unit :
             frame.number > editFrame ? frame.attackers : std::vector<UnitNumber>()) {
            shooters.insert(before->batchOf(unit).unit);
        }
        for (const UnitNumber unit : frame.waitingShooters) {
            waiting.insert(before->batchOf(unit).unit);
        }
    }
    EXPECT_EQ(shooters, (std::set<QString>{"T", "Gun", "Scout", "Truck", "Man"}));
    EXPECT_EQ(waiting, (std::set<QString>{"T", "Gun", "Man"}));
    EXPECT_GE(std::ranges::count(frameAt(before, editFrame).units.state, UnitState::Dead), 2);
}

TEST_F(RigEdits, WhatNeitherDelaysAShotNorMovesAMuzzleKeepsTheFight) {
    for (const auto& [path, text] : std::vector<std::pair<QString, QString>>{
             {"chainSet/C/group/FIRE/chain/FIRE/sound", "THUD"},
             {"chainSet/C/group/ROOT/chain/STOP/sound", "BANG"},
             {"chainSet/C/group/ROOT/chain/DIE/period", "900"},
             {"chainSet/C/group/ROOT/chain/DIE/clip", "rise"},
             {"chainSet/G/fade", "0"},
             {"chainSet/G/group/ROOT/chain/MOVE/period", "300"},
             {"chainSet/G/group/FIRE/chain/FIRE/clip", "main"},
             {"chainSet/G/group/FIRE/chain/AIM/name", "RAISE"},
             {"chainSet/G/group/FIRE/chain/SPARE/period", "50"},
             {"chainSet/W/timing", "smooth"},
             {"chainSet/D/group/ROOT/chain/BUILD2/period", "200"},
             {"unit/Scout/chainSet", ""},
             {"unit/Scout/curveSet", "V"},
             {"unit/Truck/clip/wreck/name", "rise"}}) {
        SCOPED_TRACE(path.toStdString());
        const BattlePtr edited = prepared(changed(project, path, text));
        ASSERT_FALSE(firstDifference(*before, *edited));
        EXPECT_TRUE(differingCosmetics(*before, *edited).testFlag(Cosmetic::Poses));
        expectTheFightGoesOn(before, edited);
        expectTheFightGoesOn(edited, before, 70);
    }
}

TEST_F(RigEdits, RemovingAnUnusedChainKeepsTheFightAtAnyMomentOfAShot) {
    Project edited = project;
    removeRecord(edited, at(project, "chainSet/G/group/FIRE/chain/SPARE").id);
    const BattlePtr after = prepared(edited);
    const auto firingChainsOf = [](const Battle& battle, const Frame& frame) {
        QStringList names;
        for (UnitNumber unit = 0; unit < battle.unitCount(); ++unit) {
            if (battle.batchOf(unit).unit == "Gun" && frame.units.isAlive(unit)) {
                names << chainsOf(battle, frame, unit).back().player.chain().name;
            }
        }
        return names;
    };
    for (int frame = 60; frame < 100; frame += 4) {
        expectTheFightGoesOn(after, before, frame);
        CheckpointCache checkpoints(after);
        const QStringList playing = firingChainsOf(*after, reach(checkpoints, frame));
        checkpoints.switchTo(before);
        EXPECT_EQ(firingChainsOf(*before, checkpoints.furthest()), playing);
    }
}

TEST_F(RigEdits, WhatDoesEitherChangesIt) {
    for (const auto& [path, text] : std::vector<std::pair<QString, QString>>{
             {"chainSet/C/group/ROOT/chain/STOP/clip", "rise"},
             {"chainSet/C/group/FIRE/chain/RAISE/period", "900"},
             {"chainSet/G/group/FIRE/chain/AIM/periodDeviation", "0"},
             {"chainSet/G/timing", "game"},
             {"chainSet/M/group/ROOT/chain/THROW/period", "1900"},
             {"unit/Gun/muzzle", "Muzzle"},
             {"unit/Truck/clip/roll/name", "rise"}}) {
        const BattlePtr edited = prepared(changed(project, path, text));
        EXPECT_EQ(firstDifference(*before, *edited), 0) << path.toStdString();
        EXPECT_TRUE(doFightsDiffer(before, edited)) << path.toStdString();
    }
}

TEST_F(RigEdits, TheFirstRigOfABattleKeepsTheFight) {
    const Project plain =
        projectOf(tankOf("").replace("muzzle='Muzzle'", "range='30' fireRate='1' health='9'") +
                      "<placement name='A' unit='T' team='Red' count='2' z='-9'/>"
                      "<placement name='B' unit='T' team='Blue' count='2' z='9'/>",
                  "frames='" + QByteArray::number(endFrame) + "'");
    const Project recoiling = changed(plain, "curveSet/V/signal/health/name", "reload");
    for (const auto& [path, text] : {std::pair("unit/T/curveSet", "V"), {"unit/T/chainSet", "C"}}) {
        const Project unarmed =
            changed(recoiling, "chainSet/C/group/FIRE/chain/FIRE/name", "FLASH");
        const BattlePtr rigged = prepared(with(unarmed, path, text));
        ASSERT_FALSE(prepared(unarmed)->needsRigState());
        ASSERT_TRUE(rigged->needsRigState());
        expectTheFightGoesOn(prepared(unarmed), rigged);
        expectTheFightGoesOn(rigged, prepared(unarmed));
    }
}

TEST_F(RigEdits, AFlyerThatIsMadeAfterTheEditStillTakesOff) {
    const Project airfield = projectOf(
        tankOf("chainSet='C' range='60' sight='60' fireRate='2'") +
            "<placement name='Works' team='Red' count='1' static='true' fireRate='0' produces='T' "
            "produceCount='1' produceEvery='5'><key time='1' altitude='3'/></placement>"
            "<placement name='Mark' team='Blue' count='1' z='20' static='true' fireRate='0' "
            "health='99'/>",
        "frames='" + QByteArray::number(endFrame) + "'");
    const Project slow = with(airfield, "chainSet/C/group/ROOT/chain/TAKEOFF/period", "9000");
    expectTheFightGoesOn(prepared(slow),
                         prepared(with(slow, "chainSet/C/group/FIRE/chain/FIRE/sound", "THUD")));
}

TEST_F(RigEdits, MovingANodeOfAGraphChangesNoFrame) {
    Project edited = project;
    addRecord(edited, NodePlace(), at(project, "chainSet/C/group/FIRE").id);
    const BattlePtr after = prepared(edited);
    ASSERT_FALSE(firstDifference(*before, *after));
    EXPECT_FALSE(differingCosmetics(*before, *after));
}

TEST_F(RigEdits, TheDeadAreAsFarIntoTheirDeathWhileTheirChainsAreStale) {
    CheckpointCache checkpoints(before, {.memory = 9 * frameAt(before, 1).bytes(), .disk = 0});
    reach(checkpoints, endFrame);
    const BattlePtr edited =
        prepared(with(project, "chainSet/G/group/ROOT/chain/DIE/period", "20000"));
    checkpoints.switchTo(edited);
    const Frame& frame = checkpoints.furthest();
    ASSERT_TRUE(checkpoints.isStale(endFrame));
    int dead = 0;
    for (UnitNumber unit = 0; unit < edited->unitCount(); ++unit) {
        if (edited->batchOf(unit).unit == "Gun" && frame.units.state[unit] == UnitState::Dead) {
            const ChainPlayer& player = chainsOf(*edited, frame, unit).front().player;
            EXPECT_TRUE(player.isOn("DIE"));
            EXPECT_NEAR(player.now().phase, (endFrame - frame.units.diedOn[unit]) / 30.0 / 20,
                        0.003);
            ++dead;
        }
    }
    EXPECT_GT(dead, 0);
}

TEST_F(RigEdits, TheLiveBattleListsTheNewSounds) {
    LiveBattle live(assets);
    live.setProject(before->project);
    const auto count = [&](const QString& sound) {
        return std::ranges::count(live.events(), sound, &Event::detail);
    };
    ASSERT_TRUE(QTest::qWaitFor([&] { return live.history().size() > endFrame; }, 60'000));
    const auto doors = count("DOOR");
    ASSERT_GT(doors, 0);
    live.setProject(
        prepared(with(project, "chainSet/D/group/ROOT/chain/OPEN/sound", "GATE"))->project);
    ASSERT_TRUE(QTest::qWaitFor([&] { return count("GATE") == doors; }, 60'000));
    EXPECT_EQ(count("DOOR"), 0);
}

/// Returns the project with a record of a rig removed, or one field changed.
Project withAnyEditOfARig(Project project) {
    std::vector<const Record*> records;
    forEachRecord(project, [&](const Record& record) {
        const QString path = pathOf(project, record.id);
        if (path.startsWith("chainSet/") || path.contains("/curve/") || path.contains("/play/") ||
            path.contains("/clip/")) {
            records.push_back(&record);
        }
    });
    const Record& record =
        *records[*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, records.size()))];
    if (*rc::gen::element(true, false, false, false, false, false)) {
        removeRecords(project, {record.id});
        return project;
    }
    const auto& fields = record.type().fields;
    const Field& field =
        fields[*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, fields.size()))];
    const std::map<QString, std::vector<std::string>> texts{
        {"clip", {"main", "roll", "fire", "wreck", "missing"}},
        {"begin", {"A", "B", "UP", "GROUND"}},
        {"end", {"A", "B", "DOWN", "FLIGHT"}},
        {"sound", {"", "BANG"}},
        {"node", {"", "Turret", "Radar"}}};
    setField(project, record.id, field,
             texts.contains(field.key)
                 ? FieldValue(QString::fromStdString(*rc::gen::elementOf(texts.at(field.key))))
                 : anotherValueOf(record, field));
    return project;
}

RC_GTEST_FIXTURE_PROP(RigEdits, AnyEditThatIsSaidToKeepTheFightDoes, ()) {
    const Project first = withAnyEditOfARig(withAnyEditOfARig(project));
    const BattlePtr from = prepared(first);
    const BattlePtr edited = prepared(withAnyEditOfARig(first));
    RC_PRE(!firstDifference(*from, *edited));
    expectTheFightGoesOn(from, edited, *rc::gen::element(30, 55, 80, 105, editFrame));
    RC_ASSERT(!HasFailure());
}

} // namespace
} // namespace sandtable
