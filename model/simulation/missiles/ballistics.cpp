#include "model/simulation/missiles/ballistics.h"

#include "model/geometry/gravity.h"

namespace sandtable {
namespace {

/// The least run of an arc in metres, and its least level speed in m/s. An arc is followed by its
/// run, so it cannot be vertical.
constexpr float leastRun = 0.01F;

glm::vec2 runOf(glm::vec3 vector) {
    const glm::vec2 run = onGround(vector);
    return squaredLength(run) > squared(leastRun) ? run : glm::vec2(0, leastRun);
}

} // namespace

glm::vec3 launchVelocity(glm::vec3 start, glm::vec3 aim, const Stats& stats) {
    const glm::vec2 run = runOf(aim - start);
    const double distance = glm::length(run);
    const double rise = aim.y - start.y;
    const double speed2 = *stats.shotSpeed * *stats.shotSpeed;
    const double discriminant =
        speed2 * speed2 - gravity * (gravity * distance * distance + 2 * rise * speed2);
    double slope = 1;
    double levelSpeed = std::sqrt(speed2 / 2);
    if (discriminant >= 0) {
        const double flattest = (speed2 - std::sqrt(discriminant)) / (gravity * distance);
        const double steepest = (speed2 + std::sqrt(discriminant)) / (gravity * distance);
        // The arc flattens within half of the range, so that near enemies are shot at directly.
        const glm::vec2 lob = directionOf(toFloat(stats.lob));
        const double lift =
            lob.x / lob.y * std::min(1.0, 2 * distance / std::max(1.0, *stats.range));
        slope = std::clamp(rise / distance + lift, flattest, steepest);
        levelSpeed = slope == flattest
                         ? std::sqrt(speed2 / (1 + slope * slope))
                         : distance * std::sqrt(gravity / (2 * (distance * slope - rise)));
    }
    return glm::dvec3(run.x / distance, slope, run.y / distance) * levelSpeed;
}

Shot arcShot(glm::vec3 velocity, glm::vec3 start, UnitNumber shooter) {
    const glm::vec2 run = runOf(velocity);
    const float speed = glm::length(run);
    return {.position = start,
            .direction = glm::vec3(run.x, 0, run.y) / speed,
            .climb = velocity.y / speed,
            .bend = gravity / squared(speed),
            .speed = speed,
            .shooter = shooter};
}

} // namespace sandtable
