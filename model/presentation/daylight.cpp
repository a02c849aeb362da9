#include "model/presentation/daylight.h"

#include "model/core/color.h"
#include "model/geometry/heading.h"

namespace sandtable {
namespace {

/// The colours of a clear day with the sun at one elevation, in the order of `Daylight`'s members.
struct DayColors {
    float elevation;
    std::array<glm::vec3, 6> colors;
};

const std::array<DayColors, 5> clearDay{{{-10,
                                          {{{0.02, 0.03, 0.06},
                                            {0.05, 0.07, 0.14},
                                            {0.02, 0.02, 0.04},
                                            {0.04, 0.06, 0.15},
                                            {0.13, 0.15, 0.26},
                                            {0.30, 0.22, 0.28}}}},
                                         {0,
                                          {{{1.00, 0.36, 0.14},
                                            {0.17, 0.17, 0.30},
                                            {0.08, 0.06, 0.08},
                                            {0.15, 0.20, 0.41},
                                            {0.50, 0.42, 0.52},
                                            {0.90, 0.47, 0.25}}}},
                                         {7,
                                          {{{2.70, 1.45, 0.58},
                                            {0.19, 0.23, 0.39},
                                            {0.16, 0.12, 0.10},
                                            {0.22, 0.35, 0.61},
                                            {0.72, 0.63, 0.64},
                                            {0.93, 0.67, 0.41}}}},
                                         {18,
                                          {{{1.90, 1.45, 0.90},
                                            {0.23, 0.30, 0.47},
                                            {0.21, 0.19, 0.14},
                                            {0.27, 0.47, 0.78},
                                            {0.76, 0.79, 0.84},
                                            {0.96, 0.86, 0.70}}}},
                                         {42,
                                          {{{1.22, 1.11, 0.93},
                                            {0.35, 0.42, 0.56},
                                            {0.25, 0.25, 0.19},
                                            {0.29, 0.52, 0.84},
                                            {0.78, 0.85, 0.91},
                                            {0.87, 0.90, 0.92}}}}}};

std::array<glm::vec3, 6> colorsAt(float elevation) {
    std::size_t above = 1;
    while (above + 1 < clearDay.size() && clearDay[above].elevation < elevation) {
        ++above;
    }
    const DayColors& low = clearDay[above - 1];
    const DayColors& high = clearDay[above];
    const float share =
        std::clamp((elevation - low.elevation) / (high.elevation - low.elevation), 0.0F, 1.0F);
    std::array<glm::vec3, 6> colors{};
    std::ranges::transform(
        low.colors, high.colors, colors.begin(),
        [share](glm::vec3 from, glm::vec3 to) { return glm::mix(from, to, share); });
    return colors;
}

glm::vec3 directionAt(float heading, float elevation) {
    const glm::vec2 slope = directionOf(elevation);
    const glm::vec2 flat = directionOf(heading) * slope.y;
    return {flat.x, slope.x, flat.y};
}

glm::vec3 greyOf(glm::vec3 color) {
    return glm::vec3(0.97, 1, 1.05) * glm::dot(color, glm::vec3(0.3, 0.55, 0.15));
}

} // namespace

Daylight::Daylight(const Environment& environment)
    : cloud(static_cast<float>(*environment.cloud)),
      hazeMetres(static_cast<float>(7000 * std::pow(0.012, *environment.haze))),
      wind(directionOf(static_cast<float>(*environment.windHeading)) *
           static_cast<float>(*environment.wind)) {
    constexpr float lowestLight = 5;
    const auto elevation = static_cast<float>(*environment.sunElevation);
    const auto heading = static_cast<float>(*environment.sunHeading);
    towardsSun = directionAt(heading, elevation);
    towardsLight = directionAt(heading, std::clamp(elevation, lowestLight, 89.0F));

    const auto [sun, sky, ground, overhead, away, sunward] = colorsAt(elevation);
    const float overcast = glm::smoothstep(0.6F, 1.0F, cloud);
    const auto gain = static_cast<float>(std::exp2(*environment.exposure));
    const float shownGain = std::pow(gain, 1 / 2.2F);
    const glm::vec3 own = environment.sky.isSet() ? channelsOf(*environment.sky) : overhead;
    const glm::vec3 tint = glm::mix(glm::vec3(1), (own + 0.1F) / (overhead + 0.1F), 0.2F);
    sunlight = sun * (1 - 0.88F * overcast) * gain;
    skylight = glm::mix(sky * tint, 1.8F * greyOf(sky), overcast) * gain;
    groundLight = ground * gain;
    zenith = glm::mix(own, 0.75F * greyOf(away), overcast) * shownGain;
    horizon = glm::mix(away * tint, 0.9F * greyOf(away), overcast) * shownGain;
    sunwardHorizon = glm::mix(sunward * tint, 0.95F * greyOf(sunward), overcast) * shownGain;
}

} // namespace sandtable
