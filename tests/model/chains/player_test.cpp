#include "tests/support/group_trace.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

// The traces are those of the format's specification, which were checked against the game's own
// class.
namespace sandtable {
namespace {

using testing::ElementsAre;

auto are(const std::vector<float>& phases) {
    return testing::Pointwise(testing::FloatNear(1e-4F), phases);
}

TEST(ChainTrace, BasicRoute) {
    const GroupTrace trace(soldierChains, requestAt(3, "MOVE"), 19);
    EXPECT_EQ(trace.starts, "STOP 1, TAKEOFF 6, MOVE 12");
    EXPECT_THAT(trace.phases,
                are({.2, .4, .6, .8, 1, 0, .2, .4, .6, .8, 1, 0, .2, .4, .6, .8, 1, .2, .4}));
    EXPECT_EQ(trace.done, "++---------------++");
}

TEST(ChainTrace, StaleQueue) {
    const GroupTrace trace(projectOf("<chainSet name='S' role='mobile'><group>" +
                                     chainsOf(soldierChains) +
                                     "</group><situation tick='1'/><situation tick='2' "
                                     "moving='true'/><situation tick='3'/></chainSet>"),
                           24);
    EXPECT_EQ(trace.starts, "STOP 1, TAKEOFF 6, LANDING 12, STOP 18");
    EXPECT_THAT(trace.phases, are({.2, .4, .6, .8, 1, 0, .2, .4, .6, .8, 1, 1,
                                   .8, .6, .4, .2, 0, 0, .2, .4, .6, .8, 1, .2}));
    EXPECT_EQ(trace.done.rfind("-+"), 22U);
}

TEST(ChainTrace, ShortPeriods) {
    const GroupTrace trace(weaponChains, requestAt(1, "FIRE") + requestAt(6, "SWITCHED_OFF"), 11);
    EXPECT_EQ(trace.starts, "SWITCHED_OFF 1, FIRE 2, SWITCH_OFF 6, SWITCHED_OFF 8");
    EXPECT_THAT(trace.phases, are({1, 0, .5, 1, 1, 1, 0, 0, 1, 1, 1}));
    EXPECT_EQ(trace.done, "----+----++");
}

TEST(ChainTrace, ReverseAndStopPhase) {
    const GroupTrace trace(chargingChains,
                           requestAt(1, "CHARGE", "phase='.55'") +
                               requestAt(14, "DISCHARGE", "phase='.05'") + requestAt(19, "CHARGED"),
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
    const GroupTrace toChain(chains, requestAt(1, "MOVE"), 12);
    EXPECT_EQ(toChain.starts, "STOP 1, CLOSE 3, RESET 6, MOVE 9");
    EXPECT_EQ(toChain.done, "-----------+");
    const GroupTrace toNode(chains, requestAt(1, "FLIGHT", "kind='node'"), 12);
    EXPECT_EQ(toNode.starts, "STOP 1, OPEN 3, TAKEOFF 6");
    EXPECT_EQ(toNode.done, "--------++++");
    EXPECT_EQ(toNode.phases.back(), 1);
}

TEST(ChainTrace, NoRoute) {
    const QByteArray chains = "STOP main 0 500 GROUND GROUND; TAKEOFF on 0 500 GROUND FLIGHT; MOVE "
                              "fly 0 500 FLIGHT FLIGHT; DIE x 0 200 DEAD DEAD";
    EXPECT_EQ(GroupTrace(chains, requestAt(1, "MOVE") + requestAt(2, "DIE"), 13).starts,
              "STOP 1, TAKEOFF 6, MOVE 12");
    const GroupTrace toNode(chains, requestAt(1, "MOVE") + requestAt(2, "DEAD", "kind='node'"), 6);
    EXPECT_EQ(toNode.starts, "STOP 1");
    EXPECT_EQ(toNode.done, "-----+");
    EXPECT_NEAR(toNode.phases.back(), .2, 1e-4);
}

TEST(ChainTrace, PeriodZero) {
    const GroupTrace trace("STOP s 0 0 GROUND GROUND; MOVE m 0 500 GROUND GROUND",
                           requestAt(1, "MOVE"), 50);
    EXPECT_EQ(trace.starts, "STOP 1");
    EXPECT_THAT(trace.phases, testing::Each(0));
    EXPECT_EQ(trace.done, std::string(50, '-'));
}

TEST(ChainTrace, DeviationAndSound) {
    const GroupTrace trace("STOP s .5 400 GROUND GROUND periodDeviation='300' sound='EVENT_OPEN'",
                           {}, 9);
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
        *projectWithGroup(chainsOf("STOP s 0 400 A A; MOVE m .5 400 A A") + requestAt(6, "MOVE"))
             .all<ChainSet>()
             .at(0),
        1);
    EXPECT_NEAR(preview.shownAt(0, 2.5)->now.phase, 0.375, 1e-5);
    EXPECT_NEAR(preview.shownAt(0, 5.5)->now.phase, 0.125, 1e-5); // From 1 to 0.25.
    EXPECT_NEAR(preview.shownAt(0, 9.9F)->now.phase, 0.5, 1e-5);  // A start is held for a tick.
}

TEST(SmoothTiming, LeavesALoopAtOnceAndKeepsTruePeriods) {
    const QByteArray chains = "idle a 0 5000 A A; rise b 0 250 A B; fly c 0 400 B B";
    const GroupTrace trace(chains, requestAt(3, "fly"), 10, "timing='smooth'");
    EXPECT_EQ(trace.starts, "idle 1, rise 3, fly 5");
    EXPECT_THAT(trace.phases, are({.02, .04, .4, .8, .125, .375, .625, .875, .125, .375}));
    EXPECT_EQ(trace.done, "++------++");

    const ChainPreview preview(
        *projectWithGroup(chainsOf(chains) + requestAt(3, "fly"), "timing='smooth' fade='200'")
             .all<ChainSet>()
             .at(0),
        1);
    const ChainPreview::Shown shown = *preview.shownAt(0, 3.5);
    EXPECT_NEAR(shown.now.phase, 0.2, 1e-5);
    EXPECT_EQ(shown.fading.chain, 0);
    EXPECT_NEAR(shown.fadingShare, 0.75, 1e-5);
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
