#include "model/curves/curve_evaluator.h"
#include "tests/support/curves.h"

#include <glm/gtc/matrix_transform.hpp>
#include <gtest/gtest.h>

// The vectors of the specification of RRS's animations, for both engines.
namespace sandtable {
namespace {

using enum Engine;

constexpr double notMoved = -1e9;
constexpr double undefined = -2e9;

struct Played {
    double x;
    double value;
};

Played play(const Curve& curve, Engine engine, float signal, float dt, int steps) {
    const CurveEvaluator evaluator(curve, engine);
    CurveState state = evaluator.start();
    for (int step = 0; step < steps; ++step) {
        evaluator.step(state, {signal, 0, 0}, dt);
    }
    return {evaluator.input(state), evaluator.output(state).value_or(notMoved)};
}

void expectClose(double got, double expected) {
    EXPECT_NEAR(got, expected, 1e-6 * std::abs(expected));
}

TEST(CurveEvaluator, FollowsItsSignal) {
    const struct {
        float signal;
        int duration;
        float dt;
        int steps;
        Played legacy, current;
    } vectors[] = {{0.5, 10, 0.02F, 1, {0.1, 36}, {0.1, 36}},
                   {0.5, 10, 0.02F, 5, {0.33616, 121.0176}, {0.33616, 121.0176}},
                   {0.5, 10, 0.01F, 10, {0.3256608, 117.2379}, {0.3256608, 117.2379}},
                   {0.5, 10, 0.02F, 200, {0.4999999, 180}, {0.4999911, 179.9968}},
                   {2.5, 10, 0.02F, 10, {2.231565, 803.3633}, {2.231565, 803.3633}},
                   {1, 70, 0.02F, 1, {1.4, 504}, {1, 360}},
                   {1, 70, 0.03125, 10, {-4.576172, -1647.422}, {1, 360}},
                   {0.5, 10, 0.05F, 1, {0, notMoved}, {0.25, 90}}};
    for (const auto& row : vectors) {
        SCOPED_TRACE(&row - vectors);
        const Curve curve = curveOf(
            "infinity='true' duration='" + QByteArray::number(row.duration) + "'", "0 0, 1 360");
        for (const auto& [engine, expected] :
             {std::pair(Legacy, row.legacy), {Current, row.current}}) {
            const Played got = play(curve, engine, row.signal, row.dt, row.steps);
            expectClose(got.x, expected.x);
            expectClose(got.value, expected.value);
        }
    }
}

TEST(CurveEvaluator, ReadsItsPointsAsEachEngineDoes) {
    const char* endless = "infinity='true'";
    const struct {
        const char* attributes;
        const char* points;
        float x;
        double legacy, current;
    } vectors[] = {{endless, "0 0, 1 360", -0.25, -90, -90},
                   {endless, "0 0, 1 360", 2.5, 900, 900},
                   {"", "0 0, 1 360", 2.5, 360, 360},
                   {"", "0 0, 0.25 55, 0.5 91, 1 182", 0.375, 73, 73},
                   {"", "0 0, 0.5 90, 1 30", 0.5, 30, 90},
                   {"", "0 0, 0.5 90, 1 30", 2, 0, 30},
                   {"", "0 90, 1 0", 0.25, 0, 67.5},
                   {"", "0 90, 1 0", 1, 90, 0},
                   {"", "0 0, 0.5 10, 0.5 50, 1 60", 0.5, 10, 10},
                   {"", "0 0, 0.5 10, 0.5 50, 1 60", 0.75, 55, 55},
                   {"", "0 0, 0.5 59, 0.25 28, 1 122", 0.375, 44.25, 44.25},
                   {"", "0 0, 0.5 59, 0.25 28, 1 122", 0.625, 75, 75},
                   {"", "0 -20, 0 10, 1 30", 0, 0, -20},
                   {endless, "1 90, 0 10", 0.5, 0, 90},
                   {endless, "0 45", 0.5, 0, 45},
                   {"type='translation' infinity='true'", "0 0, 1 0.008", 0.5, 0.004, 0.004},
                   {"type='translation' infinity='true'", "0 0, 1 0.008", 2, 0.008, 0.008},
                   {"type='translation'", "0 0, 1 -0.008", 0.5, -0.008, undefined},
                   {"", "", 0.5, notMoved, notMoved}};
    for (const auto& row : vectors) {
        SCOPED_TRACE(&row - vectors);
        const Curve curve = curveOf(QByteArray("duration='32' ") + row.attributes, row.points);
        expectClose(play(curve, Legacy, row.x, 0.03125, 1).value, row.legacy);
        if (row.current != undefined) {
            expectClose(play(curve, Current, row.x, 0.03125, 1).value, row.current);
        }
    }
}

TEST(CurveEvaluator, MovesTheNodeInItsOwnFrame) {
    const glm::mat4 rest =
        glm::rotate(glm::translate(glm::mat4(1), {1, 2, 3}), glm::radians(90.0F), {0, 0, 1});
    const auto errorOf = [&](const char* attributes, float amount, Engine engine,
                             glm::vec3 expected) {
        const glm::vec3 got = rest * CurveEvaluator(curveOf(attributes), engine).motionBy(amount) *
                              glm::vec4(0, 1, 0, 1);
        return glm::distance(got, expected);
    };
    EXPECT_LT(errorOf("axis='0.1 0 0'", 90, Legacy, {1, 2, 4}), 1e-5);
    EXPECT_LT(errorOf("axis='0.1 0 0'", 90, Current, {1, 2, 4}), 1e-5);
    EXPECT_LT(errorOf("type='translation' axis='2 0 0'", 0.5, Legacy, {0, 3, 3}), 1e-5);
    EXPECT_LT(errorOf("type='translation' axis='2 0 0'", 0.5, Current, {0, 2.5, 3}), 1e-5);
}

TEST(CurveEvaluator, DefaultsAndAFixedSignalDifferByEngine) {
    expectClose(play(curveOf("", "0 0, 1 360"), Legacy, 1, 0.02F, 1).x, 0);
    expectClose(play(curveOf("", "0 0, 1 360"), Current, 1, 0.02F, 1).x, 0.02);
    const Curve fixed = curveOf("duration='10' fixedSignal='0.5'", "0 0, 1 360");
    expectClose(play(fixed, Legacy, 1, 0.02F, 1).x, 0.1);
    expectClose(play(fixed, Current, 1, 0.02F, 9).value, 180);
}

} // namespace
} // namespace sandtable
