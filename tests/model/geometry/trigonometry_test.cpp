#include "model/geometry/interpolation.h"
#include "model/geometry/trigonometry.h"

#include <glm/gtc/matrix_transform.hpp>
#include <gtest/gtest.h>

namespace sandtable {
namespace {

TEST(Trigonometry, AgreesWithTheCLibrary) {
    for (int step = -3000; step <= 3000; ++step) {
        const double degrees = step * 0.2431;
        const long double radians = degrees * std::numbers::pi_v<long double> / 180;
        const auto y = static_cast<double>(std::sin(radians));
        const auto x = static_cast<double>(std::cos(radians));
        EXPECT_NEAR(sine(degrees), y, 4e-16) << degrees;
        EXPECT_NEAR(cosine(degrees), x, 4e-16) << degrees;
        EXPECT_NEAR(arcTangent(3 * y, 3 * x), std::remainder(degrees, 360), 1e-13) << degrees;
    }
}

TEST(Trigonometry, IsExactOnTheAxes) {
    EXPECT_EQ(std::tuple(sine(180), sine(-90), cosine(90), cosine(540)), std::tuple(0, -1, 0, -1));
    EXPECT_EQ(std::tuple(arcTangent(0, 0), arcTangent(0, -2), arcTangent(-2, 0), arcTangent(2, 2)),
              std::tuple(0, 180, -90, 45));
}

TEST(Trigonometry, RotationsAgreeWithGlm) {
    const glm::dvec3 degrees(20, -130, 75);
    const glm::dquat euler = rotationByEulerAngles(degrees);
    EXPECT_LT(glm::length(euler - glm::dquat(glm::radians(degrees))), 1e-15);
    const glm::vec4 point(4, -1, 2, 1);
    EXPECT_LT(glm::distance(rotationMatrixAbout({1, 2, 3}, 50) * point,
                            glm::rotate(glm::mat4(1), glm::radians(50.0F), {1, 2, 3}) * point),
              2e-6);
    const glm::quat from(euler);
    for (const double turn : {0.0, 0.01, 3.0, 100.0, 179.0, 250.0}) {
        const glm::quat to = from * rotationAbout(glm::vec3(0.6, 0, 0.8), turn);
        for (const float fraction : {0.0F, 0.3F, 1.0F}) {
            EXPECT_LT(glm::length(interpolate(from, to, fraction) - glm::slerp(from, to, fraction)),
                      1e-6)
                << turn;
        }
    }
}

} // namespace
} // namespace sandtable
