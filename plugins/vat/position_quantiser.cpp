#include "plugins/vat/position_quantiser.h"

#include "model/geometry/heading.h"

namespace sandtable::vat {
namespace {

constexpr float levelSteps = (1 << 19) - 1;
constexpr float wordSteps = (1 << 16) - 1;

/// Rounds, within 0 and `most`. It takes no branch and calls nothing.
std::int32_t stepsIn(float value, float most) {
    return static_cast<std::int32_t>(2 * select(value > 0, select(value < most, value, most), 0) +
                                     1) >>
           1;
}

/// The heights between which any unit may come to be.
std::pair<float, float> heightsOf(const Battle& battle) {
    const int spans = std::min(battle.ground.resolution(), 4096);
    float low = std::numeric_limits<float>::max();
    float high = std::numeric_limits<float>::lowest();
    for (int row = 0; row <= spans; ++row) {
        for (int column = 0; column <= spans; ++column) {
            const glm::vec2 shares = glm::vec2(column, row) / static_cast<float>(spans);
            const float height = battle.ground.heightAt((shares - 0.5F) * battle.ground.size());
            low = std::min(low, height);
            high = std::max(high, height);
        }
    }
    float altitude = 0;
    for (const Keyframes& part : battle.timeline.parts) {
        for (const Keyframe& keyframe : part) {
            altitude = std::max(altitude, keyframe.keyed.altitude);
        }
    }
    for (const FiringPosition& firingPosition : battle.constants.firingPositions) {
        low = std::min(low, firingPosition.y);
        high = std::max(high, firingPosition.y);
    }
    constexpr float margin = 8; // For what lies between the samples, and for hovering.
    return {low - margin, high + altitude + margin};
}

} // namespace

PositionQuantiser::PositionQuantiser(const Battle& battle) {
    const auto [low, high] = heightsOf(battle);
    const float half = battle.ground.halfSize() + 8;
    origin = {-half, low, -half};
    step = {2 * half / levelSteps, (high - low) / wordSteps, 2 * half / levelSteps};
}

PerLane<PlaceWords> PositionQuantiser::wordsOfEach(const PerLane<Transform>& stances) const {
    // A rotation is a lean after a turn about the upright, of which this is half.
    PerLane<glm::vec2> halves;
    PerLane<glm::vec2> aheads;
    for (int each = 0; each < laneCount; ++each) {
        const glm::vec2 turn(stances[each].rotation.w, stances[each].rotation.y);
        const glm::vec2 half = halves[each] =
            turn / std::max(1e-6F, std::sqrt(squaredLength(turn)));
        aheads[each] = {2 * half.x * half.y, half.x * half.x - half.y * half.y};
    }
    const PerLane<float> headings = headingOfEach(aheads);

    PerLane<PlaceWords> words;
    for (int each = 0; each < laneCount; ++each) {
        const glm::vec3 place = (stances[each].translation - origin) / step;
        const std::int32_t x = stepsIn(place.x, levelSteps);
        const std::int32_t z = stepsIn(place.z, levelSteps);
        const std::int32_t heading = stepsIn((headings[each] + 360) * 1024 / 360, 2048) % 1024;
        const glm::quat& whole = stances[each].rotation;
        const glm::vec2 half = halves[each];
        const auto byteOf = [](float sine) { return stepsIn(127 * (sine + 1), 254); };
        const std::int32_t lean = byteOf(whole.x * half.x + whole.z * half.y) |
                                  byteOf(whole.z * half.x - whole.x * half.y) << 8;
        const auto low = [](std::int32_t bits) { return static_cast<std::uint16_t>(bits); };
        words[each] = {low(x), low(z), low(stepsIn(place.y, wordSteps)),
                       low(heading << 6 | (z >> 16) << 3 | x >> 16), low(lean)};
    }
    return words;
}

std::uint16_t wordOfShare(float share) {
    return static_cast<std::uint16_t>(stepsIn(share * wordSteps, wordSteps));
}

} // namespace sandtable::vat
