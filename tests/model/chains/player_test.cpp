#include "model/chains/chain_preview.h"
#include "tests/support/perimeter.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

// The traces are those of the format's specification, which were checked against the game's own
// class.
namespace sandtable {
namespace {

using testing::ElementsAre;

QByteArray request(int tick, const QByteArray& name, const QByteArray& more = {}) {
    return "<request tick='" + QByteArray::number(tick) + "' name='" + name + "' " + more + "/>";
}

struct Trace {
    Trace(const QByteArray& chains, const QByteArray& script, int ticks,
          const QByteArray& attributes = {})
        : Trace(projectWithGroup(chainsOf(chains) + script, attributes), ticks) {}
    Trace(const Project& project, int ticks, int group = 0) {
        const ChainPreview preview(*project.all<ChainSet>().at(0), 1, ticks);
        for (int tick = 1; tick <= ticks; ++tick) {
            const ChainPlayer& player = preview.stepsOf(group)[tick].played;
            const bool isNew = tick == 1 || player.now().chain !=
                                                preview.stepsOf(group)[tick - 1].played.now().chain;
            starts += isNew ? (tick == 1 ? "" : ", ") + player.chain().name.toStdString() + ' ' +
                                  std::to_string(tick)
                            : "";
            phases.push_back(player.now().phase);
            done += player.isDone() ? '+' : '-';
            sounds.insert(sounds.end(), preview.stepsOf(group)[tick].sounds.size(), tick);
        }
    }

    std::string starts; ///< Each chain with its first tick.
    std::vector<float> phases;
    std::string done;
    std::vector<int> sounds;
};

auto are(const std::vector<float>& phases) {
    return testing::Pointwise(testing::FloatNear(1e-4F), phases);
}

TEST(ChainTrace, BasicRoute) {
    const Trace trace(soldierChains, request(3, "MOVE"), 19);
    EXPECT_EQ(trace.starts, "STOP 1, TAKEOFF 6, MOVE 12");
    EXPECT_THAT(trace.phases,
                are({.2, .4, .6, .8, 1, 0, .2, .4, .6, .8, 1, 0, .2, .4, .6, .8, 1, .2, .4}));
    EXPECT_EQ(trace.done, "++---------------++");
}

TEST(ChainTrace, StaleQueue) {
    const Trace trace(projectOf("<chainSet name='S' role='mobile'><group>" +
                                chainsOf(soldierChains) +
                                "</group><situation tick='1'/><situation tick='2' "
                                "moving='true'/><situation tick='3'/></chainSet>"),
                      24);
    EXPECT_EQ(trace.starts, "STOP 1, TAKEOFF 6, LANDING 12, STOP 18");
    EXPECT_THAT(trace.phases, are({.2, .4, .6, .8, 1, 0, .2, .4, .6, .8, 1, 1,
                                   .8, .6, .4, .2, 0, 0, .2, .4, .6, .8, 1, .2}));
    EXPECT_EQ(trace.done.rfind("-+"), 22U);
}

constexpr const char* weaponChains =
    "SWITCHED_OFF main 0 1 SWITCHED_OFF SWITCHED_OFF; FIRE fire 0 200 SWITCHED_OFF SWITCHED_ON; "
    "SWITCH_OFF main 1 -1 SWITCHED_ON SWITCHED_OFF";

TEST(ChainTrace, ShortPeriods) {
    const Trace trace(weaponChains, request(1, "FIRE") + request(6, "SWITCHED_OFF"), 11);
    EXPECT_EQ(trace.starts, "SWITCHED_OFF 1, FIRE 2, SWITCH_OFF 6, SWITCHED_OFF 8");
    EXPECT_THAT(trace.phases, are({1, 0, .5, 1, 1, 1, 0, 0, 1, 1, 1}));
    EXPECT_EQ(trace.done, "----+----++");
}

constexpr const char* chargingChains = "DISCHARGED off 0 1000 DISCHARGED DISCHARGED; CHARGE on 0 "
                                       "1000 DISCHARGED CHARGED enableReverse='1';"
                                       "CHARGED full 0 1000 CHARGED CHARGED; DISCHARGE on 1 -1000 "
                                       "CHARGED DISCHARGED enableReverse='1'";

TEST(ChainTrace, ReverseAndStopPhase) {
    const Trace trace(chargingChains,
                      request(1, "CHARGE", "phase='.55'") +
                          request(14, "DISCHARGE", "phase='.05'") + request(19, "CHARGED"),
                      30);
    EXPECT_EQ(trace.starts, "DISCHARGED 1, CHARGE 10, DISCHARGE 14, CHARGE 19, CHARGED 29");
    EXPECT_THAT(trace.phases, are({.1,  .2,  .3,  .4, .5, .6, .7, .8, .9, 0,  .1, .2, .3, .2, .1,
                                   .05, .05, .05, 0,  .1, .2, .3, .4, .5, .6, .7, .8, .9, 0,  .1}));
    EXPECT_EQ(trace.done, "---------------+++------------");
}

TEST(ChainTrace, TieBreaks) {
    const QByteArray chains = "STOP a 0 200 GROUND GROUND; OPEN a 0 200 GROUND OPENED; CLOSE a 0 "
                              "200 GROUND CLOSED; TAKEOFF a 0 200 OPENED FLIGHT;"
                              "RESET a 0 200 CLOSED FLIGHT; MOVE a 0 200 FLIGHT FLIGHT";
    const Trace toChain(chains, request(1, "MOVE"), 12);
    EXPECT_EQ(toChain.starts, "STOP 1, CLOSE 3, RESET 6, MOVE 9");
    EXPECT_EQ(toChain.done, "-----------+");
    const Trace toNode(chains, request(1, "FLIGHT", "kind='node'"), 12);
    EXPECT_EQ(toNode.starts, "STOP 1, OPEN 3, TAKEOFF 6");
    EXPECT_EQ(toNode.done, "--------++++");
    EXPECT_EQ(toNode.phases.back(), 1);
}

TEST(ChainTrace, NoRoute) {
    const QByteArray chains = "STOP main 0 500 GROUND GROUND; TAKEOFF on 0 500 GROUND FLIGHT; MOVE "
                              "fly 0 500 FLIGHT FLIGHT; DIE x 0 200 DEAD DEAD";
    EXPECT_EQ(Trace(chains, request(1, "MOVE") + request(2, "DIE"), 13).starts,
              "STOP 1, TAKEOFF 6, MOVE 12");
    const Trace toNode(chains, request(1, "MOVE") + request(2, "DEAD", "kind='node'"), 6);
    EXPECT_EQ(toNode.starts, "STOP 1");
    EXPECT_EQ(toNode.done, "-----+");
    EXPECT_NEAR(toNode.phases.back(), .2, 1e-4);
}

TEST(ChainTrace, PeriodZero) {
    const Trace trace("STOP s 0 0 GROUND GROUND; MOVE m 0 500 GROUND GROUND", request(1, "MOVE"),
                      50);
    EXPECT_EQ(trace.starts, "STOP 1");
    EXPECT_THAT(trace.phases, testing::Each(0));
    EXPECT_EQ(trace.done, std::string(50, '-'));
}

TEST(ChainTrace, DeviationAndSound) {
    const Trace trace("STOP s .5 400 GROUND GROUND periodDeviation='300' sound='EVENT_OPEN'", {},
                      9);
    EXPECT_THAT(trace.phases, are({.2268, .4535, .6803, .9070, .1338, .3605, .5873, .8141, .0408}));
    EXPECT_THAT(trace.sounds, ElementsAre(5, 9));
}

TEST(ChainPlayer, TakesTheTicksOfTheSpecificationsTable) {
    const std::map<int, int> ticks{{1, 2},     {100, 2},    {200, 3},   {300, 4},   {333, 4},
                                   {400, 5},   {500, 6},    {700, 8},   {800, 9},   {1000, 10},
                                   {1500, 16}, {2000, 20},  {3000, 30}, {4000, 41}, {5000, 51},
                                   {9000, 90}, {10000, 101}};
    for (const auto& [period, count] : ticks) {
        Chain chain;
        chain.period.set(period);
        EXPECT_EQ(durationOf(chain, ChainTiming::Game), count * 100) << period;
        chain.period.set(-period);
        chain.phase.set(1);
        EXPECT_EQ(durationOf(chain, ChainTiming::Game), period == 300 ? 300 : count * 100)
            << -period;
    }
}

TEST(ChainPlayer, ShowsThePhaseBetweenTicksTheShorterWayRound) {
    const ChainPreview preview(
        *projectWithGroup(chainsOf("STOP s 0 400 A A; MOVE m .5 400 A A") + request(6, "MOVE"))
             .all<ChainSet>()
             .at(0),
        1);
    EXPECT_NEAR(preview.shownAt(0, 2.5)->now.phase, 0.375, 1e-5);
    EXPECT_NEAR(preview.shownAt(0, 5.5)->now.phase, 0.125, 1e-5); // From 1 to 0.25.
    EXPECT_NEAR(preview.shownAt(0, 9.9F)->now.phase, 0.5, 1e-5);  // A start is held for a tick.
}

TEST(SmoothTiming, LeavesALoopAtOnceAndKeepsTruePeriods) {
    const QByteArray chains = "idle a 0 5000 A A; rise b 0 250 A B; fly c 0 400 B B";
    const Trace trace(chains, request(3, "fly"), 10, "timing='smooth'");
    EXPECT_EQ(trace.starts, "idle 1, rise 3, fly 5");
    EXPECT_THAT(trace.phases, are({.02, .04, .4, .8, .125, .375, .625, .875, .125, .375}));
    EXPECT_EQ(trace.done, "++------++");

    const ChainPreview preview(
        *projectWithGroup(chainsOf(chains) + request(3, "fly"), "timing='smooth' fade='200'")
             .all<ChainSet>()
             .at(0),
        1);
    const ChainPreview::Shown shown = *preview.shownAt(0, 3.5);
    EXPECT_NEAR(shown.now.phase, 0.2, 1e-5);
    EXPECT_EQ(shown.fading.chain, 0);
    EXPECT_NEAR(shown.fadingShare, 0.75, 1e-5);
}

TEST(Scenario, AWeaponReturnsAfterEachShotWhileTheUnitMoves) {
    const Project project =
        projectOf("<chainSet name='S' role='mobile' firesInGroup='true'><group>" +
                  chainsOf(soldierChains) + "</group><group name='FIRE'>" + chainsOf(weaponChains) +
                  "</group><situation moving='true' firing='true'/></chainSet>");
    EXPECT_EQ(Trace(project, 18).starts, "STOP 1, TAKEOFF 6, MOVE 12");
    EXPECT_EQ(Trace(project, 18, 1).starts,
              "SWITCHED_OFF 1, FIRE 2, SWITCH_OFF 6, SWITCHED_OFF 8, FIRE 16");
}

TEST(Scenario, ABuildingRisesFallsBackIsFinishedAndFreezesWhenCutOff) {
    const QByteArray chains =
        chainsOf("SWITCHED_ON m 0 1000 ON ON; BUILD1 a 0 200 B0 B1; BUILD2 b 0 200 B1 B2; UNBUILD2 "
                 "b 1 -200 B2 B1; UNBUILD1 a 1 -200 B1 B0");
    const Trace trace(
        projectOf("<chainSet name='S' role='building' stages='2'><group>" + chains +
                  "</group><situation built='.6'/><situation tick='10' built='.4'/>"
                  "<situation tick='20'/><situation tick='23' connected='false'/></chainSet>"),
        26);
    EXPECT_EQ(trace.starts,
              "BUILD1 1, BUILD2 3, UNBUILD2 10, UNBUILD1 13, BUILD1 16, SWITCHED_ON 20");
    EXPECT_NEAR(trace.phases.back(), 0.3, 1e-5);
}

TEST(Scenario, ACoresGaugeFollowsItsCharge) {
    const Project project =
        projectOf("<chainSet name='S' role='core'><group/><group name='CHARGING'>" +
                  chainsOf(chargingChains) +
                  "</group><situation charging='true'/><situation tick='26'/></chainSet>");
    const Trace trace(project, 30, 1);
    EXPECT_EQ(trace.starts, "DISCHARGED 1, CHARGE 10, DISCHARGE 26");
    EXPECT_NEAR(trace.phases[24], 0.5, 1e-5);
    EXPECT_NEAR(trace.phases[29], 0.4, 1e-5);
}

TEST(Scenario, ARequestByHandIsNotUndoneByTheGame) {
    const Trace trace(projectOf("<chainSet name='S' role='mobile'><group>" +
                                chainsOf(soldierChains) + request(3, "MOVE") +
                                "</group><situation/><situation tick='20'/></chainSet>"),
                      24);
    EXPECT_EQ(trace.starts, "STOP 1, TAKEOFF 6, MOVE 12, LANDING 23");
}

/// Every way along transitions from a node that visits no node twice, the empty one too.
void walk(const std::vector<Chain>& chains, const QStringList& visited, const ChainRoute& way,
          std::vector<ChainRoute>& navigation) {
    navigation.push_back(way);
    for (int next = 0; next < std::ssize(chains); ++next) {
        if (*chains[next].begin == visited.back() && !visited.contains(*chains[next].end)) {
            ChainRoute longer = way;
            longer.push_back(next);
            walk(chains, visited + QStringList(*chains[next].end), longer, navigation);
        }
    }
}

/// The shortest, and among those the one whose chains come latest in the list, counting from its
/// end.
ChainRoute bruteRoute(const std::vector<Chain>& chains, int from, int target) {
    std::vector<ChainRoute> navigation;
    walk(chains, {*chains[from].end}, {}, navigation);
    std::erase_if(navigation, [&](const ChainRoute& way) {
        return *chains[way.empty() ? from : way.back()].end != *chains[target].begin;
    });
    if (navigation.empty()) {
        return {};
    }
    ChainRoute best = *std::ranges::max_element(navigation, {}, [](const ChainRoute& way) {
        return std::pair(-std::ssize(way), ChainRoute(way.rbegin(), way.rend()));
    });
    best.push_back(target);
    return best;
}

RC_GTEST_PROP(ChainRoutes, EqualABruteForceSearch, ()) {
    const auto below = [](int count) { return *rc::gen::resize(100, rc::gen::inRange(0, count)); };
    ChainGroup group;
    for (int count = 1 + below(16); count > 0; --count) {
        const auto chain = std::make_shared<Chain>();
        chain->begin.set(QString::number(below(7)));
        chain->end.set(QString::number(below(7)));
        group.children.push_back(chain);
    }
    const ChainGraph graph(group);
    const std::vector<Chain>& chains = graph.chains();
    for (int from = 0; from < std::ssize(chains); ++from) {
        std::map<QString, ChainRoute> toNodes;
        for (int target = 0; target < std::ssize(chains); ++target) {
            const ChainRoute route = bruteRoute(chains, from, target);
            RC_ASSERT(graph.routeToChain(from, target) == route);
            ChainRoute& best = toNodes[*chains[target].end];
            best = !chains[target].isLoop() && !route.empty() &&
                           (best.empty() || route.size() < best.size())
                       ? route
                       : best;
        }
        for (const auto& [node, route] : toNodes) {
            RC_ASSERT(graph.routeToNode(from, node) == route);
        }
    }
}

} // namespace
} // namespace sandtable
