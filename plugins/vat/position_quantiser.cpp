#include "plugins/vat/position_quantiser.h"

#include "model/geometry/heading.h"

namespace sandtable::vat {
namespace {

constexpr float horizontalSteps = (1 << 19) - 1;
constexpr float wordSteps = (1 << 16) - 1;

/// Rounds the value and clamps it between 0 and `most`, without a branch or a library call.
std::int32_t stepsIn(float value, float most) {
    return static_cast<std::int32_t>(2 * select(value > 0, select(value < most, value, most), 0) +
                                     1) >>
           1;
}

/// Returns the lowest and the highest height that any unit can reach.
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
    for (const Keyframes& keyframes : battle.timeline.keyframeLists) {
        for (const Keyframe& keyframe : keyframes) {
            altitude = std::max(altitude, keyframe.keyed.altitude);
        }
    }
    for (const FiringPosition& firingPosition : battle.constants.firingPositions) {
        low = std::min(low, firingPosition.y);
        high = std::max(high, firingPosition.y);
    }
    constexpr float margin = 8; // Allows for terrain between the samples, and for hovering.
    return {low - margin, high + altitude + margin};
}

} // namespace

PositionQuantiser::PositionQuantiser(const Battle& battle) {
    const auto [low, high] = heightsOf(battle);
    const float half = battle.ground.halfSize() + 8;
    origin = {-half, low, -half};
    step = {2 * half / horizontalSteps, (high - low) / wordSteps, 2 * half / horizontalSteps};
}

PerLane<PlaceWords> PositionQuantiser::wordsOfEach(const PerLane<Transform>& transforms) const {
    // Each rotation is split into a turn about Y followed by a lean. `halves` holds the cosine and
    // the sine of half the turn.
    PerLane<glm::vec2> halves;
    PerLane<glm::vec2> forwards;
    for (int each = 0; each < laneCount; ++each) {
        const glm::vec2 turn(transforms[each].rotation.w, transforms[each].rotation.y);
        const glm::vec2 half = halves[each] =
            turn / std::max(1e-6F, std::sqrt(squaredLength(turn)));
        forwards[each] = {2 * half.x * half.y, half.x * half.x - half.y * half.y};
    }
    const PerLane<float> headings = headingOfEach(forwards);

    PerLane<PlaceWords> words;
    for (int each = 0; each < laneCount; ++each) {
        const glm::vec3 place = (transforms[each].translation - origin) / step;
        const std::int32_t x = stepsIn(place.x, horizontalSteps);
        const std::int32_t z = stepsIn(place.z, horizontalSteps);
        const std::int32_t heading = stepsIn((headings[each] + 360) * 1024 / 360, 2048) % 1024;
        const glm::quat& whole = transforms[each].rotation;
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
